/* The roads to each magic bean, with the mines that a player would step on once its power has run out.

   Without these, a search would believe that it can cross a minefield for nothing just after its last round,
   and would put the crossing off for ever. */
#ifndef ROADS_H
#define ROADS_H

#include "position.h"

enum { FASTEST, SAFEST };

/* The mines on the bean's own cell are not counted. */
typedef struct {
    int16_t rounds, mines;
} Road;

/* By power, cell and magic bean: the FASTEST road and the SAFEST. */
static Road roads[FULL_POWER + 1][CELLS][MAGICS][2];

static inline int road_cost(Road road, int kind) {
    return kind == FASTEST ? 64 * road.rounds + smaller(road.mines, 63) : road.rounds + 16 * road.mines;
}

/* The Bellman-Ford algorithm, with a ring as its queue. */
static inline void find_unpowered_roads(const int *mines, int magic, int kind) {
    int goal = maze.magic_cell[magic], queue[CELLS] = {goal}, count = 1;
    bool reached[CELLS] = {false}, queued[CELLS] = {false};
    roads[0][goal][magic][kind] = (Road){0, 0}, reached[goal] = true;
    for (int head = 0; count; head = (head + 1) % CELLS, count--) {
        int cell = queue[head];
        Road road = roads[0][cell][magic][kind];
        road.rounds++, road.mines += cell == goal ? 0 : mines[cell];
        queued[cell] = false;
        for (int at = 1; at < maze.move_count[false][cell]; at++) {
            int next = maze.moves[cell][at].to;
            if (reached[next] && road_cost(roads[0][next][magic][kind], kind) <= road_cost(road, kind))
                continue;
            roads[0][next][magic][kind] = road, reached[next] = true;
            if (!queued[next]) queued[next] = true, queue[(head + count++) % CELLS] = next;
        }
    }
    roads[0][goal][magic][kind].rounds = 2; /* Out, and in again. */
}

/* These roads use up the power, if only by waiting. An earlier arrival meets no mines, and is in
   `maze.travel`. */
static inline void find_powered_roads(int power, int magic, int kind) {
    for (int cell = 0; cell < CELLS; cell++) {
        Road best = roads[power - 1][cell][magic][kind];
        for (int at = 1; at < maze.move_count[true][cell]; at++) {
            Road road = roads[power - 1][maze.moves[cell][at].to][magic][kind];
            if (road_cost(road, kind) < road_cost(best, kind)) best = road;
        }
        roads[power][cell][magic][kind] = (Road){best.rounds + 1, best.mines};
    }
}

static inline void update_roads(const Position *position) {
    static int mines[CELLS] = {NONE};
    if (!memcmp(mines, position->mines, sizeof mines)) return;
    memcpy(mines, position->mines, sizeof mines);
    for (int magic = 0; magic < MAGICS; magic++)
        for (int kind = FASTEST; kind <= SAFEST; kind++) {
            find_unpowered_roads(mines, magic, kind);
            for (int power = 1; power <= FULL_POWER; power++) find_powered_roads(power, magic, kind);
        }
}

#endif
