/* Chooses among ways to share out the mines, by playing each on in whole worlds that fit the belief. */
#ifndef FORESIGHT_H
#define FORESIGHT_H

#include "commander.h"
#include "value.h"

typedef struct {
    int worlds;
    int rounds;
    int interval; /* The rounds between two choices. */
} Foresight;

/* A temper is a set of factors for the doctrine's numbers. The first leaves them alone. */
typedef struct {
    float horizon, respect, denial;
} Temper;

enum { TEMPERS = 7 };
static const Temper TEMPER_FACTORS[TEMPERS] = {{1, 1, 1},       {1, 0.5f, 1}, {1, 1.8f, 1}, {3, 1, 1},
                                               {3, 1.8f, 0.3f}, {1, 1, 0.2f}, {3, 0.6f, 2}};

/* The gold by which another temper must beat the first in the mean, since the rollouts are noisy. */
static const float TEMPER_MARGIN = 25;

static inline void assign_with_temper(Commander *commander, int temper) {
    Doctrine doctrine = commander->doctrine;
    doctrine.horizon *= TEMPER_FACTORS[temper].horizon;
    doctrine.respect *= TEMPER_FACTORS[temper].respect;
    doctrine.denial *= TEMPER_FACTORS[temper].denial;
    assign_mines(&commander->belief, &doctrine, commander->miners, commander->earnings);
}

static inline int draw_mine(const float chances[MINES], uint64_t *random) {
    float left = (float)random_real(random);
    int mine = 0;
    while (mine < MINES - 1 && (left -= chances[mine]) > 0) mine++;
    return mine;
}

/* Each unseen enemy has been walking to a mine since it was last placed. */
static inline Game draw_world(const Belief *belief, uint64_t *random) {
    Game game = belief->game;
    game.random = random_bits(random);
    for (int mine = 1; mine < MINES; mine++)
        if (game.closes[mine] < game.round && random_real(random) < chance_open(belief, mine, game.round))
            game.closes[mine] = game.round + 1 + random_below(random, 36);
    for (EACH(slot, game.present & team_of(!belief->camp))) {
        Unit *hero = &game.units[slot];
        hero->post = draw_mine(belief->whereabouts[slot], random);
        if (has(game.alive, slot)) continue;
        hero->returns = belief->placed_in[slot];
        if (hero->returns > game.round) continue;
        Cell mine = MINE_CELLS[hero->post];
        hero->cell =
            along(hero->cell, mine,
                  least(4.5f * (game.round - hero->returns), positive_part(distance(hero->cell, mine) - 3)));
        game.alive |= only(slot);
    }
    return game;
}

static inline float play_world(Game game, const Commander *commander, const Game *posted, int rounds) {
    Orders orders;
    Squad squad;
    for (EACH(slot, commander->miners)) game.units[slot].post = posted->units[slot].post;
    for (int round = 0; round < rounds && !is_over(&game); round++) {
        for (int camp = 0; camp < 2; camp++)
            follow_script(&squad, &game, &commander->doctrine, camp, &orders);
        play_round(&game, &orders);
    }
    return final_value(&game, &commander->doctrine, commander->belief.camp);
}

static inline bool same_posts(const Game *first, const Game *second, Units heroes) {
    for (EACH(slot, heroes)) {
        if (first->units[slot].post != second->units[slot].post) return false;
    }
    return true;
}

static inline int best_temper(Commander *commander, Foresight foresight) {
    static Game posted[TEMPERS];
    float totals[TEMPERS] = {TEMPER_MARGIN * foresight.worlds};
    unsigned distinct = 0;
    for (int temper = 0; temper < TEMPERS; temper++) {
        Commander trial = *commander;
        assign_with_temper(&trial, temper);
        posted[temper] = trial.belief.game;
        bool is_new = true;
        for (EACH(other, distinct)) is_new &= !same_posts(&posted[temper], &posted[other], commander->miners);
        distinct |= (unsigned)is_new << temper;
    }
    for (int number = 0; number < foresight.worlds && distinct != 1; number++) {
        Game world = draw_world(&commander->belief, &commander->random);
        for (EACH(temper, distinct))
            totals[temper] += play_world(world, commander, &posted[temper], foresight.rounds);
    }
    int best = 0;
    for (EACH(temper, distinct)) {
        if (totals[temper] > totals[best]) best = temper;
    }
    return best;
}

static inline void plan_posts(Commander *commander, Foresight foresight) {
    int round = commander->belief.game.round;
    bool is_due = choose_miners(commander);
    if (round % foresight.interval == 0) commander->temper = best_temper(commander, foresight);
    if (is_due) assign_with_temper(commander, commander->temper);
}

#endif
