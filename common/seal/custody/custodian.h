// A player's or a keyholder's device as a custodian: what the ledger asks of it, and everything
// that it checks before it answers. The page and the command line both run this, and only fetch and
// store for themselves.
//
// The chain has already refused any ledger that asks for a key too early by its own account. These
// checks add what only the device knows: its clock, its receipts, and what it has sealed.
#pragma once

#include "seal/custody/steps_seen.h"
#include "seal/custody/table_keys.h"
#include "seal/custody/window_watch.h"

typedef enum { DUTY_NONE, DUTY_MAKE_TABLE_KEY, DUTY_COMMIT, DUTY_RELEASE } DutyKind;

// One thing that the ledger asks of a custodian.
typedef struct {
    DutyKind kind;
    int custodian;
    int height, epoch, step; // Where the game stood when it was asked.
} Duty;

// What a device knows of one game apart from its ledger.
typedef struct {
    int64_t now;
    WindowWatch watch;
    Texts receipts;     // Each a line of JSON.
    const char *sealed; // Holds the commitment, in base64, of each part that the device has sealed.
    bool is_approved;   // The player has said that orders from another device were their last.
} DeviceRecord;

// A request to send to the game's server.
typedef struct {
    const char *path;
    const Value *body;
    bool needs_approval; // Set with a refusal that the player may overrule, by `is_approved`.
} DutyAnswer;

Duty custodian_next_duty(Arena *arena, const Chain *chain, Identity own);

// Makes the answer to a duty, or refuses and says why. The device must store its ledger durably
// before it sends the answer, so that it never answers for two histories.
bool custodian_answer_duty(Arena *arena, const Chain *chain, Identity own, Duty duty,
                           const DeviceRecord *record, DutyAnswer *answer, Error *error);

// Call once the answer has been sent and the ledger followed again. Fails if the ledger does not
// show it. `was_taken` is false if the server said that it came too late.
bool custodian_check_entered(Arena *arena, const Chain *chain, StepsSeen steps, Identity own,
                             Duty duty, bool was_taken, Error *error);
