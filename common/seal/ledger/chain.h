// Where a ledger stands, and the one judge of what may be added to it.
//
// The referee, its custodian, every client and the audit all follow a game through this, so the
// referee cannot write an entry that the others would refuse. It needs no ruleset and no secret.
#pragma once

#include "base/codec.h"
#include "seal/ledger/entry.h"
#include "seal/ledger/news.h"

typedef enum {
    STAGE_EMPTY,
    STAGE_SETTING,  // The table is being set, or set back: `resolved`, with no shares or dice.
    STAGE_RETURNED, // It has been set back: `opened`, for the window returned to.
    STAGE_STEP,     // A step has begun: `released` entries, then `resolved`.
    STAGE_RESOLVED, // Skipped windows, then `opened`, `called` or `ended`.
    STAGE_OPEN,     // A window is open, until `closed`.
    STAGE_DECIDED,  // By the players or the game master, before the rules ended it: `ended`.
    STAGE_ENDED,    // One `disclosed` for each step.
    STAGE_DISCLOSED
} Stage;

typedef enum { PLAYER_NONE, PLAYER_PERSON, PLAYER_BOT } PlayerKind;
typedef enum { CUSTODY_REFEREE, CUSTODY_SELF, CUSTODY_KEYHOLDER } Custody;
typedef enum { SPECTATORS_INVITED, SPECTATORS_PUBLIC, SPECTATORS_NONE } Spectators;

enum { MISSES_BEFORE_STAND_IN = 2 };

extern const char *const PLAYER_NAMES[];
extern const char *const CUSTODY_NAMES[];

typedef struct {
    PlayerKind kind;
    bool by_mail;    // A person with no key, for whom the referee signs.
    PublicKeys keys; // The referee's, for such a person or a bot.
    Custody custody;
    int custodian;
    BoxKey custodian_box; // From the seat's own claim: another's claim might give that custodian a
                          // false one.
    int changes;          // Of custody.
    int tenure;           // How often the seat has been taken from its player.
    int counter; // That of its last signed request. It outlives a tenure, so that none is replayed.

    int misses;       // Running.
    bool standing_in; // A bot plays for the person.
    bool resigned, offers_draw, consented;
    int allowance_spent; // In seconds.
    Instant away_until;
} Occupant;

// The referee is the first of them, and differs only in that it may never fail to release.
typedef struct {
    PublicKeys keys;
    bool committed;
    Hash asked;      // While it is not: the entry that called for a new chain of shares.
    Hash anchor;     // What its next share is derived from.
    Hash commitment; // To that share.
    bool awaited;    // In the step under way, for its parts or its share.
    bool shares;     // Its share counts there.
    bool dismissed;  // Its players have left during the step, which need not wait for it.
    bool released;
    Hash spent;   // The commitment that its release for this step has used up.
    Hash secrets; // The hash of the box in which that release sent its share and keys.
} Custodian;

// A key that a seat, or with NONE the referee, no longer has.
typedef struct {
    int seat;
    SigningKey key;
} FormerKey;

enum { REFEREE_CUSTODIAN = 0, WRAPPED_SIZE = sizeof(Secret) + BOX_OVERHEAD };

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
    Wrapped for_custodian; // Its envelope's.
    bool released;
    bool is_void; // Its author has been replaced, so it is never opened.
} SealedPart;

typedef LIST(SealedPart) SealedParts;

// A window as it stood when it opened.
typedef struct {
    int step;     // The one that led to it.
    Place closed; // When that step was resolved.
    Place place;
    SealedParts held;
} Checkpoint;

// What the last `resolved` entry says.
typedef struct {
    Place closed;
    Hash seed;
    bool is_short; // Of a custodian's release.
    int dice;      // Thrown in the whole game.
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
    int host_seat; // NONE unless the host has declared one.
    // The options for deadlines, as typed; or empty.
    const char *schedule, *short_schedule, *key_schedule, *allowance, *mail_grace;
    PublicKeys referee;
    Hash salt, secret_dice;
    Texts seats;
    SeatSet teams[MOST_SEATS]; // Each seat's, itself included.
    Occupant occupants[MOST_SEATS];
    LIST(Custodian) custodians;
    LIST(FormerKey) former_keys;

    int height; // How many entries it has.
    Hash head;
    int epoch;
    Stage stage;

    Wait wait;   // The last `opened`, `called` or `ended`.
    Hash opened; // The hash of the last `opened`.
    Place closed;
    SealedParts held; // Later parts that could yet be called.

    // Not stored, so only a chain that was read from its first entry can be set back.
    LIST(Checkpoint) checkpoints;
    bool settling; // A new epoch waits for consents and commitments.

    bool paused;
    Instant deadline, deadline_set; // For the open window's orders, or the step's releases.
    Instant closed_by;              // The deadline that closed the last window, if one did.
    Instant lapsed_by;              // The last that a step gave up on a custodian at.
    SeatSet missed;                 // Those that sent nothing the last time that they were due.
    NewsList news;
    bool ended_early; // Rather than by the rules.

    int step;       // The one under way, or the last. Step 0 sets the table.
    int returns_to; // The step whose table it brings back, or NONE.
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

// The open window takes an envelope from each seat that is due or delegated. A delegated seat's own
// orders have left the window to the bot, so nothing is wanted from its player.
bool chain_is_due(const Chain *chain, int seat);
bool chain_is_delegated(const Chain *chain, int seat);
bool chain_takes_envelope(const Chain *chain, int seat);

// Whether a seat with these facts has nothing to play, and may write ahead for a later window.
bool chain_may_draft(const Chain *chain, const Ruleset *rules, const Facts *facts, int seat,
                     Place *place);

bool chain_deadline_runs(const Chain *chain);
bool chain_is_over(const Chain *chain);
bool chain_is_halted(const Chain *chain); // Paused or settling, so that no window closes.

Texts chain_seat_names(Arena *arena, const Chain *chain, SeatSet seats);
bool chain_bot_plays(const Chain *chain, int seat);
SeatSet chain_people(const Chain *chain); // Those who have joined, and not resigned.
SeatSet chain_consents_awaited(const Chain *chain);

// `seat` is NONE for the referee.
bool chain_was_signed_by(const Chain *chain, int seat, Hash statement, Signature signature);
bool chain_had_key(const Chain *chain, int seat, SigningKey key);

// Whether every custodian has released, or may at this time be done without.
bool chain_step_may_resolve(const Chain *chain, Instant time);
bool chain_step_awaits(const Chain *chain, int custodian);
// Whether play waits for it: to commit to its first share, or to release.
bool chain_awaits_custodian(const Chain *chain, int custodian);
bool chain_employs_custodian(const Chain *chain, int custodian); // And so lets it read the ledger.
int chain_find_custodian(const Chain *chain, SigningKey key);

// The rules that the game began with, or NULL if this program is too old to have them.
const Ruleset *chain_rules(const Chain *chain, Error *error);

// What a new referee key signs, to show that it takes the game on.
Hash rekey_statement(const Chain *chain, PublicKeys keys);

// A stored chain spares reading the whole ledger again.
Bytes chain_save(Arena *arena, const Chain *chain);
Chain *chain_load(Arena *arena, Bytes saved);

// Salted, so that nobody can test a guess at a state or at another seat's facts.
Hash state_hash(Secret salt, Bytes state);
Hash facts_hash(Secret salt, Bytes facts);
Hash scenario_hash(Secret salt, const char *scenario);
