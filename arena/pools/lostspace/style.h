/* The styles of the learnt policy. A style forbids some options, and the network has learnt to play without.
 */
#ifndef STYLE_H
#define STYLE_H

#include "world.h"

/* A racer never goes to the top level without all the keys, so it cannot camp. Until it has three keys, a
   hunter uses no key machine, and a camper also stays near the capsule. Both give that up late in the game.
 */
enum { FREE, RACER, CAMPER, HUNTER, STRATEGIES };
enum { PATIENCE = 60, CAMP_RADIUS = 4 };

typedef struct {
    int strategy;
    int ignored_items; /* A bit for each kind of item that it never takes. */
} Style;

static inline bool style_allows(const World *world, Style style, Operation option) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    bool waiting = key_count(me->keys) < 3 && game->round < PATIENCE;
    if (option.kind == TAKE) return !(style.ignored_items >> option.detail & 1);
    if (option.kind == USE_MACHINE)
        return !(waiting && (style.strategy == CAMPER || style.strategy == HUNTER));
    if (!is_step(option)) return true;
    if (style.strategy == RACER)
        return me->keys == ALL_KEYS || level_of(option.detail) != TOP || level_of(me->room) == TOP;
    const uint8_t *moves = map.moves[stage_of(game->round)][map.capsule];
    return style.strategy != CAMPER || !waiting ||
           moves[option.detail] <= larger(CAMP_RADIUS, moves[me->room] - 1);
}

/* If the style allows nothing, the first option stands. */
static inline int list_styled_options(const World *world, Style style, Operation options[MOST_OPTIONS]) {
    int count = list_options(world, options), kept = 0;
    for (int at = 0; at < count; at++)
        if (style_allows(world, style, options[at])) options[kept++] = options[at];
    return larger(kept, 1);
}

#endif
