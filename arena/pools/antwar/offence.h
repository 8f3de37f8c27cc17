/* Chooses weapons by searching for the other player's best answer to each.

   Nearly every strike looks deadly if the defender is assumed to do nothing, and nearly every one can be
   parried for less than it cost. So a strike must pass tests that grow dearer: first with no answer, and then
   against the answers of wider and wider beam searches. */
#ifndef OFFENCE_H
#define OFFENCE_H

#include "defence.h"
#include "standing.h"

/* How many EMPs to try, in one turn of how many, and the width of the last search for an answer. */
static const int STRIKES = 8;       // tune: 0 to 16
static const int STRIKE_PERIOD = 3; // tune: 1 to 16
static const int ANSWER_WIDTH = 48; // tune: 1 to 128

/* What a safe lead is worth against a level game, in coins. */
enum { VICTORY = 600 };
/* The search for an answer is never sure, so a strike must gain at least this. */
enum { LEAST_WORTH = 25 };
enum { HASTY_WIDTH = 2 };

/* A bot's temperament in attack. */
typedef struct {
    double thrift;     /* The worth of each coin that we spend. */
    double drain;      /* The worth of each coin that the defender must spend. */
    double doubt;      /* The chance of a hasty answer. We count on it only when we are behind. */
    double confidence; /* The lead that we expect a whole game of quiet play to bring us. */
} Temperament;

typedef struct {
    Strike strike;
    Damage hasty, careful; /* By the defender's answer. */
    double worth;
} Study;

static const Damage NO_DAMAGE = {0, 0, 0, 0};

/* More of a lead adds less and less, and sooner so near the end. */
static inline double utility(const Standing *standing, const Temperament *temperament) {
    double edge = prospects(standing) + temperament->confidence * (ROUNDS - standing->round) / ROUNDS;
    double scale = 0.3 + 1.7 * coin_worth(standing->round);
    return VICTORY * (edge > 0 ? edge / (scale + edge) : edge / scale);
}

/* The gain from a strike, against the damage that the defender would have suffered anyway. */
static inline double strike_worth(const Turn *turn, const Temperament *temperament, const Study *study,
                                  Damage anyway) {
    Standing quiet = read_standing(turn), careful = quiet;
    pay_for_weapon(&careful, study->strike.weapon);
    Standing hasty = careful;
    suffer(&quiet, 1, anyway);
    suffer(&careful, 1, study->careful);
    suffer(&hasty, 1, study->hasty);
    double doubt = lead(&quiet) < 0 ? temperament->doubt : 0;
    double coins = temperament->drain * (study->careful.waste - anyway.waste) -
                   temperament->thrift * price_of(study->strike.weapon);
    return (1 - doubt) * utility(&careful, temperament) + doubt * utility(&hasty, temperament) -
           utility(&quiet, temperament) + coin_worth(turn->round) * coins;
}

/* What a defender with a beam of that width would lose until a round. */
static inline Damage search_defence(const Lane *lane, int until, int width, uint64_t *random) {
    static Beam beam;
    beam.random = random_bits(random);
    Stakes stakes = {.leak = LEAK, .miss = MISS, .coin = coin_worth(lane->round), .storm = MISS};
    start_beam(&beam, lane, (Effort){width, width > HASTY_WIDTH ? 160 : 50, 20 * width}, stakes);
    search_until(&beam, until);
    const Lane *end = &best_node(&beam)->lane;
    return (Damage){end->leaks, end->misses, end->waste,
                    end->storm_ready != lane->storm_ready ? end->storm_ready : 0};
}

static inline Damage answer(const Turn *turn, const Strike *strike, int width, bool may_storm,
                            uint64_t *random) {
    Lane lane;
    strike_lane(&lane, turn, strike);
    if (!may_storm) lane.storm_ready = ROUNDS;
    return search_defence(&lane, turn->round + STRIKE_ROUNDS + 2, width, random);
}

/* Whether one of our ants could arrive before the defender moves again. */
static inline bool at_the_gate(const Turn *turn) {
    for (int at = 0; at < turn->away.ant_count; at++)
        if (turn->player == 1 && turn->away.half->steps_to_base[turn->away.ants[at].cell] == 1) return true;
    return false;
}

static inline bool can_storm(const Lane *lane) {
    return lane->storm_ready <= lane->round + 2 && wealth(lane) >= STORM_PRICE;
}

/* The first test. Its worth is about the most that the strike could bring. */
static inline Study glance(const Turn *turn, const Temperament *temperament, Strike strike) {
    Lane lane;
    forecast_unanswered(&lane, turn, &strike);
    /* Any defender stops some of the ants, and pays something to do so. */
    Damage most = {min_int(lane.leaks, 4), lane.misses, 50, 0};
    if (can_storm(&turn->away) && turn->round < ROUNDS - STRIKE_ROUNDS) {
        int storm_ready = turn->round + (int)antwar_WEAPONS.v[antwar_STORM].cooldown;
        most = (Damage){at_the_gate(turn), 0, STORM_PRICE + 20, storm_ready};
    }
    Study study = {strike, most, most, 0};
    if (lane.leaks || lane.misses) study.worth = strike_worth(turn, temperament, &study, NO_DAMAGE);
    return study;
}

/* The search storms to save even one ant, but a defender may do better to take the leak and strike back. */
static inline void examine(Study *study, const Turn *turn, const Temperament *temperament, int width,
                           uint64_t *random) {
    study->careful = answer(turn, &study->strike, width, true, random);
    if (width <= HASTY_WIDTH) study->hasty = study->careful;
    study->worth = strike_worth(turn, temperament, study, NO_DAMAGE);
    if (!study->careful.storm_ready || study->worth <= LEAST_WORTH || width <= HASTY_WIDTH) return;
    Study stormless = *study;
    stormless.careful = answer(turn, &study->strike, width, false, random);
    stormless.worth = strike_worth(turn, temperament, &stormless, NO_DAMAGE);
    if (stormless.worth < study->worth) *study = stormless;
}

static inline bool can_launch(const Turn *turn, int weapon) {
    Lane trial;
    copy_lane(&trial, &turn->home);
    return !turn->mine->effects.v[weapon].cooldown && raise_coins(&trial, price_of(weapon), NULL);
}

/* What paying that price would cost us at home, in coins: the sales, and any ants that then escape. */
static inline double harm_at_home(const Turn *turn, int price, uint64_t *random) {
    Lane poorer;
    copy_lane(&poorer, &turn->home);
    raise_coins(&poorer, price, NULL);
    poorer.coins -= price;
    int until = turn->round + 2 * STRIKE_ROUNDS;
    Damage with = search_defence(&poorer, until, 1 + ANSWER_WIDTH / 4, random);
    Damage without = search_defence(&turn->home, until, 1 + ANSWER_WIDTH / 4, random);
    double miss = turn->round >= ROUNDS - 2 * STRIKE_ROUNDS ? LEAK / 2 : MISS;
    double harm = LEAK * (with.leaks - without.leaks) + miss * (with.misses - without.misses) +
                  coin_worth(turn->round) * (with.waste - without.waste);
    return harm > 0 ? harm : 0;
}

/* The second test, of every weapon that we can pay for. Gives the best two strikes, the better first. */
static inline void find_strikes(Study *best, const Turn *turn, const Temperament *temperament,
                                uint64_t *random) {
    for (int weapon = antwar_EMP; weapon <= antwar_EVASION; weapon++) {
        if (!can_launch(turn, weapon)) continue;
        /* Where an EMP lands matters only if no storm can answer it. */
        int room = weapon == antwar_EMP && !can_storm(&turn->away) ? STRIKES : (STRIKES + 4) / 5;
        Shortlist shortlist = list_strikes(turn, weapon, room, random);
        for (int at = 0; at < shortlist.count; at++) {
            Study study = glance(turn, temperament, shortlist.list[at]);
            if (study.worth <= best[1].worth) continue;
            examine(&study, turn, temperament, min_int(HASTY_WIDTH, ANSWER_WIDTH), random);
            if (study.worth > best[0].worth)
                best[1] = best[0], best[0] = study;
            else if (study.worth > best[1].worth)
                best[1] = study;
        }
    }
}

/* Launches the best strike, if any is worth its price. */
static inline bool attack(Turn *turn, const Temperament *temperament, uint64_t *random) {
    if (!STRIKES || turn->mine->hp - turn->theirs->hp >= SAFE_LEAD) return false;
    bool quiet = can_storm(&turn->away) && turn->round < ROUNDS - STRIKE_ROUNDS;
    if (random_below(random, quiet ? 3 * STRIKE_PERIOD : STRIKE_PERIOD) && !at_the_gate(turn) &&
        turn->round < ROUNDS - 8)
        return false;
    Study studies[2] = {{.worth = LEAST_WORTH}, {.worth = LEAST_WORTH}};
    find_strikes(studies, turn, temperament, random);
    for (Study *study = studies; study < studies + 2; study++) {
        if (study->worth > LEAST_WORTH) examine(study, turn, temperament, 1 + ANSWER_WIDTH / 6, random);
        if (study->worth > LEAST_WORTH) examine(study, turn, temperament, ANSWER_WIDTH, random);
        if (study->worth <= LEAST_WORTH) continue;
        Damage anyway = answer(turn, NULL, 1 + ANSWER_WIDTH / 4, true, random);
        double worth = strike_worth(turn, temperament, study, anyway) - LEAST_WORTH;
        if (worth > 0 && worth > harm_at_home(turn, price_of(study->strike.weapon), random))
            return launch(turn, &study->strike);
    }
    return false;
}

/* Makes our ants tougher, unless the price would lower our prospects. */
static inline bool toughen_if_safe(Turn *turn) {
    if (turn->mine->ant_level == 2 || turn->round > LAST_STORM_ROUND - 10 ||
        is_active(&turn->home, turn->home.emp))
        return false;
    Standing before = read_standing(turn), after = before;
    after.sides[0].wealth -= antwar_BASE_PRICES.v[turn->mine->ant_level];
    after.sides[1].enemy_level++;
    return prospects(&after) >= prospects(&before) && toughen_ants(turn, UPKEEP[turn->theirs->ant_level]);
}

#endif
