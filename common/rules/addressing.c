#include "rules/addressing.h"

#include "base/spelling.h"

void roster_add(Arena *arena, Roster *roster, const char *ship, const char *rival, bool is_own,
                Fold *fold)
{
    int number = roster->ships.count;
    names_add(arena, &roster->ships, ship, number, fold);
    *APPEND(arena, roster->rivals) = rival;
    if (is_own)
        *APPEND(arena, roster->own_ships) = roster->ships.items[number];
}

bool roster_address(Arena *arena, const Roster *roster, Words unit, int *ship, Error *error)
{
    if (names_match(arena, roster->own_ships, "ship of yours", unit, ship, error))
        return true;
    int other;
    if (names_match(arena, roster->ships, "ship", unit, &other, &(Error){0}) &&
        roster->rivals.items[other])
        fail(error, "%s takes its orders from %s", roster->ships.items[other].shown,
             roster->rivals.items[other]);
    return false;
}

bool roster_refuse_unaddressed(Arena *arena, const Roster *roster, Words order, Texts bare_orders,
                               Error *error)
{
    Words after_name = order;
    int ship = names_take_whole(arena, roster->own_ships, &after_name);
    if (ship != NONE)
        return fail(error, "put a colon after the name: \"%s: %s\"",
                    roster->ships.items[ship].shown, words_rest(arena, &after_name));
    const char *first = words_first(arena, &order);
    if (spelling_nearest(first, bare_orders) != NONE)
        return fail(error, "\"%s\" is not an order%s", first,
                    spelling_hint(arena, first, bare_orders));
    return fail(error, "\"%s\" is addressed to no ship; write \"NAME: order\"",
                words_rest(arena, &order));
}

static bool read_line(const OrderLine *line, LineReader reader)
{
    if (line->has_unit && line->orders.count == 0)
        return reader.read_order(reader.parser, line, (Words){0});
    FOR_EACH (const Words, order, line->orders)
        if (!reader.read_order(reader.parser, line, *order))
            return false;
    return true;
}

void address_lines(OrderLines lines, LineReader reader)
{
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (const OrderLine, line, lines)
            if (reader.is_for_several(line) == (pass == 1) && !read_line(line, reader))
                reader.reject_line(reader.parser, line->number);
}
