/* How fresh teams fare against each other by the value network. A team is a set of species. */
#ifndef LINEUPS_H
#define LINEUPS_H

#include "belief.h"
#include "value_network.h"

enum { MOST_RIVALS = 48, ALL_SPECIES = SPECIES_SETS - 1, LAST_BOUT = aquawar_BOUTS - 1 };

/* One player's team for each bout, and whom its mimic imitates. */
typedef struct {
    int teams[aquawar_BOUTS], model;
} Schedule;

/* A fresh team as the network sees it, against each weapon. */
typedef struct {
    Digest digests[WEAPONS];
    int weapon;
} Lineup;

/* A sample of the teams that may be met in one bout. */
typedef struct {
    Lineup v[MOST_RIVALS];
    bool move_first;
} Rivals;

static inline int random_member(int set, uint64_t *generator) {
    for (int skips = random_below(generator, __builtin_popcount(set)); skips > 0; skips--) set &= set - 1;
    return __builtin_ctz(set);
}

static inline int random_team(int set, uint64_t *generator) {
    int team = 0;
    while (!is_team(team)) team |= BIT(random_member(set & ~team, generator));
    return team;
}

static inline void deploy(Fish *fish, int team, int model) {
    EACH(species, team) { *fish++ = fresh_fish(species, species == MIMIC ? model : species); }
}

static inline void shuffle_team(Fish *team, uint64_t *generator) {
    for (int at = 1; at < TEAM; at++) {
        int other = random_below(generator, at + 1);
        Fish fish = team[at];
        team[at] = team[other], team[other] = fish;
    }
}

/* For a later bout, by which the other player will have all but worked out the reserve. It has the species
   of `sure`, and each of `possible` with an even chance. */
static inline Prior later_prior(int sure, int possible) {
    float unspent[SPECIES];
    for (int species = 0; species < SPECIES; species++)
        unspent[species] = sure & BIT(species) ? 1 : possible & BIT(species) ? 0.4f : 0.04f;
    return plain_prior(unspent);
}

/* `prior` is what the other player expects of the team. */
static inline void line_up(int team, int model, Prior prior, bool waiting, Lineup *lineup) {
    Battle battle = {.living = {BIT(TEAM) - 1, BIT(TEAM) - 1}};
    deploy(battle.fish[0], team, model);
    assume(0, prior);
    lineup->weapon = weapon_of(battle.fish[0], battle.living[0]);
    for (int weapon = 0; weapon < WEAPONS; weapon++)
        digest_team(&battle, 0, (Context){battle.living[0], TEAM, weapon, waiting, 0},
                    &lineup->digests[weapon]);
}

static inline float chance_against(const Rivals *rivals, int team, int model, Prior prior) {
    Lineup own;
    float total = 0;
    line_up(team, model, prior, rivals->move_first, &own);
    for (const Lineup *rival = rivals->v; rival < rivals->v + MOST_RIVALS; rival++) {
        const Digest *ours = &own.digests[rival->weapon], *theirs = &rival->digests[own.weapon];
        total += rivals->move_first ? 1 - mover_chance(theirs, ours, HEAD_COUNTS - 1)
                                    : mover_chance(ours, theirs, HEAD_COUNTS - 1);
    }
    return total / MOST_RIVALS;
}

/* The chance of the match after the first bout, from those of the other two. So a leader does well to put
   all its strength into one of them, and its enemy to spread it. */
static inline float two_wins(bool leading, float second, float last) {
    return leading ? second + (1 - second) * last : second * last;
}

#endif
