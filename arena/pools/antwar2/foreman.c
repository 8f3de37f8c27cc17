/* Evolves a schedule, with a book that proposes producers on safe sites and then a Sniper. It buys strong
   ants when it is rich, and spends its coins before the weaker base is likely to fall. */
#include "arena.h"
#include "evolution.h"

static const int STRONG_ANTS_AT = 500; // tune: 200 to 600

static const Stage BOOK[] = {
    {{4, 3, PRODUCER}},
    {{4, 9, SNIPER}, {4, 3, PRODUCER}},
};

int main(void) {
    Strategy strategy = {
        .stages = BOOK,
        .stage_count = sizeof BOOK / sizeof *BOOK,
        .reflexes = {.flee = {1, 1, 1}, .rebuild = 5},
        .strong_ants_at = STRONG_ANTS_AT,
    };
    play_schedules(&strategy);
}
