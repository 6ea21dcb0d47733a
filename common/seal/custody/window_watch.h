// When a device last saw a ledger without the present window.
//
// A referee could backdate a window, so as to close it early. But it cannot have opened before the
// device last looked and did not find it, and a custodian times the deadline from then.
#pragma once

#include "seal/ledger/chain.h"

// All zero for a device that has never looked.
typedef struct {
    Hash window;          // The last `opened` entry that it has seen.
    int64_t opened_after; // When it last saw a ledger without that entry, or 0 if it never did.
    int64_t looked_at;
} WindowWatch;

// For a player who is about to take a seat. No deadline runs while a seat is empty.
WindowWatch window_watch_begin(int64_t now);

// Call after each fetch of the ledger, with the time at which it was asked for. Returns true if the
// watch has changed, and should be stored.
bool window_watch_note(WindowWatch *watch, const Chain *chain, int64_t asked_at);

// As a device stores it. Anything else reads as a device that has never looked.
void window_watch_put(Arena *arena, Value *object, WindowWatch watch);
WindowWatch window_watch_read(Arena *arena, const Value *object);
