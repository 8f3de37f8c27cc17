/* When and where to fire a weapon, judged by rollouts. A storm acts on both fronts: it kills their ants, and
   batters their towers. The other weapons act on the enemy's front alone. */
#ifndef STRIKES_H
#define STRIKES_H

#include "detours.h"

static const int STORM_ROLLOUTS = 1000; // tune: 0 to 1000
static const int STORM_HORIZON = 26;    // tune: 10 to 36
/* What a storm must gain beyond its price, and how much more when we have nothing. */
static const double STORM_MARGIN = 32; // tune: -60 to 120
static const double STORM_THRIFT = 10; // tune: 0 to 100
/* With less heat than this, no rollouts are spent on a storm. */
static const int STORM_HEAT = 30;       // tune: 0 to 80
static const int ATTACK_ROLLOUTS = 120; // tune: 0 to 500
static const double ATTACK_MARGIN = 45; // tune: -60 to 120
static const int ATTACK_HORIZON = 16;   // tune: 8 to 30

/* This near the end, towers are sold to pay for an attack. */
static const int ALL_IN_ROUNDS = 20;

typedef struct {
    const Position *position;
    const Outlook *outlook;
    const Plan *plan;
    int count;
    uint8_t weapon[MOST_RIVALS], centre[MOST_RIVALS]; /* Rival 0 holds its fire. */
} Strikes;

/* What our ants gain against an enemy that keeps its towers and has our reflexes. */
static inline float try_offence(const Strikes *strikes, int weapon, int centre, uint64_t seed) {
    Front front;
    copy_front(&front, &strikes->position->offence);
    reseed_front(&front, seed);
    if (centre != NOWHERE) suffer(&front, weapon, centre);
    Outlook theirs = *strikes->outlook;
    theirs.coin *= (float)ENVY;
    theirs.leak += (float)(1 - ENVY) * antwar2_ARRIVAL_COINS * strikes->outlook->coin;
    return -roll_out(&front, (Plan){standing_layout(&front), -1, false}, &theirs, ATTACK_HORIZON);
}

static inline bool storm_reaches_towers(const Front *offence, int centre) {
    for (int at = 0; at < offence->tower_count; at++)
        if (offence->towers[at].tier && distance(offence->towers[at].site, centre) <= WEAPON_RADIUS)
            return true;
    return false;
}

static inline float try_storm(int rival, uint64_t seed, const void *context) {
    const Strikes *strikes = context;
    Front front;
    copy_front(&front, &strikes->position->defence);
    reseed_front(&front, seed);
    front.drifts = true;
    float worth = 0;
    if (rival) {
        int centre = strikes->centre[rival], mirrored = board.mirror[centre];
        raise_coins(&front, STORM_PRICE, 2, NULL);
        launch_storm(&front, centre, NULL);
        if (storm_reaches_towers(&strikes->position->offence, mirrored))
            worth =
                try_offence(strikes, antwar2_STORM, mirrored, seed) - try_offence(strikes, 0, NOWHERE, seed);
    }
    return worth + roll_out(&front, *strikes->plan, strikes->outlook, STORM_HORIZON);
}

static inline void add_centres(Strikes *strikes, int weapon, Heat *heat, int count) {
    while (count--) {
        strikes->weapon[strikes->count] = (uint8_t)weapon;
        strikes->centre[strikes->count++] = (uint8_t)take_hottest(heat);
    }
}

static inline void consider_storm(Position *position, const Plan *plan, const Outlook *outlook,
                                  uint64_t *generator, Orders *orders) {
    Front *front = &position->defence;
    if (!STORM_ROLLOUTS || front->storm_cooldown || !can_raise(front, STORM_PRICE, 2)) return;
    Heat heat = storm_heat(position);
    if (heat.at[hottest(&heat)] < STORM_HEAT * outlook->coin) return;
    Strikes strikes = {position, outlook, plan, 1, {0}, {0}};
    add_centres(&strikes, antwar2_STORM, &heat, least(4 + STORM_ROLLOUTS / 25, 24));
    Race race = {.count = strikes.count};
    /* The margin stands for the better chance that may come while the storm is cooling down. */
    float margin = (float)(STORM_MARGIN + STORM_THRIFT * fmaxf(0, 1 - wealth(front) / 400)), lead;
    for (int at = 1; at < race.count; at++) race.handicap[at] = front->round < ROUNDS - 20 ? margin : 0;
    int best = run_race(&race, try_storm, &strikes, STORM_ROLLOUTS, random_bits(generator), &lead);
    if (lead <= 0) return;
    raise_coins(front, STORM_PRICE, 2, orders);
    launch_storm(front, strikes.centre[best], orders);
}

static inline float try_attack(int rival, uint64_t seed, const void *context) {
    const Strikes *strikes = context;
    return try_offence(strikes, strikes->weapon[rival], rival ? strikes->centre[rival] : NOWHERE, seed);
}

static inline void list_attacks(Strikes *strikes, int weapon) {
    const Front *offence = &strikes->position->offence;
    Heat heat = {{0}};
    int near = 0;
    for (const Ant *ant = offence->ants; ant < offence->ants + offence->ant_count; ant++) {
        if (distance(board.home, ant->cell) > 10) continue;
        near += 1 + (ant->combat && weapon == antwar2_EMP);
        if (weapon != antwar2_EMP && !ant->shield) warm(&heat, ant->cell, weapon == antwar2_EVASION ? 10 : 4);
    }
    for (const Tower *tower = offence->towers; tower < offence->towers + offence->tower_count; tower++)
        if (weapon != antwar2_EVASION && !produces(tower->type))
            warm(&heat, tower->site, 4 + 8 * tower->tier);
    if (near >= 3 || offence->round > ROUNDS - 20) add_centres(strikes, weapon, &heat, 3);
}

static inline void consider_attack(Position *position, const Outlook *outlook, uint64_t *generator,
                                   Orders *orders) {
    Front *front = &position->defence;
    Strikes strikes = {position, outlook, NULL, 1, {0}, {0}};
    int top_tier = outlook->end - front->round < ALL_IN_ROUNDS ? 1 : -1;
    for (int weapon = antwar2_EMP; weapon <= antwar2_EVASION && ATTACK_ROLLOUTS; weapon++)
        if (!our_side(position)->effects.v[weapon].cooldown && can_raise(front, price_of(weapon), top_tier))
            list_attacks(&strikes, weapon);
    if (strikes.count == 1) return;
    Race race = {.count = strikes.count};
    for (int at = 1; at < race.count; at++)
        race.handicap[at] = (float)(price_of(strikes.weapon[at]) + ATTACK_MARGIN) * outlook->coin + 2;
    float lead;
    int best = run_race(&race, try_attack, &strikes, ATTACK_ROLLOUTS, random_bits(generator), &lead);
    if (lead <= 0) return;
    raise_coins(front, price_of(strikes.weapon[best]), top_tier, orders);
    front->coins -= price_of(strikes.weapon[best]);
    note(orders, antwar2_ACTION_Launch, strikes.centre[best], strikes.weapon[best]);
}

#endif
