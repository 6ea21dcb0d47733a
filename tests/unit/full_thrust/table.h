// A small Full Thrust table to try rules on.
#pragma once

#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/seats_due.h"
#include "unit/game.h"

// Systems, to be written one after another.
#define SYSTEM(type, fields) "{'type':'" type "'" fields "},"
#define AHEAD ",'arcs':['FP','F','FS']"
#define FC(count) SYSTEM("fire-control", ",'count':" #count)
#define PDS(count) SYSTEM("pds", ",'count':" #count)
#define ADFC SYSTEM("adfc", "")
#define BEAM(class) SYSTEM("beam", ",'class':" #class AHEAD)
#define BEAM_1 SYSTEM("beam", ",'class':1")
#define SCREEN(level) SYSTEM("screen", ",'level':" #level)
#define LAUNCHER(salvos)                                                                           \
    SYSTEM("salvo-launcher", AHEAD) SYSTEM("salvo-magazine", ",'salvos':" #salvos)
#define BOLT(class) SYSTEM("plasma-launcher", ",'class':" #class AHEAD)
#define TRANSMITTER(grade, class)                                                                  \
    SYSTEM("transmitter", ",'grade':'" #grade "','class':" #class AHEAD)
#define GENERATOR(class) SYSTEM("plasma-generator", ",'class':" #class)
#define SHORT_RANGE(salvos) SYSTEM("short-range-magazine", ",'salvos':" #salvos)

#define BAY(type) SYSTEM("fighter-bay", ",'fighters':'" #type "'")
#define HOLD(kind, mass) SYSTEM("hold", ",'kind':'" #kind "','mass':" #mass)
#define MINELAYER(mines) SYSTEM("minelayer", ",'mines':" #mines)
#define HANGAR(mass)                                                                               \
    SYSTEM("hangar",                                                                               \
           ",'craft':[{'name':'Gig','design':{'name':'G','hull':1,'thrust':2,'mass':" #mass "}}]")

#define OPTION(name, choice) ",'options':{'" name "':'" choice "'}"
#define LOST(id) ",'damage':{'systems':['" id "']}"

// A ship on the table. Unless these say otherwise, it has MASS 400, hull 100, thrust 4 and course
// 12, and is at rest.
typedef struct {
    const char *seat, *name;
    double x, y;
    const char *systems;
    int course, speed, mass, hull, armour, thrust;
    const char *design, *placed; // Further fields, each after a comma.
} Placed;

enum { NO_THRUST = -1 };

#define RED(...)                                                                                   \
    {                                                                                              \
        "red", __VA_ARGS__                                                                         \
    }
#define BLUE(...)                                                                                  \
    {                                                                                              \
        "blue", __VA_ARGS__                                                                        \
    }

// Starts a battle. `fields` are the scenario's further ones, each after a comma.
#define TABLE(fields, ...) table_set(table_scenario(fields, (const Placed[]){__VA_ARGS__, {0}}))
const Value *table_scenario(const char *fields, const Placed *ships);

// The faces are thrown after the first initiative rolls, which are all 1. The last is repeated.
#define PLAY(script, ...) table_play(script, (const int[]){__VA_ARGS__, 0})
void table_play(const char *script, const int *faces);

const Battle *battle(void);
const Ship *ship(const char *name);
const System *mount(const char *ship_name, const char *id);
const Group *group(const char *name);
const char *place_of_group(const char *name);
int factors(const char *name);
const char *owner(const char *name);
int hull_lost(const char *name);
const char *place_of(const char *name); // "x,y"

int count_events(EventKind kind);
const Event *event(EventKind kind, int index);
