/* Plain Monte Carlo tree search over every snake's move, with short playouts and a count of cells at the end.

   In a playout each snake heads for a nearby item, avoids dead ends, and fires, splits or closes by rule. */
#include <math.h>

#include "arena.h"
#include "match.h"

static const int PLAYOUTS = 24;      // tune: 1 to 20000
static const int PLAYOUT_ROUNDS = 8; // tune: 1 to 40
/* The bonus, in cells, for a move that has had few visits. */
static const double EXPLORATION = 2.0; // tune: 0 to 20

enum { MOST_NODES = 1 << 17, LOOKAHEAD = 16, SPLIT_LENGTH = 6, LEAST_SHOT = 3, LEAST_LOOP = 5 };
static const float SNAKE_WORTH = 4, RAY_WORTH = 2.5f, BANK_WORTH = 1.1f, WALL_WORTH = 0.6f;

typedef struct Node {
    struct Node *children;
    int child_count, move, visits;
    float total; /* Of player 0's lead. */
} Node;

static Node nodes[MOST_NODES];
static int node_count;

/* The item that is best to head for, with its worth, or the centre. */
static int target_of(const Game *game, const Snake *snake, float *worth) {
    int target = CELLS / 2 + SIDE / 2;
    Cells walls = all_walls(game);
    *worth = 0;
    for (int at = game->expired; schedule[at].round <= game->round + LOOKAHEAD; at++) {
        const Item *item = &schedule[at];
        int distance = manhattan(head_of(snake), item->cell), wait = item->round - game->round;
        if ((at < game->appeared && is_taken(game, at)) || distance > wait + ITEM_ROUNDS) continue;
        float prize = item->growth ? item->growth : RAY_WORTH * !snake->ray;
        float value = prize * fading((distance + most(distance, wait)) / 4);
        if (value > *worth && !has(&walls, item->cell)) target = item->cell, *worth = value;
    }
    return target;
}

static int playout_move(const Game *game) {
    const Snake *snake = &game->snakes[game->actor];
    bool can_split = outcome_of(game, SPLIT) == STAYS, can_fire = outcome_of(game, FIRE) == STAYS;
    if (can_fire && gain_of_shot(game, game->actor) >= LEAST_SHOT) return FIRE;
    if (can_split && snake->length >= SPLIT_LENGTH) return SPLIT;
    float worth;
    int target = target_of(game, snake, &worth), best = 0, best_score = -1000000;
    Cells open = free_cells(game), roomy = beside(both(open, beside(open)));
    uint64_t noise = random_bits(&generator);
    for (int move = 0; move < DIRECTIONS; move++, noise >>= 8) {
        Outcome outcome = outcome_of(game, move);
        int cell = step_to[head_of(snake)][move], score = -10000;
        if (outcome == ILLEGAL) continue;
        if (outcome == CRAWLS)
            score = (int)(noise & 15) - 6 * manhattan(cell, target) - 300 * !has(&roomy, cell);
        if (outcome == CLOSES) {
            int gain = count(enclosed_by(snake, place_in_body(snake, cell))) - mass_of(snake);
            score = gain >= LEAST_LOOP ? gain : gain - 1000;
        }
        if (score > best_score) best = move, best_score = score;
    }
    return best_score < -1000 && can_split ? SPLIT : best;
}

static float evaluate(const Game *game) {
    if (is_over(game)) return lead_of(game);
    float future = least(ROUNDS - game->round, 200) / 200.f;
    float lead = (1 - future * (1 - WALL_WORTH)) * (game->wall_count[0] - game->wall_count[1]);
    for (int slot = 0; slot < SLOTS; slot++) {
        const Snake *snake = &game->snakes[slot];
        if (!snake->length) continue;
        float worth;
        target_of(game, snake, &worth);
        worth = worth / 2 + snake->length + BANK_WORTH * snake->bank + RAY_WORTH * snake->ray +
                SNAKE_WORTH * future;
        lead += owner_of(slot) ? -worth : worth;
    }
    return lead;
}

static void expand(Node *node, const Game *game) {
    int moves[MOVES];
    node->child_count = sensible_moves(game, moves);
    node->children = nodes + node_count;
    for (int at = 0; at < node->child_count; at++) nodes[node_count++] = (Node){.move = moves[at]};
}

static Node *most_promising(const Node *node, int player) {
    Node *best = node->children;
    float best_score = -1e9f, urge = EXPLORATION * sqrtf(sqrtf(node->visits));
    for (Node *child = node->children; child < node->children + node->child_count; child++) {
        if (!child->visits) return child;
        float score = (player ? -1 : 1) * child->total / child->visits + urge / sqrtf(child->visits);
        if (score > best_score) best = child, best_score = score;
    }
    return best;
}

static float visit(Node *node, Game *game, int last_round) {
    enum { VISITS_TO_EXPAND = 6 };
    bool ripe = node == nodes || node->visits >= VISITS_TO_EXPAND;
    if (!node->child_count && ripe && !is_over(game) && node_count + MOVES <= MOST_NODES) expand(node, game);
    float lead;
    if (node->child_count) {
        Node *child = most_promising(node, game->mover);
        play(game, child->move);
        lead = visit(child, game, last_round);
    } else {
        while (!is_over(game) && game->round <= last_round) play(game, playout_move(game));
        lead = evaluate(game);
    }
    node->visits++;
    node->total += lead;
    return lead;
}

static int choose(const Game *game) {
    Node *root = nodes;
    *root = (Node){0};
    node_count = 1;
    for (int playout = 0; playout < PLAYOUTS && root->child_count != 1; playout++) {
        Game copy = *game;
        visit(root, &copy, game->round + PLAYOUT_ROUNDS);
    }
    const Node *best = root->children;
    for (const Node *child = best; child < root->children + root->child_count; child++)
        if (child->visits > best->visits) best = child;
    return best->move;
}

int main(void) { play_match(choose); }
