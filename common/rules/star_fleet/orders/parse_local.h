// Shared by the files that read orders, and by nothing else.
#pragma once

#include "rules/names.h"
#include "rules/star_fleet/orders/parse.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Names ships, own_ships;
    ParsedOrders parsed;
    int orders_read;

    // The order in hand.
    int line;
    Words words;
    const Ship *ship;
    bool for_all;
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
} Keyword;

// Each ends with a NULL word.
extern const Keyword SF_ENERGY_KEYWORDS[];
extern const Keyword SF_PLOT_KEYWORDS[];

bool sf_parse_launch(Parser *parser, Order *order);
bool sf_parse_fire(Parser *parser, Order *order); // With amount 1, as a bolt.
bool sf_parse_hold(Parser *parser, Order *order);
bool sf_parse_move(Parser *parser, Order *order);
bool sf_parse_turn(Parser *parser, Order *order);

// Once every line is read: rejects those that are legal alone but not together.
void sf_check_forms(Parser *parser);
void sf_check_arming(Parser *parser);

// Refuses an order that contradicts an earlier one, unless it is for "all", which gives way.
bool sf_add_order(Parser *parser, const Order *order);

#define TAKE_ANY(parser, ...)                                                                      \
    (words_take_one_of(&(parser)->words, texts_of(CHOICES(__VA_ARGS__))) != NONE)

bool sf_expect_end(Parser *parser);

// `example` shows the whole order.
bool sf_take_amount(Parser *parser, int *amount, const char *example);
bool sf_take_impulse(Parser *parser, int *impulse); // "12" or "3.12"
bool sf_take_shield(Parser *parser, int *shield);

typedef struct {
    Numbers listed; // In the order given.
    WeaponSet set;
    WeaponSet
        named;     // One by one. The rest came with "all" or the like, which means those that can.
    bool is_group; // There was such a word.
} WeaponList;

// Takes as many as there are, which may be none.
bool sf_take_weapons(Parser *parser, WeaponList *weapons);

bool sf_take_target(Parser *parser, Target *target);

// Where there is one enemy ship, an order need not name it.
bool sf_assume_target(Parser *parser, Order *order);

// Takes a word that is special to one verb. False if there is none.
typedef bool Modifier(Parser *parser, Order *order);

// Takes "at", "on", "when" and "within" in any order, to the end. `modifier` may be NULL.
bool sf_take_clauses(Parser *parser, Order *order, Modifier *modifier);
