/* A compact copy of the rules, for look-ahead. It differs from the referee in two ways: an aura ends as soon
   as its unit leaves the radius, and two Salamander Shields on one unit both come back. */
#ifndef SIMULATOR_H
#define SIMULATOR_H

#include "board.h"

enum { MOST_UNITS = 20, MOST_SPOTS = HOME_SPOTS + BARRACKS * BARRACK_SPOTS, NOBODY = -1, MIRACLE_HP = 30 };
enum { LIGHT, SHIELD, FLAME, WIND };

typedef struct {
    int16_t cell;
    int8_t kind, level, hp, max_hp;
    int8_t aura;        /* The other Priests that cover it. */
    int8_t light;       /* The turns of Holy Light that are left. */
    int8_t salamanders; /* A bit for each player whose artifact it bears. */
    bool ready, shield;
    int8_t unused; /* Leaves no padding, so that units compare by `memcmp`. */
} Unit;

typedef struct {
    Unit units[MOST_UNITS]; /* The dead keep their slots, with no health, until the turn ends. */
    int8_t count, mana, max_mana, miracle_hp, artifact, readiness, artifact_timer;
    int8_t available[INFERNO];
    bool drafted[INFERNO];
    int16_t kills;
    uint64_t returning[INFERNO]; /* Byte n counts the copies that come back in n + 1 turns. */
} Army;

typedef struct {
    Army armies[2];
    int8_t round, mover, holder[BARRACKS];
} Position;

/* An action. `unit` is a slot or, in a summons, a kind. `target` is a slot or, in a summons, a level. */
enum { MOVE, ATTACK, SIEGE, SUMMON, CAST };
typedef struct {
    int8_t verb, unit, target;
    int16_t cell;
} Order;

static inline const Stats *stats_of(const Unit *unit) { return &stats[unit->kind][unit->level]; }
static inline bool can_act(const Unit *unit) { return unit->ready && unit->hp > 0; }
static inline int priest_radius(const Unit *priest) { return priest->level == 1 ? 2 : 3; }

static inline int attack_of(const Unit *unit) {
    return stats_of(unit)->attack + unit->aura + (unit->light ? 2 : 0);
}

static inline bool reaches(const Unit *unit, int cell, int layer) {
    return in_range(stats_of(unit), distance[unit->cell][cell]) && (layer == GROUND || hits_air(unit->kind));
}

static inline bool can_hit(const Unit *unit, const Unit *target) {
    return target->hp > 0 && reaches(unit, target->cell, layer_of(target->kind)) && attack_of(unit) > 0;
}

static inline bool is_over(const Position *position) {
    return position->round >= miracle_ROUNDS || position->armies[0].miracle_hp <= 0 ||
           position->armies[1].miracle_hp <= 0;
}

static inline int leader(const Position *position) {
    const Army *first = &position->armies[0], *second = &position->armies[1];
    if (first->miracle_hp != second->miracle_hp) return first->miracle_hp < second->miracle_hp;
    return first->kills <= second->kills;
}

static inline int aura_on(const Army *army, const Unit *unit) {
    int aura = 0;
    for (const Unit *other = army->units; other < army->units + army->count; other++)
        if (other->kind == PRIEST && other != unit && other->hp > 0)
            aura += distance[other->cell][unit->cell] <= priest_radius(other);
    return aura;
}

static inline void update_auras(Army *army) {
    Unit *end = army->units + army->count;
    for (Unit *unit = army->units; unit < end; unit++) unit->aura = 0;
    for (Unit *priest = army->units; priest < end; priest++) {
        if (priest->kind != PRIEST || priest->hp <= 0) continue;
        for (Unit *unit = army->units; unit < end; unit++)
            unit->aura += distance[priest->cell][unit->cell] <= priest_radius(priest);
        priest->aura--;
    }
}

static inline void place(Army *army, Unit *unit, int cell) {
    unit->cell = cell;
    if (unit->kind == PRIEST)
        update_auras(army);
    else
        unit->aura = aura_on(army, unit);
}

static inline bool is_free(const Position *position, int cell, int layer) {
    for (const Army *army = position->armies; army < position->armies + 2; army++)
        for (const Unit *unit = army->units; unit < army->units + army->count; unit++)
            if (unit->cell == cell && unit->hp > 0 && layer_of(unit->kind) == layer) return false;
    return true;
}

/* Where one of the mover's units can go, as a window around its cell. */
static inline Window destinations(const Position *position, const Unit *unit) {
    int layer = layer_of(unit->kind), move = stats_of(unit)->move;
    Window open = passable_around[layer][unit->cell], enemies[2] = {0, 0};
    for (int player = 0; player < 2; player++) {
        const Army *army = &position->armies[player];
        for (const Unit *other = army->units; other < army->units + army->count; other++) {
            if (distance[unit->cell][other->cell] > move || other->hp <= 0) continue;
            Window bit = window_bit(unit->cell, other->cell);
            if (layer_of(other->kind) == layer) open &= ~bit;
            if (player != position->mover) enemies[layer_of(other->kind)] |= bit;
        }
    }
    Window stops = neighbours(enemies[layer]) | enemies[1 - layer];
    Window reached = 0, frontier = (Window)1 << WINDOW_CENTRE;
    for (int step = 0; step < move; step++) {
        reached |= neighbours(frontier) & open;
        frontier = reached & ~stops;
    }
    return reached;
}

static inline int summoning_spots(const Position *position, int *out) {
    int count = 0;
    for (int at = 0; at < HOME_SPOTS; at++) out[count++] = home_spot[position->mover][at];
    for (int site = 0; site < BARRACKS; site++)
        for (int at = 0; at < BARRACK_SPOTS && position->holder[site] == position->mover; at++)
            out[count++] = barrack_spot[site][at];
    return count;
}

/* Whether the cell is at most `margin` steps outside the area where the player may cast the Flame. */
static inline bool near_flame_zone(const Position *position, int player, int cell, int margin) {
    for (int site = 0; site < BARRACKS; site++)
        if (position->holder[site] == player && distance[cell][barrack_cell[site]] <= 5 + margin) return true;
    return distance[cell][miracle_cell[player]] <= 7 + margin;
}

static inline bool can_cast(const Army *army) {
    return army->readiness == miracle_READY && army->mana >= miracle_ARTIFACT_MANA.v[army->artifact];
}

static inline bool can_summon(const Army *army, int kind, int level) {
    return army->available[kind] > 0 && stats[kind][level].mana <= army->mana;
}

/* For an order that was legal at some point of this turn, in any line of play. */
static inline bool is_still_legal(const Position *position, Order order) {
    const Army *own = &position->armies[position->mover], *enemy = &position->armies[1 - position->mover];
    const Unit *unit = &own->units[order.unit];
    if (order.verb == SUMMON)
        return can_summon(own, order.unit, order.target) &&
               is_free(position, order.cell, layer_of(order.unit));
    if (order.verb == CAST && own->artifact == FLAME)
        return can_cast(own) && is_free(position, order.cell, GROUND);
    if (order.verb == CAST && own->artifact == SHIELD)
        return can_cast(own) && order.unit < own->count && unit->hp > 0;
    if (order.verb == CAST) return can_cast(own);
    if (order.unit >= own->count || !can_act(unit)) return false;
    if (order.verb == ATTACK) return can_hit(unit, &enemy->units[order.target]);
    if (order.verb == SIEGE)
        return attack_of(unit) > 0 && reaches(unit, miracle_cell[1 - position->mover], GROUND);
    return distance[unit->cell][order.cell] <= WINDOW_EDGE &&
           (destinations(position, unit) & window_bit(unit->cell, order.cell));
}

static inline void start_cooling(Army *army) {
    army->readiness = miracle_COOLING;
    army->artifact_timer = miracle_ARTIFACT_COOLDOWNS.v[army->artifact];
}

static inline void hurt(Position *position, int owner, Unit *unit, int damage) {
    if (!unit->shield) unit->hp -= damage;
    unit->shield = false;
    if (unit->hp > 0) return;
    Army *army = &position->armies[owner];
    position->armies[1 - owner].kills += unit->level;
    if (unit->kind == INFERNO)
        start_cooling(army);
    else
        army->returning[unit->kind] += 1ull << 8 * (stats_of(unit)->cooldown - 1);
    for (int player = 0; player < 2; player++)
        if (unit->salamanders >> player & 1) start_cooling(&position->armies[player]);
    if (unit->kind == PRIEST) update_auras(army);
}

static inline void attack(Position *position, Unit *unit, Unit *target) {
    int me = position->mover;
    Army *enemy = &position->armies[1 - me];
    int counter = can_hit(target, unit) ? attack_of(target) : 0;
    hurt(position, 1 - me, target, attack_of(unit));
    for (Unit *other = enemy->units; unit->kind == VOLCANO && other < enemy->units + enemy->count; other++)
        if (other->hp > 0 && other->kind != BAT && distance[other->cell][target->cell] == 1 &&
            distance[other->cell][unit->cell] == 2)
            hurt(position, 1 - me, other, stats_of(unit)->attack);
    if (counter) hurt(position, me, unit, counter);
}

static inline void create(Army *army, int kind, int level, int cell) {
    Unit *unit = &army->units[army->count++];
    *unit = (Unit){.kind = kind, .level = level, .hp = stats[kind][level].hp};
    unit->max_hp = unit->hp;
    place(army, unit, cell);
}

static inline void cast(Position *position, Order order) {
    int me = position->mover;
    Army *own = &position->armies[me], *enemy = &position->armies[1 - me];
    own->mana -= miracle_ARTIFACT_MANA.v[own->artifact];
    own->readiness = miracle_IN_USE;
    if (own->artifact == FLAME) {
        for (Unit *unit = enemy->units; unit < enemy->units + enemy->count; unit++)
            if (unit->hp > 0 && distance[unit->cell][order.cell] <= 2)
                hurt(position, 1 - me, unit, miracle_FLAME_DAMAGE);
        create(own, INFERNO, 1, order.cell);
    } else if (own->artifact == SHIELD) {
        Unit *unit = &own->units[order.unit];
        unit->hp += miracle_SALAMANDER_HP, unit->max_hp += miracle_SALAMANDER_HP;
        unit->shield = true, unit->salamanders |= 1 << me;
    } else {
        for (Unit *unit = own->units; unit < own->units + own->count; unit++) {
            int steps = unit->hp > 0 ? distance[unit->cell][order.cell] : NO_PATH;
            if (own->artifact == WIND && steps <= 1) unit->ready = true;
            if (own->artifact == LIGHT && steps <= 2)
                unit->hp = unit->max_hp, unit->light = miracle_HOLY_LIGHT_TURNS;
        }
        start_cooling(own);
    }
}

static inline void obey(Position *position, Order order) {
    Army *own = &position->armies[position->mover], *enemy = &position->armies[1 - position->mover];
    if (order.verb == CAST) {
        cast(position, order);
    } else if (order.verb == SUMMON) {
        own->mana -= stats[order.unit][order.target].mana;
        own->available[order.unit]--;
        create(own, order.unit, order.target, order.cell);
    } else {
        Unit *unit = &own->units[order.unit];
        unit->ready = false;
        if (order.verb == MOVE)
            place(own, unit, order.cell);
        else if (order.verb == ATTACK)
            attack(position, unit, &enemy->units[order.target]);
        else
            enemy->miracle_hp = greater(0, enemy->miracle_hp - attack_of(unit));
    }
}

/* A unit's health once its side's Priests have healed it at the end of the turn. */
static inline int healed_hp(const Unit *unit) {
    return lesser(unit->max_hp, unit->hp + unit->aura + (unit->kind == PRIEST));
}

/* Drops the dead, and does to each survivor what happens between two turns. */
static inline void pass_time(Position *position, int player) {
    Army *army = &position->armies[player];
    int count = 0;
    for (int slot = 0; slot < army->count; slot++) {
        Unit unit = army->units[slot];
        if (unit.hp <= 0) continue;
        if (player == position->mover)
            unit.hp = healed_hp(&unit);
        else
            unit.ready = true, unit.shield = unit.salamanders != 0;
        unit.light -= unit.light > 0;
        for (int site = 0; site < BARRACKS; site++)
            if (unit.cell == barrack_cell[site] && unit.kind != BAT) position->holder[site] = player;
        army->units[count++] = unit;
    }
    army->count = count;
    for (int wave = 0; wave < 2; wave++)
        for (int kind = 0; kind < INFERNO && position->round + 1 == miracle_STOCK_ROUNDS.v[wave]; kind++)
            if (army->drafted[kind]) army->available[kind] += miracle_STOCKS.v[kind].v[1 + wave];
}

static inline void end_turn(Position *position) {
    for (int player = 0; player < 2; player++) pass_time(position, player);
    position->mover = ++position->round % 2;
    Army *army = &position->armies[position->mover];
    bool grows = position->round % 4 == 0 || position->round % 4 == 3;
    army->mana = army->max_mana = lesser(army->max_mana + grows, miracle_MOST_MANA);
    for (int kind = 0; kind < INFERNO; kind++) {
        army->available[kind] += army->returning[kind] & 0xff;
        army->returning[kind] >>= 8;
    }
    if (army->readiness == miracle_COOLING && --army->artifact_timer == 0) army->readiness = miracle_READY;
}

/* The orders of one turn, and the position after them, before the turn ends. */
enum { MOST_ORDERS = 48 };
typedef struct {
    Position after;
    Order orders[MOST_ORDERS];
    int count;
    float value;
} Plan;

static inline void start_plan(Plan *plan, const Position *position) {
    plan->after = *position;
    plan->count = 0;
    plan->value = 0;
}

static inline void add_order(Plan *plan, Order order) {
    plan->orders[plan->count++] = order;
    obey(&plan->after, order);
}

#endif
