// What one seat has learned in a week, as data. report/narrate.c puts it into words.
#pragma once

// Each kind, its name in views, whether it comes after the week's battles, and the fields that it
// uses. Append-only: a row's number is hashed into ledgers.
#define WAR_EVENT_KINDS(KIND)                                                                      \
    KIND(DESIGN, "design", false)            /* name, count: its cost */                           \
    KIND(LAY_DOWN, "build", false)           /* name, detail: its design, star, count: its cost */ \
    KIND(CANCEL, "cancel", false)            /* name, star, count refunded */                      \
    KIND(SCUTTLE, "scuttle", false)          /* name */                                            \
    KIND(GIVE, "give", false)                /* seat, count */                                     \
    KIND(RECEIVE, "receive", false)          /* seat, count */                                     \
    KIND(OFFER, "truce-offered", false)      /* seat: who offers it */                             \
    KIND(NO_OFFER, "truce-withdrawn", false) /* seat: who had offered it */                        \
    KIND(TRUCE, "truce", false)              /* seat */                                            \
    KIND(NOTICE, "war", false)               /* seat: with whom the truce ends after this week */  \
    KIND(DEPART, "depart", false)            /* name, star: where to, count: the week it is due */ \
    KIND(ARRIVE, "arrive", false)            /* name, star */                                      \
    KIND(STRANDED, "stranded", false)        /* name, star */                                      \
    KIND(CONTACT, "contact", false)          /* star, seat, strength */                            \
    KIND(HALT, "route-ended", false)         /* name, star */                                      \
    KIND(STAND_OFF, "no-battle", false)      /* star, seat */                                      \
    KIND(CHASE, "pursuit", false)            /* star, seat: who flees, die, needed */              \
    KIND(FLIGHT, "flight", false)            /* star, seat: who gives chase, die, needed */        \
    KIND(RETREAT, "withdraw", false)         /* name, star: where to, count: the week it is due */ \
    KIND(CORNERED, "cornered", false)        /* name, star */                                      \
    KIND(GONE, "enemy-left", false)          /* star, seat */                                      \
    KIND(BATTLE, "battle", false)            /* star */                                            \
    KIND(BATTLE_END, "battle-end", true)     /* star, count of turns */                            \
    KIND(LOSS, "ship-lost", true)            /* name, star, seat: its captor, if any */            \
    KIND(PRIZE, "prize", true)               /* name, star, seat: from whom */                     \
    KIND(TAKE, "system-taken", true)         /* star, seat: from whom, if anyone */                \
    KIND(FALL, "system-lost", true)          /* star, seat: to whom */                             \
    KIND(WORK_LOST, "build-lost", true)      /* name, star */                                      \
    KIND(BOXES_REPAIRED, "boxes-repaired", true) /* name, die, count of boxes */                   \
    KIND(REPAIR, "repair", true)                 /* name, detail: a system, die, needed */         \
    KIND(RESUPPLY, "resupply", true)             /* name */                                        \
    KIND(LAUNCH, "ship-built", true)             /* name, star */                                  \
    KIND(BLOCKADE, "blockade", true)             /* star */                                        \
    KIND(INCOME, "income", true)                 /* count */                                       \
    KIND(UPKEEP, "upkeep", true)                 /* count */

#define AS_WAR_EVENT_KIND(kind, name, late) WAR_EVENT_##kind,
typedef enum { WAR_EVENT_KINDS(AS_WAR_EVENT_KIND) WAR_EVENT_KIND_COUNT } WarEventKind;

// Ships, as they are seen from across a system.
typedef struct {
    int escorts, cruisers, capitals;
} Strength;

typedef struct {
    WarEventKind kind;
    int star, seat; // Or NONE.
    const char *name, *detail;
    int count, die, needed;
    Strength strength;
} WarEvent;
