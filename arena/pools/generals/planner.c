/* Planner: evolves a plan. A plan is the main's next targets, how it goes to each, and what to save for.
   Every turn the planner changes last turn's plan at random, and keeps each change that does better in a
   rollout. */
#include "arena.h"
#include "client.h"
#include "mutation.h"
#include "rollout.h"

/* The plans that are tried in a turn. */
static const int PLANS = 40; // tune: 1 to 300

static void try_plan(const Game *game, const Plan *plan, Best *best) {
    Game next;
    Plan remainder;
    Choice choice = {.plan = *plan};
    copy_game(&next, game);
    play_choice(&next, &choice, &remainder);
    keep_if_better(best, roll_out(&next, remainder, &(Choice){0}), &choice, &remainder, &next);
}

static void play(Game *game, uint64_t *random) {
    static Plan kept;
    Best best = {.value = -INFINITY};
    if (!is_siege(game)) {
        try_plan(game, &(Plan){0}, &best);
        if (game->round > 1) try_plan(game, &kept, &best);
        for (int tried = 0; tried < PLANS; tried++) {
            Plan plan = best.choice.plan;
            do mutate(&plan, game, game->mover, random);
            while (!random_below(random, 3));
            try_plan(game, &plan, &best);
        }
    }
    kept = commit(game, &best);
}

int main(void) { return play_match(play); }
