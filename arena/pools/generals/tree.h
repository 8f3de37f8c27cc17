/* A tree of whole turns, which the critic drafts when a search first asks for them. */
#ifndef TREE_H
#define TREE_H

#include "deliberation.h"
#include "weights.h"

/* The beam that drafts the replies to a turn, and how many of them are kept. */
static const int REPLY_BEAM = 2; // tune: 1 to 6
static const int REPLIES = 4;    // tune: 1 to 8

/* The score of a capture. It is not infinite, since the tree lacks most of the turns that might avoid it. */
static const float CAPTURE_SCORE = 8;

enum { MOST_NODES = 6000 };

/* A node is the position after a turn's commands, and its numbers are for the player who gave them. */
typedef struct Node {
    Verdict verdict;
    float score; /* What the search makes of it so far. */
    int visits, child_count;
    bool is_final; /* A main is taken in this turn or the next. */
    struct Node *children;
    Game game;
} Node;

static struct {
    int size;
    Node nodes[MOST_NODES];
} tree;

static inline void add_children(Node *node, const Turns *turns) {
    node->children = &tree.nodes[tree.size];
    node->child_count = turns->count;
    for (int at = 0; at < turns->count; at++) {
        Node *child = &tree.nodes[tree.size++];
        memset(child, 0, offsetof(Node, game));
        child->verdict = turns->verdicts[at];
        child->is_final = child->verdict.value >= VICTORY;
        child->score = child->is_final ? CAPTURE_SCORE
                                       : fmaxf(fminf(child->verdict.value, CAPTURE_SCORE), -CAPTURE_SCORE);
        copy_game(&child->game, &turns->games[at]);
    }
}

/* The root's children are the candidates, in their order. */
static inline Node *plant_tree(const Turns *candidates) {
    tree.size = 1;
    tree.nodes[0].visits = 0;
    add_children(tree.nodes, candidates);
    return tree.nodes;
}

static inline bool has_room(void) { return tree.size + REPLIES <= MOST_NODES; }

/* Gives a node its children, or finds that it is final. The tree must have room. */
static inline void expand(Node *node) {
    static Turns turns;
    Game next;
    if (is_fatal(&node->game, GLANCE_NODES)) {
        node->is_final = true;
        node->score = -CAPTURE_SCORE;
        return;
    }
    copy_game(&next, &node->game);
    end_turn(&next);
    list_turns(criticise, &next, (Breadth){REPLY_BEAM, REPLIES, false}, &turns);
    add_children(node, &turns);
}

#endif
