/* Serves one standalone referee to `harness.py`. Build it with -DPREFIX=NAME_ and -include NAME.h.

   A request is a line "COMMAND PLAYER NUMBER SIZE" and that many bytes. A reply is a line "STATUS SIZE" and
   that many bytes: the answer, or else the error's message. Where the header has two ways to an answer, both
   are taken, and the program aborts if they differ. */
#include <assert.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)
#define G(name) JOIN(PREFIX, name)

static G(state) *game, spare, before;
static G(view) view;
static G(events) events;
static G(actions) list;

static void reply(int status, const char *text) {
    if (status) assert(status == G(error_code)()), text = G(error)();
    printf("%d %zu\n%s", status, strlen(text), text);
    fflush(stdout);
}

static void reply_and_free(char *text) {
    reply(text ? 0 : G(error_code)(), text);
    free(text);
}

static void expect_same(const G(state) *a, const G(state) *b) {
    char *first = G(to_json)(a), *second = G(to_json)(b);
    assert(!strcmp(first, second) && G(hash)(a) == G(hash)(b));
    free(first), free(second);
}

static void replace_game(G(state) *state) {
    if (state) G(free)(game), game = state;
    reply(state ? 0 : G(error_code)(), "null");
}

static void start(uint64_t seed) {
    G(state) *state = G(new)(seed);
    assert(!G(start)(&spare, seed, &events) == (state != NULL));
    if (state) expect_same(state, &spare);
    replace_game(state);
}

/* Scores are given by their bits, which no locale changes, and the ending by its bytes. */
static void describe(const G(state) *state) {
    char text[4096], *to = text;
    double scores[G(PLAYERS)];
    int ranks[G(PLAYERS)], first = -1;
    bool is_over = G(is_over)(state);
    assert(!G(scores)(state, scores) == is_over && !G(ranks)(state, ranks) == is_over);
    to += sprintf(to, "[[");
    for (int player = 0; player < G(PLAYERS); player++) {
        uint64_t bits = 0;
        if (is_over) memcpy(&bits, scores + player, sizeof bits);
        if (first < 0 && G(to_move)(state, player)) first = player;
        to += sprintf(to, "%s[%d,%" PRIu64 ",%d]", player ? "," : "", G(to_move)(state, player), bits,
                      is_over ? ranks[player] : 0);
    }
    assert(first == G(mover)(state) && is_over == (first < 0));
    const char *reason = G(end_reason)(state);
    to += sprintf(to, "],[");
    for (int at = 0; reason && reason[at]; at++) to += sprintf(to, "%s%d", at ? "," : "", reason[at] & 0xFF);
    sprintf(to, "]]");
    reply(0, text);
}

static void round_number(void) {
    char text[32] = "null";
    int64_t number;
    int status = G(round)(game, &number);
    if (!status) sprintf(text, "%" PRId64, number);
    assert(G(HAS_ROUND) || status == G(INVALID));
    reply(G(HAS_ROUND) ? status : 0, text);
}

static const char *next_action(const char *json) {
    const char *start = "{\"action\":\"";
    for (; *json; json++)
        if (*json == '{' && !strncmp(json, start, strlen(start))) return json;
    return NULL;
}

static void legal(int player) {
    char *all = G(legal_json)(game, player);
    assert(!G(legal)(game, player, &list) == (all != NULL));
    /* A list may be very long, so only some of its structs are compared with the JSON. */
    const char *at = all;
    for (int i = 0; i < list.n; i++, at++) {
        assert((at = next_action(at)));
        if (i % (list.n / 8 + 1)) continue;
        char *one = G(action_json)(list.v + i);
        assert(!strncmp(at, one, strlen(one)));
        G(action) again;
        assert(!G(read_action)(game, one, &again) && G(same_action)(&again, list.v + i));
        assert(!i || !G(same_action)(list.v + i - 1, list.v + i));
        free(one);
    }
    assert(!all || !next_action(at));
    reply_and_free(all);
}

static void apply(int player, const char *json) {
    G(action) action;
    G(state) *typed = G(clone)(game);
    memcpy(&before, game, sizeof before);
    int unread = G(read_action)(game, json, &action);
    int refused = unread ? unread : G(apply)(typed, player, &action, &events);
    if (!unread && refused != G(FAULT)) assert(G(is_legal)(game, player, &action) == !refused);
    int status = G(apply_json)(game, player, json);
    assert(unread ? status != 0 : status == refused);
    expect_same(game, typed);
    G(free)(typed);
    if (status) {
        assert(!memcmp(&before, game, sizeof before));
    } else {
        assert(!G(play)(&before, player, &action));
        expect_same(game, &before);
    }
    reply(status, "null");
}

static void random_action(int player, int policy, uint64_t seed) {
    G(action) action;
    int status = G(random_action)(game, player, policy, &seed, &action);
    reply_and_free(status ? NULL : G(action_json)(&action));
}

static void playout(int policy, uint64_t seed, int64_t decisions) {
    G(copy)(&spare, game);
    int status = G(playout)(&spare, policy, &seed, decisions);
    if (!status) describe(&spare);
    else expect_same(&spare, game), reply(status, NULL);
}

static void sample(int player, uint64_t seed, const char *json) {
    int status = G(read_view)(&view, json);
    if (!status) status = G(sample)(&spare, &view, player, seed);
    bool is_unbounded = status && strstr(G(error)(), "cannot hold the whole observation");
    G(state) *state = G(from_view)(json, player, seed);
    assert(is_unbounded || !status == (state != NULL));
    if (!status) expect_same(state, &spare);
    reply_and_free(state ? G(to_json)(state) : NULL);
    G(free)(state);
}

int main(void) {
    char command[32];
    int player;
    uint64_t number;
    size_t size;
    if (!setlocale(LC_ALL, "")) return 1;
    while (scanf("%31s %d %" SCNu64 " %zu%*c", command, &player, &number, &size) == 4) {
        /* Of the exact size, so that a sanitizer sees any read past its end. */
        char *text = (char *)calloc(size + 1, 1);
        if (fread(text, 1, size, stdin) != size) return 1;
#define IS(name) !strcmp(command, name)
        if (IS("new")) start(number);
        else if (IS("load")) replace_game(G(from_json)(text));
        else if (IS("save")) reply_and_free(G(to_json)(game));
        else if (IS("view")) reply_and_free(G(view_json)(game, player));
        else if (IS("events")) reply_and_free(G(events_json)(&events, player));
        else if (IS("describe")) describe(game);
        else if (IS("round")) round_number();
        else if (IS("legal")) legal(player);
        else if (IS("apply")) apply(player, text);
        else if (IS("penalize")) reply(G(penalize)(game, player, (int)number, &events), "null");
        else if (IS("random")) random_action(player, atoi(text), number);
        else if (IS("playout")) playout(player, number, atoi(text));
        else if (IS("sample")) sample(player, number, text);
        else if (IS("member")) reply_and_free(G(json_member)(text, "k\xC3\xA9y"));
        else if (IS("item")) reply_and_free(G(json_item)(text, player));
        else if (IS("point")) reply(0, localeconv()->decimal_point);
        else return 1;
        free(text);
    }
    G(free)(game), free(events.words), free(list.v);
    return 0;
}
