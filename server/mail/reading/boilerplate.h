// Recognises the lines that mail programs add to a reply, in many languages: quote marks, quote
// headings, attributions and footers. An attribution is a line such as "On Friday, Ann wrote:".
#pragma once

#include "mail/reading/line.h"

// True if the line begins with ">" as a quote mark.
bool has_quote_mark(Line line);

// True if a quote's heading begins at this line: "-----Original Message-----", or a block of fields
// such as From, Sent and Subject. It reads the lines below too.
bool begins_quote_heading(Line line);

// True if the line is surely an attribution, even with no quote after it: it has a date, has a
// sender or a word for "wrote", and ends with a colon.
bool is_full_attribution(Line line);

// `above` is the text above a quote. If it ends with an attribution, which may be wrapped, or with
// a ruled line, returns where that starts. Otherwise returns `above.end`.
const char *introduction_in(Line above);

bool is_signature_divider(Line line); // "--" on a line of its own.
bool is_program_footer(Line line);    // "Sent from my phone".
