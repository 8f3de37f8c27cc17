/* Evolves routines, and judges them by short rollouts and prices set by judgement. It moves cheap
   towers all the time, and its habits do so in the rollouts too. It attacks as the planners do. */
#include "arena.h"
#include "lineage.h"
#include "strikes.h"

static const int BROODS = 2;       // tune: 1 to 6
static const int BROOD_SIZE = 200; // tune: 4 to 400
static const int SIGHT = 10;       // tune: 4 to 20

/* In coins: a leak for a player who has little, what a storm must gain beyond its price, and a combat ant. */
static const float LEAK = 38, STORM_RESERVE = 32, RAIDER = 50;
static const float DISCOUNT = 0.98f;

/* A hit point is worth more coins to the rich, near the end, and when few are left. */
static float leak_price(const Position *position) {
    const Front *front = &position->defence;
    float riches = 1 + fmaxf(0, wealth(front) - 150) / 250,
          lateness = 1 + (float)most(0, front->round + 70 - ROUNDS) / 25;
    return LEAK * riches * lateness * (our_side(position)->hp < 6 ? 1.5f : 1);
}

static float cost_of_ant(const Front *front, const Ant *ant, float leak) {
    int to_go = distance(board.home, ant->cell);
    if (front->round + to_go > ROUNDS) return 0;
    float nearness = (float)most(0, 8 - to_go) / 8, coins = (float)bounty(ant);
    if (ant->combat)
        return RAIDER * (0.25f + (float)(ant->hp + 5 * ant->shield) / 60) - 12 +
               (front->tower_count ? 0 : 0.4f * nearness * leak);
    float chance = (0.38f + 0.28f * nearness) * (0.35f + 0.0325f * (float)ant->hp);
    if (2 * ant->age + 3 * to_go > 2 * antwar2_LIFETIME) chance *= 0.3f;
    return chance * (leak + coins) - 0.9f * coins;
}

static float fitness(Routine routine, uint64_t seed, void *context) {
    const Position *position = context;
    Front front;
    copy_front(&front, &position->defence);
    reseed_front(&front, seed);
    float leak = leak_price(position), total = -0.3f * (float)routine.schedule.count;
    for (int end = least(front.round + SIGHT, ROUNDS); front.round < end; leak *= DISCOUNT) {
        run_routine(&front, &routine, NULL);
        if (front.storm.left == STORM_ROUNDS && front.round < ROUNDS - STORM_COOLDOWN) total -= STORM_RESERVE;
        settle(&front);
        total -= leak * (float)front.leaks, front.leaks = 0;
    }
    if (front.round == ROUNDS) return total + 0.02f * (float)front.coins;
    for (const Ant *ant = front.ants; ant < front.ants + front.ant_count; ant++)
        total -= cost_of_ant(&front, ant, leak);
    return total + wealth(&front);
}

int main(void) {
    skip_legal();
    Start start = join_match();
    set_up_board(), set_up_routes(), set_up_aim();
    static Position position;
    static Lineage lineage;
    for (;;) {
        read_position(&position, &await_decision()->view, start.player);
        Front *front = &position.defence;
        front->drifts = front->lazy_routes = true;
        Mutator mutator = {front, (int)wealth(front), SIGHT - 2, heat_ahead(front), &start.seed};
        enrol_fresh_starts(&lineage);
        for (int brood = 0; brood < BROODS; brood++) {
            breed(&lineage, BROOD_SIZE, &mutator);
            cull(&lineage, fitness, &position, 0.3f, random_bits(&start.seed));
        }
        Orders orders = {0};
        follow_fittest(&lineage, front, &orders);
        Outlook outlook = {.reflexes = {.flee = {1, 1, 1}, .rebuild = 5}};
        set_prices(&outlook, front, least(our_side(&position)->hp, their_side(&position)->hp));
        if (!orders.count && front->round % 2) consider_attack(&position, &outlook, &start.seed, &orders);
        send_orders(&position, &orders);
    }
}
