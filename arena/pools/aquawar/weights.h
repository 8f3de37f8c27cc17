/* The weights of value.h, fitted by temporal-difference learning in self-play. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "battle.h"

/* The terms of one fish. Health runs from 0 to 1, after the assertions that are about to land. */
enum {
    LIFE,
    HEALTH,
    FIRST_HEALTH, /* The part that one hard blow takes. */
    FEW_FOES,     /* Health, over the number of enemies. */
    FEW_FRIENDS,
    ALONE,
    LONG_FIGHT, /* Health, times the enemy's. */
    ENDURANCE,  /* The enemy's blows that it can take. */
    GROWTH,     /* Attack gained, and the same times endurance. */
    LASTING_GROWTH,
    SHIELDED,
    FISH_TERMS
};

/* The terms of a team. */
enum {
    OUTPUT, /* The damage that it can deal before it dies. */
    RATE,   /* Its best damage in one turn. */
    SURVIVAL,
    SWEEP_OUTPUT,
    MENDED,
    SHARED,
    SHELLS_LEFT,
    USES_LEFT,
    FRAGILE, /* The rates of the fish that the enemy's next blow could kill. */
    FRAGILE_LAST,
    WEAKEST,
    TEAM_TERMS
};

/* The terms of a fish that is not exposed, which are weighed by how many species it may seem to be. */
enum { PER_FRIEND, PER_FOE, PER_HEALTH, SECRET_TERMS };
enum { MANY_SUSPECTS = 4 };

/* clang-format off */
static const float FISH_WEIGHTS[KINDS][FISH_TERMS] = {
    { 0.70,  1.72, -0.21,  2.01,  1.41, -0.92,  0.33, -0.49,  0.00,  0.00,  0.45}, /* archer */
    { 0.64,  2.80, -0.63,  2.05,  0.99, -0.74,  0.37, -0.64,  0.03, -0.27,  0.50}, /* fire */
    {-0.34,  1.52,  0.70,  0.36,  0.37,  0.73, -0.03, -0.40,  1.51,  0.10,  0.33}, /* eel */
    {-0.56,  1.90,  0.29,  1.04,  0.71,  0.65, -0.18, -0.40,  0.25,  0.61,  0.35}, /* sun */
    { 0.85,  3.40, -0.39,  3.53,  1.32,  1.21,  0.00, -1.06,  0.00,  0.00,  0.61}, /* barracuda */
    { 0.40,  2.47, -0.38,  1.71,  2.43,  0.61,  0.10, -0.55,  0.02,  0.87,  0.65}, /* manta */
    { 0.26,  2.37,  0.09,  0.95,  0.55,  1.31,  0.14, -0.63,  0.00,  0.00,  0.55}, /* turtle */
    {-0.20,  3.99, -0.83,  1.16,  0.47,  1.10, -0.28, -0.28, -0.54,  1.97,  0.78}, /* octopus */
    { 0.34,  4.31, -0.93,  4.21,  0.34, -0.10,  0.21, -0.91,  0.00,  0.00,  0.69}, /* shark */
    { 0.56,  1.82, -1.08,  5.51,  1.52,  0.00,  0.46, -0.93,  0.00,  0.00,  0.48}, /* hammer */
    { 0.27,  1.48, -0.61,  2.06,  1.90, -0.19,  0.49, -0.28,  0.00,  0.00,  0.46}, /* clown */
};

/* Up to the diagonal, what two kinds gain by being teammates. Above it, the row's edge over the column. */
static const float PAIR_WEIGHTS[KINDS][KINDS] = {
    { 0.26,  0.29, -0.27,  0.04, -0.17, -0.13,  0.53, -1.03, -0.63,  0.15,  0.08}, /* archer */
    { 0.04, -0.17, -0.44,  0.03, -0.42, -0.43,  0.13, -1.11, -0.65, -0.16, -0.19}, /* fire */
    {-0.10,  0.16,  0.57,  0.18, -0.02,  0.47,  0.50, -0.86, -0.44,  0.48,  0.26}, /* eel */
    { 0.37,  0.09,  0.19,  0.74, -0.58, -0.48, -0.02, -0.70, -0.36,  0.03, -0.08}, /* sun */
    {-0.21, -0.20, -0.30, -0.06, -0.92,  0.15,  0.51,  0.14,  0.63,  0.31,  0.47}, /* barracuda */
    { 0.02, -0.28, -0.09, -0.21, -0.55, -0.46,  0.59, -0.14, -0.08,  0.25,  0.13}, /* manta */
    { 0.07, -0.17,  0.04, -0.05, -0.65, -0.20, -0.19, -0.75, -0.15, -0.29, -0.06}, /* turtle */
    {-0.58, -0.50,  0.00, -0.05, -0.77, -1.00, -0.64, -1.16,  0.41,  0.75,  1.13}, /* octopus */
    {-0.60, -0.65, -0.26, -0.29, -1.02, -0.93, -0.67, -1.46, -1.26,  0.43,  0.61}, /* shark */
    { 0.13,  0.06, -0.08, -0.15, -0.57, -0.46, -0.28, -0.78, -0.81, -0.22, -0.02}, /* hammer */
    { 0.12, -0.16, -0.05,  0.03, -0.12, -0.09,  0.03, -0.53, -0.62, -0.29,  0.00}, /* clown */
};

/* For a true fish, and then for a mimic. */
static const float SECRET_WEIGHTS[2][MANY_SUSPECTS + 1][SECRET_TERMS] = {
    {
        { 0.82,  0.74,  0.03}, /* only the mimic */
        {-0.19, -0.03,  0.06}, /* one other species */
        {-0.37,  0.44, -0.46}, /* two */
        {-0.50,  0.54, -0.68}, /* three */
        {-0.17,  0.32, -0.85}, /* more */
    },
    {
        {-0.01, -0.07, -0.16}, /* only the mimic */
        {-0.06,  1.29, -0.73}, /* one other species */
        { 0.11,  1.74, -1.13}, /* two */
        { 0.05,  1.27, -0.86}, /* three */
        { 0.11,  0.97, -0.43}, /* more */
    },
};

static const float TEAM_WEIGHTS[2][TEAM_TERMS] = {
    { 0.81, -0.53,  0.93, -0.70,  0.08,  0.02,  0.90,  0.31, -0.03, -0.77, -0.94}, /* waiting */
    { 0.76, -0.21,  0.98, -0.61,  0.04,  0.01,  0.95,  0.42,  0.00, -0.17, -0.96}, /* to move */
};
/* clang-format on */

#endif
