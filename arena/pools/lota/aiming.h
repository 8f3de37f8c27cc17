/* Rules of thumb for whom a hero hits, and with what. An Archer's two spells hit all in a line or an area,
   so against heroes that stand close together the aim counts for more than the levels. */
#ifndef AIMING_H
#define AIMING_H

#include "turn.h"

typedef struct {
    Cell cell;
    int damage;
} Aim;

static inline const Unit *foe_at(const Turn *turn, int at) { return &turn->game->units[turn->foes[at]]; }

static inline int health_left(const Turn *turn, int at) {
    return larger(foe_at(turn, at)->hp - turn->dealt[turn->foes[at]], 0);
}

/* Aims an arrow through the victim and as many other foes as it can pierce. */
static Cell piercing_aim(const Turn *turn, const Unit *hero, Cell victim) {
    Cell best = victim, far = along(hero->cell, victim, 8);
    int most = 0;
    for (int option = 0; option < turn->foe_count + AROUND_COUNT; option++) {
        int near = option - turn->foe_count, damage = 0;
        Cell aim = near < 0 ? foe_at(turn, option)->cell : shifted(far, AROUND[near].x, AROUND[near].y);
        if (gap(hero->cell, aim) > 81 || !on_segment(victim, hero->cell, aim) || !on_map(aim) ||
            same_cell(aim, hero->cell))
            continue;
        for (int at = 0; at < turn->foe_count; at++)
            if (on_segment(foe_at(turn, at)->cell, hero->cell, aim))
                damage += smaller(health_left(turn, at), power_of(hero, STRIKE));
        if (damage > most) most = damage, best = aim;
    }
    return best;
}

/* Missiles land before anyone walks. A rain from close by therefore hits twice, whatever its victims do,
   but one from farther away lands a round late and may hit nobody. */
static inline int rain_promise(const Unit *hero, Cell cell) {
    int power = power_of(hero, TRICK);
    return gap(hero->cell, cell) <= lota_MISSILE_SPEED ? 2 * power : power / 2;
}

/* The cell on which a rain promises the most damage. */
static Aim rain_aim(const Turn *turn, const Unit *hero) {
    Aim best = {hero->cell, 0};
    Cell cells[TEAM];
    int left[TEAM], count = 0;
    for (int at = 0; at < turn->foe_count; at++) {
        cells[count] = foe_at(turn, at)->cell;
        left[count] = health_left(turn, at) - turn->later[turn->foes[at]];
        count += left[count] > 0 && gap(hero->cell, cells[count]) <= 12 * 12;
    }
    for (int centre = 0; centre < count; centre++)
        for (int near = 0; near < AROUND_COUNT; near++) {
            Aim aim = {shifted(cells[centre], AROUND[near].x, AROUND[near].y), 0};
            int promise = rain_promise(hero, aim.cell);
            /* A cell that covers an earlier foe too was counted in full with that one. */
            if (gap(hero->cell, aim.cell) > 100 || promise * (count - centre) <= best.damage) continue;
            for (int at = centre; at < count; at++)
                aim.damage += (gap(cells[at], aim.cell) <= lota_RAIN_SIZE) * smaller(left[at], promise);
            if (aim.damage > best.damage && on_map(aim.cell)) best = aim;
        }
    return best;
}

static inline bool has_rain(const Game *game, const Unit *hero) {
    return hero->kind == ARCHER && can_cast(game, hero, TRICK);
}

static inline Order rain_on(Turn *turn, const Unit *hero, Cell cell) {
    int promise = rain_promise(hero, cell);
    int now = gap(hero->cell, cell) <= lota_MISSILE_SPEED ? power_of(hero, TRICK) : 0;
    for (int at = 0; at < turn->foe_count; at++)
        if (gap(foe_at(turn, at)->cell, cell) <= lota_RAIN_SIZE)
            turn->dealt[turn->foes[at]] += now, turn->later[turn->foes[at]] += promise - now;
    return cast_at(TRICK, cell);
}

static inline Order pierce(Turn *turn, const Unit *hero, Cell victim) {
    Cell aim = piercing_aim(turn, hero, victim);
    for (int at = 0; at < turn->foe_count; at++)
        if (on_segment(foe_at(turn, at)->cell, hero->cell, aim))
            turn->dealt[turn->foes[at]] += power_of(hero, STRIKE);
    return cast_at(STRIKE, aim);
}

/* A victim, or NOBODY, with the skill to use on it, or NOBODY for a plain blow. */
typedef struct {
    int victim, skill, damage;
} Hit;

/* Picks the foe that the team comes nearest to killing, if it can deal `least_share` of that foe's health. */
static inline Hit pick_hit(const Turn *turn, const Unit *hero, float least_share, bool focuses) {
    const Game *game = turn->game;
    Hit hit = {NOBODY, NOBODY, 0};
    float best = -1e9f;
    for (int at = 0; at < turn->foe_count; at++) {
        const Unit *foe = foe_at(turn, at);
        int left = health_left(turn, at), apart = gap(hero->cell, foe->cell);
        if (apart > 81 || (!left && focuses)) continue;
        float share = turn->potential[at] / foe->hp;
        int blow = blow_damage(game, hero, foe), skill = NOBODY;
        if (blow < left && strike_damage(game, hero, foe->cell) > blow &&
            share >= turn->habits->stances[hero->kind].strike_share)
            skill = STRIKE;
        else if (hero->kind == FIGHTER && apart <= 64 && can_cast(game, hero, TRICK) &&
                 game->round >= foe->stun_ends)
            skill = TRICK;
        if ((skill == NOBODY && !blow) || share < least_share) continue;
        float worth = focuses ? at_most(share, 1) + 30.0f / (left + 30) : -apart;
        if (focuses && (can_cast(game, foe, STRIKE) || has_rain(game, foe)))
            worth *= 1 + turn->habits->armed_focus;
        if (worth > best)
            best = worth, hit = (Hit){turn->foes[at], skill, skill == NOBODY ? blow : power_of(hero, skill)};
    }
    return hit;
}

/* Gives STAY if nothing is worth doing. One that stops only for a kill wants a fuller rain too. */
static inline Order hit_hero(Turn *turn, const Unit *hero, float least_share, bool focuses) {
    Hit hit = pick_hit(turn, hero, least_share, focuses);
    if (has_rain(turn->game, hero)) {
        Aim aim = rain_aim(turn, hero);
        if (aim.damage >= (turn->habits->rain_least + 3 * least_share) * power_of(hero, TRICK) &&
            aim.damage * turn->habits->rain_worth > hit.damage)
            return rain_on(turn, hero, aim.cell);
    }
    if (hit.victim == NOBODY) return (Order){.verb = STAY};
    if (hit.skill == NOBODY) return attack_on(turn, hero, hit.victim);
    if (hero->kind == ARCHER && focuses) return pierce(turn, hero, turn->game->units[hit.victim].cell);
    return skill_on(turn, hero, hit.skill, hit.victim);
}

#endif
