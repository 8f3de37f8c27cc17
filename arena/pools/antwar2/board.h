/* The map as tables. It is always seen from the defender's side: the cells of player 1 are mirrored, so that
   one set of tables, routes and layouts serves both seats. */
#ifndef BOARD_H
#define BOARD_H

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"

/* Path cells are numbered first, and then the defender's sites. NOWHERE pads the lists of neighbours. */
enum { PATHS = 172, NOWHERE = PATHS, FIRST_SITE = PATHS + 1, SITES = 33, CELLS = FIRST_SITE + SITES };
enum { WEAPON_RADIUS = antwar2_WEAPON_RADIUS, ROUNDS = antwar2_ROUNDS, TYPES = 100 };

enum {
    BASIC = 0,
    HEAVY = 1,
    QUICK = 2,
    MORTAR = 3,
    PRODUCER = 4,
    HEAVY_PLUS = 11,
    ICE = 12,
    BEWITCH = 13,
    QUICK_PLUS = 21,
    DOUBLE = 22,
    SNIPER = 23,
    MORTAR_PLUS = 31,
    PULSE = 32,
    MISSILE = 33,
    PRODUCER_PLUS = 41,
    SIEGE = 42,
    MEDIC = 43
};

static struct {
    antwar2_Cell place[CELLS];
    uint8_t number[antwar2_WIDTH][antwar2_HEIGHT]; /* Of a rock or an enemy site: the nearest path cell. */
    uint8_t distance[CELLS][256];
    uint8_t steps[CELLS][256]; /* Along the paths, from a path cell (the second index) to any cell. */
    uint8_t next[CELLS][8];    /* The adjacent path cells. */
    uint8_t exits[CELLS];      /* How many there are. */
    uint8_t mirror[PATHS];
    uint64_t sites_beside[CELLS]; /* A bit for each adjacent site. */
    int home, nest;               /* The defender's base, and the attacker's. */
    antwar2_Gun gun[TYPES];
} board;

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int most(int a, int b) { return a > b ? a : b; }
static inline int distance(int a, int b) { return board.distance[a][b]; }
static inline uint64_t site_bit(int site) { return 1ull << (site - FIRST_SITE); }
static inline int cell_at(int x, int y) { return board.number[x][y]; }
static inline bool produces(int type) { return board.gun[type].shot == antwar2_PRODUCES; }

static inline int hex_distance(antwar2_Cell a, antwar2_Cell b) {
    int across = (a.x - (a.y + 1) / 2) - (b.x - (b.y + 1) / 2), along = a.y - b.y;
    return (abs(across) + abs(along) + abs(across + along)) / 2;
}

/* Between the referee's coordinates and those of this defender, in either direction. */
static inline antwar2_Cell seen_by(int defender, antwar2_Cell cell) {
    if (defender == 1) cell.x = (int8_t)most(0, 17 + cell.y % 2 - cell.x);
    return cell;
}

static inline int cell_of(int defender, antwar2_Cell cell) {
    cell = seen_by(defender, cell);
    return cell_at(cell.x, cell.y);
}

static inline void number_cells(void) {
    int paths = 0, sites = FIRST_SITE;
    for (int bit = 0; bit < antwar2_WIDTH * antwar2_HEIGHT; bit++) {
        antwar2_Cell cell = {(int8_t)(bit / antwar2_HEIGHT), (int8_t)(bit % antwar2_HEIGHT)};
        if (antwar2_HAS(antwar2_PATH, bit)) board.place[paths++] = cell;
        if (antwar2_HAS(antwar2_SITES.v[0], bit)) board.place[sites++] = cell;
    }
    for (int8_t x = 0; x < antwar2_WIDTH; x++)
        for (int8_t y = 0; y < antwar2_HEIGHT; y++) {
            int nearest = 0, gap = 99;
            for (int cell = 0; cell < CELLS; cell++) {
                int apart = hex_distance(board.place[cell], (antwar2_Cell){x, y});
                if (apart < gap && (cell < PATHS || (cell != NOWHERE && !apart))) nearest = cell, gap = apart;
            }
            board.number[x][y] = (uint8_t)nearest;
        }
}

static inline void link_cells(void) {
    memset(board.next, NOWHERE, sizeof board.next);
    for (int cell = 0; cell < CELLS; cell++)
        for (int other = 0; other < CELLS; other++) {
            int apart = hex_distance(board.place[cell], board.place[other]);
            if (cell == NOWHERE || other == NOWHERE) apart = 99;
            board.distance[cell][other] = (uint8_t)apart;
            if (apart == 1 && other < PATHS) board.next[cell][board.exits[cell]++] = (uint8_t)other;
            if (apart == 1 && other >= FIRST_SITE) board.sites_beside[cell] |= site_bit(other);
        }
}

static inline void count_steps(int goal) {
    uint8_t *steps = board.steps[goal], queue[CELLS] = {(uint8_t)goal};
    memset(steps, UINT8_MAX, CELLS);
    steps[goal] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < board.exits[queue[head]]; way++) {
            uint8_t cell = board.next[queue[head]][way];
            if (steps[cell] == UINT8_MAX) steps[cell] = steps[queue[head]] + 1, queue[tail++] = cell;
        }
}

static inline void set_up_board(void) {
    number_cells();
    link_cells();
    for (int cell = 0; cell < CELLS; cell++) count_steps(cell);
    for (int cell = 0; cell < PATHS; cell++) board.mirror[cell] = (uint8_t)cell_of(1, board.place[cell]);
    board.home = cell_of(0, antwar2_BASES.v[0]);
    board.nest = cell_of(0, antwar2_BASES.v[1]);
    /* The rules accept upgrades to types that their table lacks. Those shoot like a Basic tower. */
    for (int type = 0; type < TYPES; type++)
        board.gun[type] = antwar2_GUNS.v[type <= MEDIC && antwar2_HAS(antwar2_GUNS, type) ? type : BASIC];
}

#endif
