// Reading a week's orders. Each is carried out as it is read, on a copy of the seat's Power.
#pragma once

#include "rules/campaign/orders/orders.h"
#include "rules/names.h"

typedef struct {
    Arena *arena;
    const War *war;
    int seat;
    Fold *fold;
    OrderResult *result;
    Power *power; // The copy that the orders change.

    const OrderLine *line;
    Words words; // What follows the verb.
    WeekOrderKind kind;
    const char *subject;
    Error error;
} Parser;

#define parser_fail(parser, ...) fail(&(parser)->error, __VA_ARGS__)

// Notes an order that has been carried out, and returns true.
bool war_accept_order(Parser *parser, const char *comment, const char *pattern, ...)
    PRINTF_LIKE(3, 4);

// True if the words begin with a verb.
bool war_sees_verb(const Parser *parser, Words words);

// parse_names.c

// The lists in which a name can be looked up.
typedef enum { OF_STARS, OF_SEATS, OF_FORCES, OF_SHIPS, OF_BLUEPRINTS, OF_BUILDS } NameList;

// The ship with that number in OF_SHIPS, which runs through all the forces in turn; and its force.
Vessel *war_numbered_ship(Power *power, int number, Force **force);

// Takes a name from the parser's words, or else finds the one that the line is addressed to.
bool war_take_name(Parser *parser, NameList list, int *number);
bool war_addressee(Parser *parser, NameList list, int *number);
bool war_is_for_all(const OrderLine *line);
bool war_is_addressed_in_full(const Parser *parser, const char *name);
bool war_expect_end(Parser *parser);

// The rest of the order, as a name that nothing else has. With no words it is `otherwise`.
const char *war_take_new_name(Parser *parser, NameUse use, const char *otherwise);

// Each reads what follows its verb, and carries the order out. These are in parse_forces.c.
bool war_parse_move(Parser *parser, Force *force);
bool war_parse_hold(Parser *parser, Force *force);
bool war_parse_stance(Parser *parser, Force *force);
bool war_parse_auto(Parser *parser, Force *force);
bool war_parse_ask(Parser *parser, Force *force);
bool war_parse_detach(Parser *parser, Force *force);
bool war_parse_join(Parser *parser, Force *force);

// parse_yards.c
bool war_parse_design(Parser *parser);
bool war_parse_build(Parser *parser);
bool war_parse_cancel(Parser *parser);
bool war_parse_repair(Parser *parser);
bool war_parse_scuttle(Parser *parser);

// parse_treaties.c
bool war_parse_truce(Parser *parser);
bool war_parse_war(Parser *parser);
bool war_parse_give(Parser *parser);

// Takes points from the treasury, if it has them. `what` is "a Shrike" or the like.
bool war_pay(Parser *parser, int points, const char *what);
