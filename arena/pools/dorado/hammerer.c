/* The hammerer: it opens with one strong Hammerguard, shares out the mines with a long view, and fights by a
   few long rollouts. It then hires Hammerguards, and wears the base down with one volley of hammer attacks
   after another, whoever is the richer. */
#include "client.h"
#include "doctrines.h"
#include "racing.h"

static const int ROLLOUT_ROUNDS = 10; // tune: 1 to 20
static const double VOLLEYS = 3.0;    // tune: 1 to 5

static Plan search(const Skirmish *skirmish) { return race_plans(skirmish, (Race){ROLLOUT_ROUNDS, 1, 0}); }

int main(void) {
    Doctrine doctrine = TUNED_DOCTRINE;
    set_opening(&doctrine, (float[]){1, 0, 0, 0}, 4);
    doctrine.horizon = 30;
    doctrine.denial = 0.8f;
    doctrine.loyalty = 8;
    doctrine.sure_blows = VOLLEYS;
    doctrine.later_blows = 0;
    return play_match(doctrine, choose_posts, search);
}
