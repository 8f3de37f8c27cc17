/* The map: distances, heights, where each unit starts, and the best stride in a direction. */
#ifndef MAP_H
#define MAP_H

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"

typedef lota_Cell Cell;

/* A unit's index is its id less 10. Each camp's first tower is the one nearer to its spring. */
enum { FIRST_ID = 10, FIRST_SPRING = 4, FIRST_MONSTER = 6, FIRST_HERO = 29, UNITS = 39, TEAM = 5 };
enum { SIDE = 151, TOP_SPEED = 60, STRIDE_SPAN = 16 };

static const Cell HOMES[UNITS] = {
    {75, 116}, {116, 75}, {75, 34},   {34, 75},   {5, 145},  {145, 5}, {8, 34},   {34, 34},
    {54, 8},   {54, 75},  {142, 116}, {116, 116}, {96, 142}, {96, 75}, {8, 102},  {54, 54},
    {54, 115}, {142, 58}, {96, 96},   {96, 35},   {34, 54},  {56, 34}, {116, 96}, {94, 116},
    {32, 95},  {118, 55}, {5, 5},     {145, 145}, {75, 75},  {6, 144}, {4, 144},  {6, 146},
    {6, 142},  {8, 144},  {144, 6},   {146, 6},   {144, 4},  {144, 8}, {142, 6}};

/* The building or monster that takes each one's place when the map is turned half round. */
static const int8_t OPPOSITES[FIRST_HERO] = {2,  3,  0,  1,  5,  4,  10, 11, 12, 13, 6,  7,  8,  9, 17,
                                             18, 19, 14, 15, 16, 22, 23, 20, 21, 25, 24, 27, 26, 28};

/* The cells around one, nearest first, and then by x and y, as the rules order them. */
static const Cell AROUND[] = {{0, 0},  {-1, 0},  {0, -1}, {0, 1},  {1, 0}, {-1, -1}, {-1, 1},
                              {1, -1}, {1, 1},   {-2, 0}, {0, -2}, {0, 2}, {2, 0},   {-2, -1},
                              {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1},  {2, 1}};
enum { AROUND_COUNT = sizeof AROUND / sizeof *AROUND };

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline float at_most(float value, float limit) { return value < limit ? value : limit; }
static inline float at_least(float value, float limit) { return value > limit ? value : limit; }

/* The squared distance, which is what the rules measure. */
static inline int gap(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
static inline float distance(Cell a, Cell b) { return sqrtf((unsigned)gap(a, b)); }
static inline bool same_cell(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
static inline bool on_map(Cell cell) { return (unsigned)cell.x < SIDE && (unsigned)cell.y < SIDE; }
static inline Cell shifted(Cell cell, int dx, int dy) { return (Cell){cell.x + dx, cell.y + dy}; }

static inline Cell clamped(Cell cell) {
    return (Cell){larger(0, smaller(cell.x, SIDE - 1)), larger(0, smaller(cell.y, SIDE - 1))};
}

/* The three hills lie on the diagonal, 70 cells apart. */
static inline int height(Cell cell) {
    int hill = cell.x < 40 ? 5 : cell.x < 110 ? 75 : 145;
    return larger(0, smaller(7 - larger(abs(cell.x - hill), abs(cell.y - hill)), 3));
}

static inline bool in_view(Cell eye, Cell cell) {
    return gap(eye, cell) <= lota_VIEW && height(cell) < height(eye) + 2;
}

/* The cell that lies this far from `from`, on the line to `to`. A negative length leads away. */
static inline Cell along(Cell from, Cell to, float length) {
    float share = length / at_least(distance(from, to), 1);
    return clamped((Cell){from.x + (to.x - from.x) * share + 0.5f, from.y + (to.y - from.y) * share + 0.5f});
}

/* Whether an arrow from `start` to `end` passes through the cell. */
static inline bool on_segment(Cell cell, Cell start, Cell end) {
    int dx = end.x - start.x, dy = end.y - start.y, px = cell.x - start.x, py = cell.y - start.y;
    int ahead = px * dx + py * dy, aside = px * dy - py * dx, length = dx * dx + dy * dy;
    return ahead >= 0 && ahead <= length && 4 * aside * aside <= length;
}

static Cell nearest_offset(Cell goal, int speed) {
    Cell best = {0, 0};
    for (int x = -9; x <= 9; x++)
        for (int y = -9; y <= 9; y++)
            if (x * x + y * y <= speed && gap((Cell){x, y}, goal) < gap(best, goal)) best = (Cell){x, y};
    return best;
}

/* The cell nearest to `to` that one move at this speed reaches. The answers are kept by direction. */
static inline Cell stride(Cell from, Cell to, int speed) {
    static Cell known[TOP_SPEED + 1][2 * STRIDE_SPAN + 1][2 * STRIDE_SPAN + 1];
    if (gap(from, to) <= speed) return to;
    int dx = to.x - from.x, dy = to.y - from.y, span = larger(abs(dx), abs(dy));
    if (span > STRIDE_SPAN) {
        float scale = (STRIDE_SPAN + 0.5f) / span;
        dx *= scale, dy *= scale;
    }
    Cell *offset = &known[speed][dx + STRIDE_SPAN][dy + STRIDE_SPAN];
    if (!offset->x && !offset->y) *offset = nearest_offset((Cell){dx, dy}, speed);
    return shifted(from, offset->x, offset->y);
}

#endif
