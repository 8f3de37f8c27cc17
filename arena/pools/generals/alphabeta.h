/* Alpha-beta search over whole turns. It follows only the turns that the fitted value likes best, and runs
   the exact search for a capture at each position that it expands. */
#ifndef ALPHABETA_H
#define ALPHABETA_H

#include "options.h"

/* The turns that it looks ahead, counting both players'. */
static const int DEPTH = 4; // tune: 1 to 14
/* The options that it follows at the root, and in the next WIDE_TURNS turns. After those it follows one. */
static const int WIDE_TURNS = 3;  // tune: 0 to 6
static const int ROOT_WIDTH = 8;  // tune: 1 to 24
static const int INNER_WIDTH = 3; // tune: 1 to 8
/* The share of a turn's score that is its own static value. This makes a gain now better than the same gain
   later. */
static const double IMPATIENCE = 0.15; // tune: 0 to 0.6

/* A node goes on past its width while all its options lose, up to this many more. */
enum { DEEPEST = 14, LAST_RESORTS = 12 };
static const double WON = 100000;

/* Rich players make capture searches long. Past this effort in one turn, the search goes no deeper.
   Expanding a position costs about as much as EXPANSION positions of a capture search. */
enum { MOST_EFFORT = 500000, EXPANSION = 500 };
static int64_t effort_limit;

static inline void begin_search(void) { effort_limit = capture_effort + MOST_EFFORT; }

static inline double search(const Game *before, int depth, double alpha, double beta);

static inline double score_option(const Options *options, int at, int depth, double alpha, double beta) {
    double now = IMPATIENCE * options->values[at], later = 1 - IMPATIENCE;
    double score =
        now - later * search(&options->games[at], depth - 1, (now - beta) / later, (now - alpha) / later);
    return depth == 1 && score > -WON / 100 ? options->values[at] : score;
}

/* The best score among a position's options. `best` gets that option. */
static inline double search_options(const Options *options, int depth, int width, double alpha, double beta,
                                    int *best) {
    double highest = -INFINITY;
    for (int rank = 0; rank < options->count && highest < beta; rank++) {
        if (rank >= width + (highest < -WON / 100 ? LAST_RESORTS : 0)) break;
        int at = options->order[rank];
        double score = score_option(options, at, depth, fmax(alpha, highest), beta);
        if (score > highest) highest = score, *best = at;
    }
    return highest;
}

/* The score for the player who moves after `before`. At depth 0 it tells only whether they win at once. */
static inline double search(const Game *before, int depth, double alpha, double beta) {
    static Options stack[DEEPEST];
    Game game, win;
    int best;
    copy_game(&game, before);
    end_turn(&game);
    if (WARY && find_capture(&game, &win)) return WON;
    if (depth == 0) return 0;
    effort_limit -= EXPANSION;
    if (capture_effort > effort_limit) return value_for(&game, game.mover);
    list_options(&stack[depth], &game, false);
    return search_options(&stack[depth], depth, depth == 1 || DEPTH - depth > WIDE_TURNS ? 1 : INNER_WIDTH,
                          alpha, beta, &best);
}

#endif
