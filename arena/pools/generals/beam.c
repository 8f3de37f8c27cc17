/* Beam: a beam search over the army moves of one turn, with no rollouts. A position is worth what the player
   holds, and a share of every general that a stack could go on to take. The share falls with the distance. */
#include "arena.h"
#include "client.h"
#include "rescue.h"

/* The positions that are kept after each move. */
static const int BEAM_WIDTH = 8; // tune: 1 to 16
/* The share of a target's worth that is left for each move that it is away. */
static const double DISCOUNT = 0.88; // tune: 0.7 to 0.98
/* The weight of every target but a stack's best. */
static const double SIDE_TARGETS = 0.15; // tune: 0 to 0.6
/* Worths, against 100 for a neutral well. */
static const double HOME_SOLDIER = 1.5;  // tune: 0 to 5
static const double FIELD_SOLDIER = 0.8; // tune: 0 to 3
static const double COIN = 1.0;          // tune: 0.3 to 3
static const double APPROACH = 0.5;      // tune: -1 to 4
static const double RISK = 30;           // tune: 0 to 150

enum { WIDEST = 16, FATAL = 2000 };

typedef struct {
    int count;
    double values[WIDEST];
    Game games[WIDEST];
} Beam;

/* What the stack could take, and how soon. Only the main can wait for soldiers. */
static double prospects(const Game *game, int from, CellSet *claimed) {
    int me = game->mover, best_cell = from;
    bool is_main = from == home_of(game, me);
    double best = 0, total = 0, output = trait_of(&game->generals[me], PRODUCTION);
    for (const General *general = game->generals + 2; general < game->generals + game->general_count;
         general++) {
        int cell = general->cell, steps = distances_to(game, me, is_main ? ESCORTED : ON_FOOT, cell)[from];
        if (game->owner[cell] == me || steps == FAR || has(claimed, cell)) continue;
        int garrison = garrison_size(game, cell),
            lacking = larger(garrison + steps + 1 - game->army[from], 0);
        if (lacking && !is_main) continue;
        double share = worth_of(game, cell) - HOME_SOLDIER * garrison;
        for (int moves = steps + (int)(lacking / output) + 1; moves > 0; moves--) share *= DISCOUNT;
        total += share;
        if (share > best) best = share, best_cell = cell;
    }
    insert(claimed, best_cell);
    return best + (is_main ? SIDE_TARGETS * (total - best) : 0);
}

/* `root` prices the generals that have been taken, which were the enemy's or neutral there. */
static double evaluate(const Game *root, Game *game) {
    Turn turn = begin_turn(game);
    int me = game->mover, home = home_of(game, me), margin = 1 + (int)(CAUTION * turn.enemy_income);
    double value = COIN * coins(game) + (HOME_SOLDIER - FIELD_SOLDIER) * game->army[home];
    FOR_CELLS(cell, game->land[me]) value += FIELD_SOLDIER * game->army[cell];
    FOR_CELLS(cell, game->land[!me]) value -= FIELD_SOLDIER * game->army[cell];
    for (const General *general = root->generals + 2; general < root->generals + root->general_count;
         general++)
        if (root->owner[general->cell] != me && game->owner[general->cell] == me)
            value += worth_of(root, general->cell);
    CellSet claimed = {{0}};
    for (int at = turn.mine.count - 1; at >= 0; at--) value += prospects(game, turn.mine.cells[at], &claimed);
    value -= APPROACH * manhattan(home, home_of(game, !me)) + HOME_SOLDIER * has(&terrain.bogs, home);
    int lacking = shortfall(&turn, garrison_of(game, me), margin);
    return value - (lacking <= 0 ? FATAL - lacking : lacking < margin ? RISK : 0);
}

/* Keeps the beam sorted. Positions of equal value are taken to be the same. */
static void offer(Beam *beam, const Game *root, Game *game) {
    double value = evaluate(root, game);
    int at = 0;
    while (at < beam->count && beam->values[at] > value) at++;
    if (at == BEAM_WIDTH || (at < beam->count && beam->values[at] == value)) return;
    beam->count = smaller(beam->count + 1, BEAM_WIDTH);
    for (int last = beam->count - 1; last > at; last--) {
        beam->values[last] = beam->values[last - 1];
        copy_game(&beam->games[last], &beam->games[last - 1]);
    }
    beam->values[at] = value;
    copy_game(&beam->games[at], game);
}

/* The main moves with its army, or sends just enough to take the next cell. Other stacks move whole. */
static void offer_moves(Beam *beam, const Game *root, const Game *game, int from, int to) {
    Game next;
    int needed = soldiers_to_take(game, from, to), is_main = from == home_of(game, game->mover);
    if (game->army[from] <= needed) return;
    copy_game(&next, game);
    if (!is_main)
        move_army(&next, from, to, next.army[from] - 1);
    else if (is_held(game, to))
        move_army(&next, from, to, needed);
    else if (general_on(game, from)->steps)
        escort(&next, from, to);
    else
        return;
    offer(beam, root, &next);
}

static void expand(Beam *beam, const Game *root, const Game *game) {
    Game next;
    Stacks stacks = stacks_of(game, game->mover);
    for (const uint8_t *from = stacks.cells; from < stacks.cells + stacks.count; from++)
        for (int way = 0; way < 4 && controls(game, *from); way++)
            if (can_enter(game, *from + STEPS[way])) offer_moves(beam, root, game, *from, *from + STEPS[way]);
    int home = stacks.cells[0];
    if (!RUSH_CHAIN || coins(game) < RUSH_PRICE || !can_cast(game, home, RUSH)) return;
    CellSet landings = within_range(only(home));
    FOR_CELLS(to, landings) {
        if (!can_land(game, home, to)) continue;
        copy_game(&next, game);
        rush(&next, home, to);
        offer(beam, root, &next);
    }
}

static void play(Game *game, uint64_t *random) {
    static Beam beam, parents;
    Game start;
    (void)random;
    copy_game(&start, game);
    int home = home_of(game, game->mover);
    if (game->army[home] >= HURRY_SOLDIERS && general_on(game, home)->steps < moves_left(game))
        try_buy(&start, upgrade_offer(game, home, MOBILITY), 0);
    beam.count = 0;
    offer(&beam, game, &start);
    for (int depth = 0; depth < moves_left(game); depth++) {
        parents.count = beam.count;
        for (int at = 0; at < beam.count; at++) copy_game(&parents.games[at], &beam.games[at]);
        for (int at = 0; at < parents.count; at++)
            if (parents.games[at].command_count >= depth) expand(&beam, game, &parents.games[at]);
    }
    Turn turn = begin_turn(&beam.games[0]);
    spend(&turn, &(uint8_t){NO_WISH});
    settle(turn.game);
    play_unless_fatal(game, turn.game);
}

int main(void) { return play_match(play); }
