// The muster: picking and placing a fleet, and bringing designs of one's own.
#include "rules/full_thrust/parser.h"

#include <string.h>

#include "base/spelling.h"
#include "rules/scenario.h"

enum { MOST_OWN_DESIGNS = 50 };

// A new name keeps its capitals and accents, so it comes from the line as it was typed.
static const char *typed_name(Parser *parser, const OrderLine *line)
{
    const char *start = line->typed + strspn(line->typed, " \t");
    size_t size = strcspn(start, ":");
    bool has_colon = start[size] && !line->under_heading;
    while (size > 0 && start[size - 1] == ' ')
        size--;
    Value *holder = value_new(parser->arena, VALUE_OBJECT);
    value_put_text(holder, "name",
                   text_format(parser->arena, "%.*s", has_colon ? (int)size : 0, start));
    parser->error = (Error){0};
    const char *name =
        field_name(field_at(field_root(parser->arena, holder, &parser->error), "name"),
                   parser->fold, &(Texts){0});
    return parser->error.code ? NULL : name;
}

static Names names_of(const Parser *parser, const char *const *words)
{
    Names names = {0};
    for (int i = 0; words[i]; i++)
        names_add(parser->arena, &names, words[i], i, text_lower);
    return names;
}

// One field of a design or of a system, as its file would have it.
static bool take_field(Parser *parser, Value *object)
{
    static const char *const KEYS[] = {"mass",         "hull",           "armour",       "thrust",
                                       "tows",         "class",          "level",        "salvos",
                                       "mines",        "extended",       "ftl",          "merchant",
                                       "installation", "advanced_drive", "arcs",         "grade",
                                       "kind",         "fighters",       "streamlining", NULL};
    static const char *const CHOICES[] = {
        "basic",      "enhanced", "superior", "transporter", "smite",  "cargo",
        "passenger",  "troop",    "standard", "interceptor", "attack", "fast",
        "long-range", "heavy",    "torpedo",  "partial",     "full",   NULL};
    Arena *arena = parser->arena;
    Words *words = &parser->words;
    int found = names_take_whole(arena, names_of(parser, KEYS), words);
    if (found == NONE)
        return parser_fail(parser, "\"%s\" is no part of a design%s", words_first(arena, words),
                           spelling_hint(arena, words_first(arena, words), texts_of(KEYS)));
    const char *key = KEYS[found];
    int number;
    if (text_equal(key, "arcs")) {
        Value *arcs = value_put(object, key, VALUE_LIST);
        for (; (number = words_take_one_of(words, texts_of((const char *const[]){
                                                      "f", "fs", "as", "a", "ap", "fp", NULL}))) !=
               NONE;
             words_take(words, "/"))
            value_put_text(arcs, NULL, FT_ARC_NAMES[number]);
    } else if (words_take_number(words, &number)) {
        value_put_number(object, key, number);
    } else if ((number = names_take_whole(arena, names_of(parser, CHOICES), words)) != NONE) {
        value_put_text(object, key, CHOICES[number]);
    } else {
        value_put_truth(object, key, true);
    }
    return true;
}

static bool take_design(Parser *parser, const char *name, Design *design)
{
    Arena *arena = parser->arena;
    Names types = {0};
    for (int kind = 0; kind < SYSTEM_DRIVE; kind++)
        if (kind != SYSTEM_HANGAR)
            names_add(arena, &types, FT_SYSTEM_TYPES[kind].type, kind, text_lower);
    Value *whole = value_new(arena, VALUE_OBJECT);
    value_put_text(whole, "name", name);
    Value *systems = value_put(whole, "systems", VALUE_LIST);
    for (Value *object = whole; !words_done(&parser->words);) {
        int number;
        if (!words_take(&parser->words, "with")) {
            if (!take_field(parser, object))
                return false;
            continue;
        }
        object = value_put(systems, NULL, VALUE_OBJECT);
        if (words_take_number(&parser->words, &number))
            value_put_number(object, "count", number);
        if (!names_take(arena, types, "system", &parser->words, &number, &parser->error))
            return false;
        value_put_text(object, "type", FT_SYSTEM_TYPES[number].type);
    }
    return ft_read_design(field_root(arena, whole, &parser->error), (Fields){0}, design);
}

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
    return take_design(parser, name, &order->ship.design);
}

static bool take_setting(Parser *parser, const char *word, int lowest, int highest, int *number)
{
    return !words_take(&parser->words, word) ||
           (words_take_number(&parser->words, number) && *number >= lowest && *number <= highest) ||
           parser_fail(parser, "\"%s\" takes a number from %d to %d", word, lowest, highest);
}

static bool judge_placing(Parser *parser, const Ship *ship)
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
    return ft_expect_end(parser) && judge_placing(parser, ship);
}

bool ft_parse_muster(Parser *parser, const OrderLine *line)
{
    MusterOrder order = {parser->line, parser->seat};
    const char *name = typed_name(parser, line);
    if (!name || !(words_take(&parser->words, "design") ? parse_design(parser, name, &order)
                                                        : parse_placing(parser, name, &order)))
        return false;
    *APPEND(parser->arena, parser->orders->muster) = order;
    return true;
}
