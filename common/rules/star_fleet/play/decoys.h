// Hiding from the enemy: the cloaking device and the wild weasel.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// 6B2 and 6B3: switches and fades cloaks, then rolls to keep or regain lock-on.
void sf_run_cloaks(Resolver *resolver);

// 6B8.
void sf_launch_weasels(Resolver *resolver);

// Ends each weasel that has burnt out, or whose ship has broken its conditions by moving.
void sf_end_void_weasels(Resolver *resolver);
void sf_end_weasel(Resolver *resolver, Ship *ship);
void sf_damage_weasel(Resolver *resolver, Ship *ship, int damage);
