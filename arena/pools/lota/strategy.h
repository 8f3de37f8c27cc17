/* Chooses each squad's task by rollouts. Successive halving shares them among the candidates. */
#ifndef STRATEGY_H
#define STRATEGY_H

#include "tactics.h"

enum { MOST_CANDIDATES = 24, LIKELY_GOALS = 4, COMMITMENT = 8 };

/* A task for a squad. Those of it that are `detached` go elsewhere. */
typedef struct {
    Task task;
    int detached, detached_goal;
    float prior, total;
} Candidate;

typedef struct {
    int members, count;
    Candidate list[MOST_CANDIDATES];
} Candidates;

static inline void adopt(Game *game, int camp, int members, const Candidate *candidate, int until) {
    for (int at = 0; at < TEAM; at++) {
        if (!(members >> at & 1)) continue;
        Task *task = &game->camps[camp].tasks[at];
        *task = candidate->task, task->pinned = true, task->until = until;
        if (candidate->detached >> at & 1) task->goal = candidate->detached_goal, task->fights = false;
    }
}

static inline void propose(Candidates *candidates, Candidate candidate) {
    if (candidates->count < MOST_CANDIDATES) candidates->list[candidates->count++] = candidate;
}

/* The policy's best goals, and the towers. Among enemies, each both with and without fighting. */
static inline void propose_goals(Candidates *candidates, const Game *game, int camp, const Opinion *opinion,
                                 Task usual) {
    float scores[GOALS], top = opinion->scores[highest(opinion->scores, GOALS, NOBODY)];
    memcpy(scores, opinion->scores, sizeof scores);
    for (int rank = 0; rank < GOALS; rank++) {
        int slot = highest(scores, GOALS, NOBODY);
        if (scores[slot] <= FORBIDDEN) break;
        scores[slot] = FORBIDDEN;
        if (rank >= LIKELY_GOALS && !is_tower(slot) && slot != HUNT) continue;
        Candidate candidate = {.task = task_for(opinion, camp, slot),
                               .prior = at_least(opinion->scores[slot] - top, -5)};
        candidate.task.spends = usual.spends, candidate.task.fights = usual.fights;
        propose(candidates, candidate);
        candidate.task.fights ^= 1, candidate.prior -= 1;
        if (game->camps[camp].seen && slot != HUNT && rank < LIKELY_GOALS) propose(candidates, candidate);
    }
}

/* Another use of mana, and sending the weakest hero home or one hero to a crumbling tower. */
static inline void propose_variations(Candidates *candidates, const Game *game, int camp) {
    const Unit *heroes = heroes_of(game, camp);
    Candidate usual = candidates->list[0], other;
    int weakest = __builtin_ctz(candidates->members);
    for (int at = 0; at < TEAM; at++) {
        if (!(candidates->members >> at & 1)) continue;
        if (heroes[at].hp < heroes[weakest].hp) weakest = at;
    }
    usual.prior = -2;
    other = usual, other.task.spends ^= 1;
    propose(candidates, other);
    if (candidates->members == 1 << weakest) return;
    other = usual, other.detached = 1 << weakest, other.detached_goal = FIRST_SPRING + camp;
    if (3 * heroes[weakest].hp < heroes[weakest].full_hp) propose(candidates, other);
    for (other.detached_goal = tower_of(!camp, 0); other.detached_goal <= tower_of(!camp, 1);
         other.detached_goal++) {
        const Unit *tower = &game->units[other.detached_goal];
        other.detached = 1 << __builtin_ctz(candidates->members);
        if (tower->alive && tower->hp < 250 && other.detached_goal != usual.task.goal)
            propose(candidates, other);
    }
}

/* The first candidate is the policy's own choice. */
static inline void list_candidates(Candidates *candidates, Game *game, int camp, int members) {
    Opinion opinion;
    Squad squad = muster(game, camp, members);
    const Task *first = &game->camps[camp].tasks[__builtin_ctz(members)];
    consult_policy(&opinion, game, camp, &squad, first->goal);
    follow_opinion(game, camp, members, &opinion);
    Task usual = *first;
    usual.fights = highest(opinion.scores + OUT_FIGHTS, 2, NOBODY),
    usual.spends = highest(opinion.scores + OUT_SPENDS, 2, NOBODY);
    *candidates = (Candidates){.members = members};
    propose_goals(candidates, game, camp, &opinion, usual);
    propose_variations(candidates, game, camp);
}

/* What a unit of the policy's score is worth, in the summed values of rollouts. It fades as they add up. */
static inline float prior_weight(int samples) { return 0.12f + 0.004f * samples; }

static inline void sort_candidates(Candidates *candidates, int samples) {
    Candidate *list = candidates->list;
    for (int at = 1; at < candidates->count; at++) {
        Candidate moved = list[at];
        int to = at;
        for (; to &&
               moved.total - list[to - 1].total > prior_weight(samples) * (list[to - 1].prior - moved.prior);
             to--)
            list[to] = list[to - 1];
        list[to] = moved;
    }
}

/* Leaves the best candidate first. */
static void halve(Candidates *candidates, const Belief *belief, int rollouts, int horizon) {
    int stages = 1, samples = 0;
    while (1 << stages < candidates->count) stages++;
    for (; candidates->count > 1; candidates->count = (candidates->count + 1) / 2) {
        int more = larger(rollouts / stages / candidates->count, 1);
        for (Candidate *candidate = candidates->list; candidate < candidates->list + candidates->count;
             candidate++)
            for (int sample = samples; sample < samples + more; sample++) {
                Game game;
                draw_world(&game, belief, sample);
                adopt(&game, belief->camp, candidates->members, candidate,
                      game.round + (game.camps[belief->camp].seen ? COMMITMENT / 2 : COMMITMENT));
                candidate->total += finish_rollout(&game, belief->camp, game.round + horizon);
            }
        sort_candidates(candidates, samples += more);
    }
}

/* Gives a task to each squad that needs one, once the opening is over. Squads share the rollouts by size. */
static inline void search_tasks(Belief *belief, int rollouts, int horizon) {
    Game *game = belief->particles;
    int camp = belief->camp;
    Task opening;
    if (!rollouts || opening_task(game, camp, &opening)) return;
    heed_alarm(&game->camps[camp]);
    for (int settled = 0, members; (members = due_squad(game, camp, settled)); settled |= members) {
        Candidates candidates;
        list_candidates(&candidates, game, camp, members);
        share_intentions(belief);
        halve(&candidates, belief, ration(belief, rollouts * __builtin_popcount(members) / TEAM), horizon);
        adopt(game, camp, members, candidates.list, task_expiry(game, camp));
    }
}

#endif
