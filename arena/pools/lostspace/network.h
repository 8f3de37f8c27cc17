/* A small neural network, learnt in self-play, that gives the mover a policy and its side's chance to win.

   The state's features feed two layers. An option's logit is the product of the second layer with the sum of
   the vectors of the option's own features. */
#ifndef NETWORK_H
#define NETWORK_H

#include <math.h>

#include "inputs.h"
#include "network_weights.h"

enum { FIRST_UNITS = 96, SECOND_UNITS = 48, WEIGHT_SCALE = 1024 };

/* Sums are of integers, or are taken lane by lane in a fixed order, so they are the same on any machine. */
typedef int16_t WholeLanes __attribute__((vector_size(16)));
typedef float RealLanes __attribute__((vector_size(16)));
typedef union {
    int16_t unit[SECOND_UNITS];
    WholeLanes lanes[SECOND_UNITS / 8];
} WholeRow;
typedef union {
    float unit[SECOND_UNITS];
    RealLanes lanes[SECOND_UNITS / 4];
} RealRow;

static struct {
    WholeRow state[2][STATE_FEATURES], first_bias[2]; /* The first layer is in two halves. */
    RealRow middle[FIRST_UNITS], second_bias;
    WholeRow option[OPTION_FEATURES], value;
} network;

typedef struct {
    int count;
    Operation options[MOST_OPTIONS];
    float logits[MOST_OPTIONS]; /* The largest is 0. */
    float value;
} Advice;

static inline WholeRow unpack_row(const char **text) {
    WholeRow row;
    int step = ((*text)[0] - '@') * 32 + (*text)[1] - '@';
    for (int at = 0; at < SECOND_UNITS; at++) row.unit[at] = ((*text)[2 + at] - '_') * step;
    *text += 2 + SECOND_UNITS;
    return row;
}

static inline RealRow scaled(WholeRow row, float factor) {
    RealRow real;
    for (int at = 0; at < SECOND_UNITS; at++) real.unit[at] = row.unit[at] * factor;
    return real;
}

static inline void load_network(void) {
    const char *text = PACKED_NETWORK;
    const float unit = 1.0f / WEIGHT_SCALE;
    for (int at = 0; at < 2 * STATE_FEATURES; at++) network.state[at % 2][at / 2] = unpack_row(&text);
    for (int half = 0; half < 2; half++) network.first_bias[half] = unpack_row(&text);
    for (int at = 0; at < FIRST_UNITS; at++) network.middle[at] = scaled(unpack_row(&text), unit * unit);
    network.second_bias = scaled(unpack_row(&text), unit);
    for (int at = 0; at < OPTION_FEATURES; at++) network.option[at] = unpack_row(&text);
    network.value = unpack_row(&text);
}

static inline WholeRow add_rows(WholeRow sum, const WholeRow *rows, const Features *features) {
    for (int feature = 0; feature < features->count; feature++)
#pragma GCC unroll 6
        for (int at = 0; at < SECOND_UNITS / 8; at++)
            sum.lanes[at] += rows[features->active[feature]].lanes[at];
    return sum;
}

/* The first layer is rectified, and the second is rectified with a leak. */
static inline RealRow second_layer(const Features *features) {
    int count = 0, units[FIRST_UNITS];
    float levels[FIRST_UNITS];
    for (int half = 0; half < 2; half++) {
        WholeRow first = add_rows(network.first_bias[half], network.state[half], features);
        for (int at = 0; at < SECOND_UNITS; at++) {
            units[count] = half * SECOND_UNITS + at;
            levels[count] = first.unit[at];
            count += first.unit[at] > 0;
        }
    }
    RealRow sum = network.second_bias, second;
    for (int active = 0; active < count; active++)
#pragma GCC unroll 12
        for (int at = 0; at < SECOND_UNITS / 4; at++)
            sum.lanes[at] += network.middle[units[active]].lanes[at] * levels[active];
    for (int at = 0; at < SECOND_UNITS; at++) {
        float level = sum.unit[at], leak = level / 8;
        second.unit[at] = level > leak ? level : leak;
    }
    return second;
}

static inline float product(const RealRow *layer, WholeRow weights) {
    RealRow real = scaled(weights, 1);
    RealLanes sum = {0};
#pragma GCC unroll 12
    for (int at = 0; at < SECOND_UNITS / 4; at++) sum += layer->lanes[at] * real.lanes[at];
    return (sum[0] + sum[1] + sum[2] + sum[3]) / WEIGHT_SCALE;
}

static inline void advise(Advice *advice, const World *world, Style style) {
    Survey survey = survey_world(world);
    Features features;
    describe_state(&features, world, &survey, style);
    RealRow layer = second_layer(&features);
    advice->value = 1 / (1 + expf(-product(&layer, network.value)));
    advice->count = list_styled_options(world, style, advice->options);
    float best = -INFINITY;
    for (int at = 0; at < advice->count; at++) {
        describe_option(&features, world, &survey, advice->options[at]);
        advice->logits[at] = product(&layer, add_rows((WholeRow){0}, network.option, &features));
        if (advice->logits[at] > best) best = advice->logits[at];
    }
    for (int at = 0; at < advice->count; at++) advice->logits[at] -= best;
}

/* The policy is a mixed strategy. A sharpness above 1 leans further to the options that it prefers. */
static inline Operation draw_option(const Advice *advice, float sharpness, uint64_t *random) {
    float weights[MOST_OPTIONS], total = 0;
    for (int at = 0; at < advice->count; at++) total += weights[at] = expf(sharpness * advice->logits[at]);
    int choice = 0;
    for (float left = total * (float)random_real(random); choice < advice->count - 1; choice++)
        if ((left -= weights[choice]) < 0) break;
    return advice->options[choice];
}

static inline Operation by_network(const World *world, Style style, float sharpness, uint64_t *random) {
    Advice advice;
    advise(&advice, world, style);
    return draw_option(&advice, sharpness, random);
}

#endif
