/* Trains the network by self-play, and prints `trained.h`. Build it with the game's C kit:

       cc -O3 -march=native -ffast-math -I KIT train.c KIT/referee/generals.c -lm
       ./a.out WEIGHTS SECONDS FIRST_RATE LAST_RATE LAMBDA WIDTH > new.h && mv new.h ../trained.h

   WEIGHTS is a file of raw floats, from which training goes on if it exists. WIDTH is that of the players'
   beam. */
#include <stdio.h>
#include <time.h>

#include "selfplay.h"

/* Each lesson is studied REUSE times on average, while it is among the newest MOST_LESSONS. */
enum { MOST_LESSONS = 120000, FEWEST_LESSONS = 20000, BATCH = 192, REUSE = 5, REPORTS = 6 };
enum { MOST_CONTRASTS = 40000, CONTRAST_BATCH = 80 };
static const float PULL = 0.004f;

static Lesson lessons[MOST_LESSONS];
static Contrast contrasts[MOST_CONTRASTS];
static int lesson_count, contrast_count;

/* Two digits of base 64 to a weight, as `read_weights` expects them. */
static void print_weights(const Network *network) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    puts("/* The network's weights, as printed by `_training/train.c`. */\n#ifndef TRAINED_H\n#define "
         "TRAINED_H\n");
    puts("static const char *const TRAINED[] = {");
    for (int at = 0; at < WEIGHT_COUNT; at++) {
        int code = (int)lrintf(((const float *)network)[at] * 512) + 2048;
        printf("%s%c%c%s", at % 32 ? "" : "    \"", DIGITS[code / 64], DIGITS[code % 64],
               at % 32 == 31 ? "\",\n" : "");
    }
    puts("};\n\n#endif");
}

static void file_away(const Record *record) {
    for (int at = 0; at < record->length; at++) {
        const Lesson *lesson = &record->lessons[at], *rival = &record->rivals[at];
        lessons[lesson_count++ % MOST_LESSONS] = *lesson;
        if (rival->outlook == NO_RIVAL) continue;
        contrasts[contrast_count++ % MOST_CONTRASTS] =
            (Contrast){{lesson->facts, rival->facts}, recorded_outlook(record, at) - rival->outlook};
    }
}

/* Adds the mean squared errors of one batch's lessons and contrasts to `errors`. */
static void study_batch(double errors[2], uint64_t *random) {
    for (int at = 0; at < BATCH; at++)
        errors[0] += study(&lessons[random_below(random, smaller(lesson_count, MOST_LESSONS))]) / BATCH;
    for (int at = 0; at < CONTRAST_BATCH && contrast_count; at++)
        errors[1] +=
            study_contrast(&contrasts[random_below(random, smaller(contrast_count, MOST_CONTRASTS))]) /
            CONTRAST_BATCH;
}

static void train(double seconds, double first_rate, double last_rate, float lambda, int width,
                  uint64_t *random) {
    static Record record;
    double errors[2] = {0}, progress;
    for (int games = 1, reports = 0, batches = 0, owed = 0;
         (progress = clock() / (seconds * CLOCKS_PER_SEC)) < 1; games++) {
        play_game(&record, width, lambda, random);
        file_away(&record);
        if (lesson_count >= FEWEST_LESSONS) owed += REUSE * record.length;
        for (; owed >= BATCH; owed -= BATCH, batches++) {
            study_batch(errors, random);
            descend(first_rate + progress * (last_rate - first_rate), &critic_network, PULL);
        }
        if (progress * REPORTS < reports + 0.98 || !batches) continue;
        fprintf(stderr, "%d games, %d turns, errors %.4f and %.4f\n", games, lesson_count,
                sqrt(errors[0] / batches), sqrt(errors[1] / batches));
        reports++, errors[0] = errors[1] = batches = 0;
    }
}

int main(int count, char **words) {
    uint64_t random = time(NULL);
    if (count != 7) return fputs("usage: WEIGHTS SECONDS FIRST_RATE LAST_RATE LAMBDA WIDTH\n", stderr), 2;
    FILE *file = fopen(words[1], "rb");
    if (!file || fread(&student, sizeof student, 1, file) != 1) start_student(&random);
    if (file) fclose(file);
    critic_network = student;
    train(atof(words[2]), atof(words[3]), atof(words[4]), atof(words[5]), atoi(words[6]), &random);
    if (!(file = fopen(words[1], "wb"))) return perror(words[1]), 1;
    fwrite(&critic_network, sizeof critic_network, 1, file);
    fclose(file);
    print_weights(&critic_network);
}
