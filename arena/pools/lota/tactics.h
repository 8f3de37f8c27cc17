/* Improves one round's orders by hill climbing. A change is kept if short rollouts show that it gains. */
#ifndef TACTICS_H
#define TACTICS_H

#include "effort.h"

enum { MOST_SAMPLES = 64, FIRST_SAMPLES = 3, MOST_OPTIONS = 36, PASSES = 4 };

/* The worlds in which a camp's orders are tried, each with its enemy's orders, and the best orders so far. */
typedef struct {
    int camp, samples, horizon;
    int rollouts_left, pass;
    Game worlds[MOST_SAMPLES];
    Order replies[MOST_SAMPLES][TEAM], best[TEAM];
    float values[MOST_SAMPLES];
} Trial;

/* Plays on to the round `end`. The discount favours early wins and late losses. */
static inline float finish_rollout(Game *game, int camp, int end) {
    simulate(game, end - game->round);
    return judge(game, camp) * (1 + (1 - DISCOUNT) * (end - game->round));
}

static float try_orders(Trial *trial, const Order orders[TEAM], int sample) {
    Game game = trial->worlds[sample];
    int end = game.round + trial->horizon;
    trial->rollouts_left--;
    play_orders(&game, trial->camp, orders, trial->replies[sample]);
    look_around(&game);
    return finish_rollout(&game, trial->camp, end);
}

static inline bool same_orders(const Order first[TEAM], const Order second[TEAM]) {
    for (int at = 0; at < TEAM; at++)
        if (first[at].verb != second[at].verb || first[at].skill != second[at].skill ||
            !same_cell(first[at].cell, second[at].cell))
            return false;
    return true;
}

/* Orders that fall behind are dropped early. The rest must gain enough that luck is an unlikely cause. */
static void challenge(Trial *trial, const Order orders[TEAM]) {
    if (trial->rollouts_left <= 0 || same_orders(orders, trial->best)) return;
    float values[MOST_SAMPLES], gain = 0, squares = 0;
    for (int tried = 0; tried < trial->samples; tried++) {
        if (tried && tried % FIRST_SAMPLES == 0 && gain <= 0) return;
        /* Each pass starts in other worlds, so that orders dropped by bad luck get another chance. */
        int sample = (tried + trial->pass * trial->samples / PASSES) % trial->samples;
        values[sample] = try_orders(trial, orders, sample);
        float change = values[sample] - trial->values[sample];
        gain += change, squares += change * change;
    }
    if (gain <= 0.9f * sqrtf(squares)) return;
    memcpy(trial->best, orders, sizeof trial->best);
    memcpy(trial->values, values, trial->samples * sizeof *values);
}

static inline Order step_order(const Game *game, const Unit *hero, int way) {
    return move_to(clamped(
        stride(hero->cell, shifted(hero->cell, COMPASS[way].x, COMPASS[way].y), speed_of(game, hero))));
}

static inline Order strike_order(const Game *game, const Unit *hero, Cell victim) {
    Turn turn;
    begin_turn(&turn, game, hero->camp);
    return cast_at(STRIKE, hero->kind == ARCHER ? piercing_aim(&turn, hero, victim) : victim);
}

static inline bool is_target(const Game *game, int camp, int index) {
    const Unit *unit = &game->units[index];
    return unit->camp != camp && unit->kind != SPRING && is_shown(game, camp, unit);
}

/* A hero's other orders, with the likelier ones first. Each pass has every other way to step. */
static inline int list_options(const Game *game, const Unit *hero, int pass, Order options[MOST_OPTIONS]) {
    int count = 0;
    if (has_rain(game, hero)) {
        Turn turn;
        begin_turn(&turn, game, hero->camp);
        Aim aim = rain_aim(&turn, hero);
        if (aim.damage) options[count++] = cast_at(TRICK, aim.cell);
    }
    for (int at = UNITS - 1; at >= 0 && count < MOST_OPTIONS - WAYS - 6; at--) {
        Cell cell = game->units[at].cell;
        if (gap(hero->cell, cell) > 100 || !is_target(game, hero->camp, at)) continue;
        if (can_attack(game, hero, cell)) options[count++] = (Order){ATTACK, 0, at, cell};
        if (is_tower(at)) continue;
        if (can_cast(game, hero, STRIKE) && gap(hero->cell, cell) <= SPELLS[hero->kind][STRIKE].reach)
            options[count++] = strike_order(game, hero, cell);
        if (can_cast(game, hero, TRICK) && gap(hero->cell, cell) <= SPELLS[hero->kind][TRICK].reach)
            options[count++] = cast_at(TRICK, hero->kind == ASSASSIN ? along(cell, hero->cell, 1.7f) : cell);
    }
    if (can_cast(game, hero, BUFF)) options[count++] = cast_at(BUFF, hero->cell);
    if (hero->points)
        options[count++] = study(&game->camps[hero->camp], hero, hero - heroes_of(game, hero->camp));
    options[count++] = (Order){.verb = STAY};
    for (int way = (game->round + pass) % 2; way < WAYS; way += 2)
        options[count++] = step_order(game, hero, way);
    return count;
}

/* Everyone who can hits the same victim, with a strike if `strikes` allows. */
static inline void try_volley(Trial *trial, int victim, bool strikes) {
    const Game *game = trial->worlds;
    const Unit *target = &game->units[victim];
    Order orders[TEAM];
    memcpy(orders, trial->best, sizeof orders);
    for (int at = 0, left = target->hp; at < TEAM && left > 0; at++) {
        const Unit *hero = &heroes_of(game, trial->camp)[at];
        if (!hero->alive) continue;
        int blow = blow_damage(game, hero, target),
            strike = strikes ? strike_damage(game, hero, target->cell) : 0;
        if (strike > blow && blow < left)
            orders[at] = strike_order(game, hero, target->cell), left -= strike;
        else if (blow)
            orders[at] = (Order){ATTACK, 0, victim, target->cell}, left -= blow;
    }
    challenge(trial, orders);
}

/* Everyone steps one way, or stays if the way is WAYS.
   Unless `all` is set, only those who were to move do. */
static inline void try_march(Trial *trial, int way, bool all) {
    Order orders[TEAM];
    memcpy(orders, trial->best, sizeof orders);
    for (int at = 0; at < TEAM; at++) {
        const Unit *hero = &heroes_of(trial->worlds, trial->camp)[at];
        if (hero->alive && (all || orders[at].verb == MOVE) &&
            gap(hero->cell, trial->worlds->camps[trial->camp].contact) <= SIGHTING_GAP)
            orders[at] = way == WAYS ? (Order){.verb = STAY} : step_order(trial->worlds, hero, way);
    }
    challenge(trial, orders);
}

/* Everyone who can casts a rain. With `closing`, those whose rain would be thin step nearer instead. */
static inline void try_downpour(Trial *trial, bool closing) {
    const Game *game = trial->worlds;
    Order orders[TEAM];
    Turn turn;
    memcpy(orders, trial->best, sizeof orders);
    begin_turn(&turn, game, trial->camp);
    for (int at = 0; at < TEAM && turn.foe_count; at++) {
        const Unit *hero = &heroes_of(game, trial->camp)[at];
        if (!hero->alive || !has_rain(game, hero)) continue;
        Aim aim = rain_aim(&turn, hero);
        if (closing && aim.damage < 5 * power_of(hero, TRICK))
            orders[at] = move_to(along(game->camps[trial->camp].contact, hero->cell, 5));
        else if (aim.damage)
            orders[at] = rain_on(&turn, hero, aim.cell);
    }
    challenge(trial, orders);
}

static inline void try_buffs(Trial *trial) {
    Order orders[TEAM];
    memcpy(orders, trial->best, sizeof orders);
    for (int at = 0; at < TEAM; at++) {
        const Unit *hero = &heroes_of(trial->worlds, trial->camp)[at];
        if (hero->alive && can_cast(trial->worlds, hero, BUFF)) orders[at] = cast_at(BUFF, hero->cell);
    }
    challenge(trial, orders);
}

/* Whether an enemy hero or tower is close enough to make single orders matter. */
static inline bool is_pressed(const Game *game, const Unit *hero) {
    for (int at = 0; at < UNITS && hero->alive; at++) {
        const Unit *unit = &game->units[at];
        if (unit->camp != !hero->camp || !unit->alive || gap(unit->cell, hero->cell) > 17 * 17) continue;
        if (is_tower(at) || (at >= FIRST_HERO && game->round < game->camps[hero->camp].contact_round + 4))
            return true;
    }
    return false;
}

static inline bool in_action(const Game *game, int camp) {
    for (int at = 0; at < TEAM; at++)
        if (is_pressed(game, &heroes_of(game, camp)[at])) return true;
    return false;
}

static inline void vary_team(Trial *trial) {
    const Game *game = trial->worlds;
    for (int at = 0; at < UNITS; at++) {
        if (is_monster(at) || !is_target(game, trial->camp, at)) continue;
        try_volley(trial, at, false);
        if (!is_tower(at)) try_volley(trial, at, true);
    }
    try_downpour(trial, false);
    try_downpour(trial, true);
    try_buffs(trial);
    for (int way = 0; way <= WAYS && game->camps[trial->camp].seen; way++)
        try_march(trial, way, (way + trial->pass) % 2);
}

static inline void vary_hero(Trial *trial, int number) {
    const Unit *hero = &heroes_of(trial->worlds, trial->camp)[number];
    if (!is_pressed(trial->worlds, hero)) return;
    Order options[MOST_OPTIONS], changed[TEAM];
    int count = list_options(trial->worlds, hero, trial->pass, options);
    for (int option = 0; option < count; option++) {
        memcpy(changed, trial->best, sizeof changed);
        changed[number] = options[option];
        challenge(trial, changed);
    }
}

/* In each pass, changes for the whole team come first, and then those for one hero at a time. */
static void climb(Trial *trial, Order orders[TEAM], int rollouts) {
    trial->rollouts_left = rollouts;
    memcpy(trial->best, orders, sizeof trial->best);
    for (int sample = 0; sample < trial->samples; sample++)
        trial->values[sample] = try_orders(trial, orders, sample);
    for (trial->pass = 0; trial->pass < PASSES && trial->rollouts_left > 0; trial->pass++) {
        vary_team(trial);
        for (int turn = 0; turn < TEAM; turn++) vary_hero(trial, (turn + trial->worlds->round) % TEAM);
    }
    memcpy(orders, trial->best, sizeof trial->best);
}

/* The enemy's orders are those of its own rules of thumb in each world. */
static inline void prepare_trial(Trial *trial, const Belief *belief, int samples, int horizon) {
    trial->camp = belief->camp, trial->samples = samples, trial->horizon = horizon;
    for (int sample = 0; sample < samples; sample++) {
        draw_world(&trial->worlds[sample], belief, sample);
        choose_orders(&trial->worlds[sample], !belief->camp, trial->replies[sample]);
    }
}

/* With fewer rollouts than it wants, a search tries each choice in fewer worlds. */
static inline int samples_for(Effort effort, int rollouts) {
    return larger(effort.samples * rollouts / effort.rollouts, 2 * FIRST_SAMPLES);
}

/* Gives the orders for the tasks that the camp has. With no enemy hero in sight, a third of the effort
   will do. */
static inline void search_orders(Belief *belief, Effort effort, Order orders[TEAM]) {
    static Trial trial;
    choose_orders(belief->particles, belief->camp, orders);
    if (!effort.rollouts || !in_action(belief->particles, belief->camp)) return;
    share_intentions(belief);
    int rollouts = ration(belief, effort.rollouts / (belief->particles->camps[belief->camp].seen ? 1 : 3));
    prepare_trial(&trial, belief, samples_for(effort, rollouts), effort.horizon);
    climb(&trial, orders, rollouts);
}

#endif
