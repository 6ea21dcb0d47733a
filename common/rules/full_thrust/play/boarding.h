// Boarders and troops: getting alongside, the fight, and what becomes of both sides.
#pragma once

#include "rules/full_thrust/play/damage.h"

// Near enough, and with course and speed matched, to board in the ordinary way.
bool ft_alongside(const Battle *battle, Position boarder, Position target);

// Phase 6: ordinary boarding parties set off.
void ft_send_boarding_parties(Resolver *resolver, const Orders *orders);

// Phase 8.
void ft_fight_boardings(Resolver *resolver);

// At the end of the turn.
void ft_hand_over_prizes(Resolver *resolver);
