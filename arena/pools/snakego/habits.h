/* Cheap forecasts of the snakes that a search does not branch on.

   Such a snake plays its greedy move. That move is remembered by the snake's own surroundings, so it is
   worked out once, however many lines differ elsewhere on the board. A search also leaves its best line here,
   which lets the friends that act later count on it. */
#ifndef HABITS_H
#define HABITS_H

#include "judge.h"

/* A snake thinks again for each place of an enemy's head within this distance. */
static const int REACTION_RANGE = 2; // tune: 0 to 6
/* The turns for which a move is remembered. */
static const int MEMORY = 2; // tune: 0 to 16

enum { HABIT_BITS = 13 };

typedef struct {
    uint64_t situation;
    int move, learned_in;
} Habit;

static Habit habits[1 << HABIT_BITS];
static int present_turn;

/* It includes the outcome of every move, so a remembered move is always legal. */
static inline uint64_t situation_of(const Game *game) {
    const Snake *snake = &game->snakes[game->actor];
    int head = head_of(snake), enemy = !game->mover, nearest = (REACTION_RANGE + 1) * CELLS;
    for (int at = 0; at < game->alive[enemy]; at++) {
        int other = head_of(&game->snakes[game->order[enemy][at]]);
        nearest = least(nearest, manhattan(head, other) * CELLS + other);
    }
    uint64_t situation = (uint64_t)turn_of(game) << 16 | head << 8 | tail_of(snake);
    situation = situation << 12 | nearest;
    for (int move = 0; move < MOVES; move++) situation = situation << 3 | outcome_of(game, move);
    return situation;
}

static inline Habit *habit_for(uint64_t situation) {
    return &habits[situation * 0x9E3779B97F4A7C15u >> (64 - HABIT_BITS)];
}

static inline void remember(const Game *game, int move) {
    uint64_t situation = situation_of(game);
    *habit_for(situation) = (Habit){situation, move, present_turn};
}

/* NOBODY, if no move is remembered. */
static inline int recall(const Game *game) {
    uint64_t situation = situation_of(game);
    const Habit *habit = habit_for(situation);
    return habit->situation == situation && present_turn - habit->learned_in <= MEMORY ? habit->move : NOBODY;
}

static inline int habitual_move(const Game *game) {
    int move = recall(game);
    if (move == NOBODY) remember(game, move = greedy_move(game));
    return move;
}

#endif
