/* Plans a line of many rounds by beam search, against an opponent who plays the network's equilibrium.
   When the coming round is a guessing game about contact, it mixes its moves instead. */
#include "beam.h"

static int roll(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_ROLLMAN);
    int direction = choose_direction(&matrix);
    if (is_decided(&world->status) || is_guessing_game(&matrix)) return direction;
    return matrix.directions[search_beam(&matrix, world, rollman_ROLLMAN)];
}

static Haunt haunt(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_GHOSTS);
    if (is_decided(&world->status) || is_guessing_game(&matrix)) return choose_haunt(&matrix);
    return matrix.haunts[search_beam(&matrix, world, rollman_GHOSTS)];
}

int main(void) { play_match(roll, haunt); }
