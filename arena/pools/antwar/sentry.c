/* Guards the base with a few towers of one type, by rule and with no forecast.

   It builds on the site that covers most ground, where a cell counts for more the nearer it is to the base
   and the more ants have lately crossed it. It then upgrades to the type LINE and on to its child BRANCH, if
   that is not 0, and breeds with what is left. */
#include "arena.h"
#include "strikes.h"

static const int TOWERS = 2;         // tune: 1 to 5
static const int LINE = 2;           // tune: 1 to 3
static const int BRANCH = 3;         // tune: 0 to 3
static const double HOME_PULL = 1.0; // tune: 0 to 5
static const int PANICS = 0;         // tune: 0 to 1
static const int BREEDS = 1;         // tune: 0 to 1

/* The first ants must show their route before a site is chosen. */
enum { FIRST_BUILD_ROUND = 8 };

/* Visits by enemy ants, which fade with time. */
static double traffic[CELLS];

static int goal_type(void) { return BRANCH ? 10 * LINE + BRANCH : LINE; }

static void watch_ants(const Lane *home) {
    for (int cell = 0; cell < CELLS; cell++) traffic[cell] *= 0.95;
    for (int at = 0; at < home->ant_count; at++) traffic[home->ants[at].cell]++;
}

static int best_site(const Lane *home) {
    int best = -1, reach = min_int(antwar_GUNS.v[goal_type()].reach, 3);
    double most = -1;
    for (int site = 0; site < SITES; site++) {
        if (tower_on(home, site) >= 0 || under_emp(home, site)) continue;
        double worth = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int steps = 1 + home->half->steps_to_base[cell];
            if (home->half->sites_near[cell][reach] >> site & 1)
                worth += traffic[cell] + HOME_PULL * 20 / (steps * steps);
        }
        if (worth > most) best = site, most = worth;
    }
    return best;
}

/* Whether a healthy ant is about to arrive. */
static bool at_the_door(const Lane *home) {
    for (int at = 0; at < home->ant_count; at++)
        if (home->half->steps_to_base[home->ants[at].cell] == 1 && home->ants[at].hp >= antwar_ANT_HP.v[0])
            return true;
    return false;
}

static void play(Turn *turn) {
    Lane *home = &turn->home;
    if (PANICS && home->coins >= STORM_PRICE && at_the_door(home))
        launch_storm(home, cell_spot[home->half->base], &turn->operations);
    int site = home->tower_count < TOWERS && turn->round >= FIRST_BUILD_ROUND ? best_site(home) : -1;
    if (site >= 0) build(home, site, goal_type(), &turn->operations);
    for (int at = 0; at < home->tower_count; at++) home->towers[at].goal = (uint8_t)goal_type();
    home->has_goals = true;
    pursue_goals(home, &turn->operations);
    if (BREEDS && !home->has_goals && home->tower_count >= TOWERS)
        toughen_ants(turn, wealth(home) - home->coins);
}

int main(void) {
    Start start = join_game();
    for (;;) {
        Turn *turn = await_turn(start.player);
        watch_ants(&turn->home);
        play(turn);
        send_turn(turn);
    }
}
