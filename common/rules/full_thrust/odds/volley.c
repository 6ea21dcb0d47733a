#include "rules/full_thrust/odds/volley.h"

#include "rules/full_thrust/odds/gun.h"
#include "rules/full_thrust/play/gunnery.h"

// Enough to follow a beam die through its longest chain of re-rolls.
enum { MOST_TRIALS = 500 };

// Armour and hull are lost together, so there is a list of hull losses for each loss of armour.
typedef struct {
    Arena *arena;
    const Ship *target;
    Chances *by_armour;
    double damage;
} Volley;

static void throw_die(Volley *volley, DieOutcomes outcomes)
{
    Arena *arena = volley->arena;
    const Ship *target = volley->target;
    Chances *after = arena_allocate(arena, (size_t)target->armour + 1, sizeof(Chances));
    FOR_EACH (const DieOutcome, outcome, outcomes) {
        volley->damage += outcome->chance * (outcome->blunt + outcome->penetrating);
        for (int armour = 0; armour <= target->armour; armour++) {
            int stopped = smaller(target->armour - armour, outcome->blunt);
            int more = outcome->penetrating + outcome->blunt - stopped;
            Chances before = volley->by_armour[armour];
            for (int hull = 0; hull < before.count; hull++)
                chances_add(arena, &after[armour + stopped], smaller(target->hull, hull + more),
                            outcome->chance * before.items[hull]);
        }
    }
    volley->by_armour = after;
}

VolleyOdds ft_volley_odds(Arena *arena, const Ship *ship, Numbers guns, const Ship *target)
{
    Volley volley = {arena, target,
                     arena_allocate(arena, (size_t)target->armour + 1, sizeof(Chances))};
    volley.by_armour[0] = chances_certain(arena, 0);
    FOR_EACH (const int, mount, guns) {
        const System *gun = &ship->design.systems.items[*mount];
        GunDice dice = ft_gun_dice(gun, ship->at, target->at);
        DieOutcomes outcomes =
            ft_die_outcomes(arena, gun, dice.needed, ft_screen_level(target), MOST_TRIALS);
        for (int die = 0; die < dice.count; die++)
            throw_die(&volley, outcomes);
    }
    VolleyOdds odds = {volley.damage};
    for (int armour = 0; armour <= target->armour; armour++)
        chances_add_case(arena, &odds.hull, volley.by_armour[armour], 1);
    return odds;
}
