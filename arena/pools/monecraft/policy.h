/* The learned policy: from what a player knows, the chances of each target, of protecting and of walking. */
#ifndef POLICY_H
#define POLICY_H

#include "fingerprint.h"
#include "lookouts.h"
#include "policy_weights.h"

static const int OBSERVERS = 2; // tune: 0 to 4

enum { OUT_PROTECT = TARGETS, OUT_WALK };
enum { RENEWABLE_GUARD = 40 }; /* A mine with this much protection left is never protected again. */
/* Added to the logit of the last target, so that a miner keeps to its course without a reason to change. */
static const float PERSISTENCE = 2.5f;
/* Training keeps every order possible. Play leaves out those below this share of the best chance. */
static const float LEAST_SHARE = 0.15f;

typedef struct {
    float targets[TARGETS]; /* Each chance as a share of the best. */
    float protect_logit, walk_logit;
    bool may_protect;
} Advice;

/* Nearly `expf` of a logit less the best one, but quicker, and the same on every system. */
static inline float share_of_best(float shortfall) {
    float share = shortfall > -16 ? 1 + shortfall / 32 : 0.5f;
    for (int squaring = 0; squaring < 5; squaring++) share *= share;
    return share;
}

static inline Advice fresh_advice(const Game *game, int me) {
    const Miner *miner = &game->miners[me];
    Inputs inputs;
    float logits[MOST_OUTPUTS], best = -INFINITY;
    describe(&inputs, game, me, false);
    run_network(&POLICIES[maze.number], &inputs, logits, MOST_OUTPUTS);
    logits[turned_target(miner->target, inputs.turned)] += PERSISTENCE;
    int here = maze.mine_at[miner->at.cell], choices = here == NOWHERE ? TARGETS : MINES;
    Advice advice = {.protect_logit = logits[OUT_PROTECT], .walk_logit = logits[OUT_WALK]};
    advice.may_protect = can_protect(game, me) && game->mines[here].guard < RENEWABLE_GUARD;
    for (int at = 0; at < choices; at++) best = logits[at] > best ? logits[at] : best;
    for (int at = 0; at < choices; at++)
        advice.targets[turned_target(at, inputs.turned)] = share_of_best(logits[at] - best);
    return advice;
}

/* The advice is good until the next call. */
static inline const Advice *advise(const Game *game, int me) {
    static struct {
        uint64_t key;
        Advice advice;
    } memory[MEMORY_SLOTS];
    uint64_t key = mixed(fingerprint(game, me), can_protect(game, me));
    int slot = key % MEMORY_SLOTS;
    if (memory[slot].key != key) {
        memory[slot].key = key;
        memory[slot].advice = fresh_advice(game, me);
    }
    return &memory[slot].advice;
}

static inline int draw_target(const Advice *advice, uint64_t *random) {
    float total = 0;
    for (int target = 0; target < TARGETS; target++)
        if (advice->targets[target] >= LEAST_SHARE) total += advice->targets[target];
    float left = total * (float)random_real(random);
    int drawn = 0;
    for (int target = 0; target < TARGETS && left >= 0; target++)
        if (advice->targets[target] >= LEAST_SHARE) left -= advice->targets[drawn = target];
    return drawn;
}

static inline Order advised_order(const Advice *advice, const Game *game, int me, int target) {
    return (Order){target, advice->walk_logit > 0, advice->may_protect && advice->protect_logit > 0,
                   wants_observer(game, me, OBSERVERS)};
}

static inline Order policy_order(const Game *game, int me, uint64_t *random) {
    const Advice *advice = advise(game, me);
    return advised_order(advice, game, me, draw_target(advice, random));
}

#endif
