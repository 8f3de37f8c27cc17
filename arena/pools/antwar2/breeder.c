/* Evolves routines, and lets the network judge where each rollout ends. A routine costs far less to run than
   instinct, so it tries many more plans than the other searches, some of them several turns long. */
#include "arena.h"
#include "lineage.h"
#include "player.h"

static const int BROODS = 2;       // tune: 1 to 6
static const int BROOD_SIZE = 200; // tune: 4 to 400
static const int SIGHT = 3;        // tune: 1 to 20
/* The share of a routine's fitness that is the network's value of its first turn. */
static const double TRUST = 0.3; // tune: 0 to 1

static float fitness(Routine routine, uint64_t seed, void *context) {
    Player *player = context;
    Front front;
    imagine_luck(&front, &player->position.defence, seed);
    front.lazy_routes = true;
    float total = 0, first = 0, clutter = 0.003f * (float)routine.schedule.count;
    for (int round = 0; front.round < ROUNDS; round++) {
        /* The network must not see a tower that any player would sell. */
        if (round == SIGHT) routine.habits.pause = 0, routine.habits.dodge = DODGE;
        run_routine(&front, &routine, NULL);
        if (front.storm.left == STORM_ROUNDS) total += gain_from(&player->ledger, front.storm.centre);
        if (round == 0) first = total + value_of(&front);
        if (round == SIGHT) {
            total += value_of(&front);
            break;
        }
        total += play_round(&front, &player->ledger);
    }
    return (float)(TRUST * first + (1 - TRUST) * total) - clutter;
}

/* The routine that plays this turn, and then goes on with these habits. */
static Routine routine_of(const Turn *turn, Habits habits) {
    Routine routine = {.habits = habits};
    routine.habits.pause = 1;
    for (const Purchase *purchase = turn->purchases; purchase < turn->purchases + turn->count; purchase++) {
        Operation operation = purchase->verb == CAST ? STORM : purchase->verb == RAISE ? BUY_NOW : BUY;
        if (purchase->sold) add_step(&routine.schedule, 0, DOWNGRADE, purchase->sold, BASIC);
        if (purchase->verb != LOWER)
            add_step(&routine.schedule, 0, operation, purchase->cell, purchase->type);
    }
    return routine;
}

static void search(Player *player, Orders *orders) {
    static Lineage lineage;
    static Shortlist list;
    Front *front = &player->position.defence;
    enrol_fresh_starts(&lineage);
    draw_up_shortlist(&list, front, 8, 0.4f, &player->ledger);
    for (int at = 0; at < list.count; at++)
        enrol(&lineage, routine_of(&list.turns[at], lineage.members[0].routine.habits));
    Mutator mutator = {front, (int)wealth(front), SIGHT, heat_ahead(front), &player->generator};
    for (int brood = 0; brood < BROODS; brood++) {
        breed(&lineage, BROOD_SIZE, &mutator);
        cull(&lineage, fitness, player, 0.01f, random_bits(&player->generator));
    }
    follow_fittest(&lineage, front, orders);
}

int main(void) { play_with(search); }
