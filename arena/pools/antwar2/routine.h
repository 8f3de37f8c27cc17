/* A routine is a schedule with habits: standing orders that answer the ants as they come. A rollout of a
   schedule alone leaves the towers idle once its steps are done, and so makes every ant look too dangerous.
 */
#ifndef ROUTINE_H
#define ROUTINE_H

#include "mutation.h"

typedef enum { STAND, DODGE, DODGE_EARLY, DODGE_IF_CHEAP, DODGES } Dodge;
typedef enum { NO_LURE, LURE_OUTWARDS, LURE_NEAR, LURE_FAR, LURES } Lure;
enum { NO_GUARD = -1, TOWERS_BY_HABIT = 3 };

typedef struct {
    int8_t pause; /* The rounds before the habits begin. */
    int8_t dodge; /* When a tower is sold before a combat ant. */
    int8_t lure;  /* Where a Basic tower that has dodged is built again. */
    int8_t guard; /* The type of the tower that is put before the base when workers come. */
} Habits;

typedef struct {
    Schedule schedule;
    Habits habits;
} Routine;

static const Routine PLAIN_ROUTINE = {.habits = {0, DODGE_EARLY, LURE_OUTWARDS, QUICK}};

static inline bool same_routine(const Routine *a, const Routine *b) {
    return !memcmp(&a->habits, &b->habits, sizeof a->habits) && same_schedule(&a->schedule, &b->schedule);
}

static inline int gate(void) { return cell_at(4, 9); }

/* Gives the cell of a combat ant for which a Basic tower was sold, or NOWHERE. */
static inline int dodge_raiders(Front *front, Dodge dodge, Orders *orders) {
    int thwarted = NOWHERE;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        for (int at = front->tower_count - 1; ant->combat && at >= 0; at--) {
            Tower *tower = &front->towers[at];
            if (distance(tower->site, ant->cell) > 1 + (dodge == DODGE_EARLY && tower->tier == 1)) continue;
            if (dodge == DODGE_IF_CHEAP && tower->tier == TOP_TIER) continue;
            if (tower->cooldown <= 1 && !ant->shield && ant->hp <= board.gun[tower->type].damage) continue;
            bool basic = !tower->tier;
            if (downgrade(front, tower, orders) && basic) thwarted = ant->cell;
        }
    return thwarted;
}

static inline void lure_away(Front *front, Lure lure, int raider, Orders *orders) {
    int best = NOWHERE, top = INT_MIN;
    for (int site = FIRST_SITE; site < CELLS; site++) {
        int gap = distance(raider, site), out = distance(gate(), site);
        if (gap < 2 || front->sites & site_bit(site)) continue;
        bool ignored = front->tower_count && gap >= distance(raider, gate());
        int score = lure == LURE_OUTWARDS ? 2 * out - 3 * abs(gap - 4) - 20 * ignored
                    : lure == LURE_NEAR   ? out - 6 * gap
                                          : out + 2 * gap;
        if (score > top) best = site, top = score;
    }
    build(front, best, orders);
}

static inline void post_guard(Front *front, Routine *routine, Orders *orders) {
    enum { RAIDER_GAP = 3, WORKER_GAP = 8 };
    if (front->sites & site_bit(gate())) return;
    bool needed = false;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        if (ant->combat && distance(gate(), ant->cell) <= RAIDER_GAP) return;
        needed |= !ant->combat && distance(gate(), ant->cell) <= WORKER_GAP;
    }
    if (needed && build(front, gate(), orders) && routine->habits.guard != BASIC)
        add_step(&routine->schedule, 0, BUY, gate(), routine->habits.guard);
}

/* Plays one turn, and leaves the routine as the next turn needs it. */
static inline void run_routine(Front *front, Routine *routine, Orders *orders) {
    Habits *habits = &routine->habits;
    if (habits->pause) {
        habits->pause--;
        run_steps(front, &routine->schedule, orders);
        return;
    }
    int raider = habits->dodge == STAND ? NOWHERE : dodge_raiders(front, habits->dodge, orders);
    run_steps(front, &routine->schedule, orders);
    if (raider != NOWHERE && habits->lure && front->tower_count < TOWERS_BY_HABIT)
        lure_away(front, habits->lure, raider, orders);
    if (habits->guard != NO_GUARD && front->tower_count < TOWERS_BY_HABIT) post_guard(front, routine, orders);
}

static inline void mutate_routine(Routine *routine, const Mutator *mutator) {
    Habits *habits = &routine->habits;
    do {
        switch (roll(mutator, 28)) {
        case 0: habits->pause = (int8_t)(one_in(mutator, 2) ? 0 : roll(mutator, 8)); break;
        case 1: habits->dodge = (int8_t)roll(mutator, DODGES); break;
        case 2: habits->lure = (int8_t)roll(mutator, LURES); break;
        case 3: habits->guard = (int8_t)(NO_GUARD + roll(mutator, MORTAR + 2)); break;
        default: mutate(&routine->schedule, mutator), routine->schedule.held = 0;
        }
    } while (one_in(mutator, 4));
}

#endif
