// The descriptions of the systems that are not weapons: controls, screens, bays, holds and drives.
#include "rules/full_thrust/design/design.h"

enum { HIGHEST_SCREEN = 2 };

static Price fire_control_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(1, 4);
}

// clang-format off
const SystemType FT_TYPE_FIRE_CONTROL = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "fire-control",
    .id_prefix = "FC",
    .title = "fire control",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = fire_control_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("fireControl", 0),
    .catalogue = ON_SHELF(SHELF_WEAPONS, 90, 0),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price adfc_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(2, 4);
}

// clang-format off
const SystemType FT_TYPE_ADFC = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "adfc",
    .id_prefix = "ADFC",
    .title = "area-defence fire control",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = adfc_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("adfc", 0),
    .catalogue = ON_SHELF(SHELF_DEFENCES, 20, 0),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price minesweeper_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(5, 3);
}

// clang-format off
const SystemType FT_TYPE_MINESWEEPER = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "minesweeper",
    .id_prefix = "MS",
    .title = "minesweeper",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = minesweeper_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("mineSweeper", 0),
    .catalogue = ON_SHELF(SHELF_DEFENCES, 40, 0),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price screen_price(const System *system, int ship_mass)
{
    return ft_price(larger(3 * system->rating, ft_percent_of(ship_mass, 5 * system->rating)), 3);
}

static void put_screen(const System *system, Value *object)
{
    value_put_number(object, "level", system->rating - system->lost);
}

// clang-format off
const SystemType FT_TYPE_SCREEN = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "screen",
    .id_prefix = "SC",
    .title = "screen",
    .traits = TRAIT_SECTIONS_BY_RATING,
    .fields = FIELDS(
        {"level", "Level", FORM_NUMBER, MEMBER(rating), .least = 1, .most = HIGHEST_SCREEN}),
    .arcs = NULL,
    .price = screen_price,
    .words = ft_plain_words,
    .put_view = put_screen,
    .import = IMPORTED_AS("screen", 0),
    .catalogue = ON_SHELF(SHELF_DEFENCES, 30, .rating = 1),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price bay_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(9, 3);
}

static SystemWords bay_words(Arena *arena, const System *system)
{
    const char *contents = system->stock ? text_format(arena, ", %d %s fighter%s", system->stock,
                                                       FT_FIGHTER_NAMES[system->fighters],
                                                       system->stock == 1 ? "" : "s")
                                         : ", empty";
    return (SystemWords){ft_type_of(system)->title, contents};
}

static void put_bay(const System *system, Value *object)
{
    value_put_text(object, "fighters",
                   system->fighters ? FT_FIGHTER_NAMES[system->fighters] : NULL);
    value_put_number(object, "aboard", system->stock);
}

// clang-format off
const SystemType FT_TYPE_FIGHTER_BAY = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "fighter-bay",
    .id_prefix = "BAY",
    .title = "fighter bay",
    .traits = TRAIT_RECHARGES | TRAIT_LOSES_STOCK,
    .fields = FIELDS(
        {"fighters", "Fighters", FORM_CHOICE, MEMBER(fighters), FIELD_SELDOM,
         .choices = FT_FIGHTER_NAMES}),
    .arcs = NULL,
    .price = bay_price,
    .words = bay_words,
    .put_view = put_bay,
    .import = IMPORTED_AS("hangar", 0),
    .catalogue = ON_SHELF(SHELF_BAYS, 10, .fighters = FIGHTERS_STANDARD),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price hold_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(system->rating, 0);
}

static SystemWords hold_words(Arena *arena, const System *system)
{
    return (SystemWords){text_format(arena, "%s hold", FT_HOLD_NAMES[system->hold]),
                         text_format(arena, " for MASS %d", system->rating)};
}

// clang-format off
const SystemType FT_TYPE_HOLD = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "hold",
    .id_prefix = "H",
    .title = "hold",
    .traits = TRAIT_SECTIONS_BY_RATING,
    .fields = FIELDS(
        {"mass", "Hold MASS", FORM_NUMBER, MEMBER(rating), .least = 1, .most = LARGEST_MASS},
        {"kind", "Carries", FORM_CHOICE, MEMBER(hold), FIELD_OPTIONAL, .choices = FT_HOLD_NAMES}),
    .arcs = NULL,
    .price = hold_price,
    .words = hold_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("bay", 0),
    .catalogue = ON_SHELF(SHELF_BAYS, 20, .rating = 4),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price hangar_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(ft_percent_of(system->rating, 150), 3);
}

static SystemWords hangar_words(Arena *arena, const System *system)
{
    return (SystemWords){ft_type_of(system)->title,
                         text_format(arena, " for MASS %d", system->rating)};
}

// clang-format off
const SystemType FT_TYPE_HANGAR = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "hangar",
    .id_prefix = "HG",
    .title = "hangar",
    .traits = NO_TRAITS,
    .fields = FIELDS({"craft", "Craft", FORM_CRAFT, MEMBER(rating), .least = 1, .most = MOST_CRAFT}),
    .arcs = NULL,
    .price = hangar_price,
    .words = hangar_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = ON_SHELF(SHELF_BAYS, 30, 0),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

// Its rating is its thrust. The reader adds the surcharge for an advanced drive.
static Price drive_price(const System *system, int ship_mass)
{
    return ft_price(ft_percent_of(ship_mass, 5 * system->rating), 2);
}

static SystemWords drive_words(Arena *arena, const System *system)
{
    return (SystemWords){ft_type_of(system)->title,
                         text_format(arena, ", thrust %d", system->rating)};
}

// clang-format off
const SystemType FT_TYPE_DRIVE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "drive",
    .id_prefix = "drive",
    .title = "main drive",
    .traits = TRAIT_DRIVE | TRAIT_TWO_SECTIONS,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = drive_price,
    .words = drive_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = NOT_IN_CATALOGUE,
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

// Its rating is the MASS that it can tow.
static Price ftl_price(const System *system, int ship_mass)
{
    int for_towing = system->rating ? ft_percent_of(system->rating, 20) : 0;
    return ft_price(ft_percent_of(ship_mass, 10) + for_towing, 2);
}

static SystemWords ftl_words(Arena *arena, const System *system)
{
    return (SystemWords){ft_type_of(system)->title,
                         system->rating ? text_format(arena, ", tows MASS %d", system->rating)
                                        : ""};
}

// clang-format off
const SystemType FT_TYPE_FTL = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "ftl",
    .id_prefix = "FTL",
    .title = "FTL drive",
    .traits = TRAIT_DRIVE,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = ftl_price,
    .words = ftl_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = NOT_IN_CATALOGUE,
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on

static Price no_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return (Price){0, 0};
}

// clang-format off
const SystemType FT_TYPE_BRIDGE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "bridge",
    .id_prefix = "bridge",
    .title = "bridge",
    .traits = TRAIT_CORE,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = no_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = NOT_IN_CATALOGUE,
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);

const SystemType FT_TYPE_LIFE_SUPPORT = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "life-support",
    .id_prefix = "life-support",
    .title = "life support",
    .traits = TRAIT_CORE,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = no_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = NOT_IN_CATALOGUE,
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);

const SystemType FT_TYPE_POWER_CORE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "power-core",
    .id_prefix = "core",
    .title = "power core",
    .traits = TRAIT_CORE,
    .fields = NO_FIELDS,
    .arcs = NULL,
    .price = no_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = NOT_IMPORTED,
    .catalogue = NOT_IN_CATALOGUE,
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on
