/* Monte Carlo tree search over what it may come to know. A node is the player's own knowledge after some
   strides, so it plans apart for each thing that it may see, and never acts on what it could not see. Every
   descent draws a guess of where the enemy is, and the learned policy plays the enemy. The policy also steers
   the search. */
#include "options.h"
#include "rollout.h"

static const int DESCENTS = 64;       // tune: 1 to 400
static const int LAYERS = 3;          // tune: 1 to 10
static const float BREADTH = 4.5;     // tune: 0 to 16
static const float CURIOSITY = 60.0;  // tune: 0 to 2000
static const float PRIOR_WORTH = 5.0; // tune: 0 to 200

enum { NODES = 1 << 12 };
enum { SETTLING = 6 }; /* An option's mean starts as if from so many visits with its node's mean. */

typedef struct {
    uint64_t key;
    Option options[MOST_CHOICES];
    float totals[MOST_CHOICES], total;
    int visits[MOST_CHOICES], all_visits, count;
} Node;

/* Keys hold the search's seed, so the nodes of earlier searches are never found again. */
static Node *node_for(const Game *game, int me, uint64_t seed) {
    static Node nodes[NODES];
    uint64_t key = mixed(fingerprint(game, me), seed);
    Node *node = &nodes[key % NODES];
    if (node->key != key) {
        *node = (Node){.key = key};
        node->count = list_options(node->options, game, me, BREADTH, STRIDE);
    }
    return node;
}

/* The PUCT rule. */
static int most_promising(const Node *node) {
    float mean = node->total / larger(node->all_visits, 1), top = -INFINITY;
    float bonus = CURIOSITY * sqrtf(node->all_visits + 1);
    int best = 0;
    for (int at = 0; at < node->count; at++) {
        float score = (node->totals[at] + SETTLING * mean + bonus * node->options[at].prior) /
                      (node->visits[at] + SETTLING);
        if (score > top) top = score, best = at;
    }
    return best;
}

/* Outcomes count from the baseline, so that a lucky guess does not flatter the option that met it. */
static float descend(Rollout *rollout, int layers, float baseline, uint64_t seed) {
    if (!layers || is_over(rollout)) return finish_rollout(rollout) - baseline;
    Node *node = node_for(&rollout->future.game, rollout->me, seed);
    uint64_t key = node->key;
    int at = most_promising(node);
    roll_stride(rollout, node->options[at].order, STRIDE);
    float result = descend(rollout, node->visits[at] ? layers - 1 : 0, baseline, seed);
    if (node->key != key) return result; /* A deeper node has taken its slot. */
    node->totals[at] += result;
    node->total += result;
    node->visits[at]++;
    node->all_visits++;
    return result;
}

static int keep_better_half(Option *options, float *totals, int count) {
    for (int kept = larger((count + 1) / 2, 2); count > kept; count--) {
        int worst = 0;
        for (int at = 1; at < count; at++) worst = totals[at] < totals[worst] ? at : worst;
        options[worst] = options[count - 1];
        totals[worst] = totals[count - 1];
    }
    return count;
}

/* At the root, the options that are left all meet the same guesses, and the worse half goes after each
   quarter of the descents. */
static Order search(const Game *game, int me, uint64_t *random) {
    Option options[MOST_CHOICES];
    float totals[MOST_CHOICES] = {0};
    int count = list_options(options, game, me, BREADTH, STRIDE), best = 0;
    uint64_t seed = random_bits(random);
    for (int number = 1; number <= DESCENTS && !all_alike(options, count, game->miners[me].at); number++) {
        Rollout start = start_rollout(game, me, seed + number), plain = start;
        float baseline = finish_rollout(&plain);
        for (int at = 0; at < count; at++) {
            Rollout rollout = start;
            roll_stride(&rollout, options[at].order, STRIDE);
            totals[at] += descend(&rollout, LAYERS, baseline, seed) + PRIOR_WORTH * log_prior(&options[at]);
        }
        if (4 * number % DESCENTS < 4) count = keep_better_half(options, totals, count);
    }
    for (int at = 1; at < count; at++) best = totals[at] > totals[best] ? at : best;
    return options[best].order;
}

static Order play(const Game *game, int me, uint64_t *random) { return think(search, game, me, random); }

int main(void) { play_match(play); }
