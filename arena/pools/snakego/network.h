/* Two small neural networks that turn traits into a forecast of the final lead, in cells.

   One values a snake, from its own traits and its side's. The other values a side's walls. Each has one
   hidden layer and two outputs: a sum of cells, and a factor on the cells that the snake or the walls now
   cover. */
#ifndef NETWORK_H
#define NETWORK_H

#include "traits.h"

enum { UNITS = 32, LANES = 4, CELL_SCALE = 4, SIZE_SCALE = 4 };

/* Sums are taken lane by lane, in a fixed order, so they are the same on any machine. */
typedef float Lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t LaneBits __attribute__((vector_size(4 * LANES)));
typedef union {
    float unit[UNITS];
    Lanes lanes[UNITS / LANES];
} Layer;

typedef struct {
    Layer snake[SNAKE_TRAITS], snake_side[SIDE_TRAITS], snake_outputs[2];
    Layer side[SIDE_TRAITS], side_outputs[2];
} Network;

static inline void accumulate(Layer *out, const Layer *start, const Layer *weights, const float *traits,
                              int n) {
    Layer sum = *start;
    for (int trait = 0; trait < n; trait++)
#pragma GCC unroll 8
        for (int at = 0; at < UNITS / LANES; at++) sum.lanes[at] += weights[trait].lanes[at] * traits[trait];
    *out = sum;
}

static inline float output_of(const Layer *hidden, const Layer outputs[2], int cells) {
    Lanes sum = {0};
    float size = (float)cells / (CELL_SCALE * SIZE_SCALE);
    for (int at = 0; at < UNITS / LANES; at++) {
        Lanes active = (Lanes)((LaneBits)hidden->lanes[at] & (hidden->lanes[at] > 0));
        sum += active * (outputs[0].lanes[at] + outputs[1].lanes[at] * size);
    }
    return cells + CELL_SCALE * (sum[0] + sum[1] + sum[2] + sum[3]);
}

static inline float worth_of_side(const Network *network, const Traits *traits, int player) {
    static const Layer ZERO;
    Layer shared, hidden;
    accumulate(&hidden, &ZERO, network->side, traits->sides[player], SIDE_TRAITS);
    float worth = output_of(&hidden, network->side_outputs, traits->walls[player]);
    accumulate(&shared, &ZERO, network->snake_side, traits->sides[player], SIDE_TRAITS);
    for (int slot = player * TEAM; slot < (player + 1) * TEAM; slot++) {
        if (!traits->mass[slot]) continue;
        accumulate(&hidden, &shared, network->snake, traits->snakes[slot], SNAKE_TRAITS);
        worth += output_of(&hidden, network->snake_outputs, traits->mass[slot]);
    }
    return worth;
}

/* Player 0's lead at the end of the game. */
static inline float forecast_lead(const Network *network, const Traits *traits) {
    return worth_of_side(network, traits, 0) - worth_of_side(network, traits, 1);
}

#endif
