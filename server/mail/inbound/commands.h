// Mail commands: lines such as "ready" or "extend 2 days", which are for the referee and not a
// unit.
#pragma once

#include "mail/inbound/exchange.h"

typedef enum {
    // These say what to do with the mail's orders, and have nothing to run.
    ROLE_END,
    ROLE_CHECK,
    ROLE_DRAFT,
    ROLE_READY,
    ROLE_CLEAR,

    ROLE_PLAYS, // Only for a seat that plays by mail, in reply to the open window.
    ROLE_TALKS, // Likewise, but also allowed for a while after that window closes.
    ROLE_SETS,  // Changes the correspondent's mail settings.
    ROLE_ASKS   // Asks for information, and changes nothing.
} CommandRole;

typedef struct {
    const char *word;
    const char *rest; // A regular expression for the rest of the folded line.
    CommandRole role;
    bool (*run)(Exchange *exchange, const char *argument, Error *error);
} MailCommand;

// The command on a line, or NULL. `argument` is set to the text after its first word, as typed.
const MailCommand *command_find(Arena *arena, const char *typed, const char *folded,
                                const char **argument);

// The command that a line seems to be a misspelling of, or NULL.
const char *command_near(Arena *arena, const char *typed);

// The commands with ROLE_ASKS, in questions.c.
bool answer_help(Exchange *exchange, const char *argument, Error *error);
bool answer_status(Exchange *exchange, const char *argument, Error *error);
bool answer_report(Exchange *exchange, const char *argument, Error *error);
bool answer_orders(Exchange *exchange, const char *argument, Error *error);
bool answer_ship(Exchange *exchange, const char *argument, Error *error);

// The seat's stored orders as one text.
const char *mailed_text(Arena *arena, MailedOrders orders);
