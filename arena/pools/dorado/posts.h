/* Shares the heroes out among the mines. A mine's worth is the income to be expected over the next rounds,
   from when its heroes arrive, whether it is open and whether they outmatch the enemies that may be there. */
#ifndef POSTS_H
#define POSTS_H

#include "belief.h"

/* The future is cut into periods, with these last rounds and lengths. */
enum { PERIODS = 8 };
static const float PERIOD_ENDS[PERIODS] = {3, 6, 10, 15, 22, 32, 46, 70};
static const float PERIOD_LENGTHS[PERIODS] = {3, 3, 4, 5, 7, 10, 14, 24};

/* One mine's outlook in each period. */
typedef struct {
    float weight[PERIODS], open[PERIODS];
    float contested[PERIODS];        /* The chance that some enemy is there, */
    float enemy_power[PERIODS];      /* and the power of those that are, to the fourth. */
    float attendance[TEAM][PERIODS]; /* The share of the period for which a hero could be there. */
    float enemy_rate;
    float worths[1 << TEAM]; /* Of each crew, once it is known. */
    bool known[1 << TEAM];
} Outlook;

typedef struct {
    const Doctrine *doctrine;
    Outlook mines[MINES];
    float power[TEAM], rate[TEAM];
    unsigned crews[MINES]; /* A bit for each hero, counted within the team. */
    int posts[TEAM], old_posts[TEAM];
} Roster;

static inline void attend(float attendance[PERIODS], float arrival) {
    for (int at = 0; at < PERIODS; at++) {
        float share = (PERIOD_ENDS[at] - arrival) / PERIOD_LENGTHS[at];
        attendance[at] = positive_part(share) - positive_part(share - 1);
    }
}

static inline void foresee_enemies(Outlook *outlook, const Belief *belief, const Doctrine *doctrine,
                                   int mine) {
    const Game *game = &belief->game;
    float empty[PERIODS], power[PERIODS], memory[PERIODS], habits = 0, rates = 0, chances = 1e-6f;
    for (int other = 0; other < MINES; other++) habits += doctrine->enemy_habit[other];
    float usual = habit(belief, doctrine, mine) / habits;
    for (int at = 0; at < PERIODS; at++)
        empty[at] = 1, power[at] = 0, memory[at] = 1 / (1 + PERIOD_ENDS[at] / doctrine->drift);
    for (EACH(slot, game->present & team_of(!belief->camp))) {
        const Unit *foe = &game->units[slot];
        float attendance[PERIODS], now = belief->whereabouts[slot][mine],
                                   own_power = wounded_power(doctrine, foe);
        attend(attendance,
               (distance(foe->cell, MINE_CELLS[mine]) - 8) / 5 + belief->placed_in[slot] - game->round);
        for (int at = 0; at < PERIODS; at++) {
            float chance = attendance[at] * (usual + (now - usual) * memory[at]);
            empty[at] *= 1 - chance;
            power[at] += chance * own_power;
        }
        rates += now * mining_rate(foe);
        chances += now;
    }
    outlook->enemy_rate = doctrine->denial * rates / chances;
    for (int at = 0; at < PERIODS; at++) {
        outlook->contested[at] = 1 - empty[at];
        outlook->enemy_power[at] =
            1e-6f + squared(squared(doctrine->respect * power[at] / (1.001f - empty[at])));
    }
}

static inline void foresee(Roster *roster, const Belief *belief, Units heroes, int mine) {
    const Doctrine *doctrine = roster->doctrine;
    Outlook *outlook = &roster->mines[mine];
    float worth = doctrine->mine_worth[mirrored(belief->camp, mine)];
    int better = 0;
    for (int other = 0; other < MINES; other++) better += doctrine->mine_worth[other] > worth;
    if (better >= doctrine->known_mines) worth = 0;
    for (int at = 0; at < PERIODS; at++) {
        float middle = PERIOD_ENDS[at] - PERIOD_LENGTHS[at] / 2;
        outlook->weight[at] =
            worth * PERIOD_LENGTHS[at] / squared(squared(1 + middle / (4 * doctrine->horizon)));
        outlook->open[at] = chance_open(belief, mine, belief->game.round + middle);
    }
    for (EACH(slot, heroes)) attend(outlook->attendance[slot % TEAM], rounds_to(&belief->game, slot, mine));
    foresee_enemies(outlook, belief, doctrine, mine);
    memset(outlook->known, 0, sizeof outlook->known);
}

/* The gain in gold, over leaving the mine to the enemy. */
static inline float reckon_crew(const Roster *roster, const Outlook *outlook, unsigned crew) {
    float power[PERIODS] = {0}, rate[PERIODS] = {0}, gains[PERIODS], total = 0;
    for (EACH(hero, crew)) {
        for (int at = 0; at < PERIODS; at++) {
            power[at] += outlook->attendance[hero][at] * roster->power[hero];
            rate[at] += positive_part(outlook->attendance[hero][at] * roster->rate[hero] - rate[at]);
        }
    }
    for (int at = 0; at < PERIODS; at++) {
        float might = squared(squared(power[at])), wins = might / (might + outlook->enemy_power[at]);
        float fought = wins * outlook->open[at] * (rate[at] + outlook->enemy_rate) -
                       (1 - wins) * roster->doctrine->defeat_cost * power[at];
        gains[at] = outlook->weight[at] * (outlook->contested[at] * fought +
                                           (1 - outlook->contested[at]) * outlook->open[at] * rate[at]);
    }
    for (int at = 0; at < PERIODS; at++) total += gains[at];
    return total;
}

static inline float crew_worth(Roster *roster, int mine, unsigned crew) {
    Outlook *outlook = &roster->mines[mine];
    if (!outlook->known[crew]) {
        outlook->known[crew] = true;
        outlook->worths[crew] = reckon_crew(roster, outlook, crew);
    }
    return outlook->worths[crew];
}

/* Gives the gain. */
static inline float transfer(Roster *roster, int hero, int to) {
    int from = roster->posts[hero], old = roster->old_posts[hero];
    if (from == to) return 0;
    float before = crew_worth(roster, from, roster->crews[from]) + crew_worth(roster, to, roster->crews[to]);
    roster->crews[from] ^= 1u << hero;
    roster->crews[to] ^= 1u << hero;
    roster->posts[hero] = to;
    return crew_worth(roster, from, roster->crews[from]) + crew_worth(roster, to, roster->crews[to]) -
           before + roster->doctrine->loyalty * ((to == old) - (from == old));
}

/* Makes the best change in which a hero moves, and at most one other joins it or takes its place. */
static inline bool improve_roster(Roster *roster, unsigned heroes) {
    float best_gain = 0.01f;
    int best[2][2] = {{NOBODY}};
    for (EACH(first, heroes)) {
        int from = roster->posts[first];
        for (int to = 0; to < MINES; to++) {
            if (to == from) continue;
            float gain = transfer(roster, first, to);
            if (gain > best_gain) best_gain = gain, memcpy(best, (int[]){first, to, first, to}, sizeof best);
            for (EACH(second, heroes & ~1u << first)) {
                int origin = roster->posts[second], goal = origin == to ? from : to;
                if (goal == to && roster->mines[to].contested[2] < 0.5f) continue;
                float both = gain + transfer(roster, second, goal);
                if (both > best_gain)
                    best_gain = both, memcpy(best, (int[]){first, to, second, goal}, sizeof best);
                transfer(roster, second, origin);
            }
            transfer(roster, first, from);
        }
    }
    if (best[0][0] == NOBODY) return false;
    for (int at = 0; at < 2; at++) transfer(roster, best[at][0], best[at][1]);
    return true;
}

/* Sets the posts of the given heroes, and notes what each one adds to its mine. */
static inline void assign_mines(Belief *belief, const Doctrine *doctrine, Units heroes,
                                float earnings[HEROES]) {
    static Roster roster;
    Game *game = &belief->game;
    roster.doctrine = doctrine;
    memset(roster.crews, 0, sizeof roster.crews);
    for (int mine = 0; mine < MINES; mine++) foresee(&roster, belief, heroes, mine);
    for (EACH(slot, heroes)) {
        const Unit *hero = &game->units[slot];
        int at = slot % TEAM;
        bool will_rest = !has(game->alive, slot) || gap(hero->cell, BASE_CELLS[belief->camp]) <= BASE_REACH;
        roster.power[at] = will_rest ? fresh_power(doctrine, hero) : wounded_power(doctrine, hero);
        roster.rate[at] = mining_rate(hero);
        roster.posts[at] = roster.old_posts[at] = hero->post < MINES ? hero->post : CENTRE;
        roster.crews[roster.posts[at]] |= 1u << at;
    }
    for (int pass = 0; pass < 4 && improve_roster(&roster, heroes >> TEAM * belief->camp); pass++) continue;
    for (EACH(slot, heroes)) {
        int mine = game->units[slot].post = roster.posts[slot % TEAM];
        unsigned crew = roster.crews[mine];
        earnings[slot] =
            crew_worth(&roster, mine, crew) - crew_worth(&roster, mine, crew ^ 1u << slot % TEAM);
    }
}

#endif
