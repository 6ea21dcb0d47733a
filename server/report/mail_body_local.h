// What the plain text and HTML layouts of a mail's body share.
#pragma once

#include "report/mail_body.h"

#define LINK_WORDS "Open the game"
#define HOW_TO_REPLY "Reply, copy these lines above the quoted mail, and edit them there:"

// True if a passage has no lines, or only a table's header row. Do not use it on record sheets,
// where a heading alone may say that a ship is lost.
static inline bool passage_is_empty(const Passage *passage)
{
    return passage->lines.count <= passage->is_table;
}
