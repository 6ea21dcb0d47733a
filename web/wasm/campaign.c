// A campaign's battles, as games of Full Thrust in their own right.
#include "engine.h"

#include "rules/campaign/campaign.h"

// The viewer's facts of each battle that they know, with the `system` where it is.
COMMAND(battle_facts)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (!facts || rules != &CAMPAIGN) {
        field_fail(request, "these are not a campaign's facts");
        return;
    }
    SavedBattles saved = war_saved_battles(arena, facts);
    Value *battles = value_put(reply, "battles", VALUE_LIST);
    FOR_EACH (const SavedBattle, battle, saved) {
        Value *object = value_put(battles, NULL, VALUE_OBJECT);
        value_put_text(object, "system", battle->system);
        value_put_text(object, "rules", battle->rules);
        value_put_number(object, "revision", battle->revision);
        wire_put(arena, object, "facts", battle->facts);
    }
}
