/* A fast copy of the rules of one round. Monsters that rest in their dens cost nothing. */
#ifndef RULES_H
#define RULES_H

#include "walking.h"

static inline void hurt(Game *game, int victim, int damage, int foe) {
    game->units[victim].hp -= damage;
    game->units[victim].foe = foe;
    if (is_monster(victim)) game->restless |= 1u << victim;
}

static inline void heal(Unit *unit, int hp, int mana) {
    if (unit->hp <= 0) return;
    unit->hp = smaller(unit->hp + hp, unit->full_hp);
    unit->mana = smaller(unit->mana + mana, lota_FULL_MANA);
}

static inline void attack(Game *game, int index, Order order) {
    Unit *unit = &game->units[index], *victim = &game->units[order.victim];
    if (!victim->alive || !same_cell(victim->cell, order.cell) || !can_attack(game, unit, order.cell)) return;
    hurt(game, order.victim, attack_damage(game, unit, victim), index);
    unit->next_attack = game->round + STATS[unit->kind].cooldown;
    if (unit->kind == ASSASSIN) unit->buff_ends = 0;
}

/* A bit for each living monster, and each living hero of the other camp, within the reach of the cell. */
static inline uint64_t enemies_near(const Game *game, int camp, Cell cell, int reach) {
    uint64_t found = 0;
    for (int at = FIRST_MONSTER; at < UNITS; at++) {
        const Unit *unit = &game->units[at];
        if (gap(unit->cell, cell) <= reach && unit->alive && unit->camp != camp) found |= 1ull << at;
    }
    return found;
}

/* Yell, Spin, Charge and PiercingArrow act at once on those that they reach. */
static inline void affect(Game *game, int caster, int skill, int victim, Cell aim) {
    Unit *hero = &game->units[caster], *unit = &game->units[victim];
    int ends = game->round + SPELLS[hero->kind][skill].rounds[hero->ranks[skill]] + 1;
    if (hero->kind == ARCHER && !on_segment(unit->cell, hero->cell, aim)) return;
    if (skill == BUFF) {
        unit->yell_ends = ends, unit->yeller = caster;
        return;
    }
    hurt(game, victim, power_of(hero, skill), caster);
    if (skill != TRICK) return;
    unit->stun_ends = ends;
    if (gap(hero->cell, aim) > 2) hero->cell = nearest_free(game, aim);
}

static void cast(Game *game, int index, int skill, Cell aim) {
    Unit *hero = &game->units[index];
    const Spell *spell = &SPELLS[hero->kind][skill];
    int rank = hero->ranks[skill], name = spell->name;
    if (skill != BUFF && name != lota_SPIN && gap(hero->cell, aim) > spell->reach) return;
    uint64_t struck = 0;
    if (name == lota_CHARGE) struck = enemies_near(game, hero->camp, aim, 0);
    if (name == lota_SPIN || name == lota_YELL || name == lota_PIERCING_ARROW)
        struck = enemies_near(game, hero->camp, hero->cell, spell->reach);
    if ((name == lota_CHARGE && !struck) || (name == lota_BLINK && unit_at(game, aim) != NOBODY)) return;
    hero->mana -= spell->mana[rank];
    hero->next_casts[skill] = game->round + spell->cooldown[rank];
    for (; struck; struck &= struck - 1) affect(game, index, skill, __builtin_ctzll(struck), aim);
    if (skill == BUFF) hero->buff_ends = game->round + spell->rounds[rank] + 1, hero->buff_rank = rank;
    if (name == lota_BLINK) hero->cell = aim;
    if (name == lota_FLYING_BLADE) hero->buff_ends = 0;
    if ((name == lota_FLYING_BLADE || name == lota_ARROWS_RAIN) && game->missile_count < MOST_MISSILES)
        game->missiles[game->missile_count++] =
            (Missile){aim, game->round + (gap(hero->cell, aim) > lota_MISSILE_SPEED), index, rank,
                      name == lota_ARROWS_RAIN};
}

static inline void learn(Unit *hero, int skill) {
    if (!hero->points || (skill != YELLOW && hero->ranks[skill] == 3)) return;
    hero->points--;
    if (skill == YELLOW) {
        hero->attack += 2, hero->defence += 2, hero->full_hp += 10;
        heal(hero, 10, 0);
    } else {
        hero->ranks[skill]++;
    }
}

static inline void act(Game *game, int index, Order *order) {
    Unit *unit = &game->units[index];
    if (!unit->alive || game->round < unit->stun_ends) return;
    if (game->round < unit->yell_ends && unit->yeller != NOBODY && game->units[unit->yeller].alive)
        *order = (Order){ATTACK, 0, unit->yeller, game->units[unit->yeller].cell};
    if (order->verb == ATTACK) attack(game, index, *order);
    if (order->verb == CAST && can_cast(game, unit, order->skill))
        cast(game, index, order->skill, order->cell);
    if (order->verb == LEARN) learn(unit, order->skill);
}

static inline void fire_building(Game *game, int index) {
    const Unit *building = &game->units[index];
    if (!building->alive) return;
    int targets[TEAM], count = 0, first = first_hero(!building->camp), reach = STATS[building->kind].reach;
    for (int at = first; at < first + TEAM; at++)
        if (gap(game->units[at].cell, building->cell) <= reach && game->units[at].alive)
            targets[count++] = at;
    if (!count) return;
    uint64_t random = luck(game, index);
    int victim = targets[random_below(&random, count)];
    hurt(game, victim, attack_damage(game, building, &game->units[victim]), index);
}

static inline Order monster_order(Game *game, int index) {
    Unit *monster = &game->units[index];
    if (monster->foe != NOBODY) {
        const Unit *foe = &game->units[monster->foe];
        if (foe->alive && !is_hidden(game, foe) && gap(foe->cell, HOMES[index]) <= lota_LEASH)
            return (Order){gap(foe->cell, monster->cell) <= STATS[monster->kind].reach ? ATTACK : MOVE, 0,
                           monster->foe, foe->cell};
        monster->foe = NOBODY;
    }
    return (Order){.verb = MOVE, .cell = HOMES[index]};
}

static inline void land_missiles(Game *game) {
    int kept = 0;
    for (int at = 0; at < game->missile_count; at++) {
        Missile missile = game->missiles[at];
        if (game->round < missile.lands + (missile.is_rain ? lota_RAIN_ROUNDS - 1 : 0))
            game->missiles[kept++] = missile;
        if (game->round < missile.lands) continue;
        const Spell *spell = missile.is_rain ? &SPELLS[ARCHER][TRICK] : &SPELLS[ASSASSIN][STRIKE];
        int camp = game->units[missile.caster].camp;
        uint64_t struck = enemies_near(game, camp, missile.target, missile.is_rain ? lota_RAIN_SIZE : 0);
        for (; struck; struck &= struck - 1) {
            int victim = __builtin_ctzll(struck);
            Unit *unit = &game->units[victim];
            hurt(game, victim, spell->power[missile.rank], missile.caster);
            *(missile.is_rain ? &unit->rain_ends : &unit->bleeding_ends) =
                game->round + spell->rounds[missile.rank] + 1;
        }
    }
    game->missile_count = kept;
}

static inline void gain(Game *game, Unit *hero, int experience) {
    const Stats *stats = &STATS[hero->kind];
    game->camps[hero->camp].experience += experience;
    hero->experience = smaller(hero->experience + experience, 9999);
    while (hero->level < lota_TOP_LEVEL && hero->experience >= 100 + 25 * hero->level) {
        hero->experience -= 100 + 25 * hero->level++;
        hero->points++;
        hero->full_hp += stats->hp_gain, hero->attack += stats->attack_gain,
            hero->defence += stats->defence_gain;
        heal(hero, stats->hp_gain, 0);
    }
}

static inline void lay_to_rest(Unit *unit, int round) {
    unit->alive = false, unit->hp = 0, unit->foe = NOBODY;
    unit->buff_ends = unit->stun_ends = unit->yell_ends = unit->bleeding_ends = unit->rain_ends = 0;
    unit->returns = round + STATS[unit->kind].absence * (unit->level + 1);
}

static void die(Game *game, int index) {
    Unit *unit = &game->units[index];
    int killer = unit->foe, bounty = STATS[unit->kind].bounty * (unit->level + 1);
    lay_to_rest(unit, game->round);
    if (unit->camp != NEUTRAL) game->camps[unit->camp].alarm = true;
    if (killer < FIRST_HERO) return;
    int camp = game->units[killer].camp;
    game->camps[camp].alarm = true;
    if (is_monster(index)) game->camps[camp].den_returns[index] = unit->returns;
    for (int at = first_hero(camp); at < first_hero(camp) + TEAM; at++) {
        Unit *hero = &game->units[at];
        if (at == killer || (hero->alive && gap(hero->cell, unit->cell) <= lota_SHARING_REACH))
            gain(game, hero, at == killer ? bounty : bounty / 2);
    }
}

static inline void bury(Game *game, int index) {
    if (game->units[index].hp <= 0 && game->units[index].alive) die(game, index);
}

static inline void keep_up(Game *game, int index) {
    Unit *unit = &game->units[index];
    if (unit->alive) {
        heal(unit, unit->full_hp / 100, 2);
        if (index >= FIRST_HERO && gap(unit->cell, HOMES[FIRST_SPRING + unit->camp]) <= lota_SPRING_REACH)
            heal(unit, 50, 30);
    } else if (unit->returns <= game->round) {
        unit->cell = nearest_free(game, HOMES[index]);
        unit->alive = true, unit->hp = unit->full_hp, unit->mana = lota_FULL_MANA;
    }
}

/* The caller fills in the heroes' orders. No bot attacks a spring, so springs never fall here. */
static inline void play_round(Game *game, Order orders[UNITS]) {
    uint32_t active = 0;
    for (uint32_t rest = game->restless; rest; rest &= rest - 1) {
        int at = __builtin_ctz(rest);
        if (game->units[at].alive) active |= 1u << at, orders[at] = monster_order(game, at);
    }
    for (int at = 0; at < FIRST_MONSTER; at++) fire_building(game, at);
    for (uint32_t rest = active; rest; rest &= rest - 1)
        act(game, __builtin_ctz(rest), &orders[__builtin_ctz(rest)]);
    for (int at = FIRST_HERO; at < UNITS; at++) act(game, at, &orders[at]);
    land_missiles(game);
    walk(game, orders, active);
    for (int at = 0; at < FIRST_SPRING; at++) bury(game, at);
    for (uint32_t rest = game->restless; rest; rest &= rest - 1) bury(game, __builtin_ctz(rest));
    for (int at = FIRST_HERO; at < UNITS; at++) bury(game, at);
    for (uint32_t rest = game->restless; rest; rest &= rest - 1) {
        int at = __builtin_ctz(rest);
        const Unit *monster = &game->units[at];
        keep_up(game, at);
        if (monster->hp == monster->full_hp && monster->foe == NOBODY && same_cell(monster->cell, HOMES[at]))
            game->restless &= ~(1u << at);
    }
    for (int at = FIRST_HERO; at < UNITS; at++) keep_up(game, at);
    game->round++;
}

#endif
