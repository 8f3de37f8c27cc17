/* The movement of a round. A hero's move is only its destination, since a path can go round whatever stands
   in the way. Two moves never clash here: the later hero takes a cell nearby. client.h sends such moves, so
   the referee differs only where heroes of both camps make for one cell, or one is walled in. */
#ifndef WALKING_H
#define WALKING_H

#include "game.h"

/* The cells that units hold or have claimed. A cell is marked if it has the current stamp. */
static struct { uint32_t stamps[SIDE][SIDE], stamp; } floor_plan;

static inline void claim(Cell cell) { floor_plan.stamps[cell.x][cell.y] = floor_plan.stamp; }
static inline bool is_claimed(Cell cell) { return floor_plan.stamps[cell.x][cell.y] >= floor_plan.stamp; }

/* Heroes always keep off the cells of buildings and dens. Those with a bit in `walkers` give up theirs. */
static inline void claim_held_cells(const Game *game, uint64_t walkers) {
    if (!floor_plan.stamp++)
        for (int at = 0; at < FIRST_HERO; at++) floor_plan.stamps[HOMES[at].x][HOMES[at].y] = UINT32_MAX;
    for (int at = FIRST_HERO; at < UNITS; at++)
        if (game->units[at].alive && !(walkers >> at & 1) && !is_claimed(game->units[at].cell))
            claim(game->units[at].cell);
    for (uint32_t rest = game->restless; rest; rest &= rest - 1) {
        const Unit *monster = &game->units[__builtin_ctz(rest)];
        if (monster->alive && !is_claimed(monster->cell)) claim(monster->cell);
    }
}

/* Claims the free cell nearest to where the hero's move would end. */
static inline Cell claim_destination(const Game *game, const Unit *hero, Cell goal) {
    int speed = speed_of(game, hero);
    Cell end = stride(hero->cell, goal, speed);
    for (int at = 0; at < AROUND_COUNT; at++) {
        Cell cell = shifted(end, AROUND[at].x, AROUND[at].y);
        if (gap(cell, hero->cell) > speed || !on_map(cell) || is_claimed(cell)) continue;
        claim(cell);
        return cell;
    }
    return hero->cell;
}

static inline int unit_at(const Game *game, Cell cell) {
    for (int at = UNITS - 1; at >= 0; at--)
        if (same_cell(game->units[at].cell, cell) && game->units[at].alive) return at;
    return NOBODY;
}

static inline Cell nearest_free(const Game *game, Cell centre) {
    for (int at = 0; at < AROUND_COUNT; at++) {
        Cell cell = shifted(centre, AROUND[at].x, AROUND[at].y);
        if (on_map(cell) && unit_at(game, cell) == NOBODY) return cell;
    }
    return centre;
}

/* A monster steps along the axis with the larger gap, and stops before a unit. */
static inline void walk_monster(Game *game, Unit *monster, Cell goal) {
    int speed = speed_of(game, monster);
    Cell cell = monster->cell;
    while (!same_cell(cell, goal)) {
        int dx = goal.x - cell.x, dy = goal.y - cell.y;
        Cell next =
            abs(dx) >= abs(dy) ? shifted(cell, dx > 0 ? 1 : -1, 0) : shifted(cell, 0, dy > 0 ? 1 : -1);
        if (gap(next, monster->cell) > speed || (is_claimed(next) && unit_at(game, next) != NOBODY)) break;
        cell = next;
    }
    monster->cell = cell;
}

static inline bool is_walking(const Game *game, const Unit *unit, Order order) {
    return order.verb == MOVE && unit->alive && game->round >= unit->stun_ends;
}

static inline void walk(Game *game, const Order orders[UNITS], uint32_t active_monsters) {
    uint64_t walkers = 0;
    for (int at = FIRST_HERO; at < UNITS; at++)
        walkers |= (uint64_t)is_walking(game, &game->units[at], orders[at]) << at;
    claim_held_cells(game, walkers);
    for (int at = FIRST_HERO; at < UNITS; at++)
        if (walkers >> at & 1)
            game->units[at].cell = claim_destination(game, &game->units[at], orders[at].cell);
    for (; active_monsters; active_monsters &= active_monsters - 1) {
        int at = __builtin_ctz(active_monsters);
        if (is_walking(game, &game->units[at], orders[at]))
            walk_monster(game, &game->units[at], orders[at].cell);
    }
}

#endif
