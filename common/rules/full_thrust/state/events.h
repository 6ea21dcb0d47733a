// What happened in a turn, as data. report/narrate.c puts it into words.
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "rules/dice.h"

// Each kind, its name in views, and the fields that it uses. Append-only: a row's number is hashed
// into ledgers.
#define FT_EVENT_KINDS(KIND)                                                                       \
    KIND(STANDING, "standing")               /* seat, window, count: 1 for auto */                 \
    KIND(MUSTER, "muster")                   /* ship, at, course, speed */                         \
    KIND(INITIATIVE, "initiative")           /* seat, dice */                                      \
    KIND(LOT, "lot")                         /* count of candidates, dice: the one drawn */        \
    KIND(FIRST, "first")                     /* seat */                                            \
    KIND(LAUNCH_FIGHTERS, "launch-fighters") /* ship, group, count */                              \
    KIND(FLY, "group-move")                  /* group, at, count: 1 for a secondary move */        \
    KIND(LAUNCH, "launch")                   /* ship, system, marker */                            \
    KIND(TRANSMIT, "transmit")               /* ship, system, marker */                            \
    KIND(SEND, "send")                 /* ship, system, load, count, group, target, site, at */    \
    KIND(RECEIVE, "receive")           /* ship, system, load, count, group, target, site, party */ \
    KIND(SMITE, "smite")               /* ship, system, group or target, at */                     \
    KIND(FAIL, "failure")              /* ship, system, target, group, reason, dice */             \
    KIND(SCREENS, "through-screens")   /* ship, system, target, needed, dice */                    \
    KIND(MOVE, "move")                 /* ship, at, course, speed, old_speed, port, starboard */   \
    KIND(ROLL, "roll")                 /* ship, count: 1 if now inverted */                        \
    KIND(WITHDRAW, "withdraw")         /* ship */                                                  \
    KIND(DODGE, "dodge")               /* ship, planet, needed, dice */                            \
    KIND(LAY, "lay")                   /* ship, system, at */                                      \
    KIND(SWEEP, "sweep")               /* ship, at, dice */                                        \
    KIND(MINE, "mine")                 /* seat, target, at, screen, count, dice, damage */         \
    KIND(WARM_UP, "ftl-warm-up")       /* ship */                                                  \
    KIND(STAND_DOWN, "ftl-cancelled")  /* ship */                                                  \
    KIND(CROWDED, "ftl-crowded")       /* ship, dice */                                            \
    KIND(JUMP, "ftl-exit")             /* ship, at */                                              \
    KIND(ARRIVE, "ftl-entry")          /* ship, at, dice */                                        \
    KIND(FTL_DAMAGE, "ftl-damage")     /* target, dice, damage */                                  \
    KIND(RAM, "ram")                   /* ship, target, dice */                                    \
    KIND(IMPACT, "impact")             /* ship, target, count of hull boxes, dice, damage */       \
    KIND(LAND, "land")                 /* ship, group, count, dice */                              \
    KIND(BOARD, "board")               /* ship, target, count */                                   \
    KIND(TARGET, "target")             /* marker or group; target or target_group, if any */       \
    KIND(DOGFIGHT, "dogfight")         /* group, target_group, attackers, dice, count of kills */  \
    KIND(LOSSES, "losses")             /* group or party, damage, count left */                    \
    KIND(ASSIGN, "assign")             /* ship and system, or group; marker or target_group */     \
    KIND(REVEAL, "reveal")             /* ship, system, marker, load, count */                     \
    KIND(BROKEN, "broken-declaration") /* ship, system, marker */                                  \
    KIND(DEFEND, "defend")             /* as ASSIGN, and attackers, dice, count of kills */        \
    KIND(WASTED, "wasted")             /* as ASSIGN */                                             \
    KIND(FLAK, "flak")                 /* group, dice, count of its own lost to missiles */        \
    KIND(BURST, "burst")               /* marker, count: its strength */                           \
    KIND(PLASMA, "plasma")             /* marker, whatever it hit, screen, dice, damage */         \
    KIND(LOCK_ON, "lock-on")           /* marker, target, dice, count of missiles left */          \
    KIND(MISSILES, "missiles")         /* marker, target, dice, damage */                          \
    KIND(STRIKE, "strike")             /* group, target, screen, count, dice, damage */            \
    KIND(ASSAULT, "assault")           /* seat, target or site, attackers, defenders */            \
    KIND(MELEE, "melee")               /* attackers, defenders, dice: theirs in that order */      \
    KIND(CAPTURE, "capture")           /* seat, target or site, count of factors left */           \
    KIND(REPULSE, "repulse")           /* seat, target or site, count of survivors */              \
    KIND(ADRIFT, "adrift")             /* party, count, at */                                      \
    KIND(FIRE, "fire")                 /* ship, system, target, range, needed, dice, damage */     \
    KIND(NO_SHOT, "no-shot")           /* ship, system: it was told to fire and could not */       \
    KIND(DAMAGE, "damage")             /* ship, armour and hull lost, count of hull left */        \
    KIND(DESTROYED, "destroyed")       /* ship */                                                  \
    KIND(NEEDLED, "needled")           /* ship, system */                                          \
    KIND(THRESHOLD, "threshold")       /* ship, count: the row, needed */                          \
    KIND(CHECK, "check")               /* ship, system, dice, count of sections lost */            \
    KIND(CRISIS, "core-failure")       /* ship, system, dice */                                    \
    KIND(COLOURS, "colours")           /* ship, needed, dice */                                    \
    KIND(SURRENDER, "surrender")       /* ship, seat: who takes it */                              \
    KIND(REPAIR, "repair")             /* ship, system, needed, dice, count of parties */          \
    KIND(RECOVER, "bridge-recovers")   /* ship */                                                  \
    KIND(CORE, "core-check")           /* ship, dice */                                            \
    KIND(HULK, "hulk")                 /* ship */                                                  \
    KIND(PRIZE, "prize")               /* ship, seat */                                            \
    KIND(SCORE, "score")               /* seat, count: the points of its side */

#define AS_EVENT_KIND(kind, name) EVENT_##kind,
typedef enum { FT_EVENT_KINDS(AS_EVENT_KIND) EVENT_KIND_COUNT } EventKind;

// Why something that was ordered did not happen. Append-only, for the same reason.
typedef enum {
    REASON_REACH,
    REASON_MANOEUVRING,
    REASON_SCREENS,
    REASON_NOTHING_THERE,
    REASON_NO_ROOM,
    REASON_DISABLED,
    REASON_STANDING_BY,
    REASON_NOT_MATCHED,
    REASON_NOT_TOUCHING,
    REASON_COUNT
} Reason;

// One event. Every number that its kind does not use is NONE. A new number needs a row in events.c.
typedef struct Event {
    EventKind kind;
    int seat, ship, system, marker, group, site, planet, party;
    int target, target_system, target_marker, target_group;
    int window, load, reason;
    int range, screen, needed, count, damage, armour, hull, attackers, defenders;
    int course, speed, old_speed, port, starboard;
    int first_die; // The game numbers its dice from 1, without gaps.
    Numbers dice;
    bool placed;
    Point at;
} Event;

// What one of an event's numbers stands for, so that it can be checked and shown.
typedef enum {
    MEANS_NUMBER,
    MEANS_LENGTH,
    MEANS_SEAT,
    MEANS_SHIP,
    MEANS_SYSTEM,
    MEANS_TARGET_SYSTEM,
    MEANS_MARKER,
    MEANS_GROUP,
    MEANS_SITE,
    MEANS_PLANET,
    MEANS_PARTY,
    MEANS_WINDOW,
    MEANS_LOAD,
    MEANS_REASON
} Meaning;

typedef struct {
    const char *name;
    size_t offset;
    Meaning meaning;
    int since; // The revision that brought it.
} EventField;

extern const EventField FT_EVENT_FIELDS[]; // Ends with a NULL name.
extern const char *const FT_EVENT_NAMES[EVENT_KIND_COUNT];
extern const char *const FT_REASON_NAMES[REASON_COUNT];

// How many of the fields, counting from the first, the revision has.
int ft_event_field_count(int revision);

// An event with every number set to NONE.
Event ft_event(EventKind kind);
// Gives the event a place on the table, and returns it.
Event *ft_event_at(Event *event, Point at);
int *ft_event_number(const Event *event, const EventField *field);
