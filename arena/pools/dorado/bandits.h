/* A search of both camps' simultaneous choices. Every hero is a bandit that picks by upper confidence bounds,
   and all of them learn from each rollout, so the enemy comes to answer what the camp prefers. */
#ifndef BANDITS_H
#define BANDITS_H

#include "skirmish.h"

typedef struct {
    int rounds;      /* Of a rollout. */
    int rollouts;    /* For one hero. It is scaled by the square root of their number. */
    float curiosity; /* In gold. */
    float scripted;  /* The share of the rollouts in which the enemy follows its script instead. */
} Duel;

typedef struct {
    Choice choices[MOST_CHOICES];
    float totals[MOST_CHOICES], visits[MOST_CHOICES];
    int count, picked;
} Bandit;

/* The bonus is scaled at random, or else the heroes would try their choices in lockstep. */
static inline int pick(const Bandit *bandit, float curiosity, uint64_t *random) {
    int best = 0;
    float best_bound = -INFINITY;
    for (int at = 0; at < bandit->count; at++) {
        float bonus = curiosity * (0.5f + (float)random_real(random)) / sqrtf(bandit->visits[at]);
        float bound = bandit->totals[at] / bandit->visits[at] + bonus;
        if (bound > best_bound) best = at, best_bound = bound;
    }
    return best;
}

static inline Choice most_visited(const Bandit *bandit) {
    int best = 0;
    for (int at = 1; at < bandit->count; at++)
        if (bandit->visits[at] > bandit->visits[best]) best = at;
    return bandit->choices[best];
}

/* A rollout is scored against a running mean for its kind of enemy, which takes out much of the noise. */
static inline Plan duel_plans(const Skirmish *skirmish, Duel duel) {
    enum { SCENARIOS = 6 };
    static Bandit bandits[HEROES];
    Units heroes = skirmish->game.alive & ALL_HEROES, own = heroes & team_of(skirmish->camp);
    Plan plan = scripted_plan(skirmish, BY_ODDS);
    float means[SCENARIOS + 1], crowd = sqrtf(count_of(own));
    for (int kind = 0; kind <= SCENARIOS; kind++) {
        Plan enemy = enemy_scenario(skirmish, kind);
        means[kind] = roll_out(skirmish, &plan, &enemy, duel.rounds);
    }
    for (EACH(slot, heroes)) {
        Bandit *bandit = &bandits[slot];
        bandit->count = list_choices(skirmish, slot, bandit->choices);
        for (int at = 0; at < bandit->count; at++)
            bandit->totals[at] = 0, bandit->visits[at] = at < STANCES ? 0.3f : 0.5f;
    }
    for (int rollout = 0; rollout < duel.rollouts * crowd; rollout++) {
        int kind = random_real(skirmish->random) < duel.scripted ? rollout % SCENARIOS : SCENARIOS;
        Units learners = kind == SCENARIOS ? heroes : own;
        if (kind < SCENARIOS) plan = enemy_scenario(skirmish, kind);
        for (EACH(slot, learners)) {
            bandits[slot].picked = pick(&bandits[slot], duel.curiosity * crowd, skirmish->random);
            plan.of[slot] = bandits[slot].choices[bandits[slot].picked];
        }
        float gain = roll_out(skirmish, &plan, &plan, duel.rounds) - means[kind];
        means[kind] += 0.02f * gain;
        for (EACH(slot, learners)) {
            bandits[slot].totals[bandits[slot].picked] += has(own, slot) ? gain : -gain;
            bandits[slot].visits[bandits[slot].picked]++;
        }
    }
    for (EACH(slot, own)) plan.of[slot] = most_visited(&bandits[slot]);
    return plan;
}

#endif
