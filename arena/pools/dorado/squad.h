/* What a camp's script knows while it gives one round's orders, and its choice of targets. */
#ifndef SQUAD_H
#define SQUAD_H

#include "doctrine.h"
#include "footwork.h"

enum { CONTACT_REACH = 225 };

/* The stages of an assault on a base. */
enum { GATHERING, SACRIFICING, CHARGING };

typedef struct {
    const Game *game;
    const Doctrine *doctrine;
    Orders *orders;
    int camp;
    int gold;             /* What the orders so far leave. */
    Units friends, foes;  /* Living heroes. */
    Units guards;         /* The friends that stay to defend the base. */
    int stage;            /* Of its assault, if it makes one. */
    float power[HEROES];  /* As each hero is now. */
    int16_t dealt[SLOTS]; /* The damage of the orders so far. */
} Squad;

static inline bool will_cast(const Squad *squad, const Unit *hero) {
    return squad->doctrine->skills && can_cast(squad->game, hero);
}

static inline bool has_hammer(const Game *game, const Unit *hero) {
    return hero->kind == HAMMERGUARD && can_cast(game, hero);
}

/* How far a hero can hurt in this round. */
static inline int threat_reach(const Game *game, const Unit *hero) {
    if (is_stunned(game, hero)) return -1;
    return has_hammer(game, hero) ? HAMMER_REACH : can_attack(game, hero) ? STATS[hero->kind].reach : -1;
}

/* The power that a blow would remove. Weak targets come first, and those that will already die come last. */
static inline float blow_worth(const Squad *squad, int target, int damage) {
    int left = squad->game->units[target].hp - squad->dealt[target];
    if (target >= HEROES) return squad->doctrine->base_focus * damage / larger(left, 1);
    return squad->power[target] * (left <= 0 ? 0.001f : least((float)damage / left, 1));
}

static inline int best_target(const Squad *squad, const Unit *unit, Units targets, bool hammering) {
    int best = NOBODY;
    float best_worth = -1;
    for (EACH(target, targets)) {
        const Unit *victim = &squad->game->units[target];
        float worth = blow_worth(squad, target,
                                 hammering ? hammer_damage(unit) : attack_damage(unit, victim) + unit->stake);
        if (hammering && target < HEROES && !is_stunned(squad->game, victim))
            worth += 0.2f * squad->power[target];
        if (worth > best_worth) best = target, best_worth = worth;
    }
    return best;
}

static inline Order strike(Squad *squad, const Unit *unit, int target, bool hammering) {
    const Unit *victim = &squad->game->units[target];
    squad->dealt[target] += hammering ? hammer_damage(unit) : attack_damage(unit, victim) + unit->stake;
    return (Order){hammering ? CAST : ATTACK, target, victim->cell};
}

/* A hammer attack or else a plain one, on the best of the targets in reach. It holds if there is none. */
static inline Order best_strike(Squad *squad, const Unit *unit, Units targets) {
    const Game *game = squad->game;
    bool hammering = unit->kind == HAMMERGUARD && will_cast(squad, unit);
    Units reached = within(game, targets, unit->cell, hammering ? HAMMER_REACH : STATS[unit->kind].reach);
    if (!reached || (!hammering && !can_attack(game, unit))) return (Order){.verb = HOLD};
    return strike(squad, unit, best_target(squad, unit, reached, hammering), hammering);
}

/* An order of the base that puts a hero on a free cell near the one wished for. */
static inline Order arrival(Squad *squad, int verb, int price, Cell wish) {
    Cell base = BASE_CELLS[squad->camp],
         cell = free_cell_near(step_toward(base, wish, BASE_REACH), base, BASE_REACH);
    squad->gold -= price;
    take(cell);
    return (Order){.verb = verb, .cell = cell};
}

/* A wounded hero lands in the fountain, and any other as near to its post as it may. */
static inline Order call_back(Squad *squad, const Unit *hero) {
    Cell base = BASE_CELLS[squad->camp], wish = post_cell(squad->camp, hero->post);
    if (health(hero) < squad->doctrine->rested) wish = step_toward(base, wish, FOUNTAIN_REACH - 6);
    return arrival(squad, CALL_BACK, call_back_price(hero), wish);
}

#endif
