// Orders back into text: exact for the sealed parts, and annotated for people.
#include "rules/full_thrust/orders/write.h"

#include "rules/full_thrust/play/movement.h"

typedef struct {
    Text text;
    const Battle *battle;
    const Orders *orders;
    const char *part; // NULL for every part at once.
    bool plain;       // With no comments, and each counter's aim on a line of its own.
} Writer;

#define put(writer, ...) text_add(&(writer)->text, __VA_ARGS__)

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

static const char *group_name(const Writer *writer, int group)
{
    return ft_group_name(writer->text.arena, writer->battle, &writer->battle->groups.items[group]);
}

static const char *ship_name(const Writer *writer, int ship)
{
    return writer->battle->ships.items[ship].name;
}

static void write_targets(Writer *writer, const char *lead, const char *between, Targets targets)
{
    FOR_EACH (const Target, target, targets) {
        put(writer, "%s %s", target == targets.items ? lead : between,
            target->group != NONE     ? group_name(writer, target->group)
            : target->ship == NEAREST ? "nearest"
                                      : ship_name(writer, target->ship));
        if (target->system != NONE)
            put(writer, " %s",
                writer->battle->ships.items[target->ship].design.systems.items[target->system].id);
    }
}

static void write_point(Writer *writer, Point point)
{
    put(writer, " to %s", point_text(writer->text.arena, point));
}

static void write_load(Writer *writer, const Ship *ship, Load load)
{
    put(writer, " %s", FT_LOAD_NAMES[load.kind]);
    if (load.kind == LOAD_CRAFT)
        put(writer, " %s", ship_name(writer, load.source));
    else if (load.amount)
        put(writer, " %d", load.amount);
    if (load.kind == LOAD_FIGHTERS)
        put(writer, " of %s", ship->design.systems.items[load.source].id);
}

static const char *locus_name(const Writer *writer, Locus locus)
{
    return locus.ship == NONE ? writer->battle->sites.items[locus.site].name
                              : ship_name(writer, locus.ship);
}

static void write_send(Writer *writer, const Ship *ship, const Order *order)
{
    write_load(writer, ship, order->load);
    if (order->locus.ship == NONE && order->locus.site == NONE)
        write_point(writer, order->point);
    else
        put(writer, " %s %s", order->load.kind == LOAD_BOARDERS ? "aboard" : "to",
            locus_name(writer, order->locus));
}

static void write_receive(Writer *writer, const Ship *ship, const Order *order)
{
    Load load = order->load;
    if (load.kind == LOAD_FIGHTERS) {
        put(writer, " %d of %s", load.amount, group_name(writer, load.source));
    } else if (load.kind == LOAD_PARTY) {
        put(writer, " A%d", load.source + 1);
    } else {
        write_load(writer, ship, load);
        if (load.kind != LOAD_CRAFT)
            put(writer, " from %s", locus_name(writer, order->locus));
    }
}

static void write_move(Writer *writer, const Ship *ship, const Move *move)
{
    Arena *arena = writer->text.arena;
    put(writer, " %s", ft_move_text(arena, move));
    if (writer->part || writer->plain)
        return;
    Position end = ft_move_end(writer->battle, ship, move);
    put(writer, "  # ends at %s, %s", point_rounded_text(arena, end.at),
        ft_heading_text(arena, writer->battle, end));
}

// When orders are restated for a person, a counter's load and target are put back on its line.
static void write_counter(Writer *writer, const Ship *ship, const Order *order)
{
    int number = INDEX_IN(writer->battle->ships, ship);
    const Order *load =
        writer->part ? NULL
                     : ft_find_order(writer->orders, number, ORDER_LOAD, order->mounts.items[0]);
    const Order *aim =
        writer->part || writer->plain
            ? NULL
            : ft_find_order(writer->orders, number, ORDER_AIM, order->mounts.items[0]);
    if (load)
        write_load(writer, ship, load->load);
    write_point(writer, order->point);
    if (load && load->load.kind == LOAD_FIGHTERS)
        put(writer, " hidden");
    if (aim)
        write_targets(writer, " for", ", else", aim->targets);
}

static void write_details(Writer *writer, const Ship *ship, const Order *order)
{
    switch (order->kind) {
    case ORDER_MOVE:
        write_move(writer, ship, &order->move);
        break;
    case ORDER_RAM:
    case ORDER_MISSION:
    case ORDER_ATTACK:
        write_targets(writer, "", ", else", order->targets);
        break;
    case ORDER_BOARD:
        put(writer, " %s with %d", ship_name(writer, order->targets.items[0].ship),
            order->load.amount);
        break;
    case ORDER_LAY:
        put(writer, " after %s", length_text(writer->text.arena, order->distance));
        break;
    case ORDER_SMITE:
    case ORDER_LAUNCH:
    case ORDER_FLY:
    case ORDER_SECONDARY_MOVE:
        write_targets(writer, "", " and", order->targets);
        put(writer, "%s", order->extended ? " extended" : "");
        write_point(writer, order->point);
        break;
    case ORDER_TRANSMIT:
        write_counter(writer, ship, order);
        break;
    case ORDER_SEND:
        write_send(writer, ship, order);
        break;
    case ORDER_RECEIVE:
        write_receive(writer, ship, order);
        break;
    case ORDER_LOAD:
        write_load(writer, ship, order->load);
        break;
    case ORDER_AIM:
    case ORDER_FIRE:
        write_targets(writer, order->mounts.count ? " at" : " all at", ", else", order->targets);
        break;
    case ORDER_REPAIR:
        put(writer, " with %d", order->parties);
        break;
    default:
        break;
    }
}

static void write_order(Writer *writer, const char *unit, const Ship *ship, const Order *order)
{
    static const char *const VERBS[ORDER_KIND_COUNT] = {
        [ORDER_RAM] = "ram",
        [ORDER_BOARD] = "board",
        [ORDER_FTL] = "ftl",
        [ORDER_ABORT_FTL] = "ftl abort",
        [ORDER_SURRENDER] = "surrender",
        [ORDER_LAUNCH] = "launch",
        [ORDER_LAUNCH_FIGHTERS] = "launch",
        [ORDER_LAY] = "lay",
        [ORDER_SWEEP] = "sweep",
        [ORDER_TRANSMIT] = "transmit",
        [ORDER_SEND] = "transmit",
        [ORDER_RECEIVE] = "receive",
        [ORDER_SMITE] = "smite",
        [ORDER_LOAD] = "load",
        [ORDER_FLY] = "move",
        [ORDER_AIM] = "aim",
        [ORDER_SECONDARY_MOVE] = "move",
        [ORDER_ATTACK] = "attack",
        [ORDER_DEFEND] = "defend",
        [ORDER_HOLD_DEFENCE] = "hold defence",
        [ORDER_FIRE] = "fire",
        [ORDER_HOLD_FIRE] = "hold fire",
        [ORDER_REPAIR] = "repair",
        [ORDER_ABANDON] = "abandon",
    };
    if (!belongs(writer, part_for(writer->battle, order->kind)))
        return;
    const char *verb = order->kind == ORDER_MISSION ? FT_MISSION_NAMES[order->mission]
                       : order->kind == ORDER_ATTACK && !order->targets.count
                           ? VERBS[ORDER_HOLD_FIRE]
                           : VERBS[order->kind];
    put(writer, "%s:%s%s", unit, verb ? " " : "", verb ? verb : "");
    if (order->kind == ORDER_DEFEND) {
        if (order->threat.number)
            put(writer, " %c%d", order->threat.is_counter ? 'T' : 'M', order->threat.number);
        else
            put(writer, " %s", group_name(writer, order->threat.group));
        put(writer, "%s", order->mounts.count ? " with" : "");
    }
    FOR_EACH (const int, mount, order->mounts)
        put(writer, " %s", ship->design.systems.items[*mount].id);
    write_details(writer, ship, order);
    put(writer, "%s", writer->plain ? "" : "\n");
}

static bool is_written_with_counter(const Writer *writer, int ship, const Order *order)
{
    return !writer->part && (order->kind == ORDER_LOAD || order->kind == ORDER_AIM) &&
           ft_find_order(writer->orders, ship, ORDER_TRANSMIT, order->mounts.items[0]);
}

static void write_muster(Writer *writer, const MusterOrder *order)
{
    const Ship *ship = &order->ship;
    if (!ship->name) {
        put(writer, "%s\n", ft_design_order(writer->text.arena, &ship->design));
        return;
    }
    put(writer, "%s: %s at %s course %d speed %d", ship->name, ship->design.name,
        point_text(writer->text.arena, ship->at), order->course, ship->speed);
    if (ship->facing != order->course)
        put(writer, " facing %d", ship->facing);
    if (!writer->part)
        put(writer, "  # costs %d", ft_whole_cost(&ship->design));
    put(writer, "\n");
}

static const char *write_orders(Writer *writer, int seat)
{
    Arena *arena = writer->text.arena;
    const Battle *battle = writer->battle;
    const Orders *orders = writer->orders;
    FOR_EACH (const StandingOrder, order, orders->standing)
        if (belongs(writer, OPEN_PART))
            put(writer, "standing %s %s\n", FT_WINDOW_NAMES[order->window],
                order->automatic ? "auto" : "ask");
    FOR_EACH (const MusterOrder, order, orders->muster)
        write_muster(writer, order);
    // The firing order is a secret of the part that holds the fire orders.
    Orders none = ft_no_orders(arena, battle);
    Numbers ships = ft_ships_as_listed(
        arena, battle, belongs(writer, part_for(battle, ORDER_FIRE)) ? orders : &none, seat);
    FOR_EACH (const int, ship, ships)
        FOR_EACH (const Order, order, orders->ships[*ship])
            if (!is_written_with_counter(writer, *ship, order))
                write_order(writer, ship_name(writer, *ship), &battle->ships.items[*ship], order);
    for (int group = 0; group < orders->group_count; group++)
        FOR_EACH (const Order, order, orders->groups[group])
            write_order(writer, group_name(writer, group),
                        &battle->ships.items[battle->groups.items[group].ship], order);
    FOR_EACH (const CounterOrder, order, orders->counters)
        write_order(writer, text_format(arena, "T%d", order->number), NULL,
                    &(Order){.kind = ORDER_ATTACK, .targets = order->targets});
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

const char *ft_order_line(Arena *arena, const Battle *battle, const Orders *orders,
                          const char *unit, const Ship *ship, const Order *order)
{
    Writer writer = {{arena}, battle, orders, .plain = true};
    write_order(&writer, unit, ship, order);
    return text_string(&writer.text);
}
