/* The turn of every planning bot: first the storm, then the other weapons, then the towers. */
#ifndef COMMANDER_H
#define COMMANDER_H

#include "book.h"
#include "strikes.h"

typedef struct {
    const Stage *stages; /* With no book, the last plan that won a race is the layout to keep. */
    int stage_count;
    Reflexes reflexes;
    int detour_rounds;
    int strong_ants_at; /* The wealth at which workers are raised to 25 hit points. */
} Strategy;

/* The upgrade is never refunded, so it needs time to pay. */
static inline void consider_strong_ants(Position *position, const Outlook *outlook, int threshold,
                                        Orders *orders) {
    Front *front = &position->defence;
    int price = antwar2_BASE_PRICES.v[0];
    if (our_side(position)->ant_level || wealth(front) < (float)threshold ||
        outlook->end - front->round < 100)
        return;
    if (!can_raise(front, price, 1)) return;
    raise_coins(front, price, 1, orders);
    front->coins -= price;
    note(orders, antwar2_ACTION_UpgradeAnts, 0, 0);
}

static inline void take_turn(const Strategy *strategy, Position *position, Book *book, Plan *plan,
                             uint64_t *generator) {
    Front *front = &position->defence;
    Outlook outlook = {.reflexes = strategy->reflexes, .detour_rounds = strategy->detour_rounds};
    outlook.book = book->count ? *current_stage(book, front) : plan->detour;
    set_prices(&outlook, front, least(our_side(position)->hp, their_side(position)->hp));
    if (plan->until <= front->round) plan->until = front->round, adopt(&plan->detour, &outlook.book, front);

    Orders orders = {0};
    consider_storm(position, plan, &outlook, generator, &orders);
    consider_strong_ants(position, &outlook, strategy->strong_ants_at, &orders);
    if (front->round % 2) consider_attack(position, &outlook, generator, &orders);
    outlook.storm_to_come = true;
    improve_plan(plan, front, &outlook, generator);
    follow(front, plan, &outlook, &orders);
    send_orders(position, &orders);
}

static inline _Noreturn void command(const Strategy *strategy) {
    skip_legal();
    Start start = join_match();
    set_up_board();
    set_up_routes();
    Book book = read_book(strategy->stages, strategy->stage_count);
    Plan plan = {0};
    static Position position;
    for (;;) {
        read_position(&position, &await_decision()->view, start.player);
        take_turn(strategy, &position, &book, &plan, &start.seed);
    }
}

#endif
