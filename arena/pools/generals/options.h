/* The turns that a player might sensibly play, sorted by the value of the position after them.
   The army moves come first. Only the best few of those are then tried with each purchase. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "rescue.h"

/* The jobs that are each tried first, and the best turns that are tried with purchases. */
static const int FIRST_JOBS = 5; // tune: 0 to 20
static const int SHOPPERS = 1;   // tune: 1 to 4
/* What a position loses if the estimate says that the main can be taken. The estimate may be wrong. */
static const double DOUBT = 4.0; // tune: 0 to 12

enum { MOST_OPTIONS = 128 };

typedef struct {
    int count;
    uint8_t order[MOST_OPTIONS]; /* Positions in the lists below, best first. */
    double values[MOST_OPTIONS];
    Game games[MOST_OPTIONS + 1];
} Options;

/* A copy of a position to give commands in, which `keep_draft` then adds to the options. */
static inline Game *draft(Options *options, const Game *game) {
    copy_game(&options->games[options->count], game);
    return &options->games[options->count];
}

static inline void keep_draft(Options *options) {
    Game next, *game = &options->games[options->count];
    if (options->count == MOST_OPTIONS) return;
    for (int at = 0; at < options->count; at++)
        if (same_commands(game, &options->games[at])) return;
    copy_game(&next, game);
    end_turn(&next);
    double features[2][FEATURES];
    describe(&next, features);
    double value = weigh(&next, features, game->mover) - DOUBT * (WARY && features[next.mover][THREAT] == 1);
    int at = options->count;
    for (; at > 0 && options->values[options->order[at - 1]] < value; at--)
        options->order[at] = options->order[at - 1];
    options->order[at] = options->count;
    options->values[options->count++] = value;
}

/* The doctrine finds work for the moves that are left. */
static inline void finish_draft(Options *options, Turn *turn) {
    if (moves_left(turn->game)) {
        turn->mine = stacks_of(turn->game, turn->game->mover);
        work(turn, 0, false);
        settle(turn->game);
    }
    keep_draft(options);
}

static inline void add_ways(Options *options, const Turn *start, int run_up) {
    Way ways[MOST_WAYS];
    for (int at = 0, count = list_ways(start->game, run_up, ways); at < count; at++) {
        Turn turn = *start;
        turn.game = draft(options, start->game);
        turn.main_is_done = true;
        follow_way(turn.game, &ways[at]);
        finish_draft(options, &turn);
    }
}

static inline void add_job(Options *options, const Turn *start, const Job *job) {
    Turn turn = *start;
    turn.game = draft(options, start->game);
    turn.enemy_coins = -UNAFFORDABLE; /* The search judges the danger, so the job need not. */
    if (!do_job(&turn, job) || moves_left(turn.game) == moves_left(start->game)) return;
    turn.enemy_coins = start->enemy_coins;
    finish_draft(options, &turn);
}

static inline void add_first_jobs(Options *options, const Turn *start, int most) {
    Job jobs[MOST_JOBS];
    int count = list_jobs(start, jobs);
    for (int tried = 0; tried < most; tried++) {
        Job *best = NULL;
        for (Job *job = jobs; job < jobs + count; job++)
            if (job->score > (best ? best->score : 0)) best = job;
        if (!best) return;
        add_job(options, start, best);
        best->score = 0;
        if (best->travel == ON_FOOT || best->target == home_of(start->game, !start->game->mover)) continue;
        best->travel = ON_FOOT;
        add_job(options, start, best);
    }
}

static inline void add_purchase(Options *options, const Game *game, Offer offer) {
    if (offer.price > coins(game) || !try_buy(draft(options, game), offer, 0)) return;
    Turn turn = begin_turn(&options->games[options->count]);
    turn.main_is_done = true;
    if (offer.kind == DO_RESEARCH)
        finish_draft(options, &turn);
    else
        keep_draft(options);
}

static inline void add_skills(Options *options, const Game *game) {
    int home = home_of(game, game->mover);
    Stacks enemies = stacks_of(game, !game->mover);
    for (int at = 0;
         at < enemies.count && CASTERS && coins(game) >= STRIKE_PRICE && can_cast(game, home, STRIKE); at++) {
        if (chebyshev(home, enemies.cells[at]) > SKILL_RANGE ||
            game->army[enemies.cells[at]] < STRIKE_DAMAGE / 4)
            continue;
        strike(draft(options, game), home, enemies.cells[at]);
        keep_draft(options);
    }
    Turn turn = begin_turn(draft(options, game));
    if (!USES_AURAS || coins(game) < AURA_PRICE || !can_cast(game, home, FORTIFY) || is_safe(&turn)) return;
    cast_aura(turn.game, home, FORTIFY);
    keep_draft(options);
}

static inline void add_purchases(Options *options, const Game *game) {
    int home = home_of(game, game->mover);
    if (coins(game) < 10) return;
    for (const General *general = game->generals; general < game->generals + game->general_count; general++)
        if (game->owner[general->cell] == game->mover)
            add_purchase(options, game, upgrade_offer(game, general->cell, PRODUCTION));
    add_purchase(options, game, upgrade_offer(game, home, DEFENCE));
    add_purchase(options, game, tech_offer(game, ARMY_MOVES));
    add_purchase(options, game, tech_offer(game, CLIMB));
    if (coins(game) >= RECRUIT_PRICE) add_purchase(options, game, recruit_offer(game));
    add_skills(options, game);
}

/* `thorough` is for the root of a search. It adds more jobs, every rush, and second purchases. */
static inline void list_options(Options *options, Game *game, bool thorough) {
    Turn start = begin_turn(game);
    options->count = 0;
    add_first_jobs(options, &start, thorough ? 2 * FIRST_JOBS : FIRST_JOBS);
    add_ways(options, &start, thorough ? 1 : -1);
    if (!thorough && !is_safe(&start)) {
        Turn turn = start;
        turn.game = draft(options, game);
        flee(&turn);
        finish_draft(options, &turn);
    }
    uint8_t shoppers[MOST_OPTIONS];
    int count = smaller(SHOPPERS + 2 * thorough, options->count), before = options->count;
    memcpy(shoppers, options->order, count);
    for (int at = 0; at < count; at++) add_purchases(options, &options->games[shoppers[at]]);
    if (thorough && options->order[0] >= before) add_purchases(options, &options->games[options->order[0]]);
}

#endif
