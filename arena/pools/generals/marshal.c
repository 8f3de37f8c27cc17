/* Marshal: rules of thumb, with exact tactics. The main tours the wells with its army and upgrades them,
   keeps out of the range that the enemy's coins can buy, and attacks only when the capture is certain. */
#include "arena.h"
#include "client.h"
#include "rescue.h"

static void play(Game *game, uint64_t *random) {
    (void)random;
    play_safely(game, &(Plan){0});
}

int main(void) { return play_match(play); }
