/* Expectimax on a tree that grows where it matters. A choice gets more sampled futures the more often it is
   visited, and each future has choices of its own, so it can find a second move that instinct misses. */
#include "arena.h"
#include "player.h"

static const int NODES = 1000; // tune: 1 to 6000
/* How many turns the root has at most, and how many hit points behind the best they may be. */
static const int TURNS = 8;        // tune: 4 to 12
static const double WINDOW = 0.45; // tune: 0 to 2
/* A choice has about the number of its visits to this power as futures. */
static const double WIDENING = 0.7; // tune: 0.3 to 1
/* The network's own value of a choice counts for this many futures: at the root, and below it. */
static const double TRUST = 6;      // tune: 0 to 100
static const double DEEP_TRUST = 1; // tune: 0 to 100
/* Below the root, what a choice with few futures gains when one is picked for a visit. */
static const double CURIOSITY = 0.15; // tune: 0 to 3
/* A root choice drops out when it is this far behind, divided by the root of the number of futures. */
static const double DOUBT = 0.9; // tune: 0.1 to 3

enum { MOST_NODES = 6001, REPLIES = 2 };

typedef struct Node Node;

typedef struct {
    Turn turn;
    int visits, futures;
    float value, total; /* The estimate, and the sum over the futures. */
    Node *last_visited; /* The futures form a ring. */
} Choice;

struct Node {
    Front front;          /* Before the purchases. */
    float balance, value; /* Of the round that led here, and that with the best choice. */
    int count;
    Choice *choices;
    Node *sibling;
};

static struct {
    int node_count, choice_count;
    Node nodes[MOST_NODES];
    Choice choices[REPLIES * MOST_NODES + MOST_TURNS];
} tree;

static Choice *best_choice(const Node *node, float curiosity) {
    Choice *best = NULL;
    float top = -INFINITY;
    for (Choice *choice = node->choices; choice < node->choices + node->count; choice++) {
        float score = choice->value + curiosity / sqrtf((float)(choice->futures + 1));
        if (score > top) best = choice, top = score;
    }
    return best;
}

static void expand(Node *node, int room, float window, Ledger *ledger) {
    static Shortlist list;
    node->count = 0, node->value = node->balance, node->choices = tree.choices + tree.choice_count;
    if (node->front.round == ROUNDS) return;
    draw_up_shortlist(&list, &node->front, room, window, ledger);
    for (int at = 0; at < list.count; at++)
        node->choices[at] = (Choice){.turn = list.turns[at], .value = list.turns[at].value};
    node->count = list.count, node->value += list.turns[0].value, tree.choice_count += list.count;
}

/* The first future of a choice goes on with the luck of its node, and the others draw theirs from that luck,
   so that rival choices meet the same futures. */
static void add_future(const Node *node, Choice *choice, Ledger *ledger) {
    Node *future = &tree.nodes[tree.node_count++], *last = choice->last_visited;
    copy_front(&future->front, &node->front);
    if (choice->futures)
        reseed_front(&future->front, (uint64_t)node->front.spawn_luck << 16 | (uint64_t)choice->futures);
    play_turn(&future->front, &choice->turn, NULL);
    future->balance = choice->turn.gain + play_round(&future->front, ledger);
    expand(future, REPLIES, (float)WINDOW / 3, ledger);
    future->sibling = last ? last->sibling : future;
    if (last)
        last->sibling = future;
    else
        choice->last_visited = future;
    choice->futures++, choice->total += future->value;
}

static void visit(const Node *node, Choice *choice, float trust, Ledger *ledger) {
    if (choice->futures < pow(++choice->visits, WIDENING)) {
        add_future(node, choice, ledger);
    } else {
        Node *future = choice->last_visited = choice->last_visited->sibling;
        if (!future->count) return;
        visit(future, best_choice(future, (float)CURIOSITY), (float)DEEP_TRUST, ledger);
        choice->total -= future->value;
        future->value = future->balance + best_choice(future, 0)->value;
        choice->total += future->value;
    }
    choice->value = (trust * choice->turn.value + choice->total) / (trust + (float)choice->futures);
}

/* The root's choices are visited in turn while they are in the running, so their trees are equally deep. */
static void search(Player *player, Orders *orders) {
    Node *root = &tree.nodes[0];
    tree.node_count = 1, tree.choice_count = 0;
    copy_front(&root->front, &player->position.defence);
    expand(root, TURNS, (float)WINDOW, &player->ledger);
    for (int lap = 1; root->count > 1 && tree.node_count + root->count <= NODES && lap < NODES / 3; lap++) {
        for (int at = 0; at < root->count; at++)
            visit(root, &root->choices[at], (float)TRUST, &player->ledger);
        const Choice *best = best_choice(root, 0);
        float cut = best->value - (float)DOUBT / sqrtf((float)best->futures);
        for (int at = root->count - 1; at >= 0 && lap >= 8; at--)
            if (root->choices[at].value < cut) root->choices[at] = root->choices[--root->count];
    }
    play_turn(&player->position.defence, &best_choice(root, 0)->turn, orders);
}

int main(void) { play_with(search); }
