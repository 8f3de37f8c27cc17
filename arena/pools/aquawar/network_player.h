/* What the bots with the network do alike: they list and rank moves by it, imagine assertions by it, and
   draft by it. Deduction is that of player.h. */
#ifndef NETWORK_PLAYER_H
#define NETWORK_PLAYER_H

#include "network_draft.h"
#include "race.h"

/* A move is not searched if the network puts it this far below the best. */
static const double CUTOFF = 0.12; // tune: 0.02 to 0.5

enum { RANKING_WORLDS = 32, MOST_ALIKE = 3 };

/* The mate that a heal should go to: a weak one that has none yet and is not about to die. */
static inline int neediest(const Fish *team, int mates) {
    int best = 0, least = INT16_MAX;
    EACH(at, mates) {
        int key = team[at].hp + (team[at].buffs & MEND ? 1000 : 0) + (team[at].hp <= LOW_HP ? 300 : 0);
        if (key < least) least = key, best = at;
    }
    return best;
}

static inline void list_skills(const Battle *battle, int side, int actor, Options *options) {
    const Fish *team = battle->fish[side], *fish = &team[actor];
    int mates = battle->living[side] & ~BIT(actor), lowest = lowest_hp(battle, !side);
    if (is(fish, BIT(TURTLE) | BIT(CLOWN)) && (!mates || fish->uses == USES)) return;
    if (is(fish, SNIPERS | EXECUTORS)) {
        int ally = fish->kind == TURTLE ? neediest(team, mates) : 0;
        EACH(target, battle->living[!side]) {
            if (is(fish, SNIPERS) || battle->fish[!side][target].hp == lowest)
                offer(options, actor, true, target, ally, 0);
        }
    } else if (is(fish, PROTECTORS)) {
        EACH(ally, battle->living[side]) {
            if (ally == actor || !(team[ally].buffs & SHIELD)) offer(options, actor, true, 0, ally, 0);
        }
    } else if (is(fish, SACRIFICERS | BIT(CLOWN))) {
        EACH(ally, mates) offer(options, actor, true, 0, ally, 0);
    } else {
        offer(options, actor, true, 0, 0, 0);
    }
}

/* Normal attacks are the strongest fish's alone, unless `thorough`. */
static inline void list_moves(const Battle *battle, int side, bool thorough, Options *options) {
    int strongest = 0, best_key = -1;
    options->n = 0;
    EACH(actor, battle->living[side]) {
        const Fish *fish = &battle->fish[side][actor];
        int key = 64 * power(fish) + fish->hp;
        if (key > best_key) best_key = key, strongest = actor;
        list_skills(battle, side, actor, options);
    }
    EACH(actor, thorough ? battle->living[side] : BIT(strongest)) {
        EACH(target, battle->living[!side]) offer(options, actor, false, target, 0, 0);
    }
}

/* The mover's chance after the move, whose dodges are taken to fail or succeed together. */
static inline float appraise_move(const Trial *trial, int side, Move move) {
    Battle next = trial->battle;
    Luck luck = {.dodging = NEVER};
    play_move(&next, &luck, side, move);
    float landed = appraise(&next, &trial->setting, side, TO_ACT);
    if (!luck.consulted) return landed;
    next = trial->battle;
    play_move(&next, &(Luck){.dodging = ALWAYS}, side, move);
    return 0.7f * landed + 0.3f * appraise(&next, &trial->setting, side, TO_ACT);
}

/* The best few moves in this world, each scored by the mover's chance. */
static inline void rank_moves(const Trial *trial, int side, int most, Options *options) {
    list_moves(&trial->battle, side, false, options);
    for (int at = 0; at < options->n; at++)
        options->v[at].score = appraise_move(trial, side, options->v[at].move);
    shortlist(options, most);
}

static inline float appraise_guess(const Trial *trial, int side, Guess guess, bool correct) {
    Battle next = trial->battle;
    if (guess.position != NOBODY) settle_guess(&next, side, guess, correct);
    next.decisions++;
    return appraise(&next, &trial->setting, side, TO_ASSERT);
}

/* An assertion in an imagined bout. Its chance comes from public clues, and its stakes from the network. */
static inline Guess imagined_guess(Trial *trial, int side) {
    const float hopeless = 0.2f, safe = 0.8f;
    const Guess pass = {NOBODY, 0};
    const Fish *foes = trial->battle.fish[!side];
    const Secrecy *secrecy = team_secrecy(&trial->battle, &trial->setting, !side);
    int best = NOBODY;
    float best_key = 0;
    EACH(at, trial->battle.living[!side]) {
        float key = secrecy[at].chance + 0.0001f * (FULL_HP - foes[at].hp); /* The weak may soon be gone. */
        if (!foes[at].exposed && key > best_key) best_key = key, best = at;
    }
    if (best == NOBODY || secrecy[best].chance < hopeless) return pass;
    float chance = secrecy[best].chance;
    int suspects = secrecy[best].suspects, truth = foes[best].species;
    Guess guess = {best, random_member(suspects, &trial->setting.luck.generator)};
    if (chance > safe) return guess;
    int others = suspects & ~BIT(truth) ? suspects & ~BIT(truth) : foes[best].looks & ~BIT(truth);
    Guess wrong = {best, others ? __builtin_ctz(others) : truth == MIMIC ? foes[best].kind : MIMIC};
    float mean = chance * appraise_guess(trial, side, (Guess){best, truth}, true) +
                 (1 - chance) * appraise_guess(trial, side, wrong, false);
    return mean > appraise_guess(trial, side, pass, false) ? guess : pass;
}

/* The moves to search, scored over the whole belief. Few forms of one deed are kept, to leave room for
   other deeds. */
static inline void list_candidates(Player *player, const Battle *battle, int most, Options *options) {
    uint64_t series = random_bits(&player->generator);
    list_moves(battle, player->me, true, options);
    for (int number = 0; number < RANKING_WORLDS; number++) {
        Trial trial = make_trial(player, series, number);
        for (Option *option = options->v; option < options->v + options->n; option++)
            option->score += appraise_move(&trial, player->me, option->move) / RANKING_WORLDS;
    }
    shortlist(options, options->n);
    int kept = 0, forms[TEAM + 1] = {0};
    for (int at = 0; at < options->n && kept < most; at++) {
        Option option = options->v[at];
        if (option.score < options->v[0].score - CUTOFF) break;
        if (forms[option.move.skill ? option.move.actor : TEAM]++ < MOST_ALIKE) options->v[kept++] = option;
    }
    options->n = kept;
}

static inline Action decide_by_network(Player *player, const Strategy *strategy, const State *state) {
    if (state->phase == aquawar_PICK) return draft_team(player, state);
    cache_epoch++;
    bool matters = state->wins.v[0] < 2 && state->wins.v[1] < 2;
    if (state->phase == aquawar_ASSERT || !matters) return decide(player, strategy, state);
    Battle battle = battle_at(&player->belief, 0.5);
    Options options;
    list_candidates(player, &battle, strategy->width, &options);
    int choice = options.n > 1 ? strategy->choose_move(player, &options) : 0;
    return move_action(&battle, player->me, options.v[choice].move);
}

static inline _Noreturn void play_network_match(Strategy strategy) {
    static Player player;
    skip_legal();
    Start start = join_match();
    prepare_profiles();
    unpack_network();
    start_player(&player, start.player, start.seed);
    for (;;) {
        const Decision *decision = await_decision();
        observe(&player, decision);
        Action action = decide_by_network(&player, &strategy, &decision->view.state);
        send_choice(&action);
    }
}

#endif
