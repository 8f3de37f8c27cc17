/* Tables of distance and of reach, each computed when it is first needed. */
#ifndef ROUTES_H
#define ROUTES_H

#include "game.h"

enum { FAR = 99, MOST_MOVES = 5, MOST_RUSHES = 5 };

/* Soldiers pass through wells, but a leader and its escort must go round every other general, or rush. */
enum { ON_FOOT, ESCORTED };

/* A route takes a rush only if that saves about this many steps. */
enum { RUSH_STEPS = 9 };

/* The cells from which a stack can enter one target in a turn, by the rushes and the army moves that it has.
 */
typedef struct {
    CellSet from[MOST_RUSHES + 1][MOST_MOVES + 1];
} Reach;

static struct {
    CellSet wells, neutral_subs;
    int edition; /* It rises whenever the tables are dropped. */
    bool has_distances[2][2][CELLS], has_reach[2][CELLS];
    uint8_t distances[2][2][CELLS][CELLS];
    Reach reach[2][CELLS];
} routes;

/* Call it with each real position. It drops the tables if an obstacle has gone. */
static inline void update_routes(const Game *game) {
    CellSet wells = {{0}}, subs = {{0}};
    for (const General *general = game->generals; general < game->generals + game->general_count; general++) {
        if (general->kind == WELL)
            insert(&wells, general->cell);
        else if (game->owner[general->cell] == NEUTRAL)
            insert(&subs, general->cell);
    }
    if (!memcmp(&wells, &routes.wells, sizeof wells) && !memcmp(&subs, &routes.neutral_subs, sizeof subs))
        return;
    routes.edition++;
    routes.wells = wells;
    routes.neutral_subs = subs;
    memset(routes.has_distances, 0, sizeof routes.has_distances);
    memset(routes.has_reach, 0, sizeof routes.has_reach);
}

static inline void fill_distances(uint8_t *distances, int climb, int travel, int target) {
    CellSet open = terrain.open[climb], seen = only(target), layers[FAR];
    CellSet passable = without(open, routes.neutral_subs);
    if (travel == ESCORTED) passable = without(passable, routes.wells);
    memset(distances, FAR, CELLS);
    distances[target] = 0;
    if (!has(&open, target)) return;
    layers[0] = seen;
    for (int far = 1, last = 0; far < FAR && far <= last + RUSH_STEPS; far++) {
        CellSet next = within_step(layers[far - 1]);
        if (travel == ESCORTED && far > RUSH_STEPS)
            next = either(next, within_range(layers[far - RUSH_STEPS]));
        next = without(both(next, open), seen);
        FOR_CELLS(cell, next) distances[cell] = last = far;
        seen = either(seen, next);
        layers[far] = both(next, passable);
    }
}

/* The steps from each cell to a target, or FAR. */
static inline const uint8_t *distances_to(const Game *game, int player, int travel, int target) {
    int climb = climbs(game, player);
    uint8_t *distances = routes.distances[climb][travel][target];
    if (!routes.has_distances[climb][travel][target]) fill_distances(distances, climb, travel, target);
    routes.has_distances[climb][travel][target] = true;
    return distances;
}

static inline void fill_reach(Reach *reach, int climb, int target) {
    CellSet open = terrain.open[climb];
    CellSet landings = without(without(without(open, routes.wells), routes.neutral_subs), only(target));
    for (int rushes = 0; rushes <= MOST_RUSHES; rushes++) {
        reach->from[rushes][0] = only(target);
        for (int moves = 1; moves <= MOST_MOVES; moves++) {
            CellSet from = within_step(reach->from[rushes][moves - 1]);
            if (rushes) from = either(from, within_range(both(reach->from[rushes - 1][moves], landings)));
            reach->from[rushes][moves] = both(from, open);
        }
    }
}

static inline const Reach *reach_to(int climb, int target) {
    if (!routes.has_reach[climb][target]) fill_reach(&routes.reach[climb][target], climb, target);
    routes.has_reach[climb][target] = true;
    return &routes.reach[climb][target];
}

#endif
