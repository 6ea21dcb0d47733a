// What a report asks for, and orders ready to edit.
#include "rules/campaign/report/report.h"

#include <string.h>

#include "rules/campaign/campaign.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/campaign/report/ship_names.h"
#include "rules/heading.h"

static const Star *nearest_to_take(const War *war, int seat, int from)
{
    const Star *nearest = NULL;
    Hex here = war->stars.items[from].at;
    FOR_EACH (const Star, star, war->stars)
        if (star != &war->stars.items[from] && !war_allied(war, seat, star->owner) &&
            (!nearest || hex_range(here, star->at) < hex_range(here, nearest->at)))
            nearest = star;
    return nearest;
}

// A force's orders are shown commented out, since a line that changes nothing could still clash
// with one that the player adds.
static void prompt_force(Text *text, const War *war, int seat, const Force *force)
{
    Arena *arena = text->arena;
    bool is_idle = force->star != NONE && force->route.count == 0;
    const Star *goal =
        is_idle && !war_straggler(force) ? nearest_to_take(war, seat, force->star) : NULL;
    text_add(text, "# %s: %s; %s\n", force->name,
             goal ? text_format(arena, "move to %s", goal->name)
                  : war_route_text(arena, war, force),
             war_stance_text(arena, force));
}

static void prompt_base(Text *text, const War *war, const Power *power, const Star *base)
{
    const ShipClass *dearest = NULL;
    FOR_EACH (const Blueprint, blueprint, power->blueprints)
        if (blueprint->kind != BLUEPRINT_BARRED && blueprint->design.cost <= power->treasury &&
            (!dearest || blueprint->design.cost > dearest->cost))
            dearest = &blueprint->design;
    if (dearest)
        text_add(text, "# %s: build %s as %s\n", base->name, dearest->name,
                 war_free_name(
                     text->arena, war, power,
                     war_ship_name(text->arena, dearest, war->week, INDEX_IN(war->stars, base)),
                     NAME_OF_BOTH));
}

static void prompt_week(Text *text, const WarFacts *facts)
{
    const War *war = &facts->war;
    const Power *power = &war->powers.items[facts->viewer];
    FOR_EACH (const Force, force, power->forces)
        prompt_force(text, war, facts->viewer, force);
    FOR_EACH (const Star, star, war->stars)
        if (star->base && star->owner == facts->viewer)
            prompt_base(text, war, power, star);
    Texts offering = war_seat_names(text->arena, war, power->offered & ~power->offers & ~war->out);
    FOR_EACH (const char *, name, offering)
        text_add(text, "# truce %s\n", *name);
}

// Returns what Full Thrust says is wanted.
static const char *prompt_battles(Text *text, const WarFacts *facts, const Report *battle_reports)
{
    Arena *arena = text->arena;
    const War *war = &facts->war;
    const char *wanted = NULL;
    FOR_EACH (const WarBattle, battle, war->battles) {
        Report asked = battle_reports[INDEX_IN(war->battles, battle)];
        if (!asked.wanted)
            continue;
        wanted = asked.wanted;
        const char *star = war_star_name(war, battle->star);
        const char *orders = strchr(asked.orders, '\n') + 1; // Past its own heading.
        if (war_leaves_to_bot(&war->powers.items[facts->viewer], battle->star))
            text_add(text, "# The battle of %s is left to the bot.\n", star);
        else
            text_add(text, "%s",
                     war_live_battle_count(facts) > 1 ? war_label_lines(arena, star, orders)
                                                      : orders);
    }
    return wanted;
}

void war_prompt(Arena *arena, const WarFacts *facts, const Report *battle_reports, Report *report)
{
    bool drafts = war_may_draft(facts);
    if (!drafts && !(facts->war.due & seat_bit(facts->viewer)))
        return;
    WarFacts asked = drafts ? war_preview_next_week(arena, facts) : *facts;
    Text text = {arena};
    text_add(&text, "%s\n",
             heading_text(arena, &CAMPAIGN, war_place(&asked.war),
                          war_seat_name(&asked.war, asked.viewer)));
    if (asked.war.round > 0) {
        report->wanted = prompt_battles(&text, &asked, battle_reports);
    } else {
        prompt_week(&text, &asked);
        report->wanted = drafts
                             ? NULL
                             : "Give the week's orders. Routes and stances last until you change "
                               "them, so send only what is new. Take the # off a line to use it.";
    }
    report->orders = text_string(&text);
}
