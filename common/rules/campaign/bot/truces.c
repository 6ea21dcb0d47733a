// The bot offers no truce, but takes one that leaves it an enemy and does not hand over the war.
#include "rules/campaign/bot/bot_local.h"

// The income of a seat's side, so far as the bot has seen.
static int side_income(const War *war, int seat)
{
    int income = 0;
    FOR_EACH (const Star, star, war->stars)
        income += war_allied(war, seat, star->owner) ? star->income : 0;
    return income;
}

static bool is_about_to_win(const Bot *bot, int rival)
{
    const War *war = bot->war;
    int income = side_income(war, rival);
    bool is_near_the_end =
        bot_weeks_left(bot) <= larger(3, war->last_week / 5) ||
        (war->winning_income && income >= war->winning_income - war->winning_income / 4);
    return is_near_the_end && income > side_income(war, bot->seat);
}

static bool has_enemy_besides(const Bot *bot, SeatSet friends)
{
    const War *war = bot->war;
    for (int seat = 0; seat < war->powers.count; seat++)
        if (!((war->out | friends) & seat_bit(seat)) && !war_allied(war, bot->seat, seat))
            return true;
    return false;
}

void war_answer_truces(Bot *bot)
{
    const War *war = bot->war;
    const Power *power = bot->power;
    SeatSet friends = power->truces;
    for (int seat = 0; seat < war->powers.count; seat++) {
        SeatSet them = seat_bit(seat);
        if (war->out & them || !(power->offered & them))
            continue;
        bool is_welcome = !is_about_to_win(bot, seat) && has_enemy_besides(bot, friends | them);
        if (is_welcome && !(power->offers & them))
            text_add(&bot->orders, "truce %s\n", war_seat_name(war, seat));
        else if (!is_welcome && power->truces & them)
            text_add(&bot->orders, "war %s\n", war_seat_name(war, seat));
        friends = is_welcome ? friends | them : friends & ~them;
    }
}
