#include "rules/full_thrust/design/systems.h"

const char *const FT_GRADE_NAMES[] = {"basic",       "enhanced", "superior",
                                      "transporter", "smite",    NULL};
const char *const FT_HOLD_NAMES[] = {"cargo", "passenger", "troop", NULL};
const char *const FT_FIGHTER_NAMES[] = {"none",       "standard", "interceptor", "attack", "fast",
                                        "long-range", "heavy",    "torpedo",     NULL};

const SystemType FT_SYSTEM_TYPES[SYSTEM_KIND_COUNT] = {
    [SYSTEM_FIRE_CONTROL] = {"fire-control", "FC", "fire control", ""},
    [SYSTEM_ADFC] = {"adfc", "ADFC", "area-defence fire control", ""},
    [SYSTEM_PDS] = {"pds", "PDS", "point defence", "arcs"},
    [SYSTEM_MINESWEEPER] = {"minesweeper", "MS", "minesweeper", ""},
    [SYSTEM_BEAM] = {"beam", "B", "beam", "class arcs"},
    [SYSTEM_PLASMA_LAUNCHER] = {"plasma-launcher", "PBL", "plasma launcher", "class arcs"},
    [SYSTEM_PULSE_TORPEDO] = {"pulse-torpedo", "PT", "pulse torpedo", "arcs"},
    [SYSTEM_NEEDLE] = {"needle", "N", "needle beam", "arcs"},
    [SYSTEM_SUBMUNITION] = {"submunition", "SMP", "submunition pack", "arcs"},
    [SYSTEM_SALVO_LAUNCHER] = {"salvo-launcher", "SML", "salvo launcher", "arcs"},
    [SYSTEM_SALVO_RACK] = {"salvo-rack", "SMR", "salvo rack", "arcs extended"},
    [SYSTEM_SCREEN] = {"screen", "SC", "screen", "level"},
    [SYSTEM_SALVO_MAGAZINE] = {"salvo-magazine", "MAG", "salvo magazine", "salvos extended"},
    [SYSTEM_FIGHTER_BAY] = {"fighter-bay", "BAY", "fighter bay", "fighters"},
    [SYSTEM_HOLD] = {"hold", "H", "hold", "mass kind"},
    [SYSTEM_HANGAR] = {"hangar", "HG", "hangar", "craft"},
    [SYSTEM_MINELAYER] = {"minelayer", "ML", "minelayer", "mines"},
    [SYSTEM_TRANSMITTER] = {"transmitter", "MT", "transmitter", "grade class arcs"},
    [SYSTEM_PLASMA_GENERATOR] = {"plasma-generator", "PG", "plasma generator", "class"},
    [SYSTEM_SHORT_RANGE_MAGAZINE] = {"short-range-magazine", "SRM", "short-range magazine",
                                     "salvos"},
    [SYSTEM_DRIVE] = {"drive", "drive", "main drive", ""},
    [SYSTEM_FTL] = {"ftl", "FTL", "FTL drive", ""},
    [SYSTEM_BRIDGE] = {"bridge", "bridge", "bridge", ""},
    [SYSTEM_LIFE_SUPPORT] = {"life-support", "life-support", "life support", ""},
    [SYSTEM_POWER_CORE] = {"power-core", "core", "power core", ""},
};

int ft_percent_of(int mass, int percent)
{
    return larger(1, (mass * percent + 50) / 100);
}

static int beam_mass(int rating, int arcs)
{
    if (rating <= 2)
        return rating + (rating == 2 && arcs > 3);
    return (1 << (rating - 1)) + (arcs - 1) * (1 << (rating - 3));
}

static void price(System *system, int mass, int points_per_mass)
{
    system->mass = mass;
    system->points = mass * points_per_mass;
}

static void price_transmitter(System *system)
{
    static const struct {
        int mass_per_class, points_per_mass;
    } GRADES[] = {
        [GRADE_BASIC] = {3, 5},        [GRADE_ENHANCED] = {3, 9}, [GRADE_SUPERIOR] = {3, 30},
        [GRADE_TRANSPORTER] = {2, 30}, [GRADE_SMITE] = {1, 20},
    };
    price(system, system->rating * GRADES[system->grade].mass_per_class,
          GRADES[system->grade].points_per_mass);
}

void ft_system_price(System *system, int ship_mass)
{
    int arcs = ft_arcs_count(system->arcs);
    int rating = system->rating;
    switch (system->kind) {
    case SYSTEM_FIRE_CONTROL:
        price(system, 1, 4);
        break;
    case SYSTEM_ADFC:
        price(system, 2, 4);
        break;
    case SYSTEM_PDS:
    case SYSTEM_SUBMUNITION:
        price(system, 1, 3);
        break;
    case SYSTEM_MINESWEEPER:
        price(system, 5, 3);
        break;
    case SYSTEM_BEAM:
        price(system, beam_mass(rating, arcs), 3);
        break;
    case SYSTEM_PLASMA_LAUNCHER:
        price(system, 5 * rating, 3);
        break;
    case SYSTEM_PULSE_TORPEDO:
        price(system, 3 + arcs, 3);
        break;
    case SYSTEM_NEEDLE:
        price(system, 2, 3);
        break;
    case SYSTEM_SALVO_LAUNCHER:
        price(system, 3, 3);
        break;
    case SYSTEM_SALVO_RACK:
        price(system, 4 + system->extended, 3);
        break;
    case SYSTEM_SCREEN:
        price(system, larger(3 * rating, ft_percent_of(ship_mass, 5 * rating)), 3);
        break;
    case SYSTEM_SALVO_MAGAZINE:
        price(system, 2 * system->stock + 3 * system->extended, 3);
        break;
    case SYSTEM_FIGHTER_BAY:
        price(system, 9, 3);
        break;
    case SYSTEM_HOLD:
        price(system, rating, 0);
        break;
    case SYSTEM_HANGAR:
        price(system, ft_percent_of(rating, 150), 3);
        break;
    case SYSTEM_MINELAYER:
        price(system, 2 + system->stock, 2);
        system->points += 2; // The layer itself costs 3 a MASS, and its mines 2.
        break;
    case SYSTEM_TRANSMITTER:
        price_transmitter(system);
        break;
    case SYSTEM_PLASMA_GENERATOR:
        price(system, rating, 8);
        break;
    case SYSTEM_SHORT_RANGE_MAGAZINE:
        price(system, system->stock, 3);
        break;
    default:
        break;
    }
}

int ft_fighter_points(FighterType type)
{
    static const int POINTS[] = {
        [FIGHTERS_STANDARD] = 18, [FIGHTERS_INTERCEPTOR] = 18, [FIGHTERS_ATTACK] = 24,
        [FIGHTERS_FAST] = 24,     [FIGHTERS_LONG_RANGE] = 24,  [FIGHTERS_HEAVY] = 30,
        [FIGHTERS_TORPEDO] = 36,
    };
    return POINTS[type];
}

int ft_system_sections(const System *system)
{
    switch (system->kind) {
    case SYSTEM_DRIVE:
        return 2;
    case SYSTEM_SCREEN:
        return system->rating;
    case SYSTEM_HOLD:
        return smaller(4, system->rating);
    default:
        return 1;
    }
}

bool ft_is_one_shot(const System *system)
{
    return system->kind == SYSTEM_SUBMUNITION || system->kind == SYSTEM_SALVO_RACK;
}

static bool spent(const System *system)
{
    return ft_is_one_shot(system) && system->stock + system->extended == 0;
}

bool ft_system_works(const System *system)
{
    return system->lost < ft_system_sections(system) && !spent(system);
}

bool ft_system_ready(const System *system, int turn)
{
    return system->ready_turn <= turn && ft_system_works(system);
}

bool ft_is_core(const System *system)
{
    return system->kind >= SYSTEM_BRIDGE;
}

bool ft_system_repairable(const System *system)
{
    return system->lost > system->lost_for_good;
}

void ft_system_lose_section(System *system)
{
    // Half of thrust 1 is nothing, so that drive is dead at once.
    system->lost = system->kind == SYSTEM_DRIVE && system->rating == 1 ? 2 : system->lost + 1;
    if (system->kind == SYSTEM_SALVO_MAGAZINE || system->kind == SYSTEM_SHORT_RANGE_MAGAZINE ||
        system->kind == SYSTEM_FIGHTER_BAY)
        system->stock = system->extended = 0;
}

bool ft_is_gun(const System *system)
{
    return system->kind == SYSTEM_BEAM || system->kind == SYSTEM_PULSE_TORPEDO ||
           system->kind == SYSTEM_NEEDLE || system->kind == SYSTEM_SUBMUNITION;
}

bool ft_is_launcher(const System *system)
{
    return system->kind == SYSTEM_SALVO_LAUNCHER || system->kind == SYSTEM_SALVO_RACK ||
           system->kind == SYSTEM_PLASMA_LAUNCHER;
}

bool ft_is_point_defence(const System *system)
{
    return system->kind == SYSTEM_PDS || (system->kind == SYSTEM_BEAM && system->rating == 1);
}

const char *ft_system_title(Arena *arena, const System *system)
{
    const char *title = FT_SYSTEM_TYPES[system->kind].title;
    switch (system->kind) {
    case SYSTEM_BEAM:
    case SYSTEM_PLASMA_LAUNCHER:
    case SYSTEM_PLASMA_GENERATOR:
        return text_format(arena, "class-%d %s", system->rating, title);
    case SYSTEM_SCREEN:
        return text_format(arena, "level-%d %s", system->rating, title);
    case SYSTEM_HOLD:
        return text_format(arena, "%s %s", FT_HOLD_NAMES[system->hold], title);
    case SYSTEM_TRANSMITTER:
        if (system->grade >= GRADE_TRANSPORTER)
            return text_format(arena, "class-%d %s", system->rating,
                               system->grade == GRADE_SMITE ? "SMITE" : "transporter");
        return text_format(arena, "%s class-%d %s", FT_GRADE_NAMES[system->grade], system->rating,
                           title);
    default:
        return title;
    }
}
