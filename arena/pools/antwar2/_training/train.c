/* Trains the network by self-play, and prints `trained.h`. Build it in a folder that has the game's C kit:

       cc -O3 -march=native -fno-math-errno -I KIT train.c KIT/referee/antwar2.c -lm
       ./a.out WEIGHTS SECONDS FIRST_RATE LAST_RATE > new.h && mv new.h ../trained.h

   WEIGHTS is a file of raw floats, from which training goes on if it exists.

   There are two lessons. TD(lambda) teaches the value of the fronts that play reaches. That alone ranks one
   turn's purchases badly, as their differences are lost in the luck of the game. So the chosen turn and a
   rival are also played on for a round with the same luck, which teaches the difference between them. */
#include <stdio.h>
#include <time.h>

#include "learning.h"
#include "selfplay.h"

enum { GAMES = 96, RICH_GAMES = 12, SPAN = 28, BATCH = 192, MOST_LESSONS = 2 * GAMES * SPAN };
static const float DISCOUNT = 0.998f, LAMBDA = 0.8f, CONTRAST_WEIGHT = 4, TEMPERATURE_OF_RIVALS = 0.3f;
static const double CURIOSITY = 0.008, CONTRAST_SHARE = 0.7;

typedef struct {
    Front chosen, rival; /* After their towers have fired. */
    float target, lead;  /* The value of the first, and its lead over the second, or NAN if there is none. */
} Lesson;

static Lesson lessons[MOST_LESSONS];

static float value_a_round_later(const Front *front, uint64_t seed, Ledger *ledger) {
    Front future;
    copy_front(&future, front);
    reseed_front(&future, seed);
    settle(&future);
    float balance = book_round(&future, ledger);
    return balance + (future.round < ROUNDS ? DISCOUNT * play_by_instinct(&future, ledger).value : 0);
}

/* The rival is drawn from the menu, the better the likelier. */
static void add_contrast(Lesson *lesson, const Front *before, const Front *other) {
    Ledger ledger;
    Menu menu;
    open_ledger(&ledger, other);
    write_menu(&menu, before, 1 + happens(0.3), &ledger);
    float top = -INFINITY;
    for (const Purchase *purchase = menu.list; purchase < menu.list + menu.count; purchase++) {
        float score = purchase->value -
                      TEMPERATURE_OF_RIVALS * logf(-logf((float)random_real(&generator) * 0.999f + 1e-4f));
        if (score <= top) continue;
        Front after;
        copy_front(&after, before);
        make_purchase(&after, *purchase, NULL);
        if (!alike(&after, &lesson->chosen)) top = score, copy_front(&lesson->rival, &after);
    }
    if (top == -INFINITY) return;
    uint64_t seed = random_bits(&generator);
    lesson->lead = value_a_round_later(&lesson->chosen, seed, &ledger) -
                   value_a_round_later(&lesson->rival, seed, &ledger);
    open_fire(&lesson->rival);
}

/* Plays some rounds, and gives the number of lessons that it wrote. */
static int play_span(Game *game, Lesson *lesson) {
    float best[SPAN + 1][2] = {{0}}, value[SPAN][2], balance[SPAN][2];
    int rounds = 0;
    for (; rounds < SPAN && game->sides[0].front.round < ROUNDS; rounds++) {
        for (int player = 0; player < 2; player++) {
            Front *front = &game->sides[player].front, *other = &game->sides[1 - player].front, before;
            Lesson *next = &lesson[2 * rounds + player];
            join_up(&game->sides[player], other), join_up(&game->sides[1 - player], front);
            copy_front(&before, front);
            best[rounds][player] = take_turn(game, player, CURIOSITY);
            copy_front(&next->chosen, front);
            value[rounds][player] = value_of(front), next->lead = NAN;
            if (happens(CONTRAST_SHARE)) add_contrast(next, &before, other);
            open_fire(&next->chosen);
        }
        settle_game(game, balance[rounds]);
    }
    rounds -= game->sides[0].front.round < ROUNDS; /* What follows the last round is not known yet. */
    for (int player = 0; player < 2; player++) {
        float trace = 0;
        for (int at = rounds - 1; at >= 0; at--) {
            trace =
                LAMBDA * trace + balance[at][player] + DISCOUNT * best[at + 1][player] - value[at][player];
            lesson[2 * at + player].target = value[at][player] + trace;
        }
    }
    return 2 * rounds;
}

static void study(const Lesson *lesson) {
    static Pass chosen, rival;
    float value = run_forwards(&chosen, &lesson->chosen), error = lesson->target - value;
    if (!isnan(lesson->lead)) {
        float lead_error = CONTRAST_WEIGHT * (lesson->lead - (value - run_forwards(&rival, &lesson->rival)));
        run_backwards(&rival, -lead_error);
        error += lead_error;
    }
    run_backwards(&chosen, error);
}

static void train(double seconds, double first_rate, double last_rate) {
    static Game games[GAMES];
    for (int at = 0; at < GAMES; at++) start_game(&games[at], 1 + random_below(&generator, 500));
    for (double done; (done = (double)clock() / CLOCKS_PER_SEC / seconds) < 1;) {
        int count = 0;
        for (int at = 0; at < GAMES; at++) {
            count += play_span(&games[at], lessons + count);
            bool rich = at < RICH_GAMES;
            if (games[at].sides[0].front.round == ROUNDS || (rich && happens(0.2)))
                start_game(&games[at], rich ? 1 + random_below(&generator, 460) : 0);
        }
        for (int batch = 0; batch < 2 * count / BATCH; batch++) {
            for (int at = 0; at < BATCH; at++) study(&lessons[random_below(&generator, count)]);
            descend((float)(first_rate + (last_rate - first_rate) * done));
        }
    }
}

static void print_weights(void) {
    printf("/* The network's weights, a row to a line, as printed by `_training/train.c`. */\n");
    printf("#ifndef TRAINED_H\n#define TRAINED_H\n\nstatic const char *const TRAINED[] = {\n");
    for (int at = 0; at < WEIGHT_COUNT; at++) {
        int code = clamp((int)lroundf(((float *)&weights)[at] * CODES_PER_UNIT) + CODES / 2, CODES - 1);
        printf("%s%c%c%s", at % WIDTH ? "" : "    \"", DIGITS[code / 64], DIGITS[code % 64],
               (at + 1) % WIDTH ? "" : "\",\n");
    }
    printf("};\n\n#endif\n");
}

int main(int count, char **arguments) {
    if (count != 5) return fputs("usage: train WEIGHTS SECONDS FIRST_RATE LAST_RATE\n", stderr), 2;
    set_up_board(), set_up_routes(), set_up_aim(), set_up_exposure(), set_up_halves();
    generator = (uint64_t)time(NULL);
    FILE *file = fopen(arguments[1], "rb");
    if (!file || !fread(&weights, sizeof weights, 1, file)) initialise_weights(&generator);
    if (file) fclose(file);
    scatter(&mean_square, sizeof mean_square, 10, 0, &generator);
    train(atof(arguments[2]), atof(arguments[3]), atof(arguments[4]));
    file = fopen(arguments[1], "wb");
    if (!file || !fwrite(&weights, sizeof weights, 1, file) || fclose(file)) return perror(arguments[1]), 1;
    print_weights();
}
