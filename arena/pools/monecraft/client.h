/* Between the arena and a bot: keeps a Game up to date with the views, and sends the bot's orders. */
#ifndef CLIENT_H
#define CLIENT_H

#include "lookouts.h"

/* Gives the order of one round. In the Game, an unseen enemy stands about where it was last seen. */
typedef Order Player(const Game *game, int me, uint64_t *random);

static inline void study_maze(const State *state) {
    read_maze(state);
    measure_routes();
    find_lookouts();
}

/* Both starting cells are known, since they mirror each other. */
static inline Game opening(const State *state, int me) {
    Game game = {.tossed = NOWHERE};
    int start = cell_of(state->miners.v[me].cell);
    for (int player = 0; player < 2; player++) {
        int cell = player == me ? start : maze.cells - 1 - start;
        game.miners[player] = (Miner){.at.cell = cell, .seen.cell = cell, .target = WAIT};
    }
    for (int mine = 0; mine < MINES; mine++) game.mines[mine].owner = NOBODY;
    return game;
}

static inline void read_mines(Game *game, const State *state) {
    game->miners[0].at.owned = game->miners[1].at.owned = 0;
    for (int number = 0; number < MINES; number++) {
        const monecraft_Mine *source = &state->mines.v[number];
        int owner = monecraft_IS_NONE(source->owner) ? NOBODY : source->owner;
        game->mines[number] = (Mine){owner, source->point, source->guard};
        if (owner != NOBODY) game->miners[owner].at.owned++;
    }
}

static inline void read_observers(Game *game, const State *state) {
    game->miners[0].observer_count = game->miners[1].observer_count = 0;
    for (int at = 0; at < state->all_observer.n; at++) {
        const monecraft_Observer *source = monecraft_Observer_get(state, monecraft_Observer_at(state, at));
        Miner *miner = &game->miners[source->owner];
        if (miner->observer_count < MOST_OBSERVERS)
            miner->observers[miner->observer_count++] = (Observer){cell_of(source->cell), source->life};
    }
}

/* An enemy that was last seen on a mine, and is not seen now, has left it. */
static inline void capture_as_seen(Game *game, int me, bool enemy_seen) {
    Position *enemy = &game->miners[!me].at;
    if (!enemy_seen && maze.mine_at[enemy->cell] != NOWHERE) enemy->cell = maze.steps[enemy->cell][1];
    capture(game);
}

static inline void read_view(Game *game, const View *view, int me) {
    const State *state = &view->state;
    bool enemy_seen = view->observation.opponent_seen;
    game->round = state->round;
    read_mines(game, state);
    read_observers(game, state);
    for (int player = 0; player < 2; player++) {
        const monecraft_Miner *source = &state->miners.v[player];
        Miner *miner = &game->miners[player];
        miner->gold = (int)source->gold;
        if (player == me || enemy_seen)
            miner->at = (Position){cell_of(source->cell), source->cooldown, miner->at.owned};
    }
    capture_as_seen(game, me, enemy_seen);
    if (game->round == 0) return;
    Miner *own = &game->miners[me], *enemy = &game->miners[!me];
    update_sighting(enemy, enemy_seen);
    update_sighting(own, maze.near_mine[own->at.cell] || observes(enemy, own->at.cell) ||
                             (enemy_seen && in_line(own->at.cell, enemy->at.cell)));
}

static inline Action action_for(Position from, Order order) {
    Leg leg = leg_for(from, order);
    monecraft_Cell here = maze.place[from.cell], there = maze.place[leg.cell];
    if (leg.blink)
        return (Action){monecraft_ACTION_Blink,
                        {.Blink = {{there.x, there.y}, order.observe, order.protect}}};
    int way = monecraft_STOP;
    while (here.x + monecraft_STEPS.v[way].f0 != there.x || here.y + monecraft_STEPS.v[way].f1 != there.y)
        way++;
    return (Action){monecraft_ACTION_Step, {.Step = {way, order.observe, order.protect}}};
}

/* The process ends with the match. */
static inline void play_match(Player *play) {
    skip_legal();
    Start start = join_match();
    const View *view = &await_decision()->view;
    study_maze(&view->state);
    Game game = opening(&view->state, start.player);
    for (;; view = &await_decision()->view) {
        read_view(&game, view, start.player);
        Order order = play(&game, start.player, &start.seed);
        Action action = action_for(game.miners[start.player].at, order);
        game.miners[start.player].target = order.target;
        send_choice(&action);
    }
}

#endif
