// Boarders and troops: getting alongside, the fight, and what becomes of both sides.
#pragma once

#include "rules/full_thrust/play/damage.h"
#include "rules/full_thrust/play/movement.h"

// True if the two are near enough, and match course and speed well enough, to board in the ordinary
// way.
bool ft_alongside(const Battle *battle, Position boarder, Position target);

// Phase 6: ordinary boarding parties set off.
void ft_send_boarding_parties(Resolver *resolver, const Orders *orders);

// Phase 8: fights every boarding action and ground assault.
void ft_fight_boardings(Resolver *resolver);

// At the end of the turn, each captured ship passes to its captor.
void ft_hand_over_prizes(Resolver *resolver);
