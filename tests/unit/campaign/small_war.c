#include "unit/campaign/small_war.h"

#include <stdlib.h>
#include <string.h>

#include "rules/campaign/campaign.h"

#define ALL_ROUND "'arcs':['F','FS','AS','A','AP','FP']"

static const char MAP[] =
    "'systems':[{'name':'Aster','at':'0303','income':100,'owner':'red','base':true},"
    "{'name':'Brack','at':'1303','income':100,'owner':'blue','base':true},"
    "{'name':'Cinder','at':'0811','income':100,'owner':'green','base':true},"
    "{'name':'Tarn','at':'0805','income':60},{'name':'Mire','at':'0409','income':40},"
    "{'name':'Far','at':'2003','income':10}]";

static const char DESIGNS[] =
    "'designs':[{'name':'Skiff','mass':20,'hull':4,'thrust':4,'ftl':true,'systems':["
    "{'type':'fire-control'},{'type':'beam','class':1}]},"
    "{'name':'Hoy','mass':20,'hull':4,'thrust':2,'ftl':true,'systems':[]},"
    "{'name':'Tower','mass':40,'hull':12,'thrust':0,'installation':true,'systems':["
    "{'type':'fire-control'},{'type':'beam','class':1}]},"
    "{'name':'Cutter','mass':60,'hull':18,'armour':3,'thrust':4,'ftl':true,'systems':["
    "{'type':'fire-control','count':2},{'type':'beam','class':2," ALL_ROUND ",'count':2},"
    "{'type':'pds'},{'type':'salvo-launcher','arcs':['FP','F','FS']},"
    "{'type':'salvo-magazine','salvos':2}]},"
    "{'name':'Ark','mass':80,'hull':20,'thrust':2,'ftl':true,'systems':["
    "{'type':'fighter-bay','fighters':'standard'},{'type':'hangar','craft':["
    "{'name':'Gig','design':{'name':'Gig','mass':4,'hull':2,'thrust':2,'systems':[]}}]}]},"
    "{'name':'Sender','mass':90,'hull':40,'thrust':2,'ftl':true,'systems':[{'type':'fire-control'},"
    "{'type':'transmitter','grade':'enhanced','class':3,'arcs':['FP','F','FS']},"
    "{'type':'plasma-generator','class':3},{'type':'short-range-magazine','salvos':4}]},"
    "{'name':'Titan','mass':120,'hull':40,'thrust':2,'ftl':true,'systems':["
    "{'type':'fire-control','count':2},{'type':'beam','class':2," ALL_ROUND ",'count':8}]}]";

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

const Value *war_scenario(WarSetup setup)
{
    return json(text_format(
        arena,
        "{'rules':'campaign',%s%s,%s,'battle':{%s'range':%d,'speed':0,'turns':%d},'seats':["
        "{'name':'red','treasury':500,%s'forces':[%s]},{'name':'blue','treasury':500,'forces':[%s]}"
        ","
        "{'name':'green','treasury':500,%s'forces':[%s]}]}",
        or_nothing(setup.terms), MAP, DESIGNS, or_nothing(setup.battle_more),
        setup.range ? setup.range : 10, setup.battle_turns ? setup.battle_turns : 1,
        or_nothing(setup.red_more), or_nothing(setup.red), or_nothing(setup.blue),
        or_nothing(setup.green_more), or_nothing(setup.green)));
}

void war_set(WarSetup setup)
{
    table_set(war_scenario(setup));
}

static const Value *follow(const Value *value, const char *step)
{
    if (value_kind(value) != VALUE_LIST)
        return value_field(value, step);
    static const char *const KEYS[] = {"name", "id", "system"};
    for (int i = 0; i < value_count(value); i++)
        for (int key = 0; key < COUNT_OF(KEYS); key++)
            if (text_equal(value_text(arena, value_field(value_item(value, i), KEYS[key])), step))
                return value_item(value, i);
    return strchr("0123456789", *step) ? value_item(value, (int)strtol(step, NULL, 10)) : NULL;
}

const char *seen(const char *seat, const char *path)
{
    const Value *value = CAMPAIGN.view(arena, facts_for(seat));
    while (*path) {
        int size = (int)strcspn(path, "/");
        value = follow(value, text_format(arena, "%.*s", size, path));
        path += size + (path[size] == '/');
    }
    if (!value)
        return "missing";
    if (value_kind(value) == VALUE_TEXT)
        return value_text(arena, value);
    Value *holder = value_new(arena, VALUE_LIST);
    value_put_copy(holder, NULL, value);
    char *text = text_of_bytes(arena, bytes_of_text(value_print(arena, holder) + 1));
    *strrchr(text, ']') = '\0';
    for (char *quote; (quote = strchr(text, '"'));)
        *quote = '\'';
    return text;
}

const char *events_of(const char *seat)
{
    const Value *events = value_field(CAMPAIGN.view(arena, facts_for(seat)), "events");
    Text text = {arena};
    for (int i = 0; i < value_count(events); i++)
        text_add(&text, "%s\n", value_text(arena, value_field(value_item(events, i), "text")));
    return text_string(&text);
}

Vessel *vessel_named(const char *ship)
{
    FOR_EACH (Power, power, ((War *)state)->powers)
        FOR_EACH (Force, force, power->forces)
            FOR_EACH (Vessel, vessel, force->ships)
                if (text_equal(vessel->name, ship))
                    return vessel;
    check_give_up(__FILE__, __LINE__, "no such ship");
}

ShipRecord *record_of(const char *ship)
{
    return vessel_named(ship)->record;
}

SystemCondition *system_of(const char *ship, const char *system)
{
    ShipRecord *record = record_of(ship);
    const Design *design = record->design;
    FOR_EACH (const System, each, design->systems)
        if (text_equal(each->id, system))
            return &record->condition.systems.items[INDEX_IN(design->systems, each)];
    check_give_up(__FILE__, __LINE__, "no such system");
}
