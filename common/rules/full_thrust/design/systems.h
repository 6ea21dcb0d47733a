// One system aboard a ship: how it is set, and what damage it has taken. What all systems of a kind
// have in common is in system_type.h.
#pragma once

#include "rules/full_thrust/design/arcs.h"
#include "rules/full_thrust/design/system_kinds.h"

// These three enums are append-only: their numbers are hashed into ledgers.
typedef enum { GRADE_BASIC, GRADE_ENHANCED, GRADE_SUPERIOR, GRADE_TRANSPORTER, GRADE_SMITE } Grade;
typedef enum { HOLD_CARGO, HOLD_PASSENGER, HOLD_TROOP } HoldKind;
typedef enum {
    FIGHTERS_NONE,
    FIGHTERS_STANDARD,
    FIGHTERS_INTERCEPTOR,
    FIGHTERS_ATTACK,
    FIGHTERS_FAST,
    FIGHTERS_LONG_RANGE,
    FIGHTERS_HEAVY,
    FIGHTERS_TORPEDO
} FighterType;

enum { GROUP_SIZE = 6 }; // Fighters in a full group.

// Their names in ship files. Each list ends with NULL.
extern const char *const FT_GRADE_NAMES[];
extern const char *const FT_HOLD_NAMES[];
extern const char *const FT_FIGHTER_NAMES[];

// What one grade of Matter Transmitter costs and can do.
typedef struct {
    int mass_per_class, points_per_mass;
    int range;          // mu
    bool sends_weapons; // Salvos, plasma and fighters.
} GradeRules;

// Indexed by Grade. The table is in weapons/transmitter.c.
extern const GradeRules FT_GRADES[];

typedef struct {
    SystemKind kind;
    const char *id; // Its name in orders, such as B1.
    int rating;     // Its class, level or thrust; the MASS that a hold or hangar carries.
    Arcs arcs;
    Grade grade;
    HoldKind hold;
    FighterType fighters;
    int stock, extended; // Shots, salvos, mines or fighters left; and extended-range salvos.
    int mass, points;

    int lost;          // Sections knocked out.
    int lost_for_good; // Those among them that cannot be repaired in battle.
    int ready_turn;    // The first turn in which it may act again.
    int crisis_turn;   // The turn at whose end a lost bridge recovers, or lost life support gives
                       // out.
} System;

// `percent` of a ship's MASS, to the nearest whole number and at least 1.
int ft_percent_of(int mass, int percent);

// Sets the system's MASS and points from its description.
void ft_system_price(System *system, int ship_mass);

// The cost of a full group.
int ft_fighter_points(FighterType type);

// Drives, screens and holds fail a section at a time; everything else is one section.
int ft_system_sections(const System *system);
// True if it has a section left and is not a spent one-shot weapon.
bool ft_system_works(const System *system);
// True if it works, and is free to act in that turn.
bool ft_system_ready(const System *system, int turn);
bool ft_system_repairable(const System *system);
void ft_system_lose_section(System *system);

// True for the bridge, life support and power core.
bool ft_is_core(const System *system);
// True if a ship file lists it under "systems". Drives and core systems are not listed.
bool ft_is_fitted(const System *system);
// True if it is fired in phase 9.
bool ft_is_gun(const System *system);
// True for a gun that is aimed at one system of its target, as a needle beam is.
bool ft_aims_at_systems(const System *system);
// True if it places a marker in phase 4.
bool ft_is_launcher(const System *system);
bool ft_launches_plasma(const System *system);
// True for a launcher that draws on the ship's salvo magazines.
bool ft_uses_magazine(const System *system);
// True for a transmitter whose grade lets it attack.
bool ft_transmits_weapons(const System *system);
bool ft_is_one_shot(const System *system);
// True if it can shoot at threats in phase 7, as a PDS or a class-1 beam can.
bool ft_is_point_defence(const System *system);
// True if it is built for that job, as a PDS is; see PointDefence.
bool ft_is_dedicated_defence(const System *system);

// "class-2 beam", "enhanced class-3 transmitter".
const char *ft_system_title(Arena *arena, const System *system);
