/* Trains one maze's policy and critic by self-play, or prints the weights of both mazes as a header.

       cc -O3 -march=native -ffast-math -I KIT train.c KIT/referee/monecraft.c -lm -o train
       ./train MAZE BATCHES FIRST_RATE LAST_RATE FIRST_HEAT LAST_HEAT
       ./train policy > new.h && mv new.h ../policy_weights.h
       ./train critic > new.h && mv new.h ../critic_weights.h

   KIT is the game's C kit. A run goes on from the file `maze-MAZE.bin`, if there is one, and then writes it.
   Those files are not shipped, so both mazes must be trained before a header can be printed.

   The critic learns by TD(lambda). The policy learns to give each choice a logit of its expected gold over
   the heat. Play then tends to a softened equilibrium, which mixes its choices where the enemy could exploit
   a habit. */
#include <stdio.h>

#include "selfplay.h"

enum { TABLES = 256, TURNS = 16, BATCH = TABLES * TURNS, WARM_UP = 20, REPORTS = 5 };
static const float LAMBDA = 0.7f;
static const float LEAST_WEIGHT =
    0.005f;                           /* In the policy's loss, even a choice that is never made has this. */
static const float LEAST_LOGIT = -10; /* No effort is spent on pushing a choice further down. */

static Turn turns[BATCH];

/* Gives the square of the error. */
static float teach_critic(const Turn *turn, int me, float rate) {
    Inputs inputs;
    Activations seen;
    describe(&inputs, &turn->game, me, true, is_turned(&turn->game, me));
    run_network(&critic.network, &inputs, &seen, 1);
    float error = read_worth(seen.outputs[0], &turn->game, me) - for_player(turn->worth, me);
    float errors[MOST_OUTPUTS] = {5 * error * gold_per_output(&turn->game) / (GOLD_UNIT * GOLD_UNIT)};
    learn(&critic, &inputs, &seen, errors, rate);
    return error * error;
}

static void blame_choice(float *errors, const Choice *choice, bool turned, float error) {
    int target = turned_target(choice->target, turned);
    errors[target] += error;
    if (choice->protect) errors[OUT_PROTECT + target] += error, errors[OUT_ANY_PROTECT] += error;
    if (choice->walk) errors[OUT_WALK + target] += error, errors[OUT_ANY_WALK] += error;
}

static void teach_policy(const Turn *turn, int me, float rate, float heat) {
    Inputs inputs;
    Activations seen;
    Advice advice;
    float chances[MOST_CHOICES], excess[MOST_CHOICES], mean = 0, total = 0, pull = 0;
    consult(&advice, &inputs, &seen, &turn->game, me);
    weigh_choices(chances, &advice, (Temper){1, 0});
    for (int at = 0; at < advice.count; at++) {
        excess[at] = turn->counts[me][at] ? heat * advice.choices[at].logit - turn->golds[me][at] : 0;
        mean += turn->counts[me][at] * chances[at] * excess[at];
        total += turn->counts[me][at] * chances[at];
    }
    for (int at = 0; at < advice.count; at++) {
        float error = fminf(fmaxf(excess[at] - mean / total, -600), 600) / 40;
        if (error > 0 && advice.choices[at].logit < LEAST_LOGIT) error = 0;
        pull += excess[at] = turn->counts[me][at] * (chances[at] + LEAST_WEIGHT) * error;
    }
    float errors[MOST_OUTPUTS] = {0};
    for (int at = 0; at < advice.count; at++)
        blame_choice(errors, &advice.choices[at], is_turned(&turn->game, me),
                     excess[at] - chances[at] * pull);
    learn(&policy, &inputs, &seen, errors, rate);
}

/* Gives the critic's mean squared error. */
static float run_batch(Table *tables, const Game *start, float rate, float heat, uint64_t *random) {
    for (int at = 0; at < BATCH; at++) play_turn(&turns[at], &tables[at % TABLES], start, random);
    for (int at = BATCH - TABLES - 1; at >= 0; at--)
        turns[at].worth += LAMBDA * turns[at].weight * (turns[at + TABLES].worth - turns[at].next_worth);
    static int order[2 * BATCH];
    for (int at = 0; at < 2 * BATCH; at++) {
        int other = random_below(random, at + 1);
        order[at] = order[other];
        order[other] = at;
    }
    float squares = 0;
    for (int at = 0; at < 2 * BATCH; at++)
        squares += teach_critic(&turns[order[at] / 2], order[at] % 2, 0.7f * rate);
    for (int at = 0; at < 2 * BATCH; at++) teach_policy(&turns[order[at] / 2], order[at] % 2, rate, heat);
    return squares / (2 * BATCH);
}

static FILE *open_weights(int number, const char *mode) {
    char name[32];
    snprintf(name, sizeof name, "maze-%d.bin", number);
    return fopen(name, mode);
}

static bool load(int number) {
    FILE *file = open_weights(number, "rb");
    if (!file) return false;
    bool whole = fread(&policy, sizeof policy, 1, file) && fread(&critic, sizeof critic, 1, file);
    fclose(file);
    return whole;
}

static void save(int number) {
    FILE *file = open_weights(number, "wb");
    if (file && fwrite(&policy, sizeof policy, 1, file) && fwrite(&critic, sizeof critic, 1, file) &&
        !fclose(file))
        return;
    perror("the weights were not saved");
    exit(1);
}

static Game opening_of(int number) {
    static State state;
    uint64_t seed = 0;
    do {
        monecraft_start(&state, seed++, NULL);
        read_maze(&state);
    } while (maze.number != number);
    study_maze(&state);
    return opening(&state, 0);
}

/* The rate falls in a straight line, and the heat by a fixed factor in each batch. */
static void train(int number, int batches, const float rates[2], const float heats[2]) {
    static Table tables[TABLES];
    Game start = opening_of(number);
    uint64_t random = number;
    if (!load(number)) begin_learning(&policy, &random), begin_learning(&critic, &random);
    random += policy.samples;
    for (int at = 0; at < TABLES; at++) restart(&tables[at], &start, &random);
    float squares = 0;
    for (int batch = 1, reported = 0; batch <= batches; batch++) {
        float done = (float)batch / batches, rate = rates[0] + (rates[1] - rates[0]) * done;
        rate *= (float)smaller(batch, WARM_UP) / WARM_UP;
        squares += run_batch(tables, &start, rate, heats[0] * powf(heats[1] / heats[0], done), &random);
        if (batch < batches && batch - reported < batches / REPORTS) continue;
        fprintf(stderr, "batch %d: the critic errs by %.1f gold\n", batch,
                sqrtf(squares / (batch - reported)));
        squares = 0, reported = batch;
        save(number);
    }
}

/* A field with no `rows` is a plain list. */
static void print_field(const char *name, const int16_t *numbers, int rows, int width) {
    int column = printf(".%s = %s", name, rows ? "{" : "");
    for (int at = 0; at < larger(rows, 1) * width; at++) {
        if (column > 100) putchar('\n'), column = 0;
        column += printf("%s%d%s,", at % width ? "" : "{", numbers[at], (at + 1) % width ? "" : "}");
    }
    puts(rows ? "}," : "");
}

static void print_header(bool of_policy) {
    for (int number = 0; number < MAZES; number++) {
        if (load(number)) continue;
        fprintf(stderr, "maze %d has not been trained\n", number);
        exit(1);
    }
    const Network *network = of_policy ? &policy.network : &critic.network;
    const char *guard = of_policy ? "POLICY_WEIGHTS_H" : "CRITIC_WEIGHTS_H";
    int outputs = of_policy ? MOST_OUTPUTS : 1;
    printf("/* The weights of the %s for each maze, as _training/train.c printed them. */\n",
           of_policy ? "policy" : "critic");
    printf("#ifndef %s\n#define %s\n\n#include \"network.h\"\n\n/* clang-format off */\n", guard, guard);
    printf("static const Network %s[MAZES] = {\n", of_policy ? "POLICIES" : "CRITICS");
    for (int number = 0; number < MAZES && load(number); number++) {
        puts("{");
        print_field("first", *network->first, INPUTS, FIRST_UNITS);
        print_field("second", *network->second, SECOND_UNITS, FIRST_UNITS);
        print_field("third", *network->third, THIRD_UNITS, SECOND_UNITS);
        print_field("last", *network->last, outputs, THIRD_UNITS);
        print_field("second_bias", network->second_bias, 0, SECOND_UNITS);
        print_field("third_bias", network->third_bias, 0, THIRD_UNITS);
        print_field("last_bias", network->last_bias, 0, outputs);
        puts("},");
    }
    puts("};\n/* clang-format on */\n\n#endif");
}

int main(int count, char **words) {
    if (count == 2 && (!strcmp(words[1], "policy") || !strcmp(words[1], "critic"))) {
        print_header(!strcmp(words[1], "policy"));
        return 0;
    }
    if (count == 7 && atoi(words[1]) >= 0 && atoi(words[1]) < MAZES && atoi(words[2]) > 0) {
        train(atoi(words[1]), atoi(words[2]), (float[]){atof(words[3]), atof(words[4])},
              (float[]){atof(words[5]), atof(words[6])});
        return 0;
    }
    fputs("usage: train MAZE BATCHES FIRST_RATE LAST_RATE FIRST_HEAT LAST_HEAT | policy | critic\n", stderr);
    return 2;
}
