/* A fast copy of the rules, in which an order names a mine to head for.

   A round's captures depend only on where the miners already stand, and a miner on a mine is always seen. So
   a Game holds the mines as they will be after this round's captures. Only a coin toss is left pending. */
#ifndef GAME_H
#define GAME_H

#include "routes.h"

enum { ROUNDS = monecraft_ROUNDS, FULL = monecraft_CAPTURE, NOBODY = -1, MOST_OBSERVERS = 4 };
enum { WAIT = MINES, TARGETS }; /* A target is a mine, or WAIT to stand still. */

typedef struct {
    int8_t target;
    bool walk; /* Do not blink in this round. */
    bool protect, observe;
    Leg detour; /* If it is known, this round's move, in place of the route's. */
} Order;

typedef struct {
    int16_t cell;
    int8_t life;
} Observer;

/* Where a miner was last seen. Sight is mutual, so both players know this. */
typedef struct {
    int16_t cell, age;
    int8_t cooldown;
    uint8_t heading; /* A bit for each mine that it had lost no time in approaching. */
} Sighting;

typedef struct {
    Position at;
    int gold;
    int8_t target; /* That of its last order. */
    int8_t observer_count;
    Observer observers[MOST_OBSERVERS];
    Sighting seen;
} Miner;

typedef struct {
    int8_t owner, point, guard;
} Mine;

typedef struct {
    Miner miners[2];
    Mine mines[MINES];
    int16_t round;
    int8_t tossed; /* The free mine on which both miners stand, or NOWHERE. */
} Game;

/* The mine's point, counted towards the player. */
static inline int grip(const Mine *mine, int player) { return player ? mine->point : -mine->point; }

static inline int lead(const Game *game, int player) {
    return game->miners[player].gold - game->miners[!player].gold;
}

static inline int mine_lead(const Game *game, int player) {
    return game->miners[player].at.owned - game->miners[!player].at.owned;
}

static inline int protection_price(const Miner *miner) {
    return monecraft_PROTECTION_PRICE * miner->at.owned;
}

static inline bool can_protect(const Game *game, int player) {
    const Miner *miner = &game->miners[player];
    int mine = maze.mine_at[miner->at.cell];
    return mine != NOWHERE && game->mines[mine].owner == player && miner->gold >= protection_price(miner);
}

static inline void pull(Game *game, Mine *mine, int player) {
    mine->point = clamped(mine->point + 2 * player - 1, -FULL, FULL);
    if (mine->owner == NOBODY && abs(mine->point) == FULL) {
        mine->owner = player;
        game->miners[player].at.owned++;
    } else if (mine->owner != NOBODY && mine->point == 0) {
        game->miners[mine->owner].at.owned--;
        mine->owner = NOBODY;
    }
}

static inline void capture(Game *game) {
    bool together = game->miners[0].at.cell == game->miners[1].at.cell;
    game->tossed = NOWHERE;
    for (int player = 0; player < 2; player++) {
        int number = maze.mine_at[game->miners[player].at.cell];
        if (number == NOWHERE) continue;
        Mine *mine = &game->mines[number];
        if (together && mine->owner == NOBODY)
            game->tossed = number;
        else if (mine->owner != !player || (!together && !mine->guard))
            pull(game, mine, player);
    }
    for (Mine *mine = game->mines; mine < game->mines + MINES; mine++) mine->guard -= mine->guard > 0;
}

static inline void buy(Game *game, int player, Order order) {
    Miner *miner = &game->miners[player];
    int price = monecraft_OBSERVER_PRICE * miner->observer_count;
    if (order.observe && miner->gold >= price) {
        miner->gold -= price;
        miner->observers[miner->observer_count++] = (Observer){miner->at.cell, monecraft_OBSERVER_LIFE};
    }
    if (order.protect && can_protect(game, player)) {
        miner->gold -= protection_price(miner);
        game->mines[maze.mine_at[miner->at.cell]].guard = monecraft_PROTECTION_ROUNDS;
    }
}

static inline Leg leg_for(Position from, Order order) {
    if (order.detour.known) return order.detour;
    if (order.target == WAIT) return (Leg){.cell = from.cell};
    Leg leg = *leg_towards(from, order.target);
    return leg.blink && order.walk ? (Leg){.cell = step_towards(from, order.target)} : leg;
}

static inline void move(Miner *miner, Order order) {
    Leg leg = leg_for(miner->at, order);
    miner->at = moved(miner->at, leg.cell, leg.blink);
    miner->target = order.target;
}

/* A round without its observers and sightings, for searches that ignore the fog. */
static inline void play_in_the_open(Game *game, const Order orders[2], uint64_t *random) {
    if (game->tossed != NOWHERE) pull(game, &game->mines[game->tossed], random_below(random, 2));
    for (int player = 0; player < 2; player++) {
        Miner *miner = &game->miners[player];
        if (orders[player].observe || orders[player].protect) buy(game, player, orders[player]);
        move(miner, orders[player]);
        miner->gold += monecraft_INCOME * miner->at.owned;
    }
    if (++game->round < ROUNDS) capture(game);
}

static inline void age_observers(Miner *miner, int enemy_cell) {
    int kept = 0;
    for (int at = 0; at < miner->observer_count; at++) {
        Observer observer = miner->observers[at];
        if (observer.life-- > 0 && observer.cell != enemy_cell) miner->observers[kept++] = observer;
    }
    miner->observer_count = kept;
}

static inline bool observes(const Miner *miner, int cell) {
    for (int at = 0; at < miner->observer_count; at++)
        if (in_line(miner->observers[at].cell, cell)) return true;
    return false;
}

static inline bool sees(const Miner *miner, int cell) {
    return maze.near_mine[cell] || in_line(miner->at.cell, cell) || observes(miner, cell);
}

static inline Position last_seen_at(const Miner *miner) {
    return (Position){miner->seen.cell, miner->seen.cooldown, miner->at.owned};
}

static inline void update_sighting(Miner *miner, bool visible) {
    miner->seen.age++;
    if (!visible) return;
    const uint8_t *before = times_from(last_seen_at(miner)), *now = times_from(miner->at);
    int heading = 0, slack = miner->seen.age / 4;
    for (int mine = 0; mine < MINES; mine++)
        heading |= (now[mine] + miner->seen.age <= before[mine] + slack) << mine;
    miner->seen = (Sighting){miner->at.cell, 0, miner->at.cooldown, heading};
}

static inline void play_round(Game *game, const Order orders[2], uint64_t *random) {
    play_in_the_open(game, orders, random);
    for (int player = 0; player < 2; player++) {
        Miner *miner = &game->miners[player], *enemy = &game->miners[!player];
        age_observers(miner, enemy->at.cell);
        update_sighting(enemy, sees(miner, enemy->at.cell));
    }
}

#endif
