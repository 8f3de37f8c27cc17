/* Judges its likeliest moves by rollouts, in which both sides play the network's one-round equilibrium for
   many rounds. It corrects the round's matrix with what the rollouts find, and plays the new equilibrium. */
#include "root.h"

static const int CANDIDATES = 4; // tune: 1 to 12
static const int ROLLOUTS = 2;   // tune: 1 to 20
static const int LENGTH = 7;     // tune: 1 to 40
/* Each later round's news counts this much of the one before, since a long line seldom comes true. */
static const double FADE = 0.88; // tune: 0.5 to 1
/* A move that trails the best by more points than this gets no rollout. */
static const double WINDOW = 6.0; // tune: 0 to 100

/* By how much a rollout beats the network's guess. It adds up each matrix's value less the guess before it,
   which leaves out the luck of the guessing games. */
static float roll_out(const World *start, int direction, Haunt haunt) {
    World world;
    copy_world(&world, start);
    play_round(&world, direction, haunt);
    float surprise = 0, weight = FADE;
    for (int round = 0; round < LENGTH && !world.status.over; round++, weight *= FADE) {
        Matrix matrix;
        look_ahead(&matrix, &world, 0);
        surprise += weight * (matrix.value - value_of(&world.board, &world.status));
        int row = draw(matrix.row_mix, matrix.rows, &generator);
        play_round(&world, matrix.directions[row],
                   matrix.haunts[draw(matrix.column_mix, matrix.columns, &generator)]);
    }
    return surprise;
}

/* Lists the moves with the highest merits, best first, and gives their number. It spoils the merits. */
static int shortlist(float *merits, int count, int *listed) {
    float lowest = -INFINITY;
    for (int length = 0;; length++) {
        int best = 0;
        for (int move = 1; move < count; move++)
            if (merits[move] > merits[best]) best = move;
        if (!length) lowest = merits[best] - WINDOW;
        if (length == CANDIDATES || merits[best] < lowest) return length;
        listed[length] = best, merits[best] = -INFINITY;
    }
}

/* Gives each of the player's moves a correction, in points for Rollman. A move with no rollout gets the worst
   of those that were found. The other side's first move takes its likeliest values in turn. */
static void find_corrections(const Matrix *matrix, const World *world, int player, float *corrections) {
    bool rolls = player == rollman_ROLLMAN;
    float row_merits[DIRECTIONS], column_merits[MOST_COLUMNS], worst = rolls ? INFINITY : -INFINITY;
    int rows[DIRECTIONS], columns[MOST_COLUMNS];
    for (int row = 0; row < matrix->rows; row++) row_merits[row] = row_payoff(matrix, row);
    for (int column = 0; column < matrix->columns; column++)
        column_merits[column] = -column_payoff(matrix, column);
    int row_count = shortlist(row_merits, matrix->rows, rows),
        column_count = shortlist(column_merits, matrix->columns, columns);
    int count = rolls ? row_count : column_count;
    float means[MOST_COLUMNS] = {0};
    for (int at = 0; at < count; at++) {
        for (int rollout = 0; count > 1 && rollout < ROLLOUTS; rollout++) {
            int row = rows[rolls ? at : rollout % row_count],
                column = columns[rolls ? rollout % column_count : at];
            means[at] += roll_out(world, matrix->directions[row], matrix->haunts[column]) / ROLLOUTS;
        }
        worst = rolls ? fminf(worst, means[at]) : fmaxf(worst, means[at]);
    }
    for (int move = 0; move < MOST_COLUMNS; move++) corrections[move] = worst;
    for (int at = 0; at < count; at++) corrections[rolls ? rows[at] : columns[at]] = means[at];
}

static void correct(Matrix *matrix, const World *world, int player) {
    if (is_decided(&world->status)) return;
    float corrections[MOST_COLUMNS];
    solve(matrix, 60);
    find_corrections(matrix, world, player, corrections);
    for (int row = 0; row < matrix->rows; row++)
        for (int column = 0; column < matrix->columns; column++)
            matrix->payoffs[row][column] += corrections[player == rollman_ROLLMAN ? row : column];
}

static int roll(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_ROLLMAN);
    correct(&matrix, world, rollman_ROLLMAN);
    return choose_direction(&matrix);
}

static Haunt haunt(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_GHOSTS);
    correct(&matrix, world, rollman_GHOSTS);
    return choose_haunt(&matrix);
}

int main(void) { play_match(roll, haunt); }
