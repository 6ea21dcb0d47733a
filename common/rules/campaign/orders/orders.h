// A seat's orders: the week's, and those for its battles.
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/order_text.h"

typedef enum {
    // These are carried out first, in the order written.
    DIRECTIVE_DESIGN,
    DIRECTIVE_DETACH,
    DIRECTIVE_JOIN,
    DIRECTIVE_BUILD,
    DIRECTIVE_CANCEL,
    DIRECTIVE_SCUTTLE,
    DIRECTIVE_GIVE,
    // Of these, the last for a subject stands.
    DIRECTIVE_TRUCE,
    DIRECTIVE_ROUTE,
    DIRECTIVE_STANCE,
    DIRECTIVE_AUTO,
    DIRECTIVE_REPAIR
} DirectiveKind;

// One order, as it was understood.
typedef struct {
    int line;
    DirectiveKind kind;
    const char *subject; // The force, ship, star, design or seat that it is for.
    const char *text;    // A line that reads back as the same order; NULL if it was at fault.
    const char *comment; // What it costs or where it leads. May be NULL.
} Directive;

typedef LIST(Directive) Directives;

// Of one kind, and for one subject.
bool war_same_matter(const Directive *one, const Directive *other);

// What a seat's orders for the week come to. Checking and resolving are both this.
typedef struct {
    Power power; // Once they are carried out, but before anything moves.
    int gifts[MOST_SEATS];
    SeatSet wars_declared;
    Directives directives; // In the order in which they were carried out.
    Directives refused;    // What the bad lines were about, so far as that was clear.
    Remarks faults, warnings;
} Obeyed;

// Reads the seat's own Power and what is public, and nothing else.
Obeyed war_obey(Arena *arena, const War *war, int seat, Typed typed);

// A force's standing orders, as they would be typed after its name.
const char *war_route_text(Arena *arena, const War *war, const Force *force);
const char *war_stance_text(Arena *arena, const Force *force);

typedef struct {
    int star, week;
} Stop;

typedef LIST(Stop) Stops;

// Where it will be and when, if nothing stops it.
Stops war_timetable(Arena *arena, const War *war, const Force *force);
// "Tarn in week 3, Mire in week 5"; empty if it is going nowhere.
const char *war_timetable_text(Arena *arena, const War *war, const Force *force);

// The lines of some typed text that are for one battle, without their `Tarn/`. The rest are blank,
// so that lines keep their numbers. Those that can be for no battle go to `faults`.
const char *war_battle_text(Arena *arena, const Knowledge *knowledge, const Clash *clash,
                            const char *text, Fold *fold, Remarks *faults);
// Puts `Tarn/` before each order. Sealed parts always have it.
const char *war_label_lines(Arena *arena, const char *star, const char *text);
const char *war_labelled_lines(Arena *arena, const char *star, const char *part);
int war_live_clash_count(const Knowledge *knowledge);

PartShapes war_part_shapes(Arena *arena, const War *war);
Checked war_check(Arena *arena, const Facts *facts, Typed typed);
