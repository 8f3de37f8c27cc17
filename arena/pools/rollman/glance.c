/* Looks one round ahead with the network, and plays the equilibrium of that round's matrix. */
#include "root.h"

static int roll(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_ROLLMAN);
    return choose_direction(&matrix);
}

static Haunt haunt(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_GHOSTS);
    return choose_haunt(&matrix);
}

int main(void) { play_match(roll, haunt); }
