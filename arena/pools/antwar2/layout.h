/* A layout is a list of wanted towers. `pursue` makes one turn's purchases towards it, with the reflexes that
   every bot needs: a tower is sold before it is hit, since a sale refunds nine tenths and damage nothing. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "settle.h"

/* What a producer's site is worth for each step from the combat ants (0 keeps it on its own site), for each
   cell from the middle lane, and for each cell towards the enemy. */
static const int ROAM = 8;    // tune: 0 to 16
static const int FLANK = 4;   // tune: -8 to 12
static const int FORWARD = 0; // tune: -8 to 12
/* For this many rounds before the storm is ready, no new producer takes the coins for it. */
static const int SAVING = 8; // tune: 0 to 20
/* No producer is begun whose first ant would have less promise than this. */
static const double LEAST_PROMISE = 0.4; // tune: 0 to 1.3

typedef struct {
    uint8_t count, site[MOST_TOWERS], type[MOST_TOWERS];
    uint8_t lure; /* The site of a Basic tower that draws a combat ant away, or 0. */
} Layout;

enum { OPENING_ROUNDS = 30 };

/* Distances are the steps from a combat ant to a tower. */
typedef struct {
    int flee[3];    /* By tier: the distance at which a tower is downgraded. */
    int rebuild;    /* The distance beyond which building and upgrading go on. */
    int lure_at;    /* The distance from an upgraded tower at which a lure is built, or 0 for no lures. */
    int lure_slack; /* How much further than that tower the lure may be. */
} Reflexes;

static inline int tier_of(int type) { return (type > BASIC) + (type > 9); }

static inline int place_in(const Layout *layout, int site) {
    for (int at = 0; at < layout->count; at++)
        if (layout->site[at] == site) return at;
    return -1;
}

static inline void want(Layout *layout, int site, int type) {
    int at = place_in(layout, site);
    if (at < 0 && layout->count == MOST_TOWERS) return;
    if (at < 0) at = layout->count++;
    layout->site[at] = (uint8_t)site, layout->type[at] = (uint8_t)type;
}

static inline void drop(Layout *layout, int at) {
    for (layout->count--; at < layout->count; at++)
        layout->site[at] = layout->site[at + 1], layout->type[at] = layout->type[at + 1];
}

static inline Layout standing_layout(const Front *front) {
    Layout layout = {0};
    for (int at = 0; at < front->tower_count; at++)
        want(&layout, front->towers[at].site, front->towers[at].type);
    return layout;
}

static inline void put_first(Layout *layout, int site, int type) {
    Layout rest = *layout;
    layout->count = 0;
    want(layout, site, type);
    for (int at = 0; at < rest.count; at++)
        if (rest.site[at] != site) want(layout, rest.site[at], rest.type[at]);
}

static inline int layout_price(const Layout *layout) {
    int total = 0;
    for (int at = 0; at < layout->count; at++)
        total += build_price(at) + (layout->type[at] > BASIC) * 60 + (layout->type[at] > 9) * 200;
    return total;
}

/* The combat ants. */
typedef struct {
    int count;
    const Ant *ant[MOST_ANTS];
} Raiders;

static inline void find_raiders(const Front *front, Raiders *raiders) {
    raiders->count = 0;
    for (const Ant *ant = front->ants; ant < front->ants + front->ant_count; ant++)
        raiders->ant[raiders->count] = ant, raiders->count += ant->combat && ant->hp > 0;
}

static inline int nearest_raider(const Raiders *raiders, int site) {
    int nearest = 99;
    for (int at = 0; at < raiders->count; at++)
        nearest = least(nearest, board.steps[site][raiders->ant[at]->cell]);
    return nearest;
}

static inline bool storm_will_hit(const Front *front, int site) {
    return front->enemy_storm.left % 5 == 1 && covers(front->enemy_storm, site);
}

static inline bool must_flee(const Front *front, const Raiders *raiders, const Tower *tower,
                             const Reflexes *reflexes) {
    for (int at = 0; at < raiders->count; at++) {
        const Ant *ant = raiders->ant[at];
        int steps = board.steps[tower->site][ant->cell];
        if (steps > reflexes->flee[tower->tier]) continue;
        bool doomed = !ant->shield && ant->hp <= board.gun[tower->type].damage && tower->cooldown <= steps;
        /* An ant that blows itself up pays its bounty, which is about the price of a Basic tower. */
        bool fair_trade = !tower->tier && ant->hp < antwar2_BLAST_HP && front->tower_count <= 2;
        if (!doomed && !fair_trade) return true;
    }
    return tower->tier == 2 && storm_will_hit(front, tower->site);
}

/* The free site that is furthest from the threatened tower, of those that the ant would turn to. */
static inline int lure_site(const Front *front, const Ant *ant, const Tower *tower,
                            const Reflexes *reflexes) {
    int reach = board.steps[tower->site][ant->cell] + reflexes->lure_slack, best = 0, best_score = 0;
    for (int site = FIRST_SITE; site < CELLS; site++) {
        int steps = board.steps[site][ant->cell], score = 4 * distance(tower->site, site) - steps;
        if (steps >= 2 && steps <= reach && score > best_score && !(front->sites & site_bit(site)))
            best = site, best_score = score;
    }
    return best;
}

static inline void set_lure(Front *front, const Raiders *raiders, Layout *layout, const Reflexes *reflexes,
                            Orders *orders) {
    for (int at = 0; at < raiders->count; at++)
        for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
            if (!tower->tier || board.steps[tower->site][raiders->ant[at]->cell] > reflexes->lure_at)
                continue;
            if (front->coins < build_price(front->tower_count)) return;
            int site = lure_site(front, raiders->ant[at], tower, reflexes);
            if (site && build(front, site, orders)) layout->lure = (uint8_t)site;
            return;
        }
}

static inline bool leads_to(int type, int wanted) {
    return type == BASIC || type == wanted || type == wanted / 10;
}

static inline void sell_unwanted(Front *front, const Raiders *raiders, const Layout *layout,
                                 const Reflexes *reflexes, Orders *orders) {
    for (int at = front->tower_count - 1; at >= 0; at--) {
        Tower *tower = &front->towers[at];
        int place = place_in(layout, tower->site);
        bool wanted = place >= 0 ? leads_to(tower->type, layout->type[place])
                                 : tower->site == layout->lure && raiders->count;
        if (!wanted || must_flee(front, raiders, tower, reflexes)) downgrade(front, tower, orders);
    }
}

/* A producer works anywhere, so one that is driven off need not wait for its own site. */
static inline int producer_site(const Front *front, const Raiders *raiders, const Layout *layout, int own) {
    int best = own, best_score = -999;
    for (int site = FIRST_SITE; site < CELLS; site++) {
        antwar2_Cell place = board.place[site];
        int score =
            ROAM * least(nearest_raider(raiders, site), 12) + FLANK * abs(place.y - 9) + FORWARD * place.x;
        if (covers(front->enemy_storm, site) || covers(front->emp, site)) score -= 40;
        if (score <= best_score || front->sites & site_bit(site)) continue;
        if (site == own || place_in(layout, site) < 0) best = site, best_score = score;
    }
    return best;
}

/* Changes to another layout, but keeps the lure, and the producers where they stand. */
static inline void adopt(Layout *layout, const Layout *next, const Front *front) {
    Layout old = *layout;
    *layout = *next, layout->lure = old.lure;
    for (int at = 0, from = 0; at < layout->count; at++) {
        if (!produces(layout->type[at])) continue;
        while (from < old.count && !(produces(old.type[from]) && front->sites & site_bit(old.site[from])))
            from++;
        if (from == old.count) return;
        int site = old.site[from++], other = place_in(layout, site);
        if (other >= 0 && !produces(layout->type[other])) continue;
        if (other >= 0) layout->site[other] = layout->site[at];
        layout->site[at] = (uint8_t)site;
    }
}

static inline bool bad_time_to_produce(const Front *front, int site) {
    if (front->round <= OPENING_ROUNDS) return false;
    int coins_for_storm = front->coins - upgrade_price(0) + 2 * front->storm_cooldown;
    if (front->storm_cooldown < SAVING && coins_for_storm < STORM_PRICE) return true;
    return promise(front, site, front->round + board.gun[PRODUCER].interval) < LEAST_PROMISE;
}

/* Earlier towers have the first claim on coins. */
static inline void buy_wanted(Front *front, const Raiders *raiders, Layout *layout, const Reflexes *reflexes,
                              Orders *orders) {
    for (int at = 0; at < layout->count; at++) {
        int site = layout->site[at], type = layout->type[at];
        Tower *tower = tower_on(front, site);
        if (tower && (tower->type == type || !leads_to(tower->type, type))) continue;
        /* A first tower is always worth building, since it keeps combat ants from the base. */
        if (produces(type) && front->tower_count && bad_time_to_produce(front, site)) continue;
        if (!tower && produces(type) && ROAM) {
            /* Until the upgrade can be paid for, a first tower serves as a lure, and a second would be idle.
             */
            if (front->coins <
                build_price(front->tower_count) + (front->tower_count ? upgrade_price(0) - 5 : 0))
                return;
            site = layout->site[at] = (uint8_t)producer_site(front, raiders, layout, site);
        }
        if (nearest_raider(raiders, site) <= reflexes->rebuild || storm_will_hit(front, site)) continue;
        if (!tower)
            build(front, site, orders);
        else if (!upgrade(front, tower, tower->tier || type < 10 ? type : type / 10, orders) && !tower->tier)
            return;
    }
}

static inline void pursue(Front *front, Layout *layout, const Reflexes *reflexes, Orders *orders) {
    Raiders raiders;
    find_raiders(front, &raiders);
    sell_unwanted(front, &raiders, layout, reflexes, orders);
    if (layout->lure && !(front->sites & site_bit(layout->lure))) layout->lure = 0;
    if (!layout->lure && reflexes->lure_at) set_lure(front, &raiders, layout, reflexes, orders);
    buy_wanted(front, &raiders, layout, reflexes, orders);
}

#endif
