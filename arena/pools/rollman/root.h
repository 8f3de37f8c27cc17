/* What the bots that use the network do before and after their own searches. */
#ifndef ROOT_H
#define ROOT_H

#include "client.h"
#include "harvest.h"
#include "lookahead.h"

/* The network sees beans only as a blur, so this share of each row's best route is added to its payoffs. */
static const double HARVEST_SHARE = 1.0; // tune: 0 to 3

/* The ghosts need the freedom term to close in from afar. In full, it would make Rollman timid. */
static const double WARINESS = 0.2; // tune: 0 to 2
static const int PASSES = 1;        // tune: 0 to 3

/* A lead that the rest of the game rarely overturns is not worth a deep search. */
static inline bool is_decided(const Status *status) {
    int final_rounds = rollman_LEVELS.v[2].rounds - (maze.level == 3 ? status->round : 0);
    int open_rounds = maze.level == 3
                          ? 0
                          : maze.rounds - status->round + (maze.level == 1 ? rollman_LEVELS.v[1].rounds : 0);
    return status->margin > 250 + 4 * final_rounds || status->margin < -150 - open_rounds / 2;
}

static inline void add_to_row(Matrix *matrix, int row, float bonus) {
    for (int column = 0; column < matrix->columns; column++) matrix->payoffs[row][column] += bonus;
}

static inline void add_harvest(Matrix *matrix, const World *world) {
    if (HARVEST_SHARE == 0) return;
    float harvests[DIRECTIONS], best = 0;
    for (int row = 0; row < matrix->rows; row++) {
        harvests[row] = harvest_after(world, matrix->directions[row]);
        best = harvests[row] > best ? harvests[row] : best;
    }
    for (int row = 0; row < matrix->rows; row++)
        add_to_row(matrix, row, HARVEST_SHARE * (harvests[row] - best));
}

/* The matrix of the round that is to be played, as this player judges it. */
static inline void open_round(Matrix *matrix, const World *world, int player) {
    freedom_share = player == rollman_ROLLMAN ? WARINESS : 1;
    look_ahead(matrix, world, PASSES);
    if (player == rollman_ROLLMAN) add_harvest(matrix, world);
}

static inline int choose_direction(Matrix *matrix) {
    solve(matrix, 150);
    return matrix->directions[draw(matrix->row_mix, matrix->rows, &generator)];
}

static inline Haunt choose_haunt(Matrix *matrix) {
    solve(matrix, 150);
    return matrix->haunts[draw(matrix->column_mix, matrix->columns, &generator)];
}

#endif
