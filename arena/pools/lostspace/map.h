/* The station: its rooms, numbered from 0, and tables of distances for each stage of its collapse. */
#ifndef MAP_H
#define MAP_H

#include <string.h>

#include "arena.h"

enum { SEATS = 4, ROOMS = 110, SUPPLY_POINTS = 12, ALL_KEYS = 15, STAGES = 6, TOP = 0, FAR = 99, NONE = -1 };
/* The map is symmetric in x and y, so its rooms are mirror images of this many. */
enum { SHAPES = 36 };

typedef unsigned __int128 RoomSet;
typedef uint8_t Distances[ROOMS];

typedef struct {
    lostspace_Room place;
    int8_t key, supply; /* Those of its machine and its supply point, or NONE. */
    uint8_t shape, last_round, can_hold_trap;
    uint8_t doors, exit_count, exits[8]; /* The doors come first among the exits, and then the lift. */
    RoomSet reach, blink_reach;          /* Where a player here can strike, without and with a blink. */
} RoomFacts;

static struct {
    RoomFacts rooms[ROOMS];
    int8_t number[7][7][3];
    uint8_t capsule, spawns[SEATS], machines[SEATS][3], supplies[SUPPLY_POINTS];
    RoomSet levels[3];
    Distances moves[STAGES][ROOMS];       /* By stage and goal. */
    Distances to_key[STAGES][SEATS];      /* To the nearer of a key's two machines. */
    Distances race[STAGES][ALL_KEYS + 1]; /* Turns to fetch the missing keys and reach the capsule. */
} map;

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline int clamp(int value, int low, int high) { return smaller(larger(value, low), high); }
static inline int key_count(int keys) { return 0x4332322132212110 >> 4 * keys & 7; }

static inline RoomSet only(int room) { return (RoomSet)1 << room; }
static inline bool contains(RoomSet set, int room) { return set >> room & 1; }
static inline int first_room(RoomSet set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set) : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline int room_at(lostspace_Room place) { return map.number[place.x][place.y][place.level]; }
static inline int level_of(int room) { return map.rooms[room].place.level; }
static inline int bit_of(lostspace_Room place) { return (place.x * 7 + place.y) * 3 + place.level; }
static inline bool is_open(int room, int round) { return round <= map.rooms[room].last_round; }

/* The number of collapses before this round. */
static inline int stage_of(int round) { return clamp((round - 31) / 10, 0, STAGES - 1); }

static inline void number_rooms(void) {
    int count = 0, shapes = 0;
    memset(map.number, NONE, sizeof map.number);
    for (int bit = 0; bit < 7 * 7 * 3; bit++) {
        const uint64_t *doors = lostspace_ADJACENT.v[bit].w;
        if (!(doors[0] | doors[1] | doors[2])) continue;
        lostspace_Room place = {bit / 21, bit / 3 % 7, bit % 3};
        int image = map.number[smaller(place.x, 6 - place.x)][smaller(place.y, 6 - place.y)][place.level];
        map.rooms[count] =
            (RoomFacts){place, NONE, NONE, .shape = image < 0 ? shapes++ : map.rooms[image].shape};
        map.levels[place.level] |= only(count);
        map.number[place.x][place.y][place.level] = count++;
    }
}

static inline void connect_room(int room) {
    RoomFacts *facts = &map.rooms[room];
    int bit = bit_of(facts->place);
    facts->reach = only(room);
    for (int other = 0; other < ROOMS; other++)
        if (lostspace_HAS(lostspace_ADJACENT.v[bit], bit_of(map.rooms[other].place))) {
            facts->exits[facts->exit_count++] = other;
            facts->reach |= only(other);
        }
    facts->doors = facts->exit_count;
    for (int level = 0; level < 3 && lostspace_HAS(lostspace_LIFTS, bit); level++) {
        int other = map.number[facts->place.x][facts->place.y][level];
        if (other != NONE && other != room) facts->exits[facts->exit_count++] = other;
    }
}

static inline void furnish_rooms(void) {
    map.capsule = room_at(lostspace_CAPSULE);
    for (int seat = 0; seat < SEATS; seat++) map.spawns[seat] = room_at(lostspace_SPAWNS.v[seat]);
    for (int room = 0, supplies = 0; room < ROOMS; room++) {
        RoomFacts *facts = &map.rooms[room];
        int bit = bit_of(facts->place);
        if (lostspace_HAS(lostspace_MACHINES, bit)) {
            facts->key = lostspace_MACHINES.v[bit];
            map.machines[facts->key][facts->place.level] = room;
        }
        if (lostspace_HAS(lostspace_SUPPLY_POINTS, bit)) map.supplies[facts->supply = supplies++] = room;
        facts->can_hold_trap = room != map.capsule && facts->key == NONE && facts->doors == facts->exit_count;
        facts->last_round = UINT8_MAX;
        for (int round = 40; round <= 80; round += 10)
            if (lostspace_HAS(lostspace_COLLAPSES.v[round - 40], bit)) facts->last_round = round;
        for (int door = 0; door < facts->doors; door++)
            facts->blink_reach |= map.rooms[facts->exits[door]].reach;
    }
}

/* A route may start in a collapsed room, so that a look at the next stage leads out of it. */
static inline void measure_moves(Distances moves, int goal, int round) {
    uint8_t queue[ROOMS] = {goal};
    memset(moves, FAR, ROOMS);
    moves[goal] = 0;
    int count = 1;
    for (int through_ruins = 0; through_ruins < 2; through_ruins++)
        for (int at = 0; at < count; at++) {
            const RoomFacts *facts = &map.rooms[queue[at]];
            for (int exit = 0; exit < facts->exit_count; exit++) {
                int next = facts->exits[exit];
                if (moves[next] != FAR || !(through_ruins || is_open(next, round))) continue;
                moves[next] = moves[queue[at]] + 1;
                queue[count++] = next;
            }
        }
}

static inline void measure_race(int stage) {
    memcpy(map.race[stage][ALL_KEYS], map.moves[stage][map.capsule], ROOMS);
    memset(map.to_key[stage], FAR, sizeof map.to_key[stage]);
    for (int keys = ALL_KEYS - 1; keys >= 0; keys--) {
        uint8_t *race = map.race[stage][keys];
        memset(race, FAR, ROOMS);
        for (int key = 0; key < SEATS; key++)
            for (int level = 1; level < 3 && !(keys >> key & 1); level++) {
                int machine = map.machines[key][level], rest = 1 + map.race[stage][keys | 1 << key][machine];
                for (int room = 0; room < ROOMS; room++) {
                    int moves = map.moves[stage][machine][room];
                    race[room] = smaller(race[room], moves + rest);
                    map.to_key[stage][key][room] = smaller(map.to_key[stage][key][room], moves);
                }
            }
    }
}

static inline void build_map(void) {
    number_rooms();
    for (int room = 0; room < ROOMS; room++) connect_room(room);
    furnish_rooms();
    for (int stage = 0; stage < STAGES; stage++) {
        for (int goal = 0; goal < ROOMS; goal++) measure_moves(map.moves[stage][goal], goal, 31 + 10 * stage);
        measure_race(stage);
    }
}

#endif
