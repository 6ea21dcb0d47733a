// Feeding launchers and transmitters from a ship's magazines and generators.
#include "rules/full_thrust/play/ordnance.h"

int ft_marker_range(const System *mount, bool extended)
{
    if (mount->kind == SYSTEM_TRANSMITTER)
        return FT_GRADES[mount->grade].range;
    const Launcher *launcher = ft_type_of(mount)->launcher;
    return extended || mount->extended ? launcher->extended_range : launcher->range;
}

int ft_stock_left(const Ship *ship, SystemKind magazine, bool extended)
{
    int salvos = 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == magazine && ft_system_works(system))
            salvos += extended ? system->extended : system->stock;
    return salvos;
}

static void draw_stock(Ship *ship, SystemKind magazine, bool extended, int wanted)
{
    FOR_EACH (System, system, ship->design.systems) {
        int *stock = extended ? &system->extended : &system->stock;
        int drawn =
            system->kind == magazine && ft_system_works(system) ? smaller(*stock, wanted) : 0;
        *stock -= drawn;
        wanted -= drawn;
    }
}

bool ft_spend_launch(Ship *ship, int mount, bool extended, int turn, Error *error)
{
    System *launcher = &ship->design.systems.items[mount];
    if (!ft_uses_magazine(launcher) && extended && !launcher->extended)
        return fail(error, "%s has no extended-range load", launcher->id);
    if (ft_uses_magazine(launcher)) {
        if (ft_stock_left(ship, SYSTEM_SALVO_MAGAZINE, extended) == 0)
            return fail(error, "%s has no %s salvo left in a working magazine%s", ship->name,
                        extended ? "extended-range" : "standard",
                        !extended && ft_stock_left(ship, SYSTEM_SALVO_MAGAZINE, true)
                            ? "; write \"extended\" to launch one of the others"
                            : "");
        draw_stock(ship, SYSTEM_SALVO_MAGAZINE, extended, 1);
    }
    launcher->stock = launcher->extended = 0;
    launcher->ready_turn = turn + ft_type_of(launcher)->launcher->turns_to_reload;
    return true;
}

// The smallest ready generator that can make the strength, which leaves the larger for another
// transmitter.
static System *generator_for(const Ship *ship, int strength, int turn)
{
    System *chosen = NULL;
    FOR_EACH (System, system, ship->design.systems)
        if (system->kind == SYSTEM_PLASMA_GENERATOR && ft_system_ready(system, turn) &&
            system->rating >= strength && (!chosen || system->rating < chosen->rating))
            chosen = system;
    return chosen;
}

static bool has_plasma(const Ship *ship, int strength, int turn, Error *error)
{
    if (!ft_first_system(ship, SYSTEM_PLASMA_GENERATOR))
        return fail(error, "%s has no plasma generator", ship->name);
    int strongest = strength;
    while (strongest > 0 && !generator_for(ship, strongest, turn))
        strongest--;
    if (strongest == 0)
        return fail(error,
                    "%s has no plasma generator that is working, charged and free: each makes one "
                    "blast every second turn (MT7)",
                    ship->name);
    return strongest == strength ||
           fail(error, "%s's best charged generator makes strength %d at most (MT7)", ship->name,
                strongest);
}

static bool has_fighters(const Ship *ship, int mount, int wanted, int turn, Error *error)
{
    const System *bay = &ship->design.systems.items[mount];
    if (bay->lost)
        return fail(error, "%s's %s is knocked out", ship->name, bay->id);
    if (bay->stock < larger(1, wanted))
        return fail(error, "%s's %s has %d fighters in it", ship->name, bay->id, bay->stock);
    if (bay->ready_turn == NEVER)
        return fail(error, "the fighters in %s are grounded for the rest of the battle", bay->id);
    return bay->ready_turn <= turn ||
           fail(error, "the fighters in %s are re-arming, and are ready on turn %d", bay->id,
                bay->ready_turn);
}

static bool has_enough(const Ship *ship, int left, int wanted, const char *what, const char *where,
                       Error *error)
{
    return left >= wanted || fail(error, "%s has %d %s%s left%s, not %d", ship->name, left, what,
                                  left == 1 || !*where ? "" : "s", where, wanted);
}

static bool has_load(const Battle *battle, const Ship *ship, Load load, Error *error)
{
    if (ship->sweeping && (load.kind == LOAD_SALVO || load.kind == LOAD_PLASMA))
        return fail(error, "a ship that sweeps mines makes no attack that turn");
    switch (load.kind) {
    case LOAD_PLASMA:
        return has_plasma(ship, load.amount, battle->turn, error);
    case LOAD_FIGHTERS:
        return has_fighters(ship, load.source, load.amount, battle->turn, error);
    case LOAD_SALVO:
        return has_enough(ship, ft_stock_left(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false),
                          load.amount, "salvo", " in working short-range magazines", error);
    case LOAD_MINES:
        return has_enough(ship, ft_stock_left(ship, SYSTEM_MINELAYER, false), load.amount, "mine",
                          " in working minelayers", error);
    case LOAD_BOARDERS:
    case LOAD_TROOPS:
        return has_enough(ship, ft_boarding_factors(ship), load.amount, "boarding factor",
                          " after its other orders", error);
    case LOAD_CARGO:
        return has_enough(ship, ship->cargo, load.amount, "MASS of cargo", "", error);
    case LOAD_HIDDEN:
    case LOAD_DECOY:
    case LOAD_BROKEN:
    case LOAD_CRAFT:
    case LOAD_PARTY:
        break;
    }
    return true;
}

void ft_take_load(const Battle *battle, Ship *ship, Load load)
{
    System *system =
        load.kind == LOAD_PLASMA ? generator_for(ship, load.amount, battle->turn) : NULL;
    switch (load.kind) {
    case LOAD_PLASMA:
        if (system)
            system->ready_turn =
                battle->turn +
                (battle->settings.half_blast && load.amount <= system->rating / 2 ? 1 : 2);
        break;
    case LOAD_FIGHTERS:
        system = &ship->design.systems.items[load.source];
        system->stock = larger(0, system->stock - load.amount);
        break;
    case LOAD_SALVO:
        draw_stock(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false, load.amount);
        break;
    case LOAD_MINES:
        draw_stock(ship, SYSTEM_MINELAYER, false, load.amount);
        break;
    case LOAD_BOARDERS:
    case LOAD_TROOPS:
        ft_change_factors(ship, -load.amount);
        break;
    case LOAD_CARGO:
        ship->cargo = larger(0, ship->cargo - load.amount);
        break;
    case LOAD_HIDDEN:
    case LOAD_DECOY:
    case LOAD_BROKEN:
    case LOAD_CRAFT:
    case LOAD_PARTY:
        break;
    }
}

bool ft_can_carry(const Battle *battle, const System *transmitter, Load load, Error *error)
{
    bool in_factors =
        load.kind == LOAD_BOARDERS || load.kind == LOAD_TROOPS || load.kind == LOAD_PARTY;
    bool weapon = load.kind == LOAD_SALVO || load.kind == LOAD_PLASMA || load.kind == LOAD_FIGHTERS;
    if (transmitter->grade == GRADE_SMITE)
        return fail(error, "%s is a SMITE, whose one use is the order \"smite\"", transmitter->id);
    if (transmitter->grade == GRADE_TRANSPORTER && weapon)
        return fail(error, "%s is a transporter, which delivers no weapons except mines",
                    transmitter->id);
    if (transmitter->grade == GRADE_TRANSPORTER && transmitter->rating > 2 &&
        (in_factors || load.kind == LOAD_CRAFT))
        return fail(error, "%s is a cargo transporter: class 3 and up carries no people",
                    transmitter->id);
    if (load.kind == LOAD_DECOY && !battle->settings.decoys)
        return fail(error, "an empty counter is legal only with the option \"decoys\"");
    return load.amount <= transmitter->rating * (in_factors ? 2 : 1) ||
           fail(error, "%s is class %d, and cannot move a load of %d%s (MT1)", transmitter->id,
                transmitter->rating, load.amount,
                in_factors                ? " factors, at 2 a MASS"
                : load.kind == LOAD_CRAFT ? " MASS"
                                          : "");
}

bool ft_can_send(const Battle *battle, const Ship *ship, int mount, Load load, Error *error)
{
    return ft_can_carry(battle, &ship->design.systems.items[mount], load, error) &&
           has_load(battle, ship, load, error);
}

bool ft_spend_load(const Battle *battle, Ship *ship, int mount, Load load, Error *error)
{
    if (!ft_can_send(battle, ship, mount, load, error))
        return false;
    ft_take_load(battle, ship, load);
    return true;
}

static bool spend_order(const Battle *battle, Ship *ship, const Order *order, Error *error)
{
    int mount = order->mounts.count ? order->mounts.items[0] : NONE;
    System *system = mount == NONE ? &(System){0} : &ship->design.systems.items[mount];
    switch (order->kind) {
    case ORDER_SWEEP:
        ship->sweeping = true;
        return true;
    case ORDER_LAUNCH:
        return ft_spend_launch(ship, mount, order->extended, battle->turn, error);
    case ORDER_SEND:
        return ft_spend_load(battle, ship, mount, order->load, error);
    case ORDER_LAY:
        return system->stock-- > 0 || fail(error, "%s has no mine left to lay", system->id);
    case ORDER_LAUNCH_FIGHTERS:
        // It launches whatever fighters have not been transmitted.
        if (!has_fighters(ship, mount, 1, battle->turn, error))
            return false;
        system->stock = 0;
        return true;
    case ORDER_BOARD:
        if (!has_load(battle, ship, order->load, error))
            return false;
        ft_take_load(battle, ship, order->load);
        return true;
    default:
        return true;
    }
}

// What is transmitted is taken first, as it is when the turn is played.
bool ft_spend_open_orders(const Battle *battle, Ship *ship, UnitOrders orders, Error *error)
{
    for (int sent = 1; sent >= 0; sent--)
        FOR_EACH (const Order, order, orders)
            if ((order->kind == ORDER_SEND) == sent && !spend_order(battle, ship, order, error))
                return false;
    return true;
}

int ft_largest_load(const Battle *battle, const Ship *ship, int mount, LoadKind kind)
{
    int amount = ship->design.systems.items[mount].rating *
                 (kind == LOAD_BOARDERS || kind == LOAD_TROOPS ? 2 : 1);
    while (amount > 0 && !ft_can_send(battle, ship, mount, (Load){kind, amount}, &(Error){0}))
        amount--;
    return amount;
}
