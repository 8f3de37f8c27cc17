/* A whole turn by rules of thumb, in a few microseconds. A plan can overrule them, which is how searches
   steer it. It judges danger by the estimate alone, so a bot checks the result with the exact search. */
#ifndef DOCTRINE_H
#define DOCTRINE_H

#include "jobs.h"
#include "stance.h"
#include "treasury.h"

/* Whether moves that no job wants are spent on taking land. */
static const int SETTLES = 1; // tune: 0 to 1

enum { MOST_GOALS = 3, MOST_FAILURES = 5 };

/* The main's next jobs, and a wish for the treasury. Each lapses in its round `until`.
   A goal with no general on it is a post: the main goes there and stays. */
typedef struct {
    Job goals[MOST_GOALS];
    int goal_count, goals_until, wish_until;
    uint8_t wish;
    uint32_t taste; /* Unless it is 0, it gives each target a factor of its own, which varies all jobs. */
} Plan;

static inline void drop_goal(Plan *plan) {
    plan->goal_count--;
    memmove(plan->goals, plan->goals + 1, plan->goal_count * sizeof(Job));
}

static inline bool is_met(const Game *game, const Job *goal) {
    return game->owner[goal->target] == game->mover && is_held(game, goal->target) &&
           goal->target != home_of(game, game->mover);
}

static inline void pursue_goals(Turn *turn, Plan *plan) {
    Game *game = turn->game;
    if (game->round >= plan->goals_until) plan->goal_count = 0;
    while (plan->goal_count && !turn->main_is_done && moves_left(game)) {
        Job *goal = plan->goals;
        int moves = moves_left(game);
        goal->from = home_of(game, game->mover);
        if (!is_met(game, goal) && !do_job(turn, goal)) return;
        if (is_met(game, goal) || (goal->travel == ON_FOOT && moves_left(game) < moves))
            drop_goal(plan);
        else
            turn->main_is_done = true;
    }
    turn->mine = stacks_of(game, game->mover);
}

static inline int list_jobs_to_taste(const Turn *turn, uint32_t taste, Job *jobs) {
    int count = list_jobs(turn, jobs);
    for (int at = 0; taste && at < count; at++) {
        uint32_t hash = (taste ^ jobs[at].target * 0x9E3779B9u) * 0x85EBCA6Bu;
        jobs[at].score *= 0.5f + (hash >> 28) / 12.0f;
    }
    return count;
}

/* Withdraws the jobs that share a stack or a target with one that is under way. */
static inline void withdraw_rivals(Job *jobs, int count, Job done) {
    for (int at = 0; at < count; at++)
        if (jobs[at].from == done.from || jobs[at].target == done.target || jobs[at].target == done.from)
            jobs[at].score = 0;
}

/* Does the best jobs while moves last. In danger it does only a job that takes the main away. */
static inline void work(Turn *turn, uint32_t taste, bool in_danger) {
    Game *game = turn->game;
    Job jobs[MOST_JOBS];
    int count = moves_left(game) ? list_jobs_to_taste(turn, taste, jobs) : 0;
    for (int failures = 0; moves_left(game) && failures < MOST_FAILURES;) {
        Job *best = NULL;
        for (Job *job = jobs; job < jobs + count; job++)
            if (job->score > (best ? best->score : 0) && (!in_danger || job->travel == ESCORTED)) best = job;
        if (!best) return;
        int home = home_of(game, game->mover), moves = moves_left(game);
        bool was_mine = game->owner[best->target] == game->mover;
        if (!do_job(turn, best)) {
            if (best->travel == ESCORTED && DETACHING > 0 && best->target != home_of(game, !game->mover)) {
                best->travel = ON_FOOT; /* Soldiers may go where the main dares not. */
                best->score *= DETACHING;
            } else {
                best->score = 0;
            }
            failures++;
        } else if (in_danger) {
            turn->main_is_done = moves_left(game) < moves;
            return;
        } else if (!was_mine && game->owner[best->target] == game->mover && moves_left(game)) {
            turn->mine = stacks_of(game, game->mover);
            count = list_jobs_to_taste(turn, taste, jobs);
        } else {
            turn->main_is_done |= best->from == home;
            withdraw_rivals(jobs, count, *best);
        }
    }
}

/* Land grows every tenth round, gives room for recruits, and counts at the end. */
static inline void settle(Game *game) {
    if (!SETTLES || !moves_left(game)) return;
    int me = game->mover;
    CellSet wild =
        without(without(without(terrain.open[climbs(game, me)], terrain.bogs), game->land[0]), game->land[1]);
    CellSet frontier = both(within_step(wild), game->land[me]);
    FOR_CELLS(from, frontier) {
        if (game->army[from] < 2 || is_held(game, from) || is_frozen(game, from)) continue;
        for (int way = 0; way < 4 && moves_left(game) && game->army[from] > 1; way++) {
            int to = from + STEPS[way];
            if (on_board(to) && has(&wild, to) && !game->army[to])
                move_army(game, from, to, game->army[from] - 1);
        }
    }
}

/* Plays the rest of a turn. */
static inline void follow_doctrine(Turn *turn, Plan *plan) {
    Game *game = turn->game;
    if (game->round >= plan->wish_until) plan->wish = NO_WISH;
    if (plan->goal_count) pursue_goals(turn, plan);
    if (!turn->main_is_done && !is_safe(turn)) {
        work(turn, plan->taste, true);
        if (!is_safe(turn)) flee(turn);
        turn->mine = stacks_of(game, game->mover);
    }
    work(turn, plan->taste, false);
    int moves = moves_left(game);
    spend(turn, &plan->wish);
    if (moves_left(game) > moves) { /* It has bought more moves, and a nuke may have removed leaders. */
        turn->theirs = stacks_of(game, !game->mover);
        turn->mine = stacks_of(game, game->mover);
        work(turn, plan->taste, false);
    }
    settle(game);
}

#endif
