/* Gradient descent for a network. The forward pass is the bots' own, in integers, so the weights learn to
   allow for their rounding. Real-valued copies of them take the steps. */
#ifndef LEARNING_H
#define LEARNING_H

#include "../network.h"

enum { MINIBATCH = 256, INPUT_SCALE = 16 }; /* A stored input is this many times its real value. */

/* Every layer has a row for each of its inputs, and after the first layer a last row for the biases. */
typedef struct ALIGNED {
    float first[INPUTS][FIRST_UNITS], second[FIRST_UNITS + 1][SECOND_UNITS];
    float third[SECOND_UNITS + 1][THIRD_UNITS], last[THIRD_UNITS + 1][MOST_OUTPUTS];
} Weights;
enum { WEIGHTS = sizeof(Weights) / sizeof(float) };

typedef struct {
    Network network;
    Weights weights, gradient, momentum, spread;
    int samples;
} Learner;

static inline void round_layer(int16_t *rows, int16_t *biases, const float *weights, int inputs, int units) {
    for (int unit = 0; unit < units; unit++) {
        for (int input = 0; input < inputs; input++)
            rows[unit * inputs + input] = rintf(WEIGHT_SCALE * weights[input * units + unit]);
        biases[unit] = rintf(WEIGHT_SCALE * weights[inputs * units + unit]);
    }
}

static void round_weights(Learner *learner) {
    Network *network = &learner->network;
    const Weights *weights = &learner->weights;
    for (int input = 0; input < INPUTS; input++)
        for (int unit = 0; unit < FIRST_UNITS; unit++)
            network->first[input][unit] = rintf(UNIT_SCALE / INPUT_SCALE * weights->first[input][unit]);
    round_layer(*network->second, network->second_bias, *weights->second, FIRST_UNITS, SECOND_UNITS);
    round_layer(*network->third, network->third_bias, *weights->third, SECOND_UNITS, THIRD_UNITS);
    round_layer(*network->last, network->last_bias, *weights->last, THIRD_UNITS, MOST_OUTPUTS);
}

static void scatter(float *weights, int count, float reach, uint64_t *random) {
    for (int at = 0; at < count; at++) weights[at] = reach * (2 * random_real(random) - 1);
}

static void begin_learning(Learner *learner, uint64_t *random) {
    Weights *weights = &learner->weights;
    scatter(*weights->first, INPUTS * FIRST_UNITS, 0.2f, random);
    scatter(*weights->second, FIRST_UNITS * SECOND_UNITS, 0.2f, random);
    scatter(*weights->third, SECOND_UNITS * THIRD_UNITS, 0.25f, random);
    scatter(*weights->last, THIRD_UNITS * MOST_OUTPUTS, 0.03f, random);
    round_weights(learner);
}

/* Adam, with a slight decay of the weights. */
static void take_step(Learner *learner, float rate) {
    float *restrict weights = (float *)&learner->weights, *restrict gradient = (float *)&learner->gradient;
    float *restrict momentum = (float *)&learner->momentum, *restrict spread = (float *)&learner->spread;
    for (int at = 0; at < WEIGHTS; at++) {
        momentum[at] = 0.9f * momentum[at] + 0.1f * gradient[at];
        spread[at] = 0.998f * spread[at] + 0.002f * gradient[at] * gradient[at];
        weights[at] -= rate * (0.015f * weights[at] + momentum[at] / sqrtf(spread[at] + 1e-4f));
        gradient[at] = 0;
    }
    round_weights(learner);
}

/* Passes the errors of a layer's units back to its inputs. Those that are off have no error. */
static inline void pass_back(float *restrict input_errors, float *restrict gradient, const float *weights,
                             const int16_t *inputs, int count, const float *restrict errors, int units) {
    int on[FIRST_UNITS + 1], on_count = 0;
    for (int input = 0; input < count; input++) on[on_count] = input, on_count += inputs[input] > 0;
    memset(input_errors, 0, count * sizeof(float));
    for (int at = 0; at < on_count; at++) {
        int input = on[at];
        float error = 0, value = (float)inputs[input] / UNIT_SCALE;
        for (int unit = 0; unit < units; unit++) {
            error += weights[input * units + unit] * errors[unit];
            gradient[input * units + unit] += value * errors[unit];
        }
        input_errors[input] = error;
    }
    for (int unit = 0; unit < units; unit++) gradient[count * units + unit] += errors[unit];
}

__attribute__((flatten)) static void learn(Learner *learner, const Inputs *inputs, const Activations *seen,
                                           const float *errors, float rate) {
    const Weights *weights = &learner->weights;
    Weights *gradient = &learner->gradient;
    ALIGNED float third[THIRD_UNITS], second[SECOND_UNITS], first[FIRST_UNITS];
    pass_back(third, *gradient->last, *weights->last, seen->third, THIRD_UNITS, errors, MOST_OUTPUTS);
    pass_back(second, *gradient->third, *weights->third, seen->second, SECOND_UNITS, third, THIRD_UNITS);
    pass_back(first, *gradient->second, *weights->second, seen->first, FIRST_UNITS, second, SECOND_UNITS);
    for (const Active *active = inputs->active; active < inputs->active + inputs->count; active++) {
        float value = (float)active->value / INPUT_SCALE;
        for (int unit = 0; unit < FIRST_UNITS; unit++)
            gradient->first[active->input][unit] += value * first[unit];
    }
    if (++learner->samples % MINIBATCH == 0) take_step(learner, rate);
}

#endif
