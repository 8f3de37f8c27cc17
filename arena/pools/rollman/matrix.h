/* A round as a zero-sum matrix game. Rollman picks a row and the ghosts a column, both in secret, so near a
   capture each side must mix its choices. */
#ifndef MATRIX_H
#define MATRIX_H

#include <math.h>

#include "world.h"

enum { MOST_COLUMNS = 32 };

typedef struct {
    int rows, columns;
    uint8_t directions[DIRECTIONS];
    Haunt haunts[MOST_COLUMNS];
    float payoffs[DIRECTIONS][MOST_COLUMNS]; /* To Rollman. */
    float row_mix[DIRECTIONS], column_mix[MOST_COLUMNS], value;
} Matrix;

static inline float row_payoff(const Matrix *matrix, int row) {
    float sum = 0;
    for (int column = 0; column < matrix->columns; column++)
        sum += matrix->column_mix[column] * matrix->payoffs[row][column];
    return sum;
}

static inline float column_payoff(const Matrix *matrix, int column) {
    float sum = 0;
    for (int row = 0; row < matrix->rows; row++) sum += matrix->row_mix[row] * matrix->payoffs[row][column];
    return sum;
}

/* The column that is worst for Rollman in this row. */
static inline int best_reply(const Matrix *matrix, int row) {
    int best = 0;
    for (int column = 1; column < matrix->columns; column++)
        if (matrix->payoffs[row][column] < matrix->payoffs[row][best]) best = column;
    return best;
}

/* Gives both sides their safest single choices, and tells whether neither could gain much by mixing. */
static inline bool solve_purely(Matrix *matrix) {
    float floor = -INFINITY, ceiling = INFINITY;
    int best_row = 0, best_column = 0;
    for (int row = 0; row < matrix->rows; row++) {
        float worst = matrix->payoffs[row][best_reply(matrix, row)];
        if (worst > floor) floor = worst, best_row = row;
    }
    for (int column = 0; column < matrix->columns; column++) {
        float worst = -INFINITY;
        for (int row = 0; row < matrix->rows; row++)
            worst = matrix->payoffs[row][column] > worst ? matrix->payoffs[row][column] : worst;
        if (worst < ceiling) ceiling = worst, best_column = column;
    }
    for (int row = 0; row < matrix->rows; row++) matrix->row_mix[row] = row == best_row;
    for (int column = 0; column < matrix->columns; column++)
        matrix->column_mix[column] = column == best_column;
    matrix->value = matrix->payoffs[best_row][best_column];
    return ceiling - floor < 0.3f;
}

/* One step of regret matching plus, for a side that wants high payoffs. */
static inline void match_regrets(float *mix, float *regrets, const float *payoffs, int count) {
    float mean = 0, total = 0;
    for (int at = 0; at < count; at++) mean += mix[at] * payoffs[at];
    for (int at = 0; at < count; at++) {
        float regret = regrets[at] + payoffs[at] - mean;
        total += regrets[at] = (regret + fabsf(regret)) * 0.5f;
    }
    if (total < 1e-6f) return;
    float scale = 1 / total;
    for (int at = 0; at < count; at++) mix[at] = regrets[at] * scale;
}

/* Finds an equilibrium, which is more exact with more steps. */
static inline void solve(Matrix *matrix, int steps) {
    if (solve_purely(matrix)) return;
    float row_regrets[DIRECTIONS] = {0}, column_regrets[MOST_COLUMNS] = {0}, payoffs[MOST_COLUMNS];
    float row_means[DIRECTIONS] = {0}, column_means[MOST_COLUMNS] = {0};
    /* Later steps count for more. */
    float total_weight = steps * (steps + 1.0f) * (2 * steps + 1) / 6;
    for (int step = 1; step <= steps; step++) {
        float weight = step * step / total_weight;
        for (int column = 0; column < matrix->columns; column++)
            payoffs[column] = -column_payoff(matrix, column);
        match_regrets(matrix->column_mix, column_regrets, payoffs, matrix->columns);
        for (int row = 0; row < matrix->rows; row++) payoffs[row] = row_payoff(matrix, row);
        match_regrets(matrix->row_mix, row_regrets, payoffs, matrix->rows);
        for (int row = 0; row < matrix->rows; row++) row_means[row] += weight * matrix->row_mix[row];
        for (int column = 0; column < matrix->columns; column++)
            column_means[column] += weight * matrix->column_mix[column];
    }
    memcpy(matrix->row_mix, row_means, sizeof row_means);
    memcpy(matrix->column_mix, column_means, sizeof column_means);
    matrix->value = 0;
    for (int row = 0; row < matrix->rows; row++)
        matrix->value += matrix->row_mix[row] * row_payoff(matrix, row);
}

/* Draws from a mix. A share too small to be more than the solver's error is never drawn. */
static inline int draw(const float *mix, int count, uint64_t *generator) {
    float total = 0;
    int chosen = 0;
    for (int at = 0; at < count; at++) {
        if (mix[at] < 0.02f) continue;
        total += mix[at];
        if (random_real(generator) * total < mix[at]) chosen = at;
    }
    return chosen;
}

#endif
