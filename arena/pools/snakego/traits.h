/* Describes a position by numbers of about 0 to 1: the traits of each snake, and of each side. */
#ifndef TRAITS_H
#define TRAITS_H

#include "loops.h"
#include "race.h"

static const int SEES_TRAPS = 1; // tune: 0 to 1
static const int SEES_LOOPS = 1; // tune: 0 to 1

enum {
    LENGTH,
    BANK,
    SHORTNESS,
    CAN_WAIT, /* It has two cells and is not growing, so it can turn back for ever. */
    HAS_RAY,
    DELAY,
    CENTRALITY,
    FEW_EXITS,
    DOOMED, /* It runs out of room, whatever the enemy does. */
    DOOM_NEARNESS,
    ROOM,
    FEW_SAFE_EXITS,
    CORNERED, /* It runs out of the room that it reaches before any enemy. */
    CORNER_NEARNESS,
    SAFE_ROOM_NEARBY,
    TERRITORY,
    TAIL_ROOM, /* Where the back half could go after a split. */
    SAFE_TAIL_ROOM,
    FRIEND_NEARNESS,
    ENEMY_NEARNESS,
    ENEMY_SHORTNESS, /* Of the nearest enemy, by its nearness: short snakes are the best blockers. */
    LOOP_SIZE,
    LOOP_PROFIT, /* What closing the loop adds to the lead, if anything. */
    LOOP_NEARNESS,
    SAFE_LOOP_PROFIT,
    LOOP_PREY, /* The enemy snakes inside, less the friendly ones. */
    QUICK_LOOP_SHARE,
    AIM,       /* What its ray would gain now. */
    BEST_LINE, /* What a ray would gain in a row or column nearby. */
    GROWTH_DUE,
    SURE_GROWTH_DUE,
    RAY_DUE,
    GROWTH_SHARE,
    RAY_SHARE,
    ITEM_NEARNESS,
    SNAKE_TRAITS
};

enum {
    CONSTANT,
    TIME_LEFT,
    LATE_GAME,
    LAST_ROUNDS,
    HAS_FREE_SLOT,
    ONE_SNAKE,
    NO_SNAKE,
    SNAKES,
    ENEMY_SNAKES,
    CHEAPEST_SNAKE, /* How little it costs to free a slot. */
    MASS,
    ENEMY_MASS,
    WALLS,
    ENEMY_WALLS,
    EXPOSURE, /* How much of the walls lies in long lines, which rays melt well. */
    ENEMY_RAYS,
    RAYS_TO_COME,
    SIDE_TRAITS
};

typedef struct {
    float snakes[SLOTS][SNAKE_TRAITS], sides[2][SIDE_TRAITS];
    int mass[SLOTS], walls[2]; /* An empty slot has no mass, and its traits are not set. */
} Traits;

static inline float fading(int distance) { return odds[least(2 * distance, NEVER)]; }

static inline void describe_body(float *traits, const Game *game, int slot) {
    const Snake *snake = &game->snakes[slot];
    int head = head_of(snake), mass = mass_of(snake);
    traits[LENGTH] = snake->length / 16.f;
    traits[BANK] = least(mass - snake->length, 16) / 8.f;
    traits[SHORTNESS] = 2.f / (mass + 1);
    traits[CAN_WAIT] = mass == 2 && snake->length == 2;
    traits[HAS_RAY] = snake->ray;
    traits[DELAY] = delay_of(game, slot) / 2.f;
    int x = 2 * x_of(head) - 15, y = 2 * y_of(head) - 15;
    traits[CENTRALITY] = 1 - (x * x + y * y) / 225.f;

    int nearest = UNREACHABLE * CELLS, enemy = !owner_of(slot);
    for (int at = 0; at < game->alive[enemy]; at++) {
        const Snake *other = &game->snakes[game->order[enemy][at]];
        nearest = least(nearest, manhattan(head, head_of(other)) * CELLS + other->length);
    }
    int friend = UNREACHABLE;
    for (int at = 0; at < game->alive[!enemy]; at++) {
        int other = game->order[!enemy][at];
        friend = least(friend, other == slot ? UNREACHABLE : manhattan(head, head_of(&game->snakes[other])));
    }
    traits[FRIEND_NEARNESS] = odds[friend - 1];
    traits[ENEMY_NEARNESS] = SEES_TRAPS ? fading(nearest / CELLS - 1) : 0;
    traits[ENEMY_SHORTNESS] = traits[ENEMY_NEARNESS] * 4 / (nearest % CELLS + 3);
}

static inline void describe_room(float *traits, const Reach *reach, const Reach *safe) {
    static const float SCARCITY[DIRECTIONS + 1] = {1.5f, 0.6f, 0.15f, 0, 0};
    traits[FEW_EXITS] = SCARCITY[count(reach->within[1])];
    traits[DOOMED] = reach->lifetime != UNREACHABLE;
    traits[DOOM_NEARNESS] = fading(reach->lifetime);
    traits[ROOM] = count(reach->within[REACH_STEPS - 3]) / 128.f;
    traits[FEW_SAFE_EXITS] = SCARCITY[count(safe->within[1])];
    traits[CORNERED] = safe->lifetime < SAFE_STEPS;
    traits[CORNER_NEARNESS] = fading(safe->lifetime);
    traits[SAFE_ROOM_NEARBY] = 1 - 5.f / (count(safe->within[3]) + 5);
    traits[TERRITORY] = count(safe->within[SAFE_STEPS]) / 48.f;
}

static inline void describe_loop(float *traits, const Game *game, int slot, Cells open, Cells safe) {
    const Snake *snake = &game->snakes[slot];
    for (int trait = LOOP_SIZE; trait <= QUICK_LOOP_SHARE; trait++) traits[trait] = 0;
    Loop loop = best_loop(snake, open);
    if (!loop.size || !SEES_LOOPS) return;
    int player = owner_of(slot), mass = mass_of(snake), profit = loop.size - mass, prey = 0;
    if (loop.size > loop.bitten + loop.steps) {
        Cells inside = without(inside_of(snake, &loop), either(snake->cells, loop.path));
        profit += count(both(inside, game->walls[!player])) - count(both(inside, game->walls[player]));
        if (any(both(inside, game->bodies)))
            for (int other = 0; other < SLOTS; other++)
                if (any(both(inside, game->snakes[other].cells)))
                    prey += (owner_of(other) == player ? -1 : 1) * (game->snakes[other].length + 2);
    }
    traits[LOOP_SIZE] = loop.size / 24.f;
    traits[LOOP_PROFIT] = most(profit, 0) / 12.f;
    traits[LOOP_NEARNESS] = odds[loop.steps - 1];
    traits[SAFE_LOOP_PROFIT] =
        any(without(loop.path, safe)) ? 0 : traits[LOOP_PROFIT] * traits[LOOP_NEARNESS];
    traits[LOOP_PREY] = prey * fading(loop.steps - 1) / 8;
    traits[QUICK_LOOP_SHARE] = (float)least(loop.quick_size, 2 * mass) / mass;
}

static inline int gain_of_shot(const Game *game, int slot) {
    Cells line = line_of_fire(&game->snakes[slot]);
    return count(both(line, game->walls[!owner_of(slot)])) - count(both(line, game->walls[owner_of(slot)]));
}

static inline void describe_ray(float *traits, const Game *game, int slot) {
    const Snake *snake = &game->snakes[slot];
    float held = snake->ray ? 1 : traits[RAY_DUE], best = 0;
    traits[AIM] = snake->ray && snake->length > 1 ? most(gain_of_shot(game, slot), 0) / 6.f : 0;
    int sign = owner_of(slot) ? 1 : -1, place[2] = {x_of(head_of(snake)), y_of(head_of(snake))};
    if (held > 0 && game->wall_count[!owner_of(slot)])
        for (int axis = 0; axis < 2; axis++)
            for (int at = 0; at < SIDE; at++) {
                float gain = sign * game->line_lead[axis][at] * discount[3 * abs(at - place[axis])];
                best = gain > best ? gain : best;
            }
    traits[BEST_LINE] = held * best / 6;
}

static inline void describe_snake(float *traits, const Game *game, int slot, const Timetable *times,
                                  const Reach *reach, const Prospects *prospects) {
    const Snake *snake = &game->snakes[slot];
    Reach contested;
    if (SEES_TRAPS) find_safe_reach(&contested, game, times, slot);
    const Reach *safe = SEES_TRAPS ? &contested : reach;
    Cells open = free_cells(game), behind = both(beside(only[tail_of(snake)]), open);
    describe_body(traits, game, slot);
    describe_room(traits, reach, safe);
    behind = spread(spread(behind, open), open);
    traits[TAIL_ROOM] = 1 - 4.f / (count(behind) + 4);
    behind = without(behind, times->reached[!owner_of(slot)][delay_of(game, slot) + 4]);
    traits[SAFE_TAIL_ROOM] = 1 - 4.f / (count(behind) + 4);
    describe_loop(traits, game, slot, open, safe->within[SAFE_STEPS]);
    traits[GROWTH_DUE] = prospects->growth / 4;
    traits[SURE_GROWTH_DUE] = prospects->sure_growth / 4;
    traits[RAY_DUE] = prospects->ray;
    traits[GROWTH_SHARE] = prospects->growth_share / 4;
    traits[RAY_SHARE] = prospects->ray_share;
    traits[ITEM_NEARNESS] = prospects->nearness;
    describe_ray(traits, game, slot);
}

/* The rays from each place in the schedule on. */
static int rays_from[ROUNDS + 1];

static inline void count_rays(void) {
    for (int at = ROUNDS - 1; at >= 0; at--)
        rays_from[at] = rays_from[at + 1] + (schedule[at].round <= ROUNDS && !schedule[at].growth);
}

static inline void describe_side(float *traits, const Game *game, int player, const int mass[SLOTS]) {
    int left = ROUNDS + 1 - game->round, total[2] = {0, 0}, cheapest = CELLS, rays = 0, exposure = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        total[owner_of(slot)] += mass[slot];
        if (mass[slot] && owner_of(slot) == player) cheapest = least(cheapest, mass[slot]);
        if (mass[slot] && owner_of(slot) != player) rays += game->snakes[slot].ray;
    }
    for (int axis = 0; axis < 2; axis++)
        for (int at = 0; at < SIDE; at++) {
            int lead = most(0, (player ? -1 : 1) * game->line_lead[axis][at]);
            exposure += lead * lead;
        }
    traits[CONSTANT] = 1;
    traits[TIME_LEFT] = left / 512.f;
    traits[LATE_GAME] = 48.f / (left + 48);
    traits[LAST_ROUNDS] = most(0, 16 - left) / 16.f;
    traits[HAS_FREE_SLOT] = game->alive[player] < TEAM;
    traits[ONE_SNAKE] = game->alive[player] == 1;
    traits[NO_SNAKE] = game->alive[player] == 0;
    traits[SNAKES] = game->alive[player] / 4.f;
    traits[ENEMY_SNAKES] = game->alive[!player] / 4.f;
    traits[CHEAPEST_SNAKE] = 3.f / (cheapest + 2);
    traits[MASS] = total[player] / 48.f;
    traits[ENEMY_MASS] = total[!player] / 48.f;
    traits[WALLS] = game->wall_count[player] / 64.f;
    traits[ENEMY_WALLS] = game->wall_count[!player] / 64.f;
    traits[EXPOSURE] = exposure / (12.f * (game->wall_count[player] + 4));
    traits[ENEMY_RAYS] = rays / 4.f;
    traits[RAYS_TO_COME] = rays_from[game->appeared] / 32.f;
}

static inline void describe(Traits *traits, const Game *game) {
    Timetable times;
    Reach reaches[SLOTS];
    Prospects prospects[SLOTS];
    survey(reaches, &times, game);
    run_race(prospects, game, reaches);
    for (int slot = 0; slot < SLOTS; slot++) {
        traits->mass[slot] = game->snakes[slot].length ? mass_of(&game->snakes[slot]) : 0;
        if (traits->mass[slot])
            describe_snake(traits->snakes[slot], game, slot, &times, &reaches[slot], &prospects[slot]);
    }
    for (int player = 0; player < 2; player++) {
        traits->walls[player] = game->wall_count[player];
        describe_side(traits->sides[player], game, player, traits->mass);
    }
}

#endif
