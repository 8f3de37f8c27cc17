/* Drafts by the value network, one step ahead of the enemy. It first drafts from the enemy's seat against
   random teams. That says which teams to expect, both for deduction and for its own draft. */
#ifndef NETWORK_DRAFT_H
#define NETWORK_DRAFT_H

#include "belief.h"
#include "draft.h"
#include "value_network.h"

/* The share of enemies that are taken to draft with care. The rest are taken to draft at random. */
static const double RESPECT = 0.8; // tune: 0 to 1
/* A careful enemy picks a team e times less often for each of these that it loses in chance of winning. */
static const double TASTE = 0.025; // tune: 0.005 to 0.2
/* Up to this much is added at random to the chance of each pick, so that the enemy cannot foresee it. */
static const double WHIM = 0.015; // tune: 0 to 0.5

enum { MOST_RIVALS = 60, ALL_SPECIES = SPECIES_SETS - 1, LAST_BOUT = aquawar_BOUTS - 1 };

/* A fresh team as the network sees it, against each weapon. */
typedef struct {
    Digest digests[WEAPONS];
    int weapon;
} Lineup;

/* The teams to be met in one bout, if we move first and if second. They differ, since a bout's loser moves
   first in the next, and a player drafts by the score. */
typedef struct {
    Lineup v[2][MOST_RIVALS];
    int n[2];
} Rivals;

/* A team's chance in a bout if it moves first and if second, with that model for its mimic. */
typedef struct {
    float chances[2];
    int model;
} Prospect;

/* One player's view of the bouts that are left. */
typedef struct {
    int bout, reserve;
    bool leading, waiting;
    Prior prior; /* What the other player expects of it in this bout. */
    Rivals rivals[aquawar_BOUTS];
    Prospect prospects[aquawar_BOUTS][SPECIES_SETS];
} Drafter;

static inline int random_member(int set, uint64_t *generator) {
    for (int skips = random_below(generator, __builtin_popcount(set)); skips > 0; skips--) set &= set - 1;
    return __builtin_ctz(set);
}

static inline int random_team(int set, uint64_t *generator) {
    int team = 0;
    while (!is_team(team)) team |= BIT(random_member(set & ~team, generator));
    return team;
}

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

/* For a later bout, by which the other player will have all but worked out the reserve. It has the species
   of `sure`, and each of `possible` with an even chance. */
static inline Prior later_prior(int sure, int possible) {
    float unspent[SPECIES];
    for (int species = 0; species < SPECIES; species++)
        unspent[species] = sure & BIT(species) ? 1 : possible & BIT(species) ? 0.4f : 0.04f;
    return plain_prior(unspent);
}

static inline void line_up(int team, int model, Prior prior, bool waiting, Lineup *lineup) {
    Battle battle = {.living = {BIT(TEAM) - 1, BIT(TEAM) - 1}};
    Fish *fish = battle.fish[0];
    EACH(species, team) { *fish++ = fresh_fish(species, species == MIMIC ? model : species); }
    assume(0, prior);
    lineup->weapon = weapon_of(battle.fish[0], battle.living[0]);
    for (int weapon = 0; weapon < WEAPONS; weapon++)
        digest_team(&battle, 0, (Context){battle.living[0], TEAM, weapon, waiting, 0},
                    &lineup->digests[weapon]);
}

static inline Prospect prospect_of(int team, int model, Prior prior, const Rivals *rivals) {
    Prospect prospect = {.model = model};
    for (int waiting = 0; waiting < 2; waiting++) {
        int count = rivals->n[waiting];
        Lineup own;
        if (count) line_up(team, model, prior, waiting, &own);
        for (const Lineup *rival = rivals->v[waiting]; rival < rivals->v[waiting] + count; rival++) {
            const Digest *ours = &own.digests[rival->weapon], *theirs = &rival->digests[own.weapon];
            float chance = waiting ? 1 - mover_chance(theirs, ours, HEAD_COUNTS - 1)
                                   : mover_chance(ours, theirs, HEAD_COUNTS - 1);
            prospect.chances[waiting] += chance / count;
        }
    }
    return prospect;
}

/* With the best of the models, give or take `whim`. */
static inline Prospect best_prospect(int team, int models, Prior prior, const Rivals *rivals, double whim,
                                     uint64_t *generator) {
    Prospect best = {{0}, 0};
    double best_key = -1;
    EACH(model, team & BIT(MIMIC) ? models : 1) {
        Prospect prospect = prospect_of(team, model, prior, rivals);
        int cases = (rivals->n[0] > 0) + (rivals->n[1] > 0);
        double key = (prospect.chances[0] + prospect.chances[1]) / cases + whim * random_real(generator);
        if (key > best_key) best_key = key, best = prospect;
    }
    return best;
}

static inline void appraise_teams(Drafter *drafter, double whim, uint64_t *generator) {
    /* Where the mimic's model is not yet to be chosen, a few good ones stand for all. */
    const int good_models = BIT(ARCHER) | SNIPERS | BIT(OCTOPUS);
    EACH_SUBSET(team, drafter->reserve) {
        for (int bout = drafter->bout; is_team(team) && bout <= LAST_BOUT; bout++) {
            bool now = bout == drafter->bout;
            Prior prior = now ? drafter->prior : later_prior(team, bout < LAST_BOUT ? drafter->reserve : 0);
            drafter->prospects[bout][team] = best_prospect(team, now ? ANY_KIND : good_models, prior,
                                                           &drafter->rivals[bout], whim, generator);
        }
    }
}

/* The chance of two wins in all, after the first bout has been won or lost. */
static inline float two_wins(const Drafter *drafter, bool leading, int second, int last) {
    float next = drafter->prospects[1][second].chances[leading];
    float decider = drafter->prospects[LAST_BOUT][last].chances[!leading];
    return leading ? next + (1 - next) * decider : next * decider;
}

/* The chance of winning the match, if the team fights in that bout and the rest are split as well as can be.
 */
static inline float match_chance(const Drafter *drafter, int bout, int team, int rest, bool leading) {
    if (bout == 1) return two_wins(drafter, leading, team, rest);
    float now = drafter->prospects[bout][team].chances[drafter->waiting], if_won = 0, if_lost = 0;
    if (bout == LAST_BOUT) return now;
    EACH_SUBSET(next, rest) {
        if (!is_team(next)) continue;
        if_won = fmaxf(if_won, two_wins(drafter, true, next, rest & ~next));
        if_lost = fmaxf(if_lost, two_wins(drafter, false, next, rest & ~next));
    }
    return now * if_won + (1 - now) * if_lost;
}

/* The chance that a careful drafter sends each team of the reserve into that bout. */
static inline void weigh_teams(const Drafter *drafter, int bout, int reserve, bool leading, double *weights) {
    double best = 0, total = 0;
    memset(weights, 0, SPECIES_SETS * sizeof *weights);
    EACH_SUBSET(team, reserve) {
        if (is_team(team))
            best = fmax(best, weights[team] = match_chance(drafter, bout, team, reserve & ~team, leading));
    }
    EACH_SUBSET(team, reserve)
    total += weights[team] = is_team(team) ? decay((best - weights[team]) / TASTE) : 0;
    EACH_SUBSET(team, reserve) weights[team] /= total;
}

/* Whether the drafter leads after the first bout in the imagined match of that number. */
static inline bool leads_in(const Drafter *drafter, int number) {
    return drafter->bout ? drafter->leading : number % 2;
}

static inline void add_rival(Drafter *drafter, int number, int bout, int team, int model, int reserve) {
    Rivals *rivals = &drafter->rivals[bout];
    bool waiting = bout == drafter->bout ? drafter->waiting : leads_in(drafter, number) == (bout == 1);
    line_up(team, model, later_prior(reserve, 0), !waiting, &rivals->v[waiting][rivals->n[waiting]++]);
}

/* These two add the other player's teams in one imagined match. */
static inline void add_random_rivals(Drafter *drafter, int number, int reserve, uint64_t *generator) {
    for (int bout = drafter->bout; bout <= LAST_BOUT; bout++) {
        int team = random_team(reserve, generator);
        add_rival(drafter, number, bout, team, random_below(generator, KINDS), reserve);
        reserve &= ~team;
    }
}

/* `weights` are the enemy's for this bout. */
static inline void add_careful_rivals(Drafter *own, int number, const Drafter *enemy, const double *weights,
                                      uint64_t *generator) {
    double later[SPECIES_SETS];
    for (int bout = own->bout, reserve = enemy->reserve; bout <= LAST_BOUT; bout++) {
        if (bout > own->bout) weigh_teams(enemy, bout, reserve, !leads_in(own, number), later);
        int team = draw_by_weight(bout > own->bout ? later : weights, SPECIES_SETS, generator);
        add_rival(own, number, bout, team, enemy->prospects[bout][team].model, reserve);
        reserve &= ~team;
    }
}

static inline void seat(Drafter *drafter, const State *state, int side, Prior prior) {
    drafter->bout = state->wins.v[0] + state->wins.v[1], drafter->prior = prior;
    drafter->leading = state->wins.v[side] > 0, drafter->waiting = state->first_mover != side;
    for (int bout = 0; bout <= LAST_BOUT; bout++) drafter->rivals[bout].n[0] = drafter->rivals[bout].n[1] = 0;
}

/* Drafts from the enemy's seat, for a few of the reserves that it may have. That gives our rivals, and the
   belief's priors for this bout. */
static inline void foresee_enemy(Drafter *own, Drafter *enemy, Belief *belief, uint64_t *generator) {
    const int random_rivals = 24, guesses = own->bout ? 6 : 1;
    const int choices = own->bout == 0 ? 495 : own->bout == 1 ? 70 : 1;
    double weights[SPECIES_SETS], liking[SPECIES_SETS] = {0}, offers[SPECIES_SETS] = {0}, models[KINDS] = {0},
                                  mimics = 0;
    for (int number = 0; number < random_rivals; number++)
        add_random_rivals(enemy, number, own->reserve, generator);
    for (int guess = 0; guess < guesses; guess++) {
        enemy->reserve = ALL_SPECIES & ~draw_by_weight(belief->spent, SPECIES_SETS, generator);
        appraise_teams(enemy, 4 * TASTE, generator);
        weigh_teams(enemy, own->bout, enemy->reserve, enemy->leading, weights);
        EACH_SUBSET(team, enemy->reserve) {
            liking[team] += choices * weights[team], offers[team]++;
            /* The root keeps a few favourite teams from deciding the models alone. */
            double say = team & BIT(MIMIC) ? sqrt(weights[team]) : 0;
            models[enemy->prospects[own->bout][team].model] += say, mimics += say;
        }
        for (int number = 0; number < MOST_RIVALS / guesses; number++) {
            if (random_real(generator) < RESPECT)
                add_careful_rivals(own, number, enemy, weights, generator);
            else
                add_random_rivals(own, number, enemy->reserve, generator);
        }
    }
    for (int team = 0; team < SPECIES_SETS; team++)
        belief->appeal[team] = offers[team] ? 1 - RESPECT + RESPECT * liking[team] / offers[team] : 1;
    for (int kind = 0; kind < KINDS; kind++)
        belief->model_odds[kind] =
            (1 - RESPECT) / KINDS + RESPECT * (models[kind] + 0.01) / (mimics + 0.01 * KINDS);
}

/* How well a team can hide in the second bout depends on the four that wait behind it. So for a first team
   that is worth the trouble, the second teams are appraised again. */
static inline void reappraise_seconds(Drafter *drafter, int rest) {
    EACH_SUBSET(team, rest) {
        Prospect *prospect = &drafter->prospects[1][team];
        if (is_team(team))
            *prospect = prospect_of(team, prospect->model, later_prior(rest, 0), &drafter->rivals[1]);
    }
}

static inline int best_team(Drafter *drafter, uint64_t *generator) {
    const int finalists = 16;
    double weights[SPECIES_SETS], best_key = -1;
    int best = 0;
    weigh_teams(drafter, drafter->bout, drafter->reserve, drafter->leading, weights);
    for (int place = 0; place < finalists; place++) {
        int team = 0;
        EACH_SUBSET(other, drafter->reserve) team = weights[other] > weights[team] ? other : team;
        if (!team) break;
        int rest = drafter->reserve & ~team;
        weights[team] = 0;
        if (drafter->bout == 0) reappraise_seconds(drafter, rest);
        double key = match_chance(drafter, drafter->bout, team, rest, drafter->leading) +
                     WHIM * random_real(generator);
        if (key > best_key) best_key = key, best = team;
    }
    return best;
}

/* `expected` has what each side's opponent expects of it. */
static inline Action draft_team(Belief *belief, const State *state, const Prior expected[2],
                                uint64_t *generator) {
    static Drafter own, enemy;
    seat(&own, state, belief->me, expected[belief->me]),
        seat(&enemy, state, belief->foe, expected[belief->foe]);
    own.reserve = state->reserves.v[belief->me].species.w[0];
    foresee_enemy(&own, &enemy, belief, generator);
    appraise_teams(&own, WHIM, generator);
    int team = best_team(&own, generator);
    Plan plan = {.model = own.prospects[own.bout][team].model};
    int8_t *member = plan.teams[0];
    EACH(species, team) { *member++ = species; }
    return pick_team(&plan, own.reserve, generator);
}

#endif
