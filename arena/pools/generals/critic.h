/* The critic is the judge that asks the network. */
#ifndef CRITIC_H
#define CRITIC_H

#include "drafts.h"
#include "network.h"

static Network critic_network;

/* The exact search checks a capture that the estimate finds with fewer coins than this to spare. */
static const int DOUBTFUL_COINS = 30; // tune: 0 to 100

static VECTORISED Verdict ask_network(const Game *game) {
    Facts facts;
    Activity activity;
    Camp camps[2];
    gather_facts(game, &facts, camps);
    return (Verdict){run_network(&critic_network, &facts, &activity), camps[1].lacking,
                     gist_of(game, camps[0].player, &camps[0].stacks)};
}

/* The network has seen only positions in which the main survives. So a turn that seems to lose it is marked
   down here, and by more if the enemy has coins to spare, which leads a beam towards safety. */
static inline Verdict criticise(Game *game) {
    static const float PERIL = 3, PERIL_PER_COIN = 0.02f, MISGIVING = 0.2f;
    Game win;
    end_turn(game);
    Verdict verdict = ask_network(game);
    if (verdict.lacking > 0) return verdict;
    if (-verdict.lacking < DOUBTFUL_COINS && !find_capture_within(game, GLANCE_NODES, &win))
        return (Verdict){verdict.value - MISGIVING, 1, verdict.gist};
    verdict.value -= PERIL + PERIL_PER_COIN * smaller(-verdict.lacking, 150);
    return verdict;
}

#endif
