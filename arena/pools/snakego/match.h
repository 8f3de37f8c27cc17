/* Plays a match: reads each view into the simulator, and sends a whole turn's moves at once. */
#ifndef MATCH_H
#define MATCH_H

#include "arena.h"
#include "traits.h"

/* Seeded by the arena. */
static uint64_t generator;

static inline int cell_of(snakego_Cell cell) { return cell.x * SIDE + cell.y; }

static inline void read_schedule(const State *state) {
    for (int at = 0; at <= ROUNDS; at++) schedule[at] = (Item){.round = 2 * ROUNDS};
    for (int at = 0; at < state->schedule.n; at++) {
        const snakego_Item *item = &state->schedule.v[at];
        schedule[at] = (Item){item->round, cell_of(item->cell), item->amount};
    }
    count_rays();
}

static inline void read_snake(Game *game, const State *state, int64_t reference) {
    const snakego_Snake *given = snakego_Snake_get(state, reference);
    int player = given->owner, slot = player * TEAM + game->alive[player];
    bool to_act = player > state->mover;
    for (int at = 0; at < state->queue.n; at++) to_act |= state->queue.v[at] == reference;
    Snake *snake = &game->snakes[slot];
    *snake = (Snake){.length = given->body.n,
                     .bank = given->bank,
                     .next_round = state->round + !to_act,
                     .ray = given->ray,
                     .founder = snakego_id(reference) < 2};
    for (int at = 0; at < snake->length; at++) {
        snake->ring[at] = cell_of(given->body.v[at]);
        snake->cells = either(snake->cells, only[snake->ring[at]]);
    }
    game->bodies = either(game->bodies, snake->cells);
    game->order[player][game->alive[player]++] = slot;
}

static inline void read_game(Game *game, const State *state) {
    *game = (Game){.round = state->round, .mover = state->mover, .appeared = state->appeared, .taken = ~0u};
    for (int player = 0; player < 2; player++)
        for (int cell = 0; cell < CELLS; cell++)
            if (snakego_HAS(state->walls.v[player], cell))
                game->walls[player] = either(game->walls[player], only[cell]);
    count_walls(game);
    for (int at = 0; at < state->order.n; at++) read_snake(game, state, state->order.v[at]);
    while (schedule[game->expired].round + ITEM_ROUNDS <= game->round) game->expired++;
    for (int at = 0; at < state->items.n; at++) game->taken &= ~(1u << (state->items.v[at].f1 & 31));
    game->actor = next_actor(game);
}

static inline Action action_of(int move) {
    if (move == FIRE) return (Action){.kind = snakego_ACTION_Fire};
    if (move == SPLIT) return (Action){.kind = snakego_ACTION_Split};
    return (Action){.kind = snakego_ACTION_Move, .as.Move.direction = move};
}

/* With no enemy left and more walls, the win is certain as soon as the last snake is gone. */
static inline bool has_won(const Game *game) {
    return !game->alive[!game->mover] && game->wall_count[game->mover] > game->wall_count[!game->mover];
}

static inline int final_move(const Game *game) {
    int onward = NOBODY;
    for (int move = 0; move < DIRECTIONS; move++) {
        Outcome outcome = outcome_of(game, move);
        if (outcome == CRASHES || outcome == CLOSES) return move;
        if (outcome == CRAWLS && onward == NOBODY) onward = move;
    }
    return onward;
}

/* `choose` gives a legal move for the snake that is to act. */
static inline void play_match(int (*choose)(const Game *)) {
    skip_legal();
    generator = join_match().seed;
    prepare_cells();
    prepare_race();
    for (;;) {
        const State *state = &await_decision()->view.state;
        Game game;
        read_schedule(state);
        read_game(&game, state);
        Action actions[TEAM];
        int sent = 0, turn = turn_of(&game);
        /* After a loop we ask for a new view, since the simulator would miss a pinwheel. */
        for (bool closed = false; !closed && !is_over(&game) && turn_of(&game) == turn;) {
            int move = has_won(&game) ? final_move(&game) : choose(&game);
            closed = outcome_of(&game, move) == CLOSES;
            actions[sent++] = action_of(move);
            play(&game, move);
        }
        send_choices(actions, sent);
    }
}

#endif
