/* The map: distances, steps, the places that heroes are sent to, and a note of which cells are taken. */
#ifndef GRID_H
#define GRID_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"

enum { SIDE = 150, MARGIN = 16, MINES = 7, CENTRE = 0, NO_MINE = -1, MINING_REACH = 16, ROCK_COUNT = 2 };

/* A post is where a hero is sent. The mines are posts 0 to 6. */
enum { HOME = MINES, LOOKOUT, RALLY, SIEGE };

static const Cell BASE_CELLS[2] = {{15, 5}, {135, 145}};
static const Cell MINE_CELLS[MINES] = {{74, 75},  {43, 61},  {43, 89}, {107, 61},
                                       {107, 89}, {20, 140}, {130, 10}};
static const Cell ROCK_CENTRES[ROCK_COUNT] = {{51, 73}, {99, 77}};

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline float least(float a, float b) { return a < b ? a : b; }
static inline float greatest(float a, float b) { return a > b ? a : b; }
static inline float squared(float a) { return a * a; }

/* The greater of the number and 0, in a form that the compiler can vectorise. */
static inline float positive_part(float a) { return 0.5f * (a + fabsf(a)); }

/* The squared distance, which is what the rules' reaches, speeds and views are. */
static inline int gap(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
static inline float distance(Cell a, Cell b) { return sqrtf((float)gap(a, b)); }
static inline bool same_cell(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
static inline int rounded(float a) { return (int)(a + 1024.5f) - 1024; }

/* The cell that lies so far from one cell in the direction of another. */
static inline Cell along(Cell from, Cell to, float length) {
    float share = length / greatest(distance(from, to), 1);
    return (Cell){from.x + rounded((to.x - from.x) * share), from.y + rounded((to.y - from.y) * share)};
}

static inline Cell step_toward(Cell from, Cell to, int speed) {
    if (gap(from, to) <= speed) return to;
    for (float length = sqrtf((float)speed) + 0.2f;; length -= 0.35f) {
        Cell step = along(from, to, length);
        if (gap(from, step) <= speed) return step;
    }
}

/* Where to head for on the way to a goal: the goal, or a cell beside a rock that is in the way. */
static inline Cell waypoint(Cell from, Cell goal) {
    for (int rock = 0; rock < ROCK_COUNT; rock++) {
        Cell centre = ROCK_CENTRES[rock];
        if (gap(from, centre) > 200 || gap(from, goal) <= gap(from, centre)) continue;
        float length = distance(from, goal), dx = (goal.x - from.x) / length, dy = (goal.y - from.y) / length;
        float ahead = (centre.x - from.x) * dx + (centre.y - from.y) * dy;
        float aside = (centre.y - from.y) * dx - (centre.x - from.x) * dy, berth = aside > 0 ? -7 : 7;
        if (ahead > 2.5f && fabsf(aside) < 5)
            return (Cell){centre.x - rounded(dy * berth), centre.y + rounded(dx * berth)};
    }
    return goal;
}

static inline Cell post_cell(int camp, int post) {
    static const Cell LOOKOUTS[2] = {{25, 17}, {125, 133}}, RALLIES[2] = {{118, 124}, {32, 26}};
    switch (post) {
    case HOME: return BASE_CELLS[camp];
    case LOOKOUT: return LOOKOUTS[camp];
    case RALLY: return RALLIES[camp];
    case SIEGE: return BASE_CELLS[!camp];
    default: return MINE_CELLS[post];
    }
}

/* The mine that is to camp 0 what this one is to the given camp. */
static inline int mirrored(int camp, int mine) {
    static const int OPPOSITES[MINES] = {0, 4, 3, 2, 1, 6, 5};
    return camp ? OPPOSITES[mine] : mine;
}

static inline int nearest_mine(Cell cell) {
    int nearest = 0;
    for (int mine = 1; mine < MINES; mine++)
        if (gap(cell, MINE_CELLS[mine]) < gap(cell, MINE_CELLS[nearest])) nearest = mine;
    return nearest;
}

/* A cell is taken if its stamp is at least the current one, so one increment frees all but the obstacles. */
static uint32_t stamps[SIDE + 2 * MARGIN][SIDE + 2 * MARGIN], current_stamp = 1;
static int8_t mine_in_reach[SIDE][SIDE];

static inline void free_all_cells(void) { current_stamp++; }
static inline bool is_free(Cell cell) { return stamps[cell.x + MARGIN][cell.y + MARGIN] < current_stamp; }

static inline void take(Cell cell) {
    if (is_free(cell)) stamps[cell.x + MARGIN][cell.y + MARGIN] = current_stamp;
}

/* The free cell nearest to a wish, among those within a small square of it and in reach of an origin. It is
   the origin if there is none. */
static inline Cell free_cell_near(Cell wish, Cell origin, int reach) {
    if (is_free(wish) && gap(wish, origin) <= reach) return wish;
    Cell best = origin;
    int best_gap = 1000;
    for (int x = wish.x - 3; x <= wish.x + 3; x++)
        for (int y = wish.y - 3; y <= wish.y + 3; y++) {
            Cell cell = {x, y};
            if (gap(cell, wish) < best_gap && gap(cell, origin) <= reach && is_free(cell))
                best = cell, best_gap = gap(cell, wish);
        }
    return best;
}

static inline bool is_obstacle(Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= SIDE || cell.y >= SIDE) return true;
    for (int rock = 0; rock < ROCK_COUNT; rock++)
        if (abs(cell.x - ROCK_CENTRES[rock].x) <= 3 && abs(cell.y - ROCK_CENTRES[rock].y) <= 3) return true;
    return gap(cell, MINE_CELLS[nearest_mine(cell)]) <= 2;
}

/* The plateaus have ramps on every side, so heights never hinder a walk and are left out. */
static inline void prepare_grid(void) {
    for (int x = -MARGIN; x < SIDE + MARGIN; x++)
        for (int y = -MARGIN; y < SIDE + MARGIN; y++)
            if (is_obstacle((Cell){x, y})) stamps[x + MARGIN][y + MARGIN] = UINT32_MAX;
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++) {
            int mine = nearest_mine((Cell){x, y});
            mine_in_reach[x][y] = gap((Cell){x, y}, MINE_CELLS[mine]) <= MINING_REACH ? mine : NO_MINE;
        }
}

#endif
