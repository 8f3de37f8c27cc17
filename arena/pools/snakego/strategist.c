/* Plans by beam search, and checks the plan by alpha-beta when an enemy is near.

   The beam sees far but trusts its forecast of the enemy. So each first move is charged for what the enemy's
   best replies would cost, compared with the safest move. */
#include "arena.h"
#include "beam.h"
#include "match.h"
#include "minimax.h"

/* The part of the effort that goes to alpha-beta. */
static const double DUEL_SHARE = 0.4; // tune: 0 to 1
/* How much of the worst case is charged. */
static const double DISTRUST = 0.7; // tune: 0 to 3

/* A move that is this much worse than another is not searched any deeper. */
static const float HOPELESS = 5;

/* Values every first move exactly, at the greatest depth that the effort allows. */
static void weigh_risks(float risk[MOVES], const Scene *scene, long effort) {
    const float open_window[2] = {-1e6f, -1e6f};
    Limits limits = {.horizon = turn_of(&scene->game), .budget = judged + effort};
    Node *root = new_tree();
    expand(root, scene);
    for (int round = 0; round < MOST_ROUNDS && root->child_count > 1; round++) {
        float values[MOVES], best = -1e6f;
        limits.horizon += 2;
        for (int at = 0; at < root->child_count; at++) {
            Node *child = &root->children[at];
            Scene after = *scene;
            values[at] = -1e6f;
            if (risk[child->move] > DISTRUST * HOPELESS || !follow(&after, child)) continue;
            values[at] = sign_of(scene->player) * alpha_beta(child, &after, open_window, ALLOWANCE, &limits);
            if (limits.stopped) return;
            if (values[at] > best) best = values[at];
        }
        for (int at = 0; at < root->child_count; at++)
            if (values[at] > -1e6f) risk[root->children[at].move] = DISTRUST * (best - values[at]);
    }
}

static int search(const Scene *scene, long effort) {
    float risk[MOVES] = {0};
    long duel_effort = has_enemy(scene) ? DUEL_SHARE * effort : 0;
    if (duel_effort) weigh_risks(risk, scene, duel_effort);
    return beam_move(&scene->game, effort - duel_effort, risk);
}

static int choose(const Game *game) { return think(game, search); }

int main(void) { play_match(choose); }
