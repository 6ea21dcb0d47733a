// A class of ship, as its record sheet has it.
#pragma once

#include "rules/star_fleet/design/boxes.h"
#include "rules/star_fleet/design/hex.h"
#include "rules/star_fleet/design/weapon_types.h"

enum { MOST_BPV = 10000 };

// One weapon, as it is mounted on a ship.
typedef struct {
    WeaponType type;
    Arc arc;
    const char *arc_names;
} Weapon;

// A weapon's number gives its name: the tubes A to L come first, then phasers 1 to 36. A "tube"
// is any lettered weapon, whether it is a heavy weapon or a plasma launcher.
enum { MOST_TUBES = 12, MOST_PHASERS = 36, MOST_WEAPONS = MOST_TUBES + MOST_PHASERS };

// A bit for each weapon.
typedef uint64_t WeaponSet;

#define WEAPON_BIT(weapon) ((WeaponSet)1 << (weapon))
#define ALL_WEAPONS (WEAPON_BIT(MOST_WEAPONS) - 1)
#define ALL_TUBES (WEAPON_BIT(MOST_TUBES) - 1)
#define ALL_PHASERS (ALL_WEAPONS - ALL_TUBES)

// The first weapon in the set whose number is `from` or more; or NONE.
static inline int sf_next_weapon(WeaponSet set, int from)
{
    return set >> from ? from + __builtin_ctzll(set >> from) : NONE;
}

#define FOR_EACH_WEAPON(weapon, set)                                                               \
    for (int weapon = sf_next_weapon(set, 0); weapon != NONE;                                      \
         weapon = sf_next_weapon(set, weapon + 1))

enum { TURN_CATEGORIES = 7 };

extern const char *const SF_TURN_CATEGORIES[]; // "AA" to "F". Ends with NULL.

typedef struct {
    const char *name;
    int bpv, size;
    int move_cost; // Power for one hex.
    int turn_category;
    int shields[SHIELDS];
    int armour;
    int cloak;     // Its cost in power, or 0 without one.
    int explosion; // The damage that it does when it is destroyed.
    int boxes[BOX_KINDS];
    int tracks[TRACKS][MOST_TRACK]; // The number in each box, best box first.
    WeaponSet fitted;
    Weapon weapons[MOST_WEAPONS];
} Design;

WeaponSet sf_plasma_tubes(const Design *design);
WeaponSet sf_weapons_of_type(const Design *design, WeaponType type);

const char *sf_weapon_name(Arena *arena, int weapon);                        // "A" or "3"
const char *sf_weapon_title(Arena *arena, const Design *design, int weapon); // "tube A"
const char *sf_weapon_names(Arena *arena, WeaponSet weapons);                // "A B 1-4"
