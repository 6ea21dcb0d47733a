// One mail as it waits in the outbox: its words, and its reply token. Any report in it is made only
// when it is sent, so that the database's writer thread never has to draw a map.
#pragma once

#include "notices/context.h"

// What a player may choose not to get. Answers to their own mail always go.
enum { MUTE_REPORTS = 1, MUTE_REMINDERS = 2, MUTE_CHAT = 4, MUTE_RULINGS = 8, MUTE_ALL = 15 };

extern const char *const MUTE_NAMES[]; // By bit. Ends with NULL.

typedef struct {
    const char *topic; // What the subject says, after the game, turn and window.
    Passages words;
    bool has_report;
    int turn;            // The past turn to report on, or 0 for the game as it stands.
    const char *answers; // The Message-ID of the mail that it answers; or NULL.
    const char *receipt; // A signed receipt to attach; or NULL.

    // mailing_queue makes these, unless they are set.
    const char *subject, *token;
} Mailing;

// Adds a paragraph.
void mailing_say(Arena *arena, Mailing *mailing, const char *pattern, ...) PRINTF_LIKE(3, 4);

// Checked orders under a heading, unwrapped so that they can be copied into a reply.
Passage restated_passage(Arena *arena, const char *heading, const char *restated);

// The start of a subject: "Picket (1a2b3c4d), turn 3, plot"
const char *mailing_place(Arena *arena, const Chain *chain);

// Puts a mail in the outbox, to be sent at `due`, and returns its number there. `to` is NULL for
// the host. The caller sets only the purpose and window of `token`.
int64_t mailing_queue(const NoticeContext *context, const Correspondent *to, const char *kind,
                      Mailing mailing, MailToken token, int64_t due);
bool mailing_load(Arena *arena, Bytes saved, Mailing *mailing);

// A reply token shows which mail a reply answers. It is lower-case hex, to survive in an address.
enum { TOKEN_LENGTH = 24 };
const char *mail_token_new(Arena *arena);

// Links to unsubscribe end up in logs, so they carry this derived token, which can do nothing else.
const char *mail_token_for_stopping(Arena *arena, const char *token);
// What the database holds in place of a token.
Hash mail_token_hash(const char *token_for_stopping);
