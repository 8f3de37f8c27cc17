/* Rules of thumb for where a hero steps among enemy heroes. */
#ifndef FOOTWORK_H
#define FOOTWORK_H

#include "aiming.h"

enum { WAYS = 12, STEPS = 16 };
static const Cell COMPASS[WAYS] = {{15, 0},  {12, 9},   {9, 12},   {0, 15},  {-9, 12}, {-12, 9},
                                   {-15, 0}, {-12, -9}, {-9, -12}, {0, -15}, {9, -12}, {12, -9}};

/* The cells that a hero weighs, as arrays that the compiler can vectorise. */
typedef struct {
    float x[STEPS], y[STEPS], cost[STEPS];
} Steps;

/* Adds a cost that is full within the reach of the source, and fades to nothing over `edge` more. */
static inline void add_fire(Steps *steps, Cell source, float reach, float edge, float cost) {
    float outer = (reach + edge) * (reach + edge), slope = cost / (outer - reach * reach);
    for (int at = 0; at < STEPS; at++) {
        float dx = steps->x[at] - source.x, dy = steps->y[at] - source.y;
        steps->cost[at] += at_most(at_least((outer - dx * dx - dy * dy) * slope, 0), cost);
    }
}

static inline void add_dangers(Steps *steps, const Turn *turn, const Unit *hero) {
    const Game *game = turn->game;
    const Stance *stance = &turn->habits->stances[hero->kind];
    float fear = at_least(stance->danger + stance->hurt_danger * 100 / (hero->hp + 30), 0);
    for (int at = 0; at < turn->foe_count; at++) {
        const Unit *foe = &game->units[turn->foes[at]];
        if (turn->dealt[turn->foes[at]] >= foe->hp) continue;
        float strike = can_cast(game, foe, STRIKE) ? power_of(foe, STRIKE) / 80.0f : 0;
        add_fire(steps, foe->cell,
                 foe->kind == ARCHER ? 9
                 : strike            ? 8
                                     : 4,
                 turn->habits->fire_edge, fear * (1 + strike));
    }
    for (int at = tower_of(!turn->camp, 0); at <= tower_of(!turn->camp, 1); at++)
        if (game->units[at].alive && gap(hero->cell, HOMES[at]) < 400)
            add_fire(steps, HOMES[at], 10, 0.05f, fear * stance->tower_danger);
    if (gap(hero->cell, HOMES[FIRST_SPRING + !turn->camp]) < 400)
        add_fire(steps, HOMES[FIRST_SPRING + !turn->camp], 7, 1, 20);
    for (const Missile *missile = game->missiles; missile < game->missiles + game->missile_count; missile++)
        if (game->units[missile->caster].camp != turn->camp)
            add_fire(steps, missile->target, 2.4f, 0.3f, 1 + missile->rank);
}

/* In a loose team, a hero keeps away from its friends while the enemy has spells that could hit both. */
static inline void add_crowding(Steps *steps, const Turn *turn, const Unit *hero) {
    const Game *game = turn->game;
    const Unit *heroes = heroes_of(game, turn->camp);
    float cost = 0;
    for (int at = 0; at < turn->foe_count; at++) {
        const Unit *foe = foe_at(turn, at);
        cost += has_rain(game, foe) * foe->ranks[TRICK] * turn->habits->crowding / 3 +
                can_cast(game, foe, STRIKE) * foe->ranks[STRIKE] * turn->habits->strike_crowding / 3;
    }
    for (int at = 0; at < TEAM && cost > 0; at++) {
        const Unit *other = &heroes[at];
        if (other->alive && (other < hero || (other > hero && game->round >= other->next_attack)))
            add_fire(steps, other < hero ? turn->ends[at] : other->cell, 1, 4, cost);
    }
}

/* The best of the full strides, staying put, and three cells at about its range from the quarry. */
static Cell combat_step(const Turn *turn, const Unit *hero, Cell quarry, Cell friends) {
    const Stance *stance = &turn->habits->stances[hero->kind];
    int speed = speed_of(turn->game, hero);
    float range = stance->range - has_rain(turn->game, hero) * turn->habits->rain_closing;
    Cell cells[STEPS];
    cells[0] = hero->cell;
    for (int at = 1; at < STEPS - WAYS; at++)
        cells[at] = stride(hero->cell, along(quarry, hero->cell, range + 1.5f * (at - 2)), speed);
    for (int way = 0; way < WAYS; way++)
        cells[STEPS - WAYS + way] =
            stride(hero->cell, shifted(hero->cell, COMPASS[way].x, COMPASS[way].y), speed);
    Steps steps;
    for (int at = 0; at < STEPS; at++) {
        float beyond = distance(cells[at], quarry) - range;
        steps.x[at] = cells[at].x, steps.y[at] = cells[at].y;
        steps.cost[at] = at_least(beyond * stance->far_cost, -beyond * stance->near_cost) +
                         stance->cohesion * gap(cells[at], friends) / 50;
    }
    add_dangers(&steps, turn, hero);
    if (turn->own->is_loose) add_crowding(&steps, turn, hero);
    int best = 0;
    for (int at = 1; at < STEPS; at++)
        if (steps.cost[at] < steps.cost[best] && on_map(cells[at])) best = at;
    return cells[best];
}

static inline const Unit *quarry_of(const Turn *turn, const Unit *hero) {
    const Unit *quarry = NULL;
    float best = 1e9f;
    for (int at = 0; at < turn->foe_count; at++) {
        const Unit *foe = &turn->game->units[turn->foes[at]];
        int left = foe->hp - turn->dealt[turn->foes[at]];
        float cost = distance(hero->cell, foe->cell) + (left > 0 ? turn->habits->quarry_hp * left / 100 : 30);
        if (cost < best) best = cost, quarry = foe;
    }
    return quarry;
}

/* Whether a hero should leave the rain that it stands in. A spell that it has ready comes first. */
static inline bool must_dodge(const Turn *turn, const Unit *hero) {
    const Game *game = turn->game;
    return rainfall(game, !turn->camp, hero->cell, game->round + 1) >= turn->habits->dodge_damage &&
           rainfall(game, !turn->camp, hero->cell, game->round) < hero->hp && !can_cast(game, hero, STRIKE) &&
           !has_rain(game, hero);
}

/* For a hero that is in a fight and has nobody to hit. */
static inline Order manoeuvre(const Turn *turn, const Unit *hero, Cell friends, bool steps) {
    const Game *game = turn->game;
    const Stance *stance = &turn->habits->stances[hero->kind];
    const Unit *quarry = quarry_of(turn, hero);
    float apart = distance(hero->cell, quarry->cell);
    int spare = hero->mana - SPELLS[hero->kind][BUFF].mana[1];
    int spells = larger(power_of(hero, STRIKE), has_rain(game, hero) * 4 * power_of(hero, TRICK));
    if (can_cast(game, hero, BUFF) && apart <= stance->buff_distance &&
        spare >= stance->buff_reserve * spells)
        return cast_at(BUFF, hero->cell);
    if (hero->kind == ASSASSIN && apart > 6 && apart < 10 && can_cast(game, hero, TRICK))
        return cast_at(TRICK, along(hero->cell, quarry->cell, apart - 1.7f));
    if (steps) return move_to(combat_step(turn, hero, quarry->cell, friends));
    return move_to(gap(hero->cell, quarry->cell) > STATS[hero->kind].reach ? quarry->cell : hero->cell);
}

#endif
