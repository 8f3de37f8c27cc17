/* Solves each round as a game of its own. For several guesses of where the enemy is, it plays each of its
   plausible orders against each of the enemy's, and values the results with the critic. Both sides then adapt
   their mixtures in turn, each held near the learned policy, so it guards against replies that the policy
   thinks unlikely. The enemy knows which guess is true, and mixes apart in each. */
#include "rollout.h"

static const int WORLDS = 28;           // tune: 1 to 48
static const int COMMITMENT = 3;        // tune: 1 to 20
static const int HORIZON = 36;          // tune: 1 to 60
static const float LEAST_PRIOR = 0.005; // tune: 0.0001 to 1
static const float LEAST_REPLY = 0.1;   // tune: 0.0001 to 1
static const float OWN_ANCHOR = 8.0;    // tune: 1 to 200
static const float ENEMY_ANCHOR = 60.0; // tune: 1 to 1000

enum { ADAPTATIONS = 12 };

/* One side's options, with the sum of the payoffs of each against the other side's mixtures so far. */
typedef struct {
    Option options[MOST_OPTIONS];
    float payoff_sums[MOST_OPTIONS], mixture[MOST_OPTIONS];
    int count;
} Side;

typedef struct {
    Side enemy;
    float payoffs[MOST_OPTIONS][MOST_OPTIONS];
} World;

static Order committed_order(Rollout *rollout, int player) {
    const Miner *miner = &rollout->game.miners[player];
    return maze.mine_at[miner->at.cell] == NOWHERE ? held_order(&rollout->game, player)
                                                   : rollout_order(rollout, player);
}

static float payoff(Rollout rollout, Order own, Order enemy) {
    roll_round(&rollout, own, enemy);
    for (int round = 1; round < COMMITMENT; round++) {
        own = committed_order(&rollout, rollout.me);
        roll_round(&rollout, own, committed_order(&rollout, !rollout.me));
    }
    roll_on(&rollout, HORIZON - COMMITMENT);
    return outcome(&rollout);
}

/* A softmax of prior and mean payoff. An option that earns `anchor` more gold is e times as likely. */
static void remix(Side *side, int rounds, float anchor) {
    float logits[MOST_OPTIONS], top = -INFINITY, total = 0;
    for (int at = 0; at < side->count; at++) {
        logits[at] = log_prior(&side->options[at]) + side->payoff_sums[at] / (larger(rounds, 1) * anchor);
        top = fmaxf(top, logits[at]);
    }
    for (int at = 0; at < side->count; at++) total += side->mixture[at] = share_of_best(logits[at] - top);
    for (int at = 0; at < side->count; at++) side->mixture[at] /= total;
}

static void adapt(Side *own, World *worlds, int rounds) {
    remix(own, rounds, OWN_ANCHOR);
    for (World *world = worlds; world < worlds + WORLDS; world++) {
        Side *enemy = &world->enemy;
        remix(enemy, rounds, ENEMY_ANCHOR);
        for (int at = 0; at < own->count; at++)
            for (int reply = 0; reply < enemy->count; reply++) {
                own->payoff_sums[at] += enemy->mixture[reply] * world->payoffs[at][reply] / WORLDS;
                enemy->payoff_sums[reply] -= own->mixture[at] * world->payoffs[at][reply];
            }
    }
}

static Order play(const Game *game, int me, uint64_t *random) {
    static Belief belief;
    static World worlds[GUESSES];
    update_belief(&belief, game, me, policy_order, random);
    Side own = {0};
    own.count = list_options(own.options, game, me, LEAST_PRIOR);
    if (!worth_a_search(own.options, own.count, game, me)) return policy_order(game, me, random);

    uint64_t seed = random_bits(random);
    for (int number = 0; number < WORLDS; number++) {
        Rollout rollout = start_rollout(&belief, game, me, number, seed);
        Side *enemy = &worlds[number].enemy;
        *enemy = (Side){0};
        enemy->count = list_options(enemy->options, &rollout.game, !me, LEAST_REPLY);
        for (int at = 0; at < own.count; at++)
            for (int reply = 0; reply < enemy->count; reply++)
                worlds[number].payoffs[at][reply] =
                    payoff(rollout, own.options[at].order, enemy->options[reply].order);
    }
    for (int rounds = 0; rounds < ADAPTATIONS; rounds++) adapt(&own, worlds, rounds);
    int best = 0;
    for (int at = 1; at < own.count; at++)
        if (own.mixture[at] > own.mixture[best]) best = at;
    return own.options[best].order;
}

int main(void) { play_match(play); }
