/* Steers a routine by long rollouts. A plan is one goal that overrules the routine for some rounds. */
#ifndef FORECASTS_H
#define FORECASTS_H

#include "tactics.h"

enum { MOST_FORECASTS = 10, NEAR_DENS = 2 };

/* The sums are of a plan's gain over the current one, world by world. */
typedef struct {
    int goal, ends;
    float gain, squares;
} Forecast;

/* The first is the current plan, and the second is to have none. */
static inline int list_forecasts(Forecast list[MOST_FORECASTS], const Game *game, int camp) {
    const Routine *routine = &game->camps[camp].routine;
    Squad squad = muster(game, camp, largest_squad(heroes_of(game, camp)));
    int count = 0, round = game->round;
    list[count++] = (Forecast){.goal = routine->plan, .ends = routine->plan_ends};
    if (plan_holds(game, &game->camps[camp])) list[count++] = (Forecast){0};
    for (int tower = 0; tower < FIRST_SPRING; tower++)
        if (game->units[tower].alive)
            list[count++] =
                (Forecast){.goal = tower, .ends = round + (game->units[tower].camp == camp ? 16 : 45)};
    if (10 * squad.hp < 6 * squad.full_hp || game->camps[camp].seen)
        list[count++] = (Forecast){.goal = FIRST_SPRING + camp, .ends = round + 12};
    for (int at = 0, den = NOBODY; at < NEAR_DENS; at++) {
        den = best_den(game, camp, &squad, den);
        list[count++] = (Forecast){.goal = den, .ends = round + rounds_to(&squad, den) + 12};
    }
    return count;
}

static inline void follow_forecast(Camp *own, const Forecast *forecast) {
    own->routine.plan = forecast->goal, own->routine.plan_ends = forecast->ends, own->alarm = true;
}

static inline float try_forecast(const Belief *belief, const Forecast *forecast, int sample, int horizon) {
    Game game;
    draw_world(&game, belief, sample);
    follow_forecast(&game.camps[belief->camp], forecast);
    return finish_rollout(&game, belief->camp, game.round + horizon);
}

/* The current plan stays unless another gains by more than luck would explain. */
static inline void revise_plan(Belief *belief, int samples, int horizon) {
    Game *game = belief->particles;
    if (!living(heroes_of(game, belief->camp))) return;
    Forecast list[MOST_FORECASTS], *best = list;
    int count = list_forecasts(list, game, belief->camp);
    samples = ration(belief, samples);
    for (int sample = 0; sample < samples; sample++) {
        float current = try_forecast(belief, list, sample, horizon);
        for (Forecast *other = list + 1; other < list + count; other++) {
            if (other->gain < -1.5f * sqrtf(other->squares)) continue;
            float change = try_forecast(belief, other, sample, horizon) - current;
            other->gain += change, other->squares += change * change;
        }
    }
    for (Forecast *other = list + 1; other < list + count; other++)
        if (other->gain > best->gain && other->gain > 1.3f * sqrtf(other->squares)) best = other;
    follow_forecast(&game->camps[belief->camp], best);
}

#endif
