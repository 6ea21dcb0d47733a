// What a ship carries: each kind of system, what it weighs and costs, and how it stands.
#pragma once

#include "rules/full_thrust/design/arcs.h"

typedef enum {
    SYSTEM_FIRE_CONTROL,
    SYSTEM_ADFC,
    SYSTEM_PDS,
    SYSTEM_MINESWEEPER,
    SYSTEM_BEAM,
    SYSTEM_PLASMA_LAUNCHER,
    SYSTEM_PULSE_TORPEDO,
    SYSTEM_NEEDLE,
    SYSTEM_SUBMUNITION,
    SYSTEM_SALVO_LAUNCHER,
    SYSTEM_SALVO_RACK,
    SYSTEM_SCREEN,
    SYSTEM_SALVO_MAGAZINE,
    SYSTEM_FIGHTER_BAY,
    SYSTEM_HOLD,
    SYSTEM_HANGAR,
    SYSTEM_MINELAYER,
    SYSTEM_TRANSMITTER,
    SYSTEM_PLASMA_GENERATOR,
    SYSTEM_SHORT_RANGE_MAGAZINE,
    // These two come from a design's own fields, not from its list of systems.
    SYSTEM_DRIVE,
    SYSTEM_FTL,
    // And these from the option `core-systems`.
    SYSTEM_BRIDGE,
    SYSTEM_LIFE_SUPPORT,
    SYSTEM_POWER_CORE,
    SYSTEM_KIND_COUNT
} SystemKind;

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

enum { GROUP_SIZE = 6 };

extern const char *const FT_GRADE_NAMES[];
extern const char *const FT_HOLD_NAMES[];
extern const char *const FT_FIGHTER_NAMES[];

typedef struct {
    const char *type;   // In ship files.
    const char *prefix; // Of the ids that files leave out.
    const char *title;  // In reports.
    const char *fields; // That its entry in a file may have, beyond type, id and count.
} SystemType;

extern const SystemType FT_SYSTEM_TYPES[SYSTEM_KIND_COUNT];

typedef struct {
    SystemKind kind;
    const char *id;
    int rating; // Its class, level or thrust; the MASS that a hold or hangar carries.
    Arcs arcs;
    Grade grade;
    HoldKind hold;
    FighterType fighters;
    int stock, extended; // Shots, salvos, mines or fighters left; and extended-range salvos.
    int mass, points;

    int lost;          // Sections knocked out.
    int lost_for_good; // Those among them that needle beams took.
    int ready_turn;    // The first turn in which it may act again.
    int crisis_turn;   // At whose end a lost bridge recovers, or lost life support gives out.
} System;

// `percent` of a ship's MASS, to the nearest whole number and at least 1.
int ft_percent_of(int mass, int percent);

// Sets the MASS and points of anything but a drive, whose price the design sets.
void ft_system_price(System *system, int ship_mass);
int ft_fighter_points(FighterType type);

// Drives, screens and holds fail a section at a time; everything else is one section.
int ft_system_sections(const System *system);
bool ft_system_works(const System *system);
bool ft_system_ready(const System *system, int turn);
bool ft_system_repairable(const System *system);
void ft_system_lose_section(System *system);

bool ft_is_core(const System *system);
// Fired in phase 9.
bool ft_is_gun(const System *system);
// Places a marker in phase 4.
bool ft_is_launcher(const System *system);
bool ft_is_one_shot(const System *system);
// A PDS or a class-1 beam.
bool ft_is_point_defence(const System *system);

// "class-2 beam", "enhanced class-3 transmitter".
const char *ft_system_title(Arena *arena, const System *system);
