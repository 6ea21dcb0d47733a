// Reading ship files.
#include "rules/star_fleet/design/read_design.h"

#include <stdlib.h>

#include "rules/scenario.h"
#include "rules/star_fleet/design/revisions.h"

enum { MOST_DESIGNS = 1000, MOST_MOVE_COST = 4 };

static const struct {
    const char *name;
    Arc arc;
} ARCS[] = {
    {"LF", ARC(-4, 0)},  {"RF", ARC(0, 4)},  {"L", ARC(-8, -4)},  {"R", ARC(4, 8)},
    {"LR", ARC(12, 16)}, {"RR", ARC(8, 12)}, {"FA", ARC_FA},      {"RA", ARC(8, 16)},
    {"FX", ARC_FX},      {"RX", ARC(4, 20)}, {"LS", ARC(-12, 0)}, {"RS", ARC(0, 12)},
    {"FH", ARC(-6, 6)},  {"RH", ARC(6, 18)}, {"FP", ARC(-6, 6)},  {"LP", ARC(-10, 2)},
    {"RP", ARC(-2, 10)}, {"360", ALL_ROUND},
};

static void read_arcs(const Field *field, Weapon *weapon)
{
    Arena *arena = field->arena;
    Texts known = {0};
    for (int i = 0; i < COUNT_OF(ARCS); i++)
        *APPEND(arena, known) = ARCS[i].name;
    bool alone = value_kind(field->value) == VALUE_TEXT;
    Texts names = {0};
    for (int i = 0; i < (alone ? 1 : field_count(field, 1, FACINGS)); i++) {
        int choice = field_choice(alone ? field : field_item(field, i), known);
        weapon->arc |= ARCS[choice].arc;
        *APPEND(arena, names) = ARCS[choice].name;
    }
    weapon->arc_names = text_join(arena, names, "+", "+");
}

static void read_weapons(const Field *list, int revision, Design *design)
{
    WeaponTypes types = sf_weapon_types(revision);
    Texts keys = sf_weapon_keys(list->arena, &types);
    int next_tube = 0;
    int next_phaser = MOST_TUBES;
    for (int i = 0; i < field_count_or_none(list, MOST_WEAPONS); i++) {
        const Field *field = field_item(list, i);
        Weapon weapon = {types.items[field_choice(field_at(field, "type"), keys)]};
        field_allow(field, "type arcs count");
        read_arcs(field_at(field, "arcs"), &weapon);
        bool phaser = sf_is_phaser(weapon.type);
        int *next = phaser ? &next_phaser : &next_tube;
        int count = field_number_or(field_at(field, "count"), 1, MOST_PHASERS, 1);
        if (*next + count > (phaser ? MOST_WEAPONS : MOST_TUBES))
            field_fail(field, "a ship has at most %d phasers and %d other weapons", MOST_PHASERS,
                       MOST_TUBES);
        for (; count > 0 && field_ok(field); count--) {
            design->fitted |= WEAPON_BIT(*next);
            design->weapons[(*next)++] = weapon;
        }
    }
}

// Record sheets print the movement cost as a fraction, and people type 0.67 or 0.66 for two thirds.
static int read_move_cost(const Field *field)
{
    int thousandths = 0;
    if (value_kind(field->value) == VALUE_TEXT) {
        Words words = words_of(field->arena, bytes_of_text(field_text(field)));
        int divisor = 1;
        if (!words_take_thousandths(&words, &thousandths) ||
            (words_take(&words, "/") && !words_take_number(&words, &divisor)) ||
            !words_done(&words) || divisor == 0)
            thousandths = 0;
        thousandths = smaller(larger(0, thousandths / larger(1, divisor)), 10000);
    } else {
        thousandths = field_thousandths(field, 0, MOST_MOVE_COST);
    }
    int cost = (thousandths * POINT + 500) / 1000;
    if (cost < 1 || cost > MOST_MOVE_COST * POINT || abs(cost * 1000 / POINT - thousandths) > 10)
        field_fail(field, "expected halves, thirds or quarters up to %d, such as 1.5 or \"2/3\"",
                   MOST_MOVE_COST);
    return cost;
}

static void read_track(const Field *ship, Design *design, TrackKind track)
{
    static const int USUAL[TRACKS][6] = {[TRACK_SENSOR] = {6, 6, 5, 3, 1, 0},
                                         [TRACK_SCANNER] = {0, 0, 1, 3, 5, 9},
                                         [TRACK_DAMCON] = {4, 4, 2, 2, 2, 0}};
    static const int HIGHEST[TRACKS] = {
        [TRACK_SENSOR] = 6, [TRACK_SCANNER] = 20, [TRACK_DAMCON] = 20};
    Box box = SF_TRACK_BOXES[track];
    int *values = design->tracks[track];
    const Field *field = field_at(ship, SF_BOXES[box].key);
    design->boxes[box] = field_present(field) ? field_count(field, 1, MOST_TRACK) : 6;
    for (int i = 0; i < design->boxes[box]; i++) {
        values[i] = field_present(field) ? field_number(field_item(field, i), 0, HIGHEST[track])
                                         : USUAL[track][i];
        if (i > 0 && (box == BOX_SCANNER ? values[i] < values[i - 1] : values[i] > values[i - 1]))
            field_fail(field, "must run from its best box to its worst");
    }
}

static void read_boxes(const Field *field, int revision, Design *design)
{
    Texts keys = {0};
    for (Box box = 0; box < BOX_KINDS; box++)
        if (sf_is_listed_box(revision, box))
            *APPEND(field->arena, keys) = SF_BOXES[box].key;
    field_allow(field, text_join(field->arena, keys, " ", " "));
    for (Box box = 0; box < BOX_KINDS; box++)
        if (sf_is_listed_box(revision, box))
            design->boxes[box] =
                field_number_or(field_at(field, SF_BOXES[box].key), 0, MOST_BOXES, 0);
}

bool sf_read_design(const Field *field, int revision, Design *design)
{
    field_allow(field, "$schema rules name description bpv size move_cost turn shields boxes "
                       "weapons armour cloak explosion sensor scanner damcon");
    if (field_present(field_at(field, "rules")))
        field_choice(field_at(field, "rules"), texts_of(CHOICES("star-fleet")));
    *design = (Design){field_title(field_at(field, "name"))};
    if (!*design->name)
        field_fail(field_at(field, "name"), "is empty");
    design->bpv = field_number(field_at(field, "bpv"), 1, MOST_BPV);
    design->size = field_number(field_at(field, "size"), 2, 4);
    design->move_cost = read_move_cost(field_at(field, "move_cost"));
    design->turn_category = field_choice(field_at(field, "turn"), texts_of(SF_TURN_CATEGORIES));
    const Field *shields = field_at(field, "shields");
    for (int shield = 0; shield < field_count(shields, SHIELDS, SHIELDS); shield++)
        design->shields[shield] = field_number(field_item(shields, shield), 0, MOST_BOXES);
    design->armour = field_number_or(field_at(field, "armour"), 0, MOST_BOXES, 0);
    design->cloak = POINT * field_number_or(field_at(field, "cloak"), 0, MOST_BOXES, 0);
    design->explosion = field_number_or(field_at(field, "explosion"), 0, MOST_BOXES, 0);
    read_boxes(field_at(field, "boxes"), revision, design);
    for (TrackKind track = 0; track < TRACKS; track++)
        read_track(field, design, track);
    read_weapons(field_at(field, "weapons"), revision, design);
    return field_ok(field);
}

static const char *list_key(const Value *object)
{
    if (value_field(object, "designs"))
        return "designs";
    return value_field(object, "ships") ? "ships" : NULL;
}

static void add_ship_or_fleet(const Field *field, Fields *designs)
{
    const char *key = list_key(field->value);
    if (!key) {
        *APPEND(field->arena, *designs) = field;
        return;
    }
    const Field *list = field_at(field, key);
    for (int i = 0; i < field_count(list, 1, MOST_DESIGNS); i++)
        *APPEND(field->arena, *designs) = field_item(list, i);
}

Fields sf_design_fields(const Field *field)
{
    Fields designs = {0};
    if (value_kind(field->value) == VALUE_OBJECT)
        add_ship_or_fleet(field, &designs);
    else
        for (int i = 0; i < field_count(field, 1, MOST_DESIGNS); i++)
            add_ship_or_fleet(field_item(field, i), &designs);
    if (designs.count > MOST_DESIGNS)
        field_fail(field, "holds %d designs; expected at most %d", designs.count, MOST_DESIGNS);
    return designs;
}

bool sf_claims_ships(Arena *arena, const Value *file)
{
    Fields designs = sf_design_fields(field_root(arena, file, &(Error){0}));
    const Value *first = designs.count ? designs.items[0]->value : NULL;
    return value_field(first, "bpv") || value_field(first, "move_cost") ||
           value_field(first, "boxes");
}

void sf_put_schema(Arena *arena, Value *definitions)
{
    WeaponTypes types = sf_weapon_types(SF_NEWEST_REVISION);
    value_put_texts(value_put(definitions, "weaponType", VALUE_OBJECT), "enum",
                    sf_weapon_keys(arena, &types));
}
