// Warnings: orders that are legal, but probably not what the player meant.
#include "rules/star_fleet/orders/check.h"

#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/energy.h"
#include "rules/star_fleet/weapons/plasma.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    ParsedOrders *parsed;
    const Ship *ship;
    int number;
    int line; // Of the ship's first order, or 0.
} Review;

#define WARN(review, line, ...)                                                                    \
    remarks_add((review)->arena, &(review)->parsed->warnings, line, __VA_ARGS__)

static const char *lost_torpedo(Arena *arena, const Charge *charge)
{
    if (charge->load != LOAD_STANDARD)
        return text_format(arena, "its %s load", SF_LOAD_NAMES[charge->load]);
    return text_format(arena, "its %s", SF_WEAPONS[charge->type]->title);
}

static void review_form(const Review *review)
{
    const Ship *ship = review->ship;
    Orders orders = review->parsed->orders;
    Budget budget = sf_budget(review->battle, ship, orders);
    const int *uses = budget.form.uses;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        const char *name = sf_weapon_name(review->arena, tube);
        const Charge *charge = &budget.charges[tube];
        if (sf_is_plasma(charge->type) && !sf_can_hold(charge->type) &&
            charge->load == LOAD_STANDARD && sf_is_armed(charge))
            WARN(review, review->line,
                 "%s cannot hold the %s in tube %s, so it is lost unless it goes this turn; "
                 "\"delay %s\" keeps it",
                 ship->name, SF_WEAPONS[charge->type]->title, name, name);
    }
    if (ship->cloak.running && !uses[USE_CLOAK])
        WARN(review, review->line,
             "%s does not pay for its cloak, so it starts to fade in on impulse 1", ship->name);
    if (ship->secrets.weasel_turns > 0 && !uses[USE_WEASEL] && sf_shuttles(ship) > 0)
        WARN(review, review->line, "%s does not pay for its wild weasel, so the charge is lost",
             ship->name);
    FOR_EACH (const Order, order, orders) {
        if (order->ship != review->number)
            continue;
        if ((order->verb == VERB_GENERAL || order->verb == VERB_REPAIR) && order->amount % 2)
            WARN(review, order->line, "\"%s\" takes 2 power for each point, so 1 is wasted",
                 SF_VERBS[order->verb].words);
        if (order->verb == VERB_TACTICAL && order->amount > 0 && budget.form.speed > 0 &&
            !budget.form.change_count)
            WARN(review, order->line, "tactical turns are made only at speed 0");
    }
}

static void review_course(const Review *review, const Battle *moved)
{
    Arena *arena = review->arena;
    const Ship *ship = review->ship;
    const Order *move =
        sf_find_order(review->parsed->orders, review->number, VERB_BIT(VERB_MOVE), 0);
    const Order *left = sf_find_order(moved->ships.items[review->number].secrets.plot,
                                      review->number, VERB_BIT(VERB_MOVE), 0);
    FOR_EACH (const Event, event, moved->events) {
        if (event->ship == review->number && event->kind == EVENT_EDGE) {
            WARN(review, move ? move->line : review->line,
                 "%s stops at the edge of the map on impulse %d; \"disengage\" would take it off",
                 ship->name, event->impulse);
            return;
        }
    }
    if (!move || !left)
        return;
    bool steers = false;
    FOR_EACH (const int, step, left->steps)
        steers |= *step != AHEAD;
    if (left->steps.count == move->steps.count && move->steps.count > 0 && ship->counter.speed == 0)
        WARN(review, move->line, "%s is at rest, so it goes nowhere", ship->name);
    else if (steers)
        WARN(review, move->line,
             "the turn ends before %s can \"%s\": at speed %d its turn mode is %d (C3.41)",
             ship->name, sf_order_text(arena, moved, left), ship->counter.speed,
             sf_ship_turn_mode(ship));
}

static void review_direct_fire(const Review *review, const Order *order)
{
    const Battle *battle = review->battle;
    const Ship *ship = review->ship;
    const Counter *target =
        sf_counter_of(battle, sf_find_target(battle, ship, order->target, ALL_ROUND));
    int range =
        target && order->first <= sf_next_impulse(battle) ? sf_range(&ship->counter, target) : 0;
    FOR_EACH (const Test, test, order->tests)
        range = test->kind == TEST_RANGE || test->kind == TEST_EFFECTIVE
                    ? smaller(range, test->highest)
                    : 0;
    FOR_EACH_WEAPON (tube, order->weapons & sf_plasma_tubes(ship->design)) {
        WeaponType type = ship->secrets.charges[tube].type;
        if (sf_warhead(type, smaller(range, TOP_SPEED)) < 2)
            WARN(review, order->line,
                 "a %s fired directly at range %d does no damage even if it hits (FP90.4); add "
                 "\"when range <= 10\" or the like",
                 SF_WEAPONS[type]->title, smaller(range, TOP_SPEED));
    }
}

static void review_plot(const Review *review, const Battle *planned)
{
    Arena *arena = review->arena;
    const Ship *ship = review->ship;
    Orders plot = planned->ships.items[review->number].secrets.plot;
    WeaponSet used = 0;
    FOR_EACH (const Order, order, plot)
        used |= order->load == LOAD_PSEUDO || order->verb == VERB_RESERVE ? 0 : order->weapons;
    FOR_EACH_WEAPON (tube, sf_plasma_tubes(ship->design) & ~used)
        if (sf_cannot_be_held(&ship->secrets.charges[tube]))
            WARN(review, review->line,
                 "nothing launches or fires %s's tube %s, and %s is lost at the end of the turn",
                 ship->name, sf_weapon_name(arena, tube),
                 lost_torpedo(arena, &ship->secrets.charges[tube]));
    const Order *cloak = sf_find_order(plot, review->number, VERB_BIT(VERB_CLOAK_ON), 0);
    bool hidden = (cloak ? cloak->first == 1 && cloak->tests.count == 0
                         : ship->cloak.running && sf_pays_for(ship, USE_CLOAK)) &&
                  !sf_find_order(plot, review->number, VERB_BIT(VERB_CLOAK_OFF), 0);
    FOR_EACH (const Order, order, review->parsed->orders) {
        if (order->ship == review->number && order->verb == VERB_FIRE)
            review_direct_fire(review, order);
        if (order->ship == review->number && hidden && sf_verb_has(order->verb, ATTACKS))
            WARN(review, order->line,
                 "%s cannot fire or launch while cloaked, and nothing says \"cloak off\"",
                 ship->name);
    }
    if (review->battle->window != WINDOW_PLOT)
        return;
    if (sf_pays_for(ship, USE_CLOAK) && !ship->cloak.running && !cloak)
        WARN(review, review->line, "%s has paid for its cloak, but nothing says \"cloak on\"",
             ship->name);
    if (sf_pays_for(ship, USE_ERRATIC) && !ship->erratic &&
        !sf_find_order(plot, review->number, VERB_BIT(VERB_ERRATIC_ON), 0))
        WARN(review, review->line,
             "%s has paid for erratic manoeuvres, but nothing says \"erratic on\"", ship->name);
}

static void review_breaks(const Review *review, const Seat *seat)
{
    const Battle *battle = review->battle;
    Orders orders = review->parsed->orders;
    const Order *standing = sf_find_order(orders, NONE, VERB_BIT(VERB_STANDING), 0);
    bool waived = standing ? standing->amount : seat->waives_breaks;
    FOR_EACH (const Order, order, orders) {
        if (order->verb == VERB_BREAK &&
            (waived || seat->secrets.breaks_used >= battle->settings.breaks))
            WARN(review, order->line, "this will not break: %s",
                 waived ? "\"standing break auto\" is in force"
                        : "you have no breaks left this turn");
    }
}

void sf_add_warnings(Arena *arena, const Battle *battle, int seat, ParsedOrders *parsed,
                     const PlotPreview *preview)
{
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != seat || !sf_in_play(ship))
            continue;
        Review review = {arena, battle, parsed, ship, INDEX_IN(battle->ships, ship)};
        const Order *first = sf_find_order(parsed->orders, review.number, ANY_VERB, 0);
        review.line = first ? first->line : 0;
        if (!first && battle->window != WINDOW_BREAK)
            WARN(&review, 0, "%s has no orders, so it %s", ship->name,
                 battle->window == WINDOW_ENERGY
                     ? "keeps its speed and EW, and starts no new torpedo"
                     : "goes straight on, and fires only at plasma");
        if (battle->window == WINDOW_ENERGY) {
            review_form(&review);
        } else {
            review_course(&review, &preview->moved);
            review_plot(&review, &preview->planned);
        }
    }
    review_breaks(&(Review){arena, battle, parsed}, &battle->seats.items[seat]);
}
