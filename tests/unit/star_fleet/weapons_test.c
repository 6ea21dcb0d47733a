// What must hold of every row of the weapon table. A new weapon is tried here with no more writing.
#include "rules/star_fleet/odds/direct_plasma_odds.h"
#include "rules/star_fleet/star_fleet.h"
#include "rules/star_fleet/weapons/plasma.h"
#include "unit/star_fleet/duel.h"

enum { RANGE = 2 };

// Gunner has so many weapons of that type. The first is armed from empty, and the plot window is
// then open.
static void arm_from_empty(WeaponType type, int count)
{
    const char *weapon =
        text_format(arena, "{'type':'%s','arcs':'FA','count':%d},", SF_WEAPONS[type]->key, count);
    DUEL("", RED("Gunner", "2201/D", weapon, .placed = ",'armed':0"),
         BLUE("Mark", text_format(arena, "22%02d/A", 1 + RANGE)));
    for (int turn = 1; turn < sf_arming_turns(type); turn++)
        TURN("Gunner: arm A", "", "", "");
    ANSWER(sf_is_phaser(type) ? "" : "Gunner: arm A", "");
}

static void expect_hit_by(WeaponType type)
{
    const Event *hit = nth(sf_is_plasma(type) ? EVENT_STRIKE : EVENT_FIRE, 0);
    EXPECT_NUMBER(hit->shot->type, type);
    EXPECT(hit->shot->damage > 0);
    EXPECT_NUMBER(shield_lost("Mark", 1), hit->shot->damage);
    EXPECT_HAS(story(), SF_WEAPONS[type]->title);
}

TEST(every_weapon_arms_shows_on_the_record_sheet_and_hits)
{
    for (WeaponType type = 0; type < WEAPON_TYPES; type++) {
        arm_from_empty(type, 1);
        EXPECT_HAS(report_for("red"), text_format(arena, "%s, FA", SF_WEAPONS[type]->key));
        ANSWER(sf_is_plasma(type) ? "Gunner: launch all" : "Gunner: fire all", "");
        expect_hit_by(type);
    }
}

TEST(the_bot_uses_every_weapon)
{
    for (WeaponType type = 0; type < WEAPON_TYPES; type++) {
        arm_from_empty(type, 2);
        ANSWER(STAR_FLEET.bot(arena, facts_for("red"), dice_seeded(arena, 1)), "");
        check_that(__FILE__, __LINE__, shield_lost("Mark", 1) > 0, "no hit by the %s",
                   SF_WEAPONS[type]->key);
    }
}

TEST(no_two_weapons_share_a_key_or_a_plasma_size)
{
    WeaponTypes types = sf_weapon_types(SF_NEWEST_REVISION);
    Texts keys = sf_weapon_keys(arena, &types);
    for (int i = 0; i < keys.count; i++)
        EXPECT_NUMBER(texts_find(keys, keys.items[i]), i);
    WeaponTypes plasma = sf_plasma_types(SF_NEWEST_REVISION);
    for (int i = 1; i < plasma.count; i++)
        EXPECT(sf_is_larger_plasma(plasma.items[i - 1], plasma.items[i]));
}

TEST(the_odds_question_offers_every_plasma_type)
{
    WeaponTypes plasma = sf_plasma_types(SF_NEWEST_REVISION);
    Texts offered = texts_of(SF_ODDS[0].parameters[0].choices);
    FOR_EACH (const WeaponType, type, plasma)
        EXPECT(texts_find(offered, SF_WEAPONS[*type]->plasma.letter) != NONE);
}
