/* Plays the move after which the network likes the position best, with no search. */
#include "arena.h"
#include "judge.h"
#include "match.h"

int main(void) { play_match(greedy_move); }
