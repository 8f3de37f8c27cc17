/* Chooses orders against an enemy that searches too. */
#ifndef DUEL_H
#define DUEL_H

#include "tactics.h"

/* First it finds the enemy's best answer to its own usual orders, for an enemy that counts only material. It
   then expects that answer in half of the worlds, and the enemy's usual orders in the rest. */
static inline void duel_orders(Belief *belief, Effort effort, Order orders[TEAM]) {
    static Trial own, enemy;
    int camp = belief->camp;
    if (!belief->particles->camps[camp].seen || !in_action(belief->particles, camp)) {
        search_orders(belief, effort, orders);
        return;
    }
    choose_orders(belief->particles, camp, orders);
    share_intentions(belief);
    int rollouts = ration(belief, effort.rollouts);
    prepare_trial(&own, belief, samples_for(effort, rollouts), effort.horizon);
    enemy.camp = !camp, enemy.samples = own.samples / 2, enemy.horizon = effort.horizon;
    for (int sample = 0; sample < enemy.samples; sample++) {
        enemy.worlds[sample] = own.worlds[sample];
        memcpy(enemy.replies[sample], orders, sizeof enemy.replies[sample]);
    }
    Order answer[TEAM];
    memcpy(answer, own.replies[0], sizeof answer);
    climb(&enemy, answer, rollouts / 3);
    for (int sample = 0; sample < own.samples; sample += 2)
        for (int at = 0; at < TEAM; at++)
            if (belief->particles->camps[camp].seen >> at & 1) own.replies[sample][at] = answer[at];
    climb(&own, orders, rollouts);
}

#endif
