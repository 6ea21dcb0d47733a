// Picking a fleet for the muster: at random from what the seat can afford, in line abreast. A
// prompt suggests such a fleet, and the bot fields one.
#include "rules/full_thrust/report/report.h"

#include <string.h>

#include "rules/full_thrust/state/orders.h"

enum { SPACING = 4, OPENING_SPEED = 4 };

static bool can_fight(const Design *design)
{
    FOR_EACH (const System, system, design->systems)
        if (ft_is_gun(system) || ft_is_launcher(system) || system->kind == SYSTEM_TRANSMITTER ||
            system->fighters)
            return !design->installation;
    return false;
}

static const Design *pick(Arena *arena, const Battle *battle, Dice *dice, int budget, int hulls)
{
    Numbers choices = {0};
    for (int any = 0; any <= 1 && choices.count == 0; any++)
        FOR_EACH (const Design, design, battle->designs)
            if (ft_whole_cost(design) <= budget && design->craft.count < hulls &&
                (any || can_fight(design)))
                *APPEND(arena, choices) = INDEX_IN(battle->designs, design);
    if (choices.count == 0)
        return NULL;
    return &battle->designs.items[choices.items[dice_lot(dice, choices.count)]];
}

static int within(int length, int low, int high)
{
    return larger(low, smaller(high, length));
}

const char *ft_suggested_fleet(Arena *arena, const Battle *battle, int number, Dice *dice)
{
    Text orders = {arena};
    const Seat *seat = &battle->seats.items[number];
    Point middle = {(seat->zone_low.x + seat->zone_high.x) / 2,
                    (seat->zone_low.y + seat->zone_high.y) / 2};
    int course = clock_toward(middle, (Point){0});
    int budget = seat->budget;
    int hulls = MOST_MUSTERED / battle->seats.count;
    const Design *design;
    for (int count = 0; (design = pick(arena, battle, dice, budget, hulls)); count++) {
        Point at = point_toward(middle, clock_turn(course, count % 2 ? 3 : -3),
                                (count + 1) / 2 * SPACING * MU);
        at = (Point){within(at.x, seat->zone_low.x, seat->zone_high.x),
                     within(at.y, seat->zone_low.y, seat->zone_high.y)};
        text_add(&orders, "%s %c%d: %s at %s course %d speed %d\n",
                 strlen(design->name) <= 40 ? design->name : "Ship", 'A' + number, count + 1,
                 design->name, point_text(arena, at), course,
                 design->installation ? 0 : OPENING_SPEED);
        budget -= ft_whole_cost(design);
        hulls -= 1 + design->craft.count;
    }
    return text_string(&orders);
}
