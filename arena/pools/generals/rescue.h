/* Plays the doctrine's turn, and replaces it if the exact search shows that it loses the main. */
#ifndef RESCUE_H
#define RESCUE_H

#include "capture.h"
#include "doctrine.h"
#include "value.h"

/* The replacements that may be checked, best first. */
static const int RESCUE_TRIES = 24; // tune: 0 to 60

/* Most games are long over by this round. The rest are sieges, which the doctrine's weapons end. */
static inline bool is_siege(const Game *game) { return game->round > 130; }

/* A way for the main and the guards that it buys. The doctrine plays the rest of the turn. */
static inline void play_stance(Game *game, const Way *way, int guards, Plan *plan) {
    follow_way(game, way);
    buy_guards(game, guards);
    Turn turn = begin_turn(game);
    turn.main_is_done = true;
    follow_doctrine(&turn, plan);
}

/* Whether the guard adds anything to those before it. */
static inline bool is_on_offer(const Game *game, const Way *way, int guard) {
    double factor;
    return guard == NO_GUARD || way->price + guard_price(game, guard, &factor) <= coins(game);
}

static inline double rate_stance(const Game *game, const Way *way, int guards) {
    Game next;
    copy_game(&next, game);
    follow_way(&next, way);
    buy_guards(&next, guards);
    Turn turn = begin_turn(&next);
    int margin = shortfall(&turn, garrison_of(&next, next.mover), AMPLE_MARGIN);
    return value_for(&next, next.mover) + (margin > 0 ? 0.01 * margin : 0.1 * margin - 10);
}

/* Plays the best stance that is certainly safe. False, with nothing played, if it finds none. */
static inline bool rescue(Game *game) {
    Way ways[MOST_WAYS];
    double ratings[MOST_WAYS * GUARDS];
    int count = RESCUE_TRIES ? list_ways(game, 4, ways) * GUARDS : 0;
    for (int at = 0; at < count; at++) {
        const Way *way = &ways[at / GUARDS];
        ratings[at] = is_on_offer(game, way, at % GUARDS) ? rate_stance(game, way, at % GUARDS) : -INFINITY;
    }
    for (int tries = 0; tries < RESCUE_TRIES; tries++) {
        int best = 0;
        for (int at = 1; at < count; at++)
            if (ratings[at] > ratings[best]) best = at;
        if (ratings[best] == -INFINITY) break;
        ratings[best] = -INFINITY;
        Game next;
        copy_game(&next, game);
        play_stance(&next, &ways[best / GUARDS], best % GUARDS, &(Plan){0});
        if (is_exposed(&next)) continue;
        copy_game(game, &next);
        return true;
    }
    return false;
}

/* Plays the commands of `proposal`, unless they lose the main at once and some stance does not. */
static inline void play_unless_fatal(Game *game, const Game *proposal) {
    if (!WARY || !RESCUE_TRIES || !is_exposed(proposal) || !rescue(game)) copy_game(game, proposal);
}

static inline void play_safely(Game *game, Plan *plan) {
    Game next;
    copy_game(&next, game);
    Turn turn = begin_turn(&next);
    follow_doctrine(&turn, plan);
    play_unless_fatal(game, &next);
}

#endif
