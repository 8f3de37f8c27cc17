/* The worth of a position: a weighted sum of what each player has, as the log of the odds of winning. */
#ifndef VALUE_H
#define VALUE_H

#include "turn.h"

enum {
    COINS,
    ROOT_COINS,
    INCOME,
    ROOT_INCOME,
    WELLS,
    MAIN_ARMY,
    ROOT_MAIN_ARMY,
    FIELD_ARMY, /* Soldiers away from the main, beyond one in each cell. */
    LAND,
    MAIN_PRODUCTION,
    SUB_PRODUCTION,
    WALLS,
    MOBILE,
    EXTRA_MOVES,
    CLIMBING,
    NEUTRAL_CLAIMS, /* The sum of the player's claims to neutral wells. */
    ENEMY_CLAIMS,   /* The same for the enemy's wells, by their level. */
    NEXT_WELL,      /* How soon the player can take one more. */
    NEXT_RAID,      /* The same for the enemy's wells, by their level. */
    OPEN_RAID,      /* The same, for those that their main is far from. */
    NEXT_SUB,
    IN_BOG,
    OFF_CENTRE,
    SKILLS_SPENT,
    ARMED,           /* From 0 to 1: whether the player has the price of a duel. */
    ARMED_AND_CLOSE, /* That, by how close the mains are. */
    CORNERING,       /* That, by how far the enemy is from the centre. */
    ARMING,          /* From 0 to 1: how soon the player will have that price. */
    HUNTING,         /* Armed and close, against an enemy who will not soon be armed. */
    HUNT_ROOM,       /* That, by the open ground around the enemy's main. */
    HUNT_CLAIMS,     /* Armed against such an enemy, by the claims to their wells. */
    THREAT,          /* From 0 to 1: how nearly the player can pay for a capture now. */
    TO_MOVE,
    FEATURES
};

/* The weights go from those of the opening to those of the middle game, between these rounds. */
enum { OPENING_ROUND = 10, MIDDLE_ROUND = 50 };

/* Fitted by logistic regression to games between the searching bots, and then tuned by self-play. Features
   overlap, so the sign of one weight alone says little. */
static const double WEIGHTS[FEATURES][2] = {
    [COINS] = {0.0097, 0.0061},
    [ROOT_COINS] = {0.55, 0.54},
    [INCOME] = {0.21, 0.097},
    [ROOT_INCOME] = {4, 1.5},
    [WELLS] = {0.26, 0.46},
    [MAIN_ARMY] = {-0.0029, 0.017},
    [ROOT_MAIN_ARMY] = {-0.017, 0.81},
    [FIELD_ARMY] = {0.055, 0.025},
    [LAND] = {0.012, 0.025},
    [MAIN_PRODUCTION] = {3.7, 3},
    [SUB_PRODUCTION] = {0.57, 0.57},
    [WALLS] = {-0.26, 0.33},
    [MOBILE] = {-0.34, 0.51},
    [EXTRA_MOVES] = {0.047, 0.16},
    [CLIMBING] = {0.57, 1.3},
    [NEUTRAL_CLAIMS] = {0.14, -0.08},
    [ENEMY_CLAIMS] = {1.3, 0.66},
    [NEXT_WELL] = {2.1, -0.11},
    [NEXT_RAID] = {2.3, 1.3},
    [OPEN_RAID] = {0.36, -0.11},
    [NEXT_SUB] = {-0.0072, -0.1},
    [IN_BOG] = {-0.39, -0.35},
    [OFF_CENTRE] = {-0.044, -0.034},
    [SKILLS_SPENT] = {-0.81, -0.039},
    [ARMED] = {-1, -1.1},
    [ARMED_AND_CLOSE] = {1.1, 2.2},
    [CORNERING] = {-0.58, 0.81},
    [ARMING] = {0.23, 1.2},
    [HUNTING] = {0.76, -0.069},
    [HUNT_ROOM] = {-0.062, 1.1},
    [HUNT_CLAIMS] = {0.7, -0.15},
    [THREAT] = {1.8, 0.7},
    [TO_MOVE] = {0.039, 0.18},
};

/* From 0 to 1: how likely a well is to fall soon to the main that is `steps` away, and not to the other. */
static inline double claim(int steps, int enemy_steps) {
    if (steps == FAR) return 0;
    double lead = smaller(enemy_steps, 30) - steps;
    return (0.5 + 0.5 * lead / (fabs(lead) + 3)) * 12 / (12 + steps);
}

/* From 0 to 1: how soon some stack could take a cell. The main may have to wait for soldiers. */
static inline double nearness(const Game *game, const Stacks *stacks, int cell, const uint8_t *distances) {
    int home = stacks->cells[0], steps = distances[home];
    if (steps == FAR) return 0;
    double wait =
        2 * (game->army[cell] + steps + 1 - game->army[home]) / trait_of(general_on(game, home), PRODUCTION);
    double moves = steps + (wait > 0 ? wait / 2 : 0);
    for (int at = 1; at < stacks->count; at++) {
        steps = distances[stacks->cells[at]];
        if (steps < moves && game->army[stacks->cells[at]] > game->army[cell] + steps) moves = steps;
    }
    return 5 / (5 + moves);
}

static inline void describe_general(const Game *game, int player, const Stacks *stacks,
                                    const General *general, double *features) {
    int owner = game->owner[general->cell];
    if (general->kind == SUB && owner == player) features[SUB_PRODUCTION] += trait_of(general, PRODUCTION);
    if (general->kind == SUB && owner != player) {
        double near = 2.0 / (2 + manhattan(general->cell, stacks->cells[0]));
        if (near > features[NEXT_SUB]) features[NEXT_SUB] = near;
    }
    if (general->kind != WELL) return;
    if (owner == player) {
        features[WELLS]++;
        features[INCOME] += trait_of(general, PRODUCTION);
        return;
    }
    const uint8_t *distances = distances_to(game, player, ON_FOOT, general->cell);
    int enemy_steps = distances_to(game, !player, ON_FOOT, general->cell)[home_of(game, !player)],
        next = owner == NEUTRAL ? NEXT_WELL : NEXT_RAID;
    double level = 1 + general->levels[PRODUCTION] / 2.0,
           soon = level * nearness(game, stacks, general->cell, distances);
    features[owner == NEUTRAL ? NEUTRAL_CLAIMS : ENEMY_CLAIMS] +=
        level * claim(distances[home_of(game, player)], enemy_steps);
    if (soon > features[next]) features[next] = soon;
    double open = soon * enemy_steps / (enemy_steps + 5);
    if (owner != NEUTRAL && open > features[OPEN_RAID]) features[OPEN_RAID] = open;
}

static inline void describe_threats(const Game *game, int player, const Stacks *stacks, double *features) {
    enum { FORESIGHT = 60 };
    int money = game->sides[player].coins, home = home_of(game, player), target = home_of(game, !player);
    double spare = money + 2 * features[INCOME] - duel_price(game, player);
    features[ARMED] = 0.5 + 0.5 * spare / (fabs(spare) + 10);
    features[ARMED_AND_CLOSE] = features[ARMED] * 8 / larger(manhattan(home, target), 6);
    features[CORNERING] = features[ARMED_AND_CLOSE] * manhattan(target, CENTRE) / 7;
    features[ARMING] = spare >= 0 ? 1 : 6 / (6 - spare / (features[INCOME] + 0.5));
    int lacking =
        larger(capture_price(game, player, stacks, garrison_of(game, !player), money + FORESIGHT) - money, 0);
    features[THREAT] =
        (1 - (double)lacking / FORESIGHT) * (features[INCOME] + 1) / (features[INCOME] + 1 + lacking / 4.0);
}

static inline void describe_player(const Game *game, int player, double *features) {
    const General *main = &game->generals[player];
    const Side *side = &game->sides[player];
    Stacks stacks = stacks_of(game, player);
    memset(features, 0, FEATURES * sizeof *features);
    for (int at = 2; at < game->general_count; at++)
        describe_general(game, player, &stacks, &game->generals[at], features);
    int field_army = -game->army[main->cell], land = 0;
    FOR_CELLS(cell, game->land[player]) field_army += game->army[cell], land++;
    features[COINS] = side->coins;
    features[ROOT_COINS] = sqrt(side->coins + 10);
    features[ROOT_INCOME] = sqrt(features[INCOME] + 1);
    features[MAIN_ARMY] = game->army[main->cell];
    features[ROOT_MAIN_ARMY] = sqrt(game->army[main->cell] + 4);
    features[FIELD_ARMY] = field_army - land;
    features[LAND] = land;
    features[MAIN_PRODUCTION] = main->levels[PRODUCTION];
    features[WALLS] = main->levels[DEFENCE];
    features[MOBILE] = main->levels[MOBILITY] > 0;
    features[EXTRA_MOVES] = side->techs[ARMY_MOVES];
    features[CLIMBING] = side->techs[CLIMB];
    features[IN_BOG] = has(&terrain.bogs, main->cell);
    features[OFF_CENTRE] = manhattan(main->cell, CENTRE);
    features[SKILLS_SPENT] = !is_ready(game, main, RUSH) + !is_ready(game, main, STRIKE);
    features[TO_MOVE] = game->mover == player;
    describe_threats(game, player, &stacks, features);
}

static inline void describe(const Game *game, double features[2][FEATURES]) {
    for (int player = 0; player < 2; player++) describe_player(game, player, features[player]);
    for (int player = 0; player < 2; player++) {
        double *mine = features[player], unarmed = 1 - features[!player][ARMING];
        CellSet open = terrain.open[climbs(game, !player)], room = only(home_of(game, !player));
        for (int step = 0; step < 3; step++) room = both(within_step(room), open);
        mine[HUNTING] = mine[ARMED_AND_CLOSE] * unarmed;
        mine[HUNT_ROOM] = mine[HUNTING] * size_of(room) / 25;
        mine[HUNT_CLAIMS] = mine[ARMED] * unarmed * mine[ENEMY_CLAIMS];
    }
}

static inline double weigh(const Game *game, double features[2][FEATURES], int player) {
    double value = 0;
    double phase = (double)(smaller(larger(game->round, OPENING_ROUND), MIDDLE_ROUND) - OPENING_ROUND) /
                   (MIDDLE_ROUND - OPENING_ROUND);
    for (int at = 0; at < FEATURES; at++)
        value += ((1 - phase) * WEIGHTS[at][0] + phase * WEIGHTS[at][1]) *
                 (features[player][at] - features[!player][at]);
    return value;
}

static inline double value_for(const Game *game, int player) {
    double features[2][FEATURES];
    describe(game, features);
    return weigh(game, features, player);
}

#endif
