/* A policy with no search: head for the magic bean that can be had soonest, and take what lies on the way. */
#ifndef INSTINCT_H
#define INSTINCT_H

#include "world.h"

/* The cost of each round of lateness for the goal. */
static const double URGENCY = 2.5; // tune: 0 to 10
/* The weights of a kill, of a bite and of a mine. */
static const double CHASE = 1.0;     // tune: 0 to 3
static const double FEAR = 1.0;      // tune: 0 to 2
static const double MINE_FEAR = 8.0; // tune: 0 to 30
/* In rounds, for a magic bean that the rival can reach first. */
static const int RIVAL_PENALTY = 12; // tune: 0 to 40
/* The power with which it is content to eat a magic bean. */
static const int SPARED_POWER = 3; // tune: 0 to 10
/* It lays a mine for a rival who follows within this distance. */
static const int MINE_RANGE = 5; // tune: 0 to 20

typedef struct {
    int magic, due; /* `due` is the number of rounds in which to be there. */
} Goal;

static inline int rounds_to_eat(const World *world, const Eater *eater, int magic) {
    return larger(maze.travel[eater->power][eater->cell][magic],
                  world->ripe[maze.magic_cell[magic]] - world->round + 1);
}

static inline Goal choose_goal(const World *world, int side) {
    const Eater *eater = &world->eaters[side];
    Goal goal = {0, 0};
    int least = 2 * FAR;
    for (int magic = 0; magic < MAGICS; magic++) {
        int own = rounds_to_eat(world, eater, magic),
            rival = rounds_to_eat(world, &world->eaters[!side], magic);
        int cost = own + (rival < own) * RIVAL_PENALTY;
        /* Power does not add up, so a bean that nobody else can reach is left until the power runs low. */
        if (cost < least)
            least = cost, goal = (Goal){magic, larger(own, smaller(rival, eater->power - SPARED_POWER))};
    }
    return goal;
}

static inline float cell_appeal(const World *world, int cell, bool powered) {
    return (world->ripe[cell] <= world->round) - (float)MINE_FEAR * world->mines[cell] * !powered;
}

static inline float monster_appeal(const World *world, const Eater *eater, Move move, int number) {
    const int16_t *next = next_strides[world->strides[number]];
    int start = world->strides[number] / 4;
    float chance = (meets(move, start, next[0] / 4) + meets(move, start, next[1] / 4)) / 2.0f;
    if (!eater->power) return (float)-FEAR * pacman_PENALTY * chance;
    if (chance) return (float)CHASE * pacman_KILL_POINTS * chance;
    return (float)CHASE * larger(smaller(eater->power, 7) - maze.distance[move.to][next[0] / 4], 0);
}

/* `tastes` has four bits for each direction, which decide between moves that are otherwise equal. */
static inline Order follow_instinct(const World *world, int side, uint64_t tastes) {
    const int SIGHT = 8;
    const Eater *eater = &world->eaters[side], *other = &world->eaters[!side];
    Goal goal = choose_goal(world, side);
    int near[MONSTERS], count = 0, goal_cell = maze.magic_cell[goal.magic],
                        power = larger(eater->power - 1, 0);
    for (int number = 0; number < MONSTERS; number++) {
        near[count] = number;
        count += world->wakes[number] <= world->round &&
                 maze.distance[eater->cell][world->strides[number] / 4] <= (eater->power ? SIGHT : 2);
    }
    Order order = {maze.moves[eater->cell][0], false};
    float best = -1e9f;
    for (int at = 0; at < maze.move_count[eater->power > 0][eater->cell]; at++) {
        Move move = maze.moves[eater->cell][at];
        float appeal = (tastes >> 4 * move.direction & 15) / 32.0f;
        if (move.steps) appeal += cell_appeal(world, move.to, eater->power);
        if (move.steps == 2) appeal += cell_appeal(world, move.via, true);
        bool eats = move.steps && (move.via == goal_cell || move.to == goal_cell) &&
                    world->ripe[goal_cell] <= world->round;
        int late = eats ? goal.due > 1 : larger(1 + maze.travel[power][move.to][goal.magic] - goal.due, 0);
        appeal -= (float)URGENCY * late;
        for (int seen = 0; seen < count; seen++) appeal += monster_appeal(world, eater, move, near[seen]);
        if (appeal > best) best = appeal, order.move = move;
    }
    int gap = maze.distance[other->cell][eater->cell];
    order.mine = gap > 1 && gap <= MINE_RANGE && 2 * other->power < gap &&
                 gap < maze.distance[other->cell][order.move.to];
    return order;
}

#endif
