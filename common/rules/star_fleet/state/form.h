// An energy allocation form, once it is added up.
#pragma once

#include "rules/star_fleet/design/design.h"

enum { MOST_SPEED_CHANGES = 4, MOST_WARP_TACTICAL = 4 };

// The earliest impulse on which a change of speed can take effect.
enum { FIRST_CHANGE = 4 };

// Each use of power: its name in views, its name in reports, and the revision that brought it. The
// numbers give the order in which they are saved and hashed, so add rows only at the end.
#define SF_USE_TABLE(ROW)                                                                          \
    ROW(LIFE_SUPPORT, "life_support", "life support", 1)                                           \
    ROW(FIRE_CONTROL, "fire_control", "fire control", 1)                                           \
    ROW(SHIELDS, "shields", "shields", 1)                                                          \
    ROW(PHASERS, "phasers", "phasers", 1)                                                          \
    ROW(WEAPONS, "weapons", "arming", 1)                                                           \
    ROW(MOVEMENT, "movement", "movement", 1)                                                       \
    ROW(ERRATIC, "erratic", "erratic manoeuvres", 1)                                               \
    ROW(ECM, "ecm", "ECM", 1)                                                                      \
    ROW(ECCM, "eccm", "ECCM", 1)                                                                   \
    ROW(GENERAL, "general", "general reinforcement", 1)                                            \
    ROW(REINFORCEMENT, "reinforcement", "reinforcement", 1)                                        \
    ROW(REPAIR, "repair", "shield repair", 1)                                                      \
    ROW(CLOAK, "cloak", "cloak", 1)                                                                \
    ROW(WEASEL, "weasel", "wild weasel", 1)                                                        \
    ROW(RECHARGE, "recharge", "batteries", 1)

#define AS_USE(use, ...) USE_##use,
typedef enum { SF_USE_TABLE(AS_USE) USES } Use;

typedef struct {
    const char *key, *title;
    int since;
} UseRules;

extern const UseRules SF_USES[USES];

typedef struct {
    int impulse, speed;
} SpeedChange;

typedef struct {
    int speed; // On impulse 1.
    int change_count;
    SpeedChange changes[MOST_SPEED_CHANGES];
    int tactical; // Turns bought for a ship at rest.
    bool minimum_shields;
    int reinforce[SHIELDS], repair[SHIELDS]; // In points.
    int weapons[MOST_TUBES];                 // In points.

    // Where the power comes from, and where it goes. All these are in twelfths of a point.
    int warp, impulse, reactor, battery;
    int uses[USES];
} Form;

// The power that a form has from all sources, and the power that it uses.
int sf_supply(const Form *form);
int sf_spent(const Form *form);

int sf_planned_speed(const Form *form, int impulse);
