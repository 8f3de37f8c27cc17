/* The gains and losses that pass between the two fronts, in hit points. With these booked as they happen, a
   search needs to simulate only one front. */
#ifndef LEDGER_H
#define LEDGER_H

#include "network.h"
#include "weapons.h"

/* The network expects a defence by instinct. One that searches stops more of our ants. */
static const double BIRTH_SHARE = 0.85; // tune: 0 to 2

/* The network's prices for what we can do to the other front. Each is worked out when it is first needed. */
typedef struct {
    const Front *other; /* NULL if that front is to be ignored. */
    float plain;        /* Its value as it stands, or NAN. */
    bool known[CELLS];
    float price[CELLS]; /* Of a storm on a path cell, or of an ant from a producer on a site. */
} Ledger;

static inline void open_ledger(Ledger *ledger, const Front *other) {
    ledger->other = other, ledger->plain = NAN;
    memset(ledger->known, 0, sizeof ledger->known);
}

static inline float plain_value(Ledger *ledger) {
    if (isnan(ledger->plain)) ledger->plain = value_of(ledger->other);
    return ledger->plain;
}

/* The mean over a worker and a combat ant, by their odds. */
static inline float price_birth(Ledger *ledger, int site) {
    if (ledger->other->ant_count == MOST_ANTS) return 0;
    Front front;
    copy_front(&front, ledger->other);
    Ant *ant = &front.ants[front.ant_count++];
    *ant = newborn(&front, doorstep(site), 0);
    float with_worker = value_of(&front);
    *ant = newborn(&front, doorstep(site), 1);
    return (float)BIRTH_SHARE * (plain_value(ledger) - 0.85f * with_worker - 0.15f * value_of(&front));
}

/* A storm also batters the enemy's towers. */
static inline float price_storm(Ledger *ledger, int centre) {
    bool reaches = false;
    for (int at = 0; at < ledger->other->tower_count; at++)
        reaches |= distance(ledger->other->towers[at].site, board.mirror[centre]) <= WEAPON_RADIUS;
    if (!reaches) return 0;
    Front front;
    copy_front(&front, ledger->other);
    suffer(&front, antwar2_STORM, board.mirror[centre]);
    return fmaxf(0, plain_value(ledger) - value_of(&front));
}

static inline float gain_from(Ledger *ledger, int cell) {
    if (!ledger->other) return 0;
    if (!ledger->known[cell])
        ledger->price[cell] = cell < PATHS ? price_storm(ledger, cell) : price_birth(ledger, cell);
    ledger->known[cell] = true;
    return ledger->price[cell];
}

/* The balance of the round just settled, whose leaks it clears. A leak also gives the enemy ten coins. */
static inline float book_round(Front *front, Ledger *ledger) {
    float balance = -(float)front->leaks * (1 + 0.0025f * (float)least(ROUNDS - front->round, 100));
    front->leaks = 0;
    for (uint64_t left = front->births; left; left &= left - 1)
        balance += gain_from(ledger, FIRST_SITE + __builtin_ctzll(left));
    return balance;
}

#endif
