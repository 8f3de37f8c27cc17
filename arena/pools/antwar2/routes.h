/* The routes by which ants steer. The referee plans them anew in every round, because ants shun each other's
   traffic. Leaving traffic out makes a route depend only on the towers and the storm, so it can be cached. */
#ifndef ROUTES_H
#define ROUTES_H

#include "front.h"

enum { STEP = 25, DEAREST = 3000, ROUTE_SLOTS = 1 << 13 }; /* Costs are in 25ths of a plain step. */
static const double TEMPERATURE = 1.75;

typedef struct {
    uint64_t key;
    uint16_t cost[PATHS + 1];
    uint8_t loss[PATHS + 1]; /* The damage that a combat ant expects on the way. */
} Route;

static Route route_cache[ROUTE_SLOTS];
static float odds_of_cost[DEAREST + 1];

static inline void set_up_routes(void) {
    for (int cost = 0; cost < DEAREST; cost++) odds_of_cost[cost] = (float)exp(-cost / (STEP * TEMPERATURE));
}

/* For each cell, the damage that ants fear there and the cost of entering it. */
static inline void survey(const Front *front, bool combat, uint8_t *harm, uint16_t *toll) {
    uint8_t dread[PATHS] = {0};
    memset(harm, 0, PATHS);
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
        const antwar2_Gun *gun = &board.gun[tower->type];
        const uint8_t *apart = board.distance[tower->site], reach = (uint8_t)gun->reach,
                      damage = (uint8_t)gun->damage;
        for (int cell = 0; cell < PATHS; cell++) harm[cell] += apart[cell] <= reach ? damage : 0;
        uint8_t control = (uint8_t)(gun->control * STEP * (combat ? 0.45 : 1.8));
        if (control)
            for (int cell = 0; cell < PATHS; cell++) dread[cell] += apart[cell] <= reach ? control : 0;
    }
    if (front->storm.left) {
        const uint8_t *apart = board.distance[front->shunned];
        for (int cell = 0; cell < PATHS; cell++)
            harm[cell] += apart[cell] <= WEAPON_RADIUS ? antwar2_STORM_DAMAGE : 0;
    }
    int caution = combat ? 2 : 5;
    for (int cell = 0; cell < PATHS; cell++)
        toll[cell] = (uint16_t)(STEP + caution * harm[cell] + dread[cell]);
}

/* Relaxes outwards from the goal. Most steps cost the same, so a plain queue visits few cells twice. */
static inline void plan_route(Route *route, const Front *front, int goal, bool combat) {
    uint8_t harm[PATHS], queue[256], head = 0, tail = 0;
    uint16_t toll[PATHS], *cost = route->cost;
    bool queued[PATHS + 1] = {false};
    survey(front, combat, harm, toll);
    for (int cell = 0; cell < PATHS; cell++) cost[cell] = DEAREST - 1;
    if (goal < PATHS)
        queue[tail++] = (uint8_t)goal;
    else
        for (int way = 0; way < board.exits[goal]; way++) queue[tail++] = board.next[goal][way];
    for (int at = 0; at < tail; at++)
        cost[queue[at]] = 0, route->loss[queue[at]] = 0, queued[queue[at]] = true;
    while (head != tail) {
        int cell = queue[head++], offer = cost[cell] + toll[cell],
            loss = least(route->loss[cell] + harm[cell], 99);
        queued[cell] = false;
        for (int way = 0; way < board.exits[cell]; way++) {
            int other = board.next[cell][way];
            if (offer >= cost[other]) continue;
            cost[other] = (uint16_t)offer, route->loss[other] = (uint8_t)loss;
            queue[tail] = (uint8_t)other;
            tail += !queued[other];
            queued[other] = true;
        }
    }
    cost[NOWHERE] = DEAREST;
}

/* The goal is the base or a tower's site. The route is good until the next call. */
static inline const Route *route_to(const Front *front, int goal, bool combat) {
    uint64_t storm = front->storm.left ? front->shunned + 1u : 0;
    uint64_t key = (front->layout_key + (storm << 9 | (uint64_t)goal << 1 | combat)) * 0x9E3779B97F4A7C15ull;
    Route *route = &route_cache[(key >> 40) % ROUTE_SLOTS];
    if (route->key != key) route->key = key, plan_route(route, front, goal, combat);
    return route;
}

#endif
