// Writing each ship's orders, and the plain bot.
#include "rules/star_fleet/bot/bot.h"

#include <string.h>

#include "rules/star_fleet/bot/bot_local.h"
#include "rules/star_fleet/orders/draft_form.h"
#include "rules/star_fleet/orders/write.h"

typedef void Planner(Captain *captain);

static const char *write_orders(Arena *arena, const BattleFacts *facts, Dice *bot_dice,
                                Planner *plan)
{
    const Battle *battle = &facts->battle;
    Text text = {arena};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != facts->viewer || !sf_in_play(ship))
            continue;
        Target nearest = sf_find_target(battle, ship, (Target){TARGET_NEAREST_SHIP}, ALL_ROUND);
        Captain captain = {arena_new(), battle, bot_dice, ship, sf_ship_of(battle, nearest)};
        plan(&captain);
        sf_write_ship(&text, battle, INDEX_IN(battle->ships, ship), captain.orders);
        arena_free(captain.arena);
    }
    return text_string(&text);
}

const char *sf_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice)
{
    const char *orders =
        write_orders(arena, facts, bot_dice,
                     facts->battle.window == WINDOW_ENERGY ? sf_bot_allocate : sf_bot_plot);
    // Full plots for a great fleet would be too long to seal.
    return strlen(orders) < LARGEST_PART - PART_BLOCK ? orders
                                                      : sf_plain_bot(arena, facts, bot_dice);
}

bool sf_may_be_armed(const Battle *battle, const Ship *ship, int tube)
{
    int used_in_turn = (ship->used_at[tube] - 1) / IMPULSES;
    return (ship->intact & WEAPON_BIT(tube)) &&
           (!ship->used_at[tube] ||
            battle->turn - used_in_turn >= sf_arming_turns(ship->design->weapons[tube].type));
}

static void allocate_plainly(Captain *captain)
{
    enum { CRUISING_SPEED = 16 };
    const Battle *battle = captain->battle;
    const Ship *ship = captain->ship;
    Order arm = sf_order(VERB_ARM, INDEX_IN(battle->ships, ship));
    arm.weapons = ship->intact & ALL_TUBES;
    sf_try_speed(captain->arena, battle, ship, &captain->orders, 0);
    if (arm.weapons)
        sf_try_order(captain->arena, battle, &captain->orders, arm);
    sf_try_speed(captain->arena, battle, ship, &captain->orders, CRUISING_SPEED);
}

static void plot_plainly(Captain *captain)
{
    enum { LAUNCH_RANGE = 10, FIRING_RANGE = 4 };
    const Battle *battle = captain->battle;
    const Ship *ship = captain->ship;
    if (!captain->enemy || battle->window == WINDOW_BREAK)
        return;
    Order order = sf_order(VERB_PURSUE, INDEX_IN(battle->ships, ship));
    order.target.kind = TARGET_NEAREST_SHIP;
    *APPEND(captain->arena, captain->orders) = order;
    WeaponSet ready = sf_powered_phasers(ship);
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES)
        ready |= sf_is_armed(&ship->secrets.charges[tube]) ? WEAPON_BIT(tube) : 0;
    for (int launch = 0; launch <= 1 && sf_pays_for(ship, USE_FIRE_CONTROL); launch++) {
        Order shot = order;
        shot.verb = launch ? VERB_LAUNCH : VERB_FIRE;
        shot.weapons =
            ready & (launch ? sf_plasma_tubes(ship->design) : ~sf_plasma_tubes(ship->design));
        *APPEND(captain->arena, shot.tests) =
            (Test){TEST_RANGE, 0, launch ? LAUNCH_RANGE : FIRING_RANGE};
        if (shot.weapons)
            *APPEND(captain->arena, captain->orders) = shot;
    }
}

const char *sf_plain_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice)
{
    return write_orders(arena, facts, bot_dice,
                        facts->battle.window == WINDOW_ENERGY ? allocate_plainly : plot_plainly);
}
