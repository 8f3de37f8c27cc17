/* A fast simulator of one *lane*: one player's towers against the other's ants.

   The two lanes of a game meet only in the players' purses, so each can be forecast alone. A *leak* is an ant
   that reaches the base. A *miss* is one that dies of age or outlives the game, and so is a kill lost for
   good. */
#ifndef LANE_H
#define LANE_H

#include <string.h>

#include "board.h"

enum {
    BASIC = 0,
    HEAVY = 1,
    QUICK = 2,
    MORTAR = 3,
    HEAVY_PLUS = 11,
    ICE = 12,
    CANNON = 13,
    QUICK_PLUS = 21,
    DOUBLE = 22,
    SNIPER = 23,
    MORTAR_PLUS = 31,
    PULSE = 32,
    MISSILE = 33,
    NO_TOWER = 100
};
/* A whole game's income cannot pay for a tenth tower. */
enum { MAX_TOWERS = 10, MAX_ANTS = antwar_LIFETIME + 3, TRAIL_WORDS = 3 };

typedef struct {
    uint64_t trail[TRAIL_WORDS];
    int16_t hp, birth;
    uint8_t cell, heading, level, shield;
} Ant;

typedef struct {
    int16_t spot;
    uint8_t site, type, tier;
    uint8_t goal; /* The type that it is on its way to, or NO_TOWER if it is being sold. */
    int8_t cooldown;
    bool touched;
    antwar_Gun gun;
} Tower;

/* A weapon that acts around `spot` before the round `until`. */
typedef struct {
    int16_t spot, until;
} Zone;

typedef struct {
    const Half *half;
    int round, coins, build_price, spawn_period, ant_level;
    int storm_ready; /* The first round in which the defender may launch a storm. */
    Zone storm, emp, deflector;

    /* Totals since the lane was read from the view. */
    int leaks, misses;
    int waste;        /* Coins that no sale will bring back. */
    float exposure;   /* How near the base ants have walked, where a weapon would carry them in. */
    uint64_t escaped; /* A bit for each recent ant that leaked or was missed, by its birth modulo 64. */

    int tower_count, ant_count;
    bool has_goals;
    Tower towers[MAX_TOWERS];
    /* The pheromone less 10, times `growth`. In these units it stays the same as it drifts towards 10. */
    double scent[CELLS];
    Ant ants[MAX_ANTS]; /* Last, so that a copy can leave out the unused ones. */
} Lane;

static double growth[ROUNDS + 1];
static float cell_exposure[2][CELLS];

static inline void prepare_lanes(void) {
    static const float BY_STEPS[] = {0, 24, 6, 3, 1.5f, 0.8f, 0.4f, 0.2f, 0.1f};
    prepare_board();
    growth[0] = 1;
    for (int round = 0; round < ROUNDS; round++) growth[round + 1] = growth[round] / antwar_PERSISTENCE;
    for (int player = 0; player < 2; player++)
        for (int cell = 0; cell < CELLS; cell++)
            cell_exposure[player][cell] = BY_STEPS[min_int(halves[player].steps_to_base[cell], 8)];
}

static inline void copy_lane(Lane *to, const Lane *from) {
    memcpy(to, from, offsetof(Lane, ants) + (size_t)from->ant_count * sizeof(Ant));
}

static inline bool is_active(const Lane *lane, Zone zone) { return lane->round < zone.until; }

static inline bool covers(const Lane *lane, Zone zone, int cell) {
    return is_active(lane, zone) && spot_to_cell[zone.spot][cell] <= RADIUS;
}

static inline uint64_t silenced_sites(const Lane *lane) {
    return is_active(lane, lane->emp) ? lane->half->sites_under[lane->emp.spot] : 0;
}

static inline bool under_emp(const Lane *lane, int site) { return silenced_sites(lane) >> site & 1; }

static inline uint64_t ant_bit(const Ant *ant) { return 1ULL << (ant->birth & 63); }

static inline void hit(const Lane *lane, Ant *ant, int damage) {
    if (ant->shield)
        ant->shield--;
    else if (!covers(lane, lane->deflector, ant->cell) || 2 * damage >= antwar_ANT_HP.v[ant->level])
        ant->hp = (int16_t)(ant->hp - damage);
}

/* The position of the nearest living ant in reach, or -1. */
static inline int find_target(const Lane *lane, const Tower *tower, int spared) {
    const uint8_t *distance = spot_to_cell[tower->spot];
    int target = -1, nearest = tower->gun.reach + 1;
    for (int at = 0; at < lane->ant_count; at++) {
        int away = distance[lane->ants[at].cell];
        bool better = (away < nearest) & (lane->ants[at].hp > 0) & (at != spared);
        target = better ? at : target;
        nearest = better ? away : nearest;
    }
    return target;
}

/* Gives a bit for the ant that it froze, if any. */
static inline uint64_t operate(Lane *lane, Tower *tower) {
    if (tower->cooldown > 1) {
        tower->cooldown--;
        return 0;
    }
    const antwar_Gun *gun = &tower->gun;
    int target = find_target(lane, tower, -1);
    tower->cooldown = target < 0 ? 0 : gun->interval;
    if (target < 0) return 0;
    if (gun->shot >= antwar_SPLASH) {
        int centre = gun->shot == antwar_PULSE ? tower->spot : cell_spot[lane->ants[target].cell];
        for (int at = 0; at < lane->ant_count; at++)
            if (spot_to_cell[centre][lane->ants[at].cell] <= gun->splash)
                hit(lane, &lane->ants[at], gun->damage);
        return 0;
    }
    hit(lane, &lane->ants[target], gun->damage);
    if (gun->shot == antwar_SINGLE) return 0;
    if (gun->shot == antwar_FREEZING) return 1ULL << target;
    int second = find_target(lane, tower, gun->shot == antwar_TWO_TARGETS ? target : -1);
    if (second >= 0) hit(lane, &lane->ants[second], gun->damage);
    return 0;
}

/* A number that sorts as the exit's attraction does, with the exit's priority in its low bits. Doubles that
   are not negative sort as their bits do, and comparing integers needs no branch. */
static inline int64_t exit_key(const Lane *lane, const Exits *exits, int at, double resting) {
    double attraction = (lane->scent[exits->cell[at]] + resting) * exits->pull[at];
    int64_t bits;
    memcpy(&bits, &attraction, sizeof bits);
    return (bits | 7) - at;
}

static inline int64_t max_key(int64_t a, int64_t b) { return a > b ? a : b; }

static inline void walk(const Lane *lane, Ant *ant, double resting) {
    const Exits *exits = &lane->half->exits[ant->cell][ant->heading];
    /* An unused exit has no pull, so the first three need no test. */
    int64_t best = max_key(exit_key(lane, exits, 0, resting), exit_key(lane, exits, 1, resting));
    best = max_key(best, exit_key(lane, exits, 2, resting));
    for (int at = 3; at < exits->count; at++) best = max_key(best, exit_key(lane, exits, at, resting));
    int chosen = 7 - (int)(best & 7), cell = exits->cell[chosen];
    ant->cell = (uint8_t)cell;
    ant->heading = exits->heading[chosen];
    ant->trail[cell / 64] |= 1ULL << cell % 64;
}

static inline void mark_trail(Lane *lane, const Ant *ant, int status) {
    double scale = growth[lane->round + 1], change = antwar_SCENT.v[status] * scale, least = -10 * scale;
    for (int word = 0; word < TRAIL_WORDS; word++)
        for (uint64_t bits = ant->trail[word]; bits; bits &= bits - 1) {
            double *scent = &lane->scent[64 * word + __builtin_ctzll(bits)], marked = *scent + change;
            *scent = marked > least ? marked : least;
        }
}

static inline void remove_ants(Lane *lane, uint64_t ended) {
    int kept = __builtin_ctzll(ended);
    for (int at = kept; at < lane->ant_count; at++) {
        const Ant *ant = &lane->ants[at];
        if (!(ended >> at & 1)) {
            lane->ants[kept++] = *ant;
        } else if (ant->hp <= 0) {
            lane->coins += antwar_KILL_COINS.v[ant->level];
            mark_trail(lane, ant, antwar_DEAD);
        } else {
            bool arrived = ant->cell == lane->half->base;
            lane->leaks += arrived;
            lane->misses += !arrived;
            lane->escaped |= ant_bit(ant);
            mark_trail(lane, ant, arrived ? antwar_ARRIVED : antwar_OLD);
        }
    }
    lane->ant_count = kept;
}

static inline void move_ants(Lane *lane, uint64_t frozen) {
    const float *exposure = cell_exposure[lane->half != halves];
    double resting = 10 * growth[lane->round];
    uint64_t ended = 0;
    for (int at = 0; at < lane->ant_count; at++) {
        Ant *ant = &lane->ants[at];
        if (ant->hp <= 0 || lane->round - ant->birth > antwar_LIFETIME) {
            ended |= 1ULL << at;
        } else if (frozen >> at & 1) {
            ant->heading = NO_HEADING;
        } else {
            walk(lane, ant, resting);
            lane->exposure += exposure[ant->cell];
            ended |= (uint64_t)(ant->cell == lane->half->base) << at;
        }
    }
    if (ended) remove_ants(lane, ended);
}

static inline void hatch(Lane *lane) {
    int nest = lane->half->nest;
    Ant *ant = &lane->ants[lane->ant_count++];
    *ant = (Ant){.hp = antwar_ANT_HP.v[lane->ant_level],
                 .birth = (int16_t)lane->round,
                 .cell = (uint8_t)nest,
                 .heading = NO_HEADING,
                 .level = (uint8_t)lane->ant_level};
    ant->trail[nest / 64] = 1ULL << nest % 64;
    lane->escaped &= ~ant_bit(ant);
}

/* Plays out the round, after both players' turns. It does nothing once the game is over. */
static inline void settle(Lane *lane) {
    if (lane->round >= ROUNDS) return;
    if (is_active(lane, lane->storm))
        for (int at = 0; at < lane->ant_count; at++)
            if (covers(lane, lane->storm, lane->ants[at].cell)) lane->ants[at].hp = 0;
    uint64_t frozen = 0;
    for (int at = 0; at < lane->tower_count; at++) {
        Tower *tower = &lane->towers[at];
        tower->touched = false;
        if (!under_emp(lane, tower->site)) frozen |= operate(lane, tower);
    }
    move_ants(lane, frozen);
    if (!(lane->round & (lane->spawn_period - 1))) hatch(lane);
    lane->coins++;
    if (++lane->round < ROUNDS) return;
    lane->misses += lane->ant_count;
    for (int at = 0; at < lane->ant_count; at++) lane->escaped |= ant_bit(&lane->ants[at]);
}

#endif
