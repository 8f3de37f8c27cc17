/* Gives the critic its trained weights, and can vary them. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "arena.h"
#include "critic.h"
#include "trained.h"

/* How far a taste may change each weight of the last layer, as a share of it. */
static const double TASTE_SPREAD = 0.6; // tune: 0 to 1

static float trained_output[UPPER_UNITS];

static inline int digit_of(char letter) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return (int)(strchr(DIGITS, letter) - DIGITS);
}

/* Each weight is two digits of base 64, which count 512ths from -4. */
static inline void read_weights(void) {
    float *weight = (float *)&critic_network;
    for (size_t line = 0; line < sizeof TRAINED / sizeof *TRAINED; line++)
        for (const char *digits = TRAINED[line]; *digits; digits += 2)
            *weight++ = (64 * digit_of(digits[0]) + digit_of(digits[1]) - 2048) / 512.0f;
    memcpy(trained_output, critic_network.output, sizeof trained_output);
}

/* A taste makes the critic play a little otherwise, but to a steady purpose. Taste 0 is the trained one. */
static inline void set_critic_taste(uint64_t taste) {
    double spread = taste ? TASTE_SPREAD : 0;
    for (int at = 0; at < UPPER_UNITS; at++)
        critic_network.output[at] = trained_output[at] * (1 + spread * (2 * random_real(&taste) - 1));
}

#endif
