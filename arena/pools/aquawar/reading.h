/* Reads the enemy's moves as evidence. A guard that never sweeps is likelier a firefish than an archerfish,
   though the rules allow either. */
#ifndef READING_H
#define READING_H

#include "belief.h"
#include "move_network.h"

/* The share of the enemy's moves that are taken to follow the move network. The rest are taken as random. */
static const double INSIGHT = 0.9; // tune: 0 to 1
/* A move is made e times less often for each of these that it scores below another. */
static const double SLACK = 0.4; // tune: 0.05 to 2

/* A deed is a normal attack by any fish, or the skill of one. */
static inline int deed_of(Move move) { return move.skill ? move.actor : TEAM; }

/* The chance of one choice among those that are open, from their scores. */
static inline double choice_chance(const float *scores, int open, int choice) {
    float best = -INFINITY, total = 0;
    if (!(open & BIT(choice))) return (1 - INSIGHT) / TEAM;
    EACH(at, open) best = fmaxf(best, scores[at]);
    EACH(at, open) total += decay((best - scores[at]) / SLACK);
    return INSIGHT * decay((best - scores[choice]) / SLACK) / total +
           (1 - INSIGHT) / __builtin_popcount(open);
}

/* The deed is chosen first and its target next, or a deed with many forms would seem the likelier. */
static inline double read_move(const Belief *belief, const Battle *battle, const Setting *setting,
                               Move move) {
    (void)setting;
    if (INSIGHT == 0) return 1;
    float deed_scores[TEAM + 1], target_scores[TEAM];
    int deeds = 0, targets = 0;
    Options options;
    score_moves(battle, belief->foe, false, &options);
    for (const Option *option = options.v; option < options.v + options.n; option++) {
        int deed = deed_of(option->move), target = option->move.target;
        deed_scores[deed] = deeds & BIT(deed) ? fmaxf(deed_scores[deed], option->score) : option->score;
        deeds |= BIT(deed);
        if (deed == deed_of(move)) target_scores[target] = option->score, targets |= BIT(target);
    }
    bool aimed = !move.skill || is(&battle->fish[belief->foe][move.actor], SNIPERS | EXECUTORS);
    double chance = choice_chance(deed_scores, deeds, deed_of(move));
    if (aimed) chance *= choice_chance(target_scores, targets, move.target);
    /* An enemy with a habit of its own repeats it, so each move is only half believed. */
    return sqrt(chance);
}

/* Sets the priors of the enemy's fish so that the quick deduction of secrecy.h starts from the belief. A
   look-ahead then expects our own assertions to be as good as they will be. */
static inline void adopt_belief(const Belief *belief) {
    const float least = 1e-4f;
    Battle battle = battle_at(belief, 0.5);
    const Fish *foes = battle.fish[belief->foe];
    Prior *team = priors[belief->foe];
    for (int at = 0; at < TEAM; at++) {
        float fits[SPECIES];
        kind_fits(&foes[at], fits);
        for (int kind = 0; kind < KINDS; kind++) {
            float fit = fits[kind] > 0 ? fits[kind] : 1;
            team[at].real[kind] = belief->chance[at][kind] / fit + least;
            team[at].imitated[kind] = (belief->imitated[at][kind] + least / KINDS) / fit;
        }
    }
    /* The belief already allows for the counters and the mates, which would now count a second time. */
    for (int round = 0; round < 6; round++) {
        float lone[TEAM][SPECIES], models[TEAM][SPECIES], chances[SPECIES];
        team_chances(foes, team, lone, models);
        for (int at = 0; at < TEAM; at++) {
            joint_chances(lone, at, chances);
            for (int species = 0; species < SPECIES; species++)
                chances[species] = sqrtf((belief->chance[at][species] + 0.01f) / (chances[species] + 0.01f));
            for (int kind = 0; kind < KINDS; kind++)
                team[at].real[kind] *= chances[kind], team[at].imitated[kind] *= chances[MIMIC];
        }
    }
    cache_epoch++;
}

#endif
