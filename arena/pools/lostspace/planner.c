/* Plays whole games out by the doctrine, against foes of random habits. It has no network.

   A plan is a first operation and the habits that follow it. Each turn the bot races its habits against some
   mutations of them, and then races the first operations. */
#include <math.h>

#include "client.h"
#include "doctrine.h"
#include "guess.h"

/* The games played for each plan. */
static const int ROLLOUTS = 60; // tune: 1 to 2000
static const int MUTATIONS = 3; // tune: 0 to 8
/* A plan replaces the present one if it leads by this many standard errors, roughly. */
static const double INERTIA = 1.0; // tune: 0 to 5

static Habits habits = {
    .guard_keys = 4, .hunt_range = 2, .caution = 2, .detour = 2, .box_range = 5, .blinks = 2, .kits = 2};

/* An early win counts for a little more, and so does a late loss. */
static double play_out(const World *known, const Habits *own, Operation first, uint64_t random) {
    World world;
    guess_world(&world, known, &random);
    Habits foes = random_habits(&random);
    int me = world.game.mover, winner;
    advance(&world, first);
    while ((winner = winner_of(&world.game, 0)) == NONE)
        advance(&world, by_doctrine(&world, same_side(&world, me, world.game.mover) ? own : &foes));
    double delay = 0.002 * (world.game.round - known->game.round);
    return same_side(&world, me, winner) ? 1 - delay : delay / 2;
}

/* Plans that get the same luck meet the same guesses and the same foes. */
static double worth_of(const World *world, const Habits *own, Operation first, int rollouts, uint64_t luck) {
    double total = 0;
    for (int at = 0; at < rollouts; at++) total += play_out(world, own, first, random_bits(&luck));
    return total / rollouts;
}

static Habits mutated(Habits old, uint64_t *random) {
    Habits new = random_habits(random);
    switch (random_below(random, 5)) {
    case 0: old.camp_until = new.camp_until, old.guard_keys = new.guard_keys; break;
    case 1: old.hunt_range = new.hunt_range, old.box_range = new.box_range; break;
    case 2: old.courage = new.courage; break;
    case 3: old.caution = new.caution; break;
    default: old.detour = new.detour, old.blinks = new.blinks, old.kits = new.kits, old.mines = new.mines;
    }
    return old;
}

static void revise_habits(const World *world, int rollouts, double margin, uint64_t *random) {
    uint64_t luck = random_bits(random);
    double best = worth_of(world, &habits, by_doctrine(world, &habits), rollouts, luck) + margin;
    for (int at = 0; at < MUTATIONS; at++) {
        Habits other = mutated(habits, random);
        double worth = worth_of(world, &other, by_doctrine(world, &other), rollouts, luck);
        if (worth > best) best = worth, habits = other;
    }
}

static Operation choose(const World *world, uint64_t *random) {
    if (world->game.escapes) return by_doctrine(world, &habits);
    int rollouts = in_team(world, world->game.mover) ? 1 + ROLLOUTS / 8 : ROLLOUTS;
    double margin = INERTIA * 0.5 / sqrt(rollouts);
    if (world->game.has_point) revise_habits(world, rollouts, margin, random);
    Operation options[MOST_OPTIONS], usual = by_doctrine(world, &habits), choice = usual;
    int count = list_options(world, options);
    uint64_t luck = random_bits(random);
    double best = worth_of(world, &habits, usual, rollouts, luck) + margin;
    for (int at = 0; at < count; at++) {
        if (options[at].kind == usual.kind && options[at].detail == usual.detail) continue;
        double worth = worth_of(world, &habits, options[at], rollouts, luck);
        if (worth > best) best = worth, choice = options[at];
    }
    return choice;
}

int main(void) { play_match(choose); }
