// Lookups in the table of weapons.
#include "rules/star_fleet/design/weapon_types.h"

#include <stdlib.h>

#define AS_ADDRESS(type) &SF_##type,

const WeaponRules *const SF_WEAPONS[WEAPON_TYPES] = {SF_WEAPON_TABLE(AS_ADDRESS)};

WeaponTypes sf_weapon_types(int revision)
{
    WeaponTypes types = {0};
    for (WeaponType type = 0; type < WEAPON_TYPES; type++)
        if (SF_WEAPONS[type]->since <= revision)
            types.items[types.count++] = type;
    return types;
}

Texts sf_weapon_keys(Arena *arena, const WeaponTypes *types)
{
    Texts keys = {0};
    FOR_EACH (const WeaponType, type, *types)
        *APPEND(arena, keys) = SF_WEAPONS[*type]->key;
    return keys;
}

const char *sf_mount_title(WeaponType type)
{
    switch (SF_WEAPONS[type]->family) {
    case FAMILY_PHASER:
        return "phaser";
    case FAMILY_HEAVY:
        return SF_WEAPONS[type]->title;
    case FAMILY_PLASMA:
        return "tube";
    }
    abort();
}
