/* A particle filter for the unseen enemy. Each guess moves as a model of the enemy would, and is dropped when
   it disagrees with what is seen. */
#ifndef BELIEF_H
#define BELIEF_H

#include "client.h"

enum { GUESSES = 48, GUESS_STRIDE = 19 }; /* They have no common factor. */
/* So many guesses ignore the model and go straight to some mine, since the enemy may think otherwise. */
enum { STUBBORN_GUESSES = 12 };

typedef struct {
    Position at;
    int8_t target;
    bool stubborn;
} Guess;

typedef struct {
    Guess guesses[GUESSES];
    Game last_round;
} Belief;

/* The game as it would be if the guess were right. */
static inline Game supposing(const Game *game, int me, const Guess *guess) {
    Game world = *game;
    Miner *enemy = &world.miners[!me];
    enemy->at = (Position){guess->at.cell, guess->at.cooldown, enemy->at.owned};
    enemy->target = guess->target;
    return world;
}

static inline void move_guess(Guess *guess, const Game *game, int me, Player *model, uint64_t *random) {
    Game world = supposing(game, me, guess);
    Miner *enemy = &world.miners[!me];
    guess->stubborn &= guess->at.cell != maze.mine_cell[guess->target % MINES];
    move(enemy, guess->stubborn ? (Order){.target = guess->target} : model(&world, !me, random));
    guess->at = enemy->at;
    guess->target = enemy->target;
}

/* A mine that the enemy was seen to approach, if there is one. */
static inline int likely_target(const Miner *enemy, uint64_t *random) {
    int here = maze.mine_at[enemy->seen.cell];
    if (here != NOWHERE) return here;
    for (;;) {
        int mine = random_below(random, MINES);
        if (!enemy->seen.heading || enemy->seen.heading >> mine & 1) return mine;
    }
}

/* For when no guess fits: the nearest cell that cannot be seen. */
static inline int nearest_hiding_place(const Miner *watcher, int cell) {
    int16_t queue[MOST_CELLS] = {cell};
    bool queued[MOST_CELLS] = {false};
    queued[cell] = true;
    for (int next = 0, count = 1; next < count; next++) {
        if (!sees(watcher, queue[next])) return queue[next];
        for (int at = 1; at < maze.step_count[queue[next]]; at++) {
            int neighbour = maze.steps[queue[next]][at];
            if (!queued[neighbour]) queued[queue[count++] = neighbour] = true;
        }
    }
    return cell;
}

static inline void update_belief(Belief *belief, const Game *game, int me, Player *model, uint64_t *random) {
    const Miner *own = &game->miners[me], *enemy = &game->miners[!me];
    bool seen = enemy->seen.age == 0;
    Guess fitting[GUESSES];
    int count = 0;
    for (Guess *guess = belief->guesses; game->round > 0 && guess < belief->guesses + GUESSES; guess++) {
        move_guess(guess, &belief->last_round, me, model, random);
        if (seen ? guess->at.cell == enemy->at.cell : !sees(own, guess->at.cell)) fitting[count++] = *guess;
    }
    for (int at = 0; at < GUESSES; at++) {
        Guess *guess = &belief->guesses[at];
        if (count)
            *guess = fitting[at < count ? at : random_below(random, count)];
        else
            *guess = (Guess){guess->at, likely_target(enemy, random), false};
        if (seen) {
            guess->at = enemy->at;
            guess->stubborn =
                at % (GUESSES / STUBBORN_GUESSES) == 1 && maze.mine_at[enemy->at.cell] == NOWHERE;
            if (guess->stubborn) guess->target = likely_target(enemy, random);
        } else if (!count) {
            guess->at.cell = nearest_hiding_place(own, guess->at.cell);
        }
    }
    belief->last_round = *game;
}

/* Successive numbers give guesses from all over the list. */
static inline Game possible_world(const Belief *belief, const Game *game, int me, int number) {
    return supposing(game, me, &belief->guesses[number * GUESS_STRIDE % GUESSES]);
}

#endif
