// Feeding launchers and transmitters from a ship's magazines and generators.
#include "rules/full_thrust/ordnance.h"

int ft_marker_range(const System *mount, bool extended)
{
    switch (mount->kind) {
    case SYSTEM_TRANSMITTER:
        return 12 * (1 + smaller((int)mount->grade, GRADE_SUPERIOR));
    case SYSTEM_PLASMA_LAUNCHER:
        return 30;
    default:
        return extended || mount->extended ? 36 : 24;
    }
}

Ship ft_scratch_ship(Arena *arena, const Ship *ship)
{
    Ship copy = *ship;
    copy.design.systems.items = arena_copy(arena, ship->design.systems.items,
                                           (size_t)ship->design.systems.count, sizeof(System));
    return copy;
}

int ft_salvos_left(const Ship *ship, SystemKind magazine, bool extended)
{
    int salvos = 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == magazine && ft_system_works(system))
            salvos += extended ? system->extended : system->stock;
    return salvos;
}

static void draw_salvos(Ship *ship, SystemKind magazine, bool extended, int wanted)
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
    if (launcher->kind != SYSTEM_SALVO_LAUNCHER && extended && !launcher->extended)
        return fail(error, "%s has no extended-range load", launcher->id);
    if (launcher->kind == SYSTEM_SALVO_LAUNCHER) {
        if (ft_salvos_left(ship, SYSTEM_SALVO_MAGAZINE, extended) == 0)
            return fail(error, "%s has no %s salvo left in a working magazine%s", ship->name,
                        extended ? "extended-range" : "standard",
                        !extended && ft_salvos_left(ship, SYSTEM_SALVO_MAGAZINE, true)
                            ? "; write \"extended\" to launch one of the others"
                            : "");
        draw_salvos(ship, SYSTEM_SALVO_MAGAZINE, extended, 1);
    }
    launcher->stock = launcher->extended = 0;
    launcher->ready_turn = turn + (launcher->kind == SYSTEM_PLASMA_LAUNCHER ? 2 : 1);
    return true;
}

// The smallest generator that will do, which leaves the larger for another transmitter.
static bool spend_plasma(const Battle *battle, Ship *ship, int strength, Error *error)
{
    System *chosen = NULL;
    int strongest = 0;
    FOR_EACH (System, system, ship->design.systems) {
        if (system->kind != SYSTEM_PLASMA_GENERATOR || !ft_system_ready(system, battle->turn))
            continue;
        strongest = larger(strongest, system->rating);
        if (system->rating >= strength && (!chosen || system->rating < chosen->rating))
            chosen = system;
    }
    if (!ft_first_system(ship, SYSTEM_PLASMA_GENERATOR))
        return fail(error, "%s has no plasma generator", ship->name);
    if (strongest == 0)
        return fail(error,
                    "%s has no plasma generator that is working, charged and free: each makes one "
                    "blast every second turn (MT7)",
                    ship->name);
    if (!chosen)
        return fail(error, "%s's best charged generator makes strength %d at most (MT7)",
                    ship->name, strongest);
    bool half_blast = battle->settings.half_blast && strength <= chosen->rating / 2;
    chosen->ready_turn = battle->turn + (half_blast ? 1 : 2);
    return true;
}

bool ft_spend_load(const Battle *battle, Ship *ship, int mount, Load load, Error *error)
{
    const System *transmitter = &ship->design.systems.items[mount];
    if (load.kind == LOAD_DECOY)
        return battle->settings.decoys ||
               fail(error, "an empty counter is legal only with the option \"decoys\"");
    if (load.amount > transmitter->rating)
        return fail(error, "%s is class %d, and cannot move a load of %d (MT1)", transmitter->id,
                    transmitter->rating, load.amount);
    if (load.kind == LOAD_PLASMA)
        return spend_plasma(battle, ship, load.amount, error);
    int left = ft_salvos_left(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false);
    if (left < load.amount)
        return fail(error, "%s has %d salvo%s left in working short-range magazines, not %d",
                    ship->name, left, left == 1 ? "" : "s", load.amount);
    draw_salvos(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false, load.amount);
    return true;
}
