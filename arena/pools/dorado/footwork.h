/* Choosing the cell on which a hero ends its move. */
#ifndef FOOTWORK_H
#define FOOTWORK_H

#include "game.h"

/* A gait is a class's walk, or a blink. Its steps are to stay, 16 long ones and 11 short ones. */
enum { BLINKING = CLASSES, GAITS, LONG_STEPS = 16, STEPS = 28 };
static float step_x[GAITS][STEPS], step_y[GAITS][STEPS];

static inline int speed_of(int gait) { return gait == BLINKING ? BLINK_REACH : STATS[gait].speed; }

/* The step that ends nearest to each goal close by. Rounding a straight line would lose much of the pace. */
enum { STRIDE_RANGE = 16 };
static Cell strides[GAITS][2 * STRIDE_RANGE + 1][2 * STRIDE_RANGE + 1];

static inline Cell best_stride(Cell goal, int speed) {
    Cell best = {0, 0};
    for (int radius = (int)sqrtf(speed), x = -radius; x <= radius; x++) {
        int most = (int)sqrtf(speed - x * x);
        Cell step = {x, larger(-most, smaller(goal.y, most))};
        if (gap(step, goal) < gap(best, goal)) best = step;
    }
    return best;
}

static inline Cell stride_toward(Cell from, int gait, Cell goal) {
    if (gap(from, goal) > STRIDE_RANGE * STRIDE_RANGE) goal = along(from, goal, STRIDE_RANGE);
    Cell step = strides[gait][goal.x - from.x + STRIDE_RANGE][goal.y - from.y + STRIDE_RANGE];
    return (Cell){from.x + step.x, from.y + step.y};
}

static inline void prepare_steps(void) {
    for (int gait = 0; gait < GAITS; gait++)
        for (int x = -STRIDE_RANGE; x <= STRIDE_RANGE; x++)
            for (int y = -STRIDE_RANGE; y <= STRIDE_RANGE; y++)
                strides[gait][x + STRIDE_RANGE][y + STRIDE_RANGE] = best_stride((Cell){x, y}, speed_of(gait));
    for (int gait = 0; gait < GAITS; gait++)
        for (int step = 1; step < STEPS; step++) {
            bool is_long = step <= LONG_STEPS;
            double angle = 2 * M_PI * step / (is_long ? LONG_STEPS : STEPS - 1 - LONG_STEPS);
            Cell far = {rounded(100 * cos(angle)), rounded(100 * sin(angle))};
            Cell end = step_toward((Cell){0, 0}, far, is_long ? speed_of(gait) : speed_of(gait) / 3);
            /* A diagonal's best stride would repeat its neighbour's. */
            if (is_long && step % 4 != 2) end = best_stride(far, speed_of(gait));
            step_x[gait][step] = end.x;
            step_y[gait][step] = end.y;
        }
}

static inline Cell after_step(Cell from, int gait, int step) {
    return (Cell){from.x + (int)step_x[gait][step], from.y + (int)step_y[gait][step]};
}

/* A cost for each step of one hero. */
typedef struct {
    Cell from;
    int gait;
    float costs[STEPS];
} Footwork;

/* Each cell farther from the aim costs about 1. */
static inline void aim_footwork(Footwork *footwork, Cell from, int gait, Cell aim) {
    float dx = aim.x - from.x, dy = aim.y - from.y, scale = 0.5f / greatest(distance(from, aim), 4);
    footwork->from = from;
    footwork->gait = gait;
    for (int step = 0; step < STEPS; step++)
        footwork->costs[step] = scale * (squared(step_x[gait][step] - dx) + squared(step_y[gait][step] - dy));
}

static inline void shun(Footwork *footwork, Cell centre, float radius, float weight) {
    float dx = centre.x - footwork->from.x, dy = centre.y - footwork->from.y, scale = weight / (2 * radius);
    const float *xs = step_x[footwork->gait], *ys = step_y[footwork->gait];
    float depths[STEPS];
    for (int step = 0; step < STEPS; step++)
        depths[step] = radius * radius - squared(xs[step] - dx) - squared(ys[step] - dy);
    for (int step = 0; step < STEPS; step++) footwork->costs[step] += scale * positive_part(depths[step]);
}

static inline void favour_mine(Footwork *footwork, int mine, float bonus) {
    float dx = MINE_CELLS[mine].x - footwork->from.x, dy = MINE_CELLS[mine].y - footwork->from.y;
    const float *xs = step_x[footwork->gait], *ys = step_y[footwork->gait];
    float rooms[STEPS];
    for (int step = 0; step < STEPS; step++)
        rooms[step] = MINING_REACH + 0.5f - squared(xs[step] - dx) - squared(ys[step] - dy);
    for (int step = 0; step < STEPS; step++) footwork->costs[step] -= copysignf(bonus / 2, rooms[step]);
}

static inline Order order_to_reach(Cell from, int gait, Cell end) {
    if (same_cell(from, end)) return (Order){.verb = HOLD};
    take(end);
    return (Order){.verb = gait == BLINKING ? CAST : MOVE, .cell = end};
}

static inline Order cheapest_step(const Footwork *footwork) {
    int best = 0;
    float best_cost = footwork->costs[0];
    for (int step = 1; step < STEPS; step++)
        if (footwork->costs[step] < best_cost && is_free(after_step(footwork->from, footwork->gait, step)))
            best = step, best_cost = footwork->costs[step];
    return order_to_reach(footwork->from, footwork->gait, after_step(footwork->from, footwork->gait, best));
}

/* Straight on, for a hero with nothing to fear. */
static inline Order head_for(Cell from, int gait, Cell goal) {
    if (same_cell(from, goal)) return (Order){.verb = HOLD};
    Cell wish = stride_toward(from, gait, waypoint(from, goal));
    return order_to_reach(from, gait, free_cell_near(wish, from, speed_of(gait)));
}

#endif
