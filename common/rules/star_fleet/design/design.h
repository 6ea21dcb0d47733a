// A class of ship, as its record sheet has it.
#pragma once

#include "rules/ruleset.h"
#include "rules/star_fleet/design/hex.h"

// Power is counted in twelfths, so that every movement cost comes out whole.
enum { POINT = 12 };

enum { MOST_BOXES = 200, MOST_BPV = 10000, MOST_TRACK = 12 };

// Each kind, its name in files and views, and its name in reports.
#define SF_BOX_KINDS(KIND)                                                                         \
    KIND(LEFT_WARP, "lw", "left warp")                                                             \
    KIND(RIGHT_WARP, "rw", "right warp")                                                           \
    KIND(CENTRE_WARP, "cw", "centre warp")                                                         \
    KIND(IMPULSE, "impulse", "impulse")                                                            \
    KIND(APR, "apr", "APR")                                                                        \
    KIND(BATTERY, "battery", "battery")                                                            \
    KIND(FORWARD_HULL, "fh", "forward hull")                                                       \
    KIND(AFT_HULL, "ah", "aft hull")                                                               \
    KIND(CENTRE_HULL, "ch", "centre hull")                                                         \
    KIND(CARGO, "cargo", "cargo")                                                                  \
    KIND(BRIDGE, "bridge", "bridge")                                                               \
    KIND(FLAG, "flag", "flag bridge")                                                              \
    KIND(AUXCON, "auxcon", "auxiliary control")                                                    \
    KIND(EMERGENCY, "emer", "emergency bridge")                                                    \
    KIND(LAB, "lab", "lab")                                                                        \
    KIND(TRANSPORTER, "trans", "transporter")                                                      \
    KIND(TRACTOR, "tractor", "tractor")                                                            \
    KIND(SHUTTLE, "shuttle", "shuttle")                                                            \
    KIND(PROBE, "probe", "probe")                                                                  \
    KIND(EXCESS, "excess", "excess damage")                                                        \
    /* The rest are not listed under a file's "boxes". No ship has drones, but the chart does. */  \
    KIND(DRONE, "drone", "drone")                                                                  \
    KIND(SENSOR, "sensor", "sensor")                                                               \
    KIND(SCANNER, "scanner", "scanner")                                                            \
    KIND(DAMCON, "damcon", "damage control")

#define AS_BOX(kind, key, title) BOX_##kind,
typedef enum { SF_BOX_KINDS(AS_BOX) BOX_KINDS } Box;

enum { LISTED_BOXES = BOX_EXCESS + 1, TRACKS = 3 };

extern const char *const SF_BOX_KEYS[];
extern const char *const SF_BOX_TITLES[];

typedef enum {
    PHASER_1,
    PHASER_2,
    PHASER_3,
    PLASMA_R,
    PLASMA_S,
    PLASMA_G,
    PLASMA_F,
    PHOTON,
    DISRUPTOR,
    WEAPON_TYPES
} WeaponType;

extern const char *const SF_WEAPON_KEYS[];   // "plasma-r"
extern const char *const SF_WEAPON_TITLES[]; // "type R"

static inline bool sf_is_phaser(WeaponType type)
{
    return type <= PHASER_3;
}

static inline bool sf_is_plasma(WeaponType type)
{
    return type >= PLASMA_R && type <= PLASMA_F;
}

typedef struct {
    WeaponType type;
    Arc arc;
    const char *arc_names;
} Weapon;

// A weapon's number gives its name: the tubes A to L come first, then phasers 1 to 36.
enum { MOST_TUBES = 12, MOST_PHASERS = 36, MOST_WEAPONS = MOST_TUBES + MOST_PHASERS };

// A bit for each weapon.
typedef uint64_t WeaponSet;

#define WEAPON_BIT(weapon) ((WeaponSet)1 << (weapon))
#define ALL_WEAPONS (WEAPON_BIT(MOST_WEAPONS) - 1)
#define ALL_TUBES (WEAPON_BIT(MOST_TUBES) - 1)
#define ALL_PHASERS (ALL_WEAPONS - ALL_TUBES)

// The first of the set from a number on, or NONE.
static inline int sf_next_weapon(WeaponSet set, int from)
{
    return set >> from ? from + __builtin_ctzll(set >> from) : NONE;
}

#define FOR_EACH_WEAPON(weapon, set)                                                               \
    for (int weapon = sf_next_weapon(set, 0); weapon != NONE;                                      \
         weapon = sf_next_weapon(set, weapon + 1))

enum { TURN_CATEGORIES = 7 };

extern const char *const SF_TURN_CATEGORIES[];

typedef struct {
    const char *name;
    int bpv, size;
    int move_cost; // Power for one hex.
    int turn_category;
    int shields[SHIELDS];
    int armour;
    int cloak; // Its cost in power, or 0 without one.
    int explosion;
    int boxes[BOX_KINDS];
    int tracks[TRACKS][MOST_TRACK]; // Sensor, scanner and damage control, best box first.
    WeaponSet fitted;
    Weapon weapons[MOST_WEAPONS];
} Design;

// The designs in a ship, fleet or scenario file, or in a list of ships and fleets.
Fields sf_design_fields(const Field *field);
bool sf_read_design(const Field *field, Design *design);
bool sf_claims_ships(Arena *arena, const Value *file);

WeaponSet sf_plasma_tubes(const Design *design);

// "A" or "3"; "tube A" or "phaser 3"; "A B 1-4".
const char *sf_weapon_name(Arena *arena, int weapon);
const char *sf_weapon_title(Arena *arena, const Design *design, int weapon);
const char *sf_weapon_names(Arena *arena, WeaponSet weapons);

// "2", "1.5" or "0.67".
const char *sf_power_text(Arena *arena, int power);
