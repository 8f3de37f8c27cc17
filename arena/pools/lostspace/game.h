/* A fast copy of the rules. It takes only legal operations. */
#ifndef GAME_H
#define GAME_H

#include "map.h"

enum { MINE, STICKY, BLINK, KIT, ITEM_KINDS };
enum { ALIVE, DEAD, ESCAPED, SKIPPING, COUNTING_DOWN, FAILED };
/* In the order of the referee's actions. */
enum {
    MOVE,
    ATTACK,
    USE_KIT,
    TAKE,
    OPEN_BOX,
    USE_MACHINE,
    COUNT_DOWN,
    ABORT,
    USE_BLINK,
    LAY,
    DETECT,
    FINISH
};

typedef struct {
    uint8_t kind, detail; /* The detail is a room, a seat or an item. */
} Operation;

static inline bool is_step(Operation operation) {
    return operation.kind == MOVE || operation.kind == USE_BLINK;
}

typedef struct {
    uint8_t room, keys, hp, status, wait, awaited_key, next_detection, items[ITEM_KINDS];
    int16_t score;
    RoomSet traps;
} Player;

typedef struct {
    Player players[SEATS];
    RoomSet traps, stickies, boxes;
    uint8_t round, mover, has_point;
    uint8_t escapes, escaped[SEATS], eliminations, eliminated[SEATS];
    uint8_t full_at[SUPPLY_POINTS]; /* The round in which each supply point is full again. */
    uint8_t box_keys[ROOMS];
} Game;

static inline void start_game(Game *game) {
    *game = (Game){.round = 1, .has_point = true};
    for (int seat = 0; seat < SEATS; seat++)
        game->players[seat] = (Player){.room = map.spawns[seat], .keys = 1 << seat, .hp = lostspace_FULL_HP};
}

static inline bool on_board(const Player *player) {
    return (1 << ALIVE | 1 << SKIPPING | 1 << COUNTING_DOWN) >> player->status & 1;
}
static inline bool is_playing(const Player *player) {
    return on_board(player) || (player->status == DEAD && player->wait);
}
static inline bool is_over(const Game *game) {
    return game->round > lostspace_ROUNDS || game->escapes + game->eliminations == SEATS;
}
static inline int blows_to_kill(int hp) {
    return (hp + lostspace_ATTACK_DAMAGE - 1) / lostspace_ATTACK_DAMAGE;
}

static inline int stock_of(int full_at, int round) {
    return (round >= full_at) + (round >= full_at - lostspace_RESTOCK_ROUNDS);
}
static inline bool take_stock(uint8_t *full_at, int round) {
    if (!stock_of(*full_at, round)) return false;
    *full_at = larger(*full_at, round) + lostspace_RESTOCK_ROUNDS;
    return true;
}

/* The seat that takes a place, from 0. It is settled for those who have escaped, and for all at the end. */
static inline int seat_in_place(const Game *game, int place) {
    if (place < game->escapes) return game->escaped[place];
    if (place >= SEATS - game->eliminations) return game->eliminated[SEATS - 1 - place];
    for (int seat = 0; seat < SEATS; seat++) {
        int ahead = game->escapes, score = game->players[seat].score;
        for (int other = 0; other < SEATS; other++)
            ahead += is_playing(&game->players[other]) && game->players[other].score + (other > seat) > score;
        if (is_playing(&game->players[seat]) && ahead == place) return seat;
    }
    return NONE;
}

static inline void suspend(Player *player, int status, int turns) {
    player->status = status;
    player->wait = turns;
}

static inline void wound(Game *game, int seat, int damage) {
    Player *victim = &game->players[seat];
    victim->hp = larger(victim->hp - damage, 0);
    if (victim->hp) return;
    game->boxes |= only(victim->room);
    game->box_keys[victim->room] |= victim->keys;
    victim->keys = 1 << seat;
    victim->awaited_key = 0;
    victim->score += lostspace_DEATH_POINTS;
    memset(victim->items, 0, sizeof victim->items);
    suspend(victim, DEAD, game->round < lostspace_OVERTIME ? lostspace_RESPAWN_TURNS : 0);
    if (!victim->wait) game->eliminated[game->eliminations++] = seat;
}

static inline void remove_trap(Game *game, int room) {
    game->traps &= ~only(room);
    game->stickies &= ~only(room);
    for (int seat = 0; seat < SEATS; seat++) game->players[seat].traps &= ~only(room);
}

static inline void end_round(Game *game) {
    if (game->round % 10 == 0) {
        for (RoomSet left = game->traps; left; left &= left - 1)
            if (!is_open(first_room(left), game->round + 1)) remove_trap(game, first_room(left));
        for (int seat = 0; seat < SEATS; seat++)
            if (on_board(&game->players[seat]) && !is_open(game->players[seat].room, game->round + 1))
                wound(game, seat, lostspace_FULL_HP);
    }
    game->round++;
}

static inline void resume(Game *game, int seat) {
    Player *player = &game->players[seat];
    if (player->status == COUNTING_DOWN) {
        player->status = ESCAPED;
        game->escaped[game->escapes++] = seat;
        return;
    }
    if (player->status == DEAD) {
        player->room = map.spawns[seat];
        player->hp = lostspace_FULL_HP;
    } else if (player->awaited_key) {
        player->keys |= player->awaited_key;
        player->awaited_key = 0;
        player->score++;
    }
    player->status = ALIVE;
}

static inline void pass_turn(Game *game) {
    game->has_point = true;
    while (!is_over(game)) {
        if (game->mover == SEATS - 1) end_round(game);
        game->mover = (game->mover + 1) % SEATS;
        if (game->round > lostspace_ROUNDS) return;
        Player *player = &game->players[game->mover];
        if (player->wait && !--player->wait) resume(game, game->mover);
        if (player->status == ALIVE || player->status == COUNTING_DOWN) return;
    }
}

static inline void arrive(Game *game, int room) {
    Player *player = &game->players[game->mover];
    player->room = room;
    if (!contains(game->traps & ~player->traps, room)) return;
    if (contains(game->stickies, room))
        suspend(player, SKIPPING, lostspace_STUCK_TURNS);
    else
        wound(game, game->mover, lostspace_MINE_DAMAGE);
    remove_trap(game, room);
    if (player->status != ALIVE) pass_turn(game);
}

static inline void lay_trap(Game *game, Player *player, int item) {
    if (contains(game->traps, player->room)) return;
    player->items[item]--;
    player->traps |= only(player->room);
    game->traps |= only(player->room);
    if (item == STICKY) game->stickies |= only(player->room);
}

static inline void play(Game *game, Operation operation) {
    Player *player = &game->players[game->mover];
    int detail = operation.detail;
    if (operation.kind <= ABORT) game->has_point = false;
    switch (operation.kind) {
    case MOVE: arrive(game, detail); break;
    case ATTACK:
        wound(game, detail, lostspace_ATTACK_DAMAGE);
        if (game->players[detail].status == DEAD) player->score += lostspace_KILL_POINTS;
        break;
    case USE_KIT:
        player->items[KIT]--;
        player->hp = smaller(player->hp + lostspace_KIT_HP, lostspace_FULL_HP);
        break;
    case TAKE:
        player->items[detail] += take_stock(&game->full_at[map.rooms[player->room].supply], game->round);
        break;
    case OPEN_BOX:
        player->keys |= game->box_keys[player->room];
        player->score++;
        game->box_keys[player->room] = 0;
        game->boxes &= ~only(player->room);
        break;
    case USE_MACHINE:
        player->awaited_key = 1 << map.rooms[player->room].key;
        suspend(player, SKIPPING, lostspace_KEY_TURNS);
        pass_turn(game);
        break;
    case COUNT_DOWN:
        suspend(player, COUNTING_DOWN, lostspace_COUNTDOWN_TURNS);
        pass_turn(game);
        break;
    case ABORT: suspend(player, ALIVE, 0); break;
    case USE_BLINK:
        player->items[BLINK]--;
        arrive(game, detail);
        break;
    case LAY: lay_trap(game, player, detail); break;
    case DETECT:
        player->next_detection = game->round + lostspace_DETECTION_ROUNDS;
        if (contains(game->traps & ~player->traps, detail)) remove_trap(game, detail);
        break;
    default: pass_turn(game);
    }
}

#endif
