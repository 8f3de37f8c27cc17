/* The orders that a search tries: the policy's plausible choices, with those that come to the same merged. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "policy.h"

typedef struct {
    Order order;
    float prior; /* The policy's chance of it, as a share of its best choice's. */
} Option;

/* A hash of what the order buys, and of the cells that it passes in so many rounds. */
static inline uint64_t course_of(Miner miner, Order order, int rounds) {
    uint64_t course = order.protect;
    while (rounds--) move(&miner, order), course = mixed(course, miner.at.cell + 1);
    return course;
}

/* Those whose logit is at most `breadth` below the best, for a player who will hold them for `rounds`. */
static inline int list_options(Option *options, const Game *game, int me, float breadth, int rounds) {
    const Advice *advice = advise(game, me);
    uint64_t courses[MOST_CHOICES];
    int count = 0;
    for (const Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        if (choice->logit < -breadth) continue;
        Option option = {order_of(choice), share_of_best(choice->logit)};
        courses[count] = course_of(game->miners[me], option.order, rounds);
        int like = 0;
        while (courses[like] != courses[count]) like++;
        if (like == count) {
            options[count++] = option;
            continue;
        }
        if (option.prior > options[like].prior) options[like].order = option.order;
        options[like].prior += option.prior;
    }
    return count;
}

/* Whether two orders make the same move and purchase in this round, so that the choice can wait. */
static inline bool start_alike(Order one, Order other, Position from) {
    return one.protect == other.protect && leg_for(from, one).cell == leg_for(from, other).cell;
}

static inline bool all_alike(const Option *options, int count, Position from) {
    for (int at = 1; at < count; at++)
        if (!start_alike(options[at].order, options[0].order, from)) return false;
    return true;
}

/* The logarithm of a prior, to within a tenth, in arithmetic that is the same on every system. */
static inline float log_prior(const Option *option) {
    int exponent;
    float mantissa = frexpf(option->prior, &exponent);
    return 0.693f * (exponent + 2 * mantissa - 2);
}

#endif
