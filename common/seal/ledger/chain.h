// A Chain is where a game's ledger stands, and the one judge of which entry may be added next.
//
// The referee, every custodian, every client and the audit all follow a game through this, so the
// referee cannot write an entry that the others would refuse. It needs no ruleset and no secret.
// docs/architecture.md draws the stages and explains the terms.
#pragma once

#include "base/codec.h"
#include "seal/ledger/entry.h"
#include "seal/ledger/news.h"

// Which entries may come next.
typedef enum {
    STAGE_EMPTY,
    STAGE_SETTING,  // The table is being set, or set back: `resolved`, with no shares or dice.
    STAGE_RETURNED, // It has been set back: `opened`, for the window returned to.
    STAGE_STEP,     // A step has begun: `released` entries, then `resolved`.
    STAGE_RESOLVED, // Skipped windows, then `opened`, `called` or `ended`.
    STAGE_OPEN,     // A window is open, until `closed`.
    STAGE_DECIDED,  // The players or the game master have ended the game early: `ended`.
    STAGE_ENDED,    // One `disclosed` for each step.
    STAGE_DISCLOSED
} Stage;

typedef enum { PLAYER_NONE, PLAYER_PERSON, PLAYER_BOT } PlayerKind;
// Who holds the keys to a seat's orders. See table.h for the last.
typedef enum { CUSTODY_REFEREE, CUSTODY_SELF, CUSTODY_KEYHOLDER, CUSTODY_TABLE } Custody;
typedef enum { SPECTATORS_INVITED, SPECTATORS_PUBLIC, SPECTATORS_NONE } Spectators;

enum { MISSES_BEFORE_STAND_IN = 2 };

extern const char *const PLAYER_NAMES[];
extern const char *const CUSTODY_NAMES[];

// What the first entry fixes for the whole game.
typedef struct {
    int format; // Of the ledger.
    const char *title;
    const char *rules;
    int revision; // Of the rules.
    Spectators spectators;
    int host_seat; // The option `host-seat`, or NONE. See chain_host_seats.
    // The options about time, as the host typed them; or empty.
    const char *schedule, *short_schedule, *key_schedule, *allowance, *mail_grace;
    Hash salt;        // Makes the referee's first dice share and its secret dice this game's own.
    Hash secret_dice; // The commitment to the key of the secret dice.
} Terms;

// Whoever sits in a seat.
typedef struct {
    PlayerKind kind;
    bool by_mail;    // A person with no key, for whom the referee signs.
    PublicKeys keys; // For such a person, and for a bot, these are the referee's.
    Custody custody;
    // An index into the chain's custodians. Under table custody it is the referee's, which holds
    // whatever is not sealed to a table key.
    int custodian;
    // The custodian's box key, from this seat's own claim. Another seat's claim could name the same
    // custodian with a false one.
    BoxKey custodian_box;
    int changes; // How often it has changed its custody.
    int tenure;  // How often the seat has been taken from its player.
    int counter; // Of the seat's last signed request. It outlives a tenure, so that none is
                 // replayed.

    bool is_host;     // Its claim says that the host plays here.
    bool is_newcomer; // It took over from another player, and the guardians have yet to admit it.
    SeatSet admitted_by; // The guardians who have done so.
    int keys_made;       // Table keys, since the last window opened.

    int misses;       // How many windows running it has sent nothing for.
    bool standing_in; // A bot plays for the person.
    bool resigned, offers_draw;
    bool consented;      // Has agreed to go back, in this epoch.
    int allowance_spent; // In seconds.
    Instant away_until;
} Occupant;

// A holder of part keys and dice shares. The referee is the first of them, and differs only in that
// it may never fail to release.
typedef struct {
    PublicKeys keys;
    bool is_table_key;
    bool committed;       // It has a commitment to a dice share in force.
    Hash asked;           // While it has none: the entry that called for one.
    Hash anchor;          // What its next share is derived from.
    Hash commitment;      // To that share.
    int maker, committer; // For a table key: the seats that made it, and that commitment.

    // The rest are about the step under way, or the last one.
    bool awaited;   // The step wants its parts or its share.
    bool shares;    // Its share counts toward the dice.
    bool dismissed; // Its players have left, so the step need not wait for it.
    bool released;
    bool gave_share;     // A table key's releases may lack its share, or some parts.
    SeatSet released_by; // For a table key: the holders that have sent a release.
    Hash spent;          // The commitment that its share has used up.
    Hash secrets;        // The hash of the box in which its last release sent a share and keys.
} Custodian;

// A key that a seat no longer has; or with the seat NONE, one that the referee no longer has.
typedef struct {
    int seat;
    SigningKey key;
} FormerKey;

enum { REFEREE_CUSTODIAN = 0, WRAPPED_SIZE = sizeof(Secret) + BOX_OVERHEAD };

// A secret in a sealed box.
typedef struct {
    uint8_t bytes[WRAPPED_SIZE];
} Wrapped;

// A table key's seed, boxed to one seat's player.
typedef struct {
    int custodian;
    int seat, tenure;
    Wrapped box;
} KeyCopy;

// A list of them is never changed in place, so checkpoints can share it.
typedef LIST(KeyCopy) KeyCopies;

// The state of table custody. See table.h.
typedef struct {
    bool has_company; // Two or more seats have been for people, so there is someone to hide from.
    int current;      // The custodian whose dice share counts, or NONE.
    KeyCopies copies; // Of every table key that is still in use.
    // Seats whose new player became a guardian with no earlier guardian's word for them. Any of
    // those players may have been the host.
    SeatSet unvouched;
} Table;

// A part of an envelope, as its signed header describes it.
typedef struct {
    int seat;
    int revision; // Of its envelope.
    int custodian;
    Hash opened; // The entry that opened its envelope's window.
    SigningKey author;
    const char *name;
    Place place;
    // Its key is made of two halves, the custodian's and the referee's. Otherwise it is the former.
    bool is_split;
    Hash commitment;         // To the custodian's half.
    Hash referee_commitment; // To the other.
    Hash ciphertext;         // The ciphertext's hash.
    Wrapped for_custodian;   // The envelope's secret, from which the custodian derives its half.
    bool released;
    bool is_void; // Its author has left the game, so it is never opened.
} SealedPart;

typedef LIST(SealedPart) SealedParts;

// A window as it stood when it opened, so that play can go back to it.
typedef struct {
    int step;     // The one that led to it.
    Place closed; // The last window closed when that step was resolved.
    Place place;
    SealedParts held;
    KeyCopies copies;
    int tenures[MOST_SEATS];
} Checkpoint;

// The game's clock. A hold stops it in whichever stage the game is waiting, and so is not a Stage.
typedef struct {
    bool paused;           // A hold, by the game master's ruling.
    bool awaits_agreement; // A hold: play has gone back, and needs consents and new commitments.
    Instant deadline;      // For the open window's orders, or the step's releases.
    Instant deadline_set;  // When that deadline was set.
    Instant closed_by;     // The deadline that closed the last window, if one did.
    Instant lapsed_by;     // The last deadline at which a step went on without a custodian.
    SeatSet missed;        // The seats that sent nothing the last time that they were due.
} Pace;

// The step under way, or else the last one.
typedef struct {
    int number;        // Step 0 sets the table.
    int returns_to;    // The step whose table it brings back, or NONE.
    Hash start;        // The entry that began it.
    SealedParts parts; // Those that it opens.
    // The referee changed its dice share after the step began, and so may have chosen the dice.
    // Only the first ledger format allows that.
    bool is_tainted;
} CurrentStep;

// What the last `resolved` entry says.
typedef struct {
    Place closed;  // The last window closed by then.
    Hash seed;     // Of the step's dice.
    bool is_short; // A custodian's release was missing.
    bool is_safe;  // The host could neither foresee nor choose its dice.
    int dice;      // How many the whole game has thrown.
    Hash state;
    Hash facts[1 + MOST_SEATS]; // By viewer_index.
} Outcome;

// Where a viewer comes in an array that has a place for spectators, and then one for each seat.
static inline int viewer_index(int viewer)
{
    return viewer - SPECTATOR;
}

typedef struct {
    Arena *arena;
    GameId id;
    Terms terms;

    // Who takes part.
    PublicKeys referee;
    Texts seats;
    SeatSet teams[MOST_SEATS]; // Each seat's team, itself included.
    Occupant occupants[MOST_SEATS];
    LIST(Custodian) custodians;
    LIST(FormerKey) former_keys;
    Table table;

    // How far the ledger has got.
    int height; // How many entries it has.
    Hash head;  // The last entry's hash.
    int epoch;
    Stage stage;

    // Where play stands.
    Wait wait;        // What the last `opened`, `called` or `ended` entry says.
    Hash opened;      // The hash of the last `opened` entry.
    Place closed;     // The last window that was closed or skipped.
    SealedParts held; // Later parts of closed windows, which could yet be called.
    CurrentStep step;
    Outcome outcome;
    Pace pace;
    bool ended_early; // By the players or the game master, rather than by the rules.

    // What has happened so far.
    NewsList news;
    // chain_save leaves these out, so only a chain that was read from its first entry can go back.
    LIST(Checkpoint) checkpoints;
    int safe_steps; // How many steps had dice that the host could not know.
    int disclosed;  // How many steps have been disclosed.
} Chain;

Chain *chain_new(Arena *arena);

// Checks an entry and takes it in. The entry's fields are returned in `arena`, which may be
// short-lived. After a failure the chain must be thrown away.
const Field *chain_add_line(Arena *arena, Chain *chain, const char *line, Error *error);

// As chain_add_line, for an entry that the referee has just made. Its signatures are not checked.
const Field *chain_add_own(Arena *arena, Chain *chain, Entry entry, Error *error);

// The open window takes an envelope from each seat that is due or delegated. A delegated seat's own
// orders have left the window to the bot, so nothing is wanted from its player.
bool chain_is_due(const Chain *chain, int seat);
bool chain_is_delegated(const Chain *chain, int seat);
bool chain_takes_envelope(const Chain *chain, int seat);

// True if a seat with these facts has nothing to play, and may write ahead for the window `place`.
bool chain_may_draft(const Chain *chain, const Ruleset *rules, const Facts *facts, int seat,
                     Place *place);

bool chain_deadline_runs(const Chain *chain);
bool chain_is_over(const Chain *chain);
// True while either hold of Pace is on. No window then closes, and no deadline runs.
bool chain_is_on_hold(const Chain *chain);

Texts chain_seat_names(Arena *arena, const Chain *chain, SeatSet seats);
// True if the seat's orders for the open window are the bot's to write.
bool chain_bot_plays(const Chain *chain, int seat);
// The seats of people who have joined, and have not resigned.
SeatSet chain_people(const Chain *chain);
// The seats that the host has said that they play.
SeatSet chain_host_seats(const Chain *chain);
// The seats that have yet to agree to go back.
SeatSet chain_consents_awaited(const Chain *chain);

// True if the seat's present key, or any former one, made the signature. NONE is the referee.
bool chain_was_signed_by(const Chain *chain, int seat, Hash statement, Signature signature);
// True if the key is a former one of that seat's. NONE is the referee.
bool chain_had_key(const Chain *chain, int seat, SigningKey key);

// True if every custodian has released, or may at this time be done without.
bool chain_step_may_resolve(const Chain *chain, Instant time);
// True if the step under way, or else the last one, lacks something that the custodian could send.
bool chain_step_lacks(const Chain *chain, int custodian);
// True if the step under way waits for the custodian's release.
bool chain_step_awaits(const Chain *chain, int custodian);
// True if play waits for the custodian, either to release or to commit to a first share.
bool chain_awaits_custodian(const Chain *chain, int custodian);
// True if a seat names the custodian, or it still holds a part. It may then read the ledger.
bool chain_employs_custodian(const Chain *chain, int custodian);
// The seats that answer for a custodian: those that name it; or for a table key, those that hold it
// and have sent no release in this step.
SeatSet chain_custodian_seats(const Chain *chain, int custodian);
// The custodian's index, or NONE.
int chain_find_custodian(const Chain *chain, SigningKey key);

// The rules that the game began with, or NULL if this program is too old to have them.
const Ruleset *chain_rules(const Chain *chain, Error *error);

// What a new referee key signs, to show that it takes the game on.
Hash rekey_statement(const Chain *chain, PublicKeys keys);

// A stored chain spares reading the whole ledger again. chain_load gives NULL if it is damaged.
Bytes chain_save(Arena *arena, const Chain *chain);
Chain *chain_load(Arena *arena, Bytes saved);

// These hashes are salted, so that nobody can test a guess at a state or at another seat's facts.
Hash state_hash(Secret salt, Bytes state);
Hash facts_hash(Secret salt, Bytes facts);
Hash scenario_hash(Secret salt, const char *scenario);
