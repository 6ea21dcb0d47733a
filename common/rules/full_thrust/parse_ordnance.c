// Orders for launchers, transmitters and their counters.
#include "rules/full_thrust/parser.h"

#include "base/spelling.h"
#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"

static bool is_transmitter(const System *system)
{
    return system->kind == SYSTEM_TRANSMITTER;
}

static Order order_for(Parser *parser, OrderKind kind, int mount)
{
    Order order = {.kind = kind};
    *APPEND(parser->arena, order.mounts) = mount;
    return order;
}

// Each transmitter takes a fire control to itself. One more serves all the launchers.
static bool expect_fire_controls(Parser *parser)
{
    int transmitters = 0;
    bool launches = false;
    FOR_EACH (const Order, order, *ft_parser_orders(parser)) {
        transmitters += order->kind == ORDER_TRANSMIT;
        launches |= order->kind == ORDER_LAUNCH;
    }
    int working = ft_count_ready(parser->ship, SYSTEM_FIRE_CONTROL, parser->battle->turn);
    if (transmitters + launches <= working)
        return true;
    if (transmitters == 0)
        return parser_fail(parser, "%s has no working fire control", parser->ship->name);
    return parser_fail(parser,
                       "each use of a transmitter needs a fire control of its own (MT4)%s, and %s "
                       "has %d working",
                       launches ? ", launchers need another" : "", parser->ship->name, working);
}

// Whether the ship's stores can feed all its launches and loads together.
static bool expect_stores(Parser *parser)
{
    Ship scratch = ft_scratch_ship(parser->arena, parser->ship);
    FOR_EACH (const Order, order, *ft_parser_orders(parser)) {
        FOR_EACH (const int, mount, order->mounts) {
            if (order->kind == ORDER_LAUNCH &&
                !ft_spend_launch(&scratch, *mount, order->extended, parser->battle->turn,
                                 &parser->error))
                return false;
            if (order->kind == ORDER_LOAD &&
                !ft_spend_load(parser->battle, &scratch, *mount, order->load, &parser->error))
                return false;
        }
    }
    return true;
}

static bool expect_reach(Parser *parser, const Order *order, int mount)
{
    const System *system = ft_parser_system(parser, mount);
    const char *what =
        text_format(parser->arena, "the point %s", point_rounded_text(parser->arena, order->point));
    return ft_expect_ready(parser, mount) &&
           ft_expect_bearing(parser->arena, parser->ship, system,
                             ft_marker_range(system, order->extended), order->point, what,
                             &parser->error);
}

bool ft_parse_launch(Parser *parser)
{
    Order order = {.kind = ORDER_LAUNCH};
    order.extended = words_take(&parser->words, "extended");
    do {
        int mount;
        if (!ft_take_system(parser, parser->ship, ft_is_launcher, "launcher", &mount))
            return false;
        *APPEND(parser->arena, order.mounts) = mount;
        order.extended |= words_take(&parser->words, "extended");
        words_take(&parser->words, "and");
    } while (ft_parser_sees_system(parser));
    if (!ft_expect_word(parser, "to", "launch SML1 to 30,22") ||
        !ft_take_point(parser, &order.point))
        return false;
    order.extended |= words_take(&parser->words, "extended");
    if (!ft_expect_end(parser))
        return false;
    FOR_EACH (const int, mount, order.mounts) {
        Order single = order_for(parser, ORDER_LAUNCH, *mount);
        single.point = order.point;
        single.extended = order.extended;
        if (!expect_reach(parser, &single, *mount) || !ft_parser_add(parser, single))
            return false;
    }
    return expect_fire_controls(parser) && expect_stores(parser);
}

static bool take_load(Parser *parser, Load *load)
{
    static const char *const WORDS[] = {"salvo", "plasma", "decoy", "salvos", NULL};
    static const LoadKind KINDS[] = {LOAD_SALVO, LOAD_PLASMA, LOAD_DECOY, LOAD_SALVO};
    Words *words = &parser->words;
    bool counted = words_take_number(words, &load->amount);
    int word = words_take_one_of(words, texts_of(WORDS));
    if (word == NONE) {
        const char *typed = words_first(parser->arena, words);
        Texts loads = texts_of(WORDS);
        loads.count--;
        return parser_fail(parser, "\"%s\" is not a load%s", typed,
                           spelling_hint(parser->arena, typed, loads));
    }
    load->kind = KINDS[word];
    if (load->kind == LOAD_DECOY) {
        load->amount = 0;
        return true;
    }
    if (!counted && !words_take_number(words, &load->amount))
        return parser_fail(parser, "say how much, as in \"%s 2\"", WORDS[word]);
    return load->amount > 0 || parser_fail(parser, "a load is 1 or more");
}

static bool add_load(Parser *parser, Order load)
{
    if (parser->source == SOURCE_PART)
        return parser_fail(parser, "a load belongs in its own part");
    return ft_parser_add(parser, load) && expect_stores(parser);
}

static bool add_aim(Parser *parser, int mount)
{
    Order aim = order_for(parser, ORDER_AIM, mount);
    return ft_parser_in_window(parser, WINDOW_ALLOCATE) &&
           ft_take_targets(parser, WINDOW_ALLOCATE, false, &aim.targets) &&
           ft_parser_add(parser, aim);
}

bool ft_parse_transmit(Parser *parser)
{
    int mount;
    if (!ft_take_system(parser, parser->ship, is_transmitter, "transmitter", &mount))
        return false;
    Order transmit = order_for(parser, ORDER_TRANSMIT, mount);
    Order load = order_for(parser, ORDER_LOAD, mount);
    bool loaded = !words_take(&parser->words, "to");
    if (loaded && (!take_load(parser, &load.load) ||
                   !ft_expect_word(parser, "to", "transmit MT1 salvo 2 to 30,22")))
        return false;
    if (!ft_take_point(parser, &transmit.point))
        return false;
    bool aimed = words_take(&parser->words, "for");
    return (aimed || ft_expect_end(parser)) && expect_reach(parser, &transmit, mount) &&
           ft_parser_add(parser, transmit) && expect_fire_controls(parser) &&
           (!loaded || add_load(parser, load)) && (!aimed || add_aim(parser, mount));
}

static bool expect_counter_from(Parser *parser, int mount)
{
    const Battle *battle = parser->battle;
    int ship = ft_parser_ship(parser);
    bool found = ft_find_order(parser->orders, ship, ORDER_TRANSMIT, mount);
    FOR_EACH (const Marker, marker, battle->markers)
        found |= ft_markers_in_play(battle) && marker->is_counter && marker->ship == ship &&
                 marker->system == mount;
    return found || parser_fail(parser, "%s sends no counter this turn",
                                ft_parser_system(parser, mount)->id);
}

bool ft_parse_load(Parser *parser)
{
    int mount;
    if (parser->source != SOURCE_LOAD_PART && !ft_parser_in_window(parser, WINDOW_PLOT))
        return false;
    if (!ft_take_system(parser, parser->ship, is_transmitter, "transmitter", &mount))
        return false;
    Order load = order_for(parser, ORDER_LOAD, mount);
    return take_load(parser, &load.load) && ft_expect_end(parser) &&
           expect_counter_from(parser, mount) && add_load(parser, load);
}

bool ft_parse_aim(Parser *parser)
{
    int mount;
    return ft_take_system(parser, parser->ship, is_transmitter, "transmitter", &mount) &&
           expect_counter_from(parser, mount) &&
           ft_expect_word(parser, "at", "aim MT1 at Brigand") && add_aim(parser, mount);
}

static bool judge_attack(Parser *parser, MarkerName name, Targets targets)
{
    const Battle *battle = parser->battle;
    const Marker *counter = ft_find_marker(battle, name);
    if (!counter || counter->seat != parser->seat) {
        Texts own = {0};
        FOR_EACH (const Marker, marker, battle->markers)
            if (marker->is_counter && marker->seat == parser->seat)
                *APPEND(parser->arena, own) = ft_marker_name(parser->arena, marker);
        return parser_fail(parser, "you have no counter T%d%s", name.number,
                           spelling_hint(parser->arena, "", own));
    }
    FOR_EACH (const Target, target, targets) {
        const Ship *ship = target->ship == NEAREST ? NULL : &battle->ships.items[target->ship];
        if (!ship ||
            (ship->status == SHIP_ACTIVE && ft_within(counter->at, ship->at, MARKER_REACH)))
            return true;
    }
    const Ship *ship = &battle->ships.items[targets.items[0].ship];
    if (ship->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
    return parser_fail(parser, "%s is %s mu from T%d, and a counter reaches %d", ship->name,
                       length_rounded_text(parser->arena, distance_between(counter->at, ship->at)),
                       name.number, MARKER_REACH);
}

bool ft_parse_attack(Parser *parser, Words unit)
{
    MarkerName name;
    ft_take_marker_name(&unit, &name);
    CounterOrder order = {parser->line, parser->seat, name.number};
    if (!name.is_counter)
        return parser_fail(parser, "a launched salvo takes the nearest enemy ship and a bolt takes "
                                   "everything near it: their owner has no say");
    if (!ft_take_targets(parser, WINDOW_ALLOCATE, false, &order.targets) ||
        (ft_parser_can_judge(parser, WINDOW_ALLOCATE) &&
         !judge_attack(parser, name, order.targets)))
        return false;
    FOR_EACH (const CounterOrder, earlier, parser->orders->counters)
        if (earlier->seat == order.seat && earlier->number == order.number)
            return parser_fail(parser, "T%d already has an order above; keep one", order.number);
    *APPEND(parser->arena, parser->orders->counters) = order;
    return true;
}
