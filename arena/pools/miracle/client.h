/* Plays a match for a bot that plans whole turns: reads each view into a Position, and sends the Plan. */
#ifndef CLIENT_H
#define CLIENT_H

#include "simulator.h"

/* The draft. Creatures and artifacts are numbered as in board.h and simulator.h. */
static const int ARTIFACT = 2;        // tune: 0 to 3
static const int FIRST_CREATURE = 0;  // tune: 0 to 5
static const int SECOND_CREATURE = 1; // tune: 0 to 5
static const int THIRD_CREATURE = 3;  // tune: 0 to 5

typedef void Strategy(const Position *position, Plan *plan, uint64_t *random);

/* The referee's reference for each player's slots. */
typedef int64_t Roster[2][MOST_UNITS];

static inline Action draft(void) {
    Action action = {.kind = miracle_ACTION_Draft, .as.Draft.artifact = ARTIFACT};
    int wanted[] = {FIRST_CREATURE, SECOND_CREATURE, THIRD_CREATURE};
    bool taken[INFERNO] = {false};
    for (int at = 0; at < 3; at++) {
        int kind = wanted[at];
        while (taken[kind]) kind = (kind + 1) % INFERNO; /* A repeat would lose the game. */
        taken[kind] = true;
        action.as.Draft.creatures.v[at] = kind;
    }
    return action;
}

static inline void read_side(const State *state, int player, Army *army) {
    const miracle_Side *side = &state->sides.v[player];
    army->mana = side->mana, army->max_mana = side->max_mana, army->miracle_hp = side->miracle_hp;
    army->artifact = side->artifact, army->readiness = side->readiness;
    army->artifact_timer = side->artifact_timer;
    army->kills = side->score - miracle_MIRACLE_POINTS * (MIRACLE_HP - state->sides.v[1 - player].miracle_hp);
    for (const miracle_Card *card = side->cards.v; card < side->cards.v + side->cards.n; card++) {
        army->drafted[card->creature] = true;
        army->available[card->creature] = card->available;
        for (int at = 0; at < card->timers.n; at++)
            army->returning[card->creature] += 1ull << 8 * (card->timers.v[at] - 1);
    }
}

static inline Unit read_unit(const State *state, int64_t reference) {
    const miracle_Unit *seen = miracle_Unit_get(state, reference);
    Unit unit = {.cell = cell_of(seen->spot),
                 .kind = seen->creature,
                 .level = seen->level,
                 .hp = seen->hp,
                 .max_hp = seen->max_hp,
                 .ready = seen->ready,
                 .shield = seen->shield};
    for (int at = 0; at < state->all_effect.n; at++) {
        const miracle_Effect *effect = miracle_Effect_get(state, miracle_Effect_at(state, at));
        if (effect->unit != reference) continue;
        if (effect->kind == miracle_LIGHT_BONUS) unit.light = greater(unit.light, effect->left);
        if (effect->kind == miracle_SALAMANDER) unit.salamanders |= 1 << effect->player;
    }
    return unit;
}

static inline void read_position(const State *state, Position *position, Roster roster) {
    memset(position, 0, sizeof *position);
    position->round = state->round, position->mover = state->mover;
    for (int site = 0; site < BARRACKS; site++)
        position->holder[site] = miracle_IS_NONE(state->barracks.v[site]) ? NOBODY : state->barracks.v[site];
    for (int at = 0; at < state->all_unit.n; at++) {
        int64_t reference = miracle_Unit_at(state, at);
        const miracle_Unit *seen = miracle_Unit_get(state, reference);
        if (llabs(seen->spot.x) > EDGE || llabs(seen->spot.y) > EDGE) continue; /* An Inferno off the map. */
        Army *army = &position->armies[seen->owner];
        roster[seen->owner][army->count] = reference;
        army->units[army->count++] = read_unit(state, reference);
    }
    for (int player = 0; player < 2; player++) {
        read_side(state, player, &position->armies[player]);
        update_auras(&position->armies[player]);
    }
}

static inline Action action_for(Order order, int me, int artifact, Roster roster) {
    miracle_Hex spot = spot_of(order.cell);
    int64_t unit = roster[me][order.unit], target = roster[1 - me][order.target];
    if (order.verb == MOVE) return (Action){miracle_ACTION_Move, {.Move = {unit, spot}}};
    if (order.verb == ATTACK) return (Action){miracle_ACTION_Attack, {.Attack = {unit, target}}};
    if (order.verb == SIEGE) return (Action){miracle_ACTION_AttackMiracle, {.AttackMiracle = {unit}}};
    if (order.verb == SUMMON)
        return (Action){miracle_ACTION_Summon, {.Summon = {order.unit, order.target, spot}}};
    if (artifact == LIGHT) return (Action){miracle_ACTION_HolyLight, {.HolyLight = {spot}}};
    if (artifact == FLAME) return (Action){miracle_ACTION_InfernoFlame, {.InfernoFlame = {spot}}};
    if (artifact == WIND) return (Action){miracle_ACTION_WindBlessing, {.WindBlessing = {spot}}};
    return (Action){miracle_ACTION_SalamanderShield, {.SalamanderShield = {unit}}};
}

/* Plays a turn in `state`, and lists its actions. The referee checks each, since a lingering aura can kill a
   unit that the plan still counts on. */
static inline int play_turn(State *state, Strategy *strategy, uint64_t *random, Action *actions) {
    Position position;
    Roster roster = {{0}};
    Plan plan;
    read_position(state, &position, roster);
    strategy(&position, &plan, random);
    int me = position.mover, slots = position.armies[me].count, count = 0;
    for (int at = 0; at < plan.count && !miracle_is_over(state); at++) {
        Action action = action_for(plan.orders[at], me, position.armies[me].artifact, roster);
        if (miracle_apply(state, me, &action, NULL)) continue;
        actions[count++] = action;
        if (action.kind == miracle_ACTION_Summon || action.kind == miracle_ACTION_InfernoFlame)
            roster[me][slots++] = miracle_Unit_at(state, state->all_unit.n - 1);
    }
    if (!miracle_is_over(state)) actions[count++] = (Action){.kind = miracle_ACTION_EndTurn};
    return count;
}

static inline int play_match(Strategy *strategy) {
    static State state;
    skip_legal();
    uint64_t random = join_match().seed;
    survey_board();
    for (;;) {
        const Decision *decision = await_decision();
        Action actions[MOST_ORDERS + 1] = {draft()};
        int count = 1;
        if (decision->view.state.round >= 0) {
            if (!imagine(&state, decision, 0)) return EXIT_FAILURE;
            count = play_turn(&state, strategy, &random, actions);
        }
        send_choices(actions, count);
    }
}

#endif
