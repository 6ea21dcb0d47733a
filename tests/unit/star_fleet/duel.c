#include "unit/star_fleet/duel.h"

#include "rules/heading.h"
#include "rules/star_fleet/star_fleet.h"

// An object with the usual fields, and then any that override them.
static Value *merged(const char *usual, const char *further)
{
    Value *object = value_new(arena, VALUE_OBJECT);
    const char *layers[] = {usual, further && *further ? further + 1 : ""};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const Value *layer = json(text_format(arena, "{%s}", layers[i]));
        for (int field = 0; field < value_count(layer); field++)
            value_put_copy(object, value_key(arena, layer, field),
                           value_field(layer, value_key(arena, layer, field)));
    }
    return object;
}

const Value *duel_scenario(const char *fields, const TestShip *ships)
{
    Value *scenario = merged("'rules':'star-fleet','options':{'breaks':0}", fields);
    Value *designs = value_put(scenario, "designs", VALUE_LIST);
    Value *seats = value_put(scenario, "seats", VALUE_LIST);
    Value *fleet = NULL;
    for (const TestShip *each = ships; each->name; each++) {
        value_put_copy(designs, NULL,
                       merged(text_format(arena,
                                          "'name':'%s','bpv':100,'size':3,'move_cost':1,'turn':'D',"
                                          "'shields':[60,60,60,60,60,60],"
                                          "'boxes':{'lw':20,'rw':20,'impulse':4,'apr':16,'battery':"
                                          "4,'fh':10,'ah':10,'bridge':2,"
                                          "'shuttle':2,'excess':4},'weapons':[%s]",
                                          each->name, each->weapons ? each->weapons : ""),
                              each->design));
        if (each == ships || !text_equal(each->seat, each[-1].seat)) {
            Value *seat = value_put(seats, NULL, VALUE_OBJECT);
            value_put_text(seat, "name", each->seat);
            fleet = value_put(seat, "ships", VALUE_LIST);
        }
        value_put_copy(fleet, NULL,
                       merged(text_format(arena, "'name':'%s','design':'%s','at':'%s','speed':%d",
                                          each->name, each->name, each->at, each->speed),
                              each->placed));
    }
    return scenario;
}

void face_off(const char *fields, const char *weapons, int range, const char *gunner,
              const char *mark)
{
    // Range 30 runs off the bottom of the map, so that one is taken across it.
    bool across = range >= MAP_ROWS;
    DUEL(fields, RED("Gunner", across ? "0102/C" : "2201/D", weapons, .design = gunner),
         BLUE("Mark",
              across ? text_format(arena, "%02d%02d/F", 1 + range, 2 + range / 2)
                     : text_format(arena, "22%02d/A", 1 + range),
              PHASERS(2), .design = mark));
}

void answer(const char *red, const char *blue, const int *faces)
{
    Place place = sf_place(duel());
    game_play(text_format(arena, "%s\n%s\n%s\n%s", heading_text(arena, &STAR_FLEET, place, "red"),
                          red, heading_text(arena, &STAR_FLEET, place, "blue"), blue),
              faces, 0);
}

Battle *duel(void)
{
    return (Battle *)state;
}

Ship *ship_named(const char *name)
{
    FOR_EACH (Ship, each, duel()->ships)
        if (text_equal(each->name, name))
            return each;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no ship %s", name));
}

const char *position_of(const char *name)
{
    return position_text(arena, ship_named(name)->counter.at);
}

const char *shields_of(const char *name)
{
    const int *boxes = ship_named(name)->shields;
    return text_format(arena, "%d %d %d %d %d %d", boxes[0], boxes[1], boxes[2], boxes[3], boxes[4],
                       boxes[5]);
}

int shield_lost(const char *name, int shield)
{
    return ship_named(name)->design->shields[shield - 1] - ship_named(name)->shields[shield - 1];
}

int count_of(EventKind kind)
{
    int count = 0;
    FOR_EACH (const Event, each, duel()->events)
        count += each->kind == kind;
    return count;
}

const Event *nth(EventKind kind, int index)
{
    FOR_EACH (const Event, each, duel()->events)
        if (each->kind == kind && index-- == 0)
            return each;
    check_give_up(__FILE__, __LINE__,
                  text_format(arena, "too few %s events in: %s", SF_EVENTS[kind].name, story()));
}

const char *times_of(EventKind kind)
{
    Texts times = {0};
    FOR_EACH (const Event, each, duel()->events)
        if (each->kind == kind)
            texts_add(arena, &times, "%d", each->impulse);
    return text_join(arena, times, " ", " ");
}
