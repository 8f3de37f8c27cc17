/* Who will get the items that are on the board or about to fall. */
#ifndef RACE_H
#define RACE_H

#include "room.h"

static const int FORESIGHT = 24; // tune: 0 to 40

enum { MOST_PRIZES = 14, WAITS = 128 };

/* What one snake can expect. Each item is discounted by the time until it is collected. */
typedef struct {
    float growth, ray; /* If each item goes to whoever is there first, one errand after another. */
    float sure_growth; /* The part of that growth for which no enemy comes close. */
    float growth_share, ray_share; /* If each item is shared by distance, which changes more smoothly. */
    float nearness;                /* How near its first item is. */
} Prospects;

typedef struct {
    const Item *item;
    int wait, life;     /* The rounds until it falls, and until it is gone. */
    int arrival[SLOTS]; /* The turn in which each snake could be there. */
    int soonest;
} Prize;

/* By turns: the worth of a later item, and the odds of a later snake. */
static float discount[WAITS], odds[WAITS];

static inline void prepare_race(void) {
    discount[0] = odds[0] = 1;
    for (int turn = 1; turn < WAITS - 1; turn++) {
        discount[turn] = discount[turn - 1] * 0.975f;
        odds[turn] = odds[turn - 1] * 0.82f;
    }
}

enum { NEVER = WAITS - 1 };

static inline int arrival_at(const Prize *prize, const Game *game, int slot, const Nearness *nearness,
                             bool doomed) {
    const Snake *snake = &game->snakes[slot];
    int cell = prize->item->cell, steps = steps_to(nearness, cell);
    if (has(&snake->cells, cell)) {
        int at = place_in_body(snake, cell), stay = snake->length - at + growth_of(snake);
        if (snake->next_round + stay > prize->item->round) return 0;
        if (at == 0) steps = 2;
    }
    int beyond = doomed ? UNREACHABLE : most(steps, manhattan(head_of(snake), cell)) + 2;
    steps = steps > REACH_STEPS ? beyond : steps;
    bool in_time = snake->next_round + steps - 1 < game->round + prize->life;
    return in_time ? delay_of(game, slot) + 2 * steps - 1 : NEVER;
}

static inline int list_prizes(Prize prizes[MOST_PRIZES], const Game *game, const Reach reaches[SLOTS]) {
    Cells walls = all_walls(game);
    int listed = 0, last_round = least(ROUNDS, game->round + FORESIGHT);
    for (int at = game->expired; schedule[at].round <= last_round && listed < MOST_PRIZES; at++) {
        const Item *item = &schedule[at];
        if ((at < game->appeared && is_taken(game, at)) || has(&walls, item->cell)) continue;
        prizes[listed].item = item;
        prizes[listed].wait = most(0, item->round - game->round);
        prizes[listed].life = least(item->round + ITEM_ROUNDS, ROUNDS + 1) - game->round;
        prizes[listed++].soonest = NEVER;
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!game->snakes[slot].length) {
            for (int at = 0; at < listed; at++) prizes[at].arrival[slot] = NEVER;
            continue;
        }
        Nearness nearness = nearness_of(&reaches[slot]);
        for (Prize *prize = prizes; prize < prizes + listed; prize++) {
            prize->arrival[slot] =
                arrival_at(prize, game, slot, &nearness, reaches[slot].lifetime != UNREACHABLE);
            prize->soonest = least(prize->soonest, prize->arrival[slot]);
        }
    }
    return listed;
}

static inline void share_out(Prospects prospects[SLOTS], const Prize *prize) {
    /* The longer the wait for an item, the less a head start counts. */
    float weights[SLOTS], total = odds[44 + prize->wait / 2];
    int floor = prize->wait;
    for (int slot = 0; slot < SLOTS; slot++) {
        int arrival = prize->arrival[slot];
        total += weights[slot] = odds[most(arrival, (arrival + floor) / 2)];
    }
    float worth = discount[most(prize->soonest, 2 * prize->wait)] / total;
    float growth = worth * prize->item->growth, ray = prize->item->growth ? 0 : worth;
    for (int slot = 0; slot < SLOTS; slot++) {
        prospects[slot].growth_share += weights[slot] * growth;
        prospects[slot].ray_share += weights[slot] * ray;
    }
}

/* Gives the first prize to the nearest snake, which then comes to the other prizes from there. */
static inline void award(Prospects prospects[SLOTS], Prize **prizes, int left, const Game *game) {
    const Prize *prize = prizes[0];
    int first[2] = {NEVER * SLOTS, NEVER * SLOTS};
    for (int slot = 0; slot < SLOTS; slot++) {
        int spare_ray = !prize->item->growth && game->snakes[slot].ray;
        int arrival = prize->arrival[slot] + 4 * spare_ray;
        first[owner_of(slot)] = least(first[owner_of(slot)], arrival * SLOTS + slot);
    }
    int winner = least(first[0], first[1]), slot = winner % SLOTS;
    if (winner >= NEVER * SLOTS) return;
    int arrival = prize->arrival[slot], lead = abs(first[0] / SLOTS - first[1] / SLOTS);
    float worth = discount[most(arrival, 2 * prize->wait)];
    Prospects *own = &prospects[slot];
    own->growth += worth * prize->item->growth;
    own->sure_growth += worth * prize->item->growth * (1 - odds[lead]);
    if (!prize->item->growth && worth > own->ray) own->ray = worth;
    if (own->nearness == 0) own->nearness = discount[arrival] * discount[arrival] * worth;

    /* The head may leave early, as long as the body covers the cell when the item falls. */
    int leaves = most(arrival, 2 * (prize->wait - game->snakes[slot].length + 1));
    for (int at = 1; at < left; at++) {
        int *next = &prizes[at]->arrival[slot];
        int later = most(*next, leaves + 2 * manhattan(prize->item->cell, prizes[at]->item->cell));
        if (*next) *next = later < 2 * prizes[at]->life ? later : NEVER;
    }
}

static inline int due(const Prize *prize) { return most(prize->soonest, 2 * prize->wait); }

static inline void run_race(Prospects prospects[SLOTS], const Game *game, const Reach reaches[SLOTS]) {
    Prize prizes[MOST_PRIZES], *by_time[MOST_PRIZES];
    int listed = list_prizes(prizes, game, reaches), open = 0;
    memset(prospects, 0, SLOTS * sizeof *prospects);
    for (Prize *prize = prizes; prize < prizes + listed; prize++) {
        if (prize->soonest == NEVER) continue;
        share_out(prospects, prize);
        int at = open++;
        for (; at > 0 && due(by_time[at - 1]) > due(prize); at--) by_time[at] = by_time[at - 1];
        by_time[at] = prize;
    }
    for (int at = 0; at < open; at++) award(prospects, by_time + at, open - at, game);
}

#endif
