/* What a camp sees and remembers. Simulated camps act on this alone, so rollouts have the fog too. */
#ifndef SIGHT_H
#define SIGHT_H

#include "game.h"

/* Only buildings see a hidden unit. */
static inline bool watches(const Game *game, int camp, Cell cell, bool hidden) {
    const Unit *heroes = heroes_of(game, camp);
    for (int at = 0; at < TEAM && !hidden; at++)
        if (in_view(heroes[at].cell, cell) && heroes[at].alive) return true;
    for (int at = tower_of(camp, 0); at <= tower_of(camp, 1); at++)
        if (in_view(HOMES[at], cell) && game->units[at].alive) return true;
    return in_view(HOMES[FIRST_SPRING + camp], cell);
}

static inline bool is_shown(const Game *game, int camp, const Unit *unit) {
    return unit->alive && watches(game, camp, unit->cell, is_hidden(game, unit));
}

/* A den that is found empty is taken to be halfway through its wait. */
static inline void note_empty_den(Game *game, int camp, int den) {
    Camp *own = &game->camps[camp];
    if (own->den_returns[den] >= game->round) return;
    own->den_returns[den] = game->round + STATS[game->units[den].kind].absence / 2;
    own->alarm = true;
}

/* Updates the camp's memory after a round. To save time, it looks only at the dens that it seeks. */
static void look(Game *game, int camp) {
    Camp *own = &game->camps[camp];
    const Unit *heroes = heroes_of(game, camp), *foes = heroes_of(game, !camp);
    int seen = 0;
    for (int at = 0; at < TEAM; at++) {
        const Unit *foe = &foes[at];
        if (is_shown(game, camp, foe)) {
            seen |= 1 << at;
            own->sightings[at] = (Sighting){game->round, foe->hp, foe->mana, 0, foe->kind, foe->level, {0}};
            memcpy(own->sightings[at].ranks, foe->ranks, sizeof foe->ranks);
        } else if (!foe->alive && own->seen >> at & 1) {
            Sighting *sighting = &own->sightings[at];
            sighting->returns = foe->returns, sighting->hp = foe->full_hp, sighting->mana = lota_FULL_MANA;
        }
        int goal = own->tasks[at].goal;
        if (is_monster(goal) && !game->units[goal].alive && in_view(heroes[at].cell, HOMES[goal]))
            note_empty_den(game, camp, goal);
    }
    if (seen) {
        own->alarm |= game->round > own->contact_round + 2;
        own->contact_round = game->round;
        own->contact = middle_of(foes, seen);
    }
    own->seen = seen;
}

#endif
