// Shared by the files that read orders, and by nothing else.
#pragma once

#include "rules/full_thrust/orders.h"
#include "rules/names.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Source source;
    Orders *orders;
    Names ships, own_ships;
    Names *systems; // For each ship, once it is needed.

    // The order in hand.
    int line;
    Words words;
    const Ship *ship;
    bool for_all; // Such an order gives way to one that names the ship.
    Error error;
} Parser;

#define parser_fail(parser, ...) fail(&(parser)->error, __VA_ARGS__)

// Each reads what follows its verb, and adds the order.
bool ft_parse_move(Parser *parser);
bool ft_parse_launch(Parser *parser);
bool ft_parse_transmit(Parser *parser);
bool ft_parse_load(Parser *parser);
bool ft_parse_aim(Parser *parser);
bool ft_parse_attack(Parser *parser, Words unit);
bool ft_parse_defend(Parser *parser);
bool ft_parse_fire(Parser *parser);
bool ft_parse_repair(Parser *parser);

// Reads a movement order for any ship, and judges it.
bool ft_take_move(Parser *parser, const Ship *ship, Move *move);
bool ft_take_point(Parser *parser, Point *point);

// Whether orders for that window may be given now.
bool ft_parser_in_window(Parser *parser, Window window);

// Whether the table already stands as it will when that window's orders take effect.
bool ft_parser_can_judge(const Parser *parser, Window window);

int ft_parser_ship(const Parser *parser);
ShipOrders *ft_parser_orders(const Parser *parser);
const System *ft_parser_system(const Parser *parser, int mount);

// The earlier order that this one would contradict, or NULL.
const Order *ft_parser_clash(const Parser *parser, const Order *order);
bool ft_parser_add(Parser *parser, Order order);

bool ft_expect_word(Parser *parser, const char *word, const char *example);
bool ft_expect_end(Parser *parser);
bool ft_expect_ready(Parser *parser, int mount);

// NONE, with the words left alone, if they do not begin with one of the ship's ids.
int ft_take_system_if_any(Parser *parser, const Ship *ship);

bool ft_parser_sees_system(Parser *parser);

// Takes an id. `what` says what `fits` accepts; with a NULL `fits`, any system does.
bool ft_take_system(Parser *parser, const Ship *ship, bool (*fits)(const System *),
                    const char *what, int *mount);

// Takes ids up to the end or the word `until`.
bool ft_take_mounts(Parser *parser, bool (*fits)(const System *), const char *what,
                    const char *until, Numbers *mounts);

// "Brigand drive, else Corsair, else nearest".
bool ft_take_targets(Parser *parser, Window window, bool with_systems, Targets *targets);
bool ft_take_marker_name(Words *words, MarkerName *name);
