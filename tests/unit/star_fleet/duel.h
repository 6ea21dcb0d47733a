// A small Star Fleet Battles map to try rules on.
#pragma once

#include "rules/star_fleet/state/battle.h"
#include "unit/game.h"

// Weapons, to be written one after another.
#define ARMED(type, arc, count) "{'type':'" type "','arcs':['" arc "'],'count':" #count "},"
#define TUBE(type) ARMED("plasma-" #type, "FA", 1)
#define PHASERS(count) ARMED("ph-1", "360", count)

#define SET(name, choice) ",'options':{'" name "':'" choice "'}"

// A ship in a test. By default it is a cruiser of category D with 60 power, shields of 60, and no
// weapons, at rest.
typedef struct {
    const char *seat, *name, *at;
    const char *weapons;
    int speed;
    const char *design, *placed; // Further fields, each after a comma. They override the usual.
} TestShip;

#define RED(...)                                                                                   \
    {                                                                                              \
        "red", __VA_ARGS__                                                                         \
    }
#define BLUE(...)                                                                                  \
    {                                                                                              \
        "blue", __VA_ARGS__                                                                        \
    }

// Starts a battle in which nobody breaks unless the fields set options of their own.
#define DUEL(fields, ...) table_set(duel_scenario(fields, (const TestShip[]){__VA_ARGS__, {0}}))
const Value *duel_scenario(const char *fields, const TestShip *ships);

// Starts a battle with the ship Gunner at 2201/D, and the ship Mark facing it from so many hexes.
void face_off(const char *fields, const char *weapons, int range, const char *gunner,
              const char *mark);

#define PLAY(script, ...) game_play(script, (const int[]){__VA_ARGS__, 0}, 0)

// Answers the open window for both seats. Every die is 1, unless faces are given.
#define ANSWER(red, blue) answer(red, blue, (const int[]){1, 0})
#define ROLLING(red, blue, ...) answer(red, blue, (const int[]){__VA_ARGS__, 0})
void answer(const char *red, const char *blue, const int *faces);

// Plays this turn's energy and plot windows.
#define TURN(red_energy, blue_energy, red_plot, blue_plot)                                         \
    (ANSWER(red_energy, blue_energy), ANSWER(red_plot, blue_plot))

// The battle that is being played.
Battle *duel(void);
Ship *ship_named(const char *name);
const char *position_of(const char *name);
const char *shields_of(const char *name); // "60 60 60 60 60 60"
int shield_lost(const char *name, int shield);

// How many of this turn's events are of a kind, and one of them, counted from 0.
int count_of(EventKind kind);
const Event *nth(EventKind kind, int index);

// "3 6 8": the impulses of that kind of event.
const char *times_of(EventKind kind);
