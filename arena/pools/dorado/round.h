/* A fast copy of the rules for one round. It departs from the referee in where units land: a walk goes
   straight to its last cell, and clashes and returns take any free cell nearby. */
#ifndef ROUND_H
#define ROUND_H

#include "game.h"

static inline void heal(Unit *unit, int hp, int mana) {
    if (unit->hp <= 0) return;
    unit->hp = smaller(unit->hp + hp, unit->full_hp);
    unit->mana = smaller(unit->mana + mana, FULL_MANA);
}

static inline void hurt(Game *game, int victim, int damage, int attacker) {
    Unit *unit = &game->units[victim];
    unit->hp -= damage;
    unit->last_attacker = attacker;
    unit->hurt_in = game->round;
}

static inline void return_stake(Unit *unit) {
    heal(unit, unit->stake, 0);
    unit->stake = 0;
}

/* A target that has blinked or been called back is missed. */
static inline bool hits(const Game *game, const Unit *unit, Order order, int reach) {
    return has(game->alive, order.target) && same_cell(game->units[order.target].cell, order.cell) &&
           gap(unit->cell, order.cell) <= reach;
}

static inline void attack(Game *game, int slot, Order order) {
    Unit *unit = &game->units[slot];
    if (!can_attack(game, unit) || !hits(game, unit, order, STATS[unit->kind].reach)) return;
    int damage = attack_damage(unit, &game->units[order.target]), camp = camp_of(slot);
    unit->next_attack = game->round + STATS[unit->kind].cooldown;
    hurt(game, order.target, damage + unit->stake, slot);
    return_stake(unit);
    if (unit->kind == HAMMERGUARD) {
        Units shaken = within(game, living(game, !camp) & ~only(order.target), order.cell, MELEE_REACH);
        for (EACH(other, shaken)) hurt(game, other, damage / 2, slot);
    }
    if (unit->kind == BERSERKER && order.target < FIRST_MONSTER) {
        int loot = smaller(10, game->gold[!camp]);
        game->gold[!camp] -= loot;
        game->gold[camp] += loot;
    }
}

static inline void place(Game *game, int slot, int kind, Cell cell) {
    game->units[slot] = new_unit(kind, 0, cell);
    game->units[slot].id = game->next_id++;
    game->present |= only(slot);
    game->alive |= only(slot);
    take(cell);
}

static inline void cast(Game *game, int slot, Order order) {
    Unit *hero = &game->units[slot];
    Units spare_observers = observers_of(camp_of(slot)) & ~game->present;
    if (!can_cast(game, hero)) return;
    if (hero->kind == HAMMERGUARD && hits(game, hero, order, HAMMER_REACH)) {
        hurt(game, order.target, hammer_damage(hero), slot);
        if (has(ALL_HEROES | MONSTERS, order.target)) game->units[order.target].stun_ends = game->round + 2;
    } else if (hero->kind == MASTER && gap(hero->cell, order.cell) <= BLINK_REACH && is_free(order.cell)) {
        take(hero->cell = order.cell);
    } else if (hero->kind == BERSERKER && hero->hp > 0) {
        hero->stake = hero->hp - 1;
        hero->stake_returns = game->round + 4;
        hero->hp = 1;
    } else if (hero->kind == SCOUTER && spare_observers && is_free(order.cell)) {
        place(game, __builtin_ctz(spare_observers), OBSERVER, order.cell);
    } else {
        return;
    }
    hero->mana -= STATS[hero->kind].skill_mana;
    hero->next_skill = game->round + STATS[hero->kind].skill_cooldown;
}

static inline void revive(Game *game, int slot, Cell cell) {
    Unit *unit = &game->units[slot];
    take(unit->cell = cell);
    unit->hp = unit->full_hp;
    unit->mana = FULL_MANA;
    game->alive |= only(slot);
}

static inline bool pay(Game *game, int camp, int price) {
    if (price > game->gold[camp]) return false;
    game->gold[camp] -= price;
    return true;
}

static inline void trade(Game *game, int slot, Order order) {
    Unit *hero = &game->units[slot];
    int camp = camp_of(slot);
    if (!is_free(order.cell)) return;
    if (order.verb == CALL_BACK && pay(game, camp, call_back_price(hero))) take(hero->cell = order.cell);
    if (order.verb == BUY_BACK && pay(game, camp, buy_back_price(hero))) revive(game, slot, order.cell);
    if (order.verb == HIRE) {
        int price = hire_price(game, camp, order.target);
        if (!pay(game, camp, price)) return;
        place(game, slot, order.target, order.cell);
        hero->worth = price;
    }
}

static inline void promote(Game *game, int slot) {
    Unit *hero = &game->units[slot];
    int camp = camp_of(slot), price = level_price(hero->level);
    if (gap(hero->cell, BASE_CELLS[camp]) > BASE_REACH || !pay(game, camp, price)) return;
    hero->level++;
    hero->worth += price;
    hero->full_hp += STATS[hero->kind].hp_gain;
    heal(hero, STATS[hero->kind].hp_gain, 0);
}

static inline void play_base(Game *game, int camp, const Orders *orders) {
    for (EACH(slot, within(game, living(game, camp), BASE_CELLS[camp], FOUNTAIN_REACH)))
        heal(&game->units[slot], 40, 10);
    if (orders->of[FIRST_BASE + camp].verb == ATTACK)
        attack(game, FIRST_BASE + camp, orders->of[FIRST_BASE + camp]);
    for (int slot = TEAM * camp; slot < TEAM * (camp + 1); slot++) {
        if (orders->of[slot].verb >= CALL_BACK) trade(game, slot, orders->of[slot]);
        for (int level = 0; level < orders->promotions[slot]; level++) promote(game, slot);
    }
}

/* Heroes act in the order of their ids. Those that only walk or wait are left out. */
static inline void play_heroes(Game *game, const Orders *orders, Units stunned) {
    int queue[HEROES], count = 0;
    for (EACH(slot, game->alive & ALL_HEROES)) {
        int verb = orders->of[slot].verb;
        if (verb != ATTACK && verb != CAST && game->units[slot].kind != MASTER) continue;
        int at = count++;
        for (; at > 0 && game->units[queue[at - 1]].id > game->units[slot].id; at--)
            queue[at] = queue[at - 1];
        queue[at] = slot;
    }
    for (int at = 0; at < count; at++) {
        int slot = queue[at];
        if (game->units[slot].kind == MASTER)
            for (EACH(friend, within(game, living(game, camp_of(slot)), game->units[slot].cell, CURE_REACH)))
                heal(&game->units[friend], game->units[friend].full_hp / 100, 0);
        if (has(stunned, slot)) continue;
        if (orders->of[slot].verb == ATTACK) attack(game, slot, orders->of[slot]);
        if (orders->of[slot].verb == CAST) cast(game, slot, orders->of[slot]);
    }
}

/* The camps take turns to win the clashes. */
static inline void walk(Game *game, const Orders *orders, Units stunned) {
    for (int turn = 0; turn < 2; turn++)
        for (EACH(slot, living(game, (game->round + turn) % 2) & ~stunned)) {
            Unit *hero = &game->units[slot];
            Cell end = orders->of[slot].cell;
            if (orders->of[slot].verb != MOVE) continue;
            if (!is_free(end))
                end = free_cell_near(along(end, hero->cell, 1), hero->cell, STATS[hero->kind].speed);
            take(hero->cell = end);
        }
}

static inline void die(Game *game, int slot) {
    Unit *unit = &game->units[slot];
    int killer = unit->last_attacker;
    if (killer != NOBODY && killer < FIRST_MONSTER)
        game->gold[killer < HEROES ? camp_of(killer) : killer - FIRST_BASE] +=
            STATS[unit->kind].bounty + 2 * unit->worth / 5;
    unit->hp = unit->stake = 0;
    unit->stun_ends = unit->last_attacker = NOBODY;
    unit->returns = game->round + STATS[unit->kind].absence + 5 * unit->level;
    game->alive &= ~only(slot);
    if (unit->kind == OBSERVER) game->present &= ~only(slot);
}

static inline void mine_gold(Game *game) {
    int8_t rates[MINES][2] = {{0}};
    unsigned worked = 0;
    for (EACH(slot, game->alive & ALL_HEROES)) {
        const Unit *hero = &game->units[slot];
        int mine = mine_in_reach[hero->cell.x][hero->cell.y];
        if (mine == NO_MINE || game->closes[mine] <= game->round) continue;
        rates[mine][camp_of(slot)] = larger(rates[mine][camp_of(slot)], mining_rate(hero));
        worked |= 1u << mine;
    }
    for (EACH(mine, worked)) {
        int camp = rates[mine][1] > rates[mine][0];
        if (rates[mine][0] != rates[mine][1]) game->gold[camp] += rates[mine][camp];
    }
}

static inline void keep_up(Game *game, int slot) {
    Unit *unit = &game->units[slot];
    if (!has(game->alive, slot)) {
        Cell origin = slot < HEROES ? BASE_CELLS[camp_of(slot)] : unit->cell;
        if (unit->returns == game->round) revive(game, slot, free_cell_near(origin, origin, BASE_REACH));
    } else if (unit->kind == OBSERVER) {
        if (--unit->hp <= 0) die(game, slot);
    } else {
        heal(unit, unit->kind == BASE ? 1 : unit->full_hp / 100, 2);
        if (unit->stake_returns == game->round) return_stake(unit);
    }
}

static inline void open_a_mine(Game *game) {
    int open = 0;
    for (int mine = 1; mine < MINES; mine++) open += game->closes[mine] > game->round;
    if (open >= 4) return;
    int mine = 1 + random_below(&game->random, MINES - 1);
    if (game->closes[mine] <= game->round)
        game->closes[mine] = game->round + 20 + random_below(&game->random, 31);
}

static inline void play_round(Game *game, const Orders *orders) {
    Units stunned = 0, angry = 0;
    Order answers[FIRST_OBSERVER];
    take_cells_of_units(game);
    for (EACH(slot, game->alive & (ALL_HEROES | MONSTERS))) {
        const Unit *unit = &game->units[slot];
        if (is_stunned(game, unit)) {
            stunned |= only(slot);
        } else if (slot >= FIRST_MONSTER && is_provoked(game, unit) &&
                   has(game->alive, unit->last_attacker)) {
            answers[slot] = (Order){ATTACK, unit->last_attacker, game->units[unit->last_attacker].cell};
            angry |= only(slot);
        }
    }
    for (int camp = 0; camp < 2; camp++) play_base(game, camp, orders);
    for (EACH(slot, angry)) attack(game, slot, answers[slot]);
    play_heroes(game, orders, stunned);
    walk(game, orders, stunned);
    for (EACH(slot, game->alive)) {
        if (game->units[slot].hp <= 0) die(game, slot);
    }
    mine_gold(game);
    for (EACH(slot, game->present)) keep_up(game, slot);
    game->round++;
    open_a_mine(game);
}

#endif
