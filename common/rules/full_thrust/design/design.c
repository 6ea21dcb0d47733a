#include "rules/full_thrust/design/design.h"

const char *const FT_STREAMLINING_NAMES[] = {"none", "partial", "full", NULL};

int ft_streamlining_mass(const Design *design)
{
    static const int PERCENT[] = {[STREAMLINING_PARTIAL] = 10, [STREAMLINING_FULL] = 20};
    return design->streamlining ? ft_percent_of(design->mass, PERCENT[design->streamlining]) : 0;
}

int ft_fitted_mass(const Design *design)
{
    int mass = design->hull + design->armour + ft_streamlining_mass(design);
    FOR_EACH (const System, system, design->systems)
        mass += system->mass;
    return mass;
}

int ft_points(const Design *design)
{
    int points = design->mass + 2 * (design->hull + design->armour + ft_streamlining_mass(design));
    FOR_EACH (const System, system, design->systems)
        points += system->points;
    return points;
}

int ft_design_fighter_points(const Design *design)
{
    int points = 0;
    FOR_EACH (const System, system, design->systems)
        points += ft_fighter_points(system->fighters);
    return points;
}

int ft_whole_cost(const Design *design)
{
    int cost = ft_points(design) + ft_design_fighter_points(design);
    FOR_EACH (const Craft, craft, design->craft)
        cost += ft_points(craft->design) + ft_design_fighter_points(craft->design);
    return cost;
}

int ft_quarter(int total, int index)
{
    return total / 4 + (index < total % 4);
}

static int divide_rounding_up(int number, int divisor)
{
    return (number + divisor - 1) / divisor;
}

int ft_crew(const Design *design, int damage)
{
    int crew = divide_rounding_up(design->mass, design->merchant ? 50 : 20);
    int spacing = divide_rounding_up(design->hull, crew);
    // The last mark, and any that would overrun the track, are on the last box.
    return damage >= design->hull ? 0 : larger(1, crew - damage / spacing);
}

int ft_rows_finished(const Design *design, int damage)
{
    int rows = 0;
    for (; rows < HULL_ROWS && damage >= ft_quarter(design->hull, rows); rows++)
        damage -= ft_quarter(design->hull, rows);
    return rows;
}
