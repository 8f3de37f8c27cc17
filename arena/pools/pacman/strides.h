/* How a monster walks, and when it meets a player. */
#ifndef STRIDES_H
#define STRIDES_H

#include "position.h"

/* A monster's cell and heading, as 4 * cell + heading. */
typedef int Stride;

/* The two strides that can follow one. In a corridor they are the same. */
static int16_t next_strides[4 * CELLS][2];

static inline void build_strides(void) {
    for (Stride stride = 0; stride < 4 * CELLS; stride++)
        for (int way = 0, found = 0; way < 4; way++) {
            int next = maze.neighbour[stride / 4][way];
            if (next == NONE || way == (stride % 4 ^ 2)) continue;
            if (!found++) next_strides[stride][0] = 4 * next + way;
            next_strides[stride][1] = 4 * next + way;
        }
}

/* Whether a monster that steps from `start` to `end` ends where the move does, or comes down its path
   head-on. */
static inline bool meets(Move move, int start, int end) {
    return end == move.to || (start == move.via && end == move.from) || (start == move.to && end == move.via);
}

/* A monster always leaves home to the left (prior 1/4), always to the right (1/4), or tosses a coin (1/2). */
static inline double chance_of_leaving_left(const Monster *monster) {
    int left = monster->departures[0], right = monster->departures[1];
    double always_left = !right, always_right = !left, coin = 2.0 / (1 << smaller(left + right, 20));
    return (always_left + coin / 2) / (always_left + always_right + coin);
}

#endif
