/* Builds good turns by a beam search over steps. A *draft* is the start of a turn, and a judge values it as
   if the turn ended there. Drafts that differ only in trifles share a *gist*, and only the best of them is
   kept. */
#ifndef DRAFTS_H
#define DRAFTS_H

#include "capture.h"
#include "steps.h"

/* Values are logs of odds, for the player who has just moved. */
static const float VICTORY = 12;

typedef struct {
    float value;
    int lacking; /* The coins that the enemy seems to lack for a capture. */
    uint32_t gist;
} Verdict;

/* It is given a position that it may spoil, in which the mover has given their commands. */
typedef Verdict Judge(Game *game);

typedef struct {
    int width, most_turns;
    bool thorough;
} Breadth;

enum { MOST_TURNS = 48, WIDEST_BEAM = 24, MOST_LEVELS = 10, MOST_DRAFTS = 12000, MEMORY_BITS = 10 };

/* Best first. Each game holds its turn's commands. */
typedef struct {
    int count;
    Verdict verdicts[MOST_TURNS];
    Game games[MOST_TURNS];
} Turns;

typedef struct {
    Verdict verdict;
    int16_t parent; /* Its place in `beam`, or -1 for the empty turn. */
    bool is_spent;
    Step step;
} Draft;

/* What a step gained when it was last tried in this search. */
typedef struct {
    uint32_t search, key;
    float gain;
} Memory;

/* The work space of the current beam search, which `search` numbers. */
static struct {
    uint32_t search;
    int count, beam_size;
    Draft drafts[MOST_DRAFTS];
    Verdict beam_verdicts[1 + MOST_LEVELS * WIDEST_BEAM];
    Game beam[1 + MOST_LEVELS * WIDEST_BEAM]; /* The drafts that were extended, on all levels. */
    Memory memories[1 << MEMORY_BITS];
} desk;

static int64_t verdicts_given;

/* All the work so far, in verdicts. Searches are limited by this and never by time. */
static inline int64_t effort_spent(void) { return verdicts_given + capture_effort / 4; }

/* Where a player's main and large stacks stand, what they have spent and how many wells they hold. */
static inline uint32_t gist_of(const Game *game, int player, const Stacks *stacks) {
    uint32_t gist = game->sides[player].coins + 4096 * size_of(both(game->land[player], routes.wells));
    gist = (gist * 256 + stacks->cells[0]) * 0x9E3779B9u;
    for (int at = 1; at < smaller(stacks->count, 3) && game->army[stacks->cells[at]] > least_stack(game);
         at++)
        gist += (stacks->cells[at] + 1u) * (stacks->cells[at] + 7u) * 0x85EBCA6Bu;
    return gist;
}

/* No lead is allowed to count as much as a victory. */
static inline Verdict hear(Judge *judge, Game *game) {
    verdicts_given++;
    if (has_won(game, game->mover)) return (Verdict){VICTORY, UNAFFORDABLE, 0};
    Verdict verdict = judge(game);
    if (verdict.value > VICTORY - 1) verdict.value = VICTORY - 1 / (verdict.value - VICTORY + 2);
    return verdict;
}

static inline void write_out(const Draft *draft, Game *game) {
    copy_game(game, &desk.beam[larger(draft->parent, 0)]);
    if (draft->parent >= 0) take_step(game, &draft->step);
}

static inline uint32_t key_of(const Step *step) {
    return (((step->detail * 16u + step->kind) * 256 + step->from) * 256 + step->to) * 0x9E3779B9u;
}

static inline Memory *memory_of(const Step *step) {
    return &desk.memories[key_of(step) >> (32 - MEMORY_BITS)];
}

static inline Verdict try_step(Judge *judge, int parent, const Step *step) {
    Game game;
    Draft *draft = &desk.drafts[desk.count++];
    *draft = (Draft){.parent = parent, .step = *step};
    write_out(draft, &game);
    draft->verdict = hear(judge, &game);
    /* While the main is in danger, a step's gain says only whether it saves the main. */
    const Verdict *before = &desk.beam_verdicts[parent];
    if (before->lacking > 0)
        *memory_of(step) = (Memory){desk.search, key_of(step), draft->verdict.value - before->value};
    return draft->verdict;
}

/* Most steps gain about the same after one draft as after another. So of those that have been tried before,
   only the few that gained most are tried again. */
static inline void extend(Judge *judge, int parent, Breadth breadth) {
    static Steps steps;
    int lacking = desk.beam_verdicts[parent].lacking, known[MOST_STEPS], known_count = 0;
    float gains[MOST_STEPS], least_gain = breadth.thorough ? -0.15f : -0.01f;
    bool has_refuge = false;
    list_steps(&steps, &desk.beam[parent], lacking, breadth.thorough);
    if (desk.count + steps.count > MOST_DRAFTS) return;
    for (int at = 0; at < steps.count; at++) {
        const Step *step = &steps.steps[at];
        const Memory *memory = memory_of(step);
        if (step->way.rushes && has_refuge && !breadth.thorough) break;
        if (lacking <= 0 || memory->search != desk.search || memory->key != key_of(step)) {
            has_refuge |= try_step(judge, parent, step).lacking > 0 && step->kind == STEP_JOURNEY;
        } else if (memory->gain > least_gain) {
            gains[known_count] = memory->gain;
            known[known_count++] = at;
        }
    }
    for (int tries = smaller(known_count, breadth.thorough ? 12 : 3); tries > 0; tries--) {
        int best = 0;
        for (int at = 1; at < known_count; at++)
            if (gains[at] > gains[best]) best = at;
        gains[best] = -INFINITY;
        try_step(judge, parent, &steps.steps[known[best]]);
    }
}

/* The best draft from `first` on that is not yet spent, or NULL. All with its gist, or else its value, are
   then spent. */
static inline const Draft *take_best(int first, bool by_gist) {
    Draft *best = NULL, *end = desk.drafts + desk.count;
    for (Draft *draft = desk.drafts + first; draft < end; draft++)
        if (!draft->is_spent && (!best || draft->verdict.value > best->verdict.value)) best = draft;
    for (Draft *draft = desk.drafts + first; best && draft < end; draft++)
        draft->is_spent |=
            by_gist ? draft->verdict.gist == best->verdict.gist : draft->verdict.value == best->verdict.value;
    return best;
}

/* Adds the best of the newest drafts to the beam. A thorough search lets its first steps lose a little, and
   keeps a few drafts that differ in trifles. */
static inline void fill_beam(int first, int level, Breadth breadth) {
    float tolerance = breadth.thorough && level < 2 ? 0.5f : 0;
    for (Draft *draft = desk.drafts + first; draft < desk.drafts + desk.count; draft++)
        draft->is_spent = draft->verdict.value <= desk.beam_verdicts[draft->parent].value - tolerance ||
                          draft->verdict.value >= VICTORY ||
                          (level >= 3 && draft->verdict.lacking <= 0 && !breadth.thorough);
    for (int kept = 0; kept < breadth.width; kept++) {
        const Draft *draft = take_best(first, kept >= breadth.width / 4);
        if (!draft) return;
        write_out(draft, &desk.beam[desk.beam_size]);
        desk.beam_verdicts[desk.beam_size] = draft->verdict;
        desk.beam_size += desk.beam[desk.beam_size].command_count < MOST_COMMANDS / 2;
    }
}

/* Rich players have very many steps, so the beam also stops at a limit of effort. */
static inline void list_turns(Judge *judge, const Game *game, Breadth breadth, Turns *turns) {
    int64_t limit = effort_spent() + (breadth.thorough ? MOST_DRAFTS : MOST_DRAFTS / 8);
    Game unchanged;
    copy_game(&unchanged, game);
    copy_game(&desk.beam[0], game);
    desk.search++;
    desk.count = desk.beam_size = 1;
    desk.beam_verdicts[0] = hear(judge, &unchanged);
    desk.drafts[0] = (Draft){.verdict = desk.beam_verdicts[0], .parent = -1};
    for (int level = 0, next = 0; level < MOST_LEVELS && next < desk.beam_size; level++) {
        int first = desk.count;
        for (; next < desk.beam_size; next++)
            if (effort_spent() < limit) extend(judge, next, breadth);
        fill_beam(first, level, breadth);
    }
    for (int at = 0; at < desk.count; at++) desk.drafts[at].is_spent = false;
    const Draft *draft;
    for (turns->count = 0; turns->count < breadth.most_turns && (draft = take_best(0, true));
         turns->count++) {
        write_out(draft, &turns->games[turns->count]);
        turns->verdicts[turns->count] = draft->verdict;
    }
}

/* The size of the exact search for a capture within a look-ahead. */
enum { GLANCE_NODES = 60 };

/* The place of the best turn that is not fatal, or -1. */
static inline int first_sound(const Turns *turns) {
    for (int at = 0; at < turns->count; at++)
        if (!is_fatal(&turns->games[at], GLANCE_NODES)) return at;
    return -1;
}

#endif
