/* Monte Carlo tree search over its own sequences of orders, each held for a few rounds. Every descent draws a
   guess of where the enemy is, and the learned policy plays the enemy from what the enemy would know. The
   policy also steers the search, and the critic values the leaves. */
#include "rollout.h"

static const int DESCENTS = 200;        // tune: 1 to 2000
static const int STRIDE = 4;            // tune: 1 to 20
static const int LEAF_ROUNDS = 36;      // tune: 0 to 80
static const float CURIOSITY = 220.0;   // tune: 0 to 2000
static const float PRIOR_WORTH = 20.0;  // tune: 0 to 200
static const float LEAST_PRIOR = 0.005; // tune: 0.0001 to 1

enum { MOST_NODES = 2002 };

typedef struct Node {
    Option options[MOST_OPTIONS];
    struct Node *children[MOST_OPTIONS];
    float totals[MOST_OPTIONS], total, prior_sum;
    int visits[MOST_OPTIONS], count, all_visits;
} Node;

static Node nodes[MOST_NODES];
static int node_count;

/* Priors are flattened, since the policy is surer than it has reason to be. */
static Node *new_node(const Game *game, int me) {
    Node *node = &nodes[node_count++];
    *node = (Node){0};
    node->count = list_options(node->options, game, me, LEAST_PRIOR);
    for (int at = 0; at < node->count; at++)
        node->prior_sum += node->options[at].prior = sqrtf(node->options[at].prior);
    return node;
}

/* The PUCT rule. An option's mean starts from its node's. */
static int most_promising(const Node *node) {
    float mean = node->total / larger(node->all_visits, 1), top = -INFINITY;
    float bonus = CURIOSITY * sqrtf(node->all_visits + 1) / node->prior_sum;
    int best = 0;
    for (int at = 0; at < node->count; at++) {
        float score = (node->totals[at] + mean + bonus * node->options[at].prior) / (node->visits[at] + 1);
        if (score > top) top = score, best = at;
    }
    return best;
}

/* On a mine, the policy decides when to leave and whether to protect. */
static void follow(Rollout *rollout, Order order) {
    const Miner *own = &rollout->game.miners[rollout->me];
    for (int round = 0; round < STRIDE; round++) {
        if (round)
            order = maze.mine_at[own->at.cell] == NOWHERE ? held_order(&rollout->game, rollout->me)
                                                          : rollout_order(rollout, rollout->me);
        order.observe = wants_observer(&rollout->game, rollout->me, OBSERVERS);
        roll_round(rollout, order, rollout_order(rollout, !rollout->me));
    }
}

/* Outcomes count from the baseline, so that a lucky guess does not flatter the option that met it. */
static float descend(Node *node, Rollout *rollout, float baseline) {
    int at = most_promising(node);
    follow(rollout, node->options[at].order);
    float result;
    if (node->visits[at] == 0 || rollout->game.round >= ROUNDS) {
        roll_on(rollout, LEAF_ROUNDS);
        result = outcome(rollout) - baseline;
    } else {
        if (!node->children[at]) node->children[at] = new_node(&rollout->game, rollout->me);
        result = descend(node->children[at], rollout, baseline);
    }
    node->totals[at] += result;
    node->total += result;
    node->visits[at]++;
    node->all_visits++;
    return result;
}

/* The best of the options that had at least half their share of the visits. The prior counts too, or noise in
   the results would waste a round here and there. */
static Order best_order(const Node *root) {
    Order best = root->options[0].order;
    float top = -INFINITY;
    for (int at = 0; at < root->count; at++) {
        if (2 * root->count * root->visits[at] < root->all_visits) continue;
        float score = root->totals[at] / root->visits[at] + PRIOR_WORTH * log_prior(&root->options[at]);
        if (score > top) top = score, best = root->options[at].order;
    }
    return best;
}

static Order play(const Game *game, int me, uint64_t *random) {
    static Belief belief;
    update_belief(&belief, game, me, policy_order, random);
    node_count = 0;
    Node *root = new_node(game, me);
    if (!worth_a_search(root->options, root->count, game, me)) return policy_order(game, me, random);
    uint64_t seed = random_bits(random);
    for (int number = 0; number < DESCENTS; number++) {
        Rollout rollout = start_rollout(&belief, game, me, number, seed);
        descend(root, &rollout, outcome(&rollout));
    }
    return best_order(root);
}

int main(void) { play_match(play); }
