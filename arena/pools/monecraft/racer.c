/* A race of rollouts. Its runners are the plausible orders, and the likeliest of those again with another
   first move. In each heat all of them meet the same guesses and the same luck. A runner drops out once its
   gap to the leader is large for the noise in that gap, so the effort goes to the close calls. */
#include "options.h"
#include "rollout.h"

static const int EFFORT = 500;        // tune: 1 to 10000
static const int COMMITMENT = 4;      // tune: 1 to 20
static const int DETOURS = 2;         // tune: 0 to 2
static const float BREADTH = 6.0;     // tune: 0 to 16
static const float PRIOR_WORTH = 3.0; // tune: 0 to 100
static const float SURENESS = 2.5;    // tune: 0 to 10

enum { HEAT = 12, MOST_ROLLOUTS = 40 * HEAT, MOST_RUNNERS = 3 * MOST_CHOICES };
static const float DETOUR_PRIOR =
    0.3f; /* An order with less gets no detours, and a detour has this share of its. */
static const float LEAST_SQUARES = 10000; /* A few rollouts that agree prove little. */

typedef struct {
    Option option;
    float results[MOST_ROLLOUTS], total;
} Runner;

/* Other steps and blinks that reach the target as soon. */
static int add_detours(Option *options, int count, Option plain, Position from) {
    int target = plain.order.target, most = count + DETOURS,
        blinks = from.cooldown ? 0 : maze.blink_count[from.cell];
    if (plain.prior < DETOUR_PRIOR || target == WAIT || plain.order.walk) return count;
    int usual = leg_for(from, plain.order).cell, steps = maze.step_count[from.cell];
    plain.prior *= DETOUR_PRIOR;
    for (int at = 1; at < steps + blinks && count < most; at++) {
        bool blink = at >= steps;
        int cell = blink ? maze.blinks[from.cell][at - steps] : maze.steps[from.cell][at];
        if (cell == usual || times_from(moved(from, cell, blink))[target] >= times_from(from)[target])
            continue;
        plain.order.detour = (Leg){cell, blink, true};
        options[count++] = plain;
    }
    return count;
}

static void run_heat(Runner *runner, const Rollout starts[HEAT], int done) {
    for (int at = 0; at < HEAT; at++) {
        Rollout rollout = starts[at];
        roll_stride(&rollout, runner->option.order, COMMITMENT);
        runner->results[done + at] = finish_rollout(&rollout) + PRIOR_WORTH * log_prior(&runner->option);
        runner->total += runner->results[done + at];
    }
}

static bool is_beaten(const Runner *runner, const Runner *leader, int done, float sureness) {
    float gap = leader->total - runner->total, squares = LEAST_SQUARES;
    for (int at = 0; at < done; at++) {
        float deviation = leader->results[at] - runner->results[at] - gap / done;
        squares += deviation * deviation;
    }
    return gap > sureness * sqrtf(squares);
}

static Order search(const Game *game, int me, uint64_t *random) {
    static Runner runners[MOST_RUNNERS];
    Runner *field[MOST_RUNNERS], *leader = runners;
    Option options[MOST_RUNNERS];
    Position from = game->miners[me].at;
    int count = list_options(options, game, me, BREADTH, COMMITMENT);
    for (int at = 0, plain = count; at < plain; at++) count = add_detours(options, count, options[at], from);
    for (int at = 0; at < count; at++)
        field[at] = &runners[at], runners[at].option = options[at], runners[at].total = 0;

    uint64_t seed = random_bits(random);
    for (int done = 0, spent = 0;
         done < MOST_ROLLOUTS && spent < EFFORT && !all_alike(options, count, from);) {
        Rollout starts[HEAT];
        for (int at = 0; at < HEAT; at++) starts[at] = start_rollout(game, me, seed + done + at);
        for (int at = 0; at < count; at++) run_heat(field[at], starts, done);
        done += HEAT;
        spent += HEAT * count;
        for (int at = 0; at < count; at++) leader = field[at]->total > leader->total ? field[at] : leader;
        /* It asks for less proof as the effort runs out. */
        float sureness = SURENESS * (1 - 0.5f * spent / larger(EFFORT, spent));
        int kept = 0;
        for (int at = 0; at < count; at++)
            if (!is_beaten(field[at], leader, done, sureness))
                options[kept] = options[at], field[kept++] = field[at];
        count = kept;
    }
    return leader->option.order;
}

static Order play(const Game *game, int me, uint64_t *random) { return think(search, game, me, random); }

int main(void) { play_match(play); }
