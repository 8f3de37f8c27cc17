/* Where each player tends to walk without power, which tells whom a mine will hurt in the long run. */
#ifndef HABITS_H
#define HABITS_H

#include "position.h"

/* What is kept of a habit in each round. */
static const double HABIT_MEMORY = 0.994; // tune: 0.95 to 1
/* Of a mine on a magic bean, and elsewhere, if only the other player comes there without power. */
static const double MAGIC_MINE = 14.0;   // tune: 0 to 30
static const double CORRIDOR_MINE = 3.0; // tune: 0 to 30
/* The weight of one's own habits against the other player's. */
static const double OWN_MINE_FEAR = 0.95; // tune: 0 to 2
/* Added for any mine on a magic bean. */
static const double MAGIC_MINE_BIAS = -3.5; // tune: -10 to 10

static struct {
    float entries[PADDED_CELLS];      /* By either player. Any entry clears the cell's mines. */
    float unpowered[2][PADDED_CELLS]; /* The entries that a mine would have hurt. */
    Eater last[2];
} habits;

static inline void note_habits(const Position *position) {
    for (int cell = 0; cell < PADDED_CELLS; cell++) {
        habits.entries[cell] *= (float)HABIT_MEMORY;
        for (int side = ME; side <= RIVAL; side++) habits.unpowered[side][cell] *= (float)HABIT_MEMORY;
    }
    for (int side = ME; side <= RIVAL; side++) {
        Eater last = habits.last[side];
        habits.last[side] = position->eaters[side];
        for (int at = 1; position->round && at < maze.move_count[1][last.cell]; at++) {
            Move move = maze.moves[last.cell][at];
            if (move.to != position->eaters[side].cell) continue;
            habits.entries[move.to]++;
            if (move.steps == 2) habits.entries[move.via]++;
            if (!last.power) habits.unpowered[side][move.to]++;
        }
    }
}

/* What a mine that stays on the cell is worth to that side. A corridor has a way round, and a magic bean
   none. */
static inline float lasting_mine_worth(int side, int cell) {
    float lead = habits.unpowered[!side][cell] - (float)OWN_MINE_FEAR * habits.unpowered[side][cell];
    float share = lead / (habits.entries[cell] + 1);
    return maze.magic_at[cell] == NONE ? CORRIDOR_MINE * share : MAGIC_MINE * share + MAGIC_MINE_BIAS;
}

#endif
