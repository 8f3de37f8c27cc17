/* Shares a bot's effort over a game, so that most of it goes to the rounds that decide the result. */
#ifndef EFFORT_H
#define EFFORT_H

#include "belief.h"
#include "value.h"

/* How many rollouts a search makes, in how many worlds it tries a choice, and for how many rounds. */
typedef struct {
    int rollouts, samples, horizon;
} Effort;

/* 1 in a level game, and 0 in one that is decided. */
static inline float doubt(const Belief *belief) {
    float value = 0;
    for (int at = 0; at < belief->count; at++)
        value += evaluate(&belief->particles[at], belief->camp) / belief->count;
    return 1 - value * value;
}

/* The rollouts that a search may have. It gets fewer when the result is clear, and fewer as a long game goes
   on, so that the game's cost stays bounded. */
static inline int ration(Belief *belief, int rollouts) {
    const float usual_searches = 90, least_share = 0.08f;
    float used = belief->effort_spent / usual_searches, open = doubt(belief);
    float share = at_least(open * open / (1 + used * used * used * used), least_share);
    belief->effort_spent += share;
    return rollouts * share;
}

#endif
