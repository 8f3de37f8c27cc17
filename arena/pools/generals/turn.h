/* A turn in the making, and what it knows about the danger to its own main. */
#ifndef TURN_H
#define TURN_H

#include "threat.h"

/* Whether the bot looks at all at what the enemy could do to its main. */
static const int WARY = 1; // tune: 0 to 1
/* The rounds of income that the enemy is credited with when the main chooses to go somewhere. */
static const double CAUTION = 1.0; // tune: 0 to 6

typedef struct {
    Game *game;
    Stacks mine, theirs;
    int enemy_coins, enemy_income; /* The coins are those that the enemy will have in their next turn. */
    bool main_is_done;             /* It has made its move, or is to stay where it is. */
} Turn;

static inline Turn begin_turn(Game *game) {
    int enemy = !game->mover, income = income_of(game, enemy);
    return (Turn){game, stacks_of(game, game->mover), stacks_of(game, enemy),
                  game->sides[enemy].coins + (enemy == 0 ? income : 0), income, false};
}

/* The coins that the enemy lacks to take such a main, up to `most`. The main is safe if that is positive. */
static inline int shortfall(const Turn *turn, Garrison garrison, int most) {
    const Game *game = turn->game;
    if (!WARY) return most;
    if (game->mover == 1) garrison.soldiers += (int)trait_of(&game->generals[1], PRODUCTION);
    return capture_price(game, !game->mover, &turn->theirs, garrison, turn->enemy_coins + most) - turn->enemy_coins;
}

static inline bool is_safe(const Turn *turn) { return shortfall(turn, garrison_of(turn->game, turn->game->mover), 1) > 0; }

/* Whether the main would be safe, with a margin, if it stood on that cell with those soldiers. */
static inline bool is_prudent(const Turn *turn, int cell, int soldiers) {
    Garrison garrison = garrison_of(turn->game, turn->game->mover);
    int margin = 1 + (int)(CAUTION * turn->enemy_income);
    return shortfall(turn, (Garrison){cell, soldiers, garrison.defence}, margin) >= margin;
}

/* Whether a leader on `from` could follow its soldiers to the next cell. */
static inline bool can_escort(const Game *game, int from, int to) {
    return moves_left(game) && general_on(game, from)->steps && can_land(game, from, to) && !is_frozen(game, from);
}

static inline void escort(Game *game, int from, int to) {
    move_army(game, from, to, game->army[from] - 1);
    walk(game, from, to, 1);
}

#endif
