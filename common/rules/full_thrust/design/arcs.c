#include "rules/full_thrust/design/arcs.h"

const char *const FT_ARC_NAMES[] = {"F", "FS", "AS", "A", "AP", "FP", NULL};

static bool has(Arcs arcs, int arc)
{
    return arcs >> (arc % ARC_COUNT) & 1;
}

int ft_arcs_count(Arcs arcs)
{
    int count = 0;
    for (int arc = 0; arc < ARC_COUNT; arc++)
        count += has(arcs, arc);
    return count;
}

static bool starts_run(Arcs arcs, int arc)
{
    return has(arcs, arc) && !has(arcs, arc + ARC_COUNT - 1);
}

bool ft_arcs_adjacent(Arcs arcs)
{
    int runs = 0;
    for (int arc = 0; arc < ARC_COUNT; arc++)
        runs += starts_run(arcs, arc);
    return runs <= 1;
}

Arcs ft_arcs_mirrored(Arcs arcs)
{
    Arcs mirrored = 0;
    for (int arc = 0; arc < ARC_COUNT; arc++)
        mirrored |= has(arcs, ARC_COUNT - arc) << arc;
    return mirrored;
}

Arcs ft_arcs_middle(Arcs arcs)
{
    for (int arc = 0; arc < ARC_COUNT; arc++)
        if (starts_run(arcs, arc))
            return 1 << (arc + 1) % ARC_COUNT;
    return arcs;
}

Texts ft_arcs_names(Arena *arena, Arcs arcs)
{
    int first = 0;
    for (int arc = 0; arc < ARC_COUNT; arc++)
        if (starts_run(arcs, arc))
            first = arc;
    Texts names = {0};
    for (int arc = first; arc < first + ARC_COUNT; arc++)
        if (has(arcs, arc))
            *APPEND(arena, names) = FT_ARC_NAMES[arc % ARC_COUNT];
    return names;
}

const char *ft_arcs_text(Arena *arena, Arcs arcs)
{
    return arcs == EVERY_ARC ? "all round" : text_join(arena, ft_arcs_names(arena, arcs), "/", "/");
}

Arcs ft_arcs_holding(Point from, int facing, Point point)
{
    Arcs arcs = 0;
    int past_start = point_offset_right(from, clock_turn(facing, -1), point);
    for (int arc = 0; arc < ARC_COUNT; arc++) {
        int past_end = point_offset_right(from, clock_turn(facing, 2 * arc + 1), point);
        if (past_start >= -EDGE_TOLERANCE && past_end <= EDGE_TOLERANCE)
            arcs |= 1 << arc;
        past_start = past_end;
    }
    return arcs;
}

bool ft_within(Point a, Point b, int mu)
{
    int64_t reach = (int64_t)mu * MU + EDGE_TOLERANCE;
    return distance_squared(a, b) <= reach * reach;
}

int ft_band(Point a, Point b, int band_mu, int most)
{
    int band = 0;
    while (band < most && !ft_within(a, b, (band + 1) * band_mu))
        band++;
    return band;
}
