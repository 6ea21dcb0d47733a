// The star map, as marks for a report.
#include "rules/campaign/report/report.h"

#include "rules/campaign/orders/orders.h"

static Point place_of(const War *war, int star)
{
    return (Point){war->stars.items[star].at.column, war->stars.items[star].at.row};
}

// A force on a leg is shown halfway, or as near to that as a hex allows.
static Point whereabouts(const War *war, const Force *force)
{
    if (force->star != NONE)
        return place_of(war, force->star);
    Point from = place_of(war, force->from);
    Point to = place_of(war, force->to);
    return (Point){(from.x + to.x) / 2, (from.y + to.y) / 2};
}

static void draw_forces(Arena *arena, const War *war, const Power *power, Report *report)
{
    FOR_EACH (const Force, force, power->forces) {
        Point at = whereabouts(war, force);
        *APPEND(arena, report->map) = (Mark){MARK_UNIT, force->name, power->name, at};
        Stops stops = war_timetable(arena, war, force);
        FOR_EACH (const Stop, stop, stops) {
            *APPEND(arena, report->tracks) = (Track){power->name, at, place_of(war, stop->star)};
            at = place_of(war, stop->star);
        }
    }
}

static void draw_contacts(Arena *arena, const WarFacts *facts, int star, Report *report)
{
    const War *war = &facts->war;
    Sighting sighting = war_last_seen(arena, facts, star);
    FOR_EACH (const Contact, contact, sighting.contacts) {
        const char *name = text_count(arena, war_ship_count(contact->strength), "ship");
        if (sighting.week < war_story_week(war))
            name = text_format(arena, "%s, week %d", name, sighting.week);
        *APPEND(arena, report->map) =
            (Mark){MARK_UNIT, name, war_seat_name(war, contact->seat), place_of(war, star)};
    }
}

void war_draw_map(Arena *arena, const WarFacts *facts, Report *report)
{
    const War *war = &facts->war;
    report->on_hexes = true;
    FOR_EACH (const Star, star, war->stars) {
        int number = INDEX_IN(war->stars, star);
        *APPEND(arena, report->map) =
            (Mark){star->base ? MARK_BASE : MARK_STAR, star->name, war_seat_name(war, star->owner),
                   place_of(war, number)};
        if (!war_fog_is_lifted(facts))
            draw_contacts(arena, facts, number, report);
    }
    FOR_EACH (const Power, power, war->powers)
        draw_forces(arena, war, power, report);
}
