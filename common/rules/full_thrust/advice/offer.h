// Orders that a page may offer. Each is a pattern, with blanks for the player to fill:
// {amount}, {point} and {list}. Filled, it reads just as the order is restated.
#pragma once

#include "rules/full_thrust/advice/advise.h"

typedef struct {
    const char *slot, *label, *order;

    int least, most; // For {amount}. `most` is only where the search for the largest begins.

    Texts choices; // For {list}. Those that would not be legal alone are left out.
    const char *between;
    int most_listed;

    // For {point}: a mount of the ship's and its range, or for a group only the range.
    const System *mount;
    int reach;
} Offer;

// Adds the offer to the list. Returns NULL, and adds nothing, if no way of filling it is legal.
Value *ft_offer(const Adviser *adviser, Value *list, Offer offer);

// An order that names one of the choices; and one that names several, in order of preference.
Offer ft_offer_of_one(const char *slot, const char *label, const char *order, Texts choices);
Offer ft_offer_of_targets(const char *slot, const char *label, const char *order, Texts choices);

void ft_offer_transmitter(const Adviser *adviser, Value *list, const System *transmitter);
