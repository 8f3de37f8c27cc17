/* Between the arena and a bot: reads each view into a Sighting, and turns the bot's orders into actions. */
#ifndef CLIENT_H
#define CLIENT_H

#include "skirmish.h"

enum { MOST_ACTIONS = 48, MOST_STEPS = 32 };

/* Heroes keep the slots that they get when they are first seen. */
typedef struct {
    int ids[HEROES];
    int64_t references[HEROES];
    Units used;
} Register;

static inline Cell cell_from(dorado_Cell cell) { return (Cell){cell.x, cell.y}; }
static inline dorado_Cell cell_for(Cell cell) { return (dorado_Cell){cell.x, cell.y}; }

static inline int known_slot(const Register *names, int id) {
    for (EACH(slot, names->used)) {
        if (names->ids[slot] == id) return slot;
    }
    return NOBODY;
}

static inline int first_of(Units units) { return units ? __builtin_ctz(units) : NOBODY; }

/* The referee numbers the bases from 3 and the monsters from 12. */
static inline int slot_for(Register *names, const Game *game, int64_t reference, const dorado_Unit *unit) {
    int id = (int)dorado_id(reference);
    if (unit->kind == BASE) return FIRST_BASE + id - 3;
    if (unit->kind == DRAGON || unit->kind == ROSHAN) return FIRST_MONSTER + id - 12;
    if (unit->kind == OBSERVER) return first_of(observers_of(unit->camp) & ~game->present);
    int slot = known_slot(names, id);
    if (slot == NOBODY) slot = first_of(team_of(unit->camp) & ~names->used);
    if (slot == NOBODY) return NOBODY;
    names->ids[slot] = id;
    names->references[slot] = reference;
    names->used |= only(slot);
    return slot;
}

static inline Unit read_unit(const dorado_Unit *source, int id) {
    Unit unit = new_unit(source->kind, source->level, cell_from(source->cell));
    unit.id = id;
    unit.hp = source->hp;
    unit.mana = source->mana;
    unit.worth = source->worth;
    unit.stake = source->stake;
    unit.next_attack = source->next_attack;
    unit.next_skill = source->next_skill;
    unit.stun_ends = source->stunned ? source->stun_ends : -1;
    unit.stake_returns = source->stake_returns;
    unit.returns = source->returns;
    return unit;
}

static inline void read_state(Sighting *sighting, Register *names, const State *state) {
    Game *game = &sighting->game;
    *sighting =
        (Sighting){.game = {.round = state->round, .gold = {state->camps.v[0].gold, state->camps.v[1].gold}}};
    for (int at = 0; at < state->all_unit.n; at++) {
        int64_t reference = dorado_Unit_at(state, at);
        const dorado_Unit *source = dorado_Unit_get(state, reference);
        if (source->kind == MINE) {
            int mine = nearest_mine(cell_from(source->cell));
            sighting->seen_mines |= 1u << mine;
            game->closes[mine] = game->round + source->window;
            continue;
        }
        int slot = slot_for(names, game, reference, source);
        if (slot == NOBODY) continue;
        game->units[slot] = read_unit(source, (int)dorado_id(reference));
        game->present |= only(slot);
        if (source->alive) game->alive |= only(slot);
    }
}

static inline void read_deaths(Sighting *sighting, const Register *names, const Decision *decision) {
    for (const Event *event = decision->events; event < decision->events + decision->event_count; event++) {
        int slot = event->kind == EVENT_Died ? known_slot(names, (int)event->as.Died.unit) : NOBODY;
        if (slot != NOBODY) sighting->died |= only(slot);
    }
}

/* A breadth-first search within the hero's speed, around all that is taken. It ends as near to the goal as it
   can. */
static inline dorado_sequence_int8_32 find_path(const Unit *hero, Cell goal) {
    static const Cell WAYS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    struct {
        Cell cell;
        int parent, way, length;
    } nodes[15 * 15] = {{hero->cell, 0, 0, 0}};
    bool visited[15][15] = {{false}};
    int count = 1, best = 0;
    for (int at = 0; at < count && !same_cell(nodes[best].cell, goal); at++) {
        if (gap(nodes[at].cell, goal) < gap(nodes[best].cell, goal)) best = at;
        for (int way = 0; way < 4 && nodes[at].length < MOST_STEPS; way++) {
            Cell next = {nodes[at].cell.x + WAYS[way].x, nodes[at].cell.y + WAYS[way].y};
            bool *was_visited = &visited[next.x - hero->cell.x + 7][next.y - hero->cell.y + 7];
            if (*was_visited || gap(next, hero->cell) > STATS[hero->kind].speed || !is_free(next)) continue;
            *was_visited = true;
            nodes[count].cell = next;
            nodes[count].parent = at;
            nodes[count].way = way;
            nodes[count++].length = nodes[at].length + 1;
        }
    }
    dorado_sequence_int8_32 path = {.n = nodes[best].length};
    for (int at = best; at; at = nodes[at].parent) path.v[nodes[at].length - 1] = nodes[at].way;
    return path;
}

static inline Action action_for(const Unit *hero, int64_t reference, Order order) {
    dorado_Cell cell = cell_for(order.cell);
    switch (order.verb) {
    case MOVE: return (Action){dorado_ACTION_Move, {.Move = {reference, find_path(hero, order.cell)}}};
    case ATTACK: return (Action){dorado_ACTION_Attack, {.Attack = {reference, cell}}};
    case CAST: return (Action){dorado_ACTION_Cast, {.Cast = {reference, cell}}};
    case CALL_BACK: return (Action){dorado_ACTION_CallBack, {.CallBack = {reference, cell}}};
    case BUY_BACK: return (Action){dorado_ACTION_BuyBack, {.BuyBack = {reference, cell}}};
    default: return (Action){dorado_ACTION_Hire, {.Hire = {order.target, cell}}};
    }
}

/* Two orders that were chosen apart may name one cell of arrival, and the later is then moved aside. */
static inline void separate_arrivals(const Game *game, int camp, Orders *orders) {
    take_cells_of_units(game);
    for (EACH(slot, team_of(camp))) {
        Order *order = &orders->of[slot];
        if (order->verb >= CALL_BACK)
            take(order->cell = free_cell_near(order->cell, BASE_CELLS[camp], BASE_REACH));
    }
}

static inline int write_actions(Action *actions, const Register *names, const Game *game, int camp,
                                Orders *orders) {
    int count = 0;
    Order shot = orders->of[FIRST_BASE + camp];
    separate_arrivals(game, camp, orders);
    if (shot.verb == ATTACK)
        actions[count++] = (Action){dorado_ACTION_BaseAttack, {.BaseAttack = {cell_for(shot.cell)}}};
    for (EACH(slot, team_of(camp))) {
        if (orders->of[slot].verb != HOLD)
            actions[count++] = action_for(&game->units[slot], names->references[slot], orders->of[slot]);
        for (int level = 0; level < orders->promotions[slot]; level++)
            actions[count++] = (Action){dorado_ACTION_Promote, {.Promote = {names->references[slot]}}};
    }
    actions[count++] = (Action){.kind = dorado_ACTION_Done};
    return count;
}

/* Plays a whole match. With no search, the script does the fighting. */
static inline int play_match(Doctrine doctrine, Strategy *strategy, Search *search) {
    static Commander commander;
    Register names = {0};
    skip_legal();
    Start start = join_match();
    prepare_grid();
    prepare_steps();
    start_commander(&commander, &doctrine, start.player, start.seed);
    for (const Decision *decision; (decision = await_decision());) {
        Sighting sighting;
        Orders orders;
        Action actions[MOST_ACTIONS];
        read_state(&sighting, &names, &decision->view.state);
        read_deaths(&sighting, &names, decision);
        update_belief(&commander.belief, &doctrine, &sighting);
        strategy(&commander);
        give_orders(&commander, search, &orders);
        send_choices(actions, write_actions(actions, &names, &commander.belief.game, start.player, &orders));
    }
    return 1;
}

#endif
