/* Weapons aimed at the enemy's front, base upgrades, and quick guesses at where a weapon does most. */
#ifndef WEAPONS_H
#define WEAPONS_H

#include "layout.h"

enum { PADDED = 176 }; /* The path cells, rounded up so that the compiler works on many at once. */

/* A score for each centre of a weapon. */
typedef struct {
    int16_t at[PADDED];
} Heat;

/* A cell on the rim counts for half, as the ant may step out or the weapon drift away. */
static inline void warm(Heat *heat, int cell, int weight) {
    int16_t half = (int16_t)(weight / 2);
    for (int centre = 0; centre < PADDED; centre++) {
        uint8_t apart = board.distance[cell][centre];
        heat->at[centre] += (int16_t)((apart <= WEAPON_RADIUS ? half : 0) + (apart < WEAPON_RADIUS ? half : 0));
    }
}

static inline int hottest(const Heat *heat) {
    int best = 0;
    for (int centre = 1; centre < PATHS; centre++) best = heat->at[centre] > heat->at[best] ? centre : best;
    return best;
}

/* The attacker's weapon, as it acts on the defender's front. */
static inline void suffer(Front *front, int weapon, int centre) {
    Area area = {(uint8_t)centre, (uint8_t)antwar2_WEAPONS.v[weapon].duration};
    if (weapon == antwar2_STORM) front->enemy_storm = area;
    if (weapon == antwar2_EMP) front->emp = area;
    if (weapon == antwar2_DEFLECTOR) front->deflector = area;
    for (Ant *ant = front->ants; weapon == antwar2_EVASION && ant < front->ants + front->ant_count; ant++)
        if (covers(area, ant->cell)) ant->shield = (uint8_t)most(ant->shield, 2);
}

#endif
