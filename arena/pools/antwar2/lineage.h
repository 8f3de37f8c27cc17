/* Evolution of routines by successive halving. Three survive from turn to turn. In each generation they have
   many mutants, which get two rollouts each, and the few that look best get many more. */
#ifndef LINEAGE_H
#define LINEAGE_H

#include "routine.h"

enum { SURVIVORS = 3, LARGEST_BROOD = 420 };

typedef float Fitness(Routine routine, uint64_t seed, void *context);

typedef struct {
    Routine routine;
    float total;
    int number; /* Breaks ties, so that every C library sorts alike. */
} Member;

typedef struct {
    int count;
    Member members[LARGEST_BROOD]; /* The first is the one to beat, and runs to the end. */
} Lineage;

static inline void enrol(Lineage *lineage, Routine routine) {
    for (int at = 0; at < lineage->count; at++)
        if (same_routine(&lineage->members[at].routine, &routine)) return;
    if (lineage->count < LARGEST_BROOD) lineage->members[lineage->count++].routine = routine;
}

/* The best survivor's habits with no steps, and the plain habits, are always worth a try. */
static inline void enrol_fresh_starts(Lineage *lineage) {
    if (lineage->count) enrol(lineage, (Routine){.habits = lineage->members[0].routine.habits});
    enrol(lineage, PLAIN_ROUTINE);
}

static inline void breed(Lineage *lineage, int mutants, const Mutator *mutator) {
    for (int parents = lineage->count; mutants--;) {
        Routine routine = lineage->members[one_in(mutator, 2) ? 0 : roll(mutator, parents)].routine;
        mutate_routine(&routine, mutator), enrol(lineage, routine);
    }
}

static inline int fitter_first(const void *a, const void *b) {
    const Member *first = a, *second = b;
    return first->total == second->total  ? first->number - second->number
           : first->total < second->total ? 1
                                          : -1;
}

/* The first member keeps its place unless another leads it by the margin. */
static inline void cull(Lineage *lineage, Fitness *fitness, void *context, float margin, uint64_t seed) {
    Member *members = lineage->members;
    for (int at = 0; at < lineage->count; at++) members[at].total = 0, members[at].number = at;
    int runs = 0;
    for (int wanted = 2;; wanted = wanted * 5 / 2) {
        for (int at = 0; at < lineage->count; at++)
            for (int run = runs; run < wanted; run++)
                members[at].total += fitness(members[at].routine, seed + (uint64_t)run, context);
        runs = wanted;
        if (lineage->count <= SURVIVORS) break;
        qsort(members + 1, (size_t)lineage->count - 1, sizeof *members, fitter_first);
        lineage->count = most(SURVIVORS, lineage->count * 3 / 10 + 1);
    }
    members[0].total += margin * (float)runs;
    qsort(members, (size_t)lineage->count, sizeof *members, fitter_first);
}

/* Plays the best routine's turn on the front, and moves all the survivors on by a round. */
static inline void follow_fittest(Lineage *lineage, Front *front, Orders *orders) {
    for (int at = 1; at < lineage->count; at++) {
        Front other;
        copy_front(&other, front);
        run_routine(&other, &lineage->members[at].routine, NULL);
    }
    run_routine(front, &lineage->members[0].routine, orders);
}

#endif
