/* A quick copy of the rules of one level. It leaves out the win by eating every bean, which is rarely even
   possible. A round has two halves, so that one move of Rollman can be tried against many of the ghosts. */
#ifndef WORLD_H
#define WORLD_H

#include "maze.h"

typedef struct {
    ALIGNED uint8_t ground[CELLS];
} Board;

/* All that changes, apart from the board. */
typedef struct {
    int16_t rollman, ghosts[GHOSTS];
    int16_t round, beans_left;
    int16_t margin; /* Rollman's score less the ghosts'. */
    uint8_t doubled, speed, magnet, freeze, shields, invulnerable, streak, captures;
    bool over;
} Status;

typedef struct {
    Board board;
    Status status;
} World;

/* The directions of the three ghosts. */
typedef struct {
    uint8_t of[GHOSTS];
} Haunt;

/* What the second half of a round needs to know of the first. */
typedef struct {
    int16_t from, via, to;
    bool fast, frozen, shielded;
} Stride;

static inline void read_world(World *world, const State *state) {
    memset(world, 0, sizeof *world);
    Status *status = &world->status;
    *status = (Status){
        .rollman = cell_at(state->rollman),
        .round = state->round,
        .beans_left = state->bean_total - state->beans_eaten,
        .margin = state->score.v[rollman_ROLLMAN] - state->score.v[rollman_GHOSTS],
        .doubled = state->powers.double_,
        .speed = state->powers.speed,
        .magnet = state->powers.magnet,
        .freeze = state->powers.freeze,
        .shields = state->powers.shields,
        .invulnerable = state->invulnerable,
        .streak = state->streak,
        .captures = state->captures,
    };
    for (int ghost = 0; ghost < GHOSTS; ghost++) status->ghosts[ghost] = cell_at(state->ghosts.v[ghost]);
    for (int cell = 0; cell < maze.cells; cell++)
        world->board.ground[cell] = state->board.v[maze.x[cell]].v[maze.y[cell]];
}

VECTORISED static void copy_world(World *restrict to, const World *restrict from) {
    memcpy(to->board.ground, from->board.ground, maze.padded_cells);
    to->status = from->status;
}

static inline void eat(World *world, int cell, int factor) {
    Status *status = &world->status;
    switch (world->board.ground[cell]) {
    case rollman_BEAN: status->margin += factor, status->beans_left--; break;
    case rollman_BIG_BEAN: status->margin += 2 * factor, status->beans_left--; break;
    case rollman_SPEED: status->speed = rollman_POWER_ROUNDS; break;
    case rollman_MAGNET: status->magnet = rollman_POWER_ROUNDS; break;
    case rollman_DOUBLE: status->doubled = rollman_POWER_ROUNDS; break;
    case rollman_FREEZE: status->freeze = rollman_FREEZE_ROUNDS; break;
    case rollman_SHIELD: status->shields++; break;
    default: return;
    }
    world->board.ground[cell] = rollman_EMPTY;
}

static inline Stride stride_of(const Status *status, int direction) {
    int via = maze.next[status->rollman][direction];
    return (Stride){status->rollman,
                    via,
                    status->speed ? maze.next[via][direction] : via,
                    status->speed > 0,
                    status->freeze > 0,
                    status->shields > 0};
}

/* The first half of a round: the timers run down, and Rollman moves and eats. */
static inline Stride move_rollman(World *world, int direction) {
    Status *status = &world->status;
    Stride stride = stride_of(status, direction);
    int factor = status->doubled ? 2 : 1, trail[] = {stride.from, stride.via, stride.to};
    bool magnetic = status->magnet;
    status->round++;
    status->doubled -= status->doubled > 0, status->speed -= status->speed > 0;
    status->magnet -= status->magnet > 0, status->freeze -= status->freeze > 0;
    for (int step = 0; step < 2 + stride.fast; step++) {
        if (!magnetic) eat(world, trail[step], factor);
        for (int at = 0; magnetic && at < 9; at++) eat(world, maze.block[trail[step]][at], factor);
    }
    status->rollman = stride.to;
    return stride;
}

static inline bool meets(Stride stride, int start, int end) {
    if (end == stride.to) return true;
    if (stride.fast) return start == stride.via || end == stride.via;
    if (start == stride.from) return start == end || stride.from == stride.to;
    return start == stride.to && end == stride.from;
}

/* The first empty cell that is farthest from the ghosts, ignoring walls. */
VECTORISED static int respawn_cell(const Board *board, const Status *status) {
    ALIGNED uint8_t gaps[CELLS];
    uint8_t widest = 0;
    int count = maze.padded_cells;
    for (int cell = 0; cell < count; cell++) gaps[cell] = mask(board->ground[cell] == rollman_EMPTY);
    for (int ghost = 0; ghost < GHOSTS; ghost++) {
        uint8_t x = maze.x[status->ghosts[ghost]], y = maze.y[status->ghosts[ghost]];
        for (int cell = 0; cell < count; cell++)
            gaps[cell] = least(gaps[cell], most(x, maze.x[cell]) - least(x, maze.x[cell]) +
                                               most(y, maze.y[cell]) - least(y, maze.y[cell]));
    }
    for (int cell = 0; cell < count; cell++) widest = most(widest, gaps[cell]);
    return (const uint8_t *)memchr(gaps, widest, count) - gaps;
}

static inline void capture(const Board *board, Status *status) {
    status->captures = (status->captures + 1) % rollman_CAPTURES_FOR_BONUS;
    status->margin -= rollman_CAPTURE_LOSS + rollman_CAPTURE_POINTS;
    if (!status->captures) status->margin -= rollman_CAPTURES_POINTS;
    status->invulnerable = 3;
    status->streak = status->doubled = status->speed = status->magnet = status->freeze = status->shields = 0;
    status->rollman = respawn_cell(board, status);
}

static inline int time_bonus(int round) { return rollman_TIME_PERCENT * (maze.rounds - round) / 100; }

/* The second half of a round: the ghosts move, and contact and the level's end are judged. */
static inline void move_ghosts(const Board *board, Status *status, Stride stride, Haunt haunt) {
    bool contact = false;
    for (int ghost = 0; ghost < GHOSTS; ghost++) {
        int start = status->ghosts[ghost], end = stride.frozen ? start : maze.next[start][haunt.of[ghost]];
        contact |= meets(stride, start, end);
        status->ghosts[ghost] = end;
    }
    bool escapes = status->round > maze.portal_round &&
                   (stride.from == maze.portal || stride.via == maze.portal || stride.to == maze.portal);
    if (!contact || status->invulnerable) {
        status->invulnerable -= status->invulnerable > 0;
        if (++status->streak == rollman_STREAK) status->margin += rollman_STREAK_POINTS, status->streak = 0;
    } else if (stride.shielded) {
        status->shields--, status->invulnerable = 1, status->streak = 0;
        status->margin -= rollman_SHIELD_POINTS;
    } else {
        capture(board, status);
        escapes = false;
    }
    status->over = escapes || status->round == maze.rounds;
    if (status->over) status->margin += escapes ? time_bonus(status->round) : -rollman_TIMEOUT_POINTS;
}

static inline void play_round(World *world, int direction, Haunt haunt) {
    Stride stride = move_rollman(world, direction);
    move_ghosts(&world->board, &world->status, stride, haunt);
}

/* The steps between Rollman and the nearest ghost. */
static inline int ghost_gap(const Status *status) {
    const uint8_t *distance = maze.distance[status->rollman];
    return least(distance[status->ghosts[0]],
                 least(distance[status->ghosts[1]], distance[status->ghosts[2]]));
}

/* The ghosts' numbers, from the nearest to Rollman to the farthest. */
static inline void rank_ghosts(const Status *status, int *ranked) {
    const uint8_t *distance = maze.distance[status->rollman];
    int keys[GHOSTS];
    for (int ghost = 0; ghost < GHOSTS; ghost++)
        keys[ghost] = distance[status->ghosts[ghost]] * GHOSTS + ghost;
    for (int ghost = 0; ghost < GHOSTS; ghost++)
        ranked[(keys[0] < keys[ghost]) + (keys[1] < keys[ghost]) + (keys[2] < keys[ghost])] = ghost;
}

/* Each ghost takes a shortest path to Rollman. */
static inline Haunt direct_chase(const Status *status) {
    Haunt haunt;
    for (int ghost = 0; ghost < GHOSTS; ghost++)
        haunt.of[ghost] = step_towards(status->ghosts[ghost], status->rollman);
    return haunt;
}

/* Whether some ghost could make contact with this stride. */
static inline bool is_exposed(const Status *status, Stride stride) {
    for (int ghost = 0; ghost < GHOSTS; ghost++) {
        const uint8_t *distance = maze.distance[status->ghosts[ghost]];
        if (least(distance[stride.via], distance[stride.to]) <= !stride.frozen) return !status->invulnerable;
    }
    return false;
}

#endif
