// The battle. Whatever only one seat may know is gathered under the name `secrets`, and is left
// zeroed in everyone else's facts.
#pragma once

#include "base/codec.h"
#include "rules/star_fleet/state/events.h"

enum { MOST_TURNS = 200, MOST_SPEED_CHANGES = 4, FIRST_CHANGE = 4, MOST_WARP_TACTICAL = 4 };

// In hexes: what erratic manoeuvres cost, and a straight run that meets any turn mode.
enum { ERRATIC_HEXES = 6, FREE_TO_TURN = 9 };

// In the order of SF_OPTIONS.
enum { OPTION_PLASMA_DIRECT, OPTION_CLOAK_AND_ECM };

extern const Option SF_OPTIONS[];
extern const char *const SF_WINDOW_NAMES[];

typedef struct {
    PlasmaOptions plasma;
    int breaks; // For each seat, in a turn.
    int period; // Impulses between the breaks that nobody asks for.
    bool floating, nebula;
    int last_turn;
} Settings;

typedef struct {
    const char *name, *team;
    int side;           // The first seat of its team.
    bool waives_breaks; // It has waived its breaks.
    struct {
        int breaks_used;
        bool breaks_on_launch; // For a launch, which breaks unless the seat says not.
    } secrets;
} Seat;

// Anything that sits in a hex.
typedef struct {
    Position at;
    int speed;
    Hex before; // Where it was before this impulse's movement.
    // Two in one hex face each other as they did before the later one came.
    Hex from;
    int arrived;
} Counter;

// A hold on a fully cloaked ship.
typedef struct {
    bool tested, held;
    int chance; // What the chance of it was made of, when last looked at.
} Lock;

enum { FULLY_CLOAKED = FULL_CLOAK_PENALTY + 1 };

typedef struct {
    bool running;
    int fade; // A step nearer to FULLY_CLOAKED on each impulse that it runs, else a step back to 0.
    bool trusts_ecm;                // While it fades, in place of the cloak's chart.
    bool switched_on, switched_off; // This turn.
    LIST(Lock) locks;               // One for each ship, if this one has a cloak.
} Cloak;

enum { MINIMUM_SHIELD = 5 };
enum { WEASEL_SPEED = 4, WEASEL_TURNS = 2, WEASEL_ECM = 6 };

typedef struct {
    bool is_out;
    Counter counter;
    int damage;
    int destroyed_at; // A time, or 0.
} Weasel;

// What is in a plasma tube, a photon tube or a disruptor.
typedef struct {
    WeaponType type;
    Load load;
    int turns;    // Of arming that have been paid.
    int overload; // Points added to a photon.
    int paid;     // Points toward a plasma torpedo's third turn, in this turn.
    bool must_fire;
    int pseudo; // The number of the tube's one pseudo-plasma, once it is launched.
} Charge;

typedef struct {
    int impulse, speed;
} SpeedChange;

typedef enum {
    USE_LIFE_SUPPORT,
    USE_FIRE_CONTROL,
    USE_SHIELDS,
    USE_PHASERS,
    USE_WEAPONS,
    USE_MOVEMENT,
    USE_ERRATIC,
    USE_ECM,
    USE_ECCM,
    USE_GENERAL,
    USE_REINFORCEMENT,
    USE_REPAIR,
    USE_CLOAK,
    USE_WEASEL,
    USE_RECHARGE,
    USES
} Use;

extern const char *const SF_USE_KEYS[];
extern const char *const SF_USE_TITLES[];

// An energy allocation form, added up.
typedef struct {
    int speed; // On impulse 1.
    int change_count;
    SpeedChange changes[MOST_SPEED_CHANGES];
    int tactical; // Turns bought for a ship at rest.
    bool minimum_shields;
    int reinforce[SHIELDS], repair[SHIELDS]; // In points.
    int weapons[MOST_TUBES];                 // In points.

    // All these are power.
    int warp, impulse, reactor, battery;
    int uses[USES];
} Form;

typedef struct {
    Form form;
    Charge charges[MOST_TUBES];
    int capacitor;                       // Power.
    int batteries;                       // Points.
    int weasel_turns;                    // Of charging, running.
    int general, reinforcement[SHIELDS]; // The damage that each can still take.
    int minimum_lost[SHIELDS];           // This turn, of the five boxes that minimum power raises.
    bool disengaging;
    Orders plot;
    Numbers losses; // Weapons, the first to be given up first.
} Secrets;

typedef enum { SHIP_ACTIVE, SHIP_CRIPPLED, SHIP_DISENGAGED, SHIP_DESTROYED } ShipStatus;

extern const char *const SF_STATUS_NAMES[];

enum { DEEDS = TEST_KINDS - TEST_LAUNCHED };

typedef struct {
    const char *name;
    int seat;
    const Design *design;
    int extras; // Points spent on top of its BPV.
    ShipStatus status;
    int left_on; // The turn in which it disengaged.

    Counter counter;
    int run;      // Hexes since it last turned.
    bool slipped; // Or has just stopped: either way it cannot sideslip yet.
    int tactical_turns;
    int stops_at; // The time of its last emergency stop, which may be yet to come.
    bool erratic, erratic_next;

    int shields[SHIELDS];
    int armour;
    int boxes[BOX_KINDS];
    int internals;
    WeaponSet intact;
    int used_at[MOST_WEAPONS]; // Times.
    int lost_at[MOST_TUBES];
    int torpedo_hits; // Taken, in the whole game.
    bool owes_best_tube;

    int ecm, eccm;
    bool locked_on; // Its sensors made this turn's roll.
    Cloak cloak;
    Weasel weasel;
    int weasels_used;
    int last_done[DEEDS]; // The last moment of each.

    Secrets secrets;
} Ship;

typedef struct {
    int number;
    int ship, target;
    Counter counter;
    int flown;
    int first_strength, strength;
    int damage; // From phasers.
    bool has_turned_sharply, is_circling, is_point_blank;
    Lock lock;
    struct {
        WeaponType type;
        Load load;
    } secrets;
} Torpedo;

typedef struct {
    const char *title, *description;
    Settings settings;
    LIST(Seat) seats;
    LIST(Design) designs;
    LIST(Ship) ships;
    LIST(Torpedo) torpedoes; // In flight.
    Hexes asteroids;
    int launched; // Torpedoes, in the whole game.

    int turn;
    Window window;
    int impulse;      // The last one begun, or 0.
    bool mid_impulse; // Its movement is done, and the rest is not.
    int broke_on;     // The impulse of this turn's last break.
    bool over;

    int events_turn;
    Events events; // That turn's.
} Battle;

struct State {
    Battle battle;
};

struct Facts {
    int viewer;
    Battle battle;
};

bool sf_read_battle(const Scenario *scenario, Battle *battle);

// Codes what one viewer may know, or with REFEREE all of it.
enum { REFEREE = -2 };
void sf_code_battle(Codec *codec, Battle *battle, int viewer);

// A copy that can be played on without touching the original. It has no events.
Battle sf_copy_battle(Arena *arena, const Battle *battle);

// A time counts impulses through the game, and 0 is long before it. A moment counts half impulses.
int sf_now(const Battle *battle);
int sf_time_of(const Battle *battle, int impulse);
int sf_half_impulses(const Battle *battle);

// The first impulse in which new orders can act. Movement in it may be over.
int sf_next_impulse(const Battle *battle);

Place sf_place(const Battle *battle);
SeatSet sf_seats_due(const Battle *battle);

// Undamaged and fully charged, with empty tubes.
Ship sf_new_ship(const Design *design);

bool sf_in_play(const Ship *ship);
bool sf_opposed(const Battle *battle, int seat, int other_seat);
bool sf_is_enemy(const Battle *battle, const Ship *ship, const Ship *other); // And in play.
Torpedo *sf_torpedo(const Battle *battle, int number);                       // NULL once gone.
bool sf_is_hostile(const Battle *battle, const Ship *ship, const Torpedo *torpedo);

// The number in the best box that is left on a track.
int sf_rating(const Ship *ship, Box track);
int sf_warp_boxes(const int *boxes);
int sf_capacitor_size(const Ship *ship);
int sf_shuttles(const Ship *ship);
int sf_top_speed(const Ship *ship); // By its engines alone.
int sf_ship_turn_mode(const Ship *ship);

bool sf_is_crippled(const Ship *ship);
bool sf_has_done(const Ship *ship, TestKind action, int since);

// Whether an emergency stop holds the ship still at that time.
bool sf_is_stopped(const Ship *ship, int time);

// These read secrets.
bool sf_pays_for(const Ship *ship, Use use);
bool sf_is_armed(const Charge *charge);
void sf_empty_tube(Charge *charge);
int sf_planned_speed(const Form *form, int impulse);
