/* Plays by instinct alone: it walks from one magic bean to the next, and turns aside for what is close. */
#include "arena.h"
#include "instinct.h"

static Order decide(const Position *position) {
    World world;
    draw_world(&world, position);
    return follow_instinct(&world, ME, random_bits(&generator));
}

int main(void) { play_match(decide); }
