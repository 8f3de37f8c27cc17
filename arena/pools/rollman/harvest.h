/* A beam search for the routes on which Rollman eats most. The ghosts do not move in it: a bean just counts
   for less if one of them could be there first. */
#ifndef HARVEST_H
#define HARVEST_H

#include "world.h"

static const int HARVEST_WIDTH = 10;         // tune: 1 to 32
static const int HARVEST_DEPTH = 16;         // tune: 1 to 40
static const double HARVEST_DISCOUNT = 0.95; // tune: 0.5 to 1
/* What is left of a route's later gains after each step onto a cell that a ghost could reach in time. */
static const double CONTESTED_SHARE = 0.7; // tune: 0 to 1
/* The points that a round of a power promises, by which unfinished routes are compared. */
static const double POWER_PROMISE = 0.7; // tune: 0 to 3

enum { MOST_ROUTES = 32 };

typedef struct {
    World world;
    float gain, weight;
} Route;

typedef struct {
    float promise;
    int16_t parent, direction, cell;
} Extension;

static inline float extend_route(Route *to, const Route *from, int direction, int depth) {
    copy_world(&to->world, &from->world);
    move_rollman(&to->world, direction);
    const Status *status = &to->world.status;
    to->weight = from->weight * (ghost_gap(status) <= depth ? CONTESTED_SHARE : 1) * HARVEST_DISCOUNT;
    to->gain = from->gain + from->weight * (status->margin - from->world.status.margin);
    float powers = 1.3f * status->magnet + 0.7f * status->doubled + 0.7f * status->speed +
                   1.3f * smaller(status->magnet, larger(status->doubled, status->speed));
    return to->gain + to->weight * POWER_PROMISE * powers;
}

/* Keeps the list sorted, with one extension for each cell, and gives its new length. */
static inline int offer_extension(Extension *list, int count, Extension offered) {
    if (count == HARVEST_WIDTH && offered.promise <= list[count - 1].promise) return count;
    int at = 0;
    while (at < count && list[at].cell != offered.cell) at++;
    if (at < count && list[at].promise >= offered.promise) return count;
    if (at == count) at = count < HARVEST_WIDTH ? count++ : count - 1;
    for (; at > 0 && list[at - 1].promise < offered.promise; at--) list[at] = list[at - 1];
    list[at] = offered;
    return count;
}

/* The points of the best route that starts in this direction. */
static inline float harvest_after(const World *world, int direction) {
    static Route beams[2][MOST_ROUTES], trial;
    copy_world(&trial.world, world);
    trial.gain = 0, trial.weight = 1;
    float best = extend_route(&beams[1][0], &trial, direction, 1);
    for (int depth = 2, routes = 1; depth <= HARVEST_DEPTH; depth++) {
        const Route *old = beams[(depth - 1) % 2];
        Extension kept[MOST_ROUTES];
        int count = 0;
        for (int parent = 0; parent < routes; parent++) {
            int cell = old[parent].world.status.rollman;
            for (int move = 0; move < maze.move_count[cell] - 1; move++) {
                float promise = extend_route(&trial, &old[parent], maze.moves[cell][move], depth);
                count = offer_extension(
                    kept, count,
                    (Extension){promise, parent, maze.moves[cell][move], trial.world.status.rollman});
            }
        }
        for (int at = 0; at < count; at++)
            extend_route(&beams[depth % 2][at], &old[kept[at].parent], kept[at].direction, depth);
        if ((routes = count)) best = kept[0].promise;
    }
    return best;
}

#endif
