/* A trial is one imagined future: a world drawn from the belief, its own luck, and a temper for the enemy.
   The searches try every choice in the same trials, so that luck cancels out. */
#ifndef TRIAL_H
#define TRIAL_H

#include "player.h"
#include "value.h"

/* The turns that a playout lasts before the position is judged instead. */
static const int HORIZON = 1; // tune: 0 to 64
/* The part of a result that depends on the winner's health. It tells apart choices that both win or lose. */
static const double MARGIN = 0.3; // tune: 0 to 1
/* What identifying a fish is worth in the later bouts, as a share of this one. */
static const double KNOWLEDGE = 0.025; // tune: 0 to 0.1
/* What a point of the policy's score adds to a choice's mean result. It steadies a noisy search. */
static const double TRUST = 0.0001; // tune: 0 to 0.001

typedef struct {
    Battle battle;
    Setting setting;
} Trial;

/* Trials of one `series` with different numbers cover the belief evenly. */
static inline Trial make_trial(const Player *player, uint64_t series, int number) {
    uint64_t point = series + number * 0x9e3779b97f4a7c15u;
    Trial trial = {battle_at(&player->belief, (point >> 11) * 0x1p-53), player->setting};
    trial.setting.luck.generator = random_bits(&point);
    trial.setting.caution[!player->me] = caution_at(player, (number % 7 + 0.5) / 7);
    return trial;
}

static inline float knowledge_lead(const Trial *trial, int me) {
    const Setting *setting = &trial->setting;
    if (!setting->later_bouts) return 0;
    return KNOWLEDGE * (identified(trial->battle.fish[!me], &setting->reserves[!me]) -
                        identified(trial->battle.fish[me], &setting->reserves[me]));
}

static inline float final_result(const Trial *trial, int me, int winner) {
    float health = total_hp(&trial->battle, winner), lead = 1 - MARGIN + MARGIN * health / (health + 150);
    return 0.5f + (winner == me ? lead : -lead) / 2 + knowledge_lead(trial, me);
}

/* The result to expect when a turn of `side` is about to begin. */
static inline float judged_result(const Trial *trial, int me, int side) {
    float lead = (2 * win_chance(&trial->battle, &trial->setting, side) - 1) * (1 - MARGIN / 2);
    return 0.5f + (side == me ? lead : -lead) / 2 + knowledge_lead(trial, me);
}

/* These two give the bout's winner, or NOBODY. */
static inline int try_guess(Trial *trial, int side, Guess guess) {
    play_guess(&trial->battle, side, guess);
    return bout_winner(&trial->battle, side);
}

static inline int try_move(Trial *trial, int side, Move move) {
    play_move(&trial->battle, &trial->setting.luck, side, move);
    return bout_winner(&trial->battle, side);
}

static inline int try_usual_guess(Trial *trial, int side) {
    return try_guess(trial, side, usual_guess(&trial->battle, &trial->setting, side));
}

/* The result for `me` when `side` makes the move and both players then follow the policy. */
static inline float play_out(Trial *trial, int me, int side, Move move) {
    /* Each turn has luck of its own, so that a draw more or less in one does not shift the rest. */
    uint64_t luck = trial->setting.luck.generator;
    for (int turn = 0;; turn++) {
        int winner = try_move(trial, side, move);
        side = !side;
        trial->setting.luck.generator = luck += 0x9e3779b97f4a7c15u;
        if (winner == NOBODY && turn == HORIZON) return judged_result(trial, me, side);
        if (winner == NOBODY) winner = try_usual_guess(trial, side);
        if (winner != NOBODY) return final_result(trial, me, winner);
        trial->setting.luck.generator = ~luck;
        move = usual_move(&trial->battle, &trial->setting, side);
    }
}

#endif
