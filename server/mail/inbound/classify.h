// Classifying each line of a player's mail as an order, a command or conversation.
#pragma once

#include "mail/inbound/commands.h"

typedef enum { LINE_BLANK, LINE_ORDER, LINE_COMMAND, LINE_TALK } LineKind;

typedef struct {
    LineKind kind;
    const char *text;
    const MailCommand *command;
    const char *argument; // As it was typed.
} Line;

// One item for each line of the text, so that faults can be given by line number. A line that a
// mail program wrapped is joined up in its first item, and the items for its other pieces are
// blank.
typedef LIST(Line) Lines;

// Classifies the lines up to any `end` command. `is_due` is true if the seat may give orders, in
// which case the rules are asked which lines they accept.
Lines lines_classify(Arena *arena, const char *text, const Ruleset *rules, const Facts *facts,
                     const Report *report, bool is_due);

// The text with every line but the orders blanked, which keeps the line numbers.
const char *lines_orders(Arena *arena, Lines lines);
