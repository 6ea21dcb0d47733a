#include "rules/campaign/bot/bot.h"

#include "rules/campaign/bot/bot_local.h"

const char *const WAR_OPENING_NAMES[] = {"rush", "turtle", "land-grab", "swarm", "evade", NULL};

static Opening opening_now(const War *war, Opening opening)
{
    bool is_over = (opening == OPENING_TURTLE && 2 * war->week > war->last_week) ||
                   (opening == OPENING_LAND_GRAB && 3 * war->week > war->last_week);
    return is_over ? OPENING_NONE : opening;
}

const char *war_opening_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice, int opening)
{
    const War *war = &facts->war;
    if (war->round > 0)
        return war_battle_orders(arena, facts, bot_dice, true);
    Bot bot = {arena,         war,
               facts->viewer, &war->powers.items[facts->viewer],
               bot_dice,      opening_now(war, (Opening)opening),
               {arena}};
    war_estimate(&bot);
    war_weigh_prospects(&bot);
    war_plan_moves(&bot);
    war_order_forces(&bot);
    war_order_builds(&bot);
    war_answer_truces(&bot);
    return text_string(&bot.orders);
}

const char *war_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice)
{
    return war_opening_bot(arena, facts, bot_dice, OPENING_NONE);
}
