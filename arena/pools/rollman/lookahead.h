/* Fills a round's matrix from the network. The ghosts have up to 125 joint moves, and only a dozen or two
   become columns: those met while improving one ghost's move at a time. */
#ifndef LOOKAHEAD_H
#define LOOKAHEAD_H

#include "matrix.h"
#include "value.h"

/* The first half of the round, for each row. */
typedef struct {
    World worlds[DIRECTIONS];
    Stride strides[DIRECTIONS];
    const Status *before;
} Halfway;

static inline void begin_round(Matrix *matrix, Halfway *halfway, const World *world) {
    int cell = world->status.rollman;
    halfway->before = &world->status;
    matrix->rows = maze.move_count[cell], matrix->columns = 0;
    for (int row = 0; row < matrix->rows; row++) {
        matrix->directions[row] = maze.moves[cell][row];
        copy_world(&halfway->worlds[row], world);
        halfway->strides[row] = move_rollman(&halfway->worlds[row], matrix->directions[row]);
    }
}

static inline float finish_round(const Halfway *halfway, int row, Haunt haunt) {
    const Board *board = &halfway->worlds[row].board;
    Status after = halfway->worlds[row].status;
    move_ghosts(board, &after, halfway->strides[row], haunt);
    return payoff_of(halfway->before, board, &after);
}

/* Rollman's best row in a column. */
static inline int best_escape(const Matrix *matrix, int column) {
    int best = 0;
    for (int row = 1; row < matrix->rows; row++)
        if (matrix->payoffs[row][column] > matrix->payoffs[best][column]) best = row;
    return best;
}

static inline float cautious_payoff(const Matrix *matrix, int column) {
    return matrix->payoffs[best_escape(matrix, column)][column];
}

/* Adds the column unless it is there already. It gives NONE if there is no room, or as soon as some row's
   payoff reaches the cutoff. The first row that it tries is `likely`. */
static inline int find_column(Matrix *matrix, const Halfway *halfway, Haunt haunt, int likely, float cutoff) {
    for (int column = 0; column < matrix->columns; column++)
        if (!memcmp(&matrix->haunts[column], &haunt, sizeof haunt)) return column;
    if (matrix->columns == MOST_COLUMNS) return NONE;
    int column = matrix->columns;
    for (int tried = 0, row = likely; tried < matrix->rows; tried++, row = (row + 1) % matrix->rows)
        if ((matrix->payoffs[row][column] = finish_round(halfway, row, haunt)) >= cutoff) return NONE;
    matrix->haunts[column] = haunt;
    return matrix->columns++;
}

/* Starts from the column that is judged lowest, and lets each ghost in turn try to lower it. With `prunes`,
   a column is given up once it cannot be the new lowest. */
static inline void add_columns(Matrix *matrix, const Halfway *halfway, float judge(const Matrix *, int),
                               bool prunes) {
    int ranked[GHOSTS], best = 0;
    rank_ghosts(halfway->before, ranked);
    for (int column = 1; column < matrix->columns; column++)
        if (judge(matrix, column) < judge(matrix, best)) best = column;
    for (int rank = 0; rank < GHOSTS; rank++) {
        int ghost = ranked[rank], cell = halfway->before->ghosts[ghost];
        Haunt haunt = matrix->haunts[best];
        for (int move = 0; move < maze.move_count[cell]; move++) {
            float lowest = judge(matrix, best);
            haunt.of[ghost] = maze.moves[cell][move];
            int column =
                find_column(matrix, halfway, haunt, best_escape(matrix, best), prunes ? lowest : INFINITY);
            if (column != NONE && judge(matrix, column) < lowest) best = column;
        }
    }
}

/* Each of the `passes` adds the ghosts' answers to Rollman's mix. With none it is about three times as quick,
   and makes one only when contact is near. */
static inline void look_ahead(Matrix *matrix, const World *world, int passes) {
    const Status *status = &world->status;
    Halfway halfway;
    begin_round(matrix, &halfway, world);
    find_column(matrix, &halfway, direct_chase(status), 0, INFINITY);
    if (status->freeze) {
        solve_purely(matrix);
        return;
    }
    add_columns(matrix, &halfway, cautious_payoff, !passes);
    int steps = passes ? 60 : 12;
    solve(matrix, steps);
    for (int pass = 0; pass < larger(passes, ghost_gap(status) <= 2 + (status->speed > 0)); pass++) {
        int known = matrix->columns;
        add_columns(matrix, &halfway, column_payoff, false);
        if (matrix->columns == known) break;
        solve(matrix, 2 * steps);
    }
}

#endif
