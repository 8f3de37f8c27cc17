/* What the posting network is told about sending one hero to one mine. */
#ifndef SURVEY_H
#define SURVEY_H

#include "belief.h"
#include "network.h"

enum { NEAR_REACH = 15 * 15 };

/* The might of the enemies at a mine: those in sight, last seen there, and likely to be there. */
typedef struct {
    float seen, remembered, expected, expected_count;
    float arrivals[TEAM]; /* The fewest rounds in which each could be there. */
    int best_level;       /* Of those in sight, or -1. */
} Rumour;

/* All that is the same for every hero in one round. */
typedef struct {
    const Belief *belief;
    Units miners;
    float mights[HEROES], totals[2];
    float absent; /* The might of the enemies that are dead or resting. */
    float ways[TEAM][MINES];
    Rumour rumours[MINES];
} Survey;

typedef struct {
    float of[INPUTS];
    int count;
} Inputs;

static inline void tell(Inputs *inputs, float value) { inputs->of[inputs->count++] = value; }

/* A hero's strength in a fight, which unlike its power depends on no doctrine. */
static inline float might(const Unit *hero) {
    static const float AT_FIRST[CLASSES] = {0.3f, 0.2f, 0.35f, 0.12f};
    static const float GAINS[CLASSES] = {0.14f, 0.05f, 0.07f, 0.03f};
    return (AT_FIRST[hero->kind] + GAINS[hero->kind] * hero->level) * (0.2f + 0.8f * health(hero));
}

/* It is 1 now, and a half after the given number of rounds. */
static inline float fading(float rounds, float half_life) { return half_life / (half_life + rounds); }

static inline Rumour gather_rumour(const Survey *survey, int mine) {
    const Belief *belief = survey->belief;
    const Game *game = &belief->game;
    Rumour rumour = {.best_level = -1};
    for (EACH(slot, game->present & team_of(!belief->camp))) {
        const Unit *foe = &game->units[slot];
        float way = distance(foe->cell, MINE_CELLS[mine]);
        rumour.arrivals[slot % TEAM] = way / 5 + belief->placed_in[slot] - game->round;
        rumour.expected += belief->whereabouts[slot][mine] * survey->mights[slot];
        rumour.expected_count += belief->whereabouts[slot][mine];
        if (way * way > NEAR_REACH) continue;
        rumour.remembered += survey->mights[slot] * fading(game->round - belief->seen_in[slot], 15);
        if (!has(game->alive, slot)) continue;
        rumour.seen += survey->mights[slot];
        rumour.best_level = larger(rumour.best_level, foe->level);
    }
    return rumour;
}

static inline void take_survey(Survey *survey, const Belief *belief, Units miners) {
    const Game *game = &belief->game;
    *survey = (Survey){.belief = belief, .miners = miners};
    for (EACH(slot, game->present & ALL_HEROES)) {
        Unit hero = game->units[slot];
        if (hero.hp <= 0) hero.hp = hero.full_hp;
        survey->totals[camp_of(slot)] += survey->mights[slot] = might(&hero);
        if (camp_of(slot) != belief->camp && belief->placed_in[slot] > game->round - 5 &&
            !has(game->alive, slot) && belief->seen_in[slot] == LONG_AGO)
            survey->absent += survey->mights[slot];
    }
    for (int mine = 0; mine < MINES; mine++) {
        survey->rumours[mine] = gather_rumour(survey, mine);
        for (EACH(slot, miners)) survey->ways[slot % TEAM][mine] = rounds_to(game, slot, mine);
    }
}

static inline float might_near(const Survey *survey, Units heroes, Cell cell) {
    float total = 0;
    for (EACH(slot, within(&survey->belief->game, heroes, cell, NEAR_REACH))) total += survey->mights[slot];
    return total;
}

static inline int affordable_levels(const Unit *hero, int gold) {
    int level = hero->level;
    while (level < TOP_LEVEL && (gold -= level_price(level)) >= 0) level++;
    return level - hero->level;
}

static inline Inputs describe_hero(const Survey *survey, int slot) {
    const Game *game = &survey->belief->game;
    const Unit *hero = &game->units[slot];
    int camp = camp_of(slot);
    Inputs inputs = {{1}, 1};
    for (int kind = 0; kind < CLASSES; kind++) tell(&inputs, hero->kind == kind);
    tell(&inputs, (float)hero->level / TOP_LEVEL);
    tell(&inputs, 1 - health(hero));
    tell(&inputs, !can_cast(game, hero));
    tell(&inputs, 1 - (float)hero->mana / FULL_MANA);
    tell(&inputs, survey->mights[slot]);
    tell(&inputs, smaller(game->gold[camp], 300) / 300.0f);
    tell(&inputs, affordable_levels(hero, game->gold[camp] - call_back_price(hero)) / 3.0f);
    tell(&inputs, might_near(survey, living(game, !camp), hero->cell));
    tell(&inputs, might_near(survey, living(game, camp) & ~only(slot), hero->cell));
    tell(&inputs, count_of(survey->miners) / 4.0f - 1);
    tell(&inputs, survey->totals[camp] / 3);
    tell(&inputs, survey->totals[!camp] / 3);
    tell(&inputs, survey->absent);
    tell(&inputs, positive_part(1 - game->round / 40.0f));
    return inputs;
}

static inline void describe_mine(Inputs *inputs, const Survey *survey, int slot, int mine) {
    const Belief *belief = survey->belief;
    const Game *game = &belief->game;
    float way = survey->ways[slot % TEAM][mine];
    tell(inputs, least(way, 40) / 10);
    tell(inputs, fading(way, 2));
    tell(inputs, game->units[slot].post == mine);
    tell(inputs, least(positive_part(game->closes[mine] - game->round - way), 40) / 20);
    for (int later = 0; later <= 16; later += 8)
        tell(inputs, chance_open(belief, mine, game->round + way + later));
    tell(inputs, fading(game->round - belief->mine_seen_in[mine], 15));
    tell(inputs, belief->traffic[mine]);
}

/* The other heroes that are posted to the mine. It gives the might of those that will be there in time. */
static inline float describe_crew(Inputs *inputs, const Survey *survey, int slot, int mine) {
    const Game *game = &survey->belief->game;
    float way = survey->ways[slot % TEAM][mine], count = 0, total = 0, in_time = 0, first = 40, nearest = 40;
    int best_rate = 0;
    for (EACH(other, survey->miners & ~only(slot))) {
        float other_way = survey->ways[other % TEAM][mine];
        nearest = least(nearest, other_way);
        if (game->units[other].post != mine) continue;
        count++;
        total += survey->mights[other];
        in_time += survey->mights[other] * fading(positive_part(other_way - way), 3);
        first = least(first, other_way);
        best_rate = larger(best_rate, mining_rate(&game->units[other]));
    }
    tell(inputs, count > 0);
    tell(inputs, count / 2);
    tell(inputs, total);
    tell(inputs, in_time);
    tell(inputs, positive_part(mining_rate(&game->units[slot]) - best_rate) / 10);
    tell(inputs, count ? least(positive_part(first - way), 20) / 10 : 0);
    tell(inputs, least(fabsf(nearest - way), 15) / (nearest > way ? 10 : -10));
    return in_time;
}

static inline void describe_enemies(Inputs *inputs, const Survey *survey, int slot, int mine, float help) {
    const Belief *belief = survey->belief;
    const Game *game = &belief->game;
    const Rumour *rumour = &survey->rumours[mine];
    const Unit *hero = &game->units[slot];
    float way = survey->ways[slot % TEAM][mine], own = survey->mights[slot] + help;
    float in_time = 0, roaming = 0, in_the_way = 0;
    for (EACH(foe, game->present & team_of(!belief->camp))) {
        float chance = fading(positive_part(rumour->arrivals[foe % TEAM] - way), 3);
        in_time += chance * belief->whereabouts[foe][mine] * survey->mights[foe];
        roaming += chance * survey->mights[foe] * fading(game->round - belief->seen_in[foe], 8);
    }
    Cell ahead = along(hero->cell, MINE_CELLS[mine], least(5 * way, 8));
    for (EACH(foe, within(game, living(game, !belief->camp), ahead, NEAR_REACH)))
        in_the_way += survey->mights[foe] * (1 - (float)gap(game->units[foe].cell, ahead) / NEAR_REACH);
    tell(inputs, rumour->seen);
    tell(inputs, rumour->remembered);
    tell(inputs, rumour->expected);
    tell(inputs, rumour->expected_count / 2);
    tell(inputs, in_time);
    tell(inputs, roaming);
    tell(inputs, in_the_way);
    tell(inputs, rumour->best_level >= 0);
    tell(inputs, rumour->best_level >= hero->level);
    tell(inputs, rumour->seen / (rumour->seen + own));
    tell(inputs, in_time / (in_time + own));
    tell(inputs, rumour->remembered / (rumour->remembered + own));
}

/* At most four outer mines are open at once, so the more of the others are, the less likely this one is. */
static inline float others_open(const Belief *belief, int mine) {
    float surplus = 0;
    for (int other = 1; other < MINES; other++)
        if (other != mine) surplus += chance_open(belief, other, belief->game.round) - 0.65f;
    return surplus;
}

/* Adds to a hero's description. */
static inline void describe_option(Inputs *inputs, const Survey *survey, int slot, int mine) {
    for (int other = 0; other < MINES; other++) tell(inputs, other == mirrored(camp_of(slot), mine));
    tell(inputs, others_open(survey->belief, mine));
    describe_mine(inputs, survey, slot, mine);
    describe_enemies(inputs, survey, slot, mine, describe_crew(inputs, survey, slot, mine));
}

#endif
