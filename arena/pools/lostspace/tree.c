/* Monte Carlo tree search over its own decisions, guided by the network's policy and value.

   Each descent guesses what is hidden, and lets a model of the foes play their turns. A node is what the bot
   would see at that point, so it plans different answers to different replies, and never relies on a secret.
 */
#include "client.h"
#include "searcher.h"

static const int DESCENTS = 1600;      // tune: 20 to 8000
static const double EXPLORATION = 0.5; // tune: 0.05 to 3
/* A new node is valued after the policy has played on for this many decisions. */
static const int PLAY_ON = 2; // tune: 0 to 20

enum { TABLE_SIZE = 1 << 14 };

typedef struct {
    Operation operation;
    int visits;
    float logit, prior, total;
} Edge;

typedef struct {
    uint64_t key;
    int search, count, visits; /* A node of an earlier search is free. */
    float total;
    Edge edges[MOST_OPTIONS];
} Node;

static Node table[TABLE_SIZE];
static int searches;

static uint64_t mix(uint64_t key, uint64_t value) {
    key ^= value;
    return random_bits(&key);
}

/* Covers all that decides the mover's options, and the players near enough to matter soon. */
static uint64_t key_of(const World *world, uint64_t path) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    uint64_t key =
        mix(path, game->round | contains(game->boxes, me->room) << 8 | seems_stocked(world, me->room) << 9 |
                      can_lay(world) << 10 | game->has_point << 11);
    for (int item = 0; item < ITEM_KINDS; item++) key = mix(key, me->items[item]);
    for (int seat = 0; seat < SEATS; seat++) {
        const Player *one = &game->players[seat];
        if (on_board(one) && contains(map.rooms[me->room].blink_reach, one->room))
            key = mix(key, one->room | one->hp << 8 | one->keys << 16 | one->status << 20 | seat << 24);
    }
    return key;
}

static Node *find_node(uint64_t key) {
    int at = key % TABLE_SIZE;
    while (table[at].search == searches && table[at].key != key) at = (at + 1) % TABLE_SIZE;
    return &table[at];
}

/* The policy is softened, so that the search also tries what the network doubts. */
static void expand(Node *node, uint64_t key, const Advice *advice, double value) {
    *node = (Node){.key = key, .search = searches, .visits = 1, .total = value};
    float sum = 0;
    for (int at = 0; at < advice->count; at++) {
        if (!is_candidate(advice, at)) continue;
        float logit = advice->logits[at];
        node->edges[node->count] = (Edge){advice->options[at], .logit = logit, .prior = expf(0.7f * logit)};
        sum += node->edges[node->count++].prior;
    }
    for (int at = 0; at < node->count; at++) node->edges[at].prior /= sum;
}

/* The rule PUCT, in which an edge starts with one visit at its node's mean, and is charged for its logit. */
static Edge *select_edge(Node *node) {
    Edge *choice = node->edges;
    double best = -1, mean = node->total / node->visits, reach = EXPLORATION * sqrt(node->visits);
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        double bound =
            (edge->total + mean + reach * edge->prior) / (edge->visits + 1) + LOYALTY * edge->logit;
        if (bound > best) best = bound, choice = edge;
    }
    return choice;
}

static double play_on(World *world, Advice advice, int model, uint64_t *random) {
    int me = world->game.mover;
    for (int step = 0; step < PLAY_ON; step++) {
        advance(world, draw_option(&advice, SHARPNESS, random));
        play_others(world, me, model, random);
        double value;
        if (is_settled(world, me, &value)) return value;
        advise(&advice, world, own_style());
    }
    return advice.value;
}

static double descend(World *world, Node *node, int model, uint64_t *random) {
    int me = world->game.mover;
    Edge *edge = select_edge(node);
    advance(world, edge->operation);
    play_others(world, me, model, random);
    double value;
    if (!is_settled(world, me, &value)) {
        uint64_t key = key_of(world, mix(node->key, edge - node->edges));
        Node *child = find_node(key);
        if (child->search == searches) {
            value = descend(world, child, model, random);
        } else {
            Advice advice;
            advise(&advice, world, own_style());
            value = play_on(world, advice, model, random);
            expand(child, key, &advice, value);
        }
    }
    node->visits++, node->total += value;
    edge->visits++, edge->total += value;
    return value;
}

static Operation search_tree(const World *world, const Advice *advice, double effort, uint64_t *random) {
    searches++;
    Node *root = find_node(0);
    expand(root, 0, advice, advice->value);
    const Edge *best = root->edges;
    /* Once an edge has half of all the descents, no other can overtake it. */
    for (int descents = 2 + (int)(effort * DESCENTS);
         root->visits < descents && 2 * best->visits < descents;) {
        World guess;
        int model = draw_model(random);
        guess_for_model(&guess, world, model, random);
        descend(&guess, root, model, random);
        for (const Edge *edge = root->edges; edge < root->edges + root->count; edge++)
            if (edge->visits > best->visits) best = edge;
    }
    return best->operation;
}

static Operation choose(const World *world, uint64_t *random) {
    return search_or_follow(world, search_tree, random);
}

int main(void) {
    load_network();
    play_match(choose);
}
