/* Monte Carlo rollouts. It tries each plausible order against many guesses of where the enemy is, lets the
   learned policy play both sides on from there, and values the end with the critic. All orders meet the same
   guesses and the same luck, and those that fall behind are dropped early. */
#include "rollout.h"

static const int BATCHES = 18;          // tune: 1 to 40
static const int HORIZON = 50;          // tune: 1 to 80
static const int COMMITMENT = 3;        // tune: 1 to 20
static const float LEAST_PRIOR = 0.001; // tune: 0.0001 to 1
static const float PRIOR_WORTH = 5.0;   // tune: 0 to 100
static const float DROP_MARGIN = 450.0; // tune: 0 to 1000

enum { BATCH = 6 };

static float try_order(Rollout rollout, Order order) {
    const Miner *own = &rollout.game.miners[rollout.me];
    int rounds = 0;
    do {
        roll_round(&rollout, order, rollout_order(&rollout, !rollout.me));
        order = held_order(&rollout.game, rollout.me);
    } while (++rounds < COMMITMENT && maze.mine_at[own->at.cell] == NOWHERE);
    roll_on(&rollout, HORIZON - rounds);
    return outcome(&rollout);
}

static Order play(const Game *game, int me, uint64_t *random) {
    static Belief belief;
    update_belief(&belief, game, me, policy_order, random);
    Option options[MOST_OPTIONS];
    int count = list_options(options, game, me, LEAST_PRIOR);
    if (!worth_a_search(options, count, game, me)) return policy_order(game, me, random);

    float totals[MOST_OPTIONS] = {0};
    uint64_t seed = random_bits(random);
    Order best = options[0].order;
    for (int batch = 1; batch <= BATCHES && !all_alike(options, count, game->miners[me].at); batch++) {
        float top = -INFINITY;
        for (int at = 0; at < count; at++) {
            for (int number = (batch - 1) * BATCH; number < batch * BATCH; number++)
                totals[at] +=
                    try_order(start_rollout(&belief, game, me, number, seed), options[at].order) / BATCH;
            totals[at] += PRIOR_WORTH * log_prior(&options[at]);
            if (totals[at] > top) top = totals[at], best = options[at].order;
        }
        int kept = 0;
        for (int at = 0; at < count; at++)
            if (totals[at] >= top - DROP_MARGIN) totals[kept] = totals[at], options[kept++] = options[at];
        count = kept;
    }
    return best;
}

int main(void) { play_match(play); }
