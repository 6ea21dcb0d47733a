// Record sheets: for ships in battle, and for designs.
#include "rules/full_thrust/report/report.h"

#include "rules/full_thrust/orders/write.h"
#include "rules/full_thrust/play/movement.h"

// Boxes are o, those with a crew factor *, and those crossed off x.
static const char *hull_track(Arena *arena, const Design *design, int damage)
{
    Text track = {arena};
    for (int row = 0, box = 0; row < HULL_ROWS && box < design->hull; row++) {
        if (row > 0)
            text_add(&track, " / ");
        for (int i = 0; i < ft_quarter(design->hull, row); i++, box++) {
            bool crewed = ft_crew(design, box + 1) < ft_crew(design, box);
            text_add(&track, "%c", box < damage ? 'x' : crewed ? '*' : 'o');
        }
    }
    return text_string(&track);
}

const char *ft_system_text(Arena *arena, const System *system)
{
    // A dedicated defence fires all round, whatever arcs it was given.
    bool arcs = system->arcs && !ft_is_dedicated_defence(system);
    SystemWords words = ft_type_of(system)->words(arena, system);
    return text_format(arena, "%s%s%s%s", words.title, arcs ? ", " : "",
                       arcs ? ft_arcs_text(arena, system->arcs) : "", words.contents);
}

const char *ft_condition_text(Arena *arena, const System *system, int turn)
{
    if (system->lost && ft_system_works(system))
        return system->kind == SYSTEM_DRIVE ? " - DAMAGED, half thrust"
                                            : text_format(arena, " - DAMAGED, %d of %d lost",
                                                          system->lost, ft_system_sections(system));
    if (system->lost && system->crisis_turn >= turn)
        return text_format(arena,
                           system->kind == SYSTEM_BRIDGE
                               ? " - KNOCKED OUT until the end of turn %d"
                               : " - KNOCKED OUT, air until the end of turn %d",
                           system->crisis_turn);
    if (system->lost)
        return ft_system_repairable(system) ? " - KNOCKED OUT" : " - DESTROYED";
    if (!ft_system_works(system))
        return " - spent";
    if (system->kind == SYSTEM_FIGHTER_BAY && (system->stock == 0 || system->ready_turn == NEVER))
        return system->stock ? " - grounded" : "";
    bool recharges = ft_has_trait(system, TRAIT_RECHARGES);
    if (system->ready_turn > turn)
        return recharges ? text_format(arena, " - ready on turn %d", system->ready_turn)
                         : " - used this turn";
    return "";
}

typedef struct {
    Texts ids;
    const char *text;
    int mass, points;
} Row;

typedef LIST(Row) Rows;

// Systems that read alike share a row.
static Rows system_rows(Arena *arena, const Design *design, int turn)
{
    Rows rows = {0};
    FOR_EACH (const System, system, design->systems) {
        const char *text = text_format(arena, "%s%s", ft_system_text(arena, system),
                                       ft_condition_text(arena, system, turn));
        Row *row = NULL;
        FOR_EACH (Row, earlier, rows)
            if (text_equal(earlier->text, text))
                row = earlier;
        if (!row)
            *(row = APPEND(arena, rows)) = (Row){.text = text};
        *APPEND(arena, row->ids) = system->id;
        row->mass += system->mass;
        row->points += system->points;
    }
    return rows;
}

static const char *row_text(Arena *arena, const Row *row)
{
    return text_format(arena, "%s: %s", text_join(arena, row->ids, " ", " "), row->text);
}

void ft_add_condition_lines(Arena *arena, const Ship *ship, int turn, Texts *lines)
{
    const Design *design = &ship->design;
    texts_add(arena, lines, "Hull %d of %d: %s", ship->hull, design->hull,
              hull_track(arena, design, design->hull - ship->hull));
    texts_add(arena, lines, "Armour %d of %d. Repair parties %d. Boarding factors %d.%s",
              ship->armour, design->armour, ft_repair_parties(ship), ft_boarding_factors(ship),
              ship->cargo ? text_format(arena, " Cargo %d.", ship->cargo) : "");
    Rows rows = system_rows(arena, design, turn);
    FOR_EACH (const Row, row, rows)
        texts_add(arena, lines, "  %s", row_text(arena, row));
}

Passage ft_ship_record(Arena *arena, const Battle *battle, const Ship *ship)
{
    const Design *design = &ship->design;
    Passage record = {text_format(arena, "%s (%s), %s class, %d points", ship->name,
                                  battle->seats.items[ship->seat].name, design->name,
                                  ft_points(design)),
                      .unit = ship->name};
    Texts *lines = &record.lines;
    if (ship->status != SHIP_ACTIVE) {
        record.heading =
            text_format(arena, "%s: %s", record.heading, FT_STATUS_NAMES[ship->status]);
        if (ship->status == SHIP_AWAITED)
            texts_add(arena, lines, "Arrives near %s on turn %d.",
                      point_rounded_text(arena, ship->at), ship->arrives);
        if (ship->status == SHIP_DOCKED)
            texts_add(arena, lines, "MASS %d, aboard %s.", design->mass,
                      battle->ships.items[ship->parent].name);
        return record;
    }
    texts_add(arena, lines, "At %s, %s, thrust %d.%s%s%s", point_rounded_text(arena, ship->at),
              ft_heading_text(arena, battle, ft_position(ship)), ft_thrust(ship),
              ship->inverted ? " Inverted: port and starboard arcs are swapped." : "",
              ship->warming_up ? " Its FTL drive is warming up." : "",
              ship->captor == NONE ? "" : " CAPTURED.");
    ft_add_condition_lines(arena, ship, battle->turn, lines);
    return record;
}

Costs ft_costs(Arena *arena, const Design *design)
{
    Costs costs = {0};
    *APPEND(arena, costs) = (Cost){0, design->mass, "basic hull"};
    *APPEND(arena, costs) = (Cost){design->hull, 2 * design->hull, "hull boxes"};
    if (design->armour)
        *APPEND(arena, costs) = (Cost){design->armour, 2 * design->armour, "armour"};
    if (design->streamlining)
        *APPEND(arena, costs) =
            (Cost){ft_streamlining_mass(design), 2 * ft_streamlining_mass(design), "streamlining"};
    Rows rows = system_rows(arena, design, 1);
    FOR_EACH (const Row, row, rows)
        *APPEND(arena, costs) = (Cost){row->mass, row->points, row_text(arena, row)};
    return costs;
}

static void add_cost(Arena *arena, Passage *sheet, int mass, int points, const char *item)
{
    texts_add(arena, &sheet->lines, "%4d %6d  %s", mass, points, item);
}

static Passage cost_sheet(Arena *arena, const Design *design)
{
    Passage sheet = {text_format(arena, "%s: MASS %d, %d points", design->name, design->mass,
                                 ft_points(design))};
    texts_add(arena, &sheet.lines, "Hull %d: %s", design->hull, hull_track(arena, design, 0));
    texts_add(arena, &sheet.lines, "Crew factors %d, each marked * on the hull.",
              ft_crew(design, 0));
    texts_add(arena, &sheet.lines, "MASS Points");
    Costs costs = ft_costs(arena, design);
    FOR_EACH (const Cost, cost, costs)
        add_cost(arena, &sheet, cost->mass, cost->points, cost->item);
    int spare = design->mass - ft_fitted_mass(design);
    add_cost(arena, &sheet, ft_fitted_mass(design), ft_points(design),
             spare ? text_format(arena, "in all, with MASS %d to spare", spare) : "in all");
    if (ft_design_fighter_points(design))
        add_cost(arena, &sheet, 0, ft_design_fighter_points(design), "more for its fighters");
    return sheet;
}

Passage ft_offer_record(Arena *arena, const Design *design)
{
    Ship ship = {.design = *design};
    Passage record = {text_format(arena, "%s class, on offer for %d points", design->name,
                                  ft_whole_cost(design))};
    texts_add(arena, &record.lines, "MASS %d, hull %d, armour %d, thrust %d.", design->mass,
              design->hull, design->armour, ft_thrust(&ship));
    Rows rows = system_rows(arena, design, 1);
    FOR_EACH (const Row, row, rows)
        texts_add(arena, &record.lines, "  %s", row_text(arena, row));
    return record;
}

void ft_summarise_design(Arena *arena, const Design *design, Value *summary)
{
    value_put_text(summary, "name", design->name);
    value_put_number(summary, "mass", design->mass);
    value_put_number(summary, "used", ft_fitted_mass(design));
    value_put_number(summary, "points", ft_points(design));
    value_put_number(summary, "fighter_points", ft_design_fighter_points(design));
    value_put_number(summary, "crew", ft_crew(design, 0));
    value_put_text(summary, "order", ft_design_order(arena, design));
    Value *rows = value_put(summary, "hull_rows", VALUE_LIST);
    for (int row = 0; row < HULL_ROWS; row++)
        value_put_number(rows, NULL, ft_quarter(design->hull, row));
    Value *systems = value_put(summary, "systems", VALUE_LIST);
    FOR_EACH (const System, system, design->systems) {
        Value *item = value_put(systems, NULL, VALUE_OBJECT);
        value_put_text(item, "id", system->id);
        value_put_text(item, "type", ft_type_of(system)->name);
        value_put_number(item, "mass", system->mass);
        value_put_number(item, "points", system->points);
    }
}

bool ft_describe_ships(Arena *arena, const Field *field, Passages *sheets, Value *summaries)
{
    Fields fields = ft_design_fields(field);
    FOR_EACH (const Field *, each, fields) {
        Design design;
        if (!ft_read_design(*each, fields, FT_NEWEST_REVISION, &design))
            return false;
        *APPEND(arena, *sheets) = cost_sheet(arena, &design);
        ft_summarise_design(arena, &design, value_put(summaries, NULL, VALUE_OBJECT));
    }
    return field_ok(field);
}

// Each box is true if it holds a crew factor.
static void put_hull(Value *rows, const Design *design)
{
    for (int row = 0, box = 0; row < HULL_ROWS && box < design->hull; row++) {
        Value *boxes = value_put(rows, NULL, VALUE_LIST);
        for (int i = 0; i < ft_quarter(design->hull, row); i++, box++)
            value_put_truth(boxes, NULL, ft_crew(design, box + 1) < ft_crew(design, box));
    }
}

void ft_put_sheet(Arena *arena, const Design *design, int turn, Value *sheet)
{
    put_hull(value_put(sheet, "rows", VALUE_LIST), design);
    Value *systems = value_put(sheet, "systems", VALUE_LIST);
    FOR_EACH (const System, system, design->systems)
        value_put_text(systems, NULL,
                       text_format(arena, "%s%s", ft_system_text(arena, system),
                                   ft_condition_text(arena, system, turn)));
}
