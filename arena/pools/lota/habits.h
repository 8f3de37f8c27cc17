/* The numbers of the rules of thumb in aiming.h, footwork.h and orders.h, tuned by self-play: see README.md.
 */
#ifndef HABITS_H
#define HABITS_H

#include "turn.h"

static const Habits HABITS = {
    .stances[FIGHTER] = {.range = 1.72,
                         .far_cost = 1.11,
                         .near_cost = 0.09,
                         .danger = 0.06,
                         .hurt_danger = 0.19,
                         .tower_danger = 3.13,
                         .cohesion = 0.22,
                         .strike_share = 0.52,
                         .buff_distance = 4.53,
                         .buff_reserve = 0.88,
                         .retreat_hp = 38.11},
    .stances[ARCHER] = {.range = 7.83,
                        .far_cost = 0.54,
                        .near_cost = 0.05,
                        .danger = -0.03,
                        .hurt_danger = 0.78,
                        .tower_danger = 1.81,
                        .cohesion = 0.04,
                        .strike_share = 0.37,
                        .buff_distance = 18.17,
                        .buff_reserve = 0.55,
                        .retreat_hp = 5.71},
    .stances[ASSASSIN] = {.range = 1.22,
                          .far_cost = 1.21,
                          .near_cost = 0.01,
                          .danger = -0.12,
                          .hurt_danger = 0.70,
                          .tower_danger = 3.51,
                          .cohesion = 0.19,
                          .strike_share = 0.19,
                          .buff_distance = 12.34,
                          .buff_reserve = 0.37,
                          .retreat_hp = 2.57},
    .engage_distance = 19.85,
    .fire_edge = 2.09,
    .quarry_hp = 2.31,
    .lead = 4.04,
    .guard_offset = -0.55,
    .armed_focus = 0.20,
    .spacing = 2.86,
    .crowding = 0.50,
    .strike_crowding = 0.06,
    .rain_least = 2.39,
    .rain_worth = 0.87,
    .rain_closing = 0.80,
    .dodge_damage = 30.56,
    .skills = TEAM,
    .marksmen = TEAM,
};

#endif
