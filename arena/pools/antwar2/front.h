/* A front is half of the game: one player's towers and coins against the other player's ants. Ants never meet
   each other, so the two fronts can be simulated apart. This file has the state and the defender's purchases.
 */
#ifndef FRONT_H
#define FRONT_H

#include <stddef.h>

#include "board.h"

enum { MOST_ANTS = 56, MOST_TOWERS = 7, MOST_HATCHERIES = 6, MOST_ORDERS = 5 * MOST_TOWERS };
enum { STORM_PRICE = 90, STORM_ROUNDS = 15, STORM_COOLDOWN = 35 };

typedef struct {
    uint32_t luck; /* Each ant has its own generator, so that rival plans meet the same luck. */
    uint8_t cell, from, level, shield, mode, mode_left, goal, age;
    int16_t hp;
    bool combat, frozen;
} Ant;

typedef struct {
    uint8_t site, type, tier, cooldown;
    int8_t hp;
    bool touched;
} Tower;

/* An enemy producer, as the cell where its ants appear. */
typedef struct {
    uint8_t cell, type, cooldown;
} Hatchery;

typedef struct {
    uint8_t centre, left;
} Area;

/* For each cell, the factor by which pheromone raises an ant's odds of going there. */
typedef struct {
    float worker[PATHS], combat[PATHS];
} Scent;

typedef struct {
    int round, coins;
    int leaks;       /* Since the front was read. */
    float produced;  /* The ants of the defender's producers since then, weighed by `promise`. */
    uint64_t births; /* A bit for each producer that made an ant in the last round. */
    int enemy_wealth, own_ant_level; /* What the network is told of the other front. */
    int enemy_storm_due;             /* The round in which the enemy is expected to storm next. */
    int storm_cooldown;
    Area storm;                       /* The defender's. */
    Area enemy_storm, emp, deflector; /* The attacker's. */
    bool drifts;                      /* A storm that stays put is less exact, but needs far fewer routes. */
    bool lazy_routes; /* So does a drifting one that ants notice only when it has moved two cells. */
    uint8_t shunned;  /* Where the ants take the storm to be. */
    int speed_level, ant_level;
    uint32_t spawn_luck, drift_luck;
    const Scent *scent;
    uint64_t sites, layout_key; /* A bit for each tower, and a hash of their sites and types. */
    int tower_count, hatchery_count, ant_count;
    Tower towers[MOST_TOWERS];
    Hatchery hatcheries[MOST_HATCHERIES];
    Ant ants[MOST_ANTS];
} Front;

static inline void copy_front(Front *to, const Front *from) {
    memcpy(to, from, offsetof(Front, ants) + (size_t)from->ant_count * sizeof(Ant));
}

static inline uint64_t scrambled(uint64_t word) {
    word = (word + 1) * 0x9E3779B97F4A7C15ull;
    word = (word ^ word >> 32) * 0xD6E8FEB86659FD93ull;
    return word ^ word >> 32;
}

/* Uniform in [0, 1). */
static inline float draw(uint32_t *luck) {
    *luck = *luck * 747796405u + 2891336453u;
    return (float)(*luck >> 8) * 0x1p-24f;
}

static inline void reseed_front(Front *front, uint64_t seed) {
    seed = scrambled(seed);
    front->spawn_luck = (uint32_t)seed;
    front->drift_luck = (uint32_t)(seed >> 32);
    for (int at = 0; at < front->ant_count; at++) front->ants[at].luck = (uint32_t)scrambled(seed + at);
}

static inline bool covers(Area area, int cell) {
    return area.left && distance(area.centre, cell) <= WEAPON_RADIUS;
}

/* How much the worth of our producers' ants swings with the enemy's storms. */
static const double TIMING = 0.35; // tune: 0 to 1

/* The worth of an ant that is born on this site in this round, where 1 is the mean. A good enemy storms about
   as often as it can, and an ant that walks between two storms is twice as likely to arrive. The safest birth
   comes sooner after a storm for a site at the back, whose ants have further to go. */
static inline float promise(const Front *front, int site, int round) {
    enum { CYCLE = STORM_COOLDOWN + 2, SAFEST_AT_THE_BACK = 31 };
    if (covers(front->enemy_storm, site) && round < front->round + front->enemy_storm.left) return 0;
    int off = (front->enemy_storm_due - round - SAFEST_AT_THE_BACK + board.place[site].x + 4 * CYCLE) % CYCLE;
    return 1 + (float)TIMING * (1.3f - 5.2f * (float)least(off, CYCLE - off) / CYCLE);
}

static inline int full_ant_hp(const Ant *ant) { return ant->combat ? 30 : ant->level ? 25 : 20; }
static inline int bounty(const Ant *ant) { return ant->combat ? 18 : 6 + 4 * ant->level; }
static inline int full_hp(int type) { return type == BASIC ? 10 : 15; }
static inline int upgrade_price(int tier) { return tier ? 200 : 60; }

static inline int build_price(int standing) {
    static const int PRICES[MOST_TOWERS + 1] = {15, 30, 45, 90, 135, 270, 405, 810};
    return PRICES[standing];
}

static inline Tower *tower_on(Front *front, int site) {
    if (!(front->sites & site_bit(site))) return NULL;
    Tower *tower = front->towers;
    while (tower->site != site) tower++;
    return tower;
}

/* Adds the tower to the front's bits and hash, or takes it out again. */
static inline void toggle(Front *front, const Tower *tower) {
    front->sites ^= site_bit(tower->site);
    front->layout_key ^= scrambled((uint64_t)tower->site * TYPES + tower->type);
}

static inline void add_tower(Front *front, Tower tower) {
    front->towers[front->tower_count++] = tower;
    toggle(front, &tower);
}

static inline void remove_tower(Front *front, Tower *tower) {
    toggle(front, tower);
    for (Tower *last = front->towers + --front->tower_count; tower < last; tower++) tower[0] = tower[1];
}

static inline void convert(Front *front, Tower *tower, int type, int tier, int hp) {
    toggle(front, tower);
    *tower = (Tower){tower->site, (uint8_t)type, (uint8_t)tier, (uint8_t)board.gun[type].interval,
                     (int8_t)hp,  true};
    toggle(front, tower);
}

static inline int refund(const Front *front, const Tower *tower) {
    int price = tower->tier ? upgrade_price(tower->tier - 1) : build_price(front->tower_count - 1);
    return 9 * price * tower->hp / (10 * full_hp(tower->type));
}

/* The coins, and what selling every tower would bring. */
static inline float wealth(const Front *front) {
    static const int UPGRADES[3] = {0, 60, 260};
    float total = 0;
    for (int at = 0; at < front->tower_count; at++) {
        const Tower *tower = &front->towers[at];
        total += (float)((build_price(at) + UPGRADES[tower->tier]) * tower->hp) / (float)full_hp(tower->type);
    }
    return (float)front->coins + 0.9f * total;
}

/* The purchases of one turn, so that the bot can send what it has just played on its own front. */
typedef struct {
    int count;
    struct {
        int kind, cell, type;
    } list[MOST_ORDERS];
} Orders;

static inline bool note(Orders *orders, int kind, int cell, int type) {
    if (!orders) return true;
    int at = orders->count++;
    orders->list[at].kind = kind, orders->list[at].cell = cell, orders->list[at].type = type;
    return true;
}

static inline bool usable(const Front *front, const Tower *tower) {
    return !tower->touched && !covers(front->emp, tower->site);
}

/* Each purchase says whether it was legal, and does nothing if it was not. `orders` may be NULL. */

static inline bool build(Front *front, int site, Orders *orders) {
    int price = build_price(front->tower_count);
    if (front->coins < price || front->tower_count >= MOST_TOWERS - 1) return false;
    if (front->sites & site_bit(site) || covers(front->emp, site)) return false;
    front->coins -= price;
    add_tower(front, (Tower){(uint8_t)site, BASIC, 0, 2, 10, true});
    return note(orders, antwar2_ACTION_Build, site, BASIC);
}

static inline bool upgrade(Front *front, Tower *tower, int type, Orders *orders) {
    if (tower->tier == 2 || front->coins < upgrade_price(tower->tier) || !usable(front, tower)) return false;
    front->coins -= upgrade_price(tower->tier);
    convert(front, tower, type, tower->tier + 1, full_hp(type));
    return note(orders, antwar2_ACTION_Upgrade, tower->site, type);
}

static inline bool downgrade(Front *front, Tower *tower, Orders *orders) {
    if (!usable(front, tower)) return false;
    int site = tower->site, parent = tower->type / 10, full = full_hp(tower->type);
    front->coins += refund(front, tower);
    if (tower->type == BASIC)
        remove_tower(front, tower);
    else
        convert(front, tower, parent, tower->tier - 1, (tower->hp * full_hp(parent) + full - 1) / full);
    return note(orders, antwar2_ACTION_Downgrade, site, BASIC);
}

static inline void enter(Ant *ant, int mode) {
    if (ant->mode != antwar2_CONTROL_FREE) ant->mode = (uint8_t)mode, ant->mode_left = antwar2_MODE_ROUNDS;
}

static inline void hit(const Front *front, Ant *ant, int damage) {
    if (ant->shield) {
        if (!--ant->shield) enter(ant, antwar2_CONTROL_FREE);
    } else if (!covers(front->deflector, ant->cell) || 2 * damage >= full_ant_hp(ant)) {
        ant->hp = (int16_t)(ant->hp - damage);
    }
}

static inline void strike(Front *front) {
    for (Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        if (covers(front->storm, ant->cell)) hit(front, ant, antwar2_STORM_DAMAGE);
}

static inline bool launch_storm(Front *front, int centre, Orders *orders) {
    if (front->storm_cooldown || front->coins < STORM_PRICE) return false;
    front->coins -= STORM_PRICE;
    front->storm = (Area){(uint8_t)centre, STORM_ROUNDS};
    front->shunned = (uint8_t)centre, front->storm_cooldown = STORM_COOLDOWN;
    strike(front);
    return note(orders, antwar2_ACTION_Launch, centre, antwar2_STORM);
}

#endif
