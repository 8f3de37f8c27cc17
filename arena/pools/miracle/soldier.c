/* Follows fixed rules, with no evaluation of positions: strike the best target in range, or else march on a
   goal, and then spend the mana. Each rule has a switch, and the lowest rungs of the ladder lack most. */
#include "arena.h"

#include "client.h"

static const int HIGHEST_LEVEL = 3;  // tune: 1 to 3
static const int KNOWS_ROADS = 1;    // tune: 0 to 1
static const int TAKES_BARRACKS = 1; // tune: 0 to 1
static const int CASTS_FLAME = 1;    // tune: 0 to 1
static const int PICKS_TARGETS = 1;  // tune: 0 to 1
static const int DEFENDS = 1;        // tune: 0 to 1
static const int AVOIDS_DEATH = 1;   // tune: 0 to 1

/* An enemy this near the miracle is an intruder. */
enum { HOME_RADIUS = 6 };

static int incoming_damage(const Army *enemy, int cell, int layer) {
    int damage = 0;
    for (const Unit *unit = enemy->units; unit < enemy->units + enemy->count; unit++)
        if (unit->hp > 0 && reaches(unit, cell, layer)) damage += attack_of(unit);
    return damage;
}

static int target_priority(const Unit *unit, const Unit *target) {
    if (!PICKS_TARGETS) return 1;
    bool kills = attack_of(unit) >= target->hp && !target->shield;
    bool dies = can_hit(target, unit) && attack_of(target) >= unit->hp;
    return 20 + (kills ? 10 + stats_of(target)->mana : 0) - (dies ? 10 + stats_of(unit)->mana : 0);
}

static bool strike(Plan *plan, int slot) {
    const Position *position = &plan->after;
    const Army *enemy = &position->armies[1 - position->mover];
    const Unit *unit = &position->armies[position->mover].units[slot];
    Order best = {.verb = SIEGE, .unit = slot};
    int highest = is_still_legal(position, best) ? 100 : 0;
    for (int target = 0; target < enemy->count; target++) {
        int priority =
            can_hit(unit, &enemy->units[target]) ? target_priority(unit, &enemy->units[target]) : 0;
        if (priority > highest) highest = priority, best = (Order){ATTACK, slot, target, 0};
    }
    if (highest) add_order(plan, best);
    return highest;
}

/* The steps from the cell to the nearest of the unit's goals. */
static int steps_to_goal(const Position *position, const Unit *unit, int cell) {
    int me = position->mover;
    const Army *enemy = &position->armies[1 - me];
    int steps = KNOWS_ROADS ? steps_to_siege[me][unit->kind][cell] : distance[cell][miracle_cell[1 - me]];
    for (int site = 0; site < BARRACKS && TAKES_BARRACKS && unit->kind != BAT; site++)
        if (position->holder[site] != me && distance[unit->cell][barrack_cell[site]] <= 6 &&
            is_free(position, barrack_cell[site], GROUND))
            steps = lesser(steps, steps_to_barrack[site][cell] - 2);
    for (const Unit *other = enemy->units; DEFENDS && other < enemy->units + enemy->count; other++)
        if (other->hp > 0 && distance[other->cell][miracle_cell[me]] <= HOME_RADIUS &&
            (other->kind != BAT || hits_air(unit->kind)))
            steps = lesser(steps, abs(distance[cell][other->cell] - stats_of(unit)->farthest));
    return steps;
}

static void march(Plan *plan, int slot, uint64_t *random) {
    const Position *position = &plan->after;
    const Army *enemy = &position->armies[1 - position->mover];
    const Unit *unit = &position->armies[position->mover].units[slot];
    int cells[WINDOW_BITS], count = list_cells(destinations(position, unit), unit->cell, cells);
    int best = cells[count++] = unit->cell;
    double lowest = 1e9;
    for (int at = 0; at < count; at++) {
        double cost = steps_to_goal(position, unit, cells[at]) + random_real(random) / 2;
        if (AVOIDS_DEATH && incoming_damage(enemy, cells[at], layer_of(unit->kind)) >= unit->hp) cost += 2.5;
        if (cost < lowest) lowest = cost, best = cells[at];
    }
    if (best != unit->cell) add_order(plan, (Order){MOVE, slot, 0, best});
}

static void cast_flame(Plan *plan) {
    const Position *position = &plan->after;
    int me = position->mover, best = NOBODY, highest = -NO_PATH;
    const Army *enemy = &position->armies[1 - me];
    if (position->armies[me].artifact != FLAME || !can_cast(&position->armies[me])) return;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!passable[GROUND][cell] || !near_flame_zone(position, me, cell, 0)) continue;
        int score = -steps_to_siege[me][INFERNO][cell];
        for (int slot = 0; slot < enemy->count; slot++)
            score += 4 * (distance[cell][enemy->units[slot].cell] <= 2);
        if (score > highest && is_free(position, cell, GROUND)) highest = score, best = cell;
    }
    if (best != NOBODY) add_order(plan, (Order){.verb = CAST, .cell = best});
}

/* The highest level that it can afford, on the cell nearest to a goal. */
static bool summon_one(Plan *plan, uint64_t *random) {
    const Position *position = &plan->after;
    const Army *army = &position->armies[position->mover];
    int cells[MOST_SPOTS], count = summoning_spots(position, cells);
    Order best = {0};
    double highest = -1e9;
    for (int kind = 0; kind < INFERNO; kind++)
        for (int level = 1; level <= HIGHEST_LEVEL && can_summon(army, kind, level); level++)
            for (int at = 0; at < count; at++) {
                Unit unit = {.cell = cells[at], .kind = kind, .level = level};
                double score =
                    100 * level - steps_to_goal(position, &unit, unit.cell) + 4 * random_real(random);
                if (score > highest && is_free(position, unit.cell, layer_of(kind)))
                    highest = score, best = (Order){SUMMON, kind, level, unit.cell};
            }
    if (best.verb == SUMMON) add_order(plan, best);
    return best.verb == SUMMON;
}

static void think(const Position *position, Plan *plan, uint64_t *random) {
    start_plan(plan, position);
    const Army *army = &plan->after.armies[position->mover];
    if (CASTS_FLAME) cast_flame(plan);
    for (int slot = 0; slot < army->count; slot++)
        if (can_act(&army->units[slot]) && !strike(plan, slot)) march(plan, slot, random);
    while (summon_one(plan, random)) continue;
}

int main(void) { return play_match(think); }
