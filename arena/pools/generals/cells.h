/* Cells and sets of cells. A cell's number is 16 * row + column, so a spare column stops sets from wrapping.
 */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { SIDE = 15, STRIDE = 16, CELLS = SIDE * STRIDE, CENTRE = 7 * STRIDE + 7, NOWHERE = 255 };

/* In the order of the spec's directions. */
static const int STEPS[4] = {-STRIDE, STRIDE, -1, 1};

typedef struct {
    uint64_t words[4];
} CellSet;

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

static inline int row_of(int cell) { return cell >> 4; }
static inline int column_of(int cell) { return cell & 15; }
static inline bool on_board(int cell) { return cell >= 0 && cell < CELLS && column_of(cell) < SIDE; }

static inline int manhattan(int a, int b) {
    return abs(row_of(a) - row_of(b)) + abs(column_of(a) - column_of(b));
}

static inline int chebyshev(int a, int b) {
    return larger(abs(row_of(a) - row_of(b)), abs(column_of(a) - column_of(b)));
}

static inline bool has(const CellSet *set, int cell) { return set->words[cell >> 6] >> (cell & 63) & 1; }
static inline void insert(CellSet *set, int cell) { set->words[cell >> 6] |= 1ull << (cell & 63); }
static inline void discard(CellSet *set, int cell) { set->words[cell >> 6] &= ~(1ull << (cell & 63)); }

static inline CellSet only(int cell) {
    CellSet set = {{0}};
    insert(&set, cell);
    return set;
}

static inline CellSet either(CellSet a, CellSet b) {
    for (int at = 0; at < 4; at++) a.words[at] |= b.words[at];
    return a;
}

static inline CellSet both(CellSet a, CellSet b) {
    for (int at = 0; at < 4; at++) a.words[at] &= b.words[at];
    return a;
}

static inline CellSet without(CellSet a, CellSet b) {
    for (int at = 0; at < 4; at++) a.words[at] &= ~b.words[at];
    return a;
}

static inline bool is_empty(CellSet set) {
    return !(set.words[0] | set.words[1] | set.words[2] | set.words[3]);
}

static inline int size_of(CellSet set) {
    int size = 0;
    for (int at = 0; at < 4; at++) size += __builtin_popcountll(set.words[at]);
    return size;
}

/* Runs the next statement for each cell of a set. In it, `break` must not be used. */
#define FOR_CELLS(cell, set)                                                                                 \
    for (int word_ = 0, cell = 0; word_ < 4; word_++)                                                        \
        for (uint64_t bits_ = (set).words[word_]; bits_ && (cell = 64 * word_ + __builtin_ctzll(bits_), 1);  \
             bits_ &= bits_ - 1)

/* Adds to a set its neighbours to the left and right. */
static inline CellSet widened(CellSet set) {
    for (int at = 0; at < 4; at++)
        set.words[at] = (set.words[at] | set.words[at] << 1 | set.words[at] >> 1) & 0x7fff7fff7fff7fffull;
    return set;
}

/* Adds to a set its neighbours above and below. */
static inline CellSet heightened(CellSet set) {
    const uint64_t *w = set.words;
    return (CellSet){{w[0] | w[0] << 16 | w[0] >> 16 | w[1] << 48,
                      w[1] | w[1] << 16 | w[1] >> 16 | w[2] << 48 | w[0] >> 48,
                      w[2] | w[2] << 16 | w[2] >> 16 | w[3] << 48 | w[1] >> 48,
                      (w[3] | w[3] << 16 | w[3] >> 16 | w[2] >> 48) & 0xffffffffffffull}};
}

static inline CellSet within_step(CellSet set) { return either(widened(set), heightened(set)); }

/* Within two king's moves, which is the range of every skill. */
static inline CellSet within_range(CellSet set) { return heightened(heightened(widened(widened(set)))); }

#endif
