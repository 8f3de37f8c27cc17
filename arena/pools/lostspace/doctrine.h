/* A policy of rules over shortest paths. Its habits make it a racer, a hunter, a camper or a blend of them.
 */
#ifndef DOCTRINE_H
#define DOCTRINE_H

#include "world.h"

typedef struct {
    int camp_until; /* Until this round it waits at the capsule, unless it has three keys. */
    int guard_keys; /* It goes to the capsule when a rival who is ahead has this many keys. */
    int hunt_range; /* It chases a player with a key that it lacks from this far. */
    int courage;    /* It fights if it lasts as many blows as its foe, less this many. At -3 it never does. */
    int caution;    /* The moves that it will give to stay out of a foe's reach. */
    int detour;     /* It walks this far to a supply point. */
    int box_range;  /* It walks this far to a box. */
    int blinks, kits, mines; /* How many it stocks. */
} Habits;

typedef struct {
    int count, seats[SEATS - 1];
} Foes;

static inline Foes visible_foes(const World *world) {
    Foes foes = {0};
    int mover = world->game.mover;
    for (int seat = 0; seat < SEATS; seat++)
        if (world->memories[mover].of[seat].visible && !same_side(world, mover, seat))
            foes.seats[foes.count++] = seat;
    return foes;
}

/* How many blows more the mover can take than the foe. A kit counts as one, and so does each ally at hand. */
static inline int edge_over(const World *world, int foe) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover], *other = &game->players[foe];
    int edge = blows_to_kill(me->hp) + (me->items[KIT] > 0) - blows_to_kill(other->hp);
    for (int seat = 0; seat < SEATS && in_team(world, game->mover); seat++)
        edge += seat != game->mover && seat != foe && world->memories[game->mover].of[seat].visible &&
                contains(map.rooms[other->room].reach, game->players[seat].room);
    return edge + (other->status != ALIVE && other->wait > 1);
}

/* The foes who would win a fight by striking first at this room. */
static inline int danger_at(const World *world, const Foes *foes, int room) {
    int danger = 0;
    for (int at = 0; at < foes->count; at++) {
        int seat = foes->seats[at];
        const Player *foe = &world->game.players[seat];
        const RoomFacts *facts = &map.rooms[foe->room];
        bool blinks = world->memories[world->game.mover].of[seat].items;
        danger += foe->status != COUNTING_DOWN &&
                  contains(blinks ? facts->blink_reach : facts->reach, room) && edge_over(world, seat) <= 0;
    }
    return danger;
}

static inline int choose_victim(const World *world, const Habits *habits, const Foes *foes) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    RoomSet reach = me->items[BLINK] ? map.rooms[me->room].blink_reach : map.rooms[me->room].reach;
    int victim = NONE, best = 0;
    for (int at = 0; at < foes->count && habits->courage > -3; at++) {
        const Player *foe = &game->players[foes->seats[at]];
        bool urgent = foe->status == COUNTING_DOWN, dying = foe->hp <= lostspace_ATTACK_DAMAGE;
        if (!contains(reach, foe->room)) continue;
        if (!urgent && !dying && edge_over(world, foes->seats[at]) + habits->courage < 0) continue;
        int worth = 20 * urgent + 4 * (4 - blows_to_kill(foe->hp)) + key_count(foe->keys) +
                    3 * contains(map.rooms[me->room].reach, foe->room);
        if (worth > best) best = worth, victim = foes->seats[at];
    }
    return victim;
}

static inline int wanted_item(const Player *me, const Habits *habits) {
    if (me->items[BLINK] < smaller(habits->blinks, 1)) return BLINK;
    if (me->items[KIT] < habits->kits) return KIT;
    if (me->items[BLINK] < habits->blinks) return BLINK;
    return me->items[MINE] < habits->mines && !me->traps ? MINE : NONE;
}

/* In a team, the last seat among those with the most keys races, and the others guard the capsule. */
static inline bool should_guard(const World *world, const Habits *habits) {
    const Game *game = &world->game;
    int keys = key_count(game->players[game->mover].keys);
    if (keys < 3 && game->round < habits->camp_until && !in_team(world, game->mover)) return true;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat == game->mover || !is_playing(&game->players[seat])) continue;
        int theirs = key_count(game->players[seat].keys);
        if (same_side(world, game->mover, seat) ? theirs + (seat > game->mover) > keys
                                                : theirs >= habits->guard_keys && theirs > keys)
            return true;
    }
    return false;
}

/* The distances to where the mover wants to be. */
static inline const uint8_t *choose_goal(const World *world, const Habits *habits, const Foes *foes) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    int stage = route_stage(game), goal = NONE, nearest = FAR;
    const uint8_t *moves = map.moves[stage][me->room];
    for (RoomSet left = game->boxes & map.levels[level_of(me->room)]; left; left &= left - 1) {
        int room = first_room(left), gain = key_count(game->box_keys[room] & ~me->keys);
        if (gain && moves[room] <= habits->box_range * gain && moves[room] < nearest &&
            is_open(room, game->round + 3))
            nearest = moves[goal = room];
    }
    if (goal != NONE) return map.moves[stage][goal];
    for (int at = 0; at < foes->count; at++) {
        const Player *foe = &game->players[foes->seats[at]];
        if (foe->status == COUNTING_DOWN && habits->courage > -3) return map.moves[stage][map.capsule];
        if (foe->keys & ~me->keys && moves[foe->room] <= smaller(habits->hunt_range, nearest) &&
            edge_over(world, foes->seats[at]) + habits->courage >= 0 && is_open(foe->room, game->round + 3))
            nearest = moves[goal = foe->room];
    }
    for (int at = 0; at < SUPPLY_POINTS && habits->detour && wanted_item(me, habits) != NONE; at++) {
        int room = map.supplies[at];
        if (moves[room] <= smaller(habits->detour, nearest) && seems_stocked(world, room))
            nearest = moves[goal = room];
    }
    if (goal != NONE) return map.moves[stage][goal];
    return map.race[stage][should_guard(world, habits) ? ALL_KEYS : me->keys];
}

/* A move towards the goal, or a wait. The mover's seat and the round settle ties, so that no standoff lasts.
 */
static inline Operation walk(const World *world, const Habits *habits, const Foes *foes) {
    const Game *game = &world->game;
    int start = game->players[game->mover].room, best = INT32_MAX;
    const RoomFacts *here = &map.rooms[start];
    const uint8_t *goal = choose_goal(world, habits, foes);
    Operation choice = {FINISH, 0};
    for (int exit = -1; exit < here->exit_count; exit++) {
        int room = exit < 0 ? start : here->exits[exit];
        if (!is_open(room, game->round + 1)) continue;
        int cost = goal[room] + (habits->caution ? habits->caution * danger_at(world, foes, room) : 0) +
                   3 * !is_open(room, game->round + 3);
        cost = 8 * cost + (exit < 0 ? 7 : (room * 5 + game->round + game->mover) % 7);
        if (cost < best) best = cost, choice = exit < 0 ? (Operation){FINISH, 0} : (Operation){MOVE, room};
    }
    return choice;
}

static inline Operation after_main_operation(const World *world, const Habits *habits, const Foes *foes) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const RoomFacts *here = &map.rooms[me->room];
    bool threatened = danger_at(world, foes, me->room);
    if (can_lay(world) && me->items[MINE] && (threatened || level_of(me->room) == TOP))
        return (Operation){LAY, MINE};
    if (threatened && habits->caution && me->items[BLINK] && me->hp <= lostspace_ATTACK_DAMAGE)
        for (int door = 0; door < here->doors; door++)
            if (is_open(here->exits[door], game->round + 1) && !danger_at(world, foes, here->exits[door]))
                return (Operation){USE_BLINK, here->exits[door]};
    return (Operation){FINISH, 0};
}

/* A countdown gives each foe three turns, and a foe must spend some of them to come within reach. */
static inline bool countdown_is_safe(const World *world, const Foes *foes) {
    const Game *game = &world->game;
    int blows = 0;
    for (int at = 0; at < foes->count; at++)
        blows += clamp(4 - map.moves[stage_of(game->round)][map.capsule][game->players[foes->seats[at]].room],
                       0, 3);
    return blows < blows_to_kill(game->players[game->mover].hp);
}

static inline Operation by_doctrine(const World *world, const Habits *habits) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const RoomFacts *here = &map.rooms[me->room];
    if (me->status == COUNTING_DOWN) return (Operation){FINISH, 0};
    Foes foes = visible_foes(world);
    if (!game->has_point) return after_main_operation(world, habits, &foes);
    if (!is_open(me->room, game->round + 2)) return walk(world, habits, &foes);

    bool ready = me->room == map.capsule && me->keys == ALL_KEYS;
    if (ready && countdown_is_safe(world, &foes)) return (Operation){COUNT_DOWN, 0};
    int victim = choose_victim(world, habits, &foes);
    bool kills = victim != NONE && game->players[victim].hp <= lostspace_ATTACK_DAMAGE;
    if (me->items[KIT] && !kills && me->hp <= (victim == NONE ? 130 : 70)) return (Operation){USE_KIT, 0};
    if (victim != NONE) {
        int room = game->players[victim].room;
        if (contains(here->reach, room)) return (Operation){ATTACK, victim};
        for (int door = 0; door < here->doors; door++)
            if (contains(map.rooms[room].reach, here->exits[door]) &&
                is_open(here->exits[door], game->round + 2))
                return (Operation){USE_BLINK, here->exits[door]};
    }
    if (habits->box_range && game->box_keys[me->room] & ~me->keys) return (Operation){OPEN_BOX, 0};
    if (here->key != NONE && !(me->keys >> here->key & 1)) return (Operation){USE_MACHINE, 0};
    if (ready && !habits->caution) return (Operation){COUNT_DOWN, 0};
    int item = wanted_item(me, habits);
    if (item != NONE && seems_stocked(world, me->room)) return (Operation){TAKE, item};
    return walk(world, habits, &foes);
}

/* Habits drawn from a wide range, to stand for an unknown player. */
static inline Habits random_habits(uint64_t *random) {
    Habits habits = {0};
    if (random_below(random, 4) == 0) habits.camp_until = 40 + random_below(random, 40);
    habits.guard_keys = 3 + random_below(random, 3);
    habits.hunt_range = random_below(random, 2) * 3;
    habits.hunt_range *= 1 + random_below(random, 3);
    habits.courage = random_below(random, 5) ? random_below(random, 3) - 1 : random_below(random, 2) - 3;
    habits.caution = random_below(random, 3);
    habits.box_range = 2 + random_below(random, 7);
    if (random_below(random, 3) == 0) return habits;
    habits.detour = random_below(random, 5);
    habits.blinks = random_below(random, 3);
    habits.kits = random_below(random, 3);
    habits.mines = larger(random_below(random, 5) - 2, 0);
    return habits;
}

#endif
