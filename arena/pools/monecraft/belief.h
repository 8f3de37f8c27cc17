/* Where the unseen enemy may be, and where it is heading. Each guess has a weight. In every round it splits
   over the targets that a model of the enemy would choose, and then over the moves towards each, the quicker
   the likelier. Guesses that disagree with what is seen are dropped. */
#ifndef BELIEF_H
#define BELIEF_H

#include "client.h"

enum { MOST_GUESSES = 400 };
static const float RETHINK_CHANCE = 0.25f; /* In each round between mines. */
static const float FAINT = 3e-4f; /* A lighter guess keeps its target, which saves asking the model. */
static const float DELAY_ODDS[] = {1, 0.06f, 0.01f, 0.001f}; /* Of a move that loses so many rounds. */

/* Gives the chance that the player heads for each target. */
typedef void Model(float chances[TARGETS], const Game *game, int player);

/* One position of the enemy, with a weight for each target. */
typedef struct {
    Position at;
    float weights[TARGETS], total;
} Guess;

typedef struct {
    Guess guesses[MOST_GUESSES];
    int count;
    Game last_round;
} Belief;

/* The next round's guesses, before the lightest are dropped. */
static struct {
    Guess guesses[MOST_CELLS * COOLDOWNS];
    int16_t number[MOST_CELLS][COOLDOWNS]; /* From 1, or 0 for a position with no guess. */
    int count;
} spread;

/* The game as it would be if the enemy were there. */
static inline Game supposing(const Game *game, int me, Position at, int target) {
    Game world = *game;
    Miner *enemy = &world.miners[!me];
    enemy->at = (Position){at.cell, at.cooldown, enemy->at.owned};
    enemy->target = target;
    return world;
}

static inline void add_weight(Position at, int target, float weight) {
    int16_t *number = &spread.number[at.cell][at.cooldown];
    if (!*number) spread.guesses[(*number = ++spread.count) - 1] = (Guess){.at = at};
    spread.guesses[*number - 1].weights[target] += weight;
    spread.guesses[*number - 1].total += weight;
}

static inline void rethink(Guess *guess, const Game *game, int me, Model *model) {
    Game world = supposing(game, me, guess->at, WAIT);
    float chances[TARGETS], share = maze.mine_at[guess->at.cell] == NOWHERE ? RETHINK_CHANCE : 1;
    model(chances, &world, !me);
    for (int target = 0; target < TARGETS; target++)
        guess->weights[target] += share * (guess->total * chances[target] - guess->weights[target]);
}

static inline bool fits_the_view(const Game *game, int me, Position at) {
    const Miner *enemy = &game->miners[!me];
    if (enemy->seen.age) return !sees(&game->miners[me], at.cell);
    return at.cell == enemy->at.cell && at.cooldown == enemy->at.cooldown;
}

static inline float move_odds(Position from, Position to, int target) {
    if (target == WAIT || from.cell == maze.mine_cell[target])
        return to.cell == from.cell ? 1 : DELAY_ODDS[3];
    return DELAY_ODDS[clamped(times_from(to)[target] + 1 - times_from(from)[target], 0, 3)];
}

static inline void move_guess(const Guess *guess, const Game *game, int me) {
    Position from = guess->at, moves[5 + BLINK_CELLS];
    bool fitting[5 + BLINK_CELLS];
    int count = 0;
    for (int at = 0; at < maze.step_count[from.cell]; at++)
        moves[count++] = moved(from, maze.steps[from.cell][at], false);
    for (int at = 0; !from.cooldown && at < maze.blink_count[from.cell]; at++)
        moves[count++] = moved(from, maze.blinks[from.cell][at], true);
    for (int at = 0; at < count; at++) fitting[at] = fits_the_view(game, me, moves[at]);
    for (int target = 0; target < TARGETS; target++) {
        float odds[5 + BLINK_CELLS], total = 0;
        for (int at = 0; at < count; at++) total += odds[at] = move_odds(from, moves[at], target);
        for (int at = 0; at < count; at++)
            if (fitting[at]) add_weight(moves[at], target, guess->weights[target] * odds[at] / total);
    }
}

/* For when no guess fits: any cell within reach of the last sighting. */
static inline void guess_afresh(const Game *game, int me) {
    const Sighting *seen = &game->miners[!me].seen;
    monecraft_Cell last = maze.place[seen->cell];
    for (int cell = 0; cell < maze.cells; cell++) {
        Position at = {.cell = cell, .cooldown = larger(seen->cooldown - seen->age, 0)};
        int distance = abs(maze.place[cell].x - last.x) + abs(maze.place[cell].y - last.y);
        if (2 * distance > 3 * seen->age + 8 || !fits_the_view(game, me, at)) continue;
        for (int target = 0; target < TARGETS; target++) add_weight(at, target, 1);
    }
}

/* Keeps the heaviest, and makes their weights add up to nearly 1. */
static inline void gather(Belief *belief) {
    float total = 0, least = 1e-6f;
    for (int at = 0; at < spread.count; at++) total += spread.guesses[at].total;
    for (;; least *= 2) {
        int heavy = 0;
        for (int at = 0; at < spread.count; at++) heavy += spread.guesses[at].total > least * total;
        if (heavy <= MOST_GUESSES) break;
    }
    belief->count = 0;
    for (Guess *guess = spread.guesses; guess < spread.guesses + spread.count; guess++) {
        spread.number[guess->at.cell][guess->at.cooldown] = 0;
        if (guess->total <= least * total) continue;
        for (int target = 0; target < TARGETS; target++) guess->weights[target] /= total;
        guess->total /= total;
        belief->guesses[belief->count++] = *guess;
    }
    spread.count = 0;
}

static inline void update_belief(Belief *belief, const Game *game, int me, Model *model) {
    for (Guess *guess = belief->guesses; guess < belief->guesses + belief->count; guess++) {
        guess->at.owned = belief->last_round.miners[!me].at.owned;
        if (guess->total > FAINT) rethink(guess, &belief->last_round, me, model);
        move_guess(guess, game, me);
    }
    gather(belief);
    if (!belief->count) guess_afresh(game, me), gather(belief);
    belief->last_round = *game;
}

/* Successive numbers step through the weights by the golden ratio, so any run of them is an even sample. */
static inline Game possible_world(const Belief *belief, const Game *game, int me, uint32_t number) {
    if (!belief->count) return *game;
    float left = (float)((number + 1) * 0x9e3779b9u >> 8) / (1 << 24);
    const Guess *guess = belief->guesses;
    for (; guess < belief->guesses + belief->count - 1 && left >= guess->total; guess++) left -= guess->total;
    int target = 0;
    while (target < WAIT && (left -= guess->weights[target]) >= 0) target++;
    return supposing(game, me, guess->at, target);
}

#endif
