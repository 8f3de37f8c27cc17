/* What the networks' outputs mean. The policy's give a logit to each of a player's choices, and the critic's
   gives the worth of a position in gold. */
#ifndef OUTPUTS_H
#define OUTPUTS_H

#include <math.h>

#include "network.h"

/* A choice's logit is the sum of its target's output and of two more for each of protecting and walking: one
   for that target, and one for all. */
enum { OUT_PROTECT = TARGETS, OUT_WALK = 2 * TARGETS, OUT_ANY_PROTECT = 3 * TARGETS, OUT_ANY_WALK };
enum { LOGIT_UNIT = 4, GOLD_UNIT = 400 }; /* What an output of 1 stands for. */
enum { MOST_CHOICES = 4 * (MINES - 1) + 1 };
enum { RENEWABLE_GUARD = 60 }; /* A mine with this much protection left is never protected again. */
enum { BLINK_IS_NEAR = 2 };    /* With a longer cooldown, there is no blink to hold back. */

typedef struct {
    int8_t target;
    bool walk, protect;
    float logit; /* Less the best one. */
} Choice;

typedef struct {
    Choice choices[MOST_CHOICES];
    int count;
} Advice;

static inline Order order_of(const Choice *choice) {
    return (Order){.target = choice->target, .walk = choice->walk, .protect = choice->protect};
}

/* An owner on its mine cannot be dislodged, so it protects only as it leaves. */
static inline void read_advice(Advice *advice, const float *outputs, const Game *game, int me) {
    const Miner *miner = &game->miners[me];
    int here = maze.mine_at[miner->at.cell], stay = here == NOWHERE ? WAIT : here, count = 0;
    bool turned = is_turned(game, me), may_walk = miner->at.cooldown <= BLINK_IS_NEAR;
    bool may_protect = can_protect(game, me) && game->mines[here].guard < RENEWABLE_GUARD;
    float best = LOGIT_UNIT * outputs[turned_target(stay, turned)];
    advice->choices[count++] = (Choice){stay, false, false, best};
    for (int protect = 0; protect <= may_protect; protect++)
        for (int walk = 0; walk <= may_walk; walk++)
            for (int target = 0; target < MINES; target++) {
                if (target == here) continue;
                const float *own = outputs + turned_target(target, turned);
                float logit = LOGIT_UNIT * (own[0] + protect * (own[OUT_PROTECT] + outputs[OUT_ANY_PROTECT]) +
                                            walk * (own[OUT_WALK] + outputs[OUT_ANY_WALK]));
                advice->choices[count++] = (Choice){target, walk, protect, logit};
                best = logit > best ? logit : best;
            }
    for (int at = 0; at < count; at++) advice->choices[at].logit -= best;
    advice->count = count;
}

/* Nearly `expf` of a logit less the best one, but quicker, and the same on every system. */
static inline float share_of_best(float shortfall) {
    float share = 1 + (shortfall > -16 ? shortfall : -16) / 32;
    for (int squaring = 0; squaring < 5; squaring++) share *= share;
    return share;
}

/* How a player departs from the policy. */
typedef struct {
    float sharpness; /* The factor on the logits. */
    float keenness;  /* Added to those of protecting. */
} Temper;

static inline void weigh_choices(float *chances, const Advice *advice, Temper temper) {
    float total = 0, most = temper.keenness > 0 ? temper.keenness : 0;
    for (int at = 0; at < advice->count; at++) {
        const Choice *choice = &advice->choices[at];
        total += chances[at] =
            share_of_best(temper.sharpness * choice->logit + temper.keenness * choice->protect - most);
    }
    float scale = 1 / total;
    for (int at = 0; at < advice->count; at++) chances[at] *= scale;
}

static inline int draw(const float *chances, int count, uint64_t *random) {
    float left = random_real(random);
    int drawn = 0;
    while (drawn < count - 1 && (left -= chances[drawn]) >= 0) drawn++;
    return drawn;
}

/* The critic's output counts for less as the game ends. */
static inline float gold_per_output(const Game *game) {
    return GOLD_UNIT / 40.0f * smaller(ROUNDS - game->round, 40);
}

/* The critic learns only what is left after a plain guess, that the mines keep their owners for a while. */
static inline float read_worth(float output, const Game *game, int me) {
    return output * gold_per_output(game) +
           monecraft_INCOME * mine_lead(game, me) * smaller(ROUNDS - game->round, 25);
}

#endif
