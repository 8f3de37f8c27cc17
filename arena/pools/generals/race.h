/* Races candidate turns by rollouts, in which both sides play the judge's first choice. After each heat the
   worse half drops out. Each lap has its own taste, the same for all, so that no one line of play decides. */
#ifndef RACE_H
#define RACE_H

#include "arena.h"
#include "deliberation.h"

/* The turns of a rollout, and the weight of each turn's verdict against that of the turn before. */
static const int ROLLOUT_TURNS = 7; // tune: 1 to 20
static const double FADING = 0.92;  // tune: 0.5 to 1.2
/* What a capture in a rollout adds to the value. It is doubtful, since real players would see it coming. */
static const double CAPTURE_SWING = 3.0; // tune: 0 to 10

typedef void TasteSetter(uint64_t taste);

typedef struct {
    int place;
    float total;
} Runner;

/* The weighted mean of the verdicts along one rollout, for the player of the first turn. */
static inline float run_lap(Judge *judge, const Game *first, Verdict verdict) {
    static Turns turns;
    Game game;
    float value = verdict.value, weight = 1, total = value, weights = 1;
    bool is_over = false;
    copy_game(&game, first);
    for (int ply = 0; ply < ROLLOUT_TURNS; ply++, weight *= FADING) {
        if (!is_over) {
            end_turn(&game);
            list_turns(judge, &game, (Breadth){1, 4, false}, &turns);
            int best = first_sound(&turns), sign = game.mover == first->mover ? 1 : -1;
            is_over = best < 0 || turns.verdicts[best].value >= VICTORY;
            value = is_over ? value + (best < 0 ? -sign : sign) * CAPTURE_SWING
                            : sign * turns.verdicts[best].value;
            if (!is_over) copy_game(&game, &turns.games[best]);
        }
        total += weight * value;
        weights += weight;
    }
    return total / weights;
}

static inline void sort_runners(Runner *runners, int count) {
    for (int next = 1; next < count; next++) {
        Runner runner = runners[next];
        int at = next;
        for (; at > 0 && runners[at - 1].total < runner.total; at--) runners[at] = runners[at - 1];
        runners[at] = runner;
    }
}

/* The heats share the effort equally, but each has at least one lap. */
static inline int race(const Turns *turns, Judge *judge, TasteSetter *set_taste, int64_t limit,
                       uint64_t *random) {
    /* About what a runner costs over the whole race, for each turn of a rollout. */
    enum { TURN_EFFORT = 100 };
    Runner runners[MOST_TURNS] = {0};
    int count = smaller(turns->count, (limit - effort_spent()) / (TURN_EFFORT * ROLLOUT_TURNS)), heats = 0;
    for (int at = 0; at < count; at++) runners[at].place = at;
    while (1 << heats < count) heats++;
    for (; count > 1; count = (count + 1) / 2, heats--) {
        int64_t heat_limit = effort_spent() + (limit - effort_spent()) / heats, lap_effort;
        do {
            int64_t start = effort_spent();
            for (Runner *runner = runners; runner < runners + count; runner++)
                runner->total += run_lap(judge, &turns->games[runner->place], turns->verdicts[runner->place]);
            set_taste(random_bits(random) | 1);
            lap_effort = effort_spent() - start;
        } while (effort_spent() + lap_effort / 2 < heat_limit);
        sort_runners(runners, count);
    }
    set_taste(0);
    return runners[0].place;
}

#endif
