/* What the searches over drafted turns share: the candidates for a turn, and how long to think about them. */
#ifndef DELIBERATION_H
#define DELIBERATION_H

#include "drafts.h"
#include "rescue.h"

/* What the look-ahead may spend in one turn of a close game, in verdicts. */
static const int EFFORT = 10000; // tune: 0 to 100000
/* The beam that drafts the candidates, and how many of them are kept. */
static const int ROOT_BEAM = 8;        // tune: 1 to 24
static const int ROOT_CANDIDATES = 14; // tune: 1 to 24

/* The size of the exact search for a capture, where a mistake would decide the real game, and the effort that
   one turn may spend on such searches. */
enum { CERTAINTY_NODES = 2000, CERTAINTY_EFFORT = 25000 };
/* From this round on, effort falls, which bounds the cost of a long game. */
enum { TIRING_ROUND = 60 };
/* The doctrine uses weapons, so it takes over a siege once the lead is this large, or from this round. */
enum { SIEGE_LEAD = 2, LATEST_SIEGE = 250 };

/* Gives the place of the turn to play, and stops once `effort_spent` passes the limit. No turn is fatal. */
typedef int LookAhead(const Turns *turns, int64_t limit, uint64_t *random);

/* From 0 to 1. Thought is worth little once either side is far ahead. */
static inline float urgency(const Game *game, Verdict verdict) {
    float lead = fmaxf(fabsf(verdict.value) - 1.5f, 0),
          freshness = (float)TIRING_ROUND / larger(game->round, TIRING_ROUND);
    return freshness * freshness / (1 + 3 * lead * lead);
}

static inline void keep_sound_turns(const Turns *drafted, int most, Turns *sound) {
    int64_t limit = effort_spent() + CERTAINTY_EFFORT;
    sound->count = 0;
    for (int at = 0; at < drafted->count && sound->count < most; at++) {
        if (is_fatal(&drafted->games[at], effort_spent() < limit ? CERTAINTY_NODES : GLANCE_NODES)) continue;
        copy_game(&sound->games[sound->count], &drafted->games[at]);
        sound->verdicts[sound->count++] = drafted->verdicts[at];
    }
}

static inline void deliberate(Game *game, Judge *judge, LookAhead *look_ahead, uint64_t *random) {
    static Turns drafted, sound;
    Game win;
    if (find_capture_within(game, CERTAINTY_NODES, &win)) {
        copy_game(game, &win);
        return;
    }
    list_turns(judge, game, (Breadth){1, 1, false}, &drafted);
    if (game->round > LATEST_SIEGE || (is_siege(game) && drafted.verdicts[0].value > SIEGE_LEAD)) {
        play_safely(game, &(Plan){0});
        return;
    }
    float share = urgency(game, drafted.verdicts[0]);
    bool is_cornered = drafted.verdicts[0].lacking <= 0;
    int width = is_cornered ? ROOT_BEAM : 1 + (int)((ROOT_BEAM - 1) * sqrtf(share));
    list_turns(judge, game, (Breadth){width, MOST_TURNS, is_cornered || ROOT_BEAM > 1}, &drafted);
    if (drafted.verdicts[0].value >= VICTORY) {
        copy_game(game, &drafted.games[0]);
        return;
    }
    keep_sound_turns(&drafted, look_ahead ? ROOT_CANDIDATES : 1, &sound);
    if (!sound.count) {
        play_unless_fatal(game, &drafted.games[0]);
        return;
    }
    if (is_cornered) share = urgency(game, sound.verdicts[0]);
    int best = sound.count > 1 ? look_ahead(&sound, effort_spent() + (int)(share * EFFORT), random) : 0;
    copy_game(game, &sound.games[best]);
}

#endif
