/* Rules of thumb with no search: it scores each mine by its distance, its owner and who would get there
   first, and takes the quickest route to the best. */
#include "client.h"
#include "habits.h"

static const float RAID = 2.0;     // tune: -20 to 30
static const float DEFENCE = 8.0;  // tune: 0 to 40
static const float CAUTION = 15.0; // tune: 0 to 60
static const float CLUSTER = 0.3;  // tune: 0 to 2
static const int ALERT = 6;        // tune: 0 to 40
static const int PROTECT_FOR = 3;  // tune: 0 to 6
static const int OBSERVERS = 1;    // tune: 0 to 4
static const int BLINK_GAIN = 0;   // tune: 0 to 30

static Order play(const Game *game, int me, uint64_t *random) {
    (void)random;
    const Miner *miner = &game->miners[me];
    Order order = habitual_order(&(Habits){RAID, DEFENCE, CAUTION, CLUSTER, ALERT, PROTECT_FOR}, game, me);
    order.walk = blink_gain(miner->at, order.target) < BLINK_GAIN;
    order.observe = wants_observer(game, me, OBSERVERS);
    return order;
}

int main(void) { play_match(play); }
