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

static inline void remove_step(Schedule *schedule, int at) {
    for (schedule->count--; at < schedule->count; at++) schedule->steps[at] = schedule->steps[at + 1];
}

/* The worth of each centre of a storm: for ants that are yet to come, and for one ant on each cell. */
static Heat heat_of_ground, heat_of_ant[PATHS];

static inline void set_up_aim(void) {
    for (int centre = 0; centre < PATHS; centre++) {
        int from_home = distance(board.home, centre);
        bool at_a_base = from_home <= WEAPON_RADIUS || distance(board.nest, centre) <= WEAPON_RADIUS;
        bool in_middle_lane = abs(board.place[centre].y - board.place[board.home].y) < WEAPON_RADIUS;
        heat_of_ground.at[centre] = from_home < WEAPON_RADIUS ? 18
                                    : at_a_base               ? 14
                                    : from_home <= 5          ? 9
                                    : in_middle_lane          ? 7
                                                              : 2;
        for (int cell = 0; cell < PATHS; cell++) {
            int apart = distance(cell, centre), to_go = distance(board.home, cell), heat = 0;
            if (apart <= WEAPON_RADIUS)
                heat = apart < WEAPON_RADIUS ? 10 : 9;
            else if (from_home < to_go - 1 && apart < 9)
                heat = (10 - apart) * 2 / 3; /* It may walk in. */
            heat_of_ant[cell].at[centre] = (int16_t)(to_go < 6 ? heat * 13 / 10 : heat);
        }
    }
}

/* A combat ant counts twice once it is on its way. */
static inline Heat heat_ahead(const Front *front) {
    Heat heat = heat_of_ground;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        for (int times = 1 + (ant->combat && distance(board.home, ant->cell) < 10); times; times--)
            for (int centre = 0; centre < PADDED; centre++)
                heat.at[centre] += heat_of_ant[ant->cell].at[centre];
    return heat;
}

/* Sells nothing unless the whole price can be raised. */
static inline bool afford(Front *front, int price, int top_tier, Orders *orders) {
    if (front->coins >= price) return true;
    return wealth(front) >= (float)price && can_raise(front, price, top_tier) &&
           raise_coins(front, price, top_tier, orders);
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

/* Plays one turn, and leaves the schedule as the next turn needs it. */
static inline void run_schedule(Front *front, Schedule *schedule, Orders *orders) {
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
    for (int at = front->tower_count - 1; at >= 0; at--) {
        Tower *tower = &front->towers[at];
        if (!(schedule->held & site_bit(tower->site)) && about_to_be_hit(front, tower))
            downgrade(front, tower, orders);
    }
    schedule->held &= front->sites;
}

#endif
