/* The networks' inputs. Each is a small integer, mostly a number of rounds that is clipped to the range in
   which it matters. A position is the list of those that are not zero.

   The maze is turned so that the player stands in its first half, which halves what there is to learn. */
#ifndef INPUTS_H
#define INPUTS_H

#include "game.h"

enum { OWN, FREE, HOSTILE, SIDES };

/* Each mine has its own inputs for each side that may hold it. Then come the miners', and then the rest. */
enum { MINE_INPUTS = 16, MINER_INPUTS = 28, CLOCK_INPUTS = 4 };
enum {
    IN_MINERS = MINES * SIDES * MINE_INPUTS,
    IN_CLOCK = IN_MINERS + 2 * MINER_INPUTS,
    IN_TOGETHER = IN_CLOCK + CLOCK_INPUTS,
    INPUTS,
    MOST_ACTIVE = MINES * MINE_INPUTS + 2 * MINER_INPUTS,
};
enum { YES = 10 };               /* The input for a fact that holds, which is about as large as the others. */
enum { RESCUE_TIME = FULL - 1 }; /* An owner that is this near can save a mine from any attack. */
enum { POOR = 500 };

typedef struct {
    int16_t input, value;
} Active;

typedef struct {
    Active active[MOST_ACTIVE];
    int count;
} Inputs;

static inline bool is_turned(const Game *game, int me) { return 2 * game->miners[me].at.cell >= maze.cells; }

static inline int turned_target(int target, bool turned) {
    return turned && target != WAIT ? MINES - 1 - target : target;
}

static inline int side_of(const Mine *mine, int me) { return (mine->owner != me) + (mine->owner == !me); }

/* How far the gold is below that which protection may need, in steps of 50. */
static inline int poverty(const Miner *miner) { return larger(POOR - miner->gold, 0) / 50; }

static inline void activate(Inputs *inputs, int input, int value) {
    inputs->active[inputs->count] = (Active){input, value};
    inputs->count += value != 0;
}

/* For a free mine, who would get there first. For any other, how many rounds its owner has to spare in saving
   it. */
static inline void describe_contest(Inputs *inputs, int first, const Mine *mine, int me, int own_time,
                                    int enemy_time) {
    if (mine->owner == NOBODY) {
        activate(inputs, first, 4 * grip(mine, me));
        activate(inputs, first + 1, clamped(own_time - enemy_time, -10, 10));
        activate(inputs, first + 2, 3 * clamped(own_time - enemy_time, -2, 2));
        return;
    }
    int attack_time = mine->owner == me ? enemy_time : own_time,
        rescue_time = own_time + enemy_time - attack_time;
    int spare = larger(attack_time - 1, mine->guard) + abs(mine->point) - rescue_time;
    activate(inputs, first, 4 * (FULL - abs(mine->point)));
    activate(inputs, first + 1, clamped(spare, -10, 8) - 8);
    activate(inputs, first + 2, 4 * (clamped(spare, -2, 1) - 1));
    activate(inputs, first + 3, (mine->guard + 1) / 3);
    activate(inputs, first + 4, clamped(mine->guard - attack_time, 0, 16));
}

/* A miner in the fog may have come closer than the `time` from its last sighting. */
static inline void describe_approach(Inputs *inputs, int first, int time, int soonest) {
    activate(inputs, first, time - 20);
    activate(inputs, first + 1, larger(13 - soonest, 0));
    activate(inputs, first + 2, YES * (soonest <= RESCUE_TIME));
    activate(inputs, first + 3, YES * (soonest == 0));
}

static inline int nearest_mine(Position from) {
    const uint8_t *times = times_from(from);
    int nearest = 0;
    for (int mine = 1; mine < MINES; mine++) nearest = times[mine] < times[nearest] ? mine : nearest;
    return nearest;
}

/* Its cooldown and the mine under it are passed in, since the fog may hide the true ones. */
static inline void describe_miner(Inputs *inputs, int first, const Game *game, int player, int cooldown,
                                  int here, bool turned) {
    const Miner *miner = &game->miners[player];
    int age = miner->seen.age;
    activate(inputs, first + miner->at.owned, YES);
    activate(inputs, first + 7, cooldown);
    activate(inputs, first + 8, poverty(miner));
    if (age) {
        activate(inputs, first + 9, 3 * smaller(age, 4));
        activate(inputs, first + 10, smaller(age, 15));
        activate(inputs, first + 11, larger(smaller(age, 55) - 15, 0) / 2);
        activate(inputs, first + 12 + turned_target(nearest_mine(last_seen_at(miner)), turned), YES);
    }
    if (here == NOWHERE) return;
    const Mine *mine = &game->mines[here];
    int underfoot = first + 18 + 3 * side_of(mine, player);
    activate(inputs, underfoot, YES);
    activate(inputs, underfoot + 1, 3 * (FULL - grip(mine, player)) / 2);
    activate(inputs, underfoot + 2, (mine->guard + 3) / 4);
    activate(inputs, first + 27, YES * (mine->guard > 0));
}

/* With `through_fog`, the inputs hold the enemy's true position; without, its last sighting. */
static inline void describe(Inputs *inputs, const Game *game, int me, bool through_fog, bool turned) {
    const Miner *own = &game->miners[me], *enemy = &game->miners[!me];
    Position enemy_at = through_fog ? enemy->at : last_seen_at(enemy);
    int age = through_fog ? 0 : enemy->seen.age, left = ROUNDS - game->round;
    const uint8_t *own_times = times_from(own->at), *enemy_times = times_from(enemy_at);
    /* A heading in the fog is what the other player acts on. */
    int enemy_heading = through_fog && !enemy->seen.age ? 0 : enemy->seen.heading;
    int own_heading = own->seen.age ? own->seen.heading : 0;
    inputs->count = 0;
    for (int number = 0; number < MINES; number++) {
        const Mine *mine = &game->mines[number];
        int first = MINE_INPUTS * (SIDES * turned_target(number, turned) + side_of(mine, me));
        int due = enemy_times[number] - age, soonest = larger(due, age > 0);
        activate(inputs, first, YES);
        describe_approach(inputs, first + 1, own_times[number], own_times[number]);
        describe_approach(inputs, first + 5, enemy_times[number], soonest);
        describe_contest(inputs, first + 9, mine, me, own_times[number], soonest);
        activate(inputs, first + 14, YES / 2 * (enemy_heading >> number & 1));
        activate(inputs, first + 15,
                 through_fog ? YES / 2 * (own_heading >> number & 1) : clamped(-due, 0, 12));
    }
    int here = maze.mine_at[own->at.cell], there = age ? NOWHERE : maze.mine_at[enemy_at.cell];
    describe_miner(inputs, IN_MINERS, game, me, own->at.cooldown, here, turned);
    describe_miner(inputs, IN_MINERS + MINER_INPUTS, game, !me, larger(enemy_at.cooldown - age, 0), there,
                   turned);
    activate(inputs, IN_CLOCK, YES);
    activate(inputs, IN_CLOCK + 1, larger(200 - left, 0) / 10);
    activate(inputs, IN_CLOCK + 2, larger(90 - left, 0) / 3);
    activate(inputs, IN_CLOCK + 3, larger(30 - left, 0));
    activate(inputs, IN_TOGETHER, YES * (here != NOWHERE && here == there));
}

#endif
