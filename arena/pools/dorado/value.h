/* The worth of a position in gold, for the end of a rollout. */
#ifndef VALUE_H
#define VALUE_H

#include "doctrine.h"
#include "round.h"

enum { VICTORY = 20000 };

/* What is lost by a hero's being away from its post, wounded or unable to cast. */
static inline float hero_loss(const Game *game, const Doctrine *doctrine, int slot) {
    const Unit *hero = &game->units[slot];
    float rounds = rounds_to(game, slot, hero->post);
    if (has(game->alive, slot)) {
        bool at_home = gap(hero->cell, BASE_CELLS[camp_of(slot)]) <= BASE_REACH;
        rounds += (1 - health(hero)) * (at_home ? 7 : doctrine->wound_rounds);
        float wait =
            greatest(hero->next_skill - game->round, (STATS[hero->kind].skill_mana - hero->mana) / 2.0f);
        rounds +=
            doctrine->skill_rounds * (positive_part(wait) / 10 + (float)(FULL_MANA - hero->mana) / FULL_MANA);
    }
    return rounds * doctrine->wage * mining_rate(hero);
}

/* A base's last hit points matter most. */
static inline float camp_value(const Game *game, const Doctrine *doctrine, int camp) {
    if (!has(game->alive, FIRST_BASE + camp)) return -VICTORY;
    float damage = BASE_HP - game->units[FIRST_BASE + camp].hp;
    float value = game->gold[camp] - doctrine->base_hp_gold * damage * (0.5f + damage / BASE_HP);
    for (EACH(slot, game->present & team_of(camp))) value -= hero_loss(game, doctrine, slot);
    return value;
}

/* It also pays out the mines once more, to see who holds them, and so spoils the game. */
static inline float final_value(Game *game, const Doctrine *doctrine, int camp) {
    float value = camp_value(game, doctrine, camp) - camp_value(game, doctrine, !camp);
    game->gold[0] = game->gold[1] = 0;
    mine_gold(game);
    return value + doctrine->hold_rounds * (game->gold[camp] - game->gold[!camp]);
}

#endif
