/* Monte Carlo search. The network lists the best few turns, and each is played out for some rounds by
   instinct. All meet the same luck, and a turn drops out once the playouts show that it is behind. */
#include "arena.h"
#include "player.h"

/* How many turns are listed at most, and how many hit points behind the best they may be. */
static const int TURNS = 10;      // tune: 2 to 16
static const double WINDOW = 0.5; // tune: 0 to 2
static const int PLAYOUTS = 400;  // tune: 0 to 2000
/* Luck soon swamps the difference between two turns, so playouts are short unless a storm is at stake. */
static const int DEPTH = 2;       // tune: 1 to 20
static const int STORM_DEPTH = 8; // tune: 1 to 20
/* The network's own value of a turn counts for this many playouts. */
static const double TRUST = 8; // tune: 1 to 100
/* A turn drops out when it is this far behind, divided by the root of the number of its playouts. */
static const double DOUBT = 1.0; // tune: 0.1 to 3

static void search(Player *player, Orders *orders) {
    static Shortlist list;
    Front *front = &player->position.defence;
    draw_up_shortlist(&list, front, TURNS, (float)WINDOW, &player->ledger);
    float totals[MOST_TURNS];
    int running[MOST_TURNS], count = list.count, best = 0, depth = DEPTH;
    for (int at = 0; at < count; at++) {
        running[at] = at, totals[at] = (float)TRUST * list.turns[at].value;
        if (list.fronts[at].storm.left == STORM_ROUNDS) depth = STORM_DEPTH;
    }
    for (int spent = 0, heats = 1; count > 1 && spent < PLAYOUTS && heats <= PLAYOUTS / 4; heats++) {
        uint64_t seed = random_bits(&player->generator);
        for (int at = 0; at < count; at++, spent++) {
            Front future;
            imagine_luck(&future, &list.fronts[running[at]], seed);
            totals[running[at]] += list.turns[running[at]].gain + play_out(&future, depth, &player->ledger);
        }
        for (int at = 0; at < count; at++)
            if (totals[running[at]] > totals[best]) best = running[at];
        float cut = totals[best] - (float)DOUBT * sqrtf((float)((heats + TRUST) * depth / DEPTH));
        for (int at = count - 1; at >= 0 && heats >= 4; at--)
            if (totals[running[at]] < cut) running[at] = running[--count];
    }
    play_turn(front, &list.turns[best], orders);
}

int main(void) { play_with(search); }
