/* What a defender can do in a lane.

   A tower changes by one tier a turn, so an *order* only sets goals, such as a Sniper here and that tower
   sold. `pursue_goals` then takes the next step towards them in every round. One order thus stands for
   several turns. */
#ifndef ORDERS_H
#define ORDERS_H

#include "lane.h"

enum { STORM_PRICE = 150, MAX_OPERATIONS = 40 };
/* From this round on a storm lasts until the game ends, so one may be spent on kills. */
enum { LAST_STORM_ROUND = ROUNDS - 20 };

typedef enum { WAIT, PLACE, SELL, STORM } OrderKind;

typedef struct {
    uint8_t kind;
    uint8_t type;  /* What to PLACE. */
    int16_t where; /* The site to PLACE it on, which may have a tower, or the spot of a STORM. */
    uint16_t sold; /* A bit for each tower to sell, by its position in the lane. */
} Order;

/* The operations of a real turn. A forecast passes NULL in its place. */
typedef struct {
    struct {
        int kind, spot, detail; /* An action's kind, and the tower type or weapon if it has one. */
    } list[MAX_OPERATIONS];
    int count;
} Operations;

static inline void record(Operations *log, int kind, int spot, int detail) {
    if (!log || log->count == MAX_OPERATIONS) return;
    log->list[log->count].kind = kind;
    log->list[log->count].spot = spot;
    log->list[log->count++].detail = detail;
}

static inline int tier_of(int type) { return (type > 0) + (type >= 10); }

/* The price of all the upgrades up to a tier. */
static inline int upgrades_price(int tier) {
    return (tier > 0) * antwar_TOWER_PRICES.v[0] + (tier > 1) * antwar_TOWER_PRICES.v[1];
}

/* What the standing towers cost to build. */
static inline int invested(const Lane *lane) {
    int total = lane->build_price - (lane->build_price >> lane->tower_count);
    for (int at = 0; at < lane->tower_count; at++) total += upgrades_price(lane->towers[at].tier);
    return total;
}

/* The coins that the defender would have after selling everything. */
static inline int wealth(const Lane *lane) { return lane->coins + invested(lane) * 4 / 5; }

static inline bool is_jammed(const Lane *lane) {
    return is_active(lane, lane->emp) && antwar_HAS(antwar_TOTAL_JAMS, lane->emp.spot);
}

static inline int tower_on(const Lane *lane, int site) {
    for (int at = 0; at < lane->tower_count; at++)
        if (lane->towers[at].site == site) return at;
    return -1;
}

static inline void convert(Tower *tower, int type, int tier) {
    if (type <= MISSILE && antwar_HAS(antwar_GUNS, type)) tower->gun = antwar_GUNS.v[type];
    tower->type = (uint8_t)type;
    tower->tier = (uint8_t)tier;
    tower->cooldown = tower->gun.interval;
    tower->touched = true;
}

static inline void buy(Lane *lane, int price) {
    lane->coins -= price;
    lane->waste += price / 5;
}

static inline int refund(const Lane *lane, const Tower *tower) {
    return (tower->tier ? antwar_TOWER_PRICES.v[tower->tier - 1] : lane->build_price / 2) * 4 / 5;
}

static inline void downgrade(Lane *lane, int at, Operations *log) {
    Tower *tower = &lane->towers[at];
    record(log, antwar_ACTION_Downgrade, tower->spot, 0);
    lane->coins += refund(lane, tower);
    if (!tower->tier) lane->build_price /= 2;
    if (tower->type == BASIC)
        memmove(tower, tower + 1, (size_t)(--lane->tower_count - at) * sizeof(Tower));
    else
        convert(tower, tower->type / 10, tower->tier - 1);
}

static inline bool build(Lane *lane, int site, int goal, Operations *log) {
    int spot = lane->half->site_spot[site];
    if (lane->coins < lane->build_price || lane->tower_count == MAX_TOWERS || under_emp(lane, site))
        return false;
    record(log, antwar_ACTION_Build, spot, 0);
    buy(lane, lane->build_price);
    lane->build_price *= 2;
    Tower *tower = &lane->towers[lane->tower_count++];
    *tower = (Tower){.spot = (int16_t)spot, .site = (uint8_t)site, .goal = (uint8_t)goal};
    convert(tower, BASIC, 0);
    return true;
}

static inline bool leads_to(int type, int goal) {
    return goal != NO_TOWER && (type == goal || type == BASIC || type == goal / 10);
}

static inline void pursue_sales(Lane *lane, Operations *log) {
    if (is_jammed(lane)) return;
    for (int at = lane->tower_count - 1; at >= 0; at--) {
        const Tower *tower = &lane->towers[at];
        if (!tower->touched && !leads_to(tower->type, tower->goal)) downgrade(lane, at, log);
    }
}

static inline void pursue_goals(Lane *lane, Operations *log) {
    if (!lane->has_goals || lane->round >= ROUNDS || is_jammed(lane)) return;
    pursue_sales(lane, log);
    lane->has_goals = false;
    for (int at = 0; at < lane->tower_count; at++) {
        Tower *tower = &lane->towers[at];
        if (tower->type == tower->goal) continue;
        if (!tower->touched && tower->tier < 2 && lane->coins >= antwar_TOWER_PRICES.v[tower->tier]) {
            int type = tower->type == BASIC && tower->goal >= 10 ? tower->goal / 10 : tower->goal;
            record(log, antwar_ACTION_Upgrade, tower->spot, type);
            buy(lane, antwar_TOWER_PRICES.v[tower->tier]);
            convert(tower, type, tower->tier + 1);
        }
        lane->has_goals |= tower->type != tower->goal;
    }
}

/* Downgrades towers until there are that many coins: each time the least that is enough, or else the
   dearest. */
static inline bool raise_coins(Lane *lane, int coins, Operations *log) {
    while (lane->coins < coins) {
        int chosen = -1, best = 0;
        for (int at = 0; at < lane->tower_count; at++) {
            int gain = refund(lane, &lane->towers[at]);
            int merit = lane->coins + gain >= coins ? 100000 - gain : gain;
            if (!lane->towers[at].touched && merit > best) chosen = at, best = merit;
        }
        if (chosen < 0 || is_jammed(lane)) return false;
        lane->towers[chosen].goal = lane->towers[chosen].type / 10;
        downgrade(lane, chosen, log);
    }
    return true;
}

static inline bool launch_storm(Lane *lane, int spot, Operations *log) {
    if (lane->round < lane->storm_ready || !raise_coins(lane, STORM_PRICE, log)) return false;
    const antwar_Terms *terms = &antwar_WEAPONS.v[antwar_STORM];
    record(log, antwar_ACTION_Launch, spot, antwar_STORM);
    lane->coins -= STORM_PRICE;
    lane->waste += STORM_PRICE;
    lane->storm = (Zone){(int16_t)spot, (int16_t)(lane->round + terms->duration)};
    lane->storm_ready = lane->round + (int)terms->cooldown;
    return true;
}

/* Plays the defender's turn. False, if the order cannot be carried out; the lane may then be half changed. */
static inline bool play_order(Lane *lane, Order order, Operations *log) {
    if (order.kind != WAIT) {
        for (int at = 0; at < lane->tower_count; at++)
            if (order.sold >> at & 1) lane->towers[at].goal = NO_TOWER;
        int standing = order.kind == PLACE ? tower_on(lane, order.where) : -1;
        if (standing >= 0) lane->towers[standing].goal = order.type;
        lane->has_goals = true;
        pursue_sales(lane, log);
        if (order.kind == PLACE && standing < 0 && !build(lane, order.where, order.type, log)) return false;
        if (order.kind == STORM && !launch_storm(lane, order.where, log)) return false;
    }
    pursue_goals(lane, log);
    return true;
}

/* Whether the coins and the order's sales pay for its tower. */
static inline bool can_afford(const Lane *lane, Order order) {
    int coins = lane->coins, price = lane->build_price, standing = tower_on(lane, order.where);
    for (int at = 0; at < lane->tower_count; at++) {
        const Tower *tower = &lane->towers[at];
        if (at == standing) {
            coins += upgrades_price(tower->tier) * (leads_to(tower->type, order.type) ? 5 : 4) / 5;
        } else if (order.sold >> at & 1) {
            price /= 2;
            coins += (price + upgrades_price(tower->tier)) * 4 / 5;
        }
    }
    int tier = tier_of(order.type);
    /* Each upgrade waits a round, which brings in a little more. */
    return coins + 2 * tier >= (standing < 0 ? price : 0) + upgrades_price(tier);
}

/* A view does not show goals, so a bot carries them over from the lane of its last turn. */
static inline void recall_goals(Lane *lane, const Lane *earlier) {
    for (int at = 0; at < lane->tower_count; at++) {
        int before = tower_on(earlier, lane->towers[at].site);
        if (before >= 0 && earlier->towers[before].type == lane->towers[at].type)
            lane->towers[at].goal = earlier->towers[before].goal;
    }
    lane->has_goals = true;
}

/* A round without a new order. */
static inline void idle(Lane *lane) {
    if (lane->has_goals) pursue_goals(lane, NULL);
    settle(lane);
}

#endif
