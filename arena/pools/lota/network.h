/* A neural network with two hidden layers, as both the policy and the value use it. */
#ifndef NETWORK_H
#define NETWORK_H

#include "map.h"

enum { INPUTS = 96, FIRST_LAYER = 96, SECOND_LAYER = 32, BLOCK = 32, LANES = 8 };

/* A layer has a row of weights for each input, and then a row of biases. */
typedef struct {
    _Alignas(64) float first[(INPUTS + 1) * FIRST_LAYER];
    float second[(FIRST_LAYER + 1) * SECOND_LAYER];
} Trunk;

typedef struct {
    float inputs[INPUTS], first[FIRST_LAYER], second[SECOND_LAYER];
} Activations;

typedef float Vector __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

/* Where the processor has wider vectors, a second copy of a function uses them. The results are the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define WIDE __attribute__((target_clones("avx2", "default")))
#else
#define WIDE
#endif

/* Many inputs are zero and are skipped. The sums of one block of outputs fit in the registers. */
WIDE static void apply_layer(const float *weights, const float *inputs, int count, float *outputs,
                             int width) {
    int used[INPUTS], used_count = 0;
    for (int at = 0; at < count; at++) used[used_count] = at, used_count += inputs[at] != 0;
    for (int start = 0; start < width; start += BLOCK) {
        Vector sums[BLOCK / LANES];
#pragma GCC unroll 8
        for (int part = 0; part < BLOCK / LANES; part++)
            sums[part] = ((const Vector *)(weights + count * width + start))[part];
        for (int at = 0; at < used_count; at++) {
            const Vector *row = (const Vector *)(weights + used[at] * width + start);
#pragma GCC unroll 8
            for (int part = 0; part < BLOCK / LANES; part++) sums[part] += inputs[used[at]] * row[part];
        }
#pragma GCC unroll 8
        for (int part = 0; part < BLOCK / LANES; part++) ((Vector *)(outputs + start))[part] = sums[part];
    }
}

static void apply_trunk(const Trunk *trunk, Activations *units) {
    apply_layer(trunk->first, units->inputs, INPUTS, units->first, FIRST_LAYER);
    for (int at = 0; at < FIRST_LAYER; at++) units->first[at] = at_least(units->first[at], 0);
    apply_layer(trunk->second, units->first, FIRST_LAYER, units->second, SECOND_LAYER);
    for (int at = 0; at < SECOND_LAYER; at++) units->second[at] = at_least(units->second[at], 0);
}

/* Close to the exponential for an exponent up to 0. It is quick, and the same on every system. */
static inline float decay(float exponent) {
    float value = at_least(1 + exponent / 64, 0.5f);
    value *= value, value *= value, value *= value, value *= value, value *= value;
    return value * value;
}

/* 1 at no distance, and a half at the given one. */
static inline float nearness(float apart, float half) { return half * half / (half * half + apart * apart); }

#endif
