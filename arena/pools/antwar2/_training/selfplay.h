/* Whole games for training: two fronts that are joined up in each round, and played by instinct. */
#ifndef SELFPLAY_H
#define SELFPLAY_H

#include "../raids.h"

typedef struct {
    Front front;
    Scent scent;
    float pheromone[PATHS];
    bool trails[MOST_ANTS][PATHS];
    int raid_ready[STRONG_ANTS + 1]; /* The round from which each weapon can be used. */
    float amends;                    /* For the harm that the enemy has bought in this round. */
} Side;

typedef struct {
    Side sides[2];
} Game;

/* A defender is paid this for each ant of an enemy producer. Its value would otherwise depend mostly on the
   enemy's wealth, and it would mistake a crowd of ants for a sign of that. */
static const float ANT_AMENDS = 0.6f;

static uint64_t generator = 1;
static inline bool happens(double chance) { return random_real(&generator) < chance; }

/* A rich start, perhaps with a gun, shows the network what it would be slow to find by itself. */
static inline void enrich(Side *side) {
    Front *front = &side->front;
    static const uint8_t GUNS[] = {SNIPER, SNIPER, SNIPER,  SNIPER, SNIPER,
                                   DOUBLE, ICE,    BEWITCH, HEAVY,  MORTAR};
    front->coins += random_below(&generator, 1 + random_below(&generator, 500));
    front->ant_level = happens(0.15);
    if (happens(0.7)) return;
    int type = GUNS[random_below(&generator, sizeof GUNS)];
    int site = happens(0.6)   ? cell_at(4, 9)
               : happens(0.5) ? cell_at(5, 9)
                              : FIRST_SITE + random_below(&generator, SITES);
    add_tower(front, (Tower){(uint8_t)site, (uint8_t)type, (uint8_t)tier_of(type), 1, 15, false});
}

static inline void start_game(Game *game, int round) {
    memset(game, 0, sizeof *game);
    for (Side *side = game->sides; side < game->sides + 2; side++) {
        side->front = (Front){.round = round, .coins = 50, .drifts = true, .scent = &side->scent};
        reseed_front(&side->front, random_bits(&generator));
        for (int cell = 0; cell < PATHS; cell++) {
            side->pheromone[cell] = 8 + 4 * (float)random_real(&generator);
            side->scent.worker[cell] = side->scent.combat[cell] = 1;
        }
        if (round) enrich(side);
    }
}

static inline void join_up(Side *side, const Front *other) {
    Front *front = &side->front;
    introduce(front, other);
    front->enemy_storm = (Area){board.mirror[other->storm.centre], other->storm.left};
    front->hatchery_count = 0;
    for (const Tower *tower = other->towers; tower < other->towers + other->tower_count; tower++)
        if (produces(tower->type) && !covers(other->emp, tower->site) &&
            front->hatchery_count < MOST_HATCHERIES)
            front->hatcheries[front->hatchery_count++] =
                (Hatchery){(uint8_t)doorstep(tower->site), tower->type, tower->cooldown};
}

/* Gives what the best raid adds to the value of the turn, whichever raid is made. */
static inline float make_raid(Game *game, int player, Ledger *ledger, double curiosity) {
    Side *side = &game->sides[player];
    Front *front = &side->front, *other = &game->sides[1 - player].front;
    int ready = 0;
    for (int weapon = antwar2_EMP; weapon < STRONG_ANTS; weapon++)
        ready |= (side->raid_ready[weapon] <= front->round) << weapon;
    Raids raids;
    list_raids(&raids, front, ledger, ready, 2);
    Raid *raid = best_raid(&raids);
    if (!raid) return 0;
    if (player == 0 && raid->gain > raid->cost) raid->gain = gain_after_reply(other, *raid);
    float profit = fmaxf(0, raid->gain - raid->cost);
    if (profit < 0.1f) {
        raid = &raids.list[random_below(&generator, raids.count)];
        if (raid->weapon == STRONG_ANTS || !happens(curiosity / 15)) return 0;
        profit = 0;
    }
    pay_for_raid(front, raid->weapon, NULL);
    suffer_raid(other, *raid);
    if (raid->weapon != STRONG_ANTS)
        side->raid_ready[raid->weapon] = front->round + (int)antwar2_WEAPONS.v[raid->weapon].cooldown;
    if (raid->weapon == STRONG_ANTS) game->sides[1 - player].amends += raid->gain;
    return profit;
}

/* Gives the value of the best turn. `curiosity` is the chance that a random purchase is made in its place. */
static inline float take_turn(Game *game, int player, double curiosity) {
    Front *front = &game->sides[player].front, *other = &game->sides[1 - player].front, before;
    Ledger ledger;
    open_ledger(&ledger, other);
    copy_front(&before, front);
    float value = play_by_instinct(front, &ledger).value;
    if (happens(curiosity)) {
        Menu menu;
        copy_front(front, &before);
        write_menu(&menu, front, 2, &ledger);
        Purchase purchase = menu.list[random_below(&generator, menu.count)];
        while (purchase.verb == CAST && happens(0.98))
            purchase = menu.list[random_below(&generator, menu.count)];
        make_purchase(front, purchase, NULL);
    }
    return value + (front->round % 3 == 0 ? make_raid(game, player, &ledger, curiosity) : 0);
}

/* A rollout leaves pheromone as it is, but over a game it draws ants along the trails of those that arrived.
 */
static inline void spread_pheromone(Side *side) {
    const Front *front = &side->front;
    for (int cell = 0; cell < PATHS; cell++) side->pheromone[cell] = 0.97f * side->pheromone[cell] + 0.003f;
    int kept = 0;
    for (int at = 0; at < front->ant_count; at++) {
        const Ant *ant = &front->ants[at];
        side->trails[at][ant->cell] = true;
        float change = ant->hp <= 0 ? -5 : ant->cell == board.home ? 10 : too_old(ant) ? -3 : 0;
        if (!change) memmove(side->trails[kept++], side->trails[at], PATHS);
        for (int cell = 0; change && cell < PATHS; cell++)
            if (side->trails[at][cell]) side->pheromone[cell] = fmaxf(0, side->pheromone[cell] + change);
    }
    memset(side->trails[kept], 0, (size_t)(front->ant_count - kept) * PATHS);
    for (int cell = 0; cell < PATHS; cell++) {
        float power = side->pheromone[cell] * (float)(0.05 / TEMPERATURE),
              odds = 1 + power + power * power / 2;
        side->scent.combat[cell] = odds, side->scent.worker[cell] = odds * odds * odds;
    }
}

static inline void settle_game(Game *game, float balances[2]) {
    for (int player = 0; player < 2; player++) join_up(&game->sides[player], &game->sides[1 - player].front);
    Front before[2];
    for (int player = 0; player < 2; player++) {
        Side *side = &game->sides[player];
        copy_front(&before[player], &side->front);
        open_fire(&side->front);
        move_ants(&side->front);
        spread_pheromone(side);
        close_round(&side->front);
        game->sides[1 - player].amends += ANT_AMENDS * (float)__builtin_popcountll(side->front.births);
    }
    for (int player = 0; player < 2; player++) {
        Front *front = &game->sides[player].front;
        game->sides[1 - player].front.coins += antwar2_ARRIVAL_COINS * front->leaks;
        Ledger ledger;
        open_ledger(&ledger, front->births ? &before[1 - player] : NULL);
        balances[player] = book_round(front, &ledger) + game->sides[player].amends;
        game->sides[player].amends = 0;
    }
}

#endif
