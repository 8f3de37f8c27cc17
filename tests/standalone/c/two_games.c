/* Uses the typed functions of two games, from C or from C++. The standard headers come first, so that their
   macros could collide with the games' names. */
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef __cplusplus
#include <complex.h>
#endif

#include "draw.h"
#include "tic_tac_toe.h"

static long count_games(const tic_tac_toe_state *state) {
    tic_tac_toe_actions list = {NULL, 0, 0};
    long games = tic_tac_toe_is_over(state);
    int player = tic_tac_toe_mover(state);
    assert(games || !tic_tac_toe_legal(state, player, &list));
    for (int at = 0; at < list.n; at++) {
        tic_tac_toe_state next = *state;
        assert(!tic_tac_toe_play(&next, player, list.v + at));
        games += count_games(&next);
    }
    free(list.v);
    return games;
}

static void read_fields(void) {
    draw_state state;
    assert(!draw_start(&state, 1, NULL));
    assert(draw_PLAYERS == 3 && draw_PLAYERS_ == 7 && draw_SCALE == 0.1 && draw_TEAM[0] == draw_TEAM[2]);
    assert(draw_TEAM[0] != draw_TEAM[1]);
    assert(!draw_HAS(draw_SPARSE, draw_LOW) && draw_SPARSE.v[draw_HIGH].f1 == 2.5);
    assert(draw_IS_NONE(state.mutable_) && !draw_actions_get(&state, state.mutable_));

    draw_action say;
    say.kind = draw_ACTION_Say, say.as.Say.at = 1;
    uint64_t before = draw_hash(&state);
    assert(!draw_apply(&state, 0, &say, NULL) && draw_hash(&state) != before);
    assert(state.forfeited_ == 1 && state.said == draw_SAYINGS.v[1]);
    assert(!strcmp(draw_text(state.said), "GAME_new") && !draw_text(-1) && !draw_text(1000));
    assert(state.all_actions.n == 1 && draw_actions_at(&state, 0) == state.mutable_);
    assert(draw_id(state.mutable_) == 0 && draw_actions_get(&state, state.mutable_)->complex_ == 1);

    draw_action keep;
    assert(!draw_read_action(&state, "{\"action\":\"Keep\",\"set\":[],\"map\":[],\"dense\":[66,-3]}", &keep));
    assert(!draw_apply(&state, 1, &keep, NULL));
    assert(draw_HAS(state.bits, 66 + 3) && draw_HAS(state.bits, 0) && !draw_HAS(state.bits, 1));

    draw_view view;
    char *json = draw_view_json(&state, 2);
    assert(!draw_read_view(&view, json));
    assert(view.state.forfeited_ == 2 && draw_IS_NONE(view.state.mutable_) && view.observation.typename_ == 2);
    free(json);

    before = draw_hash(&state);
    draw_reseed(&state, 99);
    assert(state.generator == 99 && draw_hash(&state) == before);
}

static void refuse_malformed_actions(void) {
    draw_state *state = draw_new(1), before;
    memcpy(&before, state, sizeof before);
    draw_action bad[10];
    memset(bad, 0, sizeof bad);
    for (int at = 0; at < 10; at++) bad[at].kind = draw_ACTION_Keep;
    assert(draw_is_legal(state, 0, bad));
    bad[0].kind = -1;
    bad[1].kind = draw_ACTION_Spin + 1;
    bad[2].kind = draw_ACTION_Say, bad[2].as.Say.at = 5;
    bad[3].kind = draw_ACTION_Scale, bad[3].as.Scale.explicit_ = NAN;
    bad[4].as.Keep.set.n = 4;
    bad[5].as.Keep.set.n = 2;
    bad[6].as.Keep.map.n = -1;
    bad[7].as.Keep.map.n = 1, bad[7].as.Keep.map.v[0].f1 = 1000;
    bad[8].as.Keep.map.n = 1, bad[8].as.Keep.map.v[0].f0.n = 3;
    bad[9].as.Keep.dense.w[1] = 1 << 6;
    for (int at = 0; at < 10; at++) {
        assert(draw_apply(state, 0, bad + at, NULL) == draw_INVALID && !draw_action_json(bad + at));
        assert(!draw_is_legal(state, 0, bad + at) && !memcmp(state, &before, sizeof before));
    }
    draw_free(state);
}

static void refuse_null(void) {
    draw_state *state = draw_new(1);
    draw_action action;
    draw_view view;
    uint64_t random = 0;
    int64_t round;
    assert(!draw_random_action(state, 0, draw_UNIFORM, &random, &action) && random);
    int statuses[] = {
        draw_apply_json(state, 0, NULL), draw_apply_json(NULL, 0, "{}"), draw_apply(state, 0, NULL, NULL),
        draw_play(NULL, 0, &action), draw_play(state, 0, NULL), draw_start(NULL, 0, NULL),
        draw_legal(state, 0, NULL), draw_round(NULL, &round), draw_round(state, NULL), draw_scores(state, NULL),
        draw_ranks(state, NULL), draw_penalize(NULL, 0, 0, NULL), draw_penalize(state, 0, 2, NULL),
        draw_random_action(state, 0, 0, NULL, &action), draw_random_action(state, 0, 2, &random, &action),
        draw_random_action(state, 0, 0, &random, NULL), draw_playout(NULL, 0, &random, 1),
        draw_read_view(&view, NULL), draw_read_view(NULL, "{}"), draw_sample(state, NULL, 0, 0),
        draw_read_action(state, NULL, &action), draw_read_action(state, "{}", NULL),
    };
    for (size_t at = 0; at < sizeof statuses / sizeof *statuses; at++) assert(statuses[at] == draw_INVALID);
    assert(!draw_clone(NULL) && !draw_to_json(NULL) && !draw_from_json(NULL) && !draw_view_json(NULL, 0));
    assert(!draw_legal_json(NULL, 0) && !draw_from_view(NULL, 0, 0) && !draw_action_json(NULL));
    assert(!draw_events_json(NULL, 0) && !draw_json_member("{}", NULL) && !draw_json_item(NULL, 0));
    assert(draw_is_over(NULL) && !draw_to_move(NULL, 0) && !draw_to_move(state, 64) && !draw_end_reason(NULL));
    assert(!draw_view_json(state, 3) && !strcmp(draw_error(), "there is no player 3; the seats are 0..2"));
    draw_free(NULL), draw_free(state);
}

/* Gives a hash of many games, some of which fault. */
static void *play_games(void *total) {
    uint64_t random = 7;
    for (int game = 0; game < 200; game++) {
        draw_state state;
        assert(!draw_start(&state, game, NULL));
        *(uint64_t *)total += draw_playout(&state, draw_UNIFORM, &random, 9) ? strlen(draw_error()) : draw_hash(&state);
    }
    return NULL;
}

static void play_in_threads(void) {
    pthread_t threads[4];
    uint64_t totals[5] = {0};
    for (int at = 0; at < 4; at++) assert(!pthread_create(threads + at, NULL, play_games, totals + at));
    for (int at = 0; at < 4; at++) assert(!pthread_join(threads[at], NULL));
    play_games(totals + 4);
    for (int at = 0; at < 4; at++) assert(totals[at] == totals[4]);
}

int main(void) {
    play_in_threads();
    read_fields();
    refuse_malformed_actions();
    refuse_null();
    tic_tac_toe_state *start = tic_tac_toe_new(0);
    printf("%ld\n", count_games(start));
    tic_tac_toe_free(start);
    return 0;
}
