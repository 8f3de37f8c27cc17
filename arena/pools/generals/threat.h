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

enum { MOST_STACKS = 5, MOST_LEADERS = 6 };

/* A player's main, and then their largest other armies. `leaders` has positions in the list of generals. */
typedef struct {
    uint8_t count, cells[MOST_STACKS], leader_count, leaders[MOST_LEADERS];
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
    Stacks stacks = {1, {home_of(game, player)}, 1, {player}};
    for (int at = 2; at < game->general_count && stacks.leader_count < MOST_LEADERS; at++)
        if (game->generals[at].kind == SUB && game->owner[game->generals[at].cell] == player)
            stacks.leaders[stacks.leader_count++] = at;
    int least = 2;
    FOR_CELLS(cell, game->land[player]) {
        if (game->army[cell] < least || cell == stacks.cells[0]) continue;
        int at = stacks.count < MOST_STACKS ? stacks.count++ : MOST_STACKS - 1;
        for (; at > 1 && game->army[stacks.cells[at - 1]] < game->army[cell]; at--)
            stacks.cells[at] = stacks.cells[at - 1];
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
    for (int casters = larger(assault.free_casters, 1);
         casters <= larger(assault.casters, assault.free_casters); casters++) {
        int hired = RECRUIT_PRICE * (casters - assault.free_casters), able = smaller(casters, CASTERS);
        if (hired >= limit) break;
        for (int strikes = 0; strikes <= larger(able - assault.spent_strikes, 0); strikes++) {
            double force = assault.force,
                   wall = (garrison.soldiers - STRIKE_DAMAGE * strikes) * garrison.defence;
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

/* The round of a player's next turn. Player 0's follows the update of the round, if player 1 is moving now.
 */
static inline int next_round(const Game *game, int player) { return game->round + (player < game->mover); }

/* The army moves from one cell to another with some rushes, if nothing is in the way. */
static inline int open_moves(const Game *game, int from, int to, int rushes) {
    int leap = SKILL_RANGE * rushes;
    int moves = larger(abs(row_of(from) - row_of(to)) - leap, 0) +
                larger(abs(column_of(from) - column_of(to)) - leap, 0);
    return larger(moves, is_held(game, to));
}

/* Whether the stack on `cell` could pick up the one on `other` on its way, or that one could attack first. */
static inline bool can_join(const Game *game, int cell, int other, const Reach *reach, int rushes,
                            int moves) {
    if (!has(&reach->from[rushes][moves], other)) return false;
    if (has(&reach->from[0][1], other) && has(&reach->from[rushes][moves - 1], cell)) return true;
    for (int first = 0; first <= rushes; first++) {
        int left = moves - open_moves(game, cell, other, first);
        if (left > 0 && has(&reach->from[rushes - first][left], other)) return true;
    }
    return false;
}

/* The soldiers of a stack in its owner's next turn, with those of the largest other that can join it. */
static inline int muster(const Game *game, const Stacks *stacks, int cell, const Reach *reach, int rushes,
                         int moves) {
    int player = game->owner[cell], soldiers = game->army[cell], joining = 0;
    if (has_leader(game, cell) && player < game->mover)
        soldiers += (int)trait_of(general_on(game, cell), PRODUCTION);
    for (int at = 0; at < stacks->count; at++) {
        int other = stacks->cells[at];
        if (other != cell && game->army[other] > joining && can_join(game, cell, other, reach, rushes, moves))
            joining = game->army[other];
    }
    return soldiers + joining;
}

/* Counts the leaders that could rush with a stack, and adds those that could cast on the target for free.
   A leader that stands a little ahead can take the stack over from the one before. */
static inline int count_leaders(const Game *game, const Stacks *stacks, int cell, int target,
                                Assault *assault) {
    int round = next_round(game, game->owner[cell]), rushers = 0, relays = 0;
    for (int at = 0; at < stacks->leader_count; at++) {
        const General *leader = &game->generals[stacks->leaders[at]];
        int steps = (int)trait_of(leader, MOBILITY), far = chebyshev(leader->cell, target);
        bool is_along = manhattan(leader->cell, cell) <= (has_leader(game, cell) ? 0 : steps);
        bool is_ahead = far <= chebyshev(cell, target) && chebyshev(leader->cell, cell) <= SKILL_RANGE + 1;
        if (leader->ready[RUSH] <= round) rushers += is_along, relays += is_ahead && !is_along;
        if (!is_along && far > SKILL_RANGE + 1) continue;
        assault->free_casters++;
        assault->spent_strikes += leader->ready[STRIKE] > round;
    }
    return rushers ? rushers + relays : 0;
}

/* For the stack on one cell. Like the functions below, it gives `limit` if that is less than the price. */
static inline int stack_price(const Game *game, const Stacks *stacks, int cell, const Reach *reach,
                              Garrison garrison, int limit) {
    int player = game->owner[cell], level = game->sides[player].techs[ARMY_MOVES];
    if (limit <= TECH_PRICES[ARMY_MOVES][0] &&
        !has(&reach->from[smaller(stacks->leader_count, 3)][MOVES[level]], cell))
        return limit; /* The usual case. */
    Assault present = {0};
    int rushers = count_leaders(game, stacks, cell, garrison.cell, &present);
    for (int tech = 0; level < 3 && tech < limit; tech += TECH_PRICES[ARMY_MOVES][level++]) {
        int moves = MOVES[level];
        for (int rushes = 0; rushes <= smaller(larger(moves, rushers), RUSH_CHAIN); rushes++) {
            int recruits = larger(rushes - rushers, 0),
                fare = tech + RUSH_PRICE * rushes + RECRUIT_PRICE * recruits;
            if (fare >= limit) break;
            if (!has(&reach->from[rushes][moves], cell)) continue;
            int slack = has(&reach->from[rushes][moves - 1], cell);
            int arriving =
                larger(muster(game, stacks, cell, reach, rushes, moves) - moves - rushes + slack, 1);
            Assault assault = present;
            assault.force = arriving * strength(game, cell, COMMAND) * (can_fire(game, player) ? 3 : 1);
            assault.casters = larger(moves + 1 - larger(rushes, 1), 1) + slack;
            assault.free_casters += recruits && !rushers;
            limit = fare + skills_price(assault, garrison, limit - fare);
            break;
        }
    }
    return limit;
}

/* What it costs to bring a leader within range of a cell, by walking over its own land and by a rush. */
static inline int approach_price(const Game *game, const General *leader, int target) {
    int player = game->owner[leader->cell], steps = (int)trait_of(leader, MOBILITY);
    if (chebyshev(leader->cell, target) > 2 * SKILL_RANGE + steps) return UNAFFORDABLE;
    CellSet places = only(leader->cell), spots = without(within_range(only(target)), only(target));
    while (steps--) places = both(within_step(places), without(game->land[player], routes.wells));
    if (!is_empty(both(places, spots))) return 0;
    bool can_rush = RUSH_CHAIN && leader->ready[RUSH] <= next_round(game, player);
    return can_rush && !is_empty(both(within_range(places), both(spots, terrain.open[climbs(game, player)])))
               ? RUSH_PRICE
               : UNAFFORDABLE;
}

/* Strikes ignore defence. Once they have all but emptied a main, the soldiers of any cell nearby take it. */
static inline int rout_price(const Game *game, int player, const Stacks *stacks, const Reach *reach,
                             Garrison garrison, int limit) {
    int round = next_round(game, player), moves = MOVES[game->sides[player].techs[ARMY_MOVES]], soldiers = 0;
    CellSet near = both(game->land[player], reach->from[0][moves]);
    FOR_CELLS(cell, near)
    soldiers = larger(soldiers, smaller(game->army[cell], 1 + round / 10) - 1 +
                                    (round > game->round && round % 10 == 1));
    if (soldiers <= 0) return limit;
    int strikes =
        (garrison.soldiers - (int)(soldiers / garrison.defence) + STRIKE_DAMAGE - 1) / STRIKE_DAMAGE;
    int price = strikes * STRIKE_PRICE;
    if (strikes > CASTERS || price >= limit) return limit;
    for (int at = 0; at < stacks->leader_count && strikes > 0; at++) {
        const General *leader = &game->generals[stacks->leaders[at]];
        int approach =
            leader->ready[STRIKE] > round ? UNAFFORDABLE : approach_price(game, leader, garrison.cell);
        if (approach < UNAFFORDABLE) price += approach, strikes--;
    }
    return strikes <= size_of(near) ? smaller(limit, larger(price + RECRUIT_PRICE * strikes, 0)) : limit;
}

/* For the cheapest attack that a player has. */
static inline int capture_price(const Game *game, int player, const Stacks *stacks, Garrison garrison,
                                int limit) {
    const Reach *reach = reach_to(climbs(game, player), garrison.cell);
    for (int at = 0; at < stacks->count; at++)
        if (game->owner[stacks->cells[at]] == player)
            limit = stack_price(game, stacks, stacks->cells[at], reach, garrison, limit);
    return rout_price(game, player, stacks, reach, garrison, limit);
}

/* Whether the mover seems able to win at once. */
static inline bool seems_won(const Game *game, const Stacks *stacks) {
    return capture_price(game, game->mover, stacks, garrison_of(game, !game->mover), coins(game) + 1) <=
           coins(game);
}

#endif
