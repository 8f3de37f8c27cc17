/* Posts the miners by a learnt policy. One hero after another takes the mine that the network likes best,
   given the posts of all the others. */
#ifndef DISPATCH_H
#define DISPATCH_H

#include "commander.h"
#include "survey.h"
#include "weights.h"

static inline int best_mine(const Survey *survey, int slot) {
    Inputs hero = describe_hero(survey, slot);
    int best = CENTRE;
    float best_liking = -INFINITY;
    for (int mine = 0; mine < MINES; mine++) {
        Inputs inputs = hero;
        describe_option(&inputs, survey, slot, mine);
        float liking = evaluate(&POSTING_NETWORK, inputs.of);
        if (liking > best_liking) best = mine, best_liking = liking;
    }
    return best;
}

/* The treasury spares a hero that is the only one at an open mine. */
static inline float likely_earnings(const Survey *survey, int slot) {
    const Game *game = &survey->belief->game;
    const Unit *hero = &game->units[slot];
    float rounds =
        smaller(game->closes[hero->post] - game->round, 20) - survey->ways[slot % TEAM][hero->post];
    bool has_help = within(game, living(game, camp_of(slot)) & ~only(slot), MINE_CELLS[hero->post], 100);
    return positive_part(rounds) * mining_rate(hero) * (has_help ? 0.3f : 1);
}

/* The network is cheap, so it decides in every round. */
static inline void dispatch_miners(Commander *commander) {
    Survey survey;
    choose_miners(commander);
    take_survey(&survey, &commander->belief, commander->miners);
    for (EACH(slot, commander->miners)) {
        commander->belief.game.units[slot].post = best_mine(&survey, slot);
        commander->earnings[slot] = likely_earnings(&survey, slot);
    }
}

#endif
