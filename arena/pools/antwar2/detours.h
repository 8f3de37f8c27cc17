/* The search for a detour: a short change to the towers that pays now, such as a lure, or a tower in the path
   of a wounded ant. The running plan meets a few dozen challengers in a race of rollouts. */
#ifndef DETOURS_H
#define DETOURS_H

#include "forecast.h"
#include "race.h"

static const int ROLLOUTS = 1100;  // tune: 0 to 2000
static const int CHALLENGERS = 44; // tune: 4 to 100
static const int HORIZON = 17;     // tune: 4 to 30
/* The coins by which a challenger must lead. It is the best of many, so some of its lead is luck. */
static const double INERTIA = 3;  // tune: 0 to 8
static const int THINK_EVERY = 1; // tune: 1 to 6

typedef struct {
    const Front *front;
    const Outlook *outlook;
    int count;
    Plan plans[MOST_RIVALS];
} Detours;

static inline float try_detour(int rival, uint64_t seed, const void *context) {
    const Detours *detours = context;
    Front front;
    copy_front(&front, detours->front);
    reseed_front(&front, seed);
    return roll_out(&front, detours->plans[rival], detours->outlook, HORIZON);
}

static inline void offer(Detours *detours, Plan plan) {
    for (int at = 0; at < detours->count; at++) {
        const Plan *other = &detours->plans[at];
        const Layout *a = &plan.detour, *b = &other->detour;
        if (plan.until == other->until && plan.hold == other->hold && a->count == b->count &&
            a->lure == b->lure && !memcmp(a->site, b->site, a->count) && !memcmp(a->type, b->type, a->count))
            return;
    }
    if (detours->count < MOST_RIVALS) detours->plans[detours->count++] = plan;
}

/* How often ants will stand beside each site in the next rounds. A combat ant can be lured from further off.
 */
static inline float weigh_sites(const Detours *detours, uint64_t *generator, float *weights) {
    float total = 0;
    memset(weights, 0, SITES * sizeof *weights);
    for (int run = 0; run < 4; run++) {
        Front front;
        copy_front(&front, detours->front);
        reseed_front(&front, random_bits(generator));
        for (int round = 0; round < 6; round++) {
            settle(&front);
            for (const Ant *ant = front.ants; ant < front.ants + front.ant_count; ant++)
                for (uint64_t left = board.sites_beside[ant->cell]; left && !ant->combat; left &= left - 1)
                    weights[__builtin_ctzll(left)] += 20.f / (float)most(ant->hp, 5);
        }
    }
    Raiders raiders;
    find_raiders(detours->front, &raiders);
    for (int at = 0; at < SITES; at++) {
        int steps = nearest_raider(&raiders, FIRST_SITE + at);
        weights[at] += 0.3f + (steps >= 2 && steps <= 6 ? 3.f : 0);
        if (detours->front->sites >> at & 1) weights[at] = 0;
        total += weights[at];
    }
    return total;
}

static inline int draw_site(const float *weights, float total, uint64_t *generator) {
    float left = (float)random_real(generator) * total;
    int at = 0;
    while (at < SITES - 1 && (left -= weights[at]) > 0) at++;
    return FIRST_SITE + at;
}

/* A type that the coins nearly allow. */
static inline int draw_type(int coins, uint64_t *generator) {
    static const uint8_t TYPES_BY_PRICE[] = {BASIC,  BASIC,    BASIC,  QUICK,      QUICK,      HEAVY, HEAVY,
                                             MORTAR, PRODUCER, SNIPER, HEAVY_PLUS, QUICK_PLUS, ICE};
    return TYPES_BY_PRICE[random_below(generator, coins < 55 ? 1 : coins < 255 ? 9 : 13)];
}

/* Adds a tower, moves one, changes one's type or sells one. */
static inline void vary(Layout *layout, const Front *front, int site, uint64_t *generator) {
    int choice = random_below(generator, 10), coins = front->coins, price = build_price(front->tower_count);
    if (!layout->count || (choice < 5 && coins >= price)) {
        put_first(layout, site, draw_type(coins - price, generator));
        return;
    }
    int at = random_below(generator, layout->count), old_site = layout->site[at], type = layout->type[at];
    coins += (type > BASIC) * 54 + (type > 9) * 180;
    if (choice < 7)
        drop(layout, at), put_first(layout, site, draw_type(least(coins, 200), generator));
    else if (choice < 9)
        put_first(layout, old_site, draw_type(coins, generator));
    else
        drop(layout, at);
}

static inline void list_detours(Detours *detours, const Plan *running, uint64_t *generator) {
    const Front *front = detours->front;
    Layout standing = standing_layout(front);
    Plan plan = *running;
    offer(detours, plan);
    plan.hold = true, offer(detours, plan);
    plan.hold = false, plan.until = front->round, offer(detours, plan);
    if (running->until >= front->round) plan.until = running->until + 3, offer(detours, plan);
    offer(detours, (Plan){standing, front->round + 4, false});
    float weights[SITES], total = weigh_sites(detours, generator, weights);
    for (int tries = 0; tries < 3 * CHALLENGERS && detours->count <= CHALLENGERS; tries++) {
        plan.detour = random_below(generator, 2) ? running->detour : standing;
        vary(&plan.detour, front, draw_site(weights, total, generator), generator);
        plan.until = front->round + detours->outlook->detour_rounds / (1 + random_below(generator, 2));
        offer(detours, plan);
    }
}

/* Calm rounds are skipped now and then, so that the effort goes where a combat ant is at a tower. */
static inline bool must_search(const Front *front) {
    Raiders raiders;
    find_raiders(front, &raiders);
    for (int at = 0; at < front->tower_count; at++)
        if (nearest_raider(&raiders, front->towers[at].site) <= 2) return true;
    return front->round % THINK_EVERY == 0;
}

static inline void improve_plan(Plan *plan, const Front *front, const Outlook *outlook, uint64_t *generator) {
    if (!ROLLOUTS || !must_search(front)) return;
    static Detours detours;
    detours.front = front, detours.outlook = outlook, detours.count = 0;
    list_detours(&detours, plan, generator);
    Race race = {.count = detours.count};
    for (int at = 1; at < race.count; at++) race.handicap[at] = (float)INERTIA * outlook->coin;
    float lead;
    int best = run_race(&race, try_detour, &detours, ROLLOUTS, random_bits(generator), &lead);
    if (lead > 0) *plan = detours.plans[best];
}

#endif
