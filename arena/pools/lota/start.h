/* The parameters with which every bot starts: its team and its opening. */
#ifndef START_H
#define START_H

#include "client.h"

/* The other heroes are Archers. */
static const int FIGHTERS = 0;  // tune: 0 to 5
static const int ASSASSINS = 0; // tune: 0 to 5
/* One of the routes in openings.h. */
static const int ROUTE = 0; // tune: 0 to 13
/* What skill points buy in the opening or under a routine:
   the strike, the buff, the trick or yellow points. */
static const int STUDY = 1; // tune: 0 to 3

/* In its own rollouts, a bot mostly takes the policy's first choice. */
static const float OWN_TEMPERATURE = 0.35f;

static inline Bot new_bot(void (*play)(Belief *, Order[TEAM]), int particles) {
    Camp style = {.route = ROUTE, .routine.study = STUDY, .temperature = OWN_TEMPERATURE, .habits = &HABITS};
    return (Bot){{FIGHTERS, ASSASSINS}, style, particles, play};
}

#endif
