// Sorting what a player wrote into orders, commands and mere talk.
#pragma once

#include "mail/inbound/commands.h"

typedef enum { LINE_BLANK, LINE_ORDER, LINE_COMMAND, LINE_TALK } LineKind;

typedef struct {
    LineKind kind;
    const char *text;
    const MailCommand *command;
    const char *argument; // As it was typed.
} Line;

// By their numbers in the text, from 1. One that a mail program had wrapped is whole again, and
// leaves a blank.
typedef LIST(Line) Lines;

// They stop at `end`.
Lines lines_sort(Arena *arena, const char *text, const Ruleset *rules, const Facts *facts,
                 const Report *report, bool is_due);

// The orders alone, each on its own line still.
const char *lines_orders(Arena *arena, Lines lines);
