// Shared by the files that read orders, and by nothing else.
#pragma once

#include "rules/addressing.h"
#include "rules/star_fleet/orders/parse.h"
#include "rules/star_fleet/play/targeting.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Roster roster;
    ParsedOrders parsed;
    int orders_read;

    // The order that is being read.
    int line;
    Words words;
    const Ship *ship; // NULL if it names none.
    bool for_all;     // It is addressed to "all", or to no ship.
    Error error;
} Parser;

#define parser_fail(parser, ...) fail(&(parser)->error, __VA_ARGS__)

// A word that begins an order. `parse` reads the rest into an order that has `verb` and `amount`
// filled in, and adds it.
typedef struct {
    const char *word;
    bool (*parse)(Parser *parser, Order *order);
    Verb verb;
    int amount;
    int since; // For a new word for an old verb, the revision that brought it; otherwise 0.
} Keyword;

// Each ends with a NULL word.
extern const Keyword SF_ENERGY_KEYWORDS[];
extern const Keyword SF_PLOT_KEYWORDS[];

bool sf_parse_launch(Parser *parser, Order *order);
bool sf_parse_fire(Parser *parser, Order *order); // With amount 1, as a bolt.
bool sf_parse_hold(Parser *parser, Order *order);
bool sf_parse_move(Parser *parser, Order *order);
bool sf_parse_turn(Parser *parser, Order *order);

// Once every line is read, these reject lines that are legal alone but not together: a form that
// does not add up, and a shot from a tube that no reserve power arms.
void sf_check_forms(Parser *parser);
void sf_check_arming(Parser *parser);

// Adds an order to those that have been read. It is refused if it contradicts an earlier one, but
// an order for "all" just gives way to a ship's own.
bool sf_add_order(Parser *parser, const Order *order);

// Takes the next word if it is any of these, and says whether it did.
#define TAKE_ANY(parser, ...)                                                                      \
    (words_take_one_of(&(parser)->words, texts_of(CHOICES(__VA_ARGS__))) != NONE)

// These and the rest return false with the fault in `parser->error`.
bool sf_expect_end(Parser *parser);

// `example` shows the whole order, for the fault.
bool sf_take_amount(Parser *parser, int *amount, const char *example);
bool sf_take_impulse(Parser *parser, int *impulse); // "12" or "3.12"
bool sf_take_shield(Parser *parser, int *shield);

typedef struct {
    Numbers listed; // In the order given.
    WeaponSet set;
    WeaponSet named; // Those that were given one by one.
    bool is_group;   // The rest came with a word such as "all", which means those that can be used.
} WeaponList;

// Takes as many weapons as are named, which may be none.
bool sf_take_weapons(Parser *parser, WeaponList *weapons);

bool sf_take_target(Parser *parser, Target *target);

// Gives an order with no target the one enemy ship. It fails if there are several.
bool sf_assume_target(Parser *parser, Order *order);

// Takes a word that is special to one verb. False if there is none.
typedef bool Modifier(Parser *parser, Order *order);

// Takes "at", "on", "when" and "within" in any order, to the end. `modifier` may be NULL.
bool sf_take_clauses(Parser *parser, Order *order, Modifier *modifier);
