// What one seat has learned in a week, as data. Words are put to it later, in story.c.
#pragma once

// Each kind, its name in views, and the fields that it uses.
#define WAR_DISPATCH_KINDS(KIND)                                                                   \
    KIND(DESIGN, "design")            /* name, count: its cost */                                  \
    KIND(LAY_DOWN, "build")           /* name, detail: its design, star, count: its cost */        \
    KIND(CANCEL, "cancel")            /* name, star, count refunded */                             \
    KIND(SCUTTLE, "scuttle")          /* name */                                                   \
    KIND(GIVE, "give")                /* seat, count */                                            \
    KIND(RECEIVE, "receive")          /* seat, count */                                            \
    KIND(OFFER, "truce-offered")      /* seat: who offers it */                                    \
    KIND(NO_OFFER, "truce-withdrawn") /* seat: who had offered it */                               \
    KIND(TRUCE, "truce")              /* seat */                                                   \
    KIND(NOTICE, "war")               /* seat: with whom the truce ends after this week */         \
    KIND(DEPART, "depart")            /* name, star: where to, count: the week it is due */        \
    KIND(ARRIVE, "arrive")            /* name, star */                                             \
    KIND(STRANDED, "stranded")        /* name, star */                                             \
    KIND(CONTACT, "contact")          /* star, seat, strength */                                   \
    KIND(HALT, "route-ended")         /* name, star */                                             \
    KIND(STAND_OFF, "no-battle")      /* star, seat */                                             \
    KIND(CHASE, "pursuit")            /* star, seat: who flees, die, needed */                     \
    KIND(FLIGHT, "flight")            /* star, seat: who gives chase, die, needed */               \
    KIND(RETREAT, "withdraw")         /* name, star: where to, count: the week it is due */        \
    KIND(CORNERED, "cornered")        /* name, star */                                             \
    KIND(GONE, "enemy-left")          /* star, seat */                                             \
    KIND(BATTLE, "battle")            /* star */                                                   \
    KIND(BATTLE_END, "battle-end")    /* star, count of turns */                                   \
    KIND(LOSS, "ship-lost")           /* name, star, seat: its captor, if any */                   \
    KIND(PRIZE, "prize")              /* name, star, seat: from whom */                            \
    KIND(TAKE, "system-taken")        /* star, seat: from whom, if anyone */                       \
    KIND(FALL, "system-lost")         /* star, seat: to whom */                                    \
    KIND(WORK_LOST, "build-lost")     /* name, star */                                             \
    KIND(PATCH, "boxes-repaired")     /* name, die, count of boxes */                              \
    KIND(MEND, "repair")              /* name, detail: a system, die, needed */                    \
    KIND(REFILL, "resupply")          /* name */                                                   \
    KIND(LAUNCH, "ship-built")        /* name, star */                                             \
    KIND(BLOCKADE, "blockade")        /* star */                                                   \
    KIND(INCOME, "income")            /* count */                                                  \
    KIND(UPKEEP, "upkeep")            /* count */

#define AS_DISPATCH_KIND(kind, name) DISPATCH_##kind,
typedef enum { WAR_DISPATCH_KINDS(AS_DISPATCH_KIND) DISPATCH_KIND_COUNT } DispatchKind;

// Ships, as they are seen from across a system.
typedef struct {
    int escorts, cruisers, capitals;
} Strength;

typedef struct {
    DispatchKind kind;
    int star, seat; // Or NONE.
    const char *name, *detail;
    int count, die, needed;
    Strength strength;
} Dispatch;
