/* The map, and the tables of distances that never change. Call `survey_board` once before any use. */
#ifndef BOARD_H
#define BOARD_H

#include <stdlib.h>
#include <string.h>

#include "arena.h"

/* A cell is an index into a square that holds the board and its rim. */
enum { EDGE = 9, WIDTH = 2 * EDGE + 1, CELLS = WIDTH * WIDTH, NO_PATH = 40 };
enum { SWORDSMAN, ARCHER, BAT, PRIEST, VOLCANO, FROST, INFERNO, KINDS };
enum { GROUND, AIR };
enum { BARRACKS = 4, HOME_SPOTS = 5, BARRACK_SPOTS = 3, GATES = 3 };

/* A bit for each cell within five steps of a centre, which is as far as any unit moves. */
typedef unsigned __int128 Window;
enum { WINDOW_EDGE = 5, WINDOW_WIDTH = 11, WINDOW_BITS = 121, WINDOW_CENTRE = 60 };

typedef struct {
    int8_t mana, attack, hp, nearest, farthest, move, cooldown;
} Stats;

static Stats stats[KINDS][4]; /* By level, from 1. */
static int8_t cell_x[CELLS], cell_y[CELLS];
static uint8_t distance[CELLS][CELLS];
static bool passable[2][CELLS]; /* By layer. */
static Window passable_around[2][CELLS];
static int window_offset[WINDOW_BITS];
static int miracle_cell[2], home_spot[2][HOME_SPOTS];
static int barrack_cell[BARRACKS], barrack_spot[BARRACKS][BARRACK_SPOTS];

/* Steps around the abyss, by player and kind: to a cell from which the unit hits the enemy's miracle, and
   to a post from which it defends its own against raiders of each layer. */
static uint8_t steps_to_siege[2][KINDS][CELLS], steps_to_post[2][KINDS][2][CELLS];
static uint8_t steps_to_barrack[BARRACKS][CELLS];

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }
static inline int cell_at(int x, int y) { return (x + EDGE) * WIDTH + y + EDGE; }
static inline int cell_of(miracle_Hex spot) { return cell_at((int)spot.x, (int)spot.y); }
static inline miracle_Hex spot_of(int cell) { return (miracle_Hex){cell_x[cell], cell_y[cell]}; }
static inline int layer_of(int kind) { return kind == BAT ? AIR : GROUND; }
static inline bool hits_air(int kind) { return kind != SWORDSMAN && kind != VOLCANO; }

static inline bool in_range(const Stats *of, int steps) {
    return of->nearest <= steps && steps <= of->farthest;
}

static inline Window window_bit(int centre, int cell) {
    int across = cell_x[cell] - cell_x[centre], down = cell_y[cell] - cell_y[centre];
    return (Window)1 << (WINDOW_CENTRE + across * WINDOW_WIDTH + down);
}

static inline Window neighbours(Window cells) {
    return cells << 1 | cells >> 1 | cells << WINDOW_WIDTH | cells >> WINDOW_WIDTH |
           cells << (WINDOW_WIDTH - 1) | cells >> (WINDOW_WIDTH - 1);
}

/* Writes the window's cells to `out`, and counts them. */
static inline int list_cells(Window window, int centre, int *out) {
    int count = 0;
    for (int half = 0; half < 2; half++)
        for (uint64_t bits = (uint64_t)(window >> 64 * half); bits; bits &= bits - 1)
            out[count++] = centre + window_offset[64 * half + __builtin_ctzll(bits)];
    return count;
}

/* Breadth-first search from the cells that `steps` marks with 0. The others must hold NO_PATH. */
static inline void flood(uint8_t *steps, int layer) {
    static const int AROUND[] = {1, -1, WIDTH, -WIDTH, WIDTH - 1, 1 - WIDTH};
    int queue[CELLS], count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!passable[layer][cell]) steps[cell] = NO_PATH;
        if (!steps[cell]) queue[count++] = cell;
    }
    for (int at = 0; at < count; at++)
        for (int side = 0; side < 6; side++) {
            int next = queue[at] + AROUND[side];
            if (!passable[layer][next] || steps[next] != NO_PATH) continue;
            steps[next] = steps[queue[at]] + 1;
            queue[count++] = next;
        }
}

/* Only three cells touch a miracle. A post against bats must cover all of these gates. */
static inline bool covers_gates(int player, int kind, int cell) {
    for (int gate = 1; gate <= GATES; gate++)
        if (!in_range(&stats[kind][1], distance[cell][home_spot[player][gate]])) return false;
    return hits_air(kind);
}

static inline void survey_routes(int player, int kind) {
    const Stats *of = &stats[kind][1];
    uint8_t *siege = steps_to_siege[player][kind], (*post)[CELLS] = steps_to_post[player][kind];
    for (int cell = 0; cell < CELLS; cell++) {
        siege[cell] = in_range(of, distance[cell][miracle_cell[1 - player]]) ? 0 : NO_PATH;
        post[GROUND][cell] = distance[cell][miracle_cell[player]] <= 2 + of->farthest / 2 ? 0 : NO_PATH;
        post[AIR][cell] = covers_gates(player, kind, cell) ? 0 : NO_PATH;
    }
    flood(siege, layer_of(kind));
    flood(post[GROUND], layer_of(kind));
    flood(post[AIR], layer_of(kind));
}

static inline void survey_sites(void) {
    for (int player = 0; player < 2; player++) {
        miracle_cell[player] = cell_of(miracle_MIRACLES.v[player]);
        for (int at = 0; at < HOME_SPOTS; at++)
            home_spot[player][at] = cell_of(miracle_HOME_SPOTS.v[player].v[at]);
    }
    for (int site = 0; site < BARRACKS; site++) {
        barrack_cell[site] = cell_of(miracle_BARRACKS.v[site]);
        for (int at = 0; at < BARRACK_SPOTS; at++)
            barrack_spot[site][at] = cell_of(miracle_BARRACK_SPOTS.v[site].v[at]);
    }
}

static inline void survey_terrain(void) {
    for (int cell = 0; cell < CELLS; cell++)
        cell_x[cell] = cell / WIDTH - EDGE, cell_y[cell] = cell % WIDTH - EDGE;
    for (int at = 0; at < miracle_BOARD.n; at++) {
        int cell = cell_of(miracle_BOARD.v[at]);
        passable[GROUND][cell] = passable[AIR][cell] = cell != miracle_cell[0] && cell != miracle_cell[1];
    }
    for (int at = 0; at < miracle_ABYSS.n; at++) passable[GROUND][cell_of(miracle_ABYSS.v[at])] = false;
    for (int from = 0; from < CELLS; from++)
        for (int to = 0; to < CELLS; to++) {
            int across = cell_x[to] - cell_x[from], down = cell_y[to] - cell_y[from];
            distance[from][to] = (abs(across) + abs(down) + abs(across + down)) / 2;
            if (distance[from][to] > WINDOW_EDGE) continue;
            for (int layer = GROUND; layer <= AIR; layer++)
                if (passable[layer][to]) passable_around[layer][from] |= window_bit(from, to);
        }
    for (int bit = 0; bit < WINDOW_BITS; bit++)
        window_offset[bit] = (bit / WINDOW_WIDTH - WINDOW_EDGE) * WIDTH + bit % WINDOW_WIDTH - WINDOW_EDGE;
}

static inline void survey_board(void) {
    for (int kind = 0; kind < KINDS; kind++)
        for (int at = 0; at < miracle_STATS.v[kind].n; at++) {
            miracle_Stats of = miracle_STATS.v[kind].v[at];
            stats[kind][at + 1] =
                (Stats){of.mana, of.attack, of.hp, of.nearest, of.farthest, of.move, of.cooldown};
        }
    survey_sites();
    survey_terrain();
    for (int player = 0; player < 2; player++)
        for (int kind = 0; kind < KINDS; kind++) survey_routes(player, kind);
    for (int site = 0; site < BARRACKS; site++) {
        memset(steps_to_barrack[site], NO_PATH, CELLS);
        steps_to_barrack[site][barrack_cell[site]] = 0;
        flood(steps_to_barrack[site], GROUND);
    }
}

#endif
