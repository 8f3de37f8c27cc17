/* A fast simulator of one bout. Beside each fish's secrets it keeps what its deeds have given away, so that
   a look-ahead pays for a revealing skill. It can also check itself against the events of a real action. */
#ifndef BATTLE_H
#define BATTLE_H

#include <string.h>

#include "arena.h"

#define BIT(n) (1 << (n))
/* Loops over the bits of a set. */
#define EACH(item, set)                                                                                      \
    for (int item##_left = (set), item; item##_left && (item = __builtin_ctz(item##_left), 1);               \
         item##_left &= item##_left - 1)

enum { ARCHER, FIRE, EEL, SUN, BARRACUDA, MANTA, TURTLE, OCTOPUS, SHARK, HAMMER, CLOWN, MIMIC, SPECIES };
enum {
    KINDS = MIMIC, /* A kind is the species whose abilities a fish has. */
    ANY_KIND = BIT(KINDS) - 1,
    GUARDS = BIT(ARCHER) | BIT(FIRE),
    SPLITTERS = BIT(EEL) | BIT(SUN),
    DODGERS = BIT(BARRACUDA) | BIT(MANTA) | BIT(TURTLE),
    REGENERATORS = BIT(OCTOPUS) | BIT(SHARK),
    SWEEPERS = BIT(ARCHER) | BIT(EEL) | BIT(CLOWN),
    SACRIFICERS = BIT(FIRE) | BIT(SUN),
    SNIPERS = BIT(BARRACUDA) | BIT(TURTLE),
    PROTECTORS = BIT(MANTA) | BIT(OCTOPUS),
    EXECUTORS = BIT(SHARK) | BIT(HAMMER),
    GIVERS = BIT(TURTLE) | BIT(CLOWN), /* Their strikes come with a secret buff for a mate. */
};
enum { TEAM = 4, FULL_HP = 400, LOW_HP = 120, EXECUTION_HP = 160, RAGE_HP = 80 };
enum { PENALTY = 50, USES = 3, SHELLS = 3 };
enum { SHIELD = 1, MEND = 2, SHARE = 4 };
enum { NOBODY = -1, MOST_TESTS = 8 };

typedef struct {
    int16_t hp, atk;
    uint16_t looks;  /* The kinds that the other player cannot rule out. */
    uint16_t denied; /* The species that it has been called in vain. */
    uint8_t kind, species, wound, shell, uses, buffs;
    uint16_t exposed : 1;
    uint16_t tested : 4;    /* How often it has had the chance to dodge, up to MOST_TESTS. */
    uint16_t strikes : 3;   /* How often it has struck with its skill while it looked like a giver. */
    uint16_t cleared : 4;   /* The mates that have been struck since, which would have shown its buff. */
    uint16_t witnesses : 4; /* Mates among which its counters have shown how many are guards. */
} Fish;

typedef struct {
    Fish fish[2][TEAM];
    uint8_t living[2]; /* Sets of positions. */
    uint8_t first_mover, decisions;
} Battle;

typedef struct {
    int8_t actor, skill, target, ally;
} Move;

/* An assertion, or a pass if the position is NOBODY. */
typedef struct {
    int position, species;
} Guess;

/* The events of a real action, each packed by `event_code`, and ended by a zero. */
typedef struct {
    const int *next;
    double likelihood;
} Script;

enum { DRAWN, NEVER, ALWAYS };

/* Where dodges come from: the script if there is one, and otherwise the generator, unless they are forced. */
typedef struct {
    uint64_t generator;
    Script *script;
    uint8_t dodging;
    bool consulted; /* Whether any fish has had the chance to dodge. */
} Luck;

enum { ACTED = 8 }; /* Added to a style, to tell it from a reaction. */

static inline int event_code(int what, int side, int positions, int amount) {
    return 1 | what << 1 | side << 5 | positions << 6 | amount << 10;
}

static inline void report(Luck *luck, int what, int side, int positions, int amount) {
    if (!luck->script) return;
    if (*luck->script->next == event_code(what, side, positions, amount))
        luck->script->next++;
    else
        luck->script->likelihood = 0;
}

/* From 0 to below 1. The kit's generator is better, but this one inlines. */
static inline float roll(Luck *luck) {
    luck->generator = luck->generator * 6364136223846793005u + 1442695040888963407u;
    return (int)(luck->generator >> 40) * 0x1p-24f;
}

/* A table of the sizes of the sixteen sets of positions, four bits to each. */
static inline int head_count(int positions) { return 0x4332322132212110 >> 4 * positions & 7; }
static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline bool is(const Fish *fish, int kinds) { return kinds >> fish->kind & 1; }
static inline int power(const Fish *fish) {
    return fish->atk + 15 * (fish->kind == HAMMER && fish->hp < RAGE_HP);
}
static inline int area_damage(const Fish *fish) { return (int)(fish->atk * 0.35); }

static inline int execution_damage(const Fish *fish, int target_hp) {
    return (int)(power(fish) * (target_hp < EXECUTION_HP ? 1.4 : 1.2));
}

static inline Fish fresh_fish(int species, int kind) {
    return (Fish){
        FULL_HP, 100, ANY_KIND, .kind = kind, .species = species, .shell = SHELLS * (kind == TURTLE)};
}

static inline int lowest_hp(const Battle *battle, int side) {
    int lowest = FULL_HP;
    EACH(at, battle->living[side]) lowest = smaller(lowest, battle->fish[side][at].hp);
    return lowest;
}

static inline int total_hp(const Battle *battle, int side) {
    const Fish *team = battle->fish[side];
    return team[0].hp + team[1].hp + team[2].hp + team[3].hp;
}

static inline uint64_t mix(uint64_t hash, uint64_t word) {
    return (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15u;
}

static inline uint64_t hash_team(uint64_t hash, const Fish *team) {
    uint64_t words[TEAM * sizeof(Fish) / sizeof hash];
    memcpy(words, team, sizeof words);
    for (size_t at = 0; at < sizeof words / sizeof hash; at++) hash = mix(hash, words[at]);
    return hash;
}

static inline uint64_t hash_battle(const Battle *battle) {
    return hash_team(hash_team(0, battle->fish[0]), battle->fish[1]);
}

/* Shows everyone whether the fish is of one of the kinds. */
static inline bool shows(Fish *fish, int kinds) {
    bool found = is(fish, kinds);
    fish->looks &= found ? kinds : ~kinds;
    return found;
}

/* A buff that takes effect gives away whoever gave it. */
static inline void betray_giver(Fish *team, int kind) {
    for (int at = 0; at < TEAM; at++)
        if (team[at].kind == kind && team[at].uses) team[at].looks = BIT(kind);
}

static inline void clear_of_gifts(Fish *team, int struck) {
    for (int at = 0; at < TEAM; at++)
        if (team[at].strikes && team[at].looks & GIVERS && at != struck) team[at].cleared |= BIT(struck);
}

/* A giver cannot strike with its skill a fourth time, or without a mate. */
static inline void count_strike(Fish *fish, bool alone) {
    if (fish->looks & GIVERS && (++fish->strikes > USES || alone)) fish->looks &= ~GIVERS;
}

static inline bool dodges(Luck *luck, int side, int at) {
    luck->consulted = true;
    if (!luck->script) return luck->dodging == DRAWN ? roll(luck) < 0.3f : luck->dodging == ALWAYS;
    bool dodged = *luck->script->next == event_code(Reaction_Reduce, side, BIT(at), 0);
    luck->script->likelihood *= dodged ? 0.3 : 0.7;
    return dodged;
}

static inline bool evades(Battle *battle, Luck *luck, int side, int at) {
    Fish *fish = &battle->fish[side][at];
    bool early = fish->tested < SHELLS;
    fish->tested += fish->tested < MOST_TESTS;
    if (fish->shell)
        fish->shell--;
    else if (!is(fish, DODGERS) || !dodges(luck, side, at)) {
        if (early) fish->looks &= ~BIT(TURTLE);
        return false;
    }
    fish->looks &= DODGERS;
    report(luck, Reaction_Reduce, side, BIT(at), 0);
    report(luck, Reaction_Hit, side, BIT(at), 0);
    return true;
}

static inline void heal(Fish *fish, Luck *luck, int side, int at) {
    int gain = smaller(20, FULL_HP - fish->hp);
    fish->hp += gain;
    report(luck, Reaction_Heal, side, BIT(at), gain);
}

static inline void suffer(Battle *battle, Luck *luck, int side, int at, int amount, bool direct) {
    Fish *fish = &battle->fish[side][at];
    fish->hp -= amount;
    report(luck, Reaction_Hit, side, BIT(at), amount);
    if (direct && fish->buffs & MEND && fish->hp > 0) {
        fish->buffs &= ~MEND;
        heal(fish, luck, side, at);
        betray_giver(battle->fish[side], TURTLE);
    }
    if (is(fish, SPLITTERS)) {
        fish->atk += 20 * ((fish->wound + amount) / 200);
        fish->wound = (fish->wound + amount) % 200;
    }
    if (fish->hp > 0 && shows(fish, REGENERATORS)) heal(fish, luck, side, at);
}

static inline void take(Battle *battle, Luck *luck, int side, int at, int amount) {
    if (!evades(battle, luck, side, at)) suffer(battle, luck, side, at, amount, false);
}

static inline int split(Battle *battle, Luck *luck, int side, int mates, int amount) {
    int part = (int)(amount * 0.3) / head_count(mates);
    EACH(mate, mates) take(battle, luck, side, mate, part);
    return (int)(amount * 0.7);
}

static inline int softened(Battle *battle, Luck *luck, int side, int at, int amount) {
    Fish *fish = &battle->fish[side][at];
    int mates = battle->living[side] & ~BIT(at);
    if (mates && shows(fish, SPLITTERS)) {
        report(luck, Reaction_Deflect, side, BIT(at), (int)(amount * 0.7));
        amount = split(battle, luck, side, mates, amount);
    }
    if (fish->buffs & SHIELD) {
        fish->buffs &= ~SHIELD;
        amount = (int)(amount * 0.3);
        report(luck, Reaction_Reduce, side, BIT(at), 1);
    }
    if (fish->buffs & SHARE && mates) {
        fish->buffs &= ~SHARE;
        betray_giver(battle->fish[side], CLOWN);
        report(luck, Reaction_Deflect, side, BIT(at), amount);
        amount = split(battle, luck, side, mates, amount);
    }
    return amount;
}

/* The counters that a blow on a weak fish draws from itself and its guards. */
static inline void avenge(Battle *battle, Luck *luck, int side, int at, int attacker, bool landed) {
    Fish *team = battle->fish[side];
    int mates = battle->living[side] & ~BIT(at), counters = landed && team[at].kind == CLOWN;
    int suspects = landed && team[at].looks & BIT(CLOWN);
    EACH(mate, mates) counters += is(&team[mate], GUARDS), suspects += (team[mate].looks & GUARDS) != 0;
    if (counters == 0 || counters == suspects) { /* Only then is it plain who countered. */
        if (landed) shows(&team[at], BIT(CLOWN));
        EACH(mate, mates) shows(&team[mate], GUARDS);
    } else if (!landed || team[at].kind != CLOWN || counters > 1) { /* A lone clownfish passes for a guard. */
        if (landed) shows(&team[at], BIT(CLOWN));
        if (!team[at].witnesses) team[at].witnesses = mates;
    }
    while (counters--) {
        report(luck, Reaction_Counter, side, BIT(at), 0);
        take(battle, luck, !side, attacker, 30);
    }
}

static inline void strike(Battle *battle, Luck *luck, int side, int actor, int style, int targets,
                          int amount) {
    report(luck, ACTED + style, side, targets, amount);
    EACH(at, targets) {
        Fish *fish = &battle->fish[!side][at];
        bool landed = !evades(battle, luck, !side, at);
        if (landed) suffer(battle, luck, !side, at, softened(battle, luck, !side, at, amount), true);
        if (landed && fish->hp > 0) clear_of_gifts(battle->fish[!side], at);
        if (fish->hp >= LOW_HP) continue;
        if (landed && fish->hp <= 0 && shows(fish, BIT(HAMMER))) {
            report(luck, Reaction_Explode, !side, BIT(at), 0);
            take(battle, luck, side, actor, 40);
        }
        avenge(battle, luck, !side, at, actor, landed);
    }
}

/* The kinds that could deal the same critical blow as this fish does. */
static inline int critical_looks(const Fish *fish, int target_hp, int lowest) {
    if (power(fish) > 100) return BIT(HAMMER);
    if (target_hp == lowest && target_hp >= EXECUTION_HP) return SNIPERS | EXECUTORS;
    return is(fish, SNIPERS) ? SNIPERS : EXECUTORS;
}

static inline void use_skill(Battle *battle, Luck *luck, int side, Move move) {
    Fish *team = battle->fish[side], *fish = &team[move.actor];
    bool spent = fish->uses == USES, alone = battle->living[side] == BIT(move.actor);
    if (is(fish, GIVERS)) {
        team[move.ally].buffs |= fish->kind == TURTLE ? MEND : SHARE;
        fish->uses += !spent;
    }
    if (spent) {
        fish->looks = BIT(fish->kind);
        report(luck, ACTED + Style_Subtle, side, 0, 0);
    } else if (is(fish, SWEEPERS)) {
        fish->looks &= fish->atk > 100 ? BIT(EEL) : SWEEPERS;
        count_strike(fish, alone);
        strike(battle, luck, side, move.actor, Style_Aoe, battle->living[!side], area_damage(fish));
    } else if (is(fish, SNIPERS | EXECUTORS)) {
        int hp = battle->fish[!side][move.target].hp;
        int amount = is(fish, SNIPERS) ? 120 : execution_damage(fish, hp);
        fish->looks &= critical_looks(fish, hp, lowest_hp(battle, !side));
        count_strike(fish, alone);
        strike(battle, luck, side, move.actor, Style_Crit, BIT(move.target), amount);
    } else if (shows(fish, SACRIFICERS)) {
        report(luck, ACTED + Style_Infight, side, BIT(move.ally), 50);
        take(battle, luck, side, move.ally, 50);
        fish->atk += 70;
    } else {
        fish->looks &= PROTECTORS;
        team[move.ally].buffs |= SHIELD;
        fish->atk += 20;
        report(luck, ACTED + Style_Subtle, side, 0, 0);
    }
}

static inline void bury(Battle *battle, int side) {
    for (int at = 0; at < TEAM; at++)
        if (battle->fish[side][at].hp <= 0) battle->fish[side][at].hp = 0, battle->living[side] &= ~BIT(at);
}

static inline void play_move(Battle *battle, Luck *luck, int side, Move move) {
    Fish *fish = &battle->fish[side][move.actor];
    int blow = power(fish) / 2;
    if (fish->hp < RAGE_HP && (!move.skill || is(fish, SNIPERS | EXECUTORS))) shows(fish, BIT(HAMMER));
    if (move.skill)
        use_skill(battle, luck, side, move);
    else
        strike(battle, luck, side, move.actor, Style_NormalAttack, BIT(move.target), blow);
    bury(battle, 0), bury(battle, 1);
    battle->decisions++;
}

static inline void settle_guess(Battle *battle, int side, Guess guess, bool correct) {
    Fish *suspect = &battle->fish[!side][guess.position];
    int loser = correct ? !side : side;
    if (correct)
        suspect->exposed = true;
    else
        suspect->denied |= BIT(guess.species);
    if (correct && guess.species != MIMIC) suspect->looks = BIT(guess.species);
    for (int at = 0; at < TEAM; at++) battle->fish[loser][at].hp -= PENALTY;
    bury(battle, loser);
}

static inline void play_guess(Battle *battle, int side, Guess guess) {
    if (guess.position != NOBODY)
        settle_guess(battle, side, guess, battle->fish[!side][guess.position].species == guess.species);
    battle->decisions++;
}

/* After a decision of `side`; NOBODY if the bout goes on. The last two tie-breaks are taken as one. */
static inline int bout_winner(const Battle *battle, int side) {
    if (battle->decisions >= aquawar_DECISIONS) {
        int lead = head_count(battle->living[1]) - head_count(battle->living[0]);
        if (!lead) lead = total_hp(battle, 1) - total_hp(battle, 0);
        return lead ? lead > 0 : !battle->first_mover;
    }
    return !battle->living[!side] ? side : !battle->living[side] ? !side : NOBODY;
}

#endif
