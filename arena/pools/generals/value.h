/* The worth of a position: a weighted sum of what each player has, as the log of the odds of winning. */
#ifndef VALUE_H
#define VALUE_H

#include "turn.h"

enum {
    COINS, FIRST_COINS, INCOME, ROOT_INCOME, WELLS, MAIN_ARMY, ROOT_MAIN_ARMY, FIELD_ARMY, MAIN_PRODUCTION, SUB_PRODUCTION,
    LAND, WALLS, MOBILE, EXTRA_MOVES, CLIMBING, NEAR_NEUTRAL_WELLS, NEAR_ENEMY_WELLS, NEXT_WELL, OFF_CENTRE, SKILLS_SPENT, TO_MOVE, FEATURES
};

/* Fitted by logistic regression to the results of games between varied doctrines. */
static const double WEIGHTS[FEATURES] = {0.01, 0.0, 0.15, 0.2, 0.5, 0.01, 0.1, 0.008, 0.3, 0.2, 0.01, 0.3, 0.2, 0.8, 0.9, 0.4, 0.4, 0.4, -0.02, -0.1, 0};

/* From 0 to 1: how likely a well is to fall to the main that is `steps` away and not to the other. */
static inline double claim(int steps, int enemy_steps) {
    if (steps == FAR) return 0;
    double lead = smaller(enemy_steps, 30) - steps;
    return (0.5 + 0.5 * lead / (fabs(lead) + 3)) * 12 / (12 + steps);
}

static inline void count_general(const Game *game, int player, const General *general, double *features) {
    int owner = game->owner[general->cell];
    if (general->kind == SUB && owner == player) features[SUB_PRODUCTION] += trait_of(general, PRODUCTION);
    if (general->kind != WELL) return;
    if (owner == player) {
        features[WELLS]++;
        features[INCOME] += trait_of(general, PRODUCTION);
        return;
    }
    int steps = distances_to(game, player, ON_FOOT, general->cell)[home_of(game, player)];
    double share = claim(steps, distances_to(game, !player, ON_FOOT, general->cell)[home_of(game, !player)]);
    if (owner == NEUTRAL) features[NEAR_NEUTRAL_WELLS] += share;
    else features[NEAR_ENEMY_WELLS] += share * (1 + general->levels[PRODUCTION] / 3.0);
    if (share > features[NEXT_WELL]) features[NEXT_WELL] = share;
}

static inline void describe(const Game *game, int player, double *features) {
    const General *main = &game->generals[player];
    const Side *side = &game->sides[player];
    memset(features, 0, FEATURES * sizeof *features);
    for (int at = 2; at < game->general_count; at++) count_general(game, player, &game->generals[at], features);
    int field_army = -game->army[main->cell], land = 0;
    FOR_CELLS(cell, game->land[player]) field_army += game->army[cell], land++;
    features[COINS] = side->coins;
    features[FIRST_COINS] = sqrt(side->coins + 10);
    features[ROOT_INCOME] = sqrt(features[INCOME] + 1);
    features[MAIN_ARMY] = game->army[main->cell];
    features[ROOT_MAIN_ARMY] = sqrt(game->army[main->cell] + 4);
    features[FIELD_ARMY] = field_army - land;
    features[MAIN_PRODUCTION] = trait_of(main, PRODUCTION);
    features[LAND] = land;
    features[WALLS] = main->levels[DEFENCE];
    features[MOBILE] = main->levels[MOBILITY] > 0;
    features[EXTRA_MOVES] = MOVES[side->techs[ARMY_MOVES]];
    features[CLIMBING] = side->techs[CLIMB];
    features[OFF_CENTRE] = manhattan(main->cell, CENTRE);
    features[SKILLS_SPENT] = !is_ready(game, main, RUSH) + !is_ready(game, main, STRIKE);
    features[TO_MOVE] = game->mover == player;
}

static inline double value_for(const Game *game, int player) {
    double mine[FEATURES], theirs[FEATURES], value = 0;
    describe(game, player, mine);
    describe(game, !player, theirs);
    for (int at = 0; at < FEATURES; at++) value += WEIGHTS[at] * (mine[at] - theirs[at]);
    return value;
}

#endif
