/* Builds a turn one order at a time, each the best by the evaluation given the orders before it. */
#ifndef GREEDY_H
#define GREEDY_H

#include "evaluation.h"

/* Ideas that the weaker bots go without. */
static const int TOP_LEVEL = 3;     // tune: 1 to 3
static const int USES_ARTIFACT = 1; // tune: 0 to 1

/* Orders that are this close in value count as equal, and the seed chooses among them. */
static const float TIE_MARGIN = 0.03f;

typedef struct {
    Order order;
    float value;
    bool found;
} Choice;

/* Chance that depends on a cell and not on earlier draws, so that two playouts with one seed stay alike
   wherever their positions are alike. It does not advance the generator. */
static inline uint64_t luck_at(int cell, const uint64_t *random) {
    uint64_t generator = *random ^ (uint64_t)cell << 40;
    return random_bits(&generator);
}

static inline void consider(Choice *choice, Order order, float value, const uint64_t *random) {
    if (value + TIE_MARGIN <= choice->value) return;
    value += TIE_MARGIN * (luck_at(order.cell + order.target, random) & 0xff) / 256;
    if (value > choice->value) *choice = (Choice){order, value, true};
}

static inline float value_after(Outlook *outlook, const Position *position, Order order) {
    Position next = *position;
    obey(&next, order);
    return evaluate(outlook, &next);
}

/* The army without the unit that is being placed. */
typedef struct {
    Force force;
    Tally tally;
    float exchange_cost;
    int8_t auras[MOST_UNITS];
} Rest;

static inline void muster_rest(Outlook *outlook, const Position *position, int slot, const Force *enemy,
                               Rest *rest) {
    const Army *army = &position->armies[outlook->me];
    muster(outlook, position, outlook->me, slot, &rest->force);
    rest->tally = rest->force.tally;
    rest->exchange_cost = exchange_cost(outlook, position, &rest->force, enemy);
    for (int at = 0; at < army->count; at++) rest->auras[at] = army->units[at].aura;
}

static inline bool auras_changed(const Army *army, int slot, const Rest *rest) {
    for (int at = 0; at < army->count; at++)
        if (at != slot && rest->auras[at] != army->units[at].aura) return true;
    return false;
}

static inline bool same_raids(const Tally *a, const Tally *b) {
    for (int layer = GROUND; layer <= AIR; layer++)
        if (a->raid_attack[layer] != b->raid_attack[layer] || a->guards[layer] != b->guards[layer])
            return false;
    return true;
}

/* Considers the unit on each of the cells, as the outcome of `order`, and puts it back. Most of a bot's time
   goes here, so this is `evaluate` taken apart, with each part worked out only when it changes. */
static inline void try_cells(Outlook *outlook, Position *position, int slot, const int *cells, int count,
                             Order order, Choice *choice, const uint64_t *random) {
    Army *army = &position->armies[outlook->me];
    Unit *unit = &army->units[slot];
    const Force *enemy = enemy_force(outlook, position);
    int origin = unit->cell;
    float score = score_worth(outlook, position, enemy), raids = 0;
    Profile profile = profile_of(outlook, outlook->me, unit, slot);
    Rest rest;
    Tally *tally = &rest.force.tally, previous = NO_UNITS;
    for (int at = 0; at < count && !is_decided(position); at++) {
        place(army, unit, order.cell = cells[at]);
        if (!at || (unit->kind == PRIEST && auras_changed(army, slot, &rest)))
            muster_rest(outlook, position, slot, enemy, &rest);
        *tally = rest.tally;
        enlist(outlook, &profile, &rest.force);
        if (!at || !same_raids(tally, &previous))
            raids = raids_worth(outlook, tally, &enemy->tally), previous = *tally;
        float value = score + raids + army_worth(outlook, position, tally, &enemy->tally),
              cost = rest.exchange_cost;
        bool hopeless = !rest.force.fighters[slot].targets && value - cost < choice->value;
        if (tally->engaged >> slot & 1 && !hopeless)
            cost = exchange_cost(outlook, position, &rest.force, enemy);
        consider(choice, order, value - cost, random);
    }
    place(army, unit, origin);
}

static inline void try_blows(Outlook *outlook, const Position *position, int slot, Choice *choice,
                             const uint64_t *random) {
    const Unit *unit = &position->armies[outlook->me].units[slot];
    Order siege = {.verb = SIEGE, .unit = slot};
    if (is_still_legal(position, siege))
        consider(choice, siege, value_after(outlook, position, siege), random);
    FOR_EACH_SLOT(target, targets_from(outlook, unit, unit->cell)) {
        Order order = {.verb = ATTACK, .unit = slot, .target = target};
        if (is_still_legal(position, order))
            consider(choice, order, value_after(outlook, position, order), random);
    }
}

/* A Priest has many cells, and neighbouring ones differ little, so an evenly spread third of them will do. */
static inline int thin_out(int *cells, int count, const uint64_t *random) {
    int kept = 0;
    int colour = luck_at(0, random) % 3;
    for (int at = 0; at < count; at++)
        if ((cell_x[cells[at]] - cell_y[cells[at]] + 3 * WIDTH) % 3 == colour) cells[kept++] = cells[at];
    return kept;
}

/* Gives a unit its best order, or leaves it where it is. */
static inline void command(Outlook *outlook, Plan *plan, int slot, const uint64_t *random) {
    Position *position = &plan->after;
    const Unit *unit = &position->armies[outlook->me].units[slot];
    if (!can_act(unit)) return;
    int cells[WINDOW_BITS], count = list_cells(destinations(position, unit), unit->cell, cells);
    bool crowd = position->armies[outlook->me].count > 3;
    if (crowd && unit->kind == PRIEST) count = thin_out(cells, count, random);
    cells[count++] = unit->cell;
    Choice choice = {.value = -10 * WIN};
    try_blows(outlook, position, slot, &choice, random);
    try_cells(outlook, position, slot, cells, count, (Order){.verb = MOVE, .unit = slot}, &choice, random);
    if (choice.found && (choice.order.verb != MOVE || choice.order.cell != unit->cell))
        add_order(plan, choice.order);
}

/* What a summons costs in later turns: a weak unit that takes one of the last copies blocks a strong one. */
static inline float summons_cost(const Outlook *outlook, const Army *army, int kind, int level) {
    return outlook->fade * (float)WEAK_SUMMONS_COST * (3 - level) / army->available[kind];
}

static inline int free_spots(const Position *position, int layer, int *cells) {
    int count = summoning_spots(position, cells), kept = 0;
    for (int at = 0; at < count; at++)
        if (is_free(position, cells[at], layer)) cells[kept++] = cells[at];
    return kept;
}

/* Roughly the mana that further summonses could spend. */
static inline int usable_mana(const Army *army) {
    int copies = 0;
    for (int kind = 0; kind < INFERNO; kind++) copies += army->available[kind];
    return army->mana < 3 ? 0 : lesser(army->mana, copies * stats[SWORDSMAN][3].mana);
}

/* Considers one creature on each free cell. */
static inline void try_summons(Outlook *outlook, const Position *position, int kind, int level,
                               Choice *choice, const uint64_t *random) {
    int cells[MOST_SPOTS], count = free_spots(position, layer_of(kind), cells), me = outlook->me;
    if (!count) return;
    Order order = {SUMMON, kind, level, cells[0]};
    Position next = *position;
    obey(&next, order);
    float cost = summons_cost(outlook, &position->armies[me], kind, level);
    cost -= outlook->fade * (float)SPARE_MANA * usable_mana(&next.armies[me]);
    choice->value += cost;
    try_cells(outlook, &next, next.armies[me].count - 1, cells, count, order, choice, random);
    choice->value -= cost;
}

/* Summons each time the best creature while that gains. Swordsmen and Archers come at the highest level
   that the mana allows. */
static inline void recruit(Outlook *outlook, Plan *plan, const uint64_t *random) {
    const Army *army = &plan->after.armies[outlook->me];
    while (army->mana >= stats[SWORDSMAN][1].mana) {
        Choice choice = {.value = evaluate(outlook, &plan->after)};
        for (int kind = 0; kind < INFERNO; kind++) {
            int level = TOP_LEVEL;
            while (level && !can_summon(army, kind, level)) level--;
            if (level) try_summons(outlook, &plan->after, kind, level, &choice, random);
            if (level == 3 && kind != SWORDSMAN && kind != ARCHER)
                try_summons(outlook, &plan->after, kind, 2, &choice, random);
        }
        if (!choice.found) return;
        add_order(plan, choice.order);
    }
}

/* Sets the plan's value: that of its position, less the cost of its summonses. */
static inline void appraise(Outlook *outlook, Plan *plan) {
    Army stock = outlook->start->armies[outlook->me];
    plan->value = evaluate(outlook, &plan->after);
    for (const Order *order = plan->orders; order < plan->orders + plan->count; order++) {
        if (order->verb != SUMMON) continue;
        plan->value -= summons_cost(outlook, &stock, order->unit, order->target);
        stock.available[order->unit]--;
    }
}

/* Units in contact act first, after the Priests who may strengthen them. Otherwise the front moves first, to
   make room, and the Priests follow. A lower rank acts sooner. */
static inline int rank_of(Outlook *outlook, const Unit *unit, bool fighting) {
    if (unit->kind == PRIEST) return fighting ? 0 : 2 * NO_PATH;
    if (targets_from(outlook, unit, unit->cell)) return unit->kind == ARCHER ? 1 : 2;
    return 3 + steps_to_siege[outlook->me][unit->kind][unit->cell];
}

static inline void command_all(Outlook *outlook, Plan *plan, const uint64_t *random) {
    const Army *army = &plan->after.armies[outlook->me];
    bool fighting = false;
    for (const Unit *unit = army->units; unit < army->units + army->count; unit++)
        fighting |= can_act(unit) && unit->kind != PRIEST && targets_from(outlook, unit, unit->cell);
    int ranks[MOST_UNITS], slots[MOST_UNITS];
    for (int slot = 0; slot < army->count; slot++) {
        int at = slot, rank = rank_of(outlook, &army->units[slot], fighting);
        for (; at && ranks[at - 1] > rank; at--) ranks[at] = ranks[at - 1], slots[at] = slots[at - 1];
        ranks[at] = rank, slots[at] = slot;
    }
    for (int at = 0; at < army->count; at++) command(outlook, plan, slots[at], random);
}

#endif
