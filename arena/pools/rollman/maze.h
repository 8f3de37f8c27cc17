/* What stays fixed in a level: its open cells, numbered row by row, and the distances between them. */
#ifndef MAZE_H
#define MAZE_H

#include <stdlib.h>
#include <string.h>

#include "arena.h"
#include "lanes.h"

enum { GHOSTS = 3, DIRECTIONS = 5, NONE = -1 };
/* The largest maze has at most 1,313 open cells. Cells that no path joins are FAR apart. */
enum { CELLS = 21 * LANES, FAR = 120 };

typedef struct {
    ALIGNED uint8_t distance[CELLS][CELLS];
    uint8_t x[CELLS], y[CELLS];
    uint8_t by_obstacle[CELLS]; /* 1 beside a wall that is not the border. */
    int16_t next[CELLS][DIRECTIONS];
    int16_t block[CELLS][9]; /* What a magnet reaches. The cell itself stands in for each wall. */
    uint8_t moves[CELLS][DIRECTIONS], move_count[CELLS]; /* The steps that meet no wall, and then STAY. */
    int16_t number[rollman_WIDTH][rollman_HEIGHT];
    int level, size, rounds, cells, padded_cells, portal, portal_round;
} Maze;

static Maze maze;

static inline int cell_at(rollman_Cell cell) { return maze.number[cell.x][cell.y]; }

static inline void link_cell(int cell) {
    int x = maze.x[cell], y = maze.y[cell];
    maze.move_count[cell] = maze.by_obstacle[cell] = 0;
    for (int direction = DIRECTIONS - 1; direction >= 0; direction--) {
        int to_x = x + rollman_STEPS.v[direction].f0, to_y = y + rollman_STEPS.v[direction].f1;
        int to = maze.number[to_x][to_y];
        maze.next[cell][direction] = to == NONE ? cell : to;
        if (to != NONE)
            maze.moves[cell][maze.move_count[cell]++] = direction;
        else if (smaller(to_x, to_y) > 0 && larger(to_x, to_y) < maze.size - 1)
            maze.by_obstacle[cell] = 1;
    }
    for (int at = 0; at < 9; at++) {
        int near = maze.number[x + at / 3 - 1][y + at % 3 - 1];
        maze.block[cell][at] = near == NONE ? cell : near;
    }
}

/* Shortens one cell's distances by way of a neighbour's, and tells whether any changed. */
VECTORISED static bool relax(uint8_t *restrict own, const uint8_t *restrict neighbours, int count) {
    uint8_t changed = 0;
    for (int cell = 0; cell < count; cell++) {
        uint8_t shorter = least(own[cell], neighbours[cell] + 1);
        changed |= shorter ^ own[cell];
        own[cell] = shorter;
    }
    return changed;
}

/* A few sweeps over whole rows of the table are much quicker than a search from every cell. */
static inline void measure_distances(void) {
    for (int cell = 0; cell < maze.cells; cell++) {
        memset(maze.distance[cell], FAR, maze.padded_cells);
        maze.distance[cell][cell] = 0;
    }
    bool changed = true;
    for (int sweep = 0; changed; sweep++) {
        changed = false;
        for (int at = 0; at < maze.cells; at++) {
            int cell = sweep % 2 ? maze.cells - 1 - at : at;
            for (int move = 0; move < maze.move_count[cell] - 1; move++)
                changed |= relax(maze.distance[cell], maze.distance[maze.next[cell][maze.moves[cell][move]]],
                                 maze.padded_cells);
        }
    }
}

static inline void build_maze(const State *state) {
    const rollman_Level *plan = &rollman_LEVELS.v[state->level - 1];
    maze.level = state->level, maze.size = plan->size, maze.rounds = plan->rounds, maze.cells = 0;
    for (int x = 0; x < maze.size; x++)
        for (int y = 0; y < maze.size; y++) {
            maze.number[x][y] = NONE;
            if (state->board.v[x].v[y] == rollman_BLOCK) continue;
            maze.x[maze.cells] = x, maze.y[maze.cells] = y;
            maze.number[x][y] = maze.cells++;
        }
    maze.padded_cells = (maze.cells + LANES - 1) / LANES * LANES;
    maze.portal = state->portal.some ? cell_at(state->portal.v) : NONE;
    maze.portal_round = state->portal.some ? plan->portal_round.v : maze.rounds;
    for (int cell = 0; cell < maze.cells; cell++) link_cell(cell);
    measure_distances();
}

/* The first direction that leads nearest to the goal. */
static inline int step_towards(int cell, int goal) {
    const uint8_t *distance = maze.distance[goal];
    int best = rollman_STAY;
    for (int direction = 1; direction < DIRECTIONS; direction++)
        if (distance[maze.next[cell][direction]] < distance[maze.next[cell][best]]) best = direction;
    return best;
}

#endif
