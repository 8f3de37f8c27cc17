/* The numbers of the rules of thumb in combat.h and orders.h, tuned by self-play: see README.md. */
#ifndef HABITS_H
#define HABITS_H

#include "combat.h"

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
    .stances[ARCHER] = {.range = 8.06,
                        .far_cost = 0.67,
                        .near_cost = 0.05,
                        .danger = -0.13,
                        .hurt_danger = 0.83,
                        .tower_danger = 1.52,
                        .cohesion = 0.13,
                        .strike_share = 0.69,
                        .buff_distance = 17.20,
                        .buff_reserve = 0.12,
                        .retreat_hp = 0.42},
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
    .engage_distance = 17.73,
    .fire_edge = 1.73,
    .quarry_hp = 2.72,
    .lead = 3.63,
    .guard_offset = -1.13,
    .armed_focus = 0.26,
    .skills = TEAM,
    .marksmen = TEAM,
};

#endif
