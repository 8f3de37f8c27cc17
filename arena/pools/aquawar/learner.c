/* Races its choices through playouts that the two networks steer. A playout's result is not where it ends,
   but the sum of what each move gained by the value network. That leaves out the luck of dodges and guesses,
   so a few hundred playouts can tell close choices apart. */
#include "arena.h"
#include "network_player.h"

static const int PLAYOUTS = 1600; // tune: 1 to 50000
static const int TURNS = 7;       // tune: 0 to 64
/* The moves that an imagined player weighs. */
static const int BRANCHES = 3; // tune: 1 to 8
/* Each turn's gain counts this much beside the last one's. */
static const double FADE = 0.92; // tune: 0 to 1

static float attempt(Trial *trial, int me, const void *choices, int choice) {
    Battle *battle = &trial->battle;
    uint64_t *generator = &trial->setting.luck.generator;
    int side;
    float result = play_choice(battle, generator, me, ((const Choice *)choices)[choice], &side), weight = 1;
    for (int turn = 0; turn < TURNS && side != NOBODY; turn++, weight *= FADE) {
        float chance = appraise(battle, side);
        Options options;
        weigh_moves(battle, side, BRANCHES, chance, &options);
        result += (side == me ? weight : -weight) * (options.v[0].score - chance);
        side = play_turn(battle, generator, side, options.v[0].move) == NOBODY ? !side : NOBODY;
    }
    return result + secrets_lead(battle, me);
}

static int search(const Dilemma *dilemma) { return race_choices(dilemma, attempt, PLAYOUTS); }

int main(void) { play_network_match(search); }
