/* Policy-gradient search. Each playout follows a learned policy for a few turns, and a learned value network
   judges it. The orders of a good playout then grow likelier, and those of a bad one rarer. The enemy's turns
   learn in the same way, so the plan comes to meet the best replies to it. The bot plays the likeliest turn.
 */
#include "arena.h"

#include <math.h>

#include "client.h"
#include "critic.h"
#include "policy.h"

static const int PLAYOUTS = 1500;    // tune: 0 to 20000
static const int HORIZON = 4;        // tune: 1 to 12
static const int LEARNING_TURNS = 3; // tune: 1 to 4
/* The step sizes for this turn and for later ones. */
static const double RATE = 0.13;       // tune: 0 to 1
static const double LATER_RATE = 0.07; // tune: 0 to 1
/* The weight of later values in a turn's return, as in TD(lambda). */
static const double LAMBDA = 0.6; // tune: 0 to 1
/* Flattens the policy for this turn, so that the search tries orders that the policy doubts. */
static const double SHARPNESS = 0.75; // tune: 0.1 to 2

enum { MOST_TURNS = 12, MOST_LEARNING_TURNS = 4, WARM_UP = 8, QUIET_ROUNDS = 4 };

/* Running moments of one turn's advantage. */
typedef struct {
    float mean, variance;
} Baseline;

typedef struct {
    Biases biases[MOST_LEARNING_TURNS];
    Baseline baselines[MOST_LEARNING_TURNS];
    Sampler sampler;
    /* Of the last playout, after each number of turns: the value to the bot, and the count of slopes. */
    float values[MOST_TURNS + 1];
    int slope_counts[MOST_TURNS + 1];
} Search;

/* Gives the number of turns played. */
static int play_out(Search *search, const Position *root) {
    const float sure_result = 1.1f,
                delay = 0.01f; /* A real win beats a predicted one, and the sooner the more. */
    Sampler *sampler = &search->sampler;
    Plan plan;
    Position *position = &plan.after;
    start_plan(&plan, root);
    sampler->slope_count = 0;
    for (int turns = 1; turns <= HORIZON; turns++) {
        sampler->biases = turns <= LEARNING_TURNS ? &search->biases[turns - 1] : NULL;
        sampler->sharpness = turns == 1 ? SHARPNESS : 1;
        follow_policy(&plan, sampler);
        end_turn(position);
        search->slope_counts[turns] = sampler->slope_count;
        if (is_over(position)) {
            search->values[turns] = reward(position, root->mover) * (sure_result - delay * turns);
            return turns;
        }
        search->values[turns] = turns % 2 ? -predict(position) : predict(position);
    }
    return HORIZON;
}

/* Updates the baseline, and gives the advantage in standard deviations, with outliers clipped. */
static float standardise(Baseline *baseline, float advantage, int playout) {
    const float least_weight = 0.03f, least_variance = 1e-6f, limit = 3;
    float surprise = advantage - baseline->mean, weight = fmaxf(1.0f / (playout + 1), least_weight);
    baseline->mean += weight * surprise;
    baseline->variance += weight * (surprise * surprise - baseline->variance);
    return fmaxf(-limit, fminf(limit, surprise / sqrtf(baseline->variance + least_variance)));
}

static void reinforce(Search *search, int turns, int playout, float progress) {
    const float first_pace = 0.6f; /* The steps grow, so that the search explores early and settles late. */
    float outcome = search->values[turns];
    for (int turn = turns - 1; turn >= 0; turn--) {
        if (turn < LEARNING_TURNS) {
            float step = standardise(&search->baselines[turn], outcome - search->values[turn], playout);
            step *= (turn ? LATER_RATE : RATE * (first_pace + progress)) * (turn % 2 ? -1 : 1);
            const Slope *slopes = search->sampler.slopes;
            for (int at = search->slope_counts[turn];
                 playout > WARM_UP && at < search->slope_counts[turn + 1]; at++)
                *slopes[at].bias += step * slopes[at].slope;
        }
        outcome = LAMBDA * outcome + (1 - LAMBDA) * search->values[turn];
    }
}

static void think(const Position *position, Plan *plan, uint64_t *random) {
    static Search search;
    Position root = *position;
    for (int player = 0; player < 2; player++)
        for (int slot = 0; slot < root.armies[player].count; slot++)
            set_tag(&root.armies[player].units[slot], 1 + player * MOST_UNITS + slot);
    memset(&search, 0, sizeof search);
    survey_bands();
    survey_odds();
    search.sampler.random = random;
    int playouts = root.round < QUIET_ROUNDS ? PLAYOUTS / 3 : PLAYOUTS;
    for (int playout = 0; playout < playouts; playout++)
        reinforce(&search, play_out(&search, &root), playout, (float)playout / playouts);

    search.sampler.biases = &search.biases[0];
    search.sampler.sharpness = SHARPNESS;
    search.sampler.greedy = true;
    start_plan(plan, &root);
    follow_policy(plan, &search.sampler);
}

int main(void) { return play_match(think); }
