/* A forecast of the monsters, as 16 futures for each of the four: one bit of a word for each future.

   A monster chooses only at junctions, so its 16 futures cover its next four choices exactly, which is about
   20 rounds. One AND then tells which futures a move meets, and a monster that is killed cannot be counted
   twice. */
#ifndef MONSTERS_H
#define MONSTERS_H

#include "plans.h"
#include "strides.h"

enum { FUTURES = 16 };

typedef uint64_t Futures;

typedef struct {
    Futures at[MOST_DEPTH + 1][CELLS]; /* Where they are after each round. */
    Futures moving[MOST_DEPTH + 1];    /* Those that are alive in the round. */
    Futures doomed[MOST_DEPTH + 1];    /* Those that the other player kills later. */
} Forecast;

static inline Futures futures_of(int monster) { return (Futures)0xFFFF << FUTURES * monster; }

static inline int count_futures(Futures set) {
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    return ((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
}

/* `meets`, for all the futures at once. */
static inline Futures futures_met(const Forecast *forecast, int round, Move move) {
    const Futures *before = forecast->at[round - 1], *after = forecast->at[round];
    Futures head_on = (before[move.via] & after[move.from]) | (before[move.to] & after[move.via]);
    return (after[move.to] | head_on) & forecast->moving[round];
}

/* Follows one future. The hunter is the other player's plan, or NULL. */
static inline void trace_future(Forecast *forecast, const Monster *monster, int number, int future, int depth,
                                const Plan *hunter) {
    Futures bit = (Futures)1 << (FUTURES * number + future);
    bool leaves_left = future + 0.5 < FUTURES * chance_of_leaving_left(monster);
    Stride birth = 4 * maze.home[number] + (leaves_left ? pacman_LEFT : pacman_RIGHT);
    Stride stride = monster->heading == NONE ? birth : 4 * monster->cell + monster->heading;
    unsigned choices = future | (future * 0x9E3779B9u >> 16) << 4; /* Those after the fourth are arbitrary. */
    if (monster->supposed != NONE) choices = choices << 1 | monster->supposed;
    int wakes = monster->dead + 1;
    for (int round = wakes; round <= depth; round++) {
        int start = stride / 4;
        if (round == wakes) forecast->at[round - 1][start] |= bit;
        const int16_t *next = next_strides[stride];
        stride = next[choices & 1];
        choices >>= next[0] != next[1];
        forecast->at[round][stride / 4] |= bit;
        forecast->moving[round] |= bit;
        if (!hunter || round > hunter->length || !hunter->powered[round]) continue;
        if (!meets(hunter->moves[round], start, stride / 4)) continue;
        for (int earlier = wakes; earlier < round; earlier++) forecast->doomed[earlier] |= bit;
        stride = birth, wakes = round + pacman_DEAD_ROUNDS, round = wakes - 1;
    }
}

/* The plan that lies this far, from 0 to 1, through the belief's weight. NULL, if it has none. */
static inline const Plan *plan_at(const Belief *belief, float share) {
    float rest = share * total_weight(belief);
    for (int at = 0; at < belief->count; at++)
        if ((rest -= belief->plans[at].weight) < 0) return &belief->plans[at];
    return NULL;
}

/* The futures are shared among the other player's plans, which kill some of them. */
static inline void forecast_monsters(Forecast *forecast, const Monster *monsters, int depth,
                                     const Belief *other) {
    memset(forecast->at, 0, (depth + 1) * sizeof *forecast->at);
    memset(forecast->moving, 0, sizeof forecast->moving);
    memset(forecast->doomed, 0, sizeof forecast->doomed);
    for (int future = 0; future < FUTURES; future++) {
        /* The stride of 5 keeps a plan from being tied to one side of a junction. */
        const Plan *hunter = plan_at(other, (future * 5 % FUTURES + 0.5f) / FUTURES);
        for (int number = 0; number < MONSTERS; number++)
            trace_future(forecast, &monsters[number], number, future, depth, hunter);
    }
}

/* The forecast for monsters that come back to life in round 1. */
static inline void forecast_rebirths(Forecast *forecast, const Monster *monsters, int depth) {
    static const Belief NOBODY;
    Monster newborn[MONSTERS];
    for (int number = 0; number < MONSTERS; number++)
        newborn[number] = monsters[number], newborn[number].heading = NONE, newborn[number].dead = 0;
    forecast_monsters(forecast, newborn, depth, &NOBODY);
}

#endif
