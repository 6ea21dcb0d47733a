#include "rules/full_thrust/state/events.h"

// A system comes after its ship, which bounds it.
// clang-format off
#define EVENT_FIELDS(FIELD) \
    FIELD(seat, SEAT) FIELD(ship, SHIP) FIELD(system, SYSTEM) \
    FIELD(marker, MARKER) FIELD(group, GROUP) FIELD(site, SITE) \
    FIELD(planet, PLANET) FIELD(party, PARTY) FIELD(target, SHIP) \
    FIELD(target_system, TARGET_SYSTEM) FIELD(target_marker, MARKER) FIELD(target_group, GROUP) \
    FIELD(window, WINDOW) FIELD(load, LOAD) FIELD(reason, REASON) \
    FIELD(range, LENGTH) FIELD(screen, NUMBER) FIELD(needed, NUMBER) \
    FIELD(count, NUMBER) FIELD(damage, NUMBER) FIELD(armour, NUMBER) \
    FIELD(hull, NUMBER) FIELD(attackers, NUMBER) FIELD(defenders, NUMBER) \
    FIELD(course, NUMBER) FIELD(speed, NUMBER) FIELD(old_speed, NUMBER) \
    FIELD(port, NUMBER) FIELD(starboard, NUMBER) FIELD(first_die, NUMBER)
// clang-format on

#define AS_DESCRIPTION(name, meaning) {#name, offsetof(Event, name), MEANS_##meaning},
#define AS_UNUSED(name, meaning) .name = NONE,
#define AS_NAME(kind, name) name,

const EventField FT_EVENT_FIELDS[] = {EVENT_FIELDS(AS_DESCRIPTION){0}};
const char *const FT_EVENT_NAMES[EVENT_KIND_COUNT] = {FT_EVENT_KINDS(AS_NAME)};

const char *const FT_REASON_NAMES[REASON_COUNT] = {
    [REASON_REACH] = "out-of-reach",        [REASON_MANOEUVRING] = "manoeuvring",
    [REASON_SCREENS] = "screens",           [REASON_NOTHING_THERE] = "nothing-there",
    [REASON_NO_ROOM] = "no-room",           [REASON_DISABLED] = "disabled",
    [REASON_STANDING_BY] = "standing-by",   [REASON_NOT_MATCHED] = "not-matched",
    [REASON_NOT_TOUCHING] = "not-touching",
};

Event ft_event(EventKind kind)
{
    return (Event){.kind = kind, EVENT_FIELDS(AS_UNUSED)};
}

Event *ft_event_at(Event *event, Point at)
{
    event->placed = true;
    event->at = at;
    return event;
}

int *ft_event_number(const Event *event, const EventField *field)
{
    return (int *)((const char *)event + field->offset);
}
