/* What the searches over the learned policy share: the orders worth trying, and playing on from them. */
#ifndef ROLLOUT_H
#define ROLLOUT_H

#include "belief.h"
#include "critic.h"
#include "policy.h"

enum { MOST_OPTIONS = 3 * TARGETS, ENDGAME = 95 };
static const float DECISIVE_SWINGS = 2;

typedef struct {
    Order order;
    float prior; /* The policy's chance of it, as a share of the best. */
} Option;

/* A game being played out, with the discounted lead that the searching player has added so far. */
typedef struct {
    Game game;
    int me;
    float gain, weight;
    uint64_t random;
} Rollout;

/* The odds of the less likely of two choices, roughly, from the logit of one. */
static inline float lesser_odds(float logit) {
    float root = 1 + fabsf(logit) / 4;
    return 1 / (root * root * root * root);
}

/* The orders with a prior of at least `least`. Likely targets try a purchase or a blink both ways. */
static inline int list_options(Option *options, const Game *game, int me, float least) {
    const Miner *miner = &game->miners[me];
    const Advice *advice = advise(game, me);
    int count = 0;
    for (int target = 0; target < TARGETS; target++) {
        Option plain = {advised_order(advice, game, me, target), advice->targets[target]}, bought = plain,
               paced = plain;
        if (plain.prior < least) continue;
        options[count++] = plain;
        bought.order.protect ^= 1;
        bought.prior *= lesser_odds(advice->protect_logit);
        if (advice->may_protect && bought.prior >= least) options[count++] = bought;
        paced.order.walk ^= 1;
        paced.prior *= lesser_odds(advice->walk_logit);
        if (target != WAIT && leg_towards(miner->at, target)->blink && paced.prior >= least)
            options[count++] = paced;
    }
    return count;
}

/* Whether all the options make the same move and purchase in this round, so that the choice can wait. */
static inline bool all_alike(const Option *options, int count, Position from) {
    for (int at = 1; at < count; at++)
        if (options[at].order.protect != options[0].order.protect ||
            leg_for(from, options[at].order).cell != leg_for(from, options[0].order).cell)
            return false;
    return true;
}

/* The policy alone can keep a large lead, and a search seldom wins one back. */
static inline bool worth_a_search(const Option *options, int count, const Game *game, int me) {
    return abs(lead(game, me)) < DECISIVE_SWINGS * swing(game) &&
           !all_alike(options, count, game->miners[me].at);
}

/* The logarithm of a prior, to within a tenth, in arithmetic that is the same on every system. */
static inline float log_prior(const Option *option) {
    int exponent;
    float mantissa = frexpf(option->prior, &exponent);
    return 0.693f * (exponent + 2 * mantissa - 2);
}

static inline Rollout start_rollout(const Belief *belief, const Game *game, int me, int number,
                                    uint64_t seed) {
    uint64_t random = seed + number;
    return (Rollout){possible_world(belief, game, me, number), me, 0, 1, random_bits(&random)};
}

static inline void roll_round(Rollout *rollout, Order own, Order enemy) {
    if (rollout->game.round >= ROUNDS) return;
    Order orders[2];
    orders[rollout->me] = own;
    orders[!rollout->me] = enemy;
    int before = lead(&rollout->game, rollout->me);
    play_round(&rollout->game, orders, &rollout->random);
    rollout->gain += rollout->weight * (lead(&rollout->game, rollout->me) - before);
    rollout->weight *= DISCOUNT;
}

/* Goes on towards the last target. */
static inline Order held_order(const Game *game, int player) {
    return (Order){.target = game->miners[player].target, .observe = wants_observer(game, player, OBSERVERS)};
}

/* To save time, a miner that is between mines and cannot blink asks the policy only in every other round. */
static inline Order rollout_order(Rollout *rollout, int player) {
    const Miner *miner = &rollout->game.miners[player];
    uint64_t random = random_bits(&rollout->random);
    if (rollout->game.round % 2 && miner->at.cooldown && maze.mine_at[miner->at.cell] == NOWHERE)
        return held_order(&rollout->game, player);
    return policy_order(&rollout->game, player, &random);
}

/* The critic's sense of time is coarse, so a rollout that starts near the end plays the game out. */
static inline void roll_on(Rollout *rollout, int rounds) {
    if (ROUNDS - rollout->game.round <= ENDGAME) rounds = ROUNDS - rollout->game.round;
    for (; rounds > 0; rounds--) {
        Order own = rollout_order(rollout, rollout->me);
        roll_round(rollout, own, rollout_order(rollout, !rollout->me));
    }
}

static inline float outcome(const Rollout *rollout) {
    return rollout->gain + rollout->weight * prospect(&rollout->game, rollout->me);
}

#endif
