/* The shapes of the two learned models. Both were trained together by actor-critic self-play over all decks.
   A policy adds one entry of each table to score an order. Its indices are explained in influence.h. */
#ifndef NETWORKS_H
#define NETWORKS_H

#include "board.h"

enum { POLICY_SCALE = 100, VALUE_SCALE = 1000 }; /* A stored weight is this many times its real value. */
enum { LEVELS = 3, ARTIFACTS = 4, DANGERS = 6, INVASIONS = 6, HEALTH_BANDS = 6, OUTCOMES = 3, MANAS = 13 };
enum { DISTANCES = 24, FAR = 11, STRENGTHS = 8, HIDDEN = 48, LINEAR_NEURONS = 2 };

/* What a cell is worth to one kind of unit. The map is seen from the first player's side. */
typedef struct {
    int16_t cell[CELLS], advance[9][DISTANCES], retreat[INVASIONS][DISTANCES], fight[DANGERS][3][3];
    int16_t enemy[5][FAR + 1], company[6][4], barrack[3][FAR + 1], invader[3][FAR + 1];
    int16_t balance[STRENGTHS][STRENGTHS], support[5][DANGERS], siege[HEALTH_BANDS][DANGERS][2];
} CellWeights;

typedef struct {
    int16_t kinds[KINDS][KINDS][OUTCOMES], trade[KINDS][OUTCOMES][OUTCOMES][DANGERS];
    int16_t prize[11][OUTCOMES], stake[11][OUTCOMES], besieger[2][OUTCOMES][HEALTH_BANDS];
    int16_t damage[13][OUTCOMES], splash[4], menace[9][2];
} AttackWeights;

typedef struct {
    int16_t danger[KINDS][DANGERS], turns[8][10], lead[3][4], home[HEALTH_BANDS][INVASIONS];
} SiegeWeights;

/* By kind, and then mostly by level. */
typedef struct {
    int16_t mana[INFERNO][LEVELS][MANAS], round[INFERNO][LEVELS][13], stock[INFERNO][LEVELS][7];
    int16_t fielded[INFERNO][7], invasion[INFERNO][LEVELS][INVASIONS], priests[INFERNO][LEVELS][4];
    int16_t bats[INFERNO][LEVELS][4];
} SummonWeights;

/* `wait` and `calm` score not casting. What the three effects measure depends on the artifact. */
typedef struct {
    int16_t wait[ARTIFACTS][MANAS], calm[ARTIFACTS][INVASIONS], first[ARTIFACTS][8], second[ARTIFACTS][12];
    int16_t third[ARTIFACTS][8], place[ARTIFACTS][DISTANCES], bearer[KINDS][LEVELS];
} CastWeights;

typedef struct {
    CellWeights moving[KINDS], arriving[KINDS];
    AttackWeights attack;
    SiegeWeights siege;
    SummonWeights summon;
    CastWeights cast;
    int16_t stay[KINDS][2], priests_first[2][5][3];
} PolicyWeights;

/* What one feature of a position adds to the value network's hidden layer. */
typedef int16_t Embedding[HIDDEN];

typedef struct {
    Embedding level[KINDS][LEVELS], advance[KINDS][16], health[KINDS][13], attack[12][4], fight[KINDS][3][3];
    Embedding enemy[KINDS][10], region[81], miracle[31], miracle_slope, barrack[BARRACKS];
    Embedding artifact[ARTIFACTS][5], stock[INFERNO][4], lead[3][5], siege[4], raid[16];
} SideWeights;

typedef struct {
    SideWeights sides[2]; /* The mover's, and the other's. */
    Embedding round[26], output;
} ValueWeights;

#include "trained.h"

#endif
