#include "rules/full_thrust/events.h"

#define FIELD(name, meaning)                                                                       \
    {                                                                                              \
#name, offsetof(Event, name), meaning                                                      \
    }

// A system comes after its ship, which bounds it.
const EventField FT_EVENT_FIELDS[] = {
    FIELD(seat, MEANS_SEAT),
    FIELD(ship, MEANS_SHIP),
    FIELD(system, MEANS_SYSTEM),
    FIELD(marker, MEANS_MARKER),
    FIELD(target, MEANS_SHIP),
    FIELD(target_system, MEANS_TARGET_SYSTEM),
    FIELD(target_marker, MEANS_MARKER),
    FIELD(window, MEANS_WINDOW),
    FIELD(range, MEANS_LENGTH),
    FIELD(screen, MEANS_NUMBER),
    FIELD(needed, MEANS_NUMBER),
    FIELD(count, MEANS_NUMBER),
    FIELD(damage, MEANS_NUMBER),
    FIELD(armour, MEANS_NUMBER),
    FIELD(hull, MEANS_NUMBER),
    FIELD(course, MEANS_NUMBER),
    FIELD(speed, MEANS_NUMBER),
    FIELD(old_speed, MEANS_NUMBER),
    FIELD(port, MEANS_NUMBER),
    FIELD(starboard, MEANS_NUMBER),
    FIELD(first_die, MEANS_NUMBER),
    {0},
};

const char *const FT_EVENT_NAMES[EVENT_KIND_COUNT] = {
    [EVENT_STANDING] = "standing", [EVENT_INITIATIVE] = "initiative",
    [EVENT_LOT] = "lot",           [EVENT_FIRST] = "first",
    [EVENT_LAUNCH] = "launch",     [EVENT_TRANSMIT] = "transmit",
    [EVENT_MOVE] = "move",         [EVENT_WITHDRAW] = "withdraw",
    [EVENT_TARGET] = "target",     [EVENT_ASSIGN] = "assign",
    [EVENT_REVEAL] = "reveal",     [EVENT_BROKEN] = "broken-declaration",
    [EVENT_DEFEND] = "defend",     [EVENT_WASTED] = "wasted",
    [EVENT_BURST] = "burst",       [EVENT_PLASMA] = "plasma",
    [EVENT_LOCK_ON] = "lock-on",   [EVENT_MISSILES] = "missiles",
    [EVENT_FIRE] = "fire",         [EVENT_NO_SHOT] = "no-shot",
    [EVENT_DAMAGE] = "damage",     [EVENT_DESTROYED] = "destroyed",
    [EVENT_NEEDLED] = "needled",   [EVENT_THRESHOLD] = "threshold",
    [EVENT_CHECK] = "check",       [EVENT_REPAIR] = "repair",
    [EVENT_SCORE] = "score",
};

int *ft_event_number(const Event *event, const EventField *field)
{
    return (int *)((const char *)event + field->offset);
}

Event ft_event(EventKind kind)
{
    Event event = {.kind = kind};
    for (const EventField *field = FT_EVENT_FIELDS; field->name; field++)
        *ft_event_number(&event, field) = NONE;
    return event;
}
