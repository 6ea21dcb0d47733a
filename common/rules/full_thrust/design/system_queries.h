// Questions about one system that its description answers. They are inline, since the rules and the
// bot ask them in their innermost loops.
#pragma once

#include "rules/full_thrust/design/system_type.h"

static inline bool ft_has_trait(const System *system, int trait)
{
    return ft_type_of(system)->traits & trait;
}

static inline bool ft_is_one_shot(const System *system)
{
    return ft_has_trait(system, TRAIT_ONE_SHOT);
}

// Drives, screens and holds fail a section at a time; everything else is one section.
static inline int ft_system_sections(const System *system)
{
    if (ft_has_trait(system, TRAIT_SECTIONS_BY_RATING))
        return smaller(4, system->rating);
    return ft_has_trait(system, TRAIT_TWO_SECTIONS) ? 2 : 1;
}

static inline bool ft_is_spent(const System *system)
{
    return ft_is_one_shot(system) && system->stock + system->extended == 0;
}

// True if it has a section left and is not a spent one-shot weapon.
static inline bool ft_system_works(const System *system)
{
    return system->lost < ft_system_sections(system) && !ft_is_spent(system);
}

// True if it works, and is free to act in that turn.
static inline bool ft_system_ready(const System *system, int turn)
{
    return system->ready_turn <= turn && ft_system_works(system);
}

// True for the bridge, life support and power core.
static inline bool ft_is_core(const System *system)
{
    return ft_has_trait(system, TRAIT_CORE);
}

// True if a ship file lists it under "systems". Drives and core systems are not listed.
static inline bool ft_is_fitted(const System *system)
{
    return !ft_has_trait(system, TRAIT_DRIVE | TRAIT_CORE);
}

// True if it is fired in phase 9.
static inline bool ft_is_gun(const System *system)
{
    return ft_type_of(system)->gun;
}

// True for a gun that is aimed at one system of its target, as a needle beam is.
static inline bool ft_aims_at_systems(const System *system)
{
    return ft_is_gun(system) && ft_type_of(system)->gun->aims_at_systems;
}

// True if it places a marker in phase 4.
static inline bool ft_is_launcher(const System *system)
{
    return ft_type_of(system)->launcher;
}

static inline bool ft_launches_plasma(const System *system)
{
    return ft_is_launcher(system) && ft_type_of(system)->launcher->load == LOAD_PLASMA;
}

// True for a launcher that draws on the ship's salvo magazines.
static inline bool ft_uses_magazine(const System *system)
{
    return ft_is_launcher(system) && ft_type_of(system)->launcher->uses_magazine;
}

// True for a transmitter whose grade lets it attack.
static inline bool ft_transmits_weapons(const System *system)
{
    return system->kind == SYSTEM_TRANSMITTER && FT_GRADES[system->grade].sends_weapons;
}

// True if it can shoot at threats in phase 7, as a PDS or a class-1 beam can.
static inline bool ft_is_point_defence(const System *system)
{
    const PointDefence *defence = ft_type_of(system)->defence;
    return defence && system->rating <= defence->highest_class;
}

// True if it is built for that job, as a PDS is; see PointDefence.
static inline bool ft_is_dedicated_defence(const System *system)
{
    return ft_is_point_defence(system) && ft_type_of(system)->defence->is_dedicated;
}
