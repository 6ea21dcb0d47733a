// Orders that make and mend ships: design, build, cancel, repair and scuttle.
#include "rules/campaign/orders/parser.h"

#include "base/spelling.h"
#include "rules/scenario.h"

bool war_parse_design(Parser *parser)
{
    Arena *arena = parser->arena;
    if (parser->line->under_heading)
        return parser_fail(parser,
                           "a design goes on one line with its name: \"Gnat: design mass 20 ...\"");
    const char *name = line_new_name(arena, parser->line, parser->fold, &parser->error);
    if (!name)
        return false;
    parser->subject = name;
    int drawn = 0;
    const char *key = name_key(arena, name, parser->fold);
    FOR_EACH (const Blueprint, blueprint, parser->power->blueprints) {
        drawn += blueprint->kind == BLUEPRINT_DRAWN;
        if (blueprint->kind != BLUEPRINT_BARRED &&
            text_equal(key, name_key(arena, blueprint->design.name, parser->fold)))
            return parser_fail(parser, "you already have a design %s", blueprint->design.name);
    }
    if (drawn >= MOST_DRAWN_DESIGNS)
        return parser_fail(parser, "a seat may add at most %d designs", MOST_DRAWN_DESIGNS);
    ShipClass design;
    const char *restated;
    if (!ft_parse_class(arena, &parser->words, name, parser->war->terms.revision, &design,
                        &restated, &parser->error))
        return false;
    *APPEND(arena, parser->power->blueprints) = (Blueprint){design, BLUEPRINT_DRAWN};
    int cost = design.cost;
    war_record(arena, parser->power, WAR_EVENT_DESIGN, NONE, name)->count = cost;
    return war_accept_order(parser, text_format(arena, "%d points a ship", cost), "%s", restated);
}

static bool address_base(Parser *parser, int *number)
{
    if (!war_addressee(parser, OF_STARS, number))
        return false;
    const Star *star = &parser->war->stars.items[*number];
    parser->subject = star->name;
    if (!star->base)
        return parser_fail(parser, "%s has no base", star->name);
    return star->owner == parser->seat ||
           parser_fail(parser, "the base at %s is not yours", star->name);
}

bool war_parse_build(Parser *parser)
{
    Arena *arena = parser->arena;
    const War *war = parser->war;
    Power *power = parser->power;
    Build build = {0};
    if (!address_base(parser, &build.star) || !war_take_name(parser, OF_BLUEPRINTS, &build.design))
        return false;
    const ShipClass *design = &power->blueprints.items[build.design].design;
    build.name = war_take_new_name(
        parser, NAME_OF_BOTH,
        words_done(&parser->words) ? war_free_name(arena, war, power, design->name, NAME_OF_BOTH)
                                   : design->name);
    if (!build.name)
        return false;
    if (war_hulls(power) + 1 + design->craft_count > war_most_hulls(war))
        return parser_fail(parser, "with %d seats, each may have at most %d ships",
                           war->powers.count, war_most_hulls(war));
    int cost = design->cost;
    if (!war_pay(parser, cost, build.name))
        return false;
    *APPEND(arena, power->builds) = build;
    WarEvent *event = war_record(arena, power, WAR_EVENT_LAY_DOWN, build.star, build.name);
    event->detail = design->name;
    event->count = cost;
    int ready = war_build_ready_week(war, power, &power->builds.items[power->builds.count - 1]);
    return war_accept_order(parser,
                            text_format(arena, "costs %d, leaving %d; finished in week %d", cost,
                                        power->treasury, ready),
                            "%s: build %s as %s", parser->subject, design->name, build.name);
}

bool war_parse_cancel(Parser *parser)
{
    Power *power = parser->power;
    int star;
    int number;
    if (!address_base(parser, &star) || !war_take_name(parser, OF_BUILDS, &number) ||
        !war_expect_end(parser))
        return false;
    Build build = power->builds.items[number];
    if (build.star != star)
        return parser_fail(parser, "%s is being built at %s", build.name,
                           parser->war->stars.items[build.star].name);
    const ShipClass *design = &power->blueprints.items[build.design].design;
    int weeks = war_build_weeks(parser->war, design);
    int refund = (int)((int64_t)design->cost * larger(0, weeks - build.weeks_done) / weeks);
    power->treasury = smaller(MOST_TREASURY, power->treasury + refund);
    REMOVE(power->builds, number);
    war_record(parser->arena, power, WAR_EVENT_CANCEL, star, build.name)->count = refund;
    return war_accept_order(parser, text_format(parser->arena, "returns %d", refund),
                            "%s: cancel %s", parser->subject, build.name);
}

static Vessel *address_ship(Parser *parser, Force **force)
{
    int number;
    if (!war_addressee(parser, OF_SHIPS, &number))
        return NULL;
    Vessel *vessel = war_numbered_ship(parser->power, number, force);
    parser->subject = vessel->name;
    return vessel;
}

static bool rank_repairs(Parser *parser, Vessel *vessel)
{
    Arena *arena = parser->arena;
    parser->subject = vessel->name;
    Texts keys = ft_system_ids(arena, war_design(parser->power, vessel));
    Names ids = {0};
    for (int i = 0; i < keys.count; i++)
        names_add(arena, &ids, keys.items[i], i, parser->fold);
    Numbers ranked = {0};
    Texts named = {0};
    while (!words_done(&parser->words)) {
        words_take_one_of(&parser->words, texts_of(CHOICES("then", "and")));
        const char *typed = words_first(arena, &parser->words);
        int system = names_take_whole(arena, ids, &parser->words);
        if (system == NONE)
            return parser_fail(parser, "%s has no system \"%s\"%s", vessel->name, typed,
                               spelling_hint(arena, typed, keys));
        if (texts_find(named, keys.items[system]) != NONE)
            return parser_fail(parser, "%s is named twice", keys.items[system]);
        *APPEND(arena, ranked) = system;
        *APPEND(arena, named) = keys.items[system];
    }
    vessel->repairs = ranked;
    return war_accept_order(parser, NULL, "%s: repair%s%s", vessel->name, named.count ? " " : "",
                            text_join(arena, named, " ", " "));
}

bool war_parse_repair(Parser *parser)
{
    if (!war_is_for_all(parser->line)) {
        Vessel *vessel = address_ship(parser, &(Force *){0});
        return vessel && rank_repairs(parser, vessel);
    }
    // `all` is every ship that has those systems.
    Words order = parser->words;
    bool any = false;
    FOR_EACH (Force, force, parser->power->forces) {
        FOR_EACH (Vessel, vessel, force->ships) {
            parser->words = order;
            any |= rank_repairs(parser, vessel);
        }
    }
    return any || (!parser->error.code && parser_fail(parser, "you have no ships"));
}

bool war_parse_scuttle(Parser *parser)
{
    Force *force;
    const Vessel *vessel = address_ship(parser, &force);
    if (!vessel || !war_expect_end(parser))
        return false;
    if (!war_is_addressed_in_full(parser, vessel->name))
        return parser_fail(parser, "to scuttle %s, give its whole name", vessel->name);
    war_record_loss(parser->arena, parser->war, parser->power, vessel, force->star, FATE_SCUTTLED);
    war_record(parser->arena, parser->power, WAR_EVENT_SCUTTLE, force->star, vessel->name);
    REMOVE(force->ships, INDEX_IN(force->ships, vessel));
    war_drop_empty_forces(parser->power);
    return war_accept_order(parser, "it will be destroyed", "%s: scuttle", parser->subject);
}
