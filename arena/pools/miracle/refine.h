/* Improves a plan by ruin and recreate: take back the orders of a few units, force one new idea, and let the
   greedy builder fill in the rest. This finds what single orders cannot, such as a kill that takes two blows
   or an advance that is safe only for a group. */
#ifndef REFINE_H
#define REFINE_H

#include "artifacts.h"

/* Replays the plan without the orders of `freed`, and without its spending if `refund`. Gives the units that
   are left with no order: those, and any whose order became illegal. */
static inline Slots replay(const Outlook *outlook, const Plan *old, Slots freed, bool refund, Plan *plan) {
    for (const Order *order = old->orders; order < old->orders + old->count; order++) {
        bool spends = order->verb == SUMMON || order->verb == CAST;
        if (spends ? refund : freed >> order->unit & 1) continue;
        if (is_still_legal(&plan->after, *order))
            add_order(plan, *order);
        else if (!spends)
            freed |= 1u << order->unit;
    }
    return freed & ((1u << plan->after.armies[outlook->me].count) - 1);
}

static inline void command_shuffled(Outlook *outlook, Plan *plan, Slots freed, uint64_t *random) {
    int slots[MOST_UNITS], count = 0;
    FOR_EACH_SLOT(slot, freed) slots[count++] = slot;
    while (count) {
        int at = random_below(random, count);
        command(outlook, plan, slots[at], random);
        slots[at] = slots[--count];
    }
}

/* A unit and up to `more` random friends near it. */
static inline Slots squad_around(const Army *army, int slot, int more, uint64_t *random) {
    Slots squad = 1u << slot;
    for (int tries = 0; tries < 8 && more; tries++) {
        int other = random_below(random, army->count);
        if (distance[army->units[slot].cell][army->units[other].cell] <= 5) squad |= 1u << other, more--;
    }
    return squad;
}

/* Plans a squad anew: plainly, or with a random first move, or with a bold advance that it then corrects. */
static inline void redeploy(Outlook *outlook, const Plan *old, Plan *plan, uint64_t *random) {
    const Army *army = &outlook->start->armies[outlook->me];
    int slot = random_below(random, army->count), way = random_below(random, 4);
    Slots squad = squad_around(army, slot, random_below(random, 3) + 2 * (way == 0), random);
    Slots freed = replay(outlook, old, squad, false, plan);
    Stance stance = outlook->stance;
    if (way == 0) outlook->stance.caution *= 0.3f, outlook->stance.initiative *= 1.5f;
    const Unit *unit = &plan->after.armies[outlook->me].units[slot];
    if (way == 1 && squad != 1u << slot && can_act(unit)) {
        int cells[WINDOW_BITS], count = list_cells(destinations(&plan->after, unit), unit->cell, cells);
        if (count) add_order(plan, (Order){MOVE, slot, 0, cells[random_below(random, count)]});
    }
    command_shuffled(outlook, plan, freed, random);
    outlook->stance = stance;
}

/* Moves each Priest, half of the time, to where its aura covers the cell. Gives those that moved. */
static inline Slots bring_priests(const Outlook *outlook, Plan *plan, int cell, uint64_t *random) {
    const Army *army = &plan->after.armies[outlook->me];
    Slots moved = 0;
    for (int slot = 0; slot < army->count; slot++) {
        const Unit *priest = &army->units[slot];
        if (priest->kind != PRIEST || !can_act(priest) || random_below(random, 2)) continue;
        if (distance[priest->cell][cell] <= priest_radius(priest)) continue;
        int cells[WINDOW_BITS], count = list_cells(destinations(&plan->after, priest), priest->cell, cells);
        Choice choice = {.value = -WIN};
        for (int at = 0; at < count; at++)
            if (distance[cells[at]][cell] <= priest_radius(priest))
                consider(&choice, (Order){MOVE, slot, 0, cells[at]}, -distance[cells[at]][priest->cell],
                         random);
        if (choice.found) add_order(plan, choice.order), moved |= 1u << slot;
    }
    return moved;
}

/* Opens the turn with blows on one enemy until it dies. False, if no unit has a target. */
static inline bool focus_fire(Outlook *outlook, const Plan *old, Plan *plan, uint64_t *random) {
    const Army *army = &outlook->start->armies[outlook->me];
    Order blow = {.verb = ATTACK};
    int seen = 0;
    for (int slot = 0; slot < army->count; slot++) {
        const Unit *unit = &army->units[slot];
        FOR_EACH_SLOT(target, unit->ready ? targets_from(outlook, unit, unit->cell) : 0) {
            if (!random_below(random, ++seen)) blow.unit = slot, blow.target = target;
        }
    }
    if (!seen) return false;
    for (int at = 0; at < old->count; at++)
        if (old->orders[at].verb == CAST && army->artifact != WIND &&
            is_still_legal(&plan->after, old->orders[at]))
            add_order(plan, old->orders[at]);
    Slots used = bring_priests(outlook, plan, army->units[blow.unit].cell, random);
    for (int step = 0; step < army->count; step++, blow.unit = (blow.unit + 1) % army->count)
        if (is_still_legal(&plan->after, blow)) add_order(plan, blow), used |= 1u << blow.unit;
    command_shuffled(outlook, plan, replay(outlook, old, used, false, plan), random);
    return true;
}

/* Spends the mana anew, starting with the artifact or with a random creature. */
static inline void respend(Outlook *outlook, const Plan *old, Plan *plan, uint64_t *random) {
    const Army *army = &plan->after.armies[outlook->me];
    if (!random_below(random, 3) && add_artifact(outlook, plan, random)) {
        /* The artifact changes the fight, so the units near it choose again. */
        Slots near = 0;
        for (int slot = 0; slot < army->count; slot++)
            if (distance[army->units[slot].cell][plan->orders[plan->count - 1].cell] <= 4) near |= 1u << slot;
        command_shuffled(outlook, plan, replay(outlook, old, near, true, plan), random);
        return;
    }
    Slots freed = replay(outlook, old, 0, true, plan);
    int kind = random_below(random, INFERNO), level = 1 + random_below(random, TOP_LEVEL);
    while (!army->drafted[kind]) kind = random_below(random, INFERNO);
    Choice choice = {.value = -10 * WIN};
    if (can_summon(army, kind, level)) try_summons(outlook, &plan->after, kind, level, &choice, random);
    if (choice.found) add_order(plan, choice.order);
    command_shuffled(outlook, plan, freed, random);
}

/* A neighbour of the old plan, with its value. */
static inline void vary(Outlook *outlook, const Plan *old, Plan *plan, uint64_t *random) {
    int way = random_below(random, 10);
    start_plan(plan, outlook->start);
    bool spends = way < 2 || !outlook->start->armies[outlook->me].count;
    if (spends)
        respend(outlook, old, plan, random);
    else if (way > 3 || !focus_fire(outlook, old, plan, random))
        redeploy(outlook, old, plan, random);
    if (spends || plan->after.armies[outlook->me].mana > old->after.armies[outlook->me].mana)
        recruit(outlook, plan, random);
    appraise(outlook, plan);
}

static inline void refine(Outlook *outlook, Plan *plan, int steps, uint64_t *random) {
    for (int step = 0; step < steps; step++) {
        Plan trial;
        vary(outlook, plan, &trial, random);
        if (trial.value >= plan->value) *plan = trial;
    }
}

/* A greedy plan for the stance, improved for that many steps. */
static inline void plan_turn(const Position *position, Stance stance, int steps, Plan *plan,
                             uint64_t *random) {
    Outlook outlook;
    look_out(&outlook, position);
    outlook.stance = stance;
    plan_greedily(&outlook, plan, random);
    random_bits(random);
    refine(&outlook, plan, steps, random);
}

#endif
