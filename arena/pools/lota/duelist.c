/* The duelist expects an enemy that thinks. In a fight it first searches for the enemy's best orders, and
   then for orders of its own that do well against both those and the obvious ones. It chooses tasks by
   rollouts. */
#include "duel.h"
#include "start.h"
#include "strategy.h"

static const int TASK_ROLLOUTS = 950;   // tune: 0 to 5000
static const int TASK_HORIZON = 18;     // tune: 4 to 100
static const int ORDER_ROLLOUTS = 3000; // tune: 1 to 20000
static const int ORDER_SAMPLES = 42;    // tune: 6 to 64
static const int ORDER_HORIZON = 4;     // tune: 1 to 20

static void play(Belief *belief, Order orders[TEAM]) {
    search_tasks(belief, TASK_ROLLOUTS, TASK_HORIZON);
    duel_orders(belief, (Effort){ORDER_ROLLOUTS, ORDER_SAMPLES, ORDER_HORIZON}, orders);
}

int main(void) { play_match(new_bot(play, MOST_PARTICLES)); }
