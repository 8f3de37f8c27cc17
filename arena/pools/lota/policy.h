/* The policy network, which chooses a squad's task from what its camp knows.
   It sees the map as camp 0 does. */
#ifndef POLICY_H
#define POLICY_H

#include "network.h"
#include "routine.h"

/* A goal's score is an output of its own, plus its traits weighted by other outputs. */
enum { DEN_WALK, DEN_WAIT, DEN_YIELD, OTHER_WALK, IS_CURRENT, NEAR_CONTACT, TRAITS };
enum {
    OUT_TRAITS = GOALS,
    OUT_FIGHTS = OUT_TRAITS + TRAITS,
    OUT_SPENDS = OUT_FIGHTS + 2,
    OUTPUTS = 2 * BLOCK /* The rest are unused. */
};

typedef struct {
    Trunk trunk;
    float head[(SECOND_LAYER + 1) * OUTPUTS];
} Policy;

#include "policy_weights.h"

typedef struct {
    Activations units;
    float traits[TRAITS][GOALS];
    float scores[OUTPUTS]; /* Goals are numbered as camp 0 sees them. */
} Opinion;

static const float FORBIDDEN = -1000;

static inline float *describe_squad(float *input, const Game *game, int camp, const Squad *squad) {
    const Unit *heroes = heroes_of(game, camp);
    float weakest = 1, share = 1.0f / squad->size;
    for (int at = 0; at < TEAM; at++) {
        const Unit *hero = &heroes[at];
        if (!hero->alive)
            input[0] += 0.3f, input[1] += (hero->returns - game->round) / 60.0f;
        else if (!(squad->members >> at & 1))
            input[2] += 0.3f, input[3] += distance(hero->cell, squad->middle) / 200;
        if (!(squad->members >> at & 1)) continue;
        weakest = at_most(weakest, (float)hero->hp / hero->full_hp);
        input[4] += share * (hero->kind == ASSASSIN), input[5] += share * (hero->kind == FIGHTER);
        input[6] += share * hero->level / 3, input[7] += share * hero->mana / 100;
        for (int skill = 0; skill < SKILLS; skill++) input[8 + skill] += share * hero->ranks[skill] / 2;
        input[11] += can_cast(game, hero, STRIKE) * hero->ranks[STRIKE] / 8.0f;
        input[12] += can_cast(game, hero, BUFF) * hero->ranks[BUFF] / 8.0f;
        input[13] += larger(hero->buff_ends - game->round, 0) / 40.0f;
        input[14] += share * hero->points, input[15] += share * smaller(hero->experience, 300) / 150;
    }
    input[6] -= 1, input[7] -= 1;
    input[16] = squad->hp / 700.0f - 1.5f, input[17] = 3.0f * squad->hp / squad->full_hp - 2,
    input[18] = 2 * weakest - 1;
    input[19] = (squad->middle.x - 75) / (camp ? -40.0f : 40.0f),
    input[20] = (squad->middle.y - 75) / (camp ? -40.0f : 40.0f);
    input[21] = nearness(distance(squad->middle, HOMES[FIRST_SPRING + camp]), 25);
    return input + 22;
}

static inline float *describe_enemy(float *input, const Game *game, int camp, const Squad *squad) {
    const Camp *own = &game->camps[camp];
    for (int at = 0; at < TEAM; at++) {
        const Sighting *sighting = &own->sightings[at];
        const Unit *foe = &heroes_of(game, !camp)[at];
        if (sighting->round == LONG_AGO) continue;
        input[0] += 0.2f, input[1] += sighting->level / 15.0f;
        input[2] += 0.2f * (sighting->kind == ASSASSIN), input[3] += 0.2f * (sighting->kind == FIGHTER);
        input[4] += sighting->ranks[STRIKE] / 10.0f, input[5] += sighting->ranks[BUFF] / 10.0f;
        if (sighting->returns >= game->round) input[6] += 0.3f;
        if (sighting->returns) input[7] += larger(sighting->returns + 25 - game->round, 0) / 100.0f;
        if (!sighting->returns && sighting->round > game->round - 25)
            input[8] += 0.3f, input[9] += sighting->hp / 800.0f, input[10] += sighting->mana / 600.0f;
        if (!(own->seen >> at & 1)) continue;
        input[11] += 0.3f, input[12] += foe->hp / 800.0f, input[13] += 0.3f * is_buffed(game, foe);
        input[14] += can_cast(game, foe, STRIKE) * foe->ranks[STRIKE] / 8.0f;
        input[15] += 0.5f * nearness(distance(foe->cell, squad->middle), 10);
    }
    float age = game->round - own->contact_round, apart = distance(own->contact, squad->middle);
    input[16] = nearness(age, 4), input[17] = nearness(age, 12), input[18] = nearness(age, 30);
    input[19] = input[18] * apart / 50, input[20] = input[16] * nearness(apart, 20);
    return input + 21;
}

static inline float *describe_race(float *input, const Game *game, int camp, const Squad *squad) {
    float own = at_most(own_race(game, camp, squad), 90), enemy = at_most(enemy_race(game, camp), 90);
    *input++ = own / 25 - 1.5f;
    *input++ = enemy / 25 - 1.5f;
    *input++ = at_most(at_least((enemy - own) / 8, -1), 1);
    for (int at = 0; at < FIRST_SPRING; at++) {
        int tower = as_seen_by(camp, at);
        *input++ = game->units[tower].alive ? enemy_arrival(game, camp, tower) / 20 : 0;
    }
    return input;
}

static inline void describe_rains(float *input, const Game *game, int camp, const Squad *squad) {
    const Camp *own = &game->camps[camp];
    const Unit *heroes = heroes_of(game, camp), *foes = heroes_of(game, !camp);
    for (int at = 0; at < TEAM; at++) {
        const Unit *hero = &heroes[at];
        input[0] += own->sightings[at].ranks[TRICK] / 10.0f;
        if (own->seen >> at & 1) input[1] += can_cast(game, &foes[at], TRICK) * foes[at].ranks[TRICK] / 8.0f;
        if (!(squad->members >> at & 1)) continue;
        input[2] += can_cast(game, hero, TRICK) * hero->ranks[TRICK] / 8.0f;
        input[3] += larger(hero->next_casts[TRICK] - game->round, 0) / 80.0f;
        input[4] += larger(hero->next_casts[BUFF] - game->round, 0) / 80.0f;
    }
    if (own->seen) input[5] = __builtin_popcount(own->seen) * nearness(scatter_of(foes, own->seen), 2.5f) / 3;
    input[6] = own->is_loose;
    input[7] = own->major == TRICK, input[8] = own->major == STRIKE;
}

static inline void describe_position(float *input, const Game *game, int camp, const Squad *squad,
                                     int current) {
    const Camp *own = &game->camps[camp];
    memset(input, 0, INPUTS * sizeof *input);
    input = describe_enemy(describe_squad(input, game, camp, squad), game, camp, squad);
    for (int at = 0; at < FIRST_SPRING; at++) {
        int index = as_seen_by(camp, at);
        const Unit *tower = &game->units[index];
        float apart = distance(squad->middle, tower->cell),
              fresh = nearness(game->round - own->contact_round, 20);
        *input++ = !tower->alive;
        *input++ = tower->alive * (1000 - tower->hp) / 500.0f;
        *input++ = apart / 40 - 1.5f;
        *input++ = tower->alive * 2 * nearness(apart, 14);
        *input++ = tower->alive * 2 * fresh * nearness(distance(own->contact, tower->cell), 25);
        *input++ = fresh * distance(own->contact, tower->cell) / 50;
        *input++ = current == index;
    }
    *input++ = smaller(game->round, 200) / 60.0f - 1;
    *input++ = nearness(game->round, 30);
    *input++ = nearness(lota_ROUNDS - game->round, 50);
    *input++ = camp;
    *input++ = is_monster(current);
    *input++ = current == FIRST_SPRING + camp;
    *input++ = current == HUNT;
    *input++ = is_monster(current) && gap(squad->middle, HOMES[current]) <= 100 && game->units[current].alive
                   ? 2 - 2.0f * game->units[current].hp / game->units[current].full_hp
                   : 0;
    describe_rains(describe_race(input, game, camp, squad), game, camp, squad);
}

static inline bool is_open(const Game *game, int camp, const Squad *squad, int goal) {
    if (goal == HUNT) return game->round < game->camps[camp].contact_round + 8;
    if (goal == JOIN) return living(heroes_of(game, camp)) != squad->members;
    return is_tower(goal) ? game->units[goal].alive : is_monster(goal) || goal == FIRST_SPRING + camp;
}

static void consult_policy(Opinion *opinion, const Game *game, int camp, const Squad *squad, int current) {
    const Camp *own = &game->camps[camp];
    describe_position(opinion->units.inputs, game, camp, squad, current);
    apply_trunk(&POLICY.trunk, &opinion->units);
    apply_layer(POLICY.head, opinion->units.second, SECOND_LAYER, opinion->scores, OUTPUTS);
    memset(opinion->traits, 0, sizeof opinion->traits);
    opinion->traits[IS_CURRENT][as_seen_by(camp, current)] = 1;
    float fresh = nearness(game->round - own->contact_round, 12);
    for (int slot = 0; slot < FIRST_HERO; slot++) {
        int goal = as_seen_by(camp, slot);
        float walk = rounds_to(squad, goal);
        opinion->traits[is_monster(goal) ? DEN_WALK : OTHER_WALK][slot] = walk / 5;
        opinion->traits[NEAR_CONTACT][slot] = fresh * 900 / (900 + gap(own->contact, HOMES[goal]));
        if (!is_monster(goal)) continue;
        opinion->traits[DEN_WAIT][slot] = at_least(own->den_returns[goal] - game->round - walk, 0) / 5;
        opinion->traits[DEN_YIELD][slot] = den_yield(game, camp, squad, goal, walk) / 15;
    }
    for (int trait = 0; trait < TRAITS; trait++) {
        float weight = opinion->scores[OUT_TRAITS + trait];
        for (int slot = 0; slot < GOALS; slot++)
            opinion->scores[slot] += weight * opinion->traits[trait][slot];
    }
    for (int slot = 0; slot < GOALS; slot++)
        if (!is_open(game, camp, squad, as_seen_by(camp, slot))) opinion->scores[slot] = FORBIDDEN;
}

static inline int highest(const float *scores, int count, int except) {
    int best = except == 0;
    for (int at = 0; at < count; at++)
        if (at != except && scores[at] > scores[best]) best = at;
    return best;
}

/* Draws from the softmax of the scores. */
static inline int draw(const float *scores, int count, float temperature, uint64_t *random) {
    int best = highest(scores, count, NOBODY);
    float weights[GOALS], total = 0, top = scores[best], sharpness = 1 / temperature;
    for (int at = 0; at < count; at++) weights[at] = decay((scores[at] - top) * sharpness);
    for (int at = 0; at < count; at++) total += weights[at];
    float left = total * random_real(random);
    for (int at = 0; at < count; at++)
        if ((left -= weights[at]) < 0 && scores[at] > FORBIDDEN) return at;
    return best;
}

/* The goal with the next best score serves as a guess at the one that will follow. */
static inline Task task_for(const Opinion *opinion, int camp, int slot) {
    return (Task){.goal = as_seen_by(camp, slot),
                  .next_goal = as_seen_by(camp, highest(opinion->scores, FIRST_HERO, slot))};
}

#endif
