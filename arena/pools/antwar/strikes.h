/* The weapons that help our ants, and a shortlist of where to launch them. */
#ifndef STRIKES_H
#define STRIKES_H

#include "turn.h"

enum { MAX_STRIKES = 16, STRIKE_ROUNDS = 20 };

typedef struct {
    int weapon, spot;
    double promise; /* A rough guess, which only picks the strikes to study. */
    uint64_t reach; /* The sites or ants that it covers. Strikes that cover the same are as good as one. */
} Strike;

/* The most promising first. */
typedef struct {
    Strike list[MAX_STRIKES + 1];
    int count, room;
} Shortlist;

static inline int price_of(int weapon) { return (int)antwar_WEAPONS.v[weapon].price; }

/* The other player's lane just after the strike, at that player's next turn. */
static inline void strike_lane(Lane *lane, const Turn *turn, const Strike *strike) {
    copy_lane(lane, &turn->away);
    if (strike) {
        Zone zone = {(int16_t)strike->spot,
                     (int16_t)(lane->round + antwar_WEAPONS.v[strike->weapon].duration)};
        if (strike->weapon == antwar_EMP) lane->emp = zone;
        if (strike->weapon == antwar_DEFLECTOR) lane->deflector = zone;
        for (int at = 0; at < lane->ant_count; at++)
            if (strike->weapon == antwar_EVASION && covers(lane, zone, lane->ants[at].cell))
                lane->ants[at].shield = 2;
    }
    /* Player 0 has moved already, and cannot answer player 1 before the round is settled. */
    if (turn->player == 1) settle(lane);
}

/* The other player's lane some rounds after the strike, if that player does nothing. */
static inline void forecast_unanswered(Lane *lane, const Turn *turn, const Strike *strike) {
    strike_lane(lane, turn, strike);
    for (int ahead = 0; ahead < STRIKE_ROUNDS; ahead++) settle(lane);
}

static inline void consider(Shortlist *shortlist, Strike strike) {
    Strike *list = shortlist->list;
    for (int at = 0; at < shortlist->count; at++)
        if (list[at].reach == strike.reach) return;
    int at = shortlist->count;
    for (; at > 0 && list[at - 1].promise < strike.promise; at--) list[at] = list[at - 1];
    list[at] = strike;
    if (shortlist->count < shortlist->room) shortlist->count++;
}

/* How much each site would be worth to the defender, if our ants walked on unhindered. */
static inline void weigh_sites(const Lane *away, double *worth) {
    Lane lane;
    copy_lane(&lane, away);
    lane.tower_count = 0;
    for (int site = 0; site < SITES; site++) worth[site] = 0;
    for (int ahead = 0; ahead < STRIKE_ROUNDS - 4; ahead++) {
        settle(&lane);
        for (int at = 0; at < lane.ant_count; at++) {
            int cell = lane.ants[at].cell;
            /* Only an ant that can arrive before the weapon wears off is a threat. */
            if (ahead + lane.half->steps_to_base[cell] >= STRIKE_ROUNDS) continue;
            for (int reach = 2; reach <= 3; reach++)
                for (uint64_t sites = lane.half->sites_near[cell][reach]; sites; sites &= sites - 1)
                    worth[__builtin_ctzll(sites)]++;
        }
    }
    for (int at = 0; at < away->tower_count; at++)
        worth[away->towers[at].site] += 10 + 30 * away->towers[at].tier;
}

/* An EMP should silence the towers, and also deny the sites where new ones would go. */
static inline void list_emps(Shortlist *shortlist, const Turn *turn, uint64_t *random) {
    double worth[SITES];
    weigh_sites(&turn->away, worth);
    for (int spot = 0; spot < SPOTS; spot++) {
        Strike strike = {antwar_EMP, spot, 0, turn->away.half->sites_under[spot]};
        if (!strike.reach) continue;
        for (uint64_t sites = strike.reach; sites; sites &= sites - 1)
            strike.promise += worth[__builtin_ctzll(sites)];
        strike.promise *= 1 + 0.3 * random_real(random);
        consider(shortlist, strike);
    }
}

/* Evasion and the deflector should cover the ants that are near the base, the deflector for the next
   rounds. */
static inline void list_covers(Shortlist *shortlist, const Turn *turn, int weapon) {
    Lane lane;
    copy_lane(&lane, &turn->away);
    lane.tower_count = 0;
    Strike strikes[CELLS];
    for (int centre = 0; centre < CELLS; centre++)
        strikes[centre] = (Strike){weapon, cell_spot[centre], 0, 0};
    for (int ahead = 0; ahead < antwar_WEAPONS.v[weapon].duration; ahead++, settle(&lane))
        for (int at = 0; at < lane.ant_count; at++) {
            int cell = lane.ants[at].cell;
            for (int centre = 0; centre < CELLS; centre++) {
                if (spot_to_cell[cell_spot[cell]][centre] > RADIUS) continue;
                strikes[centre].promise += 1.0 / (2 + lane.half->steps_to_base[cell]);
                strikes[centre].reach = strikes[centre].reach * 1021 + (uint64_t)(64 * ahead + at + 1);
            }
        }
    for (int centre = 0; centre < CELLS; centre++)
        if (strikes[centre].reach) consider(shortlist, strikes[centre]);
}

static inline Shortlist list_strikes(const Turn *turn, int weapon, int room, uint64_t *random) {
    Shortlist shortlist = {.room = min_int(room, MAX_STRIKES)};
    if (weapon == antwar_EMP)
        list_emps(&shortlist, turn, random);
    else if (weapon == antwar_EVASION || turn->mine->ant_level) /* No gun is too weak for the weakest ants. */
        list_covers(&shortlist, turn, weapon);
    return shortlist;
}

/* Pays for a weapon or an upgrade of the base, selling towers if need be. False, if that would not raise
   enough. */
static inline bool purchase(Turn *turn, int price, int kind, int spot, int detail) {
    Lane trial;
    copy_lane(&trial, &turn->home);
    if (!raise_coins(&trial, price, NULL)) return false;
    raise_coins(&turn->home, price, &turn->operations);
    turn->home.coins -= price;
    record(&turn->operations, kind, spot, detail);
    return true;
}

static inline bool launch(Turn *turn, const Strike *strike) {
    return purchase(turn, price_of(strike->weapon), antwar_ACTION_Launch, strike->spot, strike->weapon);
}

/* Makes our ants tougher, if that leaves at least `spare` in wealth. */
static inline bool toughen_ants(Turn *turn, int spare) {
    if (turn->mine->ant_level == 2) return false;
    int price = antwar_BASE_PRICES.v[turn->mine->ant_level];
    return wealth(&turn->home) - price >= spare && purchase(turn, price, antwar_ACTION_UpgradeAnts, 0, 0);
}

/* The same for more ants. */
static inline bool hasten_ants(Turn *turn, int spare) {
    if (turn->mine->speed_level == 2) return false;
    int price = antwar_BASE_PRICES.v[turn->mine->speed_level];
    return wealth(&turn->home) - price >= spare && purchase(turn, price, antwar_ACTION_UpgradeSpeed, 0, 0);
}

#endif
