/* Strategies of fixed rules: farm to some experience, perhaps heal and guard, and then attack the towers.
   The lower rungs follow one, and the searches expect that the enemy may. */
#ifndef ROUTINE_H
#define ROUTINE_H

#include "race.h"

/* A squad's numbers, from which its goal is chosen. */
typedef struct {
    int members, size, hp, full_hp;
    float attack, blows; /* The mean attack, and the squad's blows in a round. */
    float siege;         /* What it deals to a tower in a round. */
    Cell middle;
} Squad;

static inline Squad muster(const Game *game, int camp, int members) {
    const Unit *heroes = heroes_of(game, camp);
    Squad squad = {.members = members, .middle = middle_of(heroes, members)};
    for (int at = 0; at < TEAM; at++) {
        if (!(members >> at & 1)) continue;
        squad.size++, squad.hp += heroes[at].hp, squad.full_hp += heroes[at].full_hp;
        squad.attack += heroes[at].attack, squad.blows += heroes[at].kind == ASSASSIN ? 1 : 0.5f;
        squad.siege += siege_damage(heroes[at].kind, heroes[at].attack, heroes[at].ranks[BUFF]);
    }
    squad.attack /= squad.size;
    return squad;
}

static inline float rounds_to(const Squad *squad, int goal) {
    return distance(squad->middle, HOMES[goal]) / 5;
}

static inline float own_race(const Game *game, int camp, const Squad *squad) {
    float arrivals[2] = {rounds_to_range(squad->middle, tower_of(!camp, 0)),
                         rounds_to_range(squad->middle, tower_of(!camp, 1))};
    return race_rounds(game, !camp, arrivals, squad->siege);
}

/* The experience that a den gives for each round of walking, waiting and fighting. */
static inline float den_yield(const Game *game, int camp, const Squad *squad, int den, float walk) {
    const Unit *monster = &game->units[den];
    float wait = game->camps[camp].den_returns[den] - game->round;
    float fight = monster->full_hp / (squad->blows * at_least(squad->attack - monster->defence, 5));
    return STATS[monster->kind].bounty / (at_least(walk, wait) + fight + 1);
}

static inline int best_den(const Game *game, int camp, const Squad *squad, int except) {
    int best = FIRST_MONSTER;
    float most = 0, anchor = game->camps[camp].routine.reckons * (towers_left(game, camp) == 1 ? 2 : 0.5f);
    Cell home = HOMES[tower_of(camp, !game->units[tower_of(camp, 0)].alive)];
    for (int den = FIRST_MONSTER; den < FIRST_HERO; den++) {
        if (den == except || (game->units[den].kind >= DRAGON && squad->hp < 900)) continue;
        float walk = rounds_to(squad, den), yield = den_yield(game, camp, squad, den, 2 * walk);
        yield /= 1 + anchor * gap(home, HOMES[den]) / (70 * 70);
        if (yield > most) most = yield, best = den;
    }
    return best;
}

static inline int nearest_tower(const Game *game, int owner, Cell cell) {
    int first = tower_of(owner, 0);
    if (towers_left(game, owner) == 1) return first + !game->units[first].alive;
    return first + (gap(cell, HOMES[first + 1]) < gap(cell, HOMES[first]));
}

/* The tower to attack or guard while the enemy threatens one or lies dead, and otherwise NOBODY.
   It gives up a tower that it cannot reach in time, and waits at the other. */
static inline int reckon(const Game *game, int camp, const Squad *squad) {
    const Camp *own = &game->camps[camp];
    int dead = 0, tower = nearest_tower(game, camp, own->contact),
        target = nearest_tower(game, !camp, squad->middle);
    bool is_last = towers_left(game, camp) == 1;
    for (int at = 0; at < TEAM; at++) dead += own->sightings[at].returns > game->round;
    bool threatened = game->round < own->contact_round + (is_last ? 16 : 3) &&
                      gap(own->contact, HOMES[tower]) <= (is_last ? 70 * 70 : 15 * 15);
    if (!threatened && dead < 3) return NOBODY;
    float race = own_race(game, camp, squad);
    if (race < enemy_race(game, camp) - 2 && squad->hp > 25 * race) return target;
    if (dead >= 3) return NOBODY;
    float falls = game->units[tower].hp / enemy_siege_damage(game, camp);
    return is_last || rounds_to_range(squad->middle, tower) < falls ? tower : tower ^ 1;
}

static inline bool plan_holds(const Game *game, const Camp *own) {
    int goal = own->routine.plan;
    if (game->round >= own->routine.plan_ends) return false;
    return is_monster(goal) ? own->den_returns[goal] < game->round + 8 : game->units[goal].alive;
}

static inline int routine_goal(const Game *game, int camp, const Squad *squad, int current) {
    const Camp *own = &game->camps[camp];
    const Routine *routine = &own->routine;
    int spring = FIRST_SPRING + camp, health = 100 * squad->hp / squad->full_hp;
    int urgent = routine->reckons ? reckon(game, camp, squad) : NOBODY;
    if (plan_holds(game, own) && (urgent == NOBODY || !is_monster(routine->plan))) return routine->plan;
    if (urgent != NOBODY) return urgent;
    if (health < routine->heal_percent || (current == spring && health < 95)) return spring;
    for (int tower = tower_of(camp, 0); tower <= tower_of(camp, 1); tower++) {
        int age = game->round - own->contact_round;
        bool threatened = towers_left(game, camp) == 1
                              ? age < 25 && gap(own->contact, HOMES[tower]) < 75 * 75
                              : age < 3 && gap(own->contact, HOMES[tower]) <= lota_VIEW;
        if (game->units[tower].alive && threatened &&
            distance(squad->middle, HOMES[tower]) < routine->guard_distance)
            return tower;
    }
    if (own->experience < routine->push_experience)
        return is_monster(current) && own->den_returns[current] < game->round
                   ? current
                   : best_den(game, camp, squad, NOBODY);
    int first = tower_of(!camp, routine->first_tower);
    return game->units[first].alive ? first : first ^ 1;
}

static inline Task routine_task(const Game *game, int camp, const Squad *squad, int current) {
    const Routine *routine = &game->camps[camp].routine;
    int goal = routine_goal(game, camp, squad, current);
    bool finishes = is_tower(goal) && game->units[goal].camp != camp && game->units[goal].hp < 400;
    return (Task){.goal = goal,
                  .next_goal = is_monster(goal) ? best_den(game, camp, squad, goal) : goal,
                  .fights = routine->fights && !finishes,
                  .spends = routine->spends};
}

static inline Routine random_routine(uint64_t *random) {
    static const int PUSHES[] = {0, 0, 500, 900, 1300, 2000, 3000, 4000, 6000, 8000};
    Routine routine = {.push_experience = PUSHES[random_below(random, 10)]};
    routine.heal_percent = random_below(random, 45);
    routine.guard_distance = random_below(random, 3) == 0 ? 40 + random_below(random, 80) : 0;
    routine.reckons = !routine.guard_distance && random_below(random, 4) > 0;
    routine.first_tower = random_below(random, 4) > 0;
    routine.fights = random_below(random, 4) > 0;
    routine.spends = random_below(random, 4) == 0;
    return routine;
}

#endif
