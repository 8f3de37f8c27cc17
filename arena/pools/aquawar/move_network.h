/* A neural network that scores moves from what the mover knows. It learnt the mean of the value network's
   opinions over what was hidden, so an imagined player who follows it does not act on the other's secrets. */
#ifndef MOVE_NETWORK_H
#define MOVE_NETWORK_H

#include "inputs.h"
#include "policy.h"

enum { SIGHT_UNITS = 64, ROLE_UNITS = 32 };

/* A move's score is the sum of its fish's scores for their roles in it. */
enum { ATTACKER, SKILL_USER, TO_SHIELD, TO_SACRIFICE, TO_MEND, TO_SHARE, ROLES = LANES };
enum { ATTACKED, SNIPED, EXECUTED };

/* In the order of move_weights.h. Of each pair, the first is for the mover's fish. */
static _Alignas(64) struct {
    float own[PRIVATE_ROWS][SIGHT_UNITS], enemy[PUBLIC_ROWS][SIGHT_UNITS];
    float overview[2 * SIGHT_UNITS][SIGHT_UNITS], overview_bias[SIGHT_UNITS];
    float from_overview[2][SIGHT_UNITS][ROLE_UNITS], from_fish[2][SIGHT_UNITS][ROLE_UNITS];
    float role_bias[2][ROLE_UNITS], roles[2][ROLE_UNITS][ROLES];
} move_network;

typedef struct {
    float own[TEAM][ROLES], enemy[TEAM][ROLES];
} Roles;

static inline int hardest_attack(const Battle *battle, int side) {
    int best = 0;
    EACH(at, battle->living[side])
    best = power(&battle->fish[side][at]) > best ? power(&battle->fish[side][at]) : best;
    return best / 2;
}

VECTORISED static void score_roles(const Battle *battle, int side, Roles *roles) {
    float fish[2][TEAM][SIGHT_UNITS], totals[2 * SIGHT_UNITS] = {0}, overview[SIGHT_UNITS];
    int blow = hardest_attack(battle, side);
    Inputs inputs;
    for (int enemy = 0; enemy < 2; enemy++) {
        int owner = side ^ enemy;
        Team team =
            gather_team(battle->fish[owner], team_secrecy(battle, owner), context_of(battle, owner, enemy));
        /* The enemy's weapon is one of its secrets. */
        if (!enemy) team.context.weapon = UNARMED;
        EACH(at, battle->living[owner]) {
            float *sums = memset(fish[enemy][at], 0, sizeof fish[enemy][at]);
            if (enemy)
                describe_public(&team, at, blow, &inputs);
            else
                describe_private(&team, at, &inputs);
            add_layer(sums, enemy ? move_network.enemy : move_network.own, SIGHT_UNITS, &inputs);
            for (int unit = 0; unit < SIGHT_UNITS; unit++)
                totals[enemy * SIGHT_UNITS + unit] += rectified(sums[unit]);
        }
    }
    keep_positive(&inputs, totals, 2 * SIGHT_UNITS);
    memcpy(overview, move_network.overview_bias, sizeof overview);
    add_layer(overview, move_network.overview, SIGHT_UNITS, &inputs);
    float shared[2][ROLE_UNITS];
    keep_positive(&inputs, overview, SIGHT_UNITS);
    memcpy(shared, move_network.role_bias, sizeof shared);
    for (int enemy = 0; enemy < 2; enemy++)
        add_layer(shared[enemy], move_network.from_overview[enemy], ROLE_UNITS, &inputs);
    *roles = (Roles){{{0}}, {{0}}};
    for (int enemy = 0; enemy < 2; enemy++) EACH(at, battle->living[side ^ enemy]) {
            float sums[ROLE_UNITS];
            memcpy(sums, shared[enemy], sizeof sums);
            keep_positive(&inputs, fish[enemy][at], SIGHT_UNITS);
            add_layer(sums, move_network.from_fish[enemy], ROLE_UNITS, &inputs);
            keep_positive(&inputs, sums, ROLE_UNITS);
            add_layer(enemy ? roles->enemy[at] : roles->own[at], move_network.roles[enemy], ROLES, &inputs);
        }
}

/* The role of the ally that the fish's skill names, or NOBODY. */
static inline int ally_role(const Fish *fish) {
    return is(fish, PROTECTORS)    ? TO_SHIELD
           : is(fish, SACRIFICERS) ? TO_SACRIFICE
           : fish->kind == TURTLE  ? TO_MEND
           : fish->kind == CLOWN   ? TO_SHARE
                                   : NOBODY;
}

static inline int best_for(const Roles *roles, int role, int positions) {
    int best = __builtin_ctz(positions);
    EACH(at, positions) best = roles->own[at][role] > roles->own[best][role] ? at : best;
    return best;
}

static inline void offer_skills(const Battle *battle, int side, int actor, const Roles *roles, bool thorough,
                                Options *options) {
    const Fish *fish = &battle->fish[side][actor];
    int role = ally_role(fish), lowest = lowest_hp(battle, !side);
    int allies = role == NOBODY ? 1 : battle->living[side] & ~(role == TO_SHIELD ? 0 : BIT(actor));
    if (!allies || fish->uses == USES) return;
    if (role != NOBODY && role != TO_SHIELD && !thorough) allies = BIT(best_for(roles, role, allies));
    EACH(ally, allies) {
        float score = roles->own[actor][SKILL_USER] + (role == NOBODY ? 0 : roles->own[ally][role]);
        if (!is(fish, SNIPERS | EXECUTORS)) offer(options, actor, true, 0, ally, score);
        EACH(target, battle->living[!side]) {
            if (is(fish, SNIPERS))
                offer(options, actor, true, target, ally, score + roles->enemy[target][SNIPED]);
            if (is(fish, EXECUTORS) && battle->fish[!side][target].hp == lowest)
                offer(options, actor, true, target, ally, score + roles->enemy[target][EXECUTED]);
        }
    }
}

/* The legal moves, but for the skills of a spent turtle or clownfish. Unless `thorough`, it leaves out those
   that differ from a better one only in who makes a normal attack, or in a minor ally. Only differences of
   scores have a meaning: in an even bout, one point is a tenth of a win. */
static inline void score_moves(const Battle *battle, int side, bool thorough, Options *options) {
    Roles roles;
    score_roles(battle, side, &roles);
    int living = battle->living[side];
    options->n = 0;
    EACH(actor, living) offer_skills(battle, side, actor, &roles, thorough, options);
    EACH(actor, thorough ? living : BIT(best_for(&roles, ATTACKER, living))) {
        EACH(target, battle->living[!side]) {
            offer(options, actor, false, target, 0,
                  roles.own[actor][ATTACKER] + roles.enemy[target][ATTACKED]);
        }
    }
}

/* The share of a win that a point of score stands for, which is less in a bout that is nearly decided. */
static inline float point_worth(float chance) { return 0.2f * sqrtf(fmaxf(chance * (1 - chance), 0.02f)); }

#endif
