// The table of weapons, and what the description of each must say.
//
// Each weapon is described once, in its own file in weapons/. Ship files, the schema, arming, fire,
// odds, the bot and every report follow from that description.
#pragma once

#include <stdint.h>

#include "rules/star_fleet/design/loads.h"
#include "rules/star_fleet/design/power.h"

// Row X stands for the description SF_X. The numbers are saved and hashed, so add rows only at the
// end, and read nothing into their order.
#define SF_WEAPON_TABLE(ROW)                                                                       \
    ROW(PHASER_1)                                                                                  \
    ROW(PHASER_2)                                                                                  \
    ROW(PHASER_3)                                                                                  \
    ROW(PLASMA_R)                                                                                  \
    ROW(PLASMA_S)                                                                                  \
    ROW(PLASMA_G)                                                                                  \
    ROW(PLASMA_F)                                                                                  \
    ROW(PHOTON)                                                                                    \
    ROW(DISRUPTOR)

#define AS_WEAPON_TYPE(type) type,
typedef enum { SF_WEAPON_TABLE(AS_WEAPON_TYPE) WEAPON_TYPES } WeaponType;

// The weapons of one family share their procedures. Switches on it have no default, so the compiler
// lists the places that a new family must fill in.
typedef enum {
    FAMILY_PHASER, // Numbered. Draws on the capacitor, and reads its damage from a table.
    FAMILY_HEAVY,  // Lettered. Armed on the energy form, and rolls to hit.
    FAMILY_PLASMA  // Lettered. Armed on the energy form, and launched or fired directly.
} WeaponFamily;

// The result on the damage allocation chart that destroys a weapon.
typedef enum { HIT_AS_PHASER, HIT_AS_TORPEDO } HitClass;

// Defined in weapons/shot.h and weapons/arming.h.
typedef struct Shot Shot;
typedef struct Charge Charge;
typedef struct Arming Arming;
typedef struct Payment Payment;

enum { PHASER_COLUMNS = 11 };

typedef struct {
    int ranges[PHASER_COLUMNS + 1];   // The longest effective range of each column. Ends with 0.
    int8_t damage[6][PHASER_COLUMNS]; // By die, then by column.
} PhaserTable;

typedef struct {
    int cost; // The power that one shot takes from the capacitor.
    const PhaserTable *table;
} PhaserRules;

typedef struct {
    const char *const *words; // What orders call all of a ship's weapons of this type.
    const char *arming_rule;  // Cited when it is not yet armed.
    const char *load_fault;   // Follows its name when an order asks for a load that it lacks.
    int most_overload;        // Points that `overload N` may add in all; 0 if it takes no N.
    // One turn of arming or holding. The load that is asked for is one of its own.
    Payment (*pay)(Charge charge, const Arming *asked);
    // What points of reserve power make of a charge. False if they would do nothing.
    bool (*arm_from_reserve)(Charge *charge, int points);
    int (*least_range)(Load load);       // True range.
    int (*die_needed)(const Shot *shot); // The highest die that hits; 0 if it is out of range.
    int (*damage)(const Shot *shot);     // Of a hit.
    int (*feedback)(const Shot *shot);   // The damage that a hit does to the firer.
} HeavyRules;

typedef struct {
    const char *letter; // As in "arm A as G".
    int size;           // A tube can arm its own type, or any of a lower size.
    // True of the type F. It is armed differently from the first turn, is held for nothing in a
    // tube of its own type, and is never fired directly under FP90.0.
    bool is_light;
    int shotgun_yield;         // The type-F torpedoes that it makes as a shotgun.
    int (*warhead)(int hexes); // Its strength after flying so far.
} PlasmaRules;

enum { MOST_ARMING_TURNS = 3, CANNOT_BE_HELD = -1 };

typedef struct {
    int turns;
    int costs[MOST_ARMING_TURNS]; // In points.
} ArmingSchedule;

// The cost of each turn of arming, in points.
// clang-format off
#define ARMING_COSTS(...) {COUNT_OF(((int[]){__VA_ARGS__})), {__VA_ARGS__}}
// clang-format on

typedef struct {
    WeaponFamily family;
    const char *key;   // In files and views: "plasma-r".
    const char *title; // In reports: "type R".
    int since;         // The revision that brought it.
    HitClass hit_class;
    int hit_rank; // One hit in three must fall on the highest rank that is left in its class.

    // For heavy weapons and plasma.
    ArmingSchedule arming;
    int holding_cost; // Points for each turn that it is kept armed, or CANNOT_BE_HELD.
    LoadSet loads;    // Those that it can be armed with, besides the standard one.

    // Only its own family's is filled in.
    PhaserRules phaser;
    HeavyRules heavy;
    PlasmaRules plasma;
} WeaponRules;

// A description is written with its family's macro, and each argument is `.member = value`. A
// member that is left out makes the count of arguments wrong, and one that is given twice is a
// warning, which fails CI, so none can be zero by oversight.
// clang-format off
#define DESCRIBE_PHASER(key, title, since, hit_class, hit_rank, cost, table)                       \
    {.family = FAMILY_PHASER, key, title, since, hit_class, hit_rank, .phaser = {cost, table}}

#define DESCRIBE_HEAVY_WEAPON(key, title, since, hit_class, hit_rank, arming, holding_cost, loads, \
                              words, arming_rule, load_fault, most_overload, pay,                  \
                              arm_from_reserve, least_range, die_needed, damage, feedback)         \
    {.family = FAMILY_HEAVY, key, title, since, hit_class, hit_rank, arming, holding_cost, loads,  \
     .heavy = {words, arming_rule, load_fault, most_overload, pay, arm_from_reserve, least_range,  \
               die_needed, damage, feedback}}

#define DESCRIBE_PLASMA(key, title, since, hit_class, hit_rank, arming, holding_cost, loads,       \
                        letter, size, is_light, shotgun_yield, warhead)                            \
    {.family = FAMILY_PLASMA, key, title, since, hit_class, hit_rank, arming, holding_cost, loads, \
     .plasma = {letter, size, is_light, shotgun_yield, warhead}}
// clang-format on

#define AS_DECLARATION(type) extern const WeaponRules SF_##type;
SF_WEAPON_TABLE(AS_DECLARATION)

extern const WeaponRules *const SF_WEAPONS[WEAPON_TYPES];

static inline bool sf_is_phaser(WeaponType type)
{
    return SF_WEAPONS[type]->family == FAMILY_PHASER;
}

static inline bool sf_is_plasma(WeaponType type)
{
    return SF_WEAPONS[type]->family == FAMILY_PLASMA;
}

// A list for FOR_EACH, which needs no arena.
typedef struct {
    WeaponType items[WEAPON_TYPES];
    int count;
} WeaponTypes;

// The types that a revision has.
WeaponTypes sf_weapon_types(int revision);

// What a ship file calls each of them.
Texts sf_weapon_keys(Arena *arena, const WeaponTypes *types);

// The word before a weapon's letter or number: "phaser", "tube" or "photon".
const char *sf_mount_title(WeaponType type);
