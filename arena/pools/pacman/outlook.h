/* One player's outlook: what everything is worth in each coming round, given a belief about the other player.

   Worth is in points of lead, discounted by time. So a bean that the other player was going to eat counts for
   more than its points, and one that the other player eats first counts for nothing. */
#ifndef OUTLOOK_H
#define OUTLOOK_H

#include "chains.h"
#include "habits.h"
#include "monsters.h"

/* A reward's weight falls by this factor for each round of delay. The numbers below are worths and costs. */
static const double DISCOUNT = 0.971; // tune: 0.85 to 1
/* Of a round of power that lies beyond the search's depth. */
static const double POWER_WORTH = 3.4; // tune: 0 to 5
/* Of a magic bean's points and mine. */
static const double MAGIC_WORTH = 13.0; // tune: 0 to 40
/* For a magic bean beside the monsters' homes. */
static const double HOMES_BONUS = 6.0; // tune: 0 to 40
/* Of counting on a magic bean that is gone. */
static const double MISS_COST = 36.0; // tune: 0 to 60
/* The chance that the other player races for a magic bean, and how fast that chance builds up. */
static const double RACE_RISK = 0.62; // tune: 0 to 1
static const double RACE_PACE = 0.4;  // tune: 0 to 1
/* For eating a bean before the other player does. */
static const double BEAN_DENIAL = 1.1; // tune: 0 to 1.5
/* The same for a magic bean: a fixed part, and a share of the other player's regret. */
static const double MAGIC_DENIAL = 13.0; // tune: 0 to 40
static const double REGRET_DENIAL = 0.4; // tune: 0 to 2
/* Of a mine on the other player's path. It is under the penalty, since that player may go round. */
static const double AMBUSH_WORTH = 12.0; // tune: 0 to 30
/* The cost of walking without power where the other player has been, and what is left of it a round later. */
static const double MINE_THREAT = 12.0; // tune: 0 to 20
static const double THREAT_FADE = 0.87; // tune: 0.5 to 1
/* How much more an ambush and a threat count near a magic bean. */
static const double CHOKE = 0.4; // tune: 0 to 3
/* For each bean shared with the rival, by a bot that is sure of its lead. */
static const double SHADOWING = 0.3; // tune: 0 to 2
/* The cost of a mine beyond the search's depth, and within it. */
static const double ROAD_TOLL = 24.0; // tune: 0 to 50
static const double MINE_COST = 23.0; // tune: 0 to 40

typedef struct {
    uint64_t words[3];
} CellSet;

typedef struct {
    int side, depth;
    float discount[SPAN];                         /* It is 0 after the game's end. */
    float entry[MOST_DEPTH + 1][2][PADDED_CELLS]; /* Of entering a cell, without power and with it. */
    float mine[MOST_DEPTH + 1][PADDED_CELLS];     /* Of laying a mine. */
    CellSet stocked[MOST_DEPTH + 1]; /* The cells with a bean or a mine, which count only once. */
    float meal[MAGICS][HORIZON];     /* Of a magic bean, without its power. It may be ABSENT. */
    Chains chains;
    Forecast monsters;
} Outlook;

static inline bool has_cell(const CellSet *set, int cell) { return set->words[cell / 64] >> cell % 64 & 1; }
static inline void add_cell(CellSet *set, int cell) { set->words[cell / 64] |= (uint64_t)1 << cell % 64; }

/* A mine beside a magic bean does more harm, since going round it means losing the bean. */
static inline float mine_leverage(int cell) { return 1 + (float)CHOKE * maze.near_magic[cell]; }

static inline void weigh_rounds(Outlook *outlook, const Position *position) {
    float discount = 1, powered = 0;
    for (int round = 1; round < SPAN; round++, discount *= (float)DISCOUNT) {
        outlook->discount[round] = round <= position->rounds_left ? discount : 0;
        outlook->chains.road_toll[round] = (float)ROAD_TOLL * outlook->discount[round];
        outlook->chains.powered_until[round] = powered += (float)POWER_WORTH * outlook->discount[round];
    }
}

/* The chance, by round and cell, that the other player does each of these. */
typedef struct {
    float eats[PADDED_CELLS];   /* It eats the bean. */
    float clears[PADDED_CELLS]; /* It enters for the first time, and so clears any mines. */
    float enters[PADDED_CELLS];
    float exposed[PADDED_CELLS]; /* It enters without power. */
    float starts[PADDED_CELLS];  /* It starts the round there, and so can lay a mine. */
} Chances;

static Chances chances[MOST_DEPTH + 1];

static inline void note_plan(Outlook *outlook, const Position *position, const Plan *plan, float chance) {
    uint8_t last_entry[CELLS] = {0};
    for (int round = 1; round <= smaller(plan->length, outlook->depth); round++) {
        Move move = plan->moves[round];
        Chances *now = &chances[round];
        now->starts[move.from] += chance;
        for (int step = 0; step < move.steps; step++) {
            int cell = step ? move.to : move.via, last = last_entry[cell];
            last_entry[cell] = round;
            now->enters[cell] += chance;
            if (last < position->ripe[cell] && round >= position->ripe[cell]) now->eats[cell] += chance;
            if (!last) now->clears[cell] += chance;
            if (plan->powered[round]) continue;
            now->exposed[cell] += chance;
            float harm = chance * mine_leverage(cell) * (float)AMBUSH_WORTH * outlook->discount[round];
            for (int laid = larger(last, 1); laid < round; laid++) outlook->mine[laid][cell] += harm;
        }
    }
}

static inline void price_beans(Outlook *outlook, const Position *position) {
    float left[PADDED_CELLS] = {0}, denial[PADDED_CELLS] = {0};
    int ripe[PADDED_CELLS] = {0};
    /* Players who walk together score alike, which suits the one who leads. */
    float shadowing = outlook->side == ME ? (float)SHADOWING * confidence(position) : 0;
    for (int cell = 0; cell < CELLS; cell++)
        left[cell] = 1, ripe[cell] = maze.magic_at[cell] == NONE ? position->ripe[cell] : FAR;
    for (int round = 1; round <= outlook->depth; round++) {
        float denied = (float)BEAN_DENIAL * outlook->discount[round];
        for (int cell = 0; cell < PADDED_CELLS; cell++) denial[cell] += denied * chances[round].eats[cell];
    }
    for (int round = 1; round <= outlook->depth; round++) {
        float discount = outlook->discount[round], denied = (float)BEAN_DENIAL * discount;
        float worth[PADDED_CELLS];
        for (int cell = 0; cell < PADDED_CELLS; cell++) {
            denial[cell] -= denied * chances[round].eats[cell];
            worth[cell] = (float)(round >= ripe[cell]) *
                          (discount * (left[cell] + shadowing * chances[round].eats[cell]) + denial[cell]);
            left[cell] -= chances[round].eats[cell];
        }
        for (int powered = 0; powered < 2; powered++)
            memcpy(outlook->entry[round][powered], worth, sizeof worth);
    }
}

/* Whoever enters a cell clears its mines, and so spares the other player. */
static inline void price_mines(Outlook *outlook, const Position *position, int cell) {
    float count = position->mines[cell], left = 1;
    for (int round = 1; round <= outlook->depth; round++) {
        float cleared = count * left * outlook->mine[round][cell];
        outlook->entry[round][true][cell] -= cleared;
        outlook->entry[round][false][cell] -=
            cleared + count * left * (float)MINE_COST * outlook->discount[round];
        left -= chances[round].clears[cell];
    }
}

/* The other player may leave a mine on any cell that it starts from, unless it will step there itself. */
static inline void price_threats(Outlook *outlook) {
    float mines[PADDED_CELLS] = {0};
    for (int round = 2; round <= outlook->depth; round++) {
        const Chances *before = &chances[round - 1];
        float threat = (float)MINE_THREAT * outlook->discount[round], fade = (float)THREAT_FADE;
        float cost[PADDED_CELLS];
        for (int cell = 0; cell < PADDED_CELLS; cell++) {
            mines[cell] = mines[cell] * fade * (1 - before->enters[cell]) + before->starts[cell];
            cost[cell] = threat * mine_leverage(cell) * mines[cell] * (1 - chances[round].exposed[cell]);
        }
        for (int cell = 0; cell < PADDED_CELLS; cell++) outlook->entry[round][false][cell] -= cost[cell];
    }
}

static inline void list_stocked_cells(Outlook *outlook, const Position *position) {
    memset(outlook->stocked, 0, sizeof outlook->stocked);
    for (int cell = 0; cell < CELLS; cell++) {
        int since = position->mines[cell] ? 1 : position->ripe[cell];
        if (since <= outlook->depth) add_cell(&outlook->stocked[since], cell);
    }
    for (int round = 2; round <= outlook->depth; round++)
        for (int word = 0; word < 3; word++)
            outlook->stocked[round].words[word] |= outlook->stocked[round - 1].words[word];
}

static inline void price_cells(Outlook *outlook, const Position *position, const Belief *other, float scale) {
    float lasting[PADDED_CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++) lasting[cell] = lasting_mine_worth(outlook->side, cell);
    for (int round = 1; round <= outlook->depth; round++) {
        float discount = outlook->discount[round];
        for (int cell = 0; cell < PADDED_CELLS; cell++) outlook->mine[round][cell] = discount * lasting[cell];
    }
    memset(chances, 0, (outlook->depth + 1) * sizeof *chances);
    for (int at = 0; at < other->count; at++)
        note_plan(outlook, position, &other->plans[at], scale * other->plans[at].weight);
    price_beans(outlook, position);
    if (position->eaters[!outlook->side].mines) price_threats(outlook);
    for (int cell = 0; cell < CELLS; cell++)
        if (position->mines[cell]) price_mines(outlook, position, cell);
    list_stocked_cells(outlook, position);
}

/* Players who enter in the same round both get the bean, so only an earlier round denies it.

   Besides the believed plans, the other player may simply race for it. That risk starts in the first round in
   which it could be there. A search takes the power for granted, so MISS_COST takes it back by the chance of
   a miss. */
static inline void price_magic(Outlook *outlook, const Position *position, const Belief *other, float scale,
                               int magic, float liking) {
    const float HOPELESS = 0.2f;
    float taken[HORIZON] = {0}, denied[HORIZON] = {0}, denial = 0, left = 1, risk = 0;
    int cell = maze.magic_cell[magic], contested = earliest_meal(position, !outlook->side, magic);
    for (int at = 0; at < other->count; at++) {
        Meal meal = other->plans[at].meals[magic];
        if (meal.round < position->ripe[cell]) continue;
        float chance = scale * other->plans[at].weight;
        float loss =
            chance * (float)(MAGIC_DENIAL * outlook->discount[meal.round] + REGRET_DENIAL * meal.regret);
        taken[meal.round] += chance, denied[meal.round] += loss, denial += loss;
    }
    for (int round = 0; round < HORIZON; round++) {
        float discount = outlook->discount[round], there = left * (1 - risk);
        denial -= denied[round];
        float worth =
            discount * (there * ((float)MAGIC_WORTH + liking) - (1 - there) * (float)MISS_COST) + denial;
        outlook->meal[magic][round] = round < position->ripe[cell] || there < HOPELESS ? ABSENT : worth;
        /* A chain does not see the monsters, so this stands in for the kills. */
        float hunting = is_near_homes(magic) ? discount * there * (float)HOMES_BONUS : 0;
        outlook->chains.worth[magic][round] = outlook->meal[magic][round] + hunting;
        outlook->chains.toll[magic][round] = discount * (float)MINE_COST * position->mines[cell];
        left -= taken[round];
        if (round >= pacman_REGROW_ROUNDS) left += taken[round - pacman_REGROW_ROUNDS];
        if (round >= contested) risk += (float)RACE_PACE * ((float)RACE_RISK - risk);
    }
}

/* Fills in the outlook. `whim` is the most by which a random liking changes a magic bean's worth. */
static inline void survey(Outlook *outlook, const Position *position, int side, int depth,
                          const Belief *other, float whim) {
    float scale = other->count ? 1 / total_weight(other) : 0;
    outlook->side = side, outlook->depth = depth;
    weigh_rounds(outlook, position);
    price_cells(outlook, position, other, scale);
    for (int magic = 0; magic < MAGICS; magic++)
        price_magic(outlook, position, other, scale, magic, whim * (float)(2 * random_real(&generator) - 1));
    solve_chains(&outlook->chains);
    forecast_monsters(&outlook->monsters, position->monsters, depth, other);
}

#endif
