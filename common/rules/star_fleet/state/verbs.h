// The verbs of orders, and the tests that an order may wait for.
#pragma once

#include <stdint.h>

#include "base/text.h"

// What is true of a verb.
enum {
    ON_FORM = 1 << 0,     // It is an entry on the energy form.
    IN_PLOT = 1 << 1,     // It waits in its ship's plot until it is carried out.
    SETS_COURSE = 1 << 2, // It steers at every move, so a ship takes one such order at a time.
    STEERS = 1 << 3,      // It chooses a manoeuvre.
    IN_MOVEMENT =
        1 << 4,         // It acts in the first half of an impulse, and may change the ship's path.
    IS_SWITCH = 1 << 5, // It sets something that may already be so, which is then no failure.
    ATTACKS = 1 << 6,   // It uses weapons at a target.

    COURSE_TRAITS = IN_PLOT | IN_MOVEMENT | STEERS | SETS_COURSE
};

// Each verb: the words that it is written with, the revision that brought it, its traits, and for
// the energy form its rank in a written line. A comment gives the fields of Order that it uses.
// The numbers are saved and hashed, so add rows only at the end, and read nothing into their order.
#define SF_VERB_TABLE(ROW)                                                                         \
    ROW(STANDING, "standing break", 1, 0, 0) /* amount: 1 for auto */                              \
    ROW(NO_BREAKS, "no breaks", 1, 0, 0)                                                           \
    /* steps: a speed, then an impulse and a speed for each change */                              \
    ROW(SPEED, "speed", 1, ON_FORM, 10)                                                            \
    ROW(TACTICAL, "tactical", 1, ON_FORM, 20)                                                      \
    ROW(DROP, "drop", 1, ON_FORM, 30)                                                              \
    ROW(ARM, "arm", 1, ON_FORM, 40) /* weapons, type, load, amount: points of overload */          \
    ROW(DELAY, "delay", 1, ON_FORM, 50)                                                            \
    ROW(ECM, "ecm", 1, ON_FORM, 60)                                                                \
    ROW(ECCM, "eccm", 1, ON_FORM, 70)                                                              \
    ROW(REINFORCE, "reinforce", 1, ON_FORM, 80) /* shield, amount */                               \
    ROW(GENERAL, "general", 1, ON_FORM, 90)                                                        \
    ROW(REPAIR, "repair", 1, ON_FORM, 100) /* shield, amount */                                    \
    ROW(PAY_CLOAK, "cloak", 1, ON_FORM, 110)                                                       \
    ROW(PAY_WEASEL, "weasel", 1, ON_FORM, 120)                                                     \
    ROW(PAY_ERRATIC, "erratic", 1, ON_FORM, 130)                                                   \
    ROW(BATTERIES, "batteries", 1, ON_FORM, 140)                                                   \
    ROW(PHASERS, "phasers", 1, ON_FORM, 150)                                                       \
    ROW(NO_FIRE_CONTROL, "no fire control", 1, ON_FORM, 160)                                       \
    ROW(MINIMUM_SHIELDS, "minimum shields", 1, ON_FORM, 170)                                       \
    ROW(CLEAR, "clear", 1, 0, 0)                                                                   \
    ROW(LOSE, "lose", 1, 0, 0) /* steps: weapons, the first to go first */                         \
    ROW(HOLD, "hold", 1, 0, 0)                                                                     \
    ROW(MOVE, "move", 1, COURSE_TRAITS, 0) /* steps: a Manoeuvre for each hex */                   \
    ROW(PURSUE, "pursue", 1, COURSE_TRAITS, 0)                                                     \
    ROW(EVADE, "evade", 1, COURSE_TRAITS, 0)                                                       \
    ROW(TURN, "turn", 1, IN_PLOT | IN_MOVEMENT | STEERS, 0) /* amount: a Manoeuvre */              \
    ROW(DISENGAGE, "disengage", 1, IN_PLOT | IN_MOVEMENT, 0)                                       \
    ROW(ERRATIC_ON, "erratic on", 1, IN_PLOT | IN_MOVEMENT | IS_SWITCH, 0)                         \
    ROW(ERRATIC_OFF, "erratic off", 1, IN_PLOT | IN_MOVEMENT | IS_SWITCH, 0)                       \
    ROW(CLOAK_ON, "cloak on", 1, IN_PLOT | IS_SWITCH, 0) /* amount: 1 for "with ecm" */            \
    ROW(CLOAK_OFF, "cloak off", 1, IN_PLOT | IS_SWITCH, 0)                                         \
    ROW(RESERVE, "reserve", 1, IN_PLOT, 0)         /* amount, use, and a shield or a weapon */     \
    ROW(LAUNCH, "launch", 1, IN_PLOT | ATTACKS, 0) /* weapons, target, load: pseudo or not */      \
    ROW(WEASEL, "weasel", 1, IN_PLOT, 0)                                                           \
    ROW(STOP, "stop", 1, IN_PLOT | IS_SWITCH, 0)                                                   \
    ROW(FIRE, "fire", 1, IN_PLOT | ATTACKS, 0) /* weapons, target, type: for "as ph-3" */          \
    ROW(BREAK, "break", 1, IN_PLOT, 0)

#define AS_VERB(verb, ...) VERB_##verb,
typedef enum { SF_VERB_TABLE(AS_VERB) VERB_COUNT } Verb;

typedef struct {
    const char *words;
    int since;
    int traits;
    int form_rank;
} VerbRules;

extern const VerbRules SF_VERBS[VERB_COUNT];

static inline bool sf_verb_has(Verb verb, int trait)
{
    return SF_VERBS[verb].traits & trait;
}

// A bit for each verb.
typedef uint64_t Verbs;

_Static_assert(VERB_COUNT <= 64, "Verbs has a bit for each verb");

#define VERB_BIT(verb) ((Verbs)1 << (verb))
#define ANY_VERB (~(Verbs)0)

// What follows the name of a test, and what it asks.
typedef enum {
    READS_NUMBER, // A comparison: "range <= 10".
    READS_SHIELD, // A shield: "facing #3".
    READS_TREND,  // Nothing. It asks how things are changing.
    READS_HISTORY // Nothing. It asks whether something has happened since the order was given.
} TestForm;

// Each test that may follow "when": its name, the revision that brought it, and its form. The
// numbers are saved and hashed, so add rows only at the end, and read nothing into their order.
#define SF_TEST_TABLE(ROW)                                                                         \
    ROW(RANGE, "range", 1, READS_NUMBER)                                                           \
    ROW(EFFECTIVE, "effective", 1, READS_NUMBER)                                                   \
    ROW(PLASMA, "plasma", 1, READS_NUMBER)                                                         \
    ROW(SHIELD, "shield", 1, READS_NUMBER)                                                         \
    ROW(FACING, "facing", 1, READS_SHIELD)                                                         \
    ROW(OPENING, "opening", 1, READS_TREND)                                                        \
    ROW(LAUNCHED, "launched", 1, READS_HISTORY)                                                    \
    ROW(FIRED, "fired", 1, READS_HISTORY)                                                          \
    ROW(TURNED, "turned", 1, READS_HISTORY)                                                        \
    ROW(CLOAKED, "cloaked", 1, READS_HISTORY)                                                      \
    ROW(HIT, "hit", 1, READS_HISTORY)

#define AS_TEST(kind, ...) TEST_##kind,
typedef enum { SF_TEST_TABLE(AS_TEST) TEST_KINDS } TestKind;

typedef struct {
    const char *name;
    int since;
    TestForm form;
} TestRules;

extern const TestRules SF_TESTS[TEST_KINDS];
