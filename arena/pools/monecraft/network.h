/* A network with two hidden layers of rectified units, in integers. Each maze has its own weights. */
#ifndef NETWORK_H
#define NETWORK_H

#include "inputs.h"

enum { MAZES = 2, FIRST_UNITS = 64, SECOND_UNITS = 32, MOST_OUTPUTS = 9 };
enum { WEIGHT_SCALE = 128 }; /* A stored weight is this many times its real value. */

typedef struct {
    int16_t first[INPUTS][FIRST_UNITS];
    int16_t second[SECOND_UNITS][FIRST_UNITS], second_bias[SECOND_UNITS];
    int16_t last[MOST_OUTPUTS][SECOND_UNITS], last_bias[MOST_OUTPUTS];
} Network;

static inline int weighted_sum(const int16_t *weights, const int16_t *values, int count) {
    int sum = 0;
#pragma GCC unroll 8
    for (int at = 0; at < count; at++) sum += weights[at] * values[at];
    return sum;
}

static inline void run_network(const Network *network, const Inputs *inputs, float *outputs, int count) {
    int16_t first[FIRST_UNITS] = {0}, second[SECOND_UNITS];
    for (int at = 0; at < inputs->count; at++) {
        const int16_t *row = network->first[inputs->active[at]];
#pragma GCC unroll 8
        for (int unit = 0; unit < FIRST_UNITS; unit++) first[unit] += row[unit];
    }
    for (int unit = 0; unit < FIRST_UNITS; unit++) first[unit] = first[unit] > 0 ? first[unit] : 0;
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        int sum = weighted_sum(network->second[unit], first, FIRST_UNITS);
        second[unit] = larger(sum + WEIGHT_SCALE * network->second_bias[unit], 0) / (unsigned)WEIGHT_SCALE;
    }
    for (int at = 0; at < count; at++) {
        int sum =
            weighted_sum(network->last[at], second, SECOND_UNITS) + WEIGHT_SCALE * network->last_bias[at];
        outputs[at] = (float)sum / (WEIGHT_SCALE * WEIGHT_SCALE);
    }
}

#endif
