/* Sage: alpha-beta search over whole turns, with the network at its leaves. It deepens one turn at a time,
   and keeps the tree, so each pass starts from the last one's order and drafts no turn twice. */
#include "arena.h"
#include "client.h"
#include "tree.h"

/* The share of a turn's score that is its own verdict. Errors of single verdicts then partly cancel. */
static const double OWN_SHARE = 0.2; // tune: 0 to 0.6
/* A turn is searched one turn less deeply for each time that it trails the best by this much. */
static const double REDUCTION_GAP = 0.2; // tune: 0.05 to 5

enum { DEEPEST_PASS = 16 };

static int64_t effort_limit;

static bool is_tired(void) { return effort_spent() > effort_limit || !has_room(); }

static void sort_children(const Node *node, Node **order) {
    for (int count = 0; count < node->child_count; count++) {
        int at = count;
        for (; at > 0 && order[at - 1]->score < node->children[count].score; at--) order[at] = order[at - 1];
        order[at] = &node->children[count];
    }
}

static double search_turn(Node *node, int depth, double alpha, double beta);

/* The best score among a node's children. `best` gets that child, of those whose search was finished. */
static double search_children(const Node *node, int depth, double alpha, double beta, Node **best) {
    Node *order[MOST_TURNS] = {0};
    sort_children(node, order);
    double highest = -INFINITY, favourite = order[0]->score;
    for (int rank = 0; rank < node->child_count && highest < beta; rank++) {
        Node *child = order[rank];
        double floor = fmax(alpha, highest);
        int reduction =
            (int)((fmin(favourite, rank ? highest : favourite) - child->verdict.value) / REDUCTION_GAP);
        reduction = rank ? smaller(larger(reduction, 0) + (rank > 1), depth) : 0;
        double score = search_turn(child, depth - reduction, floor, beta);
        if (reduction && score > floor) score = search_turn(child, depth, floor, beta);
        if (is_tired()) break;
        if (score > highest) highest = score, *best = child;
    }
    return highest;
}

static double search_turn(Node *node, int depth, double alpha, double beta) {
    if (depth == 0 || is_tired()) return node->score;
    if (!node->is_final && !node->child_count) expand(node);
    if (node->is_final) return node->score;
    Node *best;
    double now = OWN_SHARE * node->verdict.value, later = 1 - OWN_SHARE;
    double reply = search_children(node, depth - 1, (now - beta) / later, (now - alpha) / later, &best);
    if (!is_tired()) node->score = now - later * reply;
    return node->score;
}

static int deepen(const Turns *turns, int64_t limit, uint64_t *random) {
    Node *root = plant_tree(turns), *best = root->children;
    (void)random;
    effort_limit = limit;
    for (int depth = 1; depth <= DEEPEST_PASS && !is_tired(); depth++)
        search_children(root, depth, -INFINITY, INFINITY, &best);
    return (int)(best - root->children);
}

static void play(Game *game, uint64_t *random) { deliberate(game, criticise, deepen, random); }

int main(void) {
    read_weights();
    return play_match(play);
}
