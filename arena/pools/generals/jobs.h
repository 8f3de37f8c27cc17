/* Jobs for the army moves: take a well or a sub, cut down a raider, join the main, or press on the enemy.
   A job's score is its worth over the moves that it takes. */
#ifndef JOBS_H
#define JOBS_H

#include "turn.h"

/* Worths, against 100 for a neutral well. */
static const double ENEMY_WELL = 270; // tune: 0 to 500
static const double WELL_LEVEL = 130; // tune: 0 to 250
static const double NEUTRAL_SUB = 45; // tune: 0 to 150
static const double ENEMY_SUB = 110;  // tune: 0 to 250
static const double RAIDER = 25;      // tune: 0 to 150
static const double SOLDIER = 5.2;    // tune: 0 to 10
/* The score of walking towards the enemy's main. */
static const double PRESSURE = 1.6; // tune: 0 to 12
/* The worth of the enemy's main, while only the bot is armed. */
static const double QUARRY = 340; // tune: 0 to 800
/* Added to the moves of every job, so that a near one does not always win. */
static const double JOB_DELAY = 1.1; // tune: 0.1 to 6
/* Factors for a target that the enemy's main is nearer to, and for one that it is not much further from. */
static const double BEHIND_ENEMY = 0.68; // tune: 0 to 1.5
static const double CONTESTED = 0.8;     // tune: 0.5 to 3
/* A further factor for taking the main close to an enemy, while only the enemy is armed. */
static const double OUTGUNNED = 0.46; // tune: 0 to 1.2
/* The factor for sending soldiers from the main, and not going with them. */
static const double DETACHING = 0.87; // tune: 0 to 2
/* The soldiers that a raid takes along beyond what it needs today. */
static const int RAID_SPARE = 2; // tune: 0 to 8
/* A leader strikes a garrison of this size before attacking it. */
static const int STRIKE_WORTHY = 10; // tune: 4 to 24
/* A main with this many soldiers buys the mobility for a second step. */
static const int HURRY_SOLDIERS = 18; // tune: 2 to 30

enum { MOST_JOBS = 96, CONTEST_STEPS = 6 };

typedef struct {
    uint8_t from, target, travel;
    bool rushes, strikes; /* Whether it may spend coins to save steps, and to save soldiers. */
    float score;
} Job;

static inline int garrison_size(const Game *game, int cell) {
    if (game->owner[cell] == game->mover) return 0;
    return is_held(game, cell) ? (int)(game->army[cell] * trait_of(general_on(game, cell), DEFENCE))
                               : game->army[cell];
}

static inline double worth_of(const Game *game, int cell) {
    if (!is_held(game, cell)) return RAIDER;
    const General *general = general_on(game, cell);
    if (game->owner[cell] == NEUTRAL) return general->kind == WELL ? 100 : NEUTRAL_SUB;
    return (general->kind == WELL ? ENEMY_WELL : ENEMY_SUB) + WELL_LEVEL * general->levels[PRODUCTION];
}

static inline double contest_factor(int steps, int enemy_steps) {
    return enemy_steps < steps - 1 ? BEHIND_ENEMY : enemy_steps < steps + CONTEST_STEPS ? CONTESTED : 1;
}

/* The better of the main's two ways to a target: with all its soldiers, or by a detachment. */
static inline Job main_job(const Turn *turn, int target, int garrison, double worth, int enemy_steps) {
    const Game *game = turn->game;
    const General *main = &game->generals[game->mover];
    int home = main->cell, spare = game->army[home] - 1;
    int steps = distances_to(game, game->mover, ESCORTED, target)[home];
    int foot_steps = distances_to(game, game->mover, ON_FOOT, target)[home];
    Job job = {.from = home, .target = target, .travel = ESCORTED};
    if (steps < FAR &&
        (steps < foot_steps + RUSH_STEPS / 2 || coins(game) >= RUSH_PRICE || foot_steps > steps - 2)) {
        double wait = 2 * (garrison + steps - spare) / trait_of(main, PRODUCTION);
        job.score = (worth - SOLDIER * steps) * contest_factor(steps, enemy_steps) /
                    ((wait > steps ? wait : steps) + JOB_DELAY);
        if (turn->edge < 0 && enemy_steps < steps + CONTEST_STEPS) job.score *= OUTGUNNED;
    }
    if (foot_steps < FAR) {
        double wait = 2 * larger(garrison + foot_steps - spare, 0) / trait_of(main, PRODUCTION);
        double score = DETACHING * (worth - SOLDIER * foot_steps) * contest_factor(foot_steps, enemy_steps) /
                       (wait + foot_steps + JOB_DELAY);
        if (score > job.score) job.travel = ON_FOOT, job.score = score;
    }
    return job;
}

/* Adds the main's job for a target, and that of the best other stack. */
static inline int add_jobs(const Turn *turn, int target, int most_steps, Job *jobs, int count) {
    const Game *game = turn->game;
    const uint8_t *distances = distances_to(game, game->mover, ON_FOOT, target);
    if (count > MOST_JOBS - 2 - MOST_STACKS || !can_enter(game, target)) return count;
    int garrison = garrison_size(game, target);
    int enemy_steps = distances_to(game, !game->mover, ON_FOOT, target)[home_of(game, !game->mover)];
    double worth = worth_of(game, target) - SOLDIER * garrison;
    Job best = {.target = target, .travel = ON_FOOT};
    for (int at = 1; at < turn->mine.count; at++) {
        int from = turn->mine.cells[at], steps = distances[from];
        if (steps > most_steps || steps == FAR || game->army[from] <= garrison + steps) continue;
        double score = worth * contest_factor(steps, enemy_steps) / (steps + JOB_DELAY);
        if (score > best.score) best.from = from, best.score = score;
    }
    if (best.score > 0) jobs[count++] = best;
    int home = home_of(game, game->mover);
    if (turn->main_is_done) { /* It can still send soldiers to what they take at once. */
        if (distances[home] <= moves_left(game) && game->army[home] > garrison + distances[home])
            jobs[count++] = (Job){home, target, ON_FOOT, false, false, worth / (distances[home] + JOB_DELAY)};
        return count;
    }
    if (distances[home] > most_steps) return count;
    jobs[count] = main_job(turn, target, garrison, worth, enemy_steps);
    return count + (jobs[count].score > 0);
}

static inline int list_jobs(const Turn *turn, Job *jobs) {
    const Game *game = turn->game;
    int count = 0, me = game->mover, home = home_of(game, me);
    for (const General *general = game->generals + 2; general < game->generals + game->general_count;
         general++)
        if (game->owner[general->cell] != me) count = add_jobs(turn, general->cell, FAR, jobs, count);
    for (int at = 1; at < turn->theirs.count; at++) {
        int cell = turn->theirs.cells[at];
        if (game->owner[cell] == !me && !is_held(game, cell) && game->army[cell] > 3 + game->round / 10)
            count = add_jobs(turn, cell, moves_left(game), jobs, count);
    }
    for (int at = 1; at < turn->mine.count; at++) {
        int from = turn->mine.cells[at], steps = manhattan(from, home), arriving = game->army[from] - steps;
        if (arriving > 0)
            jobs[count++] =
                (Job){from, home, ON_FOOT, false, false, SOLDIER * arriving / (steps + JOB_DELAY)};
    }
    int quarry = home_of(game, !me);
    double pressure = turn->edge > 0    ? PRESSURE + QUARRY / manhattan(home, quarry)
                      : turn->edge == 0 ? PRESSURE
                                        : 0;
    if (!turn->main_is_done) jobs[count++] = (Job){home, quarry, ESCORTED, false, false, pressure};
    return count;
}

/* The next cell of a shortest route, or NOWHERE. It prefers to pick up soldiers, and to keep out of bogs. */
static inline int next_cell(const Game *game, int from, const uint8_t *distances, int travel) {
    int best = NOWHERE, best_gain = -UNAFFORDABLE;
    for (int way = 0; way < 4; way++) {
        int to = from + STEPS[way];
        if (!on_board(to) || distances[to] != distances[from] - 1) continue;
        if (travel == ESCORTED && distances[to] && is_held(game, to)) continue;
        int gain = game->owner[to] == game->mover ? game->army[to] : -game->army[to];
        if (travel == ON_FOOT && distances[to] && to == home_of(game, game->mover)) gain = 0;
        gain = 32 * gain - 24 * has(&terrain.bogs, to) - manhattan(to, CENTRE);
        if (gain > best_gain) best = to, best_gain = gain;
    }
    return best;
}

static inline void soften(Game *game, int from, const Job *job) {
    if (game->owner[job->target] == game->mover ||
        game->army[job->target] < (job->strikes ? 3 : STRIKE_WORTHY))
        return;
    if (CASTERS && coins(game) >= STRIKE_PRICE && chebyshev(from, job->target) <= SKILL_RANGE &&
        can_cast(game, from, STRIKE))
        strike(game, from, job->target);
}

/* The soldiers that a stack loses on the way to a target: one in each cell, and more in the enemy's land. */
static inline int toll(const Game *game, int from, const uint8_t *distances) {
    int losses = distances[from];
    while (distances[from] > 1 && (from = next_cell(game, from, distances, ON_FOOT)) != NOWHERE)
        losses += garrison_size(game, from);
    return losses;
}

/* Sends soldiers without their leader. The main sends only those that are needed. */
static inline bool send_on_foot(Turn *turn, const Job *job) {
    Game *game = turn->game;
    int home = home_of(game, game->mover), from = job->from;
    const uint8_t *distances = distances_to(game, game->mover, ON_FOOT, job->target);
    if (distances[from] == FAR || !controls(game, from)) return false;
    soften(game, from, job);
    int soldiers = game->army[from] - 1;
    if (from == home) {
        int needed = garrison_size(game, job->target) + toll(game, from, distances);
        if (soldiers < needed) return is_prudent(turn, home, game->army[home]); /* It waits for more. */
        soldiers = smaller(soldiers,
                           needed + (distances[from] > moves_left(game) && game->owner[job->target] != NEUTRAL
                                         ? RAID_SPARE
                                         : 0));
        if (!is_prudent(turn, home, game->army[home] - soldiers)) return false;
    }
    while (moves_left(game) && from != job->target && !is_frozen(game, from)) {
        int to = next_cell(game, from, distances, ON_FOOT);
        if (to == NOWHERE || soldiers < soldiers_to_take(game, from, to)) break;
        move_army(game, from, to, soldiers);
        soldiers = to == home ? soldiers : game->army[to] - 1;
        from = to;
        if (to == home && !moves_left(game)) break;
    }
    return from != job->from;
}

/* Rushes to the prudent landing that is nearest the target, if that saves enough steps. */
static inline bool rush_towards(Turn *turn, const uint8_t *distances) {
    Game *game = turn->game;
    int home = home_of(game, game->mover), best = NOWHERE, least = distances[home] - 2;
    if (!RUSH_CHAIN || coins(game) < RUSH_PRICE || !can_cast(game, home, RUSH)) return false;
    CellSet landings = within_range(only(home));
    FOR_CELLS(to, landings)
    if (distances[to] < least && can_land(game, home, to) && is_prudent(turn, to, game->army[home] - 1))
        best = to, least = distances[to];
    if (best != NOWHERE) rush(game, home, best);
    return best != NOWHERE;
}

/* Whether the main has another step, or has bought one. */
static inline bool find_step(Game *game, int home) {
    const General *main = general_on(game, home);
    if (!main->steps && upgrade_price(main, MOBILITY) <= coins(game) && game->army[home] >= HURRY_SOLDIERS)
        upgrade(game, home, MOBILITY);
    return main->steps;
}

/* The main goes with its soldiers as far as is prudent. It takes the target from the next cell, and stays. */
static inline bool send_escorted(Turn *turn, const Job *job) {
    Game *game = turn->game;
    const uint8_t *distances = distances_to(game, game->mover, ESCORTED, job->target);
    if (distances[job->from] == FAR || !controls(game, job->from)) return false;
    if (job->rushes) rush_towards(turn, distances);
    for (int home = home_of(game, game->mover); moves_left(game) && home != job->target;
         home = home_of(game, game->mover)) {
        int to = next_cell(game, home, distances, ESCORTED);
        if (to == NOWHERE) {
            if (rush_towards(turn, distances)) continue;
            return home != job->from;
        }
        if (is_frozen(game, to) || to == home_of(game, !game->mover)) return home != job->from;
        if (to == job->target && (is_held(game, to) || game->owner[to] == !game->mover)) {
            soften(game, home, job);
            int needed = soldiers_to_take(game, home, to);
            if (game->army[home] <= needed || game->owner[to] == game->mover) break;
            if (!is_prudent(turn, home, game->army[home] - needed)) return home != job->from;
            move_army(game, home, to, needed);
            return true;
        }
        if (!can_land(game, home, to)) break;
        if (!is_prudent(turn, to, game->army[home] - 1 - garrison_size(game, to)) || !find_step(game, home))
            return home != job->from;
        escort(game, home, to);
    }
    return true;
}

/* False, if the job cannot be started. Waiting for more soldiers counts as a start. */
static inline bool do_job(Turn *turn, const Job *job) {
    return job->travel == ESCORTED ? send_escorted(turn, job) : send_on_foot(turn, job);
}

#endif
