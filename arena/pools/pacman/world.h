/* A quick simulator of whole rounds, for playouts. */
#ifndef WORLD_H
#define WORLD_H

#include "strides.h"

typedef struct {
    int round; /* The one about to be played. */
    Eater eaters[2];
    Stride strides[MONSTERS];
    int wakes[MONSTERS];       /* The first round in which each monster moves. */
    uint64_t tosses[MONSTERS]; /* Its coins, drawn in advance, so that two playouts can have the same luck. */
    uint8_t ripe[CELLS], mines[CELLS];
} World;

static inline int toss(World *world, int number) {
    int side = world->tosses[number] & 1;
    world->tosses[number] >>= 1;
    return side;
}

static inline Stride stride_from_home(int number, bool left) {
    return 4 * maze.home[number] + (left ? pacman_LEFT : pacman_RIGHT);
}

static inline void draw_world(World *world, const Position *position) {
    static bool has_strides;
    if (!has_strides) build_strides(), has_strides = true;
    world->round = 1;
    memcpy(world->eaters, position->eaters, sizeof world->eaters);
    for (int cell = 0; cell < CELLS; cell++)
        world->ripe[cell] = position->ripe[cell], world->mines[cell] = smaller(position->mines[cell], FAR);
    for (int number = 0; number < MONSTERS; number++) {
        const Monster *monster = &position->monsters[number];
        bool left = random_real(&generator) < chance_of_leaving_left(monster);
        world->strides[number] =
            monster->heading == NONE ? stride_from_home(number, left) : 4 * monster->cell + monster->heading;
        world->wakes[number] = monster->dead + 1;
        world->tosses[number] = random_bits(&generator);
    }
}

static inline void move_monster(World *world, int number, const Order *orders) {
    const int16_t *next = next_strides[world->strides[number]];
    int start = world->strides[number] / 4;
    Stride stride = next[next[0] != next[1] && toss(world, number)];
    bool killed = false;
    for (int side = ME; side <= RIVAL; side++) {
        Eater *eater = &world->eaters[side];
        if (!meets(orders[side].move, start, stride / 4)) continue;
        eater->score += eater->power ? pacman_KILL_POINTS : -pacman_PENALTY;
        killed |= eater->power > 0;
    }
    world->strides[number] = killed ? stride_from_home(number, toss(world, number)) : stride;
    if (killed) world->wakes[number] = world->round + pacman_DEAD_ROUNDS;
}

static inline void move_eater(const World *world, Eater *eater, Move move) {
    bool powered = eater->power;
    eater->power -= powered, eater->cell = move.to;
    for (int step = 0; step < move.steps; step++) {
        int cell = step ? move.to : move.via;
        if (!powered) eater->score -= pacman_PENALTY * world->mines[cell];
        if (world->ripe[cell] > world->round) continue;
        if (maze.magic_at[cell] == NONE)
            eater->score += pacman_BEAN_POINTS;
        else
            eater->score += pacman_MAGIC_POINTS, eater->power = FULL_POWER, eater->mines++;
    }
}

static inline void empty_cell(World *world, int cell) {
    if (world->ripe[cell] <= world->round) world->ripe[cell] = world->round + pacman_REGROW_ROUNDS + 1;
    world->mines[cell] = 0;
}

/* Both players are judged against the board as it was. An order lays a mine only if one is carried. */
static inline void play_round(World *world, const Order *orders) {
    bool lays[2];
    for (int number = 0; number < MONSTERS; number++)
        if (world->wakes[number] <= world->round) move_monster(world, number, orders);
    for (int side = ME; side <= RIVAL; side++) {
        lays[side] = orders[side].mine && world->eaters[side].mines;
        move_eater(world, &world->eaters[side], orders[side].move);
    }
    for (int side = ME; side <= RIVAL; side++)
        if (orders[side].move.steps)
            empty_cell(world, orders[side].move.via), empty_cell(world, orders[side].move.to);
    for (int side = ME; side <= RIVAL; side++)
        world->mines[orders[side].move.from] += lays[side], world->eaters[side].mines -= lays[side];
    world->round++;
}

#endif
