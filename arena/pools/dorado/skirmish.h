/* Cuts the map into skirmishes that can be searched one at a time, lists a hero's choices in one, and rolls
   it out. */
#ifndef SKIRMISH_H
#define SKIRMISH_H

#include "commander.h"
#include "value.h"

enum { MOST_CHOICES = 48, STANCE_ROUNDS = 4 };

/* A hero's order for this round, and its stance in the next few. */
typedef struct {
    Order order;
    int8_t stance;
} Choice;

typedef struct {
    Choice of[HEROES];
} Plan;

typedef struct {
    Game game; /* Only the units that take part are present. */
    const Doctrine *doctrine;
    int camp;
    Orders scripted[STANCES]; /* This round's orders, if all the heroes had one stance. */
    uint64_t *random;
} Skirmish;

/* Chooses the plan of the skirmish's camp. */
typedef Plan Search(const Skirmish *skirmish);

static inline Choice scripted_choice(const Skirmish *skirmish, int slot, int stance) {
    return (Choice){skirmish->scripted[stance].of[slot], stance};
}

static inline Plan scripted_plan(const Skirmish *skirmish, int stance) {
    Plan plan;
    for (int slot = 0; slot < HEROES; slot++) plan.of[slot] = scripted_choice(skirmish, slot, stance);
    return plan;
}

/* The value to the skirmish's camp, when each camp starts with its plan and then follows the script. The
   bases are judged after every round, or else a blow now would be no better than one that is put off for
   ever. */
static inline float roll_out(const Skirmish *skirmish, const Plan *own, const Plan *enemy, int rounds) {
    Game game = skirmish->game;
    Orders orders = skirmish->scripted[BY_ODDS];
    Squad squad;
    for (EACH(slot, game.present & ALL_HEROES)) {
        Choice choice = (camp_of(slot) == skirmish->camp ? own : enemy)->of[slot];
        orders.of[slot] = choice.order;
        game.units[slot].stance = choice.stance;
    }
    play_round(&game, &orders);
    float bases = 0;
    for (int round = 1; round <= rounds; round++) {
        float weight = 0.5f / rounds + (round == rounds ? 0.5f : 0);
        bases += weight * lead_in_bases(&game, skirmish->doctrine, skirmish->camp);
        if (round == rounds || is_over(&game)) continue;
        if (round == STANCE_ROUNDS)
            for (EACH(slot, game.present & ALL_HEROES)) game.units[slot].stance = BY_ODDS;
        for (int camp = 0; camp < 2; camp++) follow_script(&squad, &game, skirmish->doctrine, camp, &orders);
        play_round(&game, &orders);
    }
    return bases + final_value(&game, skirmish->doctrine, skirmish->camp);
}

static inline int list_casts(const Game *game, int slot, Units targets, Choice *choices) {
    const Unit *hero = &game->units[slot];
    int count = 0;
    if (hero->kind == HAMMERGUARD)
        for (EACH(target, within(game, targets, hero->cell, HAMMER_REACH)))
            choices[count++] = (Choice){{CAST, target, game->units[target].cell}, BY_ODDS};
    if (hero->kind == BERSERKER)
        for (int stance = BY_ODDS; stance <= FIGHT; stance++)
            choices[count++] = (Choice){{.verb = CAST, .cell = hero->cell}, stance};
    if (hero->kind == MASTER)
        for (int step = 1 + game->round % 3; step <= LONG_STEPS; step += 3) {
            Cell end = after_step(hero->cell, BLINKING, step);
            if (is_free(end)) choices[count++] = (Choice){{.verb = CAST, .cell = end}, BY_ODDS};
        }
    return count;
}

/* The script's own choice comes first. Each round offers another share of the steps, which keeps the list
   short. */
static inline int list_choices(const Skirmish *skirmish, int slot, Choice choices[MOST_CHOICES]) {
    const Game *game = &skirmish->game;
    const Unit *hero = &game->units[slot];
    int camp = camp_of(slot), count = 0;
    Units targets = living(game, !camp) | only(FIRST_BASE + !camp);
    bool is_engaged = has(game->alive, slot) && within(game, targets, hero->cell, 20 * 20);
    for (int stance = 0; stance < (is_engaged ? STANCES : 1); stance++)
        choices[count++] = scripted_choice(skirmish, slot, stance);
    if (!is_engaged) return count;
    take_cells_of_units(game);
    if (game->gold[camp] >= call_back_price(hero) && within(game, targets, hero->cell, 64)) {
        Squad squad = {.game = game, .doctrine = skirmish->doctrine, .camp = camp};
        choices[count++] = (Choice){call_back(&squad, hero), BY_ODDS};
    }
    if (is_stunned(game, hero)) return count;
    choices[count++] = (Choice){{.verb = HOLD}, BY_ODDS};
    if (can_attack(game, hero))
        for (EACH(target, within(game, targets, hero->cell, STATS[hero->kind].reach)))
            choices[count++] = (Choice){{ATTACK, target, game->units[target].cell}, BY_ODDS};
    if (can_cast(game, hero)) count += list_casts(game, slot, targets, choices + count);
    for (int step = 1 + game->round % 2; step < STEPS; step += 2) {
        Cell end = after_step(hero->cell, hero->kind, step);
        if (is_free(end)) choices[count++] = (Choice){{.verb = MOVE, .cell = end}, BY_ODDS};
    }
    return count;
}

/* One of the ways in which the enemy may play. The first few are the script's stances, and later ones mix
   them and stray a little. */
static inline Plan enemy_scenario(const Skirmish *skirmish, int number) {
    static const int LIKELIEST[] = {BY_ODDS, FIGHT, STAND, BY_ODDS, EVADE, FIGHT};
    Plan plan = scripted_plan(skirmish, LIKELIEST[number % 6]);
    if (number < 3) return plan;
    for (EACH(slot, living(&skirmish->game, !skirmish->camp))) {
        const Unit *hero = &skirmish->game.units[slot];
        if (random_below(skirmish->random, 4) == 0)
            plan.of[slot] = scripted_choice(skirmish, slot, random_below(skirmish->random, STANCES));
        Order *order = &plan.of[slot].order;
        if (order->verb != MOVE) continue;
        int dx = random_below(skirmish->random, 5) - 2, dy = random_below(skirmish->random, 5) - 2;
        order->cell =
            step_toward(hero->cell, (Cell){order->cell.x + dx, order->cell.y + dy}, STATS[hero->kind].speed);
    }
    return plan;
}

/* The heroes that are linked to this one by a chain of short distances. */
static inline Units cluster_of(const Game *game, int slot) {
    Units cluster = only(slot), done = 0;
    while (cluster != done) {
        int next = __builtin_ctz(cluster & ~done);
        done |= only(next);
        cluster |= within(game, game->alive & ALL_HEROES, game->units[next].cell, 19 * 19);
    }
    return cluster;
}

/* A base under attack can call on all its heroes. Those that are unseen are taken to be at the centre. */
static inline void add_reinforcements(Game *game, const Belief *belief, int camp) {
    Units team = belief->game.present & team_of(camp);
    game->present |= team;
    game->alive |= belief->game.alive & team;
    if (camp == belief->camp) return;
    for (EACH(slot, team & ~belief->game.alive)) {
        Unit *hero = &game->units[slot];
        hero->post = CENTRE;
        hero->cell = (Cell){70 + slot % TEAM, 68};
        hero->returns = belief->placed_in[slot];
        if (hero->returns <= game->round + 5) game->alive |= only(slot);
    }
}

static inline void prepare_skirmish(Skirmish *skirmish, Commander *commander, Units heroes) {
    const Belief *belief = &commander->belief;
    *skirmish = (Skirmish){.game = belief->game,
                           .doctrine = &commander->doctrine,
                           .camp = belief->camp,
                           .random = &commander->random};
    Game *game = &skirmish->game;
    Squad squad;
    game->present = game->alive = heroes | BASES;
    for (int camp = 0; camp < 2; camp++)
        if (within(game, heroes & team_of(!camp), BASE_CELLS[camp], 22 * 22))
            add_reinforcements(game, belief, camp);
    for (EACH(slot, heroes & team_of(!belief->camp))) {
        if (gap(game->units[slot].cell, BASE_CELLS[belief->camp]) <= 30 * 30) game->units[slot].post = SIEGE;
    }
    for (int stance = STANCES - 1; stance >= 0; stance--) {
        for (EACH(slot, game->present & ALL_HEROES)) game->units[slot].stance = stance;
        for (int camp = 0; camp < 2; camp++)
            follow_script(&squad, game, skirmish->doctrine, camp, &skirmish->scripted[stance]);
    }
}

/* Replaces the script's orders wherever the camp's heroes are near enemy heroes or the enemy's base. */
static inline void search_skirmishes(Commander *commander, Search *search, Orders *orders) {
    const Game *game = &commander->belief.game;
    int camp = commander->belief.camp;
    Units searched = 0;
    for (EACH(first, living(game, camp))) {
        Cell cell = game->units[first].cell;
        bool storms = game->units[first].post == SIEGE && gap(cell, BASE_CELLS[!camp]) <= BASE_REACH;
        if (has(searched, first) || !(storms || within(game, living(game, !camp), cell, 14 * 14))) continue;
        Skirmish skirmish;
        Units cluster = cluster_of(game, first);
        prepare_skirmish(&skirmish, commander, cluster);
        Plan plan = search(&skirmish);
        for (EACH(slot, cluster & team_of(camp))) orders->of[slot] = plan.of[slot].order;
        searched |= cluster;
    }
}

/* A whole round's orders: the script's, then the search's if there is one, then the purchases. */
static inline void give_orders(Commander *commander, Search *search, Orders *orders) {
    const Game *game = &commander->belief.game;
    int camp = commander->belief.camp;
    Squad squad;
    follow_script(&squad, game, &commander->doctrine, camp, orders);
    if (search) search_skirmishes(commander, search, orders);
    spend(&squad, commander->earnings);
}

#endif
