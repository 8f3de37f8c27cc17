/* Tactician: minimax over one turn of each player, with rollouts at the leaves. It lists every target, every
   cell that its main can reach and every purchase, and tests the best few against each move of the enemy's
   main. */
#include "arena.h"
#include "client.h"
#include "rollout.h"

/* The choices that are tested against the enemy's replies, and the replies that each is tested against. */
static const int FINALISTS = 4; // tune: 1 to 12
static const int ANSWERS = 8;   // tune: 0 to 30
/* The weight of the worst reply, against that of the doctrine's. */
static const double PESSIMISM = 0.4; // tune: 0 to 1
/* Rushes are listed only when the mains are this close. */
static const int CONTACT = 11; // tune: 0 to 28

enum { MOST_CHOICES = 256, GOAL_ROUNDS = 12, WISH_ROUNDS = 6, GOAL_STEPS = 16 };

typedef struct {
    int count, best;
    Choice choices[MOST_CHOICES];
    double values[MOST_CHOICES]; /* Against the doctrine's reply. */
} Menu;

static void add_choice(Menu *menu, const Game *game, Choice choice) {
    if (menu->count == MOST_CHOICES) return;
    Game next;
    Plan remainder;
    copy_game(&next, game);
    play_choice(&next, &choice, &remainder);
    menu->choices[menu->count] = choice;
    menu->values[menu->count] = roll_out(&next, remainder, &(Choice){0});
    if (menu->values[menu->count] > menu->values[menu->best]) menu->best = menu->count;
    menu->count++;
}

static void add_targets(Menu *menu, const Game *game) {
    int me = game->mover;
    for (const General *general = game->generals; general < game->generals + game->general_count; general++) {
        int steps = distances_to(game, me, ESCORTED, general->cell)[home_of(game, me)];
        if (game->owner[general->cell] == me || steps > GOAL_STEPS) continue;
        Plan plan = {.goal_count = 1, .goals_until = game->round + GOAL_ROUNDS};
        for (int travel = general->kind == MAIN; travel <= ESCORTED; travel++) {
            plan.goals[0] = (Job){.target = general->cell, .travel = travel, .strikes = general->kind == SUB};
            add_choice(menu, game, (Choice){.plan = plan});
        }
    }
}

static void add_wishes(Menu *menu, const Game *game) {
    Choice choice = menu->choices[menu->best];
    choice.plan.wish_until = game->round + WISH_ROUNDS;
    for (choice.plan.wish = HOARD; choice.plan.wish < WISHES; choice.plan.wish++)
        if (choice.plan.wish < WISH_PRODUCTION || wish_offer(game, choice.plan.wish).price <= coins(game))
            add_choice(menu, game, choice);
}

static void add_stances(Menu *menu, const Game *game) {
    Way ways[MOST_WAYS];
    int count = list_ways(game, manhattan(home_of(game, 0), home_of(game, 1)) <= CONTACT ? 0 : -1, ways);
    Plan plan = menu->choices[menu->best].plan;
    for (int at = 0; at < count; at++) add_choice(menu, game, (Choice){plan, true, ways[at], NO_GUARD});
}

/* The lowest value over the enemy's moves that leave their main safe. It stops once that is below `floor`. */
static double worst_case(const Game *after, Plan plan, double usual, double floor) {
    Game game;
    Way ways[MOST_WAYS];
    copy_game(&game, after);
    end_turn(&game);
    Turn turn = begin_turn(&game);
    int count = list_ways(&game, -1, ways);
    double worst = usual, defence = garrison_of(&game, game.mover).defence;
    for (int at = count - 1, tried = 0; at >= 0 && tried < ANSWERS && worst > floor; at--) {
        if (shortfall(&turn, (Garrison){ways[at].end, ways[at].soldiers, defence}, 1) <= 0) continue;
        worst = fmin(worst, roll_out(after, plan, &(Choice){.has_stance = true, .way = ways[at]}));
        tried++;
    }
    return worst;
}

static void play(Game *game, uint64_t *random) {
    static Menu menu;
    Best best = {.value = -INFINITY};
    (void)random;
    menu.count = menu.best = 0;
    if (!is_siege(game)) {
        add_choice(&menu, game, (Choice){0});
        add_targets(&menu, game);
        add_wishes(&menu, game);
        add_stances(&menu, game);
    }
    /* Choices of equal value are nearly always the same turn, so each value is tested once. */
    double ceiling = INFINITY;
    for (int finalists = 0; finalists<FINALISTS; finalists += best.value> - INFINITY) {
        int top = -1;
        for (int at = 0; at < menu.count; at++)
            if (menu.values[at] < ceiling && (top < 0 || menu.values[at] > menu.values[top])) top = at;
        if (top < 0 || (ceiling = menu.values[top]) <= best.value) break;
        Game next;
        Plan remainder;
        copy_game(&next, game);
        play_choice(&next, &menu.choices[top], &remainder);
        double base = (1 - PESSIMISM) * ceiling;
        double worst = worst_case(&next, remainder, ceiling, (best.value - base) / fmax(PESSIMISM, 0.01));
        keep_if_better(&best, base + PESSIMISM * worst, &menu.choices[top], &remainder, &next);
    }
    commit(game, &best);
}

int main(void) { return play_match(play); }
