// The state of the order parser, and the pieces that its files share. A function that returns false
// has put the reason in the parser's `error`.
#pragma once

#include "rules/addressing.h"
#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/play/defence.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Source source;
    Fold *fold;
    Orders *orders;
    Roster roster;
    Names sites, carriers;
    Names *systems; // For each ship, once it is needed.
    Threats threats;
    int orders_for_all;

    // The order that is being read.
    int line;
    Words words;
    const Ship *ship;
    const Group *group; // NULL if the order is for the ship itself.
    bool for_all, alone_on_line;
    Error error;
} Parser;

#define parser_fail(parser, ...) fail(&(parser)->error, __VA_ARGS__)

// The first word of an order for a ship or for a group.
typedef struct {
    const char *word;
    int window; // The window that it belongs to, or NONE if `parse` checks that itself.
    int since;  // The revision that brought it. Under an earlier one it is an unknown word.
    bool (*parse)(Parser *parser);
} Verb;

// Takes the next word if it is a verb of the battle's revision. `verbs` ends with a NULL word.
const Verb *ft_take_verb(Parser *parser, const Verb *verbs);
// Reads the rest of the order that a verb began.
bool ft_parse_verb(Parser *parser, const Verb *verb);
// Adds the verbs of the battle's revision to `words`, for a spelling hint.
Texts ft_verb_words(const Parser *parser, const Verb *verbs, Texts words);

// Each reads what follows its verb, and adds the order.
bool ft_parse_move(Parser *parser);
bool ft_parse_ram(Parser *parser);
bool ft_parse_board(Parser *parser);
bool ft_parse_ftl(Parser *parser);
bool ft_parse_surrender(Parser *parser);
bool ft_parse_lay(Parser *parser);
bool ft_parse_sweep(Parser *parser);
bool ft_parse_launch(Parser *parser);
bool ft_parse_transmit(Parser *parser);
bool ft_parse_receive(Parser *parser);
bool ft_parse_smite(Parser *parser);
bool ft_parse_load(Parser *parser);
bool ft_parse_aim(Parser *parser);
bool ft_parse_attack(Parser *parser, Words unit);
bool ft_parse_defend(Parser *parser);
bool ft_parse_fire(Parser *parser);
bool ft_parse_repair(Parser *parser);
bool ft_parse_abandon(Parser *parser);
bool ft_parse_group_order(Parser *parser);
bool ft_parse_muster(Parser *parser, const OrderLine *line);

bool ft_take_transmitter(Parser *parser, int *mount);
bool ft_expect_counter_from(Parser *parser, int mount);
bool ft_add_aim(Parser *parser, int mount);

// Once every line of a plot is read, drops those that are legal alone but not together.
void ft_check_plot(Parser *parser);

// Records the parser's error against a line, and takes back that line's orders.
void ft_reject_line(Parser *parser, int line);

// True if the next words look like a move.
bool ft_sees_move(const Parser *parser);
bool ft_take_point(Parser *parser, Point *point);

// Whether orders for that window may be given now.
bool ft_parser_in_window(Parser *parser, Window window);

// Whether the table already stands as it will when that window's orders take effect.
bool ft_parser_can_check(const Parser *parser, Window window);

// The number of the ship that is addressed, the orders of the addressed unit, and one of the ship's
// systems.
int ft_parser_ship(const Parser *parser);
UnitOrders *ft_parser_orders(const Parser *parser);
const System *ft_parser_system(const Parser *parser, int mount);
// A new order that uses one mount.
Order ft_order_for(Parser *parser, OrderKind kind, int mount);

// The earlier order that this one would contradict, or NULL.
const Order *ft_parser_clash(const Parser *parser, const Order *order);
// Adds the order to the addressed unit's, unless it contradicts an earlier one.
bool ft_parser_add(Parser *parser, Order order);

bool ft_expect_word(Parser *parser, const char *word, const char *example);
bool ft_expect_end(Parser *parser);
bool ft_expect_ready(Parser *parser, int mount);

// Fails unless the mount can place something at the point.
bool ft_expect_reach(Parser *parser, const System *mount, int range, Point point);

// Takes the id of one of the ship's systems. Returns NONE, and takes nothing, if there is none.
int ft_take_system_if_any(Parser *parser, const Ship *ship);
bool ft_parser_sees_system(Parser *parser);

// Takes an id. `what` says what `fits` accepts; with a NULL `fits`, any system does.
bool ft_take_system(Parser *parser, const Ship *ship, bool (*fits)(const System *),
                    const char *what, int *mount);

// Takes ids up to the end or the word `until`.
bool ft_take_mounts(Parser *parser, bool (*fits)(const System *), const char *what,
                    const char *until, Numbers *mounts);

// Takes "Ark/" and returns that ship, or NONE if the words are not a group's name.
int ft_take_carrier(Parser *parser, Words *words);
// Takes the "1" or "1b" that follows.
bool ft_take_bay_number(Parser *parser, Words *words, int carrier, int *group);

bool ft_take_ship(Parser *parser, int *ship);
bool ft_take_ship_or_group(Parser *parser, Target *target);

// What an order may name as its target.
typedef enum { AT_SHIPS, AT_SYSTEMS, AT_SHIPS_OR_GROUPS } Aim;

// Takes a list such as "Brigand drive, else Corsair, else nearest".
bool ft_take_targets(Parser *parser, Window window, Aim aim, Targets *targets);

// Takes a name such as T1 or M1.
bool ft_take_marker_name(Words *words, ThreatName *name);
