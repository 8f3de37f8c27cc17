/* Random changes to a plan, for searches that climb from one plan to a better one. */
#ifndef MUTATION_H
#define MUTATION_H

#include "arena.h"
#include "doctrine.h"

/* The nearer of two generals that the player does not own. The enemy's main, if it finds none. */
static inline int draw_target(const Game *game, int player, uint64_t *random) {
    int best = home_of(game, !player), home = home_of(game, player);
    for (int tries = 0, found = 0; tries < 12 && found < 2; tries++) {
        int cell = game->generals[random_below(random, game->general_count)].cell;
        if (game->owner[cell] == player || distances_to(game, player, ESCORTED, cell)[home] == FAR) continue;
        if (!found++ || manhattan(cell, home) < manhattan(best, home)) best = cell;
    }
    return best;
}

/* A free cell close to the main, or its own cell. */
static inline int draw_post(const Game *game, int player, uint64_t *random) {
    int home = home_of(game, player);
    for (int tries = 0; tries < 4; tries++) {
        int row = row_of(home) + random_below(random, 7) - 3;
        int column = column_of(home) + random_below(random, 7) - 3, cell = row * STRIDE + column;
        if (column >= 0 && column < SIDE && on_board(cell) &&
            has(&terrain.open[climbs(game, player)], cell) && !is_held(game, cell))
            return cell;
    }
    return home;
}

static inline Job draw_goal(const Game *game, int player, uint64_t *random) {
    Job goal = {.target = draw_target(game, player, random)};
    goal.travel = random_below(random, 3) || goal.target == home_of(game, !player) ? ESCORTED : ON_FOOT;
    goal.rushes = !random_below(random, 5);
    goal.strikes = general_on(game, goal.target)->kind == SUB && random_below(random, 2);
    return goal;
}

static inline void insert_goal(Plan *plan, int position, Job goal) {
    plan->goal_count = smaller(plan->goal_count + 1, MOST_GOALS);
    position = smaller(position, plan->goal_count - 1);
    memmove(plan->goals + position + 1, plan->goals + position,
            (plan->goal_count - 1 - position) * sizeof(Job));
    plan->goals[position] = goal;
}

static inline void mutate(Plan *plan, const Game *game, int player, uint64_t *random) {
    int kind = random_below(random, 20);
    if (kind < 9) { /* A new goal, in place of the first or among the others. */
        if (kind < 3 && plan->goal_count) drop_goal(plan);
        insert_goal(plan, kind < 6 ? 0 : kind - 5, draw_goal(game, player, random));
        plan->goals_until = game->round + 4 + random_below(random, 16);
    } else if (kind < 11) {
        plan->goal_count = 1;
        plan->goals[0] = (Job){.target = draw_post(game, player, random), .travel = ESCORTED};
        plan->goals_until = game->round + 1 + random_below(random, 6);
    } else if (kind < 12 && plan->goal_count) {
        drop_goal(plan);
    } else if (kind < 17) {
        plan->wish = kind < 14 ? HOARD + kind - 12 : random_below(random, WISHES);
        plan->wish_until = game->round + 1 + random_below(random, 14);
    } else {
        plan->taste = kind == 17 && plan->taste ? 0 : (uint32_t)random_bits(random);
    }
}

#endif
