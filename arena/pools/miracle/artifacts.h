/* Aims the four artifacts, and builds a whole greedy turn with and without one. */
#ifndef ARTIFACTS_H
#define ARTIFACTS_H

#include "greedy.h"

/* The Flame is tried on every cell where it burns nearly the most, and on a sample of the rest. */
static inline void aim_flame(Outlook *outlook, const Position *position, Choice *choice, uint64_t *random) {
    const Army *enemy = &position->armies[1 - outlook->me];
    int burns[CELLS] = {0}, cells[WINDOW_BITS], most = 0;
    Window blast = neighbours(neighbours((Window)1 << WINDOW_CENTRE));
    for (const Unit *unit = enemy->units; unit < enemy->units + enemy->count; unit++) {
        int count =
            unit->hp > 0 ? list_cells(blast & passable_around[GROUND][unit->cell], unit->cell, cells) : 0;
        for (int at = 0; at < count; at++) burns[cells[at]] += unit->hp <= miracle_FLAME_DAMAGE ? 2 : 1;
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (!passable[GROUND][cell] || !near_flame_zone(position, outlook->me, cell, 0)) burns[cell] = -1;
        most = greater(most, burns[cell]);
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (burns[cell] < 0) continue;
        int odds = !burns[cell] ? 16 : burns[cell] + 1 < most ? 4 : 1;
        if (luck_at(cell, random) % odds || !is_free(position, cell, GROUND)) continue;
        Order order = {.verb = CAST, .cell = cell};
        consider(choice, order, value_after(outlook, position, order), random);
    }
}

/* Holy Light and the Salamander Shield are tried on each unit. */
static inline void aim_blessing(Outlook *outlook, const Position *position, Choice *choice,
                                uint64_t *random) {
    const Army *army = &position->armies[outlook->me];
    for (int slot = 0; slot < army->count; slot++) {
        const Unit *unit = &army->units[slot];
        Order order = {.verb = CAST, .unit = slot, .cell = unit->cell};
        if (unit->hp > 0 && passable[AIR][unit->cell])
            consider(choice, order, value_after(outlook, position, order), random);
    }
}

/* Roughly what the unit would gain by one blow from the cell. */
static inline float blow_worth(Outlook *outlook, const Unit *unit, int cell, const Force *enemy) {
    int attack = attack_of(unit), me = outlook->me;
    bool besieges = in_range(stats_of(unit), distance[cell][miracle_cell[1 - me]]);
    float best = besieges ? attack * outlook->damage_price[me] : 0;
    Slots counters = threats_at(outlook, cell)->attackers[layer_of(unit->kind)];
    FOR_EACH_SLOT(at, targets_from(outlook, unit, cell) & enemy->tally.alive) {
        float gain = loss_from(&enemy->fighters[at], attack);
        if (counters >> at & 1 && enemy->fighters[at].attack >= unit->hp)
            gain -= outlook->body[unit->kind][unit->level];
        if (gain > best) best = gain;
    }
    return best;
}

/* The cells where a unit can stand when the Wind Blessing comes. */
static inline int stations(const Position *position, const Unit *unit, int *cells) {
    Window here = (Window)1 << WINDOW_CENTRE;
    return list_cells(unit->ready ? destinations(position, unit) | here : here, unit->cell, cells);
}

/* The centre around which the most worth of blows can gather, or NOBODY. */
static inline int wind_centre(Outlook *outlook, const Position *position, const Force *enemy,
                              uint64_t *random) {
    static const int AROUND[] = {0, 1, -1, WIDTH, -WIDTH, WIDTH - 1, 1 - WIDTH};
    const Army *army = &position->armies[outlook->me];
    float totals[CELLS] = {0}, most = 0;
    for (const Unit *unit = army->units; unit < army->units + army->count; unit++) {
        if (unit->hp <= 0 || unit->kind == PRIEST) continue;
        float shares[CELLS] = {0};
        int cells[WINDOW_BITS], count = stations(position, unit, cells);
        for (int at = 0; at < count; at++) {
            float worth = passable[AIR][cells[at]] ? blow_worth(outlook, unit, cells[at], enemy) : 0;
            for (int side = 0; side < 7 && worth > 0; side++) {
                int centre = cells[at] + AROUND[side];
                if (worth > shares[centre]) totals[centre] += worth - shares[centre], shares[centre] = worth;
            }
        }
    }
    int best = NOBODY;
    for (int cell = 0; cell < CELLS; cell++) {
        float total = totals[cell] > 0 ? totals[cell] * (1 + (luck_at(cell, random) & 0xff) / 800.0f) : 0;
        if (total > most) most = total, best = cell;
    }
    return best;
}

/* Gathers units around one centre, or lets those already there strike, and then makes them ready again. */
static inline bool gather_wind(Outlook *outlook, Plan *plan, uint64_t *random) {
    const Position *position = &plan->after;
    const Army *army = &position->armies[outlook->me];
    Force enemy = *enemy_force(outlook, position);
    int centre = wind_centre(outlook, position, &enemy, random);
    if (centre == NOBODY) return false;
    for (int slot = 0; slot < army->count; slot++) {
        const Unit *unit = &army->units[slot];
        if (!can_act(unit) || unit->kind == PRIEST) continue;
        Choice choice = {.value = TIE_MARGIN};
        int cells[WINDOW_BITS], count = stations(position, unit, cells);
        for (int at = 0; at < count; at++) {
            if (distance[cells[at]][centre] > 1) continue;
            int blows = cells[at] == unit->cell ? 2 : 1;
            Order order = {.verb = MOVE, .unit = slot, .cell = cells[at]};
            consider(&choice, order, blows * blow_worth(outlook, unit, cells[at], &enemy), random);
        }
        if (choice.found && choice.order.cell == unit->cell) {
            choice = (Choice){.value = -10 * WIN};
            try_blows(outlook, position, slot, &choice, random);
        }
        if (choice.found) add_order(plan, choice.order);
    }
    add_order(plan, (Order){.verb = CAST, .cell = centre});
    return true;
}

/* Adds the best use of the artifact, good or not. False, if there is none. */
static inline bool add_artifact(Outlook *outlook, Plan *plan, uint64_t *random) {
    const Army *army = &plan->after.armies[outlook->me];
    if (!USES_ARTIFACT || !can_cast(army)) return false;
    if (army->artifact == WIND) return gather_wind(outlook, plan, random);
    Choice choice = {.value = -10 * WIN};
    if (army->artifact == FLAME)
        aim_flame(outlook, &plan->after, &choice, random);
    else
        aim_blessing(outlook, &plan->after, &choice, random);
    if (choice.found) add_order(plan, choice.order);
    return choice.found;
}

static inline void complete(Outlook *outlook, Plan *plan, uint64_t *random) {
    command_all(outlook, plan, random);
    recruit(outlook, plan, random);
    appraise(outlook, plan);
}

/* The artifact competes with summonses for mana, so only whole turns can be compared. */
static inline void plan_greedily(Outlook *outlook, Plan *plan, uint64_t *random) {
    Plan casting;
    start_plan(plan, outlook->start);
    start_plan(&casting, outlook->start);
    complete(outlook, plan, random);
    if (!add_artifact(outlook, &casting, random)) return;
    complete(outlook, &casting, random);
    if (casting.value > plan->value) *plan = casting;
}

#endif
