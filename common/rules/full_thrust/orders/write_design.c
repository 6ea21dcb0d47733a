// A design as the muster line that brings it.
#include "rules/full_thrust/orders/write.h"

#include "rules/names.h"

static void write_system(Text *text, const System *system)
{
    text_add(text, "%s", ft_type_of(system)->name);
    for (const SystemField *field = ft_type_of(system)->fields; field->key; field++) {
        int value = ft_field_value(system, field);
        if (value == 0 && (field->presence == FIELD_SELDOM || field->form == FORM_TRUTH))
            continue;
        text_add(text, " %s", field->key);
        if (field->form == FORM_NUMBER)
            text_add(text, " %d", value);
        if (field->form == FORM_CHOICE)
            text_add(text, " %s", field->choices[value]);
    }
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
        if (ft_is_fitted(system))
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
