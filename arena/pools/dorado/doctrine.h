/* The numbers behind every rule of thumb. doctrines.h has sets of them. Lengths are in cells, and not
   squared. */
#ifndef DOCTRINE_H
#define DOCTRINE_H

#include "game.h"

typedef struct {
    /* Power is how much a hero counts when odds are weighed. One of level 0 has roughly 1. */
    float power[CLASSES];
    float power_gain[CLASSES];  /* For each level. */
    float last_breath;          /* The share of its power that a hero has with no hit points left. */
    float spent_skill[CLASSES]; /* The factor for its power while it cannot cast. */

    /* Fighting: combat.h. */
    float least_odds[CLASSES];    /* It fights when its side has this many times the enemy's power. */
    float support;                /* A friend this far from the enemy counts half. */
    float leash;                  /* It chases only enemies this near to its post, */
    float pounce;                 /* or this near to itself. */
    float stand_off[CLASSES];     /* How far from its quarry it wants to be. */
    float hammer_stand_off;       /* The same, for a Hammerguard that can cast. */
    float feared_range[CLASSES];  /* An evading hero keeps this far from an enemy of each class, */
    float fear;                   /* and this much. */
    float pressed_range[CLASSES]; /* It no longer stops to attack when such an enemy is this near. */
    float stake_range;            /* Everyone keeps this far from an enemy's sacrifice. */
    float mine_pull;              /* The steps that it would go out of its way to be mining. */
    float sacrifice_range;        /* A Berserker sacrifices with an enemy this near, */
    float sacrifice_margin;       /* if it is this far outside the reach of all of them. */
    float call_back_fear;         /* A hero is called back if this times the likely damage would kill it. */
    float split_fire;             /* How much each other target in an enemy's reach lessens that damage. */
    float rested;                 /* The share of its hit points with which a hero leaves the fountain. */
    float blink_mana;             /* A Master blinks on a journey if it has this much mana. */
    float hunting_risk;           /* The share of its hit points that a hero will give for a monster. */

    /* Sharing out the mines: belief.h and posts.h. The mines are as camp 0 has them. */
    float mine_worth[MINES];
    float enemy_habit[MINES]; /* How often an unseen enemy is at each. */
    float drift;              /* The rounds in which an unseen enemy goes back to those habits. */
    float mine_radius;        /* A seen enemy this near to a mine is taken to be going there. */
    float horizon;            /* The rounds over which later income loses its worth. */
    float respect;            /* Multiplies the enemy's power. */
    float denial;             /* The worth of the enemy's income, against one's own. */
    float defeat_cost;        /* In gold a round, for being at a mine with too little power. */
    float loyalty;            /* The gold that a change of post must gain. */

    /* Spending: treasury.h. */
    float hire_gain[CLASSES];
    float level_gain[CLASSES];
    float most_hired[CLASSES]; /* Cheap heroes pay at first, but would fill the places that a siege needs. */
    float crowding;            /* How much each hero makes the next less useful. */
    float trip_cost;           /* In gold, for calling a hero back to promote it, */
    float absence_cost;        /* and for each coin that its post would have earned. */
    float impatience;          /* The cost of each coin that must still be saved. */
    float reserve;             /* Gold that is not spent on heroes or levels, */
    float reserve_gain;        /* and more of it for each coin of the army's worth. */
    float spare_gold;          /* With this much, it buys back the dead at once. */

    /* The bases: script.h, commander.h, siege.h and storm.h. */
    float alarm_range;   /* Enemies this near to the base are invaders. */
    float guard;         /* The power to bring home for each unit of theirs, */
    float base_power;    /* less this much. */
    float head_start;    /* The cells that an invader is expected to walk while a defender lands. */
    float front;         /* Defenders wait this far from the base, */
    float sally;         /* and chase invaders that are this near to it. */
    float garrison_lead; /* A lead of this much property, times the base's damage as a share, keeps one more
                            hero home. */
    float guard_rounds; /* A hero that could walk home in this many rounds does so when there are invaders. */
    float war_chest;    /* The gold to keep for call-backs, times the base's damage as a share. */
    float patience;     /* The rounds for which a siege waits for a straggler. */
    float quorum;       /* A siege is given up if the march leaves less than this share of its blows. */
    float lookout_worth;   /* A Scouter watches the way to the base once the enemy has this much property. */
    float race_margin;     /* Besiegers go on if they are this many times as quick as the invaders. */
    float sure_blows;      /* A siege is expected to do this many times the damage of its first blows, */
    float later_blows;     /* and this many more times its odds against the defenders, */
    float walls;           /* among whom the base counts as this much power. */
    float siege_worth;     /* With this much property, it lays siege whatever it expects. */
    float siege_grit;      /* It ends when this share of its blows is left. */
    float base_focus;      /* The base's importance as a target, in power. */
    float volley;          /* This many Berserkers sacrifice before they enter the base's reach. */
    float staying_odds;    /* A Hammerguard needs these odds to stay at an unhurt base between attacks. */
    float sacrifice_share; /* The share of a Berserker's hit points that counts as its first blow. */
    float last_push;       /* One that is beside a base sacrifices if that has fewer hit points than this, */
    float despair;         /* or if it has less than this share of its own. */

    /* Judging a position: value.h. */
    float wage;         /* The cost of a round away from its post, as a share of a hero's mining rate. */
    float wound_rounds; /* The rounds of absence that are as bad as losing all hit points. */
    float skill_rounds; /* The same, for being unable to cast. */
    float hold_rounds;  /* The rounds for which a mine is expected to stay with its holder. */
    float haste;        /* The factor for the wage of a hero on its way to the rally point. */
    float thrift;       /* The worth of each hit point that a besieger's mana could take from the base. */
    float base_hp_gold; /* The worth of a base's hit point. */

    /* The opening, and limits that make the lower rungs. */
    float opening[CLASSES]; /* The heroes of each class that are hired in the first round. */
    float first_levels;     /* The levels that the first of them gets in the second round. */
    float most_worth;       /* Of the army. */
    float known_mines;      /* It uses only this many mines, those of the most worth. */
    float skills;           /* Whether heroes cast at all. */
} Doctrine;

static inline float fresh_power(const Doctrine *doctrine, const Unit *hero) {
    return doctrine->power[hero->kind] + doctrine->power_gain[hero->kind] * hero->level;
}

static inline float health(const Unit *hero) {
    return least((float)(hero->hp + hero->stake) / hero->full_hp, 1);
}

static inline float wounded_power(const Doctrine *doctrine, const Unit *hero) {
    return fresh_power(doctrine, hero) * (doctrine->last_breath + (1 - doctrine->last_breath) * health(hero));
}

static inline float total_power(const Doctrine *doctrine, const Game *game, Units heroes) {
    float power = 0;
    for (EACH(slot, heroes)) power += wounded_power(doctrine, &game->units[slot]);
    return power;
}

/* The rounds that a hero needs to get to a post, with the wait to return if it is dead. */
static inline float rounds_to(const Game *game, int slot, int post) {
    static const float PACES[CLASSES] = {4.8f, 3.4f, 4.8f, 5.7f};
    const Unit *hero = &game->units[slot];
    bool alive = has(game->alive, slot);
    float way = distance(alive ? hero->cell : BASE_CELLS[camp_of(slot)], post_cell(camp_of(slot), post));
    return positive_part(way - 4) / PACES[hero->kind] + (alive ? 0 : hero->returns + 1 - game->round);
}

#endif
