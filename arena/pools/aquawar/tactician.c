/* Searches by expectimax with alpha-beta pruning in each of several worlds, and judges the leaves by value.h.
   It deepens a turn at a time, and drops the choices that have fallen behind. It expects the enemy's best
   reply, where a playout expects the usual one. */
#include "arena.h"
#include "trial.h"

/* No deeper search is begun once this many positions have been judged for a move, or half as many for an
   assertion. */
static const int POSITIONS = 3500; // tune: 1 to 200000
static const int WORLDS = 14;      // tune: 1 to 64
/* The moves that are searched below the root. */
static const int BRANCHES = 3; // tune: 1 to 8
/* A choice is dropped when it trails by this, over the square root of the depth. */
static const double LAG = 0.16; // tune: 0.02 to 0.5

static const int SEARCHES_GUESSES = 1; // tune: 0 to 1

enum { WIDTH = 16, INNER_WIDTH = 9, MOST_TURNS = 14 };

static const float DODGE = 0.3f, WORST = -0.1f, BEST = 1.1f;
static int positions;

/* These all give the result for `me`. One outside the bounds is only a bound itself. */
static float search_move(const Trial *trial, int me, int side, Move move, int depth, float alpha, float beta);

/* Keeps the moves that look best one turn ahead. */
static void order_moves(const Trial *trial, int me, int side, Options *options) {
    list_options(&trial->battle, &trial->setting, side, options);
    if (options->n > INNER_WIDTH) shortlist(options, INNER_WIDTH);
    for (Option *option = options->v; option < options->v + options->n; option++) {
        float result = search_move(trial, me, side, option->move, 0, WORST, BEST);
        option->score = (side == me ? result : -result) + TRUST * option->score;
    }
    shortlist(options, BRANCHES);
}

static float search_moves(const Trial *trial, int me, int side, int depth, float alpha, float beta) {
    Options options;
    if (depth > 0) {
        order_moves(trial, me, side, &options);
    } else {
        list_options(&trial->battle, &trial->setting, side, &options);
        shortlist(&options, 2 * BRANCHES);
    }
    float best = side == me ? WORST : BEST;
    for (int at = 0; at < options.n && alpha < beta; at++) {
        float result = search_move(trial, me, side, options.v[at].move, depth, alpha, beta);
        if (side == me ? result > best : result < best) best = result;
        if (side == me && result > alpha) alpha = result;
        if (side != me && result < beta) beta = result;
    }
    return best;
}

/* `side` has just moved. The reply's assertion follows the policy. */
static float search_reply(Trial *trial, int me, int side, int depth, float alpha, float beta) {
    int winner = bout_winner(&trial->battle, side);
    positions++;
    if (winner == NOBODY && depth == 0) return judged_result(trial, me, !side);
    if (winner == NOBODY) winner = try_usual_guess(trial, !side);
    if (winner != NOBODY) return final_result(trial, me, winner);
    return search_moves(trial, me, !side, depth - 1, alpha, beta);
}

/* The dodges of one move are taken to fail or succeed together, which is exact if there is only one. */
static float search_move(const Trial *trial, int me, int side, Move move, int depth, float alpha,
                         float beta) {
    Trial next = *trial;
    Luck luck = {.dodging = NEVER};
    play_move(&next.battle, &luck, side, move);
    if (!luck.consulted) return search_reply(&next, me, side, depth, alpha, beta);

    float low = (alpha - DODGE * BEST) / (1 - DODGE), high = (beta - DODGE * WORST) / (1 - DODGE);
    float landed = (1 - DODGE) * search_reply(&next, me, side, depth, low, high);
    if (landed + DODGE * BEST <= alpha) return alpha;
    if (landed + DODGE * WORST >= beta) return beta;
    next = *trial;
    play_move(&next.battle, &(Luck){.dodging = ALWAYS}, side, move);
    return landed +
           DODGE * search_reply(&next, me, side, depth, (alpha - landed) / DODGE, (beta - landed) / DODGE);
}

typedef float Search(Trial trial, int me, const void *choices, int choice, int depth);

/* `bonus` is added to each choice's result. */
static int deepen(Player *player, Search *search, const void *choices, const float *bonus, int count,
                  int worlds, int effort) {
    uint64_t series = random_bits(&player->generator);
    float results[WIDTH] = {0};
    int open = BIT(count) - 1, best = 0;
    positions = 0;
    for (int depth = 0; open != BIT(best) && positions < effort && depth < MOST_TURNS; depth++) {
        /* The last depth keeps a say, since the judgement swings with who moves last. */
        float share = depth ? 0.7f : 1;
        EACH(choice, open) results[choice] += share * (bonus[choice] - results[choice]);
        for (int number = 0; number < worlds; number++) {
            Trial trial = make_trial(player, series, number);
            EACH(choice, open)
            results[choice] += share * search(trial, player->me, choices, choice, depth) / worlds;
        }
        EACH(choice, open) if (results[choice] > results[best]) best = choice;
        EACH(choice, open) if (results[choice] < results[best] - LAG / sqrt(depth + 1)) open &= ~BIT(choice);
    }
    return best;
}

static float search_own_move(Trial trial, int me, const void *choices, int choice, int depth) {
    return search_move(&trial, me, me, ((const Option *)choices)[choice].move, depth, WORST, BEST);
}

static int choose_move(Player *player, const Options *options) {
    float bonus[WIDTH];
    for (int at = 0; at < options->n; at++) bonus[at] = TRUST * options->v[at].score;
    return deepen(player, search_own_move, options->v, bonus, options->n, WORLDS, POSITIONS);
}

static float search_own_guess(Trial trial, int me, const void *choices, int choice, int depth) {
    int winner = try_guess(&trial, me, ((const GuessOption *)choices)[choice].guess);
    if (winner != NOBODY) return final_result(&trial, me, winner);
    return search_moves(&trial, me, me, depth, WORST, BEST);
}

static int choose_guess(Player *player, const GuessOptions *options) {
    float bonus[WIDTH];
    if (!SEARCHES_GUESSES) return best_scored_guess(player, options);
    for (int at = 0; at < options->n; at++) bonus[at] = TRUST * options->v[at].score;
    return deepen(player, search_own_guess, options->v, bonus, options->n, 6 * WORLDS, POSITIONS / 2);
}

int main(void) { play_match((Strategy){choose_guess, choose_move, WIDTH}); }
