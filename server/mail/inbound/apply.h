// A mail's lines, as they are being acted on.
#pragma once

#include "mail/inbound/classify.h"

typedef struct {
    Exchange *exchange;
    const Ruleset *rules;
    const Facts *facts;
    Lines lines;
    int roles; // A bit for each that some line has.
    int order_count;
    Remarks faults;
    bool is_ahead; // Its orders are for a window that has yet to open.
    Place place;
} Dealing;

static inline bool dealing_has(const Dealing *dealing, Role role)
{
    return dealing->roles & 1 << role;
}

// Checks and stores them. Returns what became of them, in a paragraph; or NULL if they were
// refused.
const char *dealing_take_orders(Dealing *dealing, Checked *checked, Error *error);
