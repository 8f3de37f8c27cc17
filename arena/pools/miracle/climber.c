/* Hill climbing on the result of look-ahead. A battle is many small fights, and no whole plan is best in all
   of them, so this bot changes a few orders at a time and keeps each change that does better in playouts. The
   champion and its challenger meet the same seeds, and a challenger is dropped as soon as it falls behind. */
#include "arena.h"

#include "client.h"
#include "lookahead.h"

static const int OPENERS = 24;      // tune: 1 to 64
static const int OPENER_STEPS = 60; // tune: 0 to 300
static const int CHALLENGERS = 150; // tune: 0 to 1000
static const int SEEDS = 2;         // tune: 1 to 8
static const double SPREAD = 2.0;   // tune: 1 to 5
/* A change that the evaluation puts this far below the champion is not played out. */
static const double WORST_LOSS = 7.0; // tune: 0 to 50

enum { SEED_LIFE = 40, MOST_SEEDS = 8, MOST_TRIES = 6, MOST_CHALLENGERS = 1000 };

typedef struct {
    Candidate champion;
    float merits[MOST_SEEDS]; /* The champion's merit after each of its playouts. */
    uint64_t seeds[MOST_SEEDS];
    float tried[MOST_CHALLENGERS + 1]; /* The values of the plans so far, which tell them apart. */
    int tried_count;
} Climb;

static bool is_new(Climb *climb, float value) {
    for (int at = 0; at < climb->tried_count; at++)
        if (magnitude(climb->tried[at] - value) < 1e-4f) return false;
    climb->tried[climb->tried_count++] = value;
    return true;
}

static bool find_challenger(Outlook *root, Climb *climb, Plan *plan, uint64_t *random) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        root->stance = random_stance(SPREAD, random);
        vary(root, &climb->champion.plan, plan, random);
        root->stance = BALANCED;
        appraise(root, plan);
        if (plan->value > climb->champion.prior - WORST_LOSS && is_new(climb, plan->value)) return true;
    }
    return false;
}

static void challenge(Outlook *root, Climb *climb, const Plan *plan) {
    Candidate challenger = {.plan = *plan, .prior = plan->value};
    float merits[MOST_SEEDS] = {0};
    for (int at = 0; at < SEEDS; at++) {
        add_playout(root, &challenger, climb->seeds[at]);
        merits[at] = merit(&challenger);
        if (climb->champion.playouts && merits[at] <= climb->merits[at]) return;
    }
    climb->champion = challenger;
    memcpy(climb->merits, merits, sizeof merits);
}

/* On the same seeds for too long, the champion would be the luckiest plan and not the best. */
static void reseed(Outlook *root, Climb *climb, uint64_t *random) {
    for (int at = 0; at < SEEDS; at++) climb->seeds[at] = random_bits(random);
    climb->champion.playouts = 0;
    challenge(root, climb, &climb->champion.plan);
}

static void think(const Position *position, Plan *plan, uint64_t *random) {
    static Candidate openers[MOST_CANDIDATES];
    static Climb climb;
    Outlook root;
    look_out(&root, position);
    int count = nominate_stances(&root, openers, OPENERS, OPENER_STEPS, SPREAD, random);
    *plan = race(&root, openers, count, random)->plan;

    climb.champion.plan = *plan, climb.tried_count = 0;
    is_new(&climb, plan->value);
    for (int at = 0; at < CHALLENGERS; at++) {
        if (at % SEED_LIFE == 0) reseed(&root, &climb, random);
        if (find_challenger(&root, &climb, plan, random)) challenge(&root, &climb, plan);
    }
    *plan = climb.champion.plan;
}

int main(void) { return play_match(think); }
