/* The habits of a camp's heroes, and what they share while they get the orders of one round. */
#ifndef TURN_H
#define TURN_H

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
    float buff_reserve;        /* The share of its spells' power that it keeps in mana, rather than buff. */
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
    float spacing;         /* The cells between neighbours in a loose line. */
    float crowding;        /* The cost of a friend close by, for each foe that has a full rain ready. */
    float strike_crowding; /* The same for each foe that has a full strike ready. */
    float rain_least;      /* A rain must promise this many times its power. */
    float rain_worth;   /* What its damage is worth beside that of a blow, which goes where it is needed. */
    float rain_closing; /* How much nearer an Archer comes while it has a rain ready. */
    float dodge_damage; /* A hero gives up a shot to leave a rain that deals this much. */
    int skills;         /* How many heroes use their skills. Weaker bots lower this and the next. */
    int marksmen;       /* How many heroes share targets and step between shots. */
} Habits;

/* What a camp's heroes share while they get their orders. */
typedef struct {
    const Game *game;
    const Camp *own;
    const Habits *habits;
    int camp, foe_count, foes[TEAM];
    float potential[TEAM]; /* The damage that the team could deal to each foe now. */
    int16_t dealt[UNITS];  /* The damage of the orders so far, and of the rains that already fall. */
    int16_t later[UNITS];  /* What the new rains will add after this round. */
    Cell ends[TEAM];       /* Where the heroes that have their orders will stand. */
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

/* The damage that the rains of a camp deal to a cell in some round. */
static inline int rainfall(const Game *game, int camp, Cell cell, int round) {
    int damage = 0;
    for (const Missile *rain = game->missiles; rain < game->missiles + game->missile_count; rain++)
        if (rain->is_rain && gap(rain->target, cell) <= lota_RAIN_SIZE && round >= rain->lands &&
            round < rain->lands + lota_RAIN_ROUNDS && game->units[rain->caster].camp == camp)
            damage += SPELLS[ARCHER][TRICK].power[rain->rank];
    return damage;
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
        turn->dealt[index] = rainfall(game, camp, foe->cell, game->round);
        turn->potential[turn->foe_count] = total + turn->dealt[index];
        turn->foes[turn->foe_count++] = index;
    }
}

#endif
