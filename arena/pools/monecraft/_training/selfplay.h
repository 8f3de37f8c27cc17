/* Self-play, one stride at a time. At each turn a player tries its likely choices and a few others against
   what the enemy really does, and the critic values the results. So one turn teaches the policy about many
   choices. */
#ifndef SELFPLAY_H
#define SELFPLAY_H

#include "../client.h"
#include "../outputs.h"
#include "../stride.h"
#include "learning.h"

static const float LIKELY = 0.04f; /* A choice with less chance is tried only once in RARELY turns. */
enum { RARELY = 4, MEAN_TURNS = 45, WHIM_ODDS = 70, FLIP_ODDS = 30, RETOSSES = 8 };

static Learner policy, critic;

/* A whim is a random target that a player holds for some turns, so that the other learns to meet the
   unexpected. */
typedef struct {
    Game game;
    int whims[2], whim_turns[2];
} Table;

typedef struct {
    Game game;
    float golds[2][MOST_CHOICES];  /* What each choice earned its player. */
    float counts[2][MOST_CHOICES]; /* For how many turns its trial stands, or 0 if it had none. */
    float worth;                   /* Of the game to player 0: the critic's target. */
    float next_worth, weight;      /* The critic's value of the next game, and its discount. */
} Turn;

static float criticise(const Game *game, int me, bool turned) {
    Inputs inputs;
    Activations seen;
    describe(&inputs, game, me, true, turned);
    run_network(&critic.network, &inputs, &seen, 1);
    return read_worth(seen.outputs[0], game, me);
}

static void consult(Advice *advice, Inputs *inputs, Activations *seen, const Game *game, int me) {
    describe(inputs, game, me, false, is_turned(game, me));
    run_network(&policy.network, inputs, seen, MOST_OUTPUTS);
    read_advice(advice, seen->outputs, game, me);
}

static void scramble(Game *game, uint64_t *random) {
    for (Mine *mine = game->mines; mine < game->mines + MINES; mine++) {
        if (random_below(random, 8) == 0) continue;
        int owner = random_below(random, 2);
        *mine = (Mine){owner, owner ? FULL : -FULL, larger(random_below(random, 200) - 120, 0)};
        game->miners[owner].at.owned++;
    }
    for (Miner *miner = game->miners; miner < game->miners + 2; miner++) {
        miner->at.cell = miner->seen.cell = maze.mine_cell[random_below(random, MINES)];
        miner->gold = 5000 + random_below(random, 1500);
    }
    game->round = 100 + random_below(random, ROUNDS - 100);
}

/* A table starts from the opening, from a random position, or where it was but at another time. */
static void restart(Table *table, const Game *start, uint64_t *random) {
    int kind = random_below(random, 10);
    if (kind < 3 && table->game.round > 100) {
        table->game.round = 100 + random_below(random, ROUNDS - 150);
        return;
    }
    *table = (Table){.game = *start};
    if (kind < 8) scramble(&table->game, random);
}

static int find_choice(const Advice *advice, int target, bool protect, int otherwise) {
    for (int at = 0; at < advice->count; at++)
        if (advice->choices[at].target == target && advice->choices[at].protect == protect) return at;
    return otherwise;
}

static int explore(Table *table, int player, const Advice *advice, int drawn, uint64_t *random) {
    Choice choice = advice->choices[drawn];
    if (random_below(random, WHIM_ODDS) == 0) {
        table->whims[player] = random_below(random, MINES);
        table->whim_turns[player] = 1 + random_below(random, 8);
    }
    if (table->whim_turns[player] > 0) {
        table->whim_turns[player]--;
        return find_choice(advice, table->whims[player], choice.protect, drawn);
    }
    return random_below(random, FLIP_ODDS) ? drawn
                                           : find_choice(advice, choice.target, !choice.protect, drawn);
}

static bool same_for(const Game *one, const Game *other, int me) {
    const Miner *a = &one->miners[me], *b = &other->miners[me];
    return a->at.cell == b->at.cell && a->at.cooldown == b->at.cooldown && a->gold == b->gold &&
           one->round == other->round;
}

/* Fills in the player's golds and counts, and gives the mean of the golds under the policy. */
static float try_choices(Turn *turn, int me, const Advice *advice, const float *chances, const Future *start,
                         Order enemy, int rounds, int played, const Future *result, uint64_t *random) {
    Future futures[MOST_CHOICES];
    int tried[MOST_CHOICES], count = 0;
    float sum = 0, total = 0;
    for (int at = 0; at < advice->count; at++) {
        float stands_for = chances[at] >= LIKELY ? 1 : random_below(random, RARELY) ? 0 : RARELY;
        turn->counts[me][at] = stands_for;
        if (!stands_for && at != played) continue;
        Future *future = &futures[count];
        *future = at == played ? *result : *start;
        if (at != played) play_stride(future, me, order_of(&advice->choices[at]), enemy, rounds);
        int like = 0;
        while (!same_for(&futures[like].game, &future->game, me)) like++;
        if (like == count) {
            /* The maze is turned as it was before the stride, so all choices meet the same errors. */
            float worth = criticise(&future->game, me, is_turned(&start->game, me));
            turn->golds[me][tried[count++] = at] = for_player(future->gain, me) + future->weight * worth;
        }
        turn->golds[me][at] = turn->golds[me][tried[like]];
        sum += stands_for * chances[at] * turn->golds[me][at];
        total += stands_for * chances[at];
    }
    return sum / total;
}

/* What a stride with coin tosses earns player 0 on average. */
static float usual_earnings(const Game *game, const Order orders[2], int rounds, uint64_t *random) {
    float sum = 0;
    for (int trial = 0; trial < RETOSSES; trial++) {
        Future future = {*game, 0, 1, random_bits(random)};
        play_stride(&future, 0, orders[0], orders[1], rounds);
        int judge = trial % 2;
        sum += future.gain +
               future.weight * for_player(criticise(&future.game, judge, is_turned(game, judge)), judge);
    }
    return sum / RETOSSES;
}

static void play_turn(Turn *turn, Table *table, const Game *start, uint64_t *random) {
    Advice advice[2];
    Order orders[2];
    float chances[2][MOST_CHOICES];
    int played[2], rounds = 2 + random_below(random, 5);
    turn->game = table->game;
    for (int player = 0; player < 2; player++) {
        Inputs inputs;
        Activations seen;
        consult(&advice[player], &inputs, &seen, &table->game, player);
        weigh_choices(chances[player], &advice[player], (Temper){1, 0});
        int drawn = draw(chances[player], advice[player].count, random);
        played[player] = explore(table, player, &advice[player], drawn, random);
        orders[player] = order_of(&advice[player].choices[played[player]]);
    }
    Future before = {table->game, 0, 1, random_bits(random)}, after = before;
    play_stride(&after, 0, orders[0], orders[1], rounds);

    /* What a choice or a coin earned beyond its mean is luck, and is taken out of the target. */
    float earned = 0, luck = 0;
    for (int player = 0; player < 2; player++) {
        float mean = try_choices(turn, player, &advice[player], chances[player], &before, orders[!player],
                                 rounds, played[player], &after, random);
        earned += for_player(turn->golds[player][played[player]], player) / 2;
        luck += for_player(turn->golds[player][played[player]] - mean, player);
    }
    if (before.game.tossed != NOWHERE) luck += earned - usual_earnings(&before.game, orders, rounds, random);
    turn->worth = earned - luck;
    turn->next_worth = (earned - after.gain) / after.weight;
    turn->weight = after.weight;
    table->game = after.game;
    if (table->game.round == ROUNDS || random_below(random, MEAN_TURNS) == 0) {
        turn->weight = 0;
        restart(table, start, random);
    }
}

#endif
