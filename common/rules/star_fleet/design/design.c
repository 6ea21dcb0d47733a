// Finding and naming a design's weapons.
#include "rules/star_fleet/design/design.h"

const char *const SF_TURN_CATEGORIES[] = {"AA", "A", "B", "C", "D", "E", "F", NULL};

WeaponSet sf_plasma_tubes(const Design *design)
{
    WeaponSet tubes = 0;
    FOR_EACH_WEAPON (tube, design->fitted & ALL_TUBES)
        if (sf_is_plasma(design->weapons[tube].type))
            tubes |= WEAPON_BIT(tube);
    return tubes;
}

WeaponSet sf_weapons_of_type(const Design *design, WeaponType type)
{
    WeaponSet weapons = 0;
    FOR_EACH_WEAPON (weapon, design->fitted)
        if (design->weapons[weapon].type == type)
            weapons |= WEAPON_BIT(weapon);
    return weapons;
}

const char *sf_weapon_name(Arena *arena, int weapon)
{
    return weapon < MOST_TUBES ? text_format(arena, "%c", 'A' + weapon)
                               : text_format(arena, "%d", weapon - MOST_TUBES + 1);
}

const char *sf_weapon_title(Arena *arena, const Design *design, int weapon)
{
    return text_format(arena, "%s %s", sf_mount_title(design->weapons[weapon].type),
                       sf_weapon_name(arena, weapon));
}

const char *sf_weapon_names(Arena *arena, WeaponSet weapons)
{
    Texts names = {0};
    FOR_EACH_WEAPON (first, weapons) {
        int last = first;
        while (first >= MOST_TUBES && (weapons & WEAPON_BIT(last + 1)))
            last++;
        const char *name = sf_weapon_name(arena, first);
        if (last > first + 1) {
            name = text_format(arena, "%s-%s", name, sf_weapon_name(arena, last));
            first = last;
        }
        *APPEND(arena, names) = name;
    }
    return text_join(arena, names, " ", " ");
}
