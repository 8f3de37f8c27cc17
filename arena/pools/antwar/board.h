/* Tables of the map, which `prepare_board` fills once.

   A *spot* is any of the 361 places of the grid, a *cell* is one of the 172 that ants walk on, and a *site*
   is one of the 33 where a player builds. Each kind is numbered from 0. */
#ifndef BOARD_H
#define BOARD_H

#include <stdlib.h>

#include "arena.h"

enum { SPOTS = antwar_WIDTH * antwar_HEIGHT, CELLS = 172, SITES = 33, ROUNDS = antwar_ROUNDS };
enum { DIRECTIONS = 6, NO_HEADING = 6, MAX_REACH = 6, RADIUS = antwar_WEAPON_RADIUS };

/* The steps open to an ant, in the order that breaks ties. `pull` favours those towards the enemy's base. */
typedef struct {
    float pull[DIRECTIONS];
    uint8_t cell[DIRECTIONS], heading[DIRECTIONS];
    uint8_t count;
} Exits;

/* The map as one player defends it. */
typedef struct {
    int base, nest; /* The cells where enemy ants arrive and hatch. */
    int site_spot[SITES];
    uint64_t sites_near[CELLS][MAX_REACH + 1]; /* A bit for each site within a given reach of the cell. */
    uint64_t sites_under[SPOTS];               /* The same for those that a weapon on the spot covers. */
    double view_share[SITES];                  /* The share of all cells that a Sniper there covers. */
    uint8_t steps_to_base[CELLS];
    Exits exits[CELLS][DIRECTIONS + 1]; /* By cell and heading. */
} Half;

static Half halves[2];
static int cell_spot[CELLS], spot_cell[SPOTS];
static uint8_t spot_to_cell[SPOTS][CELLS]; /* Distances. */

static inline int spot_of(antwar_Cell place) { return place.x * antwar_HEIGHT + place.y; }

static inline antwar_Cell place_of(int spot) {
    return (antwar_Cell){(int8_t)(spot / antwar_HEIGHT), (int8_t)(spot % antwar_HEIGHT)};
}

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }

static inline int spot_distance(int first, int second) {
    antwar_Cell a = place_of(first), b = place_of(second);
    int across = a.x - (a.y + 1) / 2 - b.x + (b.y + 1) / 2, along = a.y - b.y;
    return max_int(max_int(abs(across), abs(along)), abs(across + along));
}

/* The cell next to this one, or -1 where no ant can walk. */
static inline int neighbour(int cell, int direction) {
    antwar_Cell from = place_of(cell_spot[cell]);
    antwar_tuple_int8_int8 step = antwar_STEPS.v[from.y % 2].v[direction];
    int x = from.x + step.f0, y = from.y + step.f1;
    if (x < 0 || x >= antwar_WIDTH || y < 0 || y >= antwar_HEIGHT) return -1;
    return spot_cell[x * antwar_HEIGHT + y];
}

static inline void prepare_exits(Half *half, int cell) {
    const uint8_t *from_base = spot_to_cell[cell_spot[half->base]];
    for (int heading = 0; heading <= NO_HEADING; heading++) {
        Exits *exits = &half->exits[cell][heading];
        for (int way = 0; way < DIRECTIONS; way++) {
            int next = neighbour(cell, way);
            if (next < 0 || (way + 3) % DIRECTIONS == heading) continue;
            exits->pull[exits->count] = 1 + 0.25f * (float)(from_base[cell] - from_base[next]);
            exits->cell[exits->count] = (uint8_t)next;
            exits->heading[exits->count++] = (uint8_t)way;
        }
    }
}

static inline void prepare_steps(Half *half) {
    int queue[CELLS] = {half->base}, count = 1;
    for (int at = 0; at < count; at++)
        for (int way = 0; way < DIRECTIONS; way++) {
            int next = neighbour(queue[at], way);
            if (next < 0 || next == half->base || half->steps_to_base[next]) continue;
            half->steps_to_base[next] = half->steps_to_base[queue[at]] + 1;
            queue[count++] = next;
        }
}

static inline void prepare_sites(Half *half, int player) {
    for (int spot = 0, site = 0; spot < SPOTS; spot++) {
        if (!antwar_HAS(antwar_SITES.v[player], spot)) continue;
        for (int cell = 0; cell < CELLS; cell++) {
            for (int reach = spot_to_cell[spot][cell]; reach <= MAX_REACH; reach++)
                half->sites_near[cell][reach] |= 1ULL << site;
            if (spot_to_cell[spot][cell] <= MAX_REACH) half->view_share[site] += 1.0 / CELLS;
        }
        for (int centre = 0; centre < SPOTS; centre++)
            half->sites_under[centre] |= (uint64_t)(spot_distance(centre, spot) <= RADIUS) << site;
        half->site_spot[site++] = spot;
    }
}

static inline void prepare_board(void) {
    for (int spot = 0, cell = 0; spot < SPOTS; spot++) {
        spot_cell[spot] = antwar_HAS(antwar_PATH, spot) ? cell : -1;
        if (spot_cell[spot] >= 0) cell_spot[cell++] = spot;
    }
    for (int spot = 0; spot < SPOTS; spot++)
        for (int cell = 0; cell < CELLS; cell++)
            spot_to_cell[spot][cell] = (uint8_t)spot_distance(spot, cell_spot[cell]);
    for (int player = 0; player < 2; player++) {
        Half *half = &halves[player];
        half->base = spot_cell[spot_of(antwar_BASES.v[player])];
        half->nest = spot_cell[spot_of(antwar_BASES.v[1 - player])];
        for (int cell = 0; cell < CELLS; cell++) prepare_exits(half, cell);
        prepare_steps(half);
        prepare_sites(half, player);
    }
}

#endif
