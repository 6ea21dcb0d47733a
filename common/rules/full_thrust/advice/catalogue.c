// What the yard can fit, and what may be set on each thing.
#include "rules/full_thrust/advice/shipyard.h"

#include <string.h>

enum { ARCS_AHEAD = ARC_FORE | 1 << 1 | 1 << (ARC_COUNT - 1) };

// Each as it is first fitted.
static const struct {
    const char *shelf;
    System system;
} STORES[] = {
    {"Weapons", {SYSTEM_BEAM, .rating = 2, .arcs = ARCS_AHEAD}},
    {"Weapons", {SYSTEM_PULSE_TORPEDO, .arcs = ARC_FORE}},
    {"Weapons", {SYSTEM_NEEDLE, .arcs = ARC_FORE}},
    {"Weapons", {SYSTEM_SUBMUNITION, .arcs = ARC_FORE}},
    {"Weapons", {SYSTEM_FIRE_CONTROL}},
    {"Matter Transmitter", {SYSTEM_TRANSMITTER, .rating = 2, .arcs = ARCS_AHEAD}},
    {"Matter Transmitter", {SYSTEM_SHORT_RANGE_MAGAZINE, .stock = 4}},
    {"Matter Transmitter", {SYSTEM_PLASMA_GENERATOR, .rating = 2}},
    {"Ordnance", {SYSTEM_SALVO_LAUNCHER, .arcs = ARCS_AHEAD}},
    {"Ordnance", {SYSTEM_SALVO_MAGAZINE, .stock = 3}},
    {"Ordnance", {SYSTEM_SALVO_RACK, .arcs = ARCS_AHEAD}},
    {"Ordnance", {SYSTEM_PLASMA_LAUNCHER, .rating = 1, .arcs = ARCS_AHEAD}},
    {"Ordnance", {SYSTEM_MINELAYER, .stock = 2}},
    {"Defences", {SYSTEM_PDS, .arcs = EVERY_ARC}},
    {"Defences", {SYSTEM_ADFC}},
    {"Defences", {SYSTEM_SCREEN, .rating = 1}},
    {"Defences", {SYSTEM_MINESWEEPER}},
    {"Bays and holds", {SYSTEM_FIGHTER_BAY, .fighters = FIGHTERS_STANDARD}},
    {"Bays and holds", {SYSTEM_HOLD, .rating = 4}},
    {"Bays and holds", {SYSTEM_HANGAR}},
};

_Static_assert(COUNT_OF(STORES) == SYSTEM_DRIVE, "every system that a file may list is in store");

static Value *offer(Value *settings, const char *key, const char *label, const char *form)
{
    Value *setting = value_put(settings, NULL, VALUE_OBJECT);
    value_put_text(setting, "key", key);
    value_put_text(setting, "label", label);
    value_put_text(setting, "form", form);
    return setting;
}

static void offer_number(Value *settings, const char *key, const char *label, int least, int most)
{
    Value *setting = offer(settings, key, label, "number");
    value_put_number(setting, "least", least);
    value_put_number(setting, "most", most);
}

static void offer_choice(Value *settings, const char *key, const char *label,
                         const char *const *names)
{
    Value *choices = value_put(offer(settings, key, label, "choice"), "choices", VALUE_LIST);
    for (; *names; names++)
        value_put_text(choices, NULL, *names);
}

// Every set is tried on the reader, so the dial cannot disagree with it.
static void offer_arcs(Arena *arena, Value *settings, const System *system)
{
    Value *sets = value_put(offer(settings, "arcs", "Arcs", "arcs"), "sets", VALUE_LIST);
    for (Arcs arcs = 1; arcs <= EVERY_ARC; arcs++) {
        Value *trial = value_new(arena, VALUE_OBJECT);
        ft_put_arcs(arena, trial, "arcs", arcs);
        Error error = {0};
        ft_read_arcs(field_at(field_root(arena, trial, &error), "arcs"), system);
        if (!error.code)
            ft_put_arcs(arena, sets, NULL, arcs);
    }
}

static void offer_particulars(Value *settings, const System *system)
{
    switch (system->kind) {
    case SYSTEM_BEAM:
        offer_number(settings, "class", "Class", 1, HIGHEST_BEAM_CLASS);
        break;
    case SYSTEM_PLASMA_LAUNCHER:
    case SYSTEM_PLASMA_GENERATOR:
        offer_number(settings, "class", "Class", 1, HIGHEST_CLASS);
        break;
    case SYSTEM_TRANSMITTER:
        offer_choice(settings, "grade", "Grade", FT_GRADE_NAMES);
        offer_number(settings, "class", "Class", system->grade == GRADE_SMITE ? SMALLEST_SMITE : 1,
                     HIGHEST_CLASS);
        break;
    case SYSTEM_SCREEN:
        offer_number(settings, "level", "Level", 1, HIGHEST_SCREEN);
        break;
    case SYSTEM_SALVO_RACK:
        offer(settings, "extended", "Extended range", "truth");
        break;
    case SYSTEM_SALVO_MAGAZINE:
        offer_number(settings, "salvos", "Standard salvos", system->extended ? 0 : 1, MOST_STOCK);
        offer_number(settings, "extended", "Extended-range salvos", 0, MOST_STOCK);
        break;
    case SYSTEM_SHORT_RANGE_MAGAZINE:
        offer_number(settings, "salvos", "Salvos", 1, MOST_STOCK);
        break;
    case SYSTEM_MINELAYER:
        offer_number(settings, "mines", "Mines", 0, MOST_STOCK);
        break;
    case SYSTEM_FIGHTER_BAY:
        offer_choice(settings, "fighters", "Fighters", FT_FIGHTER_NAMES);
        break;
    case SYSTEM_HOLD:
        offer_choice(settings, "kind", "Carries", FT_HOLD_NAMES);
        offer_number(settings, "mass", "Hold MASS", 1, LARGEST_MASS);
        break;
    case SYSTEM_HANGAR:
        offer(settings, "craft", "Craft", "craft");
        break;
    default:
        break;
    }
}

bool ft_system_settings(const Field *entry, Value *settings)
{
    Texts types = {0};
    for (int kind = 0; kind < SYSTEM_DRIVE; kind++)
        *APPEND(entry->arena, types) = FT_SYSTEM_TYPES[kind].type;
    // Only what other limits hang on is read, since the rest may be past those limits.
    System system = {.kind = field_choice(field_at(entry, "type"), types),
                     .rating = field_number_or(field_at(entry, "class"), 1, HIGHEST_CLASS, 1),
                     .grade =
                         field_choice_or_first(field_at(entry, "grade"), texts_of(FT_GRADE_NAMES)),
                     .extended = value_number(value_field(entry->value, "extended")) > 0};
    offer_particulars(settings, &system);
    if (strstr(FT_SYSTEM_TYPES[system.kind].fields, "arcs"))
        offer_arcs(entry->arena, settings, &system);
    offer_number(settings, "count", "Number fitted", 1, MOST_SYSTEMS);
    return field_ok(entry);
}

void ft_catalogue(Arena *arena, Value *answer)
{
    value_put_number(answer, "largest_fleet", MOST_DESIGNS);
    Value *hull = value_put(answer, "hull", VALUE_LIST);
    offer_number(hull, "mass", "MASS", 1, LARGEST_MASS);
    offer_number(hull, "hull", "Hull boxes", 1, LARGEST_MASS);
    offer_number(hull, "armour", "Armour", 0, LARGEST_MASS);
    offer_number(hull, "thrust", "Thrust", 0, MOST_THRUST);
    offer(hull, "ftl", "FTL drive", "truth");

    Value *extras = value_put(answer, "extras", VALUE_LIST);
    offer(extras, "advanced_drive", "Advanced drive", "truth");
    offer_number(extras, "tows", "MASS towed by FTL", 0, LARGEST_MASS);
    offer_choice(extras, "streamlining", "Streamlining", FT_STREAMLINING_NAMES);
    offer(extras, "merchant", "Merchant crew", "truth");
    offer(extras, "installation", "Fixed installation", "truth");

    Value *systems = value_put(answer, "systems", VALUE_LIST);
    for (int i = 0; i < COUNT_OF(STORES); i++) {
        Value *item = value_put(systems, NULL, VALUE_OBJECT);
        value_put_text(item, "shelf", STORES[i].shelf);
        value_put_text(item, "title", FT_SYSTEM_TYPES[STORES[i].system.kind].title);
        ft_write_system(arena, &STORES[i].system, value_put(item, "entry", VALUE_OBJECT));
    }
}
