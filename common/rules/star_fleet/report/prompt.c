// What a seat is asked for, and orders to start from. Suggestions are commented out with #.
#include "rules/star_fleet/report/report.h"

#include "rules/heading.h"
#include "rules/star_fleet/orders/draft_form.h"
#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/weapons/direct_plasma.h"

// A form that carries on as in the last turn, and starts arming any empty tube.
static Orders usual_form(Arena *arena, const Battle *battle, const Ship *ship)
{
    int number = INDEX_IN(battle->ships, ship);
    Orders orders = {0};
    Order arm = sf_order(VERB_ARM, number);
    arm.weapons = ship->intact & ALL_TUBES;
    sf_try_speed(arena, battle, ship, &orders, 0);
    if (arm.weapons)
        sf_try_order(arena, battle, &orders, arm);
    if (ship->cloak.running)
        sf_try_order(arena, battle, &orders, sf_order(VERB_PAY_CLOAK, number));
    if (ship->secrets.weasel_turns > 0 && sf_shuttles(ship) > 0)
        sf_try_order(arena, battle, &orders, sf_order(VERB_PAY_WEASEL, number));
    sf_try_same_ew(arena, battle, ship, &orders);
    sf_try_speed(arena, battle, ship, &orders, ship->counter.speed);
    return orders;
}

static void prompt_energy(Text *text, const Battle *battle, const Ship *ship)
{
    Arena *arena = text->arena;
    Orders orders = usual_form(arena, battle, ship);
    Form form = sf_budget(battle, ship, orders).form;
    sf_write_ship(text, battle, INDEX_IN(battle->ships, ship), orders);
    text_add(text, "#   That leaves %s of %d power. Speed may be up to %d.\n",
             sf_power_text(arena, larger(0, sf_supply(&form) - sf_spent(&form))),
             sf_supply(&form) / POINT,
             smaller(sf_top_speed(ship), sf_fastest_after(ship->counter.speed)));
    text_add(text, "#   Also: ecm 2; eccm 2; reinforce #1 4; general 2; weasel%s\n",
             ship->design->cloak ? "; cloak" : "");
}

static void suggest(Text *text, const Ship *ship, const char *order)
{
    text_add(text, "# %s: %s\n", ship->name, order);
}

static void suggest_shots(Text *text, const Battle *battle, const Ship *ship, const char *enemy)
{
    Arena *arena = text->arena;
    WeaponSet guns = 0;
    FOR_EACH_WEAPON (weapon, ship->intact) {
        const Charge *charge = weapon < MOST_TUBES ? &ship->secrets.charges[weapon] : NULL;
        const char *name = sf_weapon_name(arena, weapon);
        if (charge && !sf_is_armed(charge))
            continue;
        if (!charge || !sf_is_plasma(charge->type)) {
            guns |=
                sf_first_ready_impulse(battle, ship, weapon) <= IMPULSES ? WEAPON_BIT(weapon) : 0;
            continue;
        }
        suggest(text, ship, text_format(arena, "launch %s at %s when range <= 10", name, enemy));
        if (!sf_direct_fire_ban(battle->settings.plasma, charge->type, charge->load))
            suggest(text, ship,
                    text_format(arena, "fire %s directly at %s when range <= 5", name, enemy));
    }
    guns &= ALL_TUBES | sf_powered_phasers(ship);
    if (guns)
        suggest(text, ship,
                text_format(arena, "fire %s at %s when range <= 4", sf_weapon_names(arena, guns),
                            enemy));
}

static void prompt_plot(Text *text, const Battle *battle, const Ship *ship)
{
    Arena *arena = text->arena;
    Target nearest = sf_find_target(battle, ship, (Target){TARGET_NEAREST_SHIP}, ALL_ROUND);
    WeaponSet phasers = sf_powered_phasers(ship);
    bool can_fire = sf_pays_for(ship, USE_FIRE_CONTROL);
    FOR_EACH (const Order, order, ship->secrets.plot)
        text_add(text, "#   In force for %s: %s\n", ship->name,
                 sf_order_text(arena, battle, order));
    if (battle->window == WINDOW_PLOT) {
        text_add(text, "%s: straight\n", ship->name);
        if (can_fire && phasers && !ship->weasel.is_out &&
            !(ship->cloak.running && sf_pays_for(ship, USE_CLOAK)))
            text_add(text, "%s: fire %s at plasma when range <= 2\n", ship->name,
                     sf_weapon_names(arena, phasers));
    }
    if (nearest.kind == TARGET_NONE)
        return;
    const char *enemy = sf_target_name(arena, battle, nearest);
    if (battle->window == WINDOW_BREAK)
        suggest(text, ship, text_format(arena, "evade %s", enemy));
    if (can_fire)
        suggest_shots(text, battle, ship, enemy);
    if (sf_pays_for(ship, USE_CLOAK) &&
        !(ship->cloak.running ? ship->cloak.switched_off : ship->cloak.switched_on))
        suggest(text, ship, ship->cloak.running ? "cloak off when range <= 12" : "cloak on");
    if (sf_pays_for(ship, USE_ERRATIC) && !ship->erratic)
        suggest(text, ship, "erratic on");
    if (ship->secrets.weasel_turns == WEASEL_TURNS && sf_shuttles(ship) > 0)
        suggest(text, ship, "weasel when plasma <= 2");
    if (battle->window == WINDOW_PLOT)
        suggest(text, ship, "break when range <= 12");
}

static const char *wanted_text(Arena *arena, const Battle *battle, const Seat *seat)
{
    if (battle->window == WINDOW_ENERGY)
        return "Allocate each ship's power. Life support, fire control, shields, phasers and "
               "torpedoes already begun are paid unasked. Only speed and EW are then announced.";
    const char *left =
        text_count(arena, larger(0, battle->settings.breaks - seat->secrets.breaks_used), "break");
    if (battle->window == WINDOW_PLOT)
        return text_format(
            arena,
            "Plot all 32 impulses. Steer with \"move 4 TR 3 SL\", \"TR on 12\", \"pursue NAME\" or "
            "\"evade NAME\". Remove a # to use its line. You have %s, and an enemy launch takes "
            "one.",
            left);
    return text_format(
        arena,
        "A new line replaces that ship's move, or its orders for the same weapon; the rest stand. "
        "You have %s left this turn.",
        left);
}

void sf_prompt(Arena *arena, const Ruleset *rules, const BattleFacts *facts, Report *report)
{
    const Battle *battle = &facts->battle;
    if (!(sf_seats_due(battle) & seat_bit(facts->viewer)))
        return;
    const Seat *seat = &battle->seats.items[facts->viewer];
    Text text = {arena};
    text_add(&text, "%s\n%s", heading_text(arena, rules, sf_place(battle), seat->name),
             battle->window == WINDOW_BREAK ? "continue\n" : "");
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != facts->viewer || !sf_in_play(ship))
            continue;
        if (battle->window == WINDOW_ENERGY)
            prompt_energy(&text, battle, ship);
        else
            prompt_plot(&text, battle, ship);
    }
    report->wanted = wanted_text(arena, battle, seat);
    report->orders = text_string(&text);
}
