/* Exact deduction. Every enemy team that could have been picked is a world, with every choice of whom its
   buffs went to. Each real action is replayed in each world, and those that give other events are dropped. */
#ifndef BELIEF_H
#define BELIEF_H

#include <math.h>
#include <string.h>

#include "policy.h"

/* Whether to remember which species fought in earlier bouts. */
static const int MEMORY = 1; // tune: 0 to 1
/* How far the enemy's choice of move counts as evidence, on the assumption that it thinks as policy.h does.
 */
static const double READING = 0.4; // tune: 0 to 1

#define EACH_SUBSET(subset, set)                                                                             \
    for (int subset = (set); subset >= 0; subset = subset ? (subset - 1) & (set) : -1)

enum { MOST_WORLDS = 1 << 18, MOST_WORLDS_READ = 6000, SPECIES_SETS = 1 << SPECIES };

typedef struct {
    Battle battle;
    double weight, running_weight;
} World;

typedef struct Belief Belief;

/* In proportion to the chance that the enemy would make the move in that world. */
typedef double Reader(const Belief *belief, const Battle *battle, const Setting *setting, Move move);

struct Belief {
    int me, foe;
    Reader *reader;
    World *worlds, *spare;
    int world_count;
    Battle shown;                /* The latest view. */
    double spent[SPECIES_SETS];  /* The chance of each set being the enemies of the earlier bouts. */
    double appeal[SPECIES_SETS]; /* How much the enemy likes each team for this bout, if it has it. */
    double model_odds[KINDS];    /* The chance of each model for its mimic. */
    /* `sum_up` derives the rest. */
    double chance[TEAM][SPECIES], imitated[TEAM][KINDS];
    int looks[TEAM];
};

/* How natural the move is by policy.h. The floor allows for an enemy that thinks quite otherwise. */
static inline double plausibility(const Belief *belief, const Battle *battle, const Setting *setting,
                                  Move move) {
    const double floor = 0.15, temperature = 40;
    if (READING == 0 || belief->world_count > MOST_WORLDS_READ) return 1;
    Options options;
    list_options(battle, setting, belief->foe, &options);
    float best = -1e9f, chosen = -1e9f;
    const Fish *actor = &battle->fish[belief->foe][move.actor];
    for (int at = 0; at < options.n; at++) {
        Option option = options.v[at];
        bool aimed = !move.skill || is(actor, SNIPERS | EXECUTORS);
        bool same = option.move.skill == move.skill && (!move.skill || option.move.actor == move.actor) &&
                    (!aimed || option.move.target == move.target);
        best = fmaxf(best, option.score);
        if (same) chosen = fmaxf(chosen, option.score);
    }
    double shortfall = (best - chosen) / temperature;
    return 1 - READING + READING * (floor + (1 - floor) / (1 + shortfall * shortfall));
}

static inline void start_belief(Belief *belief, int me) {
    static World worlds[2][MOST_WORLDS];
    belief->me = me, belief->foe = !me, belief->reader = plausibility;
    belief->worlds = worlds[0], belief->spare = worlds[1];
    belief->spent[0] = 1;
    for (int set = 0; set < SPECIES_SETS; set++) belief->appeal[set] = 1;
    for (int kind = 0; kind < KINDS; kind++) belief->model_odds[kind] = 1.0 / KINDS;
}

static inline bool is_team(int set) { return __builtin_popcount(set) == TEAM; }

static inline int species_of(const Fish *team) {
    return BIT(team[0].species) | BIT(team[1].species) | BIT(team[2].species) | BIT(team[3].species);
}

static inline void forget_bouts(Belief *belief) {
    memset(belief->spent, 0, sizeof belief->spent);
    belief->spent[0] = 1;
}

/* Makes a world of the battle for every line-up of the enemy that agrees with its exposed fish. */
static inline void open_worlds(Belief *belief, const Battle *battle) {
    double prior[SPECIES_SETS] = {0};
    for (int spent = 0; spent < SPECIES_SETS; spent++)
        if (belief->spent[spent] > 0)
            EACH_SUBSET(team, ~spent & (SPECIES_SETS - 1)) prior[team] += belief->spent[spent];
    belief->world_count = 0;
    for (int code = 0; code < SPECIES * SPECIES * SPECIES * SPECIES; code++) {
        World world = {.battle = *battle};
        Fish *foes = world.battle.fish[belief->foe];
        bool agrees = true;
        for (int at = 0, digits = code; at < TEAM; at++, digits /= SPECIES) {
            agrees &= !foes[at].exposed || foes[at].species == digits % SPECIES;
            foes[at].species = digits % SPECIES;
        }
        int team = species_of(foes), models = team & BIT(MIMIC) ? KINDS : 1;
        if (!agrees || !is_team(team) || prior[team] == 0) continue;
        for (int model = 0; model < models; model++) {
            for (Fish *foe = foes; foe < foes + TEAM; foe++) {
                foe->kind = foe->species == MIMIC ? model : foe->species;
                foe->shell = SHELLS * (foe->kind == TURTLE);
            }
            world.weight = prior[team] * belief->appeal[team] * (models > 1 ? belief->model_odds[model] : 1);
            belief->worlds[belief->world_count++] = world;
        }
    }
}

/* Finds the chance of each species at each position. False if no world is left. */
static inline bool sum_up(Belief *belief) {
    double total = 0;
    memset(belief->chance, 0, sizeof belief->chance), memset(belief->imitated, 0, sizeof belief->imitated);
    for (World *world = belief->worlds; world < belief->worlds + belief->world_count; world++) {
        const Fish *foes = world->battle.fish[belief->foe];
        world->running_weight = total += world->weight;
        for (int at = 0; at < TEAM; at++) {
            belief->chance[at][foes[at].species] += world->weight;
            if (foes[at].species == MIMIC) belief->imitated[at][foes[at].kind] += world->weight;
        }
    }
    if (total == 0) return false;
    for (int at = 0; at < TEAM; at++) {
        belief->looks[at] = 0;
        for (int species = 0; species < SPECIES; species++) belief->chance[at][species] /= total;
        for (int kind = 0; kind < KINDS; kind++) {
            belief->imitated[at][kind] /= total;
            belief->looks[at] |= (belief->chance[at][kind] + belief->imitated[at][kind] > 0.01) << kind;
        }
    }
    return true;
}

/* The world at that fraction of the total weight. Evenly spread fractions give a fairer sample than random
   ones. */
static inline Battle battle_at(const Belief *belief, double fraction) {
    int low = 0, high = belief->world_count - 1;
    double weight = fraction * belief->worlds[high].running_weight;
    while (low < high) {
        int middle = (low + high) / 2;
        if (belief->worlds[middle].running_weight < weight)
            low = middle + 1;
        else
            high = middle;
    }
    Battle battle = belief->worlds[low].battle;
    Fish *foes = battle.fish[belief->foe];
    battle.decisions = belief->shown.decisions;
    for (int side = 0; side < 2; side++) { /* The view overrules deduction, so every move is legal. */
        battle.living[side] = belief->shown.living[side];
        for (int at = 0; at < TEAM; at++) {
            battle.fish[side][at].hp = belief->shown.fish[side][at].hp;
            battle.fish[side][at].exposed = belief->shown.fish[side][at].exposed;
        }
    }
    for (int at = 0; at < TEAM; at++) foes[at].looks = belief->looks[at] | BIT(foes[at].kind);
    return battle;
}

/* Adds the finished bout's enemies to those that are spent. */
static inline void close_worlds(Belief *belief) {
    double fit[SPECIES_SETS] = {0}, spent[SPECIES_SETS] = {0};
    if (!MEMORY || !sum_up(belief)) return;
    double total = belief->worlds[belief->world_count - 1].running_weight;
    for (const World *world = belief->worlds; world < belief->worlds + belief->world_count; world++)
        fit[species_of(world->battle.fish[belief->foe])] += world->weight / total;
    for (int team = 0; team < SPECIES_SETS; team++) {
        if (fit[team] == 0) continue;
        int others = ~team & (SPECIES_SETS - 1);
        double room = 0;
        EACH_SUBSET(earlier, others) room += belief->spent[earlier];
        EACH_SUBSET(earlier, others) spent[team | earlier] += fit[team] * belief->spent[earlier] / room;
    }
    memcpy(belief->spent, spent, sizeof spent);
}

static inline Reserve enemy_reserve(const Belief *belief) {
    Reserve reserve = {{0}, 0};
    for (int spent = 0; spent < SPECIES_SETS; spent++)
        if (belief->spent[spent] > 0)
            EACH(species, ~spent & (SPECIES_SETS - 1)) reserve.unspent[species] += belief->spent[spent];
    mark_likely(&reserve);
    return reserve;
}

static inline void see_assertion(Belief *belief, const AssertedEvent *event) {
    int kept = 0;
    for (int at = 0; at < belief->world_count; at++) {
        World *world = &belief->worlds[at];
        int species = world->battle.fish[!event->player][event->position].species;
        if ((species == event->species) != event->correct) continue;
        settle_guess(&world->battle, event->player, (Guess){event->position, event->species}, event->correct);
        belief->worlds[kept++] = *world;
    }
    belief->world_count = kept;
}

/* The allies that the actor could have named in that action. Where none is named it gives position 0, and
   where the action is not one of the actor's, nothing. */
static inline int possible_allies(const Battle *battle, const ActedEvent *event, int target) {
    int side = event->player, mates = battle->living[side] & ~BIT(event->position);
    const Fish *fish = &battle->fish[side][event->position];
    bool spent = fish->uses == USES;
    switch (event->style) {
    case Style_NormalAttack: return 1;
    case Style_Infight: return is(fish, SACRIFICERS) ? BIT(target) : 0;
    case Style_Subtle: return is(fish, PROTECTORS) ? battle->living[side] : spent ? mates : 0;
    case Style_Aoe: return fish->kind == CLOWN ? mates : is(fish, SWEEPERS);
    default:
        if (is(fish, EXECUTORS)) return battle->fish[!side][target].hp == lowest_hp(battle, !side);
        return fish->kind == TURTLE ? mates : fish->kind == BARRACUDA;
    }
}

/* Buffs given in different orders lead to the same world, which would otherwise multiply without end. */
static inline void merge_worlds(Belief *belief) {
    static int slots[2 * MOST_WORLDS];
    int size = 2 * belief->world_count, kept = 0;
    for (int slot = 0; slot < size; slot++) slots[slot] = NOBODY;
    for (int at = 0; at < belief->world_count; at++) {
        const World *world = &belief->worlds[at];
        int slot = (hash_battle(&world->battle) >> 32) % size;
        while (slots[slot] != NOBODY &&
               memcmp(belief->worlds[slots[slot]].battle.fish, world->battle.fish, sizeof world->battle.fish))
            slot = (slot + 1) % size;
        if (slots[slot] == NOBODY)
            belief->worlds[slots[slot] = kept++] = *world;
        else
            belief->worlds[slots[slot]].weight += world->weight;
    }
    belief->world_count = kept;
}

/* `codes` is the script of the action. Our own buffs are tried on every ally too, and the next view settles
   them, so nothing depends on remembering what was sent. */
static inline void see_action(Belief *belief, const Setting *setting, const ActedEvent *event,
                              const int *codes) {
    int side = event->player, target = event->targets.n ? event->targets.v[0] : 0, count = 0;
    bool branched = false;
    Move move = {event->position, event->style != Style_NormalAttack, target, 0};
    double total = 0;
    for (int at = 0; at < belief->world_count; at++) {
        const World *world = &belief->worlds[at];
        int allies = possible_allies(&world->battle, event, target);
        if (!allies) continue;
        double weight = world->weight / head_count(allies);
        bool unread = side == belief->foe;
        branched |= head_count(allies) > 1;
        EACH(ally, allies) {
            if (count == MOST_WORLDS) break;
            Script script = {codes, 1};
            World *next = &belief->spare[count];
            next->battle = world->battle, move.ally = ally;
            play_move(&next->battle, &(Luck){.script = &script}, side, move);
            if (script.likelihood == 0 || *script.next) continue;
            if (unread) weight *= belief->reader(belief, &world->battle, setting, move), unread = false;
            total += next->weight = weight * script.likelihood, count++;
        }
    }
    World *old = belief->worlds;
    belief->worlds = belief->spare, belief->spare = old, belief->world_count = count;
    for (int at = 0; at < count; at++) belief->worlds[at].weight /= total;
    if (branched) merge_worlds(belief);
}

/* Keeps the worlds that agree with the latest view. */
static inline void see_view(Belief *belief) {
    const Battle *shown = &belief->shown;
    int kept = 0;
    for (int at = 0; at < belief->world_count; at++) {
        World *world = &belief->worlds[at];
        bool agrees = true;
        for (int position = 0; position < TEAM; position++) {
            const Fish *own = &world->battle.fish[belief->me][position],
                       *seen = &shown->fish[belief->me][position];
            agrees &= own->buffs == seen->buffs && own->hp == seen->hp && own->uses == seen->uses &&
                      world->battle.fish[belief->foe][position].hp == shown->fish[belief->foe][position].hp;
        }
        if (agrees) belief->worlds[kept++] = *world;
    }
    belief->world_count = kept;
}

#endif
