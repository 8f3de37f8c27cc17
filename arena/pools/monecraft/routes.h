/* The quickest way to each mine from every cell and cooldown, with blinks at the best moments. */
#ifndef ROUTES_H
#define ROUTES_H

#include <limits.h>

#include "maze.h"

enum {
    COOLDOWNS = monecraft_BLINK_COOLDOWN + MINES * monecraft_BLINK_COOLDOWN_PER_MINE + 1,
    UNREACHED = 255
};
/* Among equally quick routes, a round of cooldown left on arrival counts as much as this many rounds of
   distance from the other mines on the way. */
enum { COOLDOWN_COST = 30 };

typedef struct {
    int16_t cell;
    int8_t cooldown;
    int8_t owned; /* The number of its player's mines, which sets the cooldown after a blink. */
} Position;

/* The next cell of a route. */
typedef struct {
    int16_t cell;
    bool blink, known;
} Leg;

static uint8_t travel_times[MINES + 1][COOLDOWNS][MOST_CELLS][MINES];
static Leg legs[MINES + 1][MINES][COOLDOWNS][MOST_CELLS];
static int tie_costs[MINES + 1][MINES][COOLDOWNS][MOST_CELLS];

static inline int blink_cooldown(int owned) {
    return monecraft_BLINK_COOLDOWN + monecraft_BLINK_COOLDOWN_PER_MINE * owned;
}

/* The rounds of travel to each mine. */
static inline uint8_t *times_from(Position from) {
    return travel_times[from.owned][from.cooldown][from.cell];
}

static inline Position moved(Position from, int cell, bool blink) {
    return (Position){cell, blink ? blink_cooldown(from.owned) : larger(from.cooldown - 1, 0), from.owned};
}

typedef struct {
    Position items[COOLDOWNS * MOST_CELLS];
    int count;
} Frontier;

static inline void reach(Frontier *frontier, Position position, int mine, int rounds) {
    if (times_from(position)[mine] != UNREACHED) return;
    times_from(position)[mine] = rounds;
    frontier->items[frontier->count++] = position;
}

/* A breadth-first search backwards from the mine. */
static inline void measure_times(int owned, int mine) {
    static Frontier frontier;
    frontier.count = 0;
    for (int cooldown = 0; cooldown < COOLDOWNS; cooldown++)
        reach(&frontier, (Position){maze.mine_cell[mine], cooldown, owned}, mine, 0);
    for (int next = 0; next < frontier.count; next++) {
        Position to = frontier.items[next];
        int rounds = times_from(to)[mine] + 1;
        for (int at = 0; at < maze.step_count[to.cell]; at++) {
            int from = maze.steps[to.cell][at];
            if (to.cooldown == 0) reach(&frontier, (Position){from, 0, owned}, mine, rounds);
            if (to.cooldown + 1 < COOLDOWNS)
                reach(&frontier, (Position){from, to.cooldown + 1, owned}, mine, rounds);
        }
        if (to.cooldown == blink_cooldown(owned))
            for (int at = 0; at < maze.blink_count[to.cell]; at++)
                reach(&frontier, (Position){maze.blinks[to.cell][at], 0, owned}, mine, rounds);
    }
}

static inline void measure_routes(void) {
    memset(travel_times, UNREACHED, sizeof travel_times);
    for (int owned = 0; owned <= MINES; owned++)
        for (int mine = 0; mine < MINES; mine++) measure_times(owned, mine);
}

__attribute__((noinline)) static const Leg *find_leg(Position from, int mine);

/* Legs are worked out when first needed, since a match uses few of them. */
static inline const Leg *leg_towards(Position from, int mine) {
    const Leg *leg = &legs[from.owned][mine][from.cooldown][from.cell];
    return leg->known ? leg : find_leg(from, mine);
}

static inline int *tie_cost(Position from, int mine) {
    return &tie_costs[from.owned][mine][from.cooldown][from.cell];
}

static inline void try_leg(Leg *best, Position from, int mine, int cell, bool blink) {
    Position to = moved(from, cell, blink);
    if (times_from(to)[mine] >= times_from(from)[mine]) return;
    leg_towards(to, mine);
    int cost = *tie_cost(to, mine);
    for (int other = 0; other < MINES; other++) cost += times_from(to)[other];
    if (cost < *tie_cost(from, mine)) *best = (Leg){cell, blink, true}, *tie_cost(from, mine) = cost;
}

static const Leg *find_leg(Position from, int mine) {
    Leg *best = &legs[from.owned][mine][from.cooldown][from.cell];
    *best = (Leg){from.cell, false, true};
    *tie_cost(from, mine) = times_from(from)[mine] ? INT_MAX : COOLDOWN_COST * from.cooldown;
    for (int at = 0; at < maze.step_count[from.cell]; at++)
        try_leg(best, from, mine, maze.steps[from.cell][at], false);
    for (int at = 0; !from.cooldown && at < maze.blink_count[from.cell]; at++)
        try_leg(best, from, mine, maze.blinks[from.cell][at], true);
    return best;
}

/* The best step for a miner that saves its blink for later. */
static inline int step_towards(Position from, int mine) {
    from.cooldown = COOLDOWNS - 1;
    return leg_towards(from, mine)->cell;
}

/* About how many steps the next leg of the route saves over walking. */
static inline int blink_gain(Position from, int mine) {
    Position before = {from.cell, COOLDOWNS - 1, MINES},
             after = {leg_towards(from, mine)->cell, COOLDOWNS - 1, MINES};
    return times_from(before)[mine] - times_from(after)[mine] - 1;
}

#endif
