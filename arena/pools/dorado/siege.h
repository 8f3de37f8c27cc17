/* When to attack the enemy's base, and with whom. The heroes leave their mines so as to reach the rally point
   together. */
#ifndef SIEGE_H
#define SIEGE_H

#include "belief.h"
#include "storm.h"

enum { LONGEST_SIEGE = 45 }; /* In rounds. */

typedef struct {
    Units party;     /* It is empty between sieges. */
    int storm_round; /* When the party is due to leave the rally point. */
    int ended_in;
    bool is_storming;
    float blows; /* The party's first blows, as they were reckoned at the start. */
} Siege;

/* A party strikes once in any case, and again for as long as it can hold off the defenders. An unseen enemy
   may have bought levels, so its power is scaled up to its likely property. */
static inline bool would_raze(const Belief *belief, const Doctrine *doctrine, Units party) {
    const Game *game = &belief->game;
    int enemy = !belief->camp;
    float defence = 0;
    for (EACH(slot, game->present & team_of(enemy))) defence += fresh_power(doctrine, &game->units[slot]);
    defence *= sqrtf(greatest(least(belief->enemy_property, 11000) / larger(army_worth(game, enemy), 1), 1));
    float odds = total_power(doctrine, game, party) / (defence + doctrine->walls);
    return first_blows(game, doctrine, party) * (doctrine->sure_blows + doctrine->later_blows * odds) >=
           game->units[FIRST_BASE + enemy].hp;
}

static inline bool is_time_for_siege(const Belief *belief, const Doctrine *doctrine) {
    const Game *game = &belief->game;
    int camp = belief->camp, property = game->gold[camp] + army_worth(game, camp);
    if (would_raze(belief, doctrine, living(game, camp))) return true;
    if (count_of(game->present & team_of(camp) & ~game->alive) > 1) return false;
    return property >= doctrine->siege_worth ||
           (game->round > ROUNDS - 200 && property < belief->enemy_property);
}

/* The nearest heroes join until they are enough. Masters and Scouters do little, so nobody waits for them. */
static inline void begin_siege(Siege *siege, const Belief *belief, const Doctrine *doctrine) {
    const Game *game = &belief->game;
    Units heroes = living(game, belief->camp), party = 0;
    int wait = 0;
    for (int rounds = 0; party != heroes && !would_raze(belief, doctrine, party); rounds++)
        for (EACH(slot, heroes & ~party)) {
            if (rounds_to(game, slot, RALLY) > rounds) continue;
            party |= only(slot);
            if (is_melee(&game->units[slot])) wait = rounds;
        }
    *siege = (Siege){.storm_round = game->round + wait + 2};
    for (EACH(slot, heroes)) siege->party |= (Units)(rounds_to(game, slot, RALLY) <= wait + 2) << slot;
    siege->blows = first_blows(game, doctrine, siege->party);
}

/* Sets the posts of the heroes that the siege needs by now, and gives that set. */
static inline Units lead_siege(Siege *siege, Belief *belief, const Doctrine *doctrine) {
    Game *game = &belief->game;
    int rounds_left = siege->storm_round - game->round;
    Units needed = 0, awaited = 0;
    for (EACH(slot, siege->party)) {
        float way = rounds_to(game, slot, RALLY);
        if (!has(game->alive, slot) || way > (siege->is_storming ? 12 : rounds_left + doctrine->patience))
            siege->party &= ~only(slot);
        if (way > 1 && is_melee(&game->units[slot])) awaited |= only(slot);
        if (game->units[slot].post >= RALLY || way >= rounds_left - 4) needed |= only(slot);
    }
    bool is_spent = first_blows(game, doctrine, siege->party) <
                    (siege->is_storming ? doctrine->siege_grit : doctrine->quorum) * siege->blows;
    if ((is_spent && !would_raze(belief, doctrine, siege->party)) || rounds_left < -LONGEST_SIEGE)
        siege->party = 0;
    if (siege->party) siege->ended_in = game->round;
    siege->is_storming |= !(awaited & siege->party);
    for (EACH(slot, needed & siege->party)) game->units[slot].post = siege->is_storming ? SIEGE : RALLY;
    return needed & siege->party;
}

#endif
