/* A turn in the making, and what it knows about the danger to its own main. */
#ifndef TURN_H
#define TURN_H

#include "threat.h"

/* Whether the bot looks at all at what the enemy could do to its main. */
static const int WARY = 1; // tune: 0 to 1
/* The rounds of income that the enemy is credited with when the main chooses to go somewhere. */
static const double CAUTION = 0.15; // tune: 0 to 3

/* The rounds of income that count towards being armed. */
static const double ARMING_ROUNDS = 4.5; // tune: 0 to 10

typedef struct {
    Game *game;
    Stacks mine, theirs;
    int enemy_coins, enemy_income; /* The coins are those that the enemy will have in their next turn. */
    int edge;                      /* 1 if only the mover is armed, -1 if only the enemy is, or else 0. */
    bool main_is_done;             /* It has made its move, or is to stay where it is. */
} Turn;

/* What a player's main would pay to take the other by one rush, wherever the two are now. */
static inline int duel_price(const Game *game, int player) {
    const General *main = &game->generals[player], *enemy = &game->generals[!player];
    Assault assault = {larger(game->army[main->cell] - 3, 1), 2, 1, main->ready[STRIKE] > game->round + 2};
    Garrison garrison = {enemy->cell, game->army[enemy->cell] + 2, trait_of(enemy, DEFENCE)};
    return RUSH_PRICE + skills_price(assault, garrison, 300);
}

/* A player is armed if they can soon pay that. An armed main can chase one that is not away from its wells.
 */
static inline bool is_armed(const Game *game, int player, int income) {
    return game->sides[player].coins + ARMING_ROUNDS * income >= duel_price(game, player);
}

static inline Turn begin_turn(Game *game) {
    int enemy = !game->mover, income = income_of(game, enemy);
    return (Turn){game,
                  stacks_of(game, game->mover),
                  stacks_of(game, enemy),
                  game->sides[enemy].coins + (enemy == 0 ? income : 0),
                  income,
                  is_armed(game, game->mover, income_of(game, game->mover)) - is_armed(game, enemy, income),
                  false};
}

/* The coins that the enemy lacks to take such a main, up to `most`. The main is safe if that is positive. */
static inline int shortfall(const Turn *turn, Garrison garrison, int most) {
    const Game *game = turn->game;
    if (!WARY) return most;
    if (game->mover == 1) garrison.soldiers += (int)trait_of(&game->generals[1], PRODUCTION);
    return capture_price(game, !game->mover, &turn->theirs, garrison, turn->enemy_coins + most) -
           turn->enemy_coins;
}

static inline bool is_safe(const Turn *turn) {
    return shortfall(turn, garrison_of(turn->game, turn->game->mover), 1) > 0;
}

/* Whether the main would be safe, with a margin, if it stood on that cell with those soldiers. */
static inline bool is_prudent(const Turn *turn, int cell, int soldiers) {
    Garrison garrison = garrison_of(turn->game, turn->game->mover);
    int margin = 1 + (int)(CAUTION * turn->enemy_income);
    return shortfall(turn, (Garrison){cell, soldiers, garrison.defence}, margin) >= margin;
}

/* Whether a leader on `from` could follow its soldiers to the next cell. */
static inline bool can_escort(const Game *game, int from, int to) {
    return moves_left(game) && general_on(game, from)->steps && can_land(game, from, to) &&
           !is_frozen(game, from);
}

static inline void escort(Game *game, int from, int to) {
    move_army(game, from, to, game->army[from] - 1);
    walk(game, from, to, 1);
}

#endif
