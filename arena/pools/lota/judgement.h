/* What a position is worth to a search, from -1 to 1. */
#ifndef JUDGEMENT_H
#define JUDGEMENT_H

#include "value.h"

/* A camp's towers, levels, health and mana, in units of about a tower. A last tower's health counts more. */
static inline float material(const Game *game, int camp) {
    const Unit *towers = &game->units[tower_of(camp, 0)];
    int standing = towers_left(game, camp), health = towers[0].hp + towers[1].hp;
    float total = 0.3f * standing + 0.0008f * health + 0.0004f * (standing == 2 ? 1000 : health);
    for (const Unit *hero = heroes_of(game, camp); hero < heroes_of(game, camp) + TEAM; hero++) {
        float progress = hero->level < lota_TOP_LEVEL ? hero->experience / (100.0f + 25 * hero->level) : 0;
        total += 0.07f * (hero->level + progress) - 0.01f * hero->points;
        if (hero->alive) total += 0.15f + 0.0006f * hero->hp + 0.00015f * hero->mana;
    }
    return total;
}

/* The network has learnt from rules of thumb, and a better enemy can save a game that it thinks won. A share
   of plain material keeps a search greedy even then. */
static inline float judge(const Game *game, int camp) {
    if (is_over(game)) return outcome(game, camp);
    float trust = game->camps[camp].trust, lead = material(game, camp) - material(game, !camp);
    return (trust ? trust * evaluate(game, camp) : 0) + (1 - trust) * lead / sqrtf(3 + lead * lead);
}

#endif
