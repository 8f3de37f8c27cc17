/* Plays by rules, with no look-ahead: it keeps some producers and perhaps a gun, and storms the thickest
   crowd of ants once that is thick enough. The lower rungs of the ladder are this bot with ideas taken away.
 */
#include "arena.h"
#include "book.h"
#include "weapons.h"

static const int PRODUCERS = 3; // tune: 0 to 4
/* The type of the tower before the base, or 0 for none. */
static const int GUN = 0;       // tune: 0 to 33
static const int GUN_FIRST = 0; // tune: 0 to 1
/* An ant under the storm counts for 10 to 20. */
static const int CROWD = 48;          // tune: 20 to 300
static const int SELLS_FOR_STORM = 1; // tune: 0 to 1
/* A tower is downgraded when a combat ant is this many steps away. */
static const int FLEE = 1; // tune: 0 to 3

static const Wish PRODUCER_SITES[] = {
    {4, 3, PRODUCER}, {4, 16, PRODUCER}, {6, 1, PRODUCER}, {6, 17, PRODUCER}};

/* Each stage adds a tower to the one before. */
static Book write_book(void) {
    Book book = {0};
    Layout layout = {0};
    for (int made = 0; made <= PRODUCERS; made++) {
        if (GUN && made == (GUN_FIRST ? 0 : PRODUCERS)) {
            put_first(&layout, cell_at(4, 9), GUN);
            book.stages[book.count++] = layout;
        }
        if (made == PRODUCERS) break;
        want(&layout, cell_at(PRODUCER_SITES[made].x, PRODUCER_SITES[made].y), PRODUCER);
        book.stages[book.count++] = layout;
    }
    return book;
}

/* The seed moves the threshold a little, so that the timing differs from game to game. */
static void storm_the_crowd(Position *position, uint64_t *generator, Orders *orders) {
    Front *front = &position->defence;
    int top_tier = SELLS_FOR_STORM ? 1 : -1;
    if (front->storm_cooldown || !can_raise(front, STORM_PRICE, top_tier)) return;
    Heat heat = storm_heat(position);
    int centre = hottest(&heat);
    if (heat.at[centre] < CROWD + random_below(generator, 6)) return;
    raise_coins(front, STORM_PRICE, top_tier, orders);
    launch_storm(front, centre, orders);
}

int main(void) {
    skip_legal();
    Start start = join_match();
    set_up_board();
    Book book = write_book();
    Reflexes reflexes = {.flee = {FLEE, FLEE, FLEE}, .rebuild = FLEE ? FLEE + 3 : 0};
    Layout layout = {0};
    static Position position;
    for (;;) {
        read_position(&position, &await_decision()->view, start.player);
        Orders orders = {0};
        storm_the_crowd(&position, &start.seed, &orders);
        adopt(&layout, current_stage(&book, &position.defence), &position.defence);
        pursue(&position.defence, &layout, &reflexes, &orders);
        send_orders(&position, &orders);
    }
}
