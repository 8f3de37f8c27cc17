/* Support for loops that the compiler turns into vector instructions. */
#ifndef LANES_H
#define LANES_H

#include <stdint.h>

/* A loop over all cells takes this many at a time, and keeps a total for each lane. */
enum { LANES = 64 };

#define ALIGNED __attribute__((aligned(LANES)))

/* Where it can, GCC compiles such a function for several vector widths, and the processor's widest is used.
   No sum of floats changes its order, so every width gives the same results. */
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__clang__)
#define VECTORISED                                                                                           \
    __attribute__((target_clones("arch=x86-64-v4", "avx2", "default"), flatten, optimize("O3"), unused))
#else
#define VECTORISED __attribute__((unused))
#endif

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
static inline uint8_t least(uint8_t a, uint8_t b) { return a < b ? a : b; }
static inline uint8_t most(uint8_t a, uint8_t b) { return a > b ? a : b; }
/* By how much the first exceeds the second, or 0. */
static inline uint8_t excess(uint8_t a, uint8_t b) { return most(a, b) - b; }
/* All ones or all zeros. */
static inline uint8_t mask(int condition) { return condition ? 0xFF : 0; }

static inline int sum_of_lanes(const uint8_t *lanes) {
    uint16_t sum = 0;
    for (int lane = 0; lane < LANES; lane++) sum += lanes[lane];
    return sum;
}

static inline int most_of_lanes(const uint8_t *lanes) {
    uint8_t best = 0;
    for (int lane = 0; lane < LANES; lane++) best = most(best, lanes[lane]);
    return best;
}

#endif
