/* Exact deduction. Every enemy team that could have been picked is a world, with every choice of whom its
   buffs went to. Each real action is replayed in each world, and those that give other events are dropped. */
#ifndef BELIEF_H
#define BELIEF_H

#include <math.h>
#include <string.h>

#include "policy.h"

/* Whether to remember which species fought in earlier bouts. */
static const int MEMORY = 1; // tune: 0 to 1
/* A mimic deceives best in the first bout, so it is this much likelier there than chance would have it. */
static const double EARLY_MIMIC = 2.0; // tune: 0.5 to 10
/* How far the enemy's choice of move counts as evidence, on the assumption that it thinks as we do. */
static const double READING = 0.4; // tune: 0 to 1

#define EACH_SUBSET(subset, set)                                                                             \
    for (int subset = (set); subset >= 0; subset = subset ? (subset - 1) & (set) : -1)

enum { MOST_WORLDS = 1 << 16, MOST_WORLDS_READ = 3000, SPECIES_SETS = 1 << SPECIES, NO_MIMIC = TEAM };

typedef struct {
    Battle battle; /* The enemy's species are left as its kinds: see `Casting`. */
    double weight;
} World;

/* A world, and which of its enemies is the mimic. */
typedef struct {
    int world, mimic, team;
    double running_weight;
} Casting;

typedef struct {
    int me, foe;
    World *worlds, *spare;
    int world_count;
    Battle shown;               /* The latest view. */
    int named[TEAM];            /* The species of each exposed enemy. */
    double spent[SPECIES_SETS]; /* The chance of each set being the enemies of the earlier bouts. */
    double prior[SPECIES_SETS]; /* In proportion to the chance that a set was picked for this bout. */
    /* `sum_up` derives the rest. */
    Casting *castings;
    int casting_count;
    double chance[TEAM][SPECIES];
    int looks[TEAM];
} Belief;

static inline void start_belief(Belief *belief, int me) {
    static World worlds[2][MOST_WORLDS];
    static Casting castings[MOST_WORLDS * (TEAM + 1)];
    belief->me = me, belief->foe = !me;
    belief->worlds = worlds[0], belief->spare = worlds[1], belief->castings = castings;
    belief->spent[0] = 1;
}

static inline void derive_prior(Belief *belief) {
    int teams[SPECIES_SETS], count = 0;
    for (int set = 0; set < SPECIES_SETS; set++) {
        belief->prior[set] = 0;
        if (__builtin_popcount(set) == TEAM) teams[count++] = set;
    }
    for (int spent = 0; spent < SPECIES_SETS; spent++)
        for (int at = 0; belief->spent[spent] > 0 && at < count; at++)
            if (!(teams[at] & spent)) belief->prior[teams[at]] += belief->spent[spent];
    for (int at = 0; belief->spent[0] > 0 && at < count; at++)
        if (teams[at] & BIT(MIMIC)) belief->prior[teams[at]] *= EARLY_MIMIC;
}

static inline void forget_bouts(Belief *belief) {
    memset(belief->spent, 0, sizeof belief->spent);
    belief->spent[0] = 1;
}

/* The weight of the enemy team with that position as its mimic. Its set of species goes into `team`. */
static inline double casting_weight(const Belief *belief, const Fish *foes, int mimic, int *team) {
    /* Players tend to imitate the fish that hit hard. */
    static const double MODEL_ODDS[KINDS] = {0.12, 0.03, 0.15, 0.04, 0.12, 0.04,
                                             0.15, 0.07, 0.15, 0.08, 0.05};
    *team = 0;
    for (int at = 0; at < TEAM; at++) {
        int species = at == mimic ? MIMIC : foes[at].kind;
        if (foes[at].exposed ? species != belief->named[at] : foes[at].denied & BIT(species)) return 0;
        *team |= BIT(species);
    }
    return belief->prior[*team] * (mimic == NO_MIMIC ? 1 : MODEL_ODDS[foes[mimic].kind]);
}

static inline bool can_be_cast(const Belief *belief, const Fish *foes) {
    int team;
    for (int mimic = NO_MIMIC; mimic >= 0; mimic--)
        if (casting_weight(belief, foes, mimic, &team) > 0) return true;
    return false;
}

/* Makes a world of the battle for every choice of the enemy's kinds. */
static inline void open_worlds(Belief *belief, Battle battle) {
    derive_prior(belief);
    belief->world_count = 0;
    for (int code = 0; code < KINDS * KINDS * KINDS * KINDS; code++) {
        Fish *foes = battle.fish[belief->foe];
        for (int at = 0, digits = code; at < TEAM; at++, digits /= KINDS) {
            foes[at].kind = foes[at].species = digits % KINDS;
            foes[at].shell = SHELLS * (foes[at].kind == TURTLE);
        }
        if (can_be_cast(belief, foes)) belief->worlds[belief->world_count++] = (World){battle, 1};
    }
}

/* Lists the castings, and the chance of each species at each position. False if no world is left. */
static inline bool sum_up(Belief *belief) {
    double total = 0, kinds[TEAM][KINDS] = {{0}};
    memset(belief->chance, 0, sizeof belief->chance);
    belief->casting_count = 0;
    for (int world = 0; world < belief->world_count; world++)
        for (int mimic = 0; mimic <= NO_MIMIC; mimic++) {
            const Fish *foes = belief->worlds[world].battle.fish[belief->foe];
            int team;
            double weight = casting_weight(belief, foes, mimic, &team) * belief->worlds[world].weight;
            if (weight == 0) continue;
            belief->castings[belief->casting_count++] = (Casting){world, mimic, team, total += weight};
            for (int at = 0; at < TEAM; at++) {
                belief->chance[at][at == mimic ? MIMIC : foes[at].kind] += weight;
                kinds[at][foes[at].kind] += weight;
            }
        }
    if (total == 0) return false;
    for (int at = 0; at < TEAM; at++) {
        belief->looks[at] = 0;
        for (int species = 0; species < SPECIES; species++) belief->chance[at][species] /= total;
        for (int kind = 0; kind < KINDS; kind++)
            belief->looks[at] |= (kinds[at][kind] > 0.01 * total) << kind;
    }
    return true;
}

/* The casting at that fraction of the total weight, as a battle. Evenly spread fractions give a fairer
   sample than random ones. */
static inline Battle battle_at(const Belief *belief, double fraction) {
    int low = 0, high = belief->casting_count - 1;
    double weight = fraction * belief->castings[high].running_weight;
    while (low < high) {
        int middle = (low + high) / 2;
        if (belief->castings[middle].running_weight < weight)
            low = middle + 1;
        else
            high = middle;
    }
    const Casting *casting = &belief->castings[low];
    Battle battle = belief->worlds[casting->world].battle;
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
    if (casting->mimic != NO_MIMIC) foes[casting->mimic].species = MIMIC;
    return battle;
}

/* Adds the finished bout's enemies to those that are spent. */
static inline void close_worlds(Belief *belief) {
    static double fit[SPECIES_SETS], spent[SPECIES_SETS];
    if (!MEMORY || !sum_up(belief)) return;
    memset(fit, 0, sizeof fit), memset(spent, 0, sizeof spent);
    double before = 0, total = belief->castings[belief->casting_count - 1].running_weight;
    for (int at = 0; at < belief->casting_count; at++) {
        const Casting *casting = &belief->castings[at];
        fit[casting->team] += (casting->running_weight - before) / total;
        before = casting->running_weight;
    }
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
    if (event->player == belief->me && event->correct) belief->named[event->position] = event->species;
    for (int at = 0; at < belief->world_count; at++) {
        World *world = &belief->worlds[at];
        settle_guess(&world->battle, event->player, (Guess){event->position, event->species}, event->correct);
        if (can_be_cast(belief, world->battle.fish[belief->foe])) belief->worlds[kept++] = *world;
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

/* How natural the move is in this world. The floor allows for an enemy that thinks quite otherwise. */
static inline double plausibility(const Battle *battle, const Setting *setting, int side, Move move) {
    const double floor = 0.15, temperature = 40;
    Options options;
    list_options(battle, setting, side, &options);
    float best = -1e9f, chosen = -1e9f;
    const Fish *actor = &battle->fish[side][move.actor];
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

static inline uint64_t hash_battle(const Battle *battle) {
    uint64_t hash = 0, words[sizeof battle->fish / sizeof hash];
    memcpy(words, battle->fish, sizeof words);
    for (size_t at = 0; at < sizeof words / sizeof hash; at++)
        hash = (hash ^ hash >> 29 ^ words[at]) * 0x9e3779b97f4a7c15u;
    return hash;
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
    bool branched = false,
         reads = READING > 0 && side == belief->foe && belief->world_count <= MOST_WORLDS_READ;
    Move move = {event->position, event->style != Style_NormalAttack, target, 0};
    double total = 0;
    for (int at = 0; at < belief->world_count; at++) {
        const World *world = &belief->worlds[at];
        int allies = possible_allies(&world->battle, event, target);
        if (!allies) continue;
        double weight = world->weight / head_count(allies);
        if (reads) weight *= plausibility(&world->battle, setting, side, move);
        branched |= head_count(allies) > 1;
        EACH(ally, allies) {
            if (count == MOST_WORLDS) break;
            Script script = {codes, weight};
            World *next = &belief->spare[count];
            next->battle = world->battle, move.ally = ally;
            play_move(&next->battle, &(Luck){.script = &script}, side, move);
            if (script.likelihood > 0 && !*script.next) total += next->weight = script.likelihood, count++;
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
