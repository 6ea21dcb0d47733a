// Reserve power: spending the batteries in mid-turn (H7.0).
#pragma once

#include "rules/star_fleet/play/resolver.h"

// Reserve power is spent just before it could matter: for shields, ahead of both kinds of attack.
typedef enum { BEFORE_STRIKES, BEFORE_LAUNCHES, BEFORE_FIRE } ReserveStep;

// Carries out the `reserve` orders that are due, and that matter at that step.
void sf_spend_reserves(Resolver *resolver, ReserveStep step);
