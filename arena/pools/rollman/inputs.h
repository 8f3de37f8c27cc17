/* Describes a position to the network, in numbers of about unit size. */
#ifndef INPUTS_H
#define INPUTS_H

#include <math.h>

#include "territory.h"

enum { INPUTS = 88 };

/* Tables for the counts that the inputs are made from, none of which reaches 4,096. */
static float root_of[4096], closeness_of[4096];

__attribute__((constructor)) static void fill_tables(void) {
    for (int count = 0; count < 4096; count++)
        root_of[count] = sqrtf(count), closeness_of[count] = 4.0f / (4 + count);
}

static inline float *describe_territory(float *out, const int *measures) {
    for (int area = AREA_SAFE; area <= AREA_WITHOUT_FIRST; area++)
        *out++ = root_of[measures[area]] * 0.1f - 1;
    *out++ = closeness_of[measures[AREA_SAFE]] * 2;
    *out++ = closeness_of[measures[AREA_FIRST]] * 2;
    *out++ = closeness_of[measures[AREA_LEVEL]] * 2;
    *out++ = closeness_of[measures[AREA_WITHOUT_THIRD]] * 2;
    *out++ = root_of[measures[AREA_NEAR]] * 0.2f - 1.5f;
    *out++ = root_of[measures[AREA_BY_OBSTACLES]] * 0.2f - 1;
    *out++ = root_of[measures[BEANS_SAFE]] * 0.15f - 1;
    *out++ = root_of[measures[BEANS_AROUND]] * 0.1f - 0.7f;
    *out++ = root_of[measures[BEANS_NEAR]] * 0.3f - 0.5f;
    *out++ = root_of[measures[SPEEDS_SAFE]] * 0.6f - 0.5f;
    *out++ = root_of[measures[BOOSTS_AROUND]] * 0.25f - 0.5f;
    *out++ = smaller(measures[REFUGE], 60) * 0.08f - 1.3f;
    *out++ = closeness_of[measures[REFUGE]] * 3 - 1;
    *out++ = measures[REACH] * 0.1f - 1;
    for (int kind = NEAREST_BEAN; kind < MEASURES; kind++) *out++ = closeness_of[FAR - measures[kind]] * 2;
    *out++ = measures[NEAREST_SPEED] > 0;
    *out++ = measures[NEAREST_SHIELD] > 0;
    return out;
}

static inline float *describe_pieces(float *out, const Status *status, const int *ranked) {
    int x = maze.x[status->rollman], y = maze.y[status->rollman], last = maze.size - 2;
    /* Mirroring puts Rollman's nearest corner at the origin, and his nearest border at x = 0. */
    int sign_x = x - 1 <= last - x ? 1 : -1, sign_y = y - 1 <= last - y ? 1 : -1;
    int inset_x = smaller(x - 1, last - x), inset_y = smaller(y - 1, last - y);
    bool swapped = inset_x > inset_y;
    *out++ = smaller(inset_x, inset_y) * 0.2f - 0.7f;
    *out++ = larger(inset_x, inset_y) * 0.2f - 1.3f;
    for (int rank = 0; rank < GHOSTS; rank++) {
        int cell = status->ghosts[ranked[rank]], gap = maze.distance[status->rollman][cell];
        int dx = (maze.x[cell] - x) * sign_x, dy = (maze.y[cell] - y) * sign_y;
        *out++ = smaller(gap, 60) * 0.08f - 1;
        *out++ = closeness_of[gap] * 3 - 1;
        *out++ = gap % 2 - 0.5f;
        *out++ = (swapped ? dy : dx) * closeness_of[gap] * 0.4f;
        *out++ = (swapped ? dx : dy) * closeness_of[gap] * 0.4f;
        *out++ = abs(abs(dx) - abs(dy)) * closeness_of[gap] * 0.4f - 0.5f;
        *out++ = root_of[maze.distance[cell][status->ghosts[ranked[(rank + 1) % GHOSTS]]]] * 0.5f - 1.5f;
    }
    int gap = ghost_gap(status), safe_moves = 0;
    for (int near = 0; near < 3; near++) *out++ = gap == near;
    for (int direction = 1; direction < DIRECTIONS; direction++) {
        Stride stride = stride_of(status, direction);
        safe_moves += stride.to != stride.from && (gap > 3 || !is_exposed(status, stride));
    }
    *out++ = safe_moves * 0.5f - 1.3f;
    *out++ = safe_moves == 0;
    return out;
}

static inline float *describe_counters(float *out, const Status *status) {
    int left = maze.rounds - status->round;
    *out++ = status->speed * 0.25f;
    *out++ = status->speed > 0;
    *out++ = status->magnet * 0.25f;
    *out++ = status->doubled * 0.25f;
    *out++ = smaller(status->magnet, status->doubled) * 0.25f;
    *out++ = status->freeze * 0.5f;
    *out++ = status->shields > 0;
    *out++ = status->shields * 0.5f;
    *out++ = status->invulnerable == 1 && status->streak == 0;
    *out++ = status->streak * 0.02f - 0.5f;
    *out++ = closeness_of[rollman_STREAK - status->streak] * 3;
    *out++ = status->captures * 0.3f - 0.5f;
    *out++ = status->captures == rollman_CAPTURES_FOR_BONUS - 1;
    *out++ = smaller(left, 150) * 0.0133f - 2;
    *out++ = smaller(left, 30) * 0.0667f - 2;
    *out++ = 4.0f * status->beans_left / maze.cells - 1.3f;
    *out++ = maze.level == 1;
    *out++ = maze.level == 3;
    return out;
}

static inline void describe_portal(float *out, const Status *status) {
    const uint8_t *distance = maze.distance[maze.portal];
    int steps = smaller(distance[status->rollman], 60), arrival = steps - smaller(steps / 2, status->speed);
    int wait = larger(maze.portal_round + 1 - status->round, 0), guard = 60, guards = 0;
    for (int ghost = 0; ghost < GHOSTS; ghost++) {
        guard = smaller(guard, distance[status->ghosts[ghost]] + status->freeze);
        guards += distance[status->ghosts[ghost]] + status->freeze <= arrival;
    }
    int lead = guard - larger(arrival, wait);
    *out++ = wait * 0.04f;
    *out++ = closeness_of[wait] * 1.5f;
    *out++ = arrival * 0.07f - 1;
    *out++ = closeness_of[larger(arrival, wait)] * 3;
    *out++ = guard * 0.07f - 1;
    *out++ = closeness_of[guard] * 2;
    *out++ = larger(smaller(guard - arrival, 6), -6) * 0.2f;
    *out++ = guard > arrival;
    *out++ = lead > 0;
    *out++ = guards * 0.5f - 0.7f;
    *out++ = status->shields ? closeness_of[larger(arrival, wait)] * 3 : 0;
    *out++ = smaller(status->shields, 3) > guards;
    /* The shields lie in the first quarter of the maze. */
    *out++ = (larger(maze.x[status->rollman], 14) + larger(maze.y[status->rollman], 14)) * 0.05f - 2;
    *out++ = (maze.rounds - status->round) * 0.005f - 1;
}

static inline void describe(float *inputs, const Board *board, const Status *status) {
    int ranked[GHOSTS], measures[MEASURES];
    rank_ghosts(status, ranked);
    measure_territory(board, status, ranked, measures);
    float *out =
        describe_counters(describe_pieces(describe_territory(inputs, measures), status, ranked), status);
    if (maze.portal == NONE)
        memset(out, 0, (inputs + INPUTS - out) * sizeof *out);
    else
        describe_portal(out, status);
}

#endif
