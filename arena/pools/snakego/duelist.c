/* Treats each move as a duel: alpha-beta search over the acting snake and those near it.

   It expects the worst from the enemies close by, so it sees traps coming and lays its own. */
#include "arena.h"
#include "match.h"
#include "minimax.h"

static int choose(const Game *game) { return think(game, minimax_move); }

int main(void) { play_match(choose); }
