// A force's standing orders, in words.
#include "rules/campaign/orders/orders.h"

const char *war_route_text(Arena *arena, const War *war, const Force *force)
{
    Texts stops = {0};
    if (force->star == NONE)
        *APPEND(arena, stops) = war->stars.items[force->to].name;
    FOR_EACH (const int, star, force->route)
        *APPEND(arena, stops) = war->stars.items[*star].name;
    return stops.count == 0
               ? "hold"
               : text_format(arena, "move to %s", text_join(arena, stops, ", then ", ", then "));
}

const char *war_stance_text(Arena *arena, const Force *force)
{
    Text text = {arena};
    text_add(&text, "%s", WAR_STANCE_NAMES[force->stance]);
    FOR_EACH (const StanceCondition, condition, force->conditions) {
        text_add(&text, ", %s if %s", WAR_STANCE_NAMES[condition->stance],
                 WAR_COUNTED_NAMES[condition->counted]);
        if (condition->counted != COUNT_OUTNUMBERED)
            text_add(&text, " %s %d", WAR_COMPARISON_NAMES[condition->comparison],
                     condition->number);
    }
    return text_string(&text);
}

Stops war_timetable(Arena *arena, const War *war, const Force *force)
{
    Stops stops = {0};
    Stop stop = {force->star, war->week - (war->round == 0)};
    if (force->star == NONE)
        *APPEND(arena, stops) = stop = (Stop){force->to, force->arrives};
    FOR_EACH (const int, star, force->route)
        *APPEND(arena, stops) = stop =
            (Stop){*star, stop.week + war_leg_weeks(war, stop.star, *star)};
    return stops;
}

const char *war_timetable_text(Arena *arena, const War *war, const Force *force)
{
    Stops stops = war_timetable(arena, war, force);
    Texts texts = {0};
    FOR_EACH (const Stop, stop, stops)
        texts_add(arena, &texts, "%s in week %d", war->stars.items[stop->star].name, stop->week);
    return text_join(arena, texts, ", ", ", ");
}
