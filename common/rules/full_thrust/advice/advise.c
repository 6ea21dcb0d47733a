// Reads a page's question, and holds what its answers have in common.
#include "rules/full_thrust/advice/advise.h"

typedef enum { ABOUT_ALL, ABOUT_UNIT, ABOUT_SHIP } Subject;

static const struct {
    const char *ask;
    Subject subject;
    void (*answer)(const Adviser *adviser);
} QUESTIONS[] = {
    {"plan", ABOUT_ALL, ft_advise_plan},          {"sheets", ABOUT_ALL, ft_advise_sheets},
    {"replay", ABOUT_ALL, ft_advise_replay},      {"offers", ABOUT_UNIT, ft_advise_offers},
    {"moves", ABOUT_SHIP, ft_advise_moves},       {"prospects", ABOUT_SHIP, ft_advise_prospects},
    {"arcs", ABOUT_SHIP, ft_advise_arcs},         {"guns", ABOUT_SHIP, ft_advise_guns},
    {"defences", ABOUT_SHIP, ft_advise_defences}, {"muster", ABOUT_ALL, ft_advise_muster},
    {"early", ABOUT_SHIP, ft_advise_early},
};

static bool find_unit(Adviser *adviser, const Field *field, Subject subject)
{
    const Battle *battle = adviser->battle;
    const char *name = adviser->unit = field_text(field);
    FOR_EACH (const Ship, ship, battle->ships)
        if (text_equal(ship->name, name))
            adviser->ship = ship;
    if (adviser->ship || subject == ABOUT_SHIP)
        return adviser->ship || field_fail(field, "there is no such ship");
    FOR_EACH (const Group, group, battle->groups) {
        if (text_equal(ft_group_name(adviser->arena, battle, group), name)) {
            adviser->group = group;
            adviser->ship = &battle->ships.items[group->ship];
        }
    }
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter && text_equal(ft_marker_name(adviser->arena, marker), name))
            adviser->counter = marker;
    return adviser->group || adviser->counter || field_fail(field, "there is no such unit");
}

static bool gives_orders(const Adviser *adviser)
{
    return adviser->seat != SPECTATOR && !adviser->battle->over;
}

bool ft_advise(Arena *arena, const BattleFacts *facts, Typed typed, const Field *question,
               Value *answer)
{
    const Battle *battle = &facts->battle;
    const char *ask = field_text(field_at(question, "ask"));
    Adviser adviser = {arena, battle, facts->viewer, ft_no_orders(arena, battle), .answer = answer};
    if (battle->window == WINDOW_DEFEND)
        adviser.threats = ft_threats(arena, battle);
    if (gives_orders(&adviser))
        ft_read_orders(arena, battle, adviser.seat, order_lines(arena, typed.text, typed.fold),
                       SOURCE_TYPED, typed.fold, &adviser.orders);
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        if (!text_equal(QUESTIONS[i].ask, ask))
            continue;
        if (QUESTIONS[i].subject != ABOUT_ALL &&
            !find_unit(&adviser, field_at(question, "unit"), QUESTIONS[i].subject))
            return false;
        QUESTIONS[i].answer(&adviser);
        return true;
    }
    return field_fail(field_at(question, "ask"), "there is no such question");
}

int ft_advised_ship(const Adviser *adviser)
{
    return INDEX_IN(adviser->battle->ships, adviser->ship);
}

// Early orders that name their mounts are given one target or threat at a time.
static const char *early_slot(const Adviser *adviser, const Ship *ship, const Order *order)
{
    const Battle *battle = adviser->battle;
    ThreatName threat = order->threat;
    if (order->kind == ORDER_FIRE) {
        if (order->mounts.count == 1 && order->targets.items[0].system != NONE)
            return text_format(adviser->arena, "needle %s",
                               ship->design.systems.items[order->mounts.items[0]].id);
        int target = order->targets.items[0].ship;
        return text_format(adviser->arena, "fire at %s",
                           target == NEAREST ? "nearest" : battle->ships.items[target].name);
    }
    if (threat.number)
        return text_format(adviser->arena, "defend %c%d", threat.is_counter ? 'T' : 'M',
                           threat.number);
    return text_format(adviser->arena, "defend %s",
                       ft_group_name(adviser->arena, battle, &battle->groups.items[threat.group]));
}

const char *ft_slot(const Adviser *adviser, const Ship *ship, const Order *order)
{
    static const char *const SLOTS[ORDER_KIND_COUNT] = {
        [ORDER_MOVE] = "move",           [ORDER_RAM] = "ram",
        [ORDER_BOARD] = "board",         [ORDER_FTL] = "ftl",
        [ORDER_ABORT_FTL] = "ftl",       [ORDER_SURRENDER] = "surrender",
        [ORDER_SWEEP] = "sweep",         [ORDER_FLY] = "flight",
        [ORDER_MISSION] = "flight",      [ORDER_SECONDARY_MOVE] = "flight",
        [ORDER_ATTACK] = "attack",       [ORDER_DEFEND] = "defend",
        [ORDER_HOLD_DEFENCE] = "defend", [ORDER_FIRE] = "fire",
        [ORDER_HOLD_FIRE] = "fire",      [ORDER_ABANDON] = "abandon",
    };
    if (adviser->battle->window == WINDOW_PLOT && ship && order->mounts.count > 0 &&
        (order->kind == ORDER_FIRE || order->kind == ORDER_DEFEND))
        return early_slot(adviser, ship, order);
    if (SLOTS[order->kind] || !ship)
        return SLOTS[order->kind];
    const char *verb = order->kind == ORDER_AIM      ? "aim"
                       : order->kind == ORDER_REPAIR ? "repair"
                                                     : "use";
    return text_format(adviser->arena, "%s %s", verb,
                       ship->design.systems.items[order->mounts.items[0]].id);
}

// The orders that are not in the slot. A counter's aim is dropped along with the counter.
static UnitOrders outside_slot(Arena *arena, const Adviser *adviser, const Ship *ship,
                               UnitOrders orders, const char *slot)
{
    UnitOrders kept = {0};
    FOR_EACH (const Order, order, orders) {
        Order counter = {.kind = ORDER_TRANSMIT, .mounts = order->mounts};
        bool gone =
            slot &&
            (text_equal(ft_slot(adviser, ship, order), slot) ||
             (order->kind == ORDER_AIM && text_equal(ft_slot(adviser, ship, &counter), slot)));
        if (!gone)
            *APPEND(arena, kept) = *order;
    }
    return kept;
}

bool ft_order_is_legal(const Adviser *adviser, const char *slot, const char *order)
{
    if (!gives_orders(adviser))
        return false;
    const Battle *battle = adviser->battle;
    Arena *arena = arena_new();
    Orders trial = ft_no_orders(arena, battle);
    FOR_EACH (const Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        bool asked = ship == adviser->ship && !adviser->group;
        trial.ships[number] =
            outside_slot(arena, adviser, ship, adviser->orders.ships[number], asked ? slot : NULL);
    }
    // Taking a launch back takes its group's orders with it, which is no reason to refuse.
    FOR_EACH (const Group, group, battle->groups) {
        int number = INDEX_IN(battle->groups, group);
        if (group->count > 0 || group == adviser->group)
            trial.groups[number] =
                outside_slot(arena, adviser, NULL, adviser->orders.groups[number],
                             group == adviser->group ? slot : NULL);
    }
    OrderLines lines =
        order_lines(arena, text_format(arena, "%s: %s", adviser->unit, order), text_lower);
    ft_read_orders(arena, battle, adviser->seat, lines, SOURCE_TYPED, text_lower, &trial);
    bool is_legal = trial.faults.count == 0;
    arena_free(arena);
    return is_legal;
}

Position ft_planned_position(const Adviser *adviser, const Ship *ship)
{
    const Battle *battle = adviser->battle;
    if (battle->window != WINDOW_PLOT || battle->over)
        return ft_position(ship);
    return ft_move_end(battle, ship,
                       ft_planned_move(&adviser->orders, INDEX_IN(battle->ships, ship)));
}

void ft_put_points(Value *object, const char *key, const Point *points, int count)
{
    Value *list = value_put(object, key, VALUE_LIST);
    for (int i = 0; i < count; i++)
        ft_put_point(value_put(list, NULL, VALUE_OBJECT), points[i]);
}

void ft_put_course(Value *object, Point start, Position end)
{
    ft_put_point(object, end.at);
    ft_put_points(object, "path", (Point[]){start, end.halfway, end.at}, 3);
    value_put_number(object, "facing", end.facing);
    value_put_number(object, "speed", end.speed);
}

Value *ft_put_zone(Value *parent, const char *key, Point at, int facing, Arcs arcs, int reach)
{
    enum { ARC = 360 / ARC_COUNT };
    Value *zone = value_put(parent, key, VALUE_OBJECT);
    ft_put_point(zone, at);
    value_put_number(zone, "reach", reach);
    Value *sectors = value_put(zone, "sectors", VALUE_LIST);
    Arcs twice = arcs | arcs << ARC_COUNT;
    for (int first = 0; first < ARC_COUNT; first++) {
        int run = 0;
        while (run < ARC_COUNT && twice >> (first + run) & 1)
            run++;
        bool continues = arcs == EVERY_ARC ? first > 0 : twice >> (first + ARC_COUNT - 1) & 1;
        if (run == 0 || continues)
            continue;
        Value *sector = value_put(sectors, NULL, VALUE_LIST);
        int from = 30 * facing + ARC * first - ARC / 2;
        value_put_number(sector, NULL, from);
        value_put_number(sector, NULL, from + ARC * run);
    }
    return zone;
}
