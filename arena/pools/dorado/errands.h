/* The script for a hero with no enemy hero near it: it rests, travels, mines, keeps watch and hunts. */
#ifndef ERRANDS_H
#define ERRANDS_H

#include "squad.h"

/* A cell of its post on the hero's side. */
static inline Cell spot_at_post(const Squad *squad, const Unit *hero) {
    Cell centre = post_cell(squad->camp, hero->post);
    if (hero->post == HOME) return along(centre, MINE_CELLS[CENTRE], squad->doctrine->front);
    return gap(hero->cell, centre) <= MINING_REACH ? hero->cell : along(centre, hero->cell, 3.2f);
}

/* Whether the heroes at a lair would kill the monster soon, and with little harm to this one. */
static inline bool is_easy_prey(const Squad *squad, const Unit *hero, const Unit *monster) {
    const Game *game = squad->game;
    float hp = monster->hp, damage = -monster->full_hp / 100;
    for (EACH(slot, within(game, squad->friends, monster->cell, 100))) {
        const Unit *hunter = &game->units[slot];
        damage += (float)attack_damage(hunter, monster) / STATS[hunter->kind].cooldown;
        hp -= hunter->stake;
        if (hunter->kind == HAMMERGUARD && will_cast(squad, hunter)) hp -= hammer_damage(hunter);
        if (hunter->kind == BERSERKER && will_cast(squad, hunter)) hp -= hunter->hp;
    }
    if (damage < 5) return false;
    if (STATS[hero->kind].reach > STATS[monster->kind].reach) return true;
    float rounds = positive_part(hp) / damage, wait = STATS[BERSERKER].skill_cooldown;
    /* In a long fight a Berserker sacrifices again, with about half of its hit points. */
    if (hero->kind == BERSERKER && hero->mana >= FULL_MANA / 2 && rounds > wait)
        rounds = wait + positive_part(rounds - wait - hero->hp / 2 / damage);
    float blows = 1 + rounds / STATS[monster->kind].cooldown;
    return blows * attack_damage(monster, hero) < squad->doctrine->hunting_risk * (hero->hp + hero->stake);
}

/* A monster strikes before any hero and then needs two rounds, so a sacrifice is safe in a round when it
   strikes. */
static inline Order hunt(Squad *squad, const Unit *hero, int prey) {
    const Game *game = squad->game;
    const Unit *monster = &game->units[prey];
    bool melee = is_melee(hero);
    if (!melee && gap(hero->cell, monster->cell) <= STATS[ROSHAN].reach)
        return head_for(hero->cell, hero->kind, along(monster->cell, MINE_CELLS[hero->post], 7));
    if (gap(hero->cell, monster->cell) > STATS[hero->kind].reach)
        return head_for(hero->cell, hero->kind, along(monster->cell, MINE_CELLS[hero->post], melee ? 2 : 4));
    if (hero->kind == BERSERKER && will_cast(squad, hero) && monster->hp > 150 &&
        (!is_provoked(game, monster) || can_attack(game, monster)))
        return (Order){.verb = CAST, .cell = hero->cell};
    return best_strike(squad, hero, only(prey));
}

/* Observers go toward the enemy's base from a mine, and to either side of the lookout. */
static inline Order set_observer(const Squad *squad, const Unit *hero) {
    const Game *game = squad->game;
    Units observers = game->alive & observers_of(squad->camp);
    Cell toward = hero->post == LOOKOUT ? MINE_CELLS[5 + game->round / 40 % 2] : BASE_CELLS[!squad->camp];
    Cell cell = step_toward(hero->cell, toward, OBSERVER_REACH);
    if (!is_free(cell) || count_of(observers) == 4 || within(game, observers, cell, 25))
        return (Order){.verb = HOLD};
    take(cell);
    return (Order){.verb = CAST, .cell = cell};
}

static inline Order run_errand(Squad *squad, const Unit *hero) {
    const Game *game = squad->game;
    const Doctrine *doctrine = squad->doctrine;
    Cell base = BASE_CELLS[squad->camp];
    if (gap(hero->cell, base) <= BASE_REACH && health(hero) < least(doctrine->rested, 0.95f))
        return head_for(hero->cell, hero->kind,
                        gap(hero->cell, base) <= FOUNTAIN_REACH ? hero->cell : along(base, hero->cell, 5));
    Cell spot = spot_at_post(squad, hero);
    if (gap(hero->cell, spot) <= 9) {
        Order order = {.verb = HOLD};
        if (hero->kind != HAMMERGUARD)
            order = best_strike(squad, hero, game->alive & observers_of(!squad->camp));
        if (order.verb == HOLD && hero->kind == SCOUTER && hero->post != RALLY && will_cast(squad, hero) &&
            same_cell(hero->cell, spot))
            order = set_observer(squad, hero);
        if (order.verb != HOLD) return order;
        if (hero->post < MINES)
            for (EACH(prey, within(game, game->alive & MONSTERS, hero->cell, 100))) {
                if (is_easy_prey(squad, hero, &game->units[prey])) return hunt(squad, hero, prey);
            }
    }
    bool blinks = hero->kind == MASTER && will_cast(squad, hero) &&
                  (hero->mana >= doctrine->blink_mana || hero->post == RALLY) &&
                  gap(hero->cell, spot) > 7 * 7;
    return head_for(hero->cell, blinks ? BLINKING : hero->kind, spot);
}

#endif
