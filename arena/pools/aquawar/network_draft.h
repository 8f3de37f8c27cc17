/* Drafts against the forecast of the enemy's teams. The first team comes from a book. For the others, the
   value network finds a few good schedules, and the bouts that are left are rehearsed with each of them. */
#ifndef NETWORK_DRAFT_H
#define NETWORK_DRAFT_H

#include "forecast.h"
#include "foresight.h"
#include "openings.h"
#include "player.h"

/* The imagined matches that one pick may play. */
static const int REHEARSALS = 600; // tune: 0 to 5000
/* Up to this much is added at random to the chance of each pick, so that the enemy cannot foresee it. */
static const double WHIM = 0.01; // tune: 0 to 0.5

enum { FINALISTS = 8, IMAGINED_ENEMIES = 256 };

/* What a pick after the first depends on. */
typedef struct {
    const Player *player;
    int bout, reserve;
    bool leading, waiting;
    Prior own_prior, enemy_prior; /* What each team's opponent expects of it in this bout. */
    Schedule enemies[IMAGINED_ENEMIES];
} Draft;

typedef struct {
    Schedule schedule;
    float opinion; /* The network's, of its chance of the match. */
    float total;   /* Of its rehearsals. */
} Candidate;

/* The last bout matters only if the leader has lost the second, and so moves first. */
static inline bool waits_in(const Draft *draft, int bout) {
    return bout == draft->bout ? draft->waiting : !draft->leading;
}

static inline float match_chance(const Draft *draft, const float chances[aquawar_BOUTS]) {
    return draft->bout == LAST_BOUT ? chances[LAST_BOUT]
                                    : two_wins(draft->leading, chances[1], chances[LAST_BOUT]);
}

static inline Prior enemy_prior_in(const Draft *draft, int bout, const Schedule *enemy) {
    float present[SPECIES];
    if (bout == draft->bout) return draft->enemy_prior;
    spell_out(enemy->teams[bout], present);
    return informed_prior(&draft->player->belief, present);
}

static inline void imagine_enemies(Draft *draft, const Forecast *forecast, uint64_t *generator) {
    float present[SPECIES] = {0};
    for (Schedule *enemy = draft->enemies; enemy < draft->enemies + IMAGINED_ENEMIES; enemy++) {
        *enemy = draw_schedule(forecast, &draft->player->belief, generator);
        EACH(species, enemy->teams[draft->bout]) present[species] += 1.0f / IMAGINED_ENEMIES;
    }
    draft->enemy_prior = informed_prior(&draft->player->belief, present);
}

/* Keeps the best by the network's opinion, best first. Unless `every_model`, a split of the reserve is kept
   with its best model only. */
static inline void nominate(Candidate finalists[FINALISTS], Candidate candidate, bool every_model) {
    int place = 0;
    while (place < FINALISTS - 1 &&
           (every_model || finalists[place].schedule.teams[1] != candidate.schedule.teams[1]))
        place++;
    if (finalists[place].opinion >= candidate.opinion) return;
    for (; place > 0 && finalists[place - 1].opinion < candidate.opinion; place--)
        finalists[place] = finalists[place - 1];
    finalists[place] = candidate;
}

/* Gives their number. */
static inline int find_finalists(const Draft *draft, Candidate finalists[FINALISTS], uint64_t *generator) {
    static Rivals rivals[aquawar_BOUTS];
    for (int bout = draft->bout; bout <= LAST_BOUT; bout++) {
        rivals[bout].move_first = waits_in(draft, bout);
        for (int at = 0; at < MOST_RIVALS; at++) {
            const Schedule *enemy = &draft->enemies[at];
            line_up(enemy->teams[bout], enemy->model, enemy_prior_in(draft, bout, enemy),
                    !rivals[bout].move_first, &rivals[bout].v[at]);
        }
    }
    memset(finalists, 0, FINALISTS * sizeof *finalists);
    EACH_SUBSET(last, draft->reserve) {
        if (!is_team(last)) continue;
        EACH(model, draft->reserve & BIT(MIMIC) ? ANY_KIND : 1) {
            Schedule schedule = {{0, draft->reserve & ~last, last}, model};
            float chances[aquawar_BOUTS] = {0};
            for (int bout = draft->bout; bout <= LAST_BOUT; bout++) {
                Prior prior = bout == draft->bout ? draft->own_prior : later_prior(last, 0);
                chances[bout] = chance_against(&rivals[bout], schedule.teams[bout], model, prior);
            }
            float opinion = match_chance(draft, chances) + WHIM * random_real(generator);
            nominate(finalists, (Candidate){schedule, opinion, 0}, draft->bout == LAST_BOUT);
        }
    }
    int count = 1;
    while (count < FINALISTS && finalists[count].opinion > 0) count++;
    return count;
}

/* Plays a bout out, and gives the chance of side 0. It sums what each move gains by the value network, which
   leaves out most of the luck. */
static inline float rehearse_bout(Battle *battle, uint64_t *generator) {
    const int branches = 2;
    int side = battle->first_mover;
    Outlook outlook = outlook_of(battle, side);
    float result = side ? 1 - outlook.chance : outlook.chance;
    play_guess(battle, side, guess_of(battle, side, outlook, random_real(generator) < outlook.hit));
    for (;; side = !side) {
        float chance = appraise(battle, side);
        Options options;
        weigh_moves(battle, side, branches, chance, &options);
        result += (side ? -1 : 1) * (options.v[0].score - chance);
        if (play_turn(battle, generator, side, options.v[0].move) != NOBODY) return result;
    }
}

/* What our second team gives away decides how well the last can hide, which the network could only guess. */
static inline float rehearse(const Draft *draft, const Schedule *own, const Schedule *enemy, uint64_t luck) {
    Fish fought[SPECIES];
    int count = draft->player->fought_count;
    float chances[aquawar_BOUTS] = {0}, unspent[SPECIES];
    memcpy(fought, draft->player->fought, sizeof fought);
    for (int bout = draft->bout; bout <= LAST_BOUT; bout++) {
        Battle battle = {
            .living = {BIT(TEAM) - 1, BIT(TEAM) - 1}, .first_mover = waits_in(draft, bout), .decisions = 2};
        uint64_t generator = random_bits(&luck);
        deploy(battle.fish[0], own->teams[bout], own->model);
        deploy(battle.fish[1], enemy->teams[bout], enemy->model);
        for (int side = 0; side < 2; side++) shuffle_team(battle.fish[side], &generator);
        if (bout > draft->bout) deduce_unspent(fought, count, unspent);
        assume(0, bout > draft->bout ? plain_prior(unspent) : draft->own_prior);
        assume(1, enemy_prior_in(draft, bout, enemy));
        chances[bout] = rehearse_bout(&battle, &generator);
        for (int at = 0; at < TEAM; at++) fought[count++] = battle.fish[0][at];
    }
    return match_chance(draft, chances);
}

/* Halves the finalists round by round. They all meet the same enemies with the same luck. */
static inline Schedule best_schedule(const Draft *draft, Candidate *finalists, int count,
                                     uint64_t *generator) {
    const int rounds = 3;
    const float opinion_rehearsals = 30; /* What the network's opinion is worth. */
    for (int played = 0; count > 1 && REHEARSALS; count = (count + 1) / 2) {
        for (int left = REHEARSALS / rounds; left > 0; left -= count, played++) {
            const Schedule *enemy = &draft->enemies[played % IMAGINED_ENEMIES];
            uint64_t luck = random_bits(generator);
            for (Candidate *one = finalists; one < finalists + count; one++)
                one->total += rehearse(draft, &one->schedule, enemy, luck);
        }
        for (int sorted = 1; sorted < count; sorted++)
            for (Candidate *one = finalists + sorted; one > finalists; one--) {
                Candidate lower = one[0], upper = one[-1];
                if (lower.total - upper.total > opinion_rehearsals * (upper.opinion - lower.opinion))
                    one[0] = upper, one[-1] = lower;
            }
    }
    return finalists->schedule;
}

/* `expected` has what each side's opponent would expect of it with no forecast. */
static inline Action draft_team(Player *player, const State *state, const Prior expected[2]) {
    static Forecast forecast;
    static Draft draft;
    int me = player->me, bout = state->wins.v[0] + state->wins.v[1];
    int reserve = state->reserves.v[me].species.w[0];
    uint64_t *generator = &player->generator;
    forecast.bout = bout, forecast.leading = state->wins.v[!me] > 0;
    foresee_enemy(&forecast, &player->belief, reserve, expected[!me], generator);
    if (bout == 0) {
        Schedule opening = DRAW_FROM(BOOK, generator);
        return pick_set(opening.teams[0], opening.model, generator);
    }
    draft = (Draft){
        player, bout, reserve, !forecast.leading, state->first_mover != me, .own_prior = expected[me]};
    imagine_enemies(&draft, &forecast, generator);
    Candidate finalists[FINALISTS];
    int count = find_finalists(&draft, finalists, generator);
    Schedule schedule = best_schedule(&draft, finalists, count, generator);
    return pick_set(schedule.teams[bout], schedule.model, generator);
}

#endif
