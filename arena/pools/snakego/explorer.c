/* Monte Carlo tree search over the snakes nearby, with the network in place of playouts.

   It grows the tree where the choice is closest, and averages over lines, which evens out the network's
   errors. */
#include <math.h>

#include "arena.h"
#include "match.h"
#include "tree.h"

/* The bonus, in cells, for a move that has had few visits. */
static const double CURIOSITY = 1.2; // tune: 0 to 10
/* How much of a node's value is its best child's. The rest is the mean over its visits. */
static const double SHARPNESS = 0.5; // tune: 0 to 1

enum { DEEPEST = 40, TURNS = 2 * DEEPEST + 2 };

/* The forecast moves as distant snakes go about their business. Lines of different lengths can be compared
   only without that, so each is measured against the line of habits, in the same turn. */
static struct {
    Scene scene;
    float value[TURNS];
    int start, known;
} baseline;

static void start_baseline(const Scene *scene) {
    baseline.scene = *scene;
    baseline.start = turn_of(&scene->game);
    baseline.known = 0;
}

static float baseline_at(const Game *game) {
    int turn = least(turn_of(game) - baseline.start, TURNS - 1);
    for (Scene *scene = &baseline.scene; baseline.known <= turn; baseline.known++) {
        baseline.value[baseline.known] = judge(&scene->game);
        while (!is_over(&scene->game) && turn_of(&scene->game) <= baseline.start + baseline.known)
            play(&scene->game, habitual_move(&scene->game));
    }
    return baseline.value[turn];
}

static Node *most_promising(const Node *node, float sign) {
    Node *best = node->children;
    float best_score = -1e9f, urge = CURIOSITY * sqrtf(sqrtf(node->visits));
    for (Node *child = node->children; child < node->children + node->child_count; child++) {
        float score = sign * child->value + urge / sqrtf(child->visits + 1);
        if (score > best_score) best = child, best_score = score;
    }
    return best;
}

static void back_up(Node *node, float sign) {
    float best = -1e9f, total = 0, visits = 0;
    for (const Node *child = node->children; child < node->children + node->child_count; child++) {
        best = fmaxf(best, sign * child->value);
        total += child->visits * child->value;
        visits += child->visits;
    }
    node->value = (total + node->judged_value + sign * best) / (visits + 2);
    node->value += SHARPNESS * (sign * best - node->value);
}

static void visit(Node *node, Scene *scene, int depth) {
    node->visits++;
    if (is_over(&scene->game) || depth == DEEPEST) return;
    float sign = sign_of(scene->game.mover);
    if (node->child_count) {
        Node *child = most_promising(node, sign);
        if (follow(scene, child)) visit(child, scene, depth + 1);
    } else {
        expand(node, scene);
        Scene after = *scene;
        follow(&after, node->children);
        float drift = baseline_at(&after.game);
        for (int at = 0; at < node->child_count; at++)
            node->children[at].value = node->children[at].judged_value -= drift;
    }
    back_up(node, sign);
}

static void sort_best_line(Node *node) {
    for (; node->child_count; node = node->children)
        for (int at = 1; at < node->child_count; at++)
            if (node->children[at].visits > node->children[0].visits) promote(node->children, at);
}

/* Whether the most visited move is so far ahead that no other would catch up. */
static bool is_settled(const Node *root, long spent, long effort) {
    int first = 0, second = 0;
    for (int at = 0; at < root->child_count; at++) {
        second = most(second, least(first, root->children[at].visits));
        first = most(first, root->children[at].visits);
    }
    return root->child_count == 1 || (first - second) * spent > root->visits * (effort - spent);
}

static int search(const Scene *start, long effort) {
    long before = judged;
    Node *root = new_tree();
    start_baseline(start);
    do {
        Scene scene = *start;
        visit(root, &scene, 0);
    } while (root->visits < effort && !tree_is_full() && !is_settled(root, judged - before, effort));
    sort_best_line(root);
    remember_best_line(root, *start);
    return root->children->move;
}

static int choose(const Game *game) { return think(game, search); }

int main(void) { play_match(choose); }
