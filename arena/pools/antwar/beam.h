/* Beam search over a defender's orders, one round to a level.

   Every kill changes the pheromone, and with it the routes of later ants. So the search does not just chase
   ants: it finds the cheap kills after which the next ants walk into towers that already stand.

   Each node carries a *forecast*, which is its lane some rounds later if no more orders are given. A loss in
   the forecast can still be repaired, so it counts for less the further off it is. */
#ifndef BEAM_H
#define BEAM_H

#include "proposals.h"

/* A forecast leak costs FAR_LEAK coins when far off, and a miss FAR_MISS of its full cost. The rest of the
   full cost shrinks by the FADE for each round until it happens. Nodes over MARGIN behind the best are
   dropped. */
static const int FORECAST = 16;           // tune: 1 to 28
static const double FAR_LEAK = 3.0;       // tune: 0 to 40
static const double LEAK_FADE = 0.6;      // tune: 0.3 to 0.95
static const double FAR_MISS = 0.2;       // tune: 0 to 1
static const double MISS_FADE = 0.85;     // tune: 0.3 to 1
static const double FAR_EXPOSURE = 0.3;   // tune: 0 to 1
static const double TOWER_CREDIT = 0.4;   // tune: 0 to 1
static const double SNIPER_CREDIT = 40.0; // tune: 0 to 200
static const double SHORTFALL = 1.0;      // tune: 0 to 5
static const double MARGIN = 60.0;        // tune: 10 to 400

enum { MAX_WIDTH = 128, PLAN_ROUNDS = 64, MAX_TRIES = 1024 };

/* What the defender minds, in coins. */
typedef struct {
    double leak, miss, exposure;
    double coin;  /* Under 1 when the game is nearly over. */
    double storm; /* The loss of the storm while it cools down, besides its price. */
    int reserve;  /* The wealth to keep for emergencies. */
} Stakes;

typedef struct {
    int width;
    int tries;    /* Orders drawn for a node that is in trouble. */
    int rollouts; /* Forecasts for a whole level. */
} Effort;

typedef struct {
    double cost;
    uint64_t key;
    uint64_t leaks, misses;  /* A bit for each in the forecast, by the rounds until it happens. */
    Order plan[PLAN_ROUNDS]; /* The orders that led here, by round modulo PLAN_ROUNDS. */
    Lane lane, forecast;
} Node;

/* The nodes are sorted by cost. The one after the last is free to work in. */
typedef struct {
    Node *nodes[MAX_WIDTH + 1];
    int count;
    Node room[MAX_WIDTH + 1];
} Level;

typedef struct {
    Effort effort;
    Stakes stakes;
    double leak_cost[64], miss_cost[64]; /* By the rounds until it happens. */
    uint64_t random;
    Level *level, *next, levels[2];
} Beam;

static inline void set_stakes(Beam *beam, Stakes stakes) {
    beam->stakes = stakes;
    double leak = stakes.leak - FAR_LEAK, miss = 1 - FAR_MISS;
    for (int ahead = 0; ahead < 64; ahead++, leak *= LEAK_FADE, miss *= MISS_FADE) {
        beam->leak_cost[ahead] = FAR_LEAK + leak;
        beam->miss_cost[ahead] = stakes.miss * (FAR_MISS + miss);
    }
}

static inline double sum_costs(const double *costs, uint64_t bits) {
    double total = 0;
    for (; bits; bits &= bits - 1) total += costs[__builtin_ctzll(bits)];
    return total;
}

/* Towers go on working after the forecast ends, which makes up for some of the coins sunk in them. */
static inline double tower_credit(const Lane *lane) {
    double credit = TOWER_CREDIT * invested(lane) / 5, best_view = 0;
    for (int at = 0; at < lane->tower_count; at++) {
        double view = lane->half->view_share[lane->towers[at].site];
        if (lane->towers[at].type == SNIPER && view > best_view) best_view = view;
    }
    return credit + SNIPER_CREDIT * best_view;
}

static inline double node_cost(const Beam *beam, const Node *node) {
    const Stakes *stakes = &beam->stakes;
    const Lane *lane = &node->lane, *forecast = &node->forecast;
    int left = wealth(lane) - (forecast->waste - lane->waste);
    double leaks = sum_costs(beam->leak_cost, node->leaks);
    /* A storm would stop them all, though it leaves us poor. It is launched late, so the node that waits for
       it must not look worse than that. */
    double storm = stakes->coin * STORM_PRICE + stakes->storm + stakes->leak / 4;
    bool has_storm = lane->storm_ready <= lane->round;
    if (MAY_STORM && leaks > storm && has_storm && left >= STORM_PRICE) leaks = storm + (leaks - storm) / 16;
    return stakes->leak * lane->leaks + leaks + stakes->miss * lane->misses +
           sum_costs(beam->miss_cost, node->misses) +
           stakes->exposure * (lane->exposure + FAR_EXPOSURE * (forecast->exposure - lane->exposure)) +
           stakes->coin * (forecast->waste - tower_credit(forecast)) +
           (has_storm ? SHORTFALL * max_int(stakes->reserve - left, 0) : stakes->storm);
}

static inline void extend_forecast(Node *node) {
    Lane *forecast = &node->forecast;
    int leaks = forecast->leaks, misses = forecast->misses;
    uint64_t bit = 1ULL << (forecast->round - node->lane.round);
    idle(forecast);
    /* The carry moves a second loss in one round to the next free bit. */
    for (; leaks < forecast->leaks; leaks++) node->leaks |= node->leaks + bit;
    for (; misses < forecast->misses; misses++) node->misses |= node->misses + bit;
}

/* False as soon as the cost is over the bound, since a longer forecast seldom lowers it. */
static inline bool make_forecast(const Beam *beam, Node *node, double bound) {
    copy_lane(&node->forecast, &node->lane);
    node->leaks = node->misses = 0;
    for (int ahead = 0; ahead < FORECAST; ahead++) {
        uint64_t before = node->leaks + node->misses;
        extend_forecast(node);
        bool worth_checking = ahead == 1 || node->leaks + node->misses != before;
        if (worth_checking && node_cost(beam, node) > bound) return false;
    }
    return true;
}

/* Nodes with the same towers and the same ants in the forecast are as good as one. */
static inline uint64_t forecast_key(const Lane *lane) {
    uint64_t key = (uint64_t)lane->storm.until;
    for (int at = 0; at < lane->ant_count; at++)
        key = (key + lane->ants[at].cell + ((uint64_t)lane->ants[at].hp << 8)) * 0x9E3779B97F4A7C15ULL;
    for (int at = 0; at < lane->tower_count; at++) {
        uint64_t tower = (lane->towers[at].site * 128ULL + lane->towers[at].goal + 1) * 0xD1B54A32D192ED03ULL;
        key += tower ^ tower >> 29;
    }
    return key;
}

/* The cost that a new node must beat. */
static inline double admission_bound(const Beam *beam) {
    const Level *next = beam->next;
    if (!next->count) return 1e18;
    double bound = next->nodes[0]->cost + MARGIN + sum_costs(beam->leak_cost, next->nodes[0]->leaks);
    double worst = next->nodes[next->count - 1]->cost;
    return next->count == beam->effort.width && worst < bound ? worst : bound;
}

static inline void move_node(Level *level, int from, int to) {
    Node *node = level->nodes[from];
    for (; from > to; from--) level->nodes[from] = level->nodes[from - 1];
    for (; from < to; from++) level->nodes[from] = level->nodes[from + 1];
    level->nodes[to] = node;
}

/* Takes the next level's free node into it, if it is good enough. */
static inline void admit(Beam *beam, const Node *parent, Order order) {
    Level *next = beam->next;
    Node *node = next->nodes[next->count];
    node->cost = node_cost(beam, node);
    if (node->cost >= admission_bound(beam)) return;
    node->key = forecast_key(&node->forecast);
    for (int at = 0; at < next->count; at++) {
        if (next->nodes[at]->key != node->key) continue;
        if (next->nodes[at]->cost <= node->cost) return;
        move_node(next, at, next->count--);
        break;
    }
    memcpy(node->plan, parent->plan, sizeof node->plan);
    node->plan[parent->lane.round % PLAN_ROUNDS] = order;
    int rank = 0;
    while (rank < next->count && next->nodes[rank]->cost <= node->cost) rank++;
    move_node(next, next->count, rank);
    if (next->count < beam->effort.width) next->count++;
}

/* Waiting keeps the parent's forecast, so it costs two rounds of simulation. */
static inline void try_waiting(Beam *beam, const Node *parent) {
    Node *node = beam->next->nodes[beam->next->count];
    copy_lane(&node->lane, &parent->lane);
    copy_lane(&node->forecast, &parent->forecast);
    idle(&node->lane);
    /* What has now happened leaves the bits, along with any that it carried. */
    node->leaks = parent->leaks, node->misses = parent->misses;
    for (int at = parent->lane.leaks; at < node->lane.leaks; at++) node->leaks &= node->leaks - 1;
    for (int at = parent->lane.misses; at < node->lane.misses; at++) node->misses &= node->misses - 1;
    node->leaks >>= 1, node->misses >>= 1;
    extend_forecast(node);
    admit(beam, parent, (Order){.kind = WAIT});
}

static inline void try_order(Beam *beam, const Node *parent, Order order) {
    Node *node = beam->next->nodes[beam->next->count];
    copy_lane(&node->lane, &parent->lane);
    if (!play_order(&node->lane, order, NULL)) return;
    settle(&node->lane);
    if (make_forecast(beam, node, admission_bound(beam))) admit(beam, parent, order);
}

static inline bool same_order(Order a, Order b) {
    return a.kind == b.kind && a.type == b.type && a.where == b.where && a.sold == b.sold;
}

static inline bool in_trouble(const Node *node) { return node->leaks || node->misses; }

/* Gives the number of orders that it tried. */
static inline int expand(Beam *beam, const Node *parent, int tries) {
    const Lane *lane = &parent->lane;
    bool storm_due = (parent->leaks & 3) || (parent->misses && lane->round >= LAST_STORM_ROUND);
    storm_due = storm_due && lane->storm_ready <= lane->round && wealth(lane) >= STORM_PRICE;
    Aims aims;
    find_aims(&aims, lane, parent->forecast.escaped);
    Order tried[MAX_TRIES];
    int count = 0;
    for (int draw = 0; draw < min_int(tries, MAX_TRIES); draw++) {
        tried[count] = storm_due && draw % 4 == 0 ? draw_storm(&aims, &beam->random)
                                                  : draw_order(lane, &aims, &beam->random);
        int first = 0;
        while (!same_order(tried[first], tried[count])) first++;
        if (first == count && tried[count].kind != WAIT) try_order(beam, parent, tried[count++]);
    }
    return count;
}

static inline const Node *best_node(const Beam *beam) { return beam->level->nodes[0]; }

/* Moves the search one round on. The effort goes where there is trouble, and most where ants would leak. */
static inline void deepen(Beam *beam) {
    Level *level = beam->level;
    beam->next->count = 0;
    for (int at = 0; at < level->count; at++) try_waiting(beam, level->nodes[at]);
    const Node *best = best_node(beam);
    int rollouts = in_trouble(best) ? beam->effort.rollouts : beam->effort.rollouts / 4;
    /* More ants make each forecast dearer, and a turn must stay well within the clock. */
    rollouts = max_int(rollouts * best->lane.spawn_period / antwar_SPAWN_PERIODS.v[0], 1);
    for (int at = 0; at < level->count && rollouts > 0; at++) {
        const Node *node = level->nodes[at];
        int tries = beam->effort.tries;
        if (at < 2 && (node->leaks & 0xFF)) tries *= 3;
        if (in_trouble(node) || at == 0) rollouts -= 1 + expand(beam, node, tries);
    }
    beam->level = beam->next;
    beam->next = level;
}

static inline void start_beam(Beam *beam, const Lane *lane, Effort effort, Stakes stakes) {
    beam->effort = effort;
    set_stakes(beam, stakes);
    for (int side = 0; side < 2; side++)
        for (int at = 0; at <= MAX_WIDTH; at++) beam->levels[side].nodes[at] = &beam->levels[side].room[at];
    beam->level = &beam->levels[0];
    beam->next = &beam->levels[1];
    beam->level->count = 1;
    Node *root = beam->level->nodes[0];
    copy_lane(&root->lane, lane);
    make_forecast(beam, root, 1e18);
}

static inline void search_until(Beam *beam, int round) {
    while (best_node(beam)->lane.round < min_int(round, ROUNDS)) deepen(beam);
}

/* Gives the best plan's order for a round, and drops the nodes whose plans disagree with it. */
static inline Order commit_order(Beam *beam, int round) {
    Level *level = beam->level;
    Order order = best_node(beam)->plan[round % PLAN_ROUNDS];
    for (int at = level->count - 1; at > 0; at--)
        if (!same_order(level->nodes[at]->plan[round % PLAN_ROUNDS], order))
            move_node(level, at, --level->count);
    return order;
}

#endif
