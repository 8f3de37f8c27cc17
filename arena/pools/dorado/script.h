/* One camp's orders for a round, by rules of thumb, given each hero's post and stance. The searches start
   from these orders, and use the script for both camps in their rollouts. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "storm.h"

/* Blows land before anybody walks, so the damage that can reach each hero in this round is known. */
static inline void add_danger(const Squad *squad, const Unit *foe, int reach, float dangers[HEROES]) {
    const Game *game = squad->game;
    Units reached = within(game, squad->friends, foe->cell, reach);
    if (!reached) return;
    float share = 1 / (1 + squad->doctrine->split_fire * (count_of(reached) - 1));
    for (EACH(slot, reached))
        dangers[slot] +=
            share * (has_hammer(game, foe) ? hammer_damage(foe)
                                           : attack_damage(foe, &game->units[slot]) + foe->stake);
}

/* The base acts first, so a call-back dodges every blow, and it costs far less than a death. */
static inline bool needs_rescue(const Squad *squad, const Unit *hero, float danger) {
    const Game *game = squad->game;
    if (danger * squad->doctrine->call_back_fear < hero->hp || squad->gold < call_back_price(hero))
        return false;
    if (has_great_blow(squad, hero)) return false;
    if (!hero->stake || is_stunned(game, hero)) return true;
    return hero->post != SIEGE && !within(game, squad->foes, hero->cell, MELEE_REACH);
}

/* Where a defender lands: in the way of a sacrifice, or else in reach of the invader nearest to the base. */
static inline Cell battle_station(const Squad *squad, const Unit *hero, Units invaders) {
    static const float RANGES[CLASSES] = {2, 6, 2, 5};
    const Game *game = squad->game;
    Cell base = BASE_CELLS[squad->camp], nearest = BASE_CELLS[!squad->camp];
    for (EACH(slot, invaders)) {
        const Unit *foe = &game->units[slot];
        Cell doorway = along(base, foe->cell, 2.4f);
        if (foe->stake && is_free(doorway)) return doorway;
        if (gap(foe->cell, base) < gap(nearest, base)) nearest = foe->cell;
    }
    return along(base, nearest,
                 least(distance(base, nearest) - RANGES[hero->kind] - squad->doctrine->head_start,
                       squad->doctrine->front));
}

/* A sacrifice is stopped only by a shot that comes before the Berserker is beside the base. */
static inline Order shoot_from_base(Squad *squad) {
    const Game *game = squad->game;
    const Unit *base = &game->units[FIRST_BASE + squad->camp];
    Units targets = within(game, squad->foes, base->cell, BASE_REACH), charging = 0;
    for (EACH(slot, targets)) {
        const Unit *foe = &game->units[slot];
        if (foe->stake && gap(foe->cell, base->cell) > MELEE_REACH) charging |= only(slot);
    }
    return best_strike(squad, base, charging ? charging : targets);
}

/* When both bases are attacked, the besiegers go on if the enemy's would fall first. */
static inline Units racers(const Squad *squad, Units invaders) {
    const Game *game = squad->game;
    Units party = 0;
    for (EACH(slot, within(game, squad->friends, BASE_CELLS[!squad->camp], 45 * 45)))
        party |= (Units)(game->units[slot].post >= RALLY) << slot;
    float own = first_blows(game, squad->doctrine, party) * game->units[FIRST_BASE + squad->camp].hp;
    float enemy = first_blows(game, squad->doctrine, invaders) * game->units[FIRST_BASE + !squad->camp].hp;
    return own > squad->doctrine->race_margin * enemy ? party : 0;
}

/* Buys back and calls back heroes until the base has enough defenders, and gives the set of them. */
static inline Units defend(Squad *squad) {
    const Game *game = squad->game;
    const Doctrine *doctrine = squad->doctrine;
    Cell base = BASE_CELLS[squad->camp];
    Units invaders = within(game, squad->foes, base, (int)squared(doctrine->alarm_range)), ordered = 0;
    if (!invaders) return 0;
    float nearest = doctrine->alarm_range;
    for (EACH(slot, invaders)) nearest = least(nearest, distance(game->units[slot].cell, base));
    Units guards = squad->guards = within(game, squad->friends, base, (int)squared(nearest + 16));
    float lack = doctrine->guard * total_power(doctrine, game, invaders) -
                 total_power(doctrine, game, guards) -
                 doctrine->base_power * health(&game->units[FIRST_BASE + squad->camp]);
    Units reserves = game->present & team_of(squad->camp) & ~guards & ~racers(squad, invaders);
    while (lack > 0) {
        int best = NOBODY, best_price = 0;
        float best_power = 0;
        for (EACH(slot, reserves & ~ordered)) {
            const Unit *hero = &game->units[slot];
            bool alive = has(game->alive, slot);
            int price = alive ? call_back_price(hero) : buy_back_price(hero);
            float power = alive ? squad->power[slot] : fresh_power(doctrine, hero);
            if (price <= squad->gold && power > best_power)
                best = slot, best_price = price, best_power = power;
        }
        if (best == NOBODY) break;
        squad->orders->of[best] = arrival(squad, has(game->alive, best) ? CALL_BACK : BUY_BACK, best_price,
                                          battle_station(squad, &game->units[best], invaders));
        ordered |= only(best);
        lack -= best_power;
    }
    return ordered;
}

static inline Order order_hero(Squad *squad, Unit hero, float danger, bool is_guard) {
    const Game *game = squad->game;
    if (needs_rescue(squad, &hero, danger)) return call_back(squad, &hero);
    if (is_stunned(game, &hero)) return (Order){.verb = HOLD};
    Units near = within(game, squad->foes, hero.cell, CONTACT_REACH);
    if (is_guard) hero.post = HOME;
    bool distracted = near && (hero.stance == FIGHT || hero.stance == EVADE);
    if (hero.post == SIEGE && !distracted) return storm(squad, &hero, near);
    if (hero.post == RALLY && near && !distracted && gap(hero.cell, post_cell(squad->camp, RALLY)) > 100)
        return manoeuvre(squad, &hero, waypoint(hero.cell, spot_at_post(squad, &hero)),
                         within(game, near, hero.cell, 100), chargers(squad, &hero, near));
    return near ? fight(squad, &hero, near) : run_errand(squad, &hero);
}

/* It leaves the other camp's orders alone, and fills in the squad for whoever has more to order. */
static inline void follow_script(Squad *squad, const Game *game, const Doctrine *doctrine, int camp,
                                 Orders *orders) {
    *squad = (Squad){.game = game,
                     .doctrine = doctrine,
                     .orders = orders,
                     .camp = camp,
                     .gold = game->gold[camp],
                     .friends = living(game, camp),
                     .foes = living(game, !camp)};
    squad->stage = stage_of_assault(squad);
    memset(orders->of + TEAM * camp, 0, TEAM * sizeof(Order));
    memset(orders->promotions + TEAM * camp, 0, TEAM);
    take_cells_of_units(game);
    for (EACH(slot, game->alive & ALL_HEROES)) {
        const Unit *hero = &game->units[slot];
        squad->power[slot] = wounded_power(doctrine, hero) *
                             (can_cast(game, hero) || hero->stake ? 1 : doctrine->spent_skill[hero->kind]);
    }
    float dangers[HEROES] = {0};
    for (EACH(foe, squad->foes))
        add_danger(squad, &game->units[foe], threat_reach(game, &game->units[foe]), dangers);
    add_danger(squad, &game->units[FIRST_BASE + !camp], BASE_REACH, dangers);
    orders->of[FIRST_BASE + camp] = shoot_from_base(squad);
    Units defenders = defend(squad);
    for (EACH(slot, squad->friends & ~defenders))
        orders->of[slot] = order_hero(squad, game->units[slot], dangers[slot], has(squad->guards, slot));
}

#endif
