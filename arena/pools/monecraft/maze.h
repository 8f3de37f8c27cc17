/* The maze of this match: its cells, its mines and its lines of sight. */
#ifndef MAZE_H
#define MAZE_H

#include <stdlib.h>
#include <string.h>

#include "arena.h"

enum { SIDE = monecraft_WIDTH, MINES = 6, MOST_CELLS = 512, NOWHERE = -1, BLINK_CELLS = 24 };

/* Floor cells are numbered by column and then by row, so a half turn of the maze reverses their order. It
   reverses the order of the mines too. */
static struct {
    int number; /* Which of the game's two mazes this is. */
    int cells;
    int16_t cell_at[SIDE][SIDE];
    monecraft_Cell place[MOST_CELLS];
    int16_t mine_cell[MINES];
    int8_t mine_at[MOST_CELLS];
    bool near_mine[MOST_CELLS]; /* Both players always see these cells. */
    /* The first cell of the unbroken stretch of floor along the cell's row, and along its column. */
    int16_t row_start[MOST_CELLS], column_start[MOST_CELLS];
    /* The cells that one step or one blink reaches. The first step is to stand still. */
    int16_t steps[MOST_CELLS][5], blinks[MOST_CELLS][BLINK_CELLS];
    int8_t step_count[MOST_CELLS], blink_count[MOST_CELLS];
} maze;

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline int clamped(int value, int low, int high) { return larger(low, smaller(value, high)); }

static inline int cell_at(int x, int y) {
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? NOWHERE : maze.cell_at[x][y];
}

static inline int cell_of(monecraft_Cell place) { return cell_at(place.x, place.y); }

static inline bool in_line(int a, int b) {
    return maze.row_start[a] == maze.row_start[b] || maze.column_start[a] == maze.column_start[b];
}

static inline void link_cell(int cell) {
    int x = maze.place[cell].x, y = maze.place[cell].y;
    int left = cell_at(x - 1, y), above = cell_at(x, y - 1);
    maze.row_start[cell] = left == NOWHERE ? cell : maze.row_start[left];
    maze.column_start[cell] = above == NOWHERE ? cell : maze.column_start[above];
    maze.steps[cell][maze.step_count[cell]++] = cell;
    for (int dx = -monecraft_BLINK_REACH; dx <= monecraft_BLINK_REACH; dx++)
        for (int dy = -monecraft_BLINK_REACH; dy <= monecraft_BLINK_REACH; dy++) {
            int other = cell_at(x + dx, y + dy), distance = abs(dx) + abs(dy);
            if (other == NOWHERE) continue;
            if (distance == 1) maze.steps[cell][maze.step_count[cell]++] = other;
            if (distance > 1) maze.blinks[cell][maze.blink_count[cell]++] = other;
            if (abs(dx) <= 1 && abs(dy) <= 1 && maze.mine_at[other] != NOWHERE) maze.near_mine[cell] = true;
        }
}

static inline void read_maze(const State *state) {
    memset(&maze, 0, sizeof maze);
    memset(maze.mine_at, NOWHERE, sizeof maze.mine_at);
    maze.number = state->mines.v[0].cell.x != monecraft_MINES.v[0].v[0].x;
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++) {
            bool open = monecraft_HAS(state->floor, x * SIDE + y);
            maze.cell_at[x][y] = open ? maze.cells : NOWHERE;
            if (open) maze.place[maze.cells++] = (monecraft_Cell){x, y};
        }
    for (int mine = 0; mine < MINES; mine++) {
        maze.mine_cell[mine] = cell_of(state->mines.v[mine].cell);
        maze.mine_at[maze.mine_cell[mine]] = mine;
    }
    for (int cell = 0; cell < maze.cells; cell++) link_cell(cell);
}

#endif
