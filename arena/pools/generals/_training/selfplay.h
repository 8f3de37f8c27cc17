/* One game of the critic against itself, turned into lessons by TD(lambda).

   A player sometimes strays from its best turn, so that the network meets what it would not choose. The
   network's own estimate of the loss is given back, so a lesson still tells what good play would bring.

   The turns from one position differ by less than the error in that position's value. So a rival is often
   played on for a round beside the best turn, and the network learns the difference, in which that error
   cancels. */
#ifndef SELFPLAY_H
#define SELFPLAY_H

#include "../client.h"
#include "../critic.h"
#include "../doctrine.h"
#include "learning.h"

enum { LONGEST_GAME = 300, CANDIDATES = 7 }; /* In turns. */

/* The discount makes a winner hurry. */
static const float DISCOUNT = 0.998f;
/* The shares of turns in which a rival is played, and in which one is only compared with the best turn. */
static const double STRAYS = 0.08, CONTRASTS = 0.4;
/* The share of rivals that start with a random step. */
static const double WHIMS = 0.4;
static const float NO_RIVAL = 2;
/* The shares of players that start with gifts, and that follow the doctrine. */
static const double GIFTED = 0.25, DOCTRINAIRES = 0.03;
/* In each turn beyond this outlook, a game has this chance of being cut short. */
static const double DECIDED = 0.85, CUT = 0.08;

typedef struct {
    int length;
    Lesson lessons[LONGEST_GAME], rivals[LONGEST_GAME];
    float best[LONGEST_GAME + 1], played[LONGEST_GAME + 1]; /* The outlooks of each turn's player. */
} Record;

/* Gifts show what a purchase is worth apart from the wealth that usually comes with it. */
static void give_gifts(Game *game, int player, uint64_t *random) {
    Side *side = &game->sides[player];
    switch (random_below(random, 8)) {
    case 0: side->techs[CLIMB] = 1, side->coins = 20; break;
    case 1: side->techs[ARMY_MOVES] = 1, side->coins = 20; break;
    case 2: game->generals[player].levels[DEFENCE] = 1; break;
    case 3: game->generals[player].levels[MOBILITY] = 1; break;
    case 4: game->army[home_of(game, player)] += random_below(random, 15); break;
    default: side->coins += random_below(random, 50) - 15;
    }
}

static float outlook_in(const Game *turn, Facts *facts) {
    Game next;
    Activity activity;
    Camp camps[2];
    copy_game(&next, turn);
    end_turn(&next);
    gather_facts(&next, facts, camps);
    return outlook_of(run_network(&critic_network, facts, &activity));
}

static void play_doctrine(Game *game, uint32_t taste) {
    Turn turn = begin_turn(game);
    follow_doctrine(&turn, &(Plan){.taste = taste});
}

/* Finds a runner-up, or the best turn that starts with a random step. False if that would end the game. */
static bool draw_rival(const Game *game, const Turns *turns, Game *rival, uint64_t *random) {
    static Steps steps;
    static Turns whims;
    int at = turns->count > 1 ? 1 + random_below(random, turns->count - 1) : 0;
    if (random_real(random) < WHIMS) {
        list_steps(&steps, game, FORESIGHT, random_below(random, 3) == 0);
        if (!steps.count) return false;
        copy_game(rival, game);
        take_step(rival, &steps.steps[random_below(random, steps.count)]);
        if (has_won(rival, rival->mover)) return false;
        list_turns(criticise, rival, (Breadth){1, 1, false}, &whims);
        turns = &whims, at = 0;
    }
    copy_game(rival, &turns->games[at]);
    return turns->verdicts[at].lacking > 0 && turns->verdicts[at].value < VICTORY &&
           !is_fatal(rival, GLANCE_NODES);
}

/* The outlook of the mover's best turn, which `best` gets. It is exactly 1 or -1 only if the game ends. */
static float find_best(const Game *game, int width, Turns *turns, Game *best, Facts *facts) {
    list_turns(criticise, game, (Breadth){width, CANDIDATES, false}, turns);
    int at = first_sound(turns);
    if (at < 0) { /* A real player would look harder before giving up. */
        list_turns(criticise, game, (Breadth){3, 2 * CANDIDATES, true}, turns);
        if ((at = first_sound(turns)) < 0) return -1;
    }
    if (turns->verdicts[at].value >= VICTORY) return 1;
    copy_game(best, &turns->games[at]);
    return fminf(fmaxf(outlook_in(best, facts), -0.999f), 0.999f);
}

static float outlook_a_round_later(const Game *turn, int width) {
    static Turns turns;
    Game game, best;
    Facts facts;
    copy_game(&game, turn);
    end_turn(&game);
    float reply = find_best(&game, width, &turns, &best, &facts);
    if (fabsf(reply) == 1) return -DISCOUNT * reply;
    end_turn(&best);
    return DISCOUNT * DISCOUNT * find_best(&best, width, &turns, &game, &facts);
}

/* Plays one turn. False if the game ends in it, and then `best` tells how. A taste of 0 is for the critic. */
static bool play_turn(Game *game, Record *record, int width, uint32_t taste, uint64_t *random) {
    static Turns turns;
    Game chosen, rival;
    int at = record->length;
    Facts *facts = &record->lessons[at].facts;
    record->rivals[at].outlook = NO_RIVAL;
    record->best[at] = width ? find_best(game, width, &turns, &chosen, facts) : -1;
    if (width && fabsf(record->best[at]) == 1) return false;
    record->played[at] = record->best[at];
    double draw = random_real(random);
    if (taste) {
        copy_game(&rival, game);
        play_doctrine(&rival, taste);
        bool is_sound = !has_won(&rival, rival.mover) && !is_exposed(&rival);
        if (!is_sound && !width) return false;
        if (is_sound) copy_game(&chosen, &rival);
        record->played[at] = outlook_in(&chosen, facts);
        if (!width) record->best[at] = record->played[at];
    } else if (draw < STRAYS + CONTRASTS && draw_rival(game, &turns, &rival, random)) {
        if (draw < STRAYS) {
            copy_game(&chosen, &rival);
            record->played[at] = outlook_in(&chosen, facts);
        } else if (fabsf(record->best[at]) < DECIDED) {
            outlook_in(&rival, &record->rivals[at].facts);
            record->rivals[at].outlook = outlook_a_round_later(&rival, width);
        }
    }
    copy_game(game, &chosen);
    end_turn(game);
    update_routes(game);
    return true;
}

/* The same as `outlook_a_round_later`, for a turn that was played. */
static float recorded_outlook(const Record *record, int at) {
    float surprise = at + 2 <= record->length ? -DISCOUNT * record->best[at + 2] - record->played[at + 1] : 0;
    return -DISCOUNT * (record->best[at + 1] + surprise);
}

/* With a beam of width 0 both players follow the doctrine, which gives an untrained network its start. */
static void play_game(Record *record, int width, float lambda, uint64_t *random) {
    static State state;
    static Game game;
    uint32_t tastes[2];
    generals_start(&state, random_bits(random), 0);
    read_game(&game, &state);
    for (int player = 0; player < 2; player++) {
        if (random_real(random) < GIFTED) give_gifts(&game, player, random);
        tastes[player] = !width || random_real(random) < DOCTRINAIRES ? (uint32_t)random_bits(random) | 1 : 0;
    }
    for (record->length = 0; play_turn(&game, record, width, tastes[game.mover], random); record->length++)
        if (record->length == LONGEST_GAME - 1 ||
            (fabs(record->best[record->length]) > DECIDED && random_real(random) < CUT))
            break;
    float surprise = 0;
    for (int at = record->length - 1; at >= 0; at--) {
        float outlook = fminf(fmaxf(-DISCOUNT * (record->best[at + 1] + lambda * surprise), -1), 1);
        record->lessons[at].outlook = outlook;
        surprise = outlook - record->played[at];
    }
}

#endif
