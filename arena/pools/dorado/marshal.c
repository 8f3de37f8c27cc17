/* The marshal: it gives no single hero an order of its own. For each skirmish it rolls out whether all should
   fight, evade, stand their ground or go by the odds, and the script does the rest. */
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"
#include "racing.h"

static const int DOCTRINE = 1;       // tune: 0 to 4
static const int ROLLOUT_ROUNDS = 8; // tune: 1 to 16
static const int SCENARIOS = 3;      // tune: 1 to 12

static Plan search(const Skirmish *skirmish) {
    Plan scenarios[MOST_SCENARIOS];
    for (int number = 0; number < SCENARIOS; number++) scenarios[number] = enemy_scenario(skirmish, number);
    return best_common_stance(skirmish, scenarios, SCENARIOS, ROLLOUT_ROUNDS);
}

int main(void) { return play_match(numbered_doctrine(DOCTRINE), dispatch_miners, search); }
