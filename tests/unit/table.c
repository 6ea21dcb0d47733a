#include "unit/table.h"

#include <string.h>

#include "platform/files.h"
#include "platform/unicode.h"
#include "report/plain.h"
#include "rules/full_thrust/full_thrust.h"
#include "rules/play.h"
#include "rules/scenario.h"
#include "rules/script.h"

State *state;
static Scenario scenario;

const Value *json(const char *text)
{
    // Also drops the comma before a closing bracket, which spares the macros from knowing the last.
    Text proper = {arena};
    for (; *text; text++)
        if (*text != ',' || text[1] != ']')
            text_add(&proper, "%c", *text == '\'' ? '"' : *text);
    Error error = {0};
    const Value *value = value_parse(arena, text_bytes(&proper), &error);
    REQUIRE(value, error.message);
    return value;
}

const Value *json_file(const char *path)
{
    Error error = {0};
    const Value *value = file_read_json(arena, path, 1 << 20, "test", &error);
    REQUIRE(value, error.message);
    return value;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

const Value *table_scenario(const char *fields, const Placed *ships)
{
    Text designs = {arena};
    Text seats = {arena};
    for (const Placed *each = ships; each->name; each++) {
        text_add(&designs,
                 "{'name':'%s','mass':%d,'hull':%d,'armour':%d,'thrust':%d,'systems':[%s]%s},",
                 each->name, each->mass ? each->mass : 400, each->hull ? each->hull : 100,
                 each->armour, each->thrust ? larger(0, each->thrust) : 4, or_empty(each->systems),
                 or_empty(each->design));
        if (each == ships || !text_equal(each->seat, each[-1].seat))
            text_add(&seats, "%s{'name':'%s','ships':[", each == ships ? "" : "]},", each->seat);
        text_add(&seats, "{'name':'%s','design':'%s','at':[%g,%g],'course':%d,'speed':%d%s},",
                 each->name, each->name, each->x, each->y, each->course ? each->course : 12,
                 each->speed, or_empty(each->placed));
    }
    return json(text_format(arena, "{'rules':'full-thrust','designs':[%s],'seats':[%s]}]%s}",
                            text_string(&designs), text_string(&seats), fields));
}

const char *scenario_fault(const Value *source)
{
    Error error = {0};
    state = scenario_start(arena, &(Setup){source, .fold = unicode_fold}, &scenario, &error);
    return text_copy(arena, error.message);
}

void table_set(const Value *source)
{
    const char *fault = scenario_fault(source);
    REQUIRE(state, fault);
}

typedef struct {
    Dice dice;
    const int *faces;
    int initiative_rolls;
} LoadedDice;

static int draw_loaded(Dice *dice, int sides)
{
    (void)sides;
    LoadedDice *loaded = (LoadedDice *)dice;
    if (loaded->initiative_rolls-- > 0)
        return 0;
    int face = *loaded->faces;
    loaded->faces += loaded->faces[1] != 0;
    return face - 1;
}

static const char *first_fault(Remarks faults)
{
    return faults.count ? text_format(arena, "%d: %s", faults.items[0].line, faults.items[0].text)
                        : "";
}

static const char *run(const char *script, const int *faces)
{
    LoadedDice dice = {{draw_loaded, .lots_go_first = true}, faces};
    if (battle()->window == WINDOW_PLOT)
        dice.initiative_rolls = __builtin_popcount((unsigned)ft_seats_with_choice(arena, battle()));
    return first_fault(script_run(arena, &scenario, state, script, &dice.dice, SPECTATOR).faults);
}

void table_play(const char *script, const int *faces)
{
    const char *fault = run(script, faces);
    REQUIRE(!*fault, fault);
}

const char *fault_of(const char *script)
{
    Bytes before = FULL_THRUST.save_state(arena, state);
    const char *fault = run(script, (const int[]){1, 0});
    state = FULL_THRUST.load_state(arena, before);
    return fault;
}

const Battle *battle(void)
{
    return &state->battle;
}

const Facts *facts_for(const char *seat)
{
    return play_facts(arena, &FULL_THRUST, state,
                      seat ? texts_find(scenario.seats, seat) : SPECTATOR);
}

Checked check_orders(const char *seat, const char *text)
{
    return FULL_THRUST.check(arena, facts_for(seat), (Typed){text, unicode_fold});
}

const char *fault_in(const char *seat, const char *text)
{
    return first_fault(check_orders(seat, text).faults);
}

const char *warnings_in(const char *seat, const char *text)
{
    Text all = {arena};
    Checked checked = check_orders(seat, text);
    FOR_EACH (const Remark, warning, checked.warnings)
        text_add(&all, "%s\n", warning->text);
    return text_string(&all);
}

const Ship *ship(const char *name)
{
    FOR_EACH (const Ship, each, battle()->ships)
        if (text_equal(each->name, name))
            return each;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no ship %s", name));
}

const System *mount(const char *ship_name, const char *id)
{
    FOR_EACH (const System, system, ship(ship_name)->design.systems)
        if (text_equal(system->id, id))
            return system;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no system %s", id));
}

const Group *group(const char *name)
{
    FOR_EACH (const Group, each, battle()->groups)
        if (text_equal(ft_group_name(arena, battle(), each), name))
            return each;
    check_give_up(__FILE__, __LINE__, text_format(arena, "no group %s", name));
}

const char *place_of_group(const char *name)
{
    return point_text(arena, group(name)->at);
}

int factors(const char *name)
{
    return ft_boarding_factors(ship(name));
}

const char *owner(const char *name)
{
    return battle()->seats.items[ship(name)->seat].name;
}

int hull_lost(const char *name)
{
    return ship(name)->design.hull - ship(name)->hull;
}

const char *place_of(const char *name)
{
    return point_text(arena, ship(name)->at);
}

const char *window(void)
{
    Wait wait = FULL_THRUST.wait(arena, state);
    if (wait.kind == WAIT_FOR_NOTHING)
        return wait.result;
    Text text = {arena};
    text_add(&text, "%d %s", wait.place.turn, wait.window);
    for (int seat = 0; seat < scenario.seats.count; seat++)
        if (wait.due & seat_bit(seat))
            text_add(&text, " %s", scenario.seats.items[seat]);
    return text_string(&text);
}

const char *story(void)
{
    Text text = {arena};
    Report report = FULL_THRUST.report(arena, facts_for(NULL));
    FOR_EACH (const Passage, passage, report.story)
        text_add(&text, "%s\n", text_join(arena, passage->lines, "\n", "\n"));
    return text_string(&text);
}

const char *report_for(const char *seat)
{
    Report report = FULL_THRUST.report(arena, facts_for(seat));
    return plain_report(arena, &report, seat);
}

int count_events(EventKind kind)
{
    int count = 0;
    FOR_EACH (const Event, each, battle()->events)
        count += each->kind == kind;
    return count;
}

const Event *event(EventKind kind, int index)
{
    FOR_EACH (const Event, each, battle()->events)
        if (each->kind == kind && index-- == 0)
            return each;
    check_give_up(__FILE__, __LINE__,
                  text_format(arena, "too few %s events in: %s", FT_EVENT_NAMES[kind], story()));
}
