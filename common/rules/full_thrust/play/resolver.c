#include "rules/full_thrust/play/resolver.h"

Event *ft_record(Resolver *resolver, EventKind kind)
{
    Event *event = APPEND(resolver->arena, resolver->battle->events);
    *event = ft_event(kind);
    return event;
}

Event *ft_record_mount(Resolver *resolver, EventKind kind, int ship, int system)
{
    Event *event = ft_record(resolver, kind);
    event->ship = ship;
    event->system = system;
    return event;
}

Event *ft_record_group(Resolver *resolver, EventKind kind, int group)
{
    Event *event = ft_record(resolver, kind);
    event->group = group;
    return event;
}

Event *ft_record_failure(Resolver *resolver, int ship, int system, Reason reason)
{
    Event *event = ft_record_mount(resolver, EVENT_FAIL, ship, system);
    event->reason = (int)reason;
    return event;
}

static int show_die(Resolver *resolver, Event *event, int face)
{
    if (event->dice.count == 0)
        event->first_die = resolver->dice->thrown;
    return *APPEND(resolver->arena, event->dice) = face;
}

int ft_roll(Resolver *resolver, Event *event)
{
    return show_die(resolver, event, dice_roll(resolver->dice));
}

int ft_draw_lot(Resolver *resolver, Numbers candidates)
{
    if (candidates.count == 1)
        return candidates.items[0];
    Event *event = ft_record(resolver, EVENT_LOT);
    event->count = candidates.count;
    int drawn = dice_lot(resolver->dice, candidates.count);
    show_die(resolver, event, drawn + 1);
    return candidates.items[drawn];
}
