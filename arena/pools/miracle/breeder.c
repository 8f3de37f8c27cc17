/* A genetic search over whole turns. A child takes one parent's orders on one side of a line across the map,
   and the other parent's on the other, so it can join the best answers to two separate fights. Each
   generation is played out with a new seed, and a plan survives only by doing well again and again. */
#include "arena.h"

#include "client.h"
#include "lookahead.h"

static const int FOUNDERS = 28;      // tune: 2 to 32
static const int FOUNDER_STEPS = 60; // tune: 0 to 300
static const int PARENTS = 6;        // tune: 1 to 16
static const int CHILDREN = 16;      // tune: 1 to 32
static const int GENERATIONS = 12;   // tune: 0 to 100
static const double SPREAD = 2.0;    // tune: 1 to 5
/* A child that the evaluation puts this far below both parents is not played out. */
static const double WORST_LOSS = 6.0; // tune: 0 to 50

enum { TRIES_PER_CHILD = 5 };

/* A plan's record. Scores are measured from the parents' mean on the same seed, so generations compare. */
typedef struct {
    Candidate *candidate;
    float total, weight;
} Record;

static float fitness(const Record *record) { return record->total / record->weight; }

/* The units on one side of a line through a random unit, along a random one of the map's three axes. */
static Slots random_wing(const Army *army, uint64_t *random) {
    int pivot = army->units[random_below(random, army->count)].cell, axis = random_below(random, 3);
    Slots wing = 0;
    for (int slot = 0; slot < army->count; slot++) {
        int across = cell_x[army->units[slot].cell] - cell_x[pivot];
        int down = cell_y[army->units[slot].cell] - cell_y[pivot];
        wing |= (Slots)((axis == 0 ? across : axis == 1 ? down : across + down) >= 0) << slot;
    }
    return wing;
}

static void cross(Outlook *root, const Plan *mother, const Plan *father, Plan *child, uint64_t *random) {
    Slots wing = random_wing(&root->start->armies[root->me], random);
    start_plan(child, root->start);
    Slots idle = replay(root, mother, ~wing, false, child) & wing;
    idle |= replay(root, father, wing, true, child) & ~wing;
    command_shuffled(root, child, idle, random);
    recruit(root, child, random);
}

/* Adds children to the candidates, whose first `parents` are the parents. Gives the new count. */
static int breed(Outlook *root, Candidate *candidates, int parents, uint64_t *random) {
    int count = parents;
    for (int tries = 0; tries < TRIES_PER_CHILD * CHILDREN && count < parents + CHILDREN; tries++) {
        const Candidate *mother =
            &candidates[lesser(random_below(random, parents), random_below(random, parents))];
        const Candidate *father = &candidates[random_below(random, parents)];
        Plan child;
        if (mother != father && root->start->armies[root->me].count > 1 && random_below(random, 2)) {
            cross(root, &mother->plan, &father->plan, &child, random);
        } else {
            root->stance = random_stance(SPREAD, random);
            vary(root, &mother->plan, &child, random);
            root->stance = BALANCED;
        }
        appraise(root, &child);
        if (child.value > mother->prior - WORST_LOSS || child.value > father->prior - WORST_LOSS)
            count = nominate(root, candidates, count, &child);
    }
    return count;
}

/* Plays out every candidate once, and moves the fittest to the front. Gives the number that survive. */
static int select_parents(Outlook *root, Candidate *candidates, Record *records, int parents, int count,
                          uint64_t seed) {
    static Candidate survivors[MOST_CANDIDATES];
    float baseline = 0;
    for (int at = 0; at < count; at++) {
        candidates[at].total = candidates[at].playouts = 0;
        add_playout(root, &candidates[at], seed);
        if (at < parents) baseline += merit(&candidates[at]) / parents;
    }
    for (int at = 0; at < count; at++) {
        /* A child starts as if it had one average result, so that luck alone does not make it a parent. */
        Record record = at < parents ? records[at] : (Record){.weight = 1};
        record =
            (Record){&candidates[at], record.total + merit(&candidates[at]) - baseline, record.weight + 1};
        int rank = at;
        for (; rank && fitness(&records[rank - 1]) < fitness(&record); rank--)
            records[rank] = records[rank - 1];
        records[rank] = record;
    }
    int kept = lesser(count, PARENTS);
    float mean = 0;
    for (int at = 0; at < kept; at++)
        survivors[at] = *records[at].candidate, mean += fitness(&records[at]) / kept;
    for (int at = 0; at < kept; at++) records[at].total -= mean * records[at].weight;
    memcpy(candidates, survivors, kept * sizeof *candidates);
    return kept;
}

static void think(const Position *position, Plan *plan, uint64_t *random) {
    static Candidate candidates[MOST_CANDIDATES];
    Record records[MOST_CANDIDATES];
    Outlook root;
    look_out(&root, position);
    int count = nominate_stances(&root, candidates, FOUNDERS, FOUNDER_STEPS, SPREAD, random);
    for (int at = 0; at < count; at++) records[at] = (Record){0};
    int parents = select_parents(&root, candidates, records, count, count, random_bits(random));
    for (int generation = 0; generation < GENERATIONS; generation++) {
        count = breed(&root, candidates, parents, random);
        parents = select_parents(&root, candidates, records, parents, count, random_bits(random));
    }
    *plan = candidates[0].plan;
}

int main(void) { return play_match(think); }
