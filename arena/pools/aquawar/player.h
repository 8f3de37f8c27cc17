/* What every bot does alike: it follows the events, picks its teams, and speaks the protocol. A bot supplies
   the two choices of a turn. */
#ifndef PLAYER_H
#define PLAYER_H

#include <stdio.h>

#include "belief.h"
#include "draft.h"

/* No assertion is made with less than this chance of being right. Above 1, none is made at all. */
static const double LEAST_CHANCE = 0.15; // tune: 0 to 1.1

/* Enemies differ in how sure they must be to assert. These are the cautions that are considered. */
enum { TEMPERS = 3 };
static const float CAUTIONS[TEMPERS] = {0.45f, 1, 2.5f};

typedef struct {
    int me;
    double tempers[TEMPERS]; /* In proportion to the chance that the enemy has each. */
    uint64_t generator;
    Belief belief;
    Setting setting;
    Plan plan;
    Fish fought[SPECIES]; /* Our fish of the finished bouts, with the clues that they gave. */
    int fought_count;
    bool fighting; /* Whether the belief is of a bout under way. */
} Player;

typedef struct {
    Guess guess;
    float score;
} GuessOption;

/* A pass comes first. */
typedef struct {
    GuessOption v[TEAM + 1];
    int n;
} GuessOptions;

/* Each gives the index of its choice. It is asked only when there is one to make. */
typedef struct {
    int (*choose_guess)(Player *player, const GuessOptions *options);
    int (*choose_move)(Player *player, const Options *options);
    int width; /* The most moves to choose from. */
} Strategy;

static inline Battle shown_battle(const State *state, int me) {
    Battle battle = {.first_mover = state->first_mover, .decisions = state->decisions};
    for (int at = 0; at < state->all_fish.n; at++) {
        const aquawar_Fish *seen = aquawar_Fish_get(state, aquawar_Fish_at(state, at));
        const aquawar_Secrets *own = &seen->own;
        Fish *fish = &battle.fish[seen->owner][seen->position];
        *fish = fresh_fish(seen->species, own->kind);
        fish->hp = seen->hp, fish->exposed = seen->exposed;
        battle.living[seen->owner] |= seen->living << seen->position;
        if (seen->owner == me) {
            fish->atk = own->atk, fish->shell = own->shell, fish->wound = own->wound, fish->uses = own->uses;
            fish->buffs = SHIELD * own->shield | MEND * own->mend | SHARE * own->share;
        }
    }
    return battle;
}

/* The bout is first seen after the enemy's first turn, if it moves first. */
static inline void open_bout(Player *player, Battle battle) {
    for (int side = 0; side < 2; side++) {
        battle.living[side] = BIT(TEAM) - 1;
        for (Fish *fish = battle.fish[side]; fish < battle.fish[side] + TEAM; fish++)
            *fish = fresh_fish(fish->species, fish->kind);
    }
    open_worlds(&player->belief, &battle);
    player->setting.reserves[!player->me] = enemy_reserve(&player->belief);
    player->fighting = true;
}

static inline void close_bout(Player *player) {
    Belief *belief = &player->belief;
    if (belief->world_count) {
        const Fish *team = belief->worlds->battle.fish[player->me];
        retire(&player->setting.reserves[player->me], team);
        for (int at = 0; at < TEAM; at++) player->fought[player->fought_count++] = team[at];
    }
    close_worlds(belief);
    player->fighting = false;
}

/* Packs an Acted event and the reactions after it, as the simulator reports them. */
static inline void write_script(const Event *event, const Event *end, int *codes) {
    const ActedEvent *acted = &event->as.Acted;
    int targets = 0;
    for (int at = 0; at < acted->targets.n; at++) targets |= BIT(acted->targets.v[at]);
    *codes++ =
        event_code(ACTED + acted->style, acted->player, targets, acted->amount.some ? acted->amount.v : 0);
    while (++event < end && event->kind == EVENT_Reacted) {
        const ReactedEvent *reacted = &event->as.Reacted;
        /* Rounding up tells a shield, reported as 0.3, from a dodge. */
        *codes++ =
            event_code(reacted->reaction, reacted->player, BIT(reacted->position), ceil(reacted->amount));
    }
    *codes = 0;
}

/* Favours the tempers that foretell whether the enemy asserts in this turn. */
static inline void judge_temper(Player *player, bool asserted) {
    if (!player->belief.world_count) return;
    Setting setting = player->setting;
    for (int temper = 0; temper < TEMPERS; temper++) {
        setting.caution[!player->me] = CAUTIONS[temper];
        Guess guess = usual_guess(&player->belief.worlds->battle, &setting, !player->me);
        if ((guess.position != NOBODY) != asserted) player->tempers[temper] *= 0.5;
    }
}

static inline float caution_at(const Player *player, double fraction) {
    double left = fraction * (player->tempers[0] + player->tempers[1] + player->tempers[2]);
    int temper = 0;
    while (temper < TEMPERS - 1 && (left -= player->tempers[temper]) > 0) temper++;
    return CAUTIONS[temper];
}

static inline void follow_events(Player *player, const Decision *decision) {
    const Event *end = decision->events + decision->event_count;
    int codes[decision->event_count + 1];
    bool asserted = false;
    for (const Event *event = decision->events; event < end && player->fighting; event++) {
        if (event->kind == EVENT_Asserted) {
            if (event->as.Asserted.player != player->me) judge_temper(player, asserted = true);
            see_assertion(&player->belief, &event->as.Asserted);
        }
        if (event->kind == EVENT_BoutEnded) close_bout(player);
        if (event->kind == EVENT_Acted) {
            if (event->as.Acted.player != player->me && !asserted) judge_temper(player, false);
            write_script(event, end, codes);
            see_action(&player->belief, &player->setting, &event->as.Acted, codes);
        }
    }
}

static inline void observe(Player *player, const Decision *decision) {
    const State *state = &decision->view.state;
    Belief *belief = &player->belief;
    Battle shown = shown_battle(state, player->me);
    if (!player->fighting && state->phase != aquawar_PICK) open_bout(player, shown);
    follow_events(player, decision);
    player->setting.later_bouts = aquawar_BOUTS - 1 - state->wins.v[0] - state->wins.v[1];
    if (!player->fighting) return;
    belief->shown = shown;
    if (state->phase == aquawar_ASSERT) see_view(belief);
    if (sum_up(belief)) return;
    printf("no world explains decision %d, so deduction starts again\n", state->decisions);
    forget_bouts(belief);
    open_worlds(belief, &shown);
    sum_up(belief);
}

/* For each enemy that can be named, its likeliest species. */
static inline GuessOptions list_guesses(Player *player, const Battle *battle) {
    GuessOptions options = {{{{NOBODY, 0}, 0}}, 1};
    Stakes stakes = stakes_of(battle, player->me);
    EACH(at, battle->living[!player->me]) {
        const Fish *foe = &battle->fish[!player->me][at];
        const double *chance = player->belief.chance[at];
        int best = 0;
        double best_key = 0;
        for (int species = 0; species < SPECIES; species++) {
            double key = chance[species] * (1 + 0.02 * random_real(&player->generator));
            if (key > best_key) best_key = key, best = species;
        }
        if (foe->exposed || chance[best] < LEAST_CHANCE) continue;
        float score = guess_score(&player->setting, player->me, stakes, foe->hp, chance[best]);
        options.v[options.n++] = (GuessOption){{at, best}, score};
    }
    return options;
}

static inline int best_scored_guess(Player *player, const GuessOptions *options) {
    (void)player;
    int best = 0;
    for (int at = 1; at < options->n; at++)
        if (options->v[at].score > options->v[best].score) best = at;
    return best;
}

static inline Action guess_action(Guess guess) {
    if (guess.position == NOBODY) return (Action){.kind = aquawar_ACTION_Pass};
    return (Action){aquawar_ACTION_Assert, .as.Assert = {guess.position, guess.species}};
}

static inline Action move_action(const Battle *battle, int side, Move move) {
    if (!move.skill) return (Action){aquawar_ACTION_Attack, .as.Attack = {move.actor, move.target}};
    const Fish *fish = &battle->fish[side][move.actor];
    int allies = is(fish, SACRIFICERS | PROTECTORS | GIVERS) ? BIT(move.ally) : 0;
    int enemies = is(fish, SWEEPERS)              ? battle->living[!side]
                  : is(fish, SNIPERS | EXECUTORS) ? BIT(move.target)
                                                  : 0;
    return (Action){aquawar_ACTION_Skill, .as.Skill = {move.actor, {{allies}}, {{enemies}}}};
}

/* The third bout is fought even at two to nil, but is then worth no thought. */
static inline bool is_undecided(const State *state) { return state->wins.v[0] < 2 && state->wins.v[1] < 2; }

static inline Action decide(Player *player, const Strategy *strategy, const State *state) {
    if (state->phase == aquawar_PICK)
        return pick_team(&player->plan, state->reserves.v[player->me].species.w[0], &player->generator);
    bool matters = is_undecided(state);
    Battle battle = battle_at(&player->belief, 0.5);
    if (state->phase == aquawar_ASSERT) {
        GuessOptions guesses = list_guesses(player, &battle);
        int choice =
            (matters && guesses.n > 1 ? strategy->choose_guess : best_scored_guess)(player, &guesses);
        return guess_action(guesses.v[choice].guess);
    }
    Options options;
    list_options(&battle, &player->setting, player->me, &options);
    /* Equal moves are put in a random order. */
    for (int at = 0; at < options.n; at++) options.v[at].score += 0.1 * random_real(&player->generator);
    shortlist(&options, strategy->width);
    int choice = matters && options.n > 1 ? strategy->choose_move(player, &options) : 0;
    return move_action(&battle, player->me, options.v[choice].move);
}

static inline void start_player(Player *player, int me, uint64_t seed) {
    player->me = me, player->generator = seed;
    player->setting = (Setting){{full_reserve(), full_reserve()}, .caution = {1, 1}};
    player->plan = draw_plan(&player->generator);
    for (int temper = 0; temper < TEMPERS; temper++) player->tempers[temper] = 1;
    start_belief(&player->belief, me);
}

static inline _Noreturn void play_match(Strategy strategy) {
    static Player player;
    skip_legal();
    Start start = join_match();
    prepare_profiles();
    start_player(&player, start.player, start.seed);
    for (;;) {
        const Decision *decision = await_decision();
        observe(&player, decision);
        Action action = decide(&player, &strategy, &decision->view.state);
        send_choice(&action);
    }
}

#endif
