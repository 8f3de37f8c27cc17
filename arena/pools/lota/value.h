/* The value network, which predicts the outcome from a whole position, with nothing hidden. */
#ifndef VALUE_H
#define VALUE_H

#include "network.h"
#include "race.h"
#include "turn.h"

typedef struct {
    Trunk trunk;
    float head[SECOND_LAYER + 1];
} Value;

#include "value_weights.h"

enum { CAMP_INPUTS = 45 };

/* A win is worth this much less for each round that it takes. */
static const float DISCOUNT = 0.998f;

static inline float rounds_away(const Game *game, int index, Cell goal) {
    const Unit *hero = &game->units[index];
    float pace = hero->kind == FIGHTER ? 3.1f : hero->kind == ARCHER ? 4.9f : 4.4f;
    if (hero->alive) return distance(hero->cell, goal) / pace;
    return hero->returns - game->round + 1 + distance(HOMES[index], goal) / pace;
}

static inline void describe_hero(float *input, const Game *game, int index) {
    const Unit *hero = &game->units[index];
    float progress = hero->level < lota_TOP_LEVEL ? hero->experience / (100.0f + 25 * hero->level) : 0;
    input[0] += hero->level / 15.0f - 0.2f, input[1] += progress / 4,
        input[2] += smaller(hero->level, 3) / 8.0f - 0.2f;
    input[3] += 0.2f * (hero->kind == ASSASSIN), input[4] += 0.2f * (hero->kind == FIGHTER);
    for (int skill = 0; skill < SKILLS; skill++) input[5 + skill] += hero->ranks[skill] / 10.0f;
    input[8] += hero->points / 5.0f;
    for (int at = 0; at < FIRST_SPRING; at++) {
        const Unit *tower = &game->units[as_seen_by(hero->camp, at)];
        if (!tower->alive) continue;
        float rounds = rounds_away(game, index, tower->cell);
        input[9 + at] += rounds / 50 - 0.25f, input[13 + at] += 0.4f * nearness(rounds, 4);
    }
    if (!hero->alive) {
        input[17] += 0.4f, input[18] += (hero->returns - game->round) / 60.0f;
        return;
    }
    input[19] += hero->hp / 700.0f - 0.3f, input[20] += 0.5f * nearness(hero->hp, 100),
        input[21] += hero->mana / 400.0f - 0.25f;
    input[22] += can_cast(game, hero, STRIKE) * hero->ranks[STRIKE] / 8.0f;
    input[23] += can_cast(game, hero, BUFF) * hero->ranks[BUFF] / 8.0f;
    input[24] += larger(hero->buff_ends - game->round, 0) * hero->buff_rank / 80.0f;
    input[25] += 0.2f * (game->round < hero->next_attack);
    input[26] += 0.3f * nearness(distance(hero->cell, HOMES[FIRST_SPRING + hero->camp]), 30);
    input[37] += can_cast(game, hero, TRICK) * hero->ranks[TRICK] / 8.0f;
    input[38] += larger(hero->next_casts[BUFF] - game->round, 0) / 80.0f;
    input[39] += at_most(rainfall(game, !hero->camp, hero->cell, game->round), hero->hp) / 400;
}

/* The rounds in which the whole camp could destroy the enemy's towers. */
static inline float team_race(const Game *game, int camp) {
    float arrivals[2] = {0, 0}, damage = 0;
    for (int index = first_hero(camp); index < first_hero(camp) + TEAM; index++) {
        const Unit *hero = &game->units[index];
        damage += siege_damage(hero->kind, hero->attack, hero->ranks[BUFF]);
        for (int at = 0; at < 2; at++)
            arrivals[at] += rounds_away(game, index, HOMES[tower_of(!camp, at)]) / TEAM;
    }
    return race_rounds(game, !camp, arrivals, damage);
}

/* Gives the middle of the camp's living heroes. */
static inline Cell describe_camp(float *input, const Game *game, int camp) {
    const Unit *heroes = heroes_of(game, camp);
    Cell middle = living(heroes) ? middle_of(heroes, living(heroes)) : HOMES[FIRST_SPRING + camp];
    for (int at = 0; at < TEAM; at++) {
        describe_hero(input, game, first_hero(camp) + at);
        if (heroes[at].alive) input[27] += at_most(distance(heroes[at].cell, middle), 40) / 100;
    }
    for (int at = 0; at < 2; at++) {
        const Unit *tower = &game->units[tower_of(camp, at)];
        input[28 + at] = !tower->alive, input[30 + at] = (1000 - tower->hp) / 600.0f;
    }
    input[32] = (middle.x - 75) / (camp ? -40.0f : 40.0f),
    input[33] = (middle.y - 75) / (camp ? -40.0f : 40.0f);
    input[34] = nearness(game->round - game->camps[camp].contact_round, 12);
    for (int den = FIRST_MONSTER; den < FIRST_HERO; den++) {
        const Unit *monster = &game->units[den];
        if (!monster->alive) continue;
        float bounty = STATS[monster->kind].bounty, apart = gap(middle, monster->cell);
        input[35] += bounty * 2 / (600 + apart);
        if (apart <= lota_VIEW)
            input[36] += bounty * (monster->full_hp - monster->hp) / monster->full_hp / 200;
    }
    float race = team_race(game, camp);
    input[40] = race / 20 - 2, input[41] = 2 * nearness(race, 15);
    input[42] = game->camps[camp].is_loose, input[43] = game->camps[camp].follows_routine;
    input[44] = game->camps[camp].major == TRICK;
    return middle;
}

static inline void describe_game(float *input, const Game *game, int camp) {
    memset(input, 0, INPUTS * sizeof *input);
    float apart = distance(describe_camp(input, game, camp), describe_camp(input + CAMP_INPUTS, game, !camp));
    input += 2 * CAMP_INPUTS;
    input[0] = apart / 50 - 1, input[1] = 2 * nearness(apart, 14);
    input[2] = smaller(game->round, 200) / 60.0f - 1, input[3] = nearness(lota_ROUNDS - game->round, 50);
    input[4] = camp ? -0.5f : 0.5f;
}

/* Makes the description that the other camp would give. */
static inline void swap_camps(float *input) {
    for (int at = 0; at < CAMP_INPUTS; at++) {
        float own = input[at];
        input[at] = input[CAMP_INPUTS + at], input[CAMP_INPUTS + at] = own;
    }
    input[2 * CAMP_INPUTS + 4] *= -1;
}

static inline float apply_value(Activations *units) {
    apply_trunk(&VALUE.trunk, units);
    float sum = VALUE.head[SECOND_LAYER];
    for (int at = 0; at < SECOND_LAYER; at++) sum += VALUE.head[at] * units->second[at];
    return sum / sqrtf(1 + sum * sum);
}

/* From -1 to 1. Both camps' estimates are averaged, which cancels some of the network's error. */
static inline float evaluate(const Game *game, int camp) {
    if (is_over(game)) return outcome(game, camp);
    Activations units;
    describe_game(units.inputs, game, camp);
    float own = apply_value(&units);
    swap_camps(units.inputs);
    return (own - apply_value(&units)) / 2;
}

#endif
