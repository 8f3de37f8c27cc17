/* The duelist: it treats a skirmish as a game of simultaneous moves, in which the heroes of both camps are
   bandits that learn from the same rollouts. */
#include "bandits.h"
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"

static const int DOCTRINE = 0;            // tune: 0 to 4
static const int ROLLOUT_ROUNDS = 4;      // tune: 1 to 12
static const int ROLLOUTS = 400;          // tune: 10 to 1000
static const double CURIOSITY = 60.0;     // tune: 5 to 100
static const double SCRIPTED_ENEMY = 0.6; // tune: 0 to 1

static Plan search(const Skirmish *skirmish) {
    return duel_plans(skirmish, (Duel){ROLLOUT_ROUNDS, ROLLOUTS, CURIOSITY, SCRIPTED_ENEMY});
}

int main(void) { return play_match(numbered_doctrine(DOCTRINE), dispatch_miners, search); }
