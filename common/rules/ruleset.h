// The boundary between a game's rules and everything else.
//
//   scenario -> state -- step(parts, dice) -> state
//                 '----- facts(viewer) -> view, report, check, bot
//
// Facts are the only way out: whatever a person or a bot is shown comes from them. A ruleset needs
// libc alone, and knows nothing of keys, clocks or storage.
#pragma once

#include "base/field.h"
#include "rules/dice.h"
#include "rules/report.h"

enum { MOST_SEATS = 16, SPECTATOR = -1 };

// A bit for each seat.
typedef int SeatSet;

enum { EVERY_SEAT = (1 << MOST_SEATS) - 1 };

static inline SeatSet seat_bit(int seat)
{
    return seat < 0 ? 0 : 1 << seat;
}

// Where a window comes in the game: its turn, and its rank within the turn. Play only moves
// forward.
typedef struct {
    int turn, rank;
} Place;

static inline int place_compare(Place a, Place b)
{
    return a.turn != b.turn ? a.turn - b.turn : a.rank - b.rank;
}

// Orders travel in named parts. This one is opened as soon as its window closes.
#define OPEN_PART "open"

// Parts are padded to whole blocks, with at least one byte of padding.
enum { PART_BLOCK = 1024, LARGEST_PART = 65 * PART_BLOCK };

// A part that every envelope for a window must carry.
typedef struct {
    const char *name;
    Place place; // The window that must have closed before the part is opened.
    int size;    // With its padding, as public facts fix it. 0 lets the text decide.
} PartShape;

typedef LIST(PartShape) PartShapes;

typedef struct {
    int seat;
    const char *name;
    const char *text; // NULL while the part is only being asked for.
} Part;

typedef LIST(Part) Parts;

typedef enum { WAIT_FOR_ORDERS, WAIT_FOR_PARTS, WAIT_FOR_NOTHING } WaitKind;

// What the game needs next. All of it is public.
typedef struct {
    WaitKind kind;
    Place place;
    const char *window;
    SeatSet due;        // For orders. With nobody due the window is skipped.
    SeatSet delegated;  // Those due whose own orders have left this window to the bot.
    PartShapes shapes;  // For orders.
    Parts called;       // For parts: those of earlier envelopes that may now be opened.
    SeatSet winners;    // When the game is over; none in a draw.
    const char *result; // When the game is over.
} Wait;

// The seats whose own players are to write orders for a window.
static inline SeatSet wait_asked(const Wait *wait)
{
    return wait->due & ~wait->delegated;
}

// What the rules are given, to play on from one wait to the next.
typedef struct {
    Parts parts; // The open parts of a window that has closed, or else those called.
    Dice *dice;
    Dice *secret_dice; // For rolls that no player may work out before the end.
} Step;

// Makes typed text plain: one letter case, and ASCII in place of its look-alikes. The server and
// the page each pass their own. Steps use text_lower, since sealed parts hold names exactly, so a
// replay needs no Unicode tables.
typedef const char *Fold(Arena *arena, const char *text);

// A fault or a warning about some orders.
typedef struct {
    int line; // 0 if it is about no one line.
    const char *text;
} Remark;

typedef LIST(Remark) Remarks;

// Orders as a player typed them.
typedef struct {
    const char *text;
    Fold *fold;
    // Orders as restated before, which stand wherever the text does not replace them. May be NULL.
    const char *earlier;
} Typed;

// One seat's orders as they were understood. Bad lines are left out of `parts` and `restated`.
typedef struct {
    Remarks faults, warnings;
    Parts parts;          // One for each of the window's shapes. Joined, they read as orders.
    const char *restated; // For the player to read back.
    const char *notes;    // Comments and bad lines, for the author's eyes alone.
} Checked;

// An optional rule, which a scenario or a host may set.
typedef struct {
    const char *name;
    const char *const *choices; // Ends with NULL. The first is the default.
    int since;                  // The revision that brought it; 0 if it was always there.
} Option;

typedef LIST(Option) Options;

#define CHOICES(...)                                                                               \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

typedef struct Ruleset Ruleset;

// The part of a scenario that every ruleset shares, already checked.
typedef struct {
    const Ruleset *rules;
    const Field *source;
    const char *title, *description;
    Texts seats;
    Texts teams;    // For each seat; its own name if it has no team.
    Value *options; // Every option, settled, as text.
    int most_ships;
    Fold *fold;
} Scenario;

// The fields of a scenario and of a seat that are read before the ruleset sees them.
#define SCENARIO_FIELDS "rules title description options seats $schema"
#define SEAT_FIELDS "name team"

// A whole game as the referee knows it, and what one viewer knows of it. Both are opaque: each
// ruleset casts them to types of its own.
typedef struct State State;
typedef struct Facts Facts;

// Writes a seat's orders for the open window, as a player would. `bot_dice` make its free choices.
typedef const char *BotFunction(Arena *arena, const Facts *facts, Dice *bot_dice);

struct Ruleset {
    const char *name;
    // A revision fixes the results, the parser of sealed orders, default orders, and the bytes of
    // states and facts. One set of functions serves them all: `start` takes the revision from the
    // scenario, the two loaders are given it, and from then on a state or facts carry it.
    int revision;
    const Option *options;             // Of every revision. Ends with a NULL name.
    const char *const *windows;        // Their names, by rank. Ends with NULL.
    const char *const *lesser_windows; // Those that take the short deadline. Ends with NULL.
    // If not 0, the last `cycle` windows come round again at each of so many moments of a turn,
    // with ranks of their own. Their time is then written 3.18.
    int moments, cycle;
    // The players' words for a turn and a moment, as in "week 3, battle turn 1". Both may be NULL.
    const char *turn_word, *moment_word;
    // The first words of orders that name no unit, so that mail does not take a slip in one for
    // small talk. Ends with NULL, or is NULL.
    const char *const *bare_orders;
    // True if the scenario stays hidden until the game ends. Such rules have `save_hindsight`.
    bool is_fogged;
    // A field of the scenario that may hold `options` too. May be NULL.
    const char *more_options;

    // Sets the table. NULL if the scenario is at fault; its source's Error says why.
    State *(*start)(Arena *arena, const Scenario *scenario);
    Wait (*wait)(Arena *arena, const State *state);
    // Gives the state what it waits for, and plays on to the next wait. Takes any text at all:
    // bad lines are passed over. `arena` must be the state's own.
    void (*step)(Arena *arena, State *state, const Step *step);

    // Saved bytes do not hold the revision. Load them with state_load and facts_load, in play.h.
    Bytes (*save_state)(Arena *arena, const State *state);
    State *(*load_state)(Arena *arena, int revision, Bytes saved);
    // `viewer` is a seat or SPECTATOR. No viewer can ask for more than that.
    Bytes (*save_facts)(Arena *arena, const State *state, int viewer);
    const Facts *(*load_facts)(Arena *arena, int revision, Bytes saved);
    // Facts with the fog lifted, for the replay of a game that has been disclosed. May be NULL.
    Bytes (*save_hindsight)(Arena *arena, const State *state);

    // The open window, as a seat's own facts show it: its place, its shapes, and the seats that are
    // due. A device checks the ledger against this before it seals anything.
    Wait (*known_window)(Arena *arena, const Facts *facts);
    Checked (*check)(Arena *arena, const Facts *facts, Typed typed);
    Value *(*view)(Arena *arena, const Facts *facts);
    Report (*report)(Arena *arena, const Facts *facts);
    BotFunction *bot;

    // True if the viewer has nothing to play now, and may write orders for the later window that
    // `place` is set to. `check` then reads them as that window's. May be NULL.
    bool (*drafts_for)(const Facts *facts, Place *place);
    // The public news of the turn that has just ended, from a spectator's facts; with no lines at
    // any other time. May be NULL.
    Passage (*gazette)(Arena *arena, const Facts *facts);

    // Answers the page, so that it need know no rules: what the viewer could order, and where the
    // typed orders would lead. Questions and answers are the ruleset's own JSON, and free to
    // change.
    bool (*advise)(Arena *arena, const Facts *facts, Typed typed, const Field *question,
                   Value *answer);
    // For the sandbox: a state that fits the facts, with plain guesses for what they leave out.
    // NULL where they leave out too much.
    State *(*guess_state)(Arena *arena, const Facts *facts);

    // Tools that no game in play needs. Each has a header of its own.
    const struct PlaytestRules *playtest; // playtest.h
    const struct ShipFiles *ship_files;   // ship_files.h
    const struct Generator *generator;    // generator.h. May be NULL.
    const struct OddsQuestion *odds;      // odds.h. Ends with a NULL name, or is NULL.
};

// Every ruleset, at its newest revision. Ends with NULL.
extern const Ruleset *const RULESETS[];

// The named rules as they stood at one revision. NULL if this build does not have them.
const Ruleset *ruleset_find(Arena *arena, const char *name, int revision);

// The options that the rules have at their revision.
Options ruleset_options(Arena *arena, const Ruleset *rules);
