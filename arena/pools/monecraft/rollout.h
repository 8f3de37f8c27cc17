/* A rollout draws a guess of where the enemy is, and lets the policy play both sides on from there, each from
   what it would know. The critic values the end. Rollouts with the same number meet the same guess and the
   same luck. */
#ifndef ROLLOUT_H
#define ROLLOUT_H

#include "critic.h"
#include "mind.h"
#include "stride.h"

static const int HORIZON = 16;            // tune: 1 to 100
static const float OWN_SHARPNESS = 2.0;   // tune: 0 to 10
static const float ENEMY_SHARPNESS = 0.8; // tune: 0 to 10
static const float WIN_WORTH = 400.0;     // tune: 0 to 2000

enum { STRIDE = 4, ENDGAME = 50 };

typedef struct {
    Future future;
    int me, end;
    int beat; /* Strides end in rounds with this remainder, so later searches meet the same positions. */
    int enemy_bent; /* Until this round, the enemy keeps to the target of the guess. */
    uint64_t luck;
} Rollout;

/* The critic knows nothing of the lead, so a rollout that would stop near the end plays the game out. */
static inline Rollout start_rollout(const Game *game, int me, uint64_t number) {
    static const int BENT_ROUNDS[] = {0, 0, 0, 0, 1, 1, 6, 16};
    uint64_t random = number;
    Game world = possible_world(&mind.belief, game, me, number);
    Rollout rollout = {.future = {world, 0, 1, random_bits(&random)}, .me = me};
    rollout.luck = random_bits(&random);
    rollout.beat = number % STRIDE;
    rollout.end = game->round + HORIZON + random_below(&random, 1 + HORIZON / 3);
    if (rollout.end > ROUNDS - ENDGAME) rollout.end = ROUNDS;
    rollout.enemy_bent = game->round + BENT_ROUNDS[random_below(&random, 8)];
    return rollout;
}

static inline bool is_over(const Rollout *rollout) { return rollout->future.game.round >= rollout->end; }

static inline int rounds_to_beat(const Rollout *rollout) {
    return STRIDE - (rollout->future.game.round + STRIDE - rollout->beat) % STRIDE;
}

static inline Order rollout_order(Rollout *rollout, int player) {
    const Game *game = &rollout->future.game;
    uint64_t random = rollout->luck + 2 * (game->round + rounds_to_beat(rollout)) + player;
    if (player == rollout->me) return drawn_order(game, player, (Temper){OWN_SHARPNESS, 0}, &random);
    const Miner *enemy = &game->miners[player];
    if (maze.mine_at[enemy->at.cell] != NOWHERE) rollout->enemy_bent = 0;
    if (game->round < rollout->enemy_bent) return (Order){.target = enemy->target};
    return drawn_order(game, player, (Temper){ENEMY_SHARPNESS, mind.keenness}, &random);
}

static inline void roll_stride(Rollout *rollout, Order own, int rounds) {
    Order enemy = rollout_order(rollout, !rollout->me);
    play_stride(&rollout->future, rollout->me, own, enemy,
                smaller(rounds, rollout->end - rollout->future.game.round));
}

/* Gold, with a bonus for being likely to win. The bonus makes a leader careful and the other bold. */
static inline float outcome(const Rollout *rollout) {
    const Future *future = &rollout->future;
    float to_come = prospect(&future->game, rollout->me), margin = lead(&future->game, rollout->me) + to_come;
    float bonus = WIN_WORTH * margin / (fabsf(margin) + swing(&future->game) / 2 + 5);
    return for_player(future->gain, rollout->me) + future->weight * to_come + bonus;
}

static inline float finish_rollout(Rollout *rollout) {
    while (!is_over(rollout))
        roll_stride(rollout, rollout_order(rollout, rollout->me), rounds_to_beat(rollout));
    return outcome(rollout);
}

#endif
