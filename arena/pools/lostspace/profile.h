/* Learns during a game which of several models best predicts the foes' moves, for a search to play them by.

   The foes are taken to be copies of one bot, so the evidence about all of them is pooled. */
#ifndef PROFILE_H
#define PROFILE_H

#include "doctrine.h"
#include "guess.h"
#include "network.h"

/* The first models are the network's strategies, and the rest are these. */
static const Habits STEREOTYPES[] = {
    {.guard_keys = 5, .courage = -2, .box_range = 4},
    {.guard_keys = 5, .courage = -1, .caution = 2, .box_range = 4, .detour = 1, .blinks = 2, .kits = 1},
    {.guard_keys = 5, .hunt_range = 9, .box_range = 9},
    {.guard_keys = 3, .hunt_range = 4, .caution = 2, .box_range = 6, .detour = 3, .blinks = 2, .kits = 2},
    {.camp_until = 60, .guard_keys = 5, .box_range = 9},
    {.camp_until = 60, .guard_keys = 4, .caution = 1, .box_range = 6, .detour = 3, .blinks = 2, .kits = 2},
};
enum { MODELS = STRATEGIES + sizeof STEREOTYPES / sizeof *STEREOTYPES, TRIALS = 6 };

/* No model is exact, so the evidence is tempered, and it fades. */
static const double TEMPERING = 0.5, FADING = 0.96, SURPRISE = 0.1;

static struct {
    double evidence[MODELS];
    double chances[MODELS];
    World before; /* The bot's last decision, and what it chose. */
    Operation chosen;
} profile;

static inline Operation by_model(const World *world, int model, uint64_t *random) {
    if (model >= STRATEGIES) return by_doctrine(world, &STEREOTYPES[model - STRATEGIES]);
    return by_network(world, (Style){.strategy = model}, 1.5f, random);
}

static inline void guess_for_model(World *guess, const World *known, int model, uint64_t *random) {
    guess_world(guess, known, random);
    if (model < STRATEGIES || STEREOTYPES[model - STRATEGIES].blinks) return;
    for (int seat = 0; seat < SEATS; seat++)
        if (!same_side(known, seat, known->game.mover))
            memset(guess->game.players[seat].items, 0, ITEM_KINDS);
}

/* Plays the others' turns, until the seat is to act or the first place is taken. */
static inline void play_others(World *world, int seat, int model, uint64_t *random) {
    while (world->game.mover != seat && winner_of(&world->game, 0) == NONE)
        advance(world, by_model(world, same_side(world, seat, world->game.mover) ? FREE : model, random));
}

/* The log-likelihood of the rooms that the visible foes have gone to since the last decision. */
static inline double likelihood(const World *now, int model, uint64_t *random) {
    int me = now->game.mover, matches[SEATS] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        World guess;
        guess_for_model(&guess, &profile.before, model, random);
        advance(&guess, profile.chosen);
        play_others(&guess, me, model, random);
        for (int seat = 0; seat < SEATS; seat++)
            matches[seat] += guess.game.players[seat].room == now->game.players[seat].room;
    }
    double sum = 0;
    for (int seat = 0; seat < SEATS; seat++)
        if (!same_side(now, me, seat) && now->memories[me].of[seat].visible &&
            profile.before.memories[me].of[seat].visible)
            sum += log(SURPRISE + (double)matches[seat] / TRIALS);
    return sum;
}

static inline void update_profile(const World *world, uint64_t *random) {
    bool next_turn = profile.before.game.round && world->game.round == profile.before.game.round + 1;
    double total = 0;
    for (int model = 0; model < MODELS; model++) {
        if (next_turn)
            profile.evidence[model] =
                FADING * profile.evidence[model] + TEMPERING * likelihood(world, model, random);
        total += profile.chances[model] = (model == FREE ? 5 : 1) * exp(profile.evidence[model]);
    }
    for (int model = 0; model < MODELS; model++) profile.chances[model] /= total;
}

static inline int draw_model(uint64_t *random) {
    int model = 0;
    for (double left = random_real(random); model < MODELS - 1; model++)
        if ((left -= profile.chances[model]) < 0) break;
    return model;
}

#endif
