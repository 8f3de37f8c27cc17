/* Gradient descent for the network, with Adam. */
#ifndef LEARNING_H
#define LEARNING_H

#include "arena.h"
#include "../network.h"

/* What `trained.h` can hold. */
static const float LARGEST_WEIGHT = 3.99f;

/* An outlook goes from -1, for a certain loss, to 1. */
static inline float outlook_of(float value) { return tanhf(value / 2); }

typedef struct {
    Facts facts;
    float outlook;
} Lesson;

/* Two turns from one position, and the first one's lead in outlook. */
typedef struct {
    Facts facts[2];
    float lead;
} Contrast;

static Network student, gradient, first_moments, second_moments;

static void scatter(void *weights, size_t size, float spread, uint64_t *random) {
    for (size_t at = 0; at < size / sizeof(float); at++)
        ((float *)weights)[at] = spread * (2 * random_real(random) - 1);
}

static void start_student(uint64_t *random) {
    scatter(student.target, sizeof student.target, 0.2f, random);
    scatter(student.lower, sizeof student.lower, 0.1f, random);
    scatter(student.upper, sizeof student.upper, 0.25f, random);
    scatter(student.output, sizeof student.output, 0.25f, random);
}

/* Adds to one layer's gradient, and gives the errors of its inputs from `first` on, which are rectified
   units. */
static inline void pass_back(const float *restrict weights, float *restrict slopes, const float *inputs,
                             int first, int count, const float *restrict errors, int width,
                             float *restrict input_errors) {
    for (int input = 0; input < count; input++) {
        float error = 0;
        if (inputs[input] != 0) {
            for (int at = 0; at < width; at++) slopes[input * width + at] += inputs[input] * errors[at];
            if (input >= first)
                for (int at = 0; at < width; at++) error += weights[input * width + at] * errors[at];
        }
        input_errors[input] = error;
    }
}

static void add_gradient(const Facts *facts, const Activity *activity, float error) {
    float upper[UPPER_UNITS], lower[LOWER_UNITS], inputs[INPUTS], units[TARGET_UNITS];
    for (int at = 0; at < UPPER_UNITS; at++) {
        gradient.output[at] += error * activity->upper[at];
        upper[at] = activity->upper[at] > 0 ? error * student.output[at] : 0;
        gradient.upper_bias[at] += upper[at];
    }
    pass_back(*student.upper, *gradient.upper, activity->lower, 0, LOWER_UNITS, upper, UPPER_UNITS, lower);
    pass_back(*student.lower, *gradient.lower, activity->inputs, SUMS, INPUTS, lower, LOWER_UNITS, inputs);
    for (int target = 0; target < facts->target_count; target++) {
        for (int at = 0; at < TARGET_UNITS; at++) {
            float unit = activity->target[target][at];
            units[at] = (unit > 0) * (SUM_SCALE * inputs[SUMS + at] +
                                      (unit == activity->inputs[MAXIMA + at]) * inputs[MAXIMA + at]);
        }
        for (int fact = 0; fact < TARGET_FACTS; fact++) {
            Lanes *row = (Lanes *)gradient.target[facts->kinds[target]][fact];
            float input = facts->targets[fact][target];
            for (int at = 0; at < TARGET_UNITS / LANES; at++) row[at] += input * ((Lanes *)units)[at];
        }
    }
}

/* Adds the gradient of a lesson's cross-entropy, and gives its squared error. */
static float study(const Lesson *lesson) {
    Activity activity;
    float error = outlook_of(run_network(&student, &lesson->facts, &activity)) - lesson->outlook;
    add_gradient(&lesson->facts, &activity, error);
    return error * error;
}

/* The error is capped, so that a rare sudden capture does not drown the small differences. */
static float study_contrast(const Contrast *contrast) {
    static const float WEIGHT = 3, CAP = 0.25f;
    Activity activities[2];
    float error = -contrast->lead;
    for (int at = 0; at < 2; at++)
        error += (1 - 2 * at) * outlook_of(run_network(&student, &contrast->facts[at], &activities[at]));
    error = fminf(fmaxf(error, -CAP), CAP);
    for (int at = 0; at < 2; at++)
        add_gradient(&contrast->facts[at], &activities[at], (1 - 2 * at) * WEIGHT * error);
    return error * error;
}

/* One step for the student. `average` follows it slowly, and is the steadier player. */
static void descend(float rate, Network *average, float pull) {
    static const float DECAY = 0.02f;
    static float warmth;
    float *weights = (float *)&student, *slopes = (float *)&gradient, *means = (float *)average;
    float *first = (float *)&first_moments, *second = (float *)&second_moments;
    warmth += 0.002f * (1 - warmth);
    for (int at = 0; at < WEIGHT_COUNT; at++) {
        first[at] += 0.1f * (slopes[at] - first[at]);
        second[at] += 0.002f * (slopes[at] * slopes[at] - second[at]);
        float weight =
            weights[at] - rate * warmth * (first[at] / (sqrtf(second[at]) + 1e-3f) + DECAY * weights[at]);
        weights[at] = fminf(fmaxf(weight, -LARGEST_WEIGHT), LARGEST_WEIGHT);
        means[at] += pull * (weights[at] - means[at]);
        slopes[at] = 0;
    }
}

#endif
