/* What the network sees of a front. Each fact about an ant, or about the front as a whole, picks a row of
   weights from a table. The map is the same to the left and the right, so both halves share their rows. */
#ifndef FACTS_H
#define FACTS_H

#include "exposure.h"

enum { PARTS = 4, LANES = 8, WIDTH = PARTS * LANES };
typedef float Lanes __attribute__((vector_size(4 * LANES)));
typedef struct {
    Lanes part[PARTS];
} Row;

enum { KINDS = 2, HALF_PATHS = 91, HALF_SITES = 18, WEALTH_KNOTS = 22, TIME_KNOTS = 12 };

typedef struct {
    /* Of an ant alone. */
    Row cell[KINDS][HALF_PATHS], heading[KINDS][4][4], health[KINDS][31], shield[KINDS][4], mode[KINDS][6][2];
    Row life_left[8], company[KINDS][6], escort[KINDS][4], next_storm[KINDS][10][2], last_rounds[KINDS][12];
    /* Of an ant and a weapon. */
    Row storm[KINDS][10][5], storm_exposure[KINDS][GRADES][3], deflector[KINDS][8][3], emp[KINDS][8][3];
    /* Of an ant and a tower. */
    Row worker_gap[ROLES][9][2], worker_exposure[ROLES][GRADES], raider_gap[ROLES][11][3];
    Row raider_state[ROLES][6][3], site[KINDS][2][SITES];
    /* Of the front, and told to every ant. */
    Row told_wealth[WEALTH_KNOTS][KINDS], told_cooldown[9][KINDS], told_towers[MOST_TOWERS + 1][KINDS];
    /* Of the front, for the second layer. */
    Row wealth[WEALTH_KNOTS], coins[WEALTH_KNOTS], time[2][TIME_KNOTS], cooldown[9], towers[MOST_TOWERS + 1];
    Row tower[ROLES][HALF_SITES], tower_health[3][16], tower_in_storm[3][5][2], production[11],
        brood_timing[10];
    Row storm_centre[HALF_PATHS], storm_left[STORM_ROUNDS + 1], emp_left[11], hatcheries[MOST_HATCHERIES + 1];
    Row spawn_phase[9], enemy_wealth[2][8];
    /* From the sum over ants to the second layer, and from there to the value. */
    Row mix[WIDTH], head;
} Weights;

static Weights weights;

/* In `trained.h`, a weight is two of these digits. */
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
enum { CODES = 64 * 64, CODES_PER_UNIT = 256, WEIGHT_COUNT = sizeof(Weights) / sizeof(float) };

static struct {
    uint8_t flipped[CELLS], number[CELLS]; /* A cell and its mirror image have one number. */
    bool right[CELLS];
} halves;

static inline void set_up_halves(void) {
    int paths = 0, sites = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell == NOWHERE) continue;
        antwar2_Cell place = board.place[cell];
        int twin = cell_at(place.x, antwar2_HEIGHT - 1 - place.y);
        halves.flipped[cell] = (uint8_t)twin, halves.right[cell] = twin < cell;
        halves.number[cell] = (uint8_t)(twin < cell ? halves.number[twin] : cell < PATHS ? paths++ : sites++);
    }
}

enum { PAIR_ROWS = 3 };

typedef struct {
    const Ant *ant;
    int count;
    const Row *rows[14 + PAIR_ROWS * MOST_TOWERS];
} AntFacts;

typedef struct {
    int count;
    struct {
        const Row *row;
        float share;
    } list[16 + 5 * MOST_TOWERS];
} Terms;

typedef struct {
    float guess; /* A rough value, which the network corrects. */
    Terms told;  /* Each row is a worker's, and a combat ant's follows it. */
    Terms general;
    int ant_count;
    AntFacts ants[MOST_ANTS];
} Features;

static inline int clamp(int value, int top) { return most(0, least(value, top)); }

static inline void add_term(Terms *terms, const Row *row, float share) {
    terms->list[terms->count].row = row, terms->list[terms->count++].share = share;
}

/* A quantity that lies between two knots takes a share of both their rows. */
static inline void add_blend(Terms *terms, const Row *knots, int stride, float place) {
    int knot = (int)place;
    add_term(terms, knots + knot * stride, 1 - (place - (float)knot));
    add_term(terms, knots + (knot + 1) * stride, place - (float)knot);
}

static inline float wealth_place(float coins) {
    return coins < 360 ? coins / 30 : coins < 1150 ? 12 + (coins - 360) / 90 : 20.8f;
}

static inline float time_place(float left) { return left < 80 ? left / 16 : 5 + (left - 80) / 80; }

/* 0 if the ant's last step led towards the cell, 1 if past it, and 2 if away. */
static inline int bearing(const Ant *ant, int cell) {
    return ant->from == NOWHERE ? 1
                                : clamp(1 + board.steps[cell][ant->cell] - board.steps[cell][ant->from], 2);
}

static inline void relate(const Ant *ant, int site, int role, bool loaded, const Row **rows) {
    int gap = distance(site, ant->cell), side = halves.right[ant->cell] ? halves.flipped[site] : site;
    if (ant->combat) {
        rows[0] = &weights.raider_gap[role][least(board.steps[site][ant->cell] - 1, 10)][bearing(ant, site)];
        rows[1] =
            &weights
                 .raider_state[role][least(gap - 1, 5)][ant->shield ? 0 : 1 + (ant->hp < antwar2_BLAST_HP)];
    } else {
        rows[0] = &weights.worker_gap[role][least(gap - 1, 8)][loaded];
        rows[1] = &weights.worker_exposure[role][exposure.to_tower[role][ant->cell][site - FIRST_SITE]];
    }
    rows[2] = &weights.site[ant->combat][role != 0][side - FIRST_SITE];
}

static inline const Row **add_weapon_rows(const Front *front, const Ant *ant, const Row **rows) {
    int kind = ant->combat;
    Area storm = front->storm, deflector = front->deflector, emp = front->emp;
    if (storm.left > 1) {
        *rows++ = &weights.storm[kind][least(distance(storm.centre, ant->cell), 9)][(storm.left - 1) / 3];
        *rows++ =
            &weights.storm_exposure[kind][exposure.to_storm[ant->cell][storm.centre]][(storm.left - 1) / 5];
    }
    if (deflector.left > 1)
        *rows++ =
            &weights
                 .deflector[kind][least(distance(deflector.centre, ant->cell), 7)][(deflector.left - 2) / 3];
    if (emp.left > 1)
        *rows++ = &weights.emp[kind][least(distance(emp.centre, ant->cell), 7)][(emp.left - 2) / 3];
    return rows;
}

/* Ants that come abreast share a gun's time, and those near a combat ant meet no tower for long. */
static inline const Row **add_company_rows(const Features *features, const Ant *ant, const Row **rows) {
    const uint8_t *to_go = board.steps[board.home];
    int abreast = -1, escorts = -ant->combat;
    for (int at = 0; at < features->ant_count; at++) {
        const Ant *other = features->ants[at].ant;
        abreast += abs(to_go[other->cell] - to_go[ant->cell]) <= 2;
        escorts += other->combat & (distance(ant->cell, other->cell) <= 4);
    }
    *rows++ = &weights.company[ant->combat][least(abreast, 5)];
    *rows++ = &weights.escort[ant->combat][least(escorts, 3)];
    return rows;
}

static inline void describe_ant(const Front *front, const Features *features, AntFacts *facts, bool can_pay) {
    const Ant *ant = facts->ant;
    const Row **rows = facts->rows;
    int kind = ant->combat, to_go = board.steps[board.home][ant->cell];
    int life = antwar2_LIFETIME - ant->age - to_go, time = ROUNDS - front->round - to_go;
    *rows++ = &weights.cell[kind][halves.number[ant->cell]];
    *rows++ =
        &weights.heading[kind][ant->from == NOWHERE ? 3 : bearing(ant, board.home)][least(to_go / 3, 3)];
    *rows++ = &weights.health[kind][ant->hp];
    *rows++ = &weights.next_storm[kind][clamp((to_go - front->storm_cooldown + 10) / 2, 9)][can_pay];
    if (ant->shield) *rows++ = &weights.shield[kind][least(ant->shield, 3)];
    if (ant->mode || ant->frozen)
        *rows++ = &weights.mode[kind][ant->frozen ? 5 : ant->mode][ant->mode_left > 2];
    if (!kind && life < 21) *rows++ = &weights.life_left[clamp((life + 3) / 3, 7)];
    if (time < 22) *rows++ = &weights.last_rounds[kind][clamp((time + 2) / 2, 11)];
    rows = add_weapon_rows(front, ant, add_company_rows(features, ant, rows));
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++)
        if (tower->site != NOWHERE)
            relate(ant, tower->site, role_of(front, tower), tower->cooldown <= 1, rows), rows += PAIR_ROWS;
    facts->count = (int)(rows - facts->rows);
}

/* The row for a tower that the enemy's storm is over or beside, or NULL. */
static inline const Row *storm_damage_row(const Front *front, int site, int tier) {
    Area storm = front->enemy_storm;
    if (storm.left <= 1 || distance(storm.centre, site) > WEAPON_RADIUS + 1) return NULL;
    return &weights.tower_in_storm[tier][(storm.left - 2) % 5][distance(storm.centre, site) <= WEAPON_RADIUS];
}

static inline void describe_towers(const Front *front, Terms *general) {
    add_term(general, &weights.towers[front->tower_count], 1);
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
        add_term(general, &weights.tower_health[tower->tier][tower->hp], 1);
        if (tower->site == NOWHERE) continue;
        add_term(general, &weights.tower[role_of(front, tower)][halves.number[tower->site]], 1);
        const Row *damage = storm_damage_row(front, tower->site, tower->tier);
        if (damage) add_term(general, damage, 1);
        if (!produces(tower->type)) continue;
        add_term(general, &weights.production[tower->cooldown], 1);
        add_term(general, &weights.brood_timing[clamp((front->enemy_storm_due - front->round + 2) / 4, 9)],
                 1);
    }
}

static inline void describe_general(const Front *front, float coins, float riches, Terms *general) {
    add_blend(general, weights.wealth, 1, wealth_place(riches));
    add_blend(general, weights.coins, 1, wealth_place(coins));
    add_blend(general, weights.time[front->ant_level > 0], 1, time_place((float)(ROUNDS - front->round)));
    add_blend(general, weights.cooldown, 1, (float)front->storm_cooldown / 5);
    add_term(general, &weights.hatcheries[front->hatchery_count], 1);
    add_term(general, &weights.spawn_phase[front->round % 9], 1);
    add_term(general, &weights.enemy_wealth[front->own_ant_level > 0][least(front->enemy_wealth / 70, 7)], 1);
    if (front->emp.left) add_term(general, &weights.emp_left[front->emp.left], 1);
    if (front->storm.left > 1) {
        add_term(general, &weights.storm_left[front->storm.left], 1);
        add_term(general, &weights.storm_centre[halves.number[front->storm.centre]],
                 (float)front->storm.left / 10);
    }
    describe_towers(front, general);
}

/* The towers must have fired, and the ants not yet moved. A tower that stands NOWHERE has been paid for, and
   awaits a site. */
static inline void describe(const Front *front, Features *features) {
    int bounties = 0;
    features->ant_count = features->told.count = features->general.count = 0;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        if (ant->hp > 0)
            features->ants[features->ant_count++].ant = ant;
        else
            bounties += bounty(ant);
    float riches = wealth(front) + (float)bounties, left = (float)(ROUNDS - front->round);
    features->guess =
        (left < 60 ? left / 60 : 1) * 0.0125f * (riches + (riches < 300 ? riches : 300)) - 0.04f * left;
    add_blend(&features->told, weights.told_wealth[0], KINDS, wealth_place(riches));
    add_blend(&features->told, weights.told_cooldown[0], KINDS, (float)front->storm_cooldown / 5);
    add_term(&features->told, weights.told_towers[front->tower_count], 1);
    describe_general(front, (float)(front->coins + bounties), riches, &features->general);
    for (int at = 0; at < features->ant_count; at++)
        describe_ant(front, features, &features->ants[at], riches >= STORM_PRICE);
}

#endif
