/* Opens with one producer, and trades it for a Sniper as soon as that can be paid for. Two cells before the
   base, a Sniper covers both ways in, and kills most of what the storms miss. Producers then return beside
   it. */
#include "arena.h"
#include "commander.h"

static const Stage BOOK[] = {
    {{4, 3, PRODUCER}},
    {{4, 9, SNIPER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}, {4, 16, PRODUCER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}},
    {{4, 9, SNIPER}, {5, 9, SNIPER}, {4, 3, PRODUCER}, {4, 16, PRODUCER}},
};

int main(void) {
    Strategy strategy = {
        .stages = BOOK,
        .stage_count = sizeof BOOK / sizeof *BOOK,
        .reflexes = {.flee = {1, 1, 1}, .rebuild = 4},
        .detour_rounds = 8,
        .strong_ants_at = 650,
    };
    command(&strategy);
}
