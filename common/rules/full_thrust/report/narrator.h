// Shared by the files that put events into words.
#pragma once

#include "rules/full_thrust/report/report.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Event *event, *end;
    Passages passages;

    // The event in hand, by name. What it does not name is empty.
    const char *seat, *system, *marker_name, *party, *dice, *at;
    const char *ship; // Or its group, if it has no ship.
    const char *group;
    const char *target; // A ship, group, site, marker or party.
    Marker marker;
} Teller;

#define tell(teller, ...)                                                                          \
    texts_add((teller)->arena, &(teller)->passages.items[(teller)->passages.count - 1].lines,      \
              __VA_ARGS__)

// Moves on to the next event if it is of that kind, and about the same units.
bool ft_next_is(Teller *teller, EventKind kind);

// "[2 6, re-roll 4]", where `first` dice were thrown before any re-roll.
const char *ft_dice_text(Arena *arena, Numbers dice, int first);

// The event's first die, or 0.
int ft_face(const Teller *teller);

// Each passes over the kinds that are the other's.
void ft_tell_combat(Teller *teller);
void ft_tell_deed(Teller *teller);
