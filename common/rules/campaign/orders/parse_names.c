// The names in a week's orders.
#include "rules/campaign/orders/parser.h"

#include <string.h>

#include "rules/scenario.h"

static const char *const LIST_NOUNS[] = {
    [OF_STARS] = "system",        [OF_SEATS] = "seat",        [OF_FORCES] = "force of yours",
    [OF_SHIPS] = "ship of yours", [OF_BLUEPRINTS] = "design", [OF_BUILDS] = "ship on order"};

static Texts names_in(Arena *arena, const Parser *parser, NameList list)
{
    const Power *power = parser->power;
    Texts names = list == OF_SEATS ? war_seat_names(arena, parser->war, EVERY_SEAT) : (Texts){0};
    for (int i = 0; list == OF_STARS && i < parser->war->stars.count; i++)
        *APPEND(arena, names) = parser->war->stars.items[i].name;
    for (int i = 0; list == OF_BUILDS && i < power->builds.count; i++)
        *APPEND(arena, names) = power->builds.items[i].name;
    for (int i = 0; list == OF_BLUEPRINTS && i < power->blueprints.count; i++)
        *APPEND(arena, names) = power->blueprints.items[i].kind == BLUEPRINT_BARRED
                                    ? NULL
                                    : power->blueprints.items[i].design.name;
    FOR_EACH (const Force, force, power->forces) {
        if (list == OF_FORCES)
            *APPEND(arena, names) = force->name;
        for (int i = 0; list == OF_SHIPS && i < force->ships.count; i++)
            *APPEND(arena, names) = force->ships.items[i].name;
    }
    return names;
}

// Any order may change the names, so they are gathered afresh, in memory that is soon given back.
static bool look_up(Parser *parser, NameList list, bool as_addressee, int *number)
{
    Arena *scratch = arena_new();
    Texts texts = names_in(scratch, parser, list);
    Names names = {0};
    FOR_EACH (const char *, text, texts)
        if (*text)
            names_add(scratch, &names, *text, INDEX_IN(texts, text), parser->fold);
    const char *noun = LIST_NOUNS[list];
    bool found = as_addressee
                     ? names_match(scratch, names, noun, parser->line->unit, number, &parser->error)
                     : names_take(scratch, names, noun, &parser->words, number, &parser->error);
    arena_free(scratch);
    return found;
}

bool war_take_name(Parser *parser, NameList list, int *number)
{
    return look_up(parser, list, false, number);
}

bool war_addressee(Parser *parser, NameList list, int *number)
{
    return war_is_for_all(parser->line)
               ? parser_fail(parser, "this order is for one %s by name, not for all",
                             LIST_NOUNS[list])
               : look_up(parser, list, true, number);
}

bool war_is_for_all(const OrderLine *line)
{
    return line->has_unit && names_all(line->unit);
}

bool war_is_addressed_in_full(const Parser *parser, const char *name)
{
    Arena *arena = parser->arena;
    return text_equal(name_key(arena, name, parser->fold),
                      name_key(arena, words_rest(arena, &parser->line->unit), text_lower));
}

Vessel *war_numbered_ship(Power *power, int number, Force **force)
{
    for (*force = power->forces.items; number >= (*force)->ships.count; ++*force)
        number -= (*force)->ships.count;
    return &(*force)->ships.items[number];
}

bool war_expect_end(Parser *parser)
{
    return words_done(&parser->words) ||
           parser_fail(parser, "\"%s\" is no part of this order; put ; between two orders",
                       words_rest(parser->arena, &parser->words));
}

// A new name keeps its capitals and accents, so it is sought in the line as it was typed.
static const char *as_typed(Parser *parser, const char *folded)
{
    enum { MOST_TRIES = 40, LONGEST = 200 };
    static const char EDGES[] = " \t.,!\"'";
    Arena *arena = parser->arena;
    const char *key = name_key(arena, folded, text_lower);
    int tries = 0;
    for (const char *at = parser->line->typed; *at && tries < MOST_TRIES; at++) {
        if ((at[0] | ' ') != 'a' || (at[1] | ' ') != 's' || !at[2] || !strchr(EDGES, at[2]))
            continue;
        const char *start = at + 2 + strspn(at + 2, EDGES);
        int size = 0;
        while (size < LONGEST && start[size] && start[size] != ';' &&
               start + size != parser->line->comment)
            size++;
        while (size > 0 && strchr(EDGES, start[size - 1]))
            size--;
        bool is_quoted = size > 6 && strncmp(start, "\u201C", 3) == 0 &&
                         strncmp(start + size - 3, "\u201D", 3) == 0;
        const char *typed =
            text_format(arena, "%.*s", size - 6 * is_quoted, is_quoted ? start + 3 : start);
        if (text_equal(name_key(arena, typed, parser->fold), key))
            return typed;
        tries++;
    }
    return folded;
}

static bool runs_into_an_order(Parser *parser)
{
    for (Words rest = parser->words; rest.next + 1 < rest.end;) {
        Bytes word = rest.tokens[rest.next].text;
        bool joins = words_take_one_of(&rest, texts_of(CHOICES("and", "then"))) != NONE;
        rest.next += !joins;
        if ((joins || word.data[word.size] == ',') && war_sees_verb(parser, rest)) {
            parser->words = rest;
            return !war_expect_end(parser);
        }
    }
    return false;
}

const char *war_take_new_name(Parser *parser, NameUse use, const char *otherwise)
{
    Arena *arena = parser->arena;
    const char *typed = otherwise;
    if (words_take(&parser->words, "as")) {
        if (runs_into_an_order(parser))
            return NULL;
        typed = as_typed(parser, words_rest(arena, &parser->words));
        parser->words.next = parser->words.end;
    }
    if (!*typed) {
        parser_fail(parser, "a name is missing after \"as\"");
        return NULL;
    }
    parser->error = (Error){0};
    const char *name =
        war_expect_end(parser) ? new_name(arena, typed, parser->fold, &parser->error) : NULL;
    if (name && strchr(parser->fold(arena, name), '/')) {
        parser_fail(parser, "a name in a campaign has no slash");
        return NULL;
    }
    const char *holder =
        name ? war_name_holder(parser->war, parser->power, name, use, parser->fold) : NULL;
    if (holder)
        parser_fail(parser, "%s is already the name of %s", name, holder);
    return holder ? NULL : name;
}
