#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/report/report.h"
#include "scenarios/built_in.h"
#include "unit/full_thrust/table.h"

static const char *printed(const Value *object, const char *key)
{
    Value *holder = value_new(arena, VALUE_LIST);
    value_put_copy(holder, NULL, value_field(object, key));
    return value_print(arena, holder);
}

static int number(const Value *object, const char *key)
{
    return (int)value_number(value_field(object, key));
}

static const Value *survey(const char *design)
{
    Value *answer = value_new(arena, VALUE_OBJECT);
    ft_check_design(arena, json(design), answer);
    return answer;
}

static const Value *settings_of(const Value *entry)
{
    Value *settings = value_new(arena, VALUE_LIST);
    EXPECT(ft_system_settings(field_root(arena, entry, &(Error){0}), settings));
    return settings;
}

static const Value *setting(const char *entry, int index)
{
    return value_item(settings_of(json(entry)), index);
}

static bool fits(const Value *entry, const char *key, int amount)
{
    Value *changed = value_new(arena, VALUE_OBJECT);
    for (int i = 0; i < value_count(entry); i++)
        value_put_copy(changed, value_key(arena, entry, i),
                       value_field(entry, value_key(arena, entry, i)));
    value_put_number(changed, key, amount);
    return ft_read_fitting(field_root(arena, changed, &(Error){0}), FT_NEWEST_REVISION,
                           &(Design){.mass = 100});
}

static const Value *imported(const Value *file)
{
    Error error = {0};
    Value *lots = value_new(arena, VALUE_LIST);
    REQUIRE(ft_import_ships(field_root(arena, file, &error), lots), error.message);
    return lots;
}

static const char *described(const Value *file)
{
    Error error = {0};
    Value *summaries = value_new(arena, VALUE_LIST);
    REQUIRE(ft_describe_ships(arena, field_root(arena, file, &error), &(Passages){0}, summaries),
            error.message);
    return value_print(arena, summaries);
}

TEST(every_limit_in_the_catalogue_is_the_readers_own)
{
    Value *catalogue = value_new(arena, VALUE_OBJECT);
    ft_catalogue(arena, catalogue);
    const Value *systems = value_field(catalogue, "systems");
    EXPECT_NUMBER(value_count(systems), SYSTEM_KIND_COUNT - MOST_UNLISTED_SYSTEMS);
    for (int i = 0; i < value_count(systems); i++) {
        const Value *entry = value_field(value_item(systems, i), "entry");
        if (text_equal(printed(entry, "type"), "[\"hangar\"]"))
            continue; // A hangar comes empty, and is unsound until it is given a craft.
        const Value *settings = settings_of(entry);
        for (int j = 0; j < value_count(settings); j++) {
            const Value *each = value_item(settings, j);
            const char *key = value_text(arena, value_field(each, "key"));
            if (!value_field(each, "most"))
                continue;
            EXPECT(fits(entry, key, number(each, "least")) &&
                   fits(entry, key, number(each, "most")));
            EXPECT(!fits(entry, key, number(each, "least") - 1));
            EXPECT(!fits(entry, key, number(each, "most") + 1));
        }
    }
}

TEST(limits_follow_how_a_system_is_set)
{
    EXPECT_NUMBER(number(setting("{'type':'transmitter','grade':'smite','class':2}", 1), "least"),
                  36);
    EXPECT_NUMBER(number(setting("{'type':'salvo-magazine','extended':1}", 0), "least"), 0);
    EXPECT_NUMBER(value_count(value_field(setting("{'type':'transmitter'}", 2), "sets")), 6);
    EXPECT_NUMBER(value_count(value_field(setting("{'type':'needle'}", 0), "sets")), 6);
    EXPECT_NUMBER(value_count(value_field(setting("{'type':'beam','class':3}", 1), "sets")), 63);
}

TEST(a_design_that_is_too_heavy_still_has_its_totals)
{
    const Value *answer =
        survey("{'name':'X','mass':20,'hull':8,'thrust':4,'systems':[" TRANSMITTER(
            enhanced, 3) "{'type':'pds','count':2}]}");
    EXPECT_NUMBER(number(answer, "used"), 8 + 4 + 9 + 2);
    EXPECT_NUMBER(number(answer, "points"), 20 + 16 + 8 + 81 + 6);
    EXPECT_HAS(printed(answer, "faults"), "3 too much");
    EXPECT_HAS(printed(answer, "entries"), "\"point defence\",\"mass\":2,\"points\":6");
    EXPECT_TEXT(printed(answer, "order"), "[null]");
}

TEST(one_fault_hides_neither_another_nor_the_sound_systems)
{
    const Value *answer = survey("{'name':'','mass':20,'hull':1,'thrust':4,'systems':[" TRANSMITTER(
        smite, 3) "{'type':'hangar'},{'type':'pds'}]}");
    EXPECT_NUMBER(value_count(value_field(answer, "faults")), 4);
    EXPECT_HAS(printed(answer, "faults"), "transmitter: class: is 3; expected from 36");
    EXPECT_HAS(printed(answer, "faults"), "hangar: it holds no craft yet");
    EXPECT_HAS(printed(answer, "faults"), "needs at least 2 boxes");
    EXPECT_NUMBER(number(answer, "used"), 1 + 4 + 1);
    EXPECT(value_count(value_field(survey("{'systems':[7]}"), "faults")) > 0);
}

TEST(every_built_in_design_is_the_same_ship_once_imported)
{
    int tried = 0;
    for (const char *const *name =
             CHOICES("open-lists", "far-perch", "tares", "dry-land", "thunderclap", "ember");
         *name; name++) {
        const Value *designs = value_field(scenario_built_in(arena, *name, &(Error){0}), "designs");
        const Value *lots = imported(designs);
        Value *ships = value_new(arena, VALUE_LIST);
        for (int i = 0; i < value_count(lots); i++, tried++)
            value_put_copy(ships, NULL, value_item(value_field(value_item(lots, i), "ships"), 0));
        EXPECT_TEXT(described(ships), described(designs));
    }
    EXPECT(tried > 15);
}

TEST(an_import_is_spelled_one_way_and_keeps_ids_notes_and_fleets)
{
    const Value *lot =
        value_item(imported(json("{'name':'Van','ships':[{'name':'X','mass':30,'hull':9,'thrust':0,"
                                 "'description':'Mine','systems':[{'type':'ADFC'},{'type':'adfc'},"
                                 "{'type':'adfc','id':'Eye'},{'type':'needle','arcs':['fp']}]}]}")),
                   0);
    EXPECT_TEXT(
        value_print(arena, lot),
        value_print(
            arena,
            json("{'fleet':'Van','ships':[{'name':'X','mass':30,'hull':9,'armour':0,"
                 "'thrust':0,'systems':[{'type':'adfc','count':2},{'type':'adfc','id':'Eye'},"
                 "{'type':'needle','arcs':['FP']}],'description':'Mine'}]}")));
}

TEST(a_bad_import_names_the_place)
{
    Error error = {0};
    const Value *file =
        json("[{'ships':[{'name':'X','mass':9,'hull':1,'thrust':0,'systems':[{'type':'beem'}]}]}]");
    EXPECT(!ft_import_ships(field_root(arena, file, &error), value_new(arena, VALUE_LIST)));
    EXPECT_HAS(error.message, "[0].ships[0] (X).systems[0].type: \"beem\" is not known");
}

TEST(muster_advice_follows_the_good_lines)
{
    table_set(scenario_built_in(arena, "open-lists", &(Error){0}));
    Typed typed = {"Fort: design mass 10 hull 5 thrust 0 installation\nKeep: Fort at 30,1.5\n"
                   "Lost: Midge at 0,0",
                   text_lower};
    const Field *question = field_root(arena, json("{'ask':'muster'}"), &(Error){0});
    Value *answer = value_new(arena, VALUE_OBJECT);
    EXPECT(FULL_THRUST.advise(arena, facts_for("blue"), typed, question, answer));
    EXPECT_NUMBER(number(answer, "budget") - number(answer, "spent"), 680);
    EXPECT_NUMBER(number(answer, "inward_course"), 9);
    EXPECT_NUMBER(value_count(value_field(answer, "ships")), 1);
    EXPECT_HAS(printed(answer, "ships"), "\"design\":\"Fort\",\"x\":30,\"y\":1.5,\"course\":12");
    EXPECT_HAS(printed(answer, "designs"), "\"Fort\",\"own\":true,\"cost\":20,\"fastest\":0");
    answer = value_new(arena, VALUE_OBJECT);
    FULL_THRUST.advise(arena, facts_for(NULL), typed, question, answer);
    EXPECT_NUMBER(value_count(answer), 0);
}
