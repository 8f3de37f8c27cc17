/* The value network: one hidden layer, which sums an embedding for each feature of the position. */
#ifndef CRITIC_H
#define CRITIC_H

#include "influence.h"

static inline void embed(int16_t *restrict hidden, const int16_t *restrict embedding) {
    for (int at = 0; at < HIDDEN; at++) hidden[at] += embedding[at];
}

/* The map in squares of two cells by two, seen from the player's side. */
static inline int region_of(int cell, int player) {
    int seen = player ? CELLS - 1 - cell : cell;
    return greater(0, lesser(cell_x[seen] + 8, 16)) / 2 * 9 + greater(0, lesser(cell_y[seen] + 8, 16)) / 2;
}

static inline void embed_units(int16_t *hidden, const SideWeights *weights, const Position *position,
                               int player) {
    const int longest_range = 4;
    const Army *own = &position->armies[player], *enemy = &position->armies[1 - player];
    int siege = 0, raid = 0; /* The damage to the enemy's miracle: at once, and after one move. */
    for (const Unit *unit = own->units; unit < own->units + own->count; unit++) {
        int kind = unit->kind, blow = attack_of(unit), threat = 0, prey = 0, nearest = 9;
        for (const Unit *other = enemy->units; other < enemy->units + enemy->count; other++) {
            nearest = lesser(nearest, distance[unit->cell][other->cell]);
            if (distance[unit->cell][other->cell] > longest_range) continue;
            if (can_hit(other, unit)) threat += attack_of(other);
            if (can_hit(unit, other)) prey = greater(prey, 1 + (blow >= other->hp));
        }
        int steps = distance[miracle_cell[1 - player]][unit->cell];
        bool sieges = besieges(unit, player),
             raids = steps <= stats_of(unit)->farthest + stats_of(unit)->move;
        siege += sieges * blow, raid += raids * blow;
        embed(hidden, weights->level[kind][unit->level - 1]);
        embed(hidden, weights->advance[kind][lesser(steps, 15)]);
        embed(hidden, weights->health[kind][lesser(unit->hp + (unit->salamanders ? 2 : 0), 12)]);
        embed(hidden, weights->attack[lesser(blow, 11)][sieges ? 3 : raids ? 2 : nearest <= longest_range]);
        embed(hidden, weights->enemy[kind][nearest]);
        embed(hidden, weights->region[region_of(unit->cell, player)]);
        if (threat || prey)
            embed(hidden, weights->fight[kind][threat >= unit->hp && !unit->shield ? 2 : threat > 0][prey]);
    }
    if (siege) embed(hidden, weights->siege[lesser((enemy->miracle_hp - 1) / siege, 3)]);
    if (raid) embed(hidden, weights->raid[lesser(2 * (enemy->miracle_hp - 1) / raid, 15)]);
}

static inline int artifact_stage(const Army *army) {
    enum { AFFORDABLE, IN_USE, COOLING, TOO_DEAR = 4 }; /* The longest cooling shares the last stage. */
    if (army->readiness == miracle_COOLING)
        return COOLING + (army->artifact_timer > 1) + (army->artifact_timer > 3);
    if (army->readiness == miracle_IN_USE) return IN_USE;
    return army->max_mana + 1 >= miracle_ARTIFACT_MANA.v[army->artifact] ? AFFORDABLE : TOO_DEAR;
}

static inline void embed_side(int16_t *hidden, const Position *position, int player) {
    const SideWeights *weights = &VALUE.sides[player != position->mover];
    const Army *own = &position->armies[player], *enemy = &position->armies[1 - player];
    embed_units(hidden, weights, position, player);
    embed(hidden, weights->miracle[(own->miracle_hp + 1) / 2]);
    /* The slope was trained on 0.15 times the health above 20. */
    for (int at = 0; at < HIDDEN; at++)
        hidden[at] += weights->miracle_slope[at] * (own->miracle_hp - 20) * 3 / 20;
    for (int site = 0; site < BARRACKS; site++)
        if (position->holder[site] == player) embed(hidden, weights->barrack[site ^ player]);
    embed(hidden, weights->artifact[own->artifact][artifact_stage(own)]);
    for (int kind = 0; kind < INFERNO; kind++)
        if (own->drafted[kind])
            embed(hidden,
                  weights->stock[kind][lesser(own->available[kind] + (own->returning[kind] & 0xff), 3)]);
    if (player == position->mover)
        embed(hidden, weights->lead[standing(own->miracle_hp, enemy->miracle_hp)][position->round / 20]);
    else if (own->miracle_hp == enemy->miracle_hp)
        embed(hidden, weights->lead[leader(position) == player][position->round / 20]);
}

/* Close to tanh, and the same with any C library. */
static inline float squash(float x) {
    float root = x / 2, square = root * root, half = root * (15 + square) / (15 + 6 * square);
    return 2 * half / (1 + half * half);
}

/* From -1 to 1, for the mover, at the start of a turn of a game that is not over. */
static inline float predict(const Position *position) {
    Embedding hidden = {0};
    embed(hidden, VALUE.round[position->round / 4]);
    for (int player = 0; player < 2; player++) embed_side(hidden, position, player);
    int total = 0;
    for (int at = 0; at < HIDDEN; at++)
        total += VALUE.output[at] * (at < LINEAR_NEURONS ? hidden[at] : greater(hidden[at], 0));
    return squash((float)total / (VALUE_SCALE * VALUE_SCALE));
}

/* The reward that the network was trained to predict. */
static inline float reward(const Position *position, int player) {
    const float win = 0.85f, per_hp = 0.005f;
    int margin = position->armies[player].miracle_hp - position->armies[1 - player].miracle_hp;
    return (leader(position) == player ? win : -win) + per_hp * margin;
}

#endif
