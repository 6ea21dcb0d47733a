// One mail as it waits in the outbox: its words, and its token. Any report in it is made only as it
// leaves, so that the writer draws no pictures.
#pragma once

#include "notices/context.h"

// What a player may choose not to get. Answers to their own mail always go.
enum { MUTE_REPORTS = 1, MUTE_REMINDERS = 2, MUTE_CHAT = 4, MUTE_RULINGS = 8, MUTE_ALL = 15 };

extern const char *const MUTE_NAMES[]; // By bit. Ends with NULL.

typedef struct {
    const char *topic; // What the subject says, after the game, turn and window.
    Passages words;
    bool has_report;
    int turn;            // The report's, if it is not of things as they stand. Else 0.
    const char *answers; // The Message-ID of the mail that it answers; or NULL.
    const char *receipt; // A signed one to attach; or NULL.

    // These are made as it is queued, unless they are set.
    const char *subject, *token;
} Mailing;

// Adds a paragraph.
void mailing_say(Arena *arena, Mailing *mailing, const char *pattern, ...) PRINTF_LIKE(3, 4);

// Orders set out to be read, or copied.
Passage restated_passage(Arena *arena, const char *heading, const char *restated);

// "Picket (1a2b3c4d), turn 3, plot"
const char *mailing_place(Arena *arena, const Chain *chain);

// Of `token` only the purpose and window are wanted. `to` is NULL for the host. Returns its number.
int64_t mailing_queue(const NoticeContext *context, const Correspondent *to, const char *kind,
                      Mailing mailing, MailToken token, int64_t due);
bool mailing_load(Arena *arena, Bytes saved, Mailing *mailing);

// Tokens are lower-case hex, which survives in an address.
enum { TOKEN_LENGTH = 24 };
const char *mail_token_new(Arena *arena);

// Links to unsubscribe end up in logs, so they carry this, which can do nothing else.
const char *mail_token_for_stopping(Arena *arena, const char *token);
Hash mail_token_hash(const char *token_for_stopping);
