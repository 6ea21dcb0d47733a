// The table: everything that anyone standing beside it could see.
//
// Every viewer's facts are a whole Battle, so nothing secret may be added to it. Secrets go in the
// State (turn.h), or better, stay in their sealed part until they are needed.
#pragma once

#include "base/codec.h"
#include "rules/full_thrust/design.h"
#include "rules/full_thrust/events.h"
#include "rules/ruleset.h"

enum {
    MOST_TURNS = 1000,
    FASTEST_START = 1000,
    FARTHEST_START = 10000, // mu
    // A ship this many mu out has left even a table with no edge. It keeps sums in range.
    DEEP_SPACE = 100000,
    MARKER_REACH = 6, // mu: of a salvo, a bolt's burst and a counter.
    ADFC_REACH = 6
};

typedef enum { WINDOW_PLOT, WINDOW_ALLOCATE, WINDOW_DEFEND, WINDOW_FIRE, WINDOW_COUNT } Window;

typedef struct {
    const char *name, *team;
    int side;                     // The first seat of its team.
    int initiative;               // Its place in this turn's order, from 0.
    bool automatic[WINDOW_COUNT]; // Its standing orders.
} Seat;

typedef enum { SHIP_ACTIVE, SHIP_DESTROYED, SHIP_WITHDRAWN } ShipStatus;

typedef struct {
    const char *name;
    int seat;
    Design design; // Its own copy, whose systems take its damage.
    ShipStatus status;
    Point at;
    int course, speed;
    int hull, armour; // Boxes left.
} Ship;

typedef enum { LOAD_HIDDEN, LOAD_SALVO, LOAD_PLASMA, LOAD_DECOY, LOAD_BROKEN } LoadKind;

typedef struct {
    LoadKind kind;
    int amount; // Salvos, or strength.
} Load;

// A launched salvo or bolt (M1, M2...), or a transmitter's counter (T1, T2...).
typedef struct {
    bool is_counter;
    int number;
    int seat, ship, system;
    Point at;
    Load load;
    int target; // A ship, or NONE.
    int kills;  // Missiles shot down, or strength shot off.
} Marker;

typedef struct {
    bool simultaneous_fire, half_blast, decoys;
    Point table; // Its width and height, or zero for no edge.
    int last_turn;
} Settings;

typedef struct {
    const char *title, *description;
    Settings settings;
    int turn;
    Window window;
    bool over;
    LIST(Seat) seats;
    LIST(Ship) ships;
    // Both last until the next plot is resolved, so that the turn just ended can still be told.
    LIST(Marker) markers;
    LIST(Event) events;
} Battle;

struct Facts {
    int viewer;
    Battle battle;
};

extern const char *const FT_WINDOW_NAMES[];
extern const char *const FT_STATUS_NAMES[];
extern const char *const FT_LOAD_NAMES[];
extern const Option FT_OPTIONS[];

bool ft_read_battle(const Scenario *scenario, Battle *battle);
void ft_code_battle(Codec *codec, Battle *battle);

bool ft_hostile(const Battle *battle, int seat, int other_seat);
bool ft_is_enemy(const Battle *battle, int seat, const Ship *ship); // And still in the fight.
bool ft_on_table(const Battle *battle, Point point);
bool ft_markers_in_play(const Battle *battle);

// The nearest enemy ship, the earlier of equals; or NULL.
const Ship *ft_nearest_enemy(const Battle *battle, int seat, Point from);

const System *ft_first_system(const Ship *ship, SystemKind kind);
int ft_count_ready(const Ship *ship, SystemKind kind, int turn);
int ft_thrust(const Ship *ship);
int ft_screen_level(const Ship *ship);
int ft_repair_parties(const Ship *ship);
int ft_boarding_factors(const Ship *ship);

const char *ft_marker_name(Arena *arena, const Marker *marker);
const char *ft_load_text(Arena *arena, Load load); // "2 salvos"
