/* What to buy. Offers rank by their return for a coin. The best is bought or saved for, above a reserve. */
#ifndef TREASURY_H
#define TREASURY_H

#include "turn.h"

/* Returns are in coins a round. These are for a soldier a round from the main, and from a sub. */
static const double MAIN_OUTPUT = 1.6;  // tune: 0 to 6
static const double SUB_OUTPUT = 0.55;  // tune: 0 to 3
static const double WELL_OUTPUT = 1.0;  // tune: 0 to 2
static const double WALL_RETURN = 0.2;  // tune: 0 to 4
static const double MOVES_RETURN = 1.8; // tune: 0 to 10
/* For each well that only climbers can walk to. */
static const double CLIMB_RETURN = 0.3; // tune: 0 to 4
/* Below this return for a coin, the coins are worth more as a threat. */
static const double LEAST_RETURN = 0.022; // tune: 0 to 0.08
/* A well is upgraded only if no strong enemy stack is within this many steps, and nearer than the main. */
static const int WELL_SHELTER = 12; // tune: 0 to 20
/* When the mains are this close, the reserve is a share of the enemy's coins. */
static const int ALERT_DISTANCE = 9;    // tune: 0 to 24
static const double ALERT_SHARE = 0.36; // tune: 0 to 1.5
/* When they are this close, it keeps or saves the price of a duel, if that is at most this many rounds away.
 */
static const int DUEL_DISTANCE = 8;   // tune: 0 to 28
static const double DUEL_ROUNDS = 10; // tune: 0 to 20
/* Nothing is bought if this many rounds of income would pay for the enemy's main. */
static const double SAVING_ROUNDS = 7; // tune: 0 to 10

/* These coins pay for an attack across the whole map, so what is beyond them goes on weapons and subs. */
enum { WAR_CHEST = 900, MOST_GENERALS = 40 };

/* A wish overrides the ranking. */
enum {
    NO_WISH,
    HOARD,
    SPLURGE,
    WISH_PRODUCTION,
    WISH_DEFENCE,
    WISH_MOBILITY,
    WISH_MOVES,
    WISH_CLIMB,
    WISH_SUB,
    WISHES
};

typedef struct {
    int kind, cell, detail, price;
    double rate;
} Offer;

static inline Offer upgrade_offer(const Game *game, int cell, int trait) {
    return (Offer){DO_UPGRADE, cell, trait,
                   controls(game, cell) ? upgrade_price(general_on(game, cell), trait) : UNAFFORDABLE, 0};
}

static inline Offer tech_offer(const Game *game, int tech) {
    return (Offer){DO_RESEARCH, 0, tech, tech_price(game, tech), 0};
}

/* A sub beside the main adds to its soldiers and to its skills. */
static inline Offer recruit_offer(const Game *game) {
    Offer offer = {DO_RECRUIT, 0, 0, UNAFFORDABLE, 0};
    int home = home_of(game, game->mover);
    CellSet spots = without(both(within_range(only(home)), game->land[game->mover]), terrain.bogs);
    FOR_CELLS(cell, spots) {
        if (is_held(game, cell) || is_frozen(game, cell) || game->general_count >= MOST_GENERALS) continue;
        if (offer.price == UNAFFORDABLE || manhattan(cell, home) < manhattan(offer.cell, home))
            offer.cell = cell, offer.price = RECRUIT_PRICE;
    }
    return offer;
}

static inline bool try_buy(Game *game, Offer offer, int reserve) {
    if (offer.price + reserve > coins(game) || game->command_count > MOST_COMMANDS / 2) return false;
    if (offer.kind == DO_UPGRADE)
        upgrade(game, offer.cell, offer.detail);
    else if (offer.kind == DO_RESEARCH)
        research(game, offer.detail);
    else
        recruit(game, offer.cell);
    return true;
}

static inline void compare_offer(Offer *best, Offer offer, double gain) {
    offer.rate = gain / offer.price;
    if (offer.rate > best->rate) *best = offer;
}

static inline bool is_sheltered(const Turn *turn, int cell) {
    const Game *game = turn->game;
    const uint8_t *distances = distances_to(game, !game->mover, ON_FOOT, cell);
    int shelter = smaller(WELL_SHELTER, distances[home_of(game, game->mover)] + 2);
    for (int at = 0; at < turn->theirs.count; at++) {
        int enemy = turn->theirs.cells[at];
        if (distances[enemy] < shelter && game->army[enemy] > distances[enemy] + game->army[cell])
            return false;
    }
    return true;
}

static inline Offer best_offer(const Turn *turn) {
    const Game *game = turn->game;
    int home = home_of(game, game->mover), walled_wells = 0;
    Offer best = {.price = UNAFFORDABLE, .rate = LEAST_RETURN};
    for (const General *general = game->generals; general < game->generals + game->general_count; general++) {
        if (game->owner[general->cell] != game->mover) {
            walled_wells +=
                general->kind == WELL && distances_to(game, game->mover, ON_FOOT, general->cell)[home] == FAR;
            continue;
        }
        Offer offer = upgrade_offer(game, general->cell, PRODUCTION);
        double output = general->kind == MAIN ? MAIN_OUTPUT : general->kind == SUB ? SUB_OUTPUT : WELL_OUTPUT;
        double gain = output * (general->levels[PRODUCTION] ? 2 : 1);
        if (gain > best.rate * offer.price && (general->kind == MAIN || is_sheltered(turn, general->cell)))
            compare_offer(&best, offer, gain);
    }
    compare_offer(&best, upgrade_offer(game, home, DEFENCE), WALL_RETURN);
    compare_offer(&best, tech_offer(game, ARMY_MOVES), MOVES_RETURN);
    compare_offer(&best, tech_offer(game, CLIMB), CLIMB_RETURN * walled_wells);
    if (SUB_OUTPUT > best.rate * RECRUIT_PRICE) compare_offer(&best, recruit_offer(game), SUB_OUTPUT);
    return best;
}

static inline int reserve_for(const Turn *turn) {
    const Game *game = turn->game;
    int me = game->mover, soon = coins(game) + (int)(SAVING_ROUNDS * income_of(game, me));
    if (soon < WAR_CHEST && capture_price(game, me, &turn->mine, garrison_of(game, !me), soon + 1) <= soon)
        return soon;
    int apart = manhattan(home_of(game, 0), home_of(game, 1)), duel = duel_price(game, me);
    int reserve = apart <= ALERT_DISTANCE ? (int)(ALERT_SHARE * turn->enemy_coins) : 0;
    if (apart <= DUEL_DISTANCE && duel <= coins(game) + DUEL_ROUNDS * income_of(game, me))
        reserve = larger(reserve, duel);
    return smaller(reserve, WAR_CHEST);
}

static inline Offer wish_offer(const Game *game, int wish) {
    if (wish == WISH_SUB) return recruit_offer(game);
    if (wish >= WISH_MOVES) return tech_offer(game, ARMY_MOVES + wish - WISH_MOVES);
    return upgrade_offer(game, home_of(game, game->mover), PRODUCTION + wish - WISH_PRODUCTION);
}

/* For a long siege: every technology, more subs, and a nuke on the enemy's main whenever one is ready. */
static inline void spend_surplus(Game *game) {
    int home = home_of(game, game->mover), target = home_of(game, !game->mover);
    if (can_fire(game, game->mover) && chebyshev(home, target) > SKILL_RANGE) launch(game, NUKE, target);
    if (coins(game) <= WAR_CHEST) return;
    for (int tech = ARMY_MOVES; tech <= WEAPONS; tech++) try_buy(game, tech_offer(game, tech), WAR_CHEST / 2);
    for (int at = 0; at < game->general_count; at++)
        try_buy(game, upgrade_offer(game, game->generals[at].cell, PRODUCTION), WAR_CHEST);
    try_buy(game, recruit_offer(game), WAR_CHEST);
}

/* A wish for a purchase is cleared once it is met. */
static inline void spend(const Turn *turn, uint8_t *wish) {
    Game *game = turn->game;
    if (*wish == HOARD || coins(game) < 10) return;
    if (*wish >= WISH_PRODUCTION) {
        Offer offer = wish_offer(game, *wish);
        if (offer.price < UNAFFORDABLE && !try_buy(game, offer, 0)) return;
        *wish = NO_WISH;
    }
    Offer offer = best_offer(turn);
    int reserve = *wish == SPLURGE || offer.price > coins(game) ? 0 : reserve_for(turn);
    while (try_buy(game, offer, reserve)) offer = best_offer(turn);
    spend_surplus(game);
}

#endif
