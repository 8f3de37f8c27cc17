/* Gives each task to the search that suits it. Rollman has few moves and long plans, so he uses the beam. The
   ghosts must answer all his escapes, so they use the tree, as he does when contact depends on a guess. */
#include "beam.h"
#include "tree.h"

static const int VISITS = 120; // tune: 1 to 1000

static int roll(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_ROLLMAN);
    int direction = choose_direction(&matrix);
    if (is_decided(&world->status)) return direction;
    if (!is_guessing_game(&matrix)) return matrix.directions[search_beam(&matrix, world, rollman_ROLLMAN)];
    search_tree(&matrix, world, VISITS);
    return choose_direction(&matrix);
}

static Haunt haunt(const World *world) {
    Matrix matrix;
    open_round(&matrix, world, rollman_GHOSTS);
    if (!is_decided(&world->status) && !world->status.freeze) search_tree(&matrix, world, VISITS);
    return choose_haunt(&matrix);
}

int main(void) { play_match(roll, haunt); }
