/* How much thought a decision gets. */
#ifndef EFFORT_H
#define EFFORT_H

#include "focus.h"

/* The positions that an average decision may value. */
static const int EFFORT = 240; // tune: 1 to 2000

/* A long snake has more at stake, and so has one near an enemy. A game that is as good as won gets little. */
static inline int think(const Game *game, int (*search)(const Scene *, long effort)) {
    enum { CLEAR_LEAD = 45, CRUSHING_LEAD = 65 };
    float lead = sign_of(game->mover) * judge(game);
    if (lead > CRUSHING_LEAD) return greedy_move(game);
    Scene scene = scene_around(game);
    long effort = EFFORT * (least(mass_of(&game->snakes[game->actor]), 24) + 8) / 16;
    if (!has_enemy(&scene)) effort /= 2;
    if (lead > CLEAR_LEAD) effort /= 3;
    return search(&scene, effort);
}

#endif
