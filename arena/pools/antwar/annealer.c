/* Keeps one schedule of orders for the next rounds, and improves it by simulated annealing in every turn.

   A mutation drops an order, shifts it by a round, or draws a new one for some round before the first loss.
   Unlike a beam search, this can go back and mend an early order after seeing what it leads to much later. It
   chooses weapons as the beam bots do. */
#include "arena.h"
#include "offence.h"

static const int HORIZON = 48;         // tune: 8 to 63
static const int MUTATIONS = 200;      // tune: 1 to 5000
static const double HEAT = 1.5;        // tune: 0 to 10
static const double FADE = 0.95;       // tune: 0.8 to 1
static const int BREEDING_ROUND = 260; // tune: 0 to 512

enum { MAX_HORIZON = 64, DRAWS = 8 };

static const Temperament TEMPERAMENT = {.thrift = 0.6, .drain = 0.4, .doubt = 0.1, .confidence = 0.3};

typedef struct {
    Order orders[MAX_HORIZON]; /* By rounds from now. */
    double cost;
    int first_loss, first_leak; /* In rounds from now, or HORIZON. */
    uint64_t escaped;
} Schedule;

/* The lane at the start of each round of the current schedule, and the losses before it, so that a mutation
   is simulated only from the round that it changes. */
static Lane lanes[MAX_HORIZON];
static double losses[MAX_HORIZON];

/* Prices a schedule that is the current one until the round `from`. If `adopt`, it becomes the current
   one. */
static void simulate(Schedule *schedule, int from, const Stakes *stakes, bool adopt) {
    Lane lane;
    copy_lane(&lane, &lanes[from]);
    double loss = losses[from], weight = 1;
    for (int ahead = 0; ahead < from; ahead++) weight *= FADE;
    if (schedule->first_loss >= from) schedule->first_loss = HORIZON;
    if (schedule->first_leak >= from) schedule->first_leak = HORIZON;
    for (int ahead = from; ahead < HORIZON && lane.round < ROUNDS; ahead++, weight *= FADE) {
        if (adopt) copy_lane(&lanes[ahead], &lane), losses[ahead] = loss;
        int leaks = lane.leaks, misses = lane.misses, storm_ready = lane.storm_ready;
        float exposure = lane.exposure;
        if (!play_order(&lane, schedule->orders[ahead], NULL)) pursue_goals(&lane, NULL);
        settle(&lane);
        loss +=
            weight * (stakes->leak * weight * (lane.leaks - leaks) + stakes->miss * (lane.misses - misses) +
                      stakes->exposure * (lane.exposure - exposure));
        if (lane.storm_ready != storm_ready) loss += stakes->storm;
        if (lane.leaks + lane.misses > leaks + misses)
            schedule->first_loss = min_int(schedule->first_loss, ahead);
        if (lane.leaks > leaks) schedule->first_leak = min_int(schedule->first_leak, ahead);
    }
    schedule->cost = loss + stakes->coin * (lane.waste - tower_credit(&lane));
    schedule->escaped = lane.escaped;
}

static Order draw_for(const Schedule *schedule, int ahead, uint64_t *random) {
    Aims aims;
    find_aims(&aims, &lanes[ahead], schedule->escaped);
    bool storm_due = schedule->first_leak - ahead <= 1 || lanes[ahead].round >= LAST_STORM_ROUND;
    if (storm_due && wealth(&lanes[ahead]) >= STORM_PRICE && random_below(random, 2))
        return draw_storm(&aims, random);
    Order order = {.kind = WAIT};
    for (int draw = 0; draw < DRAWS && order.kind == WAIT; draw++)
        order = draw_order(&lanes[ahead], &aims, random);
    return order;
}

/* Gives the first round that it changed, or -1. */
static int mutate(Schedule *schedule, int rounds, uint64_t *random) {
    Order *orders = schedule->orders;
    int kind = random_below(random, 8);
    if (kind < 2) {
        int at = random_below(random, rounds);
        while (at < rounds && orders[at].kind == WAIT) at++;
        if (at == rounds) return -1;
        Order order = orders[at];
        orders[at] = (Order){.kind = WAIT};
        if (kind == 0) return at;
        int to = max_int(min_int(at + 2 * random_below(random, 2) - 1, rounds - 1), 0);
        orders[to] = order;
        return min_int(at, to);
    }
    int last = min_int(schedule->first_loss, rounds - 1);
    int at = last - random_below(random, kind < 6 ? min_int(last + 1, 20) : last + 1);
    orders[at] = draw_for(schedule, at, random);
    if (orders[at].kind == WAIT) return -1;
    /* The ants will now walk otherwise, so the later orders are often aimed at nothing. */
    if (random_below(random, 3))
        for (int later = at + 1; later < rounds; later++) orders[later] = (Order){.kind = WAIT};
    return at;
}

static void improve(Schedule *schedule, const Turn *turn, uint64_t *random) {
    Stakes stakes = home_stakes(turn);
    int rounds = min_int(HORIZON, ROUNDS - turn->round);
    copy_lane(&lanes[0], &turn->home);
    simulate(schedule, 0, &stakes, true);
    Schedule current = *schedule;
    int steps = schedule->first_leak < 16        ? 6 * MUTATIONS
                : schedule->first_loss < HORIZON ? MUTATIONS
                                                 : MUTATIONS / 4;
    if (turn->mine->hp - turn->theirs->hp >= SAFE_LEAD) steps /= 4;
    for (int step = 0; step < steps; step++) {
        Schedule trial = current;
        int from = mutate(&trial, rounds, random);
        if (from < 0) continue;
        simulate(&trial, from, &stakes, false);
        if (trial.cost >= current.cost + 2 * HEAT * random_real(random) * (steps - step) / steps) continue;
        current = trial;
        simulate(&current, from, &stakes, true);
        if (current.cost < schedule->cost) *schedule = current;
    }
}

int main(void) {
    Start start = join_game();
    uint64_t random = start.seed;
    Schedule schedule = {0};
    Lane planned = {0};
    for (;;) {
        Turn *turn = await_turn(start.player);
        recall_goals(&turn->home, &planned);
        Standing standing = read_standing(turn);
        if (!attack(turn, &TEMPERAMENT, &random) && lead(&standing) < 0 && turn->round >= BREEDING_ROUND)
            toughen_if_safe(turn);
        if (!play_final_storm(turn)) {
            improve(&schedule, turn, &random);
            if (!play_order(&turn->home, schedule.orders[0], &turn->operations))
                pursue_goals(&turn->home, &turn->operations);
        }
        memmove(schedule.orders, schedule.orders + 1, (MAX_HORIZON - 1) * sizeof(Order));
        copy_lane(&planned, &turn->home);
        send_turn(turn);
    }
}
