/* A small, fast copy of the rules. Commands are not checked: the caller makes sure that they are legal.
   A Game records the commands of the current turn, so a search answers with the position that it likes. */
#ifndef GAME_H
#define GAME_H

#include <math.h>
#include <stddef.h>
#include <string.h>

#include "cells.h"

enum { NEUTRAL = 2, NO_GENERAL = 255, MOST_COMMANDS = 80 };
enum { MAIN, SUB, WELL };
enum { PRODUCTION, DEFENCE, MOBILITY };
enum { RUSH, STRIKE, COMMAND, FORTIFY, WEAKEN };
enum { ARMY_MOVES, CLIMB, BOG_IMMUNITY, WEAPONS };
enum { NUKE, BOOST, TELEPORT, TIME_STOP };
enum { RUSH_PRICE = 20, STRIKE_PRICE = 15, AURA_PRICE = 30, RECRUIT_PRICE = 50, UNAFFORDABLE = 1000000 };
enum { SKILL_RANGE = 2, STRIKE_DAMAGE = 20 };

/* By kind, trait and level. */
static const double TRAIT_VALUES[3][3][4] = {{{1, 2, 4}, {1, 2, 3}, {1, 2, 4}},
                                             {{1, 2, 4}, {1, 2, 3}, {1, 2, 4}},
                                             {{1, 2, 4, 6}, {1, 1.5, 2, 3}, {0}}};
static const int UPGRADE_PRICES[3][3][4] = {
    {{20, 40}, {20, 50}, {10, 20}}, {{40, 80}, {40, 100}, {20, 40}}, {{10, 25, 35}, {10, 15, 30}, {0}}};
static const int TECH_PRICES[4][3] = {{80, 150}, {100}, {75}, {250}};
static const int MOVES[3] = {2, 3, 5};

typedef struct {
    uint8_t kind, cell, levels[3], steps;
    int16_t ready[5]; /* The round in which each skill can next be used. An aura acts until then. */
} General;

typedef struct {
    int coins, moves_left, weapon_ready;
    uint8_t techs[4];
    int weapon, weapon_centre, weapon_until; /* The last weapon fired, which acts before that round. */
} Side;

enum { DO_MOVE, DO_WALK, DO_UPGRADE, DO_RUSH, DO_STRIKE, DO_AURA, DO_RESEARCH, DO_LAUNCH, DO_RECRUIT };

/* A general is named by the cell `from`. */
typedef struct {
    uint8_t kind, from, to;
    int detail; /* The soldiers, trait, skill, technology or weapon. */
} Command;

typedef struct {
    int round, mover;
    int auras_until; /* No aura acts from this round on. */
    int command_count, general_count;
    Side sides[2];
    CellSet land[2];
    int army[CELLS];
    uint8_t owner[CELLS], general_at[CELLS];
    General generals[SIDE * SIDE]; /* The first two are the players' mains. */
    Command commands[MOST_COMMANDS];
} Game;

/* It never changes in a game. `open` has the cells that can be entered, without and with CLIMB. */
static struct { CellSet open[2], bogs; } terrain;

static inline void copy_game(Game *to, const Game *from) {
    memcpy(to, from, offsetof(Game, generals) + from->general_count * sizeof(General));
    memcpy(to->commands, from->commands, from->command_count * sizeof(Command));
}

static inline int home_of(const Game *game, int player) { return game->generals[player].cell; }
static inline bool has_won(const Game *game, int player) {
    return game->owner[home_of(game, !player)] == player;
}
static inline int coins(const Game *game) { return game->sides[game->mover].coins; }
static inline int moves_left(const Game *game) { return game->sides[game->mover].moves_left; }
static inline int climbs(const Game *game, int player) { return game->sides[player].techs[CLIMB]; }
static inline bool is_held(const Game *game, int cell) { return game->general_at[cell] != NO_GENERAL; }

/* The cell must be held. */
static inline const General *general_on(const Game *game, int cell) {
    return &game->generals[game->general_at[cell]];
}

/* A leader is a main or a sub: a general that can move and use skills. */
static inline bool has_leader(const Game *game, int cell) {
    return is_held(game, cell) && general_on(game, cell)->kind != WELL;
}

static inline double trait_of(const General *general, int trait) {
    return TRAIT_VALUES[general->kind][trait][general->levels[trait]];
}

static inline int upgrade_price(const General *general, int trait) {
    int price = UPGRADE_PRICES[general->kind][trait][general->levels[trait]];
    return price ? price : UNAFFORDABLE;
}

static inline int tech_price(const Game *game, int tech) {
    int price = TECH_PRICES[tech][game->sides[game->mover].techs[tech]];
    return price ? price : UNAFFORDABLE;
}

static inline bool can_enter(const Game *game, int cell) {
    return on_board(cell) && has(&terrain.open[climbs(game, game->mover)], cell);
}

static inline bool weapon_covers(const Game *game, int player, int weapon, int cell) {
    const Side *side = &game->sides[player];
    return side->weapon_until > game->round && side->weapon == weapon &&
           chebyshev(side->weapon_centre, cell) <= (weapon != TELEPORT);
}

static inline bool is_frozen(const Game *game, int cell) {
    return weapon_covers(game, 0, TIME_STOP, cell) || weapon_covers(game, 1, TIME_STOP, cell) ||
           weapon_covers(game, game->mover, TELEPORT, cell);
}

/* Whether the mover owns the cell and may give orders there. */
static inline bool controls(const Game *game, int cell) {
    return game->owner[cell] == game->mover && !is_frozen(game, cell);
}

static inline bool is_ready(const Game *game, const General *general, int skill) {
    return general->ready[skill] <= game->round;
}

/* Whether the mover has a leader on the cell that could use the skill, given the coins. */
static inline bool can_cast(const Game *game, int cell, int skill) {
    return has_leader(game, cell) && is_ready(game, general_on(game, cell), skill) && controls(game, cell);
}

static inline bool can_fire(const Game *game, int player) {
    return game->sides[player].techs[WEAPONS] && game->sides[player].weapon_ready <= game->round;
}

/* The multiplier of a cell's soldiers: with COMMAND for attack, and with FORTIFY for defence. */
static inline double strength(const Game *game, int cell, int aura) {
    int owner = game->owner[cell];
    double factor = aura == FORTIFY && is_held(game, cell) ? trait_of(general_on(game, cell), DEFENCE) : 1;
    if (owner != NEUTRAL && weapon_covers(game, owner, BOOST, cell)) factor *= 3;
    if (game->auras_until <= game->round) return factor;
    for (int at = 0; at < game->general_count; at++) {
        const General *general = &game->generals[at];
        bool friendly = game->owner[general->cell] == owner;
        if (!is_ready(game, general, friendly ? aura : WEAKEN) &&
            chebyshev(general->cell, cell) <= SKILL_RANGE)
            factor *= friendly ? 1.5 : 0.75;
    }
    return factor;
}

/* The fewest soldiers from `from` that take `to`. */
static inline int soldiers_to_take(const Game *game, int from, int to) {
    if (!game->army[to] || game->owner[to] == game->mover) return 1;
    return (int)(game->army[to] * strength(game, to, FORTIFY) / strength(game, from, COMMAND)) + 1;
}

static inline void set_owner(Game *game, int cell, int owner) {
    if (game->owner[cell] != NEUTRAL) discard(&game->land[game->owner[cell]], cell);
    if (owner != NEUTRAL) insert(&game->land[owner], cell);
    game->owner[cell] = owner;
}

static inline void reduce(Game *game, int cell, int losses) {
    game->army[cell] = larger(game->army[cell] - losses, 0);
    if (!game->army[cell] && !is_held(game, cell)) set_owner(game, cell, NEUTRAL);
}

static inline void transfer(Game *game, int from, int to, int soldiers) {
    game->army[from] -= soldiers;
    if (game->owner[to] == game->mover || !game->army[to]) {
        game->army[to] += soldiers;
        set_owner(game, to, game->mover);
        return;
    }
    double attack = strength(game, from, COMMAND), defence = strength(game, to, FORTIFY);
    double lead = soldiers * attack - game->army[to] * defence;
    if (lead > 0) {
        game->army[to] = (int)ceil(lead / attack);
        set_owner(game, to, game->mover);
    } else {
        reduce(game, to, game->army[to] - (int)ceil(-lead / defence));
    }
}

static inline void record(Game *game, Command command, int price) {
    game->sides[game->mover].coins -= price;
    if (game->command_count < MOST_COMMANDS) game->commands[game->command_count++] = command;
}

static inline void relocate(Game *game, int from, int to) {
    int at = game->general_at[from];
    game->general_at[from] = NO_GENERAL;
    game->general_at[to] = at;
    game->generals[at].cell = to;
}

static inline void move_army(Game *game, int from, int to, int soldiers) {
    record(game, (Command){DO_MOVE, from, to, soldiers}, 0);
    game->sides[game->mover].moves_left--;
    transfer(game, from, to, soldiers);
}

/* `steps` is the length of the shortest way. */
static inline void walk(Game *game, int from, int to, int steps) {
    record(game, (Command){DO_WALK, from, to, 0}, 0);
    game->generals[game->general_at[from]].steps -= steps;
    relocate(game, from, to);
}

static inline void upgrade(Game *game, int cell, int trait) {
    General *general = &game->generals[game->general_at[cell]];
    record(game, (Command){DO_UPGRADE, cell, 0, trait}, upgrade_price(general, trait));
    general->levels[trait]++;
    if (trait == MOBILITY) general->steps += general->levels[trait];
}

/* Whether a rush may end on a cell in its range. */
static inline bool can_land(const Game *game, int from, int to) {
    return can_enter(game, to) && !is_held(game, to) && game->army[from] > soldiers_to_take(game, from, to);
}

static inline void rush(Game *game, int from, int to) {
    record(game, (Command){DO_RUSH, from, to, 0}, RUSH_PRICE);
    game->generals[game->general_at[from]].ready[RUSH] = game->round + 5;
    transfer(game, from, to, game->army[from] - 1);
    relocate(game, from, to);
}

static inline void strike(Game *game, int from, int to) {
    record(game, (Command){DO_STRIKE, from, to, 0}, STRIKE_PRICE);
    game->generals[game->general_at[from]].ready[STRIKE] = game->round + 10;
    reduce(game, to, STRIKE_DAMAGE);
}

static inline void cast_aura(Game *game, int cell, int skill) {
    record(game, (Command){DO_AURA, cell, 0, skill}, AURA_PRICE);
    game->auras_until = game->generals[game->general_at[cell]].ready[skill] = game->round + 10;
}

static inline void research(Game *game, int tech) {
    Side *side = &game->sides[game->mover];
    record(game, (Command){DO_RESEARCH, 0, 0, tech}, tech_price(game, tech));
    side->techs[tech]++;
    if (tech == ARMY_MOVES) side->moves_left += side->techs[tech];
    if (tech == WEAPONS) side->weapon_ready = game->round + 10;
}

static inline void recruit(Game *game, int cell) {
    record(game, (Command){DO_RECRUIT, cell, 0, 0}, RECRUIT_PRICE);
    game->general_at[cell] = game->general_count;
    game->generals[game->general_count++] = (General){.kind = SUB, .cell = cell, .steps = 1};
}

static inline void delete_general(Game *game, int cell) {
    int at = game->general_at[cell];
    game->generals[at] = game->generals[--game->general_count];
    game->general_at[game->generals[at].cell] = at;
    game->general_at[cell] = NO_GENERAL;
}

/* For a NUKE or a BOOST. */
static inline void launch(Game *game, int weapon, int centre) {
    Side *side = &game->sides[game->mover];
    record(game, (Command){DO_LAUNCH, 0, centre, weapon}, 0);
    side->weapon = weapon;
    side->weapon_centre = centre;
    side->weapon_until = game->round + 5;
    side->weapon_ready = game->round + 50;
    if (weapon != NUKE) return;
    CellSet blast = heightened(widened(only(centre)));
    FOR_CELLS(cell, blast) {
        if (is_held(game, cell) && general_on(game, cell)->kind != MAIN) delete_general(game, cell);
        reduce(game, cell, is_held(game, cell) ? (game->army[cell] + 1) / 2 : game->army[cell]);
    }
}

static inline void produce(Game *game) {
    for (int at = 0; at < game->general_count; at++) {
        General *general = &game->generals[at];
        int owner = game->owner[general->cell], output = (int)trait_of(general, PRODUCTION);
        general->steps = (int)trait_of(general, MOBILITY);
        if (owner == NEUTRAL) continue;
        if (general->kind == WELL)
            game->sides[owner].coins += output;
        else
            game->army[general->cell] += output;
    }
}

static inline void grow_and_wear(Game *game) {
    for (int player = 0; player < 2; player++) {
        if (game->round % 10 == 0) FOR_CELLS(cell, game->land[player]) game->army[cell]++;
        if (game->sides[player].techs[BOG_IMMUNITY]) continue;
        CellSet sinking = both(game->land[player], terrain.bogs);
        FOR_CELLS(cell, sinking) if (game->army[cell]) reduce(game, cell, 1);
    }
    for (const Side *side = game->sides; side < game->sides + 2; side++) {
        if (side->weapon_until <= game->round || side->weapon != NUKE) continue;
        CellSet fallout = heightened(widened(only(side->weapon_centre)));
        FOR_CELLS(cell, fallout) if (game->army[cell]) reduce(game, cell, 3);
    }
}

static inline void end_turn(Game *game) {
    game->command_count = 0;
    game->mover = !game->mover;
    if (game->mover == 1) return;
    produce(game);
    grow_and_wear(game);
    game->round++;
    for (Side *side = game->sides; side < game->sides + 2; side++)
        side->moves_left = MOVES[side->techs[ARMY_MOVES]];
}

/* Whether two turns from one position gave the same commands. */
static inline bool same_commands(const Game *a, const Game *b) {
    if (a->command_count != b->command_count) return false;
    for (int at = 0; at < a->command_count; at++) {
        Command x = a->commands[at], y = b->commands[at];
        if (x.kind != y.kind || x.from != y.from || x.to != y.to || x.detail != y.detail) return false;
    }
    return true;
}

static inline int income_of(const Game *game, int player) {
    int income = 0;
    for (const General *general = game->generals; general < game->generals + game->general_count; general++)
        if (general->kind == WELL && game->owner[general->cell] == player)
            income += (int)trait_of(general, PRODUCTION);
    return income;
}

#endif
