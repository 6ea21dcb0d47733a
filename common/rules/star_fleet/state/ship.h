// A ship in a battle. Whatever only its own seat may know is gathered in its `secrets`.
//
// "Times" count impulses through the whole game; see sf_now.
#pragma once

#include "rules/star_fleet/state/form.h"
#include "rules/star_fleet/state/order.h"
#include "rules/star_fleet/weapons/arming.h"
#include "rules/star_fleet/weapons/shot.h"

// In hexes: what erratic manoeuvres cost, and a straight run that meets any turn mode.
enum { ERRATIC_HEXES = 6, FREE_TO_TURN = 9 };

// The piece on the map that stands for a ship, a torpedo or a weasel.
typedef struct {
    Position at;
    int speed;
    Hex before; // Where it was before this impulse's movement.
    // Two counters in one hex face each other as they did before the later one came.
    Hex from;    // The last hex that it left.
    int arrived; // Higher for the counter that entered its hex later.
} Counter;

// The lock-on that a ship or a torpedo has to a fully cloaked ship.
typedef struct {
    bool tested, held;
    int chance; // The sum that decides the roll, as it last stood. A change calls for a new roll.
} Lock;

enum { FULLY_CLOAKED = FULL_CLOAK_PENALTY + 1 };

typedef struct {
    bool running;
    int fade; // A step nearer to FULLY_CLOAKED on each impulse that it runs, else a step back to 0.
    bool trusts_ecm; // While it fades, ECM protects the ship in place of the cloak's chart.
    bool switched_on, switched_off; // This turn.
    LIST(Lock) locks;               // Each ship's lock-on to this one, if this one has a cloak.
} Cloak;

// The boxes of each shield that minimum power raises.
enum { MINIMUM_SHIELD = 5 };

// The highest speed of a ship whose weasel works, the turns to charge one, and the ECM it gives.
enum { WEASEL_SPEED = 4, WEASEL_TURNS = 2, WEASEL_ECM = 6 };

// A wild weasel: a decoy shuttle that draws off the torpedoes which are chasing its ship.
typedef struct {
    bool is_out;
    Counter counter;
    int damage;
    int destroyed_at; // A time, or 0.
} Weasel;

typedef struct {
    Form form;
    Charge charges[MOST_TUBES];
    int capacitor;                       // Power.
    int batteries;                       // Points.
    int weasel_turns;                    // Turns in a row that a weasel has been charged.
    int general, reinforcement[SHIELDS]; // The damage that each reinforcement can still take.
    int minimum_lost[SHIELDS];           // This turn, of the boxes that minimum power raises.
    bool disengaging;
    Orders plot;
    Numbers losses; // Weapons, in the order in which the owner would have hits destroy them.
} Secrets;

// The numbers are saved and hashed, so add only at the end.
typedef enum {
    SHIP_ACTIVE,
    SHIP_CRIPPLED,
    SHIP_DISENGAGED,
    SHIP_DESTROYED,
    SHIP_STATUSES
} ShipStatus;

extern const char *const SF_STATUS_NAMES[];

typedef struct {
    const char *name;
    int seat;
    const Design *design;
    int extras; // Points spent on top of its BPV.
    ShipStatus status;
    int left_on; // The turn in which it disengaged.

    Counter counter;
    int run;                    // Hexes since it last turned.
    bool slipped;               // It has just sideslipped or stopped, so it cannot sideslip yet.
    int tactical_turns;         // Made in this turn.
    int stops_at;               // The time of its last emergency stop, which may be yet to come.
    bool erratic, erratic_next; // Whether it manoeuvres erratically now, and next impulse.

    int shields[SHIELDS];
    int armour;
    int boxes[BOX_KINDS]; // Those that are left.
    int internals;        // Internal hits taken, in the whole game.
    WeaponSet intact;
    int used_at[MOST_WEAPONS]; // When each was last fired or launched: a time, or 0.
    int lost_at[MOST_TUBES];   // When each was destroyed: a time, or 0.
    int torpedo_hits;          // "Torpedo" results on the damage chart, in the whole game.
    bool owes_best_tube;       // None of the current three has yet fallen on the best type.

    int ecm, eccm;
    bool locked_on; // Its sensors made this turn's roll.
    Cloak cloak;
    Weasel weasel;
    int weasels_used;
    // For the tests that read history: when each last came true of this ship, in half impulses.
    int last_done[TEST_KINDS];

    Secrets secrets;
} Ship;

// Undamaged and fully charged, with empty tubes.
Ship sf_new_ship(const Design *design);

// True unless it is destroyed or has disengaged.
static inline bool sf_in_play(const Ship *ship)
{
    return ship->status == SHIP_ACTIVE || ship->status == SHIP_CRIPPLED;
}

// The number in the best box that is left on a track.
int sf_rating(const Ship *ship, TrackKind track);

int sf_capacitor_size(const Ship *ship); // Power.
int sf_shuttles(const Ship *ship);       // Those that are still aboard.
int sf_top_speed(const Ship *ship);      // By its engines alone.
int sf_ship_turn_mode(const Ship *ship);

// The intact phasers that the bot and the prompt count on: those for which the capacitor holds a
// shot, provided that it holds a whole point. This is a secret of the ship's seat.
WeaponSet sf_powered_phasers(const Ship *ship);

// True if its damage meets any of the conditions for a crippled ship.
bool sf_is_crippled(const Ship *ship);

// True if it has done what a test asks about, later than `since` half impulses.
bool sf_has_done(const Ship *ship, TestKind action, int since);

// True if an emergency stop holds the ship still at that time.
bool sf_is_stopped(const Ship *ship, int time);

// True if this turn's form gives that use any power. This is a secret of the ship's seat.
bool sf_pays_for(const Ship *ship, Use use);
