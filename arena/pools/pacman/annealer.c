/* Simulated annealing of one long plan, which is carried over from round to round.

   A mutation cuts the plan, wanders for a few moves, and then rejoins the old path where it can. So a good
   ending survives a change to the beginning, and the work of earlier rounds adds up. */
#include "arena.h"
#include "guesses.h"
#include "mines.h"

static const int MUTATIONS = 300; // tune: 1 to 5000
static const int DEPTH = 20;      // tune: 2 to 36
/* The mean loss that the first mutation may bring. It falls to nothing. */
static const double HEAT = 1.5; // tune: 0 to 10
/* The noise, in points, with which a mutation wanders. */
static const double DARING = 3.0; // tune: 0 to 20

typedef struct {
    Move moves[MOST_DEPTH + 1];
    Route routes[MOST_DEPTH + 1]; /* After each round. */
    float worth;
} Draft;

static Outlook outlook;
static int length;

static void play_move(Draft *draft, int round, Move move) {
    Route *route = &draft->routes[round];
    *route = draft->routes[round - 1], draft->moves[round] = move;
    consider_mine(route, &outlook, round);
    extend_route(route, &outlook, round, move, reborn_nearby(route, round));
}

/* The move that looks best one round ahead, to a taste that changes at random. */
static Move daring_move(Draft *draft, int round) {
    const Route *route = &draft->routes[round - 1];
    Move choice = maze.moves[route->cell][0];
    float best = 0;
    for (int at = 0; at < maze.move_count[route->power > 0][route->cell]; at++) {
        play_move(draft, round, maze.moves[route->cell][at]);
        float worth = route_worth(&draft->routes[round], &outlook, round);
        worth += outlook.discount[round] * (float)(DARING * random_real(&generator));
        if (!at || worth > best) best = worth, choice = draft->moves[round];
    }
    return choice;
}

/* The old plan's move from this cell, if it makes one near this round that the route can make too. */
static const Move *rejoin(const Draft *old, const Route *route, int round, int *used) {
    const int SLIP = 4;
    for (int at = larger(*used + 1, round - SLIP); at <= smaller(round + SLIP, length); at++)
        if (old->moves[at].from == route->cell && (route->power || old->moves[at].steps < 2))
            return &old->moves[*used = at];
    return NULL;
}

static void mutate(Draft *draft, const Draft *old) {
    const int LONGEST_WALK = 6;
    /* Early cuts are likelier, since early moves matter more. */
    int cut = 1 + smaller(random_below(&generator, length), random_below(&generator, length)), used = cut - 1;
    int free_until = cut + random_below(&generator, LONGEST_WALK);
    *draft = *old;
    for (int round = cut; round <= length; round++) {
        const Route *route = &draft->routes[round - 1];
        const Move *move = round > free_until ? rejoin(old, route, round, &used) : NULL;
        if (round == cut)
            move = &maze.moves[route->cell]
                              [random_below(&generator, maze.move_count[route->power > 0][route->cell])];
        play_move(draft, round, move ? *move : daring_move(draft, round));
    }
    draft->worth = route_worth(&draft->routes[length], &outlook, length);
}

/* Follows the rest of the last round's plan as far as it still fits. */
static void resume(Draft *draft, const Plan *last, const Eater *eater) {
    draft->routes[0] = start_route(eater);
    for (int round = 1; round <= length; round++) {
        const Route *route = &draft->routes[round - 1];
        const Move *move = round < last->length ? &last->moves[round + 1] : NULL;
        bool fits = move && move->from == route->cell && (route->power || move->steps < 2);
        play_move(draft, round, fits ? *move : daring_move(draft, round));
    }
    draft->worth = route_worth(&draft->routes[length], &outlook, length);
}

static Order decide(const Position *position) {
    static Plan plan;
    static Draft current, trial, best;
    guess_plans(position);
    survey(&outlook, position, ME, DEPTH, &beliefs[RIVAL], 0);
    length = smaller(DEPTH, position->rounds_left);
    resume(&current, &plan, &position->eaters[ME]);
    best = current;
    for (int left = MUTATIONS; left > 0; left--) {
        mutate(&trial, &current);
        double tolerance = 2 * HEAT * left / MUTATIONS * random_real(&generator);
        if (trial.worth + tolerance >= current.worth) current = trial;
        if (trial.worth > best.worth) best = trial;
    }
    plan.length = length;
    memcpy(plan.moves, best.moves, sizeof plan.moves);
    complete_plan(&plan, &outlook, &position->eaters[ME]);
    believe(&beliefs[ME], &plan, 1);
    return (Order){plan.moves[1], should_lay_mine(position, &outlook, &plan, &beliefs[RIVAL])};
}

int main(void) { play_match(decide); }
