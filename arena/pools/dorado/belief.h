/* What a camp remembers and guesses about all that it cannot see. */
#ifndef BELIEF_H
#define BELIEF_H

#include "doctrine.h"

enum { LONG_AGO = -100 };

/* A round's view. The game has only the units that are seen, and the camp's own dead heroes. */
typedef struct {
    Game game;
    unsigned seen_mines; /* A bit for each. */
    Units died;          /* Since the last view. */
} Sighting;

typedef struct {
    int camp;
    /* An unseen unit is where it was last. Enemy heroes that were never seen are made up, to match the camp's
       own. */
    Game game;
    Units seen;
    int seen_in[HEROES];
    int placed_in[HEROES];            /* The round in which a hero was on the cell that the game gives it. */
    float whereabouts[HEROES][MINES]; /* The chance that an enemy is at each mine, or on its way there. */
    int mine_seen_in[MINES];
    float traffic[MINES]; /* How often an enemy has lately been near each mine, when it was in sight. */
    float enemy_property;
} Belief;

static inline float habit(const Belief *belief, const Doctrine *doctrine, int mine) {
    return doctrine->enemy_habit[mirrored(belief->camp, mine)];
}

/* A mine that closes opens again at random, and in the long run is open for 65% of the time. */
static inline float chance_open(const Belief *belief, int mine, float round) {
    float closed_for = round - belief->game.closes[mine];
    return closed_for < 0 ? 1 : 0.65f - 0.65f / squared(squared(1 + closed_for / 44));
}

static inline void start_belief(Belief *belief, int camp) {
    *belief = (Belief){.camp = camp, .game = new_game(), .enemy_property = 1024};
    for (int mine = 1; mine < MINES; mine++) belief->game.closes[mine] = LONG_AGO;
    for (int mine = 0; mine < MINES; mine++)
        belief->mine_seen_in[mine] = LONG_AGO, belief->traffic[mine] = 0.3f;
}

static inline void put_at_base(Belief *belief, const Doctrine *doctrine, int slot, int round) {
    Unit *hero = &belief->game.units[slot];
    hero->cell = BASE_CELLS[!belief->camp];
    hero->hp = hero->full_hp;
    belief->placed_in[slot] = round;
    belief->seen_in[slot] = LONG_AGO;
    for (int mine = 0; mine < MINES; mine++) belief->whereabouts[slot][mine] = habit(belief, doctrine, mine);
}

static inline void see_enemy(Belief *belief, const Doctrine *doctrine, int slot, const Unit *seen) {
    Unit *hero = &belief->game.units[slot];
    Cell heading = seen->cell;
    if (has(belief->seen, slot))
        heading = (Cell){2 * seen->cell.x - hero->cell.x, 2 * seen->cell.y - hero->cell.y};
    *hero = *seen;
    hero->post = nearest_mine(heading);
    belief->seen_in[slot] = belief->placed_in[slot] = belief->game.round;
    for (int mine = 0; mine < MINES; mine++)
        belief->whereabouts[slot][mine] =
            1 / (1 + squared(gap(heading, MINE_CELLS[mine]) / squared(doctrine->mine_radius)));
}

/* An enemy that vanishes from close by, or badly hurt, has been called back. */
static inline void miss_enemy(Belief *belief, const Doctrine *doctrine, int slot, const Sighting *sighting) {
    Game *game = &belief->game;
    Unit *hero = &game->units[slot];
    if (has(sighting->died, slot)) {
        put_at_base(belief, doctrine, slot, game->round + STATS[hero->kind].absence + 5 * hero->level);
    } else if (has(belief->seen, slot) &&
               (hero->hp < 60 ||
                (hero->kind != MASTER && within(game, living(game, belief->camp), hero->cell, 30)))) {
        put_at_base(belief, doctrine, slot, game->round + 5);
    }
    hero->hp = smaller(hero->hp + hero->stake + hero->full_hp / 100, hero->full_hp);
    hero->mana = smaller(hero->mana + 2, FULL_MANA);
    hero->stake = 0;
    for (int mine = 0; mine < MINES; mine++) {
        float *chance = &belief->whereabouts[slot][mine];
        *chance += (habit(belief, doctrine, mine) - *chance) / doctrine->drift;
        if (has(sighting->seen_mines, mine) && game->round - belief->seen_in[slot] > 2) *chance *= 0.6f;
    }
}

static inline void make_up_enemies(Belief *belief, const Doctrine *doctrine) {
    Game *game = &belief->game;
    int enemy = !belief->camp,
        wanted = belief->enemy_property < 1500 ? 4 : count_of(game->present & team_of(belief->camp));
    Units unused = team_of(enemy) & ~game->present;
    if (!unused || TEAM - count_of(unused) >= larger(wanted, 4)) return;
    int slot = __builtin_ctz(unused);
    game->units[slot] = new_unit(slot % CLASSES, 0, BASE_CELLS[enemy]);
    game->units[slot].id = 1000 + slot;
    game->units[slot].worth = slot % TEAM < CLASSES ? 250 : 500;
    game->present |= only(slot);
    put_at_base(belief, doctrine, slot, game->round);
}

/* Also adds the income that the enemy is likely to have had. */
static inline void normalise_whereabouts(Belief *belief) {
    const Game *game = &belief->game;
    float rates[MINES] = {0};
    for (EACH(slot, game->present & team_of(!belief->camp))) {
        float *chances = belief->whereabouts[slot], total = 1e-9f;
        for (int mine = 0; mine < MINES; mine++) total += chances[mine];
        for (int mine = 0; mine < MINES; mine++) chances[mine] *= 1 / total;
        const Unit *hero = &game->units[slot];
        int range = 4 + 4 * (game->round - belief->placed_in[slot]);
        for (int mine = 0; mine < MINES; mine++)
            if (gap(hero->cell, MINE_CELLS[mine]) <= range * abs(range))
                rates[mine] += chances[mine] * (mining_rate(hero) - rates[mine]);
    }
    for (EACH(slot, living(game, belief->camp))) {
        int mine = mine_in_reach[game->units[slot].cell.x][game->units[slot].cell.y];
        if (mine != NO_MINE) rates[mine] = 0;
    }
    for (int mine = 0; mine < MINES; mine++)
        belief->enemy_property += rates[mine] * (mine == CENTRE ? 1 : 0.65f);
}

static inline void remember_neutrals(Belief *belief, const Sighting *sighting) {
    Game *game = &belief->game;
    Unit *enemy_base = &game->units[FIRST_BASE + !belief->camp];
    enemy_base->hp = smaller(enemy_base->hp + 1, BASE_HP);
    for (EACH(slot, (BASES | ~(Units)0 << FIRST_MONSTER) & sighting->game.alive)) {
        Unit *unit = &game->units[slot], before = *unit;
        *unit = sighting->game.units[slot];
        if (!has(MONSTERS, slot)) continue;
        bool newly_hurt = unit->hp < smaller(before.hp + unit->full_hp / 100, unit->full_hp);
        Units suspects = within(game, living(game, belief->camp), unit->cell, 49);
        unit->hurt_in = newly_hurt ? game->round - 1 : before.hurt_in;
        unit->last_attacker = suspects && unit->hurt_in ? 31 - __builtin_clz(suspects) : NOBODY;
    }
    for (EACH(mine, sighting->seen_mines & ~1u)) game->closes[mine] = sighting->game.closes[mine];
    for (EACH(mine, sighting->seen_mines)) {
        bool is_busy = within(&sighting->game, living(&sighting->game, !belief->camp), MINE_CELLS[mine], 144);
        float rounds = smaller(game->round - belief->mine_seen_in[mine], 10);
        belief->traffic[mine] += (is_busy - belief->traffic[mine]) * rounds / 40;
        belief->mine_seen_in[mine] = game->round;
    }
}

/* Afterwards the game's living units are the bases, those that are seen, and enemies that have only just left
   sight. */
static inline void update_belief(Belief *belief, const Doctrine *doctrine, const Sighting *sighting) {
    Game *game = &belief->game;
    const Game *view = &sighting->game;
    int camp = belief->camp;
    game->round = view->round;
    game->gold[camp] = view->gold[camp];
    game->alive = view->alive | BASES;
    game->present = (game->present & ALL_HEROES) | view->present | BASES;
    for (EACH(slot, view->present & team_of(camp))) {
        int post = game->units[slot].post;
        game->units[slot] = view->units[slot];
        game->units[slot].post = post;
    }
    remember_neutrals(belief, sighting);
    make_up_enemies(belief, doctrine);
    for (EACH(slot, game->present & team_of(!camp))) {
        if (has(view->alive, slot)) {
            see_enemy(belief, doctrine, slot, &view->units[slot]);
            continue;
        }
        miss_enemy(belief, doctrine, slot, sighting);
        Cell cell = game->units[slot].cell;
        if (game->round - belief->seen_in[slot] <= 2 && !within(game, living(game, camp), cell, 64))
            game->alive |= only(slot);
    }
    belief->seen = view->alive;
    normalise_whereabouts(belief);
    int worth = army_worth(game, !camp);
    belief->enemy_property = greatest(belief->enemy_property, worth);
    game->gold[!camp] = game->round < 25 ? 24 : larger(100 + worth / 20, (int)belief->enemy_property - 12000);
}

#endif
