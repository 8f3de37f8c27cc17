/* Instinct: plays the turn that the network likes best, unless that loses the main at once. */
#include "arena.h"
#include "client.h"
#include "deliberation.h"
#include "weights.h"

static void play(Game *game, uint64_t *random) { deliberate(game, criticise, NULL, random); }

int main(void) {
    read_weights();
    return play_match(play);
}
