/* The value of a position: the margin that Rollman can expect to add in the rest of the level, with each
   round counting a little less than the one before. A small network, fitted in self-play, estimates it. */
#ifndef VALUE_H
#define VALUE_H

#include "inputs.h"

/* Neighbouring positions differ by little more than the network's error. A smooth term, Rollman's
   freedom, steadies it. These are its points for the square root of the territory's area, and for each step
   between Rollman and a ghost. */
static const double ROOM_WORTH = 3.5; // tune: 0 to 10
static const double GAP_WORTH = 0.6;  // tune: 0 to 2

/* How much the freedom counts in the role that is being played. */
static float freedom_share = 1;

enum { FIRST_UNITS = 64, SECOND_UNITS = 16, POINTS_PER_OUTPUT = 100 };

/* Whether to leave by the portal is a question about hundreds of rounds, so those levels look further ahead.
 */
static inline float discount(void) { return maze.portal == NONE ? 0.985f : 0.995f; }

typedef struct {
    ALIGNED float first[INPUTS * FIRST_UNITS]; /* By input, and then by unit. */
    float first_bias[FIRST_UNITS];
    float second[FIRST_UNITS * SECOND_UNITS], second_bias[SECOND_UNITS];
    float output[SECOND_UNITS], output_bias;
} Network;

#include "weights.h"

static inline float rectified(float sum) { return (sum + fabsf(sum)) * 0.5f; }

/* Adds eight inputs to each of a layer's sums. Taking several at once saves trips to memory. */
static inline void add_inputs(float *restrict sums, int units, const float *inputs, const float *weights) {
#pragma GCC unroll 4
    for (int unit = 0; unit < units; unit++) {
        const float *own = weights + unit;
        sums[unit] += ((inputs[0] * own[0] + inputs[1] * own[units]) +
                       (inputs[2] * own[2 * units] + inputs[3] * own[3 * units])) +
                      ((inputs[4] * own[4 * units] + inputs[5] * own[5 * units]) +
                       (inputs[6] * own[6 * units] + inputs[7] * own[7 * units]));
    }
}

VECTORISED static float run_network(const float *inputs) {
    ALIGNED float first[FIRST_UNITS], second[SECOND_UNITS];
    memcpy(first, NETWORK.first_bias, sizeof first);
    for (int input = 0; input < INPUTS; input += 8)
        add_inputs(first, FIRST_UNITS, inputs + input, NETWORK.first + input * FIRST_UNITS);
    for (int unit = 0; unit < FIRST_UNITS; unit++) first[unit] = rectified(first[unit]);
    memcpy(second, NETWORK.second_bias, sizeof second);
    for (int input = 0; input < FIRST_UNITS; input += 8)
        add_inputs(second, SECOND_UNITS, first + input, NETWORK.second + input * SECOND_UNITS);
    for (int unit = 0; unit < SECOND_UNITS; unit++)
        second[unit] = rectified(second[unit]) * NETWORK.output[unit];
    float output = NETWORK.output_bias;
    for (int unit = 0; unit < SECOND_UNITS; unit += 4)
        output += (second[unit] + second[unit + 1]) + (second[unit + 2] + second[unit + 3]);
    return output * POINTS_PER_OUTPUT;
}

static inline int total_gap(const Status *status) {
    const uint8_t *distance = maze.distance[status->rollman];
    return distance[status->ghosts[0]] + distance[status->ghosts[1]] + distance[status->ghosts[2]];
}

/* The network's value, and Rollman's freedom if `with_freedom`. The inputs begin with the areas, each as a
   tenth of its square root, less 1. */
static inline float estimate(const Board *board, const Status *status, bool with_freedom) {
    float inputs[INPUTS];
    describe(inputs, board, status);
    float freedom = ROOM_WORTH * 10 * (inputs[AREA_FIRST] + 1) + GAP_WORTH * total_gap(status);
    return (status->over ? 0 : run_network(inputs)) + (with_freedom ? freedom_share * freedom : 0);
}

static inline float value_of(const Board *board, const Status *status) {
    return estimate(board, status, true);
}

/* The margin, as if the portal's time bonus were already paid. Staying then costs a little each round, and
   leaving is worth nothing more, so that the discount does not hurry Rollman out of a level. */
static inline int banked(const Status *status) {
    return status->margin + (maze.portal == NONE || status->over ? 0 : time_bonus(status->round));
}

/* What a round from one position to another is worth to Rollman, with all that follows it. The
   freedom that a capture gives him is left out, or the ghosts would rather keep him cornered. */
static inline float payoff_of(const Status *before, const Board *board, const Status *after) {
    bool captured = after->invulnerable == 3;
    return banked(after) - banked(before) + discount() * estimate(board, after, !captured);
}

#endif
