// The table: everything that anyone standing beside it could see.
//
// Every viewer's facts are a whole Battle, so nothing secret may be added to it. Secrets go in the
// State (turn.h), or better, stay in their sealed part until they are needed.
#pragma once

#include "base/codec.h"
#include "rules/full_thrust/design/design.h"
#include "rules/full_thrust/state/events.h"
#include "rules/ruleset.h"

enum {
    MOST_TURNS = 1000,
    NEVER = MOST_TURNS + 9, // As a turn.
    FASTEST_START = 1000,
    FARTHEST_START = 10000, // mu
    // A ship this many mu out has left even a table with no edge. It keeps sums in range.
    DEEP_SPACE = 100000,
    // In any one place. A fight throws dice by the square of it.
    MOST_FACTORS = 400,
    MOST_CARGO = 100000,
    MOST_POINTS = 1000000 // For a budget, a site or a MASS of cargo.
};

// A turn has the first four. The muster comes once, in turn 0.
typedef enum { WINDOW_PLOT, WINDOW_ALLOCATE, WINDOW_DEFEND, WINDOW_FIRE, WINDOW_MUSTER } Window;

enum { WINDOW_COUNT = WINDOW_MUSTER };

typedef struct {
    const char *name, *team;
    int side;                     // The first seat of its team.
    int initiative;               // Its place in this turn's order, from 0.
    bool automatic[WINDOW_COUNT]; // Its standing orders.
    int budget;                   // If it musters its fleet, which it places between these corners.
    Point zone_low, zone_high;
    int cargo_at_start;
    SeatSet truces; // Only a campaign has them, and it saves them itself.
} Seat;

typedef enum {
    SHIP_ACTIVE,
    SHIP_AWAITED, // It has yet to arrive by FTL.
    SHIP_DOCKED,  // A craft in its parent's hangar.
    // From here on it is lost to its side.
    SHIP_DESTROYED,
    SHIP_WITHDRAWN,
    SHIP_JUMPED,
    SHIP_SURRENDERED,
    SHIP_HULK
} ShipStatus;

typedef struct {
    const char *name;
    int seat, first_seat;
    Design design; // Its own copy, whose systems take its damage.
    ShipStatus status;
    Point at;
    int facing, speed;
    Point drift; // In vector movement, where a turn's coasting takes it. Otherwise it goes as it
                 // faces.
    bool inverted;
    int hull, armour; // Boxes left.

    int arrives;        // The turn of its FTL entry.
    int parent, hangar; // For a craft; else NONE.
    int cargo;
    int factors_gained; // Or, if negative, sent away or killed.
    bool prize_crewed;  // Its own crew is gone, and only the factors gained defend it.
    int captor;         // The seat that it passes to at turn end, or NONE.
    bool warming_up;    // Its FTL drive.

    // For this turn alone.
    bool sweeping, manoeuvred, transmitted;
} Ship;

typedef enum {
    MISSION_NONE,
    MISSION_SCREEN,
    MISSION_STRIKE,
    MISSION_INTERCEPT,
    MISSION_LAND
} Mission;

// Fighters in flight. One that is not flying is only a name, kept for those still in its bay.
typedef struct {
    int seat, ship, bay;
    int split; // 0, or 1 and up for a further group from the same bay.
    int count; // 0 unless it is flying.
    Point at;
    int endurance;
    bool torpedoes_spent;
    Mission mission;
    int mission_target; // A ship, or a group to intercept.

    // For this turn alone.
    bool pinned;  // It was transmitted, and makes no move.
    bool unready; // And no attack, unless by SMITE.
    bool launched, fought;
    int target; // The ship that it attacks, or NONE.
} Group;

typedef enum {
    LOAD_HIDDEN,
    LOAD_SALVO,
    LOAD_PLASMA,
    LOAD_BOARDERS,
    LOAD_FIGHTERS,
    LOAD_DECOY,
    LOAD_BROKEN,
    // These never go under a counter.
    LOAD_CRAFT,
    LOAD_MINES,
    LOAD_TROOPS,
    LOAD_CARGO,
    LOAD_PARTY
} LoadKind;

typedef struct {
    LoadKind kind;
    int amount; // Salvos, strength, factors, fighters, mines or MASS.
    int source; // The bay or group of fighters, the craft, or the party adrift.
} Load;

// A launched salvo or bolt (M1, M2...), or a transmitter's counter (T1, T2...).
typedef struct {
    bool is_counter;
    int number;
    int seat, ship, system;
    Point at;
    Load load;
    int target; // A ship, or NONE.
    int kills;  // Missiles or boarders shot down, or strength shot off.
    int group;  // The fighters that were under it, or NONE.
} Marker;

typedef struct {
    int seat;
    Point at;
    int live_turn;
} Mine;

typedef struct {
    const char *name;
    Point at;
    int radius;
} Planet;

typedef struct {
    const char *name;
    int planet;
    Point at;
    bool dry;
    int seat; // Or NONE.
    int garrison, cargo, points;
} Site;

// Boarders adrift (A1, A2...). It has no factors once they are all received.
typedef struct {
    int seat;
    Point at;
    int factors;
} Party;

// Boarders or troops who have arrived, and will fight in phase 8.
typedef struct {
    int seat, factors;
    int target, site; // One of them; the other is NONE.
    int home;         // The ship that they can fall back to, or NONE.
} Assault;

typedef enum { SCREENS_BLOCK, SCREENS_ROLL, SCREENS_IGNORE } TransporterScreens;

enum { SCORE_SHIPS = 1, SCORE_SITES = 2, SCORE_CARGO = 4 };

typedef struct {
    bool vector, simultaneous_fire, core_systems, strike_colours;
    bool half_blast, decoys, board_drifting, counter_fighters_attack, smite_outbound;
    TransporterScreens transporter_screens;
    Point table; // Its width and height, or zero for no edge.
    int last_turn;
    int scored; // With none named, the last side present wins, and ships settle the rest.
    int cargo_points;
} Settings;

typedef struct {
    const char *title, *description;
    Settings settings;
    int turn;
    Window window;
    bool over;
    LIST(Seat) seats;
    LIST(Design) designs; // On offer, during the muster.
    LIST(Ship) ships;
    LIST(Group) groups;
    LIST(Mine) mines;
    LIST(Planet) planets;
    LIST(Site) sites;
    LIST(Party) parties;
    // These last until the next plot is resolved, so that the turn just ended can still be told.
    LIST(Marker) markers;
    LIST(Assault) assaults;
    LIST(Event) events;
} Battle;

struct Facts {
    int viewer;
    Battle battle;
};

extern const char *const FT_WINDOW_NAMES[];
extern const char *const FT_STATUS_NAMES[];
extern const char *const FT_LOAD_NAMES[];
extern const char *const FT_MISSION_NAMES[];
extern const Option FT_OPTIONS[];

bool ft_read_battle(const Scenario *scenario, Battle *battle);
void ft_read_options(const Scenario *scenario, Settings *settings);
void ft_code_settings(Codec *codec, Settings *settings);
void ft_code_design(Codec *codec, Design *design);
void ft_code_battle(Codec *codec, Battle *battle);
void ft_code_ship(Codec *codec, const Battle *battle, Ship *ship);

// Adds a fresh ship, with its craft and a name for each bay's group. Give it its name, seat,
// design, place and speed, and `course` if it drifts another way than it faces. Returns its number.
int ft_commission(Arena *arena, Battle *battle, Ship ship, int course);

// Sister ships have craft of one name, and seats muster in secret. The later gets a number.
void ft_make_names_unique(Arena *arena, Battle *battle);

static inline bool ft_hostile(const Battle *battle, int seat, int other_seat)
{
    const Seat *one = &battle->seats.items[seat];
    return one->side != battle->seats.items[other_seat].side &&
           !(one->truces & seat_bit(other_seat));
}

// On the table, and not a prize that waits to be handed over.
static inline bool ft_in_action(const Ship *ship)
{
    return ship->status == SHIP_ACTIVE && ship->captor == NONE;
}

static inline bool ft_is_enemy(const Battle *battle, int seat, const Ship *ship)
{
    return ft_in_action(ship) && ft_hostile(battle, seat, ship->seat);
}

static inline bool ft_is_enemy_group(const Battle *battle, int seat, const Group *group)
{
    return group->count > 0 && ft_hostile(battle, seat, group->seat);
}

bool ft_holds_site(const Battle *battle, int seat, const Site *site); // Or an ally does.
bool ft_on_table(const Battle *battle, Point point);
bool ft_markers_in_play(const Battle *battle);

// In mu: how near its target a salvo or counter must be, and how far a bolt bursts.
int ft_target_reach(const Battle *battle);
int ft_burst_reach(const Battle *battle);

// The planet that lies between two points, or NULL. One that holds either of them hides nothing.
const Planet *ft_planet_between(const Battle *battle, Point a, Point b);
const Planet *ft_planet_at(const Battle *battle, Point point);

// The nearest enemy ship, the earlier of equals; or NULL.
const Ship *ft_nearest_enemy(const Battle *battle, int seat, Point from);

const char *ft_marker_name(Arena *arena, const Marker *marker);
const char *ft_group_name(Arena *arena, const Battle *battle, const Group *group);
const char *ft_load_text(Arena *arena, Load load); // "2 salvos"

// How a ship stands: ship.c.
const System *ft_first_system(const Ship *ship, SystemKind kind);
int ft_count_ready(const Ship *ship, SystemKind kind, int turn);
int ft_thrust(const Ship *ship);
int ft_screen_level(const Ship *ship);
int ft_repair_parties(const Ship *ship);
int ft_boarding_factors(const Ship *ship);
void ft_change_factors(Ship *ship, int change);
int ft_hold_space(const Ship *ship, HoldKind kind); // MASS, in the parts that are not lost.
Arcs ft_mount_arcs(const Ship *ship, const System *mount);

// In action, and with a bridge.
bool ft_in_control(const Ship *ship);
// And not sweeping mines, warming up to jump, or just transmitted.
bool ft_may_attack(const Ship *ship);

// A copy whose stores can be spent without touching the original's.
Ship ft_scratch_ship(Arena *arena, const Ship *ship);
