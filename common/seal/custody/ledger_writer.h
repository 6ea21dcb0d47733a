// Writing a ledger: each function signs one entry and adds it to the chain.
#pragma once

#include "rules/play.h"
#include "seal/custody/custody.h"

// After the first fault nothing more is written, and `error` says why.
typedef struct {
    Arena *arena;
    Chain *chain;
    const Keys *referee;
    Instant time;
    Error *error;
    Texts lines; // Those written, for the caller to store.
} Scribe;

typedef LIST(Signed) SignedTexts;

// A part whose key has been released.
typedef struct {
    Part part;
    Secret key;
    Bytes ciphertext;
} OpenedPart;

// A fogged game's scenario, as the text that is hashed.
typedef struct {
    const char *text; // NULL if the scenario is no secret.
    Secret salt;
} HiddenScenario;

// Everything about one step that is hashed now and disclosed at the end.
typedef struct {
    LIST(OpenedPart) parts;
    Shares shares;
    int dice;
    Bytes state, facts[1 + MOST_SEATS];
    Secret state_salt, facts_salts[1 + MOST_SEATS];
    HiddenScenario scenario; // In step 0.
} StepRecord;

// Saves and salts the state, and each viewer's facts.
void step_record_state(Arena *arena, StepRecord *record, const Ruleset *rules, const State *state,
                       int seats);
const Value *step_record_disclosure(const Scribe *scribe, const StepRecord *record);

HiddenScenario scribe_created(Scribe *scribe, const Scenario *scenario);
void scribe_seated_bot(Scribe *scribe, int seat);
void scribe_seated_by_mail(Scribe *scribe, int seat);
void scribe_seated(Scribe *scribe, int seat, Signed claim);
void scribe_committed(Scribe *scribe, Signed commitment);
void scribe_rekeyed(Scribe *scribe, const Keys *successor); // Who signs from then on.

// `seat` is NONE unless one is replaced, or given the victory.
void scribe_ruling(Scribe *scribe, NewsKind kind, int seat, Instant deadline, const char *reason);

// Each goes back to the window that opened after a step.
void scribe_rollback(Scribe *scribe, int step, const char *reason);
void scribe_restored(Scribe *scribe, int step);

typedef struct {
    NewsKind kind;
    int seat;
    Signed request;   // Without text for a stand-in.
    int seconds;      // Of the seat's allowance.
    Instant deadline; // If it moves.
} StatusChange;

void scribe_status(Scribe *scribe, const StatusChange *change);

// `deadline` is for the releases.
void scribe_closed(Scribe *scribe, Place place, SignedTexts headers, Instant deadline);
void scribe_released(Scribe *scribe, Signed release);
void scribe_resolved(Scribe *scribe, const StepRecord *record);

// A `closed` for each skipped window, then `opened`, `called` or `ended`.
void scribe_progress(Scribe *scribe, const Progress *progress, Instant deadline);
void scribe_disclosed(Scribe *scribe, const Value *disclosure);
