/* Drafts with the network instead of from a list of plans. Every team that is left is appraised for every
   bout, against random teams from what the enemy may have left, and the best split of the reserve is taken.
 */
#ifndef NETWORK_DRAFT_H
#define NETWORK_DRAFT_H

#include "network.h"
#include "player.h"

/* Up to this much is added at random to the chance of each pick, so that the enemy cannot foresee it. */
static const double WHIM = 0.04; // tune: 0 to 0.5
/* Whether the mimic is kept out of the first bout, where most players expect it. */
static const int LATE_MIMIC = 0; // tune: 0 to 1

enum { RIVALS = 24, ALL_SPECIES = SPECIES_SETS - 1, LAST_BOUT = aquawar_BOUTS - 1 };

typedef struct {
    Digest digest;
    bool moves_first;
} Rival;

typedef struct {
    float chance;
    int model;
} Prospect;

static inline bool is_team(int set) { return __builtin_popcount(set) == TEAM; }

static inline int random_member(int set, uint64_t *generator) {
    for (int skips = random_below(generator, __builtin_popcount(set)); skips > 0; skips--) set &= set - 1;
    return __builtin_ctz(set);
}

static inline int random_team(int set, uint64_t *generator) {
    int team = 0;
    while (!is_team(team)) team |= BIT(random_member(set & ~team, generator));
    return team;
}

/* As the other player sees a reserve that it has all but worked out. */
static inline Reserve known_reserve(int set) {
    Reserve reserve = {.likely = set};
    for (int species = 0; species < SPECIES; species++)
        reserve.unspent[species] = set & BIT(species) ? 1 : 0.05f;
    return reserve;
}

static inline Digest digest_fresh(int team, int model, Reserve reserve, bool waiting) {
    Battle battle = {.living = {BIT(TEAM) - 1, BIT(TEAM) - 1}};
    Fish *fish = battle.fish[0];
    EACH(species, team) { *fish++ = fresh_fish(species, species == MIMIC ? model : species); }
    cache_epoch++;
    return digest_team(&battle, &(Setting){.reserves = {reserve}}, 0, waiting);
}

static inline int draw_enemy_reserve(Player *player) {
    double left = random_real(&player->generator);
    for (int spent = 0; spent < SPECIES_SETS; spent++)
        if ((left -= player->belief.spent[spent]) < 0) return ALL_SPECIES & ~spent;
    return ALL_SPECIES;
}

static inline void draw_rivals(Player *player, int bout, int first_mover, Rival rivals[][RIVALS]) {
    for (int number = 0; number < RIVALS; number++) {
        int reserve = draw_enemy_reserve(player);
        for (int later = bout; later <= LAST_BOUT; later++) {
            int team = random_team(reserve, &player->generator),
                model = random_below(&player->generator, KINDS);
            bool first = later == bout ? first_mover != player->me : number % 2;
            rivals[later][number] = (Rival){digest_fresh(team, model, known_reserve(reserve), !first), first};
            reserve &= ~team;
        }
    }
}

/* The team's chance in a bout, with a good model for its mimic. */
static inline Prospect appraise_team(int team, Reserve reserve, const Rival *rivals, uint64_t *generator) {
    Prospect best = {0, 0};
    double best_key = -1;
    for (int model = 0; model < (team & BIT(MIMIC) ? KINDS : 1); model++) {
        Digest moving = digest_fresh(team, model, reserve, false),
               waiting = digest_fresh(team, model, reserve, true);
        float total = 0;
        for (const Rival *rival = rivals; rival < rivals + RIVALS; rival++)
            total += rival->moves_first
                         ? 1 - mover_chance(rival->digest, &waiting, TO_ASSERT, HEAD_COUNTS - 1)
                         : mover_chance(moving, &rival->digest, TO_ASSERT, HEAD_COUNTS - 1);
        double key = total / RIVALS + WHIM * random_real(generator);
        if (key > best_key) best_key = key, best = (Prospect){total / RIVALS, model};
    }
    return best;
}

/* The chance of two wins in all, if the team fights now and the rest are split as well as can be. */
static inline float match_chance(Prospect prospects[][SPECIES_SETS], int bout, int wins, int team, int rest) {
    float now = prospects[bout][team].chance, best = 0;
    if (bout == LAST_BOUT) return now;
    if (bout > 0) {
        float last = prospects[LAST_BOUT][rest].chance;
        return wins ? now + last - now * last : now * last;
    }
    EACH_SUBSET(next, rest) {
        if (!is_team(next)) continue;
        float second = prospects[1][next].chance, last = prospects[LAST_BOUT][rest & ~next].chance;
        best = fmaxf(best, now * second + now * last + second * last - 2 * now * second * last);
    }
    return best;
}

static inline Action draft_team(Player *player, const State *state) {
    static Prospect prospects[aquawar_BOUTS][SPECIES_SETS];
    Rival rivals[aquawar_BOUTS][RIVALS];
    uint64_t *generator = &player->generator;
    int reserve = state->reserves.v[player->me].species.w[0], best = 0;
    int bout = aquawar_BOUTS - __builtin_popcount(reserve) / TEAM;
    draw_rivals(player, bout, state->first_mover, rivals);
    EACH_SUBSET(team, reserve) {
        for (int later = bout; is_team(team) && later <= LAST_BOUT; later++) {
            /* By a later bout the enemy will have ruled out the fish that fought before it. */
            int suspected = later == LAST_BOUT ? team : team | random_team(reserve & ~team, generator);
            Reserve seen = later == bout ? player->setting.reserves[player->me] : known_reserve(suspected);
            prospects[later][team] = appraise_team(team, seen, rivals[later], generator);
        }
    }
    double best_key = -1;
    EACH_SUBSET(team, reserve) {
        if (!is_team(team) || (LATE_MIMIC && bout == 0 && team & BIT(MIMIC))) continue;
        double key = match_chance(prospects, bout, state->wins.v[player->me], team, reserve & ~team) +
                     WHIM * random_real(generator);
        if (key > best_key) best_key = key, best = team;
    }
    Plan plan = {.model = prospects[bout][best].model};
    int8_t *member = plan.teams[0];
    EACH(species, best) { *member++ = species; }
    return pick_team(&plan, reserve, generator);
}

#endif
