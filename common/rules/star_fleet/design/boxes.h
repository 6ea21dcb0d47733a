// The kinds of box on a record sheet, other than shields, armour and weapons.
#pragma once

#include "base/text.h"

enum { MOST_BOXES = 200, MOST_TRACK = 12 };

typedef enum {
    GROUP_POWER,
    GROUP_HULL,
    GROUP_CONTROL,
    GROUP_OTHER,
    GROUP_EXCESS,
    GROUP_TRACK,     // Each box has a number, and the last is never lost.
    GROUP_CHART_ONLY // On the damage chart, though no ship has any.
} BoxGroup;

// Each kind: its name in files and views, its name in reports, its group, and the revision that
// brought it. The numbers are saved and hashed, so add rows only at the end.
#define SF_BOX_TABLE(ROW)                                                                          \
    ROW(LEFT_WARP, "lw", "left warp", GROUP_POWER, 1)                                              \
    ROW(RIGHT_WARP, "rw", "right warp", GROUP_POWER, 1)                                            \
    ROW(CENTRE_WARP, "cw", "centre warp", GROUP_POWER, 1)                                          \
    ROW(IMPULSE, "impulse", "impulse", GROUP_POWER, 1)                                             \
    ROW(APR, "apr", "APR", GROUP_POWER, 1)                                                         \
    ROW(BATTERY, "battery", "battery", GROUP_POWER, 1)                                             \
    ROW(FORWARD_HULL, "fh", "forward hull", GROUP_HULL, 1)                                         \
    ROW(AFT_HULL, "ah", "aft hull", GROUP_HULL, 1)                                                 \
    ROW(CENTRE_HULL, "ch", "centre hull", GROUP_HULL, 1)                                           \
    ROW(CARGO, "cargo", "cargo", GROUP_HULL, 1)                                                    \
    ROW(BRIDGE, "bridge", "bridge", GROUP_CONTROL, 1)                                              \
    ROW(FLAG, "flag", "flag bridge", GROUP_CONTROL, 1)                                             \
    ROW(AUXCON, "auxcon", "auxiliary control", GROUP_CONTROL, 1)                                   \
    ROW(EMERGENCY, "emer", "emergency bridge", GROUP_CONTROL, 1)                                   \
    ROW(LAB, "lab", "lab", GROUP_OTHER, 1)                                                         \
    ROW(TRANSPORTER, "trans", "transporter", GROUP_OTHER, 1)                                       \
    ROW(TRACTOR, "tractor", "tractor", GROUP_OTHER, 1)                                             \
    ROW(SHUTTLE, "shuttle", "shuttle", GROUP_OTHER, 1)                                             \
    ROW(PROBE, "probe", "probe", GROUP_OTHER, 1)                                                   \
    ROW(EXCESS, "excess", "excess damage", GROUP_EXCESS, 1)                                        \
    ROW(DRONE, "drone", "drone", GROUP_CHART_ONLY, 1)                                              \
    ROW(SENSOR, "sensor", "sensor", GROUP_TRACK, 1)                                                \
    ROW(SCANNER, "scanner", "scanner", GROUP_TRACK, 1)                                             \
    ROW(DAMCON, "damcon", "damage control", GROUP_TRACK, 1)

#define AS_BOX(kind, ...) BOX_##kind,
typedef enum { SF_BOX_TABLE(AS_BOX) BOX_KINDS } Box;

typedef struct {
    const char *key, *title;
    BoxGroup group;
    int since;
} BoxRules;

extern const BoxRules SF_BOXES[BOX_KINDS];

// True of the kinds that a ship file counts under "boxes" in that revision.
bool sf_is_listed_box(int revision, Box box);

// The total of one group, given a count for each kind of box.
int sf_boxes_in_group(const int boxes[BOX_KINDS], BoxGroup group);
int sf_warp_boxes(const int boxes[BOX_KINDS]);

typedef enum { TRACK_SENSOR, TRACK_SCANNER, TRACK_DAMCON, TRACKS } TrackKind;

// The kind of box that each track is made of.
extern const Box SF_TRACK_BOXES[TRACKS];
