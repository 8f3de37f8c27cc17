/* Races its choices through short playouts in which both players do what a value network likes best. The
   network was trained by self-play, and also makes the draft. */
#include "arena.h"
#include "network_player.h"

static const int PLAYOUTS = 1000;      // tune: 10 to 10000
static const int GUESS_PLAYOUTS = 600; // tune: 0 to 10000
static const int TURNS = 4;            // tune: 1 to 10
/* In a playout's result, each turn's appraisal counts this much beside the next one's. */
static const double FADE = 0.6; // tune: 0 to 1
/* How much the network's first opinion of a move counts beside its playouts. */
static const double FIRST_OPINION = 0.25; // tune: 0 to 1

enum { WIDTH = 8 };

/* The result for `me`, who has just decided in that phase. */
static float play_on(Trial *trial, int me, int phase) {
    int winner = bout_winner(&trial->battle, me), side = phase == TO_ASSERT ? me : !me;
    uint64_t luck = trial->setting.luck.generator;
    float total = 0, weight = 0;
    for (int turn = 0; turn < TURNS; turn++, side = !side) {
        /* Each turn has luck of its own, so that a draw more or less in one does not shift the rest. */
        trial->setting.luck.generator = random_bits(&luck);
        if (winner == NOBODY && (turn > 0 || phase == TO_ACT))
            winner = try_guess(trial, side, imagined_guess(trial, side));
        trial->setting.luck.generator = random_bits(&luck);
        float chance = winner == side;
        if (winner == NOBODY) {
            Options options;
            rank_moves(trial, side, 1, &options);
            chance = options.v[0].score;
            winner = try_move(trial, side, options.v[0].move);
        }
        total = FADE * total + (side == me ? chance : 1 - chance), weight = FADE * weight + 1;
    }
    return total / weight + knowledge_lead(trial, me);
}

static float attempt_move(Trial *trial, int me, const void *choices, int choice) {
    uint64_t luck = trial->setting.luck.generator;
    try_move(trial, me, ((const Option *)choices)[choice].move);
    trial->setting.luck.generator = luck;
    return play_on(trial, me, TO_ACT);
}

static float attempt_guess(Trial *trial, int me, const void *choices, int choice) {
    try_guess(trial, me, ((const GuessOption *)choices)[choice].guess);
    return play_on(trial, me, TO_ASSERT);
}

static int choose_move(Player *player, const Options *options) {
    Race race = {0};
    for (int at = 0; at < options->n; at++) {
        enter(&race, 0);
        race.bonus[at] = FIRST_OPINION * options->v[at].score;
    }
    return run_race(&race, player, attempt_move, options->v, PLAYOUTS);
}

static int choose_guess(Player *player, const GuessOptions *options) {
    return race_guesses(player, options, attempt_guess, GUESS_PLAYOUTS);
}

int main(void) { play_network_match((Strategy){choose_guess, choose_move, WIDTH}); }
