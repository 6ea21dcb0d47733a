// Writing a ledger: each function signs one entry and adds it to the chain.
#pragma once

#include "rules/play.h"
#include "seal/custody/release.h"

// Writes entries for the referee. After the first fault nothing more is written, and `error` says
// why.
typedef struct {
    Arena *arena;
    Chain *chain;
    const Keys *referee;
    Instant time;
    Error *error;
    Texts lines; // The entries written, for the caller to store.
} LedgerWriter;

// A part whose key has been released.
typedef struct {
    Part part;
    bool is_split;
    KeyHalves halves;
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
const Value *step_record_disclosure(const LedgerWriter *writer, const StepRecord *record);

HiddenScenario write_created(LedgerWriter *writer, const Scenario *scenario);
void write_seated_bot(LedgerWriter *writer, int seat);
void write_seated_by_mail(LedgerWriter *writer, int seat);
void write_seated(LedgerWriter *writer, int seat, Signed claim);
void write_committed(LedgerWriter *writer, Signed commitment);
void write_table(LedgerWriter *writer, Signed key);
void write_rekeyed(LedgerWriter *writer, const Keys *successor); // It signs from then on.

// `seat` is NONE unless one is replaced, or given the victory.
void write_ruling(LedgerWriter *writer, NewsKind kind, int seat, Instant deadline,
                  const char *reason);

// Each of these goes back to the window that opened after a step.
void write_rollback(LedgerWriter *writer, int step, const char *reason);
void write_restored(LedgerWriter *writer, int step);

typedef struct {
    NewsKind kind;
    int seat;
    Signed request;   // Without text for a stand-in.
    int seconds;      // Of the seat's allowance.
    Instant deadline; // If it moves.
} StatusChange;

void write_status(LedgerWriter *writer, const StatusChange *change);

// Closes a window. `deadline` is for the releases.
void write_closed(LedgerWriter *writer, Place place, Headers headers, Instant deadline);
void write_released(LedgerWriter *writer, Signed release);
void write_resolved(LedgerWriter *writer, const StepRecord *record);

// Writes a `closed` for each skipped window, then `opened`, `called` or `ended`.
void write_progress(LedgerWriter *writer, const Progress *progress, Instant deadline);
void write_disclosed(LedgerWriter *writer, const Value *disclosure);
