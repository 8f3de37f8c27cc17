/* Minimax: alpha-beta search over whole turns, with a fitted value at the leaves. It assumes nothing about
   the enemy's habits, so it sees traps a few turns before they close, and sets them. */
#include "arena.h"
#include "alphabeta.h"
#include "client.h"

static void play(Game *game, uint64_t *random) {
    static Options options;
    int best = 0;
    (void)random;
    if (is_siege(game)) {
        play_safely(game, &(Plan){0});
        return;
    }
    begin_search();
    list_options(&options, game, true);
    search_options(&options, DEPTH, DEPTH == 1 ? 1 : ROOT_WIDTH, -INFINITY, INFINITY, &best);
    play_unless_fatal(game, &options.games[best]);
}

int main(void) { return play_match(play); }
