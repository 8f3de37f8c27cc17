/* Quick deduction from what is public, for both players of an imagined bout. belief.h deduces exactly. */
#ifndef CLUES_H
#define CLUES_H

#include "battle.h"

/* What earlier bouts have shown of one player's reserve. */
typedef struct {
    float unspent[SPECIES]; /* The chance that the species had not fought before this bout. */
    int likely;             /* The species for which that chance is worth a thought. */
} Reserve;

/* All that an imagined bout needs besides its position. */
typedef struct {
    Reserve reserves[2];
    int later_bouts;
    float caution[2]; /* Scales each player's fear of a wrong assertion. */
    Luck luck;
} Setting;

/* For a set of kinds: how many there are, and the share that has each ability. */
typedef struct {
    float sweeps, snipes, executes, protects, dodges, splits, regenerates, guards, hits;
    int count;
} Profile;

static Profile profiles[ANY_KIND + 1];

static inline float share_of(int kinds, int able) {
    return (float)__builtin_popcount(kinds & able) / __builtin_popcount(kinds);
}

static inline void prepare_profiles(void) {
    for (int kinds = 1; kinds <= ANY_KIND; kinds++)
        profiles[kinds] = (Profile){share_of(kinds, SWEEPERS),
                                    share_of(kinds, SNIPERS),
                                    share_of(kinds, EXECUTORS),
                                    share_of(kinds, PROTECTORS),
                                    share_of(kinds, DODGERS),
                                    share_of(kinds, SPLITTERS),
                                    share_of(kinds, REGENERATORS),
                                    share_of(kinds, GUARDS),
                                    share_of(kinds, SWEEPERS | SNIPERS | EXECUTORS),
                                    __builtin_popcount(kinds)};
}

static inline void mark_likely(Reserve *reserve) {
    reserve->likely = 0;
    for (int species = 0; species < SPECIES; species++)
        if (reserve->unspent[species] > 0.12f) reserve->likely |= BIT(species);
}

static inline Reserve full_reserve(void) {
    Reserve reserve = {.likely = BIT(SPECIES) - 1};
    for (int species = 0; species < SPECIES; species++) reserve.unspent[species] = 1;
    return reserve;
}

/* For each fish of a team, the species that it may be, as the other player sees it. */
static inline void list_suspects(const Fish *team, const Reserve *reserve, int suspects[TEAM]) {
    int taken = 0;
    for (int at = 0; at < TEAM; at++) {
        int own =
            team[at].exposed ? BIT(team[at].species) : team[at].looks & reserve->likely & ~team[at].denied;
        if (!(own & (own - 1))) taken |= own ? own : BIT(MIMIC);
        suspects[at] = own;
    }
    for (int at = 0; at < TEAM; at++) {
        if (team[at].exposed) continue;
        int own = suspects[at];
        if (own & (own - 1) && own & ~taken) own &= ~taken;
        if (!own || !(taken & BIT(MIMIC))) own |= BIT(MIMIC) & reserve->likely & ~team[at].denied;
        suspects[at] = own ? own : (team[at].looks | BIT(MIMIC)) & ~team[at].denied;
    }
}

/* In proportion to the chance that the fish is of the species. */
static inline float suspicion(const Fish *fish, const Reserve *reserve, int species) {
    static const float ALL_DODGED[] = {1, 0.3f, 0.09f, 0.027f}, NONE_DODGED[] = {1, 0.7f, 0.49f, 0.3f};
    float weight = reserve->unspent[species] + 0.001f;
    if (species == MIMIC) return weight * profiles[fish->looks].count * (1.0f / KINDS);
    if (species != BARRACUDA && species != MANTA) return weight;
    return weight * (fish->looks & BIT(TURTLE) ? ALL_DODGED : NONE_DODGED)[smaller(fish->tested, SHELLS)];
}

/* The chance of the likeliest suspect, which goes into `species`. Near ties are broken by luck. */
static inline float prime_suspect(const Fish *fish, const Reserve *reserve, int suspects, Luck *luck,
                                  int *species) {
    float total = 0, best = 0, best_key = -1;
    EACH(suspect, suspects) {
        float weight = suspicion(fish, reserve, suspect), key = weight * (1 + 0.25f * roll(luck));
        total += weight;
        if (key > best_key) best_key = key, best = weight, *species = suspect;
    }
    return best / total;
}

/* Strikes the team of a finished bout from the reserve, as far as it was identified. */
static inline void retire(Reserve *reserve, const Fish *team) {
    int suspects[TEAM];
    Reserve before = *reserve;
    list_suspects(team, &before, suspects);
    for (int at = 0; at < TEAM; at++) {
        float total = 0;
        EACH(species, suspects[at]) total += suspicion(&team[at], &before, species);
        EACH(species, suspects[at])
        reserve->unspent[species] *= 1 - suspicion(&team[at], &before, species) / total;
    }
    mark_likely(reserve);
}

/* About how many fish of the team the other player has identified. */
static inline float identified(const Fish *team, const Reserve *reserve) {
    int suspects[TEAM];
    float sum = 0;
    list_suspects(team, reserve, suspects);
    for (int at = 0; at < TEAM; at++) {
        int count = profiles[suspects[at] & ANY_KIND].count;
        sum += count ? 1.0f / count : 1;
    }
    return sum;
}

#endif
