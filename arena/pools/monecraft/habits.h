/* Rules of thumb for an order: each mine gets a score in rounds, and the miner heads for the best. */
#ifndef HABITS_H
#define HABITS_H

#include "game.h"

typedef struct {
    float raid;      /* The bonus of an enemy's mine over a free one. */
    float defence;   /* The bonus of an own mine that the enemy is about to attack, if it can be saved. */
    float caution;   /* The penalty of a mine that the enemy can reach in time to keep it. */
    float cluster;   /* The share of the way on to the next wanted mine that counts. */
    int alert;       /* An enemy within this many rounds of a mine is about to attack it. */
    int protect_for; /* It protects a mine while it owns at most this many. */
} Habits;

enum { FINISH_BONUS = 12, IDLE_PENALTY = 100, LAST_USEFUL_PROTECTION = ROUNDS - 50 };

/* The rounds until the enemy is expected at the mine. The longer overdue, the further off it must be. */
static inline int expected_in(const Miner *enemy, int mine) {
    int rounds = times_from(last_seen_at(enemy))[mine] - enemy->seen.age;
    return rounds > 0 || !enemy->seen.age ? rounds : 2 - 2 * rounds;
}

static inline int way_onwards(const Game *game, int me, int from) {
    const uint8_t *times = times_from((Position){maze.mine_cell[from], 0, game->miners[me].at.owned});
    int nearest = SIDE;
    for (int mine = 0; mine < MINES; mine++)
        if (mine != from && game->mines[mine].owner != me) nearest = smaller(nearest, times[mine]);
    return nearest;
}

static inline float mine_score(const Habits *habits, const Game *game, int me, int number) {
    const Mine *mine = &game->mines[number];
    int mine_in = times_from(game->miners[me].at)[number], enemy_in = expected_in(&game->miners[!me], number);
    if (mine->owner == me) {
        int attack_in = larger(enemy_in, mine->guard);
        bool savable = attack_in <= habits->alert && mine_in < attack_in + grip(mine, me);
        if (savable && habits->defence > 0) return habits->defence - larger(mine_in, attack_in);
        return grip(mine, me) < FULL && mine_in == 0 ? 0 : -IDLE_PENALTY - mine_in;
    }
    bool owned = mine->owner != NOBODY;
    int start = owned ? larger(mine_in, mine->guard) : mine_in;
    bool contested = enemy_in < start + (owned ? grip(mine, !me) : grip(mine, !me) - FULL + 1);
    float score = owned * habits->raid - start - contested * habits->caution;
    return score +
           (start == 0 && !contested ? FINISH_BONUS : -habits->cluster * way_onwards(game, me, number));
}

static inline Order habitual_order(const Habits *habits, const Game *game, int me) {
    const Miner *miner = &game->miners[me];
    Order order = {0};
    float best = -1e9f;
    for (int mine = 0; mine < MINES; mine++) {
        float score = mine_score(habits, game, me, mine) + (mine == miner->target);
        if (score > best) best = score, order.target = mine;
    }
    int here = maze.mine_at[miner->at.cell];
    order.protect = can_protect(game, me) && order.target != here && !game->mines[here].guard &&
                    miner->at.owned <= habits->protect_for && game->round < LAST_USEFUL_PROTECTION;
    return order;
}

static inline Habits random_habits(uint64_t *random) {
    Habits habits = {.alert = 8, .cluster = 0.3f};
    habits.raid = random_below(random, 10) - 2;
    habits.defence = random_below(random, 12);
    habits.caution = random_below(random, 16);
    return habits;
}

/* A model of an unknown enemy, which may have any of a few sets of habits. */
static inline void model_by_habits(float chances[TARGETS], const Game *game, int player) {
    enum { SETS = 3 };
    uint64_t random = game->round;
    for (int target = 0; target < TARGETS; target++) chances[target] = 0.1f / TARGETS;
    for (int set = 0; set < SETS; set++) {
        Habits habits = random_habits(&random);
        chances[habitual_order(&habits, game, player).target] += 0.9f / SETS;
    }
}

#endif
