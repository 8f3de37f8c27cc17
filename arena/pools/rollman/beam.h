/* A beam search over one side's moves, in which the other side plays the network's one-round equilibrium. */
#ifndef BEAM_H
#define BEAM_H

#include "root.h"

static const int WIDTH = 6;  // tune: 1 to 32
static const int DEPTH = 10; // tune: 2 to 40
/* Each later round's news counts this much of the one before, since a long line seldom comes true. */
static const double FADE = 0.93; // tune: 0.5 to 1

enum { MOST_WIDTH = 32 };

typedef struct {
    World world;
    float score; /* For the searching side. */
    int first;   /* The root's row or column with which the line began. */
} Line;

/* A line with one more round. Branches with the same key end alike, so only the best of them is kept. */
typedef struct {
    float score;
    int parent, first, direction, key;
    Haunt haunt;
} Branch;

typedef struct {
    Branch best[MOST_WIDTH];
    int count;
} Branches;

static inline void offer_branch(Branches *branches, Branch offered) {
    Branch *list = branches->best;
    int at = 0;
    while (at < branches->count && list[at].key != offered.key) at++;
    if (at == WIDTH) at--;
    if (at < branches->count && list[at].score >= offered.score) return;
    branches->count += at == branches->count;
    for (; at > 0 && list[at - 1].score < offered.score; at--) list[at] = list[at - 1];
    list[at] = offered;
}

/* A branch's score is its line's, and `weight` times what its payoff has over the network's guess. */
static inline void branch_out(Branches *branches, const Line *line, int parent, const Matrix *matrix,
                              int player, float weight) {
    const Status *status = &line->world.status;
    float guess = value_of(&line->world.board, status);
    int row = draw(matrix->row_mix, matrix->rows, &generator);
    int column = draw(matrix->column_mix, matrix->columns, &generator);
    for (int choice = 0; choice < (player == rollman_ROLLMAN ? matrix->rows : matrix->columns); choice++) {
        Branch branch = {.parent = parent, .first = line->first == NONE ? choice : line->first};
        if (player == rollman_ROLLMAN) {
            /* The ghosts' mix may leave a gap only because he is not expected to try it. */
            float payoff = 0.7f * row_payoff(matrix, choice) +
                           0.3f * matrix->payoffs[choice][best_reply(matrix, choice)];
            branch.score = line->score + weight * (payoff - guess);
            branch.direction = matrix->directions[choice], branch.haunt = matrix->haunts[column];
            branch.key = stride_of(status, branch.direction).to;
        } else {
            float payoff = 0.7f * column_payoff(matrix, choice) + 0.3f * cautious_payoff(matrix, choice);
            branch.score = line->score - weight * (payoff - guess);
            branch.direction = matrix->directions[row], branch.haunt = matrix->haunts[choice];
            for (int ghost = 0; ghost < GHOSTS; ghost++)
                branch.key = branch.key * 1021 + maze.next[status->ghosts[ghost]][branch.haunt.of[ghost]];
        }
        offer_branch(branches, branch);
    }
}

/* Whether the equilibrium's rows could fare very differently against its columns. A beam's single
   choice could then be guessed and punished. */
static inline bool is_guessing_game(const Matrix *matrix) {
    for (int row = 0; row < matrix->rows; row++)
        if (matrix->row_mix[row] > 0.05f && matrix->payoffs[row][best_reply(matrix, row)] < matrix->value - 8)
            return true;
    return false;
}

/* The row or column of the root's solved matrix that starts the player's best line. */
static inline int search_beam(const Matrix *root, const World *world, int player) {
    static Line beams[2][MOST_WIDTH];
    copy_world(&beams[0][0].world, world);
    beams[0][0].score = 0, beams[0][0].first = NONE;
    float weight = 1;
    for (int depth = 0, lines = 1;; depth++, weight *= FADE) {
        const Line *old = beams[depth % 2];
        Branches branches = {.count = 0};
        for (int parent = 0; parent < lines; parent++) {
            const Line *line = &old[parent];
            if (line->world.status.over) {
                offer_branch(
                    &branches,
                    (Branch){.score = line->score, .parent = parent, .first = line->first, .key = NONE});
                continue;
            }
            Matrix matrix;
            if (depth) look_ahead(&matrix, &line->world, 0);
            branch_out(&branches, line, parent, depth ? &matrix : root, player, weight);
        }
        bool agreed = true;
        lines = branches.count;
        for (int at = 0; at < lines; at++) {
            const Branch *branch = &branches.best[at];
            Line *line = &beams[(depth + 1) % 2][at];
            copy_world(&line->world, &old[branch->parent].world);
            if (!line->world.status.over) play_round(&line->world, branch->direction, branch->haunt);
            line->score = branch->score, line->first = branch->first;
            agreed &= branch->first == branches.best[0].first;
        }
        if (agreed || depth + 1 == DEPTH) return branches.best[0].first;
    }
}

#endif
