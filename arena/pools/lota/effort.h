/* Shares a bot's effort over a game, so that most of it goes to the rounds that decide the result. */
#ifndef EFFORT_H
#define EFFORT_H

#include "belief.h"
#include "judgement.h"

/* How many rollouts a search makes, in how many worlds it tries a choice, and for how many rounds. */
typedef struct {
    int rollouts, samples, horizon;
} Effort;

/* 1 in a level game, and 0 in one that is decided. */
static inline float doubt(const Belief *belief) {
    float value = 0;
    int count = smaller(belief->count, 32);
    for (int at = 0; at < count; at++) value += judge(&belief->particles[at], belief->camp) / count;
    return 1 - value * value;
}

/* The rollouts that a search may have. It gets fewer when the result is clear, fewer while no enemy has been
   seen for a while, and fewer as a long game goes on, so that the game's cost stays bounded. */
static inline int ration(Belief *belief, int rollouts) {
    const float usual_searches = 60, least_share = 0.04f, quiet_share = 0.5f;
    const Game *game = belief->particles;
    float used = belief->effort_spent / usual_searches, open = doubt(belief);
    float share = open * sqrtf(open) / (1 + used * used * used * used);
    if (game->round > game->camps[belief->camp].contact_round + 10) share *= quiet_share;
    share = at_least(share, least_share);
    belief->effort_spent += share;
    return rollouts * share;
}

#endif
