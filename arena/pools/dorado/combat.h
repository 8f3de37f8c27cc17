/* The script for a hero with enemy heroes near it. It weighs the odds, and then fights or evades. */
#ifndef COMBAT_H
#define COMBAT_H

#include "errands.h"

/* The enemy that is most worth hitting, for the way that it takes to get there. */
static inline int choose_quarry(const Squad *squad, const Unit *hero, Units near) {
    int best = NOBODY;
    float best_worth = -1;
    for (EACH(foe, near)) {
        const Unit *victim = &squad->game->units[foe];
        int head_start = is_stunned(squad->game, victim) ? 5 : 20;
        float worth = blow_worth(squad, foe, smaller(30 + hero->stake, victim->hp / 4 + hero->stake)) /
                      (gap(hero->cell, victim->cell) + head_start);
        if (worth > best_worth) best = foe, best_worth = worth;
    }
    return best;
}

static inline bool has_the_odds(const Squad *squad, const Unit *hero, Units near, const Unit *quarry) {
    const Doctrine *doctrine = squad->doctrine;
    if (gap(quarry->cell, BASE_CELLS[squad->camp]) <= BASE_REACH) return true;
    float own = 0, enemy = 0, scale = 1 / squared(doctrine->support);
    for (EACH(foe, near)) enemy += squad->power[foe];
    for (EACH(friend, squad->friends)) {
        const Unit *unit = &squad->game->units[friend];
        own += squad->power[friend] /
               (unit->id == hero->id ? 1 : 1 + squared(squared(gap(unit->cell, quarry->cell) * scale)));
    }
    return own >= enemy * doctrine->least_odds[hero->kind];
}

/* Whether the Berserker is out of the reach of every enemy that could hit it in this round or the next. */
static inline bool is_safe_to_sacrifice(const Squad *squad, const Unit *hero, Units near) {
    const Game *game = squad->game;
    for (EACH(slot, near)) {
        const Unit *foe = &game->units[slot];
        if (foe->stun_ends > game->round) continue;
        float reach = sqrtf(has_hammer(game, foe) ? HAMMER_REACH : STATS[foe->kind].reach);
        if (gap(hero->cell, foe->cell) <= squared(reach + squad->doctrine->sacrifice_margin)) return false;
    }
    return gap(hero->cell, BASE_CELLS[!squad->camp]) > BASE_REACH;
}

/* A Berserker that has sacrificed goes for the far side of its quarry, which is likely to back away. */
static inline Order charge(Squad *squad, const Unit *hero, Units near, const Unit *quarry) {
    Order order = best_strike(squad, hero, near);
    if (order.verb != HOLD) return order;
    return head_for(hero->cell, BERSERKER, along(quarry->cell, hero->cell, -1));
}

static inline bool is_pressed(const Squad *squad, const Unit *hero, Units near) {
    for (EACH(slot, near)) {
        const Unit *foe = &squad->game->units[slot];
        if (gap(hero->cell, foe->cell) <= squared(squad->doctrine->pressed_range[foe->kind])) return true;
    }
    return false;
}

/* The enemies whose sacrifice could reach the hero, and that no order so far kills. */
static inline Units chargers(const Squad *squad, const Unit *hero, Units near) {
    Units found = 0;
    for (EACH(slot, near)) {
        const Unit *foe = &squad->game->units[slot];
        if (foe->stake && squad->dealt[slot] < foe->hp &&
            gap(hero->cell, foe->cell) <= squared(squad->doctrine->stake_range))
            found |= only(slot);
    }
    return found;
}

static inline Cell fighting_spot(const Squad *squad, const Unit *hero, const Unit *quarry, int stance) {
    const Doctrine *doctrine = squad->doctrine;
    bool chases = stance == FIGHT ||
                  gap(quarry->cell, post_cell(squad->camp, hero->post)) <=
                      squared(hero->post == HOME ? doctrine->sally : doctrine->leash) ||
                  gap(quarry->cell, hero->cell) <= squared(doctrine->pounce);
    if (!chases) return waypoint(hero->cell, spot_at_post(squad, hero));
    return along(quarry->cell, hero->cell,
                 has_hammer(squad->game, hero) ? doctrine->hammer_stand_off
                                               : doctrine->stand_off[hero->kind]);
}

static inline Order manoeuvre(Squad *squad, const Unit *hero, Cell aim, Units feared, Units charging) {
    const Game *game = squad->game;
    const Doctrine *doctrine = squad->doctrine;
    bool blinks = hero->kind == MASTER && will_cast(squad, hero) &&
                  (within(game, charging, hero->cell, 36) || within(game, feared, hero->cell, 49));
    Footwork footwork;
    aim_footwork(&footwork, hero->cell, blinks ? BLINKING : hero->kind, aim);
    for (EACH(foe, feared))
        shun(&footwork, game->units[foe].cell, doctrine->feared_range[game->units[foe].kind], doctrine->fear);
    for (EACH(foe, charging)) shun(&footwork, game->units[foe].cell, doctrine->stake_range + 1, 8);
    if (hero->post != SIEGE && gap(hero->cell, BASE_CELLS[!squad->camp]) < 400)
        shun(&footwork, BASE_CELLS[!squad->camp], 14, 4);
    if (hero->post < MINES && game->closes[hero->post] > game->round &&
        gap(hero->cell, MINE_CELLS[hero->post]) < 100)
        favour_mine(&footwork, hero->post, doctrine->mine_pull);
    return cheapest_step(&footwork);
}

static inline Order fight(Squad *squad, const Unit *hero, Units near) {
    const Game *game = squad->game;
    const Unit *quarry = &game->units[choose_quarry(squad, hero, near)];
    if (hero->stake && hero->stance != EVADE) return charge(squad, hero, near, quarry);
    bool bold = hero->stance == BY_ODDS ? has_the_odds(squad, hero, near, quarry) : hero->stance != EVADE;
    if (hero->kind == BERSERKER && bold && will_cast(squad, hero) &&
        gap(hero->cell, quarry->cell) <= squared(squad->doctrine->sacrifice_range) &&
        is_safe_to_sacrifice(squad, hero, near))
        return (Order){.verb = CAST, .cell = hero->cell};
    Units charging = chargers(squad, hero, near);
    if (bold || charging || hero->stake || has_hammer(game, hero) || !is_pressed(squad, hero, near)) {
        Order order = best_strike(squad, hero, charging ? charging : near);
        if (order.verb != HOLD) return order;
    }
    if (bold && hero->stance != STAND)
        return manoeuvre(squad, hero, fighting_spot(squad, hero, quarry, hero->stance), 0, charging);
    return manoeuvre(squad, hero, waypoint(hero->cell, spot_at_post(squad, hero)), bold ? 0 : near, charging);
}

#endif
