/* Oracle: plays each of its best turns on for a few rounds, several times, with the network moving for both
   sides. It sees further than the tree searches, and less sharply. */
#include "arena.h"
#include "client.h"
#include "race.h"
#include "weights.h"

static int foresee(const Turns *turns, int64_t limit, uint64_t *random) {
    return race(turns, criticise, set_critic_taste, limit, random);
}

static void play(Game *game, uint64_t *random) { deliberate(game, criticise, foresee, random); }

int main(void) {
    read_weights();
    return play_match(play);
}
