/* Rolls each likely option out for a few rounds, against the models that best predict its foes.

   The network plays the bot's own later turns, and values the last position. All options meet the same
   guesses and the same luck, and the worse ones drop out as the rollouts go on. */
#include "client.h"
#include "searcher.h"

/* The rollouts of a decision, and their length in rounds. */
static const int ROLLOUTS = 2400; // tune: 20 to 20000
static const int HORIZON = 5;     // tune: 1 to 100
/* What is added to LOYALTY after one rollout. It falls with more, as their noise does. */
static const double TRUST = 0.04; // tune: 0 to 1

enum { PHASES = 4 };

typedef struct {
    int option;
    double total, merit;
} Candidate;

static double roll_out(World world, Operation first, int model, uint64_t random) {
    int me = world.game.mover, last_round = world.game.round + HORIZON;
    for (Operation operation = first;;) {
        advance(&world, operation);
        play_others(&world, me, model, &random);
        double value;
        if (is_settled(&world, me, &value)) return value;
        Advice advice;
        advise(&advice, &world, own_style());
        if (world.game.round >= last_round) return advice.value;
        operation = draw_option(&advice, SHARPNESS, &random);
    }
}

static void sort_by_merit(Candidate *candidates, int count) {
    for (int next = 1; next < count; next++)
        for (int at = next; at && candidates[at].merit > candidates[at - 1].merit; at--) {
            Candidate better = candidates[at];
            candidates[at] = candidates[at - 1];
            candidates[at - 1] = better;
        }
}

static Operation race_options(const World *world, const Advice *advice, double effort, uint64_t *random) {
    Candidate candidates[MOST_OPTIONS];
    int count = 0, trials = 0;
    for (int at = 0; at < advice->count; at++)
        if (is_candidate(advice, at)) candidates[count++] = (Candidate){.option = at};
    for (int phase = 0; phase < PHASES; phase++) {
        for (int left = 1 + (int)(effort * ROLLOUTS) / PHASES / count; left > 0; left--, trials++) {
            World guess;
            int model = draw_model(random);
            guess_for_model(&guess, world, model, random);
            uint64_t luck = random_bits(random);
            for (Candidate *one = candidates; one < candidates + count; one++)
                one->total += roll_out(guess, advice->options[one->option], model, luck);
        }
        for (Candidate *one = candidates; one < candidates + count; one++)
            one->merit = one->total / trials + (LOYALTY + TRUST / sqrt(trials)) * advice->logits[one->option];
        sort_by_merit(candidates, count);
        if (candidates[0].merit - candidates[1].merit > 0.5 / sqrt(trials)) break;
        count = larger((count + 1) / 2, 2);
    }
    return advice->options[candidates[0].option];
}

static Operation choose(const World *world, uint64_t *random) {
    return search_or_follow(world, race_options, random);
}

int main(void) {
    load_network();
    play_match(choose);
}
