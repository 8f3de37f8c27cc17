/* The storm that ends the game.

   The last ants hatch too late to reach the towers, and a close game turns on them. Waiting to storm them is
   a trap: the other player shields two that are far apart, and one storm cannot reach both. A storm that
   *seals* the nest for the rest of the game kills each as it hatches. */
#ifndef ENDGAME_H
#define ENDGAME_H

#include "standing.h"

static const int SEALS = 1; // tune: 0 to 1

/* In these rounds the nest is sealed even if some ants are left to the towers. */
enum { FIRST_URGENT_ROUND = 501, LAST_URGENT_ROUND = 505 };

/* In the last round nothing is worth keeping, so every storm is tried. */
static inline bool play_last_storm(Turn *turn) {
    Lane lane;
    int best_spot = -1, least = 0;
    for (int spot = -1; spot < SPOTS; spot++) {
        copy_lane(&lane, &turn->home);
        if (spot >= 0 && !launch_storm(&lane, spot, NULL)) return false;
        settle(&lane);
        int loss = MAX_ANTS * lane.leaks + lane.misses;
        if (spot < 0 || loss < least) best_spot = spot, least = loss;
    }
    return best_spot >= 0 && launch_storm(&turn->home, best_spot, &turn->operations);
}

/* A storm counts against us in the last tie-break, which matters only if it gives that away. */
static inline bool storm_loses_tie(const Turn *turn) {
    Standing standing = read_standing(turn);
    const Fortune *us = &standing.sides[0], *them = &standing.sides[1];
    int theirs = them->weapons_used + (turn->away.storm_ready < ROUNDS);
    return us->hp == them->hp && us->kills == them->kills && us->weapons_used + 1 + turn->player > theirs;
}

/* The ants that a storm on the spot would leave to the towers, or MAX_ANTS if one of them would escape. */
static inline int ants_left_by(const Lane *home, int spot) {
    Lane lane;
    copy_lane(&lane, home);
    if (!launch_storm(&lane, spot, NULL)) return MAX_ANTS;
    int left = 0;
    for (int at = 0; at < lane.ant_count; at++) left += !covers(&lane, lane.storm, lane.ants[at].cell);
    while (lane.round < ROUNDS) settle(&lane);
    /* An ant that hatches in the very last round is beyond anyone's reach. */
    return lane.leaks || lane.misses > (lane.spawn_period == 1) ? MAX_ANTS : left;
}

static inline bool seal_nest(Turn *turn) {
    if (!SEALS || storm_loses_tie(turn)) return false;
    /* With a lead in base health, the storm is better kept against an EMP. */
    bool urgent = turn->round >= FIRST_URGENT_ROUND && turn->round <= LAST_URGENT_ROUND &&
                  turn->mine->hp == turn->theirs->hp;
    int best_spot = -1, fewest = urgent ? 2 : 1;
    for (int spot = 0; spot < SPOTS; spot++) {
        if (spot_to_cell[spot][turn->home.half->nest] > RADIUS) continue;
        int left = ants_left_by(&turn->home, spot);
        if (left < fewest) best_spot = spot, fewest = left;
    }
    return best_spot >= 0 && launch_storm(&turn->home, best_spot, &turn->operations);
}

/* True, if it launched a storm, which is then all that the turn needs. */
static inline bool play_final_storm(Turn *turn) {
    if (turn->round < LAST_STORM_ROUND) return false;
    return turn->round == ROUNDS - 1 ? play_last_storm(turn) : seal_nest(turn);
}

#endif
