/* Estimates who will win a bout, by a logistic model. It sees both teams' secrets, so it is for sampled
   worlds. */
#ifndef VALUE_H
#define VALUE_H

#include <math.h>

#include "clues.h"
#include "weights.h"

/* What the terms need to know of a team. */
typedef struct {
    int count, kinds[TEAM], suspects[TEAM];
    const Fish *fish[TEAM];
    float health[TEAM], total_health;
    float blow, sweep; /* Its hardest single blow, and its hardest area attack on each enemy. */
    float spread;      /* What it loses in all to an area attack, for each point on one fish. */
} Summary;

static inline bool can_strike(const Fish *fish, int friends) {
    return !is(fish, BIT(TURTLE) | BIT(CLOWN)) || (friends > 1 && fish->uses < USES);
}

static inline float blow_of(const Fish *fish, int friends) {
    return is(fish, SNIPERS | EXECUTORS) && can_strike(fish, friends) ? 120 : fish->atk * 0.5f;
}

static inline float sweep_of(const Fish *fish, int friends) {
    return is(fish, SWEEPERS) && can_strike(fish, friends) ? fish->atk * 0.35f : 0;
}

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float larger(float a, float b) { return a > b ? a : b; }

static inline void summarize(const Battle *battle, const Setting *setting, int side, Summary *team) {
    static const float SWEPT[KINDS] = {1, 1, 0.9f, 0.9f, 0.7f, 0.7f, 0.5f, 0.45f, 0.45f, 1, 1};
    static const float SOON_NAMED[MANY_SUSPECTS + 1] = {1, 1, 0.6f, 0.4f, 0.2f};
    int suspects[TEAM], friends = head_count(battle->living[side]);
    float pending = 0;
    list_suspects(battle->fish[side], &setting->reserves[side], suspects);
    team->count = 0, team->total_health = team->blow = team->sweep = team->spread = 0;
    EACH(at, battle->living[side]) {
        const Fish *fish = &battle->fish[side][at];
        int count = smaller(profiles[suspects[at] & ANY_KIND].count, MANY_SUSPECTS);
        if (!fish->exposed) pending += SOON_NAMED[count] * (fish->species == MIMIC && count ? 0.4f : 1);
        team->fish[team->count] = fish, team->kinds[team->count] = fish->kind,
        team->suspects[team->count++] = count;
        team->blow = larger(team->blow, blow_of(fish, friends));
        team->sweep = larger(team->sweep, sweep_of(fish, friends));
        team->spread += SWEPT[fish->kind];
    }
    for (int at = 0; at < friends; at++)
        team->total_health += team->health[at] =
            larger(team->fish[at]->hp - 40 * pending, 0) * (1.0f / FULL_HP);
}

/* The health that the fish loses to a strike, on average. */
static inline float net_damage(const Fish *fish, int friends, float damage) {
    static const float LANDS[KINDS] = {1, 1, 0.7f, 0.7f, 0.7f, 0.7f, 0.7f, 1, 1, 1, 1};
    return damage * (friends == 1 && is(fish, SPLITTERS) ? 1 : LANDS[fish->kind]) -
           20 * is(fish, REGENERATORS);
}

/* The constant factors only bring the terms to a like scale. */
static inline float fish_worth(const Summary *own, const Summary *foes, int at, float endurance) {
    const Fish *fish = own->fish[at];
    const float *weights = FISH_WEIGHTS[fish->kind];
    float health = own->health[at], growth = smaller(fish->atk - 100, 500) * 0.005f;
    float worth =
        weights[LIFE] * 0.3f + weights[HEALTH] * health + weights[FIRST_HEALTH] * lesser(health, 0.3f) +
        weights[FEW_FOES] * (health / foes->count) + weights[FEW_FRIENDS] * (health / own->count) +
        weights[ALONE] * ((own->count == 1) * (health + 0.1f)) +
        weights[LONG_FIGHT] * (health * foes->total_health * 0.5f) + weights[ENDURANCE] * endurance +
        weights[GROWTH] * growth + weights[LASTING_GROWTH] * (growth * endurance) +
        weights[SHIELDED] * ((fish->buffs & SHIELD) * foes->blow * 0.005f);
    for (int other = 0; other < at; other++) {
        int kind = own->kinds[other], low = smaller(kind, fish->kind), high = kind + fish->kind - low;
        worth += PAIR_WEIGHTS[high][low] * ((health + 0.2f) * (own->health[other] + 0.2f));
    }
    for (int other = 0; other < foes->count; other++)
        if (fish->kind < foes->kinds[other])
            worth += PAIR_WEIGHTS[fish->kind][foes->kinds[other]] *
                     ((health + 0.2f) * (foes->health[other] + 0.2f) * 4 / (own->count + foes->count));
    if (fish->exposed) return worth;
    const float *secret = SECRET_WEIGHTS[fish->species == MIMIC][own->suspects[at]];
    return worth + secret[PER_FRIEND] * (own->count * 0.25f) + secret[PER_FOE] * (foes->count * 0.25f) +
           secret[PER_HEALTH] * health;
}

/* The enemy kills the hardest hitters first, and until each dies it sets the team's rate. So each fish's
   endurance counts at its own rate. */
static inline float team_worth(const Summary *own, const Summary *foes, bool to_move) {
    const float *weights = TEAM_WEIGHTS[to_move];
    float worth = 0, best_rate = 0, weakest = 1, against_blows = 0, against_sweeps = 0;
    for (int at = 0; at < own->count; at++) {
        const Fish *fish = own->fish[at];
        float sweep = sweep_of(fish, own->count) * foes->spread, blow = blow_of(fish, own->count);
        float rate = larger(sweep, blow) * 0.01f, left = own->health[at] + 0.1f;
        float endurance = left * 70 / net_damage(fish, own->count, foes->blow);
        against_blows += endurance;
        against_sweeps = larger(against_sweeps, left * 70 / larger(net_damage(fish, 1, foes->sweep), 1));
        best_rate = larger(best_rate, rate), weakest = lesser(weakest, own->health[at]);
        worth += fish_worth(own, foes, at, endurance) + weights[OUTPUT] * (rate * endurance) +
                 weights[SWEEP_OUTPUT] * (larger(sweep - blow, 0) * 0.01f * endurance);
        if (fish->buffs)
            worth += weights[MENDED] * (!!(fish->buffs & MEND)) + weights[SHARED] * (!!(fish->buffs & SHARE));
        if (fish->kind == TURTLE)
            worth += weights[SHELLS_LEFT] * (fish->shell * 0.3f) +
                     weights[USES_LEFT] * ((own->count > 1) * (USES - fish->uses) * 0.3f);
        if (fish->hp <= foes->blow && !(fish->buffs & SHIELD))
            worth += weights[own->count == 1 ? FRAGILE_LAST : FRAGILE] * (own->count == 1 ? 1 : rate);
    }
    float survival = lesser(against_blows, against_sweeps);
    return worth + weights[RATE] * best_rate + weights[SURVIVAL] * sqrtf(survival) +
           weights[WEAKEST] * weakest;
}

/* The chance that `side`, whose turn is about to begin, wins the bout. */
static inline float win_chance(const Battle *battle, const Setting *setting, int side) {
    Summary own, foes;
    summarize(battle, setting, side, &own), summarize(battle, setting, !side, &foes);
    /* A given lead is safer when less health is left to fight over. */
    float certainty = 50 / sqrtf(total_hp(battle, 0) + total_hp(battle, 1) + 100);
    float lead = certainty * (team_worth(&own, &foes, true) - team_worth(&foes, &own, false));
    /* A sigmoid that needs no `exp`, whose last digit differs between systems. */
    return 0.5f + 0.5f * lead / sqrtf(4 + lead * lead);
}

#endif
