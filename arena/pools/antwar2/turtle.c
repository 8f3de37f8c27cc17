/* Defence first, in the manner of the contest's published bot: it saves for a Sniper before the base, and
   leads combat ants away from it with cheap lures, which are sold just before they are hit. Its book has no
   producer. */
#include "arena.h"
#include "commander.h"

static const Stage BOOK[] = {
    {{0}},
    {{4, 9, SNIPER}},
    {{4, 9, SNIPER}, {5, 9, SNIPER}},
    {{4, 9, SNIPER}, {5, 9, SNIPER}, {5, 7, MISSILE}},
};

int main(void) {
    Strategy strategy = {
        .stages = BOOK,
        .stage_count = sizeof BOOK / sizeof *BOOK,
        .reflexes = {.flee = {1, 1, 1}, .rebuild = 3, .lure_at = 4, .lure_slack = 1},
        .detour_rounds = 10,
        .strong_ants_at = 1100,
    };
    command(&strategy);
}
