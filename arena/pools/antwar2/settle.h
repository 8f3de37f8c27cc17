/* One round on a front, at a small fraction of the referee's cost. Shots, shields and coins follow the rules.
   Enemy producers make plain ants only, with no Siege extras and no healing. */
#ifndef SETTLE_H
#define SETTLE_H

#include "moves.h"

static inline Ant *target_of(Front *front, const Tower *tower, const Ant *spared) {
    Ant *target = NULL;
    int nearest = board.gun[tower->type].reach + 1;
    for (Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        int apart = distance(tower->site, ant->cell);
        if (apart < nearest && ant->hp > 0 && ant != spared) target = ant, nearest = apart;
    }
    return target;
}

static inline int lean(int cell) { return distance(board.nest, cell) - distance(board.home, cell); }

static inline void shoot_at(Front *front, int type, Ant *ant) {
    if (!ant) return;
    hit(front, ant, board.gun[type].damage);
    if (ant->mode == antwar2_CONTROL_FREE) return;
    if (type == ICE) ant->frozen = true;
    if (type == PULSE) enter(ant, antwar2_RANDOM);
    if (type != BEWITCH) return;
    enter(ant, antwar2_BEWITCHED);
    uint32_t luck = ant->luck;
    do ant->goal = (uint8_t)(draw(&luck) * PATHS);
    while (lean(ant->goal) > lean(ant->cell));
    if (lean(ant->cell) <= 0) ant->goal = (uint8_t)board.nest;
}

static inline void shoot(Front *front, Tower *tower) {
    const antwar2_Gun *gun = &board.gun[tower->type];
    if (covers(front->emp, tower->site) || (tower->cooldown && --tower->cooldown)) return;
    if (gun->shot == antwar2_PRODUCES) { /* Its ant belongs to the other front. */
        tower->cooldown = (uint8_t)gun->interval, front->births |= site_bit(tower->site);
        front->produced += promise(front, tower->site, front->round);
        return;
    }
    Ant *target = target_of(front, tower, NULL);
    if (!target) return;
    tower->cooldown = (uint8_t)gun->interval;
    if (gun->shot == antwar2_SPLASH) {
        int centre = tower->type == PULSE ? tower->site : target->cell;
        for (Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
            if (distance(centre, ant->cell) <= gun->reach) shoot_at(front, tower->type, ant);
        return;
    }
    shoot_at(front, tower->type, target);
    if (gun->shot != antwar2_SINGLE)
        shoot_at(front, tower->type,
                 target_of(front, tower, gun->shot == antwar2_TWO_TARGETS ? target : NULL));
}

/* All of a round that comes before the ants move. Hardly any of it is left to chance. */
static inline void open_fire(Front *front) {
    if (front->storm.left && front->storm.left < STORM_ROUNDS) strike(front);
    if (front->enemy_storm.left % 5 == 1)
        for (int at = front->tower_count - 1; at >= 0; at--)
            if (covers(front->enemy_storm, front->towers[at].site))
                batter(front, &front->towers[at], antwar2_STORM_TOWER_DAMAGE);
    front->births = 0;
    for (Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
        tower->touched = false, shoot(front, tower);
}

static inline bool too_old(const Ant *ant) { return !ant->combat && ant->age > antwar2_LIFETIME; }

static inline void move_ants(Front *front) {
    bool scrambles = front->round % 10 == 9;
    for (Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        float luck = draw(&ant->luck);
        if (ant->hp <= 0 || too_old(ant)) continue;
        if (ant->frozen)
            ant->from = NOWHERE;
        else
            move(front, ant, ant->mode, luck);
        if (scrambles) scramble(front, ant);
    }
}

static inline void remove_ants(Front *front) {
    int kept = 0;
    for (Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++) {
        if (ant->hp <= 0) {
            front->coins += bounty(ant);
        } else if (ant->cell == board.home) {
            front->leaks++;
        } else if (!too_old(ant)) {
            Ant *older = &front->ants[kept++];
            *older = *ant, older->age++;
            if (older->mode_left && !--older->mode_left) older->mode = antwar2_DEFAULT;
            if (older->frozen) older->frozen = false, enter(older, antwar2_RANDOM);
        }
    }
    front->ant_count = kept;
}

/* The profile is a uniform draw that decides the ant's kind and mode. */
static inline Ant newborn(const Front *front, int cell, float profile) {
    Ant ant = {
        .luck = (uint32_t)scrambled(front->spawn_luck), .cell = (uint8_t)cell, .from = NOWHERE, .age = 1};
    ant.level = (uint8_t)front->ant_level, ant.combat = profile >= 0.85f;
    ant.hp = (int16_t)full_ant_hp(&ant), ant.shield = ant.combat ? 3 : 0;
    if (profile >= 0.4f && !ant.combat)
        ant.mode = profile < 0.75f ? antwar2_CONSERVATIVE : antwar2_RANDOM,
        ant.mode_left = antwar2_MODE_ROUNDS - 1;
    return ant;
}

static inline void hatch(Front *front, int cell) {
    float profile = draw(&front->spawn_luck);
    if (front->ant_count < MOST_ANTS) front->ants[front->ant_count++] = newborn(front, cell, profile);
}

static inline void spawn_ants(Front *front) {
    int round = front->round, level = front->speed_level;
    if (level == 0 ? 2 * round % 9 < 2 : level == 1 ? round % 4 == 0 : 2 * round % 7 < 2)
        hatch(front, board.nest);
    for (Hatchery *source = front->hatcheries; source < front->hatcheries + front->hatchery_count; source++)
        if (!--source->cooldown)
            source->cooldown = (uint8_t)board.gun[source->type].interval, hatch(front, source->cell);
}

static inline void run_down(Front *front, Area *area, bool drifts) {
    if (!area->left) return;
    area->left--;
    if (!drifts) return;
    int way = (int)(draw(&front->drift_luck) * (float)(board.exits[area->centre] + 1));
    if (way < board.exits[area->centre]) area->centre = board.next[area->centre][way];
}

static inline void close_round(Front *front) {
    remove_ants(front);
    spawn_ants(front);
    front->coins += antwar2_INCOME * (front->round % 2);
    front->storm_cooldown -= front->storm_cooldown > 0;
    run_down(front, &front->storm, front->drifts);
    if (distance(front->shunned, front->storm.centre) > front->lazy_routes)
        front->shunned = front->storm.centre;
    run_down(front, &front->enemy_storm, true);
    run_down(front, &front->emp, true);
    run_down(front, &front->deflector, false);
    front->round++;
}

static inline void settle(Front *front) {
    open_fire(front);
    move_ants(front);
    close_round(front);
}

#endif
