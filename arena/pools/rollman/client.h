/* The loop of a match. A bot supplies one function for each role. */
#ifndef CLIENT_H
#define CLIENT_H

#include "world.h"

static uint64_t generator;

static inline Action answer(const State *state, int player, int roll(const World *),
                            Haunt haunt(const World *)) {
    static World world;
    if (state->level != maze.level) build_maze(state);
    read_world(&world, state);
    if (player == rollman_ROLLMAN) return (Action){.kind = rollman_ACTION_Roll, .as.Roll = {roll(&world)}};
    Haunt chosen = haunt(&world);
    return (Action){.kind = rollman_ACTION_Haunt, .as.Haunt = {{{chosen.of[0], chosen.of[1], chosen.of[2]}}}};
}

static inline void play_match(int roll(const World *), Haunt haunt(const World *)) {
    skip_legal();
    Start start = join_match();
    generator = start.seed;
    for (;;) {
        Action action = answer(&await_decision()->view.state, start.player, roll, haunt);
        send_choice(&action);
    }
}

#endif
