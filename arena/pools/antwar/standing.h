/* Judges who is winning, from more than the score.

   Good defenders let no ant through while they can afford a storm. So games are decided in *windows*: spells
   in which one player can launch a weapon and the other is too poor to answer it, or has used the storm
   already. */
#ifndef STANDING_H
#define STANDING_H

#include "strikes.h"

/* The leaks to expect from a full window, and from each coin that a defence is short of its upkeep. */
static const double THEIR_WINDOW = 2.2; // tune: 0 to 4
static const double OUR_WINDOW = 1.0;   // tune: 0 to 4
static const double STRAIN = 0.02;      // tune: 0 to 0.1

/* The wealth that a defence needs, by the level of the ants. */
static const int UPKEEP[] = {40, 140, 260};

/* A window of this many rounds nearly always holds a good moment to strike. */
enum { FULL_WINDOW = 40 };

typedef struct {
    int hp, kills; /* At the end of the game, if no more ants escape. */
    int wealth, weapons_used;
    int cooldowns[4];
    int enemy_level;
} Fortune;

/* Both players' fortunes, ours first. */
typedef struct {
    int round, player;
    Fortune sides[2];
} Standing;

/* What a defender loses over some rounds. */
typedef struct {
    int leaks, misses, waste;
    int storm_ready; /* As in a lane, or 0 if no storm was launched. */
} Damage;

static inline Fortune read_fortune(const antwar_Side *side, const Lane *home) {
    int period = home->spawn_period, unborn = ROUNDS / period - (home->round + period - 1) / period;
    Fortune fortune = {.hp = side->hp,
                       .kills = (int)side->kills + home->ant_count + unborn,
                       .wealth = wealth(home),
                       .weapons_used = (int)side->weapons_used,
                       .enemy_level = home->ant_level};
    for (int weapon = 0; weapon < 4; weapon++) fortune.cooldowns[weapon] = side->effects.v[weapon].cooldown;
    return fortune;
}

static inline Standing read_standing(const Turn *turn) {
    return (Standing){turn->round,
                      turn->player,
                      {read_fortune(turn->mine, &turn->home), read_fortune(turn->theirs, &turn->away)}};
}

static inline void pay_for_weapon(Standing *standing, int weapon) {
    Fortune *us = &standing->sides[0];
    us->wealth -= price_of(weapon);
    us->weapons_used++;
    us->cooldowns[weapon] = (int)antwar_WEAPONS.v[weapon].cooldown;
}

static inline void suffer(Standing *standing, int side, Damage damage) {
    Fortune *victim = &standing->sides[side];
    victim->hp -= damage.leaks;
    victim->kills -= damage.leaks + damage.misses;
    victim->wealth -= damage.waste;
    standing->sides[1 - side].wealth += antwar_ARRIVAL_COINS * damage.leaks;
    if (!damage.storm_ready) return;
    victim->weapons_used++;
    victim->cooldowns[antwar_STORM] = damage.storm_ready - standing->round;
}

/* A player gains about three coins in two rounds. */
static inline int rounds_to_afford(const Fortune *fortune, int coins) {
    return max_int(coins - fortune->wealth, 0) * 2 / 3;
}

static inline int rounds_to_launch(const Fortune *fortune, int weapon, int spare) {
    return max_int(rounds_to_afford(fortune, price_of(weapon) + spare), fortune->cooldowns[weapon]);
}

/* The share of a full window that lies between two times, in rounds from now. */
static inline double window(const Standing *standing, int opens, int closes) {
    int rounds = min_int(closes, ROUNDS - 6 - standing->round) - opens;
    return max_int(min_int(rounds, FULL_WINDOW), 0) / (double)FULL_WINDOW;
}

/* From 0 to 1: the chances that a side will get to strike. Evasion is stopped by towers, so it needs a poorer
   victim than an EMP does, and gains less. */
static inline double openings(const Standing *standing, int side) {
    const Fortune *attacker = &standing->sides[side], *victim = &standing->sides[1 - side];
    int spare = UPKEEP[attacker->enemy_level] / 2;
    double emp = window(standing, rounds_to_launch(attacker, antwar_EMP, spare),
                        rounds_to_launch(victim, antwar_STORM, 0));
    double evasion = 0.4 * window(standing, rounds_to_launch(attacker, antwar_EVASION, spare),
                                  rounds_to_afford(victim, UPKEEP[victim->enemy_level] + 80));
    return emp > evasion ? emp : evasion;
}

/* The leaks to expect of a side that cannot pay for the towers it needs. */
static inline double strain(const Standing *standing, int side) {
    const Fortune *fortune = &standing->sides[side];
    return STRAIN * max_int(UPKEEP[fortune->enemy_level] - fortune->wealth, 0) * window(standing, 0, ROUNDS);
}

/* The last ants hatch too late to reach the towers, so a side without a storm for them will miss about
   one. */
static inline bool lacks_last_storm(const Standing *standing, int side) {
    int left = ROUNDS - standing->round;
    return left > STRIKE_ROUNDS + 2 && rounds_to_launch(&standing->sides[side], antwar_STORM, 0) >= left;
}

/* Our lead in base health, with the tie-breaks as a fraction of a point. */
static inline double lead(const Standing *standing) {
    const Fortune *us = &standing->sides[0], *them = &standing->sides[1];
    bool wins_ties =
        us->weapons_used != them->weapons_used ? us->weapons_used < them->weapons_used : !standing->player;
    double kills = us->kills - them->kills + (wins_ties ? 0.5 : -0.5) + lacks_last_storm(standing, 1) -
                   lacks_last_storm(standing, 0);
    return us->hp - them->hp + 0.7 * kills / (1 + (kills < 0 ? -kills : kills));
}

/* The lead that we can expect once the coming windows have passed. */
static inline double prospects(const Standing *standing) {
    return lead(standing) + OUR_WINDOW * openings(standing, 0) - THEIR_WINDOW * openings(standing, 1) +
           strain(standing, 1) - strain(standing, 0);
}

#endif
