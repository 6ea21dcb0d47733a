// Shared by the files that read orders, and by nothing else.
#pragma once

#include "rules/full_thrust/play/defence.h"
#include "rules/names.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Source source;
    Fold *fold;
    Orders *orders;
    Names ships, own_ships, sites, carriers;
    Names *systems; // For each ship, once it is needed.
    Threats threats;
    int orders_for_all;

    // The order in hand.
    int line;
    Words words;
    const Ship *ship;
    const Group *group; // NULL if the order is for the ship itself.
    bool for_all, alone_on_line;
    Error error;
} Parser;

#define parser_fail(parser, ...) fail(&(parser)->error, __VA_ARGS__)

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

// Once every line is read: drops those that are legal alone but not together.
void ft_settle_plot(Parser *parser);

// Records the parser's error against a line, and takes back that line's orders.
void ft_reject_line(Parser *parser, int line);

bool ft_sees_move(const Parser *parser);
bool ft_take_point(Parser *parser, Point *point);

// Whether orders for that window may be given now.
bool ft_parser_in_window(Parser *parser, Window window);

// Whether the table already stands as it will when that window's orders take effect.
bool ft_parser_can_judge(const Parser *parser, Window window);

int ft_parser_ship(const Parser *parser);
UnitOrders *ft_parser_orders(const Parser *parser);
const System *ft_parser_system(const Parser *parser, int mount);
Order ft_order_for(Parser *parser, OrderKind kind, int mount);

// The earlier order that this one would contradict, or NULL.
const Order *ft_parser_clash(const Parser *parser, const Order *order);
bool ft_parser_add(Parser *parser, Order order);

bool ft_expect_word(Parser *parser, const char *word, const char *example);
bool ft_expect_end(Parser *parser);
bool ft_expect_ready(Parser *parser, int mount);

// That the mount can place something at the point.
bool ft_expect_reach(Parser *parser, const System *mount, int range, Point point);

// NONE, with the words left alone, if they do not begin with one of the ship's ids.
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

typedef enum { AT_SHIPS, AT_SYSTEMS, AT_SHIPS_OR_GROUPS } Aim;

// "Brigand drive, else Corsair, else nearest".
bool ft_take_targets(Parser *parser, Window window, Aim aim, Targets *targets);

// T1, M1.
bool ft_take_marker_name(Words *words, ThreatName *name);
