/* The map as a stack on one cell sees it. Each survey is made when it is first needed. */
#ifndef SURVEY_H
#define SURVEY_H

#include "routes.h"

enum { MOVE_LEVELS = 3, NEIGHBOURHOOD_STEPS = 5, ROOM_STEPS = 3, REGION_STEPS = 8 };

typedef struct {
    int edition;
    int room, region;                         /* The cells within ROOM_STEPS, and within REGION_STEPS. */
    uint8_t on_foot[CELLS], with_rush[CELLS]; /* The army moves that it takes to enter each cell, or FAR. */
    CellSet neighbourhood;
    Reach attacks; /* The other way round from a target's reach: the cells that this stack can enter. */
} Survey;

static Survey surveys[2][CELLS];

static inline void survey_distances(Survey *survey, int cell, CellSet open, CellSet passable,
                                    CellSet landings) {
    CellSet walked = only(cell), entered = walked;
    memset(survey->on_foot, FAR, CELLS);
    memset(survey->with_rush, FAR, CELLS);
    survey->on_foot[cell] = survey->with_rush[cell] = 0;
    for (int moves = 1;; moves++) {
        CellSet walkers = both(walked, passable);
        CellSet rushed = either(both(entered, passable), both(within_range(walkers), landings));
        CellSet by_foot = without(both(within_step(walkers), open), walked);
        CellSet by_rush = without(both(within_step(rushed), open), entered);
        FOR_CELLS(next, by_foot) survey->on_foot[next] = moves;
        FOR_CELLS(next, by_rush) survey->with_rush[next] = moves;
        walked = either(walked, by_foot);
        entered = either(entered, by_rush);
        if (moves <= ROOM_STEPS) survey->room = size_of(walked);
        if (moves <= NEIGHBOURHOOD_STEPS) survey->neighbourhood = walked;
        if (moves <= REGION_STEPS) survey->region = size_of(walked);
        if (is_empty(either(by_foot, by_rush))) return;
    }
}

static inline void survey_attacks(Survey *survey, int cell, CellSet open, CellSet landings) {
    CellSet stands[MOST_MOVES]; /* By the moves made, with one rush fewer than is being counted. */
    for (int rushes = 0; rushes <= MOST_RUSHES; rushes++) {
        CellSet entered = only(cell);
        for (int moves = 0; moves < MOST_MOVES; moves++) {
            stands[moves] = rushes ? either(entered, both(within_range(stands[moves]), landings)) : entered;
            entered = survey->attacks.from[rushes][moves + 1] = both(within_step(stands[moves]), open);
        }
    }
}

static __attribute__((noinline, unused)) void make_survey(Survey *survey, int climb, int cell) {
    CellSet open = terrain.open[climb], clear = without(open, routes.neutral_subs);
    CellSet landings = without(clear, routes.wells);
    survey->edition = routes.edition;
    survey_distances(survey, cell, open, either(clear, only(cell)), landings);
    survey_attacks(survey, cell, open, landings);
}

static inline const Survey *survey_from(int climb, int cell) {
    Survey *survey = &surveys[climb][cell];
    if (survey->edition != routes.edition) make_survey(survey, climb, cell);
    return survey;
}

#endif
