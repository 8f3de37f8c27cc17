/* Beam search for one player's best plan under an outlook. */
#ifndef BEAM_H
#define BEAM_H

#include "routes.h"

/* The best route to each cell gets this bonus, which keeps the beam from crowding into one corridor. */
static const double SPREAD = 7.0; // tune: 0 to 20

enum { MOST_WIDTH = 1000, MOST_CANDIDATES = MOST_WIDTH * MOST_MOVES, BINS = 128 };

/* A route's last move, and the place in the previous round's beam of the route that it extends. */
typedef struct {
    int16_t parent;
    Move move;
} Link;

static struct {
    Route routes[MOST_WIDTH];
    Link links[MOST_DEPTH + 1][MOST_WIDTH];
    int count;
} beam;

static struct {
    Route routes[MOST_CANDIDATES];
    Link links[MOST_CANDIDATES];
    float worth[MOST_CANDIDATES];
    /* Lists of those that share a cell and a power. A candidate's number is stored plus one, so 0 ends a
       list. */
    int16_t first[CELLS][FULL_POWER + 1], next[MOST_CANDIDATES];
    int count;
} candidates;

/* Of routes that end alike, only the best is kept. The direction stands in for the beans that they have
   eaten. */
static inline void offer_newest(Link link) {
    int newest = candidates.count;
    const Route *route = &candidates.routes[newest];
    int16_t *first = &candidates.first[route->cell][route->power];
    for (int at = *first - 1; at >= 0; at = candidates.next[at] - 1) {
        if (candidates.routes[at].eaten != route->eaten) continue;
        if (candidates.links[at].move.direction != link.move.direction) continue;
        if (route->score > candidates.routes[at].score)
            candidates.routes[at] = *route, candidates.links[at] = link;
        return;
    }
    candidates.links[newest] = link;
    candidates.next[newest] = *first;
    *first = ++candidates.count;
}

static inline void expand_beam(const Outlook *outlook, int round) {
    memset(candidates.first, 0, sizeof candidates.first);
    candidates.count = 0;
    for (int parent = 0; parent < beam.count; parent++) {
        Route *route = &beam.routes[parent];
        int nearby = reborn_nearby(route, round);
        consider_mine(route, outlook, round);
        for (int at = 0; at < maze.move_count[route->power > 0][route->cell]; at++) {
            Move move = maze.moves[route->cell][at];
            candidates.routes[candidates.count] = *route;
            extend_route(&candidates.routes[candidates.count], outlook, round, move, nearby);
            offer_newest((Link){parent, move});
        }
    }
}

/* Gives the best one's number. */
static inline int evaluate_candidates(const Outlook *outlook, int round) {
    int16_t champion[CELLS];
    int best = 0;
    memset(champion, NONE, sizeof champion);
    for (int at = 0; at < candidates.count; at++) {
        int cell = candidates.routes[at].cell, holder = champion[cell] == NONE ? at : champion[cell];
        float worth = candidates.worth[at] = route_worth(&candidates.routes[at], outlook, round);
        champion[cell] = worth > candidates.worth[holder] ? at : holder;
        if (worth > candidates.worth[best]) best = at;
    }
    float bonus = (float)SPREAD * outlook->discount[round];
    for (int at = 0; at < candidates.count; at++)
        candidates.worth[at] += bonus * (champion[candidates.routes[at].cell] == at);
    return best;
}

/* A histogram finds the best `width` without a sort. The best of all comes first. */
static inline void select_beam(const Outlook *outlook, int round, int width) {
    static uint8_t bin_of[MOST_CANDIDATES];
    const float BINS_PER_POINT = 3;
    int best = evaluate_candidates(outlook, round), sizes[BINS] = {0}, last_bin = 0, room = width - 1;
    float scale = BINS_PER_POINT / outlook->discount[round];
    for (int at = 0; at < candidates.count; at++)
        sizes[bin_of[at] =
                  smaller((int)((candidates.worth[best] - candidates.worth[at]) * scale), BINS - 1)]++;
    sizes[0]--, bin_of[best] = BINS;
    while (last_bin < BINS - 1 && sizes[last_bin] < room) room -= sizes[last_bin++];
    beam.routes[0] = candidates.routes[best], beam.links[round][0] = candidates.links[best];
    beam.count = 1;
    for (int at = 0; at < candidates.count; at++)
        if (bin_of[at] < last_bin || (bin_of[at] == last_bin && room-- > 0)) {
            beam.routes[beam.count] = candidates.routes[at];
            beam.links[round][beam.count++] = candidates.links[at];
        }
}

/* Gives the plan's worth. It starts with `first`, unless that is NULL. */
static inline float search_beam(Plan *plan, const Outlook *outlook, const Position *position, int width,
                                const Move *first) {
    const Eater *eater = &position->eaters[outlook->side];
    beam.routes[0] = start_route(eater), beam.count = 1;
    plan->length = smaller(outlook->depth, position->rounds_left);
    if (first) {
        consider_mine(&beam.routes[0], outlook, 1);
        extend_route(&beam.routes[0], outlook, 1, *first, 0);
        beam.links[1][0] = (Link){0, *first};
    }
    for (int round = first ? 2 : 1; round <= plan->length; round++)
        expand_beam(outlook, round), select_beam(outlook, round, width);
    for (int round = plan->length, at = 0; round > 0; at = beam.links[round--][at].parent)
        plan->moves[round] = beam.links[round][at].move;
    complete_plan(plan, outlook, eater);
    return route_worth(&beam.routes[0], outlook, plan->length);
}

#endif
