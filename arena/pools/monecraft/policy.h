/* The learned policy: from what a player knows, a logit for each of its choices. */
#ifndef POLICY_H
#define POLICY_H

#include "fingerprint.h"
#include "outputs.h"
#include "policy_weights.h"

/* The last target leads the others by this logit, so that a miner keeps to its course without a reason to
   change. */
static const float PERSISTENCE = 2.0;      // tune: 0 to 6
static const float STEADY_SHARPNESS = 2.0; // tune: 0 to 3
enum { SAME_LUCK = 4 };

/* The advice is good until the next call. */
static inline const Advice *advise(const Game *game, int me) {
    static struct {
        uint64_t key;
        Advice advice;
    } memory[MEMORY_SLOTS];
    uint64_t key = fingerprint(game, me);
    int slot = key % MEMORY_SLOTS;
    if (memory[slot].key != key) {
        Inputs inputs;
        Activations seen;
        describe(&inputs, game, me, false, is_turned(game, me));
        run_network(&POLICIES[maze.number], &inputs, &seen, MOST_OUTPUTS);
        read_advice(&memory[slot].advice, seen.outputs, game, me);
        memory[slot].key = key;
    }
    return &memory[slot].advice;
}

static inline Order drawn_order(const Game *game, int me, Temper temper, uint64_t *random) {
    const Advice *advice = advise(game, me);
    float chances[MOST_CHOICES];
    weigh_choices(chances, advice, temper);
    return order_of(&advice->choices[draw(chances, advice->count, random)]);
}

/* For play with no search. A miner that always took its best choice could be caught in a losing cycle, so the
   choice is drawn, but with the same luck for some rounds on end. */
static inline Order steady_order(const Game *game, int me, uint64_t *random) {
    static uint64_t luck;
    if (game->round % SAME_LUCK == 0) luck = random_bits(random);
    const Miner *miner = &game->miners[me];
    bool on_course = maze.mine_at[miner->at.cell] == NOWHERE && miner->target != WAIT;
    Advice advice = *advise(game, me);
    for (Choice *choice = advice.choices; on_course && choice < advice.choices + advice.count; choice++)
        if (choice->target != miner->target) choice->logit -= PERSISTENCE;
    float chances[MOST_CHOICES];
    weigh_choices(chances, &advice, (Temper){STEADY_SHARPNESS, 0});
    return order_of(&advice.choices[draw(chances, advice.count, &(uint64_t){luck})]);
}

#endif
