/* What the events tell and a view does not: the others' scores and timers, and the keys in each box. */
#ifndef LEDGER_H
#define LEDGER_H

#include "memory.h"

typedef struct {
    int round, mover;
    int scores[SEATS], waits[SEATS], gained_keys[SEATS];
    int dropped_keys; /* Those of the last player to die, until their box is seen. */
    int early_movers; /* A bit for each seat that moved in round 1. */
    uint8_t box_keys[ROOMS];
} Ledger;

static inline int room_in_event(Room room) { return map.number[room.x][room.y][room.level]; }

/* A death in another player's turn is a kill, unless a collapse may have caused it. */
static inline void record_death(Ledger *ledger, int seat) {
    bool collapse = ledger->mover == SEATS - 1 && stage_of(ledger->round + 1) > stage_of(ledger->round);
    if (seat != ledger->mover && !collapse) ledger->scores[ledger->mover] += lostspace_KILL_POINTS;
    ledger->scores[seat] += lostspace_DEATH_POINTS;
    ledger->waits[seat] = ledger->round < lostspace_OVERTIME ? lostspace_RESPAWN_TURNS : 0;
    ledger->dropped_keys = ledger->gained_keys[seat] | 1 << seat;
    ledger->gained_keys[seat] = 0;
}

static inline void record_box(Ledger *ledger, int room, bool present) {
    ledger->box_keys[room] = present ? ledger->box_keys[room] | ledger->dropped_keys : 0;
}

static inline void record_event(Ledger *ledger, Memory *memory, int viewer, const Event *event) {
    switch (event->kind) {
    case EVENT_TurnBegan:
        ledger->round = (int)event->as.TurnBegan.round;
        ledger->mover = event->as.TurnBegan.seat;
        if (ledger->waits[ledger->mover]) ledger->waits[ledger->mover]--;
        break;
    case EVENT_Moved:
        if (ledger->round == 1) ledger->early_movers |= 1 << event->as.Moved.player;
        if (event->as.Moved.player == viewer) memory->of[viewer].room = room_in_event(event->as.Moved.room);
        break;
    case EVENT_Surfaced: memory->of[event->as.Surfaced.player].surfaced = true; break;
    case EVENT_Supplied:
        note_supply(memory, memory->of[viewer].room, ledger->round, event->as.Supplied.found);
        break;
    case EVENT_GainedKeys:
        ledger->scores[event->as.GainedKeys.player]++;
        for (int at = 0; at < event->as.GainedKeys.keys.n; at++)
            ledger->gained_keys[event->as.GainedKeys.player] |= 1 << event->as.GainedKeys.keys.v[at];
        break;
    case EVENT_Died: record_death(ledger, event->as.Died.player); break;
    case EVENT_BoxChanged:
        record_box(ledger, room_in_event(event->as.BoxChanged.room), event->as.BoxChanged.present);
        break;
    case EVENT_TrapGone:
        if (event->as.TrapGone.triggered && event->as.TrapGone.item == STICKY)
            ledger->waits[ledger->mover] = lostspace_STUCK_TURNS;
        break;
    }
}

/* The turns until another player's status runs out. No event tells of a countdown, so one that is new is
   taken to have just begun. */
static inline int wait_of(Ledger *ledger, int seat, int status) {
    int *wait = &ledger->waits[seat];
    if (status == COUNTING_DOWN && !*wait) *wait = lostspace_COUNTDOWN_TURNS;
    if (status == SKIPPING && !*wait) *wait = lostspace_KEY_TURNS;
    if (status == ALIVE || status == FAILED) *wait = 0;
    return *wait;
}

#endif
