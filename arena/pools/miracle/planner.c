/* Spends all its effort on the present turn, and trusts the evaluation's forecast of the next. With no steps
   of refinement it is the greedy player that the stronger bots use in their playouts. */
#include "arena.h"

#include "client.h"
#include "refine.h"

static const int STEPS = 600; // tune: 0 to 3000

static void think(const Position *position, Plan *plan, uint64_t *random) {
    plan_turn(position, BALANCED, STEPS, plan, random);
}

int main(void) { return play_match(think); }
