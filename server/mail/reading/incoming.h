// Reads a received mail message: who sent it, which messages it replies to, and the text that its
// sender wrote, without quotes or signatures.
#pragma once

#include "base/error.h"

// The first and last lines of every message that the server sends. They show where our text begins
// and ends when a mail program quotes it without ">" marks.
#define OUR_FIRST_LINE "~ Sealed Orders ~ Write your reply above this line ~"
#define OUR_LAST_LINE "~ The referee's mail ends here ~"

// The header that holds the mark of mail/sent_mark.h.
#define SENT_MARK_HEADER "X-Sealed-Orders-Mark"

// Appears in the text in place of bytes that could not be decoded.
#define UNREADABLE "\uFFFD"

// Who or what wrote a message.
typedef enum {
    ORIGIN_PERSON,
    ORIGIN_MACHINE, // An automatic reply, a report of delay or delivery, or our own mail.
    ORIGIN_BOUNCE   // A report that delivery has failed for good.
} Origin;

// Every string is valid UTF-8, and is empty if the message lacks it. Only `trouble` may be NULL.
typedef struct {
    Origin origin;
    const char *from; // The bare address, in lower case. Empty if From has none or several.
    const char *subject;
    const char *id; // The Message-ID, without the angle brackets.
    const char *sent_mark;
    int64_t date;     // The Date header in milliseconds since 1970, or 0.
    Texts recipients; // Bare addresses in lower case, from To, Cc, Delivered-To and X-Original-To.
    // The ids of the messages that this one replies to: In-Reply-To, then References, newest first.
    // For a report of delivery, the id of the returned message comes before them.
    Texts answers;

    const char *text;       // What the sender wrote, with \n line ends. Only for ORIGIN_PERSON.
    const char *whole_text; // Like `text`, but with the quotes and signatures left in.
    const char *trouble;    // Why `text` must not be acted on, worded for the sender; or NULL.
    const char *diagnosis;  // A bounce's reason, on one line.
} Incoming;

// Initialises GMime and libxml2. Call it once, before any thread starts.
void mime_start(void);

// Fills in `incoming`, or returns false if the bytes are not mail at all. If the message is longer
// than `most` bytes, only its headers are read, and `trouble` names the limit.
bool incoming_read(Arena *arena, Bytes message, size_t most, Incoming *incoming, Error *error);
