/* A small neural network that turns facts into the log of the odds that the side that has just moved wins.

   Each target goes through a layer for its kind. The sums and the maxima of those layers' units then join the
   facts of the game, and go through two more layers. */
#ifndef NETWORK_H
#define NETWORK_H

#include "facts.h"

/* Where it can, GCC compiles such a function for two vector widths. No sum changes its order, so both give
   the same results. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__) && !defined(__AVX2__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten, unused))
#else
#define VECTORISED __attribute__((flatten, unused))
#endif

enum { TARGET_UNITS = 32, LOWER_UNITS = 64, UPPER_UNITS = 32, LANES = 8 };
enum { SUMS = FACTS, MAXIMA = SUMS + TARGET_UNITS, INPUTS = MAXIMA + TARGET_UNITS };
static const float SUM_SCALE = 0.25f;

typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

typedef struct __attribute__((aligned(64))) {
    float target[TARGET_KINDS][TARGET_FACTS][TARGET_UNITS];
    float lower[INPUTS][LOWER_UNITS];
    float upper[LOWER_UNITS][UPPER_UNITS], upper_bias[UPPER_UNITS];
    float output[UPPER_UNITS];
} Network;

enum { WEIGHT_COUNT = sizeof(Network) / sizeof(float) };

/* The values of all units, which training needs. */
typedef struct __attribute__((aligned(64))) {
    float target[TARGETS][TARGET_UNITS], lower[LOWER_UNITS], upper[UPPER_UNITS], inputs[INPUTS];
} Activity;

static inline void rectify(float *units, int count) {
    for (int at = 0; at < count; at++) units[at] = units[at] > 0 ? units[at] : 0;
}

static inline void run_target_layer(const Network *network, const Facts *facts, int target, float *units) {
    Lanes sums[TARGET_UNITS / LANES] = {0};
    for (int fact = 0; fact < TARGET_FACTS; fact++) {
        const Lanes *row = (const Lanes *)network->target[facts->kinds[target]][fact];
#pragma GCC unroll 8
        for (int at = 0; at < TARGET_UNITS / LANES; at++) sums[at] += row[at] * facts->targets[fact][target];
    }
#pragma GCC unroll 8
    for (int at = 0; at < TARGET_UNITS / LANES; at++) ((Lanes *)units)[at] = sums[at];
    rectify(units, TARGET_UNITS);
}

/* Many inputs are zero. Listing the others first avoids a branch that the processor could not predict. */
static inline void run_layer(const float *weights, const float *inputs, int count, float *units, int width) {
    Lanes sums[LOWER_UNITS / LANES] = {0};
    int active[INPUTS], active_count = 0;
    for (int input = 0; input < count; input++) {
        uint32_t bits;
        memcpy(&bits, &inputs[input], sizeof bits);
        active[active_count] = input;
        active_count += bits != 0;
    }
    for (const int *input = active; input < active + active_count; input++) {
        const Lanes *row = (const Lanes *)(weights + *input * width);
#pragma GCC unroll 8
        for (int at = 0; at < width / LANES; at++) sums[at] += row[at] * inputs[*input];
    }
#pragma GCC unroll 8
    for (int at = 0; at < width / LANES; at++) ((Lanes *)units)[at] = sums[at];
}

static inline float run_network(const Network *restrict network, const Facts *restrict facts,
                                Activity *restrict activity) {
    float *sums = activity->inputs + SUMS, *maxima = activity->inputs + MAXIMA, value = 0;
    memcpy(activity->inputs, facts->game, sizeof facts->game);
    memset(sums, 0, 2 * TARGET_UNITS * sizeof *sums);
    for (int target = 0; target < facts->target_count; target++)
        run_target_layer(network, facts, target, activity->target[target]);
    for (int target = 0; target < facts->target_count; target++) {
        for (int at = 0; at < TARGET_UNITS; at++) {
            float unit = activity->target[target][at];
            sums[at] += SUM_SCALE * unit;
            maxima[at] = unit > maxima[at] ? unit : maxima[at];
        }
    }
    run_layer(*network->lower, activity->inputs, INPUTS, activity->lower, LOWER_UNITS);
    rectify(activity->lower, LOWER_UNITS);
    run_layer(*network->upper, activity->lower, LOWER_UNITS, activity->upper, UPPER_UNITS);
    for (int at = 0; at < UPPER_UNITS; at++) activity->upper[at] += network->upper_bias[at];
    rectify(activity->upper, UPPER_UNITS);
    for (int at = 0; at < UPPER_UNITS; at++) value += network->output[at] * activity->upper[at];
    return value;
}

#endif
