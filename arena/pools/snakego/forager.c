/* Follows fixed rules, with no search: split early, shoot at long walls, close a loop that pays, and
   otherwise take the step that best serves the race for items without running out of room. */
#include "arena.h"
#include "match.h"

static const int MOST_SNAKES = 4;  // tune: 1 to 4
static const int SPLIT_LENGTH = 6; // tune: 2 to 30
/* The least gain, in cells, for which it fires or closes a loop. */
static const int LEAST_SHOT = 3; // tune: 1 to 17
static const int LEAST_LOOP = 6; // tune: 0 to 99
/* The worth of the items that an enemy loses, and the cost of being cornered, for each cell of the snake. */
static const double SPITE = 0.5;   // tune: 0 to 2
static const double CAUTION = 0.4; // tune: 0 to 2

static const float RAY_WORTH = 2, LOOP_LURE = 5;

static float worth_of_snake(const Traits *traits, int slot) {
    const float *own = traits->snakes[slot];
    float items = 2 * (own[GROWTH_DUE] + own[GROWTH_SHARE]) + RAY_WORTH * (own[HAS_RAY] ? 1 : own[RAY_DUE]);
    float plans = own[AIM] + own[BEST_LINE] + LOOP_LURE * own[LOOP_PROFIT];
    float danger = own[DOOMED] * 0.7f + CAUTION * (own[CORNERED] + own[FEW_SAFE_EXITS] / 8);
    return traits->mass[slot] + items + plans + own[TERRITORY] / 8 - danger * (traits->mass[slot] + 4);
}

static float worth_of_step(const Game *game, int move) {
    Game after = *game;
    play(&after, move);
    if (is_over(&after)) return 0;
    Traits traits;
    describe(&traits, &after);
    float worth = 0;
    for (int slot = 0; slot < SLOTS; slot++)
        if (traits.mass[slot])
            worth += (owner_of(slot) == game->mover ? 1 : -SPITE) * worth_of_snake(&traits, slot);
    return worth;
}

static int gain_of(const Game *game, int move) {
    Game after = *game;
    play(&after, move);
    return (game->mover ? -1 : 1) * (lead_of(&after) - lead_of(game));
}

static int choose(const Game *game) {
    const Snake *snake = &game->snakes[game->actor];
    bool can_split = outcome_of(game, SPLIT) == STAYS && game->alive[game->mover] < MOST_SNAKES;
    bool can_fire = outcome_of(game, FIRE) == STAYS;
    int step = NOBODY, loop = NOBODY, crash = NOBODY, loop_gain = -CELLS;
    float step_worth = 0;
    for (int move = 0; move < DIRECTIONS; move++) {
        Outcome outcome = outcome_of(game, move);
        if (outcome == CRASHES) crash = move;
        if (outcome == CLOSES && gain_of(game, move) > loop_gain)
            loop = move, loop_gain = gain_of(game, move);
        if (outcome != CRAWLS) continue;
        float worth = worth_of_step(game, move);
        if (step == NOBODY || worth > step_worth) step = move, step_worth = worth;
    }
    bool last_move = game->round == ROUNDS;
    if (loop_gain > 0 && last_move) return loop;
    if (loop_gain >= LEAST_LOOP + snake->bank && game->alive[game->mover] > 1) return loop;
    if (can_fire && gain_of_shot(game, game->actor) >= (last_move ? 1 : LEAST_SHOT)) return FIRE;
    if (can_split && snake->length >= SPLIT_LENGTH && !free_growth(snake)) return SPLIT;
    if (step != NOBODY) return step;
    if (can_split) return SPLIT;
    if (can_fire) return FIRE;
    return loop != NOBODY ? loop : crash;
}

int main(void) { play_match(choose); }
