/* Grows a search tree over what each player knows (information set Monte Carlo tree search). Every descent
   draws a new world, and positions that look alike to the mover share a node, so that neither player can act
   on the other's secrets or foresee a dodge. Later assertions follow the policy. */
#include "arena.h"
#include "race.h"

static const int DESCENTS = 6000;       // tune: 10 to 20000
static const int GUESS_DESCENTS = 3000; // tune: 0 to 10000
static const double EXPLORATION = 0.5;  // tune: 0.05 to 3
/* A move that scores this far below the best is explored half as much. */
static const double TOLERANCE = 40.0; // tune: 5 to 200

enum { WIDTH = 8, SLOTS = 1 << 15, FIRST_VISITS = 3 };

typedef struct {
    Move move;
    int visits;
    float prior, total; /* Results are those of the node's mover. */
} Edge;

typedef struct {
    uint64_t key;
    int search; /* Nodes of earlier searches count as empty. */
    int count, visits;
    float total;
    Edge edges[WIDTH];
} Node;

static Node nodes[SLOTS];
static int search_number;

/* Of the mover's own secrets, and of all that is public. */
static uint64_t key_of(const Battle *battle, int side) {
    Battle seen = *battle;
    for (Fish *foe = seen.fish[!side]; foe < seen.fish[!side] + TEAM; foe++)
        *foe = (Fish){.hp = foe->hp, .atk = foe->atk, .looks = foe->looks, .exposed = foe->exposed};
    return hash_battle(&seen) + battle->decisions;
}

/* A descent adds one node at most, so the table never fills. */
static Node *find_node(uint64_t key) {
    int slot = (key >> 32) % SLOTS;
    while (nodes[slot].search == search_number && nodes[slot].key != key) slot = (slot + 1) % SLOTS;
    return &nodes[slot];
}

static void expand(Node *node, uint64_t key, const Options *options) {
    *node = (Node){key, search_number, .count = options->n};
    float total = 0;
    for (int at = 0; at < options->n; at++) {
        float shortfall = (options->v[0].score - options->v[at].score) / TOLERANCE;
        node->edges[at] = (Edge){options->v[at].move, .prior = 1 / (1 + shortfall)};
        total += node->edges[at].prior;
    }
    for (int at = 0; at < options->n; at++) node->edges[at].prior /= total;
}

/* Each move starts as if it had had the node's mean result once. A young node keeps to the policy's move,
   since trying poor moves there would only blur the result of the move above it. */
static Edge *select_edge(Node *node) {
    Edge *best = node->edges;
    if (node->visits < FIRST_VISITS) return best;
    float mean = node->total / node->visits, reach = EXPLORATION * sqrtf(node->visits), best_urge = -1;
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        float urge = (edge->total + mean + reach * edge->prior) / (edge->visits + 1);
        if (urge > best_urge) best_urge = urge, best = edge;
    }
    return best;
}

static float descend(Node *node, Trial *trial, int me, int side);

static float reach_node(Trial *trial, int me, int side) {
    uint64_t key = key_of(&trial->battle, side);
    Node *node = find_node(key);
    if (node->search == search_number) return descend(node, trial, me, side);
    Options options;
    list_options(&trial->battle, &trial->setting, side, &options);
    shortlist(&options, WIDTH);
    expand(node, key, &options);
    return play_out(trial, me, side, options.v[0].move);
}

/* Gives the result for `me`. */
static float descend(Node *node, Trial *trial, int me, int side) {
    Edge *edge = select_edge(node);
    int winner = try_move(trial, side, edge->move);
    if (winner == NOBODY) winner = try_usual_guess(trial, !side);
    float result = winner == NOBODY ? reach_node(trial, me, !side) : final_result(trial, me, winner);
    float own = side == me ? result : 1 - result;
    edge->visits++, edge->total += own;
    node->visits++, node->total += own;
    return result;
}

static int choose_move(Player *player, const Options *options) {
    Node root;
    search_number++;
    expand(&root, 0, options);
    uint64_t series = random_bits(&player->generator);
    for (int number = 0; number < DESCENTS; number++) {
        Trial trial = make_trial(player, series, number);
        descend(&root, &trial, player->me, player->me);
    }
    int best = 0;
    for (int at = 1; at < root.count; at++)
        if (root.edges[at].visits > root.edges[best].visits) best = at;
    return best;
}

static float attempt_guess(Trial *trial, int me, const void *choices, int choice) {
    int winner = try_guess(trial, me, ((const GuessOption *)choices)[choice].guess);
    if (winner != NOBODY) return final_result(trial, me, winner);
    return reach_node(trial, me, me);
}

static int choose_guess(Player *player, const GuessOptions *options) {
    search_number++;
    return race_guesses(player, options, attempt_guess, GUESS_DESCENTS);
}

int main(void) { play_match((Strategy){choose_guess, choose_move, WIDTH}); }
