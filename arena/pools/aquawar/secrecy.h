/* How well the other player could name each fish of a team, from public clues alone. */
#ifndef SECRECY_H
#define SECRECY_H

#include "clues.h"

enum { GRADES = 13 }; /* A chance is rounded to a grade, from 0 for none to 12 for certainty. */
enum { OWN_SPECIES, PRIME_SUSPECT, AFTER_PASSIVE, AFTER_SKILL, CLUES };

typedef struct {
    float chance;         /* Of the likeliest species. */
    uint16_t suspects;    /* The species that are about that likely. */
    uint8_t clues[CLUES]; /* Inputs of the network: a grade, plus GRADES times a case. */
} Secrecy;

static inline int grade(float chance) { return smaller(GRADES - 1, chance * (GRADES - 1) + 0.25f); }

/* Scales the weights to a sum of one. */
static inline void normalize(float weights[SPECIES]) {
    float total = 1e-20f;
    for (int species = 0; species < SPECIES; species++) total += weights[species];
    for (int species = 0; species < SPECIES; species++) weights[species] /= total;
}

/* The likelihood of what the fish has shown, if it is of the kind. */
static inline float kind_fit(const Fish *fish, int kind) {
    static const float ALL_DODGED[] = {1, 0.3f, 0.09f, 0.027f}, NONE_DODGED[] = {1, 0.7f, 0.49f, 0.3f};
    if (!(fish->looks & BIT(kind))) return 0;
    if (kind != BARRACUDA && kind != MANTA) return 1;
    if (fish->looks & ~DODGERS) return NONE_DODGED[fish->tested];
    return fish->looks & BIT(TURTLE) ? ALL_DODGED[fish->tested] : 1;
}

static inline float kinds_fit(const Fish *fish, int kinds) {
    float total = 1e-12f;
    EACH(kind, kinds & fish->looks) total += kind_fit(fish, kind);
    return total;
}

/* The chance of each species, with no regard to the fish's mates. */
static inline void lone_chances(const Fish *fish, const Reserve *reserve, float chances[SPECIES]) {
    for (int species = 0; species < SPECIES; species++) {
        float fit = species == MIMIC ? kinds_fit(fish, ANY_KIND) / KINDS : kind_fit(fish, species);
        if (fish->exposed) fit = species == fish->species;
        chances[species] = fish->denied & BIT(species) ? 0 : fit * (reserve->unspent[species] + 0.001f);
    }
    normalize(chances);
}

/* Weighs each species by the chance that the three mates are of three others, by inclusion and exclusion. */
static inline void joint_chances(float lone[TEAM][SPECIES], int at, float chances[SPECIES]) {
    const float *a = lone[(at + 1) % TEAM], *b = lone[(at + 2) % TEAM], *c = lone[(at + 3) % TEAM];
    float ab = 0, ac = 0, bc = 0, abc = 0;
    for (int s = 0; s < SPECIES; s++)
        ab += a[s] * b[s], ac += a[s] * c[s], bc += b[s] * c[s], abc += a[s] * b[s] * c[s];
    for (int s = 0; s < SPECIES; s++) {
        float distinct = (1 - a[s]) * (1 - b[s]) * (1 - c[s]) - (ab - a[s] * b[s]) * (1 - c[s]) -
                         (ac - a[s] * c[s]) * (1 - b[s]) - (bc - b[s] * c[s]) * (1 - a[s]) +
                         2 * (abc - a[s] * b[s] * c[s]);
        chances[s] = lone[at][s] * ((distinct > 0 ? distinct : 0) + 1e-7f);
    }
    normalize(chances);
}

/* The chance of the fish's own kind, once it is known to be in whichever of the groups it belongs to. */
static inline float chance_in_group(const Fish *fish, const float chances[SPECIES], const int *groups) {
    while (!is(fish, *groups)) groups++;
    float total = 1e-12f + chances[MIMIC] * kinds_fit(fish, *groups) / kinds_fit(fish, ANY_KIND);
    EACH(kind, *groups) total += chances[kind];
    return chances[fish->kind] / total;
}

static inline Secrecy fish_secrecy(const Fish *fish, const float chances[SPECIES]) {
    /* The kinds that look alike when they are struck, and when they use their skills. */
    static const int PASSIVES[] = {SPLITTERS, REGENERATORS, BIT(TURTLE), BIT(BARRACUDA) | BIT(MANTA),
                                   GUARDS | BIT(HAMMER) | BIT(CLOWN) | BIT(BARRACUDA) | BIT(MANTA)};
    static const int SKILLS[] = {SWEEPERS, SACRIFICERS, PROTECTORS, SNIPERS | EXECUTORS};
    Secrecy secrecy = {0};
    for (int species = 0; species < SPECIES; species++)
        if (chances[species] > secrecy.chance) secrecy.chance = chances[species];
    for (int species = 0; species < SPECIES; species++)
        if (chances[species] >= 0.98f * secrecy.chance) secrecy.suspects |= BIT(species);
    int mimic = fish->species == MIMIC, misleads = mimic ? 1 : is(fish, secrecy.suspects) ? 0 : 2;
    secrecy.clues[OWN_SPECIES] = grade(chances[fish->species]) + GRADES * mimic;
    secrecy.clues[PRIME_SUSPECT] = grade(secrecy.chance) + GRADES * misleads;
    secrecy.clues[AFTER_PASSIVE] = grade(chance_in_group(fish, chances, PASSIVES)) + GRADES * mimic;
    secrecy.clues[AFTER_SKILL] = grade(chance_in_group(fish, chances, SKILLS)) + GRADES * mimic;
    return secrecy;
}

/* The caches' keys start from this. It must be raised whenever a reserve changes. */
static uint64_t cache_epoch = 1;

enum { CACHE_BITS = 13 };

static inline uint64_t mix(uint64_t hash, uint64_t word) {
    return (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15u;
}

/* One entry for each position, valid until the next call. Those of exposed fish mean nothing. */
static inline const Secrecy *team_secrecy(const Battle *battle, const Setting *setting, int side) {
    static struct {
        uint64_t key;
        Secrecy team[TEAM];
    } cache[1 << CACHE_BITS];
    const Fish *team = battle->fish[side];
    uint64_t key = mix(0, 2 * cache_epoch + side);
    for (const Fish *fish = team; fish < team + TEAM; fish++) {
        int tested = fish->looks & DODGERS ? fish->tested : 0;
        uint64_t rest = fish->kind | fish->species << 4 | fish->exposed << 8 | tested << 9;
        key = mix(key, rest << 32 | fish->denied << 16 | fish->looks);
    }
    int slot = key >> (64 - CACHE_BITS);
    if (cache[slot].key == key) return cache[slot].team;
    float lone[TEAM][SPECIES], chances[SPECIES];
    for (int at = 0; at < TEAM; at++) lone_chances(&team[at], &setting->reserves[side], lone[at]);
    for (int at = 0; at < TEAM; at++) {
        if (team[at].exposed) continue;
        joint_chances(lone, at, chances);
        cache[slot].team[at] = fish_secrecy(&team[at], chances);
    }
    cache[slot].key = key;
    return cache[slot].team;
}

#endif
