/* Spending on heroes and levels. The camp saves for the purchase that gains most for its cost. */
#ifndef TREASURY_H
#define TREASURY_H

#include "squad.h"

typedef struct {
    int slot, kind, levels, price;
    float merit;
} Purchase;

/* Tries each number of levels on top of a hire or a trip home. `trouble` is a cost not paid in gold. */
static inline void consider(Purchase *best, const Squad *squad, Purchase offer, int level, float gain,
                            float trouble, int budget) {
    const Doctrine *doctrine = squad->doctrine;
    for (;; level++) {
        offer.merit =
            gain / (1 + offer.price + trouble + doctrine->impatience * larger(offer.price - budget, 0));
        if (offer.merit > best->merit) *best = offer;
        if (level == TOP_LEVEL) return;
        offer.levels++;
        offer.price += level_price(level);
        gain += doctrine->level_gain[offer.kind];
    }
}

static inline Purchase best_purchase(const Squad *squad, const float earnings[HEROES], int budget) {
    const Game *game = squad->game;
    const Doctrine *doctrine = squad->doctrine;
    Units team = game->present & team_of(squad->camp), unused = team_of(squad->camp) & ~team;
    Purchase best = {.slot = NOBODY};
    for (int kind = 0; unused && kind < CLASSES; kind++) {
        Purchase hire = {__builtin_ctz(unused), kind, 0, hire_price(game, squad->camp, kind), 0};
        if (hire.price > 250 * doctrine->most_hired[kind]) continue;
        consider(&best, squad, hire, 0, doctrine->hire_gain[kind] / (1 + doctrine->crowding * count_of(team)),
                 0, budget);
    }
    for (EACH(slot, squad->friends)) {
        const Unit *hero = &game->units[slot];
        Purchase promotion = {slot, hero->kind, 0, 0, 0};
        float trouble = 0;
        if (gap(hero->cell, BASE_CELLS[squad->camp]) > BASE_REACH &&
            squad->orders->of[slot].verb != CALL_BACK) {
            if (hero->post == RALLY || hero->post == SIEGE) continue;
            promotion.price = call_back_price(hero);
            trouble =
                doctrine->trip_cost * health(hero) + doctrine->absence_cost * positive_part(earnings[slot]);
        }
        consider(&best, squad, promotion, hero->level, 0, trouble, budget);
    }
    return best;
}

static inline void hire_first_heroes(Squad *squad) {
    int slot = TEAM * squad->camp, budget = (int)squad->doctrine->most_worth;
    for (int kind = 0; kind < CLASSES; kind++)
        for (int copy = 1; copy <= squad->doctrine->opening[kind] && (budget -= 250 * copy) >= 0; copy++) {
            squad->orders->of[slot] = arrival(squad, HIRE, 250 * copy, MINE_CELLS[CENTRE]);
            squad->orders->of[slot++].target = kind;
        }
}

static inline void buy_back_a_hero(Squad *squad) {
    const Game *game = squad->game;
    for (EACH(slot, game->present & team_of(squad->camp) & ~game->alive)) {
        const Unit *hero = &game->units[slot];
        if (squad->orders->of[slot].verb != HOLD || hero->returns < game->round + 10 ||
            buy_back_price(hero) > squad->gold)
            continue;
        squad->orders->of[slot] = arrival(squad, BUY_BACK, buy_back_price(hero), MINE_CELLS[CENTRE]);
        return;
    }
}

/* A search may have changed the orders since the script gave them. */
static inline void recount(Squad *squad) {
    squad->gold = squad->game->gold[squad->camp];
    take_cells_of_units(squad->game);
    for (EACH(slot, team_of(squad->camp))) {
        Order order = squad->orders->of[slot];
        if (order.verb == CALL_BACK) squad->gold -= call_back_price(&squad->game->units[slot]);
        if (order.verb == BUY_BACK) squad->gold -= buy_back_price(&squad->game->units[slot]);
        if (order.verb >= CALL_BACK) take(order.cell);
    }
}

/* A hire's levels are left for the next round, when it is still beside the base. */
static inline void spend(Squad *squad, const float earnings[HEROES]) {
    const Game *game = squad->game;
    const Doctrine *doctrine = squad->doctrine;
    recount(squad);
    if (squad->gold >= doctrine->spare_gold) buy_back_a_hero(squad);
    int worth = army_worth(game, squad->camp);
    float damage = 1 - health(&game->units[FIRST_BASE + squad->camp]);
    int budget = squad->gold -
                 (int)(doctrine->reserve + doctrine->reserve_gain * worth + doctrine->war_chest * damage);
    budget = smaller(budget, (int)doctrine->most_worth - worth);
    if (game->round == 0) hire_first_heroes(squad);
    if (game->round == 1 && doctrine->first_levels) {
        squad->orders->promotions[TEAM * squad->camp] = (int8_t)doctrine->first_levels;
        return;
    }
    if (game->round == 0 || budget < level_price(0)) return;
    Purchase purchase = best_purchase(squad, earnings, budget);
    if (purchase.slot == NOBODY || purchase.price > budget) return;
    const Unit *hero = &game->units[purchase.slot];
    Order *order = &squad->orders->of[purchase.slot];
    if (!has(game->present, purchase.slot)) {
        *order = arrival(squad, HIRE, purchase.price, MINE_CELLS[CENTRE]);
        order->target = purchase.kind;
        return;
    }
    if (gap(hero->cell, BASE_CELLS[squad->camp]) > BASE_REACH && order->verb != CALL_BACK)
        *order = call_back(squad, hero);
    squad->orders->promotions[purchase.slot] = purchase.levels;
}

#endif
