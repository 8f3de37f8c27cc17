/* What the network is told of a position between two turns. Most facts are scaled to about 0 to 1.

   A *target* is a well or a sub, whoever owns it. Side 0 has just moved, and side 1 is about to. */
#ifndef FACTS_H
#define FACTS_H

#include "menace.h"

/* The facts of each side. */
enum {
    PURSE,
    ROOT_PURSE,
    SMALL_CHANGE,
    PAYS_STRIKE,
    PAYS_RUSH,
    EARNINGS,
    ROOT_EARNINGS,
    WELL_COUNT,
    UNBUILT_LEVELS,
    GUARD,
    ROOT_GUARD,
    THIN_GUARD,
    OUTPUT_1,
    OUTPUT_2,
    WALL_1,
    WALL_2,
    PACE_1,
    PACE_2,
    MOVES_1,
    MOVES_2,
    CLIMBER,
    HAS_WEAPONS,
    WEAPON_READY,
    SPARE_SOLDIERS,
    DRY_LAND,
    SECOND_STACK,
    THIRD_STACK,
    SECOND_NEAR,    /* How near the largest other stack is to the main. */
    REINFORCEMENTS, /* The other stacks' soldiers, by how near they are to the main. */
    BOGGED_STACKS,
    SUB_COUNT,
    SUB_YIELD,
    SUBS_AT_HAND,
    MAIN_IN_BOG,
    MAIN_ON_MOUNTAIN,
    MAIN_OFF_CENTRE,
    MAIN_ROOM,
    MAIN_REGION,
    LAND_AT_HAND, /* Where it could recruit beside its own main. */
    FOOTHOLDS,    /* The same, beside the enemy's. */
    RUSH_WAIT,
    RUSH_READY,
    STRIKE_WAIT,
    STRIKE_READY,
    ATTACK_AURA,
    DEFENCE_AURA,
    /* Four views of the coins that it lacks for a capture. */
    CAN_CAPTURE,
    NEARLY_CAPTURES,
    CAPTURE_IN_SIGHT,
    CAPTURES_SOON,
    /* Of its largest stack against the enemy's main. */
    FORCE_PRICE,
    FORCE_PAID,
    FORCE_PAID_SOON,
    FORCE_RATIO,
    NEAR_ON_FOOT,
    NEAR_WITH_RUSH,
    RUSHERS,
    ZONE_SIZE,
    /* How few safe cells its main can walk or rush to, now and once the enemy has come nearer. */
    NO_WALK,
    NO_RUSH,
    NO_WALK_SOON,
    NO_RUSH_SOON,
    SIDE_FACTS
};

/* The facts of the whole game follow those of the two sides. */
enum { ALWAYS = 2 * SIDE_FACTS, SEAT, AGE, YOUTH, GROWTH_PHASE, MAINS_APART, MAINS_IN_RANGE, FACTS };

/* The facts of one side's claim to a target. */
enum {
    MAIN_ON_FOOT,
    MAIN_ESCORTED,
    MAIN_WITH_RUSH,
    MAIN_SOON, /* It counts the wait for soldiers. */
    MAIN_SPARE,
    STACK_ABLE,   /* How near another stack is that could take it. */
    STACK_ALMOST, /* The same for any stack, with each missing soldier as two steps. */
    DELAY,
    IS_NEXT,
    AT_ONCE,
    AT_ONCE_BY_RUSH,
    IN_ZONE,
    WELLS_AROUND,
    CLAIM_FACTS
};

/* The target's own facts follow the two claims. */
enum {
    EXISTS = 2 * CLAIM_FACTS,
    YIELD,
    GARRISON,
    LARGE_GARRISON,
    ON_MOUNTAIN,
    FREE_WELLS_AROUND,
    RACE,
    TARGET_FACTS
};

/* A kind is a well or a sub, of either side or of none. Subs beyond the first few are only counted. */
enum { TARGETS = 16, TARGET_KINDS = 6 };

typedef struct {
    float game[FACTS];
    float targets[TARGET_FACTS][TARGETS]; /* A fact to a row, so that one loop fills it for all targets. */
    uint8_t kinds[TARGETS];
    int target_count;
} Facts;

/* What is worked out for a side on the way to its facts. */
typedef struct {
    int player, income, money, lacking;
    Stacks stacks;
    CellSet wells;
    CellSet zone, later_zone; /* Where the enemy's main could be taken, now and with some more income. */
} Camp;

/* The places after the last target hold a harmless cell. */
typedef struct {
    int count, cells[TARGETS], owners[TARGETS], garrisons[TARGETS], is_well[TARGETS];
} Targets;

/* The rounds that count as soon, and how far beyond a side's coins a price is still worked out. */
enum { SOON = 3, FORESIGHT = 70 };

static inline float closeness(int steps) { return 4.0f / (4 + steps); }
static inline float soft_sign(int lead, int scale) { return (float)lead / (abs(lead) + scale); }
static inline float root_of(int number) { return sqrtf(number); }

static inline void note_holdings(const Game *game, Camp *camp, float *facts) {
    int home = home_of(game, camp->player);
    for (int at = 2; at < game->general_count; at++) {
        const General *general = &game->generals[at];
        if (game->owner[general->cell] != camp->player) continue;
        int level = general->levels[PRODUCTION], output = level ? 2 * level : 1;
        if (general->kind == WELL) {
            insert(&camp->wells, general->cell);
            camp->income += output;
            facts[WELL_COUNT] += 0.3f;
            facts[UNBUILT_LEVELS] += 0.15f * (3 - level);
        } else {
            facts[SUB_COUNT] += 0.4f;
            facts[SUB_YIELD] += 0.3f * output;
            facts[SUBS_AT_HAND] += 0.5f * (chebyshev(general->cell, home) <= SKILL_RANGE);
        }
    }
    camp->money = next_coins(game, camp->player, camp->income);
    facts[PURSE] = smaller(camp->money, 600) / 80.0f;
    facts[ROOT_PURSE] = root_of(smaller(camp->money, 1500) + 4) / 5 - 1;
    facts[SMALL_CHANGE] = smaller(camp->money, 40) / 40.0f;
    facts[PAYS_STRIKE] = camp->money >= STRIKE_PRICE;
    facts[PAYS_RUSH] = camp->money >= RUSH_PRICE;
    facts[EARNINGS] = camp->income / 8.0f;
    facts[ROOT_EARNINGS] = root_of(camp->income + 1) - 2;
}

static inline void note_main(const Game *game, int player, float *facts) {
    const General *main = &game->generals[player];
    const Side *side = &game->sides[player];
    const Survey *survey = survey_from(side->techs[CLIMB], main->cell);
    int soldiers = game->army[main->cell], round = next_round(game, player);
    facts[GUARD] = smaller(soldiers, 300) / 40.0f;
    facts[ROOT_GUARD] = root_of(smaller(soldiers, 900) + 1) / 3 - 1;
    facts[THIN_GUARD] = larger(STRIKE_DAMAGE + 4 - soldiers, 0) / 20.0f;
    for (int level = 0; level < 2; level++) {
        facts[OUTPUT_1 + level] = main->levels[PRODUCTION] > level;
        facts[WALL_1 + level] = main->levels[DEFENCE] > level;
        facts[PACE_1 + level] = main->levels[MOBILITY] > level;
        facts[MOVES_1 + level] = side->techs[ARMY_MOVES] > level;
    }
    facts[CLIMBER] = side->techs[CLIMB];
    facts[HAS_WEAPONS] = side->techs[WEAPONS];
    facts[WEAPON_READY] = can_fire(game, player);
    facts[MAIN_IN_BOG] = has(&terrain.bogs, main->cell);
    facts[MAIN_ON_MOUNTAIN] = !has(&terrain.open[climbs(game, !player)], main->cell);
    facts[MAIN_OFF_CENTRE] = manhattan(main->cell, CENTRE) / 7.0f - 1;
    facts[MAIN_ROOM] = survey->room / 12.0f - 1;
    facts[MAIN_REGION] = survey->region / 50.0f - 1;
    facts[RUSH_WAIT] = larger(main->ready[RUSH] - round, 0) / 4.0f;
    facts[RUSH_READY] = main->ready[RUSH] <= round;
    facts[STRIKE_WAIT] = larger(main->ready[STRIKE] - round, 0) / 9.0f;
    facts[STRIKE_READY] = main->ready[STRIKE] <= round;
    facts[ATTACK_AURA] = strength(game, main->cell, COMMAND) - 1;
    facts[DEFENCE_AURA] = strength(game, main->cell, FORTIFY) / trait_of(main, DEFENCE) - 1;
}

static inline void note_field(const Game *game, const Camp *camp, float *facts) {
    const Stacks *stacks = &camp->stacks;
    CellSet land = game->land[camp->player];
    int home = stacks->cells[0], spare = -game->army[home];
    const uint8_t *steps = survey_from(climbs(game, camp->player), home)->on_foot;
    FOR_CELLS(cell, land) spare += game->army[cell];
    facts[SPARE_SOLDIERS] = smaller(spare - size_of(land), 400) / 40.0f;
    facts[DRY_LAND] = size_of(without(land, terrain.bogs)) / 20.0f;
    facts[LAND_AT_HAND] = size_of(both(land, within_range(only(home)))) / 8.0f;
    facts[FOOTHOLDS] = root_of(size_of(both(land, within_range(only(home_of(game, !camp->player)))))) / 2;
    for (int at = 1; at < stacks->count; at++) {
        int cell = stacks->cells[at], soldiers = smaller(game->army[cell] - 1, 200);
        if (at <= 2) facts[SECOND_STACK + at - 1] = root_of(soldiers) / 4;
        if (at == 1) facts[SECOND_NEAR] = closeness(steps[cell]) * soft_sign(soldiers, 6);
        facts[REINFORCEMENTS] += closeness(steps[cell]) * soldiers / 15;
        facts[BOGGED_STACKS] += 0.5f * has(&terrain.bogs, cell);
    }
}

static inline void note_menace(const Game *game, Camp *camp, float *facts) {
    int player = camp->player, cell = largest_stack(game, &camp->stacks), prey = home_of(game, !player);
    int level = game->sides[player].techs[ARMY_MOVES], price = force_price(game, player, &camp->stacks, cell);
    int left = camp->money - price, later = left + SOON * camp->income;
    const Survey *survey = survey_from(climbs(game, player), cell);
    int rushers = count_leaders(game, &camp->stacks, cell, prey, &(Assault){0});
    camp->lacking = lacking_coins(game, player, &camp->stacks, camp->money, FORESIGHT);
    camp->zone = affordable(&survey->attacks, level, rushers, left);
    camp->later_zone = affordable(&survey->attacks, level, larger(rushers, has_leader(game, cell)), later);
    int lacking = larger(camp->lacking, 0);
    facts[CAN_CAPTURE] = !lacking;
    facts[NEARLY_CAPTURES] = larger(20 - lacking, 0) / 20.0f;
    facts[CAPTURE_IN_SIGHT] = 1 - (float)lacking / FORESIGHT;
    facts[CAPTURES_SOON] = lacking < FORESIGHT ? (camp->income + 1.0f) / (camp->income + 1 + lacking) : 0;
    facts[FORCE_PRICE] = price / 100.0f;
    facts[FORCE_PAID] = soft_sign(left - RUSH_PRICE, 15);
    facts[FORCE_PAID_SOON] = soft_sign(later + SOON * camp->income - RUSH_PRICE, 40);
    facts[FORCE_RATIO] =
        2 * (game->army[cell] + 1) /
        (game->army[cell] + 2 + game->army[prey] * trait_of(&game->generals[!player], DEFENCE));
    facts[NEAR_ON_FOOT] = 2 * closeness(survey->on_foot[prey]);
    facts[NEAR_WITH_RUSH] = 2 * closeness(survey->with_rush[prey]);
    facts[RUSHERS] = rushers;
    facts[ZONE_SIZE] = root_of(size_of(camp->later_zone)) / 8;
}

static inline float scarcity(CellSet cells, CellSet barred) {
    return 2.0f / (2 + size_of(without(cells, barred)));
}

static inline void note_escapes(const Game *game, const Camp *camp, const Camp *enemy, float *facts) {
    const General *main = &game->generals[camp->player];
    int level = main->levels[MOBILITY] + (camp->money >= upgrade_price(main, MOBILITY));
    int steps = smaller(1 << level, MOVES[game->sides[camp->player].techs[ARMY_MOVES]]);
    CellSet free =
        without(without(terrain.open[climbs(game, camp->player)], routes.wells), routes.neutral_subs);
    CellSet walks = only(main->cell), chase = enemy->later_zone;
    while (steps--) walks = either(walks, both(within_step(walks), free));
    bool can_rush = camp->money >= RUSH_PRICE && main->ready[RUSH] <= next_round(game, camp->player);
    CellSet rushes = can_rush ? both(within_range(walks), free) : walks;
    for (int step = 0; step < 2; step++)
        chase = both(within_step(chase), terrain.open[climbs(game, enemy->player)]);
    facts[NO_WALK] = scarcity(walks, enemy->zone);
    facts[NO_RUSH] = scarcity(rushes, enemy->zone);
    facts[NO_WALK_SOON] = scarcity(walks, chase);
    facts[NO_RUSH_SOON] = scarcity(rushes, chase);
}

static inline void list_targets(const Game *game, const Camp *camps, Targets *targets, Facts *facts) {
    CellSet free_wells = without(routes.wells, either(camps[0].wells, camps[1].wells));
    *targets = (Targets){.count = smaller(game->general_count - 2, TARGETS)};
    facts->target_count = targets->count;
    for (int at = 0; at < targets->count; at++) {
        const General *general = &game->generals[2 + at];
        int cell = general->cell, owner = game->owner[cell];
        int garrison = smaller((int)(game->army[cell] * trait_of(general, DEFENCE)), 200);
        bool is_high = !has(&terrain.open[0], cell);
        CellSet around = without(survey_from(is_high, cell)->neighbourhood, only(cell));
        targets->cells[at] = cell;
        targets->owners[at] = owner;
        targets->garrisons[at] = garrison;
        targets->is_well[at] = general->kind == WELL;
        facts->kinds[at] = 3 * (general->kind == WELL) + (owner == NEUTRAL ? 2 : owner == game->mover);
        facts->targets[EXISTS][at] = 1;
        facts->targets[YIELD][at] = general->levels[PRODUCTION] / 2.0f;
        facts->targets[GARRISON][at] = 2 * soft_sign(garrison, 8);
        facts->targets[LARGE_GARRISON][at] = garrison / 40.0f;
        facts->targets[ON_MOUNTAIN][at] = is_high;
        facts->targets[FREE_WELLS_AROUND][at] = size_of(both(around, free_wells)) / 2.0f;
        for (int side = 0; side < 2; side++)
            facts->targets[side * CLAIM_FACTS + WELLS_AROUND][at] =
                size_of(both(around, camps[side].wells)) / 2.0f;
    }
}

static inline void look_up(const uint8_t *distances, const Targets *targets, int *steps) {
    for (int at = 0; at < TARGETS; at++) steps[at] = distances[targets->cells[at]];
}

/* For each target, the steps of the nearest stack that could take it, and the same with missing soldiers
   counted. */
static inline void measure_stacks(const Game *game, const Camp *camp, const Targets *targets,
                                  const int *garrisons, int *restrict able, int *restrict almost) {
    int steps[TARGETS];
    for (int at = 0; at < TARGETS; at++) able[at] = almost[at] = FAR;
    for (int stack = 1; stack < camp->stacks.count; stack++) {
        int cell = camp->stacks.cells[stack], soldiers = game->army[cell];
        look_up(survey_from(climbs(game, camp->player), cell)->on_foot, targets, steps);
        for (int at = 0; at < TARGETS; at++) {
            int missing = larger(garrisons[at] + steps[at] + 1 - soldiers, 0);
            able[at] = smaller(able[at], steps[at] + FAR * missing);
            almost[at] = smaller(almost[at], steps[at] + 2 * missing);
        }
    }
    /* Land grows, so a cell that is too small to be a stack may still take the well beside it. */
    CellSet border = both(without(within_step(game->land[camp->player]), game->land[camp->player]),
                          terrain.open[climbs(game, camp->player)]);
    for (int at = 0; at < targets->count; at++) {
        if (!has(&border, targets->cells[at])) continue;
        for (int way = 0; way < 4; way++) {
            int cell = targets->cells[at] + STEPS[way];
            if (!on_board(cell) || game->owner[cell] != camp->player || cell == camp->stacks.cells[0])
                continue;
            int missing = larger(garrisons[at] + 2 - game->army[cell], 0);
            if (!missing) able[at] = 1;
            almost[at] = smaller(almost[at], 1 + 2 * missing);
        }
    }
}

/* `delays` gets the army moves until the side could have each target. */
static inline void note_claims(const Game *game, const Camp *camp, const Targets *targets,
                               float (*restrict facts)[TARGETS], int *restrict delays) {
    const General *main = &game->generals[camp->player];
    const Survey *survey = survey_from(climbs(game, camp->player), main->cell);
    int player = camp->player, moves = MOVES[game->sides[player].techs[ARMY_MOVES]],
        level = main->levels[PRODUCTION];
    int soldiers = game->army[main->cell] + (player < game->mover ? 1 << level : 0), soonest = FAR - 1;
    int rush_moves = camp->money >= RUSH_PRICE && main->ready[RUSH] <= next_round(game, player) ? moves : 0;
    int garrisons[TARGETS], on_foot[TARGETS], escorted[TARGETS], with_rush[TARGETS], able[TARGETS],
        almost[TARGETS];
    for (int at = 0; at < TARGETS; at++)
        garrisons[at] = targets->garrisons[at] * (targets->owners[at] != player);
    look_up(survey->on_foot, targets, on_foot);
    look_up(survey->with_rush, targets, with_rush);
    look_up(distances_to(game, player, ESCORTED, main->cell), targets, escorted);
    measure_stacks(game, camp, targets, garrisons, able, almost);
    for (int at = 0; at < TARGETS; at++) {
        int steps = smaller(on_foot[at], escorted[at]), spare = soldiers - 1 - garrisons[at] - steps;
        int delay = steps + (larger(-spare, 0) * 2 >> level);
        delays[at] = smaller(smaller(delay, able[at]), FAR);
        facts[MAIN_ON_FOOT][at] = 2 * closeness(on_foot[at]);
        facts[MAIN_ESCORTED][at] = 2 * closeness(escorted[at]);
        facts[MAIN_WITH_RUSH][at] = 2 * closeness(with_rush[at]);
        facts[MAIN_SOON][at] = 2 * closeness(delay);
        facts[MAIN_SPARE][at] = soft_sign(spare, 6);
        facts[STACK_ABLE][at] = 2 * closeness(able[at]);
        facts[STACK_ALMOST][at] = 2 * closeness(almost[at]);
        facts[DELAY][at] = smaller(delays[at], 30) / 15.0f - 1;
        facts[AT_ONCE][at] = (able[at] <= moves) | ((on_foot[at] <= moves) & (spare >= 0));
        facts[AT_ONCE_BY_RUSH][at] =
            (with_rush[at] <= rush_moves) & (soldiers > garrisons[at] + with_rush[at] + 1);
        soonest =
            smaller(soonest, delays[at] + FAR * ((targets->owners[at] == player) | !targets->is_well[at]));
    }
    for (int at = 0; at < TARGETS; at++)
        facts[IS_NEXT][at] = larger(3 - larger(delays[at] - soonest, 0), 0) / 3.0f;
    for (int at = 0; at < targets->count; at++)
        facts[IN_ZONE][at] =
            0.5f * (has(&camp->zone, targets->cells[at]) + has(&camp->later_zone, targets->cells[at]));
}

static inline void gather_facts(const Game *game, Facts *facts, Camp camps[2]) {
    Targets targets;
    int delays[2][TARGETS], first = home_of(game, 0), second = home_of(game, 1);
    memset(facts->game, 0, sizeof facts->game);
    for (int side = 0; side < 2; side++) {
        int player = side ? game->mover : !game->mover;
        float *own = facts->game + side * SIDE_FACTS;
        camps[side] = (Camp){.player = player, .stacks = stacks_of(game, player)};
        note_holdings(game, &camps[side], own);
        note_main(game, player, own);
        note_field(game, &camps[side], own);
        note_menace(game, &camps[side], own);
    }
    list_targets(game, camps, &targets, facts);
    for (int side = 0; side < 2; side++) {
        note_escapes(game, &camps[side], &camps[!side], facts->game + side * SIDE_FACTS);
        note_claims(game, &camps[side], &targets, facts->targets + side * CLAIM_FACTS, delays[side]);
    }
    for (int at = 0; at < TARGETS; at++)
        facts->targets[RACE][at] = soft_sign(delays[1][at] - delays[0][at] - 1, 3);
    facts->game[ALWAYS] = 1;
    facts->game[SEAT] = game->mover;
    facts->game[AGE] = smaller(game->round, 100) / 50.0f;
    facts->game[YOUTH] = 10.0f / (10 + game->round);
    facts->game[GROWTH_PHASE] = (game->round - 1) % 10 / 9.0f;
    facts->game[MAINS_APART] = manhattan(first, second) / 8.0f - 1;
    facts->game[MAINS_IN_RANGE] = 2 * closeness(chebyshev(first, second));
}

#endif
