/* Grows one tree over what each player knows, as grower.c does, so that no imagined move rests on the other's
   secrets. The move network gives a move's first estimate. Results are counted from the value network's
   opinion of each world, or a lucky draw of worlds would pass for a good move. */
#include "arena.h"
#include "network_player.h"

static const int DESCENTS = 2200;       // tune: 1 to 20000
static const double EXPLORATION = 0.06; // tune: 0 to 1
/* The nodes that one descent may add. */
static const int DEPTH = 4; // tune: 1 to 6

enum { WIDTH = 5, SLOTS = 1 << 17 };

typedef struct {
    Move move;
    int visits;
    float opinion; /* What the move network expects it to lose beside the first edge. */
    float total;   /* Of the gains, for the node's mover. */
} Edge;

typedef struct {
    uint64_t key;
    int search; /* Nodes of earlier searches count as empty. */
    int count, visits;
    float surprise; /* The sum of the gains, less the opinions of their moves. */
    Edge edges[WIDTH];
} Node;

static Node nodes[SLOTS];
static int search_number;

/* Of the mover's own secrets, and of all that is public. */
static uint64_t key_of(const Battle *battle, int side) {
    Battle seen = *battle;
    for (Fish *foe = seen.fish[!side]; foe < seen.fish[!side] + TEAM; foe++)
        *foe = (Fish){.hp = foe->hp, .atk = foe->atk, .looks = foe->looks, .exposed = foe->exposed};
    return mix(hash_battle(&seen), battle->decisions);
}

/* The descents cannot add enough nodes to fill the table. */
static Node *find_node(uint64_t key) {
    int slot = (key >> 32) % SLOTS;
    while (nodes[slot].search == search_number && nodes[slot].key != key) slot = (slot + 1) % SLOTS;
    return &nodes[slot];
}

/* Its first descent follows the move that both networks together like best. */
static Edge *expand(Node *node, uint64_t key, const Battle *battle, int side, float chance) {
    const float close = 0.5f;
    Options options;
    score_moves(battle, side, false, &options);
    shortlist(&options, WIDTH);
    *node = (Node){key, search_number, .count = options.n};
    float share = value_share(battle, side), best_rank = -INFINITY;
    Edge *best = node->edges;
    for (int at = 0; at < options.n; at++) {
        float shortfall = options.v[0].score - options.v[at].score;
        Edge *edge = &node->edges[at];
        *edge = (Edge){options.v[at].move, .opinion = -point_worth(chance) * shortfall};
        if (at > 2 || shortfall > close || share < 0.1f) continue;
        float rank = share * appraise_move(battle, side, edge->move) + (1 - share) * edge->opinion;
        if (rank > best_rank) best_rank = rank, best = edge;
    }
    return best;
}

/* A move's opinion, shifted by how the node's gains have differed, counts as several visits. */
static Edge *select_edge(Node *node) {
    const float opinion_visits = 3;
    float shift = node->surprise / node->visits, reach = EXPLORATION * sqrtf(sqrtf(node->visits)),
          best_urge = -INFINITY;
    Edge *best = node->edges;
    for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
        float visits = edge->visits + opinion_visits;
        float urge =
            (edge->total + opinion_visits * (edge->opinion + shift)) / visits + reach / sqrtf(visits);
        if (urge > best_urge) best_urge = urge, best = edge;
    }
    return best;
}

/* Gives what `side`, which is to act, gains over the network's opinion. */
static float descend(Battle *battle, uint64_t *generator, int side, int depth) {
    uint64_t key = key_of(battle, side);
    Node *node = find_node(key);
    bool known = node->search == search_number;
    if (!known && !depth--) return secrets_lead(battle, side);
    float chance = appraise(battle, side);
    Edge *edge = known ? select_edge(node) : expand(node, key, battle, side, chance);
    float gain = appraise_move(battle, side, edge->move) - chance;
    bool over = play_turn(battle, generator, side, edge->move) != NOBODY;
    gain += over ? secrets_lead(battle, side) : -descend(battle, generator, !side, depth);
    edge->visits++, edge->total += gain;
    node->visits++, node->surprise += gain - edge->opinion;
    return gain;
}

static float attempt(Trial *trial, int me, const void *choices, int choice) {
    uint64_t *generator = &trial->setting.luck.generator;
    int side;
    float chance = play_choice(&trial->battle, generator, me, ((const Choice *)choices)[choice], &side);
    if (side == NOBODY) return chance + secrets_lead(&trial->battle, me);
    return chance + (side == me ? 1 : -1) * descend(&trial->battle, generator, side, DEPTH);
}

static int search(const Dilemma *dilemma) {
    search_number++;
    return race_choices(dilemma, attempt, DESCENTS);
}

int main(void) { play_network_match(search); }
