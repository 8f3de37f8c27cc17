/* The captain does not look ahead. The policy network picks each squad's task,
   and rules of thumb carry it out. */
#include "start.h"

/* How many heroes learn skills, and how many share targets and step between shots. */
static const int SKILLED = 5;  // tune: 0 to 5
static const int MARKSMEN = 5; // tune: 0 to 5

static void play(Belief *belief, Order orders[TEAM]) {
    choose_orders(belief->particles, belief->camp, orders);
}

int main(void) {
    Habits habits = HABITS;
    habits.skills = SKILLED, habits.marksmen = MARKSMEN;
    Bot bot = new_bot(play, 1);
    bot.style.habits = &habits;
    play_match(bot);
}
