/* Between the referee's state and the two fronts: reading a view, and turning orders into actions. */
#ifndef POSITION_H
#define POSITION_H

#include "settle.h"

typedef struct {
    const View *view;
    const State *state;
    int me;
    Front defence; /* Our towers against their ants. */
    Front offence; /* Their towers against our ants. */
    Scent scent[2];
} Position;

static inline const antwar2_Side *our_side(const Position *position) {
    return &position->state->sides.v[position->me];
}
static inline const antwar2_Side *their_side(const Position *position) {
    return &position->state->sides.v[1 - position->me];
}

static inline Area read_area(const State *state, int defender, int owner, int weapon) {
    const antwar2_Effect *effect = &state->sides.v[owner].effects.v[weapon];
    return (Area){(uint8_t)cell_of(defender, effect->centre), (uint8_t)effect->left};
}

static inline Ant read_ant(const antwar2_Ant *seen, int defender) {
    Ant ant = {.cell = (uint8_t)cell_of(defender, seen->cell), .from = NOWHERE, .hp = (int16_t)seen->hp};
    ant.level = (uint8_t)seen->level, ant.shield = (uint8_t)seen->shield,
    ant.age = (uint8_t)least(seen->age, 99);
    ant.mode = (uint8_t)seen->mode, ant.mode_left = (uint8_t)seen->mode_left,
    ant.combat = seen->kind == antwar2_COMBAT;
    if (seen->goal.some) ant.goal = (uint8_t)cell_of(defender, seen->goal.v);
    if (seen->frozen) enter(&ant, antwar2_RANDOM);
    if (!antwar2_IS_NONE(seen->heading)) {
        antwar2_tuple_int8_int8 back = antwar2_STEPS.v[seen->cell.y % 2].v[(seen->heading + 3) % 6];
        antwar2_Cell from = {(int8_t)(seen->cell.x + back.f0), (int8_t)(seen->cell.y + back.f1)};
        ant.from = (uint8_t)cell_of(defender, from);
    }
    return ant;
}

/* Where the ants of a producer on this site appear, as a cell of the other front. */
static inline int doorstep(int site) {
    int best = board.next[site][0];
    for (int way = 1; way < board.exits[site]; way++)
        if (distance(board.nest, board.next[site][way]) < distance(board.nest, best))
            best = board.next[site][way];
    return board.mirror[best];
}

static inline void read_towers(Front *front, const State *state, int defender) {
    for (int at = 0; at < state->all_tower.n; at++) {
        const antwar2_Tower *seen = antwar2_Tower_get(state, antwar2_Tower_at(state, at));
        uint8_t site = (uint8_t)cell_of(seen->owner, seen->cell), type = (uint8_t)seen->type;
        uint8_t cooldown = (uint8_t)seen->cooldown;
        if (seen->owner == defender && front->tower_count < MOST_TOWERS)
            add_tower(front, (Tower){site, type, (uint8_t)seen->tier, cooldown, seen->hp, seen->touched});
        if (seen->owner != defender && produces(type) && front->hatchery_count < MOST_HATCHERIES)
            front->hatcheries[front->hatchery_count++] = (Hatchery){(uint8_t)doorstep(site), type, cooldown};
    }
}

static inline void read_front(Front *front, Scent *scent, const State *state, int defender) {
    int attacker = 1 - defender;
    memset(front, 0, sizeof *front);
    front->round = state->round, front->coins = (int)state->sides.v[defender].coins;
    front->speed_level = state->sides.v[attacker].speed_level,
    front->ant_level = state->sides.v[attacker].ant_level;
    front->storm_cooldown = state->sides.v[defender].effects.v[antwar2_STORM].cooldown;
    front->storm = read_area(state, defender, defender, antwar2_STORM);
    /* The tables for storms have only path cells. */
    if (front->storm.centre >= PATHS) front->storm.centre = board.next[front->storm.centre][0];
    front->shunned = front->storm.centre;
    front->enemy_storm = read_area(state, defender, attacker, antwar2_STORM);
    front->emp = read_area(state, defender, attacker, antwar2_EMP);
    front->deflector = read_area(state, defender, attacker, antwar2_DEFLECTOR);
    read_towers(front, state, defender);
    for (int at = 0; at < state->all_ant.n && front->ant_count < MOST_ANTS; at++) {
        const antwar2_Ant *seen = antwar2_Ant_get(state, antwar2_Ant_at(state, at));
        if (seen->owner == attacker) front->ants[front->ant_count++] = read_ant(seen, defender);
    }
    for (int cell = 0; cell < PATHS; cell++) {
        antwar2_Cell place = seen_by(defender, board.place[cell]);
        float odds =
            (float)exp(0.05 / TEMPERATURE * state->pheromone.v[attacker].v[place.x].v[place.y] / 10000);
        scent->combat[cell] = odds, scent->worker[cell] = odds * odds * odds;
    }
    front->scent = scent;
}

/* Tells a front the little that it needs to know of the other. */
static inline void introduce(Front *front, const Front *other) {
    front->enemy_wealth = (int)wealth(other), front->own_ant_level = other->ant_level;
    front->enemy_storm_due = front->round + other->storm_cooldown + 1;
}

static inline void read_position(Position *position, const View *view, int me) {
    const State *state = &view->state;
    position->view = view, position->state = state, position->me = me;
    read_front(&position->defence, &position->scent[0], state, me);
    read_front(&position->offence, &position->scent[1], state, 1 - me);
    introduce(&position->defence, &position->offence);
    introduce(&position->offence, &position->defence);
}

static inline int64_t tower_reference(const State *state, antwar2_Cell cell) {
    for (int at = 0; at < state->all_tower.n; at++) {
        int64_t reference = antwar2_Tower_at(state, at);
        if (!hex_distance(antwar2_Tower_get(state, reference)->cell, cell)) return reference;
    }
    return -1;
}

/* The cell of a storm is on our own front, and that of any other weapon on theirs. */
static inline Action action_of(const Position *position, int kind, int cell, int type) {
    Action action = {.kind = kind};
    bool theirs = kind == antwar2_ACTION_Launch && type != antwar2_STORM;
    antwar2_Cell place = seen_by(theirs ? 1 - position->me : position->me, board.place[cell]);
    if (kind == antwar2_ACTION_Build) action.as.Build.cell = place;
    if (kind == antwar2_ACTION_Downgrade) action.as.Downgrade.tower = tower_reference(position->state, place);
    if (kind == antwar2_ACTION_Launch) action.as.Launch.weapon = (int8_t)type, action.as.Launch.cell = place;
    if (kind == antwar2_ACTION_Upgrade)
        action.as.Upgrade.tower = tower_reference(position->state, place),
        action.as.Upgrade.type = (int8_t)type;
    return action;
}

/* The fronts are not exact (a weapon centred on a rock is moved to a path), so the referee checks each order.
 */
static inline void send_orders(const Position *position, const Orders *orders) {
    static State trial;
    Action actions[MOST_ORDERS + 1];
    int count = 0;
    if (orders->count) antwar2_sample(&trial, position->view, position->me, 0);
    for (int at = 0; at < orders->count; at++) {
        Action action =
            action_of(position, orders->list[at].kind, orders->list[at].cell, orders->list[at].type);
        if (!antwar2_apply(&trial, position->me, &action, NULL)) actions[count++] = action;
    }
    actions[count++] = (Action){.kind = antwar2_ACTION_EndTurn};
    send_choices(actions, count);
}

#endif
