/* Fictitious play between two beam searches.

   The bot keeps a belief about each player: the plans that were lately best for it, weighted by how well they
   have matched its moves since. In each round it adds the rival's best replies to its own plans, and then
   plays its best reply to the rival's. So it arrives at a magic bean just before the rival would, guards
   those that the rival could take from it, and leaves mines where the rival must walk without power. */
#include "arena.h"
#include "guesses.h"
#include "mines.h"

static const int WIDTH = 120; // tune: 1 to 1000
static const int DEPTH = 26;  // tune: 2 to 36

static Order decide(const Position *position) {
    static Outlook outlook;
    Plan plan;
    guess_plans(position);
    survey(&outlook, position, ME, DEPTH, &beliefs[RIVAL], 0);
    search_beam(&plan, &outlook, position, WIDTH, NULL);
    believe(&beliefs[ME], &plan, 1);
    return (Order){plan.moves[1], should_lay_mine(position, &outlook, &plan, &beliefs[RIVAL])};
}

int main(void) { play_match(decide); }
