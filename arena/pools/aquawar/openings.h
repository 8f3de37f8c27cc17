/* Teams that were chosen in advance. */
#ifndef OPENINGS_H
#define OPENINGS_H

#include "draft.h"
#include "lineups.h"

#define TEAM_OF(a, b, c, d) (BIT(a) | BIT(b) | BIT(c) | BIT(d))
#define DRAW_FROM(table, generator) table[random_below(generator, sizeof table / sizeof *table)]

/* First teams that did best in rehearsed matches. Most keep the mimic back: they often beat an enemy who has
   spent it, and then one team of all the strongest fish wins the last bout. */
static const Schedule BOOK[] = {
    {.teams = {TEAM_OF(FIRE, EEL, BARRACUDA, OCTOPUS)}},
    {.teams = {TEAM_OF(EEL, BARRACUDA, MANTA, OCTOPUS)}},
    {.teams = {TEAM_OF(EEL, BARRACUDA, MANTA, SHARK)}},
    {.teams = {TEAM_OF(FIRE, SUN, BARRACUDA, SHARK)}},
    {.teams = {TEAM_OF(SUN, BARRACUDA, MANTA, OCTOPUS)}},
    {.teams = {TEAM_OF(EEL, BARRACUDA, OCTOPUS, HAMMER)}},
    {.teams = {TEAM_OF(FIRE, EEL, MANTA, OCTOPUS)}},
    {.teams = {TEAM_OF(SUN, MANTA, SHARK, MIMIC)}, .model = CLOWN},
    {.teams = {TEAM_OF(SUN, MANTA, SHARK, MIMIC)}, .model = BARRACUDA},
    {.teams = {TEAM_OF(FIRE, SUN, HAMMER, MIMIC)}, .model = BARRACUDA},
};

/* A first team, and the second after a loss and after a win. */
typedef struct {
    int first, if_trailing, if_leading;
} Routine;

/* The usual drafts of two blind attempts, for the rungs that stand for them. Drafting by the shared network
   would make those rungs too easy to forecast. */
static const Routine TURTLE_ROUTINES[] = {
    {TEAM_OF(ARCHER, FIRE, CLOWN, MIMIC), TEAM_OF(SUN, BARRACUDA, MANTA, HAMMER),
     TEAM_OF(EEL, SUN, OCTOPUS, SHARK)},
    {TEAM_OF(EEL, SUN, OCTOPUS, SHARK), TEAM_OF(FIRE, HAMMER, CLOWN, MIMIC),
     TEAM_OF(ARCHER, MANTA, CLOWN, MIMIC)},
    {TEAM_OF(ARCHER, OCTOPUS, CLOWN, MIMIC), TEAM_OF(EEL, SUN, MANTA, SHARK), TEAM_OF(FIRE, EEL, SUN, SHARK)},
    {TEAM_OF(EEL, SUN, MANTA, OCTOPUS), TEAM_OF(SHARK, HAMMER, CLOWN, MIMIC),
     TEAM_OF(ARCHER, TURTLE, HAMMER, MIMIC)},
    {TEAM_OF(ARCHER, SHARK, CLOWN, MIMIC), TEAM_OF(EEL, SUN, BARRACUDA, OCTOPUS),
     TEAM_OF(FIRE, EEL, SUN, OCTOPUS)},
};
static const Routine BARRACUDA_ROUTINES[] = {
    {TEAM_OF(SUN, MANTA, CLOWN, MIMIC), TEAM_OF(ARCHER, FIRE, BARRACUDA, HAMMER),
     TEAM_OF(ARCHER, FIRE, BARRACUDA, HAMMER)},
    {TEAM_OF(ARCHER, SUN, MANTA, MIMIC), TEAM_OF(FIRE, BARRACUDA, HAMMER, CLOWN),
     TEAM_OF(FIRE, BARRACUDA, HAMMER, CLOWN)},
};

static inline Action pick_set(int team, int model, uint64_t *generator) {
    Plan plan = {.model = model};
    int8_t *member = plan.teams[0];
    EACH(species, team) { *member++ = species; }
    return pick_team(&plan, team, generator);
}

static inline bool began_routine(int model, int reserve) {
    const Routine *routines = model == TURTLE ? TURTLE_ROUTINES : BARRACUDA_ROUTINES;
    size_t size = model == TURTLE ? sizeof TURTLE_ROUTINES : sizeof BARRACUDA_ROUTINES;
    for (size_t at = 0; at < size / sizeof *routines; at++)
        if (!(reserve & routines[at].first)) return true;
    return false;
}

/* `model` is TURTLE or BARRACUDA. A routine is known by its first team, which the reserve then lacks. */
static inline Action follow_routine(int model, int reserve, bool leading, uint64_t *generator) {
    /* In a game with a random opening, the first team was not the bot's choice. */
    if (reserve != ALL_SPECIES && !began_routine(model, reserve))
        return pick_set(random_team(reserve, generator), model, generator);
    while (!is_team(reserve)) {
        Routine routine = model == TURTLE ? DRAW_FROM(TURTLE_ROUTINES, generator)
                                          : DRAW_FROM(BARRACUDA_ROUTINES, generator);
        if (reserve == ALL_SPECIES) return pick_set(routine.first, model, generator);
        if (!(reserve & routine.first))
            return pick_set(leading ? routine.if_leading : routine.if_trailing, model, generator);
    }
    return pick_set(reserve, model, generator);
}

#endif
