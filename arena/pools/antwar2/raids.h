/* Spending on the other front: an EMP, a deflector, evasion or stronger workers. The network prices both what
   the coins would have done at home and what the enemy loses. */
#ifndef RAIDS_H
#define RAIDS_H

#include "instinct.h"

/* Stronger workers are counted as a fifth weapon. */
enum { STRONG_ANTS = antwar2_EVASION + 1, MOST_RAIDS = 24 };

typedef struct {
    int weapon, centre;
    float cost, gain;
} Raid;

typedef struct {
    int count;
    Raid list[MOST_RAIDS];
} Raids;

static inline bool pay_for_raid(Front *front, int weapon, Orders *orders) {
    int price = weapon == STRONG_ANTS ? antwar2_BASE_PRICES.v[0] : price_of(weapon);
    if (!afford(front, price, 2, orders)) return false;
    front->coins -= price, front->own_ant_level += weapon == STRONG_ANTS;
    return true;
}

static inline void suffer_raid(Front *front, Raid raid) {
    if (raid.weapon == STRONG_ANTS)
        front->ant_level++;
    else
        suffer(front, raid.weapon, raid.centre);
}

/* Evasion is aimed at ants, an EMP at towers, and a deflector at where the two will meet. */
static inline Heat raid_heat(const Front *other, int weapon) {
    Heat heat = {{0}};
    for (const Ant *ant = other->ants; ant < other->ants + other->ant_count; ant++)
        if (distance(board.home, ant->cell) <= 11)
            warm(&heat, ant->cell, weapon != antwar2_EVASION ? 2 : ant->shield ? 0 : 10);
    if (weapon == antwar2_EVASION) return heat;
    warm(&heat, board.home, 4);
    for (const Tower *tower = other->towers; tower < other->towers + other->tower_count; tower++)
        warm(&heat, tower->site, 4 + 8 * tower->tier);
    return heat;
}

/* `ready` has a bit for each weapon that is not cooling down. */
static inline void list_raids(Raids *raids, const Front *front, Ledger *ledger, int ready, int centres) {
    raids->count = 0;
    if (wealth(front) < (float)price_of(antwar2_EVASION)) return;
    float unspent = value_of(front);
    for (int weapon = antwar2_EMP; weapon <= STRONG_ANTS; weapon++) {
        if (weapon == STRONG_ANTS ? ledger->other->ant_level : !(ready >> weapon & 1)) continue;
        Front after;
        copy_front(&after, front);
        if (!pay_for_raid(&after, weapon, NULL)) continue;
        Raid raid = {.weapon = weapon, .cost = unspent - value_of(&after)};
        Heat heat = raid_heat(ledger->other, weapon);
        for (int left = weapon == STRONG_ANTS ? 1 : centres; left; left--) {
            raid.centre = take_hottest(&heat);
            copy_front(&after, ledger->other);
            suffer_raid(&after, raid);
            raid.gain = plain_value(ledger) - value_of(&after);
            raids->list[raids->count++] = raid;
        }
    }
}

static inline Raid *best_raid(Raids *raids) {
    Raid *best = NULL;
    for (Raid *raid = raids->list; raid < raids->list + raids->count; raid++)
        if (!best || raid->gain - raid->cost > best->gain - best->cost) best = raid;
    return best;
}

/* What the raid gains if the enemy has yet to move in this round. */
static inline float gain_after_reply(const Front *other, Raid raid) {
    Ledger none = {0};
    Front spared, raided;
    copy_front(&spared, other), copy_front(&raided, other);
    suffer_raid(&raided, raid);
    float before = play_by_instinct(&spared, &none).value;
    return before - play_by_instinct(&raided, &none).value;
}

#endif
