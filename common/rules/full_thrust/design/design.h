// A ship as the yard builds it.
#pragma once

#include "base/field.h"
#include "rules/full_thrust/design/systems.h"

enum {
    HULL_ROWS = 4,
    LARGEST_MASS = 2000,
    MOST_THRUST = 20,
    MOST_SYSTEMS = 250,
    MOST_CRAFT = 24,
    MOST_DESIGNS = 1000,
    HIGHEST_CLASS = 200,
    HIGHEST_BEAM_CLASS = 10,
    HIGHEST_SCREEN = 2,
    SMALLEST_SMITE = 36,
    MOST_STOCK = 200
};

typedef enum { STREAMLINING_NONE, STREAMLINING_PARTIAL, STREAMLINING_FULL } Streamlining;

extern const char *const FT_STREAMLINING_NAMES[];

typedef struct Design Design;

typedef struct {
    const char *name;
    int hangar; // Which of its parent's systems holds it.
    Design *design;
} Craft;

struct Design {
    const char *name;
    int mass, hull, armour;
    bool merchant, installation, advanced_drive;
    Streamlining streamlining;
    LIST(System) systems; // In file order, then the main drive and the FTL drive if it has them.
    LIST(Craft) craft;
};

// Reads one of our designs, or one of ftLibShip's. `library` lists those that its craft may name.
// False if the design is malformed or illegal; the field's Error says why.
bool ft_read_design(const Field *field, Fields library, Design *design);

// Adds one entry of a list of systems to a design, with any craft, which must be written out whole.
bool ft_read_fitting(const Field *field, Design *design);
Arcs ft_read_arcs(const Field *field, const System *system);

// The designs in a list of ships and fleets, or in one ship or fleet.
Fields ft_design_fields(const Field *field);

// ftLibShip's JSON, put into ours.
bool ft_is_builder_ship(const Value *value);
const Value *ft_translate_builder_ship(const Field *field);
void ft_compare_stated_points(const Field *field, const Design *design);

// With its fighters and craft: what it takes from a budget.
int ft_whole_cost(const Design *design);
int ft_streamlining_mass(const Design *design);
int ft_fitted_mass(const Design *design);
int ft_points(const Design *design); // Without fighters.
int ft_design_fighter_points(const Design *design);

// One of four even shares of `total`; the spare ones go to the first.
int ft_quarter(int total, int index);

// Crew factors left once `damage` hull boxes are crossed off.
int ft_crew(const Design *design, int damage);
int ft_rows_finished(const Design *design, int damage);

static inline int ft_most_stock(const System *system)
{
    return system->kind == SYSTEM_FIGHTER_BAY ? GROUP_SIZE : LARGEST_MASS;
}
