// The baseline: build whatever can be paid for, and send it at the nearest foreign system.
#include "rules/campaign/bot/bot.h"

#include "rules/campaign/bot/bot_local.h"

static int nearest_foreign_star(const War *war, int seat, int from)
{
    const Star *stars = war->stars.items;
    int nearest = NONE;
    for (int star = 0; star < war->stars.count; star++)
        if (!war_allied(war, seat, stars[star].owner) &&
            (nearest == NONE || hex_range(stars[from].at, stars[star].at) <
                                    hex_range(stars[from].at, stars[nearest].at)))
            nearest = star;
    return nearest;
}

static const ShipClass *dearest_within(const Power *power, int treasury)
{
    const ShipClass *dearest = NULL;
    FOR_EACH (const Blueprint, blueprint, power->blueprints)
        if (war_is_warship(blueprint) && blueprint->design.cost <= treasury &&
            (!dearest || blueprint->design.cost > dearest->cost))
            dearest = &blueprint->design;
    return dearest;
}

static void build(Text *orders, const War *war, int seat)
{
    const Power *power = &war->powers.items[seat];
    int treasury = power->treasury;
    int room = war_most_hulls(war) - war_hulls(power);
    FOR_EACH (const Star, star, war->stars) {
        const ShipClass *design = dearest_within(power, treasury);
        if (!design || design->craft_count >= room ||
            !war_has_idle_base(war, seat, INDEX_IN(war->stars, star)))
            continue;
        text_add(orders, "%s: build %s\n", star->name, design->name);
        treasury -= design->cost;
        room -= 1 + design->craft_count;
    }
}

const char *war_plain_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice)
{
    const War *war = &facts->war;
    if (war->round > 0)
        return war_battle_orders(arena, facts, bot_dice, false);
    const Power *power = &war->powers.items[facts->viewer];
    Text text = {arena};
    FOR_EACH (const Force, force, power->forces) {
        text_add(&text, "%s: fight\n", force->name);
        int goal =
            force->star == NONE ? NONE : nearest_foreign_star(war, facts->viewer, force->star);
        if (goal != NONE && goal != force->star && !war_straggler(force))
            text_add(&text, "%s: move to %s\n", force->name, war->stars.items[goal].name);
    }
    build(&text, war, facts->viewer);
    return text_string(&text);
}
