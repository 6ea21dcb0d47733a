// Record sheets: of a design, and of a ship in play.
#include "rules/star_fleet/report/report.h"

#include "rules/star_fleet/design/read_design.h"
#include "rules/star_fleet/orders/form_text.h"
#include "rules/star_fleet/play/gunnery.h"

// "12", or "9/12" once some are lost.
static const char *left_of(Arena *arena, int left, int whole)
{
    return left == whole ? text_format(arena, "%d", left)
                         : text_format(arena, "%d/%d", left, whole);
}

// The sheet lists excess damage with the other boxes.
static BoxGroup line_for(Box box)
{
    return SF_BOXES[box].group == GROUP_EXCESS ? GROUP_OTHER : SF_BOXES[box].group;
}

static void add_boxes(Arena *arena, Texts *lines, const Ship *ship, const char *label,
                      BoxGroup group)
{
    Texts items = {0};
    for (Box box = 0; box < BOX_KINDS; box++)
        if (line_for(box) == group && ship->design->boxes[box])
            texts_add(arena, &items, "%s %s", SF_BOXES[box].title,
                      left_of(arena, ship->boxes[box], ship->design->boxes[box]));
    if (items.count > 0)
        texts_add(arena, lines, "%s: %s.", label, text_join(arena, items, ", ", ", "));
}

static void add_hull(Arena *arena, Texts *lines, const Ship *ship)
{
    const Design *design = ship->design;
    Texts shields = {0};
    for (int shield = 0; shield < SHIELDS; shield++)
        texts_add(arena, &shields, "#%d %s", shield + 1,
                  left_of(arena, ship->shields[shield], design->shields[shield]));
    texts_add(arena, lines, "Shields: %s%s.", text_join(arena, shields, ", ", ", "),
              design->armour
                  ? text_format(arena, "; armour %s", left_of(arena, ship->armour, design->armour))
                  : "");
    add_boxes(arena, lines, ship, "Power", GROUP_POWER);
    add_boxes(arena, lines, ship, "Hull", GROUP_HULL);
    add_boxes(arena, lines, ship, "Control", GROUP_CONTROL);
    add_boxes(arena, lines, ship, "Other", GROUP_OTHER);
}

static const char *weapon_state(Arena *arena, const BattleFacts *facts, const Ship *ship,
                                int weapon)
{
    const Battle *battle = &facts->battle;
    bool own_tube = ship->seat == facts->viewer && weapon < MOST_TUBES;
    const Charge *charge = &ship->secrets.charges[own_tube ? weapon : 0];
    bool plasma = sf_is_plasma(ship->design->weapons[weapon].type);
    Texts notes = {0};
    if (!(ship->intact & WEAPON_BIT(weapon)))
        texts_add(arena, &notes, "DESTROYED");
    if (own_tube && (charge->turns > 0 || notes.count == 0))
        *APPEND(arena, notes) = sf_charge_text(arena, charge);
    if (own_tube && plasma && !charge->pseudo && (ship->intact & WEAPON_BIT(weapon)))
        texts_add(arena, &notes, "pseudo unused");
    int used = ship->used_at[weapon] - 1;
    if (ship->used_at[weapon] &&
        (plasma || sf_first_ready_impulse(battle, ship, weapon) > sf_next_impulse(battle)))
        texts_add(arena, &notes, "used %d.%d", used / IMPULSES, used % IMPULSES + 1);
    return text_join(arena, notes, "; ", "; ");
}

// Neighbouring weapons that are alike share a line. With NULL facts, nothing is said of their
// state.
static void add_weapons(Arena *arena, Texts *lines, const BattleFacts *facts, const Ship *ship)
{
    const Design *design = ship->design;
    WeaponSet alike = 0;
    const char *text = "";
    for (int number = 0; number <= MOST_WEAPONS; number++) {
        const char *next = "";
        if (number < MOST_WEAPONS && (design->fitted & WEAPON_BIT(number))) {
            const Weapon *weapon = &design->weapons[number];
            const char *state = facts ? weapon_state(arena, facts, ship, number) : "";
            next = text_format(arena, "%s, %s%s%s", SF_WEAPONS[weapon->type]->key,
                               weapon->arc_names, *state ? " - " : "", state);
        }
        if (*text && !text_equal(next, text)) {
            texts_add(arena, lines, "  %s: %s", sf_weapon_names(arena, alike), text);
            alike = 0;
        }
        alike |= *next ? WEAPON_BIT(number) : 0;
        text = next;
    }
}

static const char *freedom_to_turn(Arena *arena, const Battle *battle, const Ship *ship)
{
    int wait = sf_ship_turn_mode(ship) - ship->run;
    if (battle->window == WINDOW_ENERGY)
        return ship->run >= FREE_TO_TURN
                   ? "free to turn"
                   : text_format(arena, "%d straight since turning", ship->run);
    return text_format(arena, "turn mode %d, %s", sf_ship_turn_mode(ship),
                       wait > 0 ? text_format(arena, "%d more before a turn", wait)
                                : "free to turn");
}

static void add_own_secrets(Arena *arena, Texts *lines, const Battle *battle, const Ship *ship)
{
    const Secrets *secrets = &ship->secrets;
    texts_add(arena, lines, "Batteries %d of %d. Capacitor %s of %s.%s", secrets->batteries,
              ship->boxes[BOX_BATTERY], sf_power_text(arena, secrets->capacitor),
              sf_power_text(arena, sf_capacitor_size(ship)),
              secrets->weasel_turns == 0             ? ""
              : secrets->weasel_turns < WEASEL_TURNS ? " Weasel half charged."
                                                     : " Weasel ready.");
    if (battle->window == WINDOW_ENERGY || battle->over)
        return;
    Texts reinforced = {0};
    if (secrets->general)
        texts_add(arena, &reinforced, "%d general", secrets->general);
    for (int shield = 0; shield < SHIELDS; shield++)
        if (secrets->reinforcement[shield])
            texts_add(arena, &reinforced, "%d on #%d", secrets->reinforcement[shield], shield + 1);
    if (reinforced.count > 0)
        texts_add(arena, lines, "Reinforcement left: %s.",
                  text_join(arena, reinforced, ", ", ", "));
    Texts moves = {0};
    for (int impulse = battle->impulse + 1; impulse <= IMPULSES; impulse++)
        if (sf_moves_on(secrets->form.change_count ? sf_planned_speed(&secrets->form, impulse)
                                                   : ship->counter.speed,
                        impulse))
            texts_add(arena, &moves, "%d", impulse);
    if (moves.count > 0)
        texts_add(arena, lines, "Moves on %s.", text_join(arena, moves, " ", " "));
}

Passage sf_ship_record(Arena *arena, const BattleFacts *facts, const Ship *ship)
{
    const Battle *battle = &facts->battle;
    const Design *design = ship->design;
    Passage record = {text_format(arena, "%s (%s), %s class, BPV %d%s%s", ship->name,
                                  battle->seats.items[ship->seat].name, design->name, design->bpv,
                                  ship->status ? ": " : "",
                                  ship->status ? SF_STATUS_NAMES[ship->status] : ""),
                      .unit = ship->name};
    if (!sf_in_play(ship))
        return record;
    Texts *lines = &record.lines;
    texts_add(arena, lines, "At %s, speed %d; category %s, %s.",
              position_text(arena, ship->counter.at), ship->counter.speed,
              SF_TURN_CATEGORIES[design->turn_category], freedom_to_turn(arena, battle, ship));
    add_hull(arena, lines, ship);
    texts_add(
        arena, lines, "Sensor %d, scanner %d, damage control %d.%s", sf_rating(ship, TRACK_SENSOR),
        sf_rating(ship, TRACK_SCANNER), sf_rating(ship, TRACK_DAMCON),
        design->cloak ? text_format(arena, " Cloak, at %d power.", design->cloak / POINT) : "");
    if (ship->seat == facts->viewer)
        add_own_secrets(arena, lines, battle, ship);
    add_weapons(arena, lines, facts, ship);
    return record;
}

static Passage design_sheet(Arena *arena, const Design *design)
{
    Ship ship = sf_new_ship(design);
    Passage sheet = {text_format(arena, "%s: BPV %d", design->name, design->bpv)};
    Texts *lines = &sheet.lines;
    texts_add(arena, lines, "Size class %d, movement cost %s, top speed %d.", design->size,
              sf_power_text(arena, design->move_cost), sf_top_speed(&ship));
    Texts modes = {0};
    for (int speed = 2, from = 2; speed <= TOP_SPEED; speed++) {
        int mode = sf_turn_mode(design->turn_category, speed);
        if (speed == TOP_SPEED || sf_turn_mode(design->turn_category, speed + 1) > mode) {
            texts_add(arena, &modes, "%d at %d-%d", mode, from, speed);
            from = speed + 1;
        }
    }
    texts_add(arena, lines, "Turn category %s: mode %s.", SF_TURN_CATEGORIES[design->turn_category],
              text_join(arena, modes, ", ", ", "));
    add_hull(arena, lines, &ship);
    Text tracks = {arena};
    for (int track = 0; track < TRACKS; track++) {
        text_add(&tracks, "%s%s", track ? "; " : "", SF_BOXES[SF_TRACK_BOXES[track]].title);
        for (int box = 0; box < design->boxes[SF_TRACK_BOXES[track]]; box++)
            text_add(&tracks, " %d", design->tracks[track][box]);
    }
    texts_add(arena, lines, "Tracks: %s.", text_string(&tracks));
    if (design->cloak)
        texts_add(arena, lines, "Cloaking device, at %d power a turn.", design->cloak / POINT);
    texts_add(arena, lines, "Phaser capacitor %s. Explosion strength %d.",
              sf_power_text(arena, sf_capacitor_size(&ship)), design->explosion);
    add_weapons(arena, lines, NULL, &ship);
    return sheet;
}

bool sf_describe_ships(Arena *arena, const Field *file, Passages *sheets, Value *summaries)
{
    Fields fields = sf_design_fields(file);
    FOR_EACH (const Field *, field, fields) {
        Design design;
        if (!sf_read_design(*field, SF_NEWEST_REVISION, &design))
            return false;
        *APPEND(arena, *sheets) = design_sheet(arena, &design);
        Value *summary = value_put(summaries, NULL, VALUE_OBJECT);
        sf_put_design(arena, &design, summary);
        value_put_number(summary, "points", design.bpv);
    }
    return field_ok(file);
}
