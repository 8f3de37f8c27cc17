/* How an ant chooses its step. This is close to the rules but not exact: ants ignore each other, and
   pheromone stays as it was read. */
#ifndef MOVES_H
#define MOVES_H

#include "routes.h"

/* An ant's own traffic makes any step that is not forwards look dearer to it. */
static const float TRAFFIC_ODDS[3] = {1, 0.88f, 0.6f}; /* Forwards, sideways and back. */
static const int OWN_TRAFFIC = 7;
static const int HOPELESS = -100000;

static inline void batter(Front *front, Tower *tower, int damage) {
    tower->hp = (int8_t)(tower->hp - damage);
    if (tower->hp <= 0) remove_tower(front, tower);
}

static inline int bite(const Ant *ant) { return ant->combat ? 5 : 1 << ant->level; }

/* The cell is a path cell to walk to, or the site of a tower to attack. */
static inline void carry_out(Front *front, Ant *ant, int cell) {
    if (cell < PATHS) {
        ant->from = ant->cell, ant->cell = (uint8_t)cell;
        return;
    }
    ant->from = NOWHERE;
    if (!ant->combat || ant->hp >= antwar2_BLAST_HP) {
        batter(front, tower_on(front, cell), bite(ant));
        return;
    }
    ant->hp = 0;
    for (int at = front->tower_count - 1; at >= 0; at--)
        if (distance(front->towers[at].site, cell) <= 1)
            batter(front, &front->towers[at], antwar2_BLAST_DAMAGE);
}

/* The walks come first, and then the attacks. */
typedef struct {
    int walks, count;
    uint8_t cell[8];
    float odds[8];
} Options;

static inline void list_options(const Front *front, const Ant *ant, Options *options) {
    memcpy(options->cell, board.next[ant->cell], sizeof options->cell);
    options->count = options->walks = board.exits[ant->cell];
    for (uint64_t left = board.sites_beside[ant->cell] & front->sites; left; left &= left - 1)
        options->cell[options->count++] = (uint8_t)(FIRST_SITE + __builtin_ctzll(left));
}

/* These follow the spec's `worker_score` and `scored_for_combat`, in the units of a route's cost. */

static inline void weigh_for_worker(Front *front, const Ant *ant, Options *options) {
    const uint16_t *cost = route_to(front, board.home, false)->cost;
    int here = cost[ant->cell], cheapest = DEAREST;
    for (int at = 0; at < options->walks; at++) {
        int cell = options->cell[at], price = cell == ant->from ? DEAREST : cost[cell];
        options->odds[at] = odds_of_cost[price] * front->scent->worker[cell] *
                            TRAFFIC_ODDS[(price >= here) + (price >= here + STEP)];
        cheapest = least(cheapest, price);
    }
    for (int at = options->walks; at < options->count; at++) {
        int hp = tower_on(front, options->cell[at])->hp,
            gain = here - cheapest + (cheapest < here) * OWN_TRAFFIC;
        int zeal =
            30 * least(bite(ant), hp) + 3 * STEP * (hp <= bite(ant)) + (2 * gain <= STEP ? 6 * STEP : -gain);
        options->odds[at] = odds_of_cost[most(0, least(here + OWN_TRAFFIC - zeal, DEAREST))] *
                            front->scent->worker[ant->cell];
    }
}

/* What a combat ant thinks an attack on this tower is worth: whole, and blowing itself up. */
static inline void appraise(const Front *front, const Tower *tower, int *whole, int *blast) {
    *whole = STEP * (least(5, tower->hp) + 3 * (tower->hp <= 5));
    *blast = 0;
    for (const Tower *other = front->towers; other < front->towers + front->tower_count; other++)
        if (distance(tower->site, other->site) <= 1)
            *blast += STEP * (least(10, other->hp) + 3 * (other->hp <= 10));
}

static inline int worth(int hp, int whole, int blast) {
    return hp <= 0 ? HOPELESS : (hp < antwar2_BLAST_HP ? blast : whole) + 15 * hp / 4;
}

static inline void weigh_for_combat(Front *front, const Ant *ant, Options *options) {
    int score[8], best = HOPELESS, whole, blast;
    for (int at = 0; at < options->count; at++) score[at] = HOPELESS;
    if (!front->tower_count) {
        const Route *route = route_to(front, board.home, true);
        for (int at = 0; at < options->walks; at++) score[at] = -route->cost[options->cell[at]];
    }
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
        const Route *route = route_to(front, tower->site, true);
        appraise(front, tower, &whole, &blast);
        for (int at = 0; at < options->walks; at++) {
            int cell = options->cell[at];
            score[at] = most(score[at],
                             worth(ant->hp - route->loss[cell], whole, blast) - 9 * route->cost[cell] / 10);
        }
        for (int at = options->walks; at < options->count; at++)
            if (options->cell[at] == tower->site) score[at] = worth(ant->hp, whole, blast) + 3 * STEP / 2;
    }
    for (int at = 0; at < options->count; at++) {
        if (options->cell[at] == ant->from) score[at] = 2 * HOPELESS;
        best = most(best, score[at]);
    }
    for (int at = 0; at < options->count; at++) {
        float scent = front->scent->combat[at < options->walks ? options->cell[at] : ant->cell];
        options->odds[at] = odds_of_cost[least(best - score[at], DEAREST)] * scent;
    }
}

/* Only the main terms: progress towards the goal, and a strong urge to attack. */
static inline void weigh_for_bewitched(const Ant *ant, Options *options) {
    static const float PROGRESS_ODDS[3] = {1, 0.33f, 0.1f};
    for (int at = 0; at < options->count; at++) {
        int change = distance(ant->goal, options->cell[at]) - distance(ant->goal, ant->cell);
        options->odds[at] = at < options->walks ? PROGRESS_ODDS[change + 1] : 8;
    }
}

static inline int sample(Options *options, float luck) {
    float total = 0;
    int pick = 0;
    for (int at = 0; at < options->count; at++) options->odds[at] = total += options->odds[at];
    for (int at = 0; at < options->count - 1; at++) pick += options->odds[at] <= luck * total;
    return pick;
}

static inline void move(Front *front, Ant *ant, int mode, float luck) {
    Options options;
    list_options(front, ant, &options);
    int pick = 0;
    if (mode == antwar2_RANDOM) {
        pick = (int)(luck * (float)options.count);
        if (options.cell[pick] == ant->from && ant->mode != antwar2_RANDOM) pick = (pick + 1) % options.count;
    } else {
        if (mode == antwar2_BEWITCHED)
            weigh_for_bewitched(ant, &options);
        else if (ant->combat)
            weigh_for_combat(front, ant, &options);
        else
            weigh_for_worker(front, ant, &options);
        if (mode == antwar2_DEFAULT || mode == antwar2_BEWITCHED)
            pick = sample(&options, luck);
        else
            for (int at = 1; at < options.count; at++)
                pick = options.odds[at] > options.odds[pick] ? at : pick;
    }
    carry_out(front, ant, options.cell[pick]);
}

/* In every tenth round, about a tenth of the ants take three more steps. */
static inline void scramble(Front *front, Ant *ant) {
    uint32_t luck = (uint32_t)scrambled(ant->luck);
    if (draw(&luck) > 0.1f || ant->mode == antwar2_CONTROL_FREE) return;
    for (int step = 0; step < 3 && ant->hp > 0; step++) {
        int mode = draw(&luck) < 2 / 3.f ? antwar2_RANDOM : ant->mode;
        move(front, ant, mode, draw(&luck));
    }
}

#endif
