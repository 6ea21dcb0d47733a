// Shared by the files that put events into words.
#pragma once

#include "rules/full_thrust/report/report.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Event *event, *end;
    Passages passages;

    // The names in the event that is being narrated. Those that it does not have are empty.
    const char *seat, *system, *marker_name, *party, *dice, *at;
    const char *ship; // Or its group, if it has no ship.
    const char *group;
    const char *target; // A ship, group, site, marker or party.
    Marker marker;
} Narrator;

// Adds a line to the current passage.
#define narrate(narrator, ...)                                                                     \
    texts_add((narrator)->arena,                                                                   \
              &(narrator)->passages.items[(narrator)->passages.count - 1].lines, __VA_ARGS__)

// Moves on to the next event if it is of that kind, and about the same units.
bool ft_next_is(Narrator *narrator, EventKind kind);

// "[2 6, re-roll 4]", where `first` dice were thrown before any re-roll.
const char *ft_dice_text(Arena *arena, Numbers dice, int first);

// The event's first die, or 0.
int ft_face(const Narrator *narrator);

// Between them they narrate every kind of event. Each ignores the other's kinds.
void ft_narrate_combat(Narrator *narrator);
void ft_narrate_action(Narrator *narrator);
