/* Strategist: Monte Carlo for the long view, and alpha-beta for the short. Each good turn is played on in
   many rollouts, where both sides have random tastes in targets. Their mean shows races for wells, and slow
   hunts, that lie beyond the search. */
#include "arena.h"
#include "alphabeta.h"
#include "client.h"
#include "rollout.h"

/* The rollouts of each turn, and the weight of their mean against the search's score. */
static const int ROLLOUTS = 8;       // tune: 1 to 60
static const double LONG_VIEW = 0.4; // tune: 0 to 1
/* A turn whose search falls this far short of the best one's is not rolled out. */
static const double TOLERANCE = 1.5; // tune: 0 to 5

/* Every turn is given the same seed, so that they meet the same tastes. */
static double mean_rollout(const Game *option, uint64_t seed) {
    double total = 0;
    for (int at = 0; at < ROLLOUTS; at++) {
        Plan mine = {.taste = (uint32_t)random_bits(&seed)};
        Choice theirs = {.plan.taste = (uint32_t)random_bits(&seed)};
        mine.wish = at % 2 ? HOARD : NO_WISH;
        theirs.plan.wish = at / 2 % 2 ? HOARD : NO_WISH;
        mine.wish_until = theirs.plan.wish_until = LAST_ROUND;
        total += roll_out(option, mine, &theirs);
    }
    return total / ROLLOUTS;
}

static int choose(const Options *options, uint64_t seed) {
    int best = options->order[0];
    double best_total = -INFINITY, best_score = -INFINITY;
    for (int rank = 0;
         rank < smaller(options->count, ROOT_WIDTH + (best_score < -WON / 100 ? LAST_RESORTS : 0)); rank++) {
        int at = options->order[rank];
        double floor = best_score - TOLERANCE, score = score_option(options, at, DEPTH, floor, INFINITY);
        if (score <= floor) continue;
        double total = (1 - LONG_VIEW) * score + LONG_VIEW * mean_rollout(&options->games[at], seed);
        if (total > best_total) best = at, best_total = total;
        best_score = fmax(best_score, score);
    }
    return best;
}

static void play(Game *game, uint64_t *random) {
    static Options options;
    if (is_siege(game)) {
        play_safely(game, &(Plan){0});
        return;
    }
    begin_search();
    list_options(&options, game, true);
    play_unless_fatal(game, &options.games[choose(&options, random_bits(random))]);
}

int main(void) { return play_match(play); }
