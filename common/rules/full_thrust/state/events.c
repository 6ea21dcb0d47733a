#include "rules/full_thrust/state/events.h"

#include "rules/full_thrust/design/revisions.h"

// Each number of an event, what it stands for, and the revision that brought it. Append-only: the
// order is that of the saved bytes. A system must come after its ship, which bounds it.
#define EVENT_FIELDS(FIELD)                                                                        \
    FIELD(seat, SEAT, FT_FIRST_REVISION)                                                           \
    FIELD(ship, SHIP, FT_FIRST_REVISION)                                                           \
    FIELD(system, SYSTEM, FT_FIRST_REVISION)                                                       \
    FIELD(marker, MARKER, FT_FIRST_REVISION)                                                       \
    FIELD(group, GROUP, FT_FIRST_REVISION)                                                         \
    FIELD(site, SITE, FT_FIRST_REVISION)                                                           \
    FIELD(planet, PLANET, FT_FIRST_REVISION)                                                       \
    FIELD(party, PARTY, FT_FIRST_REVISION)                                                         \
    FIELD(target, SHIP, FT_FIRST_REVISION)                                                         \
    FIELD(target_system, TARGET_SYSTEM, FT_FIRST_REVISION)                                         \
    FIELD(target_marker, MARKER, FT_FIRST_REVISION)                                                \
    FIELD(target_group, GROUP, FT_FIRST_REVISION)                                                  \
    FIELD(window, WINDOW, FT_FIRST_REVISION)                                                       \
    FIELD(load, LOAD, FT_FIRST_REVISION)                                                           \
    FIELD(reason, REASON, FT_FIRST_REVISION)                                                       \
    FIELD(range, LENGTH, FT_FIRST_REVISION)                                                        \
    FIELD(screen, NUMBER, FT_FIRST_REVISION)                                                       \
    FIELD(needed, NUMBER, FT_FIRST_REVISION)                                                       \
    FIELD(count, NUMBER, FT_FIRST_REVISION)                                                        \
    FIELD(damage, NUMBER, FT_FIRST_REVISION)                                                       \
    FIELD(armour, NUMBER, FT_FIRST_REVISION)                                                       \
    FIELD(hull, NUMBER, FT_FIRST_REVISION)                                                         \
    FIELD(attackers, NUMBER, FT_FIRST_REVISION)                                                    \
    FIELD(defenders, NUMBER, FT_FIRST_REVISION)                                                    \
    FIELD(course, NUMBER, FT_FIRST_REVISION)                                                       \
    FIELD(speed, NUMBER, FT_FIRST_REVISION)                                                        \
    FIELD(old_speed, NUMBER, FT_FIRST_REVISION)                                                    \
    FIELD(port, NUMBER, FT_FIRST_REVISION)                                                         \
    FIELD(starboard, NUMBER, FT_FIRST_REVISION)                                                    \
    FIELD(first_die, NUMBER, FT_FIRST_REVISION)

#define AS_DESCRIPTION(name, meaning, since) {#name, offsetof(Event, name), MEANS_##meaning, since},
#define AS_UNUSED(name, meaning, since) .name = NONE,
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

int ft_event_field_count(int revision)
{
    int count = COUNT_OF(FT_EVENT_FIELDS) - 1;
    while (count > 0 && FT_EVENT_FIELDS[count - 1].since > revision)
        count--;
    return count;
}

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
