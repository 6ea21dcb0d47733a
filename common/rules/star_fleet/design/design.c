#include "rules/star_fleet/design/design.h"

#define AS_KEY(kind, key, title) key,
#define AS_TITLE(kind, key, title) title,

const char *const SF_BOX_KEYS[] = {SF_BOX_KINDS(AS_KEY) NULL};
const char *const SF_BOX_TITLES[] = {SF_BOX_KINDS(AS_TITLE) NULL};

const char *const SF_WEAPON_KEYS[] = {"ph-1",     "ph-2",     "ph-3",   "plasma-r",  "plasma-s",
                                      "plasma-g", "plasma-f", "photon", "disruptor", NULL};
const char *const SF_WEAPON_TITLES[] = {"ph-1",   "ph-2",   "ph-3",   "type R",    "type S",
                                        "type G", "type F", "photon", "disruptor", NULL};

const char *const SF_TURN_CATEGORIES[] = {"AA", "A", "B", "C", "D", "E", "F", NULL};

WeaponSet sf_plasma_tubes(const Design *design)
{
    WeaponSet tubes = 0;
    FOR_EACH_WEAPON (tube, design->fitted & ALL_TUBES)
        if (sf_is_plasma(design->weapons[tube].type))
            tubes |= WEAPON_BIT(tube);
    return tubes;
}

const char *sf_weapon_name(Arena *arena, int weapon)
{
    return weapon < MOST_TUBES ? text_format(arena, "%c", 'A' + weapon)
                               : text_format(arena, "%d", weapon - MOST_TUBES + 1);
}

const char *sf_weapon_title(Arena *arena, const Design *design, int weapon)
{
    WeaponType type = design->weapons[weapon].type;
    const char *kind = sf_is_plasma(type) ? "tube" : SF_WEAPON_TITLES[type];
    return text_format(arena, "%s %s", sf_is_phaser(type) ? "phaser" : kind,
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

const char *sf_power_text(Arena *arena, int power)
{
    int hundredths = (power % POINT * 100 + POINT / 2) / POINT;
    if (hundredths == 0)
        return text_format(arena, "%d", power / POINT);
    return hundredths % 10 ? text_format(arena, "%d.%02d", power / POINT, hundredths)
                           : text_format(arena, "%d.%d", power / POINT, hundredths / 10);
}
