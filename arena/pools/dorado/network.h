/* A small neural network that gives one number, with two hidden layers of rectified units. */
#ifndef NETWORK_H
#define NETWORK_H

#include "grid.h"

enum { INPUTS = 56, WIDE = 32, NARROW = 16 };

/* The first input is always 1, which gives the first layer its bias. */
typedef struct {
    float first[INPUTS][WIDE];
    float second[WIDE][NARROW];
    float second_bias[NARROW];
    float last[NARROW];
} Network;

/* Four numbers that are worked on at once. Each is summed in the plain order, so every machine agrees. */
typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));

/* Adds the weighted inputs to the sums, and rectifies them. Unrolling keeps the sums in registers. */
static inline __attribute__((always_inline)) void apply_layer(float *sums, int width, const float *weights,
                                                              const float *inputs, int count) {
    Lanes lanes[WIDE / 4];
#pragma GCC unroll 8
    for (int to = 0; to < width / 4; to++) lanes[to] = ((Lanes *)sums)[to];
    for (int from = 0; from < count; from++)
#pragma GCC unroll 8
        for (int to = 0; to < width / 4; to++)
            lanes[to] += inputs[from] * ((const Lanes *)weights)[from * (width / 4) + to];
#pragma GCC unroll 8
    for (int to = 0; to < width / 4; to++) ((Lanes *)sums)[to] = lanes[to];
    for (int to = 0; to < width; to++) sums[to] = positive_part(sums[to]);
}

static inline float evaluate(const Network *network, const float inputs[INPUTS]) {
    float wide[WIDE] = {0}, narrow[NARROW], output = 0;
    memcpy(narrow, network->second_bias, sizeof narrow);
    apply_layer(wide, WIDE, (const float *)network->first, inputs, INPUTS);
    apply_layer(narrow, NARROW, (const float *)network->second, wide, WIDE);
    for (int at = 0; at < NARROW; at++) output += narrow[at] * network->last[at];
    return output;
}

#endif
