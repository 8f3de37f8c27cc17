/* What the searches on the networks share: they track the enemy, and think only while the game is close. */
#ifndef MIND_H
#define MIND_H

#include "belief.h"
#include "policy.h"

static const float SAFE_SWINGS = 1.5f, HOPELESS_SWINGS = 2.5f;

/* The enemy is not this policy, so its model is less sure, and gives every target some chance. */
static const float MODEL_SHARPNESS = 0.5f, DOUBT = 0.12f;
static const float KEENNESS_STEP = 1, MOST_KEENNESS = 6;

static struct {
    Belief belief;
    float keenness; /* How much more the enemy likes protection than the policy does, as a logit. */
} mind;

static inline void model_by_policy(float chances[TARGETS], const Game *game, int player) {
    const Advice *advice = advise(game, player);
    float choice_chances[MOST_CHOICES];
    weigh_choices(choice_chances, advice, (Temper){MODEL_SHARPNESS, 0});
    for (int target = 0; target < TARGETS; target++) chances[target] = DOUBT / TARGETS;
    for (int at = 0; at < advice->count; at++)
        chances[advice->choices[at].target] += (1 - DOUBT) * choice_chances[at];
}

/* Whenever the enemy leaves a mine that it could have protected, the model moves towards what it did. */
static inline void learn_keenness(const Game *before, const Game *game, int enemy) {
    const Miner *miner = &game->miners[enemy];
    int cell = before->miners[enemy].at.cell, mine = maze.mine_at[cell];
    if (!can_protect(before, enemy) || (!miner->seen.age && miner->at.cell == cell)) return;
    const Advice *advice = advise(before, enemy);
    float chances[MOST_CHOICES], protecting = 0, leaving = 0;
    weigh_choices(chances, advice, (Temper){MODEL_SHARPNESS, mind.keenness});
    for (int at = 0; at < advice->count; at++) {
        protecting += chances[at] * advice->choices[at].protect;
        leaving += chances[at] * (advice->choices[at].target != mine);
    }
    mind.keenness +=
        KEENNESS_STEP * ((game->mines[mine].guard > before->mines[mine].guard) - protecting / leaving);
    mind.keenness = fmaxf(-MOST_KEENNESS, fminf(mind.keenness, MOST_KEENNESS));
}

/* About how much gold the rest of the game can still swing. */
static inline float swing(const Game *game) { return 60 * sqrtf(ROUNDS - game->round); }

/* The policy alone can keep a large lead, and a search seldom wins back a very large one. */
static inline Order think(Player *search, const Game *game, int me, uint64_t *random) {
    if (game->round > 0) learn_keenness(&mind.belief.last_round, game, !me);
    update_belief(&mind.belief, game, me, model_by_policy);
    float swings = lead(game, me) / (200 + swing(game));
    bool close = swings < SAFE_SWINGS && swings > -HOPELESS_SWINGS;
    Order order = close ? search(game, me, random) : steady_order(game, me, random);
    order.observe = wants_observer(game, me, 1);
    return order;
}

#endif
