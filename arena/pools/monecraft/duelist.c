/* Solves each round as a game of its own. For several guesses of where the enemy is, it plays each of its
   plausible orders against each of the enemy's, and values the results by rollouts. Both sides then adapt
   their mixtures in turn, each held near the learned policy, so it guards against replies that the policy
   thinks unlikely. The enemy knows which guess is true, and mixes apart in each. */
#include "options.h"
#include "rollout.h"

static const int WORLDS = 40;            // tune: 1 to 200
static const int COMMITMENT = 4;         // tune: 1 to 20
static const float BREADTH = 4.5;        // tune: 0 to 16
static const float REPLY_BREADTH = 2.0;  // tune: 0 to 16
static const float OWN_ANCHOR = 5.0;     // tune: 1 to 200
static const float ENEMY_ANCHOR = 120.0; // tune: 1 to 1000

enum { ADAPTATIONS = 8, MOST_WORLDS = 200 };

/* One side's options, with the sum of the payoffs of each against the other side's mixtures so far. */
typedef struct {
    Option options[MOST_CHOICES];
    float payoff_sums[MOST_CHOICES], mixture[MOST_CHOICES];
    int count;
} Side;

typedef struct {
    Side enemy;
    float payoffs[MOST_CHOICES][MOST_CHOICES];
} World;

static float payoff(Rollout rollout, Order own, Order enemy) {
    play_stride(&rollout.future, rollout.me, own, enemy, COMMITMENT);
    return finish_rollout(&rollout);
}

static void fill_world(World *world, const Side *own, Rollout rollout) {
    Side *enemy = &world->enemy;
    *enemy = (Side){0};
    enemy->count = list_options(enemy->options, &rollout.future.game, !rollout.me, REPLY_BREADTH, COMMITMENT);
    /* In some worlds the enemy does not listen to the policy. */
    if (rollout.enemy_bent > rollout.future.game.round + 1)
        *enemy = (Side){.options = {{rollout_order(&rollout, !rollout.me), 1}}, .count = 1};
    for (int at = 0; at < own->count; at++)
        for (int reply = 0; reply < enemy->count; reply++)
            world->payoffs[at][reply] = payoff(rollout, own->options[at].order, enemy->options[reply].order);
}

/* A softmax of prior and mean payoff. An option that earns `anchor` more gold is e times as likely. */
static void remix(Side *side, int rounds, float anchor) {
    float logits[MOST_CHOICES], top = -INFINITY, total = 0;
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

static Order search(const Game *game, int me, uint64_t *random) {
    static World worlds[MOST_WORLDS];
    Side own = {0};
    own.count = list_options(own.options, game, me, BREADTH, COMMITMENT);
    if (all_alike(own.options, own.count, game->miners[me].at)) return own.options[0].order;

    uint64_t seed = random_bits(random);
    for (int number = 0; number < WORLDS; number++)
        fill_world(&worlds[number], &own, start_rollout(game, me, seed + number));
    for (int rounds = 0; rounds < ADAPTATIONS; rounds++) adapt(&own, worlds, rounds);
    int best = 0;
    for (int at = 1; at < own.count; at++)
        if (own.mixture[at] > own.mixture[best]) best = at;
    return own.options[best].order;
}

static Order play(const Game *game, int me, uint64_t *random) { return think(search, game, me, random); }

int main(void) { play_match(play); }
