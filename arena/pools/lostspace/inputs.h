/* Describes what the mover knows, and each of its options, as lists of binary features for the network. */
#ifndef INPUTS_H
#define INPUTS_H

#include "style.h"

/* Each other player fills a slot: foes the first three and allies the last two, the nearest first. */
enum { FOE_SLOTS = 3, SLOTS = 5, OWN_FEATURES = 209, SLOT_FEATURES = 154 };
enum { STATE_FEATURES = OWN_FEATURES + SLOTS * SLOT_FEATURES };
enum { STEP_FEATURES = 177, OPTION_FEATURES = 2 * STEP_FEATURES + 43 };

typedef struct {
    int count, next; /* `next` is the first number of the next group of features. */
    uint16_t active[80];
} Features;

/* What the descriptions of the state and of the options share. */
typedef struct {
    int count, seats[SEATS - 1], slots[SEATS - 1];
    int supply, box; /* The nearest rooms that are worth a visit, or NONE. */
} Survey;

/* Adds a group of `size` features, of which one is on. */
static inline void one_of(Features *features, int value, int size) {
    features->active[features->count++] = features->next + clamp(value, 0, size - 1);
    features->next += size;
}

static inline void flag(Features *features, bool on) {
    features->active[features->count] = features->next++;
    features->count += on;
}

/* Exact up to 5, and then ever coarser. */
static inline int coarse(int count) { return count < 6 ? count : count < 14 ? 3 + count / 2 : 7 + count / 4; }

/* Tells apart the HP that differ in the blows that they last, with or without a kit or a mine. */
static inline int health_class(int hp) {
    return (hp > 40) + (hp > 70) + (hp > 110) + (hp > 120) + (hp > 140) + (hp > 190);
}

static inline Survey survey_world(const World *world) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const Memory *memory = &world->memories[game->mover];
    const uint8_t *moves = map.moves[stage_of(game->round)][me->room];
    Survey survey = {.supply = NONE, .box = NONE};
    int order[SEATS - 1];
    for (int step = 1; step < SEATS; step++) {
        int seat = (game->mover + step) % SEATS;
        if (!is_playing(&game->players[seat])) continue;
        int rank = moves[memory->of[seat].room] + 3 * !memory->of[seat].visible +
                   2 * game->players[seat].wait * (game->players[seat].status == DEAD),
            at = survey.count++;
        for (; at && order[at - 1] > rank; at--)
            order[at] = order[at - 1], survey.seats[at] = survey.seats[at - 1];
        order[at] = rank, survey.seats[at] = seat;
    }
    for (int at = 0, foes = 0, allies = FOE_SLOTS; at < survey.count; at++)
        survey.slots[at] = same_side(world, game->mover, survey.seats[at]) ? allies++ : foes++;
    for (int at = 0, nearest = FAR; at < SUPPLY_POINTS; at++)
        if (moves[map.supplies[at]] < nearest && seems_stocked(world, map.supplies[at]))
            nearest = moves[survey.supply = map.supplies[at]];
    int best = FAR;
    for (RoomSet left = game->boxes & map.levels[level_of(me->room)]; left; left &= left - 1) {
        int room = first_room(left), cost = moves[room] - 6 * key_count(game->box_keys[room] & ~me->keys);
        if (cost < best && is_open(room, game->round + moves[room])) best = cost, survey.box = room;
    }
    return survey;
}

static inline void describe_self(Features *features, const World *world, const Survey *survey, Style style) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const uint8_t *moves = map.moves[stage_of(game->round)][me->room];
    int lead = FAR;
    for (int at = 0; at < survey->count; at++)
        lead = smaller(lead, me->score - game->players[survey->seats[at]].score -
                                 (survey->seats[at] > game->mover));
    one_of(features, map.rooms[me->room].shape, SHAPES);
    one_of(features, game->round < 8 ? game->round - 1 : 5 + game->round / 4, 31);
    one_of(features, health_class(me->hp) * 3 + me->items[KIT], 21);
    one_of(features, me->items[BLINK] * 2 + game->has_point, 6);
    one_of(features, smaller(me->items[MINE], 2) * 3 + smaller(me->items[STICKY], 2), 9);
    one_of(features, me->status == COUNTING_DOWN ? 3 + me->wait : key_count(me->keys) - 1, 6);
    one_of(features, coarse(map.race[route_stage(game)][me->keys][me->room]), 16);
    one_of(features, (world->outsider == NONE ? 0 : 1 + in_team(world, game->mover)) * SEATS + game->mover,
           12);
    one_of(features, style.strategy, STRATEGIES);
    for (int item = 0; item < ITEM_KINDS; item++) flag(features, style.ignored_items >> item & 1);
    one_of(features, survey->count, SEATS);
    one_of(features, game->round < 60 ? 0 : 1 + clamp(lead / 2 + 4 - (lead < 0), 0, 7), 9);
    one_of(features, survey->supply == NONE ? FAR : moves[survey->supply], 7);
    int gain = survey->box == NONE ? 0 : game->box_keys[survey->box] & ~me->keys;
    int box_class = gain && (gain | me->keys) == ALL_KEYS ? 3 : smaller(key_count(gain), 2);
    one_of(features, survey->box == NONE ? FAR : box_class * 8 + smaller(coarse(moves[survey->box]), 7), 33);
    one_of(features, map.rooms[me->room].last_round - game->round, 5);
    one_of(features, contains(me->traps, me->room) ? 2 : (me->traps & map.rooms[me->room].blink_reach) != 0,
           3);
    flag(features, me->traps & map.rooms[map.capsule].reach);
    flag(features, world->memories[game->mover].of[game->mover].hurt);
    flag(features, game->round >= me->next_detection);
}

static inline void describe_other(Features *features, const World *world, const Survey *survey, int seat) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover], *other = &game->players[seat];
    const Memory *memory = &world->memories[game->mover];
    const Sighting *seen = &memory->of[seat];
    const uint8_t *moves = map.moves[stage_of(game->round)][seen->room];
    int stage = route_stage(game), age = game->round - seen->round, company = FAR;
    int delay = other->status == DEAD ? other->wait : 0;
    int race = larger(map.race[stage][other->keys][seen->room] + delay - age, 0);
    for (int at = 0; at < survey->count; at++)
        if (survey->seats[at] != seat && on_board(&game->players[survey->seats[at]]))
            company = smaller(company, moves[memory->of[survey->seats[at]].room]);
    one_of(features, map.rooms[seen->room].shape, SHAPES);
    if (seen->visible)
        one_of(features, smaller(coarse(moves[me->room]), 8), 21);
    else
        one_of(features, 9 + 4 * ((age > 1) + (age > 5)) + smaller(moves[me->room] / 3, 3), 21);
    one_of(features, delay ? 6 + delay : health_class(other->hp), 12);
    one_of(features, other->status == COUNTING_DOWN ? 3 + other->wait : key_count(other->keys) - 1, 7);
    one_of(features, key_count(other->keys & ~me->keys) * 2 + ((other->keys | me->keys) == ALL_KEYS), 8);
    one_of(features, coarse(race), 16);
    int gap = race - map.race[stage][me->keys][me->room];
    one_of(features, gap < 0 ? 9 - smaller(coarse(-gap), 9) : 9 + coarse(gap), 19);
    one_of(features, seen->items, 4);
    one_of(features, company, 5);
    one_of(features, (seat - game->mover + SEATS) % SEATS - 1, SEATS - 1);
    int range = contains(map.rooms[me->room].reach, seen->room) ? 0 : 1;
    if (seen->visible && contains(map.rooms[me->room].blink_reach, seen->room))
        one_of(features, range * 9 + (blows_to_kill(me->hp) - 1) * 3 + blows_to_kill(other->hp) - 1, 18);
    else
        features->next += 18;
    int to_box = survey->box == NONE || !seen->visible ? FAR : moves[survey->box];
    flag(features, to_box == 0);
    flag(features, to_box < FAR && to_box < map.moves[stage_of(game->round)][me->room][survey->box]);
    flag(features, seen->hurt);
    flag(features, other->status == SKIPPING && other->wait > 1);
    flag(features, other->status == SKIPPING);
}

static inline void describe_state(Features *features, const World *world, const Survey *survey, Style style) {
    features->count = features->next = 0;
    describe_self(features, world, survey, style);
    for (int at = 0; at < survey->count; at++) {
        features->next = OWN_FEATURES + survey->slots[at] * SLOT_FEATURES;
        describe_other(features, world, survey, survey->seats[at]);
    }
}

/* 0 for a step that leads nearer, 1 for one that keeps the distance, and 2 for one that leads away. */
static inline int heading(const uint8_t *distances, int from, int to) {
    return 1 + (distances[to] > distances[from]) - (distances[to] < distances[from]);
}

static inline void describe_heading(Features *features, int goal, const Distances *moves, int from, int to) {
    if (goal == NONE)
        features->next += 3;
    else
        one_of(features, heading(moves[goal], from, to), 3);
}

static inline void describe_step(Features *features, const World *world, const Survey *survey, int to) {
    const Game *game = &world->game;
    const Player *me = &game->players[game->mover];
    const Memory *memory = &world->memories[game->mover];
    int stage = route_stage(game), from = me->room;
    one_of(features, map.rooms[to].shape, SHAPES);
    one_of(features,
           heading(map.race[stage][me->keys], from, to) * 3 + heading(map.race[stage][ALL_KEYS], from, to),
           9);
    describe_heading(features, survey->supply, map.moves[stage], from, to);
    describe_heading(features, survey->box, map.moves[stage_of(game->round)], from, to);
    for (int mirror = 1; mirror < SEATS; mirror++) {
        int key = game->mover ^ mirror;
        flag(features, !(me->keys >> key & 1) && map.to_key[stage][key][to] < map.to_key[stage][key][from]);
    }
    flag(features, !is_open(to, game->round + 3));
    flag(features, contains(me->traps, to));
    flag(features, contains(memory->suspect, to) && map.rooms[to].can_hold_trap);
    for (int at = 0, first = features->next; at < survey->count; at++) {
        const Sighting *seen = &memory->of[survey->seats[at]];
        const uint8_t *moves = map.moves[stage_of(game->round)][seen->room];
        int range =
            seen->visible && level_of(to) == level_of(from) ? smaller(moves[to], 5) : 6 + (moves[to] > 2);
        features->next = first + survey->slots[at] * 24;
        one_of(features, range * 3 + heading(moves, from, to), 24);
    }
}

static inline void describe_option(Features *features, const World *world, const Survey *survey,
                                   Operation option) {
    features->count = 0;
    if (is_step(option)) {
        features->next = option.kind == MOVE ? 0 : STEP_FEATURES;
        describe_step(features, world, survey, option.detail);
        return;
    }
    features->next = 2 * STEP_FEATURES;
    one_of(features, option.kind == FINISH ? FINISH + world->game.has_point : option.kind, FINISH + 2);
    if (option.kind == TAKE || option.kind == LAY) {
        one_of(features, option.detail + (option.kind == LAY ? ITEM_KINDS : 0), ITEM_KINDS + 2);
    } else if (option.kind == ATTACK) {
        const Player *victim = &world->game.players[option.detail];
        features->next += ITEM_KINDS + 2;
        for (int at = 0; at < survey->count; at++)
            if (survey->seats[at] == option.detail)
                one_of(features, survey->slots[at] * 3 + blows_to_kill(victim->hp) - 1, SLOTS * 3);
        one_of(features, victim->status == COUNTING_DOWN ? SEATS : key_count(victim->keys) - 1, SEATS + 1);
        one_of(features, key_count(victim->keys & ~world->game.players[world->game.mover].keys), SEATS);
    }
}

#endif
