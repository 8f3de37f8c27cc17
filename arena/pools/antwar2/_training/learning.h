/* Fits the network to targets, by backpropagation and RMSProp. */
#ifndef LEARNING_H
#define LEARNING_H

#include "../network.h"

static Weights gradient, mean_square;

static inline Row *slope_of(const Row *row) { return (Row *)&gradient + (row - (const Row *)&weights); }

static inline void add_to_terms(const Terms *terms, int offset, const Row *slope) {
    for (int at = 0; at < terms->count; at++)
        add_scaled(slope_of(terms->list[at].row + offset), slope, terms->list[at].share);
}

/* A front whose towers have fired, as it passes through the network. */
typedef struct {
    Features features;
    FirstLayer layer;
    Row hidden;
} Pass;

static inline float run_forwards(Pass *pass, const Front *front) {
    describe(front, &pass->features);
    run_first_layer(&pass->features, &pass->layer);
    return pass->features.guess + run_second_layer(&pass->layer.pool, &pass->layer.general, &pass->hidden);
}

static inline void run_backwards(const Pass *pass, float error) {
    Row second = {0}, pool = {0}, by_general, by_pool, told[KINDS] = {0};
    add_scaled(&gradient.head, &pass->hidden, error);
    find_slopes(&pass->hidden, &by_general, &by_pool);
    add_scaled(&second, &by_general, error), add_scaled(&pool, &by_pool, error);
    add_to_terms(&pass->features.general, 0, &second);
    for (int at = 0; at < WIDTH; at++)
        add_scaled(&gradient.mix[at], &second, ((float *)&pass->layer.pool)[at]);
    for (int ant = 0; ant < pass->features.ant_count; ant++) {
        const AntFacts *facts = &pass->features.ants[ant];
        Row slope = {0};
        add_gated(&slope, &pool, &pass->layer.ants[ant]);
        add_row(&told[facts->ant->combat], &slope);
        for (int row = 0; row < facts->count; row++) add_row(slope_of(facts->rows[row]), &slope);
    }
    for (int kind = 0; kind < KINDS; kind++) add_to_terms(&pass->features.told, kind, &told[kind]);
}

/* The floor under the mean square keeps rare rows from jumping. The dense weights take smaller steps. */
static inline void descend(float rate) {
    float *weight = (float *)&weights, *slope = (float *)&gradient, *square = (float *)&mean_square;
    int dense = offsetof(Weights, mix) / sizeof(float);
    for (int at = 0; at < WEIGHT_COUNT; at++) {
        square[at] = 0.99f * square[at] + 0.01f * (slope[at] * slope[at] + 0.02f);
        weight[at] += (at < dense ? rate : rate / 6) * slope[at] / sqrtf(square[at]);
        slope[at] = 0;
    }
}

static inline void scatter(void *rows, size_t bytes, float mean, float spread, uint64_t *generator) {
    for (size_t at = 0; at < bytes / sizeof(float); at++)
        ((float *)rows)[at] = mean + spread * (float)(2 * random_real(generator) - 1);
}

static inline void initialise_weights(uint64_t *generator) {
    Row start[KINDS];
    scatter(start, sizeof start, 0.05f, 0.1f, generator);
    for (int towers = 0; towers <= MOST_TOWERS; towers++)
        memcpy(weights.told_towers[towers], start, sizeof start);
    scatter(weights.mix, sizeof weights.mix, 0, 0.25f, generator);
    scatter(&weights.head, sizeof weights.head, 0, 0.3f, generator);
}

#endif
