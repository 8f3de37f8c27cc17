/* The learnt value of a front: the hit points that its defender will gain on the enemy from here to the end.
   The first layer looks at each ant apart, and the second at their sum and at the front as a whole. */
#ifndef NETWORK_H
#define NETWORK_H

#include "facts.h"
#include "settle.h"

/* Where it can, GCC compiles such a function for two vector widths. Both give the same results. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten, unused))
#else
#define VECTORISED __attribute__((unused))
#endif
/* Unrolled, so that a row stays in registers. */
#define EACH_PART(at) _Pragma("GCC unroll 4") for (int at = 0; at < PARTS; at++)

typedef int32_t Mask __attribute__((vector_size(sizeof(Lanes))));
static const float NEGATIVE_SLOPE = 0.125f; /* Of the second layer's rectifier. */

static inline void add_row(Row *sum, const Row *row) { EACH_PART(at) sum->part[at] += row->part[at]; }
static inline void add_scaled(Row *sum, const Row *row, float share) {
    EACH_PART(at) sum->part[at] += row->part[at] * share;
}

/* Adds the lanes of a row in which the gate is positive. */
static inline void add_gated(Row *sum, const Row *row, const Row *gate) {
    EACH_PART(at) sum->part[at] += (Lanes)((Mask)row->part[at] & ((Mask)gate->part[at] > 0));
}

static inline float dot(const Row *a, const Row *b) {
    Lanes sum = {0};
    EACH_PART(at) sum += a->part[at] * b->part[at];
    return ((sum[0] + sum[1]) + (sum[2] + sum[3])) + ((sum[4] + sum[5]) + (sum[6] + sum[7]));
}

static inline void sum_terms(Row *out, const Terms *terms, int offset) {
    Row sum = {0};
    for (int at = 0; at < terms->count; at++)
        add_scaled(&sum, terms->list[at].row + offset, terms->list[at].share);
    EACH_PART(at) out->part[at] = sum.part[at];
}

typedef struct {
    Row ants[MOST_ANTS]; /* Before the rectifier. */
    Row pool, general;
} FirstLayer;

static inline void run_first_layer(const Features *features, FirstLayer *layer) {
    Row told[KINDS];
    for (int kind = 0; kind < KINDS; kind++) sum_terms(&told[kind], &features->told, kind);
    sum_terms(&layer->general, &features->general, 0);
    layer->pool = (Row){0};
    for (int ant = 0; ant < features->ant_count; ant++) {
        const AntFacts *facts = &features->ants[ant];
        Row sum;
        EACH_PART(at) sum.part[at] = told[facts->ant->combat].part[at];
        for (int row = 0; row < facts->count; row++) add_row(&sum, facts->rows[row]);
        EACH_PART(at) layer->ants[ant].part[at] = sum.part[at];
        add_gated(&layer->pool, &sum, &sum);
    }
}

static inline float run_second_layer(const Row *pool, const Row *general, Row *hidden) {
    Row sum, rectified = {0};
    EACH_PART(at) sum.part[at] = general->part[at];
    for (int at = 0; at < WIDTH; at++) add_scaled(&sum, &weights.mix[at], ((const float *)pool)[at]);
    add_gated(&rectified, &sum, &sum);
    EACH_PART(at)
    hidden->part[at] = sum.part[at] * NEGATIVE_SLOPE + rectified.part[at] * (1 - NEGATIVE_SLOPE);
    return dot(hidden, &weights.head);
}

/* The value once the defender has made this round's purchases. The shots are played out first, since they
   are certain, and the network would have to learn them. */
VECTORISED static float value_of(const Front *front) {
    Front fired;
    Features features;
    FirstLayer layer;
    Row hidden;
    copy_front(&fired, front);
    open_fire(&fired);
    describe(&fired, &features);
    run_first_layer(&features, &layer);
    return features.guess + run_second_layer(&layer.pool, &layer.general, &hidden);
}

/* How the value changes with the second layer's input, and with the sum over ants. */
static inline void find_slopes(const Row *hidden, Row *by_general, Row *by_pool) {
    Row rest = {0};
    *by_general = rest;
    add_scaled(by_general, &weights.head, NEGATIVE_SLOPE);
    add_scaled(&rest, &weights.head, 1 - NEGATIVE_SLOPE);
    add_gated(by_general, &rest, hidden);
    for (int at = 0; at < WIDTH; at++) ((float *)by_pool)[at] = dot(&weights.mix[at], by_general);
}

typedef struct {
    int site;
    float value;
} Plot;

static inline void add_plot(const Front *front, const Features *features, const FirstLayer *layer, int site,
                            Row *pool, Row *general) {
    Row sum_of_ants = {0};
    for (int ant = 0; ant < features->ant_count; ant++) {
        const Row *rows[PAIR_ROWS];
        relate(features->ants[ant].ant, site, 0, true, rows);
        Row sum;
        EACH_PART(at)
        sum.part[at] = layer->ants[ant].part[at] + rows[0]->part[at] + rows[1]->part[at] + rows[2]->part[at];
        add_gated(&sum_of_ants, &sum, &sum);
    }
    EACH_PART(at) pool->part[at] = sum_of_ants.part[at], general->part[at] = layer->general.part[at];
    add_row(general, &weights.tower[0][halves.number[site]]);
    const Row *damage = storm_damage_row(front, site, 0);
    if (damage) add_row(general, damage);
}

/* The best few of these sites for a new tower, and how many there are. Such a tower does not fire in its
   first round, so all sites share everything but its own rows. The second layer is taken for linear to rank
   them. */
VECTORISED static int find_plots(const Front *front, uint64_t sites, int count, Plot *plots) {
    Front fired;
    Features features;
    FirstLayer layer;
    copy_front(&fired, front);
    open_fire(&fired);
    fired.coins -= build_price(front->tower_count);
    fired.towers[fired.tower_count++] = (Tower){.site = NOWHERE, .hp = (int8_t)full_hp(BASIC)};
    describe(&fired, &features);
    run_first_layer(&features, &layer);
    Row pools[SITES], generals[SITES], hidden, by_general = {0}, by_pool = {0};
    float scores[SITES];
    for (uint64_t left = sites; left; left &= left - 1) {
        int at = __builtin_ctzll(left);
        add_plot(front, &features, &layer, FIRST_SITE + at, &pools[at], &generals[at]);
        if (left == sites)
            run_second_layer(&pools[at], &generals[at], &hidden), find_slopes(&hidden, &by_general, &by_pool);
        scores[at] = dot(&pools[at], &by_pool) + dot(&generals[at], &by_general);
    }
    int found = 0;
    for (; found < count && sites; found++) {
        int best = __builtin_ctzll(sites);
        for (uint64_t left = sites; left; left &= left - 1)
            if (scores[__builtin_ctzll(left)] > scores[best]) best = __builtin_ctzll(left);
        plots[found] = (Plot){FIRST_SITE + best,
                              features.guess + run_second_layer(&pools[best], &generals[best], &hidden)};
        sites &= ~(1ull << best);
    }
    return found;
}

#endif
