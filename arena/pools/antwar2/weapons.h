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
    int best = 0, top = heat->at[0];
    for (int centre = 1; centre < PATHS; centre++)
        if (heat->at[centre] > top) best = centre, top = heat->at[centre];
    return best;
}

/* Cools that centre and its neighbours, so that those taken in turn spread out. */
static inline int take_hottest(Heat *heat) {
    int centre = hottest(heat);
    heat->at[centre] = 0;
    for (int way = 0; way < board.exits[centre]; way++)
        heat->at[board.next[centre][way]] -= heat->at[board.next[centre][way]] / 5;
    return centre;
}

static inline int price_of(int weapon) { return (int)antwar2_WEAPONS.v[weapon].price; }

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

/* The worth of each centre of a storm: for ants that are yet to come, and for one ant on each cell. */
static Heat heat_of_ground, heat_of_ant[PATHS];

static inline void set_up_aim(void) {
    for (int centre = 0; centre < PATHS; centre++) {
        int from_home = distance(board.home, centre);
        bool at_a_base = from_home <= WEAPON_RADIUS || distance(board.nest, centre) <= WEAPON_RADIUS;
        bool in_middle_lane = abs(board.place[centre].y - board.place[board.home].y) < WEAPON_RADIUS;
        heat_of_ground.at[centre] = from_home < WEAPON_RADIUS ? 18
                                    : at_a_base               ? 14
                                    : from_home <= 5          ? 9
                                    : in_middle_lane          ? 7
                                                              : 2;
        for (int cell = 0; cell < PATHS; cell++) {
            int apart = distance(cell, centre), to_go = distance(board.home, cell), heat = 0;
            if (apart <= WEAPON_RADIUS)
                heat = apart < WEAPON_RADIUS ? 10 : 9;
            else if (from_home < to_go - 1 && apart < 9)
                heat = (10 - apart) * 2 / 3; /* It may walk in. */
            heat_of_ant[cell].at[centre] = (int16_t)(to_go < 6 ? heat * 13 / 10 : heat);
        }
    }
}

/* A combat ant counts twice once it is on its way. */
static inline Heat heat_ahead(const Front *front) {
    Heat heat = heat_of_ground;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        for (int times = 1 + (ant->combat && distance(board.home, ant->cell) < 10); times; times--)
            for (int centre = 0; centre < PADDED; centre++)
                heat.at[centre] += heat_of_ant[ant->cell].at[centre];
    return heat;
}

/* Sells nothing unless the whole price can be raised. */
static inline bool afford(Front *front, int price, int top_tier, Orders *orders) {
    if (front->coins >= price) return true;
    return wealth(front) >= (float)price && can_raise(front, price, top_tier) &&
           raise_coins(front, price, top_tier, orders);
}

#endif
