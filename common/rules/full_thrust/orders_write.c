// Orders back into text: exact for the sealed parts, and annotated for people.
#include "rules/full_thrust/orders.h"

typedef struct {
    Text text;
    const Battle *battle;
    const Orders *orders;
    const char *part; // NULL for every part at once.
} Writer;

static const char *part_for(const Battle *battle, OrderKind kind)
{
    if (kind == ORDER_LOAD)
        return LOAD_PART;
    return ft_order_window(kind) == battle->window ? OPEN_PART
                                                   : FT_WINDOW_NAMES[ft_order_window(kind)];
}

static bool belongs(const Writer *writer, const char *part)
{
    return !writer->part || text_equal(writer->part, part);
}

static void write_mounts(Writer *writer, const Ship *ship, Numbers mounts)
{
    FOR_EACH (const int, mount, mounts)
        text_add(&writer->text, " %s", ship->design.systems.items[*mount].id);
}

static void write_targets(Writer *writer, const char *lead, Targets targets)
{
    FOR_EACH (const Target, target, targets) {
        const Ship *ship =
            target->ship == NEAREST ? NULL : &writer->battle->ships.items[target->ship];
        text_add(&writer->text, "%s %s", target == targets.items ? lead : ", else",
                 ship ? ship->name : "nearest");
        if (ship && target->system != NONE)
            text_add(&writer->text, " %s", ship->design.systems.items[target->system].id);
    }
}

static void write_load(Writer *writer, Load load)
{
    text_add(&writer->text, " %s", FT_LOAD_NAMES[load.kind]);
    if (load.amount)
        text_add(&writer->text, " %d", load.amount);
}

static void write_move(Writer *writer, const Ship *ship, Move move)
{
    Arena *arena = writer->text.arena;
    Position end = ft_move_end(ship, move);
    text_add(&writer->text, " %s", ft_move_text(arena, move));
    if (!writer->part)
        text_add(&writer->text, "  # ends at %s, course %d, speed %d",
                 point_rounded_text(arena, end.at), end.course, end.speed);
}

// For a person, the load and the target go back where they were written.
static void write_transmit(Writer *writer, int ship, const Order *order)
{
    int mount = order->mounts.items[0];
    const Order *load = ft_find_order(writer->orders, ship, ORDER_LOAD, mount);
    const Order *aim = ft_find_order(writer->orders, ship, ORDER_AIM, mount);
    if (load && !writer->part)
        write_load(writer, load->load);
    text_add(&writer->text, " to %s", point_text(writer->text.arena, order->point));
    if (aim && !writer->part)
        write_targets(writer, " for", aim->targets);
}

static void write_order(Writer *writer, int number, const Order *order)
{
    static const char *const VERBS[] = {
        [ORDER_MOVE] = "",
        [ORDER_LAUNCH] = " launch",
        [ORDER_TRANSMIT] = " transmit",
        [ORDER_LOAD] = " load",
        [ORDER_AIM] = " aim",
        [ORDER_DEFEND] = " defend",
        [ORDER_HOLD_DEFENCE] = " hold defence",
        [ORDER_FIRE] = " fire",
        [ORDER_HOLD_FIRE] = " hold fire",
        [ORDER_REPAIR] = " repair",
    };
    const Ship *ship = &writer->battle->ships.items[number];
    Text *text = &writer->text;
    text_add(text, "%s:%s", ship->name, VERBS[order->kind]);
    if (order->kind == ORDER_DEFEND)
        text_add(text, " %c%d with", order->threat.is_counter ? 'T' : 'M', order->threat.number);
    write_mounts(writer, ship, order->mounts);
    switch (order->kind) {
    case ORDER_MOVE:
        write_move(writer, ship, order->move);
        break;
    case ORDER_LAUNCH:
        text_add(text, "%s to %s", order->extended ? " extended" : "",
                 point_text(text->arena, order->point));
        break;
    case ORDER_TRANSMIT:
        write_transmit(writer, number, order);
        break;
    case ORDER_LOAD:
        write_load(writer, order->load);
        break;
    case ORDER_AIM:
    case ORDER_FIRE:
        write_targets(writer, order->mounts.count ? " at" : " all at", order->targets);
        break;
    case ORDER_REPAIR:
        text_add(text, " with %d", order->parties);
        break;
    default:
        break;
    }
    text_add(text, "\n");
}

static bool told_with_its_transmit(const Writer *writer, int ship, const Order *order)
{
    return !writer->part && (order->kind == ORDER_LOAD || order->kind == ORDER_AIM) &&
           ft_find_order(writer->orders, ship, ORDER_TRANSMIT, order->mounts.items[0]);
}

static const char *write_orders(Writer *writer, int seat)
{
    const Battle *battle = writer->battle;
    const Orders *orders = writer->orders;
    FOR_EACH (const StandingOrder, order, orders->standing)
        if (belongs(writer, OPEN_PART))
            text_add(&writer->text, "standing %s %s\n", FT_WINDOW_NAMES[order->window],
                     order->automatic ? "auto" : "ask");
    // The firing order is a secret of the part that holds the fire orders.
    Orders none = ft_no_orders(writer->text.arena, battle);
    Numbers ships =
        ft_ships_as_listed(writer->text.arena, battle,
                           belongs(writer, part_for(battle, ORDER_FIRE)) ? orders : &none, seat);
    FOR_EACH (const int, ship, ships)
        FOR_EACH (const Order, order, orders->ships[*ship])
            if (belongs(writer, part_for(battle, order->kind)) &&
                !told_with_its_transmit(writer, *ship, order))
                write_order(writer, *ship, order);
    FOR_EACH (const CounterOrder, order, orders->counters) {
        if (belongs(writer, part_for(battle, ORDER_AIM))) {
            text_add(&writer->text, "T%d:", order->number);
            write_targets(writer, " attack", order->targets);
            text_add(&writer->text, "\n");
        }
    }
    return text_string(&writer->text);
}

const char *ft_write_part(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                          const char *part)
{
    return write_orders(&(Writer){{arena}, battle, orders, part}, seat);
}

const char *ft_restate(Arena *arena, const Battle *battle, const Orders *orders, int seat)
{
    return write_orders(&(Writer){{arena}, battle, orders, NULL}, seat);
}
