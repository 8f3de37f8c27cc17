/* Fills in what the mover cannot see, at random and in keeping with its memory, so that a search can play on.
 */
#ifndef GUESS_H
#define GUESS_H

#include "world.h"

/* A step towards the goal that the viewer would not have seen or been told of. */
static inline int unseen_step(int from, const uint8_t *goal, int viewer_level, int round, uint64_t *random) {
    const RoomFacts *here = &map.rooms[from];
    int choice = from, best = is_open(from, round) ? 8 * goal[from] : 8 * FAR;
    for (int exit = 0; exit < here->exit_count; exit++) {
        int room = here->exits[exit], level = level_of(room), cost = 8 * goal[room] + random_below(random, 8);
        bool hidden = level != viewer_level && (level != TOP || level_of(from) == TOP);
        if (hidden && is_open(room, round) && cost < best) best = cost, choice = room;
    }
    return choice;
}

/* Since it was last placed, the player has made for its next key or, less often, for a supply point. */
static inline int guess_room(const Game *game, int seat, const Sighting *seen, uint64_t *random) {
    const Player *player = &game->players[seat];
    int stage = stage_of(game->round), level = level_of(game->players[game->mover].room), room = seen->room;
    if (!on_board(player) || player->status == COUNTING_DOWN) return room;
    const uint8_t *goal =
        map.race[stage][level_of(room) == TOP && random_below(random, 4) ? ALL_KEYS : player->keys];
    if (level_of(room) != TOP && random_below(random, 4) == 0)
        goal = map.moves[stage][map.supplies[random_below(random, SUPPLY_POINTS)]];
    for (int turns = smaller(game->round - seen->round, 12); turns > 0; turns--)
        if (random_below(random, 5)) room = unseen_step(room, goal, level, game->round, random);
    return is_open(room, game->round) ? room : lift_near(room, level_of(room));
}

/* Most players stock blinks and kits. One that has been out of sight may have more than it was seen to take.
 */
static inline void guess_items(Player *player, const Sighting *seen, uint64_t *random) {
    static const int LIKELY[] = {BLINK, BLINK, BLINK, BLINK, KIT, KIT, KIT, MINE};
    memset(player->items, 0, sizeof player->items);
    for (int left = seen->items + random_below(random, 1 + smaller(seen->absence / 4, 3)); left > 0; left--) {
        int item = LIKELY[random_below(random, 8)];
        player->items[item] = smaller(player->items[item] + 1, lostspace_CARRY_LIMITS.v[item]);
    }
}

/* A player who skips one turn by a machine, or out of sight, is waiting for a key. */
static inline void guess_awaited_key(Player *player, bool visible, int stage) {
    player->awaited_key = 0;
    if (player->status != SKIPPING || player->wait != lostspace_KEY_TURNS) return;
    int level = level_of(player->room), start = player->room, nearest = visible ? 1 : FAR;
    for (int key = 0; key < SEATS && level != TOP; key++) {
        int machine = map.machines[key][level];
        if (player->keys >> key & 1 || map.moves[stage][machine][start] >= nearest) continue;
        nearest = map.moves[stage][machine][start];
        player->room = machine;
        player->awaited_key = 1 << key;
    }
}

/* The others are taken to know where everyone is now, and to have laid no traps. */
static inline void guess_world(World *guess, const World *known, uint64_t *random) {
    Game *game = &guess->game;
    *game = known->game;
    guess->outsider = known->outsider;
    const Memory *memory = &known->memories[game->mover];
    const Player *me = &game->players[game->mover];
    game->traps = me->traps;
    game->stickies &= me->traps;
    memcpy(game->full_at, memory->full_at, sizeof game->full_at);
    Memory shared = *memory;
    shared.suspect = 0;
    shared.round = shared.trap_round = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        Player *player = &game->players[seat];
        const Sighting *seen = &memory->of[seat];
        if (player != me) {
            if (!seen->visible) player->room = guess_room(game, seat, seen, random);
            guess_items(player, seen, random);
            guess_awaited_key(player, seen->visible, stage_of(game->round));
            player->traps = 0;
        }
        shared.of[seat] = (Sighting){player->room, game->round, .keys = player->keys, .hp = player->hp,
                                     .items = player->items[BLINK] + player->items[KIT]};
    }
    for (int seat = 0; seat < SEATS; seat++) guess->memories[seat] = seat == game->mover ? *memory : shared;
}

#endif
