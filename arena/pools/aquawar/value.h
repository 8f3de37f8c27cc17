/* Estimates who will win a bout, by a logistic model fitted to self-play. It sees both teams' secrets, so it
   is for sampled worlds. */
#ifndef VALUE_H
#define VALUE_H

#include <math.h>

#include "clues.h"

/* What a fish of each kind is worth: for living, and for each full measure of health, with a part that grows
   as its enemies dwindle and a part that grows as its own team does. */
enum { LIFE, HEALTH, FEW_FOES, FEW_FRIENDS, AGAINST_SWEEPS, KIND_TERMS };
enum {
    OUTPUT = KINDS * KIND_TERMS, /* The damage that the team can deal before it dies. */
    RATE,                        /* Its best damage in one turn. */
    TEMPO,                       /* The same, for the team that is to move. */
    GROWN,
    GROWN_PROTECTOR,
    SHIELDED,
    OTHER_BUFFS,
    SHELLS_LEFT,
    USES_LEFT,
    PENDING, /* Assertions that the team is about to suffer. */
    PENDING_NOW,
    UNNAMED,
    HIDDEN_MIMIC,
    FRAGILE, /* Fish that one hard blow would kill. */
    WEAKEST,
    TERMS
};

/* clang-format off */
static const float WEIGHTS[TERMS] = {
0
};
/* clang-format on */

/* The share of an area attack's damage that a fish of each kind keeps. */
static const float SWEPT[KINDS] = {1, 1, 0.9f, 0.9f, 0.7f, 0.7f, 0.5f, 0.45f, 0.45f, 1, 1};

/* In hundreds. `spread` is the sum of SWEPT over the enemies. */
static inline float damage_rate(const Fish *fish, bool alone, float spread) {
    float plain = fish->atk * 0.005f, skill = 0;
    bool able = !is(fish, BIT(TURTLE) | BIT(CLOWN)) || (!alone && fish->uses < USES);
    if (able && is(fish, SWEEPERS)) skill = fish->atk * 0.0035f * spread;
    if (able && is(fish, SNIPERS | EXECUTORS)) skill = 1.2f;
    return skill > plain ? skill : plain;
}

/* How many right assertions, less wrong ones, the team can expect to suffer soon. */
static inline float pending_assertions(const Fish *team, int living, const Reserve *reserve) {
    static const float BY_SUSPECTS[KINDS + 1] = {1, 1, 0.55f, 0.35f, 0.25f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f, 0.2f};
    float pending = 0;
    EACH(at, living) {
        const Fish *fish = &team[at];
        int count = profiles[fish->looks & reserve->likely & ~fish->denied].count;
        if (!fish->exposed && (fish->species != MIMIC || !count)) pending += BY_SUSPECTS[count];
    }
    return pending;
}

/* The enemy kills the hardest hitters first, and until each dies it sets the team's rate. So each fish's
   health counts at its own rate. */
static inline void add_terms(const Battle *battle, const Setting *setting, int side, bool to_move,
                             float terms[TERMS]) {
    const Fish *team = battle->fish[side];
    int friends = head_count(battle->living[side]), foes = head_count(battle->living[!side]);
    float sign = to_move ? 1 : -1, spread = 0, sweeps = 0, best_rate = 0, weakest = 1;
    float pending = pending_assertions(team, battle->living[side], &setting->reserves[side]);
    EACH(at, battle->living[!side]) {
        spread += SWEPT[battle->fish[!side][at].kind];
        if (is(&battle->fish[!side][at], BIT(ARCHER) | BIT(EEL))) sweeps = (friends - 1) / 3.0f;
    }
    EACH(at, battle->living[side]) {
        const Fish *fish = &team[at];
        float left = fish->hp - 40 * pending, health = (left > 0 ? left : 0) * (1.0f / FULL_HP);
        float rate = damage_rate(fish, friends == 1, spread), *own = terms + fish->kind * KIND_TERMS;
        if (rate > best_rate) best_rate = rate;
        if (health < weakest) weakest = health;
        own[LIFE] += sign * 0.3f, own[HEALTH] += sign * health, own[AGAINST_SWEEPS] += sign * health * sweeps;
        own[FEW_FOES] += sign * health / foes, own[FEW_FRIENDS] += sign * health / friends;
        terms[OUTPUT] += sign * rate * (health + 0.15f);
        terms[is(fish, PROTECTORS) ? GROWN_PROTECTOR : GROWN] += sign * smaller(fish->atk - 100, 400) * 0.005f;
        terms[SHIELDED] += sign * (fish->buffs & SHIELD);
        terms[OTHER_BUFFS] += sign * (fish->buffs > SHIELD);
        terms[SHELLS_LEFT] += sign * fish->shell / SHELLS;
        if (fish->kind == TURTLE && friends > 1) terms[USES_LEFT] += sign * (USES - fish->uses) / USES;
        terms[UNNAMED] += sign * !fish->exposed * friends / TEAM;
        terms[HIDDEN_MIMIC] += sign * (fish->species == MIMIC && !fish->exposed && !fish->denied) * foes / TEAM;
        terms[FRAGILE] += sign * (!to_move && fish->hp <= LOW_HP) * rate;
    }
    terms[RATE] += sign * best_rate, terms[TEMPO] += to_move * best_rate;
    terms[PENDING] += sign * pending * friends / TEAM, terms[WEAKEST] += sign * weakest;
    terms[PENDING_NOW] += sign * !to_move * pending * friends / TEAM;
}

/* A given lead is safer when less health is left to fight over. */
static inline float certainty(const Battle *battle) {
    return 50 / sqrtf(total_hp(battle, 0) + total_hp(battle, 1) + 50);
}

/* The chance that `side`, whose turn is about to begin, wins the bout. */
static inline float win_chance(const Battle *battle, const Setting *setting, int side) {
    float terms[TERMS] = {0}, lead = 0;
    add_terms(battle, setting, side, true, terms), add_terms(battle, setting, !side, false, terms);
    for (int term = 0; term < TERMS; term++) lead += WEIGHTS[term] * terms[term];
    lead *= certainty(battle);
    /* A sigmoid that needs no `exp`, whose last digit differs between systems. */
    return 0.5f + 0.5f * lead / sqrtf(4 + lead * lead);
}

#endif
