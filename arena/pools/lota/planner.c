/* The planner evolves a route of up to three monsters and towers, and keeps it from one decision to the next.
   Mutation finds routes that the policy would not try.
   Near the enemy it improves single orders by hill climbing. */
#include "plans.h"
#include "start.h"

static const int PLAN_ROLLOUTS = 700;   // tune: 1 to 5000
static const int PLAN_SAMPLES = 36;     // tune: 6 to 64
static const int PLAN_HORIZON = 26;     // tune: 4 to 100
static const int ORDER_ROLLOUTS = 3000; // tune: 0 to 20000
static const int ORDER_SAMPLES = 42;    // tune: 6 to 64
static const int ORDER_HORIZON = 5;     // tune: 1 to 20

static void play(Belief *belief, Order orders[TEAM]) {
    static Plan plan;
    evolve_plan(belief, &plan, (Effort){PLAN_ROLLOUTS, PLAN_SAMPLES, PLAN_HORIZON});
    search_orders(belief, (Effort){ORDER_ROLLOUTS, ORDER_SAMPLES, ORDER_HORIZON}, orders);
}

int main(void) { play_match(new_bot(play, MOST_PARTICLES)); }
