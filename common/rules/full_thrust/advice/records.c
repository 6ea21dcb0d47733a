// What a page needs beyond the view to draw record sheets, and to replay a turn.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/play/move_phase.h"

// One sheet for each ship, in the order of the view's ships and their systems.
void ft_advise_sheets(const Adviser *adviser)
{
    Value *sheets = value_put(adviser->answer, "sheets", VALUE_LIST);
    FOR_EACH (const Ship, ship, adviser->battle->ships)
        ft_put_sheet(adviser->arena, &ship->design, adviser->battle->turn,
                     value_put(sheets, NULL, VALUE_OBJECT));
}

// The path of a ship's move, worked back from where it ended.
static void put_trail(const Battle *battle, Value *object, const Event *move)
{
    const Ship *ship = &battle->ships.items[move->ship];
    int leg = move->speed * MU / 2;
    int turn = move->starboard - move->port;
    Point halfway = point_toward(move->at, clock_turn(move->course, 6), leg);
    Point start = point_toward(halfway, clock_turn(move->course, 6 - turn + turn / 2), leg);
    if (battle->settings.vector) {
        halfway = (Point){move->at.x - ship->drift.x / 2, move->at.y - ship->drift.y / 2};
        start = (Point){move->at.x - ship->drift.x, move->at.y - ship->drift.y};
    }
    value_put_text(object, "ship", ship->name);
    ft_put_points(object, "path", (Point[]){start, halfway, move->at}, 3);
}

// A view drops a turn's markers when it ends, but its events still speak of them.
void ft_advise_replay(const Adviser *adviser)
{
    const Battle *battle = adviser->battle;
    Value *list = value_put(adviser->answer, "markers", VALUE_LIST);
    FOR_EACH (const Marker, marker, battle->markers) {
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        ft_put_marker(adviser->arena, battle, marker, object);
        value_put_truth(object, "counter", marker->is_counter);
        bool bursts = marker->is_counter || marker->load.kind == LOAD_PLASMA;
        value_put_number(object, "radius",
                         bursts ? ft_burst_reach(battle) : ft_target_reach(battle));
    }
    list = value_put(adviser->answer, "trails", VALUE_LIST);
    FOR_EACH (const Event, event, battle->events)
        if (event->kind == EVENT_MOVE)
            put_trail(battle, value_put(list, NULL, VALUE_OBJECT), event);
    value_put_number(adviser->answer, "mine_reach", MINE_REACH);
    Numbers sources = {0};
    ft_story(adviser->arena, battle, &sources);
    list = value_put(adviser->answer, "sources", VALUE_LIST);
    FOR_EACH (const int, event, sources)
        value_put_number(list, NULL, *event);
}
