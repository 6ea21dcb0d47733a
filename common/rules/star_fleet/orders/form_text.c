// Putting a form, and the charge in a tube, into words.
#include "rules/star_fleet/orders/form_text.h"

const char *sf_charge_text(Arena *arena, const Charge *charge)
{
    if (charge->turns == 0)
        return "empty";
    Text text = {arena};
    if (charge->load != LOAD_STANDARD)
        text_add(&text, "%s ", SF_LOAD_NAMES[charge->load]);
    text_add(&text, "%s", SF_WEAPONS[charge->type]->title);
    if (charge->overload)
        text_add(&text, " +%d", charge->overload);
    if (sf_is_armed(charge))
        text_add(&text, sf_cannot_be_held(charge) ? ", ready this turn only" : ", ready");
    else
        text_add(&text, ", %d of %d turns armed%s", charge->turns, sf_arming_turns(charge->type),
                 charge->paid ? ", delayed" : "");
    return text_string(&text);
}

Texts sf_impulses_moved(Arena *arena, const Form *form)
{
    Texts impulses = {0};
    for (int impulse = 1; impulse <= IMPULSES; impulse++)
        if (sf_moves_on(sf_planned_speed(form, impulse), impulse))
            texts_add(arena, &impulses, "%d", impulse);
    return impulses;
}

static void add_line(Arena *arena, Texts *lines, int power, const char *what)
{
    texts_add(arena, lines, "%5s  %s", sf_power_text(arena, power), what);
}

static void add_movement(Arena *arena, Texts *lines, const Ship *ship, const Form *form)
{
    int category = ship->design->turn_category;
    add_line(arena, lines, form->uses[USE_MOVEMENT],
             text_format(arena, "movement: speed %d, turn mode %d", form->speed,
                         sf_turn_mode(category, form->speed)));
    for (const SpeedChange *change = form->changes; change < form->changes + form->change_count;
         change++)
        texts_add(arena, lines, "%9sspeed %d from impulse %d, turn mode %d", "", change->speed,
                  change->impulse, sf_turn_mode(category, change->speed));
    if (form->tactical)
        texts_add(arena, lines, "%9s%s", "", text_count(arena, form->tactical, "tactical turn"));
}

static void add_use(Arena *arena, Texts *lines, const Ship *ship, const Form *form,
                    const Charge *charges, Use use)
{
    int power = form->uses[use];
    const int *by_shield = use == USE_REPAIR ? form->repair : form->reinforce;
    if (use == USE_MOVEMENT) {
        add_movement(arena, lines, ship, form);
    } else if (use == USE_WEAPONS) {
        FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES)
            add_line(arena, lines, form->weapons[tube] * POINT,
                     text_format(arena, "%s: %s", sf_weapon_title(arena, ship->design, tube),
                                 sf_charge_text(arena, &charges[tube])));
    } else if (use == USE_REINFORCEMENT || use == USE_REPAIR) {
        for (int shield = 0; shield < SHIELDS; shield++)
            if (by_shield[shield])
                add_line(arena, lines, by_shield[shield] * POINT,
                         text_format(arena, "%s of #%d", SF_USES[use].title, shield + 1));
    } else if (use == USE_SHIELDS) {
        add_line(arena, lines, power,
                 !power                  ? "no shields"
                 : form->minimum_shields ? "minimum shields"
                                         : "full shields");
    } else if (use == USE_FIRE_CONTROL && !power) {
        add_line(arena, lines, 0, "no fire control");
    } else if (power) {
        add_line(arena, lines, power,
                 use == USE_PHASERS    ? "phaser capacitor"
                 : use == USE_RECHARGE ? "recharging batteries"
                                       : SF_USES[use].title);
    }
}

Texts sf_form_lines(Arena *arena, const Ship *ship, const Form *form, const Charge *charges)
{
    static const char *const SOURCES[] = {"warp", "impulse", "APR", "batteries"};
    const int supplies[] = {form->warp, form->impulse, form->reactor, form->battery};
    Texts sources = {0};
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (supplies[i] || i == 0)
            texts_add(arena, &sources, "%s %d", SOURCES[i], supplies[i] / POINT);
    Texts lines = {0};
    texts_add(arena, &lines, "Power %d: %s", sf_supply(form) / POINT,
              text_join(arena, sources, ", ", ", "));
    for (int use = 0; use < USES; use++)
        add_use(arena, &lines, ship, form, charges, use);
    add_line(arena, &lines, larger(0, sf_supply(form) - sf_spent(form)), "unspent");
    return lines;
}
