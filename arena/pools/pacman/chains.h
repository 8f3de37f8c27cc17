/* The best chain of magic beans from any place and time, by dynamic programming over the sets of them.

   It knows only travel times, the rounds of power, and what each magic bean is worth in each round. That is
   cheap, so it looks twice as far as a search of moves does, and serves as that search's evaluation. */
#ifndef CHAINS_H
#define CHAINS_H

#include "plans.h"
#include "roads.h"

enum {
    HORIZON = 48, /* Magic beans count before this round. */
    SPAN = 112,   /* Room for the longest journey that starts within the horizon. */
    MAGIC_SETS = 1 << MAGICS,
};

static const float ABSENT = -1000;

typedef struct {
    /* The caller fills these four. */
    float worth[MAGICS][HORIZON]; /* Of eating the bean in that round, without its power. It may be ABSENT. */
    float toll[MAGICS][HORIZON];  /* What mines cost a player who arrives without power. */
    float road_toll[SPAN];        /* What each mine costs on a road that ends in that round. */
    float powered_until[SPAN];    /* The worth of having power from now to the end of that round. */

    /* By the set already eaten and the next bean: the best chain that starts with that bean in that round,
       with the power that lasts until then. */
    float in_round[MAGIC_SETS][MAGICS][HORIZON + FULL_POWER + 2];
    /* The same, if it starts in that round or later, and the player arrives without power. */
    float from_round[MAGIC_SETS][MAGICS][SPAN];
} Chains;

/* A longer road ends beyond the horizon anyway. */
static inline int road_rounds(Road road) { return smaller(road.rounds, HORIZON); }

/* For each round in which `last` might be eaten, raises `best` to the worth of going on to `next`. */
static inline void extend_chains(const Chains *chains, int eaten, int last, int next, float *restrict best) {
    int travel = maze.travel[FULL_POWER][maze.magic_cell[last]][next];
    for (int wait = travel; wait <= FULL_POWER; wait++) {
        const float *powered = chains->in_round[eaten][next] + wait;
#pragma GCC unroll 12
        for (int round = 0; round < HORIZON; round++) best[round] = higher(best[round], powered[round]);
    }
    const Road *both = roads[FULL_POWER][maze.magic_cell[last]][next];
    for (int kind = FASTEST; kind <= (both[FASTEST].mines ? SAFEST : FASTEST); kind++) {
        const float *unpowered = chains->from_round[eaten][next] + road_rounds(both[kind]);
        const float *toll = chains->road_toll + road_rounds(both[kind]);
        const float *fading = chains->powered_until + FULL_POWER;
        float mines = both[kind].mines;
#pragma GCC unroll 12
        for (int round = 0; round < HORIZON; round++)
            best[round] = higher(best[round], fading[round] + unpowered[round] - mines * toll[round]);
    }
}

static inline void solve_chain(Chains *chains, int eaten, int magic) {
    int after = eaten | 1 << magic;
    float best[HORIZON], *in_round = chains->in_round[eaten][magic];
    memcpy(best, chains->powered_until + FULL_POWER, sizeof best);
    for (int next = 0; next < MAGICS; next++)
        if (!(after >> next & 1)) extend_chains(chains, after, magic, next, best);
    for (int round = 0; round < HORIZON; round++) best[round] += chains->worth[magic][round];
    memcpy(in_round, best, sizeof best);
    for (int round = 0; round < HORIZON; round++)
        best[round] -= chains->powered_until[round] + chains->toll[magic][round];
    float later = 0;
    for (int round = HORIZON - 1; round > 0; round--)
        chains->from_round[eaten][magic][round] = later = higher(later, best[round]);
}

static inline void solve_chains(Chains *chains) {
    for (int eaten = MAGIC_SETS - 1; eaten >= 0; eaten--)
        for (int magic = 0; magic < MAGICS; magic++)
            if (!(eaten >> magic & 1)) solve_chain(chains, eaten, magic);
}

/* The worth of the power in hand and of the best chain, to a player who is at the cell after that round. */
static inline float chain_worth(const Chains *chains, int round, int cell, int power, int eaten) {
    float fading = chains->powered_until[round + power], best = fading;
    for (int rest = ~eaten & (MAGIC_SETS - 1); rest; rest &= rest - 1) {
        int magic = __builtin_ctz(rest), travel = maze.travel[power][cell][magic];
        for (int wait = travel; wait <= power; wait++)
            best = higher(best, chains->in_round[eaten][magic][round + wait]);
        const Road *both = roads[power][cell][magic];
        for (int kind = FASTEST; kind <= (both[FASTEST].mines ? SAFEST : FASTEST); kind++) {
            int arrival = round + road_rounds(both[kind]);
            float toll = both[kind].mines * chains->road_toll[arrival];
            best = higher(best, fading + chains->from_round[eaten][magic][arrival] - toll);
        }
    }
    return best - chains->powered_until[round];
}

/* Writes the best chain into the meals. */
static inline void trace_chain(const Chains *chains, int round, int cell, int power, int eaten, Meal *meals) {
    float fading = chains->powered_until[round + power], best = fading;
    int next = NONE, when = 0;
    for (int magic = 0; magic < MAGICS; magic++) {
        if (eaten >> magic & 1) continue;
        for (int arrival = round + maze.travel[power][cell][magic]; arrival < HORIZON; arrival++) {
            float worth = chains->in_round[eaten][magic][arrival];
            const Road *both = roads[power][cell][magic];
            Road road = both[round + both[SAFEST].rounds <= arrival ? SAFEST : FASTEST];
            float toll =
                chains->toll[magic][arrival] + road.mines * chains->road_toll[round + road_rounds(road)];
            if (arrival > round + power) worth += fading - chains->powered_until[arrival] - toll;
            if (worth > best) best = worth, next = magic, when = arrival;
        }
    }
    if (next == NONE) return;
    meals[next].round = when, meals[next].powered = when <= round + power;
    trace_chain(chains, when, maze.magic_cell[next], FULL_POWER, eaten | 1 << next, meals);
}

#endif
