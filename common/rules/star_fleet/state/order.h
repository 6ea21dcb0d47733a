// One order, as it was understood. A ship's plot is the list of its orders that have yet to happen.
//
// The enums here are saved and hashed. Add to each only at its end, and read nothing into its
// order.
#pragma once

#include "rules/star_fleet/design/charts.h"
#include "rules/star_fleet/state/verbs.h"

// What a ship does with one hex of its movement.
typedef enum { AHEAD, TURN_LEFT, TURN_RIGHT, SLIP_LEFT, SLIP_RIGHT, MANOEUVRES } Manoeuvre;

extern const char *const SF_MANOEUVRE_NAMES[]; // "FD", "TL"

static inline bool sf_is_turn(Manoeuvre manoeuvre)
{
    return manoeuvre == TURN_LEFT || manoeuvre == TURN_RIGHT;
}

static inline bool sf_is_slip(Manoeuvre manoeuvre)
{
    return manoeuvre == SLIP_LEFT || manoeuvre == SLIP_RIGHT;
}

typedef enum {
    TARGET_NONE,
    TARGET_SHIP,
    TARGET_TORPEDO, // By its number: 1 is P1.
    TARGET_WEASEL,  // By its ship.
    TARGET_NEAREST_SHIP,
    TARGET_NEAREST_TORPEDO,
    TARGET_NEAREST_WEASEL,
    TARGET_KINDS
} TargetKind;

typedef struct {
    TargetKind kind;
    int number;
} Target;

enum { UNBOUNDED = 9999, MOST_TESTS = 8 };

// One condition of an order. A test that reads a number or a shield passes within these bounds.
typedef struct {
    TestKind kind;
    int lowest, highest;
} Test;

// Each reason why an order that was due could not be carried out: its name in views, and its words.
#define SF_REASON_TABLE(ROW)                                                                       \
    ROW(NONE, "none", "")                                                                          \
    ROW(NO_TARGET, "no-target", "it had no target")                                                \
    ROW(ARC, "arc", "the target was out of arc")                                                   \
    ROW(TOO_FAR, "too-far", "the target was out of range")                                         \
    ROW(TOO_NEAR, "too-near", "the target was inside the weapon's least range")                    \
    ROW(NO_LOCK, "no-lock-on", "the ship had no lock-on")                                          \
    ROW(CLOAKED, "cloaked", "the ship was cloaked")                                                \
    ROW(ERRATIC, "erratic", "the ship was manoeuvring erratically")                                \
    ROW(NOT_READY, "not-ready", "it was not ready")                                                \
    ROW(LOST, "lost", "it had been destroyed")                                                     \
    ROW(NO_POWER, "no-power", "there was too little power")                                        \
    ROW(TOO_FAST, "too-fast", "the ship was moving too fast")                                      \
    ROW(TURN_MODE, "turn-mode", "the ship was not yet free to turn")

#define AS_REASON(reason, name, words) REASON_##reason,
typedef enum { SF_REASON_TABLE(AS_REASON) REASON_COUNT } Reason;

extern const char *const SF_REASON_NAMES[];
extern const char *const SF_REASON_WORDS[];

enum { LONGEST_PATH = 2 * IMPULSES };

// SF_VERB_TABLE says which fields each verb uses.
typedef struct {
    Verb verb;
    int ship; // NONE for the seat as a whole.
    int line; // Of the text that it was read from.
    WeaponSet weapons;
    Target target;
    int amount;
    int shield; // From 0; or NONE.
    int type;   // A WeaponType, or NONE.
    Load load;
    bool says_standard; // It has the word "standard", which takes off a proximity fuse.
    Verb use;           // What reserve power is for, as the energy form's verb for that.
    Numbers steps;
    int first, last; // The impulses in which it may act.
    LIST(Test) tests;

    bool is_own; // Given to this ship by name, and not to "all".

    // Once it is in a plot.
    int given;       // When, in half impulses.
    Reason obstacle; // What stopped it when it was last due.

    // Only within one step of an impulse.
    bool is_due, is_done;
    Target aim; // The unit that `target` stands for now.
} Order;

typedef LIST(Order) Orders;

// An order with nothing else filled in.
Order sf_order(Verb verb, int ship);

// True if the order steers its ship, and waits for no test. Such orders make up the ship's course,
// and a new course replaces all of the old one.
bool sf_is_course(const Order *order);

// Takes from an earlier order whatever a later one replaces. Returns true if any of it is left.
bool sf_survives(Order *earlier, const Order *later);

// Removes the orders that are marked `is_done`.
void sf_drop_done(Orders *orders);

// The first order with one of those verbs that is for that ship, and for any of those weapons if
// some are given. NULL if there is none.
const Order *sf_find_order(Orders orders, int ship, Verbs verbs, WeaponSet weapons);
