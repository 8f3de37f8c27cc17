/* When to attack the enemy's base. The heroes leave their mines so as to reach the rally point together. */
#ifndef SIEGE_H
#define SIEGE_H

#include "belief.h"

/* The rounds for which the party waits for a straggler. */
enum { PATIENCE = 14 };

typedef struct {
    Units party;     /* It is empty between sieges. */
    int storm_round; /* When the party is due to leave the rally point. */
    int ended_in;
    bool is_storming;
    float power; /* The party's, at the start. */
} Siege;

/* An unseen enemy may have bought levels, so its power is scaled up to its likely property. */
static inline bool is_time_for_siege(const Belief *belief, const Doctrine *doctrine) {
    const Game *game = &belief->game;
    int camp = belief->camp, property = game->gold[camp] + army_worth(game, camp);
    float enemy = 0, walls = doctrine->siege_power * health(&game->units[FIRST_BASE + !camp]);
    for (EACH(slot, game->present & team_of(!camp))) enemy += fresh_power(doctrine, &game->units[slot]);
    enemy *= sqrtf(greatest(least(belief->enemy_property, 11000) / larger(army_worth(game, !camp), 1), 1));
    if (total_power(doctrine, game, living(game, camp)) >= doctrine->siege_odds * enemy + walls) return true;
    if (living(game, camp) != (game->present & team_of(camp))) return false;
    return property >= doctrine->siege_worth ||
           (game->round > ROUNDS - 150 && property < belief->enemy_property);
}

static inline void begin_siege(Siege *siege, const Belief *belief, const Doctrine *doctrine) {
    const Game *game = &belief->game;
    float longest = 0;
    siege->is_storming = false;
    siege->party = living(game, belief->camp);
    for (EACH(slot, siege->party)) longest = greatest(longest, rounds_to(game, slot, RALLY));
    siege->storm_round = game->round + (int)longest + 2;
    siege->power = total_power(doctrine, game, siege->party);
}

/* Sets the posts of the heroes that the siege needs by now, and gives that set. */
static inline Units lead_siege(Siege *siege, Belief *belief, const Doctrine *doctrine) {
    Game *game = &belief->game;
    int rounds_left = siege->storm_round - game->round;
    Units needed = 0, gathered = 0;
    for (EACH(slot, siege->party)) {
        float way = rounds_to(game, slot, RALLY);
        if (!has(game->alive, slot) || way > (siege->is_storming ? 12 : rounds_left + PATIENCE))
            siege->party &= ~only(slot);
        if (way <= 1) gathered |= only(slot);
        if (game->units[slot].post >= RALLY || way >= rounds_left - 5) needed |= only(slot);
    }
    bool is_spent = total_power(doctrine, game, siege->party) <
                    (siege->is_storming ? doctrine->siege_grit : doctrine->quorum) * siege->power;
    if (siege->party && ((is_spent && game->units[FIRST_BASE + !belief->camp].hp > 400) || rounds_left < -60))
        siege->party = 0;
    if (siege->party) siege->ended_in = game->round;
    siege->is_storming |= gathered == siege->party;
    for (EACH(slot, needed & siege->party)) game->units[slot].post = siege->is_storming ? SIEGE : RALLY;
    return needed & siege->party;
}

#endif
