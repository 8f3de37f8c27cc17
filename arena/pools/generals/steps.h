/* The steps that a turn is built from. A step is one command, or a few that only make sense together. */
#ifndef STEPS_H
#define STEPS_H

#include "jobs.h"
#include "stance.h"
#include "survey.h"
#include "treasury.h"

enum {
    STEP_SEND,
    STEP_RAID,    /* Soldiers go to a target in several moves. */
    STEP_STORM,   /* A leader strikes a target, and then sends the soldiers that take it. */
    STEP_ESCORT,  /* A leader follows its soldiers, and buys mobility if it must. */
    STEP_JOURNEY, /* The main follows a way. */
    STEP_WALK,
    STEP_RUSH,
    STEP_STRIKE,
    STEP_AURA,
    STEP_UPGRADE,
    STEP_RESEARCH,
    STEP_RECRUIT,
};

enum { MOST_STEPS = 400 };

/* A strike or an aura from a cell with no general recruits one there first. */
typedef struct {
    uint8_t kind, from, to;
    int detail; /* The soldiers, steps, skill, trait or technology. */
    Way way;
} Step;

typedef struct {
    const Game *game;
    bool thorough; /* Whether to list steps that are seldom good. */
    bool alarmed;  /* Whether the enemy can take the main, or nearly. */
    Stacks mine, theirs;
    int count;
    Step steps[MOST_STEPS];
} Steps;

static inline void raid(Game *game, int from, int target, int soldiers) {
    const uint8_t *distances = distances_to(game, game->mover, ON_FOOT, target);
    while (from != target && moves_left(game) && soldiers > 0 && controls(game, from)) {
        int to = next_cell(game, from, distances, ON_FOOT);
        if (to == NOWHERE) return;
        move_army(game, from, to, soldiers);
        soldiers =
            to == home_of(game, game->mover) ? smaller(soldiers, game->army[to] - 1) : game->army[to] - 1;
        from = to;
    }
}

static inline int raid_size(const Game *game, int from, int target) {
    return garrison_size(game, target) + toll(game, from, distances_to(game, game->mover, ON_FOOT, target));
}

static inline void take_step(Game *game, const Step *step) {
    int from = step->from, to = step->to;
    if ((step->kind == STEP_STRIKE || step->kind == STEP_AURA) && !is_held(game, from)) recruit(game, from);
    switch (step->kind) {
    case STEP_SEND: move_army(game, from, to, step->detail); break;
    case STEP_RAID: raid(game, from, to, step->detail); break;
    case STEP_STORM:
        strike(game, from, to);
        raid(game, from, to, smaller(raid_size(game, from, to), game->army[from] - 1));
        break;
    case STEP_ESCORT:
        if (!general_on(game, from)->steps) upgrade(game, from, MOBILITY);
        escort(game, from, to);
        break;
    case STEP_JOURNEY: follow_way(game, &step->way); break;
    case STEP_WALK: walk(game, from, to, step->detail); break;
    case STEP_RUSH: rush(game, from, to); break;
    case STEP_STRIKE: strike(game, from, to); break;
    case STEP_AURA: cast_aura(game, from, step->detail); break;
    case STEP_UPGRADE: upgrade(game, from, step->detail); break;
    case STEP_RESEARCH: research(game, step->detail); break;
    default: recruit(game, from);
    }
}

static inline void add_step(Steps *steps, int kind, int from, int to, int detail) {
    if (steps->count < MOST_STEPS)
        steps->steps[steps->count++] = (Step){.kind = kind, .from = from, .to = to, .detail = detail};
}

/* A cell with fewer soldiers may hold no more than the land has grown. */
static inline int least_stack(const Game *game) { return 3 + game->round / 10; }

/* Sends, in each direction, just the soldiers that take the cheapest target that way. */
static inline void add_detachments(Steps *steps, int from) {
    const Game *game = steps->game;
    const uint8_t *distances = survey_from(climbs(game, game->mover), from)->on_foot;
    int spare = game->army[from] - 1, least[4] = {spare, spare, spare, spare};
    for (int at = 2; at < game->general_count; at++) {
        int target = game->generals[at].cell, far = distances[target];
        if (game->owner[target] == game->mover || far == FAR || far == 1) continue;
        int needed = garrison_size(game, target) + far;
        if (needed >= spare) continue;
        const uint8_t *back = distances_to(game, game->mover, ON_FOOT, target);
        for (int way = 0; way < 4; way++)
            if (can_enter(game, from + STEPS[way]) && back[from + STEPS[way]] < far)
                least[way] = smaller(least[way], needed);
    }
    for (int way = 0; way < 4; way++) {
        if (least[way] == spare) continue;
        add_step(steps, STEP_SEND, from, from + STEPS[way], least[way]);
        if (steps->thorough && least[way] + RAID_SPARE < spare)
            add_step(steps, STEP_SEND, from, from + STEPS[way], least[way] + RAID_SPARE);
    }
}

static inline void add_raids(Steps *steps, int from) {
    const Game *game = steps->game;
    const uint8_t *distances = survey_from(climbs(game, game->mover), from)->on_foot;
    int spare = game->army[from] - 1;
    for (int at = 2; at < game->general_count + steps->theirs.count - 1; at++) {
        bool is_general = at < game->general_count;
        int target = is_general ? game->generals[at].cell : steps->theirs.cells[1 + at - game->general_count];
        if (distances[target] < 2 || distances[target] > moves_left(game) ||
            game->owner[target] == game->mover)
            continue;
        if (!is_general && (is_held(game, target) || game->army[target] < least_stack(game))) continue;
        int needed = raid_size(game, from, target);
        if (needed < spare && has_leader(game, from)) add_step(steps, STEP_RAID, from, target, needed);
        if (needed <= spare + game->round / 10) add_step(steps, STEP_RAID, from, target, spare);
    }
}

static inline void add_stack_moves(Steps *steps, int from) {
    const Game *game = steps->game;
    int spare = game->army[from] - 1;
    bool is_main = from == steps->mine.cells[0], is_led = has_leader(game, from);
    bool can_follow =
        is_led &&
        (general_on(game, from)->steps ||
         ((is_main || steps->thorough) && upgrade_price(general_on(game, from), MOBILITY) <= coins(game)));
    for (int way = 0; way < 4; way++) {
        int to = from + STEPS[way];
        if (!can_enter(game, to)) continue;
        int needed = soldiers_to_take(game, from, to);
        if (needed > spare) {
            if (game->owner[to] == !game->mover && (steps->thorough || steps->alarmed))
                add_step(steps, STEP_SEND, from, to, spare);
            continue;
        }
        bool is_prize =
            game->owner[to] != game->mover && (is_held(game, to) || game->army[to] >= least_stack(game));
        add_step(steps, STEP_SEND, from, to, spare);
        if (can_follow && !is_held(game, to)) add_step(steps, STEP_ESCORT, from, to, 0);
        if (needed < spare && (is_prize || (steps->thorough && game->owner[to] != game->mover)))
            add_step(steps, STEP_SEND, from, to, needed);
        if (spare >= (steps->thorough ? 8 : 24) && spare / 2 > needed && (is_main || steps->thorough))
            add_step(steps, STEP_SEND, from, to, spare / 2);
    }
    add_raids(steps, from);
    if (is_main || (steps->thorough && spare >= 10)) add_detachments(steps, from);
}

/* The cells that are too small to be stacks take what lies beside them: any general, and a little land. */
static inline void add_small_moves(Steps *steps, CellSet small) {
    const Game *game = steps->game;
    CellSet foreign = without(terrain.open[climbs(game, game->mover)], game->land[game->mover]);
    CellSet frontier = both(small, within_step(foreign));
    int wanted[NEUTRAL + 1] = {[NEUTRAL] = steps->thorough ? 4 : 1};
    wanted[!game->mover] = wanted[NEUTRAL];
    FOR_CELLS(from, frontier) {
        if (game->army[from] < 2 || is_frozen(game, from)) continue;
        for (int way = 0; way < 4; way++) {
            int to = from + STEPS[way];
            if (!on_board(to) || !has(&foreign, to) || game->army[to] >= game->army[from] - 1) continue;
            if (is_held(game, to) || (!has(&terrain.bogs, to) && wanted[game->owner[to]]-- > 0))
                add_step(steps, STEP_SEND, from, to, game->army[from] - 1);
        }
    }
}

static inline void add_army_moves(Steps *steps) {
    const Game *game = steps->game;
    CellSet small = game->land[game->mover];
    for (int at = 0; at < steps->mine.count; at++) {
        int from = steps->mine.cells[at];
        if (at && game->army[from] < (steps->thorough ? 3 : least_stack(game))) break;
        discard(&small, from);
        if (game->army[from] > 1 && !is_frozen(game, from)) add_stack_moves(steps, from);
    }
    add_small_moves(steps, small);
}

/* A leader that walks alone leaves its soldiers behind, so it mostly walks to where there are more. */
static inline void add_walks(Steps *steps, const General *leader) {
    const Game *game = steps->game;
    CellSet seen = only(leader->cell),
            free = both(game->land[game->mover], terrain.open[climbs(game, game->mover)]);
    int soldiers = game->army[leader->cell];
    for (int far = 1; far <= leader->steps; far++) {
        CellSet next = without(both(within_step(seen), free), seen);
        FOR_CELLS(to, next) {
            if (is_held(game, to)) continue;
            insert(&seen, to);
            if (game->army[to] > soldiers + 1 || (far == 1 && (steps->thorough || soldiers < 3)) ||
                (leader->kind == MAIN && steps->alarmed && (steps->thorough || soldiers < STRIKE_DAMAGE / 2)))
                add_step(steps, STEP_WALK, leader->cell, to, far);
        }
    }
}

/* A rush is mostly worth its price only if it crosses a wall, or ends on a stack or beside a target. */
static inline void add_rushes(Steps *steps, int from) {
    const Game *game = steps->game;
    const uint8_t *distances = survey_from(climbs(game, game->mover), from)->on_foot;
    CellSet landings = within_range(only(from)),
            prizes = within_step(without(routes.wells, game->land[game->mover]));
    FOR_CELLS(to, landings) {
        if (!can_land(game, from, to)) continue;
        int far = distances[to] + (steps->thorough ? 4 : has(&prizes, to) ? 3 : 0);
        if (far >= 6 || (distances[to] > 1 && game->army[to] >= STRIKE_WORTHY))
            add_step(steps, STEP_RUSH, from, to, 0);
    }
}

static inline void add_strikes(Steps *steps, int from) {
    const Game *game = steps->game;
    const uint8_t *distances = survey_from(climbs(game, game->mover), from)->on_foot;
    CellSet cells = without(both(within_range(only(from)),
                                 either(game->land[!game->mover], either(routes.wells, routes.neutral_subs))),
                            game->land[game->mover]);
    FOR_CELLS(to, cells) {
        bool is_general = is_held(game, to);
        if (game->army[to] < (is_general ? 3 : least_stack(game) + 2)) continue;
        if (steps->thorough || steps->alarmed || game->army[to] >= STRIKE_WORTHY)
            add_step(steps, STEP_STRIKE, from, to, 0);
        if (is_general && distances[to] <= moves_left(game) && game->army[from] > distances[to])
            add_step(steps, STEP_STORM, from, to, 0);
    }
}

static inline void add_leader_steps(Steps *steps, const General *leader) {
    const Game *game = steps->game;
    int cell = leader->cell;
    add_walks(steps, leader);
    if (coins(game) >= STRIKE_PRICE && is_ready(game, leader, STRIKE)) add_strikes(steps, cell);
    if (coins(game) >= RUSH_PRICE && is_ready(game, leader, RUSH) &&
        game->army[cell] > (leader->kind == MAIN ? 3 : STRIKE_WORTHY))
        add_rushes(steps, cell);
    if (coins(game) < AURA_PRICE || !steps->alarmed || chebyshev(cell, steps->mine.cells[0]) > SKILL_RANGE)
        return;
    for (int skill = steps->thorough ? COMMAND : FORTIFY; skill <= WEAKEN; skill++)
        if (is_ready(game, leader, skill)) add_step(steps, STEP_AURA, cell, 0, skill);
}

/* The free cell of the mover's with most soldiers in range of a cell, or NOWHERE. */
static inline int recruiting_spot(const Game *game, int near) {
    CellSet spots = both(within_range(only(near)), game->land[game->mover]);
    int best = NOWHERE, most = -UNAFFORDABLE;
    FOR_CELLS(cell, spots) {
        int appeal = 4 * game->army[cell] - manhattan(cell, near) - 8 * has(&terrain.bogs, cell);
        if (!is_held(game, cell) && !is_frozen(game, cell) && appeal > most) best = cell, most = appeal;
    }
    return best;
}

static inline void add_recruits(Steps *steps) {
    const Game *game = steps->game;
    int left = coins(game) - RECRUIT_PRICE;
    if (left < 0 || game->general_count >= MOST_GENERALS) return;
    int beside = recruiting_spot(game, steps->mine.cells[0]),
        second = steps->mine.cells[steps->mine.count > 1];
    if (beside != NOWHERE) add_step(steps, STEP_RECRUIT, beside, 0, 0);
    if (beside != NOWHERE && steps->alarmed && left >= AURA_PRICE)
        add_step(steps, STEP_AURA, beside, 0, FORTIFY);
    if (second != beside && !is_held(game, second) && !is_frozen(game, second) &&
        game->army[second] >= STRIKE_WORTHY)
        add_step(steps, STEP_RECRUIT, second, 0, 0);
    for (int at = 0; at < steps->theirs.count && left >= STRIKE_PRICE; at++) {
        int target = steps->theirs.cells[at];
        int spot = game->army[target] >= STRIKE_WORTHY ? recruiting_spot(game, target) : NOWHERE;
        if (spot != NOWHERE) add_step(steps, STEP_STRIKE, spot, target, 0);
    }
}

static inline void add_upgrades(Steps *steps, const General *general) {
    const Game *game = steps->game;
    for (int trait = PRODUCTION; trait <= MOBILITY; trait++) {
        bool is_usual = trait == PRODUCTION || general->kind == MAIN;
        if (upgrade_price(general, trait) <= coins(game) &&
            (is_usual || (steps->thorough && game->army[general->cell] > 3)))
            add_step(steps, STEP_UPGRADE, general->cell, 0, trait);
    }
}

/* The main's ways, except single steps on foot. They come last, and those with a rush last of all. */
static inline void add_journeys(Steps *steps, int run_up) {
    Way ways[MOST_WAYS];
    for (int at = 1, count = list_ways(steps->game, run_up, ways); at < count && steps->count < MOST_STEPS;
         at++)
        if (ways[at].steps > 1 || ways[at].rushes)
            steps->steps[steps->count++] =
                (Step){STEP_JOURNEY, steps->mine.cells[0], ways[at].end, ways[at].steps, ways[at]};
}

/* `lacking` is what the enemy lacks to take the main if the turn ends here. */
static inline void list_steps(Steps *steps, const Game *game, int lacking, bool thorough) {
    enum { ALARMING = 12 };
    steps->game = game;
    steps->thorough = thorough;
    steps->alarmed = lacking <= (thorough ? 3 : 1) * ALARMING;
    steps->mine = stacks_of(game, game->mover);
    steps->theirs = stacks_of(game, !game->mover);
    steps->count = 0;
    if (moves_left(game)) add_army_moves(steps);
    for (const General *general = game->generals; general < game->generals + game->general_count; general++) {
        if (!controls(game, general->cell)) continue;
        add_upgrades(steps, general);
        if (general->kind != WELL) add_leader_steps(steps, general);
    }
    for (int tech = ARMY_MOVES; tech <= WEAPONS; tech++)
        if (tech != BOG_IMMUNITY && tech_price(game, tech) <= coins(game))
            add_step(steps, STEP_RESEARCH, 0, 0, tech);
    add_recruits(steps);
    if (steps->alarmed || (thorough && !game->command_count))
        add_journeys(steps, lacking <= 0 ? 4 : thorough ? 2 : -1);
}

#endif
