// A campaign's battles, as games of Full Thrust in their own right.
#include "engine.h"

#include "rules/campaign/campaign.h"
#include "rules/campaign/play/play.h"
#include "rules/full_thrust/full_thrust.h"

// The viewer's facts of each battle that they know, with the `system` where it is.
COMMAND(battle_facts)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (!facts || rules != &CAMPAIGN) {
        field_fail(request, "these are not a campaign's facts");
        return;
    }
    const Knowledge *knowledge = war_knowledge(facts);
    Value *battles = value_put(reply, "battles", VALUE_LIST);
    FOR_EACH (const Clash, clash, knowledge->war.clashes) {
        int viewer = war_clash_facts(arena, clash, knowledge->viewer)->viewer;
        Value *object = value_put(battles, NULL, VALUE_OBJECT);
        value_put_text(object, "system", war_star_name(&knowledge->war, clash->star));
        value_put_text(object, "rules", FULL_THRUST.name);
        value_put_number(object, "revision", FULL_THRUST.revision);
        wire_put(arena, object, "facts", FULL_THRUST.save_facts(arena, &clash->state, viewer));
    }
}
