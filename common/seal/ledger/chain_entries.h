// What each type of entry does to a chain. For the chain's own files alone.
#pragma once

#include "seal/ledger/chain.h"

typedef struct {
    Chain *chain;
    const Field *body; // Its Error takes any fault.
    Hash hash;
    bool check_signatures;
} Arrival;

// chain_seats.c
void chain_take_created(const Arrival *arrival);
void chain_take_seated(const Arrival *arrival);
void chain_take_rekeyed(const Arrival *arrival);
void chain_vacate_seat(Chain *chain, int seat);

// chain_custodians.c
void chain_take_committed(const Arrival *arrival);
void chain_take_released(const Arrival *arrival);
void chain_ask_commitment(const Arrival *arrival, Custodian *custodian);
bool chain_serves_a_seat(const Chain *chain, int custodian);
void chain_await_custodians(Chain *chain);
void chain_dismiss_custodians(Chain *chain, int seat); // As that seat's player leaves.
void chain_drop_silent_custodians(const Arrival *arrival);

// chain_rulings.c
void chain_take_ruling(const Arrival *arrival);
Instant chain_read_deadline(const Arrival *arrival);
void chain_set_deadline(const Arrival *arrival, Instant deadline);
void chain_tell(Chain *chain, News news); // Fills in the turn.

// chain_status.c
void chain_take_status(const Arrival *arrival);
void chain_decide(Chain *chain, SeatSet winners, const char *why);

// chain_epochs.c
void chain_take_restored(const Arrival *arrival);
void chain_note_checkpoint(Chain *chain);
void chain_roll_back(const Arrival *arrival);
bool chain_is_settled(const Chain *chain);

// chain_play.c
void chain_take_opened(const Arrival *arrival);
void chain_take_closed(const Arrival *arrival);
void chain_take_called(const Arrival *arrival);
void chain_take_resolved(const Arrival *arrival);
void chain_take_ended(const Arrival *arrival);
void chain_take_disclosed(const Arrival *arrival);
SealedPart *chain_find_part(const Chain *chain, SealedParts parts, const Field *field);
