/* Searches a few turns deep by alpha-beta, in each of many worlds with their dodges fixed, and judges the
   leaves by value.h. It expects the enemy's best reply, where a playout expects the usual one. */
#include "arena.h"
#include "race.h"

/* The turns searched after its own. It looks further when few fish are left. */
static const int DEPTH = 3;         // tune: 0 to 6
static const int ENDGAME_DEPTH = 7; // tune: 0 to 12
static const int BRANCHES = 3;      // tune: 1 to 8
static const int SEARCHES = 400;    // tune: 10 to 4000
static const int GUESS_PLAYOUTS = 600; // tune: 0 to 10000

enum { WIDTH = 10, ENDGAME_FISH = 3 };

/* The result for `me`, if it lies between the bounds, after `side` makes the move. */
static float search(Trial *trial, int me, int side, Move move, int depth, float alpha, float beta) {
    uint64_t luck = trial->setting.luck.generator;
    int winner = try_move(trial, side, move);
    side = !side;
    if (winner == NOBODY && depth == 0) return judged_result(trial, me, side);
    trial->setting.luck.generator = random_bits(&luck);
    if (winner == NOBODY) winner = try_usual_guess(trial, side);
    if (winner != NOBODY) return final_result(trial, me, winner);

    Options options;
    list_options(&trial->battle, &trial->setting, side, &options);
    shortlist(&options, BRANCHES);
    for (int at = 0; at < options.n && alpha < beta; at++) {
        Trial next = *trial;
        float result = search(&next, me, side, options.v[at].move, depth - 1, alpha, beta);
        if (side == me && result > alpha) alpha = result;
        if (side != me && result < beta) beta = result;
    }
    return side == me ? alpha : beta;
}

static float attempt_move(Trial *trial, int me, const void *choices, int choice) {
    int fish = head_count(trial->battle.living[0]) + head_count(trial->battle.living[1]);
    Move move = ((const Option *)choices)[choice].move;
    return search(trial, me, me, move, fish <= ENDGAME_FISH ? ENDGAME_DEPTH : DEPTH, -1, 2);
}

static int choose_move(Player *player, const Options *options) {
    return race_moves(player, options, attempt_move, SEARCHES);
}

static int choose_guess(Player *player, const GuessOptions *options) {
    return race_guesses(player, options, GUESS_PLAYOUTS);
}

int main(void) { play_match((Strategy){choose_guess, choose_move, WIDTH}); }
