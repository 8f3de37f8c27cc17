/* Grows a tree over what each player knows, as grower.c does, but with the value network in place of the
   policy and the playouts. A node's first visits appraise its moves, each in another world, so that the
   order of the moves does not rest on one guess at the other player's secrets. */
#include "arena.h"
#include "network_player.h"

static const int DESCENTS = 2500;       // tune: 10 to 20000
static const int GUESS_DESCENTS = 1500; // tune: 0 to 10000
static const double EXPLORATION = 0.12; // tune: 0.01 to 1
/* The visits that appraise a node's moves before any is followed. */
static const int APPRAISALS = 2; // tune: 1 to 8

enum { WIDTH = 8, MOST_EDGES = 20, SLOTS = 1 << 15 };

typedef struct {
    Move move;
    int visits;
    float opinion; /* The network's mean appraisal. Like the results, it is for the node's mover. */
    float total;
} Edge;

typedef struct {
    uint64_t key;
    int search; /* Nodes of earlier searches count as empty. */
    int count, appraisals, visits;
    float surprise; /* The sum of the results, less the opinions of their moves. */
    Edge edges[MOST_EDGES];
} Node;

static Node nodes[SLOTS];
static int search_number;

static void expand(Node *node, uint64_t key, const Options *options) {
    *node = (Node){key, search_number, .count = smaller(options->n, MOST_EDGES)};
    for (int at = 0; at < node->count; at++)
        node->edges[at] = (Edge){options->v[at].move, .opinion = options->v[at].score};
}

/* Positions that look alike to the mover share a node. A descent adds one at most, so there is room. */
static Node *node_of(const Battle *battle, int side) {
    Battle seen = *battle;
    for (Fish *foe = seen.fish[!side]; foe < seen.fish[!side] + TEAM; foe++)
        *foe = (Fish){.hp = foe->hp, .looks = foe->looks, .exposed = foe->exposed};
    uint64_t key = hash_battle(&seen) + battle->decisions;
    int slot = (key >> 32) % SLOTS;
    while (nodes[slot].search == search_number && nodes[slot].key != key) slot = (slot + 1) % SLOTS;
    if (nodes[slot].search != search_number) {
        Options options;
        list_moves(battle, side, false, &options);
        expand(&nodes[slot], key, &options);
    }
    return &nodes[slot];
}

/* Gives this world's appraisal of the move that now seems best. */
static float appraise_node(Node *node, const Trial *trial, int side) {
    float best_opinion = -1, result = 0;
    node->appraisals++;
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        float chance = appraise_move(trial, side, edge->move);
        edge->opinion += (chance - edge->opinion) / node->appraisals;
        if (edge->opinion > best_opinion) best_opinion = edge->opinion, result = chance;
    }
    return result;
}

/* A move's opinion, corrected by how the node's results have differed, counts as several visits. */
static Edge *select_edge(Node *node) {
    const float opinion_visits = 6;
    float shift = node->surprise / (node->visits + 1), best_urge = -1e9f;
    float reach = EXPLORATION * sqrtf(sqrtf(node->visits));
    Edge *best = node->edges;
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        float visits = edge->visits + opinion_visits;
        float urge =
            (edge->total + opinion_visits * (edge->opinion + shift)) / visits + reach / sqrtf(visits);
        if (urge > best_urge) best_urge = urge, best = edge;
    }
    return best;
}

/* Gives the chance of `side`, which is to act. */
static float descend(Node *node, Trial *trial, int side) {
    if (node->appraisals < APPRAISALS) return appraise_node(node, trial, side);
    Edge *edge = select_edge(node);
    int winner = try_move(trial, side, edge->move);
    if (winner == NOBODY) winner = try_guess(trial, !side, imagined_guess(trial, !side));
    float result =
        winner != NOBODY ? winner == side : 1 - descend(node_of(&trial->battle, !side), trial, !side);
    edge->visits++, edge->total += result;
    node->visits++, node->surprise += result - edge->opinion;
    return result;
}

static int choose_move(Player *player, const Options *options) {
    Node root;
    search_number++;
    expand(&root, 0, options);
    root.appraisals = APPRAISALS;
    uint64_t series = random_bits(&player->generator);
    for (int number = 0; number < DESCENTS; number++) {
        Trial trial = make_trial(player, series, number);
        descend(&root, &trial, player->me);
    }
    int best = 0;
    for (int at = 1; at < root.count; at++)
        if (root.edges[at].visits > root.edges[best].visits) best = at;
    return best;
}

static float attempt_guess(Trial *trial, int me, const void *choices, int choice) {
    int winner = try_guess(trial, me, ((const GuessOption *)choices)[choice].guess);
    float chance = winner != NOBODY ? winner == me : descend(node_of(&trial->battle, me), trial, me);
    return chance + knowledge_lead(trial, me);
}

static int choose_guess(Player *player, const GuessOptions *options) {
    search_number++;
    return race_guesses(player, options, attempt_guess, GUESS_DESCENTS);
}

int main(void) { play_network_match((Strategy){choose_guess, choose_move, WIDTH}); }
