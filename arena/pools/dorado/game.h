/* A compact position, the units' numbers, and the orders of one round. */
#ifndef GAME_H
#define GAME_H

#include "grid.h"

enum { HAMMERGUARD, MASTER, BERSERKER, SCOUTER, BASE, MINE, DRAGON, ROSHAN, OBSERVER, KINDS };
enum { CLASSES = 4, TEAM = 8, TOP_LEVEL = 5, FULL_MANA = 200, ROUNDS = 1000, BASE_HP = 3000 };
enum { BASE_REACH = 144, FOUNTAIN_REACH = 36, CURE_REACH = 100, MELEE_REACH = 8, HAMMER_REACH = 36 };
enum { BLINK_REACH = 81, OBSERVER_REACH = 25 };

/* Each unit has a slot: eight heroes a camp, the bases, the monsters, and four observers a camp. */
enum { HEROES = 2 * TEAM, FIRST_BASE = 16, FIRST_MONSTER = 18, FIRST_OBSERVER = 24, SLOTS = 32, NOBODY = -1 };

/* A set of slots. */
typedef uint32_t Units;
static const Units ALL_HEROES = 0xffff, BASES = 3 << FIRST_BASE, MONSTERS = 63 << FIRST_MONSTER;

/* `for (EACH(slot, units))` loops over a set's members, from the lowest. */
#define EACH(slot, units)                                                                                    \
    int slot, rest_##slot = (int)(units);                                                                    \
    rest_##slot && (slot = __builtin_ctz(rest_##slot), 1);                                                   \
    rest_##slot &= (Units)rest_##slot - 1

static inline Units only(int slot) { return (Units)1 << slot; }
static inline bool has(Units units, int slot) { return units >> slot & 1; }
static inline int count_of(Units units) { return __builtin_popcount(units); }
static inline Units team_of(int camp) { return (Units)0xff << TEAM * camp; }
static inline Units observers_of(int camp) { return (Units)15 << (FIRST_OBSERVER + 4 * camp); }
static inline int camp_of(int hero) { return hero / TEAM; }

typedef struct {
    int hp, hp_gain, attack, attack_gain, defence, defence_gain, reach, cooldown, speed;
    int skill_mana, skill_cooldown, bounty, absence;
} Stats;

static const Stats STATS[KINDS] = {
    [HAMMERGUARD] = {400, 30, 32, 5, 15, 2, 8, 2, 25, 60, 10, 0, 15},
    [MASTER] = {270, 30, 30, 4, 5, 2, 49, 1, 12, 50, 10, 0, 15},
    [BERSERKER] = {300, 40, 35, 6, 8, 2, 8, 1, 25, 50, 12, 0, 15},
    [SCOUTER] = {250, 30, 30, 4, 5, 2, 36, 2, 36, 80, 20, 0, 15},
    [BASE] =
        {.hp = BASE_HP, .attack = 60, .defence = 15, .reach = BASE_REACH, .cooldown = 1, .absence = ROUNDS},
    [DRAGON] =
        {.hp = 800, .attack = 80, .defence = 10, .reach = 81, .cooldown = 2, .bounty = 200, .absence = 60},
    [ROSHAN] =
        {.hp = 1200, .attack = 65, .defence = 25, .reach = 9, .cooldown = 2, .bounty = 300, .absence = 80},
    [OBSERVER] = {.hp = 50},
};

/* How the script plays a hero that has enemies near it. */
enum { BY_ODDS, FIGHT, EVADE, STAND, STANCES };

typedef struct {
    Cell cell;
    int16_t id, hp, full_hp, mana, worth, stake;
    int16_t next_attack, next_skill, stun_ends, stake_returns, returns, hurt_in; /* Numbers of rounds. */
    int8_t kind, level, last_attacker;
    int8_t post, stance; /* These two are for the script, and the rules ignore them. */
} Unit;

typedef struct {
    int round, gold[2], next_id;
    int closes[MINES];    /* The first round in which each mine no longer pays. */
    Units present, alive; /* A unit that is present and not alive is waiting to return. */
    uint64_t random;
    Unit units[SLOTS];
} Game;

/* The last three are the base's orders. Each concerns one hero, so it is kept as that hero's order. */
enum { HOLD, MOVE, ATTACK, CAST, CALL_BACK, BUY_BACK, HIRE };

typedef struct {
    int8_t verb;
    int8_t target; /* The slot that is attacked, or the class that is hired. */
    Cell cell;     /* A move names only the cell on which it ends. */
} Order;

typedef struct {
    Order of[FIRST_MONSTER];
    int8_t promotions[HEROES];
} Orders;

static inline Units living(const Game *game, int camp) { return game->alive & team_of(camp); }
static inline bool is_over(const Game *game) {
    return game->round >= ROUNDS || (game->alive & BASES) != BASES;
}
static inline bool is_stunned(const Game *game, const Unit *unit) { return unit->stun_ends >= game->round; }
static inline bool can_attack(const Game *game, const Unit *unit) { return unit->next_attack <= game->round; }

static inline bool is_melee(const Unit *hero) { return STATS[hero->kind].reach == MELEE_REACH; }

static inline bool can_cast(const Game *game, const Unit *hero) {
    return hero->next_skill <= game->round && hero->mana >= STATS[hero->kind].skill_mana;
}

static inline bool is_provoked(const Game *game, const Unit *monster) {
    return monster->last_attacker != NOBODY && game->round - monster->hurt_in <= 5;
}

static inline int attack_damage(const Unit *unit, const Unit *victim) {
    const Stats *own = &STATS[unit->kind], *other = &STATS[victim->kind];
    return larger(own->attack + own->attack_gain * unit->level - other->defence -
                      other->defence_gain * victim->level,
                  5);
}

static inline int hammer_damage(const Unit *hero) { return 80 + 30 * hero->level; }
static inline int mining_rate(const Unit *hero) { return 10 + 2 * hero->level; }
static inline int level_price(int level) { return 100 + 50 * level; }
static inline int buy_back_price(const Unit *hero) { return 100 + 50 * hero->level; }
static inline int call_back_price(const Unit *hero) { return 50 + 30 * hero->level; }

static inline int hire_price(const Game *game, int camp, int kind) {
    int price = 250;
    for (EACH(slot, game->present & team_of(camp))) price += 250 * (game->units[slot].kind == kind);
    return price;
}

static inline int army_worth(const Game *game, int camp) {
    int worth = 0;
    for (EACH(slot, game->present & team_of(camp))) worth += game->units[slot].worth;
    return worth;
}

static inline Units within(const Game *game, Units units, Cell cell, int reach) {
    Units found = 0;
    for (EACH(slot, units)) found |= (Units)(gap(game->units[slot].cell, cell) <= reach) << slot;
    return found;
}

static inline void take_cells_of_units(const Game *game) {
    free_all_cells();
    for (EACH(slot, game->alive)) take(game->units[slot].cell);
}

static inline Unit new_unit(int kind, int level, Cell cell) {
    int hp = STATS[kind].hp + STATS[kind].hp_gain * level;
    return (Unit){.cell = cell,
                  .hp = hp,
                  .full_hp = hp,
                  .mana = FULL_MANA,
                  .stun_ends = -1,
                  .kind = kind,
                  .level = level,
                  .last_attacker = NOBODY};
}

/* The bases and the monsters, before the first round. */
static inline Game new_game(void) {
    static const Cell LAIRS[] = {{38, 61}, {112, 89}, {24, 138}, {126, 12}, {38, 89}, {112, 61}};
    Game game = {.gold = {1024, 1024},
                 .next_id = 18,
                 .closes = {ROUNDS},
                 .present = BASES | MONSTERS,
                 .alive = BASES | MONSTERS};
    for (int camp = 0; camp < 2; camp++) game.units[FIRST_BASE + camp] = new_unit(BASE, 0, BASE_CELLS[camp]);
    for (int at = 0; at < 6; at++)
        game.units[FIRST_MONSTER + at] = new_unit(at < 4 ? DRAGON : ROSHAN, 0, LAIRS[at]);
    return game;
}

#endif
