// Orders that are legal, but probably not meant.
#include "rules/full_thrust/orders/check.h"

#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/move_phase.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/transmitter.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Orders *orders;
    int seat;
    Remarks warnings;
} Review;

#define warn(review, ...) remarks_add((review)->arena, &(review)->warnings, __VA_ARGS__)

static Position planned_end(const Review *review, int ship)
{
    return ft_move_end(review->battle, &review->battle->ships.items[ship],
                       ft_planned_move(review->orders, ship));
}

static void review_plasma(Review *review, int ship, const Order *order)
{
    const Battle *battle = review->battle;
    int mount = order->mounts.items[0];
    const Order *load = ft_find_order(review->orders, ship, ORDER_LOAD, mount);
    if (!ft_launches_plasma(&battle->ships.items[ship].design.systems.items[mount]) &&
        !(load && load->load.kind == LOAD_PLASMA))
        return;
    FOR_EACH (const Ship, own, battle->ships)
        if (own->seat == review->seat && own->status == SHIP_ACTIVE &&
            ft_within(planned_end(review, INDEX_IN(battle->ships, own)).at, order->point,
                      ft_burst_reach(battle)))
            warn(review, order->line, "your own %s will end its move inside this burst", own->name);
}

// Other seats' ships are taken to go straight on.
static void review_transfer(Review *review, int number, const Order *order)
{
    const Battle *battle = review->battle;
    Ship moved = battle->ships.items[number];
    Position end = planned_end(review, number);
    moved.at = end.at;
    moved.facing = end.facing;
    moved.inverted = end.inverted;
    const System *transmitter = &moved.design.systems.items[order->mounts.items[0]];
    int target = order->locus.ship;
    if (order->kind == ORDER_SEND && target == NONE && order->locus.site == NONE)
        return;
    Error why;
    if (!ft_expect_bearing(
            review->arena, battle, &moved, transmitter, ft_marker_range(transmitter, false),
            target == NONE ? ft_far_end(battle, order) : planned_end(review, target).at,
            "the far end", &why))
        warn(review, order->line, "this is measured after ships move (MT5), and by then %s",
             why.message);
    if (order->load.kind == LOAD_BOARDERS && transmitter->grade == GRADE_TRANSPORTER &&
        battle->settings.transporter_screens == SCREENS_BLOCK &&
        ft_screen_level(&battle->ships.items[target]) > 0)
        warn(review, order->line, "%s's screens will stop a transporter",
             battle->ships.items[target].name);
}

static void review_path(Review *review, const Ship *ship, Position end, int line)
{
    const Battle *battle = review->battle;
    Path path = ft_path(ship, end);
    const Planet *planet = ft_planet_ahead(battle, &path);
    int needed = ft_dodge_needs(ship, end.speed);
    if (!ft_on_table(battle, end.at))
        warn(review, line, "%s will leave the table, and be out of the battle", ship->name);
    if (planet && needed > 6)
        warn(review, line, "%s will hit %s, too fast to dodge", ship->name, planet->name);
    else if (planet && needed > 1)
        warn(review, line, "%s will hit %s unless it rolls %d or more", ship->name, planet->name,
             needed);
    int mines = 0;
    FOR_EACH (const Mine, mine, battle->mines)
        mines += ft_hostile(battle, ship->seat, mine->seat) &&
                 ft_path_meets(&path, mine->at, MINE_REACH * MU + EDGE_TOLERANCE) != NONE;
    if (mines > 0 &&
        !ft_find_order(review->orders, INDEX_IN(battle->ships, ship), ORDER_SWEEP, NONE))
        warn(review, line, "%s will set off %s", ship->name,
             text_count(review->arena, mines, "mine"));
}

static void review_plot(Review *review, int number)
{
    const Ship *ship = &review->battle->ships.items[number];
    const Order *move = ft_find_order(review->orders, number, ORDER_MOVE, NONE);
    if (review->orders->ships[number].count == 0 && !ship->design.installation)
        warn(review, 0, "%s has no movement order, and will go straight on", ship->name);
    review_path(review, ship, planned_end(review, number), move ? move->line : 0);
    FOR_EACH (const Order, order, review->orders->ships[number]) {
        if (order->kind == ORDER_LAUNCH || order->kind == ORDER_TRANSMIT)
            review_plasma(review, number, order);
        else if (order->kind == ORDER_SEND || order->kind == ORDER_RECEIVE)
            review_transfer(review, number, order);
    }
}

static bool will_be_automatic(const Review *review, Window window)
{
    bool automatic = review->battle->seats.items[review->seat].automatic[window];
    FOR_EACH (const StandingOrder, order, review->orders->standing)
        if (order->window == window)
            automatic = order->automatic;
    return automatic;
}

static void review_fire(Review *review, int number)
{
    const Ship *ship = &review->battle->ships.items[number];
    const Order *fire = ft_find_order(review->orders, number, ORDER_FIRE, NONE);
    if (!ft_can_fire(review->battle, ship) ||
        ft_find_order(review->orders, number, ORDER_HOLD_FIRE, NONE) ||
        ft_plan_shots(review->arena, review->battle, number, review->orders,
                      will_be_automatic(review, WINDOW_FIRE))
                .count > 0)
        return;
    if (fire)
        warn(review, fire->line, "no gun of %s bears on that target, though one bears on another",
             ship->name);
    else
        warn(review, 0, "%s has a target but no fire order, and will hold fire", ship->name);
}

static void review_early_orders(Review *review, Parts parts)
{
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++) {
        const char *name = FT_WINDOW_NAMES[window];
        FOR_EACH (const Part, part, parts)
            if (text_equal(part->name, name) && *part->text && !will_be_automatic(review, window))
                warn(review, 0,
                     "you will still be asked in the %s window, and that answer replaces your "
                     "early orders for it; add \"standing %s auto\" to let them stand",
                     name, name);
    }
}

static void review_muster(Review *review)
{
    int64_t spent = 0;
    FOR_EACH (const MusterOrder, order, review->orders->muster)
        spent += order->ship.name ? ft_whole_cost(&order->ship.design) : 0;
    int budget = review->battle->seats.items[review->seat].budget;
    if (2 * spent < budget)
        warn(review, 0, "this fleet spends only %d of your %d points", (int)spent, budget);
}

Remarks ft_warnings(Arena *arena, const Battle *battle, const Orders *orders, int seat, Parts parts)
{
    Review review = {arena, battle, orders, seat};
    for (int ship = 0; ship < battle->ships.count; ship++) {
        if (battle->ships.items[ship].seat != seat ||
            battle->ships.items[ship].status != SHIP_ACTIVE)
            continue;
        if (battle->window == WINDOW_PLOT)
            review_plot(&review, ship);
        if (battle->window == WINDOW_FIRE)
            review_fire(&review, ship);
    }
    if (battle->window == WINDOW_MUSTER)
        review_muster(&review);
    review_early_orders(&review, parts);
    return review.warnings;
}
