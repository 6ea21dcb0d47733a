// The one place that names the games.
#include "rules/campaign/campaign.h"
#include "rules/full_thrust/full_thrust.h"
#include "rules/ship_files.h"
#include "rules/star_fleet/star_fleet.h"

const Ruleset *const RULESETS[] = {&FULL_THRUST, &STAR_FLEET, &CAMPAIGN, NULL};

const Ruleset *ruleset_find(Arena *arena, const char *name, int revision)
{
    for (const Ruleset *const *newest = RULESETS; *newest; newest++) {
        if (!text_equal((*newest)->name, name) || revision < 1 || revision > (*newest)->revision)
            continue;
        if (revision == (*newest)->revision)
            return *newest;
        Ruleset *older = arena_copy(arena, *newest, 1, sizeof *older);
        older->revision = revision;
        return older;
    }
    return NULL;
}

Options ruleset_options(Arena *arena, const Ruleset *rules)
{
    Options options = {0};
    for (const Option *option = rules->options; option->name; option++)
        if (option->since <= rules->revision)
            *APPEND(arena, options) = *option;
    return options;
}

const Ruleset *ruleset_for_ships(Arena *arena, const Value *file)
{
    for (const Ruleset *const *rules = RULESETS; *rules; rules++)
        if ((*rules)->ship_files->claims && (*rules)->ship_files->claims(arena, file))
            return *rules;
    return RULESETS[0];
}
