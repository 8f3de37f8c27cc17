/* Rolling-horizon evolution. The schedule is kept from turn to turn, and in each generation it meets its
   mutants in a race of rollouts. */
#ifndef EVOLUTION_H
#define EVOLUTION_H

#include "appraisal.h"
#include "mutation.h"
#include "strikes.h"

static const int GENERATIONS = 2; // tune: 1 to 6
static const int MUTANTS = 36;    // tune: 8 to 100
static const int TRIALS = 360;    // tune: 50 to 2000
/* The coins by which a mutant must lead. */
static const double MUTANT_MARGIN = 1.0; // tune: 0 to 6
/* The rollouts that aim a storm again just before it is paid for. */
static const int AIMING_TRIALS = 900; // tune: 100 to 3000

enum { LONGEST_DELAY = 14 };

typedef struct {
    const Position *position;
    float coin;
    bool drifts; /* Only the aiming of a storm is worth the routes that a drifting one needs. */
    int count;
    Schedule schedules[MOST_RIVALS]; /* The first is the one to beat. */
} Population;

static inline void admit(Population *population, Schedule schedule) {
    for (const Schedule *other = population->schedules; other < population->schedules + population->count;
         other++)
        if (same_schedule(other, &schedule)) return;
    if (population->count < MOST_RIVALS) population->schedules[population->count++] = schedule;
}

static inline float try_schedule(int rival, uint64_t seed, const void *context) {
    const Population *population = context;
    return appraise_schedule(population->position, population->schedules[rival], population->coin,
                             population->drifts, seed);
}

/* Leaves the winner alone in the population. */
static inline void select_fittest(Population *population, int trials, double margin, uint64_t *generator) {
    if (population->count == 1) return;
    Race race = {.count = population->count};
    for (int at = 1; at < race.count; at++) race.handicap[at] = (float)margin;
    float lead;
    int best = run_race(&race, try_schedule, population, trials, random_bits(generator), &lead);
    if (lead > 0) population->schedules[0] = population->schedules[best];
    population->count = 1;
}

/* Each step must earn its place anew: against being dropped, and, if it is due, against being put off. */
static inline void admit_doubts(Population *population) {
    admit(population, (Schedule){0});
    for (int at = 0; at < population->schedules[0].count; at++) {
        Schedule without = population->schedules[0], later = without;
        remove_step(&without, at), admit(population, without);
        if (!later.steps[at].delay) later.steps[at].delay = 2, admit(population, later);
    }
}

static inline void admit_mutants(Population *population, const Mutator *mutator) {
    for (int tries = 0; tries < 4 * MUTANTS && population->count <= MUTANTS; tries++) {
        Schedule schedule = one_in(mutator, 6) ? (Schedule){0} : population->schedules[0];
        mutate(&schedule, mutator), admit(population, schedule);
    }
}

/* A storm that is due meets other centres, a few delays, and no storm at all. */
static inline void admit_other_storms(Population *population, const Mutator *mutator) {
    static const uint8_t DELAYS[] = {1, 2, 4, 7};
    enum { CENTRES = 20 };
    if (mutator->front->storm_cooldown || mutator->wealth < STORM_PRICE) return;
    for (int at = 0; at < population->schedules[0].count; at++) {
        Schedule schedule = population->schedules[0];
        Step *step = &schedule.steps[at];
        if (step->operation != STORM || step->delay) continue;
        for (int tries = 0; tries < CENTRES; tries++)
            step->cell = (uint8_t)random_centre(mutator), admit(population, schedule);
        for (size_t wait = 0; wait < sizeof DELAYS; wait++)
            *step = (Step){DELAYS[wait], STORM, NOWHERE, 0}, admit(population, schedule);
        remove_step(&schedule, at), admit(population, schedule);
    }
}

static inline void evolve(Population *population, uint64_t *generator) {
    const Front *front = &population->position->defence;
    Mutator mutator = {front, (int)wealth(front), LONGEST_DELAY, heat_ahead(front), generator};
    population->drifts = false;
    admit_doubts(population);
    for (int generation = 0; generation < GENERATIONS; generation++) {
        admit_mutants(population, &mutator);
        select_fittest(population, TRIALS, MUTANT_MARGIN, generator);
    }
    population->drifts = true;
    admit_other_storms(population, &mutator);
    select_fittest(population, AIMING_TRIALS, 0, generator);
}

#endif
