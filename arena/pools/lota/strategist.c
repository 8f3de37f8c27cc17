/* The strategist searches twice. Every few rounds it tries each likely task for a squad in many guesses at
   the fog, with the policy playing both camps afterwards and the value network judging the result. Near the
   enemy it then improves the single orders by hill climbing. */
#include "start.h"
#include "strategy.h"

static const int TASK_ROLLOUTS = 1000;  // tune: 0 to 5000
static const int TASK_HORIZON = 18;     // tune: 4 to 100
static const int ORDER_ROLLOUTS = 3300; // tune: 0 to 20000
static const int ORDER_SAMPLES = 42;    // tune: 6 to 64
static const int ORDER_HORIZON = 5;     // tune: 1 to 20

static void play(Belief *belief, Order orders[TEAM]) {
    search_tasks(belief, TASK_ROLLOUTS, TASK_HORIZON);
    search_orders(belief, (Effort){ORDER_ROLLOUTS, ORDER_SAMPLES, ORDER_HORIZON}, orders);
}

int main(void) { play_match(new_bot(play, MOST_PARTICLES)); }
