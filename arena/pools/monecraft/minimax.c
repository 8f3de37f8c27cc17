/* Alpha-beta search over trips, with nothing learned. A trip goes to a mine and stays until it is taken or
   repaired, and whichever player ends its trip first chooses next. It ignores the fog, and sums the results
   for a few guesses of where the enemy is. */
#include "belief.h"
#include "habits.h"

static const int HORIZON = 30;        // tune: 5 to 150
static const int WIDTH = 3;           // tune: 1 to 6
static const int WORLDS = 1;          // tune: 1 to 48
static const int RETHINK = 5;         // tune: 1 to 50
static const int PROTECTS = 1;        // tune: 0 to 1
static const int OBSERVERS = 1;       // tune: 0 to 4
static const float TAIL = 40.0;       // tune: 0 to 200
static const float GUARD_WORTH = 5.0; // tune: 0 to 20

enum { SHORTEST_TRIP = 5 };
static const Habits ORDERING = {.raid = 2, .defence = 10, .caution = 10, .cluster = 0.3f, .alert = 14};

typedef struct {
    Game game;
    Order trips[2];
    int started[2];
    bool choosing[2];
} Line;

/* The lead, with the mines' income for TAIL more rounds. A point of a capture is a fifth of a mine. */
static float evaluate(const Game *game, int me) {
    float tail = TAIL < ROUNDS - game->round ? TAIL : ROUNDS - game->round, value = lead(game, me);
    for (int number = 0; number < MINES; number++) {
        const Mine *mine = &game->mines[number];
        int sign = mine->owner == NOBODY ? 0 : mine->owner == me ? 1 : -1;
        value += tail * monecraft_INCOME * (sign + (float)grip(mine, me) / FULL) / 2;
        value += sign * GUARD_WORTH * smaller(mine->guard, ROUNDS - game->round);
    }
    return value;
}

/* A trip that can make no progress ends too, so that the player may choose between waiting and leaving. */
static bool trip_is_over(const Line *line, int player) {
    const Game *game = &line->game;
    int target = line->trips[player].target, cell = maze.mine_cell[target];
    if (game->miners[player].at.cell != cell) return false;
    const Mine *mine = &game->mines[target];
    bool stuck = mine->owner == !player ? mine->guard || game->miners[!player].at.cell == cell
                                        : grip(mine, player) == FULL;
    return stuck && game->round >= line->started[player] + SHORTEST_TRIP;
}

static int list_trips(Order *trips, const Game *game, int player, int width) {
    float scores[MINES];
    for (int mine = 0; mine < MINES; mine++) scores[mine] = mine_score(&ORDERING, game, player, mine);
    int count = 0, here = maze.mine_at[game->miners[player].at.cell];
    for (int rank = 0; rank < width; rank++) {
        int best = 0;
        for (int mine = 1; mine < MINES; mine++) best = scores[mine] > scores[best] ? mine : best;
        scores[best] = -1e9f;
        trips[count++] = (Order){.target = best};
        if (PROTECTS && best != here && can_protect(game, player) && !game->mines[here].guard)
            trips[count++] = (Order){.target = best, .protect = true};
    }
    return count;
}

static Line after_choice(const Line *line, int player, Order trip) {
    Line next = *line;
    next.trips[player] = trip;
    next.started[player] = line->game.round;
    next.choosing[player] = false;
    return next;
}

static float search(Line line, int me, int end, float alpha, float beta) {
    uint64_t tosses = line.game.round;
    while (line.game.round < end && !line.choosing[0] && !line.choosing[1]) {
        play_in_the_open(&line.game, line.trips, &tosses);
        for (int player = 0; player < 2; player++) {
            line.trips[player].protect = false;
            line.choosing[player] = trip_is_over(&line, player);
        }
    }
    if (line.game.round >= end) return evaluate(&line.game, me);
    int player = line.choosing[me] ? me : !me;
    update_sighting(&line.game.miners[!player], true);
    Order trips[2 * MINES];
    for (int at = 0, count = list_trips(trips, &line.game, player, WIDTH); at < count && alpha < beta; at++) {
        float value = search(after_choice(&line, player, trips[at]), me, end, alpha, beta);
        if (player == me && value > alpha) alpha = value;
        if (player != me && value < beta) beta = value;
    }
    return player == me ? alpha : beta;
}

static Order best_trip(const Belief *belief, const Game *game, int me) {
    Order trips[2 * MINES], best = {0};
    float top = -1e9f;
    for (int at = 0, count = list_trips(trips, game, me, MINES); at < count; at++) {
        float total = trips[at].target == game->miners[me].target ? monecraft_INCOME * WORLDS : 0;
        for (int number = 0; number < WORLDS; number++) {
            Line line = {.game = possible_world(belief, game, me, number)};
            const Miner *enemy = &line.game.miners[!me];
            line.trips[!me].target = enemy->target % MINES;
            line.choosing[!me] = trip_is_over(&line, !me);
            total += search(after_choice(&line, me, trips[at]), me, smaller(game->round + HORIZON, ROUNDS),
                            -1e9f, 1e9f);
        }
        if (total > top) top = total, best = trips[at];
    }
    return best;
}

static Order play(const Game *game, int me, uint64_t *random) {
    (void)random;
    static Belief belief;
    update_belief(&belief, game, me, model_by_habits);
    const Miner *miner = &game->miners[me];
    Order order = {.target = miner->target};
    if (game->round % RETHINK == 0 || can_protect(game, me)) order = best_trip(&belief, game, me);
    order.observe = wants_observer(game, me, OBSERVERS);
    return order;
}

int main(void) { play_match(play); }
