// A ship's shields after each event that changed them, for a replay.
//
// An enveloping hit is recorded only as a total. What all such hits took from each shield follows
// from how the shields stand now, so one alone is known exactly. Several are shared out by the
// rule.
#include "rules/star_fleet/advice/advice_local.h"

#include "rules/star_fleet/play/damage.h"

typedef struct {
    int left[SHIELDS];
    int owed[SHIELDS]; // Yet to be lost to enveloping hits.
} ShieldHistory;

// The boxes gained by the one shield that the event names, which are negative for a hit.
static int change_in(const Event *event)
{
    return event->kind == EVENT_REPAIR ? event->amount : -event->volley->shield;
}

// Which shield was reinforced is secret. It is taken to be one that lost little, and yet stood.
static int likeliest_spared(const Ship *ship, const ShieldHistory *history,
                            const int losses[SHIELDS])
{
    int spared = NONE;
    int least = 0;
    for (int shield = 0; shield < SHIELDS; shield++) {
        int later =
            history->owed[shield] - losses[shield] + MOST_BOXES * (ship->shields[shield] == 0);
        if (losses[shield] > 0 && (spared == NONE || later < least ||
                                   (later == least && losses[shield] < losses[spared]))) {
            spared = shield;
            least = later;
        }
    }
    return spared;
}

static void envelop(const Ship *ship, const Event *event, bool is_last, ShieldHistory *history)
{
    int losses[SHIELDS];
    sf_spread_enveloping(history->left, event->amount - event->volley->general, losses);
    int excess = -event->volley->shield;
    for (int shield = 0; shield < SHIELDS; shield++) {
        losses[shield] =
            is_last ? history->owed[shield] : smaller(losses[shield], history->owed[shield]);
        excess += losses[shield];
    }
    for (; excess > 0 && !is_last; excess--) {
        int spared = likeliest_spared(ship, history, losses);
        if (spared == NONE)
            break;
        losses[spared]--;
    }
    for (int shield = 0; shield < SHIELDS; shield++) {
        history->left[shield] -= losses[shield];
        history->owed[shield] -= losses[shield];
    }
}

void sf_advise_shields(const Adviser *adviser, const Field *question, Value *answer)
{
    const Ship *ship = adviser->ship;
    const Events *events = &adviser->battle->events;
    int first = field_number(field_at(question, "first_event"), 0, events->count);
    ShieldHistory history;
    for (int shield = 0; shield < SHIELDS; shield++) {
        history.left[shield] =
            field_number(field_item(field_at(question, "before"), shield), 0, MOST_BOXES);
        history.owed[shield] = history.left[shield] - ship->shields[shield];
    }
    Numbers changes = {0};
    int last_enveloping = NONE;
    for (int number = first; number < events->count; number++) {
        const Event *event = &events->items[number];
        if (event->ship != adviser->number ||
            (event->kind != EVENT_VOLLEY && (event->kind != EVENT_REPAIR || event->shield == NONE)))
            continue;
        *APPEND(adviser->arena, changes) = number;
        if (event->shield == NONE)
            last_enveloping = number;
        else
            history.owed[event->shield] += change_in(event);
    }
    Value *list = value_put(answer, "changes", VALUE_LIST);
    FOR_EACH (const int, number, changes) {
        const Event *event = &events->items[*number];
        if (event->shield == NONE)
            envelop(ship, event, *number == last_enveloping, &history);
        else
            history.left[event->shield] += change_in(event);
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_number(object, "event", *number);
        Value *shields = value_put(object, "shields", VALUE_LIST);
        for (int shield = 0; shield < SHIELDS; shield++)
            value_put_number(shields, NULL, history.left[shield]);
    }
}
