/* Has no book, and never buys strong ants. It evolves a schedule of timed purchases, in which towers and the
   storm compete for the same coins, so it can hold a gun until the round in which the storm needs its price.
 */
#include "arena.h"
#include "evolution.h"

int main(void) {
    Strategy strategy = {.reflexes = {.flee = {1, 1, 1}, .rebuild = 5}, .strong_ants_at = INT_MAX};
    play_schedules(&strategy);
}
