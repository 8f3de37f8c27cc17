/* Rollouts over rules of thumb, with nothing learned. It tries a trip to each mine, with and without
   protecting the one that it leaves, and plays on against guessed enemies with random habits. */
#include "belief.h"
#include "habits.h"

static const int ROLLOUTS = 4;  // tune: 1 to 200
static const int HORIZON = 70;  // tune: 5 to 300
static const int RETHINK = 8;   // tune: 1 to 50
static const int PROTECTS = 1;  // tune: 0 to 1
static const int OBSERVERS = 1; // tune: 0 to 4

enum { TAIL = 30 };    /* The mines owned at the horizon count for this many more rounds. */
enum { REACTION = 4 }; /* In a rollout, a miner between mines thinks once in this many rounds. */
static const Habits OWN_HABITS = {.raid = 2, .defence = 8, .caution = 15, .cluster = 0.3f, .alert = 6};

static Order rollout_order(const Habits *habits, const Game *game, int player) {
    const Miner *miner = &game->miners[player];
    if (game->round % REACTION && !can_protect(game, player)) return (Order){.target = miner->target};
    return habitual_order(habits, game, player);
}

static int roll_out(Game game, int me, Order trip, uint64_t random) {
    Habits enemy_habits = random_habits(&random);
    int end = smaller(game.round + HORIZON, ROUNDS);
    int arrival = game.round + larger(times_from(game.miners[me].at)[trip.target], REACTION);
    for (; game.round < end; trip.protect = false) {
        Order orders[2];
        orders[me] = game.round < arrival ? trip : rollout_order(&OWN_HABITS, &game, me);
        orders[!me] = rollout_order(&enemy_habits, &game, !me);
        play_round(&game, orders, &random);
    }
    return lead(&game, me) + monecraft_INCOME * mine_lead(&game, me) * smaller(TAIL, ROUNDS - end);
}

static Order best_trip(const Belief *belief, const Game *game, int me, uint64_t seed) {
    const Miner *miner = &game->miners[me];
    int here = maze.mine_at[miner->at.cell], top = INT_MIN;
    bool may_protect = PROTECTS && can_protect(game, me) && !game->mines[here].guard;
    Order best = {0};
    for (int target = 0; target < MINES; target++)
        for (int protect = 0; protect <= (may_protect && target != here); protect++) {
            Order trip = {.target = target, .protect = protect};
            int total = target == miner->target ? 3 * monecraft_INCOME * ROLLOUTS : 0;
            for (int number = 0; number < ROLLOUTS; number++)
                total += roll_out(possible_world(belief, game, me, number), me, trip, seed + number);
            if (total > top) top = total, best = trip;
        }
    return best;
}

static Order play(const Game *game, int me, uint64_t *random) {
    static Belief belief;
    update_belief(&belief, game, me, model_by_habits);
    const Miner *miner = &game->miners[me];
    Order order = {.target = miner->target};
    if (game->round % RETHINK == 0 || can_protect(game, me))
        order = best_trip(&belief, game, me, random_bits(random));
    order.observe = wants_observer(game, me, OBSERVERS);
    return order;
}

int main(void) { play_match(play); }
