/* Rules of thumb for a hero among enemy heroes: whom to hit, with what, and where to step. */
#ifndef COMBAT_H
#define COMBAT_H

#include "game.h"

/* How a hero of one class places itself. The costs are weighed against one another. */
typedef struct {
    float range;               /* The distance that it likes to keep from its quarry. */
    float far_cost, near_cost; /* Of each cell beyond or within that. */
    float danger, hurt_danger; /* The cost of an enemy's fire, and what is added as health runs out. */
    float tower_danger;        /* How many heroes an enemy tower counts as. */
    float cohesion;            /* The cost of the distance from its friends. */
    float strike_share;        /* It strikes if the team can deal this share of the victim's health. */
    float buff_distance;       /* It casts its buff when an enemy is this near. */
    float buff_reserve;        /* The share of its strike's power that it keeps in mana, rather than buff. */
    float retreat_hp;          /* Below this it keeps out of a tower's range. */
} Stance;

typedef struct Habits {
    Stance stances[3];
    float engage_distance; /* A hero that fights turns on enemies this near. */
    float fire_edge;       /* An enemy's fire fades over this many cells beyond its reach. */
    float quarry_hp;       /* The cells that a hero would walk for a quarry with 100 less health. */
    float lead;            /* How far a hero may be ahead of its squad, near a tower. */
    float guard_offset;    /* Guards stand this far from their tower, towards the last contact. */
    float armed_focus;     /* The extra worth of a victim that can strike. */
    int skills;            /* How many heroes use their skills. Weaker bots lower this and the next. */
    int marksmen;          /* How many heroes share targets and step between shots. */
} Habits;

/* What a camp's heroes share while they get their orders. */
typedef struct {
    const Game *game;
    const Camp *own;
    const Habits *habits;
    int camp, foe_count, foes[TEAM];
    float potential[TEAM]; /* The damage that the team could deal to each foe now. */
    int16_t dealt[UNITS];  /* The damage of the orders so far. */
} Turn;

static inline Order move_to(Cell cell) { return (Order){.verb = MOVE, .cell = cell}; }
static inline Order cast_at(int skill, Cell cell) {
    return (Order){.verb = CAST, .skill = skill, .cell = cell};
}

static inline Order attack_on(Turn *turn, const Unit *hero, int victim) {
    turn->dealt[victim] += attack_damage(turn->game, hero, &turn->game->units[victim]);
    return (Order){ATTACK, 0, victim, turn->game->units[victim].cell};
}

static inline Order skill_on(Turn *turn, const Unit *hero, int skill, int victim) {
    turn->dealt[victim] += power_of(hero, skill);
    return cast_at(skill, turn->game->units[victim].cell);
}

/* A blade that flies farther lands a round late, when its victim may have gone. */
static inline int sure_reach(int kind) {
    return kind == ASSASSIN ? lota_MISSILE_SPEED : SPELLS[kind][STRIKE].reach;
}

static inline int strike_damage(const Game *game, const Unit *hero, Cell cell) {
    return gap(hero->cell, cell) <= sure_reach(hero->kind) && can_cast(game, hero, STRIKE)
               ? power_of(hero, STRIKE)
               : 0;
}

static inline int blow_damage(const Game *game, const Unit *hero, const Unit *victim) {
    return can_attack(game, hero, victim->cell) ? attack_damage(game, hero, victim) : 0;
}

static inline void begin_turn(Turn *turn, const Game *game, int camp) {
    const Camp *own = &game->camps[camp];
    *turn = (Turn){.game = game, .own = own, .habits = own->habits, .camp = camp};
    for (int rest = own->seen; rest; rest &= rest - 1) {
        int index = first_hero(!camp) + __builtin_ctz(rest), total = 0;
        const Unit *foe = &game->units[index];
        for (const Unit *hero = heroes_of(game, camp); hero < heroes_of(game, camp) + TEAM; hero++)
            if (hero->alive && gap(hero->cell, foe->cell) <= 81)
                total += larger(blow_damage(game, hero, foe), strike_damage(game, hero, foe->cell));
        turn->potential[turn->foe_count] = total;
        turn->foes[turn->foe_count++] = index;
    }
}

/* Hits the foe that the team comes nearest to killing, if it can deal `least_share` of that foe's health. */
static inline Order hit_hero(Turn *turn, const Unit *hero, float least_share, bool focuses) {
    const Game *game = turn->game;
    int victim = NOBODY, skill = NOBODY;
    float best = -1e9f;
    for (int at = 0; at < turn->foe_count; at++) {
        const Unit *foe = &game->units[turn->foes[at]];
        int left = foe->hp - turn->dealt[turn->foes[at]], apart = gap(hero->cell, foe->cell);
        if (apart > 81 || (left <= 0 && focuses)) continue;
        float share = turn->potential[at] / foe->hp;
        int blow = blow_damage(game, hero, foe), use = NOBODY;
        if (blow < left && strike_damage(game, hero, foe->cell) > blow &&
            share >= turn->habits->stances[hero->kind].strike_share)
            use = STRIKE;
        else if (hero->kind == FIGHTER && apart <= 64 && can_cast(game, hero, TRICK) &&
                 game->round >= foe->stun_ends)
            use = TRICK;
        else if (hero->kind == ARCHER && !blow && apart <= 64 && can_cast(game, hero, TRICK))
            use = TRICK;
        if ((use == NOBODY && !blow) || share < least_share) continue;
        float worth = focuses ? at_most(share, 1) + 30.0f / (left + 30) : -apart;
        if (focuses && can_cast(game, foe, STRIKE)) worth *= 1 + turn->habits->armed_focus;
        if (worth > best) best = worth, victim = turn->foes[at], skill = use;
    }
    if (victim == NOBODY) return (Order){.verb = STAY};
    return skill == NOBODY ? attack_on(turn, hero, victim) : skill_on(turn, hero, skill, victim);
}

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
        if (game->units[missile->caster].camp != turn->camp) add_fire(steps, missile->target, 2.4f, 0.3f, 2);
}

/* The best of the full strides, staying put, and three cells at about its range from the quarry. */
static Cell combat_step(const Turn *turn, const Unit *hero, Cell quarry, Cell friends) {
    const Stance *stance = &turn->habits->stances[hero->kind];
    int speed = speed_of(turn->game, hero);
    Cell cells[STEPS];
    cells[0] = hero->cell;
    for (int at = 1; at < STEPS - WAYS; at++)
        cells[at] = stride(hero->cell, along(quarry, hero->cell, stance->range + 1.5f * (at - 2)), speed);
    for (int way = 0; way < WAYS; way++)
        cells[STEPS - WAYS + way] =
            stride(hero->cell, shifted(hero->cell, COMPASS[way].x, COMPASS[way].y), speed);
    Steps steps;
    for (int at = 0; at < STEPS; at++) {
        float beyond = distance(cells[at], quarry) - stance->range;
        steps.x[at] = cells[at].x, steps.y[at] = cells[at].y;
        steps.cost[at] = at_least(beyond * stance->far_cost, -beyond * stance->near_cost) +
                         stance->cohesion * gap(cells[at], friends) / 50;
    }
    add_dangers(&steps, turn, hero);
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

/* For a hero that is in a fight and has nobody to hit. */
static inline Order manoeuvre(const Turn *turn, const Unit *hero, Cell friends, bool steps) {
    const Game *game = turn->game;
    const Stance *stance = &turn->habits->stances[hero->kind];
    const Unit *quarry = quarry_of(turn, hero);
    float apart = distance(hero->cell, quarry->cell);
    int spare = hero->mana - SPELLS[hero->kind][BUFF].mana[1];
    if (can_cast(game, hero, BUFF) && apart <= stance->buff_distance &&
        spare >= stance->buff_reserve * power_of(hero, STRIKE))
        return cast_at(BUFF, hero->cell);
    if (hero->kind == ASSASSIN && apart > 6 && apart < 10 && can_cast(game, hero, TRICK))
        return cast_at(TRICK, along(hero->cell, quarry->cell, apart - 1.7f));
    if (steps) return move_to(combat_step(turn, hero, quarry->cell, friends));
    return move_to(gap(hero->cell, quarry->cell) > STATS[hero->kind].reach ? quarry->cell : hero->cell);
}

#endif
