/* Selective alpha-beta search, deepened a round at a time. */
#ifndef MINIMAX_H
#define MINIMAX_H

#include "tree.h"

/* The cells that the moves of a line may seem to give away, in all. Lines that give more are not searched. */
static const double ALLOWANCE = 4.0; // tune: 0 to 20
/* Each move but the best uses up this much more of it. */
static const double DETOUR_COST = 0.7; // tune: 0 to 5
static const int MOST_ROUNDS = 12;     // tune: 1 to 20

typedef struct {
    int horizon; /* The turn at which lines end. */
    long budget; /* The value of `judged` at which the search gives up. */
    bool stopped;
} Limits;

static inline float best_judged(const Node *node, float sign) {
    float best = sign * node->children[0].judged_value;
    for (int at = 1; at < node->child_count; at++)
        if (sign * node->children[at].judged_value > best) best = sign * node->children[at].judged_value;
    return best;
}

/* `window` has the value that each player is already sure of, as that player sees it. */
static inline float alpha_beta(Node *node, const Scene *scene, const float window[2], float allowance,
                               Limits *limits) {
    const Game *game = &scene->game;
    if (is_over(game) || turn_of(game) >= limits->horizon) return node->judged_value;
    if (!node->child_count) {
        if ((limits->stopped = node != nodes && (judged > limits->budget || tree_is_full()))) return 0;
        expand(node, scene);
    }
    int player = game->mover;
    float sign = sign_of(player), top = best_judged(node, sign), best = sign * node->judged_value;
    float sure[2] = {window[0], window[1]};
    for (int at = 0, searched = 0; at < node->child_count; at++) {
        Node *child = &node->children[at];
        float cost = at ? top - sign * child->judged_value + DETOUR_COST : 0;
        /* When the moves so far have failed, the others deserve a look, however bad they seemed. */
        bool rescue = sign * child->judged_value > best + DETOUR_COST && best < top - ALLOWANCE / 2;
        if (cost > allowance && !rescue) continue;
        Scene after = *scene;
        if (!follow(&after, child)) continue;
        float value = sign * alpha_beta(child, &after, sure, cost < allowance ? allowance - cost : 0, limits);
        if (limits->stopped) return 0;
        if (searched++ && value <= best) continue;
        best = value;
        promote(node->children, at);
        if (best > sure[player]) sure[player] = best;
        if (best >= -sure[!player]) break;
    }
    return sign * best;
}

static inline int minimax_move(const Scene *scene, long effort) {
    const float open_window[2] = {-1e6f, -1e6f};
    Node *root = new_tree();
    Limits limits = {.horizon = turn_of(&scene->game), .budget = judged + effort};
    for (int round = 0; round < MOST_ROUNDS && !limits.stopped; round++) {
        limits.horizon += 2;
        alpha_beta(root, scene, open_window, ALLOWANCE, &limits);
        if (root->child_count == 1) break;
    }
    remember_best_line(root, *scene);
    return root->children->move;
}

#endif
