/* Random changes to a schedule. Each kind says whether it applied to the position. */
#ifndef MUTATION_H
#define MUTATION_H

#include "schedule.h"

typedef struct {
    const Front *front;
    int wealth, longest_delay;
    Heat heat;
    uint64_t *generator;
} Mutator;

static inline int roll(const Mutator *mutator, int bound) { return random_below(mutator->generator, bound); }
static inline bool one_in(const Mutator *mutator, int odds) { return !roll(mutator, odds); }

/* Half of all steps are for now, and most of the others for soon. */
static inline int random_delay(const Mutator *mutator) {
    return one_in(mutator, 2) ? 0 : 1 + roll(mutator, 1 + roll(mutator, mutator->longest_delay));
}

/* Every ant must pass the sites near the base, so they are tried most. */
static inline int random_site(const Mutator *mutator) {
    for (;;) {
        int site = FIRST_SITE + roll(mutator, SITES), from_home = distance(board.home, site);
        if (one_in(mutator, from_home <= 2 ? 1 : from_home <= 4 ? 2 : 5)) return site;
    }
}

static inline int random_type(const Mutator *mutator) {
    static const uint8_t CHEAP[] = {HEAVY, HEAVY, QUICK, QUICK, MORTAR, MORTAR, PRODUCER};
    static const uint8_t DEAR[] = {SNIPER, SNIPER,     SNIPER,     DOUBLE,      DOUBLE, BEWITCH, BEWITCH,
                                   ICE,    HEAVY_PLUS, QUICK_PLUS, MORTAR_PLUS, PULSE,  MISSILE};
    if (mutator->wealth >= upgrade_price(0) + upgrade_price(1) && one_in(mutator, 2))
        return DEAR[roll(mutator, sizeof DEAR)];
    return mutator->wealth < upgrade_price(0) ? BASIC : CHEAP[roll(mutator, sizeof CHEAP)];
}

/* The hottest of a random number of cells. */
static inline int random_centre(const Mutator *mutator) {
    int best = roll(mutator, PATHS);
    for (int tries = roll(mutator, 30); tries; tries--) {
        int centre = roll(mutator, PATHS);
        if (mutator->heat.at[centre] > mutator->heat.at[best]) best = centre;
    }
    return best;
}

static inline bool add_a_tower(Schedule *schedule, const Mutator *mutator) {
    int delay = random_delay(mutator), site = random_site(mutator);
    add_step(schedule, delay, BUY, site, roll(mutator, 5) < 3 ? BASIC : random_type(mutator));
    return true;
}

/* Sells, moves, upgrades or holds a standing tower. */
static inline bool change_a_tower(Schedule *schedule, const Mutator *mutator) {
    if (!mutator->front->tower_count) return false;
    const Tower *tower = &mutator->front->towers[roll(mutator, mutator->front->tower_count)];
    int delay = random_delay(mutator), choice = roll(mutator, 16);
    if (choice < 5) {
        add_step(schedule, delay, one_in(mutator, 2) ? SELL : DOWNGRADE, tower->site, BASIC);
    } else if (choice < 11) {
        int type = one_in(mutator, 2) ? tower->type : one_in(mutator, 2) ? BASIC : random_type(mutator);
        add_step(schedule, delay, SELL, tower->site, BASIC);
        delay += tower->tier && one_in(mutator, 2);
        add_step(schedule, delay, BUY, random_site(mutator), type);
    } else if (choice < 15) {
        int type = random_type(mutator);
        add_step(schedule, delay, one_in(mutator, 2) ? BUY : BUY_NOW, tower->site, type);
    } else {
        schedule->held ^= site_bit(tower->site);
    }
    return true;
}

/* Replaces the schedule's storm. A far one is mostly left to be aimed when it is launched. */
static inline bool plan_a_storm(Schedule *schedule, const Mutator *mutator) {
    const Front *front = mutator->front;
    int delay = front->storm_cooldown;
    if (delay >= mutator->longest_delay || mutator->wealth < STORM_PRICE * 2 / 3) return false;
    if (one_in(mutator, 2)) delay += roll(mutator, mutator->longest_delay + 1 - delay);
    for (int at = schedule->count - 1; at >= 0; at--)
        if (schedule->steps[at].operation == STORM) remove_step(schedule, at);
    /* An upgraded tower takes two turns to sell, so its sale must begin before the storm. */
    if (front->coins < STORM_PRICE && one_in(mutator, 3))
        for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
            if (tower->tier) add_step(schedule, most(0, delay - 1), SELL, tower->site, BASIC);
    bool aimed = delay < 3 ? !one_in(mutator, 5) : one_in(mutator, 3);
    add_step(schedule, delay, STORM, aimed ? random_centre(mutator) : NOWHERE, 0);
    return true;
}

static inline bool change_a_step(Schedule *schedule, const Mutator *mutator) {
    if (!schedule->count) return false;
    int at = roll(mutator, schedule->count), choice = roll(mutator, 14);
    Step *step = &schedule->steps[at];
    if (choice < 3) {
        remove_step(schedule, at);
    } else if (choice < 8) {
        step->delay = (uint8_t)most(0, step->delay + roll(mutator, 7) - 3);
    } else if (step->operation == STORM) {
        if (step->cell == NOWHERE) return false;
        step->cell =
            one_in(mutator, 4) ? NOWHERE : board.next[step->cell][roll(mutator, board.exits[step->cell])];
    } else if (step->operation == SELL || step->operation == DOWNGRADE) {
        step->operation = step->operation == SELL ? DOWNGRADE : SELL;
    } else if (choice < 10) {
        step->cell = (uint8_t)random_site(mutator);
    } else if (choice < 12) {
        step->type = (uint8_t)(one_in(mutator, 3) ? BASIC : random_type(mutator));
    } else {
        add_step(schedule, step->delay + 2 + roll(mutator, 10), SELL, step->cell, BASIC);
    }
    return true;
}

static inline void mutate(Schedule *schedule, const Mutator *mutator) {
    /* Dropping a step as well lets one purchase replace another. */
    if (schedule->count >= MOST_STEPS - 1 || (schedule->count && one_in(mutator, 4)))
        remove_step(schedule, roll(mutator, schedule->count));
    for (bool applied = false; !applied;) {
        int percent = roll(mutator, 100);
        if (percent < 24)
            applied = add_a_tower(schedule, mutator);
        else if (percent < 57)
            applied = change_a_tower(schedule, mutator);
        else if (percent < 72)
            applied = plan_a_storm(schedule, mutator);
        else
            applied = change_a_step(schedule, mutator);
    }
}

#endif
