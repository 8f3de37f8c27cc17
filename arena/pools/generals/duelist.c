/* Duelist: evolves plans for both sides. It searches for the enemy's best answers to its own plan, and then
   for a plan that does well against all of them, so it does not count on the enemy playing by rote. */
#include "arena.h"
#include "client.h"
#include "mutation.h"
#include "rollout.h"

/* The enemy's plans that it plays against, besides the plain doctrine, and the tries to improve each. */
static const int REPLIES = 2;      // tune: 1 to 4
static const int REPLY_TRIES = 10; // tune: 1 to 60
/* Its own choices that are tried in a turn, and the share of them that change the main's move and not the
 * plan. */
static const int CHOICES = 60;           // tune: 1 to 300
static const double STANCE_SHARE = 0.25; // tune: 0 to 1
/* A choice is dropped as soon as its rollouts so far total this much less than those of the best one. */
static const double PATIENCE = 0.3; // tune: 0 to 3

enum { MOST_REPLIES = 5 };

typedef struct {
    Choice replies[MOST_REPLIES]; /* The first is the plain doctrine. */
    double totals[MOST_REPLIES];  /* The best choice's running total over the replies. */
    Best best;
} Duel;

static void try_choice(Duel *duel, const Game *game, const Choice *choice) {
    Game next;
    Plan remainder;
    double totals[MOST_REPLIES] = {0}, total = 0, before = duel->best.value;
    copy_game(&next, game);
    play_choice(&next, choice, &remainder);
    for (int at = 0; at <= REPLIES; at++) {
        totals[at] = total += roll_out(&next, remainder, &duel->replies[at]);
        if (before > -INFINITY && total < duel->totals[at] - PATIENCE) return;
    }
    keep_if_better(&duel->best, total, choice, &remainder, &next);
    if (duel->best.value > before) memcpy(duel->totals, totals, sizeof totals);
}

static void improve_replies(Duel *duel, const Game *game, Plan plan, uint64_t *random) {
    Game next;
    copy_game(&next, game);
    play_choice(&next, &(Choice){.plan = plan}, &plan);
    for (Choice *reply = duel->replies + 1; reply <= duel->replies + REPLIES; reply++) {
        double lowest = roll_out(&next, plan, reply);
        for (int tries = 0; tries < REPLY_TRIES; tries++) {
            Choice changed = tries ? *reply : (Choice){0};
            mutate(&changed.plan, &next, !game->mover, random);
            double value = roll_out(&next, plan, &changed);
            if (value < lowest) lowest = value, *reply = changed;
        }
    }
}

static Choice vary(const Choice *base, const Game *game, const Way *ways, int way_count, uint64_t *random) {
    Choice choice = *base;
    if (random_real(random) < STANCE_SHARE) {
        int first = random_below(random, way_count), second = random_below(random, way_count);
        choice.has_stance = true;
        choice.way = ways[smaller(first, second)]; /* The cheap ways come first. */
        choice.guards = random_below(random, 4) ? NO_GUARD : random_below(random, GUARDS);
        return choice;
    }
    choice.has_stance &= random_below(random, 2);
    do mutate(&choice.plan, game, game->mover, random);
    while (!random_below(random, 3));
    return choice;
}

static void play(Game *game, uint64_t *random) {
    static Duel duel;
    static Plan kept;
    if (game->round == 1) duel = (Duel){0}, kept = (Plan){0};
    duel.best.value = -INFINITY;
    duel.best.choice = (Choice){0};
    if (!is_siege(game)) {
        Way ways[MOST_WAYS];
        int way_count = list_ways(game, 2, ways);
        improve_replies(&duel, game, kept, random);
        try_choice(&duel, game, &(Choice){0});
        try_choice(&duel, game, &(Choice){.plan = kept});
        for (int tried = 0; tried < CHOICES; tried++) {
            Choice choice = vary(&duel.best.choice, game, ways, way_count, random);
            try_choice(&duel, game, &choice);
        }
    }
    kept = commit(game, &duel.best);
}

int main(void) { return play_match(play); }
