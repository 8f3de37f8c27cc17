/* Plain Monte Carlo. It draws worlds from its belief, and plays each move out with both teams in full view,
   hitting as hard as they can. No one asserts in a playout, so it gives its own fish away freely. */
#include "arena.h"
#include "player.h"

static const int WORLDS = 100; // tune: 1 to 2000

enum { WIDTH = 24, KILL_BONUS = 60 };

static int blow_worth(const Fish *target, int damage) {
    return damage >= target->hp ? target->hp + KILL_BONUS : damage;
}

static Move hardest_blow(const Battle *battle, int side, int target) {
    const Fish *foes = battle->fish[!side];
    Move best = {0};
    int best_worth = -1;
    EACH(actor, battle->living[side]) {
        const Fish *fish = &battle->fish[side][actor];
        int mates = battle->living[side] & ~BIT(actor), plain = blow_worth(&foes[target], power(fish) / 2);
        int skilled = 0;
        if (is(fish, SWEEPERS))
            EACH(at, battle->living[!side]) skilled += blow_worth(&foes[at], area_damage(fish));
        if (is(fish, SNIPERS)) skilled = blow_worth(&foes[target], 120);
        if (is(fish, EXECUTORS)) skilled = blow_worth(&foes[target], execution_damage(fish, foes[target].hp));
        if (is(fish, GIVERS) && (!mates || fish->uses == USES)) skilled = 0;
        if (plain > best_worth) best_worth = plain, best = (Move){actor, false, target, 0};
        if (skilled > best_worth)
            best_worth = skilled, best = (Move){actor, true, target, mates ? __builtin_ctz(mates) : 0};
    }
    return best;
}

static int weakest(const Battle *battle, int side) {
    int found = __builtin_ctz(battle->living[side]);
    EACH(at, battle->living[side]) if (battle->fish[side][at].hp < battle->fish[side][found].hp) found = at;
    return found;
}

/* A win counts as a whole fish's health, and the health that is left is added. */
static int play_greedily(Battle battle, Luck luck, int me, Move move) {
    for (int side = me;; move = hardest_blow(&battle, side, weakest(&battle, !side))) {
        play_move(&battle, &luck, side, move);
        int winner = bout_winner(&battle, side);
        if (winner != NOBODY) return (winner == me ? 1 : -1) * (FULL_HP + total_hp(&battle, winner));
        side = !side;
        play_guess(&battle, side, (Guess){NOBODY, 0});
    }
}

static int choose_move(Player *player, const Options *options) {
    int totals[WIDTH] = {0}, best = 0;
    for (int world = 0; world < WORLDS; world++) {
        Battle battle = battle_at(&player->belief, random_real(&player->generator));
        Luck luck = {.generator = random_bits(&player->generator)};
        for (int at = 0; at < options->n; at++)
            totals[at] += play_greedily(battle, luck, player->me, options->v[at].move);
    }
    for (int at = 1; at < options->n; at++)
        if (totals[at] > totals[best]) best = at;
    return best;
}

int main(void) { play_match((Strategy){best_scored_guess, choose_move, WIDTH}); }
