// Where a plot takes each ship, and the hexes by which one ship's path could go on.
#include "rules/star_fleet/advice/advice_local.h"

#include "rules/star_fleet/orders/preview.h"
#include "rules/star_fleet/play/plots.h"

typedef struct {
    int impulse;
    Manoeuvre manoeuvre;
    Position at;
} PathStep;

typedef struct {
    LIST(PathStep) path;
    int plotted; // How many steps the orders spell out. The ship then goes on by itself.
} Course;

static bool has_steps_left(const Ship *ship)
{
    FOR_EACH (const Order, order, ship->secrets.plot)
        if (sf_is_course(order) && (order->verb == VERB_TURN || order->steps.count > 0))
            return true;
    return false;
}

static Manoeuvre manoeuvre_of(const Event *event, Position from)
{
    if (event->kind == EVENT_MOVE)
        return event->amount;
    return event->at.facing == facing_turn(from.facing, 1) ? TURN_RIGHT : TURN_LEFT;
}

static Course course_of(const Adviser *adviser, Orders orders)
{
    Arena *arena = adviser->arena;
    Battle planned = sf_copy_battle(arena, adviser->battle);
    sf_merge_plots(arena, &planned, adviser->ship->seat, orders);
    Battle battle = sf_unconditional_copy(arena, &planned);
    const Ship *ship = &battle.ships.items[adviser->number];
    Resolver resolver = {arena, &battle};
    Course course = {0};
    for (;;) {
        Position from = ship->counter.at;
        bool is_plotted = has_steps_left(ship);
        battle.events.count = 0;
        if (!sf_preview_impulse(&resolver))
            return course;
        FOR_EACH (const Event, event, battle.events) {
            if (event->ship != adviser->number ||
                (event->kind != EVENT_MOVE && event->kind != EVENT_TACTICAL))
                continue;
            *APPEND(arena, course.path) =
                (PathStep){event->impulse, manoeuvre_of(event, from), event->at};
            course.plotted = is_plotted ? course.path.count : course.plotted;
        }
    }
}

static Order move_along(const Adviser *adviser, const Course *course, int count)
{
    Order move = sf_order(VERB_MOVE, adviser->number);
    for (int i = 0; i < count; i++)
        *APPEND(adviser->arena, move.steps) = course->path.items[i].manoeuvre;
    return move;
}

static Course course_under(const Adviser *adviser, Order move)
{
    Orders orders = {0};
    FOR_EACH (const Order, order, adviser->orders)
        if (order->ship != adviser->number || !sf_is_course(order))
            *APPEND(adviser->arena, orders) = *order;
    *APPEND(adviser->arena, orders) = move;
    return course_of(adviser, orders);
}

static Value *put_step(Value *list, const PathStep *step)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    sf_put_place(object, step->at);
    value_put_number(object, "impulse", step->impulse);
    value_put_text(object, "move", SF_MANOEUVRE_NAMES[step->manoeuvre]);
    return object;
}

// A manoeuvre is offered if the ship would make it with its very next move. Straight ahead, so is
// every hex that it could reach.
static void put_offers(const Adviser *adviser, const Course *course, Value *list)
{
    int next = course->plotted;
    for (Manoeuvre manoeuvre = AHEAD; manoeuvre < MANOEUVRES; manoeuvre++) {
        Order move = move_along(adviser, course, next);
        *APPEND(adviser->arena, move.steps) = manoeuvre;
        Course tried = course_under(adviser, move);
        int end = smaller(tried.path.count, manoeuvre == AHEAD ? IMPULSES : next + 1);
        for (int i = next; i < end && tried.path.items[i].manoeuvre == manoeuvre; i++) {
            move = move_along(adviser, &tried, i + 1);
            value_put_text(put_step(list, &tried.path.items[i]), "line",
                           sf_order_line(adviser, &move));
        }
    }
}

void sf_advise_course(const Adviser *adviser, Value *answer)
{
    Course course = course_of(adviser, adviser->orders);
    Value *path = value_put(answer, "path", VALUE_LIST);
    FOR_EACH (const PathStep, step, course.path)
        put_step(path, step);
    value_put_number(answer, "plotted", course.plotted);
    put_offers(adviser, &course, value_put(answer, "offers", VALUE_LIST));
    Order shorter = move_along(adviser, &course, course.plotted - 1);
    value_put_text(answer, "back", course.plotted ? sf_order_line(adviser, &shorter) : NULL);
}
