/* A stride is a few rounds in which both players hold their orders. News cuts it short, so that each can
   react in time. Training and search both move in strides. */
#ifndef STRIDE_H
#define STRIDE_H

#include "lookouts.h"

static const float DISCOUNT = 0.998f; /* For each round. */
/* Protection is paid for at once and pays back over 80 rounds. This much of its price is not counted, or the
   discount would make it look too dear. */
static const float REBATE = 0.06f;
enum { LONG_UNSEEN = 3 };

/* A game being played on, with the discounted lead that player 0 has added so far. */
typedef struct {
    Game game;
    float gain, weight;
    uint64_t random;
} Future;

static inline float for_player(float gold, int player) { return player ? -gold : gold; }

/* The miner has reached a mine, gained or lost one, or come out of the fog. */
static inline bool makes_news(const Miner *miner, Position before, int age_before) {
    return (miner->at.cell != before.cell && maze.mine_at[miner->at.cell] != NOWHERE) ||
           miner->at.owned != before.owned || (miner->seen.age == 0 && age_before >= LONG_UNSEEN);
}

static inline void play_stride(Future *future, int me, Order own, Order enemy, int rounds) {
    Game *game = &future->game;
    Order orders[2] = {me ? enemy : own, me ? own : enemy};
    for (bool news = false; !news && rounds > 0 && game->round < ROUNDS; rounds--) {
        Position before[2] = {game->miners[0].at, game->miners[1].at};
        int ages[2] = {game->miners[0].seen.age, game->miners[1].seen.age};
        float gain = -lead(game, 0);
        for (int player = 0; player < 2; player++) {
            orders[player].observe = wants_observer(game, player, 1);
            if (orders[player].protect && can_protect(game, player))
                gain += for_player(REBATE * protection_price(&game->miners[player]), player);
        }
        play_round(game, orders, &future->random);
        future->gain += future->weight * (gain + lead(game, 0));
        future->weight *= DISCOUNT;
        for (int player = 0; player < 2; player++) {
            orders[player].protect = orders[player].detour.known = false;
            news |= makes_news(&game->miners[player], before[player], ages[player]);
        }
    }
}

#endif
