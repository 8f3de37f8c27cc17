/* How long a worker will spend within reach of a tower or a storm, from each cell. Workers shun both, so each
   table is solved for the routes that they take when that tower or storm is the only one. */
#ifndef EXPOSURE_H
#define EXPOSURE_H

#include "moves.h"

/* The network tells towers apart by role: the type, or only the tier for one under an EMP. */
static const uint8_t TYPE_OF_ROLE[] = {BASIC,   HEAVY,      QUICK,  MORTAR, PRODUCER,    HEAVY_PLUS, ICE,
                                       BEWITCH, QUICK_PLUS, DOUBLE, SNIPER, MORTAR_PLUS, PULSE,      MISSILE};
enum { JAMMED = sizeof TYPE_OF_ROLE, ROLES = JAMMED + 3, GRADES = 12 };

static struct {
    uint8_t role_of_type[TYPES];
    uint8_t to_tower[ROLES][PATHS][SITES], to_storm[PATHS][PATHS]; /* Grades, by the worker's cell first. */
} exposure;

static inline int role_of(const Front *front, const Tower *tower) {
    return covers(front->emp, tower->site) ? JAMMED + tower->tier : exposure.role_of_type[tower->type];
}

/* The walk is taken for a Markov chain on cells. Low odds of a step back stand for the ban on turning round.
 */
static inline void grade_exposure(const Front *front, int centre, int reach, uint8_t *grades, int stride) {
    static const float WAY_ODDS[3] = {1, 0.8f, 0.4f};
    const uint16_t *cost = route_to(front, board.home, false)->cost;
    float chance[PATHS][6], rounds[PATHS] = {0};
    for (int cell = 0; cell < PATHS; cell++) {
        float total = 0;
        for (int way = 0; way < board.exits[cell]; way++) {
            int price = cost[board.next[cell][way]];
            chance[cell][way] =
                odds_of_cost[price] * WAY_ODDS[(price >= cost[cell]) + (price >= cost[cell] + STEP)];
            total += chance[cell][way];
        }
        for (int way = 0; way < board.exits[cell]; way++) chance[cell][way] /= total;
    }
    for (int sweep = 0; sweep < 14; sweep++)
        for (int cell = 0; cell < PATHS; cell++) {
            if (cell == board.home) continue;
            float total = distance(centre, cell) <= reach;
            for (int way = 0; way < board.exits[cell]; way++)
                total += chance[cell][way] * rounds[board.next[cell][way]];
            rounds[cell] = total;
        }
    for (int cell = 0; cell < PATHS; cell++) {
        float ahead = rounds[cell] - (cell != board.home && distance(centre, cell) <= reach);
        grades[cell * stride] =
            (uint8_t)least(GRADES - 1, (int)(7.5f * sqrtf(fabsf(ahead) / (float)(1 + reach))));
    }
}

static inline void set_up_exposure(void) {
    for (int role = 0; role < JAMMED; role++) {
        uint8_t type = TYPE_OF_ROLE[role];
        exposure.role_of_type[type] = (uint8_t)role;
        for (int site = 0; site < SITES; site++) {
            Front front = {0};
            add_tower(&front, (Tower){.site = (uint8_t)(FIRST_SITE + site), .type = type});
            grade_exposure(&front, FIRST_SITE + site, most(1, board.gun[type].reach),
                           &exposure.to_tower[role][0][site], SITES);
        }
    }
    for (int type = PRODUCER_PLUS; type <= MEDIC; type++)
        exposure.role_of_type[type] = exposure.role_of_type[PRODUCER];
    for (int centre = 0; centre < PATHS; centre++) {
        Front front = {.storm = {(uint8_t)centre, 1}, .shunned = (uint8_t)centre};
        grade_exposure(&front, centre, WEAPON_RADIUS, &exposure.to_storm[0][centre], PATHS);
    }
}

#endif
