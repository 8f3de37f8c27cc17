/* The broker's judge. A player is worth their holdings, their threat to the enemy's main, and a greedy tour
   of the generals that their stacks could take. All of it is in coins. */
#ifndef APPRAISAL_H
#define APPRAISAL_H

#include "arena.h"
#include "drafts.h"
#include "menace.h"

/* The prices that a taste varies. */
enum {
    PER_CELL,
    PER_MASSED_SOLDIER, /* In the largest stack. */
    PER_GUARD,          /* A soldier with the main. */
    PER_STRAY_STEP,     /* For each soldier and step away from the largest stack. */
    PER_FORWARD_STEP,   /* For each soldier of the largest stack and step towards the enemy's main. */
    PER_WELL,
    OWN_THREAT,
    ENEMY_THREAT,
    OWN_RAID,
    ENEMY_RAID, /* The shares of a swing in generals that a tour counts on. */
    TOUR_DECAY, /* For each round. */
    TOUR_DELAY, /* In rounds, added to each leg so that the nearest does not always win. */
    WEAK_RAID,  /* The share that is left if a stack has too few soldiers. */
    PRICES
};

static const float USUAL_PRICES[PRICES] = {
    [PER_CELL] = 0.85f,         [PER_MASSED_SOLDIER] = 0.314f, [PER_GUARD] = 0.164f,
    [PER_STRAY_STEP] = 0.0167f, [PER_FORWARD_STEP] = 0.0137f,  [PER_WELL] = 48,
    [OWN_THREAT] = 131,         [ENEMY_THREAT] = 121,          [OWN_RAID] = 0.311f,
    [ENEMY_RAID] = 0.202f,      [TOUR_DECAY] = 0.3f,           [TOUR_DELAY] = 1.44f,
    [WEAK_RAID] = 0.487f,
};

/* By level: the worth of what has been bought. */
static const float WELL_WORTHS[4] = {0, 24.4f, 83.7f, 163.8f}, SUB_WORTHS[3] = {50, 84, 152};
static const float OUTPUT_WORTHS[3] = {33, 87.8f, 197.4f}, PACE_WORTHS[3] = {0, 11.7f, 25.2f};
static const float MOVES_WORTHS[3] = {0, 88, 278}, WALL_WORTH = 7.25f, CLIMB_WORTH = 65, WEAPONS_WORTH = 140;
/* By level: what its owner could still spend on a well's production, on a main's, and on army moves. */
static const int WELL_ROOM[4] = {70, 60, 35, 0}, OUTPUT_ROOM[3] = {60, 40, 0}, MOVES_ROOM[3] = {230, 150, 0};
/* A coin is worth this much more if it can buy production, or else a technology. */
static const float PRODUCTION_PREMIUM = 1.09f, TECH_PREMIUM = 0.378f;
/* What it costs to leave the main where it seems to be lost, and the coins to one unit of a verdict. */
static const float LOST_MAIN = 286, COINS_PER_UNIT = 80;

enum { TOUR_LEGS = 4, MOST_PRIZES = 20 };

static float prices[PRICES];

typedef struct {
    int cell;
    float soldiers, output, busy_until;
} Party;

typedef struct {
    int cell;
    bool is_enemy;
    float worth, needed, output;
} Prize;

/* One party's visit to one prize. The wait for soldiers is part of its rounds. */
typedef struct {
    float worth, rounds, needed;
    int steps;
} Leg;

static inline void set_prices(uint64_t taste) {
    double spread = taste ? 0.35 : 0;
    for (int at = 0; at < PRICES; at++)
        prices[at] = USUAL_PRICES[at] * (1 + spread * (2 * random_real(&taste) - 1));
}

/* Close to exp(-x), and the same on every machine. */
static inline float decay(float x) {
    float result = 16 / (16 + x);
    for (int squarings = 0; squarings < 4; squarings++) result *= result;
    return result;
}

static inline float soldier_worth(const Game *game) {
    return 1.43f + 0.238f * larger(30 - game->round, 0) / 30;
}

static inline float general_worth(const General *general) {
    int level = general->levels[PRODUCTION];
    return general->kind == WELL ? prices[PER_WELL] + WELL_WORTHS[level] : SUB_WORTHS[level];
}

static inline float property_worth(const Game *game, int player) {
    enum { RICHES = 450 };
    const General *main = &game->generals[player];
    const Side *side = &game->sides[player];
    int room = OUTPUT_ROOM[main->levels[PRODUCTION]];
    int tech_room = MOVES_ROOM[side->techs[ARMY_MOVES]] + TECH_PRICES[CLIMB][0] * !side->techs[CLIMB];
    float worth = OUTPUT_WORTHS[main->levels[PRODUCTION]] + PACE_WORTHS[main->levels[MOBILITY]] +
                  WALL_WORTH * main->levels[DEFENCE] + MOVES_WORTHS[side->techs[ARMY_MOVES]] +
                  CLIMB_WORTH * side->techs[CLIMB] + WEAPONS_WORTH * side->techs[WEAPONS];
    for (const General *general = game->generals + 2; general < game->generals + game->general_count;
         general++) {
        if (game->owner[general->cell] != player) continue;
        worth += general_worth(general);
        if (general->kind == WELL) room += WELL_ROOM[general->levels[PRODUCTION]];
    }
    int invested = smaller(side->coins, room);
    return worth + side->coins - 0.55f * larger(side->coins - RICHES, 0) + PRODUCTION_PREMIUM * invested +
           TECH_PREMIUM * (smaller(side->coins - invested, tech_room) - tech_room);
}

/* The first few soldiers of a cell count for less, since they are seldom worth a move. */
static inline float army_worth(const Game *game, int player, const Stacks *stacks) {
    int largest = largest_stack(game, stacks), massed = game->army[largest];
    const uint8_t *steps = survey_from(climbs(game, player), largest)->on_foot;
    float soldiers = 0, worth = prices[PER_CELL] * size_of(without(game->land[player], terrain.bogs));
    FOR_CELLS(cell, game->land[player]) soldiers += game->army[cell] - 0.467f * smaller(game->army[cell], 4);
    for (int at = 0; at < stacks->count; at++) {
        int cell = stacks->cells[at];
        if (at && game->army[cell] < 3) break;
        soldiers -= has(&terrain.bogs, cell);
        worth -= prices[PER_STRAY_STEP] * smaller(game->army[cell], 60) * smaller(steps[cell], 20);
    }
    return worth + soldier_worth(game) * soldiers + prices[PER_MASSED_SOLDIER] * massed +
           prices[PER_GUARD] * smaller(game->army[stacks->cells[0]], 150) +
           prices[PER_FORWARD_STEP] * smaller(massed, 200) *
               (14 - smaller(steps[home_of(game, !player)], 30));
}

static inline Leg plan_leg(const Game *game, int player, const Party *party, const Prize *prize, int steps,
                           float now) {
    static const float ROUNDS_PER_STEP[3] = {0.5f, 0.39f, 0.29f}, TOLL = 0.725f;
    Leg leg = {prize->worth, steps * ROUNDS_PER_STEP[game->sides[player].techs[ARMY_MOVES]], 0, steps};
    leg.needed = prize->needed + 1 + TOLL * (steps - 1) + prize->output * leg.rounds;
    if (leg.needed <= party->soldiers) return leg;
    float share = party->soldiers / leg.needed;
    if (party->output) {
        float wait = party->busy_until + (leg.needed - party->soldiers) / party->output - now;
        if (wait > 0) leg.rounds += wait;
    } else {
        leg.worth *= prices[WEAK_RAID] * share * share;
    }
    return leg;
}

static inline int list_prizes(const Game *game, int player, Prize *prizes) {
    int count = 0;
    for (int at = 2; at < game->general_count && count < MOST_PRIZES; at++) {
        const General *general = &game->generals[at];
        int cell = general->cell, owner = game->owner[cell];
        if (owner == player || !has(&terrain.open[climbs(game, player)], cell)) continue;
        float worth = general_worth(general);
        worth = owner == NEUTRAL ? 0.95f * (worth - soldier_worth(game) * game->army[cell])
                                 : 2 * worth * prices[player == game->mover ? OWN_RAID : ENEMY_RAID];
        prizes[count++] =
            (Prize){cell, owner != NEUTRAL, worth, game->army[cell] * trait_of(general, DEFENCE) + 1,
                    owner != NEUTRAL && general->kind == SUB ? trait_of(general, PRODUCTION) : 0};
    }
    return count;
}

/* A leader that had to wait for soldiers, or has few left, sends them and stays where it is. */
static inline void finish_leg(Party *party, const Prize *prize, Leg leg) {
    if (party->output && leg.needed > party->soldiers) {
        party->busy_until += (leg.needed - party->soldiers) / party->output;
        party->soldiers = 1;
        return;
    }
    party->soldiers = leg.needed < party->soldiers ? party->soldiers - leg.needed + 1 : 1;
    if (!party->output || party->soldiers > 6) party->cell = prize->cell;
}

static inline float tour_worth(const Game *game, int player, const Stacks *stacks) {
    static const float IMMINENCE = 1.53f; /* For a general that the enemy can take in their next turn. */
    Party parties[MOST_STACKS];
    Prize prizes[MOST_PRIZES];
    int count = list_prizes(game, player, prizes), moves = MOVES[game->sides[player].techs[ARMY_MOVES]];
    float worth = 0, now = 0;
    for (int at = 0; at < stacks->count; at++) {
        int cell = stacks->cells[at];
        parties[at] = (Party){cell, game->army[cell],
                              has_leader(game, cell) ? trait_of(general_on(game, cell), PRODUCTION) : 0, 0};
    }
    for (int legs = 0; legs < TOUR_LEGS; legs++) {
        Party *goer = NULL;
        Prize *goal = NULL;
        Leg best = {0};
        float best_rate = 0;
        for (Party *party = parties; party < parties + stacks->count; party++) {
            if (party->soldiers < 3 && !party->output) continue;
            const uint8_t *steps = survey_from(climbs(game, player), party->cell)->on_foot;
            for (Prize *prize = prizes; prize < prizes + count; prize++) {
                Leg leg = plan_leg(game, player, party, prize, steps[prize->cell], now);
                if (leg.worth <= best_rate * (leg.rounds + prices[TOUR_DELAY])) continue;
                best = leg, goer = party, goal = prize,
                best_rate = leg.worth / (leg.rounds + prices[TOUR_DELAY]);
            }
        }
        if (!goer) break;
        if (!legs && player != game->mover && goal->is_enemy && best.needed <= goer->soldiers &&
            best.steps <= moves)
            best.worth *= IMMINENCE;
        now += best.rounds;
        worth += best.worth * decay(now * prices[TOUR_DECAY]);
        finish_leg(goer, goal, best);
        *goal = prizes[--count];
    }
    return worth;
}

static inline float threat_worth(int lacking, int apart, bool is_own) {
    float remoteness = larger(lacking + 2 * apart + 30, 0) / 50.0f;
    float worth =
        prices[is_own ? OWN_THREAT : ENEMY_THREAT] * (0.8f * decay(remoteness) + 0.2f / (1 + remoteness));
    return lacking > 0
               ? worth
               : worth + (is_own ? 0.3f * smaller(-lacking, 200) : LOST_MAIN + smaller(-lacking, 200));
}

static inline __attribute__((flatten)) Verdict appraise(Game *game) {
    enum { FURTHEST_THREAT = 250 };
    int me = game->mover;
    float worths[2];
    Stacks stacks[2] = {stacks_of(game, 0), stacks_of(game, 1)};
    for (int player = 0; player < 2; player++)
        worths[player] = property_worth(game, player) + army_worth(game, player, &stacks[player]) +
                         tour_worth(game, player, &stacks[player]);
    Verdict verdict = {.gist = gist_of(game, me, &stacks[me])};
    end_turn(game);
    for (int player = 0; player < 2; player++) {
        Stacks standing = stacks_of(game, player); /* A bog may have swallowed a stack. */
        int money = next_coins(game, player, income_of(game, player));
        int lacking = lacking_coins(game, player, &standing, money, FURTHEST_THREAT);
        worths[player] += threat_worth(
            lacking, manhattan(largest_stack(game, &standing), home_of(game, !player)), player == me);
        if (player != me) verdict.lacking = lacking;
    }
    verdict.value = (worths[me] - worths[!me]) / COINS_PER_UNIT;
    return verdict;
}

#endif
