/* The tactician: in every skirmish it races each hero's orders against ways in which the enemy may play, with
   short rollouts of the script. */
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"
#include "racing.h"

static const int DOCTRINE = 1;       // tune: 0 to 4
static const int ROLLOUT_ROUNDS = 4; // tune: 1 to 12
static const int FIRST_HEAT = 3;     // tune: 1 to 8
static const int HEAT_GROWTH = 1;    // tune: 0 to 4

static Plan search(const Skirmish *skirmish) {
    return race_plans(skirmish, (Race){ROLLOUT_ROUNDS, FIRST_HEAT, HEAT_GROWTH});
}

int main(void) { return play_match(numbered_doctrine(DOCTRINE), dispatch_miners, search); }
