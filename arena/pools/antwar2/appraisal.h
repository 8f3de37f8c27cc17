/* The worth of a schedule in coins, by a rollout on our own front. */
#ifndef APPRAISAL_H
#define APPRAISAL_H

#include "forecast.h"
#include "schedule.h"

static const int LOOK_AHEAD = 20; // tune: 16 to 30
/* The cost of an ant that arrives now, and the share that comes off at the end of a rollout. */
static const double LEAK_PRICE = 40;      // tune: 20 to 60
static const double LEAK_DISCOUNT = 0.27; // tune: 0 to 0.6
/* A worker and a combat ant that are still walking after a rollout, in leaks. */
static const double WORKER_LEFT = 0.75; // tune: 0 to 1
static const double RAIDER_LEFT = 0.85; // tune: 0 to 2
/* In coins: a producer that stands after a rollout. */
static const double PRODUCER_WORTH = 25; // tune: 0 to 60
/* A coin is worth less above COMFORT, since only so many can be spent well. */
static const int COMFORT = 200;           // tune: 100 to 600
static const double SURPLUS_WORTH = 0.55; // tune: 0 to 1
/* The share of a purchase's loss in resale that is charged once more, so that noise buys nothing. */
static const double FRICTION = 0.5; // tune: 0 to 2
/* The share of the price of each enemy tower under a storm that counts as a gain. */
static const double SIEGE_SHARE = 0.08; // tune: 0 to 0.4
/* Coins lose their worth over this many last rounds. */
static const int SPENDING_ROUNDS = 55; // tune: 20 to 200
/* A small cost for each step keeps idle ones out of a schedule. */
static const float STEP_COST = 0.15f;

static inline float coin_worth(int end, int round) {
    return fmaxf(0.03f, fminf(1, (float)(end - round - STORM_ROUNDS) / (float)SPENDING_ROUNDS));
}

static inline float assets(const Front *front) {
    float total = wealth(front), comfort = (float)COMFORT;
    if (total > comfort) total = comfort + (total - comfort) * (float)SURPLUS_WORTH;
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
        if (produces(tower->type)) total += (float)PRODUCER_WORTH;
    return total;
}

/* The leaks to expect from the ants that are still walking: more from the near and the healthy. */
static inline float leaks_to_come(const Front *front) {
    float total = 0;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        int to_go = distance(board.home, ant->cell);
        if (front->round + to_go > ROUNDS) continue;
        float nearness = 1 - 0.035f * (float)to_go, health = (float)(ant->hp + 5 * ant->shield);
        if (ant->combat)
            total += (float)RAIDER_LEFT * (0.3f + 0.7f * health / 45) * (1 + nearness) / 2;
        else if (ant->age + to_go <= antwar2_LIFETIME + 1)
            total += (float)WORKER_LEFT * nearness * (0.2f + 0.04f * health) *
                     (ant->age + 2 * to_go > antwar2_LIFETIME ? 0.5f : 1);
    }
    return total;
}

static inline float siege_gain(const Front *offence, int centre) {
    static const int PRICE_BY_TIER[] = {20, 80, 280};
    int total = 0;
    for (const Tower *tower = offence->towers; tower < offence->towers + offence->tower_count; tower++)
        if (distance(board.mirror[centre], tower->site) < WEAPON_RADIUS) total += PRICE_BY_TIER[tower->tier];
    return (float)(SIEGE_SHARE * total);
}

static inline float appraise_schedule(const Position *position, Schedule schedule, float coin, bool drifts,
                                      uint64_t seed) {
    Front front;
    copy_front(&front, &position->defence);
    reseed_front(&front, seed);
    front.drifts = drifts;
    float extras = 0, leaks = 0, weight = 1, clutter = STEP_COST * (float)schedule.count;
    for (int end = least(front.round + LOOK_AHEAD, ROUNDS); front.round < end;) {
        int leaks_before = front.leaks;
        float wealth_before = schedule.count ? wealth(&front) : 0;
        run_schedule(&front, &schedule, NULL);
        if (front.storm.left == STORM_ROUNDS)
            extras += siege_gain(&position->offence, front.storm.centre);
        else if (wealth_before > 0)
            extras -= (float)FRICTION * (wealth_before - wealth(&front));
        settle(&front);
        leaks += weight * (float)(front.leaks - leaks_before);
        weight -= (float)(LEAK_DISCOUNT / LOOK_AHEAD);
    }
    if (front.leaks >= our_side(position)->hp) leaks += 2; /* The base falls. */
    return coin * (assets(&front) + extras) - (float)LEAK_PRICE * (leaks + weight * leaks_to_come(&front)) -
           clutter;
}

#endif
