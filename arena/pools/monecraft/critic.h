/* The learned value of a position whose secrets are all known, in gold. */
#ifndef CRITIC_H
#define CRITIC_H

#include "critic_weights.h"
#include "fingerprint.h"

enum { CRITIC_UNIT = 500 };           /* The gold that an output of 1 stands for. */
static const float DISCOUNT = 0.993f; /* For each round, as in training. */

static inline float one_sided_prospect(const Game *game, int me) {
    Inputs inputs;
    float output;
    describe(&inputs, game, me, true);
    run_network(&CRITICS[maze.number], &inputs, &output, 1);
    return CRITIC_UNIT * output;
}

/* The discounted lead that the player can expect to add. The errors of the two sides' views partly cancel. */
static inline float prospect(const Game *game, int me) {
    static struct {
        uint64_t key;
        float gold;
    } memory[MEMORY_SLOTS];
    if (game->round >= ROUNDS) return 0;
    uint64_t key = mixed(fingerprint(game, me), fingerprint(game, !me));
    int slot = key % MEMORY_SLOTS;
    if (memory[slot].key != key) {
        memory[slot].key = key;
        memory[slot].gold = (one_sided_prospect(game, me) - one_sided_prospect(game, !me)) / 2;
    }
    return memory[slot].gold;
}

#endif
