/* Plays a whole turn by the learned policy: the artifact, then each unit, then the summonses. */
#ifndef POLICY_H
#define POLICY_H

#include "influence.h"
#include "sampler.h"

enum { WINNING_BLOW = 30 * POLICY_SCALE, FIRST_NEW_TAG = 2 * MOST_UNITS, CHEAPEST_UNIT = 2 };
enum {
    SPARED,
    WORN_DOWN,
    KILLED
}; /* What a blow does. WORN_DOWN: hurt, or for a target, killed with help. */

typedef struct {
    Plan *plan;
    Sampler *sampler;
    Army *own, *enemy;
    Influence maps;
    Prospects prospects;
    bool engaged[MOST_UNITS]; /* Whether each unit had a target before any unit acted. */
} Turn;

static inline int find_tag(const Army *army, int tag) {
    for (int slot = 0; slot < army->count; slot++)
        if (tag_of(&army->units[slot]) == tag && army->units[slot].hp > 0) return slot;
    return NOBODY;
}

static inline void tag_newcomer(Army *army, int tag) {
    while (find_tag(army, tag) != NOBODY) tag = 1 + (tag + 6) % (TAGS - 1);
    set_tag(&army->units[army->count - 1], tag);
}

static inline void find_engaged(Turn *turn) {
    for (int slot = 0; slot < turn->own->count; slot++) {
        const Unit *unit = &turn->own->units[slot];
        bool engaged = besieges(unit, turn->maps.me);
        if (turn->maps.to_enemy[unit->cell] <= stats_of(unit)->farthest)
            for (int at = 0; at < turn->enemy->count && !engaged; at++)
                engaged = can_hit(unit, &turn->enemy->units[at]);
        turn->engaged[slot] = engaged && unit->hp > 0;
    }
}

static inline int score_siege(const Turn *turn, const Unit *unit) {
    const SiegeWeights *weights = &POLICY.siege;
    const Influence *maps = &turn->maps;
    int total = 0, left = turn->enemy->miracle_hp;
    for (const Unit *other = turn->own->units; other < turn->own->units + turn->own->count; other++)
        if (can_act(other) && besieges(other, maps->me)) total += attack_of(other);
    return weights->danger[unit->kind][danger_at(maps, unit, unit->cell)] +
           weights->turns[lesser((left - 1) / total, 7)][lesser(attack_of(unit), 9)] +
           weights->lead[maps->lead][turn->plan->after.round / 25] +
           weights->home[maps->own_health][maps->invasion] + (total >= left ? WINNING_BLOW : 0);
}

static inline int score_attack(const Turn *turn, const Unit *unit, const Unit *target) {
    const AttackWeights *weights = &POLICY.attack;
    int total = 0, splashed = 0, blow = attack_of(unit), counter = attack_of(target);
    for (const Unit *other = turn->own->units; other < turn->own->units + turn->own->count; other++)
        if (can_act(other) && can_hit(other, target)) total += attack_of(other);
    int dealt = target->shield ? SPARED : blow >= target->hp ? KILLED : total >= target->hp;
    int taken = unit->shield || !can_hit(target, unit) ? SPARED : counter >= unit->hp ? KILLED : WORN_DOWN;
    int score = weights->kinds[unit->kind][target->kind][dealt] +
                weights->trade[unit->kind][dealt][taken][danger_at(&turn->maps, unit, unit->cell)] +
                weights->prize[stats_of(target)->mana][dealt] + weights->stake[stats_of(unit)->mana][taken] +
                weights->besieger[besieges(target, 1 - turn->maps.me)][dealt][turn->maps.own_health] +
                weights->damage[lesser(lesser(blow, target->hp), 12)][dealt] +
                weights->menace[lesser(counter, 8)][dealt != SPARED];
    if (unit->kind != VOLCANO) return score;
    for (const Unit *other = turn->enemy->units; other < turn->enemy->units + turn->enemy->count; other++)
        splashed += other->hp > 0 && other->kind != BAT && distance[target->cell][other->cell] == 1 &&
                    distance[unit->cell][other->cell] == 2;
    return score + weights->splash[lesser(splashed, 3)];
}

static inline void map_prospects(Turn *turn, const Unit *unit) {
    const Stats *of = stats_of(unit);
    Prospects *prospects = &turn->prospects;
    memset(prospects, 0, sizeof *prospects);
    for (const Unit *other = turn->enemy->units; other < turn->enemy->units + turn->enemy->count; other++) {
        if (distance[unit->cell][other->cell] > of->farthest + of->move || other->hp <= 0) continue;
        if (other->kind == BAT && !hits_air(unit->kind)) continue;
        paint(prospects->targets, other->cell, of->nearest, of->farthest, 1);
        if (other->hp <= attack_of(unit) && !other->shield)
            paint(prospects->kills, other->cell, of->nearest, of->farthest, 1);
    }
    for (int slot = 0; unit->kind == PRIEST && slot < turn->own->count; slot++) {
        const Unit *other = &turn->own->units[slot];
        if (turn->engaged[slot] && can_act(other) && other != unit)
            paint(prospects->aided, other->cell, 0, priest_radius(unit), 1);
    }
}

/* A blow is struck from where the unit stands, so it scores that cell's worth as well as its own. */
static inline void list_orders(Turn *turn, const Unit *unit, Menu *menu) {
    menu->answers[0] = unit->cell;
    int cells = 1 + list_cells(destinations(&turn->plan->after, unit), unit->cell, menu->answers + 1);
    map_prospects(turn, unit);
    score_cells(POLICY.moving, &turn->maps, &turn->prospects, unit, menu->answers, cells, menu->scores);
    menu->count = cells;
    if (besieges(unit, turn->maps.me)) offer(menu, AT_MIRACLE, menu->scores[0] + score_siege(turn, unit));
    for (int at = 0; turn->prospects.targets[unit->cell] && at < turn->enemy->count; at++) {
        const Unit *target = &turn->enemy->units[at];
        if (can_hit(unit, target))
            offer(menu, AT_UNIT + tag_of(target), menu->scores[0] + score_attack(turn, unit, target));
    }
    menu->scores[0] += POLICY.stay[unit->kind][menu->count > cells];
}

static inline void command_unit(Turn *turn, int slot) {
    Unit *unit = &turn->own->units[slot];
    Menu menu;
    paint_friend(&turn->maps, unit, -1);
    list_orders(turn, unit, &menu);
    int answer = menu.answers[draw(turn->sampler, tag_of(unit), &menu)];
    int kills = turn->own->kills + turn->enemy->kills;
    if (answer >= AT_UNIT)
        add_order(turn->plan, (Order){ATTACK, slot, find_tag(turn->enemy, answer - AT_UNIT), 0});
    else if (answer == AT_MIRACLE)
        add_order(turn->plan, (Order){.verb = SIEGE, .unit = slot});
    else if (answer != unit->cell)
        add_order(turn->plan, (Order){.verb = MOVE, .unit = slot, .cell = answer});
    unit->ready = false;
    if (kills != turn->own->kills + turn->enemy->kills)
        map_influence(&turn->maps, &turn->plan->after);
    else
        paint_friend(&turn->maps, unit, 1);
}

/* Units with a target act before the rest, the most advanced first. Priests go first to lend their aura to
   those blows, or last to follow the army, as the policy chooses. */
static inline void command_units(Turn *turn) {
    enum { EARLY = -100, EARLY_ENGAGED = -70, ENGAGED = 0, LATE_ENGAGED = 40, IDLE = 100, LATE = 200 };
    const Army *own = turn->own;
    int fighters = 0, priests = 0, engaged_priests = 0, ranks[MOST_UNITS], queue[MOST_UNITS], count = 0;
    find_engaged(turn);
    for (int slot = 0; slot < own->count; slot++) {
        bool priest = own->units[slot].kind == PRIEST && can_act(&own->units[slot]);
        priests += priest;
        engaged_priests += priest && turn->engaged[slot];
        fighters += !priest && turn->engaged[slot];
    }
    Menu menu;
    menu.count = 0;
    for (int first = 0; first <= (priests > 0); first++)
        offer(&menu, first, POLICY.priests_first[first][lesser(fighters, 4)][lesser(engaged_priests, 2)]);
    bool priests_first = draw(turn->sampler, ASK_SEQUENCE, &menu);
    for (int slot = 0; slot < own->count; slot++) {
        const Unit *unit = &own->units[slot];
        if (!can_act(unit)) continue;
        bool engaged = turn->engaged[slot];
        int rank = engaged ? ENGAGED : IDLE, at = count++;
        if (unit->kind == PRIEST && priests_first) rank = engaged ? EARLY_ENGAGED : EARLY;
        if (unit->kind == PRIEST && !priests_first) rank = engaged ? LATE_ENGAGED : LATE;
        ranks[slot] = rank + distance[miracle_cell[1 - turn->maps.me]][unit->cell];
        for (; at && ranks[queue[at - 1]] > ranks[slot]; at--) queue[at] = queue[at - 1];
        queue[at] = slot;
    }
    for (int at = 0; at < count && turn->enemy->miracle_hp > 0; at++) command_unit(turn, queue[at]);
}

static inline void list_shields(const Turn *turn, Menu *menu) {
    const CastWeights *weights = &POLICY.cast;
    for (const Unit *unit = turn->own->units; unit < turn->own->units + turn->own->count; unit++)
        offer(menu, AT_UNIT + tag_of(unit),
              weights->bearer[unit->kind][unit->level - 1] + weights->first[SHIELD][lesser(unit->hp / 2, 7)] +
                  weights->second[SHIELD][turn->maps.to_enemy[unit->cell]] +
                  weights->place[SHIELD][spacing[miracle_cell[1 - turn->maps.me]][unit->cell]]);
}

/* The Flame goes where it burns someone, or else near the enemy's miracle. */
static inline void list_flames(Turn *turn, Menu *menu) {
    const Position *position = &turn->plan->after;
    int me = position->mover, first = menu->count;
    Map zone = {0}, burned = {0}, mana_killed = {0};
    paint(zone, miracle_cell[me], 0, 7, 1);
    for (int site = 0; site < BARRACKS; site++)
        if (position->holder[site] == me) paint(zone, barrack_cell[site], 0, 5, 1);
    for (const Army *army = position->armies; army < position->armies + 2; army++)
        for (const Unit *unit = army->units; unit < army->units + army->count; unit++) {
            if (unit->kind != BAT) zone[unit->cell] = 0;
            if (army == turn->own) continue;
            paint(burned, unit->cell, 0, 2, 1);
            if (unit->hp <= miracle_FLAME_DAMAGE && !unit->shield)
                paint(mana_killed, unit->cell, 0, 2, stats_of(unit)->mana);
        }
    for (int cell = 0; cell < CELLS; cell++) {
        if (!zone[cell] || !passable[GROUND][cell]) continue;
        if (!burned[cell] && distance[miracle_cell[1 - me]][cell] > 8) continue;
        turn->prospects.targets[cell] = turn->maps.to_enemy[cell] <= 1, turn->prospects.kills[cell] = 0;
        menu->answers[menu->count++] = cell;
    }
    Unit inferno = {.kind = INFERNO, .level = 1, .hp = stats[INFERNO][1].hp, .max_hp = stats[INFERNO][1].hp};
    score_cells(POLICY.arriving, &turn->maps, &turn->prospects, &inferno, menu->answers + first,
                menu->count - first, menu->scores + first);
    for (int at = first; at < menu->count; at++)
        menu->scores[at] += POLICY.cast.first[FLAME][lesser(burned[menu->answers[at]], 7)] +
                            POLICY.cast.second[FLAME][lesser(mana_killed[menu->answers[at]], 11)];
}

/* Holy Light and the Wind Blessing go where they cover nearly the most units and blows. */
static inline void list_blessings(Turn *turn, Menu *menu) {
    const CastWeights *weights = &POLICY.cast;
    int artifact = turn->own->artifact, radius = artifact == WIND ? 1 : 2, most = 1;
    Map covered = {0}, blows = {0}, extra = {0};
    find_engaged(turn);
    for (int slot = 0; slot < turn->own->count; slot++) {
        const Unit *unit = &turn->own->units[slot];
        if (unit->hp <= 0) continue;
        int siege = besieges(unit, turn->maps.me);
        paint(covered, unit->cell, 0, radius, 1);
        if (turn->engaged[slot])
            paint(blows, unit->cell, 0, radius, artifact == WIND ? (attack_of(unit) + 1) / 2 : 1 + siege);
        paint(extra, unit->cell, 0, radius, artifact == WIND ? siege : unit->max_hp - unit->hp);
    }
    for (int cell = 0; cell < CELLS; cell++) most = greater(most, covered[cell] + blows[cell]);
    for (int cell = 0; cell < CELLS; cell++)
        if (covered[cell] && passable[AIR][cell] && 3 * (covered[cell] + blows[cell]) >= 2 * most)
            offer(menu, cell,
                  weights->first[artifact][lesser(covered[cell], 7)] +
                      weights->second[artifact][lesser(blows[cell], 11)] +
                      weights->third[artifact][lesser(extra[cell], 7)] +
                      weights->place[artifact][turn->maps.to_enemy[cell]]);
}

/* False, if the artifact is not cast. */
static inline bool try_artifact(Turn *turn) {
    Army *own = turn->own;
    int artifact = own->artifact;
    if (!can_cast(own) || own->count >= MOST_UNITS) return false;
    Menu menu;
    menu.count = 0;
    offer(&menu, PASS,
          POLICY.cast.wait[artifact][own->mana] + POLICY.cast.calm[artifact][turn->maps.invasion]);
    if (artifact == SHIELD) list_shields(turn, &menu);
    if (artifact == FLAME) list_flames(turn, &menu);
    if (artifact == LIGHT || artifact == WIND) list_blessings(turn, &menu);
    int answer = menu.answers[draw(turn->sampler, ASK_CAST, &menu)];
    if (answer == PASS) return false;
    if (artifact == SHIELD)
        add_order(turn->plan, (Order){.verb = CAST, .unit = find_tag(own, answer - AT_UNIT)});
    else
        add_order(turn->plan, (Order){.verb = CAST, .cell = answer});
    if (artifact == FLAME) tag_newcomer(own, TAGS - 1), map_influence(&turn->maps, &turn->plan->after);
    return true;
}

static inline int count_kind(const Army *army, int kind) {
    int count = 0;
    for (const Unit *unit = army->units; unit < army->units + army->count; unit++)
        count += unit->kind == kind && unit->hp > 0;
    return count;
}

/* Offers each level of the kind on each free spot. An answer counts spots, then levels, then kinds. */
static inline void list_summonses(Turn *turn, int kind, const int *spots, int spot_count, Menu *menu) {
    const SummonWeights *weights = &POLICY.summon;
    const Army *own = turn->own, *enemy = turn->enemy;
    Prospects *prospects = &turn->prospects;
    int cells[MOST_SPOTS], places[MOST_SPOTS], scores[MOST_SPOTS], count = 0;
    for (int spot = 0; spot < spot_count; spot++) {
        int cell = spots[spot];
        if (!is_free(&turn->plan->after, cell, layer_of(kind))) continue;
        Unit unit = {.cell = cell, .kind = kind, .level = 1, .aura = turn->maps.auras[cell]};
        prospects->targets[cell] = prospects->kills[cell] = prospects->aided[cell] = 0;
        for (int at = 0; turn->maps.to_enemy[cell] <= stats_of(&unit)->farthest && at < enemy->count; at++)
            if (can_hit(&unit, &enemy->units[at]))
                prospects->targets[cell]++, prospects->kills[cell] |= enemy->units[at].hp <= attack_of(&unit);
        cells[count] = cell, places[count++] = spot;
    }
    int fielded = lesser(count_kind(own, kind), 6), priests = lesser(count_kind(own, PRIEST), 3);
    int bats = lesser(count_kind(enemy, BAT), 3), stage = lesser(turn->plan->after.round / 4, 12);
    for (int tier = 0; tier < LEVELS && can_summon(own, kind, tier + 1); tier++) {
        int hp = stats[kind][tier + 1].hp;
        Unit unit = {.kind = kind, .level = tier + 1, .hp = hp, .max_hp = hp};
        int score = weights->mana[kind][tier][own->mana] + weights->round[kind][tier][stage] +
                    weights->stock[kind][tier][lesser(own->available[kind], 6)] +
                    weights->fielded[kind][fielded] + weights->invasion[kind][tier][turn->maps.invasion] +
                    weights->priests[kind][tier][priests] + weights->bats[kind][tier][bats];
        score_cells(POLICY.arriving, &turn->maps, prospects, &unit, cells, count, scores);
        for (int at = 0; at < count; at++)
            offer(menu, (kind * LEVELS + tier) * MOST_SPOTS + places[at], score + scores[at]);
    }
}

static inline void summon_units(Turn *turn) {
    Army *own = turn->own;
    int spots[MOST_SPOTS], spot_count = summoning_spots(&turn->plan->after, spots);
    for (int nth = 0; own->mana >= CHEAPEST_UNIT && own->count < MOST_UNITS - 1; nth++) {
        Menu menu;
        menu.count = 0;
        offer(&menu, PASS, 0);
        for (int kind = 0; kind < INFERNO; kind++)
            if (can_summon(own, kind, 1)) list_summonses(turn, kind, spots, spot_count, &menu);
        int answer = menu.answers[draw(turn->sampler, lesser(ASK_SUMMON + nth, QUESTIONS - 1), &menu)];
        if (answer == PASS) return;
        int spot = answer % MOST_SPOTS, card = answer / MOST_SPOTS;
        add_order(turn->plan, (Order){SUMMON, card / LEVELS, 1 + card % LEVELS, spots[spot]});
        tag_newcomer(own, FIRST_NEW_TAG + 1 + spot);
        paint_friend(&turn->maps, &own->units[own->count - 1], 1);
    }
}

/* Gives the orders of the turn that starts in `plan->after`. */
static inline void follow_policy(Plan *plan, Sampler *sampler) {
    Turn turn;
    int me = plan->after.mover;
    turn.plan = plan, turn.sampler = sampler;
    turn.own = &plan->after.armies[me], turn.enemy = &plan->after.armies[1 - me];
    plan->count = 0;
    map_influence(&turn.maps, &plan->after);
    if (turn.own->artifact != WIND) try_artifact(&turn);
    command_units(&turn);
    if (turn.own->artifact == WIND && turn.enemy->miracle_hp > 0 && try_artifact(&turn)) command_units(&turn);
    if (turn.enemy->miracle_hp > 0) summon_units(&turn);
}

#endif
