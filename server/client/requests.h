// What a player signs apart from orders, and the chat that comes of it.
#pragma once

#include "client/ledger.h"
#include "seal/ledger/request.h"

// Signs and sends a change of status, with any further `fields` that its kind takes. Follow the
// ledger first. Returns once it shows the change.
bool player_request(Arena *arena, Player *player, NewsKind kind, const Value *fields_or_null,
                    Error *error);

bool player_say(Arena *arena, Player *player, SeatSet to, const char *text, Error *error);

// Asks for a rematch, and returns the server's reply, with this seat's invitation.
const Field *player_ask_rematch(Arena *arena, Player *player, Error *error);

typedef struct {
    Message message;
    Instant time;
} Said;

typedef LIST(Said) Chat;

// Fetches the messages, and checks each against its writer's key.
bool player_chat(Arena *arena, Player *player, bool unread_only, Chat *chat, Error *error);

// Notes that what player_chat gave has been shown.
void player_mark_read(Arena *arena, Player *player, bool unread_only, Chat chat);
