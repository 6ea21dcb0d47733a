// What each type of entry does to a chain. Only the chain's own files include this.
#pragma once

#include "seal/ledger/chain.h"

// An entry that is being added to a chain.
typedef struct {
    Chain *chain;
    const Field *body; // Its Error takes any fault.
    Hash hash;
    bool check_signatures;
} NewEntry;

// chain_seats.c
void chain_take_created(const NewEntry *entry);
void chain_take_seated(const NewEntry *entry);
void chain_take_rekeyed(const NewEntry *entry);
void chain_vacate_seat(Chain *chain, int seat);

// chain_custodians.c
void chain_take_committed(const NewEntry *entry);
void chain_take_released(const NewEntry *entry);
void chain_ask_commitment(const NewEntry *entry, Custodian *custodian);
bool chain_serves_a_seat(const Chain *chain, int custodian);
void chain_await_custodians(Chain *chain);
void chain_dismiss_custodians(Chain *chain, int seat); // Call as the player leaves.
void chain_drop_silent_custodians(const NewEntry *entry);

// chain_table.c
void chain_take_table(const NewEntry *entry);
void chain_take_admission(const NewEntry *entry, int guardian, const Field *request, News *news);
void chain_review_table(Chain *chain);         // Call after every entry.
void chain_drop_idle_table_keys(Chain *chain); // Call as a window opens.

// chain_rulings.c
void chain_take_ruling(const NewEntry *entry);
Instant chain_read_deadline(const NewEntry *entry);
void chain_set_deadline(const NewEntry *entry, Instant deadline);
void chain_add_news(Chain *chain, News news); // Fills in the turn.

// chain_status.c
void chain_take_status(const NewEntry *entry);
void chain_decide(Chain *chain, SeatSet winners, const char *why);

// chain_epochs.c
void chain_take_restored(const NewEntry *entry);
void chain_note_checkpoint(Chain *chain);
void chain_roll_back(const NewEntry *entry);
bool chain_is_agreed(const Chain *chain);

// chain_play.c
void chain_take_opened(const NewEntry *entry);
void chain_take_closed(const NewEntry *entry);
void chain_take_called(const NewEntry *entry);
void chain_take_resolved(const NewEntry *entry);
void chain_take_ended(const NewEntry *entry);
void chain_take_disclosed(const NewEntry *entry);
