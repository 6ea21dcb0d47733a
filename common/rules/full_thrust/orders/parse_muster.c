// The muster: picking and placing a fleet, and bringing designs of one's own.
#include "rules/full_thrust/orders/parser.h"

#include "rules/scenario.h"

enum { MOST_OWN_DESIGNS = 50 };

typedef LIST(const Design *) Designs;

static Designs designs_on_offer(const Parser *parser)
{
    Designs designs = {0};
    RESERVE(parser->arena, designs, parser->battle->designs.count + parser->orders->muster.count);
    FOR_EACH (const Design, design, parser->battle->designs)
        *APPEND(parser->arena, designs) = design;
    FOR_EACH (const MusterOrder, order, parser->orders->muster)
        if (order->seat == parser->seat && !order->ship.name)
            *APPEND(parser->arena, designs) = &order->ship.design;
    return designs;
}

static bool same_name(const Parser *parser, const char *a, const char *b)
{
    return text_equal(name_key(parser->arena, a, parser->fold),
                      name_key(parser->arena, b, parser->fold));
}

static bool parse_design(Parser *parser, const char *name, MusterOrder *order)
{
    Designs designs = designs_on_offer(parser);
    FOR_EACH (const Design *, design, designs)
        if (same_name(parser, (*design)->name, name))
            return parser_fail(parser, "there is already a design %s", (*design)->name);
    if (designs.count - parser->battle->designs.count == MOST_OWN_DESIGNS)
        return parser_fail(parser, "a seat may bring at most %d designs", MOST_OWN_DESIGNS);
    return ft_take_design(parser->arena, &parser->words, name, parser->battle->revision,
                          &order->ship.design, &parser->error);
}

static bool take_setting(Parser *parser, const char *word, int lowest, int highest, int *number)
{
    return !words_take(&parser->words, word) ||
           (words_take_number(&parser->words, number) && *number >= lowest && *number <= highest) ||
           parser_fail(parser, "\"%s\" takes a number from %d to %d", word, lowest, highest);
}

static bool check_placing(Parser *parser, const Ship *ship)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    const Seat *seat = &battle->seats.items[parser->seat];
    if (ship->at.x < seat->zone_low.x || ship->at.x > seat->zone_high.x ||
        ship->at.y < seat->zone_low.y || ship->at.y > seat->zone_high.y)
        return parser_fail(parser, "%s is outside your zone, from %s to %s",
                           point_text(arena, ship->at), point_text(arena, seat->zone_low),
                           point_text(arena, seat->zone_high));
    if (ship->design.installation && ship->speed > 0)
        return parser_fail(parser, "an installation never moves");
    bool taken = false;
    int64_t cost = ft_whole_cost(&ship->design);
    int hulls = 1 + ship->design.craft.count;
    FOR_EACH (const MusterOrder, earlier, parser->orders->muster) {
        if (earlier->seat != parser->seat || !earlier->ship.name)
            continue;
        taken |= same_name(parser, earlier->ship.name, ship->name);
        cost += ft_whole_cost(&earlier->ship.design);
        hulls += 1 + earlier->ship.design.craft.count;
    }
    FOR_EACH (const Ship, placed, battle->ships)
        taken |= same_name(parser, placed->name, ship->name);
    FOR_EACH (const Site, site, battle->sites)
        taken |= same_name(parser, site->name, ship->name);
    if (taken)
        return parser_fail(parser, "the name %s is taken", ship->name);
    if (hulls > MOST_MUSTERED / battle->seats.count)
        return parser_fail(parser, "a seat may muster at most %d ships",
                           MOST_MUSTERED / battle->seats.count);
    return cost <= seat->budget ||
           parser_fail(parser, "with %s the fleet costs %lld points, past your budget of %d",
                       ship->name, (long long)cost, seat->budget);
}

static bool parse_placing(Parser *parser, const char *name, MusterOrder *order)
{
    Designs designs = designs_on_offer(parser);
    Names names = {0};
    for (int i = 0; i < designs.count; i++)
        names_add(parser->arena, &names, designs.items[i]->name, i, parser->fold);
    Ship *ship = &order->ship;
    int design;
    if (!names_take(parser->arena, names, "design", &parser->words, &design, &parser->error) ||
        !ft_expect_word(parser, "at", "Valiant: Lantern at 0,-20 course 12 speed 4") ||
        !ft_take_point(parser, &ship->at))
        return false;
    *ship = (Ship){name, parser->seat, .design = *designs.items[design], .at = ship->at};
    order->course = 12;
    for (int before = NONE; before != parser->words.next;) {
        before = parser->words.next;
        if (!take_setting(parser, "course", 1, 12, &order->course) ||
            !take_setting(parser, "speed", 0, FASTEST_MUSTER, &ship->speed) ||
            (parser->battle->settings.vector &&
             !take_setting(parser, "facing", 1, 12, &ship->facing)))
            return false;
    }
    ship->facing = ship->facing ? ship->facing : order->course;
    return ft_expect_end(parser) && check_placing(parser, ship);
}

bool ft_parse_muster(Parser *parser, const OrderLine *line)
{
    MusterOrder order = {parser->line, parser->seat};
    parser->error = (Error){0};
    const char *name = line_new_name(parser->arena, line, parser->fold, &parser->error);
    if (!name || !(words_take(&parser->words, "design") ? parse_design(parser, name, &order)
                                                        : parse_placing(parser, name, &order)))
        return false;
    *APPEND(parser->arena, parser->orders->muster) = order;
    return true;
}
