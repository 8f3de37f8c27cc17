/* Forester: grows a tree of turns one leaf at a time, towards the lines that look best or have had least
   attention. A turn's score is a soft minimax of its replies, so one lucky verdict cannot carry a line. */
#include "arena.h"
#include "client.h"
#include "tree.h"

/* The bonus for a turn that has had few visits. */
static const double CURIOSITY = 0.2; // tune: 0 to 1
/* A reply that is this much worse than the best one has a quarter of the weight. */
static const double SOFTNESS = 0.15; // tune: 0.01 to 1
/* The weight of a turn's own verdict, in visits. */
static const double FIRST_IMPRESSION = 0.5; // tune: 0 to 4

/* Visiting a leaf costs at least this much effort, so that a tree of final nodes also comes to an end. */
enum { VISIT_EFFORT = 4 };

static Node *best_child(const Node *node, double bonus) {
    Node *best = node->children;
    double highest = -INFINITY;
    for (Node *child = node->children; child < node->children + node->child_count; child++) {
        double appeal = child->score + bonus / sqrt(child->visits + 1);
        if (appeal > highest) best = child, highest = appeal;
    }
    return best;
}

static void rescore(Node *node) {
    double highest = best_child(node, 0)->score, total = 0, weights = 0;
    for (const Node *child = node->children; child < node->children + node->child_count; child++) {
        double gap = (highest - child->score) / SOFTNESS, spread = 1 + gap * gap;
        double weight = (child->visits + 1) / (spread * spread);
        total += weight * child->score;
        weights += weight;
    }
    node->score = (FIRST_IMPRESSION * node->verdict.value - node->visits * total / weights) /
                  (FIRST_IMPRESSION + node->visits);
}

static Node *next_to_visit(const Node *node) {
    return best_child(node, CURIOSITY * sqrt(sqrt(node->visits + 1)));
}

static void visit(Node *node) {
    node->visits++;
    if (node->is_final) return;
    if (node->child_count)
        visit(next_to_visit(node));
    else
        expand(node);
    if (!node->is_final) rescore(node);
}

static int grow(const Turns *turns, int64_t limit, uint64_t *random) {
    Node *root = plant_tree(turns);
    (void)random;
    for (; effort_spent() < limit && has_room(); limit -= VISIT_EFFORT, root->visits++)
        visit(next_to_visit(root));
    /* A score that rests on few visits is marked down. */
    return (int)(best_child(root, -2 * CURIOSITY) - root->children);
}

static void play(Game *game, uint64_t *random) { deliberate(game, criticise, grow, random); }

int main(void) {
    read_weights();
    return play_match(play);
}
