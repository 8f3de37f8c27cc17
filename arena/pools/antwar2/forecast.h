/* Plans, and their worth in coins by rollouts on one front. */
#ifndef FORECAST_H
#define FORECAST_H

#include "weapons.h"

/* A hit point of a base in coins, and its rise for each 100 coins of wealth. */
static const double HP_PRICE = 24;     // tune: 5 to 60
static const double HP_PRICE_RISE = 3; // tune: 0 to 10
/* The enemy's coins, as a share of our own. */
static const double ENVY = 0.7; // tune: 0 to 1.5
/* The chance that a worker arrives which is still walking after a rollout. The next three are the shares that
   come off: if it may meet our next storm, for a leak after that storm is ready, and if it is nearly dead. */
static const double THREAT = 0.8;       // tune: 0 to 1
static const double STORM_COVER = 0.35; // tune: 0 to 1
static const double LATE_COVER = 0.25;  // tune: 0 to 1
static const double WOUND_RELIEF = 0.3; // tune: 0 to 1
/* A living combat ant, and an ant from one of our producers, in leaks. */
static const double RAIDER_THREAT = 0.7;   // tune: 0 to 2
static const double PRODUCER_YIELD = 0.65; // tune: 0 to 1
/* The weaker base is expected to last this long, and coins lose their worth over the last rounds before then.
 */
static const double ROUNDS_PER_HP = 7; // tune: 3 to 30
static const int LAST_ROUNDS = 190;    // tune: 10 to 400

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
    float coin;         /* The worth of a coin, which falls to nothing at the end of the game. */
    float leak;         /* The cost of an ant that arrives: a hit point, and ten coins for the enemy. */
    int end;            /* The round in which the game is likely to end. */
    bool storm_to_come; /* Whether a storm that becomes ready in a rollout is counted on to stop ants. */
    int detour_rounds;
} Outlook;

/* Coins buy less and less for a player who has many, so a hit point is then worth more of them. */
static inline void set_prices(Outlook *outlook, const Front *front, int weaker_base) {
    outlook->end = least(ROUNDS, front->round + (int)(ROUNDS_PER_HP * weaker_base));
    outlook->coin = fminf(1, (float)(outlook->end - front->round) / (float)LAST_ROUNDS);
    outlook->leak = (float)(HP_PRICE + HP_PRICE_RISE * wealth(front) / 100 +
                            ENVY * antwar2_ARRIVAL_COINS * outlook->coin);
}

/* The expected cost of the ants that are still walking when a rollout stops. Those that will not have arrived
   when the next storm is ready cost less. */
static inline float threat(const Front *front, const Outlook *outlook) {
    float total = 0;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        float health = (float)(ant->hp + 6 * ant->shield) / 20, chance,
              walk = 1.3f * board.steps[board.home][ant->cell];
        if (ant->combat)
            chance = (float)RAIDER_THREAT * (0.5f + health / 4);
        else {
            float exposure = fminf(1, fmaxf(0, 0.3f + (walk - (float)front->storm_cooldown) / 12));
            chance =
                (float)(THREAT * (1 - STORM_COVER * exposure) * (1 - WOUND_RELIEF * (1 - fminf(health, 1))));
        }
        if ((float)front->round + walk > ROUNDS + 3) continue;
        total += chance * outlook->leak - fmaxf(0, 1 - chance) * (float)bounty(ant) * outlook->coin;
    }
    return total;
}

/* The ants of our producers, with those that are part made. */
static inline float production(const Front *front) {
    float ants = front->produced;
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
        if (produces(tower->type))
            ants += (1 - (float)tower->cooldown / board.gun[tower->type].interval) *
                    promise(front, tower->site, front->round + tower->cooldown);
    return ants;
}

static inline void follow(Front *front, Plan *plan, const Outlook *outlook, Orders *orders) {
    if (front->round == plan->until) adopt(&plan->detour, &outlook->book, front);
    if (!plan->hold) pursue(front, &plan->detour, &outlook->reflexes, orders);
    plan->hold = false;
}

/* Plays the plan on the front, and gives the defender's worth at the end. */
static inline float roll_out(Front *front, Plan plan, const Outlook *outlook, int rounds) {
    int start = front->round, end = least(start + rounds, ROUNDS);
    float leaks = 0, yield = front->round < ROUNDS - 25 ? (float)PRODUCER_YIELD : 0;
    while (front->round < end) {
        int before = front->leaks;
        bool ready = outlook->storm_to_come && !front->storm_cooldown && front->round >= start + 3;
        follow(front, &plan, outlook, NULL);
        settle(front);
        leaks += (float)(front->leaks - before) * (ready ? 1 - (float)LATE_COVER : 1);
    }
    return outlook->coin * wealth(front) - threat(front, outlook) +
           outlook->leak * (yield * production(front) - leaks);
}

#endif
