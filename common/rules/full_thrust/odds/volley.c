#include "rules/full_thrust/odds/volley.h"

#include "rules/full_thrust/play/gunnery.h"

// Armour and hull are lost together, so there is a list of hull losses for each loss of armour.
typedef struct {
    Arena *arena;
    const Ship *target;
    Chances *by_armour;
    double damage;
} Volley;

// One way that a gun's die may fall.
typedef struct {
    double chance;
    int blunt;
    Chances penetrating;
} Fall;

static void throw_die(Volley *volley, const Fall *falls, int count)
{
    Arena *arena = volley->arena;
    const Ship *target = volley->target;
    Chances *after = arena_allocate(arena, (size_t)target->armour + 1, sizeof(Chances));
    for (const Fall *fall = falls; fall < falls + count; fall++) {
        volley->damage += fall->chance * (fall->blunt + chances_mean(fall->penetrating));
        for (int armour = 0; armour <= target->armour; armour++) {
            int stopped = smaller(target->armour - armour, fall->blunt);
            Chances before = volley->by_armour[armour];
            for (int hull = 0; hull < before.count; hull++)
                for (int more = 0; more < fall->penetrating.count; more++)
                    chances_add(arena, &after[armour + stopped],
                                smaller(target->hull, hull + more + fall->blunt - stopped),
                                fall->chance * before.items[hull] * fall->penetrating.items[more]);
        }
    }
    volley->by_armour = after;
}

static void throw_beam_dice(Volley *volley, int dice, int screen)
{
    int unscreened[6];
    Fall falls[6];
    for (int face = 1; face <= 6; face++) {
        unscreened[face - 1] = ft_beam_damage(face, 0);
        falls[face - 1] =
            (Fall){1.0 / 6, ft_beam_damage(face, screen), chances_certain(volley->arena, 0)};
    }
    falls[5].penetrating = chances_rerolled_die(volley->arena, unscreened, MOST_REROLLS - 1);
    while (dice-- > 0)
        throw_die(volley, falls, COUNT_OF(falls));
}

static double chance_of_rolling(int needed)
{
    return (7 - needed) / 6.0;
}

static void throw_torpedo(Volley *volley, int needed)
{
    Fall falls[7];
    for (int damage = 0; damage <= 6; damage++) {
        Attack attack = {0};
        ft_add_by_half_rule(&attack, damage);
        falls[damage] =
            (Fall){damage ? chance_of_rolling(needed) / 6 : 1 - chance_of_rolling(needed),
                   attack.blunt, chances_certain(volley->arena, attack.penetrating)};
    }
    throw_die(volley, falls, COUNT_OF(falls));
}

static void throw_needle(Volley *volley)
{
    Fall fall = {.chance = 1};
    chances_add(volley->arena, &fall.penetrating, 0, 1 - chance_of_rolling(NEEDLE_NEEDS));
    chances_add(volley->arena, &fall.penetrating, 1, chance_of_rolling(NEEDLE_NEEDS));
    throw_die(volley, &fall, 1);
}

VolleyOdds ft_volley_odds(Arena *arena, const Ship *ship, Numbers guns, const Ship *target)
{
    Volley volley = {arena, target,
                     arena_allocate(arena, (size_t)target->armour + 1, sizeof(Chances))};
    volley.by_armour[0] = chances_certain(arena, 0);
    FOR_EACH (const int, mount, guns) {
        const System *gun = &ship->design.systems.items[*mount];
        if (gun->kind == SYSTEM_PULSE_TORPEDO)
            throw_torpedo(&volley, ft_torpedo_needs(ship->at, target->at));
        else if (gun->kind == SYSTEM_NEEDLE)
            throw_needle(&volley);
        else
            throw_beam_dice(&volley, ft_gun_dice(gun, ship->at, target->at),
                            gun->kind == SYSTEM_BEAM ? ft_screen_level(target) : 0);
    }
    VolleyOdds odds = {volley.damage};
    for (int armour = 0; armour <= target->armour; armour++)
        chances_add_case(arena, &odds.hull, volley.by_armour[armour], 1);
    return odds;
}
