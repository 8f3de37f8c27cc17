/* The rival's past, as a guide to its future. Beans regrow every 41 rounds, so good play goes in laps. */
#ifndef HISTORY_H
#define HISTORY_H

#include "plans.h"

enum { LAP = pacman_REGROW_ROUNDS + 1, REMEMBERED = 128 };

/* By round, modulo REMEMBERED. */
static Eater history[REMEMBERED];

static inline const Move *move_between(int from, int to) {
    for (int at = 0; at < maze.move_count[true][from]; at++)
        if (maze.moves[from][at].to == to) return &maze.moves[from][at];
    return NULL;
}

/* The round, about a lap ago, after which the rival stood just as it does now. NONE, if there was none. */
static inline int same_place_last_lap(const Position *position) {
    const int SLIP = 6;
    const Eater *rival = &position->eaters[RIVAL];
    for (int round = position->round - LAP; round >= larger(position->round - LAP - SLIP, 0); round--) {
        const Eater *then = &history[round % REMEMBERED];
        if (then->cell == rival->cell && then->power == rival->power) return round;
    }
    return NONE;
}

/* Call this in every round. It gives false if the rival is not repeating itself. */
static inline bool recall_plan(Plan *plan, const Position *position, int length) {
    history[position->round % REMEMBERED] = position->eaters[RIVAL];
    int start = same_place_last_lap(position);
    if (start == NONE) return false;
    *plan = (Plan){.length = length};
    for (int round = 1; round < LAP; round++) {
        const Eater *before = &history[(start + round - 1) % REMEMBERED],
                    *after = &history[(start + round) % REMEMBERED];
        const Move *move = move_between(before->cell, after->cell);
        if (!move) return false;
        if (round <= length) plan->moves[round] = *move, plan->powered[round] = before->power;
        int magic = larger(maze.magic_at[move->via], maze.magic_at[move->to]);
        if (after->power < FULL_POWER || magic == NONE) continue;
        plan->meals[magic] = (Meal){larger(round, position->ripe[maze.magic_cell[magic]]), before->power, 0};
    }
    return true;
}

#endif
