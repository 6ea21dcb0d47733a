// A battle: everything that someone standing beside the table could see.
//
// Every viewer's facts hold a whole Battle, so nothing secret may be added to it. Secrets go in the
// BattleState (state.h), or better, stay in their sealed part until they are needed.
//
// Every enum here is append-only, since its numbers are hashed into ledgers. codec.c has the bytes.
#pragma once

#include "base/codec.h"
#include "rules/full_thrust/design/design.h"
#include "rules/full_thrust/state/events.h"
#include "rules/full_thrust/state/windows.h"
#include "rules/ruleset.h"

enum {
    MOST_TURNS = 1000,
    NEVER = MOST_TURNS + 9, // A turn that no battle reaches.
    FASTEST_START = 1000,
    FARTHEST_START = 10000, // mu
    // A ship this many mu from the centre has left even a table with no edge. The limit keeps sums
    // of coordinates from overflowing.
    DEEP_SPACE = 100000,
    // Boarding factors in any one place. The dice of a fight grow with the square of this.
    MOST_FACTORS = 400,
    MOST_CARGO = 100000,
    MOST_POINTS = 1000000 // For a budget, a site or a MASS of cargo.
};

typedef struct {
    const char *name, *team;
    int side;                     // The first seat of its team.
    int initiative;               // Its place in this turn's order, from 0.
    bool automatic[WINDOW_COUNT]; // Its standing orders: the windows in which it is not asked.
    int budget;                   // Points to muster a fleet with, or 0.
    Point zone_low, zone_high;    // It places a mustered fleet between these corners.
    int cargo_at_start;
    SeatSet truces; // Only in a campaign. They are saved with the war's bytes.
} Seat;

typedef enum {
    SHIP_ACTIVE,
    SHIP_AWAITED, // It has yet to arrive by FTL.
    SHIP_DOCKED,  // A craft in its parent's hangar.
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
    Point drift; // In vector movement, how far it coasts in a turn.
    bool inverted;
    int hull, armour; // Boxes left.

    int arrives;        // The turn of its FTL entry.
    int parent, hangar; // For a craft; else NONE.
    int cargo;
    int factors_gained; // Or, if negative, sent away or killed.
    bool prize_crewed;  // Its own crew is gone, and only the factors gained defend it.
    int captor;         // The seat that it passes to at turn end, or NONE.
    bool warming_up;    // Its FTL drive is, and so it jumps next turn.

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

// A group of fighters. One that is not flying is only a name, kept for the fighters in its bay.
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
    bool unready; // It was transmitted other than by SMITE, and makes no attack.
    bool launched, fought;
    int target; // The ship that it attacks, or NONE.
} Group;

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

// A party of boarders adrift (A1, A2...). It stays listed, with no factors, once all are gone.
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

// The scenario's options and terms.
typedef struct Settings {
    bool vector, simultaneous_fire, core_systems, strike_colours;
    bool half_blast, decoys, board_drifting, counter_fighters_attack, smite_outbound;
    TransporterScreens transporter_screens;
    Point table; // Its width and height, or zero for no edge.
    int last_turn;
    // SCORE_ bits. With none, the last side present wins, or else the best score for ships.
    int scored;
    int cargo_points;
} Settings;

typedef struct {
    int revision; // Of the rules; see design/revisions.h. It is not in the saved bytes.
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
    // These last until the next plot is resolved, so that the turn just ended can still be
    // narrated.
    LIST(Marker) markers;
    LIST(Assault) assaults;
    LIST(Event) events;
} Battle;

// What one viewer knows. It is the Facts of this ruleset.
typedef struct {
    int viewer; // A seat, or SPECTATOR.
    Battle battle;
} BattleFacts;

// The names of those enums in orders and views. Each list ends with NULL.
extern const char *const FT_WINDOW_NAMES[];
extern const char *const FT_STATUS_NAMES[];
extern const char *const FT_LOAD_NAMES[];
extern const char *const FT_MISSION_NAMES[];

// Sets up a battle from its scenario. False if that is at fault; its source's Error says why.
bool ft_read_battle(const Scenario *scenario, Battle *battle);
// Sets those settings that come from the scenario's options.
void ft_read_options(const Scenario *scenario, Settings *settings);

// Adds a fresh ship, with its craft and a name for each bay's group. Give it its name, seat,
// design, place and speed, and `course` if it drifts another way than it faces. Returns its number.
int ft_place_ship(Arena *arena, Battle *battle, Ship ship, int course);

// Puts a number after each ship name that repeats an earlier one. Names can repeat because sister
// ships carry craft of the same name, and because seats muster in secret.
void ft_make_names_unique(Arena *arena, Battle *battle);

static inline bool ft_hostile(const Battle *battle, int seat, int other_seat)
{
    const Seat *one = &battle->seats.items[seat];
    return one->side != battle->seats.items[other_seat].side &&
           !(one->truces & seat_bit(other_seat));
}

// True if the ship has left the battle for good.
static inline bool ft_is_gone(const Ship *ship)
{
    return ship->status != SHIP_ACTIVE && ship->status != SHIP_AWAITED &&
           ship->status != SHIP_DOCKED;
}

// True if the ship is on the table, and is not a prize that waits to be handed over.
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

// True if the seat or an ally holds the site.
bool ft_holds_site(const Battle *battle, int seat, const Site *site);
bool ft_on_table(const Battle *battle, Point point);
// False once the turn is over, when its markers are kept only for the narration.
bool ft_markers_in_play(const Battle *battle);

// In mu: how near its target a salvo or counter must be, and how far a bolt bursts.
int ft_target_reach(const Battle *battle);
int ft_burst_reach(const Battle *battle);

// The planet that lies between two points, or NULL. One that holds either of them hides nothing.
const Planet *ft_planet_between(const Battle *battle, Point a, Point b);
const Planet *ft_planet_at(const Battle *battle, Point point);

// The nearest enemy ship, or NULL. Of two as near, the one listed first.
const Ship *ft_nearest_enemy(const Battle *battle, int seat, Point from);

const char *ft_marker_name(Arena *arena, const Marker *marker);
const char *ft_group_name(Arena *arena, const Battle *battle, const Group *group);
const char *ft_load_text(Arena *arena, Load load); // "2 salvos"

// The condition of a ship: ship.c.

// NULL if it has none of that kind.
const System *ft_first_system(const Ship *ship, SystemKind kind);
int ft_count_ready(const Ship *ship, SystemKind kind, int turn);
int ft_thrust(const Ship *ship);
int ft_screen_level(const Ship *ship);
int ft_repair_parties(const Ship *ship);
int ft_boarding_factors(const Ship *ship);
void ft_change_factors(Ship *ship, int change);
int ft_hold_space(const Ship *ship, HoldKind kind); // MASS, in the parts that are not lost.
// The arcs that the mount covers now, which are mirrored if the ship has rolled.
Arcs ft_mount_arcs(const Ship *ship, const System *mount);

// True if the ship is in action, and has not lost its bridge.
bool ft_in_control(const Ship *ship);
// True if it is in control, and is not sweeping mines, warming up to jump, or just transmitted.
bool ft_may_attack(const Ship *ship);

// A copy whose stores can be spent without touching the original's.
Ship ft_copy_ship(Arena *arena, const Ship *ship);
