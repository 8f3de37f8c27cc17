/* What stays the same while one player plans a turn: the prices of things, and the enemy's reach over each
   cell. Enemies cannot move during the turn, so a cell's threats are worked out once, when first needed. */
#ifndef OUTLOOK_H
#define OUTLOOK_H

#include "exchange.h"
#include "footing.h"
#include "weights.h"

/* From the last call, a side that trails must attack. In the
   closing rounds, units lose their worth. */
enum { LAST_CALL = 78, CLOSING_ROUNDS = 12, LONGEST_RANGE = 4, FARTHEST_STRIKE = 7 };

/* The weights for one kind of unit. The last six count only for the mover's units. */
typedef struct {
    float approach, invasion, aura, light, salamander;
    float menace, cohesion, flank, hunt, pressure, pass;
} Temper;

/* The sums over an army. */
typedef struct {
    float worth;
    int windfall; /* The attack that a Wind Blessing could bring to the enemy's miracle. */
    Slots alive, engaged, besiegers;
    ByMoves raid_attack[2], raid_bulk[2], guards[2]; /* By the raiders' layer. */
    uint8_t steps_to[BARRACKS];
} Tally;
static const Tally NO_UNITS = {.steps_to = {NO_PATH, NO_PATH, NO_PATH, NO_PATH}};

typedef struct {
    Tally tally;
    Fighter fighters[MOST_UNITS];
} Force;

/* Multipliers of the weights, by which a search asks for a bolder or a more careful plan. */
typedef struct {
    float urge, caution, initiative, guard;
    float drift; /* Not a multiplier: the worth of a step along the abyss. */
} Stance;
static const Stance BALANCED = {1, 1, 1, 1, 0};

/* The enemies as seen from one cell. Arrays of two are by layer. */
typedef struct {
    Slots attackers[2], within[LONGEST_RANGE + 2]; /* within[n] has those nearer than n. */
    uint64_t counts;                               /* Byte n counts those within n steps. */
    int16_t menace[2];                             /* The attack that is one move from reaching the cell. */
    int8_t nearest;
    bool flammable;
} Threats;

typedef struct {
    const Position *start;
    int me, centre;
    Stance stance;
    float body[KINDS][4], fade, kill_price;
    Temper tempers[KINDS];
    /* These are by player. */
    float damage_price[2], urge[2], barrack_price[2][BARRACKS], raid_price[2][RAID_MOVES];
    int8_t boost[MOST_UNITS]; /* The attack that each enemy can gain before it strikes. */
    int8_t blow[MOST_UNITS],
        strike_radius[MOST_UNITS];    /* Its attack with that, and its move plus its range. */
    Slots fliers, gunners;            /* The enemies that fly, and those that hit fliers. */
    Slots ranging[LONGEST_RANGE + 1]; /* Those whose range includes that distance. */
    bool flame_ready;
    float claim[NO_PATH + 1]; /* The share of a barrack's worth that a unit has from that many steps away. */
    /* The enemy's force changes only with a blow, so the last one is kept, with the units that it was made
     * of. */
    Force enemy_force;
    Unit enemy_units[MOST_UNITS];
    bool known[CELLS];
    Threats threats[CELLS];
} Outlook;

static inline float magnitude(float value) { return value < 0 ? -value : value; }

static inline bool casts_next_turn(const Army *army, int artifact) {
    bool ready =
        army->readiness == miracle_READY || (army->readiness == miracle_COOLING && army->artifact_timer == 1);
    return army->artifact == artifact && ready && army->max_mana + 1 >= miracle_ARTIFACT_MANA.v[artifact];
}

/* The worth of the two miracles' health to the owner of the first. A lead matters more as time runs out. */
static inline float miracle_balance(int own_hp, int enemy_hp, int round) {
    float lost = MIRACLE_HP - own_hp, dealt = MIRACLE_HP - enemy_hp, lead = dealt - lost;
    float late = round / (float)miracle_ROUNDS;
    return (float)DAMAGE_WORTH * lead + (float)PERIL_WORTH * (dealt * dealt - lost * lost) / MIRACLE_HP +
           (float)LEAD_WORTH * (0.5f + 2 * late * late) * lead / (magnitude(lead) + 5 - 4 * late);
}

static inline void price_bodies(Outlook *outlook) {
    const double bodies[][3] = {{SWORDSMAN_1, SWORDSMAN_2, SWORDSMAN_3},
                                {ARCHER_1, ARCHER_2, ARCHER_3},
                                {BAT_1, BAT_2, BAT_3},
                                {PRIEST_1, PRIEST_2, PRIEST_3}};
    int round = outlook->start->round;
    float copy = EARLY_COPY_COST + (LATE_COPY_COST - EARLY_COPY_COST) * lesser(round, 30) / 30;
    outlook->fade = lesser(CLOSING_ROUNDS, miracle_ROUNDS - round) / (float)CLOSING_ROUNDS;
    for (int kind = 0; kind < KINDS; kind++) {
        for (int level = 1; level <= 3; level++) {
            float body = stats[kind][level].mana * (kind == FROST ? FROST_WORTH : VOLCANO_WORTH);
            if (kind <= PRIEST) body = bodies[kind][level - 1];
            body -= copy * (kind == SWORDSMAN ? SWORDSMAN_COPY_FACTOR : 1);
            outlook->body[kind][level] = outlook->fade * (kind == INFERNO ? INFERNO_WORTH : body);
        }
    }
}

static inline void set_tempers(Outlook *outlook) {
    Temper *tempers = outlook->tempers;
    for (int kind = 0; kind < KINDS; kind++)
        tempers[kind] = (Temper){.approach = MELEE_APPROACH,
                                 .invasion = MELEE_INVASION,
                                 .aura = OTHER_AURA,
                                 .menace = MELEE_MENACE,
                                 .cohesion = COHESION,
                                 .flank = FLANK_COST,
                                 .hunt = HUNT,
                                 .pressure = MELEE_PRESSURE,
                                 .pass = PASS_HOLD};
    tempers[ARCHER] = (Temper){.approach = ARCHER_APPROACH,
                               .invasion = ARCHER_INVASION,
                               .aura = ARCHER_AURA,
                               .menace = RANGED_MENACE,
                               .cohesion = COHESION,
                               .flank = FLANK_COST,
                               .hunt = ARCHER_HUNT,
                               .pressure = RANGED_PRESSURE,
                               .pass = PASS_COVER};
    tempers[BAT] = (Temper){
        .approach = BAT_APPROACH, .invasion = BAT_INVASION, .aura = OTHER_AURA, .menace = BAT_MENACE};
    tempers[PRIEST] = (Temper){.approach = PRIEST_APPROACH,
                               .invasion = PRIEST_APPROACH,
                               .aura = PRIEST_AURA,
                               .menace = PRIEST_MENACE,
                               .cohesion = PRIEST_COHESION};
    bool windy = casts_next_turn(&outlook->start->armies[1 - outlook->me], WIND);
    for (int kind = 0; kind < KINDS; kind++) {
        tempers[kind].menace += windy * WIND_MENACE;
        tempers[kind].salamander = kind == ARCHER ? SALAMANDER_ARCHER : kind == PRIEST ? 0 : SALAMANDER_WORTH;
        tempers[kind].light = LIGHT_WORTH * (kind == ARCHER ? 1 : 0.4);
    }
}

static inline void price_goals(Outlook *outlook, int player, float strength_share) {
    const Position *position = outlook->start;
    int round = position->round, own_hp = position->armies[player].miracle_hp;
    int enemy_hp = position->armies[1 - player].miracle_hp;
    const int typical_blow = 3;
    outlook->damage_price[player] =
        (miracle_balance(own_hp, enemy_hp - typical_blow, round) - miracle_balance(own_hp, enemy_hp, round)) /
        typical_blow;
    float urge = 1 + STRENGTH_URGE * (2 * strength_share - 1);
    if (leader(position) != player) urge += TRAILING_URGE * round / miracle_ROUNDS;
    if (leader(position) != player && round >= LAST_CALL) urge += CLOSING_URGE;
    if (own_hp > enemy_hp) urge -= LEADING_CALM;
    outlook->urge[player] = urge;

    /* Player 0 sees the barracks in this order, and player 1 sees their mirror images. */
    const double sites[] = {FAR_BARRACK, NEAR_BARRACK, ENEMY_BARRACK, HOME_BARRACK};
    for (int site = 0; site < BARRACKS; site++)
        outlook->barrack_price[player][site] = outlook->fade * sites[site ^ player];

    int turns_left = (miracle_ROUNDS - round - (player == outlook->me)) / 2;
    float price = outlook->damage_price[player] * (player == outlook->me ? OWN_RAID : ENEMY_RAID);
    for (int moves = 1; moves <= RAID_MOVES; moves++, price *= RAID_FADE)
        outlook->raid_price[player][moves - 1] = moves < turns_left ? price : 0;
}

/* Priests move before the blows fall, so any that is near enough may add its aura. */
static inline int possible_boost(const Army *army, const Unit *unit) {
    int boost = !unit->light && casts_next_turn(army, LIGHT) ? 2 : 0;
    for (const Unit *other = army->units; other < army->units + army->count; other++) {
        if (other->kind != PRIEST || other == unit) continue;
        int beyond = distance[other->cell][unit->cell] - priest_radius(other);
        boost += beyond > 0 && beyond < stats_of(other)->move;
    }
    return boost;
}

static inline int centre_of(const Army *army, int player) {
    int x = 0, y = 0, total = 0;
    for (const Unit *unit = army->units; unit < army->units + army->count; unit++) {
        int weight = unit->kind == BAT ? 0 : unit->max_hp;
        x += weight * cell_x[unit->cell], y += weight * cell_y[unit->cell], total += weight;
    }
    return total ? cell_at(x / total, y / total) : miracle_cell[player];
}

static inline void study_enemies(Outlook *outlook, const Army *enemy) {
    outlook->fliers = outlook->gunners = 0;
    outlook->flame_ready = casts_next_turn(enemy, FLAME);
    memset(outlook->ranging, 0, sizeof outlook->ranging);
    for (int slot = 0; slot < enemy->count; slot++) {
        const Unit *unit = &enemy->units[slot];
        outlook->boost[slot] = possible_boost(enemy, unit);
        outlook->blow[slot] = attack_of(unit) + outlook->boost[slot];
        outlook->strike_radius[slot] = stats_of(unit)->farthest + stats_of(unit)->move;
        outlook->fliers |= (Slots)(unit->kind == BAT) << slot;
        outlook->gunners |= (Slots)hits_air(unit->kind) << slot;
        for (int steps = stats_of(unit)->nearest; steps <= stats_of(unit)->farthest; steps++)
            outlook->ranging[steps] |= (Slots)(outlook->blow[slot] > 0) << slot;
    }
}

/* `position` must outlive the outlook. */
static inline void look_out(Outlook *outlook, const Position *position) {
    int me = position->mover;
    const Army *own = &position->armies[me], *enemy = &position->armies[1 - me];
    outlook->start = position, outlook->me = me, outlook->stance = BALANCED;
    outlook->centre = centre_of(own, me);
    survey_footings();
    price_bodies(outlook);
    set_tempers(outlook);
    float strength[2] = {10, 10}; /* A head start for both, so that one early unit is no great lead. */
    for (int player = 0; player < 2; player++)
        for (int slot = 0; slot < position->armies[player].count; slot++) {
            const Unit *unit = &position->armies[player].units[slot];
            strength[player] += unit->kind == INFERNO ? unit->hp : stats_of(unit)->mana;
        }
    for (int player = 0; player < 2; player++)
        price_goals(outlook, player, strength[player] / (strength[0] + strength[1]));

    /* Kills decide only if the miracles end level. */
    bool level = own->miracle_hp == enemy->miracle_hp;
    outlook->kill_price = KILL_WORTH * (level ? 1 + position->round / 50.0 : 0.3);
    study_enemies(outlook, enemy);
    for (int steps = 0; steps <= NO_PATH; steps++)
        outlook->claim[steps] = (float)CLAIM_SHARE / (1 + (float)CLAIM_FADE * steps);
    outlook->enemy_force.tally = NO_UNITS;
    memset(outlook->enemy_units, 0, sizeof outlook->enemy_units);
    memset(outlook->known, 0, sizeof outlook->known);
}

static inline void find_threats(Outlook *outlook, int cell) {
    const Army *enemy = &outlook->start->armies[1 - outlook->me];
    Threats threats = {.nearest = NO_PATH};
    Slots rings[FARTHEST_STRIKE + 2] = {0};
    for (int slot = 0; slot < enemy->count; slot++) {
        int steps = lesser(distance[cell][enemy->units[slot].cell], FARTHEST_STRIKE + 1);
        int blow = outlook->blow[slot] * (steps <= outlook->strike_radius[slot]);
        threats.nearest = lesser(threats.nearest, distance[cell][enemy->units[slot].cell]);
        rings[steps] |= 1u << slot;
        threats.counts += 0x0101010101010101ull << 4 * steps << 4 * steps; /* One shift by 64 is undefined. */
        threats.menace[GROUND] += blow;
        threats.menace[AIR] += blow * (outlook->gunners >> slot & 1);
    }
    for (int steps = 0; steps <= LONGEST_RANGE; steps++) {
        threats.within[steps + 1] = threats.within[steps] | rings[steps];
        threats.attackers[GROUND] |= rings[steps] & outlook->ranging[steps];
    }
    threats.attackers[AIR] = threats.attackers[GROUND] & outlook->gunners;
    threats.flammable = outlook->flame_ready && near_flame_zone(outlook->start, 1 - outlook->me, cell, 2);
    outlook->threats[cell] = threats;
    outlook->known[cell] = true;
}

static inline const Threats *threats_at(Outlook *outlook, int cell) {
    if (!outlook->known[cell]) find_threats(outlook, cell);
    return &outlook->threats[cell];
}

/* The enemies that one of the mover's units would reach from a cell, including any that died this turn. */
static inline Slots targets_from(Outlook *outlook, const Unit *unit, int cell) {
    const Slots *within = threats_at(outlook, cell)->within;
    Slots targets = within[stats_of(unit)->farthest + 1] & ~within[stats_of(unit)->nearest];
    return hits_air(unit->kind) ? targets : targets & ~outlook->fliers;
}

#endif
