// A ship as the yard builds it.
#pragma once

#include "base/field.h"
#include "rules/full_thrust/systems.h"

enum {
    HULL_ROWS = 4,
    LARGEST_MASS = 2000,
    MOST_THRUST = 20,
    MOST_SYSTEMS = 250,
    HIGHEST_CLASS = 200
};

typedef enum { STREAMLINING_NONE, STREAMLINING_PARTIAL, STREAMLINING_FULL } Streamlining;

typedef struct {
    const char *name;
    int mass, hull, armour;
    bool merchant, installation, advanced_drive;
    Streamlining streamlining;
    LIST(System) systems; // In file order, then the main drive and the FTL drive if it has them.
} Design;

// False if the design is malformed or illegal; the field's Error says why.
bool ft_read_design(const Field *field, Design *design);

int ft_streamlining_mass(const Design *design);
int ft_fitted_mass(const Design *design);
int ft_points(const Design *design); // Without fighters.
int ft_design_fighter_points(const Design *design);

// One of four even shares of `total`; the spare ones go to the first.
int ft_quarter(int total, int index);

// Crew factors left once `damage` hull boxes are crossed off.
int ft_crew(const Design *design, int damage);
int ft_rows_finished(const Design *design, int damage);
