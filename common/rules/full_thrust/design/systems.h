// One system aboard a ship: how it is set, and what damage it has taken. What all systems of a kind
// have in common is in system_type.h, and system_queries.h answers questions about one.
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
    int crisis_turn;   // When a lost bridge recovers, or lost life support gives out.
} System;

// `percent` of a ship's MASS, to the nearest whole number and at least 1.
int ft_percent_of(int mass, int percent);

// Sets the system's MASS and points from its description.
void ft_system_price(System *system, int ship_mass);

// The cost of a full group.
int ft_fighter_points(FighterType type);

bool ft_system_repairable(const System *system);
void ft_system_lose_section(System *system);

// "class-2 beam", "enhanced class-3 transmitter".
const char *ft_system_title(Arena *arena, const System *system);
