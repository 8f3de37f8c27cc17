/* A particle filter over what the fog hides. Each particle is a whole position, in which the enemy has a
   lineup and a strategy of its own. Every round it is played on, and then made to agree with what the camp
   sees. */
#ifndef BELIEF_H
#define BELIEF_H

#include "habits.h"
#include "simulation.h"

enum { MOST_PARTICLES = 128, SURPRISE_GAP = 12 * 12 };

/* A camp's view of one round. The masks have a bit for each unit. */
typedef struct {
    int round, experience, missile_count;
    uint64_t shown, died;
    Unit units[UNITS];
    Missile missiles[MOST_MISSILES];
} Report;

typedef struct {
    int camp, count;
    uint64_t random;
    float effort_spent;             /* In full searches: see effort.h. */
    Game particles[MOST_PARTICLES]; /* They all agree on the camp's own tasks and memory. */
} Belief;

static inline void guess_strategy(Camp *enemy, uint64_t *random) {
    enemy->follows_routine = random_below(random, 4) == 0;
    enemy->routine = random_routine(random);
    enemy->temperature = 0.8f;
    enemy->habits = &HABITS;
}

/* `style` says how the camp itself plays. */
static inline void start_belief(Belief *belief, Lineup lineup, const Camp *style) {
    static const Lineup LIKELY[8] = {{0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 0}, {0, 2}, {0, 5}};
    static const int MAJORS[5] = {STRIKE, BUFF, TRICK, STRIKE, BUFF};
    for (int at = 0; at < belief->count; at++) {
        Game *game = &belief->particles[at];
        Lineup lineups[2];
        lineups[belief->camp] = lineup, lineups[!belief->camp] = LIKELY[at % 8];
        start_game(game, lineups, random_bits(&belief->random));
        Camp *own = &game->camps[belief->camp], *enemy = &game->camps[!belief->camp];
        own->follows_routine = style->follows_routine, own->routine = style->routine,
        own->route = style->route;
        own->major = style->major, own->minor = style->minor;
        own->is_loose = style->is_loose, own->trust = style->trust;
        own->temperature = style->temperature, own->habits = style->habits;
        guess_strategy(enemy, &belief->random);
        enemy->route = random_below(&belief->random, ROUTE_COUNT);
        enemy->major = MAJORS[at % 5], enemy->minor = enemy->major == BUFF ? STRIKE : BUFF;
        enemy->is_loose = at % 3 == 0;
    }
}

/* Gives whether the particle was wrong about a monster being alive. */
static inline bool correct_monster(Game *game, int camp, const Report *report, int den) {
    Unit *monster = &game->units[den];
    bool was_alive = monster->alive;
    if (report->shown >> den & 1) {
        int foe = monster->foe;
        *monster = report->units[den], monster->foe = foe;
        game->camps[camp].den_returns[den] = 0;
        if (monster->hp < monster->full_hp || !same_cell(monster->cell, HOMES[den]))
            game->restless |= 1u << den;
    } else if (report->died >> den & 1) {
        lay_to_rest(monster, game->round - 1);
        game->camps[camp].den_returns[den] = monster->returns, game->camps[camp].alarm = true;
    } else if (watches(game, camp, HOMES[den], false) &&
               (!was_alive || same_cell(monster->cell, HOMES[den]))) {
        note_empty_den(game, camp, den);
        if (was_alive) lay_to_rest(monster, game->round - STATS[monster->kind].absence / 2);
    }
    if (!monster->alive) game->restless |= 1u << den;
    return was_alive != monster->alive;
}

/* A hero has turned up far from where the particle had it, so its unseen squad is probably with it. */
static inline void bring_squad(Game *game, int camp, const Report *report, int number, uint64_t *random) {
    Unit *foes = game->units + first_hero(!camp);
    const Unit *seen = &report->units[first_hero(!camp) + number];
    int squad = squad_of(foes, number);
    Cell guessed = foes[number].cell;
    for (int at = 0; at < TEAM; at++) {
        const Sighting *sighting = &game->camps[camp].sightings[at];
        bool is_new = sighting->round == LONG_AGO;
        if (at == number || !(is_new || squad >> at & 1) || sighting->round > game->round - 4) continue;
        Cell offset = squad >> at & 1 ? shifted(foes[at].cell, -guessed.x, -guessed.y) : (Cell){0, 0};
        if (is_new || (sighting->kind == seen->kind && sighting->level <= seen->level)) foes[at] = *seen;
        foes[at].cell = clamped(shifted(seen->cell, offset.x + random_below(random, 3) - 1, offset.y));
    }
}

/* Moves or hides a hero that the camp would see, but does not. */
static inline void conceal(Game *game, int camp, Unit *foe, uint64_t *random) {
    if (foe->kind == ASSASSIN && foe->ranks[BUFF] && random_below(random, 2))
        foe->buff_ends = game->round + 6, foe->buff_rank = foe->ranks[BUFF];
    const Unit *watcher = &game->units[FIRST_SPRING + camp];
    for (const Unit *unit = game->units; unit < game->units + UNITS; unit++)
        if (unit->camp == camp && unit->alive && gap(unit->cell, foe->cell) < gap(watcher->cell, foe->cell))
            watcher = unit;
    for (int step = 0; step < 20 && is_shown(game, camp, foe); step++)
        foe->cell = same_cell(foe->cell, watcher->cell) ? along(foe->cell, HOMES[FIRST_SPRING + !camp], 2)
                                                        : along(foe->cell, watcher->cell, -2);
    if (is_shown(game, camp, foe)) foe->cell = HOMES[foe - game->units];
}

/* An enemy's best skill is taken for its major, and one that is near a tower is taken to be attacking it. */
static inline void infer_task(Game *game, int camp, int number) {
    Camp *enemy = &game->camps[!camp];
    const Unit *foe = &heroes_of(game, !camp)[number];
    enemy->route = enemy->route_step = 0;
    for (int skill = 0; skill < SKILLS; skill++)
        if (foe->ranks[skill] > foe->ranks[enemy->major]) enemy->major = skill;
    for (int tower = tower_of(camp, 0); tower <= tower_of(camp, 1); tower++) {
        if (!game->units[tower].alive || gap(foe->cell, HOMES[tower]) > 100) continue;
        if (enemy->tasks[number].goal != tower)
            enemy->tasks[number].goal = tower, enemy->tasks[number].until = 0;
        enemy->routine.push_experience = 0, enemy->routine.first_tower = tower % 2;
    }
}

/* Gives whether the particle had a hero in sight that is not. */
static inline bool correct_enemies(Game *game, int camp, const Report *report, uint64_t *random) {
    int first = first_hero(!camp);
    bool missed = false;
    for (int at = first; at < first + TEAM; at++) {
        const Unit *guess = &game->units[at], *seen = &report->units[at];
        if (!(report->shown >> at & 1) ||
            (guess->kind == seen->kind && gap(guess->cell, seen->cell) <= SURPRISE_GAP))
            continue;
        bring_squad(game, camp, report, at - first, random);
        break;
    }
    for (int at = first; at < first + TEAM; at++) {
        Unit *foe = &game->units[at];
        if (report->shown >> at & 1) {
            *foe = report->units[at];
            infer_task(game, camp, at - first);
        } else if (report->died >> at & 1) {
            lay_to_rest(foe, game->round - 1);
            game->camps[camp].alarm = true;
        } else if (is_shown(game, camp, foe)) {
            conceal(game, camp, foe, random);
            missed = true;
        }
    }
    return missed;
}

/* Gives whether the particle was wrong about something. */
static inline bool correct(Game *game, int camp, const Report *report, uint64_t *random) {
    game->round = report->round, game->camps[camp].experience = report->experience;
    game->missile_count = report->missile_count;
    memcpy(game->missiles, report->missiles, sizeof game->missiles);
    for (int at = 0; at < UNITS; at++) {
        if (is_monster(at) || (at >= FIRST_HERO && game->units[at].camp != camp)) continue;
        if (report->shown >> at & 1)
            game->units[at] = report->units[at];
        else if (report->died >> at & 1)
            lay_to_rest(&game->units[at], game->round);
    }
    bool missed = correct_enemies(game, camp, report, random);
    for (int den = FIRST_MONSTER; den < FIRST_HERO; den++) missed |= correct_monster(game, camp, report, den);
    look_around(game);
    int seen = game->camps[camp].seen;
    if (__builtin_popcount(seen) >= 4 && random_below(random, 4) == 0)
        game->camps[!camp].is_loose = scatter_of(heroes_of(game, !camp), seen) > 3;
    return missed;
}

/* Tells the other particles what the first now knows and intends. */
static inline void share_intentions(Belief *belief) {
    for (int at = 1; at < belief->count; at++)
        belief->particles[at].camps[belief->camp] = belief->particles[0].camps[belief->camp];
}

/* Most of the particles that were wrong give way to copies of those that were right. */
static void observe(Belief *belief, const Report *report) {
    int right[MOST_PARTICLES], right_count = 0;
    bool wrong[MOST_PARTICLES];
    for (int at = 0; at < belief->count; at++)
        if (!(wrong[at] = correct(&belief->particles[at], belief->camp, report, &belief->random)))
            right[right_count++] = at;
    for (int at = 0; at < belief->count; at++) {
        Game *game = &belief->particles[at];
        if (wrong[at] && random_below(&belief->random, right_count + 3) < right_count)
            *game = belief->particles[right[random_below(&belief->random, right_count)]];
        if (random_below(&belief->random, 25) == 0)
            guess_strategy(&game->camps[!belief->camp], &belief->random);
        game->seed = random_bits(&belief->random);
    }
    share_intentions(belief);
}

/* Plays the camp's orders in each particle. */
static void predict(Belief *belief, const Order orders[TEAM]) {
    share_intentions(belief);
    for (Game *game = belief->particles; game < belief->particles + belief->count; game++) {
        Order replies[TEAM];
        choose_orders(game, !belief->camp, replies);
        play_orders(game, belief->camp, orders, replies);
    }
}

/* One of any number of worlds to look ahead in. */
static inline void draw_world(Game *world, const Belief *belief, int number) {
    *world = belief->particles[number % belief->count];
    world->seed += (uint64_t)(number / belief->count) << 40;
}

#endif
