/* Defends the home lane with one beam search that runs through the whole game, LEAD rounds ahead of it.

   Ants are deterministic, so the search starts afresh only when a weapon or a purchase has changed the
   lane. */
#ifndef DEFENCE_H
#define DEFENCE_H

#include "beam.h"
#include "endgame.h"

/* The usual `Effort` and `Stakes` of the search. */
static const int WIDTH = 36;        // tune: 1 to 128
static const int TRIES = 80;        // tune: 4 to 256
static const int ROLLOUTS = 450;    // tune: 4 to 5000
static const int LEAD = 48;         // tune: 1 to 60
static const int REVIEW = 4;        // tune: 0 to 8
static const double LEAK = 400.0;   // tune: 20 to 1000
static const double MISS = 30.0;    // tune: 0 to 100
static const double EXPOSURE = 1.0; // tune: 0 to 3
static const int RESERVE = 150;     // tune: 0 to 300

/* A lead in base health that is seldom undone, so that little thought is needed. */
enum { SAFE_LEAD = 6 };
enum { REVIEW_PERIOD = 20 };

typedef struct {
    Beam beams[2];
    int current;     /* The beam in use. The other is for second opinions. */
    int known_harm;  /* The harm in the best plan when it was last reviewed. */
    int next_review; /* The first round for another second opinion. */
    uint64_t random;
    Lane expected; /* The lane as the plan has it at the next turn. */
} Defence;

/* Coins lose their worth as the game ends. */
static inline double coin_worth(int round) { return max_int(min_int(ROUNDS - 30 - round, 100), 10) / 100.0; }

/* Whether a player could launch the weapon within that many rounds. `home` is that player's own lane. */
static inline bool threatens(const antwar_Side *side, const Lane *home, int weapon, int rounds) {
    return side->effects.v[weapon].cooldown <= rounds &&
           wealth(home) + 3 * rounds / 2 >= antwar_WEAPONS.v[weapon].price;
}

static inline Stakes home_stakes(const Turn *turn) {
    bool emp = threatens(turn->theirs, &turn->away, antwar_EMP, LEAD);
    bool evasion = threatens(turn->theirs, &turn->away, antwar_EVASION, LEAD);
    bool last_storm = turn->round + LEAD >= LAST_STORM_ROUND;
    /* Kills only break a tie in base health. Otherwise a miss costs little more than its bounty. */
    bool kills_matter = abs(turn->mine->hp - turn->theirs->hp) <= 1;
    double storm = MISS / 3 + (emp && !last_storm ? RESERVE / 2 : 0);
    /* From here on, a storm would not be ready again for the last ants. */
    if (turn->round >= ROUNDS - antwar_WEAPONS.v[antwar_STORM].cooldown - 10 && !last_storm)
        storm += 2 * MISS;
    return (Stakes){.leak = LEAK,
                    .miss = kills_matter ? MISS : MISS / 4,
                    .exposure = emp || evasion ? EXPOSURE : EXPOSURE / 4,
                    .coin = coin_worth(turn->round),
                    .storm = storm,
                    .reserve = emp && turn->round < LAST_STORM_ROUND ? RESERVE : 0};
}

static inline bool same_zone(const Lane *lane, Zone a, Zone b) {
    return (!is_active(lane, a) && !is_active(lane, b)) || (a.spot == b.spot && a.until == b.until);
}

/* Coins beyond those expected, which our own ants earn, do not spoil a plan. */
static inline bool as_expected(const Lane *seen, const Lane *expected) {
    if (!expected->half || seen->round != expected->round || seen->coins < expected->coins ||
        seen->coins > expected->coins + 2 * antwar_ARRIVAL_COINS || seen->ant_level != expected->ant_level ||
        seen->spawn_period != expected->spawn_period || seen->ant_count != expected->ant_count ||
        seen->tower_count != expected->tower_count || !same_zone(seen, seen->storm, expected->storm) ||
        !same_zone(seen, seen->emp, expected->emp) || !same_zone(seen, seen->deflector, expected->deflector))
        return false;
    for (int at = 0; at < seen->ant_count; at++) {
        const Ant *a = &seen->ants[at], *b = &expected->ants[at];
        if (a->cell != b->cell || a->hp != b->hp || a->shield != b->shield) return false;
    }
    for (int at = 0; at < seen->tower_count; at++) {
        const Tower *a = &seen->towers[at], *b = &expected->towers[at];
        if (a->site != b->site || a->type != b->type) return false;
    }
    return true;
}

/* A number that grows with each leak, storm and miss that matters in the best plan. */
static inline int planned_harm(const Beam *beam) {
    const Lane *end = &best_node(beam)->lane;
    return end->leaks + end->storm_ready + (beam->stakes.miss >= MISS ? end->misses : 0);
}

/* When the plan gives something up, searches again from the present with REVIEW times the effort. */
static inline void review(Defence *defence, int round) {
    Beam *beam = &defence->beams[defence->current], *wider = &defence->beams[1 - defence->current];
    if (!REVIEW || planned_harm(beam) <= defence->known_harm || round < defence->next_review) return;
    Effort effort = {min_int(REVIEW * WIDTH, MAX_WIDTH), 3 * TRIES, REVIEW * ROLLOUTS};
    wider->random = random_bits(&defence->random);
    start_beam(wider, &defence->expected, effort, beam->stakes);
    search_until(wider, round + LEAD);
    if (best_node(wider)->cost < best_node(beam)->cost) defence->current = 1 - defence->current;
    defence->known_harm = planned_harm(&defence->beams[defence->current]);
    defence->next_review = round + REVIEW_PERIOD;
}

static inline void defend(Defence *defence, Turn *turn, Stakes stakes) {
    if (MAY_STORM && play_final_storm(turn)) return;
    Beam *beam = &defence->beams[defence->current];
    bool safe = turn->mine->hp - turn->theirs->hp >= SAFE_LEAD;
    Effort effort = {WIDTH, TRIES, safe ? min_int(ROLLOUTS, 60) : ROLLOUTS};
    if (!as_expected(&turn->home, &defence->expected)) {
        copy_lane(&defence->expected, &turn->home);
        beam->random = random_bits(&defence->random);
        start_beam(beam, &turn->home, effort, stakes);
        defence->known_harm = planned_harm(beam);
        defence->next_review = 0;
    }
    beam->effort = effort;
    set_stakes(beam, stakes);
    search_until(beam, turn->round + LEAD);
    if (!safe) review(defence, turn->round);
    Order order = commit_order(&defence->beams[defence->current], turn->round);
    play_order(&defence->expected, order, &turn->operations);
    settle(&defence->expected);
}

#endif
