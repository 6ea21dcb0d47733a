#include "rules/campaign/campaign.h"
#include "rules/campaign/orders/parser.h"
#include "unit/campaign/small_war.h"

TEST(a_later_verb_is_an_unknown_word_in_a_war)
{
    WAR(.red = FORCE("First", "Aster", VESSEL("Valiant", "Skiff")));
    War war = *(const War *)state;
    EXPECT_NUMBER(war.revision, CAMPAIGN.revision);
    Parser parser = {arena, &war};
    Words words = words_of(arena, bytes_of_text("truce blue"));
    EXPECT(war_sees_verb(&parser, words));
    war.revision = WAR_FIRST_REVISION - 1;
    EXPECT(!war_sees_verb(&parser, words));
}

TEST(a_battle_is_fought_and_saved_by_the_revision_that_its_war_names)
{
    WAR(.red = FORCE("First", "Tarn", VESSEL("Valiant", "Skiff")),
        .blue = FORCE("Raiders", "Tarn", VESSEL("Brigand", "Skiff")));
    PLAY("[1 orders red]\nFirst: fight", 1);
    int revision = war_battle_revision(CAMPAIGN.revision);
    EXPECT_NUMBER(ft_battle_of(((const War *)state)->battles.items[0].state)->revision, revision);
    SavedBattles saved = war_saved_battles(arena, facts_for("blue"));
    REQUIRE(saved.count == 1, "blue is in one battle");
    EXPECT_TEXT(saved.items[0].system, "Tarn");
    EXPECT_NUMBER(saved.items[0].revision, revision);
    EXPECT_NUMBER(ft_load_facts(arena, revision, saved.items[0].facts)->viewer, 1);
}

// The two rulesets share one table of options, and each compares `since` with its own revision.
TEST(a_war_has_just_the_options_that_its_battles_have)
{
    for (int revision = WAR_FIRST_REVISION; revision <= WAR_NEWEST_REVISION; revision++)
        for (const Option *option = FT_OPTIONS; option->name; option++)
            EXPECT((option->since <= revision) == (option->since <= war_battle_revision(revision)));
    EXPECT_NUMBER(war_battle_revision(WAR_NEWEST_REVISION), FULL_THRUST.revision);
}
