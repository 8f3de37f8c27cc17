/* Play with no look-ahead: make whichever purchase the network values most, until none gains. This is the
   policy that the network was trained on, and the searches start from it. */
#ifndef INSTINCT_H
#define INSTINCT_H

#include "ledger.h"

/* Weaker rungs do without some of what can be bought. */
static const int TOWER_LIMIT = 6;    // tune: 1 to 6
static const int TIER_LIMIT = 2;     // tune: 0 to 2
static const int USES_PRODUCERS = 1; // tune: 0 to 1

typedef enum { WAIT, RAISE, LOWER, PLACE, CAST } Verb;

/* A tower is moved in one purchase, since the sale alone would look bad. */
typedef struct {
    uint8_t verb, cell, type;
    uint8_t sold; /* The site of a tower that is downgraded first, or 0. */
    float value;  /* With what it gains on the other front. */
} Purchase;

enum { MOST_PURCHASES = 128, LONGEST_TURN = 4 };

typedef struct {
    int count, best;
    Purchase list[MOST_PURCHASES]; /* The first is to wait. */
} Menu;

/* Upgrades and storms sell other towers if they must. A purchase that fails may have sold some already. */
static inline bool make_purchase(Front *front, Purchase purchase, Orders *orders) {
    if (purchase.sold && !downgrade(front, tower_on(front, purchase.sold), orders)) return false;
    if (purchase.verb == PLACE) return build(front, purchase.cell, orders);
    if (purchase.verb == CAST)
        return raise_coins(front, STORM_PRICE, 2, orders) && launch_storm(front, purchase.cell, orders);
    if (purchase.verb != RAISE) return true;
    Tower *tower = tower_on(front, purchase.cell);
    tower->touched = true; /* So that it is not sold to pay for itself. */
    if (!raise_coins(front, upgrade_price(tower->tier), tower->tier, orders)) return false;
    tower = tower_on(front, purchase.cell), tower->touched = false;
    return upgrade(front, tower, purchase.type, orders);
}

static inline float side_gain(Purchase purchase, Ledger *ledger) {
    return purchase.verb == CAST ? gain_from(ledger, purchase.cell) : 0;
}

static inline void put_on_menu(Menu *menu, Purchase purchase) {
    if (menu->count == MOST_PURCHASES) return;
    if (menu->count && purchase.value > menu->list[menu->best].value) menu->best = menu->count;
    menu->list[menu->count++] = purchase;
}

static inline float try_purchase(Menu *menu, const Front *front, Purchase purchase, Ledger *ledger) {
    Front after;
    copy_front(&after, front);
    if (!make_purchase(&after, purchase, NULL)) return -INFINITY;
    purchase.value = value_of(&after) + side_gain(purchase, ledger);
    put_on_menu(menu, purchase);
    return purchase.value;
}

/* Lists the best few sites for a new tower, after the sale if there is one. */
static inline void list_sites(Menu *menu, const Front *front, int sold, int count) {
    Front after;
    copy_front(&after, front);
    if (sold) downgrade(&after, tower_on(&after, sold), NULL);
    if (after.tower_count >= TOWER_LIMIT || after.coins < build_price(after.tower_count)) return;
    uint64_t sites = ((1ull << SITES) - 1) & ~after.sites;
    for (int site = FIRST_SITE; after.emp.left && site < CELLS; site++)
        if (covers(after.emp, site)) sites &= ~site_bit(site);
    Plot plots[SITES];
    count = find_plots(&after, sites, count, plots);
    for (const Plot *plot = plots; plot < plots + count; plot++)
        put_on_menu(menu, (Purchase){PLACE, (uint8_t)plot->site, BASIC, (uint8_t)sold, plot->value});
}

static inline void list_upgrades(Menu *menu, const Front *front, const Tower *tower, Ledger *ledger) {
    if (tower->tier >= TIER_LIMIT || produces(tower->type) || tower->type > MORTAR) return;
    if (wealth(front) < (float)(tower->tier ? 260 : 70)) return;
    for (int child = 1; child <= 3 + (!tower->tier && USES_PRODUCERS); child++)
        try_purchase(menu, front, (Purchase){RAISE, tower->site, (uint8_t)(10 * tower->type + child), 0, 0},
                     ledger);
}

/* Tries a few centres, and climbs from the best if that is nearly worth a storm. */
static inline void list_storms(Menu *menu, const Front *front, int guesses, Ledger *ledger) {
    if (front->storm_cooldown || wealth(front) < STORM_PRICE) return;
    Heat heat = heat_ahead(front);
    bool tried[PATHS] = {false};
    uint8_t centres[PATHS] = {(uint8_t)hottest(&heat), (uint8_t)cell_at(4, 8), board.mirror[cell_at(4, 10)]};
    int count = 3;
    for (uint32_t luck = front->drift_luck + front->spawn_luck; guesses--;)
        centres[count++] = (uint8_t)(draw(&luck) * PATHS);
    for (float top = menu->list[0].value - 0.8f;;) {
        int best = NOWHERE;
        for (int at = 0; at < count; at++) {
            if (tried[centres[at]]) continue;
            tried[centres[at]] = true;
            float value = try_purchase(menu, front, (Purchase){CAST, centres[at], 0, 0, 0}, ledger);
            if (value == -INFINITY) return;
            if (value > top) top = value, best = centres[at];
        }
        if (best == NOWHERE) return;
        count = board.exits[best], memcpy(centres, board.next[best], (size_t)count);
    }
}

/* With a breadth of 1, it lists little more than it takes to find the best purchase. */
static inline void write_menu(Menu *menu, const Front *front, int breadth, Ledger *ledger) {
    menu->count = menu->best = 0;
    put_on_menu(menu, (Purchase){.verb = WAIT, .value = value_of(front)});
    list_sites(menu, front, 0, 2 * breadth);
    for (const Tower *tower = front->towers; tower < front->towers + front->tower_count; tower++) {
        if (!usable(front, tower)) continue;
        float lowered = try_purchase(menu, front, (Purchase){.verb = LOWER, .sold = tower->site}, ledger);
        bool pays_for_one =
            front->coins < build_price(front->tower_count) && lowered > menu->list[0].value - 0.4f;
        if (!tower->tier || pays_for_one) list_sites(menu, front, tower->site, 2 * breadth);
        list_upgrades(menu, front, tower, ledger);
    }
    list_storms(menu, front, 2 + 10 * (breadth - 1), ledger);
}

/* Whether two ways to play a turn came to the same. */
static inline bool alike(const Front *a, const Front *b) {
    return a->layout_key == b->layout_key && a->coins == b->coins && a->storm.left == b->storm.left &&
           a->storm.centre == b->storm.centre;
}

typedef struct {
    int count;
    Purchase purchases[LONGEST_TURN];
    float gain, value; /* On the other front, and in all. */
} Turn;

static inline void extend_turn(Turn *turn, Front *front, Purchase purchase, Ledger *ledger) {
    turn->value = turn->gain + purchase.value;
    if (purchase.verb == WAIT) return;
    make_purchase(front, purchase, NULL);
    turn->gain += side_gain(purchase, ledger), turn->purchases[turn->count++] = purchase;
}

/* Goes on from the purchases that the turn already has, which must have been made on the front. */
static inline void finish_turn(Turn *turn, Front *front, Ledger *ledger) {
    Menu menu;
    do {
        write_menu(&menu, front, 1, ledger);
        extend_turn(turn, front, menu.list[menu.best], ledger);
    } while (menu.best && turn->count < LONGEST_TURN);
}

static inline Turn play_by_instinct(Front *front, Ledger *ledger) {
    Turn turn = {0};
    finish_turn(&turn, front, ledger);
    return turn;
}

static inline void play_turn(Front *front, const Turn *turn, Orders *orders) {
    for (int at = 0; at < turn->count; at++) make_purchase(front, turn->purchases[at], orders);
}

#endif
