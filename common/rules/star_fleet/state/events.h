// What happened, as data. report/narrate.c puts it into words, and report/view_events.c into JSON.
#pragma once

#include "rules/star_fleet/state/order.h"
#include "rules/star_fleet/weapons/shot.h"

// Whose facts an event is written into.
typedef enum { AUDIENCE_PUBLIC, AUDIENCE_OWN_SEAT } Audience;

// Each kind: its name in views, its audience, and the names in views of its `amount` and its
// `other`. A comment gives the main other fields that it uses. The numbers are saved and hashed,
// so add rows only at the end, and read nothing into their order.
// clang-format off
#define SF_EVENT_TABLE(ROW)                                                                        \
    ROW(STANDING, "standing", PUBLIC, "auto", NULL)        /* seat */                              \
    ROW(SPEED, "speed", PUBLIC, "speed", NULL)             /* ship */                              \
    ROW(EW, "ew", PUBLIC, "ecm", "eccm")                   /* ship */                              \
    ROW(LOCK_ON, "lock-on", PUBLIC, "needed", "held")      /* ship or torpedo, target */           \
    ROW(MOVE, "move", PUBLIC, NULL, NULL)                  /* ship, at; Manoeuvre */               \
    ROW(TACTICAL, "tactical-turn", PUBLIC, NULL, NULL)     /* ship, at */                          \
    ROW(EDGE, "edge", PUBLIC, NULL, NULL)                  /* ship, at */                          \
    ROW(DISENGAGE, "disengage", PUBLIC, NULL, NULL)        /* ship, at */                          \
    ROW(SHIFT, "map-shift", PUBLIC, "columns", "rows")                                             \
    ROW(ERRATIC, "erratic", PUBLIC, "on", NULL)            /* ship */                              \
    ROW(CALL_STOP, "emergency-stop", PUBLIC, NULL, NULL)   /* ship */                              \
    ROW(STOP, "stopped", PUBLIC, NULL, NULL)               /* ship, at */                          \
    ROW(CLOAK, "cloak", PUBLIC, "on", NULL)                /* ship */                              \
    ROW(FADED, "faded", PUBLIC, "cloaked", NULL)           /* ship */                              \
    ROW(LAUNCH, "launch", PUBLIC, "strength", "range")     /* ship, weapon, torpedo, target */     \
    ROW(FLIGHT, "flight", PUBLIC, "strength", "high_energy_turn") /* torpedo, at */                \
    ROW(SPENT, "spent", PUBLIC, NULL, NULL)                /* torpedo, at */                       \
    ROW(STRIKE, "strike", PUBLIC, "flown", "phaser_damage") /* ship, torpedo, target, shot */      \
    ROW(PSEUDO, "pseudo", PUBLIC, NULL, NULL)              /* torpedo, target */                   \
    ROW(WEASEL, "weasel", PUBLIC, NULL, NULL)              /* ship, at */                          \
    ROW(WEASEL_DESTROYED, "weasel-destroyed", PUBLIC, NULL, NULL) /* ship */                       \
    ROW(WEASEL_ENDS, "weasel-ends", PUBLIC, NULL, NULL)    /* ship */                              \
    ROW(FIRE, "fire", PUBLIC, NULL, NULL)                  /* ship, weapon, target, shot */        \
    ROW(WEAKENED, "weakened", PUBLIC, "strength", "phaser_damage") /* torpedo */                   \
    ROW(FEEDBACK, "feedback", PUBLIC, "damage", NULL)      /* ship, shield */                      \
    ROW(BLAST, "blast", PUBLIC, "damage", NULL)            /* ship, shield, target: cause */       \
    ROW(VOLLEY, "volley", PUBLIC, "damage", NULL)          /* ship, shield, volley */              \
    ROW(INTERNAL, "internal", PUBLIC, NULL, NULL)          /* ship, dice, box or weapon */         \
    ROW(CRIPPLED, "crippled", PUBLIC, NULL, NULL)          /* ship */                              \
    ROW(DESTROYED, "destroyed", PUBLIC, "explosion", NULL) /* ship, at */                          \
    ROW(REPAIR, "repair", PUBLIC, "boxes", NULL)           /* ship, shield */                      \
    ROW(BREAK, "break", PUBLIC, NULL, "mid_impulse")                                               \
    ROW(RESERVE, "reserve", OWN_SEAT, "power", NULL)       /* ship, shield or weapon */            \
    ROW(CHARGE_LOST, "charge-lost", OWN_SEAT, NULL, NULL)  /* ship, weapon */                      \
    ROW(NOT_DONE, "not-done", OWN_SEAT, NULL, NULL)        /* ship, weapon; Verb, Reason */
// clang-format on

#define AS_EVENT_KIND(kind, ...) EVENT_##kind,
typedef enum { SF_EVENT_TABLE(AS_EVENT_KIND) EVENT_KIND_COUNT } EventKind;

typedef struct {
    const char *name;
    Audience audience;
    const char *amount_name, *other_name; // NULL if a view does not show that figure as it is.
} EventRules;

extern const EventRules SF_EVENTS[EVENT_KIND_COUNT];

// Where a volley's damage went.
typedef struct {
    int general, specific; // Reinforcement.
    int shield, armour, internal;
    int shield_left;
} Absorbed;

// A field that does not apply is NONE, 0 or NULL.
typedef struct {
    EventKind kind;
    int impulse; // 0 at the start of the turn.
    int seat, ship, weapon, shield, box;
    int torpedo; // Its number.
    Target target;
    Position at;
    int amount, other; // Two figures, whose meanings depend on the kind.
    int first_die;     // Dice are numbered through the game, for the audit.
    int dice[2];       // A shot's dice are in the shot instead.
    Shot *shot;
    Absorbed *volley;
} Event;

typedef LIST(Event) Events;

static inline bool sf_event_has_shot(EventKind kind)
{
    return kind == EVENT_FIRE || kind == EVENT_STRIKE;
}
