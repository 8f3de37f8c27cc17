/* Plays the doctrine with one fixed set of habits. doctrine.h says what each means. */
#include "client.h"
#include "doctrine.h"

static const int CAMP_UNTIL = 0; // tune: 0 to 100
static const int GUARD_KEYS = 5; // tune: 2 to 5
static const int HUNT_RANGE = 0; // tune: 0 to 12
static const int COURAGE = 0;    // tune: -3 to 3
static const int CAUTION = 0;    // tune: 0 to 4
static const int DETOUR = 0;     // tune: 0 to 8
static const int BOX_RANGE = 5;  // tune: 0 to 12
static const int BLINKS = 0;     // tune: 0 to 2
static const int KITS = 0;       // tune: 0 to 2
static const int MINES = 0;      // tune: 0 to 3

static Operation choose(const World *world, uint64_t *random) {
    (void)random;
    Habits habits = {CAMP_UNTIL, GUARD_KEYS, HUNT_RANGE, COURAGE, CAUTION,
                     DETOUR,     BOX_RANGE,  BLINKS,     KITS,    MINES};
    return by_doctrine(world, &habits);
}

int main(void) { play_match(choose); }
