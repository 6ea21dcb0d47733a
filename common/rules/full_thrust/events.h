// What happened, as data. Words are put to it later, in story.c.
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "rules/dice.h"

typedef enum {
    EVENT_STANDING,   // seat, window, count: 1 for auto
    EVENT_INITIATIVE, // seat, dice
    EVENT_LOT,        // count of candidates; its one die is the place of the one drawn
    EVENT_FIRST,      // seat
    EVENT_LAUNCH,     // ship, system, marker
    EVENT_TRANSMIT,   // ship, system, marker
    EVENT_MOVE,       // ship, at, course, speed, port, starboard, old_speed
    EVENT_WITHDRAW,   // ship
    EVENT_TARGET,     // marker; target, if any is in reach
    EVENT_ASSIGN,     // ship, system, marker
    EVENT_REVEAL,     // marker
    EVENT_BROKEN,     // ship, system, marker
    EVENT_DEFEND,     // ship, system, marker, dice, count of kills
    EVENT_WASTED,     // ship, system, marker
    EVENT_BURST,      // marker, count: its strength
    EVENT_PLASMA,     // marker, target or target_marker, dice, screen, damage
    EVENT_LOCK_ON,    // marker, target, dice, count of missiles left
    EVENT_MISSILES,   // marker, target, dice, damage
    EVENT_FIRE,    // ship, system, target, range, screen, needed, count of first dice, dice, damage
    EVENT_NO_SHOT, // ship, system: it was told to fire and could not
    EVENT_DAMAGE,  // ship, armour and hull boxes lost, count of hull boxes left
    EVENT_DESTROYED, // ship
    EVENT_NEEDLED,   // ship, system
    EVENT_THRESHOLD, // ship, count: the row, needed
    EVENT_CHECK,     // ship, system, dice, count of sections lost
    EVENT_REPAIR,    // ship, system, needed, dice, count of parties
    EVENT_SCORE,     // seat, count: the points of its side
    EVENT_KIND_COUNT
} EventKind;

// A number that an event's kind does not use is NONE.
typedef struct {
    EventKind kind;
    int seat, ship, system, marker, target, target_system, target_marker, window;
    int range, screen, needed, count, damage, armour, hull;
    int course, speed, old_speed, port, starboard;
    Point at;
    int first_die; // The game numbers its dice from 1, without gaps.
    Numbers dice;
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
    MEANS_WINDOW
} Meaning;

typedef struct {
    const char *name;
    size_t offset;
    Meaning meaning;
} EventField;

extern const EventField FT_EVENT_FIELDS[]; // Ends with a NULL name.
extern const char *const FT_EVENT_NAMES[EVENT_KIND_COUNT];

Event ft_event(EventKind kind);
int *ft_event_number(const Event *event, const EventField *field);
