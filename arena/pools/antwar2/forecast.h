/* Plans, and their worth in coins by rollouts on one front. */
#ifndef FORECAST_H
#define FORECAST_H

#include "weapons.h"

static const double HP_PRICE = 25;    // tune: 5 to 60
static const double HP_PRICE_RISE = 3; // tune: 0 to 10
static const double ENVY = 0.8;       // tune: 0 to 1.5
static const double THREAT = 0.8; // tune: 0 to 1
static const double STORM_COVER = 0.35; // tune: 0 to 1
static const double LATE_COVER = 0.3; // tune: 0 to 1
static const double WOUND_RELIEF = 0.4; // tune: 0 to 1
static const double RAIDER_THREAT = 0.8; // tune: 0 to 2
static const double PRODUCER_YIELD = 0.5; // tune: 0 to 1
static const double ROUNDS_PER_HP = 7; // tune: 3 to 30
static const int LAST_ROUNDS = 50;    // tune: 10 to 150

/* A detour is followed until a round, and then the book's layout. */
typedef struct {
    Layout detour;
    int until;
    bool hold; /* Do nothing in this turn, whatever the reflexes say. */
} Plan;

/* What all the rollouts of one decision share. */
typedef struct {
    Layout book;
    Reflexes reflexes;
    float coin; /* The worth of a coin, which falls to nothing at the end of the game. */
    float leak; /* The cost of an ant that arrives: a hit point, and ten coins for the enemy. */
    int end; /* The round in which the game is likely to end. */
    bool storm_to_come;
} Outlook;

/* Coins buy less and less for a player who has many, so a hit point is then worth more of them. */
static inline void set_prices(Outlook *outlook, const Front *front, int weaker_base) {
    outlook->end = least(ROUNDS, front->round + (int)(ROUNDS_PER_HP * weaker_base));
    outlook->coin = fminf(1, (float)(outlook->end - front->round) / (float)LAST_ROUNDS);
    outlook->leak = (float)(HP_PRICE + HP_PRICE_RISE * wealth(front) / 100 + ENVY * antwar2_ARRIVAL_COINS * outlook->coin);
}

/* The expected cost of the ants that are still walking when a rollout stops. Those that will not have arrived
   when the next storm is ready cost less. */
static inline float threat(const Front *front, const Outlook *outlook) {
    float total = 0;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        float health = (float)(ant->hp + 6 * ant->shield) / 20, chance, walk = 1.3f * board.steps[board.home][ant->cell];
        if (ant->combat) chance = (float)RAIDER_THREAT * (0.5f + health / 4);
        else {
            float exposure = fminf(1, fmaxf(0, 0.3f + (walk - (float)front->storm_cooldown) / 12));
            chance = (float)(THREAT * (1 - STORM_COVER * exposure) * (1 - WOUND_RELIEF * (1 - fminf(health, 1))));
        }
        if ((float)front->round + walk > ROUNDS + 3) continue;
        total += chance * outlook->leak - fmaxf(0, 1 - chance) * (float)bounty(ant) * outlook->coin;
    }
    return total;
}

/* The ants of our producers, with those that are part made. */
static inline float production(const Front *front) {
    float ants = (float)front->produced;
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
        if (produces(tower->type)) ants += 1 - (float)tower->cooldown / board.gun[tower->type].interval;
    return ants;
}

static inline void follow(Front *front, Plan *plan, const Outlook *outlook, Orders *orders) {
    if (front->round == plan->until) adopt(&plan->detour, &outlook->book, front);
    if (!plan->hold) pursue(front, &plan->detour, &outlook->reflexes, orders);
    plan->hold = false;
}

/* Plays the plan on the front, and gives the defender's worth at the end. */
static inline float roll_out(Front *front, Plan plan, const Outlook *outlook, int rounds) {
    int end = least(front->round + rounds, ROUNDS);
    float leaks = 0, yield = front->round < ROUNDS - 25 ? (float)PRODUCER_YIELD : 0;
    while (front->round < end) {
        int before = front->leaks;
        bool ready = outlook->storm_to_come && !front->storm_cooldown && front->round + rounds >= end + 3;
        follow(front, &plan, outlook, NULL);
        settle(front);
        leaks += (float)(front->leaks - before) * (ready ? 1 - (float)LATE_COVER : 1);
    }
    return outlook->coin * wealth(front) - threat(front, outlook) + outlook->leak * (yield * production(front) - leaks);
}

/* Rivals meet the same luck, seed by seed, and the worse half drops out after each heat. */
enum { MOST_RIVALS = 160 };
typedef struct {
    int count, trials;
    int rank[MOST_RIVALS]; /* The rivals that are left, best first. */
    float total[MOST_RIVALS], handicap[MOST_RIVALS];
} Race;
typedef float Trial(int rival, uint64_t seed, const void *context);

static inline float mean_in(const Race *race, int rival) {
    return race->total[rival] / (float)race->trials - race->handicap[rival];
}

/* Rival 0 is the plan to beat, and runs to the end. Gives the best of the others, and its lead over rival 0. */
static inline int run_race(Race *race, Trial *trial, const void *context, int budget, uint64_t seed, float *lead) {
    int left = race->count - 1, heats = 1;
    for (int field = left; field > 2; field = (field + 2) / 3) heats++;
    for (int at = 0; at < race->count; at++) race->rank[at] = at + 1, race->total[at] = 0;
    for (race->trials = 0; heats--; left = (left + 2) / 3) {
        int trials = most(2, budget / (heats + 1) / (left + 1));
        for (int at = -1; at < left; at++) {
            int rival = at < 0 ? 0 : race->rank[at];
            for (int run = 0; run < trials; run++) race->total[rival] += trial(rival, seed + (uint64_t)(race->trials + run) * 64, context);
        }
        race->trials += trials, budget -= trials * (left + 1);
        for (int at = 1; at < left; at++)
            for (int to = at; to && mean_in(race, race->rank[to]) > mean_in(race, race->rank[to - 1]); to--) {
                int swapped = race->rank[to];
                race->rank[to] = race->rank[to - 1], race->rank[to - 1] = swapped;
            }
        *lead = mean_in(race, race->rank[0]) - mean_in(race, 0);
        if (*lead < 0) break;
    }
    return race->rank[0];
}

#endif
