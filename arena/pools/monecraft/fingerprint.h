/* A hash of all that a network is shown, so that its answers can be remembered. Rollouts meet the same
   positions again and again, both within one search and from one round to the next. */
#ifndef FINGERPRINT_H
#define FINGERPRINT_H

#include "inputs.h"

enum { MEMORY_SLOTS = 1 << 14 }; /* A newer answer takes the slot of an older one. */

static inline uint64_t mixed(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 32;
}

/* All that both players know of a miner. */
static inline uint64_t packed_sighting(const Miner *miner) {
    Sighting seen = miner->seen;
    return (uint64_t)(poverty(miner) << 16 | seen.heading << 8 | seen.cooldown) << 32 | seen.age << 16 |
           seen.cell;
}

/* It must cover everything that `describe` reads without `through_fog`. */
static inline uint64_t fingerprint(const Game *game, int me) {
    const Miner *own = &game->miners[me];
    uint64_t mines[3] = {0};
    memcpy(mines, game->mines, sizeof game->mines);
    uint64_t hash = mixed(1, (uint64_t)game->round << 32 | own->at.cell << 16 | own->at.cooldown << 8 |
                                 can_protect(game, me) << 1 | me);
    hash = mixed(mixed(mixed(hash, mines[0]), mines[1]), mines[2]);
    return mixed(mixed(hash, packed_sighting(own)), packed_sighting(&game->miners[!me]));
}

#endif
