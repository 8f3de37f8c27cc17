/* The turn of every bot that uses the network: a search chooses the purchases at home, and then a raid is
   weighed. This file also has what the searches share. */
#ifndef PLAYER_H
#define PLAYER_H

#include "raids.h"
#include "trained.h"

/* The playouts that check a raid which the network likes, and the hit points by which it must pay. */
static const int RAID_PLAYOUTS = 16;   // tune: 0 to 100
static const double RAID_MARGIN = 0.2; // tune: -1 to 99
/* With the bases this many hit points apart, less one for each 25 rounds played, the search is skipped. */
static const int DECIDED = 36; // tune: 0 to 99

typedef struct {
    Position position;
    Ledger ledger;
    uint64_t generator;
} Player;

/* Makes this turn's purchases on the player's own front. */
typedef void Search(Player *player, Orders *orders);

static inline void load_weights(void) {
    _Static_assert(sizeof TRAINED / sizeof *TRAINED * WIDTH == WEIGHT_COUNT,
                   "the weights are of another network");
    int worth[128] = {0};
    for (int at = 0; DIGITS[at]; at++) worth[(int)DIGITS[at]] = at;
    for (int at = 0; at < WEIGHT_COUNT; at++) {
        const char *digits = TRAINED[at / WIDTH] + at % WIDTH * 2;
        ((float *)&weights)[at] =
            (float)(64 * worth[(int)digits[0]] + worth[(int)digits[1]] - CODES / 2) / CODES_PER_UNIT;
    }
}

static inline float play_round(Front *front, Ledger *ledger) {
    settle(front);
    return book_round(front, ledger);
}

/* The value of a front whose purchases are made, after some rounds of play by instinct. */
static inline float play_out(Front *front, int rounds, Ledger *ledger) {
    for (float total = 0;;) {
        total += play_round(front, ledger);
        if (front->round == ROUNDS) return total;
        Turn turn = play_by_instinct(front, ledger);
        if (!--rounds) return total + turn.value;
        total += turn.gain;
    }
}

static inline void imagine_luck(Front *future, const Front *front, uint64_t seed) {
    copy_front(future, front);
    reseed_front(future, seed);
}

enum { MOST_TURNS = 16 };

/* The best few ways to play this turn, no two of them alike, and the fronts that they leave. */
typedef struct {
    int count;
    Turn turns[MOST_TURNS + 1]; /* Best first. */
    Front fronts[MOST_TURNS + 1];
} Shortlist;

static inline void nominate(Shortlist *list, int room, const Turn *turn, const Front *front) {
    for (int at = 0; at < list->count; at++)
        if (alike(&list->fronts[at], front)) return;
    int at = list->count;
    for (; at && turn->value > list->turns[at - 1].value; at--)
        list->turns[at] = list->turns[at - 1], copy_front(&list->fronts[at], &list->fronts[at - 1]);
    list->turns[at] = *turn, copy_front(&list->fronts[at], front);
    list->count = least(list->count + 1, room);
}

static inline int dearer_first(const void *a, const void *b) {
    const Purchase *first = a, *second = b;
    if (first->value != second->value) return first->value < second->value ? 1 : -1;
    return memcmp(a, b, offsetof(Purchase, value));
}

/* Each good purchase is listed alone, and with what instinct would add to it. A turn is left out if it is
   further behind the best than the window, which is wider where the network is least sure: for a storm. */
static inline void draw_up_shortlist(Shortlist *list, const Front *front, int room, float window,
                                     Ledger *ledger) {
    Menu menu;
    write_menu(&menu, front, room > 3 ? 3 : 1, ledger);
    qsort(menu.list, (size_t)menu.count, sizeof *menu.list, dearer_first);
    if (menu.list[0].verb == CAST) window *= 2;
    list->count = 0;
    int storms = 0, taken = 0;
    for (const Purchase *purchase = menu.list; purchase < menu.list + menu.count && taken < room;
         purchase++) {
        bool storm = purchase->verb == CAST;
        if (purchase->value < menu.list[0].value - window * (storm ? 2 : 1.5f) ||
            (storm && ++storms > room / 2))
            continue;
        Turn turn = {0};
        Front after;
        copy_front(&after, front);
        extend_turn(&turn, &after, *purchase, ledger);
        nominate(list, room, &turn, &after), taken++;
        if (!turn.count || taken > (room + 1) / 2) continue;
        finish_turn(&turn, &after, ledger);
        nominate(list, room, &turn, &after);
    }
    while (list->fronts[list->count - 1].storm.left < STORM_ROUNDS &&
           list->turns[list->count - 1].value < list->turns[0].value - window)
        list->count--;
}

static inline float play_out_raid(const Front *other, Raid raid, bool may_reply, uint64_t seed) {
    enum { RAID_ROUNDS = 8 };
    Ledger none = {0};
    float values[2];
    for (int raided = 0; raided < 2; raided++) {
        Front future;
        imagine_luck(&future, other, seed);
        if (raided) suffer_raid(&future, raid);
        if (may_reply) play_by_instinct(&future, &none);
        values[raided] = play_out(&future, RAID_ROUNDS, &none);
    }
    return values[0] - values[1];
}

/* Raids are rare in training, so the network's price is only a reason to look closer. */
static inline void consider_raid(Player *player, int playouts, Orders *orders) {
    Position *position = &player->position;
    int ready = 0;
    for (int weapon = antwar2_EMP; weapon < STRONG_ANTS; weapon++)
        ready |= !our_side(position)->effects.v[weapon].cooldown << weapon;
    Raids raids;
    list_raids(&raids, &position->defence, &player->ledger, ready, 4);
    Raid *raid = best_raid(&raids);
    if (!raid || raid->gain < raid->cost + RAID_MARGIN - (playouts ? 0.3 : 0)) return;
    if (playouts && raid->weapon != STRONG_ANTS) {
        /* The playouts count for two thirds. */
        raid->gain /= 3;
        for (int run = 0; run < playouts; run++)
            raid->gain +=
                play_out_raid(&position->offence, *raid, position->me == 0, random_bits(&player->generator)) /
                (1.5f * (float)playouts);
    }
    if (raid->gain < raid->cost + RAID_MARGIN) return;
    pay_for_raid(&position->defence, raid->weapon, orders);
    note(orders, raid->weapon == STRONG_ANTS ? antwar2_ACTION_UpgradeAnts : antwar2_ACTION_Launch,
         raid->centre, raid->weapon);
}

static inline void follow_instinct(Player *player, Orders *orders) {
    Front after;
    copy_front(&after, &player->position.defence);
    Turn turn = play_by_instinct(&after, &player->ledger);
    play_turn(&player->position.defence, &turn, orders);
}

static inline bool decided(const Position *position) {
    return abs(our_side(position)->hp - their_side(position)->hp) >= DECIDED - position->defence.round / 25;
}

static inline _Noreturn void play_with(Search *search) {
    skip_legal();
    Start start = join_match();
    set_up_board(), set_up_routes(), set_up_aim(), set_up_exposure(), set_up_halves();
    load_weights();
    static Player player;
    player.generator = start.seed;
    for (Position *position = &player.position;;) {
        read_position(position, &await_decision()->view, start.player);
        position->defence.drifts = position->offence.drifts = true;
        reseed_front(&position->defence, random_bits(&player.generator));
        open_ledger(&player.ledger, &position->offence);
        Orders orders = {0};
        (decided(position) ? follow_instinct : search)(&player, &orders);
        consider_raid(&player, decided(position) ? 0 : RAID_PLAYOUTS, &orders);
        send_orders(position, &orders);
    }
}

#endif
