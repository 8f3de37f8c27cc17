/* The soldier follows fixed rules: it plays its opening, farms until its camp has enough experience, and then
   attacks one tower after the other. */
#include "start.h"

static const int PUSH_EXPERIENCE = 0; // tune: 0 to 20000
/* It goes home to heal below this percentage of its health. */
static const int HEAL_PERCENT = 0; // tune: 0 to 90
/* It goes back to a threatened tower from this far. */
static const int GUARD_DISTANCE = 0; // tune: 0 to 200
/* 1 is the enemy's tower that is nearer to its own spring. */
static const int FIRST_TOWER = 1; // tune: 0 to 1
/* Whether it works out when to race and when to guard. */
static const int RECKONS = 0; // tune: 0 to 1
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
    bot.style.follows_routine = true;
    bot.style.routine = (Routine){.push_experience = PUSH_EXPERIENCE,
                                  .heal_percent = HEAL_PERCENT,
                                  .guard_distance = GUARD_DISTANCE,
                                  .first_tower = FIRST_TOWER,
                                  .fights = true,
                                  .reckons = RECKONS};
    play_match(bot);
}
