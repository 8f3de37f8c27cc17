/* A search tree over a scene. Each node is valued once, when its parent is expanded. */
#ifndef TREE_H
#define TREE_H

#include "effort.h"

enum { MOST_NODES = 1 << 15 };

/* Values are player 0's lead. */
typedef struct Node {
    struct Node *children;
    float judged_value, value; /* By the network, and by the search. */
    int child_count, move, visits;
} Node;

static Node nodes[MOST_NODES];
static int node_count;

static inline Node *new_tree(void) {
    nodes[0] = (Node){0};
    node_count = 1;
    return nodes;
}

static inline bool tree_is_full(void) { return node_count + MOVES > MOST_NODES; }

/* Moves a child to the front, and keeps the order of the others. */
static inline void promote(Node *children, int at) {
    Node child = children[at];
    memmove(children + 1, children, at * sizeof child);
    children[0] = child;
}

/* The children come best first. */
static inline void expand(Node *node, const Scene *scene) {
    int moves[MOVES];
    float sign = sign_of(scene->game.mover);
    node->child_count = choices_in(scene, moves);
    node->children = nodes + node_count;
    node_count += node->child_count;
    for (int at = 0; at < node->child_count; at++) {
        Scene after = *scene;
        advance(&after, moves[at]);
        float value = judge(&after.game);
        int place = at;
        for (; place > 0 && sign * node->children[place - 1].value < sign * value; place--)
            node->children[place] = node->children[place - 1];
        node->children[place] = (Node){.judged_value = value, .value = value, .move = moves[at]};
    }
}

/* Makes the line of first children the habit of the snakes that play it. */
static inline void remember_best_line(const Node *node, Scene scene) {
    for (; node->child_count && !is_over(&scene.game); node = node->children) {
        if (outcome_of(&scene.game, node->children->move) == ILLEGAL) return;
        remember(&scene.game, node->children->move);
        advance(&scene, node->children->move);
    }
}

/* Habits can change between two visits, so a line that is played again may differ, or stop being legal. */
static inline bool follow(Scene *scene, const Node *child) {
    if (is_over(&scene->game) || outcome_of(&scene->game, child->move) == ILLEGAL) return false;
    advance(scene, child->move);
    return true;
}

#endif
