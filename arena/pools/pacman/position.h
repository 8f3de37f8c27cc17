/* The position that a bot decides in, and the loop that plays a match.

   Time is counted from now: the round about to be played is round 1. */
#ifndef POSITION_H
#define POSITION_H

#include "maze.h"

enum { ME, RIVAL };

typedef struct {
    int cell, power, mines, score;
} Eater;

typedef struct {
    int cell, dead;
    int heading;  /* NONE until it has left home. */
    int supposed; /* Its choice at the next junction, 0 or 1, if a search supposes one. Otherwise NONE. */
    int departures[2]; /* How often it has left home to the left, and to the right. */
} Monster;

typedef struct {
    int round, rounds_left;
    Eater eaters[2]; /* ME, and the RIVAL. */
    Monster monsters[MONSTERS];
    int ripe[CELLS]; /* The first round in which the cell's bean can be eaten. */
    int mines[CELLS];
} Position;

typedef struct {
    Move move;
    bool mine;
} Order;

static uint64_t generator;

/* Headings are hidden, but two views in a row give them away. */
static inline void track_monster(Monster *monster, const pacman_Monster *seen, bool has_past) {
    int cell = cell_of(seen->cell), heading = NONE;
    if (has_past && !monster->dead && !seen->dead)
        for (int way = 0; way < 4; way++)
            if (maze.neighbour[monster->cell][way] == cell) heading = way;
    if (monster->heading == NONE && heading != NONE) monster->departures[heading == pacman_RIGHT]++;
    monster->cell = cell, monster->dead = seen->dead, monster->heading = heading, monster->supposed = NONE;
}

static inline void read_position(Position *position, const State *seen, int seat) {
    for (int monster = 0; monster < MONSTERS; monster++)
        track_monster(&position->monsters[monster], &seen->monsters.v[monster],
                      seen->round == position->round + 1);
    position->round = seen->round;
    /* A match may be longer than the usual one. */
    position->rounds_left = pacman_ROUNDS - seen->round % pacman_ROUNDS;
    for (int side = ME; side <= RIVAL; side++) {
        const pacman_Eater *eater = &seen->eaters.v[seat ^ side];
        position->eaters[side] = (Eater){cell_of(eater->cell), eater->power, eater->mines, (int)eater->score};
    }
    for (int cell = 0; cell < CELLS; cell++) position->ripe[cell] = 1, position->mines[cell] = 0;
    for (int at = 0; at < seen->eaten.n; at++)
        position->ripe[cell_of(seen->eaten.v[at].f0)] = seen->eaten.v[at].f1 + 1 - seen->round;
    for (int at = 0; at < seen->mines.n; at++) position->mines[cell_of(seen->mines.v[at])]++;
}

/* The first round in which the eater could eat the magic bean, perhaps with power from another on the way. */
static inline int earliest_meal(const Position *position, int side, int magic) {
    const uint8_t *travel = maze.travel[position->eaters[side].power][position->eaters[side].cell];
    int arrival = travel[magic];
    for (int other = 0; other < MAGICS; other++) {
        int cell = maze.magic_cell[other];
        arrival = smaller(arrival,
                          larger(travel[other], position->ripe[cell]) + maze.travel[FULL_POWER][cell][magic]);
    }
    return larger(arrival, position->ripe[maze.magic_cell[magic]]);
}

/* From -1 to 1: the lead, against the swing that the remaining rounds could bring. */
static inline float confidence(const Position *position) {
    float lead = position->eaters[ME].score - position->eaters[RIVAL].score;
    return lead / (higher(lead, -lead) + 5 + position->rounds_left / 10.0f);
}

static inline void play_match(Order (*decide)(const Position *)) {
    static Position position;
    skip_legal();
    Start start = join_match();
    generator = start.seed;
    build_maze();
    for (;;) {
        read_position(&position, &await_decision()->view.state, start.player);
        Order order = decide(&position);
        Action action = {.kind = pacman_ACTION_Move};
        action.as.Move.direction = order.move.direction;
        action.as.Move.step = larger(order.move.steps, 1);
        action.as.Move.mine = order.mine && position.eaters[ME].mines;
        send_choice(&action);
    }
}

#endif
