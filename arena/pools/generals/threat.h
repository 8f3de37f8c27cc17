/* A quick estimate of the coins that it costs to take a main in one turn. Coins are a threat: they buy range
   (more moves, and rushes by subs recruited on the way) and force (strikes, and auras that multiply). */
#ifndef THREAT_H
#define THREAT_H

#include "routes.h"

/* The most rushes that the bot imagines in one turn, for either side. */
static const int RUSH_CHAIN = 5; // tune: 0 to 5
/* The most leaders that it imagines using skills in one attack. */
static const int CASTERS = 6; // tune: 0 to 6
/* Whether it thinks of COMMAND and WEAKEN. */
static const int USES_AURAS = 1; // tune: 0 to 1

enum { MOST_STACKS = 5 };

/* A player's main, and then their largest other armies. */
typedef struct {
    int count, cells[MOST_STACKS];
} Stacks;

/* What an attack must overcome. `defence` multiplies the soldiers. */
typedef struct {
    int cell, soldiers;
    double defence;
} Garrison;

/* What an attack arrives with. */
typedef struct {
    double force;
    int casters, free_casters; /* There is room for `casters` leaders, and the others must be recruited. */
    int spent_strikes;         /* Those of the free casters that are cooling down. */
} Assault;

static inline Stacks stacks_of(const Game *game, int player) {
    Stacks stacks = {1, {home_of(game, player)}};
    int least = 2;
    FOR_CELLS(cell, game->land[player]) {
        if (game->army[cell] < least || cell == stacks.cells[0]) continue;
        int at = stacks.count < MOST_STACKS ? stacks.count++ : MOST_STACKS - 1;
        for (; at > 1 && game->army[stacks.cells[at - 1]] < game->army[cell]; at--) stacks.cells[at] = stacks.cells[at - 1];
        stacks.cells[at] = cell;
        if (stacks.count == MOST_STACKS) least = game->army[stacks.cells[MOST_STACKS - 1]] + 1;
    }
    return stacks;
}

static inline Garrison garrison_of(const Game *game, int player) {
    int home = home_of(game, player);
    return (Garrison){home, game->army[home], strength(game, home, FORTIFY)};
}

/* The price of the cheapest skills that make an assault win, or `limit` if that is less. */
static inline int skills_price(Assault assault, Garrison garrison, int limit) {
    if (assault.force > garrison.soldiers * garrison.defence) return 0;
    for (int casters = larger(assault.free_casters, 1); casters <= larger(assault.casters, assault.free_casters); casters++) {
        int hired = RECRUIT_PRICE * (casters - assault.free_casters), able = smaller(casters, CASTERS);
        if (hired >= limit) break;
        for (int strikes = 0; strikes <= larger(able - assault.spent_strikes, 0); strikes++) {
            double force = assault.force, wall = (garrison.soldiers - STRIKE_DAMAGE * strikes) * garrison.defence;
            int price = hired + STRIKE_PRICE * strikes;
            for (int auras = 0; force <= wall && auras < 2 * able * USES_AURAS && price < limit; auras++) {
                force *= auras < able ? 1.5 : 4.0 / 3;
                price += AURA_PRICE;
            }
            if (force > wall) limit = smaller(limit, price);
        }
    }
    return limit;
}

/* For the stack on one cell. Like the functions below, it gives `limit` if that is less than the price. */
static inline int stack_price(const Game *game, int cell, const Reach *reach, Garrison garrison, int limit) {
    int player = game->owner[cell], first_level = game->sides[player].techs[ARMY_MOVES];
    const General *leader = has_leader(game, cell) ? general_on(game, cell) : NULL;
    /* Player 0 next moves after the update of the round, if player 1 is moving now. */
    int round = game->round + (player < game->mover);
    int soldiers = game->army[cell] + (leader && round > game->round ? (int)trait_of(leader, PRODUCTION) : 0);
    bool can_rush = leader && leader->ready[RUSH] <= round;
    for (int level = first_level, tech = 0; level < 3 && tech < limit; tech += TECH_PRICES[ARMY_MOVES][level++]) {
        int moves = MOVES[level];
        for (int rushes = 0; rushes <= smaller(moves, RUSH_CHAIN); rushes++) {
            int recruits = larger(rushes - can_rush, 0), fare = tech + RUSH_PRICE * rushes + RECRUIT_PRICE * recruits;
            if (fare >= limit) break;
            if (!has(&reach->from[rushes][moves], cell)) continue;
            int slack = has(&reach->from[rushes][moves - 1], cell), arriving = soldiers - moves - rushes + slack;
            if (arriving < 1) break;
            Assault assault = {arriving * strength(game, cell, COMMAND) * (can_fire(game, player) ? 3 : 1),
                               moves + 1 - larger(rushes, 1) + slack, leader || rushes,
                               leader && !recruits && leader->ready[STRIKE] > round};
            limit = fare + skills_price(assault, garrison, limit - fare);
            break;
        }
    }
    return limit;
}

/* For the cheapest of a player's stacks. */
static inline int capture_price(const Game *game, int player, const Stacks *stacks, Garrison garrison, int limit) {
    const Reach *reach = reach_to(game, player, garrison.cell);
    for (int at = 0; at < stacks->count; at++)
        if (game->owner[stacks->cells[at]] == player) limit = stack_price(game, stacks->cells[at], reach, garrison, limit);
    return limit;
}

/* Whether the mover seems able to win at once. */
static inline bool seems_won(const Game *game, const Stacks *stacks) {
    return capture_price(game, game->mover, stacks, garrison_of(game, !game->mover), coins(game) + 1) <= coins(game);
}

#endif
