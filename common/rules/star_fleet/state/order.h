// One order, as it was understood. A ship's plot is the list of those that have yet to happen.
#pragma once

#include "rules/star_fleet/weapons/shot.h"

typedef enum { WINDOW_ENERGY, WINDOW_PLOT, WINDOW_BREAK } Window;

// Each verb, and the words that it is written with.
#define SF_VERBS(VERB)                                                                             \
    /* For the seat as a whole. */                                                                 \
    VERB(STANDING, "standing break") /* amount: 1 for auto */                                      \
    VERB(NO_BREAKS, "no breaks")                                                                   \
    /* For the energy form. */                                                                     \
    VERB(SPEED, "speed") /* steps: a speed, then an impulse and a speed for each change */         \
    VERB(TACTICAL, "tactical")                                                                     \
    VERB(DROP, "drop")                                                                             \
    VERB(ARM, "arm") /* weapons, type, load, amount: points of overload */                         \
    VERB(DELAY, "delay")                                                                           \
    VERB(ECM, "ecm")                                                                               \
    VERB(ECCM, "eccm")                                                                             \
    VERB(REINFORCE, "reinforce") /* shield, amount */                                              \
    VERB(GENERAL, "general")                                                                       \
    VERB(REPAIR, "repair") /* shield, amount */                                                    \
    VERB(PAY_CLOAK, "cloak")                                                                       \
    VERB(PAY_WEASEL, "weasel")                                                                     \
    VERB(PAY_ERRATIC, "erratic")                                                                   \
    VERB(BATTERIES, "batteries")                                                                   \
    VERB(PHASERS, "phasers")                                                                       \
    VERB(NO_FIRE_CONTROL, "no fire control")                                                       \
    VERB(MINIMUM_SHIELDS, "minimum shields")                                                       \
    /* For the plot. */                                                                            \
    VERB(CLEAR, "clear")                                                                           \
    VERB(LOSE, "lose") /* steps: weapons, the first to go first */                                 \
    VERB(HOLD, "hold")                                                                             \
    VERB(MOVE, "move") /* steps: a Manoeuvre for each hex */                                       \
    VERB(PURSUE, "pursue")                                                                         \
    VERB(EVADE, "evade")                                                                           \
    /* From here on, an order may wait for an impulse or a test. */                                \
    VERB(TURN, "turn") /* amount: a Manoeuvre */                                                   \
    VERB(DISENGAGE, "disengage")                                                                   \
    VERB(ERRATIC_ON, "erratic on")                                                                 \
    VERB(ERRATIC_OFF, "erratic off")                                                               \
    VERB(CLOAK_ON, "cloak on") /* amount: 1 to trust to ECM while it fades */                      \
    VERB(CLOAK_OFF, "cloak off")                                                                   \
    VERB(RESERVE, "reserve") /* amount; a shield, a weapon, or use: the energy form's verb */      \
    VERB(LAUNCH, "launch")   /* weapons, target, load: pseudo or not */                            \
    VERB(WEASEL, "weasel")                                                                         \
    VERB(STOP, "stop")                                                                             \
    VERB(FIRE, "fire") /* weapons, target, type: ph-3 if phasers fire as that */                   \
    VERB(BREAK, "break")

#define AS_VERB(verb, words) VERB_##verb,
typedef enum { SF_VERBS(AS_VERB) VERB_COUNT } Verb;

extern const char *const SF_VERB_WORDS[];

// A bit for each verb.
typedef uint64_t Verbs;

#define VERB_BIT(verb) ((Verbs)1 << (verb))

typedef enum { AHEAD, TURN_LEFT, TURN_RIGHT, SLIP_LEFT, SLIP_RIGHT, MANOEUVRES } Manoeuvre;

extern const char *const SF_MANOEUVRE_NAMES[]; // "FD", "TL"

typedef enum {
    TARGET_NONE,
    TARGET_SHIP,
    TARGET_TORPEDO, // By its number: 1 is P1.
    TARGET_WEASEL,  // By its ship.
    TARGET_NEAREST_SHIP,
    TARGET_NEAREST_TORPEDO,
    TARGET_NEAREST_WEASEL
} TargetKind;

typedef struct {
    TargetKind kind;
    int number;
} Target;

typedef enum {
    // These read a number, to compare.
    TEST_RANGE,
    TEST_EFFECTIVE,
    TEST_PLASMA,
    TEST_SHIELD,
    TEST_FACING,
    TEST_OPENING,
    // These ask what has been done since the order was given.
    TEST_LAUNCHED,
    TEST_FIRED,
    TEST_TURNED,
    TEST_CLOAKED,
    TEST_HIT,
    TEST_KINDS
} TestKind;

extern const char *const SF_TEST_NAMES[];

enum { UNBOUNDED = 9999, MOST_TESTS = 8 };

typedef struct {
    TestKind kind;
    int lowest, highest;
} Test;

// Why an order whose time had come could not be carried out.
#define SF_REASONS(REASON)                                                                         \
    REASON(NONE, "none", "")                                                                       \
    REASON(NO_TARGET, "no-target", "it had no target")                                             \
    REASON(ARC, "arc", "the target was out of arc")                                                \
    REASON(TOO_FAR, "too-far", "the target was out of range")                                      \
    REASON(TOO_NEAR, "too-near", "the target was inside the weapon's least range")                 \
    REASON(NO_LOCK, "no-lock-on", "the ship had no lock-on")                                       \
    REASON(CLOAKED, "cloaked", "the ship was cloaked")                                             \
    REASON(ERRATIC, "erratic", "the ship was manoeuvring erratically")                             \
    REASON(NOT_READY, "not-ready", "it was not ready")                                             \
    REASON(LOST, "lost", "it had been destroyed")                                                  \
    REASON(NO_POWER, "no-power", "there was too little power")                                     \
    REASON(TOO_FAST, "too-fast", "the ship was moving too fast")                                   \
    REASON(TURN_MODE, "turn-mode", "the ship was not yet free to turn")

#define AS_REASON(reason, name, words) REASON_##reason,
typedef enum { SF_REASONS(AS_REASON) REASON_COUNT } Reason;

extern const char *const SF_REASON_NAMES[];
extern const char *const SF_REASON_WORDS[];

enum { LONGEST_PATH = 2 * IMPULSES };

typedef struct {
    Verb verb;
    int ship; // NONE for the seat as a whole.
    int line;
    WeaponSet weapons;
    Target target;
    int amount;
    int shield; // From 0; or NONE.
    int type;   // A WeaponType, or NONE.
    Load load;
    bool says_standard; // In so many words, which takes off a proximity fuse.
    Verb use;
    Numbers steps;
    int first, last; // Impulses.
    LIST(Test) tests;

    bool is_own; // Given to this ship by name, and not to all.

    // Once it is in a plot.
    int given; // The moment of its window.
    Reason obstacle;

    // Only within a step of an impulse.
    bool is_due, is_done;
    Target aim;
} Order;

typedef LIST(Order) Orders;

// An order with nothing filled in.
Order sf_order(Verb verb, int ship);

bool sf_is_energy(Verb verb);

// Whether it is part of its ship's course, of which there is one at a time.
bool sf_is_course(const Order *order);

// Takes from an earlier order whatever a later one replaces. Returns whether any of it is left.
bool sf_survives(Order *earlier, const Order *later);

void sf_drop_done(Orders *orders);
