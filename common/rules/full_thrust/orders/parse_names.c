// Naming ships, groups, targets and markers.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"

int ft_take_carrier(Parser *parser, Words *words)
{
    int reach = names_reach(parser->arena, parser->carriers, *words);
    bool is_untried = false; // Symbols add nothing to a name.
    for (Words rest = *words; !words_done(&rest); rest.next++) {
        if (!words_next_is(&rest, TOKEN_SYMBOL) && rest.next >= reach)
            break;
        is_untried |= !words_next_is(&rest, TOKEN_SYMBOL);
        Words name = {words->tokens, words->next, rest.next};
        Words after = rest;
        if (!is_untried || !words_take(&after, "/") ||
            (words_next_is(&after, TOKEN_WORD) && words_next_touches(&after)))
            continue;
        is_untried = false;
        int carrier;
        if (names_match(parser->arena, parser->carriers, "carrier", name, &carrier, &(Error){0})) {
            *words = after;
            return carrier;
        }
    }
    return NONE;
}

bool ft_take_bay_number(Parser *parser, Words *words, int carrier, int *group)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    // A letter belongs to the number only if it touches it.
    Words taken = {words->tokens, words->next, smaller(words->end, words->next + 1)};
    Words after = {words->tokens, taken.end, words->end};
    taken.end += words_next_is(&after, TOKEN_WORD) && words_next_touches(&after);
    words->next = taken.end;
    const char *wanted =
        text_format(arena, "%s/%s", battle->ships.items[carrier].name, words_rest(arena, &taken));
    Texts names = {0};
    for (*group = 0; *group < battle->groups.count; ++*group) {
        if (battle->groups.items[*group].ship != carrier)
            continue;
        const char *name = ft_group_name(arena, battle, &battle->groups.items[*group]);
        if (text_equal(name, wanted))
            return true;
        *APPEND(arena, names) = name;
    }
    return parser_fail(parser, "there is no group %s%s", wanted, spelling_hint(arena, "", names));
}

// Names mustered in secret may differ only in ways that typing does not keep, so a ship also
// answers to its place in the list: #3.
bool ft_take_ship(Parser *parser, int *ship)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    if (words_take(&parser->words, "#")) {
        bool listed =
            words_take_number(&parser->words, ship) && --*ship >= 0 && *ship < battle->ships.count;
        return listed ||
               parser_fail(parser, "ships are numbered from #1 to #%d", battle->ships.count);
    }
    if (!names_take(arena, parser->roster.ships, "ship", &parser->words, ship, &parser->error))
        return false;
    if (parser->fold == text_lower)
        return true;
    Texts namesakes = {0};
    FOR_EACH (const Name, name, parser->roster.ships)
        if (bytes_equal(name->key, parser->roster.ships.items[*ship].key))
            texts_add(arena, &namesakes, "#%d for %s's %s", name->number + 1,
                      battle->seats.items[battle->ships.items[name->number].seat].name,
                      name->shown);
    return namesakes.count == 1 ||
           parser_fail(parser, "several ships answer to that name; write %s",
                       text_join(arena, namesakes, ", ", " or "));
}

bool ft_take_ship_or_group(Parser *parser, Target *target)
{
    *target = SHIP_TARGET(NONE);
    int carrier = ft_take_carrier(parser, &parser->words);
    return carrier == NONE ? ft_take_ship(parser, &target->ship)
                           : ft_take_bay_number(parser, &parser->words, carrier, &target->group);
}

static bool take_aimed_system(Parser *parser, const Ship *ship, int *system)
{
    *system = ft_take_system_if_any(parser, ship);
    if (*system == NONE) {
        words_take(&parser->words, "s"); // Of "Brigand's drive".
        Words ahead = parser->words;
        if (words_done(&ahead) || words_take(&ahead, "else"))
            return true;
        if (!ft_take_system(parser, ship, NULL, "system", system))
            return false;
    }
    return !ft_is_core(&ship->design.systems.items[*system]) ||
           parser_fail(parser, "a needle beam cannot reach a core system");
}

static bool take_target(Parser *parser, Window window, Aim aim, Target *target)
{
    const Battle *battle = parser->battle;
    Words ahead = parser->words;
    *target = SHIP_TARGET(NEAREST);
    if (words_take(&ahead, "nearest") &&
        names_take_whole(parser->arena, parser->roster.ships, WORDS_AHEAD(parser->words)) == NONE) {
        parser->words = ahead;
        return true;
    }
    if (!ft_take_ship_or_group(parser, target))
        return false;
    const Group *group = target->group == NONE ? NULL : &battle->groups.items[target->group];
    const Ship *ship = &battle->ships.items[group ? group->ship : target->ship];
    if (group && aim != AT_SHIPS_OR_GROUPS)
        return parser_fail(parser, "only point defence and other fighters can shoot at fighters");
    if (!ft_hostile(battle, parser->seat, group ? group->seat : ship->seat) &&
        ft_parser_can_check(parser, window))
        return parser_fail(parser, "%s is on your own side",
                           group ? ft_group_name(parser->arena, battle, group) : ship->name);
    return aim != AT_SYSTEMS || take_aimed_system(parser, ship, &target->system);
}

bool ft_take_targets(Parser *parser, Window window, Aim aim, Targets *targets)
{
    // Whose side a ship is on is known when early orders are written, too.
    if (parser->battle->window == WINDOW_PLOT)
        window = WINDOW_PLOT;
    do {
        if (targets->count == MOST_TARGETS)
            return parser_fail(parser, "name at most %d targets", MOST_TARGETS);
        if (!take_target(parser, window, aim, APPEND(parser->arena, *targets)))
            return false;
    } while (words_take(&parser->words, "else"));
    return ft_expect_end(parser);
}

bool ft_take_marker_name(Words *words, ThreatName *name)
{
    *name = (ThreatName){words_take(words, "t"), .group = NONE};
    return (name->is_counter || words_take(words, "m")) &&
           words_take_number(words, &name->number) && name->number > 0;
}
