// One thing to fuzz. The binary holds them all, and FUZZ_TARGET names the one to run.
#pragma once

#include "base/value.h"

typedef struct {
    const char *name;
    // Sets up whatever the target keeps, in an arena that lasts, and offers its first inputs.
    void (*start)(Arena *arena);
    void (*run)(Arena *arena, Bytes input);
    bool takes_json;
} Target;

extern const Target FULL_THRUST_ORDERS, STAR_FLEET_ORDERS, CAMPAIGN_ORDERS, SCENARIOS, ENVELOPES,
    LEDGERS, SAVED_GAMES, MAIL;

// Writes an input to the seed corpus, if FUZZ_SEEDS names a folder for it.
void seed_add(Bytes input);

// For targets whose first byte chooses what the rest is given to.
void seed_add_choice(Arena *arena, int choice, Bytes rest);
int take_choice(Bytes *input);

// The text of each file that fits a shell pattern, of which there must be some.
Texts files_read(Arena *arena, const char *pattern);

// The bytes as the server would accept them for text: made valid UTF-8, and cut at any NUL.
const char *typed_text(Arena *arena, Bytes bytes);

// Unless `holds`, prints the message and aborts, which libFuzzer reports as a finding.
void require(bool holds, const char *pattern, ...) PRINTF_LIKE(2, 3);
