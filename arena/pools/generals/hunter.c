/* Hunter: takes a few wells, then stops spending and walks at the enemy's main. Its coins are a standing
   threat, which drives a poorer main away from its wells and into a corner. */
#include "arena.h"
#include "client.h"
#include "rescue.h"

/* It hunts once it has this income, or from this round on. */
static const int HUNTING_INCOME = 6; // tune: 0 to 30
static const int HUNTING_ROUND = 30; // tune: 1 to 100
/* It invests only the coins beyond this lead over the enemy, and chases only while it has that lead. */
static const int COIN_LEAD = 35; // tune: 0 to 150
/* It turns aside for a well that is this near. */
static const int DETOUR = 4; // tune: 0 to 12

static bool has_well_nearby(const Game *game) {
    int me = game->mover;
    for (const General *general = game->generals; general < game->generals + game->general_count; general++)
        if (general->kind == WELL && game->owner[general->cell] != me &&
            distances_to(game, me, ESCORTED, general->cell)[home_of(game, me)] <= DETOUR)
            return true;
    return false;
}

static void play(Game *game, uint64_t *random) {
    int me = game->mover, lead = coins(game) - game->sides[!me].coins;
    Plan plan = {.goals_until = game->round + 1, .wish_until = game->round + 1};
    (void)random;
    if (income_of(game, me) >= HUNTING_INCOME || game->round >= HUNTING_ROUND) {
        if (lead < COIN_LEAD + RECRUIT_PRICE) plan.wish = HOARD;
        if (lead >= COIN_LEAD && !has_well_nearby(game))
            plan.goals[plan.goal_count++] = (Job){.target = home_of(game, !me), .travel = ESCORTED};
    }
    play_safely(game, &plan);
}

int main(void) { return play_match(play); }
