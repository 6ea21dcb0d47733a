// The Matter Transmitter's open uses, in which nothing is hidden: ground support, boarding,
// fighters and craft, mines, and SMITE.
#pragma once

#include "rules/full_thrust/play/damage.h"

// Whether boarders may be sent straight aboard, as far as is known before the target moves.
bool ft_is_safe_locus(const Battle *battle, const System *transmitter, const Ship *target,
                      Error *error);

// The zone that a SMITE takes from, or with `destination` delivers to, as a mount with that zone's
// arcs. `range` is set in mu.
System ft_smite_zone(const Battle *battle, const System *smite, bool destination, int *range);

// Where the far end of an open transmission is now.
Point ft_far_end(const Battle *battle, const Order *order);

// Phase 4: every use takes its fire control, and loads for points in space are sent.
void ft_declare_transmissions(Resolver *resolver, const Orders *orders);

// Phase 6: every other transmission, measured now that ships have moved.
void ft_complete_transmissions(Resolver *resolver, const Orders *orders);
