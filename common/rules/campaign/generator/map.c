// A fair map. The homes stand in a ring, and each further star is placed once for every seat.
//
// Hexes can be turned only by sixths, so for most numbers of seats no copy is exact. But play goes
// by weeks, not hexes: each copy is nudged until its journeys take as long as the first's.
#include "rules/campaign/generator/generator.h"

enum {
    HOME_SPACING = 15, // Hexes along the ring: the middle of a third week.
    HOME_WEEKS = 3,
    LEAST_GAP = 3, // So that names can be read on the map.
    FARTHEST_NUDGE = 3,
    WIDEST_RING = 47,
    TURN = 7200, // Once round the ring.
    MOST_MAPS = 200,
    MOST_PLACES = 400
};

static const Hex CENTRE = {50, 50};

typedef struct {
    int weeks;      // From its seat's home; no other home is nearer.
    bool is_shared; // The next seat's home is as near.
    bool base;
    int least_income, most_income; // In tens.
} Role;

static const Role ROLES[MOST_STARS_A_SEAT] = {{0, false, true, 10, 10}, {1, false, false, 3, 3},
                                              {1, false, false, 2, 4},  {2, true, false, 4, 5},
                                              {2, false, true, 3, 5},   {2, false, false, 2, 3},
                                              {1, false, false, 1, 2},  {2, true, false, 3, 4}};

typedef struct {
    Dice *dice;
    int seats, radius;
    bool has_hub; // A star at the centre, where that is within reach.
    int placed;   // Roles placed so far.
    Hex at[MOST_STARS_A_SEAT][MOST_SEATS];
} Layout;

// The hex that lies `angle` round a hexagonal ring, clockwise from its top corner.
static Hex on_ring(Hex centre, int radius, int angle)
{
    Hex hex = centre;
    for (int step = 0; step < radius; step++)
        hex = hex_step(hex, 0);
    int steps = (6 * radius * (angle % TURN) + TURN / 2) / TURN;
    for (int step = 0; step < steps; step++)
        hex = hex_step(hex, (2 + step / radius) % 6);
    return hex;
}

static int weeks_between(Hex one, Hex other)
{
    return (hex_range(one, other) + GENERATED_SPEED - 1) / GENERATED_SPEED;
}

// A journey's weeks, capped, since long ones need not match: those beyond one week, or two from a
// home, or three between homes.
static int journey(Hex one, Hex other, int homes)
{
    return smaller(weeks_between(one, other), 2 + homes);
}

// Whether the seat would find a star there just as the first seat finds its own.
static bool matches_first(const Layout *layout, int seat, Hex hex)
{
    int role = layout->placed;
    Hex first = layout->at[role][0];
    if (hex_range(hex, CENTRE) > WIDEST_RING ||
        (layout->has_hub && (hex_range(hex, CENTRE) < LEAST_GAP ||
                             journey(hex, CENTRE, !role) != journey(first, CENTRE, !role))))
        return false;
    for (int other = 0; other < role; other++) {
        for (int ahead = 0; ahead < layout->seats; ahead++) {
            Hex there = layout->at[other][(seat + ahead) % layout->seats];
            if (hex_range(hex, there) < LEAST_GAP ||
                journey(hex, there, !other) != journey(first, layout->at[other][ahead], !other))
                return false;
        }
    }
    return true;
}

static bool nudge_into_place(Layout *layout, int seat, Hex ideal)
{
    for (int nudge = 0; nudge <= FARTHEST_NUDGE; nudge++) {
        for (int step = 0; step < larger(1, 6 * nudge); step++) {
            Hex hex = on_ring(ideal, nudge, nudge ? step * TURN / (6 * nudge) : 0);
            if (matches_first(layout, seat, hex)) {
                layout->at[layout->placed][seat] = hex;
                return true;
            }
        }
    }
    return false;
}

static bool copies_match(const Layout *layout)
{
    const Hex *at = layout->at[layout->placed];
    int homes = layout->placed ? 0 : 2;
    for (int seat = 0; seat < layout->seats; seat++) {
        for (int ahead = 1; ahead < layout->seats; ahead++) {
            Hex there = at[(seat + ahead) % layout->seats];
            if (hex_range(at[seat], there) < LEAST_GAP ||
                journey(at[seat], there, homes) != journey(at[0], at[ahead], homes))
                return false;
        }
    }
    return true;
}

static bool suits_role(const Layout *layout, Hex hex)
{
    const Role *role = &ROLES[layout->placed];
    bool is_linked = false;
    for (int seat = 0; seat < layout->seats; seat++) {
        int weeks = weeks_between(hex, layout->at[0][seat]);
        bool must_equal = seat == 0 || (seat == 1 && role->is_shared);
        if (must_equal ? weeks != role->weeks
                       : weeks < role->weeks + !(role->base || role->is_shared))
            return false;
        for (int other = 0; other < layout->placed; other++)
            is_linked |= weeks_between(hex, layout->at[other][seat]) == 1;
    }
    return is_linked;
}

static bool place_copies(Layout *layout, int radius, int angle)
{
    layout->at[layout->placed][0] = on_ring(CENTRE, radius, angle);
    bool fits = (layout->placed == 0 || suits_role(layout, layout->at[layout->placed][0])) &&
                matches_first(layout, 0, layout->at[layout->placed][0]);
    for (int seat = 1; fits && seat < layout->seats; seat++)
        fits = nudge_into_place(layout, seat,
                                on_ring(CENTRE, radius, angle + seat * TURN / layout->seats));
    fits = fits && copies_match(layout);
    layout->placed += fits;
    return fits;
}

static bool place_role(Layout *layout, int home_angle)
{
    const Role *role = &ROLES[layout->placed];
    int wedge = TURN / layout->seats;
    // Bases lie inward, where they draw the seats together.
    int inward = role->weeks * GENERATED_SPEED;
    int outward = role->base ? -1 : GENERATED_SPEED;
    for (int tries = 0; tries < MOST_PLACES; tries++) {
        int radius = layout->radius - inward + dice_lot(layout->dice, inward + outward + 1);
        int angle = TURN + home_angle - wedge / 2 + dice_lot(layout->dice, wedge + wedge / 4);
        if (radius > 0 && place_copies(layout, radius, angle))
            return true;
    }
    return false;
}

static bool lay_out(Layout *layout, int roles)
{
    // Three homes need a ring as wide as two do, for their shortest way is across it.
    layout->radius = (larger(3, layout->seats) * HOME_SPACING + 3) / 6 + dice_lot(layout->dice, 2);
    layout->has_hub = layout->radius <= 2 * GENERATED_SPEED;
    int angle = dice_lot(layout->dice, TURN);
    bool fits = place_copies(layout, layout->radius, angle) &&
                weeks_between(layout->at[0][0], layout->at[0][1]) == HOME_WEEKS;
    while (fits && layout->placed < roles)
        fits = place_role(layout, angle);
    return fits;
}

// Shifts the map by an even number of columns, since odd and even ones lie at different heights.
static void move_to_corner(Stars stars)
{
    Hex least = CENTRE;
    FOR_EACH (const Star, star, stars)
        least = (Hex){smaller(least.column, star->at.column), smaller(least.row, star->at.row)};
    FOR_EACH (Star, star, stars)
        star->at =
            (Hex){star->at.column - (least.column - 2) / 2 * 2, star->at.row - least.row + 2};
}

static Stars list_stars(Arena *arena, const Layout *layout)
{
    enum { HUB_INCOME = 50 };
    Stars stars = {0};
    for (int number = 0; number < layout->placed; number++) {
        const Role *role = &ROLES[number];
        int tens =
            role->least_income + dice_lot(layout->dice, role->most_income - role->least_income + 1);
        for (int seat = 0; seat < layout->seats; seat++)
            *APPEND(arena, stars) =
                (Star){NULL, layout->at[number][seat], 10 * tens, role->base, number ? NONE : seat};
    }
    if (layout->has_hub)
        *APPEND(arena, stars) = (Star){NULL, CENTRE, HUB_INCOME, true, NONE};
    move_to_corner(stars);
    return stars;
}

Stars war_lay_out_stars(Arena *arena, Dice *dice, int seats, int stars_a_seat)
{
    for (int tries = 0; tries < MOST_MAPS; tries++) {
        Layout layout = {dice, seats};
        if (lay_out(&layout, stars_a_seat))
            return list_stars(arena, &layout);
    }
    return (Stars){0};
}
