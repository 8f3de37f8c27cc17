/* Has no book. It climbs from layout to layout by single changes, and keeps whichever wins the race of
   rollouts for good, so its mix of guns, lures and producers follows from what the enemy does. */
#include "arena.h"
#include "commander.h"

int main(void) {
    Strategy strategy = {
        .reflexes = {.flee = {1, 1, 1}, .rebuild = 5},
        .detour_rounds = 2 * ROUNDS,
        .strong_ants_at = 520,
    };
    command(&strategy);
}
