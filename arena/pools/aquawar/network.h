/* A neural network that estimates who will win a bout. One layer is applied to each fish and summed over its
   team, and two dense layers follow. It sees both teams' secrets, so it is for sampled worlds. */
#ifndef NETWORK_H
#define NETWORK_H

#include <math.h>
#include <string.h>

#include "network_weights.h"
#include "secrecy.h"

enum { FISH_UNITS = 64, UNITS = 32, HEAD_COUNTS = TEAM * TEAM, LATE_DECISION = 60 };
enum { TO_ASSERT, TO_ACT };

typedef float Row[FISH_UNITS];

/* In the order of network_weights.h. Each Row is the weights of one input of a fish. */
static struct {
    struct {
        Row slope, bands[10];
    } health[KINDS];
    Row fine_health[56], growth[KINDS], first_growth[KINDS];
    Row late_waiting, shells[SHELLS], uses[2][USES + 1];
    Row late_moving, buffs[SHIELD | MEND | SHARE], wound[2];
    Row identity[KINDS][3]; /* Exposed, hidden, or a hidden mimic. */
    Row clues[CLUES][3 * GRADES], head_counts[2][HEAD_COUNTS];
    float first[2][FISH_UNITS][UNITS], first_bias[2][HEAD_COUNTS][UNITS];
    float second[UNITS][UNITS], second_bias[UNITS], output[UNITS];
} network;

static inline void unpack_network(void) {
    enum { BLOCK = 32, WEIGHTS = sizeof network / sizeof(float) };
    _Static_assert(sizeof PACKED_NETWORK == WEIGHTS / BLOCK * (BLOCK + 1) + 1, "the weights must fit");
    static float weights[WEIGHTS];
    const char *text = PACKED_NETWORK;
    for (int block = 0; block < WEIGHTS; block += BLOCK) {
        int code = *text++ - '@';
        float step = ldexpf(4 + code % 4, code / 4 - 18);
        for (int at = 0; at < BLOCK; at++) weights[block + at] = step * (*text++ - '_');
    }
    memcpy(&network, weights, sizeof network);
}

static inline void add_scaled(float *restrict sums, const float *restrict weights, float input, int count) {
#pragma GCC unroll 16
    for (int at = 0; at < count; at++) sums[at] += input * weights[at];
}

static inline void add_row(Row sums, const Row weights, float input) {
    add_scaled(sums, weights, input, FISH_UNITS);
}

static inline float rectified(float sum) { return sum > 0 ? sum : 0; }

/* Adds a dense layer's sums. Most inputs are not positive, and are left out. */
static inline void add_layer(float *restrict sums, float weights[][UNITS], const float *inputs, int count) {
    int active[FISH_UNITS], found = 0;
    for (int at = 0; at < count; at++) active[found] = at, found += inputs[at] > 0;
    for (int at = 0; at < found; at++) add_scaled(sums, weights[active[at]], inputs[active[at]], UNITS);
}

static inline void add_fish(Row sums, const Fish *fish, const Secrecy *secrecy) {
    int hp = fish->hp - 1, kind = fish->kind;
    add_row(sums, network.health[kind].slope, (float)hp / FULL_HP);
    add_row(sums, network.health[kind].bands[hp / 40], 1);
    add_row(sums, network.fine_health[hp < EXECUTION_HP ? hp / 5 : EXECUTION_HP / 10 + hp / 10], 1);
    if (fish->atk > 100) {
        float growth = smaller(fish->atk - 100, 600) * 0.01f;
        add_row(sums, network.growth[kind], growth);
        add_row(sums, network.first_growth[kind], growth > 1 ? 1 : growth);
    }
    if (fish->shell) add_row(sums, network.shells[fish->shell - 1], 1);
    if (fish->uses) add_row(sums, network.uses[kind == CLOWN][fish->uses], 1);
    if (fish->buffs) add_row(sums, network.buffs[fish->buffs - 1], 1);
    if (fish->wound) add_row(sums, network.wound[kind == EEL], fish->wound * 0.005f);
    add_row(sums, network.identity[kind][fish->exposed ? 0 : 1 + (fish->species == MIMIC)], 1);
    if (fish->exposed) return;
    for (int clue = 0; clue < CLUES; clue++) add_row(sums, network.clues[clue][secrecy->clues[clue]], 1);
}

static inline int head_counts(const Battle *battle, int side) {
    return (head_count(battle->living[side]) - 1) * TEAM + head_count(battle->living[!side]) - 1;
}

/* A team's share of the first dense layer's sums. */
typedef struct {
    float sums[UNITS];
} Digest;

/* Cached, since the positions of a search often have one team in common. */
static inline Digest digest_team(const Battle *battle, const Setting *setting, int side, bool waiting) {
    static struct {
        uint64_t key;
        Digest digest;
    } cache[1 << CACHE_BITS];
    int counts = head_counts(battle, side), late = rectified(battle->decisions - LATE_DECISION);
    uint64_t words[TEAM * sizeof(Fish) / sizeof(uint64_t)];
    uint64_t key = mix(0, cache_epoch << 16 | late << 8 | counts << 2 | side << 1 | waiting);
    memcpy(words, battle->fish[side], sizeof words);
    for (size_t at = 0; at < sizeof words / sizeof *words; at++) key = mix(key, words[at]);
    int slot = key >> (64 - CACHE_BITS);
    if (cache[slot].key == key) return cache[slot].digest;

    const Secrecy *secrecy = team_secrecy(battle, setting, side);
    Row team = {0};
    EACH(at, battle->living[side]) {
        Row sums;
        memcpy(sums, network.head_counts[waiting][counts], sizeof sums);
        if (late)
            add_row(sums, waiting ? network.late_waiting : network.late_moving, (float)late / LATE_DECISION);
        add_fish(sums, &battle->fish[side][at], &secrecy[at]);
        for (int unit = 0; unit < FISH_UNITS; unit++) team[unit] += rectified(sums[unit]);
    }
    Digest digest = {{0}};
    add_layer(digest.sums, network.first[waiting], team, FISH_UNITS);
    cache[slot].key = key;
    return cache[slot].digest = digest;
}

/* Near the logistic function, but with no `exp`, whose last digit differs between systems. */
static inline float squash(float logit) {
    float odds = 1 + fabsf(logit) / 64;
    for (int squarings = 0; squarings < 6; squarings++) odds *= odds;
    return logit > 0 ? 1 - 1 / (1 + odds) : 1 / (1 + odds);
}

static inline float mover_chance(Digest moving, const Digest *waiting, int phase, int counts) {
    float second[UNITS], logit = 0;
    add_scaled(moving.sums, waiting->sums, 1, UNITS);
    add_scaled(moving.sums, network.first_bias[phase][counts], 1, UNITS);
    memcpy(second, network.second_bias, sizeof second);
    add_layer(second, network.second, moving.sums, UNITS);
    for (int unit = 0; unit < UNITS; unit++) second[unit] = rectified(second[unit]) * network.output[unit];
    for (int unit = 0; unit < UNITS; unit++) logit += second[unit];
    return squash(logit);
}

/* The chance that `side` wins the bout, just after it has decided in that phase. */
static inline float appraise(const Battle *battle, const Setting *setting, int side, int phase) {
    int winner = bout_winner(battle, side), mover = phase == TO_ASSERT ? side : !side;
    if (winner != NOBODY) return winner == side;
    Digest waiting = digest_team(battle, setting, !mover, true);
    float chance = mover_chance(digest_team(battle, setting, mover, false), &waiting, !phase,
                                head_counts(battle, mover));
    return mover == side ? chance : 1 - chance;
}

#endif
