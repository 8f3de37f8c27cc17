/* Scores assertions and moves without look-ahead, from the player's own secrets and what is public.
   Scores are roughly in health points. The searches use this to order moves and to play bouts out. */
#ifndef POLICY_H
#define POLICY_H

#include "clues.h"

/* Assertions: what deters a doubtful one (its cost, a healthy suspect that can wait, being ahead), and what
   invites it (a dying suspect, later bouts in which the answer helps, fish that the penalty would kill). */
static const double RISK = 0.15;        // tune: 0 to 3
static const double PATIENCE = 284.0;   // tune: -150 to 450
static const double URGENCY = 123.0;    // tune: -100 to 200
static const double CURIOSITY = 95.0;   // tune: -50 to 150
static const double PRUDENCE = 14.0;    // tune: -150 to 250
static const double GUESS_KILL = 76.0;  // tune: 0 to 250
static const double GUESS_DEATH = 95.0; // tune: 0 to 250
/* How much more the health of an enemy counts, by what it may be. FOCUS is for the wounded. */
static const double FEAR_SWEEPER = 0.55;      // tune: -0.5 to 1.5
static const double FEAR_SNIPER = 1.33;       // tune: -0.5 to 2
static const double FEAR_EXECUTOR = 1.60;     // tune: -0.5 to 2.5
static const double FEAR_PROTECTOR = 1.31;    // tune: -0.5 to 2
static const double FEAR_GUARD = 0.73;        // tune: -1 to 1
static const double FEAR_SOLE_HITTER = -0.32; // tune: -1 to 2
static const double FEAR_POWER = -0.04;       // tune: -0.5 to 1.5
static const double FEAR_UNMASKED = 0.12;     // tune: -0.5 to 1
static const double FOCUS = -0.22;            // tune: -1 to 1
/* Blows. A kill is worth less while assertions or area attacks could still hurt the victim, and OVERKILL
   discounts health that assertions will take anyway. PROBE is for the clue that a first blow gives. */
static const double KILL = 61.0;         // tune: -80 to 150
static const double KILL_THREAT = 13.0;  // tune: -80 to 250
static const double KILL_EARLY = 55.0;   // tune: -50 to 220
static const double KILL_SWEPT = 9.0;    // tune: -100 to 150
static const double OVERKILL = 1.26;     // tune: 0 to 1.5
static const double SPLASH = 0.69;       // tune: -0.5 to 2
static const double SHELL = 78.0;        // tune: -30 to 130
static const double COUNTER = 10.0;      // tune: -20 to 100
static const double PROBE = 55.0;        // tune: -30 to 120
static const double SWEEP = 1.23;        // tune: 0.3 to 1.7
static const double MEND_WORTH = -8.0;   // tune: -50 to 80
static const double SHARE_WORTH = -26.0; // tune: -60 to 60
/* Secrecy: the cost, for each living teammate, of giving a fish away, and the part of it that is paid for
   narrowing the fish down to two or three species. */
static const double REVEAL = 38.0;         // tune: -15 to 60
static const double REVEAL_MIMIC = 10.0;   // tune: -50 to 50
static const double REVEAL_LATER = 16.0;   // tune: -30 to 70
static const double REVEAL_ENDGAME = 0.39; // tune: -1 to 2
static const double ONE_OF_TWO = 0.38;     // tune: 0 to 1
static const double ONE_OF_THREE = 0.26;   // tune: 0 to 1
/* Skills that do no harm at once. A GROWTH is for each attack still to come. LURE is how much weaker a known
   hitter seems to an enemy that is choosing its target. */
static const double SACRIFICE = -22.0;       // tune: -200 to 100
static const double SACRIFICE_GROWTH = 19.0; // tune: -10 to 60
static const double PROTECT = -98.0;         // tune: -180 to 80
static const double PROTECT_IDLE = 52.0;     // tune: -100 to 100
static const double PROTECT_GROWTH = -2.15;  // tune: -15 to 30
static const double PROTECT_BLOCK = 0.98;    // tune: -0.5 to 1.5
static const double PROTECT_FORCED = 0.35;   // tune: -0.5 to 1.5
static const double LAST_STAND = 117.0;      // tune: -50 to 300
static const double LURE = 154.0;            // tune: -50 to 350

enum { MOST_MOVES = 56, DECISIVE = 2000 };

typedef struct {
    Move move;
    float score;
} Option;

typedef struct {
    Option v[MOST_MOVES];
    int n;
} Options;

/* What a right assertion gains and a wrong one loses. */
typedef struct {
    float gain, loss, lead;
} Stakes;

static inline float penalty_cost(const Battle *battle, int side, float death) {
    float cost = 0;
    int dying = 0;
    EACH(at, battle->living[side]) {
        int hp = battle->fish[side][at].hp;
        cost += hp > PENALTY ? PENALTY : hp + death;
        dying |= (hp <= PENALTY) << at;
    }
    return dying == battle->living[side] ? 3 * cost : cost;
}

static inline Stakes stakes_of(const Battle *battle, int side) {
    int own = total_hp(battle, side), other = total_hp(battle, !side);
    return (Stakes){penalty_cost(battle, !side, GUESS_KILL), penalty_cost(battle, side, GUESS_DEATH),
                    (float)(own - other) / (own + other)};
}

/* Against passing. A healthy suspect can wait for more clues, and a weak one may die unnamed. */
static inline float guess_score(const Setting *setting, int side, Stakes stakes, int hp, float chance) {
    float health = hp * (1.0f / FULL_HP);
    float right = stakes.gain + URGENCY * (1 - health) + CURIOSITY * setting->later_bouts * (1 - chance);
    float wrong = RISK * stakes.loss + PATIENCE * health + 4 * PRUDENCE * stakes.lead;
    if (wrong < 0.2f * stakes.loss) wrong = 0.2f * stakes.loss;
    return chance * right - (1 - chance) * wrong * setting->caution[side];
}

static inline Guess usual_guess(const Battle *battle, Setting *setting, int side) {
    const Fish *foes = battle->fish[!side];
    const Reserve *reserve = &setting->reserves[!side];
    Guess best = {NOBODY, 0};
    Stakes stakes = {0};
    float best_score = 0;
    int suspects[TEAM];
    list_suspects(foes, reserve, suspects);
    EACH(at, battle->living[!side]) {
        if (foes[at].exposed || profiles[suspects[at] & ANY_KIND].count > 4) continue;
        if (!stakes.gain) stakes = stakes_of(battle, side);
        int species = 0;
        float chance = prime_suspect(&foes[at], reserve, suspects[at], &setting->luck, &species);
        float score = guess_score(setting, side, stakes, foes[at].hp, chance);
        if (score > best_score) best_score = score, best = (Guess){at, species};
    }
    return best;
}

/* An enemy as the player sees it. */
typedef struct {
    int hp;
    float needed;                /* The health that coming assertions will leave it. */
    float lands, kept, regained; /* After dodging, splitting and regeneration. */
    float worth, bounty;         /* Of a point of its health, and of its death. */
    float counters, probe;
} Target;

/* The enemy team as the player sees it. */
typedef struct {
    Target targets[TEAM];
    int lowest_hp;
    bool alone;
    float blow;     /* Its hardest blow on a single fish. */
    bool must_pick; /* Whether that blow is an execution, which cannot choose its target. */
} Survey;

static inline int likely_kinds(const Fish *fish, const Reserve *reserve) {
    int kinds = fish->looks & reserve->likely & ~fish->denied;
    return kinds ? kinds : fish->looks;
}

/* How near to being named a fish is, if it is of one of the kinds. */
static inline float exposure(int kinds) {
    int count = profiles[kinds].count;
    return count <= 1 ? 1 : count == 2 ? ONE_OF_TWO : count == 3 ? ONE_OF_THREE : 0;
}

static inline void survey_foes(const Battle *battle, const Setting *setting, int side, Survey *survey) {
    const Fish *foes = battle->fish[!side];
    int living = battle->living[!side], count = head_count(living), kinds[TEAM];
    float pending[TEAM], all_pending = 0, guards = 0, hitters = 0.3f, free_blow = 0, execution = 0;
    survey->alone = count == 1, survey->lowest_hp = lowest_hp(battle, !side);
    EACH(at, living) {
        kinds[at] = likely_kinds(&foes[at], &setting->reserves[!side]);
        all_pending += pending[at] = foes[at].exposed ? 0 : exposure(kinds[at]);
        guards += profiles[kinds[at]].guards, hitters += profiles[kinds[at]].hits;
    }
    bool sweeping = false;
    EACH(at, battle->living[side]) sweeping |= is(&battle->fish[side][at], BIT(ARCHER) | BIT(EEL));
    EACH(at, living) {
        const Fish *foe = &foes[at];
        const Profile *profile = &profiles[kinds[at]];
        bool shelled = kinds[at] & BIT(TURTLE) && profile->dodges == 1 && foe->tested < SHELLS;
        float threat = FEAR_SWEEPER * profile->sweeps + FEAR_SNIPER * profile->snipes +
                       FEAR_EXECUTOR * profile->executes + FEAR_PROTECTOR * profile->protects +
                       FEAR_GUARD * profile->guards + FEAR_SOLE_HITTER * profile->hits / hitters +
                       FEAR_POWER * 0.01 * (foe->atk - 100) + FEAR_UNMASKED * foe->exposed;
        survey->targets[at] = (Target){
            .hp = foe->hp,
            .needed = foe->hp - OVERKILL * PENALTY * all_pending,
            .lands = shelled ? 0 : 1 - 0.3f * profile->dodges,
            .kept = survey->alone ? 1 : 1 - 0.3f * profile->splits,
            .regained = 20 * profile->regenerates,
            .worth = 1 + threat + FOCUS * (1 - foe->hp * (1.0 / FULL_HP)),
            .bounty = survey->alone ? DECISIVE
                                    : KILL + KILL_THREAT * threat - KILL_SWEPT * sweeping -
                                          KILL_EARLY * (all_pending + pending[at] * (count - 1)),
            .counters = COUNTER * (guards - profile->guards),
            .probe = SHELL * shelled + PROBE * (!foe->tested && !foe->exposed),
        };
        float blow = foe->atk / 2 + 70 * profile->snipes;
        if (blow > free_blow) free_blow = blow;
        if (50 + 80 * profile->executes > execution) execution = 50 + 80 * profile->executes;
    }
    survey->must_pick = execution > free_blow + 30;
    survey->blow = execution > free_blow ? execution : free_blow;
}

static inline float blow_score(const Target *target, int damage) {
    float dealt = damage * target->kept, left = target->hp - dealt, score = SPLASH * (damage - dealt);
    float useful = left <= 0 ? target->hp : dealt - target->regained;
    if (useful > target->needed) useful = target->needed > 0 ? target->needed : 0;
    score += useful * target->worth + (left <= 0 ? target->bounty : 0);
    return score * target->lands + target->probe - (left < LOW_HP ? target->counters : 0);
}

static inline void offer(Options *options, int actor, int skill, int target, int ally, float score) {
    options->v[options->n++] = (Option){{actor, skill, target, ally}, score};
}

/* The cost of showing that a fish is of one of the kinds. A mimic gains by passing for its model. */
static inline float reveal_cost(const Battle *battle, const Setting *setting, int side, int at, int kinds) {
    const Fish *fish = &battle->fish[side][at];
    if (fish->exposed) return 0;
    int before = fish->looks & setting->reserves[side].likely & ~fish->denied;
    float each = fish->species == MIMIC && before & kinds ? REVEAL_MIMIC : REVEAL;
    float lateness = 1 + REVEAL_ENDGAME * (1 - total_hp(battle, !side) * (1.0 / (TEAM * FULL_HP)));
    return (exposure(before & kinds) - exposure(before)) * lateness *
           (each * head_count(battle->living[side]) + REVEAL_LATER * setting->later_bouts);
}

/* Of these positions, the fish that the enemy is likeliest to strike next and that lacks the buff. */
static inline int likeliest_victim(const Fish *team, int positions, int buff, bool by_health) {
    int victim = 0;
    float least = 1e9f;
    EACH(at, positions) {
        const Profile *profile = &profiles[team[at].looks];
        float safety = team[at].hp + (team[at].buffs & buff ? 1000 : 0);
        if (!by_health) safety -= LURE * profile->hits;
        if (safety < least) least = safety, victim = at;
    }
    return victim;
}

/* How well the fish can afford indirect damage. */
static inline int toughness(const Fish *fish) {
    return fish->hp + 200 * is(fish, REGENERATORS) + 100 * is(fish, DODGERS) + 100 * is(fish, SACRIFICERS);
}

static inline void offer_attacks(const Battle *battle, int side, const Survey *survey, Options *options) {
    const Fish *team = battle->fish[side];
    int actor = 0, best = 0;
    EACH(at, battle->living[side]) {
        int fitness = 100 * power(&team[at]) + toughness(&team[at]);
        if (fitness > best) best = fitness, actor = at;
    }
    EACH(at, battle->living[!side])
    offer(options, actor, false, at, 0, blow_score(&survey->targets[at], power(&team[actor]) / 2));
}

static inline void offer_strikes(const Battle *battle, const Setting *setting, int side, int actor,
                                 const Survey *survey, Options *options) {
    const Fish *team = battle->fish[side], *fish = &team[actor];
    int ally = 0, mates = battle->living[side] & ~BIT(actor);
    float score = 0;
    if (is(fish, GIVERS)) {
        if (!mates || fish->uses == USES) return;
        ally = likeliest_victim(team, mates, fish->kind == TURTLE ? MEND : SHARE, survey->must_pick);
        score = fish->kind == TURTLE ? MEND_WORTH : SHARE_WORTH;
    }
    if (is(fish, SWEEPERS)) {
        EACH(at, battle->living[!side]) score += SWEEP * blow_score(&survey->targets[at], area_damage(fish));
        offer(options, actor, true, 0, ally, score - reveal_cost(battle, setting, side, actor, SWEEPERS));
        return;
    }
    EACH(at, battle->living[!side]) {
        const Target *target = &survey->targets[at];
        if (is(fish, EXECUTORS) && target->hp > survey->lowest_hp) continue;
        int damage = is(fish, SNIPERS) ? 120 : execution_damage(fish, target->hp);
        float cost =
            reveal_cost(battle, setting, side, actor, critical_looks(fish, target->hp, survey->lowest_hp));
        offer(options, actor, true, at, ally, score + blow_score(target, damage) - cost);
    }
}

/* How many more attacks the fish can hope to make: until it dies, or the enemy does. */
static inline float horizon(const Battle *battle, int side, const Fish *fish, const Survey *survey) {
    float to_win = total_hp(battle, !side) / (fish->atk * 0.5f + 60), to_die = fish->hp / (survey->blow + 10);
    return to_win < to_die ? to_win : to_die;
}

static inline void offer_sacrifices(const Battle *battle, const Setting *setting, int side, int actor,
                                    const Survey *survey, Options *options) {
    const Fish *team = battle->fish[side];
    float score = SACRIFICE + SACRIFICE_GROWTH * horizon(battle, side, &team[actor], survey) -
                  reveal_cost(battle, setting, side, actor, SACRIFICERS);
    EACH(ally, battle->living[side] & ~BIT(actor))
    offer(options, actor, true, 0, ally, score + 0.04f * toughness(&team[ally]));
}

/* A last protector that would lose a plain exchange of blows can shield itself, and grow, until it wins. */
static inline bool must_stall(const Battle *battle, int side, const Fish *fish, const Survey *survey) {
    int blows = 0, damage = fish->atk / 2;
    EACH(at, battle->living[!side]) {
        const Target *target = &survey->targets[at];
        blows += 1 + (int)((target->hp - target->regained - 1) / (damage * target->kept - target->regained));
    }
    return (blows - 1) * (survey->blow - 20) >= fish->hp;
}

static inline void offer_shields(const Battle *battle, const Setting *setting, int side, int actor,
                                 const Survey *survey, Options *options) {
    const Fish *team = battle->fish[side], *fish = &team[actor];
    bool alone = battle->living[side] == BIT(actor);
    int victim = likeliest_victim(team, battle->living[side], 0, survey->must_pick);
    float score = PROTECT + PROTECT_GROWTH * horizon(battle, side, fish, survey) -
                  reveal_cost(battle, setting, side, actor, PROTECTORS);
    float block = survey->blow * (PROTECT_BLOCK + PROTECT_FORCED * (alone || survey->must_pick));
    if (survey->blow < 80) score += PROTECT_IDLE; /* The enemy has no hard hitter left. */
    if (alone && must_stall(battle, side, fish, survey)) score += LAST_STAND + fish->atk / 2;
    EACH(ally, battle->living[side]) {
        float use = team[ally].buffs & SHIELD ? 0 : ally == victim ? 1 : 0.4f;
        offer(options, actor, true, 0, ally, score + use * block);
    }
}

/* The moves worth a thought, all of them legal. */
static inline void list_options(const Battle *battle, const Setting *setting, int side, Options *options) {
    Survey survey;
    survey_foes(battle, setting, side, &survey);
    options->n = 0;
    offer_attacks(battle, side, &survey, options);
    EACH(actor, battle->living[side]) {
        const Fish *fish = &battle->fish[side][actor];
        if (is(fish, SACRIFICERS))
            offer_sacrifices(battle, setting, side, actor, &survey, options);
        else if (is(fish, PROTECTORS))
            offer_shields(battle, setting, side, actor, &survey, options);
        else
            offer_strikes(battle, setting, side, actor, &survey, options);
    }
}

/* Keeps the best few, best first. */
static inline void shortlist(Options *options, int most) {
    most = smaller(most, options->n);
    for (int place = 0; place < most; place++) {
        int best = place;
        for (int at = place + 1; at < options->n; at++)
            if (options->v[at].score > options->v[best].score) best = at;
        Option chosen = options->v[best];
        options->v[best] = options->v[place], options->v[place] = chosen;
    }
    options->n = most;
}

static inline Move usual_move(const Battle *battle, const Setting *setting, int side) {
    Options options;
    list_options(battle, setting, side, &options);
    shortlist(&options, 1);
    return options.v[0].move;
}

#endif
