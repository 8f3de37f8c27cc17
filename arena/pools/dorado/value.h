/* The worth of a position in gold, for the end of a rollout. */
#ifndef VALUE_H
#define VALUE_H

#include "doctrine.h"
#include "round.h"

enum { VICTORY = 20000 };

/* What is lost by a hero's being away from its post, wounded or unable to cast. */
static inline float hero_loss(const Game *game, const Doctrine *doctrine, int slot) {
    const Unit *hero = &game->units[slot];
    float rounds = rounds_to(game, slot, hero->post) * (hero->post == RALLY ? doctrine->haste : 1);
    if (has(game->alive, slot)) {
        bool at_home = gap(hero->cell, BASE_CELLS[camp_of(slot)]) <= BASE_REACH;
        rounds += (1 - health(hero)) * (at_home ? 7 : doctrine->wound_rounds);
        float wait =
            greatest(hero->next_skill - game->round, (STATS[hero->kind].skill_mana - hero->mana) / 2.0f);
        rounds +=
            doctrine->skill_rounds * (positive_part(wait) / 10 + (float)(FULL_MANA - hero->mana) / FULL_MANA);
    }
    float loss = rounds * doctrine->wage * mining_rate(hero);
    /* A besieger keeps the mana for two hammer attacks on the base. */
    if (hero->kind == HAMMERGUARD && hero->post >= RALLY)
        loss += doctrine->thrift * hammer_damage(hero) * positive_part(2 - hero->mana / 60.0f);
    return loss;
}

static inline float camp_value(const Game *game, const Doctrine *doctrine, int camp) {
    float value = game->gold[camp];
    for (EACH(slot, game->present & team_of(camp))) value -= hero_loss(game, doctrine, slot);
    return value;
}

/* A base's last hit points matter most. */
static inline float base_loss(const Game *game, const Doctrine *doctrine, int camp) {
    float damage = BASE_HP - game->units[FIRST_BASE + camp].hp;
    return doctrine->base_hp_gold * damage * (0.5f + damage / BASE_HP) + (damage >= BASE_HP ? VICTORY : 0);
}

static inline float lead_in_bases(const Game *game, const Doctrine *doctrine, int camp) {
    return base_loss(game, doctrine, !camp) - base_loss(game, doctrine, camp);
}

/* All but the bases. It also pays out the mines once more, to see who holds them, and so spoils the game. */
static inline float final_value(Game *game, const Doctrine *doctrine, int camp) {
    float value = camp_value(game, doctrine, camp) - camp_value(game, doctrine, !camp);
    game->gold[0] = game->gold[1] = 0;
    mine_gold(game);
    return value + doctrine->hold_rounds * (game->gold[camp] - game->gold[!camp]);
}

#endif
