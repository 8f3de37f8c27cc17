/* What a cell means to a unit of each kind whatever the position: how far it has come, and how soon it can
   raid or guard a miracle. The evaluation reads these so often that they are worked out once. */
#ifndef FOOTING_H
#define FOOTING_H

#include "simulator.h"

/* Raids are forecast this many moves ahead. */
enum { RAID_MOVES = 3 };
/* The steps to a cell beside the enemy's miracle: from the abyss, from home, and at the most. */
enum { INVASION_STEPS = 8, HOME_STEPS = 14, LONGEST_MARCH = 18 };

/* Running totals of 16 bits each. Total n covers the units that need at most n moves. */
typedef uint64_t ByMoves;

typedef struct {
    ByMoves raids, guards[2]; /* Each total is 0 or 1. Guards are by the raiders' layer. */
    float approach, invasion; /* The steps that it has made from home up to the abyss, and beyond it. */
    float along;              /* Its place along the abyss, from the middle. */
    float passes; /* The passes through the abyss that it stands beside or, as an Archer, covers. */
    uint8_t steps_to[BARRACKS];
    bool besieges, one_move_off;
} Footing;

/* A level 3 Black Bat is faster than the others, so it counts as one more kind. */
enum { FAST_BAT = KINDS };
static Footing footings[2][KINDS + 1][CELLS];

static inline const Footing *footings_of(int player, const Unit *unit) {
    return footings[player][unit->kind == BAT && unit->level == 3 ? FAST_BAT : unit->kind];
}

static inline ByMoves after_moves(int moves) {
    return moves > RAID_MOVES ? 0 : 0x0001000100010001ull << 16 * greater(moves, 0);
}

static inline int count_passes(int kind, int cell) {
    static const int DIAGONAL[] = {-3, -1, 1, 3};
    int passes = 0;
    for (int at = 0; at < 4; at++) {
        int steps = distance[cell][cell_at(DIAGONAL[at], DIAGONAL[at])];
        passes += kind == ARCHER ? in_range(&stats[ARCHER][1], steps) : steps <= 1;
    }
    return passes;
}

static inline Footing footing_at(int player, int kind, const Stats *of, int cell) {
    int steps = steps_to_siege[player][kind][cell], moves = (steps + of->move - 1) / of->move;
    int border = INVASION_STEPS - of->farthest / 2;
    Footing footing = {
        .raids = kind == PRIEST ? 0 : after_moves(moves - 1),
        .approach = HOME_STEPS - of->farthest / 2 - greater(lesser(steps, LONGEST_MARCH), border),
        .invasion = greater(0, border - steps),
        .along = cell_x[cell] + cell_y[cell],
        .passes = count_passes(kind, cell),
        .besieges = in_range(of, distance[cell][miracle_cell[1 - player]]),
        .one_move_off = moves <= 1,
    };
    for (int layer = GROUND; layer <= AIR; layer++)
        footing.guards[layer] =
            after_moves((steps_to_post[player][kind][layer][cell] + of->move - 1) / of->move);
    for (int site = 0; site < BARRACKS; site++)
        footing.steps_to[site] = kind == BAT ? NO_PATH : steps_to_barrack[site][cell];
    return footing;
}

/* Only the first call does anything. */
static inline void survey_footings(void) {
    static bool done;
    if (done) return;
    done = true;
    for (int player = 0; player < 2; player++)
        for (int cell = 0; cell < CELLS; cell++) {
            for (int kind = 0; kind < KINDS; kind++)
                footings[player][kind][cell] = footing_at(player, kind, &stats[kind][1], cell);
            footings[player][FAST_BAT][cell] = footing_at(player, BAT, &stats[BAT][3], cell);
        }
}

#endif
