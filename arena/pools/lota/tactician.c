/* The tactician leaves its goals to the policy, and spends all its time on the orders of the current round:
   whom each hero hits, with what, and where it steps. */
#include "start.h"
#include "tactics.h"

static const int ROLLOUTS = 1400; // tune: 1 to 20000
static const int SAMPLES = 21;    // tune: 6 to 64
static const int HORIZON = 6;     // tune: 1 to 20

static void play(Belief *belief, Order orders[TEAM]) {
    search_orders(belief, (Effort){ROLLOUTS, SAMPLES, HORIZON}, orders);
}

int main(void) { play_match(new_bot(play, MOST_PARTICLES)); }
