/* Searches by expectimax with alpha-beta pruning in each of many worlds, a turn deeper at a time, and drops
   the choices that have fallen behind. It expects the enemy's best reply, where a playout expects the usual
   one, and weighs both ends of every dodge and guess, where a playout draws one. */
#include "arena.h"
#include "network_player.h"

/* No deeper search is begun once this many positions have been searched. */
static const int POSITIONS = 5000; // tune: 1 to 200000
static const int WORLDS = 32;      // tune: 1 to 64
/* The moves that are searched below the root, by a player who knows the other's fish. */
static const int BRANCHES = 3; // tune: 1 to 8
/* A choice is dropped when it trails by this, over the number of turns searched. */
static const double LAG = 0.12; // tune: 0.02 to 0.5

enum { MOST_TURNS = 12 };

static const float DODGE = 0.3f, WORST = -0.2f, BEST = 1.2f;

typedef struct {
    float low, high;
} Window;

static const Window OPEN = {WORST, BEST};
static int positions;

/* These all give the chance of `side`. One outside the window is only a bound itself. */
typedef float Sequel(const Battle *battle, int side, int depth, Window window);
static float search_move(const Battle *battle, int side, Move move, int depth, Window window);

/* The mean over two outcomes. The second is spared if the first settles on which side of the window it lies.
 */
static float search_chance(Sequel *sequel, const Battle *first, const Battle *second, float odds, int side,
                           int depth, Window window) {
    float rest = 1 - odds;
    float part =
        odds * sequel(first, side, depth,
                      (Window){(window.low - rest * BEST) / odds, (window.high - rest * WORST) / odds});
    if (part + rest * BEST <= window.low) return window.low;
    if (part + rest * WORST >= window.high) return window.high;
    return part + rest * sequel(second, side, depth,
                                (Window){(window.low - part) / rest, (window.high - part) / rest});
}

/* `side` is to act. */
static float search_moves(const Battle *battle, int side, int depth, Window window) {
    float chance = appraise(battle, side), best = WORST;
    if (depth == 0 || bout_winner(battle, side) != NOBODY) return chance + secrets_lead(battle, side);
    Options options;
    positions++;
    weigh_moves(battle, side, BRANCHES, chance, &options);
    if (depth == 1) return options.v[0].score + secrets_lead(battle, side);
    /* A mover who is much in the dark could not tell which move is best. */
    int count = smaller(options.n, 1 + 6 * sight_of(battle, side));
    for (int at = 0; at < count && best < window.high; at++) {
        best = fmaxf(best, search_move(battle, side, options.v[at].move, depth - 1, window));
        window.low = fmaxf(window.low, best);
    }
    return best;
}

/* `side` has just moved, and the other player may assert. */
static float search_reply(const Battle *battle, int side, int depth, Window window) {
    int winner = bout_winner(battle, side);
    if (winner != NOBODY) return (winner == side) + secrets_lead(battle, side);
    Outlook outlook = outlook_of(battle, !side);
    Battle right = *battle, wrong = *battle;
    play_guess(&right, !side, guess_of(battle, !side, outlook, true));
    play_guess(&wrong, !side, guess_of(battle, !side, outlook, false));
    window = (Window){1 - window.high, 1 - window.low};
    if (outlook.hit == 0 || outlook.hit == 1)
        return 1 - search_moves(outlook.hit ? &right : &wrong, !side, depth, window);
    return 1 - search_chance(search_moves, &right, &wrong, outlook.hit, !side, depth, window);
}

/* The dodges of one move are taken to fail or succeed together, which is exact if there is only one. */
static float search_move(const Battle *battle, int side, Move move, int depth, Window window) {
    Battle landed = *battle, dodged = *battle;
    Luck luck = {.dodging = NEVER};
    play_move(&landed, &luck, side, move);
    if (!luck.consulted) return search_reply(&landed, side, depth, window);
    play_move(&dodged, &(Luck){.dodging = ALWAYS}, side, move);
    return search_chance(search_reply, &landed, &dodged, 1 - DODGE, side, depth, window);
}

static float search_choice(Battle battle, int me, Choice choice, int depth) {
    if (choice.is_move) return search_move(&battle, me, choice.move, depth, OPEN);
    play_guess(&battle, me, choice.guess);
    return search_moves(&battle, me, depth, OPEN);
}

/* Adds each open choice's mean over the worlds, times `share`. A world that is drawn again is searched once.
 */
static void search_worlds(const Dilemma *dilemma, int open, int depth, float share, float *results) {
    Player *player = dilemma->player;
    float found[MOST_CHOICES] = {0};
    uint64_t last = 0;
    for (int number = 0; number < WORLDS; number++) {
        Battle battle = battle_at(&player->belief, (number + random_real(&player->generator)) / WORLDS);
        EACH(at, open) {
            if (hash_battle(&battle) != last)
                found[at] = search_choice(battle, player->me, dilemma->choices[at], depth);
            results[at] += share * (found[at] + FIRST_OPINION * dilemma->choices[at].score) / WORLDS;
        }
        last = hash_battle(&battle);
    }
}

static int search(const Dilemma *dilemma) {
    float results[MOST_CHOICES] = {0};
    int open = BIT(dilemma->count) - 1, best = 0;
    positions = 0;
    for (int depth = 1; open != BIT(best) && positions < POSITIONS * dilemma->effort && depth < MOST_TURNS;
         depth++) {
        /* Earlier depths keep a say, since they drew other worlds. */
        float share = depth > 1 ? 0.55f : 1;
        EACH(at, open) results[at] *= 1 - share;
        search_worlds(dilemma, open, depth, share, results);
        EACH(at, open) best = results[at] > results[best] ? at : best;
        EACH(at, open) open &= ~((results[at] < results[best] - LAG / depth) << at);
    }
    return best;
}

int main(void) { play_network_match(search); }
