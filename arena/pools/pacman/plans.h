/* Plans, and beliefs: a belief is a weighted set of the plans that a player may be following. */
#ifndef PLANS_H
#define PLANS_H

#include "position.h"

/* What a plan keeps of its weight in each round, and for each cell by which it misses the player. */
static const double MEMORY = 0.84;  // tune: 0 to 1
static const double STRAYING = 0.6; // tune: 0 to 1

enum {
    MOST_DEPTH = 36, /* Under the 40 rounds in which a bean regrows, so a plan eats no bean twice. */
    BELIEF_SIZE = 16,
};

/* A magic bean in a plan. */
typedef struct {
    int round;    /* 0, if the plan leaves it. */
    bool powered; /* Whether the player arrives with power, and so is safe from mines. */
    float regret; /* What the player would lose if it had to plan without this bean. */
} Meal;

/* Every move of the next `length` rounds, and only the magic beans after that. */
typedef struct {
    int length;
    Move moves[MOST_DEPTH + 1]; /* By round, from 1. */
    bool powered[MOST_DEPTH + 1];
    Meal meals[MAGICS];
    float weight;
} Plan;

typedef struct {
    Plan plans[BELIEF_SIZE];
    int count;
} Belief;

static inline float total_weight(const Belief *belief) {
    float total = 0;
    for (int at = 0; at < belief->count; at++) total += belief->plans[at].weight;
    return total;
}

/* In a full belief, it replaces the lightest plan. */
static inline void believe(Belief *belief, const Plan *plan, float weight) {
    int slot = 0;
    if (belief->count < BELIEF_SIZE)
        slot = belief->count++;
    else
        for (int at = 1; at < BELIEF_SIZE; at++)
            if (belief->plans[at].weight < belief->plans[slot].weight) slot = at;
    belief->plans[slot] = *plan;
    belief->plans[slot].weight = weight;
}

static inline void drop_first_round(Plan *plan) {
    plan->length--;
    memmove(plan->moves + 1, plan->moves + 2, plan->length * sizeof *plan->moves);
    memmove(plan->powered + 1, plan->powered + 2, plan->length * sizeof *plan->powered);
    for (int magic = 0; magic < MAGICS; magic++)
        plan->meals[magic].round = larger(plan->meals[magic].round - 1, 0);
}

/* A round has passed. Each plan loses weight for its age, and for each cell by which it missed the player. */
static inline void update_belief(Belief *belief, const Eater *eater) {
    const float NEGLIGIBLE = 0.02f;
    int kept = 0;
    for (int at = 0; at < belief->count; at++) {
        Plan plan = belief->plans[at];
        int error = maze.distance[plan.moves[1].to][eater->cell];
        drop_first_round(&plan);
        if (!plan.length) continue;
        if (plan.powered[1] != (eater->power > 0)) error += 2;
        plan.weight *= (float)MEMORY;
        while (error--) plan.weight *= (float)STRAYING;
        if (plan.weight > NEGLIGIBLE) belief->plans[kept++] = plan;
    }
    belief->count = kept;
}

#endif
