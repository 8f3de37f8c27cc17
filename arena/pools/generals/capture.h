/* The search for a turn that takes the enemy's main. It plays every command, so what it finds is certain.

   One stack travels by army moves and rushes, and picks up others. A leader can rush once, so the stack
   changes leaders on the way: one walks up or is recruited. Beside the main, every leader that can be brought
   in uses its skills, and a spare move sends in a first wave from another side. */
#ifndef CAPTURE_H
#define CAPTURE_H

#include "threat.h"

/* The positions that the search may visit from a large stack, for each set of technologies that it could buy
   first. */
static const int CAPTURE_NODES = 400; // tune: 20 to 2000

/* Routes that meet leave different leaders and land behind, so a meeting point is searched a few times, and
   again whenever more soldiers arrive. */
enum { MOST_VISITS = 3 };

/* The positions that all capture searches have visited. A larger search uses it to limit its effort. */
static int64_t capture_effort;

typedef struct {
    uint8_t count, most_soldiers;
} Visits;

typedef struct {
    int target, nodes_left;
    Stacks stacks;
    const Reach *reach;
    Visits visits[CELLS][MOST_MOVES + 1][MOST_RUSHES + 1];
    Game *win;
} Hunt;

static inline bool is_free_land(const Game *game, int cell) {
    return can_enter(game, cell) && controls(game, cell) && !is_held(game, cell);
}

static inline bool can_walk(const Game *game, int from, int to, int steps) {
    if (from == to) return true;
    if (manhattan(from, to) > steps) return false;
    for (int way = 0; way < 4; way++)
        if (is_free_land(game, from + STEPS[way]) && can_walk(game, from + STEPS[way], to, steps - 1))
            return true;
    return false;
}

/* Walks a leader to a free cell, buying mobility if that is cheaper than a recruit. False, if it cannot. */
static inline bool try_walk(Game *game, int from, int to) {
    const General *leader = general_on(game, from);
    int price = upgrade_price(leader, MOBILITY);
    int extra = price <= coins(game) ? leader->levels[MOBILITY] + 1 : 0;
    for (int steps = manhattan(from, to); steps <= leader->steps + extra; steps += 2) {
        if (!can_walk(game, from, to, steps)) continue;
        if (steps > leader->steps) upgrade(game, from, MOBILITY);
        walk(game, from, to, steps);
        return true;
    }
    return false;
}

/* Puts a leader that can rush on the stack's cell, as cheaply as it can. */
static inline bool find_rusher(Game *game, int cell) {
    if (can_cast(game, cell, RUSH)) return coins(game) >= RUSH_PRICE;
    for (int way = 0; way < 4 && has_leader(game, cell) && general_on(game, cell)->steps; way++)
        if (is_free_land(game, cell + STEPS[way])) walk(game, cell, cell + STEPS[way], 1);
    if (is_held(game, cell)) return false;
    for (int at = 0; at < game->general_count; at++) {
        int from = game->generals[at].cell;
        if (can_cast(game, from, RUSH) && try_walk(game, from, cell)) return coins(game) >= RUSH_PRICE;
    }
    if (coins(game) < RECRUIT_PRICE + RUSH_PRICE) return false;
    recruit(game, cell);
    return true;
}

/* Lists the mover's leaders that can use a skill on a cell. */
static inline int list_casters(const Game *game, int skill, int cell, int *casters) {
    int count = 0, most = skill == STRIKE || USES_AURAS ? CASTERS : 0;
    for (int at = 0; at < game->general_count && count < most; at++) {
        int from = game->generals[at].cell;
        if (chebyshev(from, cell) <= SKILL_RANGE && can_cast(game, from, skill)) casters[count++] = from;
    }
    return count;
}

/* The largest other stack beside the target, if a move is left over for it. Otherwise NOWHERE. */
static inline int first_wave(const Game *game, int origin, int target) {
    int best = NOWHERE;
    for (int way = 0; way < 4 && moves_left(game) > 1; way++) {
        int cell = target + STEPS[way];
        if (on_board(cell) && cell != origin && controls(game, cell) &&
            game->army[cell] > (best == NOWHERE ? 1 : game->army[best]))
            best = cell;
    }
    return best;
}

/* Takes the target from the next cell, if some mix of the skills at hand is enough. */
static inline bool try_skills(Game *game, int origin, int target) {
    int strikers[SIDE * SIDE], commanders[SIDE * SIDE], weakeners[SIDE * SIDE];
    int most_strikes = smaller(list_casters(game, STRIKE, target, strikers), coins(game) / STRIKE_PRICE);
    int most_commands = list_casters(game, COMMAND, origin, commanders);
    int most_weakens = list_casters(game, WEAKEN, target, weakeners);
    double attack = (game->army[origin] - 1) * strength(game, origin, COMMAND),
           defence = strength(game, target, FORTIFY);
    int wave = first_wave(game, origin, target);
    double wave_force = wave == NOWHERE ? 0 : (game->army[wave] - 1) * strength(game, wave, COMMAND);
    for (int strikes = 0; strikes <= most_strikes; strikes++) {
        int auras = (coins(game) - STRIKE_PRICE * strikes) / AURA_PRICE;
        int commands = smaller(auras, most_commands), weakens = smaller(auras - commands, most_weakens);
        double force = attack, wall = defence;
        for (int at = 0; at < commands; at++) force *= 1.5;
        for (int at = 0; at < weakens; at++) wall *= 0.75;
        if (force <= wall * (game->army[target] - STRIKE_DAMAGE * strikes - (int)(wave_force / wall)))
            continue;
        for (int at = 0; at < strikes; at++) strike(game, strikers[at], target);
        for (int at = 0; at < commands; at++) cast_aura(game, commanders[at], COMMAND);
        for (int at = 0; at < weakens; at++) cast_aura(game, weakeners[at], WEAKEN);
        if (wave != NOWHERE) move_army(game, wave, target, game->army[wave] - 1);
        if (!has_won(game, game->mover)) move_army(game, origin, target, game->army[origin] - 1);
        return true;
    }
    return false;
}

/* The same as `call_in_leader`, by a walk that costs nothing. */
static inline bool walk_in_leader(Game *game, int target, CellSet spots) {
    for (int at = 0; at < game->general_count; at++) {
        int from = game->generals[at].cell, steps = game->generals[at].steps;
        if (chebyshev(from, target) <= SKILL_RANGE || !has_leader(game, from) || !controls(game, from))
            continue;
        FOR_CELLS(spot, spots) {
            if (is_free_land(game, spot) && can_walk(game, from, spot, steps))
                return try_walk(game, from, spot);
        }
    }
    return false;
}

/* Brings a leader from out of the target's range to one of the spots, on foot or else by a rush. */
static inline bool call_in_leader(Game *game, int target, CellSet spots) {
    if (walk_in_leader(game, target, spots)) return true;
    for (int at = 0; at < game->general_count; at++) {
        int from = game->generals[at].cell, far = chebyshev(from, target);
        if (far <= SKILL_RANGE || far > SKILL_RANGE + 4 || !has_leader(game, from) || !controls(game, from))
            continue;
        FOR_CELLS(spot, spots) if (is_free_land(game, spot) && try_walk(game, from, spot)) return true;
        if (!RUSH_CHAIN || !can_cast(game, from, RUSH) || coins(game) < RUSH_PRICE + STRIKE_PRICE) continue;
        CellSet landings = both(spots, within_range(only(from)));
        FOR_CELLS(spot, landings) {
            if (game->owner[spot] == game->mover || !can_land(game, from, spot)) continue;
            rush(game, from, spot);
            return true;
        }
    }
    return false;
}

static inline bool recruit_among(Game *game, CellSet spots) {
    if (coins(game) < RECRUIT_PRICE + STRIKE_PRICE) return false;
    FOR_CELLS(spot, spots) {
        if (!is_free_land(game, spot)) continue;
        recruit(game, spot);
        return true;
    }
    return false;
}

/* The last step, with more and more casters until it wins or the coins run out. */
static inline bool storm(Game *game, int origin, int target) {
    CellSet near_origin = within_range(only(origin)), near_target = within_range(only(target));
    CellSet near_both = both(near_origin, near_target);
    if (can_fire(game, game->mover)) launch(game, BOOST, origin);
    for (int added = 0; !try_skills(game, origin, target); added++) {
        if (added >= CASTERS) return false;
        if (!call_in_leader(game, target, near_both) && !recruit_among(game, near_both) &&
            !call_in_leader(game, origin, near_origin) && !recruit_among(game, near_target) &&
            !recruit_among(game, near_origin))
            return false;
    }
    return true;
}

/* The fewest rushes with which a stack on the cell reaches the target, or more than RUSH_CHAIN. */
static inline int rushes_needed(const Hunt *hunt, int cell, int moves) {
    int rushes = 0;
    while (rushes <= RUSH_CHAIN && !has(&hunt->reach->from[rushes][moves], cell)) rushes++;
    return rushes;
}

/* The soldiers of the other stacks that could join the one on this cell, with one more rush if that helps. */
static inline int reinforcements(const Hunt *hunt, const Game *game, int cell, int rushes) {
    int soldiers = 0;
    rushes = smaller(rushes + (coins(game) >= RUSH_PRICE * (rushes + 1)), RUSH_CHAIN);
    for (int at = 0; at < hunt->stacks.count; at++) {
        int other = hunt->stacks.cells[at];
        if (other != cell && game->army[other] > 1 &&
            can_join(game, cell, other, hunt->reach, rushes, moves_left(game)))
            soldiers += game->army[other];
    }
    return soldiers;
}

/* Whether the coins could be enough if everything went well. */
static inline bool is_hopeful(const Hunt *hunt, const Game *game, int cell, int rushes) {
    int rushers = 0, casters = 0, moves = moves_left(game);
    int soldiers = game->army[cell] - 1 + (moves + rushes) * (game->round / 10) +
                   reinforcements(hunt, game, cell, rushes);
    double force =
        soldiers * (can_fire(game, game->mover) || weapon_covers(game, game->mover, BOOST, cell) ? 3 : 1);
    for (const General *general = game->generals; general < game->generals + game->general_count; general++) {
        if (general->kind == WELL) continue;
        /* A sub that is taken on the way serves at once. */
        if (game->owner[general->cell] != game->mover &&
            (general->kind == MAIN || game->army[general->cell] >= soldiers ||
             !can_join(game, cell, general->cell, hunt->reach, smaller(rushes + 1, RUSH_CHAIN), moves)))
            continue;
        bool along = manhattan(general->cell, cell) <= moves + 2;
        rushers += along && is_ready(game, general, RUSH);
        casters += along || chebyshev(general->cell, hunt->target) <= 2 * SKILL_RANGE;
        if (!is_ready(game, general, COMMAND)) force *= 1.5;
        if (!is_ready(game, general, WEAKEN)) force *= 4.0 / 3;
    }
    int recruits = larger(rushes - rushers, 0),
        left = coins(game) - RUSH_PRICE * rushes - RECRUIT_PRICE * recruits;
    Assault assault = {force, CASTERS, casters + smaller(recruits, 2), 0};
    return left >= 0 && skills_price(assault, garrison_of(game, !game->mover), left + 1) <= left;
}

static inline bool advance(Hunt *hunt, const Game *game, int cell, int rushes_used);

static inline bool advance_by_move(Hunt *hunt, const Game *game, int cell, int rushes_used) {
    Game next;
    for (int way = 0; way < 4 && moves_left(game) > 1; way++) {
        int to = cell + STEPS[way];
        if (!can_enter(game, to) || to == hunt->target ||
            game->army[cell] <= soldiers_to_take(game, cell, to))
            continue;
        if (rushes_used + rushes_needed(hunt, to, moves_left(game) - 1) > RUSH_CHAIN) continue;
        copy_game(&next, game);
        move_army(&next, cell, to, next.army[cell] - 1);
        if (advance(hunt, &next, to, rushes_used)) return true;
    }
    return false;
}

/* Tries first the landings from which the fewest further rushes are needed. */
static inline bool advance_by_rush(Hunt *hunt, const Game *game, int cell, int rushes_used, int needed) {
    Game ready, next;
    if (rushes_used >= RUSH_CHAIN || coins(game) < RUSH_PRICE) return false;
    copy_game(&ready, game);
    if (!find_rusher(&ready, cell)) return false;
    CellSet untried = within_range(only(cell));
    for (int further = larger(needed - 1, 0);
         further <= larger(needed - 1, 1) && rushes_used + further < RUSH_CHAIN; further++) {
        CellSet landings = both(untried, hunt->reach->from[further][moves_left(game)]);
        untried = without(untried, landings);
        FOR_CELLS(to, landings) {
            if (hunt->nodes_left <= 0 || !can_land(&ready, cell, to)) continue;
            copy_game(&next, &ready);
            rush(&next, cell, to);
            if (advance(hunt, &next, to, rushes_used + 1)) return true;
        }
    }
    return false;
}

static inline bool advance(Hunt *hunt, const Game *game, int cell, int rushes_used) {
    if (game->army[cell] < 2 || is_frozen(game, cell) || hunt->nodes_left-- <= 0) return false;
    capture_effort++;
    int needed = rushes_needed(hunt, cell, moves_left(game));
    if (rushes_used + needed > RUSH_CHAIN || !is_hopeful(hunt, game, cell, needed)) return false;
    Visits *visits = &hunt->visits[cell][moves_left(game)][rushes_used];
    int soldiers = smaller(game->army[cell], UINT8_MAX);
    if (visits->count >= MOST_VISITS && soldiers <= visits->most_soldiers) return false;
    *visits = (Visits){visits->count + 1, larger(soldiers, visits->most_soldiers)};
    if (manhattan(cell, hunt->target) == 1) {
        copy_game(hunt->win, game);
        if (storm(hunt->win, cell, hunt->target)) return true;
    }
    if (!needed && advance_by_move(hunt, game, cell, rushes_used)) return true;
    if (advance_by_rush(hunt, game, cell, rushes_used, needed)) return true;
    return needed && advance_by_move(hunt, game, cell, rushes_used);
}

/* With the technologies that the mover has. Besides the large stacks it tries every cell close to the target,
   since one soldier is enough once strikes have emptied a main. */
static inline bool hunt_main(const Game *game, int nodes, Game *win) {
    int target = home_of(game, !game->mover), moves = moves_left(game);
    if (!moves || !can_enter(game, target)) return false;
    Hunt hunt = {.target = target,
                 .stacks = stacks_of(game, game->mover),
                 .reach = reach_to(climbs(game, game->mover), target),
                 .win = win};
    for (int at = 0; at < hunt.stacks.count; at++) {
        hunt.nodes_left = at < 2 ? nodes : nodes / 4;
        if (advance(&hunt, game, hunt.stacks.cells[at], 0)) return true;
    }
    CellSet close = both(game->land[game->mover], hunt.reach->from[1][moves]);
    hunt.nodes_left = nodes / 4;
    FOR_CELLS(cell, close) if (advance(&hunt, game, cell, 0)) return true;
    return false;
}

static inline bool hunt_with_research(const Game *game, int nodes, Game *win) {
    Game bought, climbing;
    copy_game(&bought, game);
    for (;;) {
        if (hunt_main(&bought, nodes, win)) return true;
        if (tech_price(&bought, CLIMB) <= coins(&bought)) {
            copy_game(&climbing, &bought);
            research(&climbing, CLIMB);
            if (hunt_main(&climbing, nodes, win)) return true;
        }
        if (tech_price(&bought, ARMY_MOVES) > coins(&bought)) return false;
        research(&bought, ARMY_MOVES);
    }
}

/* If the mover can win in this turn, `win` becomes the position after the commands that do it. */
static inline bool find_capture_within(const Game *game, int nodes, Game *win) {
    if (hunt_with_research(game, nodes, win)) return true;
    if (!can_fire(game, game->mover)) return false;
    Game nuked; /* A nuke is weaker than a boost, but it also clears away the main's guards. */
    copy_game(&nuked, game);
    launch(&nuked, NUKE, home_of(game, !game->mover));
    return hunt_with_research(&nuked, nodes, win);
}

static inline bool find_capture(const Game *game, Game *win) {
    return find_capture_within(game, CAPTURE_NODES, win);
}

/* Whether the enemy could win at once if the mover ended the turn here. */
static inline bool is_fatal(const Game *game, int nodes) {
    Game next, win;
    copy_game(&next, game);
    end_turn(&next);
    return find_capture_within(&next, nodes, &win);
}

static inline bool is_exposed(const Game *game) { return is_fatal(game, CAPTURE_NODES); }

#endif
