/* What the searches on the network share: when to search, and the value of a position for the searcher. */
#ifndef SEARCHER_H
#define SEARCHER_H

#include "own_style.h"
#include "profile.h"

/* An option whose logit is this far below the best is not searched. */
static const float PRUNING = 5;
/* The chance of winning that a unit of the policy's logit is worth. The errors of the network's value and of
   the guesses do not average out, so a search that ignores the policy mostly chases them. */
static const double LOYALTY = 0.02; // tune: 0 to 0.2

typedef Operation Search(const World *world, const Advice *advice, double effort, uint64_t *random);

static inline bool is_candidate(const Advice *advice, int option) {
    return advice->logits[option] > -PRUNING;
}

/* Whether the search ends here, and if so with what value for the seat's side. */
static inline bool is_settled(const World *world, int seat, double *value) {
    int winner = winner_of(&world->game, 0);
    *value = winner != NONE && same_side(world, seat, winner);
    return winner != NONE;
}

/* Only first place counts, so the search stops once that is taken, and eases off as it becomes certain. */
static inline Operation search_or_follow(const World *world, Search *search, uint64_t *random) {
    Advice advice;
    advise(&advice, world, own_style());
    if (world->game.escapes) return draw_option(&advice, SHARPNESS, random);
    update_profile(world, random);
    int candidates = 0;
    for (int at = 0; at < advice.count; at++) candidates += is_candidate(&advice, at);
    double effort =
        in_team(world, world->game.mover) ? 0.05 : fmin(1, 0.1 + 10 * advice.value * (1 - advice.value));
    profile.chosen =
        candidates > 1 ? search(world, &advice, effort, random) : draw_option(&advice, SHARPNESS, random);
    profile.before = *world;
    return profile.chosen;
}

#endif
