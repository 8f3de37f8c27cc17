/* Evolves a schedule of timed purchases, in which towers and the storm compete for the same coins, so it can
   hold a gun until the round in which the storm needs its price. */
#include "arena.h"
#include "evolution.h"

int main(void) {
    skip_legal();
    Start start = join_match();
    set_up_board(), set_up_routes(), set_up_aim();
    static Position position;
    static Population population = {.position = &position, .count = 1};
    for (;;) {
        read_position(&position, &await_decision()->view, start.player);
        Front *front = &position.defence;
        Outlook outlook = {.reflexes = {.flee = {1, 1, 1}, .rebuild = 5}};
        set_prices(&outlook, front, least(our_side(&position)->hp, their_side(&position)->hp));
        population.coin = coin_worth(ROUNDS, front->round);
        evolve(&population, &start.seed);

        /* The schedule has the first claim on coins. */
        Orders orders = {0};
        run_schedule(front, &population.schedules[0], &orders);
        if (front->round % 2) consider_attack(&position, &outlook, &start.seed, &orders);
        send_orders(&position, &orders);
    }
}
