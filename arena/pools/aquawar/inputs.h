/* The networks' inputs. Each fish is described by itself, with a little of its circumstances. */
#ifndef INPUTS_H
#define INPUTS_H

#include "layers.h"
#include "secrecy.h"

/* A team's most dangerous skill. */
enum { UNARMED, SWEEPING, EXECUTING, SNIPING, WEAPONS };

enum { HEAD_COUNTS = TEAM * TEAM, LATE_DECISION = 60, GRADES = 13 };

/* The first row of weights for each group of inputs. Both descriptions of a fish begin with the same ones. */
enum {
    IN_COUNTS = 0,
    IN_LATE = IN_COUNTS + 2 * HEAD_COUNTS,
    IN_HEALTH = IN_LATE + 2,
    IN_HEALTH_LEFT = IN_HEALTH + 56,
    IN_WORST_HEALTH = IN_HEALTH_LEFT + WEAPONS * 41,
    IN_WEAKEST = IN_WORST_HEALTH + 21,
    IN_USES = IN_WEAKEST + 1,
    COMMON_ROWS = IN_USES + 2 * USES,

    IN_IDENTITY = COMMON_ROWS,
    IN_SLOPE = IN_IDENTITY + 3 * KINDS,
    IN_BAND = IN_SLOPE + KINDS,
    IN_GROWTH = IN_BAND + 10 * KINDS,
    IN_SHELL = IN_GROWTH + 2 * KINDS,
    IN_BUFFS = IN_SHELL + SHELLS,
    IN_WOUND = IN_BUFFS + (SHIELD | MEND | SHARE),
    IN_TRUTH = IN_WOUND + 2,
    IN_UNTESTED = IN_TRUTH + KINDS,
    IN_PRIME = IN_UNTESTED + KINDS,
    IN_AFTER_PASSIVE = IN_PRIME + 4 * GRADES,
    IN_AFTER_SKILL = IN_AFTER_PASSIVE + 2 * GRADES,
    PRIVATE_ROWS = IN_AFTER_SKILL + 2 * GRADES,

    IN_KINDS = COMMON_ROWS,
    IN_CERTAINTY = IN_KINDS + KINDS,
    IN_TESTS = IN_CERTAINTY + GRADES + 1,
    IN_LIKELY_SHELL = IN_TESTS + SHELLS + 1,
    IN_POWER = IN_LIKELY_SHELL + SHELLS,
    IN_SHIELDS = IN_POWER + 2,
    IN_REACH = IN_SHIELDS + 1,
    PUBLIC_ROWS = IN_REACH + 1,
};

/* What a team's description takes from outside it. */
typedef struct {
    uint8_t living, enemies, weapon; /* Its set of positions; the other team's head count and weapon. */
    uint8_t waiting, lateness;
} Context;

typedef struct {
    const Fish *fish;
    const Secrecy *secrecy;
    Context context;
    int hidden, doomed; /* How many could still be named, and how many of those surely will be. */
    int lowest_hp, shields;
} Team;

static inline int weapon_of(const Fish *team, int living) {
    int kinds = 0;
    EACH(at, living) kinds |= team[at].uses < USES ? BIT(team[at].kind) : 0;
    if (head_count(living) == 1) kinds &= ~GIVERS;
    return kinds & SNIPERS ? SNIPING : kinds & EXECUTORS ? EXECUTING : kinds & SWEEPERS ? SWEEPING : UNARMED;
}

static inline Context context_of(const Battle *battle, int side, bool waiting) {
    return (Context){battle->living[side], head_count(battle->living[!side]),
                     weapon_of(battle->fish[!side], battle->living[!side]), waiting,
                     battle->decisions > LATE_DECISION ? battle->decisions - LATE_DECISION : 0};
}

static inline int head_counts(Context context) {
    return (head_count(context.living) - 1) * TEAM + context.enemies - 1;
}

static inline Team gather_team(const Fish *fish, const Secrecy *secrecy, Context context) {
    Team team = {fish, secrecy, context, .lowest_hp = FULL_HP};
    EACH(at, context.living) {
        team.hidden += !fish[at].exposed, team.doomed += !fish[at].exposed && secrecy[at].prime > 0.8f;
        team.lowest_hp = smaller(team.lowest_hp, fish[at].hp), team.shields += fish[at].buffs & SHIELD;
    }
    return team;
}

static inline int grade(float chance) { return smaller(GRADES - 1, chance * (GRADES - 1) + 0.25f); }
static inline int steps(int hp, int step) { return hp > 0 ? (hp + step - 1) / step : 0; }

static inline void describe_health(const Team *team, const Fish *fish, Inputs *inputs) {
    Context context = team->context;
    int hp = fish->hp;
    inputs->n = 0;
    put(inputs, IN_COUNTS + context.waiting * HEAD_COUNTS + head_counts(context), 1);
    put(inputs, IN_HEALTH + (hp <= EXECUTION_HP ? steps(hp, 5) : EXECUTION_HP / 10 + steps(hp, 10)) - 1, 1);
    /* What coming assertions will leave of it decides how many blows it can take. */
    put(inputs, IN_HEALTH_LEFT + context.weapon * 41 + steps(hp - PENALTY * team->doomed, 10), 1);
    put(inputs, IN_WORST_HEALTH + steps(hp - PENALTY * team->hidden, 20), 1);
    if (hp == team->lowest_hp) put(inputs, IN_WEAKEST, 1);
    if (context.lateness) put(inputs, IN_LATE + context.waiting, (float)context.lateness / LATE_DECISION);
}

static inline void describe_growth(const Fish *fish, int row, Inputs *inputs) {
    float growth = smaller(fish->atk - 100, 600) * 0.01f;
    if (growth > 0) put(inputs, row, growth), put(inputs, row + 1, growth > 1.4f ? 1.4f : growth);
}

static inline void describe_uses(const Fish *fish, Inputs *inputs) {
    if (fish->uses) put(inputs, IN_USES + USES * (fish->kind == CLOWN) + fish->uses - 1, 1);
}

/* With its secrets, and with how well it has kept them. */
static inline void describe_private(const Team *team, int at, Inputs *inputs) {
    const Fish *fish = &team->fish[at];
    const Secrecy *secrecy = &team->secrecy[at];
    int kind = fish->kind, mimic = fish->species == MIMIC;
    describe_health(team, fish, inputs);
    describe_growth(fish, IN_GROWTH + 2 * kind, inputs);
    describe_uses(fish, inputs);
    put(inputs, IN_IDENTITY + 3 * kind + (fish->exposed ? 0 : 1 + mimic), 1);
    put(inputs, IN_SLOPE + kind, fish->hp * (2.0f / FULL_HP) - 1);
    put(inputs, IN_BAND + 10 * kind + steps(fish->hp, 40) - 1, 1);
    if (fish->shell) put(inputs, IN_SHELL + fish->shell - 1, 1);
    if (fish->buffs) put(inputs, IN_BUFFS + fish->buffs - 1, 1);
    if (fish->wound) put(inputs, IN_WOUND + (kind == EEL), fish->wound * 0.005f);
    if (fish->exposed) return;
    int prime = IN_PRIME + 2 * GRADES * mimic + grade(secrecy->prime);
    if (secrecy->hit > 0.01f) put(inputs, prime, secrecy->hit);
    if (secrecy->hit < 0.99f) put(inputs, prime + GRADES, 1 - secrecy->hit);
    put(inputs, IN_TRUTH + kind, secrecy->truth);
    if (!fish->tested) put(inputs, IN_UNTESTED + kind, 1);
    put(inputs, IN_AFTER_PASSIVE + GRADES * mimic + grade(secrecy->after_passive), 1);
    put(inputs, IN_AFTER_SKILL + GRADES * mimic + grade(secrecy->after_skill), 1);
}

/* As the other player sees it, whose hardest normal attack deals `blow`. */
static inline void describe_public(const Team *team, int at, int blow, Inputs *inputs) {
    const Fish *fish = &team->fish[at];
    const Secrecy *secrecy = &team->secrecy[at];
    describe_health(team, fish, inputs);
    describe_growth(fish, IN_POWER, inputs);
    if (secrecy->kinds[fish->kind] > 0.8f) describe_uses(fish, inputs);
    for (int kind = 0; kind < KINDS; kind++)
        if (secrecy->kinds[kind] > 0.02f) put(inputs, IN_KINDS + kind, secrecy->kinds[kind]);
    put(inputs, IN_CERTAINTY + (fish->exposed ? GRADES : grade(secrecy->prime)), 1);
    put(inputs, IN_TESTS + smaller(fish->tested, SHELLS), 1);
    if (fish->tested < SHELLS) put(inputs, IN_LIKELY_SHELL + fish->tested, secrecy->kinds[TURTLE]);
    if (team->shields) put(inputs, IN_SHIELDS, (float)team->shields / head_count(team->context.living));
    if (fish->hp <= blow) put(inputs, IN_REACH, 1);
}

#endif
