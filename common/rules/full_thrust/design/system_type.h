// The description of a kind of system. It is the only place that knows what the kind is called,
// costs and does: the reader, the importer, the schema, the catalogue, record sheets, odds and the
// bot all work from it. weapons/pulse_torpedo.c is a short example.
#pragma once

#include <stddef.h>

#include "base/field.h"
#include "rules/full_thrust/design/loads.h"
#include "rules/full_thrust/design/revisions.h"
#include "rules/full_thrust/design/systems.h"

// What a weapon's dice act on. They are defined in state/ and play/.
struct Attack;
struct Event;
struct Resolver;

// Fields of a ship file.

typedef enum { FORM_NUMBER, FORM_CHOICE, FORM_TRUTH, FORM_CRAFT } FieldForm;

typedef enum {
    FIELD_REQUIRED,
    FIELD_OPTIONAL, // Left out, it is 0, false or the first choice.
    FIELD_SELDOM    // Optional, and not written out unless it is set.
} FieldPresence;

// One thing that a system's entry may set, beyond its type, id, count and arcs.
typedef struct {
    const char *key;
    const char *label; // In the shipyard.
    FieldForm form;
    size_t member; // The offset of the member of System that holds it.
    FieldPresence presence;
    int least, most;            // For a number.
    const char *const *choices; // For a choice. Ends with NULL.
    // While the field named here has `value`, this one is required and at least `least`.
    struct {
        const char *key;
        int value, least;
    } when;
    int since; // The revision that brought it; 0 if it came with its system.
} SystemField;

#define FIELDS(...) ((const SystemField[]){__VA_ARGS__, {0}})
#define NO_FIELDS ((const SystemField[]){{0}})
#define MEMBER(name) offsetof(System, name)
#define CLASS_UP_TO(highest)                                                                       \
    {                                                                                              \
        "class", "Class", FORM_NUMBER, MEMBER(rating), .least = 1, .most = highest                 \
    }

// The arcs that a mount may cover. `check` fails the field for any set that is not allowed;
// `fewest` and `most` are for the schema.
typedef struct {
    int fewest, most;
    void (*check)(const Field *field, const System *system, Arcs arcs);
} ArcRule;

extern const ArcRule FT_ONE_ARC, FT_UP_TO_THREE_ARCS;

// What it does in battle.

// A gun reaches `count` bands of `width` mu each.
typedef struct {
    int width, count;
} RangeBands;

// What a gun throws at some range. The odds take its dice to be independent of one another.
typedef struct {
    int count;
    int needed; // The least roll that hits, or NONE if the dice score as a beam's do.
} GunDice;

// One gun's shot, as its `fire` function sees it.
typedef struct {
    const System *gun;
    GunDice dice;
    int screen;        // The target's screen level.
    int target_system; // Or NONE.
} GunShot;

// A weapon that is fired in phase 9.
typedef struct {
    RangeBands (*bands)(const System *gun);
    // `band` counts from 0, and is within the gun's range.
    GunDice (*dice)(const System *gun, int band);
    // It is aimed at one system of the target, and takes a fire control for each.
    bool aims_at_systems;
    // Throws the dice with ft_roll, sets the event's damage, and adds that damage to the attack.
    // The odds and the bot run it too, with no battle, so it may use only the resolver's arena and
    // dice.
    void (*fire)(struct Resolver *resolver, struct Event *event, const GunShot *shot,
                 struct Attack *attack);
} Gun;

// A weapon that places a marker in phase 4.
typedef struct {
    LoadKind load;             // One of them, or as many as the launcher's class if it has one.
    int range, extended_range; // mu
    int turns_to_reload;
    bool uses_magazine;
} Launcher;

// A weapon that can shoot at threats in phase 7.
typedef struct {
    int highest_class; // Larger mounts cannot. 0 for a kind that has no class.
    // A dedicated defence fires without orders, can be lent to a friend by an ADFC, and can shoot
    // at plasma. Any other needs an order, and guards only its own ship.
    bool is_dedicated;
    // Throws the mount's dice at missiles, boarders or fighters, and returns the kills.
    int (*roll)(struct Resolver *resolver, struct Event *event, bool against_heavy_fighters);
} PointDefence;

// A set of these says how a system behaves when it is used or damaged.
enum {
    NO_TRAITS = 0,
    TRAIT_ONE_SHOT = 1 << 0,
    TRAIT_RECHARGES = 1 << 1,   // It may be unready for more than the turn in which it is used.
    TRAIT_LOSES_STOCK = 1 << 2, // What it holds is lost when it is knocked out.
    TRAIT_TWO_SECTIONS = 1 << 3,
    TRAIT_SECTIONS_BY_RATING = 1 << 4, // One for each point of rating, up to four.
    TRAIT_DRIVE = 1 << 5,              // It comes from a design's own fields.
    TRAIT_CORE = 1 << 6                // It comes from the option `core-systems`.
};

// How it is bought and shown.

typedef struct {
    int mass, points;
} Price;

static inline Price ft_price(int mass, int points_per_mass)
{
    return (Price){mass, mass * points_per_mass};
}

// A system on a record sheet. Its arcs go between the two.
typedef struct {
    const char *title;    // "class-2 beam"
    const char *contents; // ", 3 salvos", or empty.
} SystemWords;

// How ftLibShip's files name the system, and how many arcs they mean if they give none.
typedef struct {
    const char *name;
    int usual_arcs;
} Import;

#define IMPORTED_AS(name, usual_arcs)                                                              \
    {                                                                                              \
        name, usual_arcs                                                                           \
    }
#define NOT_IMPORTED                                                                               \
    {                                                                                              \
        NULL, 0                                                                                    \
    }

typedef enum {
    SHELF_NONE,
    SHELF_WEAPONS,
    SHELF_TRANSMITTER,
    SHELF_ORDNANCE,
    SHELF_DEFENCES,
    SHELF_BAYS
} Shelf;

// Where the shipyard lists the system, and how it is set when first fitted.
typedef struct {
    Shelf shelf;
    int place; // Lower comes first.
    System first_fit;
} CatalogueEntry;

#define ON_SHELF(shelf, place, ...)                                                                \
    {                                                                                              \
        shelf, place,                                                                              \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define NOT_IN_CATALOGUE                                                                           \
    {                                                                                              \
        SHELF_NONE, 0,                                                                             \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

typedef struct {
    int since;             // The revision that brought it.
    const char *name;      // In ship files and views.
    const char *id_prefix; // Of the ids that a file leaves out.
    const char *title;     // In reports.
    int traits;
    const SystemField *fields; // Ends with a NULL key.
    const ArcRule *arcs;       // NULL if it has no arcs.
    Price (*price)(const System *system, int ship_mass);
    SystemWords (*words)(Arena *arena, const System *system);
    // Adds what a view shows of it, beyond its id, type, status and arcs.
    void (*put_view)(const System *system, Value *object);
    Import import;
    CatalogueEntry catalogue;
    // Each is NULL if the system cannot be used in that way.
    const Gun *gun;
    const Launcher *launcher;
    const PointDefence *defence;
} SystemType;

// Write every description with these. Each takes exactly as many `.member = value` as its struct
// has members, and the compiler refuses a member that is set twice, so none can be forgotten.
// clang-format off
#define SYSTEM_TYPE(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o) \
    {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o}
#define GUN_OF(a, b, c, d) (&(const Gun){a, b, c, d})
#define LAUNCHER_OF(a, b, c, d, e) (&(const Launcher){a, b, c, d, e})
#define POINT_DEFENCE_OF(a, b, c) (&(const PointDefence){a, b, c})
// clang-format on

#define AS_TYPE_DECLARATION(kind) extern const SystemType FT_TYPE_##kind;
FT_SYSTEM_KINDS(AS_TYPE_DECLARATION)

extern const SystemType *const FT_SYSTEM_TYPES[SYSTEM_KIND_COUNT];

static inline const SystemType *ft_type_of(const System *system)
{
    return FT_SYSTEM_TYPES[system->kind];
}

// True if a ship file may list that kind under the rules of that revision.
bool ft_may_be_fitted(SystemKind kind, int revision);

// The kind that a file's "type" names. Fails the field if the revision has no such system.
SystemKind ft_read_kind(const Field *type, int revision);

// The type's field with that key, or NULL.
const SystemField *ft_find_field(const SystemType *type, const char *key);

// A field's value in one system: a number, the index of a choice, or 0 or 1.
int ft_field_value(const System *system, const SystemField *field);
void ft_set_field(System *system, const SystemField *field, int value);

// The field's limits as they stand for this system, with its `when` applied.
SystemField ft_field_for(const System *system, const SystemField *field);

// Sets the field in a JSON object, as a ship file has it.
void ft_put_field(const System *system, const SystemField *field, Value *object);

// The usual `words`: the type's title, after the class or level if it has one.
SystemWords ft_plain_words(Arena *arena, const System *system);

// The usual `put_view`: each of its fields.
void ft_put_fields(const System *system, Value *object);

// The `words` and `put_view` of whatever stores salvos.
SystemWords ft_magazine_words(Arena *arena, const System *system);
void ft_put_salvos(const System *system, Value *object);
