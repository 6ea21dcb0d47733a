// What happened, as data. Words are put to it later, in story.c.
#pragma once

#include "rules/star_fleet/state/order.h"

// Each kind, its name in views, the name of its amount, and the other fields that it uses.
#define SF_EVENT_KINDS(KIND)                                                                       \
    KIND(STANDING, "standing", "auto")      /* seat */                                             \
    KIND(SPEED, "speed", "speed")           /* ship: at turn start, or from next impulse */        \
    KIND(EW, "ew", "ecm")                   /* ship, other: ECCM */                                \
    KIND(LOCK_ON, "lock-on", "needed")      /* ship or torpedo, any cloaked target, dice */        \
    KIND(MOVE, "move", NULL)                /* ship, at, amount: a Manoeuvre */                    \
    KIND(TACTICAL, "tactical-turn", NULL)   /* ship, at */                                         \
    KIND(EDGE, "edge", NULL)                /* ship, at */                                         \
    KIND(DISENGAGE, "disengage", NULL)      /* ship, at */                                         \
    KIND(SHIFT, "map-shift", "columns")     /* other: rows */                                      \
    KIND(ERRATIC, "erratic", "on")          /* ship */                                             \
    KIND(CALL_STOP, "emergency-stop", NULL) /* ship */                                             \
    KIND(STOP, "stopped", NULL)             /* ship, at */                                         \
    KIND(CLOAK, "cloak", "on")              /* ship */                                             \
    KIND(FADED, "faded", "cloaked")         /* ship */                                             \
    KIND(LAUNCH, "launch", "strength")      /* ship, weapon, torpedo, target, at, other: range */  \
    KIND(FLIGHT, "flight", "strength")      /* torpedo, at, other: 1 for its sharp turn */         \
    KIND(SPENT, "spent", NULL)              /* torpedo, at */                                      \
    KIND(STRIKE, "strike", "flown")         /* ship, torpedo, target, shield, shot */              \
    KIND(PSEUDO, "pseudo", NULL)            /* torpedo, target */                                  \
    KIND(WEASEL, "weasel", NULL)            /* ship, at */                                         \
    KIND(WEASEL_DESTROYED, "weasel-destroyed", NULL) /* ship */                                    \
    KIND(WEASEL_ENDS, "weasel-ends", NULL)           /* ship */                                    \
    KIND(FIRE, "fire", NULL)                         /* ship, weapon, target, shield, shot */      \
    KIND(WEAKENED, "weakened", "strength")           /* torpedo, other: phaser damage in all */    \
    KIND(FEEDBACK, "feedback", "damage")             /* ship, shield */                            \
    KIND(BLAST, "blast", "damage")                   /* ship, shield, target: what blew up */      \
    KIND(VOLLEY, "volley", "damage")                 /* ship, shield, volley */                    \
    KIND(INTERNAL, "internal", NULL)                 /* ship, dice, box or weapon */               \
    KIND(CRIPPLED, "crippled", NULL)                 /* ship */                                    \
    KIND(DESTROYED, "destroyed", "explosion")        /* ship, at */                                \
    KIND(REPAIR, "repair", "boxes")                  /* ship, shield */                            \
    KIND(BREAK, "break", NULL)                       /* other: 1 if just after movement */         \
    /* Only the ship's own seat is told of these. */                                               \
    KIND(RESERVE, "reserve", "power")      /* ship, shield or weapon */                            \
    KIND(CHARGE_LOST, "charge-lost", NULL) /* ship, weapon */                                      \
    KIND(NOT_DONE, "not-done", NULL)       /* ship, weapon, amount: a Verb, other: a Reason */

#define AS_EVENT_KIND(kind, name, amount) EVENT_##kind,
typedef enum { SF_EVENT_KINDS(AS_EVENT_KIND) EVENT_KIND_COUNT } EventKind;

enum { FIRST_PRIVATE_EVENT = EVENT_RESERVE };

extern const char *const SF_EVENT_NAMES[];

// Where a volley's damage went.
typedef struct {
    int general, specific, shield, armour, internal;
    int shield_left;
} Absorbed;

// What does not apply is NONE, 0 or NULL.
typedef struct {
    EventKind kind;
    int impulse; // 0 at the start of the turn.
    int seat, ship, weapon, shield, box;
    int torpedo; // Its number.
    Target target;
    Position at;
    int amount, other;
    int first_die; // Dice are numbered through the game, for the audit.
    int dice[2];   // A shot keeps its own.
    Shot *shot;
    Absorbed *volley;
} Event;

typedef LIST(Event) Events;

static inline bool sf_event_has_shot(EventKind kind)
{
    return kind == EVENT_FIRE || kind == EVENT_STRIKE;
}
