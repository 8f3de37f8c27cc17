/* The rancher farms near its towers, masters PiercingArrow, and counts on a lead in levels to win the long
   game. It follows a routine, which rollouts of 70 rounds may overrule, and judges by material alone. In a
   fight it improves single orders by hill climbing. */
#include "forecasts.h"
#include "start.h"

static const int PLAN_SAMPLES = 56;     // tune: 0 to 500
static const int PLAN_HORIZON = 70;     // tune: 4 to 200
static const int ORDER_ROLLOUTS = 1500; // tune: 0 to 20000
static const int ORDER_SAMPLES = 24;    // tune: 6 to 64
static const int ORDER_HORIZON = 5;     // tune: 1 to 20

static void play(Belief *belief, Order orders[TEAM]) {
    const Game *game = belief->particles;
    const Camp *own = &game->camps[belief->camp];
    if (game->round % (game->round < own->contact_round + 8 ? 3 : 5) == 0 || (own->seen && own->alarm))
        revise_plan(belief, PLAN_SAMPLES, PLAN_HORIZON);
    search_orders(belief, (Effort){ORDER_ROLLOUTS, ORDER_SAMPLES, ORDER_HORIZON}, orders);
}

int main(void) {
    Bot bot = new_bot(play, MOST_PARTICLES);
    bot.style.trust = 0;
    bot.style.follows_routine = true;
    bot.style.routine = (Routine){.push_experience = 7000,
                                  .heal_percent = 25,
                                  .first_tower = 1,
                                  .fights = true,
                                  .spends = true,
                                  .reckons = true};
    play_match(bot);
}
