// A design as the muster line that brings it.
#include "rules/full_thrust/state/orders.h"

#include <string.h>

#include "rules/names.h"

static void write_system(Text *text, const System *system)
{
    const char *fields = FT_SYSTEM_TYPES[system->kind].fields;
    text_add(text, "%s", FT_SYSTEM_TYPES[system->kind].type);
    if (strstr(fields, "grade"))
        text_add(text, " grade %s", FT_GRADE_NAMES[system->grade]);
    if (system->rating)
        text_add(text, " %s %d",
                 system->kind == SYSTEM_HOLD     ? "mass"
                 : system->kind == SYSTEM_SCREEN ? "level"
                                                 : "class",
                 system->rating);
    if (strstr(fields, "kind"))
        text_add(text, " kind %s", FT_HOLD_NAMES[system->hold]);
    if (strstr(fields, "salvos") || strstr(fields, "mines"))
        text_add(text, " %s %d", system->kind == SYSTEM_MINELAYER ? "mines" : "salvos",
                 system->stock);
    if (system->extended && system->kind == SYSTEM_SALVO_RACK)
        text_add(text, " extended");
    else if (system->extended)
        text_add(text, " extended %d", system->extended);
    if (system->fighters)
        text_add(text, " fighters %s", FT_FIGHTER_NAMES[system->fighters]);
    if (system->arcs && !(system->arcs == EVERY_ARC && ft_is_point_defence(system)))
        text_add(text, " arcs %s",
                 text_join(text->arena, ft_arcs_names(text->arena, system->arcs), " ", " "));
}

const char *ft_design_order(Arena *arena, const Design *design)
{
    static const char *const STREAMLINING[] = {"", " streamlining partial", " streamlining full"};
    if (design->craft.count > 0 || !name_fits_orders(arena, design->name, text_lower))
        return NULL;
    Ship ship = {.design = *design};
    const System *ftl = ft_first_system(&ship, SYSTEM_FTL);
    Text text = {arena};
    text_add(&text, "%s: design mass %d hull %d armour %d thrust %d%s%s%s%s%s", design->name,
             design->mass, design->hull, design->armour, ft_thrust(&ship), ftl ? " ftl" : "",
             design->merchant ? " merchant" : "", design->installation ? " installation" : "",
             design->advanced_drive ? " advanced drive" : "", STREAMLINING[design->streamlining]);
    if (ftl && ftl->rating)
        text_add(&text, " tows %d", ftl->rating);
    Texts systems = {0};
    FOR_EACH (const System, system, design->systems) {
        Text one = {arena};
        write_system(&one, system);
        if (system->kind < SYSTEM_DRIVE)
            *APPEND(arena, systems) = text_string(&one);
    }
    for (int first = 0, next = 0; first < systems.count; first = next) {
        while (next < systems.count && text_equal(systems.items[next], systems.items[first]))
            next++;
        text_add(&text, ", with %s%s",
                 next - first > 1 ? text_format(arena, "%d ", next - first) : "",
                 systems.items[first]);
    }
    return text_string(&text);
}
