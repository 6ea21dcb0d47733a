// Where a ledger stands, and the one judge of what may be added to it.
//
// The referee, its custodian, every client and the audit all follow a game through this, so the
// referee cannot write an entry that the others would refuse. It needs no ruleset and no secret.
#pragma once

#include "base/codec.h"
#include "seal/entry.h"
#include "seal/instant.h"

typedef enum {
    STAGE_EMPTY,
    STAGE_STEP,     // A step has begun: `released` entries, then `resolved`.
    STAGE_RESOLVED, // Skipped windows, then `opened`, `called` or `ended`.
    STAGE_OPEN,     // A window is open, until `closed`.
    STAGE_ENDED,    // One `disclosed` for each step.
    STAGE_DISCLOSED
} Stage;

typedef enum { PLAYER_NONE, PLAYER_PERSON, PLAYER_BOT } PlayerKind;
typedef enum { CUSTODY_REFEREE, CUSTODY_SELF, CUSTODY_KEYHOLDER } Custody;
typedef enum { SPECTATORS_INVITED, SPECTATORS_PUBLIC, SPECTATORS_NONE } Spectators;

typedef enum { RULING_START, RULING_PAUSE, RULING_RESUME, RULING_EXTEND } RulingKind;

extern const char *const PLAYER_NAMES[];
extern const char *const CUSTODY_NAMES[];
extern const char *const RULING_NAMES[];

typedef struct {
    PlayerKind kind;
    PublicKeys keys; // A bot's are the referee's.
    Custody custody;
    int custodian;
    BoxKey custodian_box; // From the seat's own claim: another's claim might give that custodian a
                          // false one.
    int changes;          // Of custody.
} Occupant;

// The referee is the first of them, and differs only in that it may never fail to release.
typedef struct {
    PublicKeys keys;
    bool committed;
    Hash anchor;     // What its next share is derived from.
    Hash commitment; // To that share.
    bool awaited;    // Its share counts in the step under way.
    bool released;
    Hash spent;   // The commitment that its release for this step has used up.
    Hash secrets; // The hash of the box in which that release sent its share and keys.
} Custodian;

enum { REFEREE_CUSTODIAN = 0, WRAPPED_SIZE = 2 * sizeof(Secret) + BOX_OVERHEAD };

typedef struct {
    uint8_t bytes[WRAPPED_SIZE];
} Wrapped;

// A part of an envelope, as its signed header describes it.
typedef struct {
    int seat, revision, custodian;
    Hash opened;
    SigningKey author;
    const char *name;
    Place place;
    Hash commitment, ciphertext;
    Wrapped for_custodian, for_author;
    bool released;
} SealedPart;

typedef LIST(SealedPart) SealedParts;

typedef struct {
    RulingKind kind;
    int turn;
    Instant deadline; // The open window's, from then on.
    const char *reason;
} Ruling;

typedef LIST(Ruling) Rulings;

// What the last `resolved` entry says.
typedef struct {
    Hash seed;
    int dice; // Thrown in the whole game.
    Hash state;
    Hash facts[1 + MOST_SEATS]; // See viewer_index.
} Outcome;

static inline int viewer_index(int viewer)
{
    return viewer - SPECTATOR;
}

typedef struct {
    Arena *arena;

    GameId id;
    const char *title, *rules;
    int revision;
    Spectators spectators;
    int host_seat;                         // NONE unless the host has declared one.
    const char *schedule, *short_schedule; // The options for deadlines, as typed; or empty.
    PublicKeys referee;
    Hash salt, secret_dice;
    Texts seats;
    Occupant occupants[MOST_SEATS];
    LIST(Custodian) custodians;

    int height; // How many entries it has.
    Hash head;
    int epoch;
    Stage stage;

    Wait wait;   // The last `opened`, `called` or `ended`.
    Hash opened; // The hash of the last `opened`.
    Place closed;
    SealedParts held; // Later parts that could yet be called.

    bool paused;
    Instant deadline;  // That of the last window opened.
    bool closed_by_it; // Rather than because everyone was ready.
    SeatSet missed;    // Those that sent nothing the last time that they were due.
    Rulings rulings;

    int step; // The one under way, or the last. Step 0 sets the table.
    Hash step_start;
    SealedParts wanted; // The parts that it opens.
    Outcome outcome;
    int safe_steps; // Those whose dice the host could not know.
    int disclosed;
} Chain;

Chain *chain_new(Arena *arena);

// Checks an entry and takes it in. The entry's fields are returned in `arena`, which may be
// short-lived. After a failure the chain is good for nothing.
const Field *chain_add_line(Arena *arena, Chain *chain, const char *line, Error *error);

// The same, less the checking of signatures, for the referee's own entries.
const Field *chain_add_own(Arena *arena, Chain *chain, Entry entry, Error *error);

bool chain_is_due(const Chain *chain, int seat);
bool chain_deadline_runs(const Chain *chain);
bool chain_is_over(const Chain *chain);
bool chain_step_is_released(const Chain *chain);
// Whether play waits for it: to commit to its first share, or to release.
bool chain_awaits_custodian(const Chain *chain, int custodian);
int chain_find_custodian(const Chain *chain, SigningKey key);

// The rules that the game began with, or NULL if this program is too old to have them.
const Ruleset *chain_rules(const Chain *chain, Error *error);

// A stored chain spares reading the whole ledger again.
Bytes chain_save(Arena *arena, const Chain *chain);
Chain *chain_load(Arena *arena, Bytes saved);

// Salted, so that nobody can test a guess at a state or at another seat's facts.
Hash state_hash(Secret salt, Bytes state);
Hash facts_hash(Secret salt, Bytes facts);
