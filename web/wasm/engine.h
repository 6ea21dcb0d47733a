// The page's way in to the rules and the ledger. Each command takes JSON and gives JSON.
//
// The page supplies what this leaves undefined: base/value.h, libsodium, unicode_fold, and the
// time zone functions of seal/basics/instant.h.
#pragma once

#include "seal/custody/steps_seen.h"
#include "seal/custody/table_keys.h"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define EXPORTED(name)
#endif

// A fault goes to the request's Error, and the reply is then dropped.
typedef void Command(Arena *arena, const Field *request, Value *reply);

// Gives {"reply"}, or {"error", "message"}.
Value *engine_run(Command *command, const Value *request);

#define COMMAND(name)                                                                              \
    static Command name##_command;                                                                 \
    EXPORTED(#name) Value *run_##name(const Value *request);                                       \
    Value *run_##name(const Value *request)                                                        \
    {                                                                                              \
        return engine_run(name##_command, request);                                                \
    }                                                                                              \
    static void name##_command(Arena *arena, const Field *request, Value *reply)

// From the fields `rules` and `revision`, and `facts`. NULL after a fault.
const Facts *request_facts(const Field *request, const Ruleset **rules);

// The field `orders`, and `earlier` if there is one.
Typed request_typed(const Field *request);

// A ledger that the page is following. It holds one by its address, in the field `ledger`.
typedef struct {
    Chain *chain;
    StepsSeen steps;
    Keys keys;
    const char *seat; // NULL for a spectator.
    int viewer;
} Ledger;

Ledger *request_ledger(const Field *request);
Identity ledger_identity(const Ledger *ledger);
