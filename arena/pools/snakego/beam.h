/* Beam search over the path of one snake. Every other snake follows its habits. */
#ifndef BEAM_H
#define BEAM_H

#include "effort.h"

static const int BEAM_ROUNDS = 8; // tune: 1 to 20
/* How much of a line's score comes from its earlier rounds, whose forecast is surer. */
static const double PATIENCE = 0.7; // tune: 0 to 1

/* The last round's plan stays in the beam unless it falls this many cells behind, so deep finds are not lost.
 */
static const double LOYALTY = 1.0; // tune: 0 to 5

enum { WIDEST = 32, LONGEST_LINE = 48 };

typedef struct {
    Scene scene;
    float value, score; /* For the searching player: the last position's, and a mean along the line. */
    float bonus;        /* It counts only for staying in the beam. */
    int length;
    int8_t moves[LONGEST_LINE];
} Line;

typedef struct {
    Line lines[WIDEST + 1], *ranked[WIDEST + 1];
    int count, width;
} Beam;

static inline void clear_beam(Beam *beam, int width) {
    for (int at = 0; at <= WIDEST; at++) beam->ranked[at] = &beam->lines[at];
    beam->count = 0;
    beam->width = width;
}

/* Lines that differ only in the order of their steps would crowd out the rest. */
static inline bool same_place(const Line *a, const Line *b, int slot) {
    const Snake *one = &a->scene.game.snakes[slot], *other = &b->scene.game.snakes[slot];
    return a->moves[0] == b->moves[0] && one->length == other->length && one->bank == other->bank &&
           one->ray == other->ray && head_of(one) == head_of(other);
}

static inline float merit(const Line *line) { return line->score + line->bonus; }

/* Ranks the line that has been written after the last one, and drops the worst if the beam is full. */
static inline void rank_new_line(Beam *beam, int slot) {
    Line *line = beam->ranked[beam->count];
    int at = 0;
    while (at < beam->count && !same_place(beam->ranked[at], line, slot)) at++;
    if (at == beam->count)
        beam->count = least(beam->count + 1, beam->width);
    else if (merit(beam->ranked[at]) >= merit(line))
        return;
    else
        beam->ranked[beam->count] = beam->ranked[at];
    for (; at > 0 && merit(beam->ranked[at - 1]) < merit(line); at--) beam->ranked[at] = beam->ranked[at - 1];
    beam->ranked[at] = line;
}

/* After a split the back half follows its habits, so that every line gains a round at each step. */
static inline void step_line(Scene *scene, int move) {
    unsigned focus = scene->focus;
    advance(scene, move);
    scene->focus &= focus;
    while (scene->focus && !is_over(&scene->game) && !in_focus(scene)) {
        play(&scene->game, habitual_move(&scene->game));
        scene->focus &= living(&scene->game);
    }
}

static inline void extend_line(Beam *beam, const Line *line, int slot, const float risk[MOVES]) {
    int moves[MOVES] = {0}, over = is_over(&line->scene.game);
    int planned = !over && line->bonus > 0 ? recall(&line->scene.game) : NOBODY;
    for (int at = over ? 1 : choices_in(&line->scene, moves); at--;) {
        Line *longer = beam->ranked[beam->count];
        *longer = *line;
        if (!over) {
            step_line(&longer->scene, moves[at]);
            longer->moves[longer->length++] = moves[at];
            longer->value = sign_of(line->scene.player) * judge(&longer->scene.game) - risk[longer->moves[0]];
            if (moves[at] != planned) longer->bonus = 0;
        }
        longer->score =
            line->length ? PATIENCE * line->score + (1 - PATIENCE) * longer->value : longer->value;
        rank_new_line(beam, slot);
    }
}

static inline bool is_unanimous(const Beam *beam) {
    for (int at = 1; at < beam->count; at++)
        if (beam->ranked[at]->moves[0] != beam->ranked[0]->moves[0]) return false;
    return true;
}

static inline void remember_line(const Line *line, Scene scene) {
    for (int at = 0; at < line->length && !is_over(&scene.game); at++) {
        if (outcome_of(&scene.game, line->moves[at]) == ILLEGAL) return;
        remember(&scene.game, line->moves[at]);
        step_line(&scene, line->moves[at]);
    }
}

/* `risk` is taken off the value of every line that starts with each move. */
static inline int beam_move(const Game *game, long effort, const float risk[MOVES]) {
    static Beam beams[2];
    Beam *beam = beams, *next = beams + 1;
    Line start = {.scene = scene_alone(game), .bonus = LOYALTY};
    int width = least(2 + effort / (5 * BEAM_ROUNDS), WIDEST);
    clear_beam(beam, width);
    extend_line(beam, &start, game->actor, risk);
    long budget = judged + 2 * effort;
    for (int round = 1; round < BEAM_ROUNDS && !is_unanimous(beam) && judged < budget; round++) {
        clear_beam(next, width);
        for (int at = 0; at < beam->count; at++) extend_line(next, beam->ranked[at], game->actor, risk);
        Beam *spent = beam;
        beam = next, next = spent;
    }
    const Line *best = beam->ranked[0];
    if (beam->count > 1 && beam->ranked[1]->score > best->score) best = beam->ranked[1];
    remember_line(best, start.scene);
    return best->moves[0];
}

#endif
