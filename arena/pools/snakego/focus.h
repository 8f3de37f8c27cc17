/* Narrows the game to the acting snake and those near it. The others follow their habits.

   With eight snakes, a full search would not see past one round. A fight is between two or three of them. */
#ifndef FOCUS_H
#define FOCUS_H

#include "habits.h"

/* The distances between heads at which the nearest enemy, other enemies and friends are searched too. */
static const int RIVAL_RANGE = 5;  // tune: 0 to 12
static const int ENEMY_RANGE = 3;  // tune: 0 to 8
static const int FRIEND_RANGE = 2; // tune: 0 to 8

typedef struct {
    Game game;
    unsigned focus; /* A bit for each slot whose moves are searched. */
    int player;     /* Who is searching. */
} Scene;

static inline Scene scene_alone(const Game *game) {
    present_turn = turn_of(game);
    return (Scene){*game, 1u << game->actor, game->mover};
}

static inline Scene scene_around(const Game *game) {
    Scene scene = scene_alone(game);
    int head = head_of(&game->snakes[game->actor]), rival = game->actor, nearest = RIVAL_RANGE + 1;
    for (int slot = 0; slot < SLOTS; slot++) {
        if (!game->snakes[slot].length) continue;
        int distance = manhattan(head, head_of(&game->snakes[slot]));
        bool enemy = owner_of(slot) != game->mover;
        if (distance <= (enemy ? ENEMY_RANGE : FRIEND_RANGE)) scene.focus |= 1u << slot;
        if (enemy && distance < nearest) rival = slot, nearest = distance;
    }
    scene.focus |= 1u << rival;
    return scene;
}

static inline bool has_enemy(const Scene *scene) { return scene->focus >> (!scene->player * TEAM) & 15; }

static inline unsigned living(const Game *game) {
    unsigned slots = 0;
    for (int slot = 0; slot < SLOTS; slot++) slots |= (unsigned)(game->snakes[slot].length > 0) << slot;
    return slots;
}

static inline bool in_focus(const Scene *scene) { return scene->focus >> scene->game.actor & 1; }

/* Once the focus has died out, a line goes on by habit. */
static inline int choices_in(const Scene *scene, int moves[MOVES]) {
    if (in_focus(scene)) return sensible_moves(&scene->game, moves);
    moves[0] = habitual_move(&scene->game);
    return 1;
}

/* Plays the move, and then habits until a snake in focus is to act, or with none left, for a round. */
static inline void advance(Scene *scene, int move) {
    Game *game = &scene->game;
    unsigned before = living(game);
    int turn = turn_of(game), next_own_turn = turn + (game->mover == scene->player ? 2 : 1);
    play(game, move);
    scene->focus |= living(game) & ~before;
    for (;;) {
        scene->focus &= living(game);
        if (is_over(game) || in_focus(scene) || (!scene->focus && turn_of(game) >= next_own_turn)) return;
        play(game, habitual_move(game));
    }
}

#endif
