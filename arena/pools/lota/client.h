/* Between the arena and a bot: reads each view into the bot's belief, and sends its orders. */
#ifndef CLIENT_H
#define CLIENT_H

#include "belief.h"

/* How a bot begins, and how it gives the orders of one round. */
typedef struct {
    Lineup lineup;
    Camp style; /* Its opening, routine, habits and temperature. */
    int particles;
    void (*play)(Belief *belief, Order orders[TEAM]);
} Bot;

/* The spec's conditions, in its order. */
enum { STUNNED, BRACED, YELLED, POWERED, HIDDEN, BLEEDING, RAINED_ON };

static inline Unit read_unit(const lota_Unit *source) {
    static const int BUFFS[] = {[FIGHTER] = BRACED, [ARCHER] = POWERED, [ASSASSIN] = HIDDEN};
    const Stats *stats = &STATS[source->kind];
    const lota_Effect *effects = source->effects.v;
    int level = source->level, yellow = source->yellow_points;
    Unit unit = {.cell = source->cell,
                 .hp = source->hp,
                 .full_hp = stats->hp + level * stats->hp_gain + 10 * yellow,
                 .attack = stats->attack + level * stats->attack_gain + 2 * yellow,
                 .defence = stats->defence + level * stats->defence_gain + 2 * yellow,
                 .mana = source->mana,
                 .experience = smaller(source->experience, 9999),
                 .next_attack = source->next_attack,
                 .returns = source->returns,
                 .stun_ends = effects[STUNNED].ends,
                 .yell_ends = effects[YELLED].ends,
                 .bleeding_ends = effects[BLEEDING].ends,
                 .rain_ends = effects[RAINED_ON].ends,
                 .kind = source->kind,
                 .camp = lota_IS_NONE(source->camp) ? NEUTRAL : source->camp,
                 .level = level,
                 .points = source->points,
                 .foe = NOBODY,
                 .yeller = NOBODY,
                 .alive = source->alive};
    if (unit.kind > ASSASSIN) return unit;
    unit.buff_ends = effects[BUFFS[unit.kind]].ends, unit.buff_rank = effects[BUFFS[unit.kind]].rank + 1;
    for (int skill = 0; skill < SKILLS; skill++) {
        int name = SPELLS[unit.kind][skill].name;
        unit.ranks[skill] = source->ranks.v[name], unit.next_casts[skill] = source->next_casts.v[name];
    }
    return unit;
}

/* Also notes each unit's reference, which an action needs. */
static inline void read_report(Report *report, int64_t references[UNITS], const Decision *decision,
                               int camp) {
    const State *state = &decision->view.state;
    *report = (Report){.round = state->round, .experience = state->camps.v[camp].experience};
    for (int at = 0; at < state->all_unit.n; at++) {
        int64_t reference = lota_Unit_at(state, at), index = lota_id(reference) - FIRST_ID;
        report->units[index] = read_unit(lota_Unit_get(state, reference));
        report->shown |= 1ull << index;
        references[index] = reference;
    }
    for (int at = 0; at < state->all_missile.n; at++) {
        const lota_Missile *missile = lota_Missile_get(state, lota_Missile_at(state, at));
        int caster = missile->camp == camp ? lota_id(missile->caster) - FIRST_ID : first_hero(!camp);
        report->missiles[report->missile_count++] = (Missile){
            missile->target, missile->lands, caster, missile->rank + 1, missile->skill == lota_ARROWS_RAIN};
    }
    for (const Event *event = decision->events; event < decision->events + decision->event_count; event++)
        if (event->kind == EVENT_Died) report->died |= 1ull << (event->as.Died.unit - FIRST_ID);
}

/* A shortest path that stays within the hero's speed. It may cross the cells of the `walkers`, and goes round
   the other units. It is found backwards, and is empty if the way is blocked. */
static inline lota_sequence_int8_32 path_to(const Game *game, const Unit *hero, Cell end, uint64_t walkers) {
    enum { REACH = 9, SPAN = 2 * REACH + 1 };
    static const Cell DIRECTIONS[] = {
        [lota_UP] = {0, -1}, [lota_RIGHT] = {1, 0}, [lota_DOWN] = {0, 1}, [lota_LEFT] = {-1, 0}};
    int8_t onward[SPAN][SPAN];
    Cell queue[SPAN * SPAN] = {end}, corner = shifted(hero->cell, -REACH, -REACH);
    memset(onward, NOBODY, sizeof onward);
    for (int head = 0, tail = 1; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            Cell cell = shifted(queue[head], -DIRECTIONS[way].x, -DIRECTIONS[way].y);
            if (!on_map(cell) || gap(cell, hero->cell) > speed_of(game, hero)) continue;
            int8_t *step = &onward[cell.x - corner.x][cell.y - corner.y];
            if (*step != NOBODY) continue;
            *step = way;
            int holder = unit_at(game, cell);
            if (holder == NOBODY || walkers >> holder & 1) queue[tail++] = cell;
        }
    lota_sequence_int8_32 path = {0};
    for (Cell cell = hero->cell; !same_cell(cell, end) && path.n < 32;) {
        int way = onward[cell.x - corner.x][cell.y - corner.y];
        if (way == NOBODY) break;
        path.v[path.n++] = way;
        cell = shifted(cell, DIRECTIONS[way].x, DIRECTIONS[way].y);
    }
    return path;
}

/* A unit can wall off a cell at the rim of a hero's stride. The next nearest cell then has to do. */
static inline lota_sequence_int8_32 path_towards(const Game *game, const Unit *hero, Cell goal,
                                                 uint64_t walkers) {
    for (;;) {
        Cell end = claim_destination(game, hero, goal);
        lota_sequence_int8_32 path = path_to(game, hero, end, walkers);
        if (path.n || same_cell(end, hero->cell)) return path;
    }
}

static inline Action action_for(const Game *game, const Unit *hero, int64_t reference, Order order,
                                uint64_t walkers) {
    int name = order.skill == YELLOW ? INT8_MIN : SPELLS[hero->kind][order.skill].name;
    switch (order.verb) {
    case ATTACK: return (Action){lota_ACTION_Attack, {.Attack = {reference, order.cell}}};
    case CAST: return (Action){lota_ACTION_Cast, {.Cast = {reference, name, order.cell}}};
    case LEARN: return (Action){lota_ACTION_Learn, {.Learn = {reference, name}}};
    default:
        return (Action){lota_ACTION_Move,
                        {.Move = {reference, path_towards(game, hero, order.cell, walkers)}}};
    }
}

/* Gives the number of actions, of which the last is Done. */
static inline int write_actions(Action actions[TEAM + 1], const Game *game, int camp,
                                const int64_t references[UNITS], const Order orders[TEAM]) {
    int count = 0;
    uint64_t walkers = 0;
    for (int at = 0; at < TEAM; at++)
        walkers |= (uint64_t)is_walking(game, &heroes_of(game, camp)[at], orders[at])
                   << (first_hero(camp) + at);
    claim_held_cells(game, walkers);
    for (int at = 0; at < TEAM; at++) {
        int index = first_hero(camp) + at;
        if (game->units[index].alive && orders[at].verb != STAY)
            actions[count++] = action_for(game, &game->units[index], references[index], orders[at], walkers);
    }
    actions[count] = (Action){.kind = lota_ACTION_Done};
    return count + 1;
}

/* Plays a whole match. The process ends with it. */
static inline void play_match(Bot bot) {
    static Belief belief;
    static Report report;
    skip_legal();
    Start start = join_match();
    belief.camp = start.player, belief.count = bot.particles, belief.random = start.seed;
    start_belief(&belief, bot.lineup, &bot.style);
    for (;;) {
        int64_t references[UNITS];
        Action actions[TEAM + 1] = {{.kind = lota_ACTION_Choose}};
        read_report(&report, references, await_decision(), belief.camp);
        if (report.round == 0) {
            for (int at = 0; at < TEAM; at++) actions[0].as.Choose.lineup.v[at] = class_in(bot.lineup, at);
            send_choice(actions);
            continue;
        }
        Order orders[TEAM];
        observe(&belief, &report);
        bot.play(&belief, orders);
        send_choices(actions, write_actions(actions, belief.particles, belief.camp, references, orders));
        predict(&belief, orders);
    }
}

#endif
