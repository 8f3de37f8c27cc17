/* The strategist: it spends much of its thought on where to send its heroes. It rolls out bolder, warier and
   more far-sighted postings over the whole map, with the fog filled in at random. It fights as the schemer
   does, with fewer rollouts. */
#include "client.h"
#include "doctrines.h"
#include "foresight.h"
#include "racing.h"

static const int DOCTRINE = 0;   // tune: 0 to 4
static const int WORLDS = 8;     // tune: 1 to 40
static const int HORIZON = 20;   // tune: 10 to 60
static const int INTERVAL = 6;   // tune: 3 to 30
static const int FIRST_HEAT = 2; // tune: 2 to 8

static void strategy(Commander *commander) { plan_posts(commander, (Foresight){WORLDS, HORIZON, INTERVAL}); }

static Plan search(const Skirmish *skirmish) { return outguess(skirmish, (Race){4, FIRST_HEAT, 1}); }

int main(void) { return play_match(&DOCTRINES[DOCTRINE], strategy, search); }
