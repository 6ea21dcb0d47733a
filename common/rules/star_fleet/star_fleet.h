// Star Fleet Battles, with plasma torpedoes that may be fired directly (FP90.0).
//
// Each folder includes only those before it:
//   design/   ship designs, the map, the charts, and the tables of weapons and revisions
//   weapons/  one file for each weapon; arming and shots; direct_plasma.c has FP90.0
//   state/    the battle, its orders and events, and its saved bytes
//   play/     the steps of a turn
//   orders/   reading, checking and writing orders
//   turn.c    the sequence of play
//   odds/, report/, bot/, advice/   what is worked out from a viewer's facts
#pragma once

#include "rules/ruleset.h"

extern const Ruleset STAR_FLEET;
