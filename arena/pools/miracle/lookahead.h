/* Compares candidate turns by playing on from each with the planner on both sides. */
#ifndef LOOKAHEAD_H
#define LOOKAHEAD_H

#include "refine.h"

/* The length of a playout, in turns of either player, and how long its first and later turns are refined. */
static const int TURNS = 4;       // tune: 1 to 12
static const int REPLY_STEPS = 0; // tune: 0 to 100
static const int LATER_STEPS = 0; // tune: 0 to 100
/* The weights of a candidate's own value and of the enemy's turns, beside those of the bot's later turns. */
static const double PRIOR_SHARE = 0.3; // tune: 0 to 3
static const double REPLY_SHARE = 0.5; // tune: 0.01 to 3
/* How far the enemy's stance in a playout may be from the balanced one. */
static const double ENEMY_SPREAD = 1.4; // tune: 1 to 4

enum { MOST_CANDIDATES = 64 };

typedef struct {
    Plan plan;
    float prior; /* The plan's own value in the balanced stance. */
    float total; /* Of the values that its playouts reached. */
    int playouts;
} Candidate;

/* A factor between 1 / spread and spread. */
static inline float random_factor(float spread, uint64_t *random) {
    float factor = 1 + (spread - 1) * (float)random_real(random);
    return random_below(random, 2) ? factor : 1 / factor;
}

static inline Stance random_stance(float spread, uint64_t *random) {
    Stance stance;
    stance.urge = random_factor(2 * spread, random);
    stance.caution = random_factor(spread, random);
    stance.initiative = random_factor(spread, random);
    stance.guard = random_factor(spread, random);
    stance.drift = 0.1f * (spread - 1) * (float)(2 * random_real(random) - 1);
    return stance;
}

/* Prices that depend on the state of play are taken from the root, or two lines could not be compared. */
static inline void look_out_from(const Outlook *root, Outlook *outlook, const Position *position) {
    look_out(outlook, position);
    memcpy(outlook->urge, root->urge, sizeof root->urge);
    memcpy(outlook->damage_price, root->damage_price, sizeof root->damage_price);
    outlook->kill_price = root->kill_price;
}

static inline float final_value(const Position *position, int me) {
    /* Far more than any advantage, but not so much that one lucky playout outweighs many. */
    const float result = 200;
    return (leader(position) == me ? result : -result) + miracle_balance(position->armies[me].miracle_hp,
                                                                         position->armies[1 - me].miracle_hp,
                                                                         position->round);
}

/* Plays the next turn in `position`, and gives its value to the root's player. */
static inline float play_next(const Outlook *root, Position *position, Stance stance, int steps,
                              uint64_t seed) {
    if (is_decided(position)) return final_value(position, root->me);
    Outlook outlook;
    Plan plan;
    end_turn(position);
    look_out_from(root, &outlook, position);
    outlook.stance = stance;
    plan_greedily(&outlook, &plan, &seed);
    refine(&outlook, &plan, steps, &seed);
    outlook.stance = BALANCED;
    appraise(&outlook, &plan);
    *position = plan.after;
    if (is_decided(position)) return final_value(position, root->me);
    return outlook.me == root->me ? plan.value : -plan.value;
}

/* A weighted mean of the values of the turns that follow, which is steadier than that of the last alone. */
static inline float play_on(Outlook *root, const Candidate *candidate, uint64_t *random) {
    Position position = candidate->plan.after;
    float summons_costs = evaluate(root, &position) - candidate->prior, total = 0, weights = 0;
    Stance enemy = ENEMY_SPREAD > 1 ? random_stance(ENEMY_SPREAD, random) : BALANCED;
    for (int turn = 0; turn < TURNS; turn++) {
        bool own = turn % 2;
        int steps = turn ? LATER_STEPS : REPLY_STEPS;
        float weight = own ? 1 : REPLY_SHARE;
        total += weight * play_next(root, &position, own ? BALANCED : enemy, steps, random_bits(random));
        weights += weight;
    }
    return total / weights - summons_costs;
}

static inline float merit(const Candidate *candidate) {
    return (float)PRIOR_SHARE * candidate->prior + candidate->total / candidate->playouts;
}

static inline void add_playout(Outlook *root, Candidate *candidate, uint64_t seed) {
    candidate->total += play_on(root, candidate, &seed);
    candidate->playouts++;
}

/* Successive halving: each round plays on from every candidate that is left, and drops the worse half. */
static inline const Candidate *race(Outlook *root, Candidate *candidates, int count, uint64_t *random) {
    Candidate *field[MOST_CANDIDATES];
    for (int at = 0; at < count; at++) field[at] = &candidates[at];
    for (; count > 1; count = (count + 1) / 2) {
        uint64_t seed = random_bits(random);
        for (int at = 0; at < count; at++) {
            Candidate *candidate = field[at];
            add_playout(root, candidate, seed);
            int rank = at;
            for (; rank && merit(field[rank - 1]) < merit(candidate); rank--) field[rank] = field[rank - 1];
            field[rank] = candidate;
        }
    }
    return field[0];
}

/* Adds the plan unless one of the same value, and so surely the same, is there. Gives the new count. */
static inline int nominate(Outlook *root, Candidate *candidates, int count, Plan *plan) {
    appraise(root, plan);
    for (int at = 0; at < count; at++)
        if (magnitude(candidates[at].prior - plan->value) < 1e-4f) return count;
    candidates[count] = (Candidate){.plan = *plan, .prior = plan->value};
    return count + 1;
}

/* Refines a plan in each of many stances, all but the first drawn at random. Gives the number of candidates.
 */
static inline int nominate_stances(Outlook *root, Candidate *candidates, int stances, int steps, float spread,
                                   uint64_t *random) {
    int count = 0;
    for (int at = 0; at < stances; at++) {
        Plan plan;
        root->stance = at ? random_stance(spread, random) : BALANCED;
        plan_greedily(root, &plan, random);
        refine(root, &plan, steps, random);
        root->stance = BALANCED;
        count = nominate(root, candidates, count, &plan);
    }
    return count;
}

#endif
