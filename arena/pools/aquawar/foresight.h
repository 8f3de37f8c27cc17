/* One turn of an imagined bout, as the networks judge it. All the searches with the networks are made of
   these steps. */
#ifndef FORESIGHT_H
#define FORESIGHT_H

#include "move_network.h"
#include "value_network.h"

/* What a player would assert, and its chance of winning the bout from there. */
typedef struct {
    int position, blunder;
    float hit, chance;
} Outlook;

static inline float appraise_guess(const Battle *battle, int side, int position, int species) {
    Battle next = *battle;
    play_guess(&next, side, (Guess){position, species});
    return appraise(&next, side);
}

/* The enemy that `side` could name most surely, or NOBODY. Of two alike, the weaker may soon be gone. */
static inline int easiest_suspect(const Battle *battle, int side, const Secrecy *secrecy) {
    const float hopeless = 0.29f;
    const Fish *foes = battle->fish[!side];
    int best = NOBODY;
    float best_key = 0;
    EACH(at, battle->living[!side]) {
        float key = secrecy[at].prime + 0.0002f * (FULL_HP - foes[at].hp);
        if (!foes[at].exposed && secrecy[at].prime > hopeless && key > best_key) best_key = key, best = at;
    }
    return best;
}

/* `side` is about to assert or pass. It knows its odds from public clues, and its stakes from the network. */
static inline Outlook outlook_of(const Battle *battle, int side) {
    const float safe = 0.88f;
    const Secrecy *team = team_secrecy(battle, !side);
    int at = easiest_suspect(battle, side, team);
    if (at == NOBODY) return (Outlook){NOBODY, .chance = appraise_guess(battle, side, NOBODY, 0)};
    float prime = team[at].prime, hit = team[at].hit > 0.98f ? 1 : team[at].hit < 0.02f ? 0 : team[at].hit;
    int truth = battle->fish[!side][at].species, blunder = team[at].blunder;
    float right = prime < safe || hit > 0 ? appraise_guess(battle, side, at, truth) : 0;
    float wrong = prime < safe || hit < 1 ? appraise_guess(battle, side, at, blunder) : 0;
    if (prime < safe) {
        float passing = appraise_guess(battle, side, NOBODY, 0);
        if (passing >= prime * right + (1 - prime) * wrong) return (Outlook){NOBODY, .chance = passing};
    }
    return (Outlook){at, blunder, hit, hit * right + (1 - hit) * wrong};
}

static inline Guess guess_of(const Battle *battle, int side, Outlook outlook, bool right) {
    if (outlook.position == NOBODY) return (Guess){NOBODY, 0};
    return (Guess){outlook.position, right ? battle->fish[!side][outlook.position].species : outlook.blunder};
}

static inline float appraise_after_move(const Battle *battle, int side) {
    int winner = bout_winner(battle, side);
    return winner == NOBODY ? 1 - outlook_of(battle, !side).chance : winner == side;
}

/* The mover's chance after the move, whose dodges are taken to fail or succeed together. */
static inline float appraise_move(const Battle *battle, int side, Move move) {
    Battle next = *battle;
    Luck luck = {.dodging = NEVER};
    play_move(&next, &luck, side, move);
    float landed = appraise_after_move(&next, side);
    if (!luck.consulted) return landed;
    next = *battle;
    play_move(&next, &(Luck){.dodging = ALWAYS}, side, move);
    return 0.7f * landed + 0.3f * appraise_after_move(&next, side);
}

/* Plays the move and the other player's assertion, and gives the bout's winner, or NOBODY. Each turn's luck
   is drawn apart, so that a dodge more or less in one does not shift the rest. */
static inline int play_turn(Battle *battle, uint64_t *generator, int side, Move move) {
    Luck luck = {.generator = random_bits(generator)};
    float draw = roll(&luck);
    play_move(battle, &luck, side, move);
    int winner = bout_winner(battle, side);
    if (winner != NOBODY) return winner;
    Outlook outlook = outlook_of(battle, !side);
    play_guess(battle, !side, guess_of(battle, !side, outlook, draw < outlook.hit));
    return bout_winner(battle, !side);
}

/* The chance that `side` would guess the kinds of all the living enemies. Where it is low, a choice by the
   value network would be cheating. */
static inline float sight_of(const Battle *battle, int side) {
    const Secrecy *secrecy = team_secrecy(battle, !side);
    float sight = 1;
    EACH(at, battle->living[!side]) sight *= secrecy[at].kinds[battle->fish[!side][at].kind];
    return sight;
}

/* How much say the value network has in an imagined move, beside the move network. */
static inline float value_share(const Battle *battle, int side) {
    return fminf(2 * sight_of(battle, side), 0.75f);
}

/* The best few moves by the move network, each scored by the mover's chance after it. They are ranked by both
   networks together. `chance` is the mover's chance before. */
static inline void weigh_moves(const Battle *battle, int side, int most, float chance, Options *options) {
    const float hopeless = 1.0f, blind = 0.1f;
    float share = value_share(battle, side), ranks[MOST_MOVES];
    score_moves(battle, side, false, options);
    shortlist(options, share < blind ? 1 : most);
    while (options->v[options->n - 1].score < options->v[0].score - hopeless) options->n--;
    for (int at = 0; at < options->n; at++) {
        Option option = {options->v[at].move, appraise_move(battle, side, options->v[at].move)};
        float rank = share * option.score + (1 - share) * point_worth(chance) * options->v[at].score;
        int place = at;
        for (; place > 0 && ranks[place - 1] < rank; place--)
            ranks[place] = ranks[place - 1], options->v[place] = options->v[place - 1];
        ranks[place] = rank, options->v[place] = option;
    }
}

#endif
