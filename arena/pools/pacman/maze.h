/* The maze as a graph: its open cells are numbered, and each has its moves and its distances. */
#ifndef MAZE_H
#define MAZE_H

#include <string.h>

#include "arena.h"

enum {
    CELLS = 146,
    PADDED_CELLS = 148, /* A multiple of four, so that the compiler can vectorise a loop over the cells. */
    MAGICS = 6,
    MONSTERS = 4,
    MOST_MOVES = 7,
    FULL_POWER = pacman_POWER_ROUNDS,
    NONE = -1,
    FAR = 99,
};

/* `via` is the first cell entered, so it equals `to` in a move of one step. A move of no steps stays. */
typedef struct {
    uint8_t from, via, to, direction, steps;
} Move;

static struct {
    int cell_at[pacman_WIDTH][pacman_HEIGHT];
    pacman_Cell place[CELLS];
    int neighbour[CELLS][4];
    Move moves[CELLS][MOST_MOVES]; /* Staying comes first, and the moves that need power last. */
    int move_count[2][CELLS];      /* Without power, and with it. */
    int magic_cell[MAGICS];
    int8_t magic_at[CELLS];         /* The number of the cell's magic bean, or NONE. */
    float near_magic[PADDED_CELLS]; /* 1 within three cells of a magic bean, and otherwise 0. */
    int home[MONSTERS];
    uint8_t distance[CELLS][CELLS];
    uint8_t travel[FULL_POWER + 1][CELLS][MAGICS]; /* The rounds to enter a magic bean's cell, by power. */
} maze;

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline float higher(float a, float b) { return a > b ? a : b; }

static inline int cell_of(pacman_Cell place) { return maze.cell_at[place.x][place.y]; }

/* The two upper magic beans lie beside the monsters' homes. */
static inline bool is_near_homes(int magic) {
    return maze.place[maze.magic_cell[magic]].y < pacman_HEIGHT / 2;
}

static inline void number_cells(void) {
    int cells = 0, magics = 0;
    for (int x = 0; x < pacman_WIDTH; x++)
        for (int y = 0; y < pacman_HEIGHT; y++) {
            maze.cell_at[x][y] = NONE;
            if (!pacman_HAS(pacman_OPEN, x * pacman_HEIGHT + y)) continue;
            maze.place[cells] = (pacman_Cell){x, y};
            maze.magic_at[cells] = NONE;
            if (pacman_HAS(pacman_MAGIC, x * pacman_HEIGHT + y)) {
                maze.magic_cell[magics] = cells;
                maze.magic_at[cells] = magics++;
            }
            maze.cell_at[x][y] = cells++;
        }
    for (int cell = 0; cell < CELLS; cell++) {
        static const int DX[4] = {0, 1, 0, -1}, DY[4] = {-1, 0, 1, 0};
        for (int way = 0; way < 4; way++)
            maze.neighbour[cell][way] =
                maze.cell_at[maze.place[cell].x + DX[way]][maze.place[cell].y + DY[way]];
    }
    for (int monster = 0; monster < MONSTERS; monster++)
        maze.home[monster] = cell_of(pacman_HOMES.v[monster]);
}

static inline void list_moves(int cell) {
    Move *moves = maze.moves[cell];
    int count = 1;
    for (int way = 0; way < 4; way++) {
        int next = maze.neighbour[cell][way];
        if (next == NONE)
            moves[0] = (Move){cell, cell, cell, way, 0}; /* Every cell has a wall to walk into. */
        else
            moves[count++] = (Move){cell, next, next, way, 1};
    }
    maze.move_count[0][cell] = count;
    for (int at = 1; at < maze.move_count[0][cell]; at++) {
        int beyond = maze.neighbour[moves[at].to][moves[at].direction];
        if (beyond != NONE) moves[count++] = (Move){cell, moves[at].to, beyond, moves[at].direction, 2};
    }
    maze.move_count[1][cell] = count;
}

static inline void measure_distances(int start) {
    uint8_t *distance = maze.distance[start];
    int queue[CELLS] = {start}, count = 1;
    memset(distance, FAR, CELLS);
    distance[start] = 0;
    for (int at = 0; at < count; at++)
        for (int way = 0; way < 4; way++) {
            int next = maze.neighbour[queue[at]][way];
            if (next == NONE || distance[next] != FAR) continue;
            distance[next] = distance[queue[at]] + 1;
            queue[count++] = next;
        }
}

static inline void measure_travel(int magic) {
    int goal = maze.magic_cell[magic];
    for (int cell = 0; cell < CELLS; cell++) /* A bean is eaten only by entering its cell. */
        maze.travel[0][cell][magic] = cell == goal ? 2 : maze.distance[cell][goal];
    for (int power = 1; power <= FULL_POWER; power++)
        for (int cell = 0; cell < CELLS; cell++) {
            int least = FAR;
            for (int at = 1; at < maze.move_count[1][cell]; at++) {
                Move move = maze.moves[cell][at];
                bool arrives = move.via == goal || move.to == goal;
                least = smaller(least, arrives ? 1 : 1 + maze.travel[power - 1][move.to][magic]);
            }
            maze.travel[power][cell][magic] = least;
        }
}

static inline void build_maze(void) {
    number_cells();
    for (int cell = 0; cell < CELLS; cell++) list_moves(cell), measure_distances(cell);
    for (int magic = 0; magic < MAGICS; magic++) {
        measure_travel(magic);
        for (int cell = 0; cell < CELLS; cell++)
            if (maze.distance[maze.magic_cell[magic]][cell] <= 3) maze.near_magic[cell] = 1;
    }
}

#endif
