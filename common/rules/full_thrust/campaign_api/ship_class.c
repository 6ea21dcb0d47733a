// Designs, as a campaign holds them.
#include "rules/full_thrust/campaign_api.h"

#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/orders/write.h"
#include "rules/full_thrust/state/state.h"

static ShipClass class_of(Design *design)
{
    return (ShipClass){design->name,          design->mass,        ft_points(design),
                       ft_whole_cost(design), design->craft.count, design};
}

ShipClasses ft_read_classes(const Field *list, int revision, Fields *sources)
{
    ShipClasses classes = {0};
    *sources = ft_design_fields(list);
    FOR_EACH (const Field *, source, *sources) {
        Design *design = NEW(list->arena, Design);
        if (!field_ok(list) || !ft_read_design(*source, *sources, revision, design))
            break;
        *APPEND(list->arena, classes) = class_of(design);
    }
    return classes;
}

bool ft_parse_class(Arena *arena, Words *words, const char *name, int revision, ShipClass *class,
                    const char **restated, Error *error)
{
    Design *design = NEW(arena, Design);
    if (!ft_take_design(arena, words, name, revision, design, error))
        return false;
    *class = class_of(design);
    *restated = ft_design_order(arena, design);
    return true;
}

void ft_code_class(Codec *codec, ShipClass *class)
{
    Design *design = codec->reading ? NEW(codec->arena, Design) : class->details;
    ft_code_design(codec, design);
    // The sums of a damaged design could overflow.
    if (codec->reading)
        *class = codec->failed ? (ShipClass){design->name, .details = design} : class_of(design);
}

Texts ft_system_ids(Arena *arena, const ShipClass *class)
{
    Texts ids = {0};
    FOR_EACH (const System, system, class->details->systems)
        *APPEND(arena, ids) = system->id;
    return ids;
}
