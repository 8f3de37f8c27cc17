/* Plays the policy that the network learnt in self-play, with no search. */
#include "client.h"
#include "network.h"
#include "own_style.h"

static Operation choose(const World *world, uint64_t *random) {
    return by_network(world, own_style(), SHARPNESS, random);
}

int main(void) {
    load_network();
    play_match(choose);
}
