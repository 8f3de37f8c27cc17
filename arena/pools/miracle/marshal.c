/* Plans the whole turn in many stances, bold and careful, and races the plans against each other in playouts.
   It never alters a plan once it is made, and spends its effort on looking further ahead. */
#include "arena.h"

#include "client.h"
#include "lookahead.h"

static const int CANDIDATES = 64;      // tune: 1 to 64
static const int CANDIDATE_STEPS = 90; // tune: 0 to 300
static const double SPREAD = 2.0;      // tune: 1 to 5

static void think(const Position *position, Plan *plan, uint64_t *random) {
    static Candidate candidates[MOST_CANDIDATES];
    Outlook root;
    look_out(&root, position);
    int count = nominate_stances(&root, candidates, CANDIDATES, CANDIDATE_STEPS, SPREAD, random);
    *plan = race(&root, candidates, count, random)->plan;
}

int main(void) { return play_match(think); }
