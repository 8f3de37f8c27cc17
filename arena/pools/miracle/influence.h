/* Maps of what each side threatens and covers, from which the policy reads a cell's features. */
#ifndef INFLUENCE_H
#define INFLUENCE_H

#include "networks.h"
#include "simulator.h"

/* Maps are painted in whole blocks, as the compiler vectorises a loop of fixed length. */
enum { BLOCK = 16, MAP_SIZE = (CELLS + BLOCK - 1) / BLOCK * BLOCK, MOST_HP = 31 };
typedef uint8_t Map[MAP_SIZE];

typedef struct {
    Map threat[2];                    /* The damage that the enemy can deal to each layer. */
    Map enemy_strength, own_strength; /* Of the units nearby. */
    Map friends, auras;
    Map to_enemy, to_invader,
        to_barrack; /* Distances, up to FAR. The barrack is a middle one not yet held. */
    int me;
    int invasion;                 /* How strong the enemy is near the mover's miracle. */
    int lead, material;           /* Behind, level or ahead: in the miracles' health, and in units. */
    int barracks;                 /* Which of the middle barracks is the next to take. */
    int own_health, enemy_health; /* The miracles' health, in bands. */
} Influence;

/* What depends on the unit that is placed: its targets and kills, and the fighters that a Priest would aid.
 */
typedef struct {
    Map targets, kills, aided;
} Prospects;

static Map spacing[CELLS]; /* `distance`, in rows of whole blocks. */
static uint8_t danger_band[MOST_HP + 1][UINT8_MAX + 1], strength_band[UINT8_MAX + 1];

static inline void survey_bands(void) {
    for (int from = 0; from < CELLS; from++)
        for (int to = 0; to < CELLS; to++) spacing[from][to] = lesser(distance[from][to], DISTANCES - 1);
    for (int n = 0; n <= UINT8_MAX; n++) {
        strength_band[n] = (n > 0) + (n > 3) + (n > 6) + (n > 10) + (n > 15) + (n > 22) + (n > 32);
        for (int hp = 1; hp <= MOST_HP; hp++)
            danger_band[hp][n] = (n > 0) + (2 * n >= hp) + (n >= hp) + (n >= hp + 2) + (n >= 2 * hp + 3);
    }
}

static inline void paint_block(uint8_t *restrict map, const uint8_t *restrict steps, uint8_t nearest,
                               uint8_t width, uint8_t amount) {
    for (int at = 0; at < BLOCK; at++) map[at] += (uint8_t)(steps[at] - nearest) <= width ? amount : 0;
}

/* Adds the amount to each cell of a ring around the centre. */
static inline void paint(uint8_t *map, int centre, int nearest, int farthest, int amount) {
    int first = greater(0, centre - farthest * WIDTH), last = lesser(CELLS - 1, centre + farthest * WIDTH);
    for (int at = first & -BLOCK; at <= last; at += BLOCK)
        paint_block(map + at, spacing[centre] + at, nearest, farthest - nearest, amount);
}

static inline void keep_nearer(uint8_t *restrict map, const uint8_t *restrict steps) {
    for (int at = 0; at < MAP_SIZE; at++) map[at] = steps[at] < map[at] ? steps[at] : map[at];
}

static inline int strength_of(const Unit *unit) {
    return (stats_of(unit)->attack + unit->max_hp + (unit->kind == PRIEST || unit->kind == ARCHER ? 2 : 1)) /
           2;
}

static inline bool besieges(const Unit *unit, int owner) {
    return in_range(stats_of(unit), distance[miracle_cell[1 - owner]][unit->cell]) && attack_of(unit) > 0;
}

static inline int standing(int own, int other) { return 1 + (own > other) - (own < other); }

/* A sign of -1 takes the unit off the maps. */
static inline void paint_friend(Influence *maps, const Unit *unit, int sign) {
    paint(maps->own_strength, unit->cell, 0, 4, sign * strength_of(unit));
    paint(maps->friends, unit->cell, 0, 2, sign);
    if (unit->kind == PRIEST) paint(maps->auras, unit->cell, 0, priest_radius(unit), sign);
}

static inline void map_influence(Influence *maps, const Position *position) {
    int me = position->mover, ours = 0, theirs = 0, invaders = 0;
    const Army *own = &position->armies[me], *enemy = &position->armies[1 - me];
    memset(maps, 0, sizeof *maps);
    memset(maps->to_enemy, FAR, MAP_SIZE);
    memset(maps->to_invader, FAR, MAP_SIZE);
    memset(maps->to_barrack, FAR, MAP_SIZE);
    for (const Unit *unit = enemy->units; unit < enemy->units + enemy->count; unit++) {
        if (unit->hp <= 0) continue;
        const Stats *of = stats_of(unit);
        for (int layer = GROUND; layer <= (hits_air(unit->kind) ? AIR : GROUND); layer++)
            paint(maps->threat[layer], unit->cell, of->nearest, of->farthest, attack_of(unit));
        paint(maps->enemy_strength, unit->cell, 0, of->farthest + 3, strength_of(unit));
        keep_nearer(maps->to_enemy, spacing[unit->cell]);
        theirs += strength_of(unit);
        if (distance[unit->cell][miracle_cell[me]] > of->farthest + 4) continue;
        keep_nearer(maps->to_invader, spacing[unit->cell]);
        invaders += strength_of(unit);
    }
    for (const Unit *unit = own->units; unit < own->units + own->count; unit++)
        if (unit->hp > 0) paint_friend(maps, unit, 1), ours += strength_of(unit);
    for (int site = 2; site < BARRACKS; site++)
        if (position->holder[site] != me) keep_nearer(maps->to_barrack, spacing[barrack_cell[site]]);
    maps->me = me;
    maps->invasion = (invaders > 0) + (invaders > 3) + (invaders > 7) + (invaders > 13) + (invaders > 21);
    maps->lead = standing(own->miracle_hp, enemy->miracle_hp);
    maps->material = 1 + (4 * ours > 5 * theirs + 4) - (4 * theirs > 5 * ours + 4);
    maps->barracks = position->holder[3 - me] != me ? 0 : position->holder[2 + me] != me ? 1 : 2;
    maps->own_health = greater(own->miracle_hp - 1, 0) / 5;
    maps->enemy_health = greater(enemy->miracle_hp - 1, 0) / 5;
}

static inline int danger_at(const Influence *maps, const Unit *unit, int cell) {
    return danger_band[lesser(unit->hp, MOST_HP)][maps->threat[layer_of(unit->kind)][cell]];
}

/* Writes what each of the cells is worth to the unit. Most of a search's time is spent here. */
static inline void score_cells(const CellWeights *by_kind, const Influence *maps, const Prospects *prospects,
                               const Unit *unit, const int *cells, int count, int *restrict scores) {
    const CellWeights *weights = &by_kind[unit->kind];
    const Stats *of = stats_of(unit);
    const int16_t *advance = weights->advance[3 * maps->lead + maps->material];
    const int16_t *retreat = weights->retreat[maps->invasion],
                  *enemy = weights->enemy[lesser(unit->hp / 2, 4)];
    const int16_t *barrack = weights->barrack[maps->barracks],
                  *invader = weights->invader[maps->invasion / 2];
    const uint8_t *to_goal = spacing[miracle_cell[1 - maps->me]], *to_home = spacing[miracle_cell[maps->me]];
    int strength = strength_of(unit);
    for (int at = 0; at < count; at++) {
        int cell = cells[at], danger = danger_at(maps, unit, cell);
        int ours = maps->own_strength[cell], theirs = maps->enemy_strength[cell];
        int edge = prospects->kills[cell] ? 2 : ours > theirs;
        int score = weights->cell[maps->me ? CELLS - 1 - cell : cell] + advance[to_goal[cell]] +
                    retreat[to_home[cell]] + enemy[maps->to_enemy[cell]] + barrack[maps->to_barrack[cell]] +
                    invader[maps->to_invader[cell]];
        score += weights->fight[danger][lesser(prospects->targets[cell], 2)][edge];
        score += weights->company[lesser(maps->friends[cell], 5)][lesser(maps->auras[cell], 3)];
        score += weights->balance[strength_band[theirs]][strength_band[(uint8_t)(ours + strength)]];
        if (unit->kind == PRIEST) score += weights->support[lesser(prospects->aided[cell], 4)][danger];
        if (in_range(of, to_goal[cell]))
            score += weights->siege[maps->enemy_health][danger][maps->own_health < maps->enemy_health];
        scores[at] = score;
    }
}

#endif
