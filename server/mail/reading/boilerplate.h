// Knowing the lines that mail programs add, in any language, from those that people write.
#pragma once

#include "mail/reading/line.h"

bool has_quote_mark(Line line);

// Whether a quote's own heading begins at this line: "-----Original Message-----", or a block such
// as From, Sent and Subject. It looks at the lines below.
bool begins_quote_heading(Line line);

// "On Friday, Ann wrote:", with a date and a sender, so that it needs no quote after it to be
// known.
bool is_full_attribution(Line line);

// Where the line that introduces a quote begins, if `above` ends with one; else `above.end`. It may
// be an attribution, wrapped or not, or a ruled line.
const char *introduction_in(Line above);

bool is_signature_divider(Line line);
bool is_program_footer(Line line); // "Sent from my phone".
