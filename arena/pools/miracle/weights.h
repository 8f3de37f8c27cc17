/* The evaluation's weights. Only their ratios matter, and a level 3 unit is worth about 10. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

/* A unit's body, by kind and level. A dragon's is for each point of its price. */
static const double SWORDSMAN_1 = 1.7;    // tune: 0.5 to 20
static const double SWORDSMAN_2 = 5.24;   // tune: 0.5 to 20
static const double SWORDSMAN_3 = 9.49;   // tune: 0.5 to 20
static const double ARCHER_1 = 4.02;      // tune: 0.5 to 20
static const double ARCHER_2 = 4.04;      // tune: 0.5 to 20
static const double ARCHER_3 = 11.4;      // tune: 0.5 to 31
static const double BAT_1 = 2.11;         // tune: 0.5 to 20
static const double BAT_2 = 3.15;         // tune: 0.5 to 20
static const double BAT_3 = 15.8;         // tune: 0.5 to 32
static const double PRIEST_1 = 3.51;      // tune: 0.5 to 20
static const double PRIEST_2 = 4.07;      // tune: 0.5 to 20
static const double PRIEST_3 = 5.27;      // tune: 0.5 to 20
static const double VOLCANO_WORTH = 1.42; // tune: 0.3 to 5
static const double FROST_WORTH = 1.77;   // tune: 0.3 to 6
static const double INFERNO_WORTH = 10.7; // tune: 2 to 40
/* Copies are few, so a weak unit keeps a strong one off the board. This cost rises with the mana. Swordsmen,
   of whom there are more, have a factor of their own. */
static const double EARLY_COPY_COST = 0.109;     // tune: 0 to 4
static const double LATE_COPY_COST = 0.93;       // tune: 0 to 5
static const double SWORDSMAN_COPY_FACTOR = 4.0; // tune: 0 to 8
static const double WEAK_SUMMONS_COST = 0.681;   // tune: 0 to 8
/* A point of mana that is left for another summons. */
static const double SPARE_MANA = 1.4; // tune: 0 to 4
/* The share of a body that is lost with its health. The rest goes with its life. */
static const double WOUND_SHARE = 0.156; // tune: 0 to 1
/* Each Priest's aura on a unit. */
static const double ARCHER_AURA = 0.467;  // tune: 0 to 3
static const double PRIEST_AURA = 0.0886; // tune: 0 to 3
static const double OTHER_AURA = 0.0193;  // tune: 0 to 3

/* The score: each point of damage to a miracle, more as it nears its fall, the lead itself, and kills. */
static const double DAMAGE_WORTH = 3.34; // tune: 0.1 to 15
static const double PERIL_WORTH = 2.61;  // tune: 0 to 13
static const double LEAD_WORTH = 15.0;   // tune: 0 to 60
static const double KILL_WORTH = 2.92;   // tune: 0 to 13

/* For each step towards the enemy's miracle, up to the abyss and beyond it. */
static const double MELEE_APPROACH = 0.238;  // tune: 0 to 1
static const double MELEE_INVASION = 1.01;   // tune: 0 to 4
static const double ARCHER_APPROACH = 0.609; // tune: 0 to 3
static const double ARCHER_INVASION = 1.42;  // tune: 0 to 3
static const double BAT_APPROACH = 1.58;     // tune: 0 to 5
static const double BAT_INVASION = 0.33;     // tune: 0 to 1
static const double PRIEST_APPROACH = 0.479; // tune: 0 to 1
/* Invasion is worth more to a side that trails, and to one with the larger army. */
static const double TRAILING_URGE = 0.195; // tune: 0 to 8
static const double STRENGTH_URGE = 2.03;  // tune: 0 to 10
static const double LEADING_CALM = 0.0545; // tune: 0 to 4
static const double CLOSING_URGE = 0.805;  // tune: 0 to 20

/* Formation: the cost of a step away from the army or from the enemy, and posts at the abyss's passes. */
static const double PRIEST_COHESION = 0.204; // tune: 0 to 1
static const double ARCHER_HUNT = 0.0202;    // tune: 0 to 1
static const double FLANK_COST = 0.0482;     // tune: 0 to 1
static const double PASS_COVER = 0.0497;     // tune: 0 to 3
static const double PASS_HOLD = 0.264;       // tune: 0 to 3
/* For each enemy, up to two, that is one move from a unit's range, and for one too near for an Archer. */
static const double MELEE_PRESSURE = 0.113;   // tune: 0 to 2
static const double RANGED_PRESSURE = 0.0301; // tune: 0 to 2
static const double CROWDED_ARCHER = 0.519;   // tune: 0 to 4
static const double COHESION = 0.0137;        // tune: 0 to 1
static const double HUNT = 0.424;             // tune: 0 to 1

/* The barracks, from home outwards, and the share of one's worth that is left for each step to it. */
static const double HOME_BARRACK = 20.2; // tune: 0 to 55
static const double NEAR_BARRACK = 1.56; // tune: 0 to 30
static const double FAR_BARRACK = 4.95;  // tune: 0 to 30
static const double ENEMY_BARRACK = 6.1; // tune: 0 to 30
static const double CLAIM_SHARE = 0.484; // tune: 0 to 1
static const double CLAIM_FADE = 0.288;  // tune: 0.02 to 1

/* The share that counts of the enemy's next blows, of the answers to them, and of later dangers. */
static const double CAUTION = 0.738;        // tune: 0 to 2
static const double INITIATIVE = 0.275;     // tune: 0 to 1
static const double MELEE_MENACE = 0.00412; // tune: 0 to 2
static const double RANGED_MENACE = 0.171;  // tune: 0 to 2
static const double PRIEST_MENACE = 0.0235; // tune: 0 to 1
static const double BAT_MENACE = 0.022;     // tune: 0 to 1
static const double WIND_MENACE = 0.0646;   // tune: 0 to 1
static const double FLAME_FEAR = 0.114;     // tune: 0 to 1.5

/* The share of a blow on a miracle that counts in advance: from a unit in range, from one that a Wind
   Blessing would bring there, and from raiders that outnumber the guards. */
static const double SIEGE_SHARE = 0.468;      // tune: 0 to 3
static const double ENEMY_SIEGE_SHARE = 1.57; // tune: 0 to 4
static const double WIND_RAID_SHARE = 0.29;   // tune: 0 to 1
static const double OWN_RAID = 0.364;         // tune: 0 to 2
static const double ENEMY_RAID = 0.304;       // tune: 0 to 2
static const double AIR_RAID = 5.22;          // tune: 0 to 19
static const double RAID_FADE = 0.182;        // tune: 0.1 to 1
static const double GROUND_GUARD = 1.71;      // tune: 0.1 to 4
static const double AIR_GUARD = 4.59;         // tune: 0.1 to 10

/* An artifact that is ready, and what the lasting ones give a unit. */
static const double FLAME_READY = 14.0;       // tune: 0 to 32
static const double WIND_READY = 20.0;        // tune: 0 to 56
static const double LIGHT_READY = 12.0;       // tune: 0 to 33
static const double LIGHT_WORTH = 0.201;      // tune: 0 to 3
static const double SALAMANDER_ARCHER = 2.98; // tune: 0 to 30
static const double SALAMANDER_WORTH = 1.13;  // tune: 0 to 20

#endif
