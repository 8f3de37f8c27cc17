/* Rollman without the network: he eats along the best route, and keeps as much territory as he can. */
#ifndef FORAGER_H
#define FORAGER_H

#include <math.h>

#include "client.h"
#include "harvest.h"
#include "territory.h"

/* The points that he gives up to avoid a move that a ghost could meet. */
static const double CAUTION = 60.0; // tune: 0 to 200
/* How much he dislikes a small territory. */
static const double ELBOW_ROOM = 150.0; // tune: 0 to 1000
/* He heads for an open portal when his territory has fewer cells than this. */
static const int ESCAPE_AREA = 150; // tune: 0 to 2000

static inline int area_of(const Board *board, const Status *status) {
    int ranked[GHOSTS], measures[MEASURES];
    rank_ghosts(status, ranked);
    measure_territory(board, status, ranked, measures);
    return measures[AREA_FIRST];
}

static inline bool wants_portal(const World *world) {
    const Status *status = &world->status;
    if (maze.portal == NONE) return false;
    const uint8_t *distance = maze.distance[maze.portal];
    int steps = distance[status->rollman];
    if (status->round + steps <= maze.portal_round) return false;
    for (int ghost = 0; ghost < GHOSTS; ghost++)
        if (distance[status->ghosts[ghost]] <= steps && !status->shields) return false;
    return maze.rounds - status->round < steps + 30 || area_of(&world->board, status) < ESCAPE_AREA;
}

static inline int forage(const World *world) {
    const Status *status = &world->status;
    bool leaving = wants_portal(world);
    int best = rollman_STAY;
    double highest = -INFINITY;
    for (int move = 0; move < maze.move_count[status->rollman]; move++) {
        int direction = maze.moves[status->rollman][move];
        World next;
        copy_world(&next, world);
        Stride stride = move_rollman(&next, direction);
        double worth = leaving ? -8 * least(maze.distance[maze.portal][stride.via],
                                            maze.distance[maze.portal][stride.to])
                               : harvest_after(world, direction);
        if (is_exposed(status, stride)) worth -= status->shields ? CAUTION / 4 : CAUTION;
        worth -= ELBOW_ROOM / sqrt(4 + area_of(&next.board, &next.status));
        /* Chance settles ties, or he would pace between two cells where no bean is near. */
        worth += 0.01 * random_real(&generator);
        if (worth > highest) highest = worth, best = direction;
    }
    return best;
}

#endif
