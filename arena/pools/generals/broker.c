/* Broker: prices everything in coins, from a soldier to the wells that its stacks could tour next, and races
   its best turns by rollouts in which those prices vary. It began as a model's blind attempt. */
#include "arena.h"
#include "appraisal.h"
#include "client.h"
#include "race.h"

static int haggle(const Turns *turns, int64_t limit, uint64_t *random) {
    return race(turns, appraise, set_prices, limit, random);
}

static void play(Game *game, uint64_t *random) { deliberate(game, appraise, haggle, random); }

int main(void) {
    set_prices(0);
    return play_match(play);
}
