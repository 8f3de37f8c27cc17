/* The sage: it searches each skirmish by fictitious play. The camps take turns to answer a mixture of the
   script's plans and all that the other has found so far, so it allows for being outguessed. */
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"
#include "racing.h"

static const int DOCTRINE = 0;       // tune: 0 to 4
static const int ROLLOUT_ROUNDS = 5; // tune: 1 to 12
static const int EXCHANGES = 2;      // tune: 1 to 4
static const int LAST_HEAT = 4;      // tune: 2 to 8

/* Only the last answer is played, so the earlier ones race against fewer scenarios. */
enum { MOST_EXCHANGES = 4, EARLY_HEAT = 2 };

/* Every other scenario is one of the plans that the other camp has found, from the latest back. */
static Plan answer(const Skirmish *skirmish, const Plan *found, int count, int first_heat) {
    Plan scenarios[MOST_SCENARIOS];
    for (int pair = 0; pair < MOST_SCENARIOS / 2; pair++) {
        scenarios[2 * pair] = found[count - 1 - pair % count];
        scenarios[2 * pair + 1] = enemy_scenario(skirmish, pair);
    }
    return best_response(skirmish, (Race){ROLLOUT_ROUNDS, first_heat, 1}, scenarios);
}

static Plan search(const Skirmish *skirmish) {
    Skirmish reversed = *skirmish;
    reversed.camp = !skirmish->camp;
    Plan own[MOST_EXCHANGES], enemy[MOST_EXCHANGES];
    for (int done = 0; done < EXCHANGES; done++) {
        enemy[done] = done ? answer(&reversed, own, done, EARLY_HEAT)
                           : race_plans(&reversed, (Race){ROLLOUT_ROUNDS, EARLY_HEAT, 1});
        own[done] = answer(skirmish, enemy, done + 1, done == EXCHANGES - 1 ? LAST_HEAT : EARLY_HEAT);
    }
    return own[EXCHANGES - 1];
}

int main(void) { return play_match(numbered_doctrine(DOCTRINE), dispatch_miners, search); }
