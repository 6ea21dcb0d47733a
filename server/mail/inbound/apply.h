// What apply.c and apply_orders.c share: a mail's classified lines, while they are being applied.
#pragma once

#include "mail/inbound/classify.h"

typedef struct {
    Exchange *exchange;
    const Ruleset *rules;
    const Facts *facts;
    Lines lines;
    int roles; // A bit for each CommandRole among the mail's commands.
    int order_count;
    Remarks faults;
    bool is_ahead; // The orders are for a window that has yet to open.
    // The window that the orders are for.
    Place place;
} ParsedMail;

static inline bool parsed_has_role(const ParsedMail *parsed, CommandRole role)
{
    return parsed->roles & 1 << role;
}

// Checks the mail's orders and stores them. Returns a paragraph that tells the player what became
// of them, or NULL if they were refused.
const char *apply_orders(ParsedMail *parsed, Checked *checked, Error *error);
