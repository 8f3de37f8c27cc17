/* Fictitious play: a belief about each player, made of its recent best replies to the other's plans. */
#ifndef GUESSES_H
#define GUESSES_H

#include "beam.h"
#include "history.h"

/* The rival's new plans in each round, and the size of the search for each. */
static const int GUESSES = 5;      // tune: 0 to 8
static const int GUESS_WIDTH = 14; // tune: 1 to 200
static const int GUESS_DEPTH = 18; // tune: 2 to 36
/* The most by which a guess misjudges a magic bean, on purpose, so that guesses differ. */
static const double WHIM = 4.0; // tune: 0 to 20
/* The share of guesses in which the rival ignores our plans. */
static const double OBLIVIOUS = 0.22; // tune: 0 to 1

/* The weight of the rival's last lap, against that of all the round's guesses. */
static const double RECALL = 0.45; // tune: 0 to 3

static Belief beliefs[2];

/* A rival need not be thinking about us, so some of its plans are made as if we had none. */
static inline void guess_plan(const Position *position, int side) {
    static const Belief NOBODY;
    static Outlook outlook;
    bool oblivious = side == RIVAL && random_real(&generator) < OBLIVIOUS;
    Plan plan;
    survey(&outlook, position, side, GUESS_DEPTH, oblivious ? &NOBODY : &beliefs[!side], WHIM);
    search_beam(&plan, &outlook, position, GUESS_WIDTH, NULL);
    believe(&beliefs[side], &plan, 1);
}

/* Call this first in each decision. The caller adds the plan that it chooses to the belief about itself. */
static inline void guess_plans(const Position *position) {
    prepare_routes(position);
    note_habits(position);
    for (int side = ME; side <= RIVAL; side++) update_belief(&beliefs[side], &position->eaters[side]);
    Plan recalled;
    if (recall_plan(&recalled, position, GUESS_DEPTH) && RECALL * GUESSES > 0)
        believe(&beliefs[RIVAL], &recalled, (float)RECALL * GUESSES);
    for (int guess = 0; guess < GUESSES; guess++) {
        if (guess) guess_plan(position, ME);
        guess_plan(position, RIVAL);
    }
}

#endif
