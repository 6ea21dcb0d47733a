// A ship's design: its hull, systems and craft, what they cost, and reading them from a ship file.
#pragma once

#include "rules/full_thrust/design/system_queries.h"

enum {
    HULL_ROWS = 4,
    LARGEST_MASS = 2000,
    MOST_THRUST = 20,
    MOST_SYSTEMS = 250,        // Those that a file lists.
    MOST_UNLISTED_SYSTEMS = 5, // Two drives and three core systems.
    MOST_CRAFT = 24,
    MOST_DESIGNS = 1000,
    HIGHEST_CLASS = 200,
    MOST_STOCK = 200 // Salvos or mines in one system.
};

// Append-only: the numbers are hashed into ledgers.
typedef enum { STREAMLINING_NONE, STREAMLINING_PARTIAL, STREAMLINING_FULL } Streamlining;

extern const char *const FT_STREAMLINING_NAMES[];

typedef struct Design Design;

// A small ship that is carried in another's hangar.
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

// Reading: read.c. Each refuses any system that came after `revision`.

// Reads a design in our own form or in ftLibShip's. `library` lists those that its craft may name.
// False if the design is malformed or illegal; the field's Error says why.
bool ft_read_design(const Field *field, Fields library, int revision, Design *design);

// Adds one entry of a list of systems to a design. Any craft in it must be written out whole.
bool ft_read_fitting(const Field *field, int revision, Design *design);

// Reads a list of arcs, and fails the field if the system may not have them.
Arcs ft_read_arcs(const Field *field, const System *system);

// The designs in a list of ships and fleets, or in one ship or fleet.
Fields ft_design_fields(const Field *field);

// Ships saved by the community's ship builder, in ftLibShip's JSON: import_ftlibship.c.
bool ft_is_builder_ship(const Value *value);
// Returns the same ship in our own form.
const Value *ft_translate_builder_ship(const Field *field, int revision);
// Warns if the cost that the builder's file states is not the one worked out here.
void ft_compare_stated_points(const Field *field, const Design *design);

// Sets the parts of the ship schema that follow from the systems' descriptions: schema.c.
void ft_put_schema(Arena *arena, Value *definitions);

// What the design takes from a budget: its points, with its fighters and craft.
int ft_whole_cost(const Design *design);
// Its points, without fighters or craft.
int ft_points(const Design *design);
int ft_design_fighter_points(const Design *design);
int ft_streamlining_mass(const Design *design);
// The MASS that its hull, armour, streamlining and systems use.
int ft_fitted_mass(const Design *design);

// One of four even shares of `total`, as for the rows of a hull. Any remainder goes to the first
// ones.
int ft_quarter(int total, int index);

// Crew factors left once `damage` hull boxes are crossed off.
int ft_crew(const Design *design, int damage);
// The rows of the hull that so much damage crosses off completely.
int ft_rows_finished(const Design *design, int damage);

// The most that the system's `stock` can be in saved bytes.
static inline int ft_most_stock(const System *system)
{
    return system->kind == SYSTEM_FIGHTER_BAY ? GROUP_SIZE : LARGEST_MASS;
}
