/* Plays for a perfect defence, and punishes the other player's spending.

   With equal bases the game goes to the player with more kills, so it tries to kill every ant as cheaply as
   it can, and always keeps the price of a storm. It strikes when a search finds no answer to the weapon and
   the other player cannot strike back. If it would lose a quiet game, it spends what it can spare on tougher
   ants. */
#include "arena.h"
#include "offence.h"

static const double CONFIDENCE = 0.4; // tune: 0 to 2
static const double DOUBT = 0.2;      // tune: 0 to 1
static const int BREEDS = 1;          // tune: 0 to 2

int main(void) {
    static Defence defence;
    const Temperament temperament = {.thrift = 0.6, .drain = 0.4, .doubt = DOUBT, .confidence = CONFIDENCE};
    Start start = join_game();
    uint64_t random = start.seed;
    defence.random = random_bits(&random);
    for (;;) {
        Turn *turn = await_turn(start.player);
        Standing standing = read_standing(turn);
        if (!attack(turn, &temperament, &random) && lead(&standing) < 0 && turn->mine->ant_level < BREEDS)
            toughen_if_safe(turn);
        defend(&defence, turn, home_stakes(turn));
        send_turn(turn);
    }
}
