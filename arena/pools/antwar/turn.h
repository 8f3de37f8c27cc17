/* Between the arena and the simulator: reads a view into two lanes, and sends a turn's operations. */
#ifndef TURN_H
#define TURN_H

#include "orders.h"

typedef struct {
    const Decision *decision;
    int player, round;
    const antwar_Side *mine, *theirs;
    Lane home; /* Our towers against their ants. */
    Lane away; /* Their towers against our ants. */
    Operations operations;
} Turn;

static inline Zone read_zone(const State *state, int player, int weapon) {
    const antwar_Effect *effect = &state->sides.v[player].effects.v[weapon];
    if (!effect->left) return (Zone){0, 0};
    return (Zone){(int16_t)spot_of(effect->centre), (int16_t)(state->round + effect->left)};
}

static inline void read_towers(Lane *lane, const State *state, int defender) {
    for (int at = 0; at < state->all_tower.n && lane->tower_count < MAX_TOWERS; at++) {
        const antwar_Tower *seen = antwar_Tower_get(state, antwar_Tower_at(state, at));
        if (seen->owner != defender) continue;
        Tower *tower = &lane->towers[lane->tower_count++];
        *tower = (Tower){.spot = (int16_t)spot_of(seen->cell),
                         .type = (uint8_t)seen->type,
                         .tier = (uint8_t)seen->tier,
                         .goal = (uint8_t)seen->type,
                         .cooldown = seen->cooldown,
                         .touched = seen->touched,
                         .gun = seen->gun};
        while (lane->half->site_spot[tower->site] != tower->spot) tower->site++;
    }
}

static inline void read_ants(Lane *lane, const State *state, int attacker) {
    for (int at = 0; at < state->all_ant.n; at++) {
        const antwar_Ant *seen = antwar_Ant_get(state, antwar_Ant_at(state, at));
        if (seen->owner != attacker) continue;
        Ant *ant = &lane->ants[lane->ant_count++];
        *ant = (Ant){.hp = (int16_t)seen->hp,
                     .birth = (int16_t)(state->round - seen->age),
                     .cell = (uint8_t)spot_cell[spot_of(seen->cell)],
                     .heading = antwar_IS_NONE(seen->heading) ? NO_HEADING : (uint8_t)seen->heading,
                     .level = (uint8_t)seen->level,
                     .shield = (uint8_t)seen->shield};
        for (int cell = 0; cell < CELLS; cell++)
            ant->trail[cell / 64] |= (uint64_t)antwar_HAS(seen->trail, cell_spot[cell]) << cell % 64;
    }
}

static inline void read_lane(Lane *lane, const State *state, int defender) {
    int attacker = 1 - defender;
    const antwar_Side *side = &state->sides.v[defender];
    *lane = (Lane){.half = &halves[defender],
                   .round = state->round,
                   .coins = (int)side->coins,
                   .build_price = (int)side->build_price,
                   .spawn_period = antwar_SPAWN_PERIODS.v[state->sides.v[attacker].speed_level],
                   .ant_level = state->sides.v[attacker].ant_level,
                   .storm_ready = state->round + side->effects.v[antwar_STORM].cooldown,
                   .storm = read_zone(state, defender, antwar_STORM),
                   .emp = read_zone(state, attacker, antwar_EMP),
                   .deflector = read_zone(state, attacker, antwar_DEFLECTOR)};
    for (int cell = 0; cell < CELLS; cell++) {
        antwar_Cell place = place_of(cell_spot[cell]);
        lane->scent[cell] = (state->pheromone.v[attacker].v[place.x].v[place.y] - 10) * growth[state->round];
    }
    read_towers(lane, state, defender);
    read_ants(lane, state, attacker);
}

static inline Start join_game(void) {
    skip_legal();
    Start start = join_match();
    prepare_lanes();
    return start;
}

/* It lasts until the next call. */
static inline Turn *await_turn(int player) {
    static Turn turn;
    turn.decision = await_decision();
    const State *state = &turn.decision->view.state;
    turn.player = player;
    turn.round = state->round;
    turn.mine = &state->sides.v[player];
    turn.theirs = &state->sides.v[1 - player];
    turn.operations.count = 0;
    read_lane(&turn.home, state, player);
    read_lane(&turn.away, state, 1 - player);
    return &turn;
}

static inline int64_t tower_reference(const State *state, int spot) {
    for (int at = 0; at < state->all_tower.n; at++) {
        int64_t reference = antwar_Tower_at(state, at);
        if (spot_of(antwar_Tower_get(state, reference)->cell) == spot) return reference;
    }
    return -1;
}

static inline Action make_action(const State *state, int kind, int spot, int detail) {
    Action action = {.kind = kind};
    if (kind == antwar_ACTION_Build) action.as.Build.cell = place_of(spot);
    if (kind == antwar_ACTION_Downgrade) action.as.Downgrade.tower = tower_reference(state, spot);
    if (kind == antwar_ACTION_Upgrade) {
        action.as.Upgrade.tower = tower_reference(state, spot);
        action.as.Upgrade.type = (int8_t)detail;
    }
    if (kind == antwar_ACTION_Launch) {
        action.as.Launch.cell = place_of(spot);
        action.as.Launch.weapon = (int8_t)detail;
    }
    return action;
}

/* An illegal action loses the game, so each is first tried on the referee. */
static inline void send_turn(const Turn *turn) {
    static State state;
    Action actions[MAX_OPERATIONS + 1];
    const Operations *log = &turn->operations;
    int count = 0;
    if (log->count && imagine(&state, turn->decision, 0))
        for (int at = 0; at < log->count; at++) {
            actions[count] =
                make_action(&state, log->list[at].kind, log->list[at].spot, log->list[at].detail);
            if (antwar_apply(&state, turn->player, &actions[count], NULL) == antwar_OK) count++;
        }
    actions[count++] = (Action){.kind = antwar_ACTION_EndTurn};
    send_choices(actions, count);
}

#endif
