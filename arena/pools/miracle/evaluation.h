/* Values a position for the player who is about to end a turn. Each army is summed into a Tally, unit by
   unit, so that trying one unit on many cells repeats little work. The two tallies then meet: in next turn's
   volleys, in the races for barracks, and in raids on the miracles. */
#ifndef EVALUATION_H
#define EVALUATION_H

#include "outlook.h"

static const float WIN = 1000;

/* What is the same for a unit on every cell. */
typedef struct {
    const Unit *unit;
    const Stats *stats;
    const Temper *temper;
    const Footing *footings;
    int slot, layer;
    bool own;
    float body, per_hp, invasion, siege;
} Profile;

static inline Profile profile_of(const Outlook *outlook, int player, const Unit *unit, int slot) {
    bool own = player == outlook->me;
    const Temper *temper = &outlook->tempers[unit->kind];
    float body =
        outlook->body[unit->kind][unit->level] + (unit->salamanders ? outlook->fade * temper->salamander : 0);
    float siege_share = own ? SIEGE_SHARE : ENEMY_SIEGE_SHARE;
    return (Profile){
        .unit = unit,
        .stats = stats_of(unit),
        .temper = temper,
        .footings = footings_of(player, unit),
        .slot = slot,
        .layer = layer_of(unit->kind),
        .own = own,
        .body = body + outlook->fade * unit->light * temper->light,
        .per_hp = body > 0 ? (float)WOUND_SHARE * body / unit->max_hp : 0,
        .invasion = temper->invasion * outlook->urge[player] * (own ? outlook->stance.urge : 1),
        .siege = outlook->start->round + 2 < miracle_ROUNDS ? siege_share * outlook->damage_price[player] : 0,
    };
}

/* The costs of a cell that only the mover's units pay: a poor formation, and dangers beyond the next volley.
 */
static inline float exposure(const Outlook *outlook, const Profile *profile, const Threats *threats,
                             const Fighter *fighter) {
    const Temper *temper = profile->temper;
    const Stats *of = profile->stats;
    int cell = profile->unit->cell;
    const Footing *footing = &profile->footings[cell];
    float danger =
        temper->menace * fighter->per_hp * lesser(threats->menace[profile->layer], 2 * fighter->hp);
    if (threats->flammable) danger += (float)FLAME_FEAR * loss_from(fighter, miracle_FLAME_DAMAGE);
    /* The offsets make a typical cell cost nothing, so that these terms do not bear on what to summon. */
    int stray = greater(2, distance[cell][outlook->centre]) - 4;
    int gap = lesser(10, greater(threats->nearest, of->farthest + 1)) - 6;
    int prey = lesser(2, (uint8_t)(threats->counts >> 8 * (of->farthest + of->move)));
    float cost =
        temper->cohesion * stray + temper->hunt * gap + temper->flank * (magnitude(footing->along) - 4);
    cost += (float)CROWDED_ARCHER * ((threats->nearest < of->nearest) & (profile->unit->kind == ARCHER));
    float bonus =
        temper->pressure * prey + temper->pass * footing->passes + outlook->stance.drift * footing->along;
    return danger * outlook->stance.caution + cost - bonus;
}

static inline void tally_footing(const Profile *profile, const Footing *footing, int attack, Tally *tally) {
    int layer = profile->layer, armed = attack > 0;
    tally->windfall += attack * footing->one_move_off;
    tally->raid_attack[layer] += attack * footing->raids;
    tally->raid_bulk[layer] += (layer == AIR ? 1 : profile->unit->hp) * footing->raids;
    /* The enemy moves next, so its guards have one move more. */
    int head_start = profile->own ? 0 : 16;
    tally->guards[GROUND] += attack * (footing->guards[GROUND] >> head_start);
    tally->guards[AIR] += armed * (footing->guards[AIR] >> head_start);
    for (int site = 0; site < BARRACKS; site++)
        tally->steps_to[site] = lesser(tally->steps_to[site], footing->steps_to[site]);
    tally->alive |= 1u << profile->slot;
    tally->besiegers |= (Slots)footing->besieges << profile->slot;
}

/* Adds a unit to the force, on the cell where it now stands. */
static inline void enlist(Outlook *outlook, const Profile *profile, Force *force) {
    const Unit *unit = profile->unit;
    const Footing *footing = &profile->footings[unit->cell];
    int hp = profile->own ? healed_hp(unit) : unit->hp, attack = attack_of(unit);
    float worth = profile->body - profile->per_hp * (unit->max_hp - hp) +
                  outlook->fade * unit->aura * profile->temper->aura;
    worth += profile->temper->approach * footing->approach + profile->invasion * footing->invasion;
    worth += profile->siege * (attack * footing->besieges);
    Fighter *fighter = &force->fighters[profile->slot];
    *fighter = (Fighter){.worth = worth + outlook->kill_price * unit->level,
                         .per_hp = profile->per_hp,
                         .hp = hp,
                         .attack = attack,
                         .shield = unit->shield,
                         .salamander = unit->salamanders};
    if (profile->own) {
        const Threats *threats = threats_at(outlook, unit->cell);
        fighter->targets = attack ? targets_from(outlook, unit, unit->cell) : 0;
        force->tally.engaged |= (Slots)((fighter->targets | threats->attackers[profile->layer]) != 0)
                                << profile->slot;
        worth -= outlook->fade * exposure(outlook, profile, threats, fighter);
    } else {
        fighter->boost = outlook->boost[profile->slot];
        fighter->shield = fighter->salamander; /* It is renewed before the next volley. */
    }
    force->tally.worth += worth;
    tally_footing(profile, footing, attack, &force->tally);
}

/* Leaves out the slot `except`, which may be NOBODY. */
static inline void muster(Outlook *outlook, const Position *position, int player, int except, Force *force) {
    const Army *army = &position->armies[player];
    force->tally = NO_UNITS;
    for (int slot = 0; slot < army->count; slot++) {
        if (army->units[slot].hp <= 0 || slot == except) continue;
        Profile profile = profile_of(outlook, player, &army->units[slot], slot);
        enlist(outlook, &profile, force);
    }
}

/* It lasts until the next call. */
static inline const Force *enemy_force(Outlook *outlook, const Position *position) {
    const Army *enemy = &position->armies[1 - outlook->me];
    if (memcmp(outlook->enemy_units, enemy->units, enemy->count * sizeof(Unit))) {
        memcpy(outlook->enemy_units, enemy->units, enemy->count * sizeof(Unit));
        muster(outlook, position, 1 - outlook->me, NOBODY, &outlook->enemy_force);
    }
    return &outlook->enemy_force;
}

/* The damage that raiders may do, if the guards that can be at their posts in time are too few. */
static inline float raid_worth(const float *price, const Tally *raiders, const Tally *defenders) {
    float worth = 0;
    for (int layer = GROUND; layer <= AIR; layer++)
        for (int moves = RAID_MOVES - 1; moves >= 0; moves--) {
            float attack = (uint16_t)(raiders->raid_attack[layer] >> 16 * moves);
            if (!attack) break;
            float bulk = (uint16_t)(raiders->raid_bulk[layer] >> 16 * moves);
            float guards = (uint16_t)(defenders->guards[layer] >> 16 * moves);
            guards *= (float)(layer == AIR ? AIR_GUARD : GROUND_GUARD);
            if (layer == AIR) attack *= (float)AIR_RAID;
            worth += price[moves] * attack * bulk * bulk / (bulk * bulk + guards * guards);
        }
    return worth;
}

static inline float barracks_worth(const Outlook *outlook, const Position *position, const Tally *own,
                                   const Tally *enemy) {
    int me = outlook->me;
    float worth = 0;
    for (int site = 0; site < BARRACKS; site++) {
        int ours = own->steps_to[site], theirs = enemy->steps_to[site];
        int holder = ours == 0 ? me : theirs == 0 ? 1 - me : position->holder[site];
        float own_price = outlook->barrack_price[me][site],
              enemy_price = outlook->barrack_price[1 - me][site];
        float own_claim = outlook->claim[ours], enemy_claim = outlook->claim[theirs];
        /* A holder who is near its barrack weakens the other's claim. */
        if (holder == me)
            worth += own_price - enemy_price * enemy_claim * (1 - own_claim);
        else if (holder == NOBODY)
            worth += own_price * own_claim - enemy_price * enemy_claim;
        else
            worth += own_price * own_claim * (1 - enemy_claim) - enemy_price;
    }
    return worth;
}

static inline float artifact_worth(const Outlook *outlook, const Army *army, int player, const Tally *tally) {
    const double when_ready[] = {LIGHT_READY, 0, FLAME_READY, WIND_READY};
    float worth = army->readiness == miracle_READY ? outlook->fade * (float)when_ready[army->artifact] : 0;
    if (tally->windfall && casts_next_turn(army, WIND))
        worth += (float)WIND_RAID_SHARE * tally->windfall * outlook->damage_price[player];
    return worth;
}

/* What the enemy's next volley costs, on units and on the miracle, less what the survivors threaten back. */
static inline float exchange_cost(Outlook *outlook, const Position *position, const Force *own,
                                  const Force *enemy) {
    const Army *army = &position->armies[outlook->me];
    Fighter ours[MOST_UNITS], theirs[MOST_UNITS];
    Slots strikers = 0, involved = 0, answerers = own->tally.engaged;
    FOR_EACH_SLOT(slot, own->tally.engaged) {
        const Unit *unit = &army->units[slot];
        Slots attackers = outlook->threats[unit->cell].attackers[layer_of(unit->kind)] & enemy->tally.alive;
        ours[slot] = own->fighters[slot];
        ours[slot].targets &= enemy->tally.alive;
        FOR_EACH_SLOT(at, (attackers | ours[slot].targets) & ~involved) theirs[at] = enemy->fighters[at];
        FOR_EACH_SLOT(at, attackers) theirs[at].targets |= 1u << slot;
        involved |= attackers | ours[slot].targets;
        strikers |= attackers;
    }
    int damage = 0, enemy_hp = position->armies[1 - outlook->me].miracle_hp;
    FOR_EACH_SLOT(at, enemy->tally.besiegers)
    damage += enemy->fighters[at].attack + enemy->fighters[at].boost;
    float cost = strikers ? volley(theirs, &strikers, ours) * (float)CAUTION * outlook->stance.caution : 0;
    FOR_EACH_SLOT(slot, answerers) ours[slot].shield = ours[slot].salamander;
    if (involved && position->round + 2 < miracle_ROUNDS)
        cost -= volley(ours, &answerers, theirs) * (float)INITIATIVE * outlook->stance.initiative;
    if (!damage) return cost;
    if (damage >= army->miracle_hp) cost += WIN / 4;
    return cost + miracle_balance(army->miracle_hp, enemy_hp, position->round) -
           miracle_balance(army->miracle_hp - damage, enemy_hp, position->round);
}

static inline bool is_decided(const Position *position) {
    return is_over(position) || position->round + 1 == miracle_ROUNDS;
}

/* The part of the value that no move or summons changes. */
static inline float score_worth(const Outlook *outlook, const Position *position, const Force *enemy) {
    int me = outlook->me;
    const Army *ours = &position->armies[me], *theirs = &position->armies[1 - me];
    float value = miracle_balance(ours->miracle_hp, theirs->miracle_hp, position->round);
    int kills = ours->kills - theirs->kills;
    if (is_decided(position)) return value + kills + (leader(position) == me ? WIN : -WIN);
    value -= enemy->tally.worth + artifact_worth(outlook, theirs, 1 - me, &enemy->tally);
    return value + outlook->kill_price * kills;
}

static inline float raids_worth(const Outlook *outlook, const Tally *own, const Tally *enemy) {
    return raid_worth(outlook->raid_price[outlook->me], own, enemy) * outlook->stance.urge -
           raid_worth(outlook->raid_price[1 - outlook->me], enemy, own) * outlook->stance.guard;
}

static inline float army_worth(const Outlook *outlook, const Position *position, const Tally *own,
                               const Tally *enemy) {
    return own->worth + barracks_worth(outlook, position, own, enemy) +
           artifact_worth(outlook, &position->armies[outlook->me], outlook->me, own);
}

static inline float evaluate(Outlook *outlook, const Position *position) {
    const Force *enemy = enemy_force(outlook, position);
    float value = score_worth(outlook, position, enemy);
    if (is_decided(position)) return value;
    Force own;
    muster(outlook, position, outlook->me, NOBODY, &own);
    value += army_worth(outlook, position, &own.tally, &enemy->tally) +
             raids_worth(outlook, &own.tally, &enemy->tally);
    return value - exchange_cost(outlook, position, &own, enemy);
}

#endif
