/* Which fish fight in which bout. */
#ifndef DRAFT_H
#define DRAFT_H

#include "battle.h"

/* Whether to draw a prepared plan, or to deal the teams at random. */
static const int PREPARED = 1; // tune: 0 to 1

typedef struct {
    int8_t teams[aquawar_BOUTS][TEAM];
    int model; /* Whom the mimic imitates. */
} Plan;

/* The survivors of an evolution by self-play. There are many, so that one team does not betray the next. */
static const Plan PLANS[] = {
    {{{ARCHER, SUN, OCTOPUS, MIMIC}, {FIRE, EEL, SHARK, HAMMER}, {BARRACUDA, MANTA, TURTLE, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {EEL, SUN, OCTOPUS, SHARK}, {BARRACUDA, MANTA, TURTLE, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {EEL, SUN, MANTA, SHARK}, {BARRACUDA, TURTLE, OCTOPUS, CLOWN}},
     BARRACUDA},
    {{{FIRE, SUN, HAMMER, MIMIC}, {ARCHER, MANTA, TURTLE, OCTOPUS}, {EEL, BARRACUDA, SHARK, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {EEL, SUN, BARRACUDA, OCTOPUS}, {MANTA, TURTLE, SHARK, CLOWN}},
     BARRACUDA},
    {{{FIRE, SUN, OCTOPUS, MIMIC}, {ARCHER, EEL, SHARK, HAMMER}, {BARRACUDA, MANTA, TURTLE, CLOWN}},
     BARRACUDA},
    {{{FIRE, SUN, MANTA, MIMIC}, {ARCHER, TURTLE, OCTOPUS, HAMMER}, {EEL, BARRACUDA, SHARK, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {SUN, BARRACUDA, OCTOPUS, CLOWN}, {EEL, MANTA, TURTLE, SHARK}},
     BARRACUDA},
    {{{SUN, OCTOPUS, CLOWN, MIMIC}, {FIRE, EEL, MANTA, SHARK}, {ARCHER, BARRACUDA, TURTLE, HAMMER}},
     BARRACUDA},
    {{{EEL, SUN, OCTOPUS, MIMIC}, {ARCHER, FIRE, SHARK, HAMMER}, {BARRACUDA, MANTA, TURTLE, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {EEL, SUN, MANTA, OCTOPUS}, {BARRACUDA, TURTLE, SHARK, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {SUN, OCTOPUS, SHARK, CLOWN}, {EEL, BARRACUDA, MANTA, TURTLE}},
     BARRACUDA},
    {{{FIRE, SUN, BARRACUDA, MIMIC}, {EEL, OCTOPUS, SHARK, HAMMER}, {ARCHER, MANTA, TURTLE, CLOWN}}, OCTOPUS},
    {{{FIRE, SUN, OCTOPUS, MIMIC}, {ARCHER, MANTA, TURTLE, SHARK}, {EEL, BARRACUDA, HAMMER, CLOWN}},
     BARRACUDA},
    {{{ARCHER, FIRE, HAMMER, MIMIC}, {SUN, BARRACUDA, MANTA, OCTOPUS}, {EEL, TURTLE, SHARK, CLOWN}},
     BARRACUDA},
    {{{SUN, BARRACUDA, OCTOPUS, MIMIC}, {FIRE, EEL, SHARK, HAMMER}, {ARCHER, MANTA, TURTLE, CLOWN}}, ARCHER},
    {{{FIRE, SUN, OCTOPUS, MIMIC}, {ARCHER, MANTA, TURTLE, HAMMER}, {EEL, BARRACUDA, SHARK, CLOWN}},
     BARRACUDA},
    {{{EEL, SUN, OCTOPUS, MIMIC}, {ARCHER, FIRE, MANTA, HAMMER}, {BARRACUDA, TURTLE, SHARK, CLOWN}}, SHARK},
    {{{EEL, SUN, OCTOPUS, MIMIC}, {ARCHER, FIRE, BARRACUDA, HAMMER}, {MANTA, TURTLE, SHARK, CLOWN}}, OCTOPUS},
    {{{SUN, BARRACUDA, OCTOPUS, MIMIC}, {FIRE, EEL, SHARK, HAMMER}, {ARCHER, MANTA, TURTLE, CLOWN}}, OCTOPUS},
};

static inline void shuffle(int8_t *items, int count, uint64_t *generator) {
    for (int at = 1; at < count; at++) {
        int other = random_below(generator, at + 1), item = items[at];
        items[at] = items[other], items[other] = item;
    }
}

static inline Plan draw_plan(uint64_t *generator) {
    Plan plan = PLANS[random_below(generator, sizeof PLANS / sizeof *PLANS)];
    if (PREPARED) return plan;
    int8_t deck[SPECIES];
    for (int at = 0; at < SPECIES; at++) deck[at] = at;
    shuffle(deck, SPECIES, generator);
    for (int at = 0; at < SPECIES; at++) plan.teams[at / TEAM][at % TEAM] = deck[at];
    plan.model = BARRACUDA;
    return plan;
}

/* The plan's first four fish that are still in the reserve, in a random order. */
static inline Action pick_team(const Plan *plan, int reserve, uint64_t *generator) {
    int8_t team[TEAM];
    for (int at = 0, count = 0; count < TEAM; at++) {
        int species = plan->teams[at / TEAM][at % TEAM];
        if (reserve & BIT(species)) team[count++] = species;
    }
    shuffle(team, TEAM, generator);
    return (Action){aquawar_ACTION_Pick, .as.Pick = {team[0], team[1], team[2], team[3], plan->model}};
}

#endif
