/* Judges a turn by letting the doctrine play both sides for some rounds. */
#ifndef ROLLOUT_H
#define ROLLOUT_H

#include "rescue.h"

/* The rounds of a rollout. */
static const int HORIZON = 3; // tune: 1 to 30
/* What a capture adds to the value, and the share of that which is left for each turn that it lies ahead.
   A distant capture is doubtful, since the real players would have seen it coming. */
static const double CAPTURE_VALUE = 8.0;  // tune: 0 to 20
static const double CAPTURE_DECAY = 0.92; // tune: 0.7 to 1

/* One way to play a turn: a plan, and perhaps a stance that the main takes first. */
typedef struct {
    Plan plan;
    bool has_stance;
    Way way;
    int guards;
} Choice;

/* `plan` gets what is left of the choice's plan after the turn. */
static inline void play_choice(Game *game, const Choice *choice, Plan *plan) {
    *plan = choice->plan;
    if (choice->has_stance) {
        play_stance(game, &choice->way, choice->guards, plan);
        return;
    }
    Turn turn = begin_turn(game);
    follow_doctrine(&turn, plan);
}

/* The value for the player who has just given their commands in `start`, if they go on with `plan`. */
static inline double roll_out(const Game *start, Plan plan, const Choice *reply) {
    Game game;
    Plan enemy_plan = reply->plan;
    int me = start->mover;
    double capture = CAPTURE_VALUE, halfway = 0;
    copy_game(&game, start);
    for (int ply = 1;; ply++, capture *= CAPTURE_DECAY) {
        end_turn(&game);
        Turn turn = begin_turn(&game);
        if (has_won(&game, !game.mover))
            return value_for(&game, me) + (game.mover == me ? -capture : capture);
        if (seems_won(&game, &turn.mine))
            return value_for(&game, me) + (game.mover == me ? capture : -capture);
        if (ply == HORIZON) halfway = value_for(&game, me);
        if (ply == 2 * HORIZON) return (halfway + 2 * value_for(&game, me)) / 3;
        if (ply == 1 && reply->has_stance)
            play_choice(&game, reply, &enemy_plan);
        else
            follow_doctrine(&turn, game.mover == me ? &plan : &enemy_plan);
    }
}

/* The best choice so far among those that the exact search finds safe. */
typedef struct {
    double value; /* -INFINITY while there is none. */
    Choice choice;
    Plan remainder;
    Game result;
} Best;

static inline void keep_if_better(Best *best, double value, const Choice *choice, const Plan *remainder,
                                  const Game *result) {
    if (value <= best->value) return;
    bool is_known = best->value > -INFINITY && same_commands(result, &best->result);
    if (!is_known && WARY && is_exposed(result)) return;
    best->value = value;
    best->choice = *choice;
    best->remainder = *remainder;
    copy_game(&best->result, result);
}

/* Plays the best choice, and gives the plan for the next turn. */
static inline Plan commit(Game *game, const Best *best) {
    if (best->value == -INFINITY) {
        play_safely(game, &(Plan){0});
        return (Plan){0};
    }
    copy_game(game, &best->result);
    return best->remainder;
}

#endif
