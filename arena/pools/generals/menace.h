/* What a player's coins threaten in their next turn: the range that they buy, and what they lack for the
   enemy's main. */
#ifndef MENACE_H
#define MENACE_H

#include "survey.h"
#include "threat.h"

static inline int next_coins(const Game *game, int player, int income) {
    return game->sides[player].coins + (player < game->mover ? income : 0);
}

/* The part of a reach that these coins pay for. Each rush beyond the leaders' own also takes a recruit. */
static inline CellSet affordable(const Reach *reach, int level, int leaders, int money) {
    CellSet cells = {{0}};
    for (; level < MOVE_LEVELS && money >= 0; money -= TECH_PRICES[ARMY_MOVES][level++]) {
        int rushes =
            smaller(money / RUSH_PRICE, (money + leaders * RECRUIT_PRICE) / (RUSH_PRICE + RECRUIT_PRICE));
        cells = either(cells, reach->from[smaller(rushes, MOST_RUSHES)][MOVES[level]]);
    }
    return cells;
}

/* The coins that a player with `money` lacks for a capture, up to `most`. Unlike `capture_price`, it knows
   that CLIMB can be bought on the way, and that a main on a mountain is safe until it is. */
static inline int lacking_coins(const Game *game, int player, const Stacks *stacks, int money, int most) {
    Garrison garrison = garrison_of(game, !player);
    int price = money + most, level = game->sides[player].techs[ARMY_MOVES];
    for (int climb = climbs(game, player), tech = 0; climb < 2 && tech < price;
         climb++, tech = TECH_PRICES[CLIMB][0]) {
        if (!has(&terrain.open[climb], garrison.cell)) continue;
        const Reach *reach = reach_to(climb, garrison.cell);
        CellSet near = affordable(reach, level, stacks->leader_count, price - tech);
        for (int at = 0; at < stacks->count; at++)
            if (has(&near, stacks->cells[at]))
                price = tech + stack_price(game, stacks, stacks->cells[at], reach, garrison, price - tech);
        price = tech + rout_price(game, player, stacks, reach, garrison, price - tech);
    }
    return price - money;
}

static inline int largest_stack(const Game *game, const Stacks *stacks) {
    return stacks->cells[stacks->count > 1 && game->army[stacks->cells[1]] > game->army[stacks->cells[0]]];
}

/* The skills with which a stack would take the enemy's main, wherever the two met. */
static inline int force_price(const Game *game, int player, const Stacks *stacks, int cell) {
    enum { TOLL = 3, ROOM_FOR_CASTERS = 3, DEAREST = 400 };
    Assault assault = {larger(game->army[cell] - TOLL, 1) * (can_fire(game, player) ? 3 : 1),
                       ROOM_FOR_CASTERS, 0, 0};
    for (int at = 0; at < stacks->leader_count; at++) {
        const General *leader = &game->generals[stacks->leaders[at]];
        if (manhattan(leader->cell, cell) > 1) continue;
        assault.free_casters++;
        assault.spent_strikes += leader->ready[STRIKE] > game->round + 2;
    }
    return skills_price(assault, garrison_of(game, !player), DEAREST);
}

#endif
