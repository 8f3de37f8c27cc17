/* A network with three hidden layers of rectified units. It works in integers, so it answers alike on every
   machine. Each maze has its own weights. */
#ifndef NETWORK_H
#define NETWORK_H

#include "inputs.h"

/* Where it can, GCC compiles such a function for two vector widths, and the processor's wider is used. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__) && !defined(__AVX2__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten, unused))
#else
#define VECTORISED __attribute__((flatten, unused))
#endif
#define ALIGNED __attribute__((aligned(32)))

enum { MAZES = 2, FIRST_UNITS = 128, SECOND_UNITS = 64, THIRD_UNITS = 32, MOST_OUTPUTS = 24 };
/* A stored activation, and a stored weight after the first layer, is this many times its real value. */
enum { UNIT_SCALE = 2048, WEIGHT_SCALE = 512 };

typedef struct ALIGNED {
    int16_t first[INPUTS][FIRST_UNITS];
    int16_t second[SECOND_UNITS][FIRST_UNITS], third[THIRD_UNITS][SECOND_UNITS],
        last[MOST_OUTPUTS][THIRD_UNITS];
    int16_t second_bias[SECOND_UNITS], third_bias[THIRD_UNITS], last_bias[MOST_OUTPUTS];
} Network;

typedef struct ALIGNED {
    int16_t first[FIRST_UNITS], second[SECOND_UNITS], third[THIRD_UNITS];
    float outputs[MOST_OUTPUTS];
} Activations;

enum { LANES = 16, PARTS = FIRST_UNITS / LANES };
/* Unsigned, since a partial sum may wrap around. */
typedef uint16_t Lanes __attribute__((vector_size(LANES * sizeof(uint16_t)), may_alias));

static inline void run_first_layer(const Network *network, const Inputs *inputs, int16_t *units) {
    Lanes sums[PARTS] = {0};
    for (const Active *active = inputs->active; active < inputs->active + inputs->count; active++) {
        const Lanes *row = (const Lanes *)network->first[active->input];
#pragma GCC unroll 8
        for (int part = 0; part < PARTS; part++) sums[part] += row[part] * (uint16_t)active->value;
    }
#pragma GCC unroll 8
    for (int part = 0; part < PARTS; part++) ((Lanes *)units)[part] = sums[part];
    for (int unit = 0; unit < FIRST_UNITS; unit++) units[unit] = units[unit] > 0 ? units[unit] : 0;
}

static inline int weighted_sum(const int16_t *weights, const int16_t *values, int count) {
    int sum = 0;
#pragma GCC unroll 8
    for (int at = 0; at < count; at++) sum += weights[at] * values[at];
    return sum;
}

static inline void rectify(int16_t *restrict units, const int *sums, const int16_t *restrict biases,
                           int count) {
    for (int unit = 0; unit < count; unit++)
        units[unit] = smaller(larger(sums[unit] + UNIT_SCALE * biases[unit], 0) / WEIGHT_SCALE, INT16_MAX);
}

VECTORISED static void run_network(const Network *network, const Inputs *inputs, Activations *out,
                                   int outputs) {
    int sums[SECOND_UNITS];
    run_first_layer(network, inputs, out->first);
    for (int unit = 0; unit < SECOND_UNITS; unit++)
        sums[unit] = weighted_sum(network->second[unit], out->first, FIRST_UNITS);
    rectify(out->second, sums, network->second_bias, SECOND_UNITS);
    for (int unit = 0; unit < THIRD_UNITS; unit++)
        sums[unit] = weighted_sum(network->third[unit], out->second, SECOND_UNITS);
    rectify(out->third, sums, network->third_bias, THIRD_UNITS);
    for (int at = 0; at < outputs; at++) {
        int sum =
            weighted_sum(network->last[at], out->third, THIRD_UNITS) + UNIT_SCALE * network->last_bias[at];
        out->outputs[at] = (float)sum / (UNIT_SCALE * WEIGHT_SCALE);
    }
}

#endif
