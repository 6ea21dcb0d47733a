// What a later revision brings must be refused under an earlier one. Each test asks about the
// revision before the first, under which nothing exists yet.
#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/orders/parse.h"
#include "unit/full_thrust/table.h"

enum { TOO_EARLY = FT_FIRST_REVISION - 1 };

static const char *design_fault(const char *text, int revision)
{
    Error error = {0};
    ft_read_design(field_root(arena, json(text), &error), (Fields){0}, revision, &(Design){0});
    return text_copy(arena, error.message);
}

static const char *order_fault(const char *text, int revision)
{
    Battle older = *battle();
    older.revision = revision;
    Orders orders = ft_no_orders(arena, &older);
    ft_read_orders(arena, &older, 0, order_lines(arena, text, text_lower), SOURCE_TYPED, text_lower,
                   &orders);
    return orders.faults.count ? orders.faults.items[0].text : "";
}

TEST(a_later_system_is_refused_in_a_ship_file)
{
    const char *ours = "{'name':'X','mass':20,'hull':4,'thrust':2,'systems':[{'type':'pds'}]}";
    EXPECT_TEXT(design_fault(ours, FT_FIRST_REVISION), "");
    EXPECT_HAS(design_fault(ours, TOO_EARLY), "\"pds\" is not known");
    const char *imported = "{'mass':20,'hull':{'points':4},'weapons':[{'name':'pds'}]}";
    EXPECT_TEXT(design_fault(imported, FT_FIRST_REVISION), "");
    EXPECT_HAS(design_fault(imported, TOO_EARLY), "the weapon \"pds\" is not refereed");
}

TEST(a_later_system_is_refused_in_a_design_order)
{
    for (int revision = TOO_EARLY; revision <= FT_FIRST_REVISION; revision++) {
        Words words = words_of(arena, bytes_of_text("mass 20 hull 4 thrust 2 with pds"));
        EXPECT_NUMBER(ft_take_design(arena, &words, "X", revision, &(Design){0}, &(Error){0}),
                      revision == FT_FIRST_REVISION);
    }
}

TEST(a_later_system_is_refused_in_saved_bytes)
{
    TABLE("", RED("Archer", 0, 0, PDS(1)), BLUE("Mark", 0, 20));
    Design design = ship("Archer")->design;
    Codec writer = codec_writer(arena);
    writer.revision = FT_FIRST_REVISION;
    ft_code_design(&writer, &design);
    for (int revision = TOO_EARLY; revision <= FT_FIRST_REVISION; revision++) {
        Codec reader = codec_reader(arena, codec_written(&writer));
        reader.revision = revision;
        ft_code_design(&reader, &(Design){0});
        EXPECT_NUMBER(codec_finished(&reader), revision == FT_FIRST_REVISION);
    }
}

TEST(a_later_verb_is_an_unknown_word)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard)), BLUE("Mark", 0, 20));
    EXPECT_TEXT(order_fault("Ark: surrender", FT_FIRST_REVISION), "");
    EXPECT_HAS(order_fault("Ark: surrender", TOO_EARLY), "\"surrender\" is not an order; expected");
    EXPECT_TEXT(order_fault("Ark/1: attack Mark", FT_FIRST_REVISION), "");
    EXPECT_HAS(order_fault("Ark/1: attack Mark", TOO_EARLY), "is not an order for a group");
}

TEST(a_battle_and_its_facts_take_the_revision_that_they_are_loaded_with)
{
    TABLE("", RED("Archer", 0, 0), BLUE("Mark", 0, 20));
    EXPECT_NUMBER(battle()->revision, FULL_THRUST.revision);
    Bytes saved = FULL_THRUST.save_state(arena, state);
    EXPECT_NUMBER(ft_load_state(arena, FT_NEWEST_REVISION + 1, saved)->battle.revision,
                  FT_NEWEST_REVISION + 1);
    saved = FULL_THRUST.save_facts(arena, state, SPECTATOR);
    EXPECT_NUMBER(ft_load_facts(arena, FT_NEWEST_REVISION + 1, saved)->battle.revision,
                  FT_NEWEST_REVISION + 1);
}

TEST(an_event_has_only_the_fields_of_its_revision)
{
    EXPECT_NUMBER(ft_event_field_count(TOO_EARLY), 0);
    EXPECT_NUMBER(ft_event_field_count(FT_FIRST_REVISION), 30);
    for (int i = 1; FT_EVENT_FIELDS[i].name; i++)
        EXPECT(FT_EVENT_FIELDS[i].since >= FT_EVENT_FIELDS[i - 1].since);
}
