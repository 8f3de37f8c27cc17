/* A neural network that estimates who will win a bout, when a player is about to act. One layer is applied to
   each fish and summed over its team, and two dense layers follow. It sees both teams' secrets, so it is for
   sampled worlds. */
#ifndef VALUE_NETWORK_H
#define VALUE_NETWORK_H

#include "inputs.h"

enum { FISH_UNITS = 96, BOUT_UNITS = 64, LAST_UNITS = 32 };

/* In the order of value_weights.h. */
static _Alignas(64) struct {
    float fish[PRIVATE_ROWS][FISH_UNITS];
    float teams[2][FISH_UNITS][BOUT_UNITS], bout_bias[HEAD_COUNTS][BOUT_UNITS];
    float last[BOUT_UNITS][LAST_UNITS], last_bias[LAST_UNITS], output[LAST_UNITS];
} value_network;

/* A team's share of the first dense layer's sums. */
typedef struct {
    float sums[BOUT_UNITS];
} Digest;

VECTORISED static void digest_team(const Battle *battle, int side, Context context, Digest *digest) {
    Team team = gather_team(battle->fish[side], team_secrecy(battle, side), context);
    float totals[FISH_UNITS] = {0};
    Inputs inputs;
    EACH(at, context.living) {
        float sums[FISH_UNITS] = {0};
        describe_private(&team, at, &inputs);
        add_layer(sums, value_network.fish, FISH_UNITS, &inputs);
        for (int unit = 0; unit < FISH_UNITS; unit++) totals[unit] += rectified(sums[unit]);
    }
    *digest = (Digest){{0}};
    keep_positive(&inputs, totals, FISH_UNITS);
    add_layer(digest->sums, value_network.teams[context.waiting], BOUT_UNITS, &inputs);
}

VECTORISED static float mover_chance(const Digest *moving, const Digest *waiting, int counts) {
    float sums[BOUT_UNITS], last[LAST_UNITS], parts[LANES] = {0}, logit = 0;
    Inputs inputs;
    for (int unit = 0; unit < BOUT_UNITS; unit++)
        sums[unit] = moving->sums[unit] + waiting->sums[unit] + value_network.bout_bias[counts][unit];
    keep_positive(&inputs, sums, BOUT_UNITS);
    memcpy(last, value_network.last_bias, sizeof last);
    add_layer(last, value_network.last, LAST_UNITS, &inputs);
    for (int unit = 0; unit < LAST_UNITS; unit++) last[unit] = rectified(last[unit]);
    for (int first = 0; first < LAST_UNITS; first += LANES)
        for (int lane = 0; lane < LANES; lane++)
            parts[lane] += last[first + lane] * value_network.output[first + lane];
    for (int lane = 0; lane < LANES; lane++) logit += parts[lane];
    return squash(logit);
}

/* The positions of a search often have one team in common. */
static inline const Digest *cached_digest(const Battle *battle, int side, Context context) {
    enum { CACHE_BITS = 9 };
    static uint64_t keys[2][1 << CACHE_BITS];
    static _Alignas(64) Digest digests[2][1 << CACHE_BITS];
    uint64_t rest = context.lateness << 8 | context.enemies << 4 | context.weapon << 1 | context.waiting;
    uint64_t key = hash_team(mix(0, cache_epoch << 16 | rest), battle->fish[side]);
    int slot = key >> (64 - CACHE_BITS);
    if (keys[side][slot] != key) digest_team(battle, side, context, &digests[side][slot]);
    keys[side][slot] = key;
    return &digests[side][slot];
}

/* The chance that `side` wins the bout. It has just asserted or passed. */
static inline float appraise(const Battle *battle, int side) {
    int winner = bout_winner(battle, side);
    if (winner != NOBODY) return winner == side;
    Context context = context_of(battle, side, false);
    return mover_chance(cached_digest(battle, side, context),
                        cached_digest(battle, !side, context_of(battle, !side, true)), head_counts(context));
}

#endif
