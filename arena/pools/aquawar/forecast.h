/* Foresees the enemy's teams. This matters more than any search, since it turns a guess between two species
   into a safe assertion. It drafts from the enemy's seat against random teams, as most careful players do.
   Such players differ in their estimates, so it only leans towards the teams that it finds best: a sharp
   forecast is right about its own kin, and misleads against anyone else. */
#ifndef FORECAST_H
#define FORECAST_H

#include "lineups.h"

/* The share of enemies that are taken to draft with care. The rest are taken to draft at random. */
static const double RESPECT = 0.9; // tune: 0 to 1

/* In each bout, how much a team's log odds rise when its worth does by one standard deviation. */
static const double SHARPNESS[aquawar_BOUTS] = {1.25, 2.6, 0};
/* The log odds that careful players add to that. They are rid of the sunfish early, and save the snipers,
   which cannot hide and so lose least by being foreseen. */
static const double HABITS[aquawar_BOUTS][SPECIES] = {{[SUN] = 0.6, [BARRACUDA] = -0.8, [TURTLE] = -0.8},
                                                      {[TURTLE] = -0.5}};
/* How often a careful player's mimic imitates each kind. */
static const double MODELS[KINDS] = {
    [ARCHER] = 0.1,  [FIRE] = 0.005,    [EEL] = 0.01,    [SUN] = 0.005,   [BARRACUDA] = 0.55, [MANTA] = 0.01,
    [TURTLE] = 0.24, [OCTOPUS] = 0.025, [SHARK] = 0.035, [HAMMER] = 0.01, [CLOWN] = 0.01};

/* The enemy's view of the bouts that are left. */
typedef struct {
    int bout;
    bool leading;
    float chances[aquawar_BOUTS][SPECIES_SETS];
} Forecast;

/* An index, in proportion to its weight. */
static inline int draw_by_weight(const double *weights, int count, uint64_t *generator) {
    double total = 0;
    int last = 0;
    for (int at = 0; at < count; at++) total += weights[at];
    double left = total * random_real(generator);
    for (int at = 0; at < count && left >= 0; at++)
        if (weights[at] > 0) left -= weights[last = at];
    return last;
}

/* Finds the chance of every team in every bout that is left, against random teams of `ours`. */
static inline void appraise_teams(Forecast *forecast, int ours, Prior prior, uint64_t *generator) {
    const int good_models = BIT(ARCHER) | SNIPERS;
    static Rivals rivals;
    for (int bout = forecast->bout; bout <= LAST_BOUT; bout++) {
        /* A bout's loser moves first in the next, and the last bout matters only at one all. */
        rivals.move_first = forecast->bout == 1 ? forecast->leading == (bout == 1) : bout == 1;
        for (Lineup *rival = rivals.v; rival < rivals.v + MOST_RIVALS; rival++) {
            int team = random_team(ours, generator);
            Prior known = later_prior(bout == forecast->bout ? ours : team, bout < LAST_BOUT ? ours : 0);
            line_up(team, random_below(generator, KINDS), known, !rivals.move_first, rival);
        }
        EACH_SUBSET(team, ALL_SPECIES) {
            if (!is_team(team)) continue;
            Prior known =
                bout == forecast->bout ? prior : later_prior(team, bout < LAST_BOUT ? ALL_SPECIES : 0);
            float *best = &forecast->chances[bout][team];
            *best = 0;
            EACH(model, team & BIT(MIMIC) ? good_models : 1) {
                *best = fmaxf(*best, chance_against(&rivals, team, model, known));
            }
        }
    }
}

/* The enemy's chance of the match, if the team fights in that bout and the rest are split as well as can be.
 */
static inline float match_worth(const Forecast *forecast, int bout, bool leading, int team, int rest) {
    float now = forecast->chances[bout][team], if_won = 0, if_lost = 0;
    if (bout == 1) return two_wins(leading, now, forecast->chances[LAST_BOUT][rest]);
    EACH_SUBSET(next, rest) {
        if (!is_team(next)) continue;
        if_won = fmaxf(if_won, match_worth(forecast, 1, true, next, rest & ~next));
        if_lost = fmaxf(if_lost, match_worth(forecast, 1, false, next, rest & ~next));
    }
    return now * if_won + (1 - now) * if_lost;
}

/* Finds the chance that the enemy sends each team of the reserve into a bout before the last, and gives the
   number of those teams. */
static inline int weigh_teams(const Forecast *forecast, int bout, bool leading, int reserve,
                              double *weights) {
    double best = 0, sum = 0, squares = 0, total = 0;
    int teams[SPECIES_SETS], count = 0;
    memset(weights, 0, SPECIES_SETS * sizeof *weights);
    EACH_SUBSET(team, reserve) {
        if (!is_team(team)) continue;
        double worth = weights[team] = match_worth(forecast, bout, leading, team, reserve & ~team);
        best = fmax(best, worth), sum += worth, squares += worth * worth, teams[count++] = team;
    }
    double spread = sqrt(fmax(squares / count - sum * sum / count / count, 1e-9));
    for (const int *team = teams; team < teams + count; team++) {
        /* It starts from 1, since `decay` is meant for positive numbers. */
        double distaste = 1 + SHARPNESS[bout] * (best - weights[*team]) / spread;
        EACH(species, *team) distaste -= HABITS[bout][species];
        total += weights[*team] = decay(distaste);
    }
    for (const int *team = teams; team < teams + count; team++)
        weights[*team] = (1 - RESPECT) / count + RESPECT * weights[*team] / total;
    return count;
}

/* A mimic can hardly pass for a species that is known to have fought. */
static inline void foresee_model(Belief *belief, const Reserve *reserve) {
    double weights[KINDS], total = 0;
    for (int kind = 0; kind < KINDS; kind++)
        total += weights[kind] = MODELS[kind] * (0.3 + reserve->unspent[kind]);
    for (int kind = 0; kind < KINDS; kind++)
        belief->model_odds[kind] = (1 - RESPECT) / KINDS + RESPECT * weights[kind] / total;
}

/* Sets the belief's priors for the coming bout. `prior` is what the enemy takes us to expect of it. */
static inline void foresee_enemy(Forecast *forecast, Belief *belief, int ours, Prior prior,
                                 uint64_t *generator) {
    const double negligible = 0.0002;
    Reserve reserve = enemy_reserve(belief);
    foresee_model(belief, &reserve);
    for (int team = 0; team < SPECIES_SETS; team++) belief->appeal[team] = 1;
    if (forecast->bout == LAST_BOUT) return;
    appraise_teams(forecast, ours, prior, generator);
    double weights[SPECIES_SETS], liking[SPECIES_SETS] = {0}, offers[SPECIES_SETS] = {0};
    for (int spent = 0; spent < SPECIES_SETS; spent++) {
        double chance = belief->spent[spent];
        if (chance < negligible) continue;
        int count = weigh_teams(forecast, forecast->bout, forecast->leading, ALL_SPECIES & ~spent, weights);
        EACH_SUBSET(team, ALL_SPECIES & ~spent) {
            liking[team] += chance * count * weights[team], offers[team] += chance;
        }
    }
    for (int team = 0; team < SPECIES_SETS; team++)
        if (offers[team] > 0) belief->appeal[team] = liking[team] / offers[team];
}

/* Draws the enemy's teams for the bouts that are left after the first. */
static inline Schedule draw_schedule(const Forecast *forecast, const Belief *belief, uint64_t *generator) {
    int reserve = ALL_SPECIES & ~draw_by_weight(belief->spent, SPECIES_SETS, generator);
    Schedule schedule = {.model = draw_by_weight(belief->model_odds, KINDS, generator)};
    if (forecast->bout == 1) {
        double weights[SPECIES_SETS];
        weigh_teams(forecast, 1, forecast->leading, reserve, weights);
        schedule.teams[1] = draw_by_weight(weights, SPECIES_SETS, generator);
    }
    schedule.teams[LAST_BOUT] = reserve & ~schedule.teams[1];
    return schedule;
}

/* What we expect of an enemy team, from the chance that it has each species. */
static inline Prior informed_prior(const Belief *belief, const float present[SPECIES]) {
    Prior prior = {{0}, {0}};
    for (int kind = 0; kind < KINDS; kind++) {
        prior.real[kind] = (present[kind] + 0.02f) / (1.2f - present[kind]);
        prior.imitated[kind] = (present[MIMIC] + 0.02f) / (1.2f - present[MIMIC]) * belief->model_odds[kind];
    }
    return prior;
}

#endif
