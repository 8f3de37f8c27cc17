/* Measures Rollman's territory: the cells that he can reach before any ghost. The ghosts win by shrinking it,
   and only the beans inside it are his to take. */
#ifndef TERRITORY_H
#define TERRITORY_H

#include "world.h"

/* A cell is safe if he gets there two rounds before the ghosts, so that none can step onto it as he does. */
enum {
    AREA_SAFE,
    AREA_FIRST,         /* He gets there at least one round before them. */
    AREA_LEVEL,         /* He gets there no later than they do. */
    AREA_WITHOUT_THIRD, /* It would be safe without the farthest ghost. */
    AREA_WITHOUT_SECOND,
    AREA_WITHOUT_FIRST,
    AREA_NEAR, /* Safe cells, weighted by nearness. */
    AREA_BY_OBSTACLES,
    BEANS_SAFE,
    BEANS_AROUND, /* Safe beans within about twelve steps, weighted by nearness. */
    BEANS_NEAR,   /* The same within about four. */
    SPEEDS_SAFE,
    BOOSTS_AROUND, /* Safe magnet and double beans, weighted by nearness. */
    SUMS,
    REFUGE = SUMS, /* The longest that the ghosts need to reach a safe cell. */
    REACH,         /* The longest that he needs. */
    NEAREST_BEAN,  /* This and the rest are FAR less the rounds to the nearest safe one, or 0. */
    NEAREST_SPEED,
    NEAREST_MAGNET,
    NEAREST_DOUBLE,
    NEAREST_FREEZE,
    NEAREST_SHIELD,
    MEASURES
};

typedef uint8_t Totals[MEASURES][LANES];

/* The race to each cell of one block of LANES cells. All three are 0 for a cell that is not safe. */
typedef struct {
    ALIGNED uint8_t nearness[LANES]; /* FAR less his arrival. */
    uint8_t own_arrival[LANES], ghosts_arrival[LANES];
} Races;

/* Tells whether any cell of the block is safe. Speed is taken to cover any two steps, though they must be in
   a line. */
static inline bool count_areas(Totals totals, Races *races, const Status *status, const int *ranked,
                               long base) {
    const uint8_t *own = maze.distance[status->rollman] + base,
                  *first = maze.distance[status->ghosts[ranked[0]]] + base,
                  *second = maze.distance[status->ghosts[ranked[1]]] + base,
                  *third = maze.distance[status->ghosts[ranked[2]]] + base;
    uint8_t speed = status->speed, freeze = status->freeze, any_safe = 0;
    for (int lane = 0; lane < LANES; lane++) {
        uint8_t steps = own[lane], arrival = (steps - least(steps >> 1, speed)) | (mask(steps == FAR) & 127);
        uint8_t a = first[lane] + freeze, b = second[lane] + freeze, c = third[lane] + freeze;
        uint8_t ghosts = least(a, least(b, c)), deadline = arrival + 1, safe = mask(ghosts > deadline);
        totals[AREA_SAFE][lane] += safe & 1;
        totals[AREA_FIRST][lane] += ghosts > arrival;
        totals[AREA_LEVEL][lane] += ghosts >= arrival;
        totals[AREA_WITHOUT_THIRD][lane] += least(a, b) > deadline;
        totals[AREA_WITHOUT_SECOND][lane] += least(a, c) > deadline;
        totals[AREA_WITHOUT_FIRST][lane] += least(b, c) > deadline;
        races->nearness[lane] = excess(FAR, arrival) & safe;
        races->own_arrival[lane] = arrival & safe, races->ghosts_arrival[lane] = ghosts & safe;
        any_safe |= safe;
    }
    return any_safe;
}

/* Each measure has a loop of its own. In one loop GCC would make branches of the minima and maxima, and most
   processors could then take only one cell at a time. */
static inline void count_lanes(uint8_t *counts, const uint8_t *nearness) {
    for (int lane = 0; lane < LANES; lane++) counts[lane] += nearness[lane] > 0;
}

/* A cell counts for the rounds by which it lies inside the radius. */
static inline void add_lanes(uint8_t *sums, const uint8_t *nearness, int radius) {
    for (int lane = 0; lane < LANES; lane++) sums[lane] += excess(nearness[lane], FAR - radius);
}

static inline void raise_lanes(uint8_t *maxima, const uint8_t *values) {
    for (int lane = 0; lane < LANES; lane++) maxima[lane] = most(maxima[lane], values[lane]);
}

/* Gives the nearness of the cells that have the wanted mark, and 0 for the rest. */
static inline void pick_lanes(uint8_t *picked, const Races *races, const uint8_t *marks, uint8_t wanted) {
    for (int lane = 0; lane < LANES; lane++)
        picked[lane] = races->nearness[lane] & mask(marks[lane] == wanted);
}

static inline void measure_safe_cells(Totals totals, const Races *races, const Board *board, long base) {
    const uint8_t *ground = board->ground + base;
    ALIGNED uint8_t picked[LANES], big_beans[LANES];
    add_lanes(totals[AREA_NEAR], races->nearness, 6);
    raise_lanes(totals[REFUGE], races->ghosts_arrival);
    raise_lanes(totals[REACH], races->own_arrival);

    pick_lanes(picked, races, maze.by_obstacle + base, 1);
    count_lanes(totals[AREA_BY_OBSTACLES], picked);

    pick_lanes(picked, races, ground, rollman_BEAN);
    pick_lanes(big_beans, races, ground, rollman_BIG_BEAN);
    raise_lanes(picked, big_beans);
    count_lanes(totals[BEANS_SAFE], picked);
    add_lanes(totals[BEANS_AROUND], picked, 12);
    add_lanes(totals[BEANS_NEAR], picked, 4);
    raise_lanes(totals[NEAREST_BEAN], picked);

    pick_lanes(picked, races, ground, rollman_SPEED);
    count_lanes(totals[SPEEDS_SAFE], picked);
    raise_lanes(totals[NEAREST_SPEED], picked);

    pick_lanes(picked, races, ground, rollman_MAGNET);
    add_lanes(totals[BOOSTS_AROUND], picked, 12);
    raise_lanes(totals[NEAREST_MAGNET], picked);

    pick_lanes(picked, races, ground, rollman_DOUBLE);
    add_lanes(totals[BOOSTS_AROUND], picked, 12);
    raise_lanes(totals[NEAREST_DOUBLE], picked);

    pick_lanes(picked, races, ground, rollman_FREEZE);
    raise_lanes(totals[NEAREST_FREEZE], picked);

    pick_lanes(picked, races, ground, rollman_SHIELD);
    raise_lanes(totals[NEAREST_SHIELD], picked);
}

/* `ranked` is from `rank_ghosts`. Most of a search's time is spent here. */
VECTORISED static void measure_territory(const Board *board, const Status *status, const int *ranked,
                                         int *measures) {
    ALIGNED Totals totals = {{0}};
    for (long base = 0; base < maze.padded_cells; base += LANES) {
        Races races;
        if (count_areas(totals, &races, status, ranked, base))
            measure_safe_cells(totals, &races, board, base);
    }
    for (int measure = 0; measure < SUMS; measure++) measures[measure] = sum_of_lanes(totals[measure]);
    for (int measure = SUMS; measure < MEASURES; measure++)
        measures[measure] = most_of_lanes(totals[measure]);
}

#endif
