/* The networks' inputs. Each input is one band of one quantity, and a position is the list of those that
   hold.

   The maze is turned so that the player stands in its first half, which halves what there is to learn. */
#ifndef INPUTS_H
#define INPUTS_H

#include <math.h>

#include "game.h"

enum { OWN, FREE, HOSTILE, SIDES };
enum { STATUSES = 4 * FULL - 1, TIME_BANDS = 14, OVERDUE_BANDS = 3, RACE_BANDS = 13, GUARD_BANDS = 8 };
enum { SHORT_BANDS = 9, STANDING_BANDS = 9, END_BANDS = 8 };

/* Where each quantity's inputs start, within those of one mine and then within the whole list. */
enum {
    IN_STATUS = 0,
    IN_OWN_TIME = IN_STATUS + STATUSES,
    IN_ENEMY_TIME = IN_OWN_TIME + TIME_BANDS,
    IN_RACE = IN_ENEMY_TIME + TIME_BANDS + OVERDUE_BANDS,
    IN_GUARD = IN_RACE + SIDES * RACE_BANDS,
    IN_HEADING = IN_GUARD + 2 * GUARD_BANDS,
    MINE_INPUTS,
    IN_COOLDOWN = MINES * MINE_INPUTS,
    IN_UNSEEN = IN_COOLDOWN + 2 * SHORT_BANDS,
    IN_TARGET = IN_UNSEEN + 2 * SHORT_BANDS,
    IN_OWNED = IN_TARGET + 2 * TARGETS,
    IN_STANDING = IN_OWNED + 2 * (MINES + 1),
    IN_END = IN_STANDING + STANDING_BANDS,
    IN_UNDERFOOT = IN_END + END_BANDS,
    INPUTS = IN_UNDERFOOT + STATUSES,
    MOST_ACTIVE = 6 * MINES + 12,
};

typedef struct {
    int16_t active[MOST_ACTIVE];
    int count;
    bool turned;
} Inputs;

/* clang-format off */
static const int8_t TIME_BAND[] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11,
                                   12, 12, 12, 12, 12, 12, 13};
static const int8_t OVERDUE_BAND[] = {0, 0, 0, 1, 1, 1, 1, 1, 1, 2};
static const int8_t RACE_BAND[] = {0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 9, 10, 10, 10, 11, 11, 11, 11,
                                   11, 11, 12};
static const int8_t GUARD_BAND[] = {0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7}; /* In steps of 4 rounds. */
static const int8_t SHORT_BAND[] = {0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 8};
static const int8_t END_BAND[] = {0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7};   /* In steps of 10 rounds. */
/* clang-format on */
enum { EVEN_RACE = 12 }; /* The place in RACE_BAND of a race that is lost by a hair. */

#define BAND(table, value) table[clamped(value, 0, sizeof table - 1)]

/* About how much gold the rest of the game can still swing. */
static inline float swing(const Game *game) { return 200 + 60 * sqrtf(ROUNDS - game->round); }

static inline int standing_band(const Game *game, int me) {
    float share = lead(game, me) / swing(game), size = fabsf(share);
    int band = (size > 0) + (size > 0.2f) + (size > 0.6f) + (size > 1.4f);
    return STANDING_BANDS / 2 + (share > 0 ? band : -band);
}

static inline int turned_target(int target, bool turned) {
    return turned && target != WAIT ? MINES - 1 - target : target;
}

static inline int side_of(const Mine *mine, int me) {
    return mine->owner == me ? OWN : mine->owner == NOBODY ? FREE : HOSTILE;
}

static inline int status_of(const Mine *mine, int me) {
    return FULL - grip(mine, me) + (FULL - 1) * side_of(mine, me);
}

static inline void activate(Inputs *inputs, int input) { inputs->active[inputs->count++] = input; }

/* The race is the owner's time to spare in saving the mine. The guard counts from the attacker's arrival. */
static inline void describe_contest(Inputs *inputs, int first, const Mine *mine, int me, int own_time,
                                    int enemy_time) {
    int side = side_of(mine, me);
    int attack_time = side == HOSTILE ? own_time : enemy_time,
        rescue_time = side == HOSTILE ? enemy_time : own_time;
    int guard = side == FREE ? 0 : larger(mine->guard - attack_time, 0);
    int spare = attack_time + guard + (side == FREE ? grip(mine, me) + 3 : abs(mine->point)) - rescue_time;
    activate(inputs, first + IN_RACE + side * RACE_BANDS + BAND(RACE_BAND, EVEN_RACE + spare));
    if (guard)
        activate(inputs, first + IN_GUARD + (side == HOSTILE) * GUARD_BANDS + BAND(GUARD_BAND, guard / 4));
}

/* With `through_fog`, the inputs hold the enemy's true position and target; without, its last sighting. */
static inline void describe(Inputs *inputs, const Game *game, int me, bool through_fog) {
    const Miner *own = &game->miners[me], *enemy = &game->miners[!me];
    Position enemy_at = through_fog ? enemy->at : last_seen_at(enemy);
    int age = through_fog ? 0 : enemy->seen.age;
    const uint8_t *own_times = times_from(own->at), *enemy_times = times_from(enemy_at);
    inputs->count = 0;
    inputs->turned = 2 * own->at.cell >= maze.cells;
    for (int number = 0; number < MINES; number++) {
        const Mine *mine = &game->mines[number];
        int first = MINE_INPUTS * turned_target(number, inputs->turned), due = enemy_times[number] - age;
        bool overdue = age && due <= 1;
        activate(inputs, first + IN_STATUS + status_of(mine, me));
        activate(inputs, first + IN_OWN_TIME + BAND(TIME_BAND, own_times[number]));
        activate(inputs, first + IN_ENEMY_TIME +
                             (overdue ? TIME_BANDS + BAND(OVERDUE_BAND, 1 - due) : BAND(TIME_BAND, due)));
        describe_contest(inputs, first, mine, me, own_times[number], overdue ? 1 : due);
        if (enemy->seen.heading >> number & 1) activate(inputs, first + IN_HEADING);
    }
    activate(inputs, IN_COOLDOWN + BAND(SHORT_BAND, own->at.cooldown));
    activate(inputs, IN_COOLDOWN + SHORT_BANDS + BAND(SHORT_BAND, enemy_at.cooldown - age));
    activate(inputs, IN_UNSEEN + BAND(SHORT_BAND, own->seen.age));
    activate(inputs, IN_UNSEEN + SHORT_BANDS + BAND(SHORT_BAND, enemy->seen.age));
    activate(inputs, IN_TARGET + turned_target(own->target, inputs->turned));
    if (through_fog) activate(inputs, IN_TARGET + TARGETS + turned_target(enemy->target, inputs->turned));
    activate(inputs, IN_OWNED + own->at.owned);
    activate(inputs, IN_OWNED + MINES + 1 + enemy->at.owned);
    activate(inputs, IN_STANDING + standing_band(game, me));
    activate(inputs, IN_END + BAND(END_BAND, (ROUNDS - game->round) / 10));
    int here = maze.mine_at[own->at.cell];
    if (here != NOWHERE) activate(inputs, IN_UNDERFOOT + status_of(&game->mines[here], me));
}

#endif
