// What a seated player signs apart from orders: a change of status, a message, a rematch.
#pragma once

#include "seal/ledger/chain.h"

// A new request, to be filled in and signed with the purpose "request". `counter` must rise with
// each one.
Value *request_new(Arena *arena, const Chain *chain, int seat, const char *kind, int counter);

// Reads a request, and checks that the seat's present key signed it, in this epoch, with a counter
// above `last`.
const Field *request_read(Arena *arena, const Chain *chain, int seat, Signed text, int last,
                          Error *error);

// Puts the fields of an `admit` request, for the player who now has that seat.
void request_put_newcomer(Arena *arena, Value *request, const Chain *chain, int seat);

int request_counter(const Field *request);
bool request_is(const Field *request, const char *kind);

enum { LONGEST_MESSAGE = 1000 }; // Bytes.

// A request of the kind "say".
typedef struct {
    int seat;
    SeatSet to; // Empty if it is for everyone, spectators too.
    const char *text;
} Message;

// Works out who a message is for, from what `sender` typed: a seat's name, "team" or "all".
bool message_readers(Arena *arena, const Chain *chain, int sender, const char *typed, Fold *fold,
                     SeatSet *to, Error *error);

bool message_read(const Field *request, const Chain *chain, Message *message);

// Reads a message that the server has kept, checked against the key that its seat then had.
bool message_read_signed(Arena *arena, const Chain *chain, Signed text, Message *message,
                         Error *error);
void message_put(Value *object, const Chain *chain, const Message *message);
