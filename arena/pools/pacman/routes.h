/* A route so far, and how one more move changes it under an outlook. */
#ifndef ROUTES_H
#define ROUTES_H

#include "outlook.h"

/* Of a kill, and what is added if the other player would have made it. */
static const double KILL_WORTH = 9.7;  // tune: 0 to 25
static const double KILL_DENIAL = 8.5; // tune: 0 to 15
/* Of killing a monster again. The forecast does not know who else is waiting for it then. */
static const double REBORN_WORTH = 4.5; // tune: 0 to 25
/* Of a sure bite, and the share of unsure ones that can be dodged. */
static const double BITE_COST = 20.0; // tune: 0 to 40
static const double DODGING = 0.25;   // tune: 0 to 1
/* The share of a mine's worth that a route counts on. */
static const double MINE_SEEKING = 1.0; // tune: 0 to 2

typedef struct {
    CellSet emptied;
    Futures spared; /* Those of the forecast that the route has not killed. */
    Futures reborn; /* Those that it has, and that now follow the forecast of rebirths. */
    float score;
    float best_mine; /* Only the best place for a mine counts, since one mine changes the victim's plan. */
    uint8_t last_dead[MONSTERS]; /* The round after which each monster's reborn futures move. */
    uint8_t cell, power, eaten;  /* `eaten` is a set of magic beans. */
    uint8_t mined;               /* The cell of `best_mine`. */
    bool armed;
} Route;

static Forecast rebirths;

/* The cost of a bite, by round and by the number of futures that bite. */
static float bite_cost[MOST_DEPTH + 1][MONSTERS * FUTURES + 1];

/* A later bite that is only possible costs less than its chance says: there will be time to dodge. */
static inline void price_bites(void) {
    const float SURPRISE = 0.6f, CERTAINTY = 0.6f;
    float unseen = 1;
    for (int round = 1; round <= MOST_DEPTH; round++, unseen *= SURPRISE)
        for (int count = 0; count <= MONSTERS * FUTURES; count++) {
            float dodged =
                (float)DODGING * (1 - unseen) * (1 - CERTAINTY * smaller(count, FUTURES) / FUTURES);
            bite_cost[round][count] = (float)BITE_COST * count / FUTURES * (1 - dodged);
        }
}

/* Call this once in each decision, before any route is made. */
static inline void prepare_routes(const Position *position) {
    static bool has_tables;
    static int departures[MONSTERS];
    bool stale = !has_tables;
    if (!has_tables) build_strides(), price_bites(), has_tables = true;
    for (int number = 0; number < MONSTERS; number++) {
        const int *seen = position->monsters[number].departures;
        stale |= departures[number] != seen[0] + seen[1];
        departures[number] = seen[0] + seen[1];
    }
    if (stale) forecast_rebirths(&rebirths, position->monsters, MOST_DEPTH);
    update_roads(position);
}

static inline Route start_route(const Eater *eater) {
    return (Route){
        .spared = ~(Futures)0, .cell = eater->cell, .power = eater->power, .armed = eater->mines > 0};
}

/* The monsters with reborn futures that could be near the route's end in this round, as a set of bits. */
static inline int reborn_nearby(const Route *route, int round) {
    int nearby = 0;
    if (route->reborn)
        for (int number = 0; number < MONSTERS; number++) {
            int age = round - route->last_dead[number];
            bool in_reach = (age > 0) & (maze.distance[maze.home[number]][route->cell] <= age + 2);
            nearby |= (in_reach & ((route->reborn & futures_of(number)) != 0)) << number;
        }
    return nearby;
}

/* A route keeps one time of rebirth for each monster: that of its likeliest death. */
static inline void kill_futures(Route *route, int round, Futures killed) {
    route->spared &= ~killed, route->reborn &= ~killed;
    while (killed) {
        int number = __builtin_ctzll(killed) / FUTURES;
        Futures own = futures_of(number);
        if (count_futures(killed & own) >= count_futures(route->reborn & own)) {
            route->reborn = (route->reborn & ~own) | (killed & own);
            route->last_dead[number] = round + pacman_DEAD_ROUNDS - 1;
        }
        killed &= ~own;
    }
}

static inline void meet_monsters(Route *route, const Outlook *outlook, int round, Move move, bool powered,
                                 int nearby) {
    Futures first = futures_met(&outlook->monsters, round, move) & route->spared, again = 0;
    for (; nearby; nearby &= nearby - 1) {
        int number = __builtin_ctz(nearby);
        again |= futures_met(&rebirths, round - route->last_dead[number], move) & route->reborn &
                 futures_of(number);
    }
    if (!powered) route->score -= outlook->discount[round] * bite_cost[round][count_futures(first | again)];
    if (!powered || !(first | again)) return;
    float worth = (float)KILL_WORTH * count_futures(first) + (float)REBORN_WORTH * count_futures(again) +
                  (float)KILL_DENIAL * count_futures(first & outlook->monsters.doomed[round]);
    route->score += outlook->discount[round] * worth / FUTURES;
    kill_futures(route, round, first | again);
}

static inline void enter_cell(Route *route, const Outlook *outlook, int round, int cell, bool powered) {
    route->score += outlook->entry[round][powered][cell] * !has_cell(&route->emptied, cell);
    route->emptied.words[cell / 64] |= outlook->stocked[round].words[cell / 64] & (uint64_t)1 << cell % 64;
    /* A route that comes back would clear its own mine, or step on it. */
    if (cell == route->mined) route->score -= route->best_mine, route->best_mine = 0;
    int magic = maze.magic_at[cell];
    if (magic == NONE || route->eaten >> magic & 1 || outlook->meal[magic][round] == ABSENT) return;
    route->score += outlook->meal[magic][round];
    route->eaten |= 1 << magic, route->power = FULL_POWER, route->armed = true, route->best_mine = 0;
}

/* Counts a mine left where the route ends, if that is its best place so far. */
static inline void consider_mine(Route *route, const Outlook *outlook, int round) {
    float worth = route->armed * (float)MINE_SEEKING * outlook->mine[round][route->cell];
    if (worth <= route->best_mine) return;
    route->score += worth - route->best_mine;
    route->best_mine = worth, route->mined = route->cell;
}

/* `nearby` is what `reborn_nearby` gave before the move. */
static inline void extend_route(Route *route, const Outlook *outlook, int round, Move move, int nearby) {
    bool powered = route->power;
    route->power -= powered, route->cell = move.to;
    if (move.steps == 2) enter_cell(route, outlook, round, move.via, powered);
    if (move.steps) enter_cell(route, outlook, round, move.to, powered);
    meet_monsters(route, outlook, round, move, powered, nearby);
}

/* The score, and an estimate of what can follow. */
static inline float route_worth(const Route *route, const Outlook *outlook, int round) {
    return route->score + chain_worth(&outlook->chains, round, route->cell, route->power, route->eaten);
}

/* Fills in the rest of a plan that has its moves. */
static inline void complete_plan(Plan *plan, const Outlook *outlook, const Eater *eater) {
    const Chains *chains = &outlook->chains;
    Route route = start_route(eater);
    memset(plan->meals, 0, sizeof plan->meals);
    for (int round = 1; round <= plan->length; round++) {
        int before = route.eaten;
        plan->powered[round] = route.power;
        extend_route(&route, outlook, round, plan->moves[round], 0);
        if (route.eaten != before)
            plan->meals[__builtin_ctz(route.eaten ^ before)] = (Meal){round, plan->powered[round], 0};
    }
    trace_chain(chains, plan->length, route.cell, route.power, route.eaten, plan->meals);
    float with_all = chain_worth(chains, 0, eater->cell, eater->power, 0);
    for (int magic = 0; magic < MAGICS; magic++)
        plan->meals[magic].regret = with_all - chain_worth(chains, 0, eater->cell, eater->power, 1 << magic);
}

#endif
