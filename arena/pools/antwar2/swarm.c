/* Races the enemy with producers, and defends with storms alone. A storm stops ants for 15 rounds in 35, and
   no cheap tower stops many, so about half of all extra ants arrive. The producers stand on the flanks, where
   they also draw combat ants away from the base, and move whenever one comes close. */
#include "arena.h"
#include "commander.h"

static const Stage BOOK[] = {
    {{4, 3, PRODUCER}},
    {{4, 3, PRODUCER}, {4, 16, PRODUCER}},
    {{4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}},
    {{4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}, {6, 17, PRODUCER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}},
};

int main(void) {
    Strategy strategy = {
        .stages = BOOK,
        .stage_count = sizeof BOOK / sizeof *BOOK,
        .reflexes = {.flee = {1, 1, 1}, .rebuild = 5},
        .detour_rounds = 8,
        .strong_ants_at = 520,
    };
    command(&strategy);
}
