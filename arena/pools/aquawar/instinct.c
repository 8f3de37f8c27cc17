/* Deduces exactly, but never looks ahead: it takes whatever policy.h scores highest. */
#include "arena.h"
#include "player.h"

int main(void) { play_match((Strategy){best_scored_guess, .width = 1}); }
