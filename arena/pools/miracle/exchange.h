/* Forecasts a volley: the blows that one side can strike from where it stands. A unit either moves or
   attacks, so next turn's blows are nearly known, and playing them out greedily prices a position well. */
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "simulator.h"

/* A bit for each slot of an army. */
typedef uint32_t Slots;

typedef struct {
    float worth;  /* What its side loses if it dies. */
    float per_hp; /* What its side loses for each point of damage short of that. */
    Slots targets;
    int8_t hp, attack, boost;
    bool shield, salamander;
} Fighter;

#define FOR_EACH_SLOT(slot, slots)                                                                           \
    for (Slots rest_##slot = (slots), slot; rest_##slot && (slot = __builtin_ctz(rest_##slot), true);        \
         rest_##slot &= rest_##slot - 1)

static inline float loss_from(const Fighter *fighter, int damage) {
    if (fighter->shield) return 0;
    return damage >= fighter->hp ? fighter->worth : damage * fighter->per_hp;
}

/* Gives the worth that is lost. */
static inline float wound(Fighter *fighter, int damage) {
    if (!damage) return 0;
    float loss = loss_from(fighter, damage);
    if (!fighter->shield) fighter->hp -= damage;
    fighter->shield = false;
    fighter->worth -= loss;
    return loss;
}

static inline int counter_on(const Fighter *target, int slot) {
    return target->targets >> slot & 1 ? target->attack : 0;
}

/* What the side gains when each of `strikers` takes its best target. Those that strike leave the set. */
static inline float volley(Fighter *side, Slots *strikers, Fighter *other) {
    int incoming[MOST_UNITS] = {0};
    FOR_EACH_SLOT(slot, *strikers) {
        if (side[slot].hp <= 0) continue;
        FOR_EACH_SLOT(at, side[slot].targets) incoming[at] += side[slot].attack + side[slot].boost;
    }
    float total = 0;
    FOR_EACH_SLOT(slot, *strikers) {
        Fighter *striker = &side[slot], *best = NULL;
        int blow = striker->attack + striker->boost;
        if (striker->hp <= 0 || !blow) continue;
        float best_gain = 0;
        FOR_EACH_SLOT(at, striker->targets) {
            Fighter *target = &other[at];
            if (target->hp <= 0) continue;
            /* A blow that friends can follow to a kill earns its share of the kill. */
            int needed = target->hp + target->shield * blow;
            bool shared = blow < needed && incoming[at] >= needed;
            float gain = shared ? 0.9f * target->worth * blow / needed : loss_from(target, blow);
            gain -= loss_from(striker, counter_on(target, slot));
            incoming[at] -= blow;
            if (gain > best_gain) best_gain = gain, best = target;
        }
        if (!best) continue;
        total += wound(best, blow) - wound(striker, counter_on(best, slot));
        *strikers &= ~(1u << slot);
    }
    return total > 0 ? total : 0;
}

#endif
