/* Whether to lay a mine now. It has no owner: it hurts whoever comes first, unless that player has power. */
#ifndef MINES_H
#define MINES_H

#include "outlook.h"

/* What a mine must promise if it is the last one carried. A larger stock asks less. */
static const double MINE_RESERVE = 7.5; // tune: 0 to 40

/* The first round after this one in which the plan enters the cell, or FAR. */
static inline int next_entry(const Plan *plan, int cell, bool *powered) {
    for (int round = 2; round <= plan->length; round++) {
        Move move = plan->moves[round];
        if (move.steps && (move.via == cell || move.to == cell))
            return *powered = plan->powered[round], round;
    }
    int magic = maze.magic_at[cell];
    if (magic == NONE || plan->meals[magic].round < 2) return FAR;
    return *powered = plan->meals[magic].powered, plan->meals[magic].round;
}

static inline bool should_lay_mine(const Position *position, const Outlook *outlook, const Plan *own,
                                   const Belief *rival) {
    const Eater *me = &position->eaters[ME];
    if (!me->mines) return false;
    if (!rival->count) return lasting_mine_worth(ME, me->cell) > MINE_RESERVE;
    bool safe = true, rival_safe = true;
    int own_entry = next_entry(own, me->cell, &safe);
    float worth = 0, total = total_weight(rival);
    for (int at = 0; at < rival->count; at++) {
        int entry = next_entry(&rival->plans[at], me->cell, &rival_safe);
        float gain = 0;
        if (entry == FAR && own_entry == FAR) gain = lasting_mine_worth(ME, me->cell);
        if (entry < FAR && entry <= own_entry && !rival_safe)
            gain += AMBUSH_WORTH * mine_leverage(me->cell) * outlook->discount[entry];
        if (own_entry < FAR && own_entry <= entry && !safe) gain -= MINE_COST * outlook->discount[own_entry];
        worth += gain * rival->plans[at].weight / total;
    }
    const float STOCK_EFFECT = 0.25f;
    return worth * (1 + STOCK_EFFECT * (me->mines - 1)) > MINE_RESERVE;
}

#endif
