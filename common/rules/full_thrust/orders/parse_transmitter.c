// Orders for the Matter Transmitter: transmit, load, receive and smite.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/transmitter.h"

enum { HEAVIEST_SMITE_CRAFT = 3 };

static bool is_transmitter(const System *system)
{
    return system->kind == SYSTEM_TRANSMITTER;
}

static bool is_bay(const System *system)
{
    return system->kind == SYSTEM_FIGHTER_BAY;
}

bool ft_take_transmitter(Parser *parser, int *mount)
{
    return ft_take_system(parser, parser->ship, is_transmitter, "transmitter", mount);
}

// Craft of sister ships have a number after their names. Only the addressed ship's craft are looked
// up, so the number may be left out.
static bool take_own_craft(Parser *parser, Load *load)
{
    const Battle *battle = parser->battle;
    Names craft = {0};
    FOR_EACH (const Name, name, parser->roster.ships)
        if (battle->ships.items[name->number].parent == ft_parser_ship(parser))
            *APPEND(parser->arena, craft) = *name;
    if (craft.count == 0)
        return parser_fail(parser, "%s has no craft, and craft use only their own hangar",
                           parser->ship->name);
    if (!names_take(parser->arena, craft, "craft of this ship", &parser->words, &load->source,
                    &parser->error))
        return false;
    load->kind = LOAD_CRAFT;
    load->amount = battle->ships.items[load->source].design.mass;
    return true;
}

static bool take_fighters(Parser *parser, Load *load)
{
    if (!load->amount && words_take_number(&parser->words, &load->amount) && load->amount == 0)
        return parser_fail(parser, "a load is 1 or more");
    words_take(&parser->words, "of");
    if (!ft_take_system(parser, parser->ship, is_bay, "fighter bay", &load->source))
        return false;
    if (load->amount == 0)
        load->amount = larger(1, ft_parser_system(parser, load->source)->stock);
    return true;
}

// "salvo 2", or "2 salvos".
static bool take_load(Parser *parser, Load *load)
{
    static const char *const WORDS[] = {"salvo", "plasma",  "boarders", "fighters", "decoy",
                                        "craft", "mines",   "troops",   "cargo",    "salvos",
                                        "mine",  "fighter", NULL};
    static const LoadKind KINDS[] = {LOAD_SALVO, LOAD_PLASMA, LOAD_BOARDERS, LOAD_FIGHTERS,
                                     LOAD_DECOY, LOAD_CRAFT,  LOAD_MINES,    LOAD_TROOPS,
                                     LOAD_CARGO, LOAD_SALVO,  LOAD_MINES,    LOAD_FIGHTERS};
    enum { MAIN_SPELLINGS = 9 };
    Words *words = &parser->words;
    bool counted = words_take_number(words, &load->amount);
    bool part_of_group = counted && words_take(words, "of");
    int word = part_of_group ? texts_find(texts_of(WORDS), "fighters")
                             : words_take_one_of(words, texts_of(WORDS));
    if (word == NONE) {
        const char *typed = words_first(parser->arena, words);
        return parser_fail(
            parser, "\"%s\" is not a load%s", typed,
            spelling_hint(parser->arena, typed, (Texts){(const char **)WORDS, MAIN_SPELLINGS}));
    }
    load->kind = KINDS[word];
    if (load->kind == LOAD_FIGHTERS || load->kind == LOAD_CRAFT)
        return load->kind == LOAD_CRAFT ? take_own_craft(parser, load)
                                        : take_fighters(parser, load);
    if (load->kind == LOAD_DECOY) {
        load->amount = 0;
        return true;
    }
    if (!counted && !words_take_number(words, &load->amount))
        return parser_fail(parser, "say how much, as in \"%s 2\"", WORDS[word]);
    return load->amount > 0 || parser_fail(parser, "a load is 1 or more");
}

static bool expect_usable(Parser *parser, int mount, const Load *load)
{
    const System *transmitter = ft_parser_system(parser, mount);
    return ft_expect_ready(parser, mount) &&
           ft_can_carry(parser->battle, transmitter, load ? *load : (Load){LOAD_HIDDEN},
                        &parser->error);
}

static bool expect_point_in_reach(Parser *parser, const Order *order)
{
    const System *transmitter = ft_parser_system(parser, order->mounts.items[0]);
    return ft_expect_reach(parser, transmitter, ft_marker_range(transmitter, false), order->point);
}

static bool add_counter(Parser *parser, Order counter, bool loaded)
{
    int mount = counter.mounts.items[0];
    Order load = counter;
    load.kind = ORDER_LOAD;
    counter.kind = ORDER_TRANSMIT;
    counter.load = (Load){0};
    if (loaded && parser->source == SOURCE_PART)
        return parser_fail(parser, "a load belongs in its own part");
    bool aimed = words_take(&parser->words, "for");
    return (aimed || ft_expect_end(parser)) && expect_point_in_reach(parser, &counter) &&
           ft_parser_add(parser, counter) && (!loaded || ft_parser_add(parser, load)) &&
           (!aimed || ft_add_aim(parser, mount));
}

static bool check_site(Parser *parser, const Order *order)
{
    const Site *site = &parser->battle->sites.items[order->locus.site];
    bool held = ft_holds_site(parser->battle, parser->seat, site);
    bool troops = order->load.kind == LOAD_TROOPS;
    if (!site->dry)
        return parser_fail(parser, "%s is not dry ground, so it is no safe locus (MT6)",
                           site->name);
    if (order->kind == ORDER_SEND)
        return true;
    if (!held && (troops || site->garrison > 0))
        return parser_fail(parser, "%s is not yours to take from; land troops and capture it first",
                           site->name);
    int there = troops ? site->garrison : site->cargo;
    return there >= order->load.amount ||
           parser_fail(parser, "%s has %s, not %d", site->name,
                       ft_load_text(parser->arena, (Load){order->load.kind, there}),
                       order->load.amount);
}

static bool check_friend(Parser *parser, const Order *order)
{
    const Ship *other = &parser->battle->ships.items[order->locus.ship];
    if (ft_hostile(parser->battle, parser->seat, other->seat))
        return parser_fail(
            parser,
            "%s is an enemy, and does not share its position (MT6); for boarders write "
            "\"boarders 4 aboard %s\"",
            other->name, other->name);
    if (other == parser->ship || other->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", other->name,
                           other == parser->ship ? "this very ship"
                                                 : FT_STATUS_NAMES[other->status]);
    int there = order->load.kind == LOAD_TROOPS ? ft_boarding_factors(other) : other->cargo;
    return order->kind == ORDER_SEND || there >= order->load.amount ||
           parser_fail(parser, "%s has %s, not %d", other->name,
                       ft_load_text(parser->arena, (Load){order->load.kind, there}),
                       order->load.amount);
}

// The dry site or friendly ship at the far end, for troops and cargo.
static bool take_locus(Parser *parser, Order *order)
{
    const Battle *battle = parser->battle;
    Names places = parser->roster.ships;
    places.capacity = 0;
    FOR_EACH (const Name, site, parser->sites)
        *APPEND(parser->arena, places) =
            (Name){site->shown, site->key, battle->ships.count + site->number};
    int found;
    if (!words_next_is(&parser->words, TOKEN_WORD) &&
        names_take_whole(parser->arena, places, WORDS_AHEAD(parser->words)) == NONE)
        return parser_fail(
            parser, "troops and cargo need a safe locus (MT6): name a dry site or a friendly ship");
    if (!names_take(parser->arena, places, "site or ship", &parser->words, &found,
                    &parser->error) ||
        !ft_expect_end(parser))
        return false;
    order->locus = found < battle->ships.count ? (Locus){found, NONE}
                                               : (Locus){NONE, found - battle->ships.count};
    if (!(order->locus.ship == NONE ? check_site(parser, order) : check_friend(parser, order)))
        return false;
    const Ship *to = order->kind == ORDER_RECEIVE ? parser->ship
                     : order->locus.ship == NONE  ? NULL
                                                  : &battle->ships.items[found];
    int room = to ? ft_hold_space(to, HOLD_CARGO) - to->cargo : MOST_CARGO;
    return order->load.kind != LOAD_CARGO || room >= order->load.amount ||
           parser_fail(parser, "%s has room for MASS %d of cargo, not %d", to ? to->name : "", room,
                       order->load.amount);
}

static bool take_boarded_ship(Parser *parser, Order *order)
{
    const Battle *battle = parser->battle;
    if (!ft_take_ship(parser, &order->locus.ship) || !ft_expect_end(parser))
        return false;
    const Ship *target = &battle->ships.items[order->locus.ship];
    if (!ft_is_enemy(battle, parser->seat, target))
        return parser_fail(parser,
                           "%s is not an enemy ship on the table; \"troops\" go to a friend",
                           target->name);
    return ft_is_safe_locus(battle, ft_parser_system(parser, order->mounts.items[0]), target,
                            &parser->error);
}

static bool expect_docked(Parser *parser, int number)
{
    const Ship *craft = &parser->battle->ships.items[number];
    FOR_EACH (const Order, earlier, *ft_parser_orders(parser))
        if (earlier->load.kind == LOAD_CRAFT && earlier->load.source == number)
            return parser_fail(parser, "%s is already being transmitted", craft->name);
    return (craft->status == SHIP_DOCKED && ft_expect_ready(parser, craft->hangar)) ||
           parser_fail(parser, "%s is not in a working hangar", craft->name);
}

bool ft_parse_transmit(Parser *parser)
{
    Words *words = &parser->words;
    int mount;
    if (!ft_take_transmitter(parser, &mount))
        return false;
    Order order = ft_order_for(parser, ORDER_SEND, mount);
    LoadKind *kind = &order.load.kind;
    bool loaded = !words_take(words, "to");
    if ((loaded && !take_load(parser, &order.load)) || !expect_usable(parser, mount, &order.load))
        return false;
    bool hidden = words_take(words, "hidden");
    if (*kind == LOAD_BOARDERS && words_take(words, "aboard"))
        return take_boarded_ship(parser, &order) && ft_parser_add(parser, order);
    if (loaded && !ft_expect_word(parser, "to", "transmit MT1 salvo 2 to 30,22"))
        return false;
    if (*kind == LOAD_TROOPS || *kind == LOAD_CARGO)
        return take_locus(parser, &order) && ft_parser_add(parser, order);
    if (!ft_take_point(parser, &order.point))
        return false;
    hidden |= words_take(words, "hidden");
    if (ft_goes_under_counter(*kind) && (*kind != LOAD_FIGHTERS || hidden))
        return add_counter(parser, order, loaded);
    if (hidden)
        return parser_fail(parser, "craft and mines are sent openly, never under a counter (MT8)");
    if (*kind != LOAD_FIGHTERS && !ft_on_table(parser->battle, order.point))
        return parser_fail(parser, "that point is off the table");
    return ft_expect_end(parser) && expect_point_in_reach(parser, &order) &&
           (*kind != LOAD_CRAFT || expect_docked(parser, order.load.source)) &&
           ft_parser_add(parser, order);
}

bool ft_parse_load(Parser *parser)
{
    int mount;
    if (parser->source == SOURCE_PART)
        return parser_fail(parser, "a load belongs in its own part");
    if ((parser->source != SOURCE_LOAD_PART && !ft_parser_in_window(parser, WINDOW_PLOT)) ||
        !ft_take_transmitter(parser, &mount))
        return false;
    Order order = ft_order_for(parser, ORDER_LOAD, mount);
    if (!take_load(parser, &order.load) || !ft_expect_end(parser) ||
        !ft_expect_counter_from(parser, mount))
        return false;
    return ft_goes_under_counter(order.load.kind)
               ? ft_parser_add(parser, order)
               : parser_fail(parser, "a counter hides boarders, salvos, plasma or fighters (MT8)");
}

static bool take_group_to_receive(Parser *parser, int carrier, Load *load)
{
    const Battle *battle = parser->battle;
    if (!ft_take_bay_number(parser, &parser->words, carrier, &load->source))
        return false;
    const Group *group = &battle->groups.items[load->source];
    const char *name = ft_group_name(parser->arena, battle, group);
    load->kind = LOAD_FIGHTERS;
    load->amount = load->amount ? load->amount : group->count;
    if (carrier != ft_parser_ship(parser) || group->seat != parser->seat)
        return parser_fail(parser, "fighters return only to their own bay, and %s's is not on %s",
                           name, parser->ship->name);
    if (group->count < larger(1, load->amount))
        return parser_fail(parser, "%s has %d fighters flying", name, group->count);
    return ft_bay_is_open(battle, group) || parser_fail(parser, "%s's bay is knocked out", name);
}

// The load is as many of the party as the transmitter can take.
static bool check_party(Parser *parser, int number, int mount, Load *load)
{
    const Battle *battle = parser->battle;
    const Party *party =
        number >= 1 && number <= battle->parties.count ? &battle->parties.items[number - 1] : NULL;
    if (!party || party->factors == 0)
        return parser_fail(parser, "there is no party A%d adrift", number);
    if (ft_hostile(battle, parser->seat, party->seat))
        return parser_fail(parser, "A%d is an enemy's, and does not share its position (MT6)",
                           number);
    *load = (Load){LOAD_PARTY, smaller(party->factors, 2 * ft_parser_system(parser, mount)->rating),
                   number - 1};
    return true;
}

static bool take_what_is_received(Parser *parser, Order *order)
{
    static const char *const STUFF[] = {"troops", "cargo", NULL};
    Words *words = &parser->words;
    Load *load = &order->load;
    Words ahead = *words;
    int number;
    if (words_take(&ahead, "a") && words_take_number(&ahead, &number) && words_done(&ahead)) {
        *words = ahead;
        return check_party(parser, number, order->mounts.items[0], load);
    }
    ahead = *words;
    words_take_number(&ahead, &number);
    if (words_take_one_of(&ahead, texts_of(STUFF)) != NONE &&
        (words_next_is(&ahead, TOKEN_NUMBER) || words_take(&ahead, "from")))
        return take_load(parser, load) &&
               ft_expect_word(parser, "from", "receive MT1 troops 4 from Dome") &&
               take_locus(parser, order);

    words_take_one_of(words, texts_of((const char *const[]){"fighters", "craft", NULL}));
    ahead = *words;
    if (words_take_number(&ahead, &number) && words_take(&ahead, "of")) {
        *words = ahead;
        load->amount = number;
    }
    int carrier = ft_take_carrier(parser, words);
    if (carrier != NONE)
        return take_group_to_receive(parser, carrier, load);
    if (!take_own_craft(parser, load))
        return false;
    const Ship *craft = &parser->battle->ships.items[load->source];
    order->locus.ship = load->source;
    return craft->status == SHIP_ACTIVE && craft->seat == parser->seat
               ? ft_expect_ready(parser, craft->hangar)
               : parser_fail(parser, "%s is not one of your craft on the table", craft->name);
}

bool ft_parse_receive(Parser *parser)
{
    int mount;
    if (!ft_take_transmitter(parser, &mount) || !expect_usable(parser, mount, NULL))
        return false;
    Order order = ft_order_for(parser, ORDER_RECEIVE, mount);
    return take_what_is_received(parser, &order) && ft_expect_end(parser) &&
           expect_usable(parser, mount, &order.load) && ft_parser_add(parser, order);
}

// Adds a group or a craft to a SMITE order, and its MASS to the load.
static bool add_traveller(Parser *parser, Order *order, Target traveller)
{
    const Battle *battle = parser->battle;
    FOR_EACH (const Target, earlier, order->targets)
        if (earlier->ship == traveller.ship && earlier->group == traveller.group)
            return parser_fail(parser, "one of these is named twice");
    *APPEND(parser->arena, order->targets) = traveller;
    const Group *group = traveller.group == NONE ? NULL : &battle->groups.items[traveller.group];
    const Ship *ship = &battle->ships.items[group ? group->ship : traveller.ship];
    if (ft_hostile(battle, parser->seat, group ? group->seat : ship->seat))
        return parser_fail(parser, "a SMITE moves only its own side's fighters and craft");
    if (!group && (ship->design.mass > HEAVIEST_SMITE_CRAFT || ship->status != SHIP_ACTIVE ||
                   ship->design.installation))
        return parser_fail(parser,
                           "a SMITE moves only fighters, and craft on the table of MASS %d or less",
                           HEAVIEST_SMITE_CRAFT);
    order->load.amount += !group         ? ship->design.mass
                          : group->count ? group->count
                                         : ship->design.systems.items[group->bay].stock;
    return true;
}

// "Ark/*" is those of its groups that are flying, or launched on a line above.
static bool take_traveller(Parser *parser, Order *order)
{
    const Battle *battle = parser->battle;
    Words ahead = parser->words;
    int carrier = ft_take_carrier(parser, &ahead);
    Target traveller;
    if (carrier == NONE || words_next_is(&ahead, TOKEN_NUMBER))
        return ft_take_ship_or_group(parser, &traveller) && add_traveller(parser, order, traveller);
    parser->words = ahead;
    int before = order->targets.count;
    for (int number = 0; number < battle->groups.count; number++) {
        const Group *group = &battle->groups.items[number];
        bool out = group->count > 0 ||
                   (ft_group_in_bay(battle, carrier, group->bay) == number &&
                    ft_find_order(parser->orders, carrier, ORDER_LAUNCH_FIGHTERS, group->bay));
        if (group->ship == carrier && out &&
            !add_traveller(parser, order, (Target){NONE, NONE, number}))
            return false;
    }
    return order->targets.count > before ||
           parser_fail(parser, "%s has no group flying; launch them first",
                       battle->ships.items[carrier].name);
}

bool ft_parse_smite(Parser *parser)
{
    int mount;
    if (!ft_take_transmitter(parser, &mount) || !ft_expect_ready(parser, mount))
        return false;
    const System *smite = ft_parser_system(parser, mount);
    if (smite->grade != GRADE_SMITE)
        return parser_fail(parser, "%s is not a SMITE", smite->id);
    Order order = ft_order_for(parser, ORDER_SMITE, mount);
    do {
        if (!take_traveller(parser, &order))
            return false;
        words_take(&parser->words, "and");
    } while (!words_done(&parser->words) && !words_take(WORDS_AHEAD(parser->words), "to"));
    if (!ft_expect_word(parser, "to", "smite MT1 Ark/1 Ark/2 to 0,5") ||
        !ft_take_point(parser, &order.point) || !ft_expect_end(parser))
        return false;
    if (order.load.amount > smite->rating)
        return parser_fail(parser, "%s is class %d, and cannot move MASS %d (MT1)", smite->id,
                           smite->rating, order.load.amount);
    int range;
    System zone = ft_smite_zone(parser->battle, smite, true, &range);
    if (!ft_expect_reach(parser, &zone, range, order.point))
        return error_in(&parser->error, "this SMITE delivers to its %s zone",
                        parser->battle->settings.smite_outbound ? "transmission" : "reception");
    return ft_parser_add(parser, order);
}
