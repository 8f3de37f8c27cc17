/* The arithmetic of the two neural networks. */
#ifndef LAYERS_H
#define LAYERS_H

#include <math.h>

/* Where it can, GCC compiles such a function for two vector widths, and the processor's wider is used. No sum
   changes its order, so both give the same results. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__) && !defined(__AVX2__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten, unused))
#else
#define VECTORISED __attribute__((flatten, unused))
#endif

enum { LANES = 8, WIDEST_LAYER = 96, MOST_INPUTS = 128 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

/* The inputs of a layer that are not zero, each with its row of weights. */
typedef struct {
    int n, rows[MOST_INPUTS + 1];
    float values[MOST_INPUTS + 1];
} Inputs;

static inline void put(Inputs *inputs, int row, float value) {
    inputs->rows[inputs->n] = row, inputs->values[inputs->n++] = value;
}

static inline float rectified(float sum) { return sum > 0 ? sum : 0; }

static inline void keep_positive(Inputs *inputs, const float *sums, int count) {
    int kept = 0;
    for (int at = 0; at < count; at++)
        inputs->rows[kept] = at, inputs->values[kept] = sums[at], kept += sums[at] > 0;
    inputs->n = kept;
}

/* With a constant width, the sums stay in registers. */
static inline void add_layer(float *sums, const void *weights, int width, const Inputs *inputs) {
    Lanes totals[WIDEST_LAYER / LANES];
#pragma GCC unroll 12
    for (int at = 0; at < width / LANES; at++) totals[at] = ((Lanes *)sums)[at];
    for (int input = 0; input < inputs->n; input++) {
        const Lanes *row = (const Lanes *)weights + inputs->rows[input] * (width / LANES);
#pragma GCC unroll 12
        for (int at = 0; at < width / LANES; at++) totals[at] += row[at] * inputs->values[input];
    }
#pragma GCC unroll 12
    for (int at = 0; at < width / LANES; at++) ((Lanes *)sums)[at] = totals[at];
}

/* Near e to the power of minus x, but with no `exp`, whose last digit differs between systems. */
static inline float decay(float x) {
    float power = 1 + (x < 50 ? x : 50) / 64;
    for (int squarings = 0; squarings < 6; squarings++) power *= power;
    return 1 / power;
}

static inline float squash(float logit) {
    float chance = 1 / (1 + decay(fabsf(logit)));
    return logit > 0 ? chance : 1 - chance;
}

/* Each weight is two digits in base 63, counted from '@'. They give it in steps of 1/512, from the middle. */
static inline void unpack_weights(void *network, const char *text) {
    for (float *weight = network; *text; text += 2)
        *weight++ = ((text[0] - '@') * 63 + (text[1] - '@') - 63 * 63 / 2) / 512.0f;
}

#endif
