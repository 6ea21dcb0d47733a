// Events as JSON.
#include "rules/star_fleet/report/report.h"

#include "rules/star_fleet/orders/write.h"

static void put_figure(Value *object, const char *name, int figure)
{
    Texts switches =
        texts_of(CHOICES("auto", "on", "held", "cloaked", "high_energy_turn", "mid_impulse"));
    if (texts_find(switches, name) != NONE)
        value_put_truth(object, name, figure);
    else
        value_put_number(object, name, figure);
}

static void put_shot(const Shot *shot, Value *object, Value *dice)
{
    value_put_text(object, "weapon_type", SF_WEAPONS[shot->type]->key);
    value_put_text(object, "load", SF_LOAD_NAMES[shot->load]);
    if (!shot->seeking) {
        value_put_number(object, "range", shot->range);
        value_put_number(object, "effective", shot->effective);
    }
    if (shot->needed)
        value_put_number(object, "needed", shot->needed);
    value_put_truth(object, "hit", shot->hit);
    value_put_number(object, "strength", shot->strength);
    value_put_number(object, "ecm", shot->ecm);
    value_put_number(object, "eccm", shot->eccm);
    value_put_number(object, "shift", shot->shift);
    value_put_number(object, "ecm_share", (double)shot->ecm_share / WHOLE_SHARE);
    value_put_number(object, "cloak_share", (double)shot->cloak_share / WHOLE_SHARE);
    value_put_number(object, "damage", shot->damage);
    const int thrown[] = {shot->hit_die, shot->ecm_die, shot->cloak_die};
    for (int i = 0; i < COUNT_OF(thrown); i++)
        if (thrown[i])
            value_put_number(dice, NULL, thrown[i]);
}

static void put_volley(const Absorbed *volley, Value *object)
{
    value_put_number(object, "general", volley->general);
    value_put_number(object, "reinforcement", volley->specific);
    value_put_number(object, "shield_boxes", volley->shield);
    value_put_number(object, "armour", volley->armour);
    value_put_number(object, "internals", volley->internal);
}

static void put_subjects(Arena *arena, const Battle *battle, const Event *event, Value *object)
{
    if (event->seat != NONE)
        value_put_text(object, "seat", battle->seats.items[event->seat].name);
    if (event->ship != NONE)
        value_put_text(object, "ship", battle->ships.items[event->ship].name);
    if (event->torpedo)
        value_put_text(object, "torpedo", text_format(arena, "P%d", event->torpedo));
    if (event->ship != NONE || event->torpedo)
        sf_put_position(arena, object, event->at);
    if (event->weapon != NONE)
        value_put_text(object, "weapon", sf_weapon_name(arena, event->weapon));
    if (event->target.kind != TARGET_NONE)
        value_put_text(object, "target", sf_target_name(arena, battle, event->target));
    if (event->shield != NONE)
        value_put_number(object, "shield", event->shield + 1);
    if (event->box != NONE)
        value_put_text(object, "box", SF_BOXES[event->box].key);
}

static void put_event(Arena *arena, const Battle *battle, const Event *event, Value *object)
{
    EventKind kind = event->kind;
    value_put_text(object, "type", SF_EVENTS[kind].name);
    value_put_number(object, "turn", battle->events_turn);
    value_put_number(object, "impulse", event->impulse);
    put_subjects(arena, battle, event, object);
    if (SF_EVENTS[kind].amount_name)
        put_figure(object, SF_EVENTS[kind].amount_name, event->amount);
    if (SF_EVENTS[kind].other_name)
        put_figure(object, SF_EVENTS[kind].other_name, event->other);
    if (kind == EVENT_MOVE)
        value_put_text(object, "move", SF_MANOEUVRE_NAMES[event->amount]);
    if (kind == EVENT_NOT_DONE) {
        value_put_text(object, "order", SF_VERBS[event->amount].words);
        value_put_text(object, "reason", SF_REASON_NAMES[event->other]);
    }
    if (event->first_die)
        value_put_number(object, "first_die", event->first_die);
    Value *dice = event->first_die || event->shot ? value_put(object, "dice", VALUE_LIST) : NULL;
    for (int i = 0; dice && i < COUNT_OF(event->dice) && event->dice[i]; i++)
        value_put_number(dice, NULL, event->dice[i]);
    if (event->shot)
        put_shot(event->shot, object, dice);
    if (event->volley)
        put_volley(event->volley, object);
}

void sf_put_events(Arena *arena, const Battle *battle, Value *list)
{
    FOR_EACH (const Event, event, battle->events)
        put_event(arena, battle, event, value_put(list, NULL, VALUE_OBJECT));
}
