/* Keeps two producers, and then buys workers of 25 hit points. Those outlive one strike of a storm, and need
   a third shot from a Sniper or a Heavy tower, so more of them arrive, although each that dies pays the enemy
   more. */
#include "arena.h"
#include "commander.h"

static const int STRONG_ANTS_AT = 360; // tune: 200 to 600

static const Stage BOOK[] = {
    {{4, 3, PRODUCER}},
    {{4, 3, PRODUCER}, {4, 16, PRODUCER}},
    {{4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}, {4, 16, PRODUCER}},
};

int main(void) {
    Strategy strategy = {
        .stages = BOOK,
        .stage_count = sizeof BOOK / sizeof *BOOK,
        .reflexes = {.flee = {1, 2, 1}, .rebuild = 5},
        .detour_rounds = 8,
        .strong_ants_at = STRONG_ANTS_AT,
    };
    command(&strategy);
}
