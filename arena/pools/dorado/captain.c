/* The captain: it follows the script, with no search, and posts its miners by the network or by reckoning.
   Its other parameters take ideas away, for the lower rungs. */
#include "client.h"
#include "dispatch.h"
#include "doctrines.h"

static const int DOCTRINE = 0;        // tune: 0 to 4
static const int NETWORK = 0;         // tune: 0 to 1
static const int SIEGE_WORTH = 14000; // tune: 0 to 20000
static const int MOST_WORTH = 20000;  // tune: 250 to 20000
static const int KNOWN_MINES = 7;     // tune: 1 to 7
static const int SKILLS = 1;          // tune: 0 to 1
static const int RESCUES = 1;         // tune: 0 to 1
static const int DEFENDS = 1;         // tune: 0 to 1

int main(void) {
    Doctrine doctrine = numbered_doctrine(DOCTRINE);
    doctrine.siege_worth = SIEGE_WORTH;
    doctrine.most_worth = MOST_WORTH;
    doctrine.known_mines = KNOWN_MINES;
    doctrine.skills = SKILLS;
    if (!RESCUES) doctrine.call_back_fear = 0;
    if (!DEFENDS) doctrine.alarm_range = 0, doctrine.garrison_lead = INFINITY;
    return play_match(doctrine, NETWORK ? dispatch_miners : choose_posts, NULL);
}
