/* The parameters with which every bot starts: its team, its opening and its formation. */
#ifndef START_H
#define START_H

#include "client.h"

/* The other heroes are Archers. */
static const int FIGHTERS = 0;  // tune: 0 to 5
static const int ASSASSINS = 0; // tune: 0 to 5
/* One of the routes in openings.h. */
static const int ROUTE = 0; // tune: 0 to 19
/* The skills that its heroes master first and second: the strike, the buff or the trick. */
static const int MAJOR = 1; // tune: 0 to 2
static const int MINOR = 2; // tune: 0 to 2
/* Whether they keep apart. */
static const int LOOSE = 1; // tune: 0 to 1

/* In its own rollouts, a bot mostly takes the policy's first choice. */
static const float OWN_TEMPERATURE = 0.35f;
/* See judgement.h. */
static const float TRUST = 0.7f;

static inline Bot new_bot(void (*play)(Belief *, Order[TEAM]), int particles) {
    Camp style = {.route = ROUTE,
                  .major = MAJOR,
                  .minor = MINOR,
                  .is_loose = LOOSE,
                  .trust = TRUST,
                  .temperature = OWN_TEMPERATURE,
                  .habits = &HABITS};
    return (Bot){{FIGHTERS, ASSASSINS}, style, particles, play};
}

#endif
