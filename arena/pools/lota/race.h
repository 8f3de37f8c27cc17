/* Estimates of the race: how soon each camp could destroy the other's towers, if nobody stood in its way. */
#ifndef RACE_H
#define RACE_H

#include "game.h"

/* What a hero deals to a tower in a round. An Archer's buff lasts for most of a siege. */
static inline float siege_damage(int kind, int attack, int buff_rank) {
    int blow = attack - STATS[TOWER].defence + (kind == ARCHER) * 9 * buff_rank;
    return kind == ASSASSIN ? blow : blow / 2.0f;
}

/* The rounds until the owner's last tower falls, given those in which the attackers can reach each. */
static inline float race_rounds(const Game *game, int owner, const float arrivals[2], float damage) {
    const float between_towers = 9;
    const Unit *towers = &game->units[tower_of(owner, 0)];
    float walk = towers_left(game, owner) == 2 ? at_most(arrivals[0], arrivals[1]) + between_towers
                                               : arrivals[towers[1].alive];
    return at_least(walk, 0) + (towers[0].hp + towers[1].hp) / damage;
}

static inline float rounds_to_range(Cell from, int tower) {
    return at_least(distance(from, HOMES[tower]) - 9, 0) / 5;
}

/* The soonest that the average enemy hero can reach a tower, by what the camp remembers. It is negative if
   they could have been there by now. */
static inline float enemy_arrival(const Game *game, int camp, int tower) {
    const Camp *own = &game->camps[camp];
    float from_spring = rounds_to_range(HOMES[FIRST_SPRING + !camp], tower);
    float from_contact = rounds_to_range(own->contact, tower), total = 0;
    for (const Sighting *sighting = own->sightings; sighting < own->sightings + TEAM; sighting++) {
        float round = sighting->returns ? sighting->returns + from_spring
                                        : larger(own->contact_round, 0) + from_contact;
        total += at_least(round - game->round, -20);
    }
    return total / TEAM;
}

/* An enemy that has been out of sight for long is taken to have grown. */
static inline float enemy_siege_damage(const Game *game, int camp) {
    float total = 0;
    for (int at = 0; at < TEAM; at++) {
        const Sighting *sighting = &game->camps[camp].sightings[at];
        const Stats *stats = &STATS[sighting->kind];
        int unseen = game->round - larger(larger(sighting->round, sighting->returns), 0);
        int level = smaller(sighting->level + larger(unseen, 0) / 20, lota_TOP_LEVEL);
        total +=
            siege_damage(sighting->kind, stats->attack + level * stats->attack_gain, sighting->ranks[BUFF]);
    }
    return total;
}

static inline float enemy_race(const Game *game, int camp) {
    float arrivals[2] = {enemy_arrival(game, camp, tower_of(camp, 0)),
                         enemy_arrival(game, camp, tower_of(camp, 1))};
    return race_rounds(game, camp, arrivals, enemy_siege_damage(game, camp));
}

#endif
