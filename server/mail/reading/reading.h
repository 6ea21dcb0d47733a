// The steps of incoming_read, for use within this folder. They keep text in GStrings and not in the
// arena, since a message may be long and a GString grows without leaving copies behind.
#pragma once

#include <gmime/gmime.h>

#include "mail/reading/incoming.h"

typedef struct {
    GMimeMessage *message; // The caller must unref it. NULL if the bytes are not mail.
    bool cut_short;        // A multipart message ended before its closing boundary.
    bool too_complex;      // It has too many parts or headers, so only its start was parsed.
} Parsed;

// Parses a message with GMime, within limits on time and memory. The result points into `bytes`.
Parsed parse_message(Arena *arena, Bytes bytes, bool headers_only);

// Decoded text can be several times the size of its message, and is held more than once. So each
// step stops soon after it has made this many bytes, and the message is refused.
enum { LONGEST_TEXT = 10 * 1024 * 1024 };

// A part's content as valid UTF-8, with \n and tab as its only control characters. The caller frees
// it.
GString *decode_part(GMimePart *part);

// Appends one character, normalised: any line break becomes \n, a no-break space becomes a space,
// and a control character becomes UNREADABLE.
void add_character(GString *text, gunichar character);

// Joins the lines that format=flowed has wrapped. `delete_spaces` is the part's DelSp=yes.
void unflow(GString *text, bool delete_spaces);

// Appends the HTML's visible text to both strings, with ">" before each quoted line. Elements that
// are marked as signatures go only into `whole`. False if the HTML is too complex to read in full.
bool html_to_text(const GString *html, GString *whole, GString *without_signatures);

// html_to_text writes this line where the HTML says that the rest is a quote. add_new_text then
// knows it as a quote heading.
#define QUOTE_DIVIDER "-----Original Message-----"

// What the sender wrote, gathered from one part of the message after another.
typedef struct {
    GString *text;
    bool is_file;     // The part is an attached file, where "--" does not begin a signature.
    bool in_our_mail; // Inside a quote of our own mail, which may run on into the next part.
} NewText;

// Appends `text` as a new paragraph, leaving out its quotes and signatures.
void add_new_text(NewText *written, const char *text);

// Sets `text`, `whole_text` and `trouble`.
void read_parts(Arena *arena, GMimeMessage *message, Incoming *incoming);

// Sets `origin`, given `from` and `subject`. For a bounce it also sets `diagnosis`, and adds the id
// of the returned message to `answers`.
void read_origin(Arena *arena, GMimeMessage *message, Incoming *incoming);

// A header's value as one line of valid UTF-8, with each run of white space made one space.
const char *one_line(Arena *arena, const char *text_or_null);
