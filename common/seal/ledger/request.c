#include "seal/ledger/request.h"

#include <limits.h>

#include "rules/scenario.h"

Value *request_new(Arena *arena, const Chain *chain, int seat, const char *kind, int counter)
{
    Value *request = statement_new(arena, chain->id, chain->terms.format);
    value_put_number(request, "epoch", chain->epoch);
    wire_put(arena, request, "opened", BYTES_OF(chain->opened));
    value_put_text(request, "seat", chain->seats.items[seat]);
    value_put_number(request, "counter", counter);
    value_put_text(request, "request", kind);
    return request;
}

void request_put_newcomer(Arena *arena, Value *request, const Chain *chain, int seat)
{
    value_put_text(request, "newcomer", chain->seats.items[seat]);
    wire_put(arena, request, "key", BYTES_OF(chain->occupants[seat].keys.signing));
}

int request_counter(const Field *request)
{
    return field_number(field_at(request, "counter"), 1, INT_MAX - 1);
}

bool request_is(const Field *request, const char *kind)
{
    field_choice(field_at(request, "request"), (Texts){&kind, 1});
    return field_ok(request);
}

const Field *request_read(Arena *arena, const Chain *chain, int seat, Signed text, int last,
                          Error *error)
{
    const Occupant *occupant = &chain->occupants[seat];
    const Field *request = statement_read(arena, text, chain->id, chain->terms.format, error);
    int named = wire_seat(field_at(request, "seat"), chain->seats);
    int epoch = field_number(field_at(request, "epoch"), 0, INT_MAX);
    int counter = request_counter(request);
    if (!statement_check(text, "request", occupant->keys.signing, error))
        return request;
    if (named != seat || occupant->kind != PLAYER_PERSON)
        refuse(error, ERROR_FORBIDDEN, "this request is for another seat");
    else if (epoch != chain->epoch)
        refuse(error, ERROR_STALE_WINDOW, "this was asked before the game was set back");
    else if (counter <= last)
        refuse(error, ERROR_STALE_REVISION, "request %d has been taken; the next must be higher",
               last);
    return request;
}

bool message_readers(Arena *arena, const Chain *chain, int sender, const char *typed, Fold *fold,
                     SeatSet *to, Error *error)
{
    int seat;
    Error unknown;
    // A seat that is called "team" comes before the word.
    if (seat_named(arena, chain->seats, typed, fold, &seat, &unknown)) {
        *to = seat_bit(seat);
        return true;
    }
    *to = 0;
    if (!text_equal_ignoring_case(typed, "team"))
        return text_equal_ignoring_case(typed, "all") || fail(error, "%s", unknown.message);
    *to = sender == SPECTATOR ? 0 : chain->teams[sender] & ~seat_bit(sender);
    return *to || fail(error, "nobody else is on your team");
}

bool message_read(const Field *request, const Chain *chain, Message *message)
{
    const Field *text = field_at(request, "text");
    message->seat = wire_seat(field_at(request, "seat"), chain->seats);
    message->to = wire_seats(field_at(request, "to"), chain->seats);
    message->text = field_line(text, LONGEST_MESSAGE);
    if (!*message->text)
        field_fail(text, "is empty");
    return request_is(request, "say");
}

bool message_read_signed(Arena *arena, const Chain *chain, Signed text, Message *message,
                         Error *error)
{
    return message_read(statement_read(arena, text, chain->id, chain->terms.format, error), chain,
                        message) &&
           (chain_was_signed_by(chain, message->seat, statement_hash("request", text),
                                text.signature) ||
            fail(error, "the server sent a message that %s did not sign",
                 chain->seats.items[message->seat]));
}

void message_put(Value *object, const Chain *chain, const Message *message)
{
    value_put_text(object, "from", chain->seats.items[message->seat]);
    wire_put_seats(object, "to", chain->seats, message->to);
    value_put_text(object, "text", message->text);
}
