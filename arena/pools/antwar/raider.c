/* Wages a war of attrition, to win on base health and not on kills.

   It lets a stray ant go rather than pay to chase it, so that it can afford weapons first. It launches one
   whenever the answer costs the defender about as much, since a poor defender will leak to the next. It never
   breeds. */
#include "arena.h"
#include "offence.h"

static const double DRAIN = 0.9;      // tune: 0 to 2
static const double MISS_SHARE = 0.5; // tune: 0 to 1

/* Raids need time to pay. In the last rounds a lead in kills is worth more. */
enum { LAST_RAID_ROUND = 380 };

int main(void) {
    static Defence defence;
    Start start = join_game();
    uint64_t random = start.seed;
    defence.random = random_bits(&random);
    for (;;) {
        Turn *turn = await_turn(start.player);
        bool raiding = turn->round <= LAST_RAID_ROUND && turn->mine->hp <= turn->theirs->hp;
        Temperament temperament = {.thrift = 0.5, .drain = raiding ? DRAIN : 0.4, .doubt = 0.4};
        attack(turn, &temperament, &random);
        Stakes stakes = home_stakes(turn);
        if (raiding) stakes.miss *= MISS_SHARE;
        defend(&defence, turn, stakes);
        send_turn(turn);
    }
}
