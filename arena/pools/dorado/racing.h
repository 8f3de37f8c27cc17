/* Improves a plan one hero at a time. The hero's choices race against the same enemy scenarios, and after
   each heat only the best third goes on. */
#ifndef RACING_H
#define RACING_H

#include "skirmish.h"

enum { MOST_SCENARIOS = 48 };

typedef struct {
    int rounds;     /* Of a rollout. */
    int first_heat; /* The scenarios in the first heat. Each later heat has `growth` more. */
    int growth;
} Race;

typedef struct {
    Choice choice;
    float total;
} Runner;

/* A stable sort, so that the script's choice wins a tie. */
static inline void rank_runners(Runner *runners, int count) {
    for (int next = 1; next < count; next++) {
        Runner runner = runners[next];
        int at = next;
        for (; at > 0 && runners[at - 1].total < runner.total; at--) runners[at] = runners[at - 1];
        runners[at] = runner;
    }
}

static inline void race_choices(const Skirmish *skirmish, Race race, const Plan *scenarios, Plan *plan,
                                int slot) {
    Choice choices[MOST_CHOICES];
    Runner runners[MOST_CHOICES];
    int count = list_choices(skirmish, slot, choices), played = 0;
    for (int at = 0; at < count; at++) runners[at] = (Runner){choices[at], 0};
    for (int heat = race.first_heat; count > 1; heat += race.growth, count = (count + 1) / 3) {
        for (int at = 0; at < count; at++) {
            plan->of[slot] = runners[at].choice;
            for (int number = played; number < played + heat; number++)
                runners[at].total +=
                    roll_out(skirmish, plan, &scenarios[number % MOST_SCENARIOS], race.rounds);
        }
        played += heat;
        rank_runners(runners, count);
    }
    plan->of[slot] = runners[0].choice;
}

/* One hero cannot start a charge or a retreat alone, so the search begins with the best stance for them all.
 */
static inline Plan best_common_stance(const Skirmish *skirmish, const Plan *scenarios, int count,
                                      int rounds) {
    Plan best = scripted_plan(skirmish, BY_ODDS);
    float best_total = -INFINITY;
    for (int stance = 0; stance < STANCES; stance++) {
        Plan plan = scripted_plan(skirmish, stance);
        float total = 0;
        for (int number = 0; number < count; number++)
            total += roll_out(skirmish, &plan, &scenarios[number], rounds);
        if (total > best_total) best = plan, best_total = total;
    }
    return best;
}

static inline Plan best_response(const Skirmish *skirmish, Race race, const Plan scenarios[MOST_SCENARIOS]) {
    Units heroes = living(&skirmish->game, skirmish->camp);
    Plan plan =
        best_common_stance(skirmish, scenarios, count_of(heroes) > 1 ? race.first_heat + 2 : 0, race.rounds);
    for (EACH(slot, heroes)) race_choices(skirmish, race, scenarios, &plan, slot);
    return plan;
}

static inline void draw_scenarios(const Skirmish *skirmish, Plan scenarios[MOST_SCENARIOS]) {
    for (int number = 0; number < MOST_SCENARIOS; number++)
        scenarios[number] = enemy_scenario(skirmish, number);
}

/* The best response to an enemy that plays much like the script. */
static inline Plan race_plans(const Skirmish *skirmish, Race race) {
    Plan scenarios[MOST_SCENARIOS];
    draw_scenarios(skirmish, scenarios);
    return best_response(skirmish, race, scenarios);
}

/* The best response to an enemy that, in every third scenario, has searched too. */
static inline Plan outguess(const Skirmish *skirmish, Race race) {
    Skirmish reversed = *skirmish;
    reversed.camp = !skirmish->camp;
    Plan scenarios[MOST_SCENARIOS], searched = race_plans(&reversed, (Race){race.rounds, 2, 1});
    draw_scenarios(skirmish, scenarios);
    for (int number = MOST_SCENARIOS - 1; number > 0; number--)
        scenarios[number] = number % 3 == 1 ? searched : scenarios[number - (number + 2) / 3];
    return best_response(skirmish, race, scenarios);
}

#endif
