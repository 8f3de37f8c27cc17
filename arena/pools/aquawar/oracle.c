/* Plays each candidate out for a few turns, many times, in worlds drawn from its belief. In a playout both
   players deduce and assert from what is public, so it learns what a skill would give away, and when a guess
   beats waiting. */
#include "arena.h"
#include "race.h"

static const int PLAYOUTS = 4000;       // tune: 10 to 20000
static const int GUESS_PLAYOUTS = 2000; // tune: 0 to 10000
static const int WIDTH = 10;            // tune: 2 to 20

static float attempt_move(Trial *trial, int me, const void *choices, int choice) {
    return play_out(trial, me, me, ((const Option *)choices)[choice].move);
}

static int choose_move(Player *player, const Options *options) {
    return race_moves(player, options, attempt_move, PLAYOUTS);
}

static float attempt_guess(Trial *trial, int me, const void *choices, int choice) {
    int winner = try_guess(trial, me, ((const GuessOption *)choices)[choice].guess);
    if (winner != NOBODY) return final_result(trial, me, winner);
    return play_out(trial, me, me, usual_move(&trial->battle, &trial->setting, me));
}

static int choose_guess(Player *player, const GuessOptions *options) {
    return race_guesses(player, options, attempt_guess, GUESS_PLAYOUTS);
}

int main(void) { play_match((Strategy){choose_guess, choose_move, WIDTH}); }
