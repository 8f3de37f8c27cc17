/* The script for the assault on a base. A base sees 12 cells, and a hero that has been called back loses that
   round. So heroes that wait just out of sight and then go in together strike before any defender can stop
   them. */
#ifndef STORM_H
#define STORM_H

#include "combat.h"

/* From the gate, two strides bring a Hammerguard within its hammer's reach of the base. */
enum { GATE_REACH = 185, APPROACH_REACH = 18 * 18, PARTY_REACH = 32 * 32 };

/* The damage that the heroes could do to a base as they arrive. Mana returns on the way. */
static inline float first_blows(const Game *game, const Doctrine *doctrine, Units heroes) {
    float damage = 0;
    for (EACH(slot, heroes)) {
        const Unit *hero = &game->units[slot];
        bool has_mana = hero->mana + 2 * rounds_to(game, slot, SIEGE) + 10 >= STATS[hero->kind].skill_mana;
        damage += !is_melee(hero) || !has_mana ? 20 + 8 * hero->level
                  : hero->kind == HAMMERGUARD  ? hammer_damage(hero)
                                               : doctrine->sacrifice_share * hero->hp;
    }
    return damage;
}

static inline Units besiegers(const Game *game, int camp) {
    Units party = 0;
    for (EACH(slot, living(game, camp))) party |= (Units)(game->units[slot].post == SIEGE) << slot;
    return within(game, party, BASE_CELLS[!camp], PARTY_REACH);
}

/* Stealth ends as soon as one of the party may have been seen. The base shoots once a round, so of several
   Berserkers that sacrifice at the gate, all but one arrive. */
static inline int stage_of_assault(const Squad *squad) {
    const Game *game = squad->game;
    bool gathered = true;
    int berserkers = 0;
    for (EACH(slot, besiegers(game, squad->camp))) {
        const Unit *hero = &game->units[slot];
        int way = gap(hero->cell, BASE_CELLS[!squad->camp]);
        if (way <= BASE_REACH || hero->stake || within(game, squad->foes, hero->cell, BASE_REACH))
            return CHARGING;
        gathered &= way <= GATE_REACH || !is_melee(hero);
        berserkers += hero->kind == BERSERKER && will_cast(squad, hero);
    }
    return !gathered ? GATHERING : berserkers >= squad->doctrine->volley ? SACRIFICING : CHARGING;
}

/* The step that ends nearest to the base, but beyond a given reach of it. A cell lost to rounding could cost
   a round, so every cell is tried. */
static inline Order close_in(const Unit *hero, Cell walls, int beyond) {
    int speed = STATS[hero->kind].speed, best_way = gap(hero->cell, walls);
    if (best_way > 20 * 20) return head_for(hero->cell, hero->kind, walls);
    Cell best = hero->cell, middle = step_toward(hero->cell, walls, speed / 2);
    for (int x = middle.x - 3; x <= middle.x + 3; x++)
        for (int y = middle.y - 3; y <= middle.y + 3; y++) {
            Cell cell = {x, y};
            int way = gap(cell, walls);
            if (way < best_way && way > beyond && gap(cell, hero->cell) <= speed && is_free(cell))
                best = cell, best_way = way;
        }
    return order_to_reach(hero->cell, hero->kind, best);
}

/* A unit that falls to 0 still acts, so a hammer attack or a sacrifice on the base is worth dying for. */
static inline bool has_great_blow(const Squad *squad, const Unit *hero) {
    int way = gap(hero->cell, BASE_CELLS[!squad->camp]);
    if (hero->post != SIEGE || is_stunned(squad->game, hero)) return false;
    return hero->stake ? way <= MELEE_REACH : has_hammer(squad->game, hero) && way <= HAMMER_REACH;
}

/* A Hammerguard does little between its hammer attacks, and can wait for the next out of harm's way. */
static inline bool should_back_off(const Squad *squad, const Unit *hero, Units near) {
    const Game *game = squad->game;
    if (hero->kind != HAMMERGUARD ||
        (hero->next_skill <= game->round + 2 && hero->mana + 4 >= STATS[HAMMERGUARD].skill_mana))
        return false;
    float own = 0, enemy = 0;
    for (EACH(slot, within(game, squad->friends, hero->cell, CONTACT_REACH))) own += squad->power[slot];
    for (EACH(slot, near)) enemy += squad->power[slot];
    return own < squad->doctrine->staying_odds * enemy * health(&game->units[FIRST_BASE + !squad->camp]);
}

static inline Order storm(Squad *squad, const Unit *hero, Units near) {
    const Game *game = squad->game;
    int base = FIRST_BASE + !squad->camp;
    Cell walls = game->units[base].cell;
    int way = gap(hero->cell, walls);
    bool can_sacrifice = hero->kind == BERSERKER && will_cast(squad, hero);
    if (can_sacrifice && squad->stage == SACRIFICING) return (Order){.verb = CAST, .cell = hero->cell};
    if (squad->stage != CHARGING) return close_in(hero, walls, BASE_REACH);
    if (should_back_off(squad, hero, near))
        return manoeuvre(squad, hero, along(walls, post_cell(squad->camp, RALLY), 16), near,
                         chargers(squad, hero, near));
    /* The base will shoot it, so a Berserker sacrifices here only for the kill or when it is worn down. */
    if (can_sacrifice && way <= MELEE_REACH &&
        (game->units[base].hp < squad->doctrine->last_push || health(hero) < squad->doctrine->despair))
        return (Order){.verb = CAST, .cell = hero->cell};
    Units targets = only(base);
    if (!hero->stake && !has_hammer(game, hero) && way <= STATS[hero->kind].reach) targets |= near;
    Order order = best_strike(squad, hero, targets);
    if (order.verb != HOLD || way <= STATS[hero->kind].reach) return order;
    if (hero->kind == MASTER && will_cast(squad, hero) && way > 100 && way <= APPROACH_REACH)
        return head_for(hero->cell, BLINKING, along(walls, hero->cell, 5));
    return close_in(hero, walls, is_melee(hero) ? 0 : 16);
}

#endif
