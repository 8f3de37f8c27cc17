/* Between the arena and a bot: reads each view into a World, finds the bot's allies, and sends its choice.

   A rated game sets one bot against three copies of another, and a first place counts for all three. So in
   seats 1 to 3 a team player stands still in round 1, which the others can see. If all three do, seat 0 is
   the outsider. If two do, it is the third. Otherwise each plays for itself. */
#ifndef CLIENT_H
#define CLIENT_H

#include "ledger.h"
#include "world.h"

static const int TEAM_PLAYER = 1; // tune: 0 to 1

/* Chooses for the mover. It may read the others' rooms only where the mover's memory has them as visible. */
typedef Operation Policy(const World *world, uint64_t *random);

static inline int find_outsider(const Ledger *ledger, const Game *game) {
    int strangers = ledger->early_movers & ~1;
    if (game->round == 1 || strangers & (strangers - 1)) return NONE;
    int outsider = strangers ? __builtin_ctz(strangers) : 0;
    return (TEAM_PLAYER || outsider == game->mover) && is_playing(&game->players[outsider]) ? outsider : NONE;
}

/* A player who is out of sight is put in some room of another level. */
static inline void read_players(Game *game, const View *view, Ledger *ledger) {
    const lostspace_Character *own = &view->state.crew.v[game->mover];
    int elsewhere = own->room.level == TOP ? map.spawns[0] : map.capsule;
    for (int seat = 0; seat < SEATS; seat++) {
        const lostspace_Character *one = &view->state.crew.v[seat];
        game->players[seat] = (Player){
            .room = lostspace_HAS(view->observation.seen_players, seat) ? room_at(one->room) : elsewhere,
            .keys = one->keys.w[0],
            .hp = one->hp,
            .status = one->status,
            .wait = one == own ? own->own.wait : wait_of(ledger, seat, one->status),
            .score = one == own ? own->own.score : ledger->scores[seat],
            .next_detection = one->own.next_detection,
        };
    }
    memcpy(game->players[game->mover].items, own->own.items.v, ITEM_KINDS);
}

static inline void read_rooms(Game *game, const View *view, Ledger *ledger) {
    Player *me = &game->players[game->mover];
    for (int at = 0; at < view->observation.own_traps.n; at++) {
        lostspace_tuple_Room_int8 trap = view->observation.own_traps.v[at];
        game->traps = me->traps |= only(room_at(trap.f0));
        if (trap.f1 == STICKY) game->stickies |= only(room_at(trap.f0));
    }
    for (RoomSet left = map.levels[level_of(me->room)]; left; left &= left - 1) {
        int room = first_room(left);
        bool present = lostspace_HAS(view->observation.seen_boxes, bit_of(map.rooms[room].place));
        if (present != (ledger->box_keys[room] != 0)) record_box(ledger, room, present);
        if (present) game->boxes |= only(room);
        game->box_keys[room] = ledger->box_keys[room];
    }
}

static inline void read_decision(World *world, Ledger *ledger, const Decision *decision) {
    const State *state = &decision->view.state;
    Game *game = &world->game;
    Memory *memory = &world->memories[state->mover];
    for (int at = 0; at < decision->event_count; at++)
        record_event(ledger, memory, state->mover, &decision->events[at]);
    *game = (Game){.round = state->round, .mover = state->mover, .has_point = state->has_point};
    memcpy(game->escaped, state->escaped.v, game->escapes = state->escaped.n);
    memcpy(game->eliminated, state->eliminated.v, game->eliminations = state->eliminated.n);
    read_players(game, &decision->view, ledger);
    read_rooms(game, &decision->view, ledger);
    observe(memory, game);
    memcpy(game->full_at, memory->full_at, sizeof game->full_at);
    world->outsider = find_outsider(ledger, game);
}

static inline Action action_for(Operation operation) {
    lostspace_Room room = map.rooms[operation.detail].place;
    switch (operation.kind) {
    case MOVE: return (Action){MOVE, {.Move = {room}}};
    case USE_BLINK: return (Action){USE_BLINK, {.Blink = {room}}};
    case DETECT: return (Action){DETECT, {.Detect = {room}}};
    case ATTACK: return (Action){ATTACK, {.Attack = {operation.detail}}};
    case TAKE: return (Action){TAKE, {.TakeSupply = {operation.detail}}};
    case LAY: return (Action){LAY, {.PlaceTrap = {operation.detail}}};
    default: return (Action){.kind = operation.kind};
    }
}

/* Sends in one reply all that `advance` would play. */
static inline void send_operation(World *world, Operation operation) {
    Action actions[3];
    int count = 0;
    if (should_detect(world, operation)) actions[count++] = action_for((Operation){DETECT, operation.detail});
    actions[count++] = action_for(operation);
    note_operation(&world->memories[world->game.mover], operation, world->game.round);
    World after = *world;
    play(&after.game, operation);
    if (turn_is_spent(&after)) actions[count++] = action_for((Operation){FINISH, 0});
    send_choices(actions, count);
}

static inline _Noreturn void play_match(Policy *choose) {
    static World world;
    static Ledger ledger = {.round = 1};
    build_map();
    start_world(&world);
    skip_legal();
    uint64_t random = join_match().seed;
    for (;;) {
        read_decision(&world, &ledger, await_decision());
        bool signals = TEAM_PLAYER && world.game.round == 1 && world.game.mover != 0;
        send_operation(&world, signals ? (Operation){FINISH, 0} : choose(&world, &random));
    }
}

#endif
