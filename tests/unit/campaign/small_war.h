// A small war to test on. Its systems, with the weeks between them:
//
//   Aster (red's base) -1- Tarn -1- Brack (blue's base)       Far is 3 from Aster.
//   Cinder (green's base) -1- Tarn, and -1- Mire
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/full_thrust/campaign_api/ship_record.h"
#include "unit/game.h"

// Designs, by MASS: Skiff 20, Hoy 20 and unarmed, Tower 40 with no FTL, Cutter 60, Ark 80 with a
// fighter bay and a boat, Sender 90 with a transmitter, and Titan 120.
#define VESSEL(name, design) "{'name':'" name "','design':'" design "'},"
#define FORCE(name, at, ships) "{'name':'" name "','at':'" at "','ships':[" ships "]},"

typedef struct {
    const char *red, *blue, *green; // Each seat's forces.
    const char *terms;              // More fields of the scenario, each followed by a comma.
    const char *red_more, *green_more, *battle_more;
    int battle_turns, range;
} WarSetup;

void war_set(WarSetup setup);
const Value *war_scenario(WarSetup setup);

#define WAR(...) war_set((WarSetup){__VA_ARGS__})
#define PLAY(script, ...) game_play(script, (const int[]){__VA_ARGS__, 0}, 0)

// A seat's view at a path such as "forces/First/ships/Valiant/hull", as JSON with ' for ". A list's
// items go by name or by number. What is not there is "missing".
const char *seen(const char *seat, const char *path);

// The seat's events, in words.
const char *events_of(const char *seat);

Vessel *vessel_named(const char *ship);

// For setting up damage without a battle.
ShipRecord *record_of(const char *ship);
SystemCondition *system_of(const char *ship, const char *system);
