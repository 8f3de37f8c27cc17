/* Plays a position onwards, with each camp following its opening, and then its routine or the policy. */
#ifndef SIMULATION_H
#define SIMULATION_H

#include "openings.h"
#include "orders.h"
#include "policy.h"
#include "rules.h"
#include "sight.h"

/* Tasks last two rounds while enemy heroes are in sight, and otherwise four. */
static inline int task_expiry(const Game *game, int camp) {
    return game->round + (game->camps[camp].seen ? 2 : 4);
}

static inline void heed_alarm(Camp *own) {
    if (!own->alarm) return;
    own->alarm = false;
    for (int at = 0; at < TEAM; at++) own->tasks[at].until = 0;
}

/* The squad of the first hero that needs a task, or 0. It leaves out those whose tasks must stand. */
static inline int due_squad(const Game *game, int camp, int settled) {
    const Task *tasks = game->camps[camp].tasks;
    const Unit *heroes = heroes_of(game, camp);
    for (int at = 0; at < TEAM; at++) {
        if (!heroes[at].alive || tasks[at].until > game->round) continue;
        for (int other = 0; other < TEAM; other++)
            settled |= (tasks[other].pinned && tasks[other].until > game->round) << other;
        return squad_of(heroes, at) & ~settled;
    }
    return 0;
}

static inline void follow_opinion(Game *game, int camp, int members, const Opinion *opinion) {
    Camp *own = &game->camps[camp];
    uint64_t random = luck(game, first_hero(camp) + __builtin_ctz(members));
    Task task = task_for(opinion, camp, draw(opinion->scores, GOALS, own->temperature, &random));
    task.fights = draw(opinion->scores + OUT_FIGHTS, 2, own->temperature, &random);
    task.spends = draw(opinion->scores + OUT_SPENDS, 2, own->temperature, &random);
    task.until = task_expiry(game, camp);
    for (int at = 0; at < TEAM; at++)
        if (members >> at & 1) own->tasks[at] = task;
}

static void assign_tasks(Game *game, int camp) {
    Camp *own = &game->camps[camp];
    heed_alarm(own);
    for (int settled = 0, members; (members = due_squad(game, camp, settled)); settled |= members) {
        Squad squad = muster(game, camp, members);
        int current = own->tasks[__builtin_ctz(members)].goal;
        Task task;
        bool opens = !plan_holds(game, own) && opening_task(game, camp, &task);
        if (opens || own->follows_routine) {
            if (!opens) task = routine_task(game, camp, &squad, current);
            task.until = task_expiry(game, camp);
            for (int at = 0; at < TEAM; at++)
                if (members >> at & 1) own->tasks[at] = task;
        } else {
            Opinion opinion;
            consult_policy(&opinion, game, camp, &squad, current);
            follow_opinion(game, camp, members, &opinion);
        }
    }
}

static inline void choose_orders(Game *game, int camp, Order orders[TEAM]) {
    assign_tasks(game, camp);
    give_orders(game, camp, orders);
}

/* Plays one round with these orders for `camp` and those for its enemy. */
static inline void play_orders(Game *game, int camp, const Order own[TEAM], const Order enemy[TEAM]) {
    Order orders[UNITS];
    memcpy(orders + first_hero(camp), own, TEAM * sizeof *own);
    memcpy(orders + first_hero(!camp), enemy, TEAM * sizeof *enemy);
    play_round(game, orders);
}

static inline void look_around(Game *game) { look(game, 0), look(game, 1); }

static inline void simulate(Game *game, int rounds) {
    for (; rounds > 0 && !is_over(game); rounds--) {
        Order orders[UNITS];
        for (int camp = 0; camp < 2; camp++) choose_orders(game, camp, orders + first_hero(camp));
        play_round(game, orders);
        look_around(game);
    }
}

#endif
