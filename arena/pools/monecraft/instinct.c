/* Plays the learned policy with no search. Its parameters take ideas away, for the middle of the ladder. */
#include "client.h"
#include "policy.h"

static const int REACTION = 1;   // tune: 1 to 30
static const int PROTECTS = 1;   // tune: 0 to 1
static const int OBSERVERS = 1;  // tune: 0 to 4
static const int BLINK_GAIN = 0; // tune: 0 to 30

static Order play(const Game *game, int me, uint64_t *random) {
    const Miner *miner = &game->miners[me];
    Order order = steady_order(game, me, random);
    /* Between mines, it changes course only once in REACTION rounds. */
    if (game->round % REACTION && maze.mine_at[miner->at.cell] == NOWHERE) order.target = miner->target;
    order.protect &= PROTECTS;
    order.walk |= order.target != WAIT && blink_gain(miner->at, order.target) < BLINK_GAIN;
    order.observe = wants_observer(game, me, OBSERVERS);
    return order;
}

int main(void) { play_match(play); }
