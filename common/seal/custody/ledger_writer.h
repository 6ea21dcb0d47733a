// Writing a ledger: each function signs one entry and adds it to the chain.
#pragma once

#include "rules/play.h"
#include "seal/custody/release.h"

// After the first fault nothing more is written, and `error` says why.
typedef struct {
    Arena *arena;
    Chain *chain;
    const Keys *referee;
    Instant time;
    Error *error;
    Texts lines; // Those written, for the caller to store.
} LedgerWriter;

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
const Value *step_record_disclosure(const LedgerWriter *ledger_writer, const StepRecord *record);

HiddenScenario write_created(LedgerWriter *ledger_writer, const Scenario *scenario);
void write_seated_bot(LedgerWriter *ledger_writer, int seat);
void write_seated_by_mail(LedgerWriter *ledger_writer, int seat);
void write_seated(LedgerWriter *ledger_writer, int seat, Signed claim);
void write_committed(LedgerWriter *ledger_writer, Signed commitment);
void write_rekeyed(LedgerWriter *ledger_writer, const Keys *successor); // Who signs from then on.

// `seat` is NONE unless one is replaced, or given the victory.
void write_ruling(LedgerWriter *ledger_writer, NewsKind kind, int seat, Instant deadline,
                  const char *reason);

// Each goes back to the window that opened after a step.
void write_rollback(LedgerWriter *ledger_writer, int step, const char *reason);
void write_restored(LedgerWriter *ledger_writer, int step);

typedef struct {
    NewsKind kind;
    int seat;
    Signed request;   // Without text for a stand-in.
    int seconds;      // Of the seat's allowance.
    Instant deadline; // If it moves.
} StatusChange;

void write_status(LedgerWriter *ledger_writer, const StatusChange *change);

// `deadline` is for the releases.
void write_closed(LedgerWriter *ledger_writer, Place place, SignedTexts headers, Instant deadline);
void write_released(LedgerWriter *ledger_writer, Signed release);
void write_resolved(LedgerWriter *ledger_writer, const StepRecord *record);

// A `closed` for each skipped window, then `opened`, `called` or `ended`.
void write_progress(LedgerWriter *ledger_writer, const Progress *progress, Instant deadline);
void write_disclosed(LedgerWriter *ledger_writer, const Value *disclosure);
