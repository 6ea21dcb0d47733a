// The table of every kind of system. KIND(BEAM) makes the constant SYSTEM_BEAM, and requires a
// description named FT_TYPE_BEAM. Each weapon's is in a file of its own in weapons/, and the rest
// are in equipment.c.
#pragma once

// Append-only: a row's number is hashed into ledgers. Nothing else depends on the order.
#define FT_SYSTEM_KINDS(KIND)                                                                      \
    KIND(FIRE_CONTROL)                                                                             \
    KIND(ADFC)                                                                                     \
    KIND(PDS)                                                                                      \
    KIND(MINESWEEPER)                                                                              \
    KIND(BEAM)                                                                                     \
    KIND(PLASMA_LAUNCHER)                                                                          \
    KIND(PULSE_TORPEDO)                                                                            \
    KIND(NEEDLE)                                                                                   \
    KIND(SUBMUNITION)                                                                              \
    KIND(SALVO_LAUNCHER)                                                                           \
    KIND(SALVO_RACK)                                                                               \
    KIND(SCREEN)                                                                                   \
    KIND(SALVO_MAGAZINE)                                                                           \
    KIND(FIGHTER_BAY)                                                                              \
    KIND(HOLD)                                                                                     \
    KIND(HANGAR)                                                                                   \
    KIND(MINELAYER)                                                                                \
    KIND(TRANSMITTER)                                                                              \
    KIND(PLASMA_GENERATOR)                                                                         \
    KIND(SHORT_RANGE_MAGAZINE)                                                                     \
    KIND(DRIVE)                                                                                    \
    KIND(FTL)                                                                                      \
    KIND(BRIDGE)                                                                                   \
    KIND(LIFE_SUPPORT)                                                                             \
    KIND(POWER_CORE)                                                                               \
    /* Add rows above this line. */

#define AS_SYSTEM_KIND(kind) SYSTEM_##kind,

typedef enum { FT_SYSTEM_KINDS(AS_SYSTEM_KIND) SYSTEM_KIND_COUNT } SystemKind;
