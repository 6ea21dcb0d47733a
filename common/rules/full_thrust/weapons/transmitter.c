// The Matter Transmitter, with the plasma generator and short-range magazine that supply it.
//
// MT1 to MT10 in comments and messages are its rules, as numbered in the manual. The rest of it is
// in:
//
//   orders/parse_transmitter.c   the orders transmit, load, receive and smite
//   play/stores.c                what it may carry, and taking that from the ship
//   play/markers.c               placing a counter face down, aiming it and turning it over
//   play/transmitter.c           its open uses: troops, cargo, boarders, craft, mines and SMITE
//   advice/offer_transmitter.c   the choices that the page offers for it
#include "rules/full_thrust/design/systems.h"

#include "rules/full_thrust/design/design.h"

enum { SMALLEST_SMITE = 36 };

const char *const FT_GRADE_NAMES[] = {"basic",       "enhanced", "superior",
                                      "transporter", "smite",    NULL};

const GradeRules FT_GRADES[] = {
    [GRADE_BASIC] = {3, 5, .range = 12, .sends_weapons = true},
    [GRADE_ENHANCED] = {3, 9, .range = 24, .sends_weapons = true},
    [GRADE_SUPERIOR] = {3, 30, .range = 36, .sends_weapons = true},
    [GRADE_TRANSPORTER] = {2, 30, .range = 36, .sends_weapons = false},
    [GRADE_SMITE] = {1, 20, .range = 36, .sends_weapons = false},
};

static const SystemField TRANSMITTER_FIELDS[] = {
    {"grade", "Grade", FORM_CHOICE, MEMBER(grade), .choices = FT_GRADE_NAMES},
    {"class", "Class", FORM_NUMBER, MEMBER(rating), .least = 1, .most = HIGHEST_CLASS,
     .when = {"grade", .value = GRADE_SMITE, .least = SMALLEST_SMITE}},
    {0},
};

static void check_arcs(const Field *field, const System *system, Arcs arcs)
{
    (void)system;
    if (ft_arcs_count(arcs) != 3 || !ft_arcs_adjacent(arcs))
        field_fail(field, "a transmitter covers three adjacent arcs (MT2)");
}

static const ArcRule ARCS = {3, 3, check_arcs};

static Price transmitter_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    const GradeRules *grade = &FT_GRADES[system->grade];
    return ft_price(system->rating * grade->mass_per_class, grade->points_per_mass);
}

static SystemWords transmitter_words(Arena *arena, const System *system)
{
    const char *title = ft_transmits_weapons(system)
                            ? text_format(arena, "%s class-%d transmitter",
                                          FT_GRADE_NAMES[system->grade], system->rating)
                            : text_format(arena, "class-%d %s", system->rating,
                                          system->grade == GRADE_SMITE ? "SMITE" : "transporter");
    return (SystemWords){title, ""};
}

static Price generator_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(system->rating, 8);
}

static Price magazine_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(system->stock, 3);
}

// clang-format off
const SystemType FT_TYPE_TRANSMITTER = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "transmitter",
    .id_prefix = "MT",
    .title = "transmitter",
    .traits = NO_TRAITS,
    .fields = TRANSMITTER_FIELDS,
    .arcs = &ARCS,
    .price = transmitter_price,
    .words = transmitter_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = ON_SHELF(SHELF_TRANSMITTER, 10, .rating = 2, .arcs = ARCS_AHEAD),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);

const SystemType FT_TYPE_PLASMA_GENERATOR = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "plasma-generator",
    .id_prefix = "PG",
    .title = "plasma generator",
    .traits = TRAIT_RECHARGES,
    .fields = FIELDS(CLASS_UP_TO(HIGHEST_CLASS)),
    .arcs = NULL,
    .price = generator_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = ON_SHELF(SHELF_TRANSMITTER, 30, .rating = 2),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);

const SystemType FT_TYPE_SHORT_RANGE_MAGAZINE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "short-range-magazine",
    .id_prefix = "SRM",
    .title = "short-range magazine",
    .traits = TRAIT_LOSES_STOCK,
    .fields = FIELDS(
        {"salvos", "Salvos", FORM_NUMBER, MEMBER(stock), .least = 1, .most = MOST_STOCK}),
    .arcs = NULL,
    .price = magazine_price,
    .words = ft_magazine_words,
    .put_view = ft_put_salvos,
    .import = NOT_IMPORTED,
    .catalogue = ON_SHELF(SHELF_TRANSMITTER, 20, .stock = 4),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on
