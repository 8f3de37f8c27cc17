/* Draws orders from a softmax of their scores plus biases, and keeps the gradient of each draw, so that a
   search can move the biases towards the draws that turned out well. */
#ifndef SAMPLER_H
#define SAMPLER_H

#include "networks.h"
#include "simulator.h"

/* A question is one of a turn's decisions. Those below TAGS ask what the unit with that tag does. */
enum { TAGS = 64, ASK_SEQUENCE = TAGS, ASK_CAST, ASK_SUMMON, QUESTIONS = ASK_SUMMON + 6 };
/* An answer is a cell, a summons, or one of these. AT_UNIT is followed by a number for each tag. */
enum { PASS = CELLS, AT_MIRACLE, AT_UNIT, ANSWERS = AT_UNIT + TAGS };
enum { MOST_SLOPES = 1 << 15, ODDS_STEPS = 32, ODDS_RANGE = 9 * ODDS_STEPS };

typedef float Biases[QUESTIONS][ANSWERS];

typedef struct {
    int answers[ANSWERS], scores[ANSWERS], count;
} Menu;

typedef struct {
    float *bias, slope;
} Slope;

typedef struct {
    Biases *biases;  /* NULL, for the policy as it was trained. */
    float sharpness; /* Below 1, the draws explore more. */
    bool greedy;
    uint64_t *random;
    Slope slopes[MOST_SLOPES];
    int slope_count;
} Sampler;

static float odds_behind[ODDS_RANGE]; /* exp(-n / ODDS_STEPS), without the C library's rounding. */

static inline void survey_odds(void) {
    const float step = 0.9692332f;
    odds_behind[0] = 1;
    for (int at = 1; at < ODDS_RANGE; at++) odds_behind[at] = odds_behind[at - 1] * step;
}

/* A name that outlasts the unit's slot, so that a bias follows it from turn to turn. It uses the spare byte.
 */
static inline int tag_of(const Unit *unit) { return unit->unused; }
static inline void set_tag(Unit *unit, int tag) { unit->unused = tag; }

static inline void offer(Menu *menu, int answer, int score) {
    menu->answers[menu->count] = answer;
    menu->scores[menu->count++] = score;
}

/* Gives the index of the chosen answer. */
static inline int draw(Sampler *sampler, int question, const Menu *menu) {
    const float least_slope = 0.002f;
    if (menu->count == 1) return 0;
    float *biases = sampler->biases ? (*sampler->biases)[question] : NULL;
    float logits[ANSWERS], odds[ANSWERS], scale = sampler->sharpness / POLICY_SCALE, best = -1e9f, total = 0;
    for (int at = 0; at < menu->count; at++) {
        logits[at] = scale * menu->scores[at] + (biases ? biases[menu->answers[at]] : 0);
        best = logits[at] > best ? logits[at] : best;
    }
    int likely[ANSWERS], gaps[ANSWERS], count = 0, chosen = 0;
    for (int at = 0; at < menu->count; at++) {
        if (sampler->greedy && logits[at] == best) return at;
        likely[count] = at, gaps[count] = (int)((best - logits[at]) * ODDS_STEPS);
        count += gaps[count] < ODDS_RANGE;
    }
    for (int at = 0; at < count; at++) total += odds[at] = odds_behind[gaps[at]];
    float left = total * (float)random_real(sampler->random), share = 1 / total;
    while (chosen < count - 1 && (left -= odds[chosen]) > 0) chosen++;
    for (int at = 0; biases && at < count && sampler->slope_count < MOST_SLOPES; at++) {
        float slope = (at == chosen) - odds[at] * share;
        sampler->slopes[sampler->slope_count] = (Slope){&biases[menu->answers[likely[at]]], slope};
        sampler->slope_count += slope * slope > least_slope * least_slope;
    }
    return likely[chosen];
}

#endif
