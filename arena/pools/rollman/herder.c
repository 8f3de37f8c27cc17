/* Fixed rules, with no network. Each ghost in turn takes the step that leaves Rollman least territory
   after his best move, which makes them spread out and close in. Rollman is the forager. */
#include "forager.h"

/* This many ghosts, the nearest, herd. The rest just chase. */
static const int HERDERS = 3; // tune: 0 to 3
/* A ghost that is farther than this from Rollman just chases. */
static const int HERDING_RANGE = 80; // tune: 0 to 80
/* What a step nearer to Rollman is worth, against the square root of his territory's area. */
static const double PULL = 0.1; // tune: 0 to 2

/* With 1, a ghost stays nearer to the open portal than Rollman is. Only a shield gets Rollman past. */
static const int GUARDS = 0; // tune: 0 to 1

/* The ghost that is nearest to the portal, if it is time for it to go there. */
static int find_guard(const Status *status) {
    if (!GUARDS || maze.portal == NONE) return NONE;
    const uint8_t *distance = maze.distance[maze.portal];
    int guard = 0;
    for (int ghost = 1; ghost < GHOSTS; ghost++)
        if (distance[status->ghosts[ghost]] < distance[status->ghosts[guard]]) guard = ghost;
    int steps = distance[status->ghosts[guard]];
    bool is_due = steps + 4 >= larger(maze.portal_round - status->round, distance[status->rollman]);
    return is_due && steps < FAR ? guard : NONE;
}

static double freedom_after(const World *world, Haunt haunt) {
    const Status *status = &world->status;
    double best = -INFINITY, sum = 0;
    for (int move = 0; move < maze.move_count[status->rollman]; move++) {
        Stride stride = stride_of(status, maze.moves[status->rollman][move]);
        Status after = *status;
        after.rollman = stride.to;
        bool contact = false;
        double freedom = 0;
        for (int ghost = 0; ghost < GHOSTS; ghost++) {
            after.ghosts[ghost] = maze.next[status->ghosts[ghost]][haunt.of[ghost]];
            contact |= meets(stride, status->ghosts[ghost], after.ghosts[ghost]);
            freedom += PULL * maze.distance[stride.to][after.ghosts[ghost]];
        }
        freedom += contact ? -3 : sqrt(area_of(&world->board, &after));
        best = fmax(best, freedom), sum += freedom;
    }
    return best + 0.1 * sum;
}

static Haunt haunt(const World *world) {
    const Status *status = &world->status;
    Haunt best = direct_chase(status);
    int guard = find_guard(status);
    if (guard != NONE) best.of[guard] = step_towards(status->ghosts[guard], maze.portal);
    double lowest = freedom_after(world, best);
    int ranked[GHOSTS];
    rank_ghosts(status, ranked);
    for (int rank = 0; rank < HERDERS; rank++) {
        int ghost = ranked[rank], cell = status->ghosts[ghost];
        if (maze.distance[status->rollman][cell] > HERDING_RANGE) break;
        if (ghost == guard) continue;
        Haunt tried = best;
        for (int move = 0; move < maze.move_count[cell]; move++) {
            tried.of[ghost] = maze.moves[cell][move];
            double freedom = freedom_after(world, tried);
            if (freedom < lowest) lowest = freedom, best = tried;
        }
    }
    return best;
}

int main(void) { play_match(forage, haunt); }
