/* Finds the best of a few choices in as few trials as it can. All are tried in the same trials, and a choice
   drops out once it is clearly behind the leader. */
#ifndef RACE_H
#define RACE_H

#include "trial.h"

/* A choice drops out when it trails by this many standard errors. */
static const double CONFIDENCE = 2.2; // tune: 1 to 4

enum { HEAT = 24 }; /* The trials between two chances to drop out. */

/* The result of one of the choices in the trial, which it may change. */
typedef float Attempt(Trial *trial, int me, const void *choices, int choice);

typedef struct {
    int entrants[MOST_MOVES], count, trials;
    double bonus[MOST_MOVES], sums[MOST_MOVES];
    double gaps[MOST_MOVES][MOST_MOVES]; /* The sums of squared differences between two choices. */
} Race;

static inline double standing(const Race *race, int choice) {
    return race->sums[choice] / race->trials + race->bonus[choice];
}

static inline int leader_of(const Race *race) {
    int leader = race->entrants[0];
    for (int at = 1; at < race->count; at++)
        if (standing(race, race->entrants[at]) > standing(race, leader)) leader = race->entrants[at];
    return leader;
}

/* As the effort runs out, less proof is asked, so that the last of it goes to the closest rivals. */
static inline void drop_stragglers(Race *race, double effort_left) {
    const double negligible = 0.001;
    int leader = leader_of(race), kept = 0;
    for (int at = 0; at < race->count; at++) {
        int choice = race->entrants[at];
        double mean = (race->sums[leader] - race->sums[choice]) / race->trials;
        /* The added term allows for a rare difference that has not yet been seen. */
        double variance = (race->gaps[leader][choice] + 0.1) / race->trials - mean * mean;
        double doubt = CONFIDENCE * sqrt(effort_left * fmax(variance, 0) / race->trials);
        if (choice == leader || standing(race, leader) - standing(race, choice) + negligible < doubt)
            race->entrants[kept++] = choice;
    }
    race->count = kept;
}

static inline void run_trial(Race *race, const Trial *trial, int me, Attempt *attempt, const void *choices) {
    float results[MOST_MOVES];
    for (int at = 0; at < race->count; at++) {
        int choice = race->entrants[at];
        Trial copy = *trial;
        race->sums[choice] += results[at] = attempt(&copy, me, choices, choice);
        for (int other = 0; other < at; other++) {
            int rival = race->entrants[other];
            float gap = results[at] - results[other];
            race->gaps[rival][choice] = race->gaps[choice][rival] += gap * gap;
        }
    }
    race->trials++;
}

static inline int run_race(Race *race, Player *player, Attempt *attempt, const void *choices, int effort) {
    uint64_t series = random_bits(&player->generator);
    for (int left = effort; race->count > 1 && left > 0;) {
        Trial trial = make_trial(player, series, race->trials);
        run_trial(race, &trial, player->me, attempt, choices);
        left -= race->count;
        if (race->trials % HEAT == 0 && left > 0) drop_stragglers(race, (double)left / effort);
    }
    return leader_of(race);
}

static inline void enter(Race *race, float bonus) {
    race->bonus[race->count] = bonus;
    race->entrants[race->count] = race->count, race->count++;
}

static inline int race_moves(Player *player, const Options *options, Attempt *attempt, int effort) {
    Race race = {0};
    for (int at = 0; at < options->n; at++) enter(&race, TRUST * options->v[at].score);
    return run_race(&race, player, attempt, options->v, effort);
}

static inline int race_guesses(Player *player, const GuessOptions *options, Attempt *attempt, int effort) {
    Race race = {0};
    if (!effort) return best_scored_guess(player, options);
    for (int at = 0; at < options->n; at++) enter(&race, TRUST * options->v[at].score);
    return run_race(&race, player, attempt, options->v, effort);
}

#endif
