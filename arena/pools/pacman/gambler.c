/* Monte Carlo playouts. After each of its moves, both players follow their instinct.

   Unlike a plan, a playout reacts to the monsters and to the rival. All the options meet the same luck, and
   the worse half of them is dropped after each stage, so that most playouts go to the close decisions. */
#include "arena.h"
#include "instinct.h"

/* In each stage, shared among the options. */
static const int PLAYOUTS = 50; // tune: 1 to 2000
/* A playout's rounds, and the discount for each. */
static const int LENGTH = 24;        // tune: 1 to 60
static const double PATIENCE = 0.95; // tune: 0.8 to 1
/* The weight of the rival's points. */
static const double RIVAL_SHARE = 0.6; // tune: 0 to 1
/* For each round of power. */
static const double POWER_BONUS = 0.7; // tune: 0 to 3
/* What a mine must gain to be laid. */
static const double MINE_PRICE = 2.0; // tune: 0 to 20

enum { MOST_OPTIONS = 2 * MOST_MOVES };

typedef struct {
    Order order;
    float total;
} Option;

static float standing(const World *world) {
    return world->eaters[ME].score - (float)RIVAL_SHARE * world->eaters[RIVAL].score;
}

static float play_out(World world, Order first, int length, uint64_t luck) {
    float total = first.mine ? -MINE_PRICE : 0, discount = 1;
    for (; world.round <= length; discount *= (float)PATIENCE) {
        uint64_t tastes = random_bits(&luck);
        Order orders[2] = {world.round == 1 ? first : follow_instinct(&world, ME, tastes),
                           follow_instinct(&world, RIVAL, tastes >> 32)};
        float before = standing(&world);
        play_round(&world, orders);
        /* Instinct makes poor use of power, so the playout's points understate its worth. */
        float power = (world.eaters[ME].power > 0) - (float)RIVAL_SHARE * (world.eaters[RIVAL].power > 0);
        total += discount * (standing(&world) - before + (float)POWER_BONUS * power);
    }
    return total;
}

static void sort_options(Option *options, int count) {
    for (int at = 1; at < count; at++)
        for (int place = at; place && options[place].total > options[place - 1].total; place--) {
            Option better = options[place];
            options[place] = options[place - 1], options[place - 1] = better;
        }
}

static int list_options(const Position *position, Option *options) {
    const int MINE_REACH = 12;
    const Eater *me = &position->eaters[ME];
    bool may_lay = me->mines && maze.distance[me->cell][position->eaters[RIVAL].cell] <= MINE_REACH;
    int count = 0;
    for (int mine = 0; mine <= may_lay; mine++)
        for (int at = 0; at < maze.move_count[me->power > 0][me->cell]; at++)
            options[count++] = (Option){{maze.moves[me->cell][at], mine}, 0};
    return count;
}

static Order decide(const Position *position) {
    Option options[MOST_OPTIONS];
    int length = smaller(LENGTH, position->rounds_left);
    for (int count = list_options(position, options); count > 1; count = (count + 1) / 2) {
        for (int spent = 0; spent < PLAYOUTS; spent += count) {
            World world;
            draw_world(&world, position);
            uint64_t luck = random_bits(&generator);
            for (int at = 0; at < count; at++)
                options[at].total += play_out(world, options[at].order, length, luck);
        }
        sort_options(options, count);
    }
    return options[0].order;
}

int main(void) { play_match(decide); }
