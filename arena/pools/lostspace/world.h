/* A game together with each player's memory and side, and the operations that are worth considering in it. */
#ifndef WORLD_H
#define WORLD_H

#include "memory.h"

enum { MOST_OPTIONS = 24 };

typedef struct {
    Game game;
    Memory memories[SEATS];
    int outsider; /* The seat against which the other three are a team, or NONE. */
} World;

static inline void start_world(World *world) {
    start_game(&world->game);
    for (int seat = 0; seat < SEATS; seat++) start_memory(&world->memories[seat]);
    world->outsider = NONE;
    observe(&world->memories[0], &world->game);
}

static inline bool same_side(const World *world, int seat, int other) {
    return seat == other || (world->outsider != NONE && seat != world->outsider && other != world->outsider);
}
static inline bool in_team(const World *world, int seat) {
    return world->outsider != NONE && seat != world->outsider;
}

/* Routes avoid the rooms that are about to collapse. */
static inline int route_stage(const Game *game) { return stage_of(game->round + 2); }

static inline bool can_lay(const World *world) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    return (me->items[MINE] || me->items[STICKY]) && map.rooms[me->room].can_hold_trap &&
           !contains(me->traps, me->room) && world->memories[game->mover].trap_round != game->round;
}

/* The detector is free but slow to recover. One with all the keys saves it for the top level. */
static inline bool should_detect(const World *world, Operation operation) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    int room = operation.detail;
    if (!is_step(operation) || game->round < me->next_detection) return false;
    if (!map.rooms[room].can_hold_trap || contains(me->traps, room)) return false;
    if (level_of(room) == TOP) return contains(map.rooms[map.capsule].reach, room);
    if (me->keys == ALL_KEYS && map.moves[0][map.capsule][room] < 6) return false;
    return contains(world->memories[game->mover].suspect, room);
}

static inline bool turn_is_spent(const World *world) {
    const Game *game = &world->game;
    return !game->has_point && !game->players[game->mover].items[BLINK] && !can_lay(world);
}

/* Plays an operation, with the detection before it and the end of the turn after it where those are due. */
static inline void advance(World *world, Operation operation) {
    Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    Memory *memory = &world->memories[game->mover];
    if (should_detect(world, operation)) play(game, (Operation){DETECT, operation.detail});
    note_operation(memory, operation, game->round);
    if (operation.kind == MOVE && level_of(operation.detail) == TOP && level_of(me->room) != TOP)
        for (int seat = 0; seat < SEATS; seat++) world->memories[seat].of[game->mover].surfaced = true;
    if (operation.kind == TAKE)
        note_supply(memory, me->room, game->round,
                    stock_of(game->full_at[map.rooms[me->room].supply], game->round));
    play(game, operation);
    if (turn_is_spent(world)) pass_turn(game);
    if (!is_over(game)) observe(&world->memories[game->mover], game);
}

static inline bool seems_stocked(const World *world, int room) {
    const Game *game = &world->game;
    int supply = map.rooms[room].supply;
    return supply != NONE && is_open(room, game->round + 2) &&
           stock_of(world->memories[game->mover].full_at[supply], game->round);
}

static inline int list_stays(const World *world, Operation *options) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const RoomFacts *here = &map.rooms[me->room];
    int count = 0;
    options[count++] = (Operation){FINISH, 0};
    for (int item = MINE; item <= STICKY && can_lay(world); item++)
        if (me->items[item]) options[count++] = (Operation){LAY, item};
    if (!game->has_point) return count;
    for (int seat = 0; seat < SEATS; seat++) {
        const Player *other = &game->players[seat];
        if (seat != game->mover && on_board(other) && contains(here->reach, other->room))
            options[count++] = (Operation){ATTACK, seat};
    }
    if (me->items[KIT] && me->hp < lostspace_FULL_HP) options[count++] = (Operation){USE_KIT, 0};
    for (int item = 0; item < ITEM_KINDS && seems_stocked(world, me->room); item++)
        if (me->items[item] < lostspace_CARRY_LIMITS.v[item]) options[count++] = (Operation){TAKE, item};
    if (contains(game->boxes, me->room)) options[count++] = (Operation){OPEN_BOX, 0};
    if (here->key != NONE && !(me->keys >> here->key & 1)) options[count++] = (Operation){USE_MACHINE, 0};
    if (me->room == map.capsule && me->keys == ALL_KEYS) options[count++] = (Operation){COUNT_DOWN, 0};
    return count;
}

/* The legal operations, less detection and those that end the round in a collapsing room. */
static inline int list_options(const World *world, Operation options[MOST_OPTIONS]) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const RoomFacts *here = &map.rooms[me->room];
    int count = 0;
    if (me->status == COUNTING_DOWN) {
        options[count++] = (Operation){FINISH, 0};
        options[count++] = (Operation){ABORT, 0};
        return count;
    }
    for (int exit = 0; exit < here->exit_count; exit++) {
        int room = here->exits[exit];
        if (!is_open(room, game->round + 1)) continue;
        if (game->has_point) options[count++] = (Operation){MOVE, room};
        if (me->items[BLINK] && exit < here->doors) options[count++] = (Operation){USE_BLINK, room};
    }
    return count && !is_open(me->room, game->round + 1) ? count : count + list_stays(world, options + count);
}

/* Players race for the next place that is open. This is the seat that has taken it, or NONE. */
static inline int winner_of(const Game *game, int place) {
    return game->escapes > place || is_over(game) ? seat_in_place(game, place) : NONE;
}

#endif
