/* The loops that a snake could close by going straight, turning at most once, and biting its body. */
#ifndef LOOPS_H
#define LOOPS_H

#include "game.h"

typedef struct {
    int size;           /* The cells on and inside the best loop, or 0 if there is none. */
    int steps;          /* The moves that it takes, with the bite. */
    int bitten, corner; /* The place in the body, and the cell where the path turns. */
    Cells path;
    int quick_size; /* The largest that takes at most two moves, as a way out of a trap. */
} Loop;

static inline Cells bent_path(int from, int corner, int to) {
    return without(either(segment(from, corner), segment(corner, to)), only[to]);
}

/* The shoelace formula gives each loop's area, and Pick's theorem turns that into cells. */
static inline Loop best_loop(const Snake *snake, Cells open) {
    Loop best = {0};
    int head = head_of(snake), growth = growth_of(snake), best_worth = 0;
    int last_x = 0, last_y = 0, twice_area = 0, left = ROUNDS + 1 - snake->next_round;
    if (snake->length + growth < 5) return best;
    for (int at = 1; at < snake->length; at++) {
        int cell = body(snake, at), x = x_of(cell) - x_of(head), y = y_of(cell) - y_of(head);
        int steps = abs(x) + abs(y);
        twice_area += last_x * y - last_y * x;
        last_x = x, last_y = y;
        if (at + steps >= snake->length + least(growth, steps) || steps > left) continue;
        int largest = (abs(twice_area) + abs(x * y) + at + steps) / 2 + 1;
        if (2 * largest - steps <= best_worth && (steps > 2 || largest <= best.quick_size)) continue;
        for (int way = 0; way < 2; way++) {
            int corner = way ? head + y : head + x * SIDE;
            int area = abs(twice_area + (way ? x * y : -x * y)), size = (area + at + steps) / 2 + 1;
            Cells path = bent_path(head, corner, cell);
            if (!area || any(without(path, open))) continue;
            if (steps <= 2) best.quick_size = most(best.quick_size, size);
            if (2 * size - steps <= best_worth) continue;
            best_worth = 2 * size - steps;
            best = (Loop){size, steps, at, corner, path, best.quick_size};
        }
    }
    return best;
}

static inline Cells segment_shadow(int from, int to) {
    Cells cells = NO_CELLS;
    if (x_of(from) == x_of(to))
        for (int cell = least(from, to); cell < most(from, to); cell++)
            cells = either(cells, ahead[cell][LEFT]);
    return cells;
}

/* The cells inside the loop, with some of those on it. */
static inline Cells inside_of(const Snake *snake, const Loop *loop) {
    Cells inside = differing(segment_shadow(head_of(snake), loop->corner),
                             segment_shadow(loop->corner, body(snake, loop->bitten)));
    for (int at = 1; at <= loop->bitten; at++)
        inside = differing(inside, shadow(body(snake, at - 1), body(snake, at)));
    return inside;
}

#endif
