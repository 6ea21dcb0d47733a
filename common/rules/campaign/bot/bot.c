#include "rules/campaign/bot/bot.h"

#include "rules/campaign/bot/bot_local.h"

const char *const WAR_OPENING_NAMES[] = {"rush", "turtle", "land-grab", "swarm", "evade", NULL};

static Opening opening_now(const War *war, Opening opening)
{
    bool is_over = (opening == OPENING_TURTLE && 2 * war->week > war->last_week) ||
                   (opening == OPENING_LAND_GRAB && 3 * war->week > war->last_week);
    return is_over ? OPENING_NONE : opening;
}

const char *war_opening_bot(Arena *arena, const Facts *facts, Dice *bot_dice, int opening)
{
    const Knowledge *knowledge = war_knowledge(facts);
    const War *war = &knowledge->war;
    if (war->round > 0)
        return war_battle_orders(arena, knowledge, bot_dice, true);
    Staff staff = {arena,
                   war,
                   knowledge->viewer,
                   &war->powers.items[knowledge->viewer],
                   bot_dice,
                   opening_now(war, (Opening)opening),
                   {arena}};
    war_estimate(&staff);
    war_weigh_prospects(&staff);
    war_plan_moves(&staff);
    war_order_forces(&staff);
    war_order_builds(&staff);
    war_answer_truces(&staff);
    return text_string(&staff.orders);
}

const char *war_bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    return war_opening_bot(arena, facts, bot_dice, OPENING_NONE);
}
