/* All that a bot keeps from round to round, and its choice of every hero's post. */
#ifndef COMMANDER_H
#define COMMANDER_H

#include "posts.h"
#include "script.h"
#include "siege.h"
#include "treasury.h"

typedef struct {
    Doctrine doctrine;
    Belief belief;
    Siege siege;
    Units miners;
    float earnings[HEROES]; /* What each miner adds to its mine, for the treasury. */
    uint64_t random;
} Commander;

/* Sets the post of each of the camp's heroes. */
typedef void Strategy(Commander *commander);

static inline void start_commander(Commander *commander, const Doctrine *doctrine, int camp, uint64_t seed) {
    *commander = (Commander){.doctrine = *doctrine, .random = seed};
    start_belief(&commander->belief, camp);
}

/* Heroes near the base stay there while they have seen invaders lately. */
static inline Units post_guards(Commander *commander, Units heroes) {
    const Doctrine *doctrine = &commander->doctrine;
    Belief *belief = &commander->belief;
    Game *game = &belief->game;
    Cell base = BASE_CELLS[belief->camp];
    Units invaders = 0, guards = 0;
    for (EACH(slot, within(game, game->present & team_of(!belief->camp), base,
                           (int)squared(least(doctrine->alarm_range, 36))))) {
        if (game->round - belief->seen_in[slot] <= 6) invaders |= only(slot);
    }
    if (total_power(doctrine, game, invaders) <= doctrine->base_power) return 0;
    for (EACH(slot, heroes)) {
        if (rounds_to(game, slot, HOME) > doctrine->guard_rounds) continue;
        game->units[slot].post = HOME;
        guards |= only(slot);
    }
    return guards;
}

/* A base's wounds hardly heal, so a camp that is ahead in property gives up mines to keep it safe. */
static inline Units post_lookouts(Commander *commander, Units heroes) {
    const Doctrine *doctrine = &commander->doctrine;
    Belief *belief = &commander->belief;
    Game *game = &belief->game;
    float damage = 1 - health(&game->units[FIRST_BASE + belief->camp]);
    float lead = game->gold[belief->camp] + army_worth(game, belief->camp) - belief->enemy_property;
    int garrison = (int)(lead * damage / doctrine->garrison_lead);
    bool wants_scouter = belief->enemy_property * (1 + 4 * damage) >= doctrine->lookout_worth;
    Units lookouts = 0;
    for (EACH(slot, heroes)) {
        if (game->units[slot].kind == SCOUTER ? !wants_scouter : garrison-- <= 0) continue;
        wants_scouter &= game->units[slot].kind != SCOUTER;
        game->units[slot].post = LOOKOUT;
        lookouts |= only(slot);
    }
    return lookouts;
}

/* Posts the besiegers, the guards and the lookouts, and says whether the rest are due to be shared out among
   the mines. */
static inline bool choose_miners(Commander *commander) {
    Belief *belief = &commander->belief;
    const Doctrine *doctrine = &commander->doctrine;
    Siege *siege = &commander->siege;
    int round = belief->game.round;
    if (!siege->party && round > siege->ended_in + 5 && is_time_for_siege(belief, doctrine))
        begin_siege(siege, belief, doctrine);
    Units miners = belief->game.present & team_of(belief->camp) & ~lead_siege(siege, belief, doctrine);
    miners &= ~post_guards(commander, miners);
    miners &= ~post_lookouts(commander, miners & ~siege->party);
    bool is_due = miners != commander->miners || round % 3 == 0;
    commander->miners = miners;
    return is_due;
}

static inline void choose_posts(Commander *commander) {
    if (choose_miners(commander))
        assign_mines(&commander->belief, &commander->doctrine, commander->miners, commander->earnings);
}

#endif
