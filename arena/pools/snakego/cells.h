/* Sets of cells as bitboards. A cell is the number x * 16 + y. */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { SIDE = 16, CELLS = SIDE * SIDE, OFF_BOARD = -1, DIRECTIONS = 4 };

/* A column is 16 bits. With even and odd columns apart, a step of flood fill is a few vector operations. */
typedef uint16_t Columns __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));
typedef struct {
    Columns even, odd;
} Cells;

static const Cells NO_CELLS;
static Cells only[CELLS];                  /* The cell alone. */
static Cells ahead[CELLS][DIRECTIONS];     /* The line from a cell to the edge, without that cell. */
static int16_t step_to[CELLS][DIRECTIONS]; /* The next cell, or OFF_BOARD. */

enum { RIGHT, UP, LEFT, DOWN };

static inline int x_of(int cell) { return cell >> 4; }
static inline int y_of(int cell) { return cell & 15; }
static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }
static inline int manhattan(int a, int b) { return abs(x_of(a) - x_of(b)) + abs(y_of(a) - y_of(b)); }

static inline Cells either(Cells a, Cells b) { return (Cells){a.even | b.even, a.odd | b.odd}; }
static inline Cells both(Cells a, Cells b) { return (Cells){a.even & b.even, a.odd & b.odd}; }
static inline Cells without(Cells a, Cells b) { return (Cells){a.even & ~b.even, a.odd & ~b.odd}; }
static inline Cells differing(Cells a, Cells b) { return (Cells){a.even ^ b.even, a.odd ^ b.odd}; }
static inline Cells all_but(Cells a) { return (Cells){~a.even, ~a.odd}; }

static inline bool any(Cells cells) {
    Halves halves = (Halves)(cells.even | cells.odd);
    return halves[0] | halves[1];
}

static inline int has(const Cells *cells, int cell) {
    const Columns *columns = x_of(cell) & 1 ? &cells->odd : &cells->even;
    return (*columns)[x_of(cell) >> 1] >> y_of(cell) & 1;
}

static inline Halves count_by_nibble(Columns columns) {
    Halves bits = (Halves)columns;
    bits -= bits >> 1 & 0x5555555555555555;
    return (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
}

/* Right for every set but the whole board. */
static inline int count(Cells cells) {
    Halves nibbles = count_by_nibble(cells.even) + count_by_nibble(cells.odd);
    Halves bytes = (nibbles & 0x0f0f0f0f0f0f0f0f) + (nibbles >> 4 & 0x0f0f0f0f0f0f0f0f);
    return (int)((bytes[0] + bytes[1]) * 0x0101010101010101 >> 56);
}

static inline Cells beside(Cells cells) {
    Columns even = cells.even, odd = cells.odd;
    Halves evens = (Halves)even, odds = (Halves)odd;
    Columns odd_before = (Columns)(odds << 16 | (Halves){0, odds[0]} >> 48);
    Columns even_after = (Columns)(evens >> 16 | (Halves){evens[1], 0} << 48);
    return (Cells){even << 1 | even >> 1 | odd | odd_before, odd << 1 | odd >> 1 | even | even_after};
}

/* One step of flood fill. */
static inline Cells spread(Cells cells, Cells open) { return either(cells, both(beside(cells), open)); }

/* For two cells in one row or column. */
static inline int direction_to(int from, int to) {
    if (x_of(from) != x_of(to)) return to > from ? RIGHT : LEFT;
    return to > from ? UP : DOWN;
}

/* The straight line after `from`, up to and with `to`. */
static inline Cells segment(int from, int to) {
    int direction = direction_to(from, to);
    return differing(ahead[from][direction], ahead[to][direction]);
}

static inline void prepare_cells(void) {
    for (int cell = 0; cell < CELLS; cell++) {
        int x = x_of(cell), y = y_of(cell);
        (*(x & 1 ? &only[cell].odd : &only[cell].even))[x >> 1] = 1 << y;
        step_to[cell][RIGHT] = x < SIDE - 1 ? cell + SIDE : OFF_BOARD;
        step_to[cell][UP] = y < SIDE - 1 ? cell + 1 : OFF_BOARD;
        step_to[cell][LEFT] = x > 0 ? cell - SIDE : OFF_BOARD;
        step_to[cell][DOWN] = y > 0 ? cell - 1 : OFF_BOARD;
    }
    for (int cell = 0; cell < CELLS; cell++)
        for (int way = 0; way < DIRECTIONS; way++)
            for (int next = step_to[cell][way]; next != OFF_BOARD; next = step_to[next][way])
                ahead[cell][way] = either(ahead[cell][way], only[next]);
}

#endif
