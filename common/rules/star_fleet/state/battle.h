// A whole battle. Whatever only one seat may know is gathered in members named `secrets`, which are
// left zeroed in everyone else's facts.
#pragma once

#include "rules/ruleset.h"
#include "rules/star_fleet/design/revisions.h"
#include "rules/star_fleet/state/events.h"
#include "rules/star_fleet/state/ship.h"

enum { MOST_TURNS = 200 };

// The kinds of window in which orders are given. The numbers are saved and hashed, and are also the
// ranks of the windows within a turn.
typedef enum { WINDOW_ENERGY, WINDOW_PLOT, WINDOW_BREAK } Window;

extern const char *const SF_WINDOW_NAMES[]; // Ends with NULL.

// What the scenario and its options have fixed for the whole battle.
typedef struct {
    PlasmaOptions plasma;
    int breaks; // How many each seat may call in a turn.
    int period; // Impulses between the breaks that nobody asks for.
    bool floating, nebula;
    int last_turn;
} Settings;

typedef struct {
    const char *name, *team;
    int side;           // The first seat of its team.
    bool waives_breaks; // It has ordered "standing break auto".
    struct {
        int breaks_used;       // In this turn.
        bool breaks_on_launch; // An enemy launch will break play, as it does unless the seat says
                               // not.
    } secrets;
} Seat;

// A plasma torpedo in flight.
typedef struct {
    int number;       // 1 is P1.
    int ship, target; // Who launched it, and at which ship.
    Counter counter;
    int flown; // Hexes.
    int first_strength, strength;
    int damage;              // From phasers.
    bool has_turned_sharply; // It has made its one high-energy turn.
    bool is_circling;        // Its last move brought it no nearer.
    bool is_point_blank;     // It was launched in its target's hex.
    Lock lock;
    struct {
        WeaponType type;
        Load load;
    } secrets;
} Torpedo;

// This is what the rest of the program knows as a State.
typedef struct {
    int revision; // Of the rules. It is not in the saved bytes: whoever loads them supplies it.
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
    bool mid_impulse; // That impulse's movement is done, and the rest of it is not.
    int broke_on;     // The impulse of this turn's last break.
    bool over;

    int events_turn; // The latest turn in which anything has happened, or 0.
    Events events;   // That turn's.
} Battle;

// A battle as one viewer knows it. This is what the rest of the program knows as Facts.
typedef struct {
    int viewer; // A seat, or SPECTATOR.
    Battle battle;
} BattleFacts;

// A copy that can be played on without touching the original. It has no events.
Battle sf_copy_battle(Arena *arena, const Battle *battle);

// A time counts impulses through the whole game. 0 is well before the game's first impulse.
int sf_now(const Battle *battle);
int sf_time_of(const Battle *battle, int impulse);

// The time in half impulses, since play can break after an impulse's movement as well as at its
// end.
int sf_half_impulses(const Battle *battle);

// The first impulse in which new orders can act. Movement in it may be over.
int sf_next_impulse(const Battle *battle);

// Where the open window comes in the game, and which seats must answer it.
Place sf_place(const Battle *battle);
SeatSet sf_seats_due(const Battle *battle);

// True if the two seats are on different sides.
bool sf_opposed(const Battle *battle, int seat, int other_seat);

// True if `other` is on another side, and still in play.
bool sf_is_enemy(const Battle *battle, const Ship *ship, const Ship *other);

// True if another side than the ship's launched the torpedo.
bool sf_is_hostile(const Battle *battle, const Ship *ship, const Torpedo *torpedo);

// The torpedo in flight that has that number, or NULL.
Torpedo *sf_torpedo(const Battle *battle, int number);
