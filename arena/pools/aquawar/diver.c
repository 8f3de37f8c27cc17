/* Halves its choices round by round. Each is tried by dives into a graph of positions, one graph to a world,
   and a dive adds a line of several turns. An edge keeps the value network's opinion and a correction from
   below, and a position takes the value of its best well-tried edge, so the graph tends to minimax. */
#include "arena.h"
#include "network_player.h"

/* The positions that the dives of one decision may pass through. */
static const int STEPS = 9000; // tune: 1 to 100000
/* The positions that one dive may add. */
static const int DEPTH = 6;            // tune: 1 to 20
static const double EXPLORATION = 0.2; // tune: 0 to 1

enum { WIDTH = 4, SLOTS = 1 << 17, WORLDS = 256 };

typedef struct {
    Move move;
    int visits;
    float opinion, correction; /* For the node's mover. */
} Edge;

typedef struct {
    uint64_t key;
    int search; /* Nodes of earlier searches count as empty. */
    int count, visits;
    float opinion,
        correction; /* The correction is the mean of its edges', and stands in for an untried one's. */
    Edge edges[WIDTH];
} Node;

static Node nodes[SLOTS];
static int search_number, steps_taken;

/* A step adds one node at most, so the table never fills. */
static Node *find_node(uint64_t key) {
    int slot = (key >> 32) % SLOTS;
    while (nodes[slot].search == search_number && nodes[slot].key != key) slot = (slot + 1) % SLOTS;
    return &nodes[slot];
}

/* A mover who is much in the dark gets few edges, as the search would otherwise let it see the secrets. */
static void expand(Node *node, uint64_t key, const Battle *battle, int side) {
    Options options;
    *node = (Node){key, search_number, .opinion = appraise(battle, side)};
    weigh_moves(battle, side, WIDTH, node->opinion, &options);
    node->count = smaller(options.n, 1 + 8 * sight_of(battle, side));
    for (int at = 0; at < node->count; at++)
        node->edges[at] = (Edge){options.v[at].move, .opinion = options.v[at].score};
}

static float worth_of(const Node *node, const Edge *edge) {
    return edge->opinion + (edge->visits ? edge->correction : node->correction);
}

static Edge *select_edge(Node *node) {
    Edge *best = node->edges;
    if (!node->visits) return best;
    float reach = EXPLORATION * 4 * point_worth(worth_of(node, best)) * sqrtf(sqrtf(node->visits)),
          best_urge = -1;
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        float urge = worth_of(node, edge) + reach / sqrtf(edge->visits + 1);
        if (urge > best_urge) best_urge = urge, best = edge;
    }
    return best;
}

static float best_tried(const Node *node) {
    int most = 0;
    float best = -1;
    for (int at = 0; at < node->count; at++)
        most = node->edges[at].visits > most ? node->edges[at].visits : most;
    for (int at = 0; at < node->count; at++)
        if (3 * node->edges[at].visits >= most) best = fmaxf(best, worth_of(node, &node->edges[at]));
    return best;
}

/* Gives the correction to the network's opinion, for `side`, which is to act. */
static float dive(Battle *battle, uint64_t *generator, int side, int depth) {
    const float fade = 0.92f;
    uint64_t key = mix(hash_battle(battle), battle->decisions);
    Node *node = find_node(key);
    steps_taken++;
    if (node->search != search_number) {
        if (!depth--) return secrets_lead(battle, side);
        expand(node, key, battle, side);
    }
    Edge *edge = select_edge(node);
    bool over = play_turn(battle, generator, side, edge->move) != NOBODY;
    float correction = over ? secrets_lead(battle, side) : -dive(battle, generator, !side, depth);
    if (!node->visits) correction *= fade;
    /* Later dives know more, and so count for more than in a plain mean. */
    edge->correction += (correction - edge->correction) * 1.6f / (++edge->visits + 0.6f);
    node->correction += (correction - node->correction) / ++node->visits;
    return best_tried(node) - node->opinion;
}

static float attempt(Trial trial, int me, Choice choice) {
    uint64_t *generator = &trial.setting.luck.generator;
    int side;
    float chance = play_choice(&trial.battle, generator, me, choice, &side);
    steps_taken++;
    if (side == NOBODY) return chance + secrets_lead(&trial.battle, me);
    return chance + (side == me ? 1 : -1) * dive(&trial.battle, generator, side, DEPTH);
}

static int search(const Dilemma *dilemma) {
    Player *player = dilemma->player;
    uint64_t series = random_bits(&player->generator);
    double totals[MOST_CHOICES] = {0};
    int open = BIT(dilemma->count) - 1, rounds = 0, number = 0;
    for (int count = dilemma->count; count > 1; count = (count + 1) / 2) rounds++;
    search_number++, steps_taken = 0;
    for (int round = 1; round <= rounds; round++) {
        do {
            Trial trial = make_trial(player, series, number++ % WORLDS);
            trial.setting.luck.generator = random_bits(&player->generator);
            EACH(at, open) {
                Choice choice = dilemma->choices[at];
                totals[at] +=
                    sqrt(number) * (attempt(trial, player->me, choice) + FIRST_OPINION * choice.score);
            }
        } while (steps_taken < STEPS * dilemma->effort * round / rounds);
        for (int drops = __builtin_popcount(open) / 2; drops > 0; drops--) {
            int worst = __builtin_ctz(open);
            EACH(at, open) worst = totals[at] <= totals[worst] ? at : worst;
            open &= ~BIT(worst);
        }
    }
    return __builtin_ctz(open);
}

int main(void) { play_network_match(search); }
