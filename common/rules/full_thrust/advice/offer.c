// Trying an offer on the parser, to learn how its blanks may be filled.
#include "rules/full_thrust/advice/offer.h"

#include <string.h>

#include "rules/full_thrust/play/gunnery.h"

static const char *with(Arena *arena, const char *pattern, const char *blank, const char *filling)
{
    const char *found = strstr(pattern, blank);
    return found ? text_format(arena, "%.*s%s%s", (int)(found - pattern), pattern, filling,
                               found + strlen(blank))
                 : pattern;
}

static bool is_legal(const Adviser *adviser, const Offer *offer, int amount, Point point,
                     const char *choice)
{
    Arena *arena = adviser->arena;
    const char *order = with(arena, offer->order, "{amount}", text_format(arena, "%d", amount));
    order = with(arena, order, "{point}", point_text(arena, point));
    return ft_order_is_legal(adviser, offer->slot, with(arena, order, "{list}", choice));
}

static bool reaches(const Adviser *adviser, const Offer *offer, Point point)
{
    const Battle *battle = adviser->battle;
    return ft_on_table(battle, point) && !ft_planet_at(battle, point) &&
           (!offer->mount || ft_bears(battle, adviser->ship, offer->mount, offer->reach, point));
}

static Point to_tenths(Point point)
{
    enum { TENTH = MU / 10 };
    return (Point){point.x / TENTH * TENTH, point.y / TENTH * TENTH};
}

// Toward where the nearest enemy is heading, or failing that anywhere in reach.
static Point suggested_point(const Adviser *adviser, const Offer *offer, Point from)
{
    const Ship *enemy = ft_nearest_enemy(adviser->battle, adviser->seat, from);
    Point point = from;
    if (enemy) {
        point = ft_planned_position(adviser, enemy).at;
        if (!ft_within(from, point, offer->reach))
            point = point_along(from, point, offer->reach * MU - MU / 5);
        point = to_tenths(point);
    }
    for (int turn = 0; turn < 24 && !reaches(adviser, offer, point); turn++)
        point = to_tenths(point_toward(from, clock_turn(adviser->ship->facing, turn),
                                       offer->reach * MU / (turn < 12 ? 2 : 6)));
    return point;
}

static int largest_amount(const Adviser *adviser, const Offer *offer, Point point,
                          const char *choice)
{
    int good = offer->least;
    for (int bad = offer->most + 1; bad - good > 1;) {
        int middle = (good + bad) / 2;
        *(is_legal(adviser, offer, middle, point, choice) ? &good : &bad) = middle;
    }
    return good;
}

Value *ft_offer(const Adviser *adviser, Value *list, Offer offer)
{
    Point from = adviser->counter ? adviser->counter->at : adviser->ship->at;
    if (adviser->group)
        ft_group_start(adviser, adviser->group, &from);
    Point point = offer.reach ? suggested_point(adviser, &offer, from) : from;
    Texts choices = {0};
    FOR_EACH (const char *, choice, offer.choices)
        if (is_legal(adviser, &offer, offer.least, point, *choice))
            *APPEND(adviser->arena, choices) = *choice;
    if (offer.between ? choices.count == 0 : !is_legal(adviser, &offer, offer.least, point, ""))
        return NULL;

    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "slot", offer.slot);
    value_put_text(object, "label", offer.label);
    value_put_text(object, "order", offer.order);
    if (strstr(offer.order, "{amount}")) {
        Value *amount = value_put(object, "amount", VALUE_OBJECT);
        value_put_number(amount, "least", offer.least);
        value_put_number(
            amount, "most",
            largest_amount(adviser, &offer, point, choices.count ? choices.items[0] : ""));
    }
    if (offer.between) {
        Value *listed = value_put(object, "list", VALUE_OBJECT);
        value_put_texts(listed, "choices", choices);
        value_put_text(listed, "between", offer.between);
        value_put_number(listed, "most", offer.most_listed ? offer.most_listed : choices.count);
    }
    if (offer.reach) {
        Arcs arcs = offer.mount ? ft_usable_arcs(adviser->ship, offer.mount) : EVERY_ARC;
        ft_put_zone(object, "zone", from, adviser->ship->facing, arcs, offer.reach);
        ft_put_point(value_put(object, "point", VALUE_OBJECT), point);
    }
    return object;
}

Offer ft_offer_of_targets(const char *slot, const char *label, const char *order, Texts choices)
{
    return (Offer){
        slot, label, order, .choices = choices, .between = ", else ", .most_listed = MOST_TARGETS};
}

Offer ft_offer_of_one(const char *slot, const char *label, const char *order, Texts choices)
{
    return (Offer){slot, label, order, .choices = choices, .between = " ", .most_listed = 1};
}
