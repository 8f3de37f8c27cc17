/* A position: the units and their numbers, and what each camp knows and intends. */
#ifndef GAME_H
#define GAME_H

#include "map.h"

enum { FIGHTER, ARCHER, ASSASSIN, DOG, BOW, WOLF, STONE_MAN, DRAGON, ROSHAN, TOWER, SPRING };
enum { NEUTRAL = 2, NOBODY = -1, LONG_AGO = -100, MOST_MISSILES = 20 };

/* Each class has a strike (Spin, PiercingArrow, FlyingBlade), a buff (Yell, PowerUp, Hide) and a trick
   (Charge, ArrowsRain, Blink). A skill point may buy a yellow point instead. */
enum { STRIKE, BUFF, TRICK, SKILLS, YELLOW = SKILLS };

typedef struct {
    int hp, attack, defence, speed, reach, cooldown, bounty, absence, hp_gain, attack_gain, defence_gain;
} Stats;

static const Stats STATS[] = {
    {350, 30, 10, 12, 8, 2, 50, 5, 35, 4, 3},   {250, 32, 5, 25, 81, 2, 50, 5, 25, 5, 2},
    {200, 27, 3, 20, 5, 1, 50, 5, 20, 6, 2},    {250, 25, 10, 16, 9, 2, 70, 20, 0, 0, 0},
    {280, 35, 0, 16, 81, 2, 90, 20, 0, 0, 0},   {350, 42, 12, 16, 9, 1, 150, 25, 0, 0, 0},
    {550, 35, 25, 12, 9, 2, 150, 25, 0, 0, 0},  {600, 80, 10, 12, 81, 2, 500, 60, 0, 0, 0},
    {1200, 65, 25, 12, 9, 2, 500, 80, 0, 0, 0}, {1000, 55, 15, 0, 100, 1, 0, 0, 0, 0, 0},
    {2000, 100, 0, 0, 50, 1, 0, 0, 0, 0, 0}};

/* The lists are by rank, from 0 for a skill that is not learned. */
typedef struct {
    int16_t name, reach, mana[4], cooldown[4], power[4], rounds[4];
} Spell;

static const Spell SPELLS[3][SKILLS] = {
    {{lota_SPIN, 13, {0, 70, 70, 70}, {0, 8, 8, 8}, {0, 45, 90, 135}, {0}},
     {lota_YELL, 13, {0, 30, 30, 30}, {0, 15, 15, 15}, {0, 5, 10, 15}, {0, 3, 4, 5}},
     {lota_CHARGE, 64, {0, 50, 50, 50}, {0, 12, 12, 12}, {0, 30, 60, 90}, {0, 2, 3, 4}}},
    {{lota_PIERCING_ARROW, 81, {0, 70, 70, 70}, {0, 12, 12, 12}, {0, 45, 100, 155}, {0}},
     {lota_POWER_UP, 0, {0, 100, 100, 100}, {0, 25, 25, 25}, {0, 12, 24, 36}, {0, 12, 12, 12}},
     {lota_ARROWS_RAIN, 100, {0, 70, 70, 70}, {0, 24, 24, 24}, {0, 15, 30, 45}, {0}}},
    {{lota_FLYING_BLADE, 81, {0, 75, 75, 75}, {0, 12, 12, 12}, {0, 45, 100, 155}, {0, 4, 4, 4}},
     {lota_HIDE, 0, {0, 50, 50, 50}, {0, 20, 20, 20}, {0, 30, 45, 60}, {0, 9, 9, 9}},
     {lota_BLINK, 81, {0, 50, 25, 0}, {0, 12, 8, 5}, {0}, {0}}}};

typedef struct {
    Cell cell;
    int16_t hp, full_hp, attack, defence, mana, experience, next_attack, returns, next_casts[SKILLS];
    int16_t buff_ends, stun_ends, yell_ends, bleeding_ends, rain_ends;
    int8_t kind, camp, level, points, ranks[SKILLS], buff_rank, foe, yeller;
    bool alive;
} Unit;

/* An Assassin's blade or an Archer's rain. */
typedef struct {
    Cell target;
    int16_t lands;
    int8_t caster, rank;
    bool is_rain;
} Missile;

enum { STAY, MOVE, ATTACK, CAST, LEARN };

/* An attack is aimed at the cell where its victim stood when the round began. */
typedef struct {
    int8_t verb, skill, victim;
    Cell cell;
} Order;

/* A goal is a unit's index: a tower to guard or attack, a spring to heal at, or a monster to kill. It may
   also be to hunt the enemy's heroes or to join the other friends. */
enum { HUNT = FIRST_HERO, JOIN, GOALS = 32 };

/* What a hero is doing over the next few rounds. */
typedef struct {
    int8_t goal, next_goal;
    bool fights;   /* It turns on the heroes that it meets. */
    bool spends;   /* It uses mana on monsters and on travel. */
    bool pinned;   /* A search chose the task, so it holds even if the hero's squad takes another. */
    int16_t until; /* The round in which it chooses again. */
} Task;

/* An enemy hero as it was last seen. */
typedef struct {
    int16_t round, hp, mana, returns;
    int8_t kind, level, ranks[SKILLS];
} Sighting;

/* A strategy of fixed rules: see routine.h. */
typedef struct {
    int16_t push_experience, heal_percent, guard_distance;
    int8_t first_tower;
    bool fights, spends;
    bool reckons; /* It works out whether to race or to guard, and farms near its towers. */
    int8_t plan;  /* A goal that a search has chosen, which holds until `plan_ends`. */
    int16_t plan_ends;
} Routine;

typedef struct {
    Task tasks[TEAM];
    Sighting sightings[TEAM];
    int16_t den_returns[FIRST_HERO]; /* When it expects each monster back. */
    int16_t contact_round;           /* When it last saw an enemy hero. */
    Cell contact;                    /* The middle of those that it saw then. */
    uint8_t seen;                    /* A bit for each enemy hero in sight. */
    bool alarm;                      /* Something has happened that calls for new tasks. */
    bool follows_routine;            /* If not, it follows the policy network. */
    Routine routine;
    int8_t route, route_step; /* Its opening. */
    int8_t major, minor;      /* The skills that its heroes take to the top rank first and second. */
    bool is_loose;            /* Its heroes keep apart, so that one spell seldom hits two. */
    float temperature;        /* Of the policy's choices. */
    float trust;              /* The share of the value network in its judgement. The rest is material. */
    const struct Habits *habits;
    int experience;
} Camp;

typedef struct {
    int round, missile_count;
    uint32_t restless; /* A bit for each monster that is hurt, dead or away from its den. */
    uint64_t seed;
    Unit units[UNITS];
    Camp camps[2];
    Missile missiles[MOST_MISSILES];
} Game;

static inline int first_hero(int camp) { return FIRST_HERO + TEAM * camp; }
static inline const Unit *heroes_of(const Game *game, int camp) { return game->units + first_hero(camp); }
static inline int tower_of(int camp, int number) { return 2 * camp + number; }
static inline bool is_tower(int index) { return index < FIRST_SPRING; }
static inline bool is_monster(int index) { return index >= FIRST_MONSTER && index < FIRST_HERO; }

/* The index that plays the same part for camp 0. */
static inline int as_seen_by(int camp, int goal) {
    return camp && goal < FIRST_HERO ? OPPOSITES[goal] : goal;
}

/* Chance depends only on the seed, the round and the purpose, so that rollouts of rival plans share it. */
static inline uint64_t luck(const Game *game, int purpose) {
    return game->seed + (uint64_t)(game->round * 64 + purpose) * 0xD1342543DE82EF95u;
}

static inline bool is_buffed(const Game *game, const Unit *unit) { return game->round < unit->buff_ends; }
static inline bool is_hidden(const Game *game, const Unit *unit) {
    return unit->kind == ASSASSIN && is_buffed(game, unit);
}

static inline int power_of(const Unit *hero, int skill) {
    return SPELLS[hero->kind][skill].power[hero->ranks[skill]];
}

static inline bool can_cast(const Game *game, const Unit *hero, int skill) {
    int rank = hero->ranks[skill];
    return rank && game->round >= hero->next_casts[skill] &&
           hero->mana >= SPELLS[hero->kind][skill].mana[rank];
}

static inline int speed_of(const Game *game, const Unit *unit) {
    int speed = STATS[unit->kind].speed * 64;
    if (is_hidden(game, unit)) speed = speed * (3 + unit->buff_rank) / 2;
    if (game->round < unit->bleeding_ends) speed /= 4;
    if (game->round < unit->rain_ends) speed = speed * 9 / 16;
    return speed / 64;
}

static inline int attack_damage(const Game *game, const Unit *unit, const Unit *victim) {
    int damage = unit->attack - victim->defence;
    if (is_buffed(game, unit) && unit->kind != FIGHTER)
        damage += SPELLS[unit->kind][BUFF].power[unit->buff_rank];
    if (is_buffed(game, victim) && victim->kind == FIGHTER)
        damage -= SPELLS[FIGHTER][BUFF].power[victim->buff_rank];
    damage = larger(damage, lota_LEAST_DAMAGE);
    return unit->kind == ARCHER && height(victim->cell) == 3 && !height(unit->cell) ? damage / 2 : damage;
}

static inline bool can_attack(const Game *game, const Unit *unit, Cell cell) {
    return game->round >= unit->next_attack && gap(unit->cell, cell) <= STATS[unit->kind].reach;
}

/* The mean cell of the heroes that have a bit in `members`, of which there must be one. */
static inline Cell middle_of(const Unit *heroes, int members) {
    int x = 0, y = 0, count = 0;
    for (int at = 0; at < TEAM; at++)
        if (members >> at & 1) x += heroes[at].cell.x, y += heroes[at].cell.y, count++;
    return (Cell){(x + count / 2) / count, (y + count / 2) / count};
}

/* The mean distance of those heroes from their middle. */
static inline float scatter_of(const Unit *heroes, int members) {
    Cell middle = middle_of(heroes, members);
    float total = 0;
    for (int at = 0; at < TEAM; at++)
        if (members >> at & 1) total += distance(heroes[at].cell, middle);
    return total / __builtin_popcount(members);
}

static inline int living(const Unit *heroes) {
    int members = 0;
    for (int at = 0; at < TEAM; at++) members |= heroes[at].alive << at;
    return members;
}

static inline int towers_left(const Game *game, int camp) {
    return game->units[tower_of(camp, 0)].alive + game->units[tower_of(camp, 1)].alive;
}

static inline bool is_over(const Game *game) {
    return game->round >= lota_ROUNDS || !towers_left(game, 0) || !towers_left(game, 1);
}

static inline int64_t merit(const Game *game, int camp) {
    if (!towers_left(game, 0) || !towers_left(game, 1)) return towers_left(game, camp) > 0;
    int64_t hp = game->units[tower_of(camp, 0)].hp + game->units[tower_of(camp, 1)].hp;
    return (towers_left(game, camp) * 4096 + hp) << 32 | game->camps[camp].experience;
}

/* 1 for a win, 0 for a draw and -1 for a loss. */
static inline int outcome(const Game *game, int camp) {
    return (merit(game, camp) > merit(game, !camp)) - (merit(game, camp) < merit(game, !camp));
}

static inline Unit new_unit(int index, int kind, int camp) {
    const Stats *stats = &STATS[kind];
    return (Unit){.cell = HOMES[index],
                  .hp = stats->hp,
                  .full_hp = stats->hp,
                  .attack = stats->attack,
                  .defence = stats->defence,
                  .mana = lota_FULL_MANA,
                  .kind = kind,
                  .camp = camp,
                  .points = 1,
                  .foe = NOBODY,
                  .yeller = NOBODY,
                  .alive = true};
}

/* A team has Fighters first, since they stun before their friends act, then Assassins, and then Archers. */
typedef struct {
    int fighters, assassins;
} Lineup;

static inline int class_in(Lineup lineup, int number) {
    return number < lineup.fighters                      ? FIGHTER
           : number < lineup.fighters + lineup.assassins ? ASSASSIN
                                                         : ARCHER;
}

/* The position in round 1. The caller says how each camp plays. */
static inline void start_game(Game *game, const Lineup lineups[2], uint64_t seed) {
    static const int COUNTS[] = {
        [DOG] = 8, [BOW] = 6, [WOLF] = 4, [STONE_MAN] = 2, [DRAGON] = 2, [ROSHAN] = 1};
    *game = (Game){.round = 1, .seed = seed};
    for (int kind = DOG, index = FIRST_MONSTER; kind <= ROSHAN; kind++)
        for (int count = 0; count < COUNTS[kind]; count++, index++)
            game->units[index] = new_unit(index, kind, NEUTRAL);
    for (int camp = 0; camp < 2; camp++) {
        for (int at = 0; at < 2; at++)
            game->units[tower_of(camp, at)] = new_unit(tower_of(camp, at), TOWER, camp);
        game->units[FIRST_SPRING + camp] = new_unit(FIRST_SPRING + camp, SPRING, camp);
        game->camps[camp].contact = HOMES[FIRST_SPRING + !camp];
        game->camps[camp].contact_round = LONG_AGO;
        for (int at = 0; at < TEAM; at++) {
            int index = first_hero(camp) + at;
            game->units[index] = new_unit(index, class_in(lineups[camp], at), camp);
            game->camps[camp].tasks[at].goal = game->camps[camp].tasks[at].next_goal = FIRST_SPRING + camp;
            game->camps[camp].sightings[at] =
                (Sighting){.round = LONG_AGO, .hp = STATS[ARCHER].hp, .mana = lota_FULL_MANA, .kind = ARCHER};
        }
    }
}

#endif
