/* Where each snake can go, and when: flood fills that know when tails leave their cells. */
#ifndef ROOM_H
#define ROOM_H

#include "game.h"

enum { REACH_STEPS = 15, SAFE_STEPS = 8, DISTANCE_BITS = 4, UNREACHABLE = 99 };

/* Times are counted in turns from now. A snake acts in every other turn. */
typedef struct {
    Cells open[2 * REACH_STEPS + 1];      /* The cells that no present wall or body covers in that turn. */
    Cells reached[2][2 * SAFE_STEPS + 1]; /* The cells that a player's heads could enter before it. */
} Timetable;

typedef struct {
    Cells within[REACH_STEPS + 1]; /* The cells within each number of steps. */
    int lifetime;                  /* The steps until it has no move, or UNREACHABLE. */
} Reach;

/* REACH_STEPS + 1 less the distance to each cell, as one set for each binary digit. */
typedef struct {
    Cells digits[DISTANCE_BITS];
} Nearness;

/* 0 if the snake is still to act in this turn, 1 if it acts in the next, and otherwise 2. */
static inline int delay_of(const Game *game, int slot) {
    return 2 * game->snakes[slot].next_round + owner_of(slot) - turn_of(game);
}

static inline void time_tails(Timetable *times, const Game *game) {
    enum { TURNS = 2 * REACH_STEPS + 1 };
    for (int turn = 0; turn < TURNS; turn++) times->open[turn] = NO_CELLS;
    for (int slot = 0; slot < SLOTS; slot++) {
        const Snake *snake = &game->snakes[slot];
        if (!snake->length) continue;
        int turn = delay_of(game, slot) + 2 * growth_of(snake);
        for (int at = snake->length - 1; at >= 0 && turn < TURNS; at--, turn += 2)
            times->open[turn] = either(times->open[turn], only[body(snake, at)]);
    }
    Cells open = free_cells(game);
    for (int turn = 0; turn < TURNS; turn++) times->open[turn] = open = either(open, times->open[turn]);
}

/* A snake cannot wait, so it dies when it has taken a step for each cell in reach, unless it can circle. */
static inline bool runs_out(const Snake *snake, Cells reach, int steps) {
    if (count(reach) >= steps) return false;
    if (snake->length == 1) return !any(reach) || growth_of(snake) > 1;
    return !any(both(reach, only[body(snake, 1)]));
}

/* Fills `steps` steps of the reach. With `barred`, a cell cannot be entered once it is in that turn's set. */
static inline void flood(Reach *reach, const Snake *snake, const Cells *open, const Cells *barred,
                         int steps) {
    Cells head = only[head_of(snake)], cells = NO_CELLS, next = beside(head);
    int step = 1;
    reach->lifetime = UNREACHABLE;
    for (; step <= steps; step++) {
        Cells added = without(both(next, open[2 * step - 2]), either(cells, head));
        if (barred) added = without(added, barred[2 * step - 2]);
        if (!any(added) && runs_out(snake, cells, step)) {
            reach->lifetime = step - 1;
            break;
        }
        reach->within[step] = cells = either(cells, added);
        next = beside(cells);
    }
    for (; step <= steps; step++) reach->within[step] = cells;
}

static inline void find_reach(Reach *reach, const Game *game, const Timetable *times, int slot) {
    flood(reach, &game->snakes[slot], times->open + delay_of(game, slot), NULL, REACH_STEPS);
}

/* Finds every snake's reach, and the timetable. */
static inline void survey(Reach reaches[SLOTS], Timetable *times, const Game *game) {
    time_tails(times, game);
    for (int player = 0; player < 2; player++) {
        Cells *reached = times->reached[player];
        for (int turn = 0; turn <= 2 * SAFE_STEPS; turn++) reached[turn] = NO_CELLS;
        for (int at = 0; at < game->alive[player]; at++) {
            int slot = game->order[player][at];
            find_reach(&reaches[slot], game, times, slot);
            /* Only the turns of the other player are filled in, since only that player asks. */
            for (int turn = delay_of(game, slot) + 1, step = 1; turn <= 2 * SAFE_STEPS; turn += 2, step++)
                reached[turn] = either(reached[turn], reaches[slot].within[step]);
        }
    }
}

/* The cells that the snake reaches before any enemy can. */
static inline void find_safe_reach(Reach *reach, const Game *game, const Timetable *times, int slot) {
    int delay = delay_of(game, slot);
    flood(reach, &game->snakes[slot], times->open + delay, times->reached[!owner_of(slot)] + delay,
          SAFE_STEPS);
}

static inline Nearness nearness_of(const Reach *reach) {
    Nearness nearness;
    Cells parity = NO_CELLS;
    for (int digit = DISTANCE_BITS - 1; digit >= 0; digit--) {
        for (int step = 1 << digit; step <= REACH_STEPS; step += 2 << digit)
            parity = differing(parity, reach->within[step]);
        nearness.digits[digit] = parity;
    }
    return nearness;
}

/* REACH_STEPS + 1, if the cell is further than the flood went. */
static inline int steps_to(const Nearness *nearness, int cell) {
    const Cells *digits = nearness->digits;
    return REACH_STEPS + 1 - has(digits, cell) - 2 * has(digits + 1, cell) - 4 * has(digits + 2, cell) -
           8 * has(digits + 3, cell);
}

#endif
