/* Has no look-ahead: it buys whatever the network values most. Its weaker rungs may not buy everything. */
#include "arena.h"
#include "player.h"

int main(void) { play_with(follow_instinct); }
