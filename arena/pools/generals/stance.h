/* Where the main can end this turn, what it can buy to be safe there, and a quick choice among those. */
#ifndef STANCE_H
#define STANCE_H

#include "turn.h"

/* In coins: what a fleeing main gives for each coin that the enemy lacks, and for each step nearer the
   centre. */
static const double FLIGHT_MARGIN = 0.05; // tune: 0 to 0.5
static const double FLIGHT_CENTRE = 1;    // tune: 0 to 10
/* The same, for each step further from the enemy's main. */
static const double FLIGHT_DISTANCE = 1.5; // tune: 0 to 10
/* The share of its price that an upgrade of defence counts as lost, since it would be bought some day anyway.
 */
static const double FLIGHT_WALLS = 0.95; // tune: 0 to 1.5

enum { MOST_WAYS = 96, AMPLE_MARGIN = 60 };

/* The main's way: some steps with its soldiers, and perhaps a rush after them. */
typedef struct {
    uint8_t end, steps, path[4];
    bool rushes;
    int price, soldiers;
} Way;

/* What can be bought for safety, in the order in which it is bought. */
enum { NO_GUARD, ONE_WALL, TWO_WALLS, FORTIFIED, WEAKENING, GUARDS };

static inline int mobility_price(const Game *game, int steps) {
    General main = game->generals[game->mover];
    int price = 0;
    while (main.steps < steps && price < UNAFFORDABLE) {
        price += upgrade_price(&main, MOBILITY);
        main.steps += ++main.levels[MOBILITY];
    }
    return price;
}

/* Adds the way on from `way` to a cell, unless the cell has been reached or is too well held. */
static inline void extend_way(const Game *game, Way way, int to, CellSet *seen, Way *ways, int *count) {
    if (*count == MOST_WAYS || !can_enter(game, to) || has(seen, to) || is_held(game, to) ||
        is_frozen(game, to))
        return;
    if (game->owner[to] != game->mover && way.soldiers <= soldiers_to_take(game, way.end, to)) return;
    if (way.soldiers < 2 || way.price > coins(game)) return;
    way.soldiers += (game->owner[to] == game->mover ? game->army[to] : -game->army[to]) - 1;
    way.end = to;
    insert(seen, to);
    ways[(*count)++] = way;
}

/* One way to each cell. The first is to stay. Rushes start from the ends of ways of up to `run_up` steps. */
static inline int list_ways(const Game *game, int run_up, Way *ways) {
    int home = home_of(game, game->mover), count = 1;
    CellSet seen = only(home);
    ways[0] = (Way){.end = home, .soldiers = game->army[home]};
    if (is_frozen(game, home)) return count;
    for (int at = 0; at < count && ways[at].steps < smaller(moves_left(game), 4); at++) {
        Way way = ways[at];
        way.price = mobility_price(game, ++way.steps);
        for (int side = 0; side < 4; side++) {
            way.path[way.steps - 1] = way.end + STEPS[side];
            extend_way(game, way, way.end + STEPS[side], &seen, ways, &count);
        }
    }
    if (!RUSH_CHAIN || !can_cast(game, home, RUSH)) return count;
    for (int at = 0, walks = count; at < walks && ways[at].steps <= run_up; at++) {
        Way way = ways[at];
        way.rushes = true;
        way.price += RUSH_PRICE;
        if (way.price > coins(game)) break;
        CellSet landings = without(within_range(only(way.end)), seen);
        FOR_CELLS(to, landings) extend_way(game, way, to, &seen, ways, &count);
    }
    return count;
}

/* It stops early if auras have made a fight harder than the way supposed. */
static inline void follow_way(Game *game, const Way *way) {
    for (int at = 0; at < way->steps; at++) {
        int home = home_of(game, game->mover);
        if (!general_on(game, home)->steps) upgrade(game, home, MOBILITY);
        if (!can_escort(game, home, way->path[at])) return;
        escort(game, home, way->path[at]);
    }
    int home = home_of(game, game->mover);
    if (way->rushes && can_land(game, home, way->end)) rush(game, home, way->end);
}

/* The price of one more guard, or UNAFFORDABLE. `factor` gets what it does for the main's defence. */
static inline int guard_price(const Game *game, int guard, double *factor) {
    const General *main = &game->generals[game->mover];
    if (is_frozen(game, main->cell)) return UNAFFORDABLE;
    if (guard >= FORTIFIED) {
        *factor = guard == FORTIFIED ? 1.5 : 4.0 / 3;
        return USES_AURAS && is_ready(game, main, guard == FORTIFIED ? FORTIFY : WEAKEN) ? AURA_PRICE
                                                                                         : UNAFFORDABLE;
    }
    *factor = guard == ONE_WALL ? 2 : 1.5;
    return main->levels[DEFENCE] < guard ? UPGRADE_PRICES[MAIN][DEFENCE][guard - 1] : UNAFFORDABLE;
}

/* Buys each guard up to `last` that the coins allow. */
static inline void buy_guards(Game *game, int last) {
    int home = home_of(game, game->mover);
    for (int guard = ONE_WALL; guard <= last; guard++) {
        double factor;
        if (guard_price(game, guard, &factor) > coins(game)) continue;
        if (guard >= FORTIFIED)
            cast_aura(game, home, guard == FORTIFIED ? FORTIFY : WEAKEN);
        else
            upgrade(game, home, DEFENCE);
    }
}

/* How good a refuge the end of a way is, with the fewest guards that make it safe. */
static inline double rate_refuge(const Turn *turn, const Way *way, double defence, int *guards) {
    Garrison garrison = {way->end, way->soldiers, defence};
    int left = coins(turn->game) - way->price, margin = shortfall(turn, garrison, AMPLE_MARGIN);
    double cost = way->price + way->steps + FLIGHT_CENTRE * manhattan(way->end, CENTRE), factor = 1;
    cost -= FLIGHT_DISTANCE * manhattan(way->end, turn->theirs.cells[0]);
    *guards = NO_GUARD;
    for (int guard = ONE_WALL; margin <= 0 && guard < GUARDS; guard++) {
        int price = guard_price(turn->game, guard, &factor);
        if (price > left) continue;
        left -= price;
        cost += guard < FORTIFIED ? FLIGHT_WALLS * price : price;
        garrison.defence *= factor;
        margin = shortfall(turn, garrison, AMPLE_MARGIN);
        *guards = guard;
    }
    return margin > 0 ? FLIGHT_MARGIN * margin - cost : margin - UNAFFORDABLE;
}

/* Takes the main to the best refuge. It considers a rush only if no walk is safe. */
static inline void flee(Turn *turn) {
    Game *game = turn->game;
    Way ways[MOST_WAYS];
    int best = 0, best_guards = NO_GUARD;
    double best_rating = -INFINITY, defence = garrison_of(game, game->mover).defence;
    for (int run_up = -1, at = 0; run_up <= 2 && best_rating < -UNAFFORDABLE / 2; run_up++) {
        for (int count = list_ways(game, run_up, ways), guards; at < count; at++) {
            double rating = rate_refuge(turn, &ways[at], defence, &guards);
            if (rating > best_rating) best = at, best_rating = rating, best_guards = guards;
        }
    }
    follow_way(game, &ways[best]);
    buy_guards(game, best_guards);
    turn->main_is_done = true;
}

#endif
