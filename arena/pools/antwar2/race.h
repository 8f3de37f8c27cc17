/* Finds the best of many noisy rivals with few trials. All meet the same luck, seed by seed, and after each
   heat only the best third go on. */
#ifndef RACE_H
#define RACE_H

#include "board.h"

enum { MOST_RIVALS = 160 };
typedef struct {
    int count, trials;
    int rank[MOST_RIVALS]; /* The rivals that are left, best first. */
    float total[MOST_RIVALS];
    float handicap[MOST_RIVALS]; /* Taken off a rival's mean. */
} Race;
typedef float Trial(int rival, uint64_t seed, const void *context);

static inline float mean_in(const Race *race, int rival) {
    return race->total[rival] / (float)race->trials - race->handicap[rival];
}

/* Rival 0 is the plan to beat, and runs to the end. Gives the best of the others, and its lead over rival 0.
 */
static inline int run_race(Race *race, Trial *trial, const void *context, int budget, uint64_t seed,
                           float *lead) {
    int left = race->count - 1, heats = 1;
    for (int field = left; field > 2; field = (field + 2) / 3) heats++;
    for (int at = 0; at < race->count; at++) race->rank[at] = at + 1, race->total[at] = 0;
    for (race->trials = 0; heats--; left = (left + 2) / 3) {
        int trials = most(2, budget / (heats + 1) / (left + 1));
        for (int at = -1; at < left; at++) {
            int rival = at < 0 ? 0 : race->rank[at];
            for (int run = 0; run < trials; run++)
                race->total[rival] += trial(rival, seed + (uint64_t)(race->trials + run), context);
        }
        race->trials += trials, budget -= trials * (left + 1);
        for (int at = 1; at < left; at++)
            for (int to = at; to && mean_in(race, race->rank[to]) > mean_in(race, race->rank[to - 1]); to--) {
                int swapped = race->rank[to];
                race->rank[to] = race->rank[to - 1], race->rank[to - 1] = swapped;
            }
        *lead = mean_in(race, race->rank[0]) - mean_in(race, 0);
        if (*lead < 0) break;
    }
    return race->rank[0];
}

#endif
