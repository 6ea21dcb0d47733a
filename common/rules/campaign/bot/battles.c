// The Full Thrust bot fights the battles. But there is a next week, so it is told whom to save.
#include "rules/campaign/bot/bot_local.h"

#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/full_thrust/bot/bot.h"

// Percentages: of the enemy's strength, and of a ship's own when new.
enum { BEATEN = 50, SPENT = 30 };

// One for each of the battle's ships; or NULL if there is nowhere to go.
static const bool *ships_to_save(Arena *arena, const Knowledge *knowledge, const Clash *clash)
{
    const Battle *battle = &clash->state.battle;
    int seat = war_clash_seat(clash, knowledge->viewer);
    if (war_refuge(&knowledge->war, knowledge->viewer, clash->star) == NONE)
        return NULL;
    int64_t own = 0;
    int64_t enemy = 0;
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ft_is_enemy(battle, seat, ship))
            enemy += war_ship_strength(ship);
        else if (ft_in_action(ship) &&
                 battle->seats.items[ship->seat].side == battle->seats.items[seat].side)
            own += war_ship_strength(ship);
    }
    bool is_beaten = 100 * own < BEATEN * enemy;
    bool *leaving = arena_allocate(arena, (size_t)battle->ships.count, sizeof(bool));
    FOR_EACH (const Ship, ship, battle->ships) {
        bool is_spent = 100 * war_ship_strength(ship) < SPENT * ft_whole_cost(&ship->design);
        leaving[INDEX_IN(battle->ships, ship)] = is_beaten || (is_spent && own < 2 * enemy);
    }
    return leaving;
}

const char *war_battle_orders(Arena *arena, const Knowledge *knowledge, Dice *bot_dice,
                              bool may_leave)
{
    Text text = {arena};
    FOR_EACH (const Clash, clash, knowledge->war.clashes) {
        const Facts *facts = war_clash_facts(arena, clash, knowledge->viewer);
        if (!(ft_seats_due(arena, &facts->battle) & seat_bit(facts->viewer)))
            continue;
        const bool *leaving = may_leave && facts->battle.window == WINDOW_PLOT
                                  ? ships_to_save(arena, knowledge, clash)
                                  : NULL;
        text_add(&text, "%s",
                 war_label_lines(arena, war_star_name(&knowledge->war, clash->star),
                                 ft_bot_saving(arena, facts, bot_dice, leaving)));
    }
    return text_string(&text);
}
