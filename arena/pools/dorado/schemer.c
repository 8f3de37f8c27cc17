/* The schemer: it first searches each skirmish from the enemy's side, and then looks for orders that do well
   against both that plan and the script's. */
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"
#include "racing.h"

static const int DOCTRINE = 0;       // tune: 0 to 4
static const int ROLLOUT_ROUNDS = 5; // tune: 1 to 12
static const int FIRST_HEAT = 3;     // tune: 2 to 8

static Plan search(const Skirmish *skirmish) {
    return outguess(skirmish, (Race){ROLLOUT_ROUNDS, FIRST_HEAT, 1});
}

int main(void) { return play_match(numbered_doctrine(DOCTRINE), dispatch_miners, search); }
