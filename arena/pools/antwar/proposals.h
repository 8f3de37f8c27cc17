/* Draws orders that are worth trying in a lane.

   Coins earn no interest, so a tower is best built just in time. An order therefore aims a tower at the cell
   where some ant will stand when the tower can first fire. */
#ifndef PROPOSALS_H
#define PROPOSALS_H

#include "orders.h"

static const int FOCUS = 55;    // tune: 0 to 100
static const int MAY_STORM = 1; // tune: 0 to 1

enum { AIM_ROUNDS = 5, BAG = 20 };

/* Tower types, each as often as it should be drawn, by the level of the ants. */
static const uint8_t TYPE_BAGS[3][BAG] = {
    {BASIC, BASIC, BASIC, BASIC, BASIC, BASIC, BASIC,  BASIC,  BASIC,  QUICK,
     QUICK, QUICK, QUICK, QUICK, HEAVY, HEAVY, MORTAR, SNIPER, SNIPER, DOUBLE},
    {BASIC, BASIC, BASIC,  BASIC,  QUICK,  QUICK,  QUICK,  QUICK,      HEAVY,       HEAVY,
     HEAVY, HEAVY, MORTAR, SNIPER, SNIPER, SNIPER, DOUBLE, HEAVY_PLUS, MORTAR_PLUS, MISSILE},
    {BASIC,  BASIC,  QUICK,  QUICK,  HEAVY,      HEAVY,      HEAVY,  HEAVY, HEAVY,       MORTAR,
     SNIPER, SNIPER, CANNON, CANNON, HEAVY_PLUS, QUICK_PLUS, DOUBLE, ICE,   MORTAR_PLUS, MISSILE},
};

/* Where ants will stand in each of the next rounds, if nothing is done. */
typedef struct {
    struct {
        uint8_t cells[MAX_ANTS];
        int count;
    } all[AIM_ROUNDS], escaping[AIM_ROUNDS];
} Aims;

static inline void find_aims(Aims *aims, const Lane *from, uint64_t escaping) {
    Lane lane;
    copy_lane(&lane, from);
    for (int ahead = 0; ahead < AIM_ROUNDS; ahead++) {
        if (ahead) idle(&lane);
        aims->all[ahead].count = aims->escaping[ahead].count = 0;
        for (int at = 0; at < lane.ant_count; at++) {
            const Ant *ant = &lane.ants[at];
            aims->all[ahead].cells[aims->all[ahead].count++] = ant->cell;
            if (escaping & ant_bit(ant))
                aims->escaping[ahead].cells[aims->escaping[ahead].count++] = ant->cell;
        }
    }
}

/* A cell to shoot at, that many rounds ahead, or -1. FOCUS in 100 are those of ants that would escape. */
static inline int draw_aim(const Aims *aims, int ahead, uint64_t *random) {
    if (aims->escaping[ahead].count && random_below(random, 100) < FOCUS)
        return aims->escaping[ahead].cells[random_below(random, aims->escaping[ahead].count)];
    return aims->all[ahead].count ? aims->all[ahead].cells[random_below(random, aims->all[ahead].count)] : -1;
}

static inline int draw_bit(uint64_t bits, uint64_t *random) {
    for (int skipped = random_below(random, __builtin_popcountll(bits)); skipped; skipped--) bits &= bits - 1;
    return __builtin_ctzll(bits);
}

/* Mostly no tower or one, and now and then any set. */
static inline uint16_t draw_sales(const Lane *lane, uint64_t *random) {
    int draw = random_below(random, 8);
    if (!lane->tower_count || draw < 3) return 0;
    if (draw < 7) return (uint16_t)(1 << random_below(random, lane->tower_count));
    return (uint16_t)random_below(random, 1 << lane->tower_count);
}

/* Gives a WAIT when the draw comes to nothing. */
static inline Order draw_order(const Lane *lane, const Aims *aims, uint64_t *random) {
    const Order nothing = {.kind = WAIT};
    Order order = {.kind = PLACE, .type = TYPE_BAGS[lane->ant_level][random_below(random, BAG)]};
    order.sold = draw_sales(lane, random);
    int tier = tier_of(order.type), purpose = random_below(random, 32);
    /* A few orders only sell, and a few change a standing tower. The rest aim a new one. */
    if (purpose == 0) return order.sold ? (Order){.kind = SELL, .sold = order.sold} : nothing;
    if (purpose <= 5 && lane->tower_count) {
        order.where = lane->towers[random_below(random, lane->tower_count)].site;
    } else {
        const antwar_Gun *gun = &antwar_GUNS.v[order.type];
        int delay = min_int(tier + max_int(gun->interval, 1) - 1, AIM_ROUNDS - 1);
        int cell = draw_aim(aims, delay, random);
        uint64_t sites = cell < 0 ? 0 : lane->half->sites_near[cell][gun->reach] & ~silenced_sites(lane);
        if (!sites) return nothing;
        order.where = (int16_t)draw_bit(sites, random);
    }
    int standing = tower_on(lane, order.where);
    if (standing >= 0) {
        if (lane->towers[standing].goal == order.type) return nothing;
        order.sold &= (uint16_t) ~(1 << standing);
    }
    return !under_emp(lane, order.where) && can_afford(lane, order) ? order : nothing;
}

/* A storm that covers some ant. */
static inline Order draw_storm(const Aims *aims, uint64_t *random) {
    int cell = MAY_STORM ? draw_aim(aims, 0, random) : -1;
    if (cell < 0) return (Order){.kind = WAIT};
    for (;;) {
        int spot = random_below(random, SPOTS);
        if (spot_to_cell[spot][cell] <= RADIUS) return (Order){.kind = STORM, .where = (int16_t)spot};
    }
}

#endif
