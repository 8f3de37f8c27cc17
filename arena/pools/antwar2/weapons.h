/* Quick guesses at where a weapon does most, and the sales that pay for one. */
#ifndef WEAPONS_H
#define WEAPONS_H

#include "layout.h"
#include "position.h"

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
        heat->at[centre] +=
            (int16_t)((apart <= WEAPON_RADIUS ? half : 0) + (apart < WEAPON_RADIUS ? half : 0));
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

/* Ants near our base count most. So do the places where new ants appear, and the enemy's dear towers. */
static inline Heat storm_heat(const Position *position) {
    const Front *front = &position->defence, *offence = &position->offence;
    Heat heat = {{0}};
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        warm(&heat, ant->cell, ant->combat ? 20 : 22 - distance(board.home, ant->cell) * 6 / 7);
    warm(&heat, board.nest, 14);
    warm(&heat, cell_at(3, 9), 8);
    for (int at = 0; at < front->hatchery_count; at++) warm(&heat, front->hatcheries[at].cell, 8);
    for (int at = 0; at < offence->tower_count; at++)
        warm(&heat, doorstep(offence->towers[at].site), 5 * offence->towers[at].tier);
    return heat;
}

/* The lowest tier is the cheapest to give up, and then the tower that has longest to wait. */
static inline int dearness(const Tower *tower) { return 20 * tower->tier - tower->cooldown; }

/* Downgrades towers until the price can be paid. */
static inline bool raise_coins(Front *front, int price, int top_tier, Orders *orders) {
    while (front->coins < price) {
        Tower *spare = NULL;
        int lowest = INT_MAX;
        for (Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
            int loss = dearness(tower) + (front->coins + refund(front, tower) < price ? 16 : 0);
            if (usable(front, tower) && tower->tier <= top_tier && loss < lowest)
                spare = tower, lowest = loss;
        }
        if (!spare) return false;
        downgrade(front, spare, orders);
    }
    return true;
}

static inline bool can_raise(const Front *front, int price, int top_tier) {
    Front trial;
    copy_front(&trial, front);
    return raise_coins(&trial, price, top_tier, NULL);
}

#endif
