/* A schedule is a short list of timed purchases, each of which waits until it is possible. Towers and the
   storm share one schedule, so it can say "sell this tower in three rounds, and storm with the coins". */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "weapons.h"

enum { MOST_STEPS = 7, TOP_TIER = 2 };

typedef enum {
    BUY,       /* Builds on the site, and upgrades to the type as coins allow. */
    BUY_NOW,   /* The same, but sells other towers to pay for an upgrade. */
    DOWNGRADE, /* By one tier. */
    SELL,      /* Until the site is empty. */
    STORM      /* Sells towers if it must. With NOWHERE as its cell, it is aimed when it is launched. */
} Operation;

typedef struct {
    uint8_t delay, operation, cell, type;
} Step;

typedef struct {
    int count;
    uint64_t held; /* A bit for each site whose tower stays when it is about to be hit. */
    Step steps[MOST_STEPS];
} Schedule;

static inline void add_step(Schedule *schedule, int delay, Operation operation, int cell, int type) {
    if (schedule->count < MOST_STEPS)
        schedule->steps[schedule->count++] =
            (Step){(uint8_t)delay, (uint8_t)operation, (uint8_t)cell, (uint8_t)type};
}

static inline bool same_schedule(const Schedule *a, const Schedule *b) {
    return a->count == b->count && a->held == b->held &&
           !memcmp(a->steps, b->steps, (size_t)a->count * sizeof(Step));
}

static inline void remove_step(Schedule *schedule, int at) {
    for (schedule->count--; at < schedule->count; at++) schedule->steps[at] = schedule->steps[at + 1];
}

/* Each of the next three does what it can of a step in this turn, and says whether the step is finished. */

static inline bool work_on_storm(Front *front, Step step, Orders *orders) {
    if (front->storm_cooldown || !afford(front, STORM_PRICE, TOP_TIER, orders)) return false;
    if (step.cell != NOWHERE) return launch_storm(front, step.cell, orders);
    Heat heat = heat_ahead(front);
    return launch_storm(front, hottest(&heat), orders);
}

static inline bool work_on_sale(Front *front, Step step, Orders *orders) {
    Tower *tower = tower_on(front, step.cell);
    if (!tower) return true;
    bool last = step.operation == DOWNGRADE || tower->type == BASIC;
    return downgrade(front, tower, orders) && last;
}

static inline bool work_on_purchase(Front *front, Step step, Orders *orders) {
    Tower *tower = tower_on(front, step.cell);
    if (!tower) return build(front, step.cell, orders) && step.type == BASIC;
    if (step.type == BASIC || tower->type == step.type) return true;
    if (!usable(front, tower)) return false;
    if (!leads_to(tower->type, step.type)) {
        downgrade(front, tower, orders);
        return false;
    }
    if (step.operation == BUY_NOW) {
        tower->touched = true; /* So that it is not sold to pay for itself. */
        afford(front, upgrade_price(tower->tier), TOP_TIER, orders);
        tower = tower_on(front, step.cell), tower->touched = false;
    }
    int next = tier_of(step.type) > tower->tier + 1 ? step.type / 10 : step.type;
    return upgrade(front, tower, next, orders) && next == step.type;
}

static inline bool about_to_be_hit(const Front *front, const Tower *tower) {
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        if (!ant->combat || distance(tower->site, ant->cell) > 1) continue;
        int hp = ant->hp;
        if (!ant->shield && tower->cooldown <= 1) hp -= board.gun[tower->type].damage;
        if (!ant->shield && front->storm.left < STORM_ROUNDS && covers(front->storm, ant->cell))
            hp -= antwar2_STORM_DAMAGE;
        /* An ant that blows itself up pays its bounty, which is about the price of a Basic tower. */
        if (hp >= (tower->tier ? 1 : antwar2_BLAST_HP)) return true;
    }
    return storm_will_hit(front, tower->site) && (tower->tier == TOP_TIER || !produces(tower->type));
}

/* Leaves the schedule as the next turn needs it. */
static inline void run_steps(Front *front, Schedule *schedule, Orders *orders) {
    int kept = 0;
    for (int at = 0; at < schedule->count; at++) {
        Step step = schedule->steps[at];
        bool finished = false;
        if (step.delay)
            step.delay--;
        else if (step.operation == STORM)
            finished = work_on_storm(front, step, orders);
        else if (step.operation == SELL || step.operation == DOWNGRADE)
            finished = work_on_sale(front, step, orders);
        else
            finished = work_on_purchase(front, step, orders);
        if (!finished) schedule->steps[kept++] = step;
    }
    schedule->count = kept;
}

static inline void run_schedule(Front *front, Schedule *schedule, Orders *orders) {
    run_steps(front, schedule, orders);
    for (int at = front->tower_count - 1; at >= 0; at--) {
        Tower *tower = &front->towers[at];
        if (!(schedule->held & site_bit(tower->site)) && about_to_be_hit(front, tower))
            downgrade(front, tower, orders);
    }
    schedule->held &= front->sites;
}

#endif
