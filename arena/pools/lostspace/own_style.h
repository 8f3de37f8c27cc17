/* The parameters that give a bot of the network its style. */
#ifndef OWN_STYLE_H
#define OWN_STYLE_H

#include "style.h"

/* 0 is free, 1 a racer, 2 a camper and 3 a hunter. */
static const int STRATEGY = 0; // tune: 0 to 3
/* The sum of 1 for mines, 2 for sticky traps, 4 for blinks and 8 for kits. */
static const int IGNORED_ITEMS = 0; // tune: 0 to 15
/* How far it leans to the options that the policy prefers. At 1 it plays the mixture that was learnt. */
static const double SHARPNESS = 4.0; // tune: 1 to 20

static inline Style own_style(void) { return (Style){STRATEGY, IGNORED_ITEMS}; }

#endif
