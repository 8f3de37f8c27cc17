/* A fast simulator of SnakeGo. It leaves out the half-cell bonus for the first item, and the pinwheel. */
#ifndef GAME_H
#define GAME_H

#include <string.h>

#include "cells.h"

enum { ROUNDS = 512, ITEM_ROUNDS = 16, FREE_GROWTH_ROUNDS = 8, TEAM = 4, SLOTS = 2 * TEAM, NOBODY = -1 };

/* A move is one of the four directions, or one of these. */
enum { FIRE = DIRECTIONS, SPLIT, MOVES };

typedef enum { CRAWLS, CLOSES, CRASHES, STAYS, ILLEGAL } Outcome;

typedef struct {
    int round, cell, growth; /* A ray has no growth. */
} Item;

/* It ends with an item that never appears. */
static Item schedule[ROUNDS + 1];

typedef struct {
    Cells cells;
    int length, bank;
    int next_round;    /* The round of its next action. */
    bool ray, founder; /* A founder grows for free in the first rounds. */
    uint8_t head_at, ring[CELLS];
} Snake;

typedef struct {
    Cells walls[2], bodies;
    Snake snakes[SLOTS]; /* A snake keeps its slot for life. Player 0 has the first four. */
    int8_t order[2][TEAM];
    int alive[2], wall_count[2];
    int8_t line_lead[2][SIDE]; /* Player 0's walls less player 1's, in each column and in each row. */
    int round, mover, actor;   /* The actor is a slot, or NOBODY when the game is over. */
    int expired, appeared;     /* The items between these places in the schedule are on the board... */
    uint32_t taken;            /* ...unless they have the bit of their place, modulo 32. */
} Game;

static inline int owner_of(int slot) { return slot / TEAM; }
static inline int body(const Snake *snake, int at) { return snake->ring[(uint8_t)(snake->head_at + at)]; }
static inline int head_of(const Snake *snake) { return snake->ring[snake->head_at]; }
static inline int tail_of(const Snake *snake) { return body(snake, snake->length - 1); }
static inline bool is_over(const Game *game) { return game->actor == NOBODY; }
static inline bool is_taken(const Game *game, int item) { return game->taken >> (item & 31) & 1; }
static inline Cells all_walls(const Game *game) { return either(game->walls[0], game->walls[1]); }
static inline Cells free_cells(const Game *game) { return all_but(either(all_walls(game), game->bodies)); }

/* It goes up by one with each player's turn. */
static inline int turn_of(const Game *game) { return 2 * game->round + game->mover; }

static inline int free_growth(const Snake *snake) {
    return snake->founder ? most(0, FREE_GROWTH_ROUNDS + 1 - snake->next_round) : 0;
}

/* How many of its next moves leave its tail in place. */
static inline int growth_of(const Snake *snake) { return snake->bank + free_growth(snake); }

/* The length that it will reach before the game ends. */
static inline int mass_of(const Snake *snake) {
    return snake->length + least(growth_of(snake), ROUNDS + 1 - snake->next_round);
}

static inline int place_in_body(const Snake *snake, int cell) {
    int at = 0;
    while (body(snake, at) != cell) at++;
    return at;
}

/* For a snake of at least two cells. */
static inline Cells line_of_fire(const Snake *snake) {
    return ahead[head_of(snake)][direction_to(body(snake, 1), head_of(snake))];
}

/* Player 0's cells less player 1's. */
static inline int lead_of(const Game *game) {
    int lead = game->wall_count[0] - game->wall_count[1];
    for (int slot = 0; slot < SLOTS; slot++) lead += (owner_of(slot) ? -1 : 1) * game->snakes[slot].length;
    return lead;
}

static inline Outcome outcome_of(const Game *game, int move) {
    const Snake *snake = &game->snakes[game->actor];
    if (move == FIRE) return snake->ray && snake->length > 1 ? STAYS : ILLEGAL;
    if (move == SPLIT) return game->alive[game->mover] < TEAM && snake->length > 1 ? STAYS : ILLEGAL;
    int target = step_to[head_of(snake)][move];
    if (target == OFF_BOARD) return CRASHES;
    if (!has(&snake->cells, target)) return any(both(only[target], free_cells(game))) ? CRAWLS : CRASHES;
    if (target == tail_of(snake) && !growth_of(snake)) return CRAWLS;
    return target == body(snake, 1) ? ILLEGAL : CLOSES;
}

static inline void count_walls(Game *game) {
    for (int player = 0; player < 2; player++) game->wall_count[player] = count(game->walls[player]);
    for (int at = 0; at < SIDE; at++) {
        Cells column = either(only[at * SIDE], ahead[at * SIDE][UP]),
              row = either(only[at], ahead[at][RIGHT]);
        game->line_lead[0][at] = count(both(column, game->walls[0])) - count(both(column, game->walls[1]));
        game->line_lead[1][at] = count(both(row, game->walls[0])) - count(both(row, game->walls[1]));
    }
}

static inline void remove_snake(Game *game, int slot) {
    int player = owner_of(slot), kept = 0;
    for (int at = 0; at < game->alive[player]; at++)
        if (game->order[player][at] != slot) game->order[player][kept++] = game->order[player][at];
    game->alive[player] = kept;
    game->bodies = without(game->bodies, game->snakes[slot].cells);
    game->snakes[slot].cells = NO_CELLS;
    game->snakes[slot].length = 0;
}

/* The even-odd rule: these, combined by `differing` over a loop's edges, give the cells inside it. */
static inline Cells shadow(int from, int to) {
    return x_of(from) == x_of(to) ? ahead[least(from, to)][LEFT] : NO_CELLS;
}

/* The cells that become walls if the snake bites its body at this place. */
static inline Cells enclosed_by(const Snake *snake, int bitten) {
    Cells loop = only[head_of(snake)], inside = shadow(head_of(snake), body(snake, bitten));
    for (int at = 1; at <= bitten; at++) {
        loop = either(loop, only[body(snake, at)]);
        inside = differing(inside, shadow(body(snake, at - 1), body(snake, at)));
    }
    return either(loop, inside);
}

static inline void solidify(Game *game, int target) {
    const Snake *snake = &game->snakes[game->actor];
    Cells filled = enclosed_by(snake, place_in_body(snake, target));
    for (int slot = 0; slot < SLOTS; slot++)
        if (any(both(game->snakes[slot].cells, filled))) remove_snake(game, slot);
    game->walls[game->mover] = either(game->walls[game->mover], filled);
    game->walls[!game->mover] = without(game->walls[!game->mover], filled);
    count_walls(game);
}

static inline void collect(Game *game, Snake *snake, int item) {
    game->taken |= 1u << (item & 31);
    snake->bank += schedule[item].growth;
    snake->ray |= !schedule[item].growth;
}

static inline void crawl(Game *game, Snake *snake, int target) {
    Cells changed = only[target];
    if (growth_of(snake)) {
        snake->bank -= !free_growth(snake);
        snake->length++;
    } else {
        changed = differing(changed, only[tail_of(snake)]);
    }
    snake->cells = differing(snake->cells, changed);
    game->bodies = differing(game->bodies, changed);
    snake->ring[--snake->head_at] = target;
    for (int item = game->expired; item < game->appeared; item++)
        if (schedule[item].cell == target && !is_taken(game, item)) collect(game, snake, item);
}

static inline void fire(Game *game, Snake *snake) {
    for (int player = 0; player < 2; player++)
        game->walls[player] = without(game->walls[player], line_of_fire(snake));
    snake->ray = false;
    count_walls(game);
}

static inline void split(Game *game, Snake *snake) {
    int slot = game->mover * TEAM;
    while (game->snakes[slot].length) slot++;
    Snake *child = &game->snakes[slot];
    *child = (Snake){.length = snake->length / 2, .bank = snake->bank, .next_round = game->round + 1};
    for (int at = 0; at < child->length; at++) {
        child->ring[at] = body(snake, snake->length - 1 - at);
        child->cells = either(child->cells, only[child->ring[at]]);
    }
    snake->cells = without(snake->cells, child->cells);
    snake->length -= child->length;
    snake->bank = 0;
    int8_t *order = game->order[game->mover];
    int at = game->alive[game->mover]++;
    for (; order[at - 1] != game->actor; at--) order[at] = order[at - 1];
    order[at] = slot;
}

static inline void renew_items(Game *game) {
    if (schedule[game->expired].round + ITEM_ROUNDS == game->round) game->expired++;
    if (schedule[game->appeared].round != game->round) return;
    int item = game->appeared++;
    game->taken &= ~(1u << (item & 31));
    for (int slot = 0; slot < SLOTS; slot++)
        if (has(&game->snakes[slot].cells, schedule[item].cell)) collect(game, &game->snakes[slot], item);
}

static inline int next_actor(Game *game) {
    for (;; game->mover = !game->mover) {
        for (int at = 0; at < game->alive[game->mover]; at++) {
            int slot = game->order[game->mover][at];
            if (game->snakes[slot].next_round == game->round) return slot;
        }
        if (game->mover == 0) continue;
        if (++game->round > ROUNDS || game->alive[0] + game->alive[1] == 0) return NOBODY;
        renew_items(game);
    }
}

/* The move must be legal. */
static inline void play(Game *game, int move) {
    Snake *snake = &game->snakes[game->actor];
    Outcome outcome = outcome_of(game, move);
    if (move == FIRE)
        fire(game, snake);
    else if (move == SPLIT)
        split(game, snake);
    else if (outcome == CRAWLS)
        crawl(game, snake, step_to[head_of(snake)][move]);
    else if (outcome == CLOSES)
        solidify(game, step_to[head_of(snake)][move]);
    else
        remove_snake(game, game->actor);
    snake->next_round++;
    game->actor = next_actor(game);
}

/* A short snake may crash on purpose, to free its slot for a long one to split. */
static inline bool may_retire(const Game *game) {
    enum { SHORT = 6 };
    int mass = mass_of(&game->snakes[game->actor]), longest = 0;
    if (game->alive[game->mover] < TEAM || mass > SHORT) return false;
    for (int at = 0; at < TEAM; at++) longest = most(longest, game->snakes[game->mover * TEAM + at].length);
    return longest > 2 * mass + 2;
}

/* Lists the legal moves that could be of use, and gives their number, which is at least one. */
static inline int sensible_moves(const Game *game, int moves[MOVES]) {
    int listed = 0, crawls = 0, crash = NOBODY;
    for (int move = 0; move < DIRECTIONS; move++) {
        Outcome outcome = outcome_of(game, move);
        if (outcome == CRAWLS || outcome == CLOSES) moves[listed++] = move;
        if (outcome == CRASHES) crash = move;
        crawls += outcome == CRAWLS;
    }
    /* A shot at nothing is a way to pass. */
    if (outcome_of(game, FIRE) == STAYS &&
        (crawls < 2 || any(both(line_of_fire(&game->snakes[game->actor]), all_walls(game)))))
        moves[listed++] = FIRE;
    if (outcome_of(game, SPLIT) == STAYS) moves[listed++] = SPLIT;
    if (crash != NOBODY && (!crawls || may_retire(game))) moves[listed++] = crash;
    return listed;
}

#endif
