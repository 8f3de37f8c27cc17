/* The value of a position, and the best move by that value alone. */
#ifndef JUDGE_H
#define JUDGE_H

#include "weights.h"

/* Added to the worth of a wall, until near the end. Below 0, a bot hoards its length; above, it builds early.
 */
static const double WALL_LIKING = 0.0; // tune: -1 to 1

/* The positions valued so far. Searches measure their effort by it. */
static long judged;

static inline float sign_of(int player) { return player ? -1 : 1; }

/* Player 0's lead at the end of the game, as the network forecasts it. */
static inline float judge(const Game *game) {
    judged++;
    if (is_over(game)) return lead_of(game);
    Traits traits;
    describe(&traits, game);
    float early = least(ROUNDS - game->round, 100) / 100.f;
    return forecast_lead(&NETWORK, &traits) + WALL_LIKING * early * (traits.walls[0] - traits.walls[1]);
}

static inline int greedy_move(const Game *game) {
    int moves[MOVES], listed = sensible_moves(game, moves), best = 0;
    float best_value = 0;
    for (int at = 0; listed > 1 && at < listed; at++) {
        Game after = *game;
        play(&after, moves[at]);
        float value = sign_of(game->mover) * judge(&after);
        if (at == 0 || value > best_value) best = at, best_value = value;
    }
    return moves[best];
}

#endif
