/* Forecasts the ants exactly, and when one would escape, plays the single order that helps most.

   It tries every tower on every site, alone or paid for by a sale, and never plans a second order. It
   launches a weapon when ants would leak if the other player did nothing about it. */
#include "arena.h"
#include "strikes.h"

/* It acts on a loss within ALERT rounds, and strikes for STRIKE_LEAKS leaks, or never if that is 0. */
static const int HORIZON = 44;          // tune: 4 to 100
static const int ALERT = 24;            // tune: 2 to 100
static const double MISS = 25.0;        // tune: 0 to 100
static const double FADE = 0.93;        // tune: 0.7 to 1
static const int TYPES = 7;             // tune: 1 to 10
static const int MAY_SELL = 1;          // tune: 0 to 1
static const int MAY_STORM = 1;         // tune: 0 to 1
static const int STRIKE_LEAKS = 3;      // tune: 0 to 6
static const int WAITS_FOR_POVERTY = 1; // tune: 0 to 1
static const int BREEDING_ROUND = 300;  // tune: 0 to 512

enum { LEAK = 250, STRIKES = 4, SPARE = 30, BREEDING_SPARE = 200 };

/* The most useful first, since only the first TYPES are tried. */
static const uint8_t TOWER_TYPES[] = {BASIC,  QUICK,  HEAVY,      MORTAR,  SNIPER,
                                      CANNON, DOUBLE, HEAVY_PLUS, MISSILE, MORTAR_PLUS};

typedef struct {
    Order order;
    double cost;
    int first_loss, first_leak; /* In rounds from now. */
} Outlook;

static Outlook forecast(const Lane *home, Order order) {
    Outlook outlook = {order, 0, ROUNDS, ROUNDS};
    Lane lane;
    copy_lane(&lane, home);
    if (!play_order(&lane, order, NULL)) return (Outlook){order, 1e18, 0, 0};
    double weight = 1;
    for (int ahead = 0; ahead < HORIZON; ahead++, weight *= FADE) {
        int leaks = lane.leaks, misses = lane.misses;
        if (ahead) pursue_goals(&lane, NULL);
        settle(&lane);
        double loss = LEAK * (lane.leaks - leaks) + MISS * (lane.misses - misses);
        outlook.cost += weight * loss;
        if (loss > 0) outlook.first_loss = min_int(outlook.first_loss, ahead);
        if (lane.leaks) outlook.first_leak = min_int(outlook.first_leak, ahead);
    }
    /* Towers that stand will serve again, so half of what they lose in a sale is forgiven. */
    outlook.cost += lane.waste - invested(&lane) / 10.0 + lane.exposure / 8;
    return outlook;
}

static void try_order(Outlook *best, const Lane *home, Order order) {
    Outlook outlook = forecast(home, order);
    if (outlook.cost < best->cost) *best = outlook;
}

static void try_towers(Outlook *best, const Lane *home) {
    for (int sale = -1; sale < (MAY_SELL ? home->tower_count : 0); sale++)
        for (int site = 0; site < SITES; site++)
            for (int at = 0; at < TYPES; at++) {
                Order order = {PLACE, TOWER_TYPES[at], (int16_t)site, (uint16_t)(sale < 0 ? 0 : 1 << sale)};
                if ((sale < 0 || home->towers[sale].site != site) && can_afford(home, order))
                    try_order(best, home, order);
            }
}

static Order choose_order(const Lane *home) {
    Outlook waiting = forecast(home, (Order){.kind = WAIT}), best = waiting;
    if (waiting.first_loss <= ALERT) try_towers(&best, home);
    if (MAY_STORM && (waiting.first_leak <= 1 || home->round == ROUNDS - 1))
        for (int cell = 0; cell < CELLS; cell++)
            try_order(&best, home, (Order){.kind = STORM, .where = (int16_t)cell_spot[cell]});
    return best.order;
}

static bool strike_if_deadly(Turn *turn, uint64_t *random) {
    bool has_storm = turn->away.storm_ready <= turn->round && wealth(&turn->away) >= STORM_PRICE;
    bool last_chance = turn->round > ROUNDS - 2 * STRIKE_ROUNDS;
    if (!STRIKE_LEAKS || turn->mine->hp > turn->theirs->hp + 1) return false;
    if (WAITS_FOR_POVERTY && has_storm && !last_chance) return false;
    Lane lane;
    forecast_unanswered(&lane, turn, NULL);
    int most = lane.leaks + STRIKE_LEAKS - 1;
    Strike best = {.weapon = antwar_STORM};
    for (int weapon = antwar_EVASION; weapon >= antwar_EMP; weapon--) {
        if (turn->mine->effects.v[weapon].cooldown || wealth(&turn->home) < price_of(weapon) + SPARE)
            continue;
        Shortlist shortlist = list_strikes(turn, weapon, STRIKES, random);
        for (int at = 0; at < shortlist.count; at++) {
            forecast_unanswered(&lane, turn, &shortlist.list[at]);
            if (lane.leaks > most) most = lane.leaks, best = shortlist.list[at];
        }
    }
    return best.weapon != antwar_STORM && launch(turn, &best);
}

int main(void) {
    Start start = join_game();
    uint64_t random = start.seed;
    Lane planned = {0};
    for (;;) {
        Turn *turn = await_turn(start.player);
        recall_goals(&turn->home, &planned);
        bool behind = turn->mine->hp != turn->theirs->hp ? turn->mine->hp < turn->theirs->hp
                                                         : turn->mine->kills < turn->theirs->kills - 1;
        if (!strike_if_deadly(turn, &random) && behind && turn->round >= BREEDING_ROUND)
            toughen_ants(turn, BREEDING_SPARE);
        play_order(&turn->home, choose_order(&turn->home), &turn->operations);
        copy_lane(&planned, &turn->home);
        send_turn(turn);
    }
}
