/* Breeds tougher ants as early as it can, and gambles on surviving the poverty that follows.

   No cheap tower kills a tough ant alone. The other player must then keep so much in towers that a weapon,
   ours or theirs, leaves too little for the defence, and meanwhile loses kills to old age. */
#include "arena.h"
#include "offence.h"

static const int FIRST_SPARE = 70;   // tune: 0 to 300
static const int SECOND_SPARE = 170; // tune: 0 to 600
static const int SWARMS = 0;         // tune: 0 to 1

/* Ants that hatch later than this do too little to repay an upgrade. */
enum { LAST_BREEDING_ROUND = 470 };

static const Temperament TEMPERAMENT = {.thrift = 0.6, .drain = 0.5, .doubt = 0.25, .confidence = 0.3};

static bool leaks_soon(const Lane *home) {
    Lane lane;
    copy_lane(&lane, home);
    for (int ahead = 0; ahead < STRIKE_ROUNDS / 2; ahead++) settle(&lane);
    return lane.leaks || is_active(home, home->emp);
}

/* More ants give the other player more kills, so SWARMS stakes the game on base health. */
static void breed(Turn *turn) {
    if (turn->round > LAST_BREEDING_ROUND || turn->mine->hp > turn->theirs->hp || leaks_soon(&turn->home))
        return;
    int upkeep = UPKEEP[turn->theirs->ant_level] - UPKEEP[0];
    Standing standing = read_standing(turn);
    if (!turn->mine->ant_level)
        toughen_ants(turn, FIRST_SPARE + upkeep);
    else if (SWARMS && !turn->mine->speed_level)
        hasten_ants(turn, FIRST_SPARE + upkeep);
    else if (lead(&standing) < 0)
        toughen_ants(turn, SECOND_SPARE + upkeep);
}

int main(void) {
    static Defence defence;
    Start start = join_game();
    uint64_t random = start.seed;
    defence.random = random_bits(&random);
    for (;;) {
        Turn *turn = await_turn(start.player);
        if (!attack(turn, &TEMPERAMENT, &random)) breed(turn);
        defend(&defence, turn, home_stakes(turn));
        send_turn(turn);
    }
}
