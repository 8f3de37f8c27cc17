/* Turns each hero's task into its order for the round. */
#ifndef ORDERS_H
#define ORDERS_H

#include "footwork.h"

enum { SQUAD_GAP = 18 * 18, SIGHTING_GAP = 20 * 20 };

/* A bit for each living hero near this one, itself included. */
static inline int squad_of(const Unit *heroes, int number) {
    int members = 0;
    for (int at = 0; at < TEAM; at++)
        members |= (heroes[at].alive && gap(heroes[at].cell, heroes[number].cell) <= SQUAD_GAP) << at;
    return members;
}

static inline int largest_squad(const Unit *heroes) {
    int largest = 0;
    for (int at = 0; at < TEAM; at++)
        if (heroes[at].alive && __builtin_popcount(squad_of(heroes, at)) > __builtin_popcount(largest))
            largest = squad_of(heroes, at);
    return largest;
}

/* The camp's major comes first, then its minor, then the third skill, and last of all a yellow point. */
static inline Order study(const Camp *own, const Unit *hero, int number) {
    int skill = YELLOW;
    for (int at = 0; at < SKILLS; at++)
        if (hero->ranks[at] < 3) skill = at;
    if (hero->ranks[own->minor] < 3) skill = own->minor;
    if (hero->ranks[own->major] < 3) skill = own->major;
    return (Order){.verb = LEARN, .skill = number < own->habits->skills ? skill : YELLOW};
}

/* Heads for the goal, but round the range of any enemy tower that does not cover it. */
static inline Order skirt_towers(const Game *game, const Unit *hero, Cell goal) {
    for (int tower = tower_of(!hero->camp, 0); tower <= tower_of(!hero->camp, 1); tower++) {
        if (gap(hero->cell, HOMES[tower]) > 300 || gap(goal, HOMES[tower]) <= 100 ||
            !game->units[tower].alive)
            continue;
        int speed = speed_of(game, hero), least = INT32_MAX;
        if (gap(stride(hero->cell, goal, speed), HOMES[tower]) > 120) break;
        Cell best = goal;
        for (int way = 0; way < WAYS; way++) {
            Cell cell = stride(hero->cell, shifted(hero->cell, COMPASS[way].x, COMPASS[way].y), speed);
            if (gap(cell, HOMES[tower]) > 120 && gap(cell, goal) < least)
                least = gap(cell, goal), best = cell;
        }
        return move_to(best);
    }
    return move_to(goal);
}

/* How far to the side of its team's middle a hero keeps. */
static inline float flank_of(const Game *game, const Unit *hero) {
    const Camp *own = &game->camps[hero->camp];
    return (hero - heroes_of(game, hero->camp) - TEAM / 2) * (own->is_loose ? own->habits->spacing : 0.7f);
}

/* A hero's place in a line through the centre, for a team that comes from a cell. */
static inline Cell place_in_line(const Game *game, const Unit *hero, Cell centre, Cell from) {
    float scale = flank_of(game, hero) / at_least(distance(centre, from), 1);
    return clamped(
        (Cell){centre.x - (centre.y - from.y) * scale + 0.5f, centre.y + (centre.x - from.x) * scale + 0.5f});
}

/* Archers march abreast. Assassins hide and blink for speed. */
static inline Order travel(const Game *game, const Unit *hero, Task task, Cell goal) {
    if (gap(hero->cell, goal) < 100) return skirt_towers(game, hero, goal);
    if (hero->kind != ASSASSIN) return skirt_towers(game, hero, place_in_line(game, hero, goal, hero->cell));
    if (can_cast(game, hero, TRICK) && (hero->ranks[TRICK] == 3 || task.spends) && !is_hidden(game, hero))
        return cast_at(TRICK, along(hero->cell, goal, 8.3f));
    if (task.spends && can_cast(game, hero, BUFF) && gap(hero->cell, goal) > 600)
        return cast_at(BUFF, hero->cell);
    return skirt_towers(game, hero, goal);
}

/* A place within an Archer's reach of the target, on the side that faces a cell. The five lie on an arc. */
static inline Cell firing_post(const Game *game, const Unit *hero, Cell target, Cell facing) {
    const float radius = 7.4f;
    float half_tangent = flank_of(game, hero) / (2 * radius), norm = 1 + half_tangent * half_tangent;
    float cosine = 2 / norm - 1, sine = 2 * half_tangent / norm;
    float scale = radius / at_least(distance(target, facing), 1);
    float dx = (facing.x - target.x) * scale, dy = (facing.y - target.y) * scale;
    return clamped(
        (Cell){target.x + dx * cosine - dy * sine + 0.5f, target.y + dx * sine + dy * cosine + 0.5f});
}

/* Between shots, an Archer crosses to the side of its target that faces its next goal. */
static inline Order drift(const Game *game, const Unit *hero, Task task, Cell target) {
    if (hero->kind != ARCHER || task.next_goal >= FIRST_HERO || height(target)) return (Order){.verb = STAY};
    return move_to(firing_post(game, hero, target, HOMES[task.next_goal]));
}

/* A rain is wasted on a monster that will walk out of it, or that has one already. */
static inline bool is_worth_rain(const Game *game, const Unit *monster) {
    return game->round > monster->rain_ends && monster->foe != NOBODY &&
           gap(monster->cell, game->units[monster->foe].cell) <= STATS[monster->kind].reach;
}

static inline Order farm(Turn *turn, const Unit *hero, Task task, bool steps) {
    const Game *game = turn->game;
    const Unit *monster = &game->units[task.goal];
    Cell den = HOMES[task.goal];
    if (gap(hero->cell, den) > 200) return travel(game, hero, task, den);
    if (!monster->alive) return move_to(gap(hero->cell, den) > 16 ? den : hero->cell);
    if (!in_view(hero->cell, monster->cell)) return move_to(monster->cell);
    int left = monster->hp - turn->dealt[task.goal], apart = gap(hero->cell, monster->cell);
    int blow = blow_damage(game, hero, monster),
        strike = task.spends ? strike_damage(game, hero, monster->cell) : 0;
    /* A monster may still walk in the round that it dies, and only those near it share the experience. */
    if (left <= 0)
        return apart > (STATS[monster->kind].reach < 81 ? 16 : 81) ? move_to(monster->cell)
                                                                   : drift(game, hero, task, monster->cell);
    if (strike > 2 * blow && left > larger(blow, strike / 2)) return skill_on(turn, hero, STRIKE, task.goal);
    if (blow) return attack_on(turn, hero, task.goal);
    if (task.spends && hero->kind == ARCHER && left > 250 && can_cast(game, hero, BUFF))
        return cast_at(BUFF, hero->cell);
    if (task.spends && left - turn->later[task.goal] > 150 && apart <= 64 && can_cast(game, hero, TRICK) &&
        (hero->kind == FIGHTER || (hero->kind == ARCHER && is_worth_rain(game, monster)))) {
        turn->later[task.goal] += (hero->kind == ARCHER) * 3 * power_of(hero, TRICK);
        return skill_on(turn, hero, TRICK, task.goal);
    }
    if (apart > STATS[hero->kind].reach) return move_to(monster->cell);
    return steps ? drift(game, hero, task, monster->cell) : (Order){.verb = STAY};
}

static inline Order besiege(Turn *turn, int number, Task task, bool steps) {
    const Game *game = turn->game;
    const Unit *heroes = heroes_of(game, turn->camp), *hero = &heroes[number];
    Cell tower = HOMES[task.goal];
    int apart = gap(hero->cell, tower);
    if (apart > 15 * 15) return travel(game, hero, task, tower);
    bool is_last = towers_left(game, !turn->camp) == 1;
    if (!is_last && hero->hp < turn->habits->stances[hero->kind].retreat_hp)
        return move_to(along(tower, hero->cell, 11.5f));
    if (turn->dealt[task.goal] < game->units[task.goal].hp && can_attack(game, hero, tower))
        return attack_on(turn, hero, task.goal);
    if (hero->kind != FIGHTER && game->units[task.goal].hp > 150 && can_cast(game, hero, BUFF) &&
        (hero->kind == ARCHER ? apart <= 14 * 14 : apart > 100))
        return cast_at(BUFF, hero->cell);
    if (apart > 100 &&
        distance(middle_of(heroes, squad_of(heroes, number)), tower) > sqrtf(apart) + turn->habits->lead)
        return (Order){.verb = STAY};
    if (apart > STATS[hero->kind].reach) return travel(game, hero, task, tower);
    if (!steps || hero->kind != ARCHER) return (Order){.verb = STAY};
    if (turn->foe_count)
        return move_to(firing_post(game, hero, tower, along(tower, turn->own->contact, -12)));
    if (!is_last) task.next_goal = task.goal ^ 1;
    return drift(game, hero, task, tower);
}

static inline Order pursue_goal(Turn *turn, int number, Task task, bool steps) {
    const Game *game = turn->game;
    const Unit *heroes = heroes_of(game, turn->camp), *hero = &heroes[number];
    if (is_monster(task.goal)) return farm(turn, hero, task, steps);
    if (task.goal == HUNT) return travel(game, hero, task, turn->own->contact);
    if (task.goal == JOIN) {
        int others = living(heroes) & ~squad_of(heroes, number);
        return travel(game, hero, task, middle_of(heroes, others ? others : living(heroes)));
    }
    if (!is_tower(task.goal)) return travel(game, hero, task, HOMES[task.goal]);
    if (game->units[task.goal].camp != turn->camp) return besiege(turn, number, task, steps);
    Cell post = along(HOMES[task.goal], turn->own->contact, turn->habits->guard_offset);
    if (gap(hero->cell, post) > 200) return travel(game, hero, task, post);
    post = place_in_line(game, hero, post, along(post, turn->own->contact, -10));
    return gap(hero->cell, post) <= 2 ? (Order){.verb = STAY} : move_to(post);
}

static inline bool is_engaged(const Turn *turn, const Unit *hero, Task task) {
    bool guards = is_tower(task.goal) && turn->game->units[task.goal].camp == turn->camp;
    float reach = turn->habits->engage_distance;
    for (int at = 0; at < turn->foe_count; at++) {
        Cell foe = turn->game->units[turn->foes[at]].cell;
        int apart = gap(hero->cell, foe);
        if (task.fights && apart <= reach * reach) return true;
        if (apart <= SIGHTING_GAP && (task.goal == HUNT || (guards && gap(foe, HOMES[task.goal]) <= 100)))
            return true;
    }
    return false;
}

static inline Order hero_order(Turn *turn, int number) {
    const Game *game = turn->game;
    const Unit *heroes = heroes_of(game, turn->camp), *hero = &heroes[number];
    Task task = turn->own->tasks[number];
    bool skilful = number < turn->habits->marksmen, engaged = is_engaged(turn, hero, task);
    bool at_tower = is_tower(task.goal) && game->units[task.goal].camp != turn->camp &&
                    gap(hero->cell, HOMES[task.goal]) <= STATS[hero->kind].reach;
    bool reloads = game->round < hero->next_attack;
    if (game->missile_count && turn->foe_count && skilful && must_dodge(turn, hero))
        return move_to(combat_step(turn, hero, quarry_of(turn, hero)->cell, hero->cell));
    if (turn->foe_count && (engaged || !at_tower || reloads)) {
        /* A hero with other business stops only for a kill. */
        Order order = hit_hero(turn, hero, engaged || at_tower ? 0 : 1, skilful);
        if (order.verb != STAY) return order;
    }
    if (hero->points && (reloads || !at_tower)) return study(turn->own, hero, number);
    if (engaged) return manoeuvre(turn, hero, middle_of(heroes, squad_of(heroes, number)), skilful);
    return pursue_goal(turn, number, task, skilful);
}

/* Fills in the orders of the camp's five heroes. */
static void give_orders(const Game *game, int camp, Order orders[TEAM]) {
    Turn turn;
    begin_turn(&turn, game, camp);
    for (int at = 0; at < TEAM; at++) {
        const Unit *hero = &heroes_of(game, camp)[at];
        orders[at] = hero->alive ? hero_order(&turn, at) : (Order){.verb = STAY};
        turn.ends[at] = orders[at].verb == MOVE ? orders[at].cell : hero->cell;
    }
}

#endif
