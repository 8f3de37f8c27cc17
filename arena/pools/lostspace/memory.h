/* What a player remembers and infers about the others. A policy learns of their rooms and items only from
   here, so it plays a simulated game with the knowledge that it would have in a real one. */
#ifndef MEMORY_H
#define MEMORY_H

#include "game.h"

typedef struct {
    uint8_t room, round; /* Where the player is presumed to be, and when that was learnt. */
    uint8_t visible, keys, hp;
    uint8_t hurt;     /* It has lost HP since the viewer's last turn. */
    uint8_t surfaced; /* It has come up to the top level since then. */
    uint8_t items;    /* How many it seems to carry. */
    uint8_t absence;  /* The rounds of its present life that it has spent out of sight. */
} Sighting;

typedef struct {
    RoomSet suspect; /* The rooms in which a player with items has stood. */
    Sighting of[SEATS];
    uint8_t round, trap_round, full_at[SUPPLY_POINTS];
} Memory;

static inline void start_memory(Memory *memory) {
    *memory = (Memory){0};
    for (int seat = 0; seat < SEATS; seat++)
        memory->of[seat] = (Sighting){.room = map.spawns[seat], .keys = 1 << seat, .hp = lostspace_FULL_HP};
}

/* An empty point that was thought stocked gets its next item in four rounds, on average. */
static inline void note_supply(Memory *memory, int room, int round, bool found) {
    uint8_t *full_at = &memory->full_at[map.rooms[room].supply];
    if (!found || !take_stock(full_at, round)) *full_at = round + lostspace_RESTOCK_ROUNDS * 3 / 2;
}

static inline void note_operation(Memory *memory, Operation operation, int round) {
    if (is_step(operation)) memory->suspect &= ~only(operation.detail);
    if (operation.kind == LAY) memory->trap_round = round;
}

static inline int lift_near(int room, int level) {
    return map.number[map.rooms[room].place.x <= 3 ? 1 : 5][3][level];
}

/* To stand on a supply point beside nobody who is hurt is to take an item. Two steps in a turn cost one. */
static inline void watch(Memory *memory, const Game *game, int seat) {
    Sighting *seen = &memory->of[seat];
    int room = game->players[seat].room, supply = map.rooms[room].supply;
    if (seen->visible && seen->round == game->round - 1) {
        if (room == seen->room && supply != NONE) {
            bool fought = false;
            for (int other = 0; other < SEATS; other++)
                fought |= other != seat && memory->of[other].hurt &&
                          contains(map.rooms[room].reach, memory->of[other].room);
            if (!fought && take_stock(&memory->full_at[supply], game->round)) seen->items++;
        } else if (!contains(map.rooms[room].reach, seen->room) && seen->items) {
            seen->items--;
        }
    }
    if (seen->items) memory->suspect |= only(room);
    seen->room = room;
    seen->round = game->round;
}

/* Status and keys are public, and they give away much about a player on another level. */
static inline void presume(Sighting *seen, const Game *game, int seat, int own_level) {
    const Player *player = &game->players[seat];
    int new_keys = player->keys & ~seen->keys, other_level = own_level == 1 ? 2 : 1, room = NONE;
    if (player->status == DEAD)
        room = map.spawns[seat];
    else if (player->status == COUNTING_DOWN)
        room = map.capsule;
    else if (seen->surfaced && own_level != TOP)
        room = lift_near(seen->room, TOP);
    else if (key_count(new_keys) == 1 && level_of(seen->room) != TOP)
        room = map.machines[__builtin_ctz(new_keys)][own_level == TOP ? level_of(seen->room) : other_level];
    else if (level_of(seen->room) == own_level)
        room = lift_near(seen->room, other_level);
    if (room == NONE) return;
    seen->room = room;
    seen->round = game->round;
}

/* Brings the mover's memory up to date, from what the mover can see. */
static inline void observe(Memory *memory, const Game *game) {
    int level = level_of(game->players[game->mover].room);
    for (int seat = 0; seat < SEATS; seat++) {
        Sighting *seen = &memory->of[seat];
        int hp = game->players[seat].hp;
        if (memory->round != game->round) {
            seen->hurt = hp < seen->hp;
            seen->absence += !seen->visible;
        }
        if (!hp) seen->items = seen->absence = 0;
        if (hp > seen->hp && seen->items) seen->items--;
        seen->hp = hp;
    }
    memory->round = game->round;
    for (int seat = 0; seat < SEATS; seat++) {
        const Player *player = &game->players[seat];
        Sighting *seen = &memory->of[seat];
        bool visible = on_board(player) && level_of(player->room) == level;
        if (seat == game->mover)
            seen->room = player->room;
        else if (visible)
            watch(memory, game, seat);
        else
            presume(seen, game, seat, level);
        seen->visible = visible;
        seen->keys = player->keys;
        seen->surfaced = false;
    }
}

#endif
