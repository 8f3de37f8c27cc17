/* Grows a tree of matrix games along both sides' best moves, and plays the equilibrium at its root. */
#include "tree.h"

static const int VISITS = 32; // tune: 1 to 1000

static int roll(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_ROLLMAN);
    if (!is_decided(&world->status)) search_tree(&matrix, world, VISITS);
    return choose_direction(&matrix);
}

static Haunt haunt(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_GHOSTS);
    if (!is_decided(&world->status) && !world->status.freeze) search_tree(&matrix, world, VISITS);
    return choose_haunt(&matrix);
}

int main(void) { play_match(roll, haunt); }
