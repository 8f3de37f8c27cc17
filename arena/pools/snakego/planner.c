/* Plans each snake's path many rounds ahead by beam search, against a forecast of the other snakes.

   It is made for errands that take several moves, such as lining up a shot or drawing a wide loop. */
#include "arena.h"
#include "beam.h"
#include "match.h"

static const float NO_RISK[MOVES];

static int search(const Scene *scene, long effort) { return beam_move(&scene->game, effort, NO_RISK); }

static int choose(const Game *game) { return think(game, search); }

int main(void) { play_match(choose); }
