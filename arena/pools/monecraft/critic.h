/* The learned value of a position whose secrets are all known, in gold. */
#ifndef CRITIC_H
#define CRITIC_H

#include "critic_weights.h"
#include "fingerprint.h"
#include "outputs.h"

static inline float one_sided_prospect(const Game *game, int me) {
    Inputs inputs;
    Activations seen;
    describe(&inputs, game, me, true, is_turned(game, me));
    run_network(&CRITICS[maze.number], &inputs, &seen, 1);
    return read_worth(seen.outputs[0], game, me);
}

/* The discounted lead that the player can expect to add. The errors of the two sides' views partly cancel. */
static inline float prospect(const Game *game, int me) {
    static struct {
        uint64_t key;
        float gold;
    } memory[MEMORY_SLOTS];
    if (game->round >= ROUNDS) return 0;
    uint64_t key = mixed(fingerprint(game, me) + 1, ~fingerprint(game, !me));
    int slot = key % MEMORY_SLOTS;
    if (memory[slot].key != key) {
        memory[slot].key = key;
        memory[slot].gold = (one_sided_prospect(game, me) - one_sided_prospect(game, !me)) / 2;
    }
    return memory[slot].gold;
}

#endif
