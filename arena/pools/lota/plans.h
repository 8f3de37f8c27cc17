/* Evolves a plan of several tasks in a row for the largest squad, and keeps it from round to round. */
#ifndef PLANS_H
#define PLANS_H

#include "strategy.h"

enum { LEGS = 3, GUARD_ROUNDS = 8 };

/* A leg ends when its monster or tower is dead, or when its squad has reached any other goal and waited
   there. */
typedef struct {
    int count;
    Task legs[LEGS];
} Plan;

static inline bool is_done(const Game *game, int camp, int goal) {
    return is_monster(goal) ? game->camps[camp].den_returns[goal] >= game->round + 5
                            : is_tower(goal) && !game->units[goal].alive;
}

static inline void take_leg(Game *game, int camp, int members, const Plan *plan, int leg, int until) {
    Candidate candidate = {.task = plan->legs[leg]};
    if (leg + 1 < plan->count) candidate.task.next_goal = plan->legs[leg + 1].goal;
    heed_alarm(&game->camps[camp]);
    adopt(game, camp, members, &candidate, until);
}

/* The policy takes over when the plan ends or an enemy comes into sight. */
static float try_plan(const Belief *belief, int members, const Plan *plan, int sample, int horizon) {
    Game game;
    draw_world(&game, belief, sample);
    int camp = belief->camp, end = game.round + horizon;
    for (int leg = 0, waited = 0;
         leg < plan->count && game.round < end && !is_over(&game) && !game.camps[camp].seen;) {
        int goal = plan->legs[leg].goal;
        if (is_done(&game, camp, goal) || waited >= GUARD_ROUNDS) {
            leg++, waited = 0;
            continue;
        }
        take_leg(&game, camp, members, plan, leg, game.round + 1);
        simulate(&game, 1);
        waited += goal >= FIRST_HERO || (game.units[goal].camp == camp &&
                                         gap(middle_of(heroes_of(&game, camp), members), HOMES[goal]) < 100);
    }
    return finish_rollout(&game, camp, end);
}

/* Inserts, replaces or drops a leg, or changes its use of mana.
   A new goal is a building, or a den near the last goal. */
static inline Plan mutate(Plan plan, const Game *game, int camp, Cell start, uint64_t *random) {
    int at = random_below(random, plan.count), change = random_below(random, 5);
    if (change == 0 && plan.count > 1) {
        memmove(plan.legs + at, plan.legs + at + 1, (--plan.count - at) * sizeof(Task));
    } else if (change == 1) {
        plan.legs[at].spends ^= 1;
    } else {
        if (change > 2 && plan.count < LEGS) {
            memmove(plan.legs + at + 1, plan.legs + at, (plan.count++ - at) * sizeof(Task));
            at += random_below(random, 2);
        }
        Cell from = at && plan.legs[at - 1].goal < FIRST_HERO ? HOMES[plan.legs[at - 1].goal] : start;
        int goal;
        do goal = random_below(random, FIRST_HERO);
        while (goal == FIRST_SPRING + !camp || is_done(game, camp, goal) ||
               (is_monster(goal) && gap(from, HOMES[goal]) > 45 * 45));
        plan.legs[at].goal = goal;
    }
    return plan;
}

typedef struct {
    Plan plan;
    float values[MOST_SAMPLES];
} Champion;

/* As with orders, a rival that falls behind is dropped early. Gives the rollouts that it took. */
static inline int contest(Champion *champion, const Plan *rival, const Belief *belief, int members,
                          Effort effort, float proof) {
    float values[MOST_SAMPLES], gain = 0, squares = 0;
    for (int sample = 0; sample < effort.samples; sample++) {
        if (sample && sample % FIRST_SAMPLES == 0 && gain <= (proof - 1) * sqrtf(squares)) return sample;
        values[sample] = try_plan(belief, members, rival, sample, effort.horizon);
        float change = values[sample] - champion->values[sample];
        gain += change, squares += change * change;
    }
    if (gain > proof * sqrtf(squares))
        champion->plan = *rival, memcpy(champion->values, values, effort.samples * sizeof *values);
    return effort.samples;
}

/* The policy's choice is the first champion.
   What is left of the last plan challenges it, and then mutations do. */
static inline void evolve_plan(Belief *belief, Plan *plan, Effort effort) {
    Game *game = belief->particles;
    int camp = belief->camp, members = largest_squad(heroes_of(game, camp));
    Task opening;
    heed_alarm(&game->camps[camp]);
    if (!members || opening_task(game, camp, &opening) ||
        game->camps[camp].tasks[__builtin_ctz(members)].until > game->round)
        return;
    Candidates candidates;
    list_candidates(&candidates, game, camp, members);
    share_intentions(belief);
    int rollouts = ration(belief, effort.rollouts);
    effort.samples = samples_for(effort, rollouts);
    Champion champion = {.plan = {1, {candidates.list[0].task}}};
    for (int sample = 0; sample < effort.samples; sample++)
        champion.values[sample] = try_plan(belief, members, &champion.plan, sample, effort.horizon);
    while (plan->count && is_done(game, camp, plan->legs[0].goal))
        memmove(plan->legs, plan->legs + 1, --plan->count * sizeof(Task));
    int used = effort.samples + (plan->count ? contest(&champion, plan, belief, members, effort, 0) : 0);
    for (int tried = 1; used < rollouts; tried++) {
        Plan rival = tried < smaller(candidates.count, LIKELY_GOALS)
                         ? (Plan){1, {candidates.list[tried].task}}
                         : mutate(champion.plan, game, camp, middle_of(heroes_of(game, camp), members),
                                  &belief->random);
        used += contest(&champion, &rival, belief, members, effort, 1);
    }
    *plan = champion.plan;
    take_leg(game, camp, members, plan, 0, task_expiry(game, camp));
}

#endif
