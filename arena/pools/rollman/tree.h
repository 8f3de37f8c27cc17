/* A best-first search over a tree of matrix games. Each visit follows the equilibria down, with one side
   trying a move that it has seldom tried, adds a node, and solves the matrices again on the way up. */
#ifndef TREE_H
#define TREE_H

#include "root.h"

/* The points by which a move may trail the best one and still be tried. */
static const double CURIOSITY = 6.0; // tune: 0 to 50
/* How far a node's searched value replaces the network's guess. Less than 1 damps the network's errors. */
static const double TRUST = 0.85; // tune: 0 to 1

enum { MOST_NODES = 1024, MOST_CHILDREN = 24 };

typedef struct Node Node;

typedef struct {
    uint8_t row, column;
    float guess;    /* The network's value of its position. */
    float surprise; /* By how much the search has raised the payoff. */
    Node *node;
} Child;

struct Node {
    Matrix matrix;
    float guesses[DIRECTIONS][MOST_COLUMNS]; /* The payoffs before any search. */
    uint16_t row_visits[DIRECTIONS], column_visits[MOST_COLUMNS];
    int visits, child_count;
    Child children[MOST_CHILDREN];
};

static Node nodes[MOST_NODES];
static int node_count;

static inline Node *new_node(const Matrix *matrix) {
    Node *node = &nodes[node_count++];
    node->matrix = *matrix, node->visits = node->child_count = 0;
    memcpy(node->guesses, matrix->payoffs, sizeof node->guesses);
    memset(node->row_visits, 0, sizeof node->row_visits);
    memset(node->column_visits, 0, sizeof node->column_visits);
    return node;
}

static inline int curious_row(const Node *node) {
    int best = 0;
    float highest = -INFINITY, bonus = CURIOSITY * sqrtf(sqrtf(node->visits));
    for (int row = 0; row < node->matrix.rows; row++) {
        float hope = row_payoff(&node->matrix, row) + bonus / root_of[1 + node->row_visits[row]];
        if (hope > highest) highest = hope, best = row;
    }
    return best;
}

static inline int curious_column(const Node *node) {
    int best = 0;
    float lowest = INFINITY, bonus = CURIOSITY * 0.5f * sqrtf(sqrtf(node->visits));
    for (int column = 0; column < node->matrix.columns; column++) {
        float hope = column_payoff(&node->matrix, column) - bonus / root_of[1 + node->column_visits[column]];
        if (hope < lowest) lowest = hope, best = column;
    }
    return best;
}

/* Most entries have no child. Each takes a mean of the surprises of those that do, in which its own row and
   column count most. */
static inline void revise(Node *node) {
    Matrix *matrix = &node->matrix;
    float row_sums[DIRECTIONS] = {0}, row_counts[DIRECTIONS] = {0}, sum = 0;
    float column_sums[MOST_COLUMNS] = {0}, column_counts[MOST_COLUMNS] = {0};
    for (const Child *child = node->children; child < node->children + node->child_count; child++) {
        row_sums[child->row] += child->surprise, row_counts[child->row]++;
        column_sums[child->column] += child->surprise, column_counts[child->column]++;
        sum += child->surprise;
    }
    float mean = sum / (node->child_count + 0.2f);
    for (int row = 0; row < matrix->rows; row++)
        for (int column = 0; column < matrix->columns; column++)
            matrix->payoffs[row][column] =
                node->guesses[row][column] + (row_sums[row] + 0.3f * column_sums[column] + 0.2f * mean) /
                                                 (row_counts[row] + 0.3f * column_counts[column] + 0.2f);
    for (const Child *child = node->children; child < node->children + node->child_count; child++)
        matrix->payoffs[child->row][child->column] =
            node->guesses[child->row][child->column] + child->surprise;
    solve(matrix, 16);
}

static inline Child *find_child(Node *node, int row, int column) {
    for (Child *child = node->children; child < node->children + node->child_count; child++)
        if (child->row == row && child->column == column) return child;
    if (node->child_count == MOST_CHILDREN) return NULL;
    node->children[node->child_count] = (Child){.row = row, .column = column};
    return &node->children[node->child_count++];
}

/* It plays on in `world`. */
static inline void visit(Node *node, World *world) {
    const Matrix *matrix = &node->matrix;
    bool ghosts_explore = node->visits % 2;
    int row = ghosts_explore ? draw(matrix->row_mix, matrix->rows, &generator) : curious_row(node);
    int column =
        ghosts_explore ? curious_column(node) : draw(matrix->column_mix, matrix->columns, &generator);
    node->visits++, node->row_visits[row]++, node->column_visits[column]++;
    Child *child = find_child(node, row, column);
    if (!child) return;
    play_round(world, matrix->directions[row], matrix->haunts[column]);
    if (world->status.over) return;
    if (child->node) {
        visit(child->node, world);
    } else {
        Matrix next;
        look_ahead(&next, world, 0);
        child->node = new_node(&next), child->guess = value_of(&world->board, &world->status);
    }
    child->surprise = TRUST * discount() * (child->node->matrix.value - child->guess);
    revise(node);
}

/* Replaces the matrix's payoffs with searched ones. */
static inline void search_tree(Matrix *matrix, const World *world, int visits) {
    node_count = 0;
    solve(matrix, 30);
    Node *root = new_node(matrix);
    for (int count = 0; count < visits; count++) {
        World copy;
        copy_world(&copy, world);
        visit(root, &copy);
    }
    *matrix = root->matrix;
}

#endif
