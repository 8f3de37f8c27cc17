/* An opening is a route of monsters and towers. A camp follows it to its end, or until it sees an enemy. */
#ifndef OPENINGS_H
#define OPENINGS_H

#include "game.h"

enum { ROUTE_LENGTH = 7 };

typedef struct {
    int8_t goals[ROUTE_LENGTH]; /* Those of camp 0. A 0 ends the list. */
    uint8_t spending;           /* A bit for each goal on which mana is spent. */
} Route;

static const Route ROUTES[] = {
    {{0}, 0},              /* 0: none. */
    {{3}, 0},              /* 1: straight to the nearer tower. */
    {{14, 3}, 0},          /* 2: a Bow on the way to it. */
    {{14, 20, 3}, 6},      /* 3: level 1 from a Bow and a Wolf, and one buff for the Wolf and the tower. */
    {{14, 20, 3}, 0},      /* 4: the same, saving mana. */
    {{14, 20, 15, 21}, 0}, /* 5: level 2 between the enemy's towers. */
    {{16, 9, 15, 20}, 0},  /* 6: through the middle. */
    {{26}, 1},             /* 7: the Dragon behind the enemy's towers. */
    {{27}, 1},             /* 8: the Dragon behind its own. */
    {{16, 28}, 2},         /* 9: a Bow and Roshan. */
    {{16, 23, 18, 22}, 0}, /* 10: between its own towers. */
    {{16, 23, 11, 27}, 8}, /* 11: past its tower to the Dragon. */
    {{14, 16, 23}, 0},     /* 12: the two nearest Bows and a Wolf. */
    {{14, 6, 26}, 4},      /* 13: along the edge to the Dragon. */
    {{16, 23, 18, 11, 27}, 16},     /* 14: level 2 between its own towers, and then the Dragon. */
    {{16, 23, 18, 22, 11, 27}, 32}, /* 15: the same, with the second Wolf. */
    {{16, 12, 27}, 4},              /* 16: along the other edge to the Dragon behind its own towers. */
    {{16, 23, 18, 28}, 8},          /* 17: between its own towers, and then Roshan. */
    {{14, 20, 7, 26}, 8},           /* 18: past the enemy's tower to the Dragon. */
    {{16, 23, 18}, 0},              /* 19: most of level 2 between its own towers. */
};
enum { ROUTE_COUNT = sizeof ROUTES / sizeof *ROUTES };

/* False, once the opening is over. */
static inline bool opening_task(Game *game, int camp, Task *task) {
    Camp *own = &game->camps[camp];
    const Route *route = &ROUTES[own->route];
    for (; own->contact_round == LONG_AGO && route->goals[own->route_step]; own->route_step++) {
        int goal = as_seen_by(camp, route->goals[own->route_step]), next = route->goals[own->route_step + 1];
        if (is_tower(goal) ? !game->units[goal].alive : own->den_returns[goal] >= game->round) continue;
        *task = (Task){.goal = goal,
                       .next_goal = next ? as_seen_by(camp, next) : tower_of(!camp, 1),
                       .fights = true,
                       .spends = route->spending >> own->route_step & 1};
        return true;
    }
    return false;
}

#endif
