/* Between the arena and a bot: reads each view into a Game, and sends the commands that the bot gave in it.
 */
#ifndef CLIENT_H
#define CLIENT_H

#include "arena.h"
#include "capture.h"

/* Gives the commands of one turn, without ending it. */
typedef void Player(Game *game, uint64_t *random);

static inline int cell_from(generals_Cell cell) { return cell.x * STRIDE + cell.y; }
static inline generals_Cell cell_for(int cell) { return (generals_Cell){row_of(cell), column_of(cell)}; }

static inline void read_cells(Game *game, const State *state) {
    memset(&terrain, 0, sizeof terrain);
    memset(game->owner, NEUTRAL, sizeof game->owner);
    for (int cell = 0; cell < CELLS; cell++) {
        if (!on_board(cell)) continue;
        int x = row_of(cell), y = column_of(cell), ground = state->terrain.v[x].v[y];
        insert(&terrain.open[1], cell);
        if (ground != generals_MOUNTAIN) insert(&terrain.open[0], cell);
        if (ground == generals_BOG) insert(&terrain.bogs, cell);
        game->army[cell] = state->army.v[x].v[y];
        for (int player = 0; player < 2; player++)
            if (generals_HAS(state->sides.v[player].land, x * SIDE + y)) set_owner(game, cell, player);
    }
}

/* The mains are the oldest generals, so they come first. */
static inline void read_generals(Game *game, const State *state) {
    memset(game->general_at, NO_GENERAL, sizeof game->general_at);
    game->general_count = (int)state->all_general.n;
    for (int at = 0; at < game->general_count; at++) {
        const generals_General *source = generals_General_get(state, generals_General_at(state, at));
        General *general = &game->generals[at];
        *general =
            (General){.kind = source->kind, .cell = cell_from(source->cell), .steps = source->steps_left};
        game->general_at[general->cell] = at;
        for (int trait = PRODUCTION; trait <= MOBILITY; trait++)
            while (trait_of(general, trait) < source->traits.v[trait]) general->levels[trait]++;
        for (int skill = RUSH; skill <= WEAKEN; skill++) {
            general->ready[skill] = game->round + source->cooldowns.v[skill];
            game->auras_until = larger(game->auras_until, game->round + source->auras.v[skill]);
        }
    }
}

static inline void read_sides(Game *game, const State *state) {
    for (int player = 0; player < 2; player++) {
        const generals_Side *source = &state->sides.v[player];
        Side *side = &game->sides[player];
        side->coins = (int)source->coins;
        side->moves_left = source->moves_left;
        side->weapon_ready = game->round + source->weapon_cooldown;
        for (int tech = ARMY_MOVES; tech <= WEAPONS; tech++) side->techs[tech] = source->techs.v[tech];
    }
    for (const generals_Effect *effect = state->effects.v; effect < state->effects.v + state->effects.n;
         effect++) {
        Side *side = &game->sides[effect->player];
        side->weapon = effect->weapon;
        side->weapon_centre = cell_from(effect->centre);
        side->weapon_until = game->round + effect->left;
    }
}

static inline void read_game(Game *game, const State *state) {
    *game = (Game){.round = state->round, .mover = state->mover};
    read_cells(game, state);
    read_generals(game, state);
    read_sides(game, state);
    update_routes(game);
}

static inline int64_t reference_on(const State *state, int cell) {
    for (int at = 0; at < state->all_general.n; at++) {
        int64_t reference = generals_General_at(state, at);
        if (cell_from(generals_General_get(state, reference)->cell) == cell) return reference;
    }
    return -1;
}

static inline Action action_for(const State *state, Command command) {
    int64_t general = reference_on(state, command.from);
    generals_Cell from = cell_for(command.from), to = cell_for(command.to);
    int way = 0;
    while (way < 3 && command.from + STEPS[way] != command.to) way++;
    switch (command.kind) {
    case DO_MOVE: return (Action){generals_ACTION_MoveArmy, {.MoveArmy = {from, way, command.detail}}};
    case DO_WALK: return (Action){generals_ACTION_MoveGeneral, {.MoveGeneral = {general, to}}};
    case DO_UPGRADE: return (Action){generals_ACTION_Upgrade, {.Upgrade = {general, command.detail}}};
    case DO_RUSH: return (Action){generals_ACTION_Rush, {.Rush = {general, to}}};
    case DO_STRIKE: return (Action){generals_ACTION_Strike, {.Strike = {general, to}}};
    case DO_AURA: return (Action){generals_ACTION_Aura, {.Aura = {general, command.detail}}};
    case DO_RESEARCH: return (Action){generals_ACTION_Research, {.Research = {command.detail}}};
    case DO_LAUNCH: return (Action){generals_ACTION_Launch, {.Launch = {command.detail, to}}};
    default: return (Action){generals_ACTION_Recruit, {.Recruit = {from}}};
    }
}

/* The referee plays the commands first. That names the recruits, and an illegal command would lose the game.
 */
static inline void send_turn(State *state, const Game *game) {
    Action actions[MOST_COMMANDS + 1];
    int count = 0;
    for (int at = 0; at < game->command_count; at++) {
        actions[count] = action_for(state, game->commands[at]);
        if (generals_apply(state, game->mover, &actions[count], NULL) == generals_OK) count++;
    }
    if (!generals_is_over(state)) actions[count++] = (Action){.kind = generals_ACTION_EndTurn};
    send_choices(actions, count);
}

/* Plays a whole match. A turn that wins at once is taken without asking the bot. */
static inline int play_match(Player *play) {
    static State state;
    static Game game, win;
    skip_legal();
    uint64_t random = join_match().seed;
    while (imagine(&state, await_decision(), 0)) {
        read_game(&game, &state);
        if (find_capture(&game, &win))
            copy_game(&game, &win);
        else
            play(&game, &random);
        send_turn(&state, &game);
    }
    return 1;
}

#endif
