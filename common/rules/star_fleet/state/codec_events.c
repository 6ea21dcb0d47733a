// Saving and loading the turn's events, less those that the viewer may not know of.
#include "rules/star_fleet/state/codec_local.h"

static void code_shot(Codec *codec, Shot *shot)
{
    sf_code_weapon_type(codec, &shot->type);
    sf_code_load(codec, &shot->load);
    FLAG(shot->seeking);
    FLAG(shot->hit);
    int *numbers[] = {&shot->overload,  &shot->range,       &shot->effective, &shot->ecm,
                      &shot->eccm,      &shot->cloak,       &shot->shift,     &shot->needed,
                      &shot->strength,  &shot->hit_die,     &shot->ecm_die,   &shot->cloak_die,
                      &shot->ecm_share, &shot->cloak_share, &shot->damage};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        CODE(codec, *numbers[i], 0, FAR);
}

static void code_volley(Codec *codec, Absorbed *volley)
{
    AMOUNT(volley->general);
    AMOUNT(volley->specific);
    AMOUNT(volley->shield);
    AMOUNT(volley->armour);
    AMOUNT(volley->internal);
    AMOUNT(volley->shield_left);
}

static void code_event(const Coder *coder, Event *event)
{
    Codec *codec = coder->codec;
    const Battle *battle = coder->battle;
    CODE(codec, event->kind, 0, EVENT_KIND_COUNT - 1);
    CODE(codec, event->impulse, 0, IMPULSES);
    CODE(codec, event->seat, NONE, battle->seats.count - 1);
    CODE(codec, event->ship, NONE, battle->ships.count - 1);
    sf_code_position(codec, &event->at);
    CODE(codec, event->torpedo, 0, LARGE);
    if (event->kind == EVENT_MOVE || event->kind == EVENT_NOT_DONE)
        CODE(codec, event->amount, 0, event->kind == EVENT_MOVE ? MANOEUVRES - 1 : VERB_COUNT - 1);
    else
        CODE(codec, event->amount, -LARGE, LARGE);
    if (event->kind == EVENT_NOT_DONE)
        CODE(codec, event->other, 0, REASON_COUNT - 1);
    else
        CODE(codec, event->other, -LARGE, LARGE);
    // Most events are moves, which use none of the remaining fields.
    if (event->kind == EVENT_MOVE || event->kind == EVENT_FLIGHT) {
        event->weapon = event->shield = event->box = NONE;
        return;
    }
    bool names_weapon = event->kind == EVENT_FIRE || event->kind == EVENT_LAUNCH;
    CODE(codec, event->weapon, names_weapon ? 0 : NONE,
         event->ship == NONE ? NONE : MOST_WEAPONS - 1);
    CODE(codec, event->shield, NONE, SHIELDS - 1);
    CODE(codec, event->box, NONE, BOX_KINDS - 1);
    sf_code_target(coder, &event->target);
    CODE(codec, event->first_die, 0, INT32_MAX);
    sf_code_numbers(codec, event->dice, COUNT_OF(event->dice), 6);
    if (sf_event_has_shot(event->kind))
        code_shot(codec, event->shot = event->shot ? event->shot : NEW(codec->arena, Shot));
    codec->failed |= event->kind == EVENT_STRIKE && !sf_is_plasma(event->shot->type);
    if (event->kind == EVENT_VOLLEY)
        code_volley(codec,
                    event->volley = event->volley ? event->volley : NEW(codec->arena, Absorbed));
}

static bool is_visible(const Coder *coder, const Event *event)
{
    return SF_EVENTS[event->kind].audience == AUDIENCE_PUBLIC || sf_may_know(coder, event->seat);
}

void sf_code_events(const Coder *coder)
{
    Codec *codec = coder->codec;
    Events *events = &coder->battle->events;
    int visible = 0;
    FOR_EACH (const Event, event, *events)
        visible += is_visible(coder, event);
    if (codec->reading)
        CODE_LIST(codec, *events);
    else
        AMOUNT(visible);
    FOR_EACH (Event, event, *events)
        if (is_visible(coder, event))
            code_event(coder, event);
}
