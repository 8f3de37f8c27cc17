/* Where to place observers: on cells that overlook the routes between the mines. */
#ifndef LOOKOUTS_H
#define LOOKOUTS_H

#include "game.h"

static bool is_lookout[MOST_CELLS];

/* How many routes between two mines cross each cell that is not seen anyway. */
static inline void count_traffic(int traffic[MOST_CELLS]) {
    for (int from = 0; from < MINES; from++)
        for (int to = 0; to < MINES; to++) {
            Miner miner = {.at = {maze.mine_cell[from], 0, MINES / 2}};
            for (; miner.at.cell != maze.mine_cell[to]; move(&miner, (Order){.target = to}))
                traffic[miner.at.cell] += !maze.near_mine[miner.at.cell];
        }
}

/* A lookout sees at least three fifths of the traffic that the average cell of a route does. */
static inline void find_lookouts(void) {
    int traffic[MOST_CELLS] = {0}, in_view[MOST_CELLS] = {0}, all_traffic = 0, all_in_view = 0;
    count_traffic(traffic);
    for (int busy = 0; busy < maze.cells; busy++)
        for (int cell = 0; traffic[busy] && cell < maze.cells; cell++)
            in_view[cell] += in_line(cell, busy) * traffic[busy];
    for (int cell = 0; cell < maze.cells; cell++) {
        all_traffic += traffic[cell];
        all_in_view += traffic[cell] * in_view[cell];
    }
    for (int cell = 0; cell < maze.cells; cell++)
        is_lookout[cell] = 5 * in_view[cell] * all_traffic >= 3 * all_in_view;
}

/* Only the first observer is free. In self-play, more did not earn their price. */
static inline bool wants_observer(const Game *game, int player, int most) {
    const Miner *miner = &game->miners[player];
    return miner->observer_count < most && is_lookout[miner->at.cell] && !observes(miner, miner->at.cell);
}

#endif
