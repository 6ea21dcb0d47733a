// The lines of a mail that are for the referee, and not for a unit.
#pragma once

#include "mail/inbound/exchange.h"

typedef enum {
    // These say what to do with the mail's orders, and have nothing to run.
    ROLE_END,
    ROLE_CHECK,
    ROLE_DRAFT,
    ROLE_READY,
    ROLE_CLEAR,

    ROLE_PLAYS, // For a seat by mail, in its window alone.
    ROLE_TALKS, // For a seat by mail, for a while after its window too.
    ROLE_SETS,  // Which mail comes.
    ROLE_ASKS   // Changes nothing.
} Role;

typedef struct {
    const char *word;
    const char *rest; // A pattern for what follows it, once folded.
    Role role;
    bool (*run)(Exchange *exchange, const char *argument, Error *error);
} MailCommand;

// NULL if the line is none.
const MailCommand *command_find(Arena *arena, const char *typed, const char *folded,
                                const char **argument);

// The command that a line is a slip for; or NULL.
const char *command_near(Arena *arena, const char *typed);

// questions.c
bool answer_help(Exchange *exchange, const char *argument, Error *error);
bool answer_status(Exchange *exchange, const char *argument, Error *error);
bool answer_report(Exchange *exchange, const char *argument, Error *error);
bool answer_orders(Exchange *exchange, const char *argument, Error *error);
bool answer_ship(Exchange *exchange, const char *argument, Error *error);

// The seat's stored orders as one text.
const char *mailed_text(Arena *arena, MailedOrders orders);
