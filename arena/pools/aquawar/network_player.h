/* What the bots with the networks do alike: they draft, read the enemy, list their choices and share out
   their effort. A bot supplies the search. Deduction is that of player.h. */
#ifndef NETWORK_PLAYER_H
#define NETWORK_PLAYER_H

#include "foresight.h"
#include "move_weights.h"
#include "network_draft.h"
#include "race.h"
#include "reading.h"
#include "value_weights.h"

/* What it is worth in the later bouts, as a share of this one, that a fish has been identified. */
static const double INTELLIGENCE = 0.05; // tune: 0 to 0.2
/* How much the networks' first opinion of a move counts beside its search. */
static const double FIRST_OPINION = 0.12; // tune: 0 to 1
enum { BY_PLAN, BY_FORECAST, BY_TURTLE_ROUTINE, BY_BARRACUDA_ROUTINE };
/* How to draft. Only a bot that drafts by the forecast also deduces by it. */
static const int DRAFTS = 1; // tune: 0 to 3

enum { MOST_CHOICES = 12 };

/* A move, or an assertion or a pass. */
typedef struct {
    bool is_move;
    Move move;
    Guess guess;
    float score; /* The networks' first opinion of a move, as a chance of winning. */
} Choice;

/* One decision, as it is put to a search. */
typedef struct {
    Player *player;
    Choice choices[MOST_CHOICES];
    int count;
    float effort; /* The share of its full effort that the decision deserves. */
} Dilemma;

/* It gives the index of its choice. */
typedef int Search(const Dilemma *dilemma);

/* INTELLIGENCE, allowing for how likely the later bouts are to matter. */
static float secret_worth;

/* What `side` stands to gain in later bouts from fish that have kept their secrets. While the bout goes on,
   those that live will probably lose them yet. */
static inline float secrets_lead(const Battle *battle, int side) {
    if (secret_worth == 0) return 0;
    float lead = 0, lasting = battle->living[0] && battle->living[1] ? 0.25f : 1;
    for (int owner = 0; owner < 2; owner++) {
        const Secrecy *secrecy = team_secrecy(battle, owner);
        for (int at = 0; at < TEAM; at++) {
            float secret = (1 - secrecy[at].truth) * (battle->living[owner] & BIT(at) ? lasting : 1);
            lead += owner == side ? secret : -secret;
        }
    }
    return secret_worth * lead;
}

/* Plays the choice. It gives the chance of `me` as the network expects it, before the luck is known, and sets
   `side` to whoever acts next, or to NOBODY if the bout is over. */
static inline float play_choice(Battle *battle, uint64_t *generator, int me, Choice choice, int *side) {
    if (!choice.is_move) {
        play_guess(battle, me, choice.guess);
        *side = bout_winner(battle, me) == NOBODY ? me : NOBODY;
        return appraise(battle, me);
    }
    float chance = appraise_move(battle, me, choice.move);
    *side = play_turn(battle, generator, me, choice.move) == NOBODY ? !me : NOBODY;
    return chance;
}

static inline int race_choices(const Dilemma *dilemma, Attempt *attempt, int full_effort) {
    Race race = {0};
    for (int at = 0; at < dilemma->count; at++) enter(&race, FIRST_OPINION * dilemma->choices[at].score);
    return run_race(&race, dilemma->player, attempt, dilemma->choices, 1 + full_effort * dilemma->effort);
}

/* Whether two moves differ at most in who makes a normal attack, or in a minor ally. */
static inline bool are_akin(const Battle *battle, int side, Move first, Move second) {
    return deed_of(first) == deed_of(second) && first.target == second.target &&
           (first.ally == second.ally || !is(&battle->fish[side][first.actor], PROTECTORS));
}

/* The moves that look best over the whole belief. Few forms of one move are kept, to leave room for others.
 */
static inline void list_moves(Dilemma *dilemma, float chance) {
    const int worlds = 16, most_akin = 2;
    const float cutoff = 1.3f * point_worth(chance), value_say = 0.6f;
    Player *player = dilemma->player;
    Options options;
    Battle battle = battle_at(&player->belief, 0.5);
    score_moves(&battle, player->me, true, &options);
    Option *end = options.v + options.n;
    for (Option *option = options.v; option < end; option++)
        option->score *= (1 - value_say) * point_worth(chance);
    for (int number = 0; number < worlds; number++) {
        Battle world = battle_at(&player->belief, (number + random_real(&player->generator)) / worlds);
        for (Option *option = options.v; option < end; option++)
            option->score += value_say * appraise_move(&world, player->me, option->move) / worlds;
    }
    shortlist(&options, options.n);
    for (Option *option = options.v; option < end && dilemma->count < MOST_CHOICES; option++) {
        int akin = 0;
        for (int at = 0; at < dilemma->count; at++)
            akin += are_akin(&battle, player->me, option->move, dilemma->choices[at].move);
        if (akin < most_akin && option->score >= options.v[0].score - cutoff)
            dilemma->choices[dilemma->count++] = (Choice){true, option->move, .score = option->score};
    }
}

/* A sure assertion is never put off for a pass. */
static inline void list_assertions(Dilemma *dilemma) {
    const double sure = 0.97, doubtful = 0.27;
    Player *player = dilemma->player;
    Battle battle = battle_at(&player->belief, 0.5);
    GuessOptions guesses = list_guesses(player, &battle);
    double surest = 0;
    for (int at = 1; at < guesses.n; at++) {
        Guess guess = guesses.v[at].guess;
        double chance = player->belief.chance[guess.position][guess.species];
        if (chance > doubtful) dilemma->choices[dilemma->count++] = (Choice){.guess = guess};
        surest = fmax(surest, chance);
    }
    if (surest < sure) dilemma->choices[dilemma->count++] = (Choice){.guess = {NOBODY, 0}};
    dilemma->effort *= surest < sure ? 0.7f : 0.3f;
}

static inline float mean_chance(const Player *player, bool asserting) {
    const int worlds = 16;
    float total = 0;
    for (int number = 0; number < worlds; number++) {
        Battle battle = battle_at(&player->belief, (number + 0.5) / worlds);
        total += asserting ? outlook_of(&battle, player->me).chance : appraise(&battle, player->me);
    }
    return total / worlds;
}

static inline Action choose(Player *player, Search *search, const State *state) {
    adopt_belief(&player->belief);
    float chance = mean_chance(player, state->phase == aquawar_ASSERT);
    /* After the second bout, the third is needed only if the leader has lost. */
    float third_needed = state->wins.v[player->me] ? 1 - chance : chance;
    secret_worth = INTELLIGENCE *
                   (player->setting.later_bouts == 1 ? 2 * third_needed : player->setting.later_bouts > 0);
    Dilemma dilemma = {player, .effort = fmaxf(4 * chance * (1 - chance), 0.1f)};
    if (state->decisions > LATE_DECISION) dilemma.effort /= 3;
    if (state->phase == aquawar_ASSERT)
        list_assertions(&dilemma);
    else
        list_moves(&dilemma, chance);
    Choice choice = dilemma.choices[dilemma.count > 1 ? search(&dilemma) : 0];
    Battle battle = battle_at(&player->belief, 0.5);
    return choice.is_move ? move_action(&battle, player->me, choice.move) : guess_action(choice.guess);
}

/* What each side's opponent expects of it, if that opponent takes all teams and all moves as equally likely.
 */
static inline void find_plain_priors(const Player *player, Prior expected[2]) {
    float unspent[SPECIES];
    deduce_unspent(player->fought, player->fought_count, unspent);
    expected[player->me] = plain_prior(unspent);
    expected[!player->me] = plain_prior(enemy_reserve(&player->belief).unspent);
}

static inline Action pick(Player *player, const State *state, const Prior expected[2]) {
    int reserve = state->reserves.v[player->me].species.w[0];
    if (DRAFTS == BY_PLAN) return pick_team(&player->plan, reserve, &player->generator);
    if (DRAFTS == BY_FORECAST) return draft_team(player, state, expected);
    return follow_routine(DRAFTS == BY_TURTLE_ROUTINE ? TURTLE : BARRACUDA, reserve,
                          state->wins.v[player->me] > 0, &player->generator);
}

static inline _Noreturn void play_network_match(Search *search) {
    _Static_assert(sizeof VALUE_WEIGHTS / 2 == sizeof value_network / sizeof(float), "the weights must fit");
    _Static_assert(sizeof MOVE_WEIGHTS / 2 == sizeof move_network / sizeof(float), "the weights must fit");
    static Player player;
    skip_legal();
    Start start = join_match();
    prepare_profiles();
    unpack_weights(&value_network, VALUE_WEIGHTS), unpack_weights(&move_network, MOVE_WEIGHTS);
    start_player(&player, start.player, start.seed);
    player.belief.reader = read_move;
    Prior expected[2];
    for (;;) {
        const Decision *decision = await_decision();
        const State *state = &decision->view.state;
        observe(&player, decision);
        bool picking = state->phase == aquawar_PICK;
        if (picking) find_plain_priors(&player, expected);
        Action action =
            !is_undecided(state)
                ? decide(&player, &(Strategy){.width = 1, .choose_guess = best_scored_guess}, state)
            : picking ? pick(&player, state, expected)
                      : choose(&player, search, state);
        send_choice(&action);
        /* The enemy's next move is to be read as the enemy sees things. */
        assume(0, expected[0]), assume(1, expected[1]);
    }
}

#endif
