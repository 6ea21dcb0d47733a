// The Full Thrust bot fights the battles. There is a next week, so it saves ships where it can.
#include "rules/campaign/bot/bot_local.h"

#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"

const char *war_battle_orders(Arena *arena, const WarFacts *facts, Dice *bot_dice, bool may_leave)
{
    Text text = {arena};
    FOR_EACH (const WarBattle, battle, facts->war.battles) {
        int seat = facts->viewer;
        if (!war_battle_is_live_for(battle, seat) ||
            !(war_battle_due(arena, battle) & seat_bit(seat)))
            continue;
        bool can_leave = may_leave && war_refuge(&facts->war, seat, battle->star) != NONE;
        BotFunction *captain = can_leave ? ft_cautious_bot : FULL_THRUST.bot;
        text_add(&text, "%s",
                 war_label_lines(arena, war_star_name(&facts->war, battle->star),
                                 captain(arena, war_battle_facts(arena, battle, seat), bot_dice)));
    }
    return text_string(&text);
}
