/* Hindsight optimisation. It supposes a turn for each monster at its next junction, and finds the best plan
   after each first move in that case. It plays the move that does best over all the cases.

   One plan for all cases cannot wait and see. This bot can: it likes places from which it catches a monster,
   or escapes one, whichever way the monster turns. */
#include "arena.h"
#include "guesses.h"
#include "mines.h"

/* The pairs of opposite cases. */
static const int PAIRS = 1;  // tune: 1 to 8
static const int WIDTH = 24; // tune: 1 to 1000
static const int DEPTH = 20; // tune: 2 to 36
/* The beam's width within a case. */
static const int CASE_WIDTH = 24; // tune: 1 to 200
/* A first move that seems worse by more than this is not tried in the cases. */
static const double DOUBT = 3.0; // tune: 0 to 30
/* The weight of the cases, against that of the one plan for all. */
static const double HINDSIGHT = 0.4; // tune: 0 to 1

typedef struct {
    Plan plan;
    float worth; /* With no hindsight. */
    float total; /* Over the cases. */
} Option;

static Outlook outlook, supposed_outlook;

/* The first moves that come within DOUBT of the best, when one plan must serve all cases. */
static int list_options(const Position *position, Option *options) {
    const Eater *me = &position->eaters[ME];
    int count = maze.move_count[me->power > 0][me->cell], kept = 0;
    float best = ABSENT;
    for (int at = 0; at < count; at++) {
        options[at].worth =
            search_beam(&options[at].plan, &outlook, position, WIDTH, &maze.moves[me->cell][at]);
        options[at].total = 0;
        if (!at || options[at].worth > best) best = options[at].worth;
    }
    for (int at = 0; at < count; at++)
        if (options[at].worth >= best - (float)DOUBT) options[kept++] = options[at];
    return kept;
}

/* `turns` has a bit for each monster. */
static void try_case(const Position *position, int turns, Option *options, int count) {
    Monster monsters[MONSTERS];
    for (int number = 0; number < MONSTERS; number++)
        monsters[number] = position->monsters[number], monsters[number].supposed = turns >> number & 1;
    forecast_monsters(&supposed_outlook.monsters, monsters, DEPTH, &beliefs[RIVAL]);
    for (int at = 0; at < count; at++) {
        Plan plan;
        options[at].total +=
            search_beam(&plan, &supposed_outlook, position, CASE_WIDTH, &options[at].plan.moves[1]);
    }
}

static float blend(const Option *option) {
    return (float)(1 - HINDSIGHT) * option->worth + (float)HINDSIGHT * option->total / (2 * PAIRS);
}

static Order decide(const Position *position) {
    Option options[MOST_MOVES], *best = options;
    guess_plans(position);
    survey(&outlook, position, ME, DEPTH, &beliefs[RIVAL], 0);
    int count = list_options(position, options);
    if (count > 1) supposed_outlook = outlook;
    for (int pair = 0; pair < PAIRS && count > 1; pair++) {
        /* Opposite cases are paired, so that each monster turns each way equally often. */
        int turns = random_below(&generator, 1 << MONSTERS);
        try_case(position, turns, options, count), try_case(position, ~turns, options, count);
    }
    for (int at = 1; at < count; at++)
        if (blend(&options[at]) > blend(best)) best = &options[at];
    believe(&beliefs[ME], &best->plan, 1);
    return (Order){best->plan.moves[1], should_lay_mine(position, &outlook, &best->plan, &beliefs[RIVAL])};
}

int main(void) { play_match(decide); }
