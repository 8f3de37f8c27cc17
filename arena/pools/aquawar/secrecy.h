/* How well the other player could name each fish of a team. It weighs the public clues by Bayes's rule, and
   is quick enough for every position of a search. */
#ifndef SECRECY_H
#define SECRECY_H

#include "battle.h"

/* What the other player expects of a fish before its clues: weights for each real species, and for a mimic of
   each kind. The last of each array is zero. */
typedef struct {
    float real[SPECIES], imitated[SPECIES];
} Prior;

/* The chances are those that the other player would give. */
typedef struct {
    float kinds[SPECIES];
    float prime;                      /* Of the likeliest species. */
    float truth;                      /* Of the fish's own. */
    float after_passive, after_skill; /* Of its kind, once it has been struck, or has used its skill. */
    float hit;                        /* That an assertion would be right. */
    int blunder;                      /* What a wrong one would name. */
} Secrecy;

/* For each side's fish. `cache_epoch` is in the caches' keys, and must be raised when these change. */
static Prior priors[2][TEAM];
static uint64_t cache_epoch = 1;

/* In an order that suits vector instructions. */
static inline float total_of(const float values[SPECIES]) {
    float parts[4];
    for (int at = 0; at < 4; at++) parts[at] = values[at] + values[at + 4] + values[at + 8];
    return (parts[0] + parts[2]) + (parts[1] + parts[3]);
}

static inline float dot(const float *first, const float *second) {
    float products[SPECIES];
    for (int at = 0; at < SPECIES; at++) products[at] = first[at] * second[at];
    return total_of(products);
}

static inline void normalize(float weights[SPECIES]) {
    float scale = 1 / (total_of(weights) + 1e-20f);
    for (int species = 0; species < SPECIES; species++) weights[species] *= scale;
}

/* One for each member of the set, and zero for the rest. */
static inline void spell_out(int set, float members[SPECIES]) {
    static const int BITS[SPECIES] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048};
    for (int species = 0; species < SPECIES; species++) members[species] = set & BITS[species] ? 1 : 0;
}

/* The prior of a player who takes every team as equally likely, given the chance that each species has not
   yet fought. */
static inline Prior plain_prior(const float unspent[SPECIES]) {
    Prior prior = {{0}, {0}};
    for (int kind = 0; kind < KINDS; kind++)
        prior.real[kind] = unspent[kind] + 0.001f, prior.imitated[kind] = (unspent[MIMIC] + 0.001f) / KINDS;
    return prior;
}

static inline void assume(int side, Prior prior) {
    for (int at = 0; at < TEAM; at++) priors[side][at] = prior;
    cache_epoch++;
}

/* For each kind, the likelihood of what the fish has shown. */
static inline void kind_fits(const Fish *fish, float fits[SPECIES]) {
    static const float ALL_DODGED[SHELLS + 1] = {1, 0.3f, 0.09f, 0.027f};
    static const float NONE_DODGED[MOST_TESTS + 1] = {1,     0.7f,  0.49f, 0.34f, 0.24f,
                                                      0.17f, 0.12f, 0.08f, 0.05f};
    static const float NO_GIFT_SEEN[TEAM] = {1, 0.6f, 0.25f, 0.02f};
    float luck = fish->looks & ~DODGERS      ? NONE_DODGED[fish->tested]
                 : fish->looks & BIT(TURTLE) ? ALL_DODGED[smaller(fish->tested, SHELLS)]
                                             : 1;
    spell_out(fish->looks, fits);
    fits[BARRACUDA] *= luck, fits[MANTA] *= luck;
    fits[TURTLE] *= NO_GIFT_SEEN[head_count(fish->cleared)];
    fits[CLOWN] *= NO_GIFT_SEEN[head_count(fish->cleared)];
}

/* The chance of each species with no regard to the fish's mates, and of each model if it is the mimic. */
static inline void lone_chances(const Fish *fish, const Prior *prior, float *restrict chances,
                                float *restrict models) {
    float fits[SPECIES], allowed[SPECIES];
    kind_fits(fish, fits);
    spell_out(fish->exposed ? BIT(fish->species) : ~fish->denied, allowed);
    for (int kind = 0; kind < SPECIES; kind++)
        chances[kind] = fits[kind] * prior->real[kind], models[kind] = fits[kind] * prior->imitated[kind];
    chances[MIMIC] = total_of(models);
    for (int species = 0; species < SPECIES; species++) chances[species] *= allowed[species];
    normalize(chances), normalize(models);
}

/* Whether the counters would have been as many as they were, if the guards stood at those positions. */
static inline bool explains_counters(const Fish *team, int guards, int true_guards) {
    for (const Fish *fish = team; fish < team + TEAM; fish++)
        if (head_count(guards & fish->witnesses) != head_count(true_guards & fish->witnesses)) return false;
    return true;
}

/* Counters show how many guards there are, but not which. This tries every placing of them. */
static inline void weigh_counters(const Fish *team, float lone[TEAM][SPECIES], float models[TEAM][SPECIES]) {
    const float least = 0.01f;
    float roles[TEAM][2], after[TEAM][2] = {{0}}; /* The chances of being no guard, and of being one. */
    int true_guards = 0;
    for (int at = 0; at < TEAM; at++) {
        float guard =
            lone[at][ARCHER] + lone[at][FIRE] + lone[at][MIMIC] * (models[at][ARCHER] + models[at][FIRE]);
        roles[at][0] = 1.0001f - guard, roles[at][1] = 0.0001f + guard;
        true_guards |= is(&team[at], GUARDS) << at;
    }
    float total = 0;
    for (int guards = 0; guards < BIT(TEAM); guards++) {
        if (!explains_counters(team, guards, true_guards)) continue;
        /* There are only two species of guard, so each further one is less likely than the last. */
        static const float SCARCITY[TEAM + 1] = {1, 1, 0.6f, 0.1f, 0.01f};
        float weight = SCARCITY[head_count(guards)];
        for (int at = 0; at < TEAM; at++) weight *= roles[at][guards >> at & 1];
        for (int at = 0; at < TEAM; at++) after[at][guards >> at & 1] += weight;
        total += weight;
    }
    for (int at = 0; at < TEAM; at++) {
        float factors[2] = {after[at][0] / total / roles[at][0] + least,
                            after[at][1] / total / roles[at][1] + least};
        for (int kind = 0; kind < KINDS; kind++)
            lone[at][kind] *= factors[GUARDS >> kind & 1], models[at][kind] *= factors[GUARDS >> kind & 1];
        lone[at][MIMIC] *= total_of(models[at]);
        normalize(lone[at]), normalize(models[at]);
    }
}

/* `lone_chances` for each fish of a team, with the evidence of its counters. */
static inline void team_chances(const Fish *team, const Prior expected[TEAM], float lone[TEAM][SPECIES],
                                float models[TEAM][SPECIES]) {
    int witnesses = 0;
    for (int at = 0; at < TEAM; at++) {
        lone_chances(&team[at], &expected[at], lone[at], models[at]);
        witnesses |= team[at].witnesses;
    }
    if (witnesses) weigh_counters(team, lone, models);
}

/* Weighs each species by the chance that the three mates are of three others, by inclusion and exclusion. */
static inline void joint_chances(float lone[TEAM][SPECIES], int at, float *restrict chances) {
    const float *a = lone[(at + 1) % TEAM], *b = lone[(at + 2) % TEAM], *c = lone[(at + 3) % TEAM];
    float pairs[SPECIES];
    for (int s = 0; s < SPECIES; s++) pairs[s] = a[s] * b[s];
    float ab = total_of(pairs), ac = dot(a, c), bc = dot(b, c), abc = dot(pairs, c);
    for (int s = 0; s < SPECIES; s++) {
        float distinct = (1 - a[s]) * (1 - b[s]) * (1 - c[s]) - (ab - pairs[s]) * (1 - c[s]) -
                         (ac - a[s] * c[s]) * (1 - b[s]) - (bc - b[s] * c[s]) * (1 - a[s]) +
                         2 * (abc - pairs[s] * c[s]);
        chances[s] = lone[at][s] * (distinct > 1e-7f ? distinct : 1e-7f);
    }
    normalize(chances);
}

/* The chance of each kind in whichever of the groups the fish belongs to. */
static inline float group_chance(const Fish *fish, const float kinds[SPECIES], const int *groups) {
    float members[SPECIES];
    while (!is(fish, *groups)) groups++;
    spell_out(*groups, members);
    return dot(members, kinds) + 1e-12f;
}

static inline void fish_secrecy(const Fish *fish, const float *chances, const float *models,
                                Secrecy *restrict secrecy) {
    /* The kinds that look alike when they are struck, and when they use their skills. */
    static const int PASSIVES[] = {SPLITTERS, REGENERATORS, BIT(TURTLE),
                                   GUARDS | BIT(HAMMER) | BIT(CLOWN) | BIT(BARRACUDA) | BIT(MANTA)};
    static const int SKILLS[] = {SWEEPERS, SACRIFICERS, PROTECTORS, SNIPERS | EXECUTORS};
    float urges[SPECIES], rival = -1;
    for (int species = 0; species < SPECIES; species++) {
        secrecy->kinds[species] = chances[species] + chances[MIMIC] * models[species];
        /* Players name the likeliest species, but differ over near ties. */
        urges[species] = (chances[species] * chances[species]) * (chances[species] * chances[species]);
    }
    secrecy->kinds[MIMIC] = 0;
    for (int species = 0; species < SPECIES; species++)
        if (species != fish->species && chances[species] > rival)
            rival = chances[species], secrecy->blunder = species;
    secrecy->truth = chances[fish->species];
    secrecy->prime = rival > secrecy->truth ? rival : secrecy->truth;
    secrecy->hit = urges[fish->species] / (total_of(urges) + 1e-20f);
    secrecy->after_passive = chances[fish->kind] / group_chance(fish, secrecy->kinds, PASSIVES);
    secrecy->after_skill = chances[fish->kind] / group_chance(fish, secrecy->kinds, SKILLS);
}

/* One entry for each position, valid until the next call for that side. */
static inline const Secrecy *team_secrecy(const Battle *battle, int side) {
    enum { CACHE_BITS = 9 };
    static struct {
        uint64_t key;
        Secrecy team[TEAM];
    } caches[2][1 << CACHE_BITS];
    const Fish *team = battle->fish[side];
    uint64_t key = mix(0, cache_epoch);
    for (const Fish *fish = team; fish < team + TEAM; fish++) {
        int tested = fish->looks & DODGERS && fish->looks & (fish->looks - 1) ? fish->tested : 0;
        uint64_t rest = fish->kind | fish->species << 4 | fish->exposed << 8 | tested << 9;
        rest |= fish->witnesses << 13 | (fish->looks & GIVERS ? fish->cleared : 0) << 17;
        key = mix(key, rest << 32 | fish->denied << 16 | fish->looks);
    }
    int slot = key >> (64 - CACHE_BITS);
    Secrecy *secrecy = caches[side][slot].team;
    if (caches[side][slot].key == key) return secrecy;
    float lone[TEAM][SPECIES], models[TEAM][SPECIES], chances[SPECIES];
    team_chances(team, priors[side], lone, models);
    for (int at = 0; at < TEAM; at++) {
        if (!team[at].exposed) joint_chances(lone, at, chances);
        fish_secrecy(&team[at], team[at].exposed ? lone[at] : chances, models[at], &secrecy[at]);
    }
    caches[side][slot].key = key;
    return secrecy;
}

/* The chance that each species is none of the fish that have fought, as the other player can work it out.
   It scales a table of fish by species until each fish is of one species, and each species is one fish. */
static inline void deduce_unspent(const Fish *fought, int count, float unspent[SPECIES]) {
    float table[SPECIES][SPECIES], models[TEAM][SPECIES];
    spell_out(BIT(SPECIES) - 1, unspent);
    Prior prior = plain_prior(unspent);
    for (int at = 0; at < count; at += TEAM)
        team_chances(&fought[at], (Prior[]){prior, prior, prior, prior}, &table[at], models);
    for (int round = 0; round < 100; round++) {
        float totals[SPECIES];
        normalize(unspent);
        for (int s = 0; s < SPECIES; s++) totals[s] = unspent[s] *= SPECIES - count;
        for (int at = 0; at < count; at++) {
            normalize(table[at]);
            for (int s = 0; s < SPECIES; s++) totals[s] += table[at][s];
        }
        for (int s = 0; s < SPECIES; s++) unspent[s] /= totals[s];
        for (int at = 0; at < count; at++)
            for (int s = 0; s < SPECIES; s++) table[at][s] /= totals[s];
    }
}

#endif
