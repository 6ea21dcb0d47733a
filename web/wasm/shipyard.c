// Designing Full Thrust ships, which needs no game.
#include "engine.h"

#include "rules/full_thrust/full_thrust.h"
#include "rules/scenario.h"
#include "rules/ship_files.h"

COMMAND(catalogue)
{
    (void)request;
    ft_catalogue(arena, reply);
}

COMMAND(system_settings)
{
    (void)arena;
    ft_system_settings(field_at(request, "entry"), value_put(reply, "settings", VALUE_LIST));
}

COMMAND(survey_design)
{
    ft_check_design(arena, value_field(request->value, "design"), reply);
}

// Refuses a name that orders could not hold.
COMMAND(judge_name)
{
    (void)reply;
    field_name(field_root(arena, value_field(request->value, "name"), request->error),
               request_typed(request).fold, &(Texts){0});
}

COMMAND(import_ships)
{
    // A root of its own, so that a fault's place is its place in the file.
    const Field *file = field_root(arena, value_field(request->value, "file"), request->error);
    const Ruleset *rules = ruleset_for_ships(arena, file->value);
    if (rules != &FULL_THRUST)
        field_fail(file, "it is for the rules \"%s\", and this yard builds for Full Thrust",
                   rules->name);
    ft_import_ships(file, value_put(reply, "groups", VALUE_LIST));
    value_put_texts(reply, "warnings", *file->warnings);
}
